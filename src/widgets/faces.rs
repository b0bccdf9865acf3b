//! Dice as they fell.

use leptos::prelude::*;
use tableside_rules::dice::{Die, Face};

use super::text::{nothing, small};

/// Past this many, the rest are counted rather than drawn.
const MOST_DRAWN: usize = 24;

/// A die showing a face: pips on a d6, a number on the outline of any other.
pub fn die(die: Die, face: Option<i32>) -> AnyView {
    let shape = match (die, face) {
        (Die::Sides(6), Some(face)) => return pips(face),
        (Die::Sides(4), _) => "die numbered d4",
        (Die::Sides(8 | 10 | 100), _) => "die numbered d10",
        (Die::Sides(12..), _) => "die numbered d20",
        _ => "die numbered",
    };
    let text = face.map_or_else(|| "?".to_owned(), |face| face.to_string());
    view! { <span class=shape aria-hidden="true">{text}</span> }.into_any()
}

/// One path of round dots, since a log holds dozens and each `use` of a symbol copies all of it.
fn pips(face: i32) -> AnyView {
    let dots = [
        (face % 2 == 1, "M20 19h0"),
        (face > 1, "M29.5 9.5h0M10.5 28.5h0"),
        (face > 3, "M10.5 9.5h0M29.5 28.5h0"),
        (face > 5, "M10.5 19h0M29.5 19h0"),
    ];
    let path: String = dots.iter().filter(|dot| dot.0).map(|dot| dot.1).collect();
    view! { <svg class="die" viewBox="0 0 40 40" aria-hidden="true"><path d=path></path></svg> }
        .into_any()
}

/// The faces of a roll that were kept, or those that were dropped.
pub fn faces(class: &'static str, all: &[Face], dropped: bool) -> AnyView {
    let shown: Vec<&Face> = all.iter().filter(|face| face.dropped == dropped).collect();
    if shown.is_empty() {
        return nothing();
    }
    let values: Vec<String> = shown.iter().map(|face| face.value.to_string()).collect();
    let mut dice: Vec<AnyView> =
        shown.iter().take(MOST_DRAWN).map(|face| die(face.die, Some(face.value))).collect();
    if shown.len() > MOST_DRAWN {
        dice.push(small("", &format!("and {} more", shown.len() - MOST_DRAWN)));
    }
    let label = format!("{}: {}", if dropped { "Dropped" } else { "Dice" }, values.join(", "));
    view! { <span role="img" class=class aria-label=label>{dice}</span> }.into_any()
}
