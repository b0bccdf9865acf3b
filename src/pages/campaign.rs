//! `#/campaign`: the current campaign's settings.

use leptos::prelude::*;
use tableside_rules::campaign::HouseVerb;

use crate::components::dead_end::no_campaign;
use crate::components::shell::campaign_line;
use crate::components::{Scope, blocks};
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{Tap, group, icon, line, link, live, span, title};

pub fn page(store: Store) -> AnyView {
    live(move || {
        let Some(campaign) = store.campaign() else {
            return group("leaf", vec![no_campaign("Settings"), backups()]);
        };
        let scope = Scope::new(store, &campaign.id);
        let delete = scope.sends(&HouseVerb::Delete.command());
        let (id, name) = (campaign.id.clone(), campaign.name.clone());
        let tools = vec![
            backups(),
            Tap::new("btn", "Export campaign").icon("share").on(move || store.export(&id, &name)),
            link(
                "btn",
                Route::Tables.to_string(),
                false,
                vec![icon("tables"), span("", "Roll tables")],
            ),
            link(
                "btn",
                Route::Bench(Vec::new()).to_string(),
                false,
                vec![icon("scales"), span("", "Balance bench")],
            ),
            Tap::new("btn", "Rename")
                .icon("quill")
                .on_boxed(scope.opens(&HouseVerb::Name.command())),
            Tap::new("btn", "Delete campaign").on(move || {
                delete();
                store.go(Route::Home);
            }),
        ];
        let words =
            group("grow", vec![title(&campaign.name), line("standing", &campaign_line(&campaign))]);
        let settings = store.library(|library| library.settings(&campaign.id)).unwrap_or_default();
        group(
            "leaf lit settings",
            vec![
                group("page-head", vec![words, group("buttons", tools)]),
                blocks::sections(&scope, &settings),
            ],
        )
    })
}

fn backups() -> AnyView {
    link("btn", Route::Backup.to_string(), false, vec![icon("open"), span("", "Backups and links")])
}
