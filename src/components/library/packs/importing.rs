//! A pack's file or a spreadsheet's rows, from being chosen to being previewed.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::sheet::Category;

use super::preview::{Arriving, Source};
use crate::browser;
use crate::components::alerts;
use crate::components::library::browsing::Browsing;
use crate::formats::pack::{self, MAX_BYTES};
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textarea};
use crate::widgets::{group, line, live, nothing, small, span};

#[derive(Clone)]
enum Stage {
    Closed,
    Pack(Result<Arc<Value>, String>),
    Rows(Category),
}

#[derive(Clone, Copy)]
pub(super) struct Importing {
    browsing: Browsing,
    stage: RwSignal<Stage>,
    rows: RwSignal<Result<String, String>>,
    overruled: RwSignal<Vec<String>>,
    fault: RwSignal<String>,
    /// Takes a few words on how it went.
    receipt: RwSignal<String>,
}

/// A file input that gives its file's text, or why it cannot.
fn chooser(label: &'static str, opened: Rc<dyn Fn(Result<String, String>)>) -> AnyView {
    let choose = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once it is mended, is a change too.
        input.set_value("");
        if file.size() > MAX_BYTES as f64 {
            return opened(Err("This file is too large. The limit is 20 MB.".to_owned()));
        }
        let (opened, unread) =
            (opened.clone(), "The browser could not read that file. Choose it again.");
        browser::read_file(&file, Box::new(move |text| opened(text.ok_or(unread.to_owned()))));
    };
    view! {
        <label class="btn file">
            {span("", label)}
            <input type="file" aria-label=label on:change=choose />
        </label>
    }
    .into_any()
}

impl Importing {
    pub fn new(browsing: Browsing, receipt: RwSignal<String>) -> Self {
        let (stage, rows) = (RwSignal::new(Stage::Closed), RwSignal::new(Ok(String::new())));
        Self {
            browsing,
            stage,
            rows,
            overruled: RwSignal::default(),
            fault: RwSignal::default(),
            receipt,
        }
    }

    pub fn pack_input(self) -> AnyView {
        let opened = move |text: Result<String, String>| {
            let pack = text.and_then(|text| pack::read(&text).map_err(|why| why.to_string()));
            self.stage.try_set(Stage::Pack(pack.map(Arc::new)));
        };
        chooser("Import pack", Rc::new(opened))
    }

    pub fn paste(self, category: Category) {
        self.stage.set(Stage::Rows(category));
    }

    fn close(self) {
        self.stage.set(Stage::Closed);
        self.rows.set(Ok(String::new()));
        self.overruled.set(Vec::new());
        self.fault.set(String::new());
    }

    pub fn dialog(self) -> AnyView {
        let content = move || match self.stage.get() {
            Stage::Closed => None,
            Stage::Pack(pack) => {
                let preview = live(move || self.preview(pack.clone().map(Source::Pack)));
                Some(("A pack for this library".to_owned(), preview))
            }
            Stage::Rows(category) => Some((
                format!("{} from a spreadsheet", category.heading()),
                self.paste_box(category),
            )),
        };
        dialog(content, move || self.close())
    }

    fn preview(self, source: Result<Source, String>) -> AnyView {
        let Self { browsing, overruled, fault, .. } = self;
        let done = move |told: &str| {
            self.close();
            self.receipt.set(told.to_owned());
        };
        match source {
            Ok(source) => {
                let (store, campaign) = (browsing.store, browsing.campaign());
                Arriving { store, campaign, source, overruled, fault }.preview(Box::new(done))
            }
            Err(why) => alerts::problem(&why, nothing()),
        }
    }

    fn paste_box(self, category: Category) -> AnyView {
        let Self { browsing, rows, .. } = self;
        let headings = untrack(|| {
            browsing.store.library(|library| library.row_headings(&browsing.campaign(), category))
        });
        let known = format!("Headings can be: {}", headings.unwrap_or_default().join(" · "));
        let typed = move |edit| {
            if let Edit::Typed(text) = edit {
                rows.set(Ok(text));
            }
        };
        let text = live(move || {
            textarea("Pasted rows", &rows.get().unwrap_or_default(), false, Rc::new(typed))
        });
        let preview = live(move || match rows.get() {
            Ok(text) if text.trim().is_empty() => nothing(),
            text => self.preview(text.map(|text| Source::Rows(category, text))),
        });
        let parts = vec![
            line(
                "note",
                "Copy the rows with their headings. A row changes the entry that has its name, or else adds one.",
            ),
            group("field paste", vec![span("label", "Pasted rows"), text, small("", &known)]),
            group(
                "buttons",
                vec![chooser("Open a CSV file", Rc::new(move |text| _ = rows.try_set(text)))],
            ),
            preview,
        ];
        group("offer", parts)
    }
}
