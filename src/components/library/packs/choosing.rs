//! Choosing what is exported, and the ways for it to leave.

use std::collections::BTreeSet;
use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::{Category, Packable, Packing, Tone};

use crate::browser::{self, address};
use crate::components::alerts;
use crate::components::library::browsing::Browsing;
use crate::components::share_dialog::{Copied, LONG_LINK, copy_button, copy_receipt};
use crate::formats::{link, pack};
use crate::route::Route;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textarea, textbox, toggle};
use crate::widgets::{Tap, group, line, live, note, nothing, segments, span};

/// Of one kind, how many entries are drawn before more are asked for.
const AT_ONCE: usize = 60;

/// While its dialog is shut, it stands for the whole library without its secrets.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    browsing: Browsing,
    pub is_open: RwSignal<bool>,
    name: RwSignal<String>,
    left_out: RwSignal<BTreeSet<String>>,
    secrets: RwSignal<bool>,
    as_link: RwSignal<bool>,
    most: RwSignal<usize>,
    copied: Copied,
}

impl Choice {
    pub fn new(browsing: Browsing) -> Self {
        Self {
            browsing,
            is_open: RwSignal::default(),
            name: RwSignal::default(),
            left_out: RwSignal::default(),
            secrets: RwSignal::default(),
            as_link: RwSignal::default(),
            most: RwSignal::new(AT_ONCE),
            copied: Copied::default(),
        }
    }

    fn close(self) {
        [self.is_open, self.secrets, self.as_link].iter().for_each(|flag| flag.set(false));
        self.name.set(String::new());
        self.left_out.set(BTreeSet::new());
        self.most.set(AT_ONCE);
    }

    fn own(self) -> Vec<Packable> {
        self.browsing.store.library(|library| library.packable(&self.browsing.campaign()))
    }

    fn packing(self) -> Packing {
        let ids = self.own().into_iter().map(|one| one.id);
        let ids = ids.filter(|id| !self.left_out.read().contains(id)).collect();
        Packing { name: self.name.get(), ids, secrets: self.secrets.get(), version: browser::now() }
    }

    /// Gives a few words on what left.
    pub fn download_pack(self) -> String {
        let (store, campaign) = (self.browsing.store, self.browsing.campaign());
        let packing = self.packing();
        match store.library(|library| library.pack(&campaign, &packing)) {
            Ok(packed) => {
                browser::download(&format!("{} pack", packed.name), &pack::write(&packed.json));
                format!("Exported {}", packed.told)
            }
            Err(why) => {
                store.alert(why.message);
                String::new()
            }
        }
    }

    pub fn download_csv(self, category: Category) {
        let (store, campaign) = (self.browsing.store, self.browsing.campaign());
        let packing = self.packing();
        match store.library(|library| library.as_csv(&campaign, category, &packing)) {
            Ok(csv) => browser::download_text(category.heading(), &csv, "csv"),
            Err(why) => store.alert(why.message),
        }
    }

    pub fn dialog(self) -> AnyView {
        let content = move || {
            let parts = || {
                vec![
                    live(move || self.head()),
                    live(move || self.entries()),
                    live(move || self.ways()),
                ]
            };
            self.is_open.get().then(|| ("Make a pack".to_owned(), group("offer packing", parts())))
        };
        dialog(content, move || self.close())
    }

    fn head(self) -> AnyView {
        let typed = move |edit| {
            if let Edit::Typed(name) = edit {
                self.name.set(name);
            }
        };
        let name = textbox("Pack’s title", &self.name.read(), "text", false, Rc::new(typed));
        let is_on = self.secrets.get();
        let secrets = toggle("Include secrets", "For another GM, never for players", is_on);
        let name = group("field", vec![span("label", "Pack’s title"), name]);
        group("fields", vec![name, secrets.on(move || self.secrets.set(!is_on))])
    }

    fn entries(self) -> AnyView {
        let (all, left_out, most) = (self.own(), self.left_out, self.most.get());
        let only = |label: &str, is_kept: fn(Browsing, &String) -> bool| {
            Tap::new("btn", label).on(move || {
                let ids = self.own().into_iter().map(|one| one.id);
                left_out.set(ids.filter(|id| !is_kept(self.browsing, id)).collect());
            })
        };
        let shortcuts = vec![
            only("All", |_, _| true),
            only("None", |_, _| false),
            only("Those in the list", |browsing, id| browsing.found.read().contains(id)),
        ];
        let chip = |one: &Packable| {
            let (id, is_in) = (one.id.clone(), !left_out.read().contains(&one.id));
            Tap::new("chip", &one.name).pressed(is_in).repeats().on(move || match is_in {
                true => _ = left_out.write().insert(id.clone()),
                false => _ = left_out.write().remove(&id),
            })
        };
        let kind = |own: &[Packable]| {
            let heading = own[0].category.heading();
            let mut chips: Vec<AnyView> = own.iter().take(most).map(chip).collect();
            if own.len() > most {
                let more = Tap::new("btn bare", &format!("Show the other {}", own.len() - most));
                chips.push(more.on(move || self.most.set(usize::MAX)));
            }
            group("blocks", vec![line("cap", heading), segments("chips", heading, chips)])
        };
        let kinds = all.chunk_by(|one, next| one.category == next.category).map(kind);
        group("blocks", [group("buttons", shortcuts)].into_iter().chain(kinds).collect())
    }

    fn ways(self) -> AnyView {
        let (store, campaign) = (self.browsing.store, self.browsing.campaign());
        let packing = self.packing();
        let packed = match store.library(|library| library.pack(&campaign, &packing)) {
            Ok(packed) => packed,
            Err(why) => return group("confirm", vec![line("note", &why.message)]),
        };
        let mut ways = vec![Tap::new("btn go", "Download").on(move || _ = self.download_pack())];
        let mut parts = vec![line("note", &packed.told)];
        if !self.as_link.get() {
            ways.push(Tap::new("btn", "Make a link").icon("link").on(move || {
                self.as_link.set(true);
                browser::focus_soon(".packing .link textarea");
            }));
        } else if link::can_hold(&packed.json) {
            let link = address::absolute(&Route::Share(link::pack(&packed.json)).to_string());
            parts.push(group("link", vec![textarea("Link", &link, true, Rc::new(|_| ()))]));
            if link.len() > LONG_LINK {
                parts.push(note(
                    Tone::Bad,
                    "Some chat apps allow no link this long. Send the file.",
                ));
            }
            parts.push(copy_receipt(&link, self.copied));
            ways.push(copy_button("btn", &link, self.copied));
        } else {
            parts.push(alerts::problem("This is too much for a link. Send the file.", nothing()));
        }
        let tab = self.browsing.tab.get();
        let is_chosen =
            |one: &Packable| one.category == tab && !self.left_out.read().contains(&one.id);
        if tab.has_rows() && self.own().iter().any(is_chosen) {
            let csv = Tap::new("btn", &format!("{} as CSV", tab.heading()));
            ways.push(csv.on(move || self.download_csv(tab)));
        }
        parts.push(group("buttons", ways));
        group("confirm blocks", parts)
    }
}
