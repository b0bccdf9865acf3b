use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::Tone;

use crate::browser::{self, address};
use crate::formats::link;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::field::textarea;
use crate::widgets::qr::qr;
use crate::widgets::{Tap, group, line, note, nothing};

/// Discord's limit, the lowest of the common chat apps.
const LONG_LINK: usize = 2_000;

pub fn share_dialog(store: Store, id: String, open: RwSignal<bool>) -> AnyView {
    let copied = RwSignal::new(String::new());
    let content = move || {
        let shared = open.get().then(|| store.library(|library| library.share(&id)))?.ok()?;
        let link = address::absolute(&Route::Share(link::pack(&shared)).to_string());
        let too_long = if link.len() > LONG_LINK {
            "This link is longer than some chat apps allow. Send it by email instead."
        } else {
            ""
        };
        let field = textarea("Link", &link, true, Rc::new(|_| ()));
        let code = qr("QR code", &link).unwrap_or_else(nothing);
        let copy = Tap::new("btn go big", "Copy link").icon("link").on(move || {
            let told = |done| {
                if done {
                    "Copied."
                } else {
                    "This browser would not copy it. Select the link and copy it by hand."
                }
            };
            browser::copy(&link, Box::new(move |done| _ = copied.try_set(told(done).to_owned())));
        });
        let told =
            view! { <div aria-live="polite">{line("note", &copied.read())}</div> }.into_any();
        let about = "The link holds the whole sheet as it is now, notes included. Anyone with it can read the sheet and \
                     save a copy. Nothing is uploaded.";
        let parts = vec![
            line("note", about),
            group("link", vec![field]),
            note(Tone::Bad, too_long),
            copy,
            told,
            code,
        ];
        Some(("Share this sheet".to_owned(), group("offer", parts)))
    };
    dialog(content, move || {
        open.set(false);
        copied.set(String::new());
    })
}
