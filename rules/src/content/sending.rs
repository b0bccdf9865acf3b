//! From the library to the tracker.

use super::craft::Desk;
use super::verbs::arg::{self, TO};
use crate::fights::verbs::arg::{COUNT, FOE, NAME, PARTY, TOGETHER};
use crate::fights::{self, FightVerb, NewFightVerb};
use crate::kit::words::gone;
use crate::play::Stop;
use crate::records::Article;
use crate::sheet::{Category, Command, Offer};
use crate::shelf::{Key, Kind, Record, Work};

/// The value of [`arg::DEED`] that sends foes.
pub(super) const SEND: &str = "send";
/// How many of the newest fights get a button.
const MAX_FIGHTS: usize = 4;

/// Adds a button for a new fight, and one for each that there is. `send` names the foes.
pub(super) fn with_fights(desk: &Desk, offer: Offer, send: &Command) -> Offer {
    let send = send.clone().with(arg::DEED, SEND);
    let fights = desk.shelf.fight_records(&desk.id).into_iter().rev().take(MAX_FIGHTS);
    fights.fold(offer.confirm("To a new fight", send.clone()), |offer, fight| {
        offer.confirm(format!("To “{}”", fight.name), send.clone().with(TO, &fight.id))
    })
}

/// Sends the command's foes, or else the entry itself, and opens the fight.
pub(super) fn send(
    work: &mut Work,
    desk: &Desk,
    article: &Article,
    command: &Command,
) -> Result<(), Stop> {
    let fight = match command.given(TO) {
        Some(id) => desk.shelf.fight(id).ok().filter(|fight| fight.campaign == desk.id).cloned(),
        None => {
            // Players read a fight's name, and see its foes but not what brought them.
            let is_secret = article.hidden && article.category != Category::Foe;
            let name = if is_secret { String::new() } else { article.title() };
            let new = NewFightVerb::NewFight.with(PARTY, true).with(NAME, name);
            fights::create(work, desk.campaign, &new)?;
            match work.opened.take().and_then(|key| work.unwrite(Kind::Fight, &key.id)) {
                Some(Record::Fight(fight)) => Some(*fight),
                _ => None,
            }
        }
    };
    let fight = fight.ok_or_else(|| gone("fight"))?;
    let add = FightVerb::AddFoe
        .with(FOE, command.given(FOE).unwrap_or(&article.id))
        .with(COUNT, command.get(COUNT).unwrap_or_default())
        .with(TOGETHER, true);
    work.opened = Some(Key::new(Kind::Fight, &fight.id));
    fights::apply(work, &fight, &fight.id, &add)
}
