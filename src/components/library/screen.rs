//! The library's tabs and buttons, around its three columns.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::{LibraryVerb, arg};
use tableside_rules::sheet::Category;

use super::browsing::{Browsing, route_to};
use super::{entry, list};
use crate::browser;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{Tap, group, icon, link, live, nothing, span, tabs, title};

pub fn screen(store: Store) -> AnyView {
    let browsing = Browsing::new(store);
    let tabs = live(move || {
        let open = Category::TABS.iter().position(|&tab| tab == browsing.tab.get()).unwrap_or(0);
        let choose = move |place: usize| store.redirect(route_to(Category::TABS[place]));
        tabs(&Category::TABS.map(Category::heading), open, Rc::new(choose))
    });
    let body = view! {
        <div role="tabpanel" class="library-body" class:is-open=move || browsing.page.read().is_some()>
            {vec![list::list(browsing), entry::open(browsing)]}
        </div>
    };
    let head = group("library-head", vec![title("Library"), tabs, live(move || tools(browsing))]);
    group("library", vec![head, body.into_any()])
}

fn tools(browsing: Browsing) -> AnyView {
    if !browsing.is_gm() {
        return nothing();
    }
    let new = |category: Category| {
        let add = browsing.scope().sends(&LibraryVerb::NewEntry.with(arg::KIND, category.noun()));
        Tap::new("btn alt", &format!("New {}", category.noun())).icon("plus").on(move || {
            browsing.query.set(String::new());
            add();
            browser::focus_soon(".entry-editor input");
        })
    };
    let mut buttons: Vec<AnyView> = browsing.tab.get().on_its_tab().into_iter().map(new).collect();
    let bench = vec![icon("scales"), span("", "Balance bench")];
    buttons.insert(0, link("btn", Route::Bench(Vec::new()).to_string(), false, bench));
    group("buttons", buttons)
}
