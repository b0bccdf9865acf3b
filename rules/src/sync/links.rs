//! What a link does to the device that opens it: a hero saved or updated, or a campaign joined.

use serde_json::Value;

use super::arrival::Arrival;
use super::packing::INVITE;
use super::verbs::LinkVerb;
use super::{heroes, invites};
use crate::play::{Stop, Transcript};
use crate::sheet::{Command, Refusal};
use crate::shelf::{Applied, Shelf, Work};
use crate::{fights, journal};

pub(crate) fn arrival(
    shelf: &Shelf,
    shared: &Value,
    choices: &Command,
) -> Result<Arrival, Refusal> {
    match shared.get(INVITE) {
        Some(_) => invites::arrival(shelf, shared, choices),
        None => heroes::arrival(shelf, shared, choices),
    }
}

pub(crate) fn receive(
    shelf: &Shelf,
    shared: &Value,
    command: &Command,
    seed: u64,
) -> Result<Applied, Stop> {
    let transcript = Transcript::app_dice(seed);
    let mut work = Work::new(shelf, command, &transcript);
    let outcome = match shared.get(INVITE) {
        Some(_) => invites::receive(&mut work, shared, command),
        None => heroes::receive(&mut work, shared, command),
    };
    let outcome = outcome.and_then(|()| fights::follow(&mut work, "", command));
    let mut applied = work.finish(outcome)?;
    journal::balance(shelf, &mut applied.changes);
    Ok(applied)
}

pub(crate) fn adopt(shelf: &Shelf, shared: &Value, seed: u64) -> Result<Applied, Stop> {
    receive(shelf, shared, &LinkVerb::Save.command(), seed)
}
