//! A fight as the players may see it: no foe's numbers, and no sign of anyone hidden.
//! Seats, the television, the second window and Hand to players are all drawn from this.

use super::numbering::numbering;
use super::session;
use super::tracker::{state, summary};
use super::turns::Bout;
use crate::kit::words::caseless;
use crate::play::Who;
use crate::records::{Character, Fight, Place};
use crate::sheet::{Entry, PlayersView, Refusal, Seen, Side};
use crate::shelf::{Shelf, Veil};

const LOG_LENGTH: usize = 30;

pub(crate) fn players_view(shelf: &Shelf, fight: &str) -> Result<PlayersView, Refusal> {
    view(shelf, shelf.fight(fight)?)
}

/// The same of a campaign's heroes, for the time between fights.
pub(crate) fn party_view(shelf: &Shelf, id: &str) -> Result<PlayersView, Refusal> {
    let campaign = shelf.campaign_record(id)?;
    let place = |hero: &Character| Place { id: hero.id.clone(), ..Place::default() };
    let party = Fight {
        game: campaign.game.clone(),
        campaign: id.to_owned(),
        name: campaign.name.clone(),
        places: shelf.heroes(id).into_iter().map(place).collect(),
        ..Fight::default()
    };
    view(shelf, &party)
}

fn view(shelf: &Shelf, fight: &Fight) -> Result<PlayersView, Refusal> {
    let bout = session::bout(shelf, fight)?;
    let cover = cover(&bout);
    let round = cover.map_or(fight.round, |(round, _)| round);
    let is_acting = |place: &Place| cover.map_or(place.acting, |(_, slot)| place.slot == slot);
    let able = || fight.places.iter().filter(|place| !place.hidden && bout.takes_turns(&place.id));
    let next = able().find(|place| place.turn < round && !is_acting(place)).or(able().next());
    let next = next.filter(|place| round > 0 && !is_acting(place));
    let seen = |(who, place): (Who, &Place)| {
        let summary = summary(&bout, who, place);
        let (pool, state) = (summary.weakest().cloned().unwrap_or_default(), state(&bout, who));
        let (is_foe, takes_turns) = (place.side == Side::Foes, bout.takes_turns(&place.id));
        let mut conditions = Vec::new();
        for chip in summary.chips {
            let name = if is_foe { without_figures(&chip.label) } else { chip.label };
            let says_nothing_new = is_foe && name == state || conditions.contains(&name);
            if !name.is_empty() && !says_nothing_new {
                conditions.push(name);
            }
        }

        Seen {
            id: place.id.clone(),
            name: bout.cast[who].name.clone(),
            side: place.side,
            icon: summary.icon,
            tint: summary.tint,
            acting: is_acting(place) && takes_turns,
            next: next.is_some_and(|next| next.slot == place.slot) && takes_turns,
            standing: bout.standing(who),
            state: state.to_owned(),
            health: (!is_foe).then_some((pool.current, pool.max)),
            conditions,
        }
    };
    let combatants = bout.combatants().filter(|(_, place)| !place.hidden).map(seen).collect();
    Ok(PlayersView { name: name(&bout), round, combatants, log: log(shelf, &fight.campaign) })
}

/// A fight that is named for a kind of foe goes without, until one of them is in view.
fn name(bout: &Bout) -> String {
    let kind = |who: Who| numbering(&bout.cast[who].name).0;
    let is_seen =
        |secret: &str| bout.combatants().any(|(who, place)| !place.hidden && kind(who) == secret);
    let tells =
        |secret: &str| caseless(&bout.fight.name).contains(&caseless(secret)) && !is_seen(secret);
    let is_telling = bout.combatants().any(|(who, place)| place.hidden && tells(kind(who)));
    if is_telling { "Fight".to_owned() } else { bout.fight.name.clone() }
}

fn log(shelf: &Shelf, campaign: &str) -> Vec<Entry> {
    let veil = Veil::of(shelf, campaign);
    let seen = shelf.log(campaign).iter().rev().filter_map(|entry| veil.let_through(entry));
    let mut log: Vec<Entry> = seen.take(LOG_LENGTH).collect();
    log.reverse();
    log
}

/// While only the hidden act, the round and the slot that are shown in their stead: the turn
/// before theirs seems to go on, or the fight's first to have begun.
fn cover(bout: &Bout) -> Option<(u32, &str)> {
    let (places, round) = (&bout.fight.places, bout.fight.round);
    let shown = || places.iter().filter(|place| !place.hidden && bout.takes_turns(&place.id));
    let is_secret = places.iter().any(|place| place.hidden && place.acting);
    if !is_secret || shown().any(|place| place.acting) {
        return None;
    }
    let (round, place) = match shown().rfind(|place| place.turn == round) {
        Some(last) => (round, last),
        None if round > 1 => (round - 1, shown().next_back()?),
        None => (round, shown().next()?),
    };
    Some((round, &place.slot))
}

/// The first run of words that holds no figure: "Sigil: AC" of "Sigil: AC +2".
fn without_figures(label: &str) -> String {
    let is_figure = |word: &&str| word.contains(char::is_numeric);
    let words = label.split_whitespace().skip_while(is_figure).take_while(|word| !is_figure(word));
    words.collect::<Vec<_>>().join(" ").trim_end_matches([':', ',', '+', '-', '−', ' ']).to_owned()
}
