//! The live table in the top bar: the way to it, and the truth about its connection.

use leptos::prelude::*;
use tableside_rules::live::Role;
use tableside_rules::parts::{Part, part};

use super::{asking, table_notices};
use crate::browser::wire::State;
use crate::route::Route;
use crate::store::{HostView, SeatView, Store};
use crate::widgets::{group, icon, link, live, nothing, span, strong};

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Live,
    Reconnecting,
    NotLive,
}

type Draw = fn(Store) -> Option<AnyView>;

static STATUS: &Part<Draw> = part!(live: Draw = of_either_end);
static NOTICES: &Part<Draw> = part!(live: Draw = |store| Some(table_notices::notices(store)));

/// Nothing, on a device that is at no table.
fn at_a_table(store: Store, part: &'static Part<Draw>) -> Option<AnyView> {
    if store.table.host.read().is_none() && store.table.seat.read().is_none() {
        return None;
    }
    if !store.has(part) {
        store.load_quietly(vec![part]);
    }
    part.get()?(store)
}

/// What waits for someone at the table, for the top of a page.
pub fn notices(store: Store) -> AnyView {
    live(move || at_a_table(store, NOTICES).unwrap_or_else(nothing))
}

pub fn in_the_bar(store: Store) -> AnyView {
    live(move || at_a_table(store, STATUS).unwrap_or_else(|| of_no_table(store)))
}

fn of_either_end(store: Store) -> Option<AnyView> {
    if let Some(host) = &*store.table.host.read() {
        return Some(vec![asking::button(store), of_host(store, host)].into_any());
    }
    let trying = store.table.seat.get().filter(|seat| seat.is_open || seat.shut.is_some());
    trying.or_else(|| store.own_seat()).map(|seat| of_seat(store, &seat))
}

fn of_no_table(store: Store) -> AnyView {
    match store.campaign().filter(|campaign| !campaign.player) {
        None => nothing(),
        Some(campaign) => match store.hosted_before(&campaign.id) {
            Some(is_open) => {
                drawn(store, Standing::NotLive, if is_open { "in this tab" } else { "" }, "")
            }
            None if store.is_handed_over() || *store.route.read() == Route::Live => nothing(),
            None => link(
                "btn bare go-live",
                Route::Live.to_string(),
                false,
                vec![icon("live"), span("", "Go live")],
            ),
        },
    }
}

fn of_host(store: Store, host: &HostView) -> AnyView {
    let seats = &host.overview.seats;
    let seated = seats.iter().filter(|seat| seat.away.is_none()).count();
    let waiting =
        host.overview.knocks.len() + seats.iter().filter(|seat| seat.request.is_some()).count();
    let standing = match (store.table.wire.get(), store.table.was_open.get()) {
        (State::Open, _) => Standing::Live,
        (_, false) if seats.is_empty() => Standing::NotLive,
        _ => Standing::Reconnecting,
    };
    let waiting = if waiting > 0 { format!("{waiting} waiting") } else { String::new() };
    drawn(store, standing, &format!("{seated} seated"), &waiting)
}

pub fn of_seat(store: Store, seat: &SeatView) -> AnyView {
    let standing = match seat.role {
        _ if !seat.is_open => Standing::NotLive,
        Role::Knocking => Standing::NotLive,
        _ if seat.is_present => Standing::Live,
        _ => Standing::Reconnecting,
    };
    let waiting =
        if seat.waiting > 0 { format!("{} waiting", seat.waiting) } else { String::new() };
    drawn(store, standing, "", &waiting)
}

fn drawn(store: Store, standing: Standing, more: &str, waiting: &str) -> AnyView {
    let (dot, word) = match standing {
        Standing::Live => ("dot", "Live"),
        Standing::Reconnecting => ("dot seeking", "Reconnecting"),
        Standing::NotLive => ("dot away", "Not live"),
    };
    let mut parts = vec![group(dot, Vec::new()), strong("", word)];
    for (class, words) in [("dim", more), ("badge", waiting)] {
        if !words.is_empty() {
            parts.extend([" ".into_any(), span(class, words)]);
        }
    }
    let pill = match store.may_open(&Route::Live) {
        true => link("pill", Route::Live.to_string(), *store.route.read() == Route::Live, parts),
        false => group("pill", parts),
    };
    view! { <div role="status" class="table-status" aria-label="Table">{pill}</div> }.into_any()
}
