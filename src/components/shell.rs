//! The bar over every page: the campaign, Undo and the theme.

use leptos::prelude::*;
use tableside_rules::campaign::{CampaignCard, Game};

use super::new_campaign::NewCampaign;
use super::{dice_tray, table_status};
use crate::browser::{self, preferences};
use crate::route::Route;
use crate::store::Store;
use crate::vault::Direction;
use crate::widgets::dialog::dialog;
use crate::widgets::{
    Tap, decoration, emblem, group, icon, link, live, nothing, segments, small, span,
};

fn theme_switch() -> AnyView {
    let flip = || {
        let theme = if browser::root_attribute("data-theme") == "dark" { "light" } else { "dark" };
        browser::set_root_attribute("data-theme", theme);
        preferences::remember("theme", theme);
    };
    // The page's own theme shows one of the two, so this follows the system without a listener.
    let to = |class, picture, label| group(class, vec![icon(picture), span("unseen", label)]);
    let faces = vec![to("to-light", "sun", "Light"), to("to-dark", "moon", "Dark")];
    Tap::holding("more theme", faces).on(flip)
}

pub fn top_bar(store: Store) -> AnyView {
    let (choosing, founding) = (RwSignal::new(false), NewCampaign::new(store));
    let name = live(move || {
        let campaign = store.campaign();
        let name = campaign.as_ref().map_or("Choose a campaign", |campaign| &campaign.name);
        let chooser = match store.is_handed_over() {
            true => Tap::new("btn bare", "Back to the GM").on(move || store.hand_over(false)),
            false => Tap::holding("chooser", vec![span("name", name), icon("down")])
                .on(move || choosing.set(true)),
        };
        let game = campaign.map_or("", |campaign| campaign.game.cover().name);
        vec![chooser, span("cap accent game", game)].into_any()
    });
    let is_saved = Memo::new(move |_| store.saves(|saves| saves.all_saved()));
    let parts = vec![
        name,
        group("grow", Vec::new()),
        live(move || beside_a_sheet(store)),
        live(move || standing(store, is_saved.get())),
        table_status::in_the_bar(store),
        step(store, Direction::Undo),
        step(store, Direction::Redo),
        dice_tray::handle(store),
        theme_switch(),
    ];
    let class = move || if store.is_handed_over() { "top handed" } else { "top" };
    let bar = view! { <div class=class>{parts}</div> }.into_any();
    let list = move || {
        choosing.get().then(|| ("Campaigns".to_owned(), campaigns(store, choosing, founding)))
    };
    let parts = vec![bar, dialog(list, move || choosing.set(false)), founding.dialog()];
    view! { <header>{parts}</header> }.into_any()
}

/// On a sheet: the rest of the party, and the fight that is under way.
fn beside_a_sheet(store: Store) -> AnyView {
    let (Route::Character(open), Some(campaign)) = (store.route.get(), store.campaign()) else {
        return nothing();
    };
    let hero = |(id, name): &(String, String)| {
        let initials: String = name.chars().take(2).collect();
        let content = vec![decoration(&initials), span("unseen", name)];
        link("token", Route::Character(id.clone()).to_string(), *id == open, content)
    };
    let heroes = campaign.heroes;
    let heroes = if heroes.len() > 1 { heroes.iter().map(hero).collect() } else { Vec::new() };
    let fight = store.fight().filter(|fight| fight.round > 0).map_or_else(nothing, |fight| {
        let content = vec![icon("fight"), span("", &format!("Round {}", fight.round))];
        link("btn bare to-fight", Route::Fight.to_string(), false, content)
    });
    group("beside-sheet", vec![segments("tokens", "Switch hero", heroes), fight])
}

/// Whether the app is saved and ready for offline use. It leads to the backups.
fn standing(store: Store, is_saved: bool) -> AnyView {
    let assurance = |picture, text| {
        link("assurance", Route::Backup.to_string(), false, vec![icon(picture), span("", text)])
    };
    match store.device_state("data-offline").as_str() {
        "update" => {
            Tap::new("btn bare", "Update").icon("open").on(|| browser::announce("tableside:update"))
        }
        _ if store.is_handed_over() || !is_saved => nothing(),
        "ready" => assurance("check", "Works offline"),
        "unavailable" if !window().is_secure_context() => {
            assurance("warn", "Not offline: plain http")
        }
        _ if store.campaign().is_some() => assurance("check", "Saved on this device"),
        _ => nothing(),
    }
}

fn step(store: Store, direction: Direction) -> AnyView {
    let next = Memo::new(move |_| store.next_step(direction));
    live(move || step_button(store, direction, next.get()))
}

/// Redo is only a picture, and is always there, so that Undo stays under the finger.
fn step_button(store: Store, direction: Direction, next: Option<String>) -> AnyView {
    let (verb, tap) = match direction {
        Direction::Undo => {
            let caption = span("caption", next.as_deref().unwrap_or_default());
            ("Undo", Tap::holding("btn bare undo", vec![icon("undo"), span("", "Undo"), caption]))
        }
        Direction::Redo => ("Redo", Tap::holding("more redo", vec![icon("undo")])),
    };
    let name = next.as_ref().map_or_else(|| verb.to_owned(), |next| format!("{verb}: {next}"));
    tap.named(name).unless(next.is_none()).on(move || store.step(direction))
}

/// A campaign's game and size, in one line.
pub fn campaign_line(campaign: &CampaignCard) -> String {
    let heroes = match campaign.heroes.len() {
        0 => "no heroes yet".to_owned(),
        1 => "1 hero".to_owned(),
        count => format!("{count} heroes"),
    };
    format!("{} · {heroes}", campaign.game.cover().name)
}

fn campaigns(store: Store, choosing: RwSignal<bool>, founding: NewCampaign) -> AnyView {
    let current = store.campaign().map(|campaign| campaign.id);
    let choice = |campaign: CampaignCard| {
        let words =
            group("grow", vec![span("name", &campaign.name), small("", &campaign_line(&campaign))]);
        let game = campaign.game;
        let tap = Tap::holding("resume", vec![emblem(game.cover().id), words])
            .pressed(current.as_ref() == Some(&campaign.id));
        let tap = tap.on(move || {
            choosing.set(false);
            store.choose_campaign(&campaign.id);
            store.go(Route::Party);
        });
        tinted(game, "", vec![tap])
    };
    let found = Tap::new("btn", "New campaign").icon("plus").on(move || {
        choosing.set(false);
        founding.open();
    });
    let list = group("blocks", store.campaigns().into_iter().map(choice).collect());
    group("offer", vec![list, group("buttons", vec![found])])
}

/// Something in another game's colour than the page's.
pub fn tinted(game: Game, class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class data-game=game.cover().id style=hue(game)>{children}</div> }.into_any()
}

/// The style that gives an element, and all inside it, a game's colours.
pub fn hue(game: Game) -> String {
    let [deep, glow] = game.cover().colours;
    format!("--deep:{deep};--glow:{glow}")
}
