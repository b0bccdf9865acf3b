//! The buttons under the library's list.

use leptos::prelude::*;

use super::choosing::Choice;
use super::importing::Importing;
use crate::components::library::browsing::Browsing;
use crate::widgets::{Tap, group, live, nothing, small};

pub fn tools(browsing: Browsing) -> AnyView {
    let receipt = RwSignal::new(String::new());
    let (choice, importing) = (Choice::new(browsing), Importing::new(browsing, receipt));
    Effect::new(move || {
        browsing.tab.track();
        browsing.opened.track();
        receipt.set(String::new());
    });
    let buttons = live(move || {
        if !browsing.is_gm() {
            return nothing();
        }
        let tab = browsing.tab.get();
        let export = Tap::new("btn", "Export pack").on(move || receipt.set(choice.download_pack()));
        let mut more = vec![Tap::new("btn bare", "Choose…").on(move || choice.is_open.set(true))];
        if tab.has_rows() {
            more.push(Tap::new("btn bare", "Paste rows").on(move || importing.paste(tab)));
            more.push(Tap::new("btn bare", "Export CSV").on(move || choice.download_csv(tab)));
        }
        let told =
            view! { <div aria-live="polite">{live(move || small("", &receipt.read()))}</div> };
        let parts = vec![
            told.into_any(),
            group("buttons", vec![export, importing.pack_input()]),
            group("buttons", more),
        ];
        group("pack-tools", parts)
    });
    vec![buttons, choice.dialog(), importing.dialog()].into_any()
}
