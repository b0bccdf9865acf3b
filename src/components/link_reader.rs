//! The ways for a link to get in without being tapped: pasted, or scanned with the camera.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::parts::{Part, part};

use super::alerts;
use crate::browser;
use crate::formats::{link, qr};
use crate::route::Route;
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::{Tap, group, line, live, nothing, small, span};

const NO_CAMERA: &str = "The camera could not be used. Allow it for this site, or have the link \
                         sent to you and paste it here.";

type Decode = fn(usize, &[u8]) -> Option<String>;

static DECODER: &Part<Decode> = part!(scanner: Decode = qr::text_in);

pub fn link_reader(store: Store) -> AnyView {
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let scanning = RwSignal::new(false);
    // Opens the link in some text. Half a link is no fault until `insisting`.
    let open = move |text: &str, insisting: bool| {
        let data = link::data_in(text);
        let why = match data.as_deref().map(link::unpack) {
            Some(Ok(_)) => return store.go(Route::Share(data.unwrap_or_default())),
            _ if !insisting => String::new(),
            Some(Err(why)) => why.to_string(),
            None => "That is not a Tableside link. One has “#/share/” in it.".to_owned(),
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
    let look = move |frame: browser::Frame| match frame {
        _ if scanning.try_get_untracked() != Some(true) => {}
        Some((width, grey)) => {
            _ = DECODER.get().and_then(|decode| decode(width, &grey)).map(|text| open(&text, true))
        }
        None => {
            scanning.set(false);
            fault.set(NO_CAMERA.to_owned());
            browser::focus_soon(".link-reader input");
        }
    };
    let problem = move |shown: bool| match &*fault.read() {
        fault if shown && !fault.is_empty() => alerts::problem(fault, nothing()),
        _ => nothing(),
    };
    let camera = move || {
        scanning.get().then(|| {
            let parts = vec![
                line("note", "Fill the square with the code on the other screen, and hold still."),
                group("camera", Vec::new()),
                problem(true),
            ];
            ("Scan a QR code".to_owned(), group("offer", parts))
        })
    };
    let field = live(move || {
        let scan = Tap::new("btn alt", "Scan").icon("qr").on(move || {
            store.once_loaded(vec![DECODER], move || {
                fault.set(String::new());
                scanning.set(true);
                browser::watch_camera(Box::new(look));
            });
        });
        let paste = textbox("Paste a link", &text.read(), "url", false, Rc::new(on));
        let parts = vec![
            span("label", "Paste a link"),
            group("entry", vec![paste, scan]),
            small(
                "",
                "A hero or an invite. An installed app cannot open a tapped link, so paste the message here, or scan its QR code.",
            ),
            problem(!scanning.get()),
        ];
        group("field link-reader", parts)
    });
    group("", vec![field, dialog(camera, move || scanning.set(false))])
}
