//! The camera in a dialog, reading QR codes.

use leptos::prelude::*;
use tableside_rules::parts::{Part, part};

use super::alerts;
use crate::browser;
use crate::formats::qr;
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::{Tap, group, line};

const NO_CAMERA: &str = "The camera could not be used. Allow it for this site, or have the link \
                         sent to you and paste it here.";

type Decode = fn(usize, &[u8]) -> Option<String>;

static DECODER: &Part<Decode> = part!(scanner: Decode = qr::text_in);

#[derive(Clone, Copy)]
pub struct Scanner {
    store: Store,
    pub is_open: RwSignal<bool>,
    /// What is wrong with the last code, or with the camera.
    pub fault: RwSignal<String>,
}

impl Scanner {
    pub fn new(store: Store) -> Self {
        Self { store, is_open: RwSignal::new(false), fault: RwSignal::new(String::new()) }
    }

    /// Gives `read` the text of each code in sight, until the dialog is closed.
    pub fn button(self, read: Callback<String>) -> AnyView {
        let look = move |frame: browser::Frame| match frame {
            _ if self.is_open.try_get_untracked() != Some(true) => {}
            Some((width, grey)) => {
                _ = DECODER.get().and_then(|decode| decode(width, &grey)).map(|text| read.run(text))
            }
            None => {
                self.is_open.set(false);
                self.fault.set(NO_CAMERA.to_owned());
                browser::focus_soon(".link-reader input");
            }
        };
        Tap::new("btn alt", "Scan").icon("qr").on(move || {
            self.store.once_loaded(vec![DECODER], move || {
                self.fault.set(String::new());
                self.is_open.set(true);
                browser::watch_camera(Box::new(look));
            });
        })
    }

    pub fn dialog(self) -> AnyView {
        let camera = move || {
            self.is_open.get().then(|| {
                let parts = vec![
                    line(
                        "note",
                        "Fill the square with the code on the other screen, and hold still.",
                    ),
                    group("camera", Vec::new()),
                    alerts::problem_if_any(&self.fault.read()),
                ];
                ("Scan a QR code".to_owned(), group("offer", parts))
            })
        };
        dialog(camera, move || self.is_open.set(false))
    }
}
