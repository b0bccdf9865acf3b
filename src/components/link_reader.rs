//! The ways for a link to get in without being tapped: pasted, or scanned with the camera.

use std::rc::Rc;

use leptos::prelude::*;

use super::alerts;
use super::scanner::Scanner;
use crate::formats::join::{Invitation, JOIN};
use crate::formats::link;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::{group, live, nothing, small, span};

pub fn link_reader(store: Store) -> AnyView {
    let (text, scanner) = (RwSignal::new(String::new()), Scanner::new(store));
    let fault = scanner.fault;
    // Opens the link in some text. Half a link is no fault until `insisting`.
    let open = move |text: &str, insisting: bool| {
        let share = link::data_in(text).map(|data| link::unpack(&data).map(|_| Route::Share(data)));
        let join = || {
            let data = link::data_after(JOIN, text)?;
            Some(Invitation::unpack(&data).map(|_| Route::parse(&format!("{JOIN}{data}"))))
        };
        let why = match share.or_else(join) {
            Some(Ok(route)) => return store.go(route),
            _ if !insisting => String::new(),
            Some(Err(why)) => why.to_string(),
            None => {
                "That is not a Tableside link. One has “#/share/” or “#/join/” in it.".to_owned()
            }
        };
        if *fault.read_untracked() != why {
            fault.set(why);
        }
    };
    let on = move |edit| match edit {
        Edit::Typed(typed) => {
            let was_pasted = typed.len() > text.read_untracked().len() + 1;
            text.set(typed.clone());
            open(&typed, was_pasted);
        }
        Edit::Entered => open(&text.get_untracked(), true),
        _ => {}
    };
    let scanned = Callback::new(move |text: String| open(&text, true));
    let field = live(move || {
        let paste = textbox("Paste a link", &text.read(), "url", false, Rc::new(on));
        let parts = vec![
            span("label", "Paste a link"),
            group("entry", vec![paste, scanner.button(scanned)]),
            small(
                "",
                "A hero, an invite or a live table. An installed app cannot open a tapped link, so paste the message here, or scan its QR code.",
            ),
            if scanner.is_open.get() { nothing() } else { alerts::problem_if_any(&fault.read()) },
        ];
        group("field link-reader", parts)
    });
    group("", vec![field, scanner.dialog()])
}
