//! Whose library is on screen, and where it is open.

use leptos::prelude::*;
use tableside_rules::campaign::{EntryIndex, Filter};
use tableside_rules::sheet::{Category, EntryPage};

use crate::components::scope::Scope;
use crate::route::{LibraryQuery, Route};
use crate::store::Store;

/// The screen's state, shared by its parts.
#[derive(Clone, Copy)]
pub struct Browsing {
    pub store: Store,
    /// The campaign's id, and whether it can be changed here.
    pub whose: Memo<(String, bool)>,
    pub tab: Memo<Category>,
    pub filter: RwSignal<Filter>,
    pub query: RwSignal<String>,
    /// The ids of the entries that are found.
    pub found: Memo<Vec<String>>,
    /// The id that the address names, or nothing.
    pub opened: Memo<String>,
    pub page: Memo<Option<EntryPage>>,
}

impl Browsing {
    pub fn new(store: Store) -> Self {
        let whose = Memo::new(move |_| {
            store.campaign().map(|campaign| (campaign.id, !campaign.player)).unwrap_or_default()
        });
        let asked = Memo::new(move |_| match store.route.get() {
            Route::Library(asked) => asked,
            _ => LibraryQuery::default(),
        });
        let opened = Memo::new(move |_| asked.get().entry.unwrap_or_default());
        let page = Memo::new(move |_| {
            store.library(|library| library.entry(&whose.read().0, &opened.read()))
        });
        // An entry that is deleted leaves its tab open.
        let tab = Memo::new(move |before: Option<&Category>| {
            let named = asked.get().tab.and_then(|noun| noun.parse().ok());
            let left = before.copied().filter(|_| !opened.read().is_empty());
            page.read()
                .as_ref()
                .map(|page| page.category)
                .or(named)
                .or(left)
                .unwrap_or_default()
                .tab()
        });
        let (filter, query) = (RwSignal::new(Filter::default()), RwSignal::new(String::new()));
        let index: Memo<EntryIndex> = Memo::new(move |_| {
            store.library(|library| library.entry_index(&whose.read().0, tab.get(), filter.get()))
        });
        let found = Memo::new(move |_| {
            index.read().search(&query.read()).into_iter().map(str::to_owned).collect()
        });
        Self { store, whose, tab, filter, query, found, opened, page }
    }

    pub fn campaign(self) -> String {
        self.whose.read().0.clone()
    }

    pub fn is_gm(self) -> bool {
        self.whose.read().1
    }

    pub fn scope(self) -> Scope {
        Scope::new(self.store, &self.campaign())
    }
}

pub(super) fn route_to(tab: Category) -> Route {
    Route::Library(LibraryQuery { tab: Some(tab.noun().to_owned()), entry: None })
}
