//! `#/table`: the live table, for its GM or for a seat.

use leptos::prelude::*;

use crate::components::dead_end::no_campaign;
use crate::components::table::{host_screen, seat_standing};
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{group, icon, line, link, live, nothing, span, title};

#[derive(Clone, PartialEq)]
enum Whose {
    Nobodys,
    Gms(String),
    Seats,
    Players,
}

pub fn page(store: Store) -> AnyView {
    let whose = Memo::new(move |_| {
        let (seat, campaign) = (store.table.seat.read(), store.campaign());
        let is_theirs = |id: &str| campaign.as_ref().is_none_or(|it| it.player && it.id == id);
        match (store.table.host.read().is_some(), &campaign) {
            (false, _)
                if seat.as_ref().is_some_and(|seat| seat.is_open || is_theirs(&seat.campaign)) =>
            {
                Whose::Seats
            }
            (false, Some(campaign)) if campaign.player => Whose::Players,
            (_, Some(campaign)) => Whose::Gms(campaign.id.clone()),
            (_, None) => Whose::Nobodys,
        }
    });
    live(move || match whose.get() {
        Whose::Nobodys => group("leaf", vec![no_campaign("The live table")]),
        Whose::Gms(campaign) => untrack(|| host_screen(store, campaign)),
        Whose::Seats => {
            let standing = move || {
                store.table.seat.get().map_or_else(nothing, |seat| seat_standing(store, &seat))
            };
            group("leaf lit joining", vec![live(standing)])
        }
        Whose::Players => {
            let about = line(
                "note",
                "This is a player’s copy of the campaign. Scan the GM’s code to take a seat.",
            );
            let scan = link(
                "btn go",
                Route::Backup.to_string(),
                false,
                vec![span("", "Scan or paste a link")],
            );
            group("leaf empty", vec![icon("live"), title("The live table"), about, scan])
        }
    })
}
