//! Joining a fight, before it starts or late.

use super::session;
use super::verbs::{FightVerb, arg};
use crate::kit::combat::Order;
use crate::play::{NOBODY, Play, Stop};
use crate::records::{Fight, Foe, Place, Presence};
use crate::sheet::{Command, Entry, Refusal, Side, Standing};
use crate::shelf::{Shelf, Work};

/// The ids of the campaign's heroes who are not in the fight.
fn absent(shelf: &Shelf, fight: &Fight) -> Vec<String> {
    let heroes = shelf.heroes(&fight.campaign).into_iter();
    let absent = heroes.filter(|hero| hero.game == fight.game && !fight.holds(&hero.id));
    absent.map(|hero| hero.id.clone()).collect()
}

/// Those of them whom adding the party brings: all but the dead.
pub(super) fn party(shelf: &Shelf, fight: &Fight) -> Vec<String> {
    let is_dead = |id: &String| {
        let combat = shelf.character(id).and_then(|hero| session::combat(shelf, fight, &[hero]));
        combat.is_ok_and(|combat| combat.standing(0) == Standing::Dead)
    };
    absent(shelf, fight).into_iter().filter(|id| !is_dead(id)).collect()
}

/// Warns of a hero who is in another fight that is under way.
pub(super) fn check_free(
    shelf: &Shelf,
    play: &Play,
    fight: &Fight,
    hero: &str,
) -> Result<(), Refusal> {
    let mut others = shelf.fight_records(&fight.campaign).into_iter();
    match others.find(|other| other.id != fight.id && other.round > 0 && other.holds(hero)) {
        Some(other) => play.unless_anyway(format!(
            "{} is still in “{}”, so they would be in two fights at once.",
            shelf.character(hero)?.name,
            other.name
        )),
        None => Ok(()),
    }
}

pub(super) fn add_heroes(work: &mut Work, fight: &Fight, command: &Command) -> Result<(), Stop> {
    let heroes = if FightVerb::AddParty.is(command) {
        party(work.shelf, fight)
    } else {
        let named = |id: &String| command.get(arg::HERO) == Some(id);
        absent(work.shelf, fight).into_iter().filter(named).collect()
    };
    if heroes.is_empty() {
        return Err(Refusal::new("There is no hero left to add.").into());
    }
    join(work, fight.clone(), heroes, Vec::new(), command)
}

/// Seats heroes and foes. The command says whether foes are `together`, `hidden` or `allies`.
pub(super) fn join(
    work: &mut Work,
    mut fight: Fight,
    heroes: Vec<String>,
    foes: Vec<Foe>,
    command: &Command,
) -> Result<(), Stop> {
    let by_sides = session::combat(work.shelf, &fight, &[])?.rules().order == Order::Sides;
    let place = |id: &String, side: Side, slot: &String| Place {
        id: id.clone(),
        side,
        slot: if by_sides { side.slot().to_owned() } else { slot.clone() },
        ..Place::default()
    };
    let (mut names, mut seated) = (Vec::new(), Vec::new());
    for hero in heroes {
        if fight.round > 0 {
            check_free(work.shelf, &work.play, &fight, &hero)?;
        }
        names.push(work.shelf.character(&hero)?.name.clone());
        // One who was removed comes back to their old place, and so has no second turn.
        match fight.place_mut(&hero) {
            Some(old) => old.presence = Presence::Here,
            None => seated.push(place(&hero, Side::Party, &hero)),
        }
    }
    let side = if command.flag(arg::ALLIES) { Side::Party } else { Side::Foes };
    let group = foes.first().filter(|_| command.flag(arg::TOGETHER)).map(|first| first.id.clone());
    for foe in foes {
        let place = place(&foe.id, side, group.as_ref().unwrap_or(&foe.id));
        let hidden = command.flag(arg::HIDDEN);
        seated.push(Place { hidden, unseen: hidden, ..place });
        names.push(foe.character.name.clone());
        fight.foes.push(foe.into());
    }
    seated.iter().for_each(|place| fight.seat(place.clone()));
    fight.check()?;
    let mut bout = session::open(work, fight)?;
    work.label = match &names[..] {
        [only] => format!("Add {only}"),
        _ => format!("Add {} combatants", names.len()),
    };
    if bout.fight.round > 0 {
        work.play.log(NOBODY, Entry::new("Joining the fight").detail(names.join(", ")));
        bout.roll_initiative(&[], &mut work.play)?;
        seated.iter().for_each(|place| bout.fight.fall_in(&place.id));
    }
    Ok(session::close(work, bout, false)?)
}
