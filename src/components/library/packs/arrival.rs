//! The page of a pack's link: which campaign takes it, and its preview there.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::campaign::{CampaignCard, Game};

use super::preview::{Arriving, Source};
use crate::components::dead_end::dead_end;
use crate::components::shell::tinted;
use crate::route::{LibraryQuery, Route};
use crate::store::Store;
use crate::widgets::{Tap, group, line, live, segments, title};

pub fn pack_in_a_link(store: Store, pack: Arc<Value>) -> AnyView {
    let Some(game) = pack["game"].as_str().and_then(Game::with_id) else {
        let why = "This pack is for a game that this version lacks. Go online and update first.";
        return dead_end("This link won’t open", why);
    };
    let name: String = pack["pack"].as_str().unwrap_or("A pack").chars().take(200).collect();
    let (overruled, fault) = (RwSignal::default(), RwSignal::default());
    let current = untrack(|| store.campaign_id_of(game));
    let chosen = RwSignal::new(current);
    let body = live(move || {
        let mut own = store.campaigns();
        own.retain(|one| one.game == game && !one.player);
        let Some(taker) = own.iter().find(|one| one.id == *chosen.read()).or(own.first()) else {
            let start =
                Tap::new("btn go big", &format!("Start a campaign of {}", game.cover().name));
            let start =
                start.on(move || chosen.set(store.found_campaign(game).unwrap_or_default()));
            let told =
                "This is a pack of library entries, and you run no campaign of its game here.";
            return group("offer", vec![line("note", told), group("buttons", vec![start])]);
        };
        let pick = |one: &CampaignCard| {
            let id = one.id.clone();
            Tap::new("chip", &one.name).pressed(id == taker.id).on(move || {
                overruled.set(Vec::new());
                chosen.set(id.clone());
            })
        };
        let picks = segments("chips", "Into which library", own.iter().map(pick).collect());
        let (campaign, source) = (taker.id.clone(), Source::Pack(pack.clone()));
        let arriving = Arriving { store, campaign: campaign.clone(), source, overruled, fault };
        let preview = arriving.preview(Box::new(move |_| {
            store.choose_campaign(&campaign);
            store.go(Route::Library(LibraryQuery::default()));
        }));
        group(
            "offer",
            vec![group("blocks", vec![line("cap", "Into which library"), picks]), preview],
        )
    });
    tinted(game, "leaf lit shared", vec![title(&name), body])
}
