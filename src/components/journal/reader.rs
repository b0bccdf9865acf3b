//! Whose journal is on screen, and where it is open.

use leptos::prelude::*;
use tableside_rules::sheet::{Contents, Mention};

use crate::browser;
use crate::components::scope::Scope;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{Tap, nothing};

/// The screen's state, shared by its parts.
#[derive(Clone, Copy)]
pub struct Reader {
    pub store: Store,
    /// The campaign's id, and whether only the players' part may be shown.
    pub whose: Memo<(String, bool)>,
    pub contents: Memo<Contents>,
    /// The id of the session that is open.
    pub session: Memo<Option<String>>,
    /// The id of the person who is open, or nothing.
    pub person: RwSignal<String>,
    pub is_writing: RwSignal<bool>,
    pub query: RwSignal<String>,
}

impl Reader {
    pub fn new(store: Store) -> Self {
        let whose = Memo::new(move |_| match store.campaign() {
            Some(campaign) => (campaign.id, campaign.player || store.is_handed_over()),
            None => (String::new(), true),
        });
        let contents = Memo::new(move |_| {
            let (campaign, for_players) = &*whose.read();
            store.library(|library| library.journal(campaign, *for_players))
        });
        let page = Memo::new(move |_| match store.route.get() {
            Route::Journal(page) => page,
            _ => None,
        });
        // Opening a person leaves the session as it was.
        let session = Memo::new(move |before: Option<&Option<String>>| {
            let (sessions, today) = (&contents.read().sessions, browser::today());
            let with = |id: Option<&String>| sessions.iter().find(|card| Some(&card.id) == id);
            let latest =
                || sessions.iter().find(|card| card.day.to_string() <= today).or(sessions.last());
            let open =
                with(page.read().as_ref()).or_else(|| with(before?.as_ref())).or_else(latest);
            open.map(|card| card.id.clone())
        });
        let (person, query) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
        Effect::new(move || {
            store.route.track();
            let Some(id) = page.get_untracked() else { return };
            query.set(String::new());
            if contents.read_untracked().people.iter().any(|card| card.id == id) {
                person.set(id);
                browser::reveal_soon(".person");
            } else {
                browser::reveal_soon(".page h2");
            }
        });
        Self { store, whose, contents, session, person, is_writing: RwSignal::new(false), query }
    }

    pub fn campaign(self) -> String {
        self.whose.read().0.clone()
    }

    pub fn is_gm(self) -> bool {
        !self.whose.read().1
    }

    pub fn scope(self) -> Scope {
        Scope::new(self.store, &self.campaign())
    }

    /// Something that only the GM is shown.
    pub fn for_the_gm(self, view: AnyView) -> AnyView {
        if self.is_gm() { view } else { nothing() }
    }
}

pub(super) fn route_to(mention: &Mention) -> Route {
    match mention {
        Mention::Hero(id) => Route::Character(id.clone()),
        Mention::Page(id) => Route::Journal(Some(id.clone())),
        Mention::Entry(id) => Route::entry(id),
        _ => Route::Journal(None),
    }
}

/// The button under a list that shows only its first few.
pub(super) fn show_all(all: RwSignal<bool>, count: usize, shown: usize, things: &str) -> AnyView {
    if count <= shown {
        return nothing();
    }
    Tap::new("btn bare", &format!("Show all {count} {things}")).on(move || all.set(true))
}
