//! Taking a seat: a name, being let in, and a hero.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::PartyVerb;
use tableside_rules::live::{Deed, FreeHero, MAX_NAME, Role};
use tableside_rules::sheet::Mode;

use crate::browser::wire::State;
use crate::components::{alerts, pairing};
use crate::formats::join::Invitation;
use crate::store::{SeatView, Store};
use crate::widgets::field::{Edit, textbox};
use crate::widgets::likeness::likeness;
use crate::widgets::{Tap, group, icon, line, live, nothing, small, span, title};

/// What a join link opens.
pub fn join_screen(store: Store, invitation: Invitation) -> AnyView {
    let (room, offer) = (invitation.room.clone(), invitation.offer.clone());
    // A link with an offer, or with other servers, has to be taken up even by a seat that is trying.
    let (has_joined, known) = (RwSignal::new(false), invitation.clone());
    let seat = Memo::new(move |_| {
        let seat = store.table.seat.get().filter(|seat| seat.invitation.room == room)?;
        Some(seat).filter(|seat| has_joined.get() || seat.is_present || seat.invitation == known)
    });
    Effect::new(move || {
        if let Some(seat) = seat.get().filter(|seat| seat.is_present && seat.role != Role::Choosing)
        {
            untrack(|| store.go_to_own_place(&seat));
        }
    });
    let is_pairing = Memo::new(move |_| {
        has_joined.get() && seat.read().as_ref().is_some_and(|it| it.is_open && !it.is_present)
    });
    let pairing = live(move || match offer.clone().filter(|_| is_pairing.get()) {
        Some(offer) => untrack(|| pairing::seat_side(offer)),
        None => nothing(),
    });
    let (name, fault) = (RwSignal::new(store.player_name()), RwSignal::new(String::new()));
    let join = Callback::new(move |()| match name.get_untracked().trim() {
        "" => fault.set("Give your name first, so that the GM knows who asks.".to_owned()),
        long if long.chars().count() > MAX_NAME => {
            fault.set(format!("Keep your name to {MAX_NAME} characters."))
        }
        name => {
            fault.set(String::new());
            store.join(invitation.clone(), name.to_owned());
            has_joined.set(true);
        }
    });
    let body = live(move || match seat.get() {
        Some(seat) if seat.is_open => seat_standing(store, &seat),
        seat => {
            let shut = seat.and_then(|seat| seat.shut).map_or("", |why| why.words());
            let why = Some(fault.get())
                .filter(|fault| !fault.is_empty())
                .unwrap_or_else(|| shut.to_owned());
            form(name, &why, join)
        }
    });
    group("leaf lit joining", vec![body, pairing])
}

fn form(name: RwSignal<String>, fault: &str, join: Callback<()>) -> AnyView {
    let on = Rc::new(move |edit| match edit {
        Edit::Typed(text) => name.set(text),
        Edit::Entered => join.run(()),
        _ => {}
    });
    let parts = vec![
        icon("live"),
        title("Take a seat"),
        line("note", "Your sheet, the turn order and your dice, in step with the GM’s."),
        group(
            "field",
            vec![span("label", "Your name"), textbox("Your name", &name.read(), "text", false, on)],
        ),
        alerts::problem_if_any(fault),
        Tap::new("btn go big", "Join").on(move || join.run(())),
        small("", "Nothing is contacted until you tap Join."),
    ];
    group("doorway", parts)
}

/// Where a device stands with its table, and what it can do about that.
pub fn seat_standing(store: Store, seat: &SeatView) -> AnyView {
    let leave = |label| Tap::new("btn", label).on(move || store.leave_table());
    let trouble = match store.table.wire.get() {
        State::Trouble(words) if seat.is_open => alerts::problem(&words, nothing()),
        _ => alerts::problem_if_any(seat.shut.map_or("", |why| why.words())),
    };
    let (heading, about, buttons) = match &seat.role {
        _ if !seat.is_open => {
            let (invitation, name) = (seat.invitation.clone(), seat.name.clone());
            let again = Tap::new("btn go big", "Join")
                .on(move || store.join(invitation.clone(), name.clone()));
            (
                "Away from the table",
                "Your sheet works as ever. What you change is merged when you are back.",
                vec![again],
            )
        }
        Role::Knocking if seat.is_present => (
            "Waiting to be let in",
            "The GM has been told that you are here.",
            vec![leave("Cancel")],
        ),
        Role::Knocking => ("Looking for the table", "This takes a moment.", vec![leave("Cancel")]),
        _ if !seat.is_present => (
            "Looking for the table",
            "Your seat is kept, and your sheet works meanwhile.",
            vec![leave("Leave the table")],
        ),
        Role::Choosing => return choosing(store, seat),
        role => {
            let (place, is_playing) = (seat.clone(), role.hero().is_some());
            let back = Tap::new(
                "btn go big",
                if is_playing { "Open your sheet" } else { "Show the table" },
            );
            let again = Tap::new("btn", "Choose again").on(move || store.ask_host(Deed::Stand));
            let buttons = vec![
                back.on(move || store.go_to_own_place(&place)),
                again,
                leave("Leave the table"),
            ];
            (
                "You are at the table",
                "The GM’s device holds the game, and this one keeps its own copy.",
                buttons,
            )
        }
    };
    let mut parts = vec![icon("live"), title(heading), line("note", about), trouble];
    parts.extend(buttons);
    group("doorway", parts)
}

fn choosing(store: Store, seat: &SeatView) -> AnyView {
    let pick = |picture: AnyView, name: &str, about: &str| {
        let words = group("grow", vec![span("name", name), small("", about)]);
        Tap::holding("pick free-hero", vec![picture, words])
    };
    let take = |FreeHero { id, name, line, icon, tint, .. }: &FreeHero| {
        let id = id.clone();
        pick(likeness((*icon).into(), Some(*tint)), name, line)
            .on(move || store.ask_host(Deed::Take(id.clone())))
    };
    let picture = &seat.picture;
    let mut heroes: Vec<AnyView> = picture.free.iter().map(take).collect();
    let known = picture
        .free
        .iter()
        .map(|hero| &hero.id)
        .chain(picture.view.combatants.iter().map(|one| &one.id));
    let known: Vec<&String> = known.collect();
    for hero in store.library(|library| library.party(&seat.campaign)) {
        if hero.mode == Mode::Ready && !known.contains(&&hero.id) {
            let tap = pick(
                likeness(hero.summary.icon.into(), Some(hero.summary.tint)),
                &hero.name,
                "Bring them from this device",
            );
            heroes.push(tap.on(move || store.bring_to_the_table(&hero.id)));
        }
    }
    let about = if heroes.is_empty() {
        "Nobody in the party is free, so make a hero of your own."
    } else {
        "Who do you play?"
    };
    let campaign = seat.campaign.clone();
    let parts = vec![
        title(&format!("Welcome, {}", seat.name)),
        line("note", about),
        group("blocks", heroes),
        Tap::new("btn big", "Make a hero")
            .icon("plus")
            .on(move || store.send(&campaign, PartyVerb::NewCharacter.command())),
        Tap::new("btn big", "Be the television")
            .icon("screen")
            .on(move || store.ask_host(Deed::Watch)),
        Tap::new("btn bare", "Leave the table").on(move || store.leave_table()),
    ];
    group("doorway", parts)
}
