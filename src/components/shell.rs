//! What stands around every page: the way to the others, the campaign, and Undo.

use leptos::prelude::*;
use tableside_rules::campaign::{CampaignCard, Command, Game};

use crate::browser::{self, preferences};
use crate::route::{RaceQuery, Route};
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::{Tap, emblem, group, icon, link, live, nothing, small, span};

pub fn navigation(store: Store) -> AnyView {
    let places = live(move || {
        let game = store.game();
        let here = store.route.get();
        let place = |label, picture, to: Route, current: bool| {
            link("", to.to_string(), current, vec![icon(picture), span("", label)])
        };
        let places = vec![
            link(
                "logo",
                Route::Home.to_string(),
                false,
                vec![icon("candle"), span("unseen", "Tableside home")],
            ),
            place(
                "Party",
                "party",
                Route::Party,
                matches!(here, Route::Party | Route::Character(_) | Route::New(..)),
            ),
            place(
                "Dice",
                "dice",
                Route::Dice { roll: None, at_least: None },
                matches!(here, Route::Dice { .. }),
            ),
            place(
                "Tables",
                "tables",
                Route::Races(game, RaceQuery::default()),
                matches!(here, Route::Races(..) | Route::Tables | Route::Table(_)),
            ),
            place("Settings", "rules", Route::Campaign, here == Route::Campaign),
        ];
        group("places", places)
    });
    view! { <nav aria-label="Screens">{vec![places, theme_switch()]}</nav> }.into_any()
}

fn theme_switch() -> AnyView {
    let flip = || {
        let theme = if browser::root_attribute("data-theme") == "dark" { "light" } else { "dark" };
        browser::set_root_attribute("data-theme", theme);
        preferences::remember("theme", theme);
    };
    // The page's own theme shows one of the two, so this follows the system without a listener.
    let to = |class, picture, label| group(class, vec![icon(picture), span("", label)]);
    Tap::holding("theme", vec![to("to-light", "sun", "Light"), to("to-dark", "moon", "Dark")])
        .on(flip)
}

pub fn top_bar(store: Store) -> AnyView {
    let choosing = RwSignal::new(false);
    let offline = RwSignal::new(browser::root_attribute("data-offline"));
    browser::listen(
        "tableside:offline",
        Box::new(move || offline.set(browser::root_attribute("data-offline"))),
    );
    let bar = live(move || {
        let campaign = store.campaign();
        let name = campaign.as_ref().map_or("Choose a campaign", |campaign| &campaign.name);
        let chooser = Tap::holding("chooser", vec![span("name", name), icon("down")])
            .on(move || choosing.set(true));
        let game = span("cap accent", campaign.map_or("", |campaign| campaign.game.info().name));
        group(
            "top",
            vec![
                chooser,
                game,
                group("grow", Vec::new()),
                standing(store, &offline.read()),
                undo(store),
            ],
        )
    });
    let list = move || choosing.get().then(|| ("Campaigns".to_owned(), campaigns(store, choosing)));
    view! { <header>{vec![bar, dialog(list, move || choosing.set(false))]}</header> }.into_any()
}

fn standing(store: Store, offline: &str) -> AnyView {
    match offline {
        "update" => {
            Tap::new("btn bare", "Update").icon("open").on(|| browser::announce("tableside:update"))
        }
        _ if !store.saves(|saves| saves.all_saved()) => nothing(),
        "ready" => group("assurance", vec![icon("check"), span("", "Works offline")]),
        _ if store.campaign().is_some() => {
            group("assurance", vec![icon("check"), span("", "Saved on this device")])
        }
        _ => nothing(),
    }
}

fn undo(store: Store) -> AnyView {
    let step = store.last_step();
    let name = step.as_ref().map_or_else(|| "Undo".to_owned(), |step| format!("Undo: {step}"));
    Tap::holding(
        "btn bare undo",
        vec![icon("undo"), span("", "Undo"), span("caption", step.as_deref().unwrap_or_default())],
    )
    .named(name)
    .unless(step.is_none())
    .on(move || store.undo())
}

/// A campaign's game and size, in one line.
pub fn campaign_line(campaign: &CampaignCard) -> String {
    let heroes = match campaign.heroes.len() {
        0 => "no heroes yet".to_owned(),
        1 => "1 hero".to_owned(),
        count => format!("{count} heroes"),
    };
    format!("{} · {heroes}", campaign.game.info().name)
}

fn campaigns(store: Store, choosing: RwSignal<bool>) -> AnyView {
    let current = store.campaign().map(|campaign| campaign.id);
    let choice = |campaign: CampaignCard| {
        let words =
            group("grow", vec![span("name", &campaign.name), small("", &campaign_line(&campaign))]);
        let game = campaign.game;
        let tap = Tap::holding("resume", vec![emblem(game.info().id), words])
            .pressed(current.as_ref() == Some(&campaign.id));
        let tap = tap.on(move || {
            choosing.set(false);
            store.choose_campaign(&campaign.id);
            store.go(Route::Party);
        });
        tinted(game.info().id, "", vec![tap])
    };
    let founder = |&game: &Game| {
        Tap::new("btn", &format!("New {} campaign", game.info().name)).icon("plus").on(move || {
            choosing.set(false);
            store.send(game.info().id, Command::new("new-campaign"));
        })
    };
    let list = group("blocks", store.campaigns().into_iter().map(choice).collect());
    group("offer", vec![list, group("buttons", Game::ALL.iter().map(founder).collect())])
}

/// Something in another game's colour than the page's.
pub fn tinted(game: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class data-game=game>{children}</div> }.into_any()
}
