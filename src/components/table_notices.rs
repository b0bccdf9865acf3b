//! What waits for someone at a live table, shown over whichever page they are on.

use leptos::prelude::*;
use tableside_rules::campaign::Command;
use tableside_rules::live::{Answered, AskCard, Call, Deed, SeatCard};

use super::{alerts, log, merges};
use crate::browser::{self, wire::State};
use crate::route::Route;
use crate::store::{HostView, SeatView, Store};
use crate::widgets::likeness::likeness;
use crate::widgets::{Tap, group, icon, line, link, nothing, small, span, strong, tone};

pub fn notices(store: Store) -> AnyView {
    let route = store.route.read().page();
    let parts = match (&*store.table.host.read(), &*store.table.seat.read(), &route) {
        (_, _, Route::Players(_) | Route::Live | Route::Join(_)) => Vec::new(),
        (Some(host), ..) if !store.is_handed_over() => for_the_gm(store, host),
        // A seat's own screen has a place for them.
        (_, Some(_), Route::Fight) if store.own_seat().is_some() => Vec::new(),
        (_, Some(seat), _) => own_turn(seat).into_iter().chain(for_a_player(store, seat)).collect(),
        _ => Vec::new(),
    };
    view! { <div class="notices" aria-live="polite">{parts}</div> }.into_any()
}

pub fn for_the_gm(store: Store, host: &HostView) -> Vec<AnyView> {
    let overview = &host.overview;
    let mut parts: Vec<AnyView> =
        overview.knocks.iter().map(|(peer, name)| knock(store, peer, name)).collect();
    parts.extend(overview.seats.iter().filter_map(|seat| request(store, seat)));
    parts.extend(overview.asks.iter().map(|ask| answers(store, ask)));
    parts
}

fn notice(
    class: &'static str,
    picture: AnyView,
    [name, about]: [&str; 2],
    buttons: Vec<AnyView>,
) -> AnyView {
    let words = group("grow", vec![line("name", name), small("", about)]);
    group(class, vec![picture, words, group("buttons", buttons)])
}

fn knock(store: Store, peer: &str, name: &str) -> AnyView {
    let (away, seated) = (peer.to_owned(), peer.to_owned());
    let buttons = vec![
        Tap::new("btn", "Not now").on(move || store.as_host(&|host| host.turn_away(&away))),
        Tap::new("btn go", "Let in")
            .icon("check")
            .on(move || store.as_host(&|host| host.let_in(&seated, browser::now()))),
    ];
    notice(
        "notice",
        likeness("phone", None),
        [&format!("{name} asks to join"), "A device that has no seat here"],
        buttons,
    )
}

fn request(store: Store, seat: &SeatCard) -> Option<AnyView> {
    let ((title, rule), id) = (seat.request.as_ref()?, seat.id);
    let buttons = vec![
        Tap::new("btn", "Refuse").on(move || store.decide(id, false)),
        Tap::new("btn go", "Allow").icon("check").on(move || store.decide(id, true)),
    ];
    Some(notice(
        "notice",
        icon("warn"),
        [&format!("{} asks leave: {title}", seat.name), rule],
        buttons,
    ))
}

fn answers(store: Store, ask: &AskCard) -> AnyView {
    let answer = |Answered { hero, name, roll, .. }: &Answered| {
        let (hero, command) = (hero.clone(), ask.command.clone());
        let parts = match roll {
            Some(roll) => vec![
                span("", name),
                strong("", &log::figure(roll.total)),
                span(tone(roll.tone), &roll.verdict),
            ],
            None => {
                let tap = Tap::new("chip new", &format!("Roll for {name}")).icon("hourglass");
                vec![tap.on(move || match store.lay_out(&hero, &command) {
                    Ok(offer) if offer.odds.is_none() && offer.title != "Initiative" => {
                        store.open_offer(&hero, command.clone())
                    }
                    _ => store.send(&hero, command.clone()),
                })]
            }
        };
        view! { <li>{parts}</li> }.into_any()
    };
    let items: Vec<AnyView> = ask.answers.iter().map(answer).collect();
    let (id, name) = (ask.id, format!("Answers: {}", ask.title));
    let put_away = Tap::glyph("more", "x", &format!("Put away {}", ask.title));
    let list = view! { <ul class="grow" aria-label=name>{items}</ul> }.into_any();
    group(
        "notice asked-of",
        vec![
            line("name", &ask.title),
            list,
            put_away.on(move || store.as_host(&|host| host.drop_ask(id))),
        ],
    )
}

fn own_turn(seat: &SeatView) -> Option<AnyView> {
    let way = link("btn go", Route::Fight.to_string(), false, vec![span("", "Act now")]);
    (seat.is_present && seat.picture.is_own_turn())
        .then(|| notice("notice", icon("fight"), ["Your turn", ""], vec![way]))
}

pub fn for_a_player(store: Store, seat: &SeatView) -> Vec<AnyView> {
    let mut parts = Vec::new();
    if let State::Trouble(words) = store.table.wire.get()
        && seat.is_open
        && *store.route.read() == Route::Fight
    {
        parts.push(alerts::problem(&words, nothing()));
    }
    let Some(hero) = seat.role.hero().filter(|_| seat.is_present) else { return parts };
    if let Some(clash) = &*store.table.clash.read() {
        let about =
            "Your hero changed both here and at the table. Choose, and the two are one again.";
        parts.push(group(
            "notice call",
            vec![line("", about), merges::merges(clash, store.table.choices)],
        ));
    }
    if let Some((title, rule)) = &seat.picture.request {
        let withdraw = Tap::new("btn", "Withdraw").on(move || store.ask_host(Deed::Withdraw));
        parts.push(notice(
            "notice",
            icon("hourglass"),
            [&format!("The GM is asked: {title}"), rule],
            vec![withdraw],
        ));
    }
    for (number, text) in &seat.picture.notes {
        let number = *number;
        let read = Tap::new("btn", "Got it").on(move || store.ask_host(Deed::Read(number)));
        let words =
            group("grow", vec![span("cap", "From the GM, for you alone"), line("whisper", text)]);
        parts.push(group("notice private", vec![icon("lock"), words, read]));
    }
    parts.extend(seat.picture.calls.first().map(|first| call(store, hero, first, seat)));
    parts
}

fn call(store: Store, hero: &str, call: &Call, seat: &SeatView) -> AnyView {
    let offer = store.library(|library| library.offer(hero, &call.command)).ok();
    let way = offer.as_ref().and_then(|offer| offer.confirm.first());
    let (label, roll) = way.map_or(("Roll", &call.command), |way| (&way.label, &way.command));
    let tap =
        |class: &'static str, label: &str, command: &Command, action: fn(Store, &str, Command)| {
            let (hero, command) = (hero.to_owned(), command.clone());
            let tap = Tap::new(class, label).icon(if class == "btn go big" { "dice" } else { "" });
            tap.unless(seat.waiting > 0).on(move || action(store, &hero, command.clone()))
        };
    let buttons = match &offer {
        Some(offer) if offer.odds.is_none() => {
            vec![tap("btn go big", "Settle it", &call.command, Store::open_offer)]
        }
        _ => vec![
            tap("btn go big", label, roll, Store::send),
            tap("btn big", "My dice", roll, Store::send_with_own_dice),
        ],
    };
    let has_options =
        offer.as_ref().is_some_and(|offer| offer.odds.is_some() && !offer.fields.is_empty());
    let options = if has_options {
        tap("btn bare", "Options", &call.command, Store::open_offer)
    } else {
        nothing()
    };
    let words =
        call.asked.as_deref().filter(|words| !words.is_empty()).map(|words| format!(" · {words}"));
    let cap = if call.asked.is_some() { "The GM asks you to roll" } else { "A roll is due" };
    let what = group("name", vec![span("", &call.title), span("dim", &words.unwrap_or_default())]);
    group(
        "notice call",
        vec![
            group("call-head", vec![group("grow", vec![span("cap", cap), what]), options]),
            group("pair", buttons),
        ],
    )
}
