//! The GM goes live: the code to scan, and who is at the table.

use std::rc::Rc;

use leptos::prelude::*;

use super::seats::Seats;
use crate::browser::wire::State;
use crate::browser::{self, address};
use crate::components::share_dialog::{Copied, copy_receipt, copying};
use crate::components::{alerts, connection, pairing, table_notices};
use crate::formats::connection::Connection;
use crate::formats::join::Invitation;
use crate::route::Route;
use crate::store::{HostView, Store};
use crate::widgets::dialog::dialog;
use crate::widgets::field::textbox;
use crate::widgets::qr::qr;
use crate::widgets::{Tap, group, icon, line, live, nothing, small, span, title};

const HOW: [(&str, &str); 3] = [
    ("qr", "Each player scans one code, and you let them in."),
    ("phone", "Their phone has their sheet, the turn order and their dice."),
    ("lock", "The game stays on this device, and so do your secrets."),
];

pub fn host_screen(store: Store, campaign: String) -> AnyView {
    let (is_pairing, copied, seats) = (RwSignal::new(false), Copied::default(), Seats::new(store));
    let campaign = StoredValue::new(campaign);
    let invitation =
        Memo::new(move |_| store.table.host.read().as_ref().map(|host| host.invitation.clone()));
    let go_live = move |connection| {
        let live = store.table.host.read_untracked().as_ref().map(|host| host.campaign.clone());
        store.leave_table();
        store.go_live(live.unwrap_or_else(|| campaign.get_value()), connection);
    };
    let start = move || {
        Tap::new("btn go big", "Go live").icon("live").on(move || go_live(connection::saved()))
    };
    let pair = move || {
        if invitation.read_untracked().is_none() {
            go_live(Connection::none());
        }
        is_pairing.set(true);
    };
    let code = live(move || {
        let mut parts = match &*invitation.read() {
            Some(invitation) if invitation.connection != Connection::none() => {
                code(invitation, copied)
            }
            Some(_) => vec![
                subtitle("Without internet"),
                line("note", "Pair each device below, or go live by the relays."),
                start(),
            ],
            None => vec![icon("live"), subtitle("Every phone in the same game"), how(), start()],
        };
        let pair = Tap::new("btn bare", "Pair without internet").icon("qr").on(pair);
        parts.push(group("no-signal", vec![span("dim", "No signal in the room?"), pair]));
        group("plate invitation", parts)
    });
    let table = live(move || match &*store.table.host.read() {
        Some(host) => open_table(store, host, seats),
        None => closed_table(store, &campaign.get_value()),
    });
    let reconnect = move || {
        if invitation.read_untracked().is_some() {
            go_live(connection::saved());
        }
    };
    let pairing = move || {
        let invitation = is_pairing.get().then(|| invitation.get())??;
        Some((
            "Pair without internet".to_owned(),
            untrack(|| pairing::host_side(store, invitation)),
        ))
    };
    // Someone who has just been paired is about to knock.
    Effect::new(move || {
        if store.table.host.read().as_ref().is_some_and(|host| !host.overview.knocks.is_empty()) {
            is_pairing.set(false);
        }
    });
    let side = group("host-side", vec![table, connection::connection_form(Rc::new(reconnect))]);
    group(
        "leaf lit hosting",
        vec![side, code, dialog(pairing, move || is_pairing.set(false)), seats.dialog()],
    )
}

fn subtitle(text: &'static str) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

fn how() -> AnyView {
    group(
        "how-it-goes",
        HOW.map(|(picture, words)| group("", vec![icon(picture), line("", words)])).into(),
    )
}

fn code(invitation: &Invitation, copied: Copied) -> Vec<AnyView> {
    let link = address::absolute(&Route::Join(invitation.pack()).to_string());
    let copy = copying(Tap::new("btn", "Copy").icon("link"), &link, copied);
    vec![
        subtitle("Scan to take a seat"),
        line("note", "Point a phone’s camera here. No account, nothing to install."),
        qr("QR code of the join link", &link).unwrap_or_else(nothing),
        group("entry", vec![textbox("Join link", &link, "text", true, Rc::new(|_| ())), copy]),
        live(move || copy_receipt(&link, copied)),
    ]
}

fn closed_table(store: Store, campaign: &str) -> AnyView {
    let about = match store.hosted_before(campaign) {
        Some(true) => "It is open in another tab. Go live to bring it here.",
        Some(false) => "The code and the seats are kept from last time.",
        None => "Nothing is contacted until you go live.",
    };
    let learn = "Public relays and STUN servers introduce the devices. They learn network addresses and \
                 timing, never the game, which goes from device to device.";
    group(
        "sections",
        vec![group("", vec![title("The live table"), line("note", about)]), line("note", learn)],
    )
}

fn open_table(store: Store, host: &HostView, seats: Seats) -> AnyView {
    let (heading, trouble) = match store.table.wire.get() {
        State::Open => ("The table is live", nothing()),
        State::Connecting => ("Opening the table", nothing()),
        State::Trouble(words) => ("The table is out of reach", alerts::problem(&words, nothing())),
    };
    let since = format!(
        "Since {}. Keep this device open: it holds the game.",
        browser::time_of_day(host.since)
    );
    let close = Tap::new("btn", "Close the table").on(move || store.close_table());
    let change = Tap::new("btn bare", "Change the code").on(move || store.change_code());
    let parts = vec![
        group("page-head", vec![group("grow", vec![title(heading), line("note", &since)]), close]),
        trouble,
        group("notices", table_notices::for_the_gm(store, host)),
        seats.list(host),
        group(
            "new-code",
            vec![small("", "A new code shuts everyone out until they scan it."), change],
        ),
    ];
    group("sections", parts)
}
