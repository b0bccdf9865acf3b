//! What a link holds: someone's sheet, an invite, a whole party, or a pack.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::campaign::{Game, Library};
use tableside_rules::parts::{Need, Part, part};

use crate::browser;
use crate::components::character_sheet::character_sheet;
use crate::components::dead_end::broken_link;
use crate::components::incoming::{campaign_in_a_link, hero_in_a_link};
use crate::components::library::pack_in_a_link;
use crate::components::loading::when_loaded;
use crate::components::shell::tinted;
use crate::components::{Scope, overlays};
use crate::formats::{link, pack};
use crate::store::Store;
use crate::widgets::{group, live, nothing};

type Draw = fn(Store, Arc<Value>) -> AnyView;

static HERO: &Part<Draw> = part!(arrival: Draw = hero_in_a_link);
static CAMPAIGN: &Part<Draw> = part!(arrival: Draw = campaign_in_a_link);
static PACK: &Part<Draw> = part!(pack: Draw = pack_in_a_link);

pub fn page(store: Store, data: &str) -> AnyView {
    let shared = match link::unpack(data) {
        Ok(shared) => Arc::new(shared),
        Err(fault) => return broken_link(&fault.to_string()),
    };
    if pack::is_pack(&shared) {
        return to_take_in(store, PACK, &shared);
    }
    let games = Game::named_in(&shared).into_iter().map(Game::code_for_a_sheet).collect();
    when_loaded(store, games, move || {
        sheet(store, &shared).unwrap_or_else(|| to_take_in(store, CAMPAIGN, &shared))
    })
}

fn needs_to_take(store: Store, part: &'static Part<Draw>, shared: &Value) -> Vec<Need> {
    let games = Game::named_in(shared).into_iter().map(Game::code).collect();
    [games, vec![part as Need], overlays::needs(store)].concat()
}

fn to_take_in(store: Store, part: &'static Part<Draw>, shared: &Arc<Value>) -> AnyView {
    let (needs, shared) = (needs_to_take(store, part, shared), shared.clone());
    when_loaded(store, needs, move || {
        part.get().map_or_else(nothing, |draw| draw(store, shared.clone()))
    })
}

/// It shows without waiting for the code that saves it.
fn sheet(store: Store, shared: &Arc<Value>) -> Option<AnyView> {
    let (library, id) = Library::from_shared(shared).ok()?;
    let (sheet, campaign) = (library.sheet(&id).ok()?, library.campaigns().pop()?);
    let (game, tab) = (campaign.game, RwSignal::new(0));
    store.lend_rulebook(library, campaign);
    store.load_quietly(needs_to_take(store, HERO, shared));
    let (is_drawn, shared) = (RwSignal::new(false), shared.clone());
    browser::soon(Box::new(move || _ = is_drawn.try_set(true)));
    let bar = move || is_drawn.get().then(|| untrack(|| to_take_in(store, HERO, &shared)));
    let top =
        group("over-sheet", vec![live(move || vec![bar().unwrap_or_else(nothing)].into_any())]);
    let body = live(move || character_sheet(&Scope::locked(store), &sheet, tab, Vec::new()));
    Some(tinted(game, "leaf lit shared", vec![top, body]))
}
