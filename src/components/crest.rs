//! Choosing an emblem and a tint.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, arg};
use tableside_rules::sheet::{Icon, TINTS};

use super::scope::Scope;
use crate::widgets::{Tap, face, group, segments, span};

/// Each tap sends `edit` with the emblem or the tint set.
pub fn choices(scope: &Scope, edit: &Command, emblem: Icon, tint: usize) -> AnyView {
    let choice = |key: &str, name: &str, shown: (Icon, usize)| {
        let mut label = name.to_owned();
        label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let tap = Tap::holding("crest", vec![face("face", shown.0, shown.1)]).named(label);
        tap.pressed(shown == (emblem, tint))
            .repeats()
            .on_boxed(scope.sends(&edit.clone().with(key, name)))
    };
    let emblems = Icon::EMBLEMS.iter().map(|&each| choice(arg::EMBLEM, each.into(), (each, tint)));
    let tints =
        TINTS.iter().enumerate().map(|(each, name)| choice(arg::TINT, name, (emblem, each)));
    let field = |label, buttons| {
        group("field", vec![span("label", label), segments("crests", label, buttons)])
    };
    group("blocks", vec![field("Emblem", emblems.collect()), field("Tint", tints.collect())])
}
