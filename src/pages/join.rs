//! `#/join/<data>`: taking a seat.

use leptos::prelude::*;

use crate::components::dead_end::dead_end;
use crate::components::table::join_screen;
use crate::formats::join::Invitation;
use crate::store::Store;

pub fn page(store: Store, data: &str) -> AnyView {
    match Invitation::unpack(data) {
        Ok(invitation) if is_hosting(store, &invitation) => dead_end(
            "This is your own table",
            "Open this link on a player’s device, or in another window for a television.",
        ),
        Ok(invitation) => join_screen(store, invitation),
        Err(fault) => dead_end("This link won’t open", &fault.to_string()),
    }
}

fn is_hosting(store: Store, invitation: &Invitation) -> bool {
    let host = store.table.host.read_untracked();
    host.as_ref().is_some_and(|host| host.invitation.room == invitation.room)
}
