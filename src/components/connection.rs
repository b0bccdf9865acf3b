//! The servers that the live table uses, as a form that saves itself.

use std::rc::Rc;

use leptos::prelude::*;

use super::alerts;
use crate::browser::preferences;
use crate::formats::connection::{Connection, Server};
use crate::widgets::field::{Edit, textarea};
use crate::widgets::{Tap, group, line, live, nothing, small, span};

const NAME: &str = "connection";
const WHAT_THEY_LEARN: &str = "These servers introduce the devices to each other. They learn network \
                               addresses and timing, never the game. Write one address a line. \
                               After a change, players need the new join link.";

/// This device's settings.
pub fn saved() -> Connection {
    let lists = preferences::latest(NAME).and_then(|text| serde_json::from_str(&text).ok());
    lists.and_then(|lists| Connection::from_json(&lists)).unwrap_or_default()
}

fn save(connection: &Connection) {
    preferences::remember(NAME, &connection.to_json().to_string());
}

fn hint(server: Server) -> &'static str {
    match server {
        Server::Relay => "Nostr relays. With none, devices can only pair without internet.",
        Server::Stun => "With none, every device must be on the same network.",
        Server::Turn => {
            "For networks that keep devices apart: an address, a name and a password on each line. \
             It passes the game on, encrypted. Anyone with the join link can read its password."
        }
    }
}

/// The button “Connection” and what it opens. `on_change` is called when a change is complete.
pub fn connection_form(on_change: Rc<dyn Fn()>) -> AnyView {
    let on_change = StoredValue::new_local(on_change);
    // Half an address can be a good one, so a live table is told only when a field is left.
    let settled = StoredValue::new(saved());
    let settle = move |connection: Connection| {
        save(&connection);
        if connection != settled.get_value() {
            settled.set_value(connection);
            on_change.get_value()();
        }
    };
    let is_open = RwSignal::new(false);
    let lists = Server::ALL.map(|server| {
        (server, RwSignal::new(saved().lines(server).to_owned()), RwSignal::new(String::new()))
    });
    let list = move |(server, typed, fault): (Server, RwSignal<String>, RwSignal<String>)| {
        let on = move |edit| {
            let Some(mut connection) = settled.try_get_value() else { return };
            if let Edit::Typed(text) = edit {
                if connection.set(server, &text).is_ok() {
                    fault.set(String::new());
                }
                typed.set(text);
                return save(&connection);
            }
            let why = connection.set(server, &typed.get_untracked()).err();
            fault.set(why.map(|why| why + " The list is not saved yet.").unwrap_or_default());
            settle(connection);
        };
        let parts = vec![
            span("label", server.label()),
            textarea(server.label(), &typed.read(), false, Rc::new(on)),
            small("", hint(server)),
            alerts::problem_if_any(&fault.read()),
        ];
        group("field", parts)
    };
    let restore = move || {
        let usual = Connection::default();
        for (server, typed, fault) in lists {
            typed.set(usual.lines(server).to_owned());
            fault.set(String::new());
        }
        settle(usual);
    };
    live(move || {
        let open = is_open.get();
        let button = Tap::new("btn", "Connection").expanded(open).on(move || is_open.set(!open));
        let form = open.then(|| {
            let mut parts = vec![line("note", WHAT_THEY_LEARN)];
            parts.extend(lists.map(list));
            parts
                .push(group("buttons", vec![Tap::new("btn", "Use the usual servers").on(restore)]));
            group("offer", parts)
        });
        group(
            "offer connection",
            vec![group("buttons", vec![button]), form.unwrap_or_else(nothing)],
        )
    })
}
