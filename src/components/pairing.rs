//! Pairing without internet: the GM shows an offer, and the player shows the answer to it.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::Tone;

use super::alerts;
use super::scanner::Scanner;
use super::share_dialog::{Copied, copy_receipt, copying};
use crate::browser::{address, wire};
use crate::formats::join::{Invitation, JOIN};
use crate::store::Store;
use crate::widgets::field::{Edit, textarea, textbox};
use crate::widgets::qr::qr;
use crate::widgets::{Tap, group, line, live, note, nothing, span};

const ANSWER: &str = "Player’s answer";

/// This end's code, or why there is none. `None` while it is being made.
type Code = RwSignal<Option<Result<String, String>>>;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Offering,
    Connecting,
    Paired,
}

/// The GM's side. The wire must be open, and each call makes a new offer.
pub fn host_side(store: Store, invitation: Invitation) -> AnyView {
    let (invitation, link) = (StoredValue::new(invitation), Code::new(None));
    let (stage, typed) = (RwSignal::new(Stage::Offering), RwSignal::new(String::new()));
    let scanner = Scanner::new(store);
    let fault = scanner.fault;
    let start = move || {
        link.set(None);
        stage.set(Stage::Offering);
        typed.set(String::new());
        fault.set(String::new());
        wire::offer(Box::new(move |offer| {
            let Some(invitation) = invitation.try_get_value() else { return };
            let hash = offer.map(|offer| format!("{JOIN}{}", invitation.pairing(offer).pack()));
            link.set(Some(hash.map(|hash| address::absolute(&hash))));
        }));
    };
    let accept = move |answer: &str| {
        scanner.is_open.set(false);
        if stage.get_untracked() != Stage::Offering {
            return;
        }
        stage.set(Stage::Connecting);
        fault.set(String::new());
        let reply = move |outcome: Result<String, String>| {
            _ = stage.try_set(if outcome.is_ok() { Stage::Paired } else { Stage::Offering });
            _ = fault.try_set(outcome.err().unwrap_or_default());
        };
        wire::accept(answer, Box::new(reply));
    };
    let on = move |edit| match edit {
        Edit::Typed(text) => {
            // A paste can replace another answer of just the same length.
            let before = typed.get_untracked();
            let was_pasted = text.len() > before.len() + 1
                || text.bytes().take(8).ne(before.bytes().take(8)) && text.len() > 8;
            typed.set(text.clone());
            if was_pasted {
                accept(&text);
            }
        }
        Edit::Entered => accept(&typed.get_untracked()),
        _ => {}
    };
    let scanned = Callback::new(move |text: String| accept(&text));
    let answer = move || {
        let is_connecting = stage.get() == Stage::Connecting;
        let paste = textbox(ANSWER, &typed.read(), "text", is_connecting, Rc::new(on));
        let parts = vec![
            span("label", ANSWER),
            group("entry", vec![paste, scanner.button(scanned)]),
            if is_connecting { line("note", "Connecting…") } else { nothing() },
            alerts::problem_if_any(&fault.read()),
        ];
        group("field link-reader", parts)
    };
    let is_paired = Memo::new(move |_| stage.get() == Stage::Paired);
    let steps = live(move || {
        let again = |label| group("buttons", vec![Tap::new("btn", label).on(start)]);
        let parts = if is_paired.get() {
            vec![note(Tone::Good, "The two devices are paired."), again("Pair another device")]
        } else {
            let first = "1. With both devices on one Wi-Fi or hotspot, the player scans this code \
                         and taps Join.";
            vec![
                line("note", first),
                shown("Pairing link", link),
                line("note", "2. Scan the code that their device then shows, or paste its text."),
                live(answer),
                again("Make a new code"),
            ]
        };
        group("offer pairing", parts)
    });
    start();
    group("", vec![steps, scanner.dialog()])
}

/// The player's side. The wire must be open.
pub fn seat_side(offer: String) -> AnyView {
    let answer = Code::new(None);
    wire::answer(&offer, Box::new(move |made| _ = answer.try_set(Some(made))));
    let about = "Show this code to the GM’s device, or send the GM its text. Keep this page open.";
    group("offer pairing", vec![line("note", about), shown("Your answer", answer)])
}

fn shown(name: &'static str, code: Code) -> AnyView {
    let copied = Copied::default();
    live(move || match code.get() {
        None => line("note", "Making a code…"),
        Some(Err(why)) => alerts::problem(&why, nothing()),
        Some(Ok(text)) => {
            let parts = vec![
                qr("QR code for pairing", &text).unwrap_or_else(nothing),
                group("link", vec![textarea(name, &text, true, Rc::new(|_| ()))]),
                group("buttons", vec![copying(Tap::new("btn", "Copy as text"), &text, copied)]),
                copy_receipt(&text, copied),
            ];
            group("offer", parts)
        }
    })
}
