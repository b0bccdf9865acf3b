//! `#/character/<id>`: a sheet.

use leptos::prelude::*;
use tableside_rules::campaign::{HeroVerb, TradeVerb};
use tableside_rules::sheet::Mode;

use crate::browser;
use crate::components::character_sheet::character_sheet;
use crate::components::dead_end::dead_end;
use crate::components::dice_tray::with_tray;
use crate::components::history::history_dialog;
use crate::components::paper::{self, Copied};
use crate::components::share_dialog::share_dialog;
use crate::components::{Scope, crest, safekeeping};
use crate::route::Route;
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::{Action, Tap, group, live, nothing, span};

pub fn page(store: Store, id: String) -> AnyView {
    let scope = Scope::new(store, &id);
    let (tab, sharing, managing) = (RwSignal::new(0), RwSignal::new(false), RwSignal::new(false));
    let hero = id.clone();
    let sheet = Memo::new(move |_| store.library(|library| library.sheet(&hero)).ok());
    let hero = id.clone();
    if let Ok(card) = store.library(|library| library.card(&hero)) {
        store.choose_campaign(&card.campaign);
    }
    // Undoing Finish makes the hero a draft again.
    Effect::new(move || match store.library(|library| library.card(&hero)) {
        Ok(card) if card.mode != Mode::Ready => store.redirect(Route::of(&card)),
        _ => {}
    });
    let (menu_scope, copied, looking_back) =
        (scope.clone(), Copied::default(), RwSignal::new(false));
    let (crest_scope, choosing_crest) = (scope.clone(), RwSignal::new(false));
    let crests = move || {
        let summary = choosing_crest.get().then(|| sheet.get())??.summary;
        let choices =
            crest::choices(&crest_scope, &HeroVerb::Crest.command(), summary.icon, summary.tint);
        Some(("Emblem and tint".to_owned(), choices))
    };
    let menu = move || {
        let is_foe = || sheet.read_untracked().as_ref().is_some_and(|sheet| sheet.is_foe);
        managing.get().then(|| {
            (
                "This character".to_owned(),
                menu(&menu_scope, [managing, looking_back, choosing_crest], copied, is_foe()),
            )
        })
    };
    let body = live(move || match &*sheet.read() {
        Some(sheet) => {
            let share = Tap::new("btn", "Share").icon("share").on(move || sharing.set(true));
            let more = Tap::glyph("btn", "dots", "Manage character").on(move || managing.set(true));
            let stash = Tap::new("btn", "Stash")
                .icon("chest")
                .on_boxed(scope.opens(&TradeVerb::Belongings.command()));
            character_sheet(
                &scope,
                sheet,
                tab,
                vec![if sheet.is_foe { nothing() } else { stash }, share, more],
            )
        }
        None => dead_end(
            "No such character",
            "This character is not saved on this device. To send someone a character, use Share on their sheet.",
        ),
    });
    with_tray(
        store,
        "leaf lit",
        vec![
            body,
            untrack(|| safekeeping::advice(store, &Route::Character(id.clone()))),
            history_dialog(store, id.clone(), looking_back),
            share_dialog(store, id, sharing),
            dialog(menu, move || managing.set(false)),
            dialog(crests, move || choosing_crest.set(false)),
            paper::markdown_dialog(copied),
        ],
    )
}

fn menu(
    scope: &Scope,
    [open, history, crest]: [RwSignal<bool>; 3],
    copied: Copied,
    is_foe: bool,
) -> AnyView {
    let item = |label: &str, detail, action: Action| {
        Tap::holding("pick", vec![span("name", label)]).noted(detail).on(move || {
            open.set(false);
            action();
        })
    };
    let Scope { store, subject, .. } = scope.clone();
    let id = subject.clone();
    let copy = Box::new(move || paper::copy_markdown(store, &id, copied));
    let export = Box::new(move || {
        let name = store.library(|library| library.card(&subject)).map(|hero| hero.name);
        store.export(&subject, &name.unwrap_or_default());
    });
    let hero_only = |item: AnyView| if is_foe { nothing() } else { item };
    let items = vec![
        item("Rename", "Give them another name", scope.opens(&HeroVerb::Name.command())),
        hero_only(item(
            "Emblem and tint",
            "For their sheet, their card and the turn order",
            Box::new(move || crest.set(true)),
        )),
        hero_only(item(
            "Edit build",
            "Reopen any past choice, keeping gear, notes and damage",
            scope.sends(&HeroVerb::Rework.command()),
        )),
        hero_only(item(
            "Duplicate",
            "Make a separate copy in this party",
            scope.sends(&HeroVerb::Duplicate.command()),
        )),
        hero_only(item("History", "Go back to how they were", Box::new(move || history.set(true)))),
        item("Print", "Laid out for a pencil, with a QR code", Box::new(browser::print)),
        item("Copy as Markdown", "For a chat or a wiki", copy),
        // The file holds their campaign too, with its kept foes.
        if is_foe || store.is_handed_over() {
            nothing()
        } else {
            item("Export", "Download them as a file", export)
        },
        hero_only(item(
            "Delete",
            "They can be restored for 30 days",
            scope.sends(&HeroVerb::Delete.command()),
        )),
    ];
    group("blocks", items)
}
