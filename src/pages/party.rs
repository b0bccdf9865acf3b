//! `#/party`: the current campaign's heroes and drafts.

use leptos::prelude::*;
use tableside_rules::campaign::{CampaignCard, HeroCard, HeroVerb, PartyVerb, arg};
use tableside_rules::sheet::Mode;

use crate::browser;
use crate::components::dead_end::no_campaign;
use crate::components::dice_tray::with_tray;
use crate::components::share_dialog::{invite_dialog, players_dialog};
use crate::components::{Scope, pools, trauma_meter};
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{Tap, group, heading, icon, line, link, live, nothing, small, span, title};

pub fn page(store: Store) -> AnyView {
    let (inviting, sending) = (RwSignal::new(false), RwSignal::new(false));
    let body = live(move || match store.campaign() {
        Some(campaign) => party(store, &campaign, [inviting, sending]),
        None => no_campaign("Party"),
    });
    with_tray(
        store,
        "leaf lit",
        vec![
            body,
            invite_dialog(store, inviting),
            players_dialog(store, sending, Signal::default()),
        ],
    )
}

fn party(
    store: Store,
    campaign: &CampaignCard,
    [inviting, sending]: [RwSignal<bool>; 2],
) -> AnyView {
    let scope = Scope::new(store, &campaign.id);
    let (mut heroes, mut drafts) = (Vec::new(), Vec::new());
    for hero in store.library(|library| library.party(&campaign.id)) {
        match hero.mode {
            Mode::Ready => heroes.push(view! { <li class="hero">{hero_card(store, &hero)}</li> }),
            _ if hero.blank => {}
            _ => drafts.push(draft_row(store, &hero)),
        }
    }
    let start = |paper: bool| scope.sends(&PartyVerb::NewCharacter.with(arg::PAPER, paper));
    let print = Tap::new("btn bare", "Print").icon("print").named("Print the party".to_owned());
    let print = if heroes.is_empty() { nothing() } else { print.on(browser::print) };
    let from_a_link = vec![icon("qr"), span("", "Add from a link")];
    let from_a_link = link("btn", Route::Backup.to_string(), false, from_a_link);
    let tools = vec![
        Tap::new("btn", "Invite").icon("party").on(move || inviting.set(true)),
        Tap::new("btn", "Send to players").icon("share").on(move || sending.set(true)),
        if store.may_open(&Route::Backup) { from_a_link } else { nothing() },
        Tap::new("btn", "Copy from paper").icon("quill").on_boxed(start(true)),
        Tap::new("btn go", "New character").icon("plus").on_boxed(start(false)),
    ];
    let together = match store.library(|library| library.party_actions(&campaign.id)) {
        _ if heroes.is_empty() => group(
            "empty",
            vec![
                icon("party"),
                line("note", "No heroes yet. Roll a new character, or copy one who is on paper."),
            ],
        ),
        Ok(actions)
            if !actions.is_empty() && !store.own_seat().is_some_and(|seat| seat.is_present) =>
        {
            group("together", vec![span("cap", "Together"), scope.buttons(&actions)])
        }
        _ => nothing(),
    };
    let unfinished = if drafts.is_empty() {
        nothing()
    } else {
        group("section", vec![heading("Unfinished", nothing()), group("rows", drafts)])
    };
    let list = view! { <ul class="heroes" aria-label="Party">{heroes}</ul> }.into_any();
    group(
        "party",
        vec![
            group(
                "page-head",
                vec![group("titled", vec![title("Party"), print]), group("buttons", tools)],
            ),
            together,
            list,
            unfinished,
        ],
    )
}

fn hero_card(store: Store, hero: &HeroCard) -> Vec<AnyView> {
    let (scope, summary) = (Scope::new(store, &hero.id), &hero.summary);
    let name = link("hero-name", Route::of(hero).to_string(), false, vec![span("", &hero.name)]);
    let mut chips = pools::chips(&scope, &summary.chips);
    chips.extend(summary.calls.iter().map(|call| scope.button("chip call", call, &hero.name)));
    vec![
        group(
            "masthead",
            vec![
                pools::seal(summary),
                group("grow", vec![name, pools::standing(summary)]),
                icon("right"),
            ],
        ),
        pools::pools(&scope, &summary.pools),
        summary.trauma.as_ref().map_or_else(nothing, trauma_meter::glance),
        group("chips", chips),
        group(
            "card-tools",
            hero.at_hand.iter().map(|each| scope.button("btn", each, &hero.name)).collect(),
        ),
    ]
}

fn draft_row(store: Store, draft: &HeroCard) -> AnyView {
    let name = if draft.name.is_empty() { "Someone new" } else { &draft.name };
    let doing = if draft.mode == Mode::Rework {
        "Changes to their build, not yet applied"
    } else {
        &draft.summary.line
    };
    let discard = Tap::new("btn", "Discard").named(format!("Discard {name}"));
    let buttons = vec![
        discard.on_boxed(Scope::new(store, &draft.id).sends(&HeroVerb::Delete.command())),
        link(
            "btn alt",
            Route::of(draft).to_string(),
            false,
            vec![span("", "Continue"), span("unseen", &format!(" {name}"))],
        ),
    ];
    let words = group("grow", vec![span("name", name), small("", doing)]);
    group("row", vec![group("row-line", vec![icon("quill"), words, group("row-buttons", buttons)])])
}
