//! Opening a fight's records for one command, and writing them back.

use std::collections::BTreeMap;

use super::numbering::close_gaps;
use super::turns::{Bout, Member};
use super::verbs::arg;
use crate::heroes::{HeroVerb, takes_part};
use crate::kit::combat::Combat;
use crate::play::Stop;
use crate::records::{Character, Fight, Presence};
use crate::registry::Game;
use crate::sheet::{Command, Refusal};
use crate::shelf::{Kind, Record, Shelf, Work};

/// A fight's foes, and those of its heroes who are still here.
fn fighters<'a>(shelf: &'a Shelf, fight: &'a Fight) -> Vec<&'a Character> {
    let mut cast = shelf.heroes(&fight.campaign);
    cast.retain(|hero| hero.game == fight.game && fight.holds(&hero.id));
    cast.extend(fight.foes.iter().map(|foe| &foe.character));
    cast
}

/// These characters on the stage of a fight's game.
pub(crate) fn combat(
    shelf: &Shelf,
    fight: &Fight,
    cast: &[&Character],
) -> Result<Box<dyn Combat>, Refusal> {
    Game::saved_as(&fight.game)?.rules().combat(shelf.house(&fight.campaign), cast)
}

pub(super) fn bout(shelf: &Shelf, fight: &Fight) -> Result<Bout, Refusal> {
    bout_of(shelf, fight.clone(), &fighters(shelf, fight))
}

pub(super) fn bout_of(shelf: &Shelf, fight: Fight, cast: &[&Character]) -> Result<Bout, Refusal> {
    let combat = combat(shelf, &fight, cast)?;
    let member = |(who, character): (usize, &&Character)| Member::new(character, &*combat, who);
    let cast = cast.iter().enumerate().map(member).collect();
    let mut bout = Bout::new(fight, combat, cast);
    bout.adopt_timers();
    Ok(bout)
}

/// Brings a fight's combatants into the work's cast, after any who are in it already.
pub(super) fn open(work: &mut Work, fight: Fight) -> Result<Bout, Refusal> {
    let earlier = work.cast.len();
    for character in fighters(work.shelf, &fight) {
        if work.cast[..earlier].iter().all(|other| other.id != character.id) {
            work.cast.push(character.clone());
        }
    }
    work.play.cast = work.cast.iter().map(|actor| actor.id.clone()).collect();
    work.play.called = (0..work.cast.len()).filter(|&who| work.cast[who].player_run).collect();
    let mut bout = bout_of(work.shelf, fight, &work.cast.iter().collect::<Vec<_>>())?;
    bout.begin_command();
    Ok(bout)
}

/// Writes the stage back into the cast.
pub(super) fn store(work: &mut Work, bout: &Bout) -> Result<(), Refusal> {
    let mut all = work.cast.iter_mut().enumerate();
    all.try_for_each(|(who, record)| match record.foe && bout.combat.memo(who).is_as_read.get() {
        true => Ok(()),
        false => bout.combat.store(who, record),
    })
}

pub(super) fn close(work: &mut Work, mut bout: Bout, on_sheet: bool) -> Result<(), Refusal> {
    bout.end_command(on_sheet, &mut work.play);
    work.cast.extend(bout.summoned.iter().map(|foe| foe.character.clone()));
    store(work, &bout)?;
    let mut fight = bout.fight;
    fight.foes.extend(bout.summoned.into_iter().map(Into::into));
    let actors: BTreeMap<&str, usize> = work.cast.iter().map(|one| &*one.id).zip(0..).collect();
    let actors: Vec<_> = fight.foes.iter().map(|foe| actors.get(&*foe.id).copied()).collect();
    for (foe, &who) in fight.foes.iter_mut().zip(&actors) {
        if let Some(now) = who.map(|who| &work.cast[who]).filter(|now| **now != foe.character) {
            foe.character.clone_from(now);
        }
    }
    close_gaps(&mut fight);
    for (foe, who) in fight.foes.iter().zip(actors) {
        if let Some(who) = who {
            work.cast[who].name.clone_from(&foe.character.name);
        }
    }
    work.write(Kind::Fight, &fight.id.clone(), Some(Record::Fight(Box::new(fight))));
    Ok(())
}

/// Lets fights follow a command that was not meant for them: a foe's or hero's sheet has changed,
/// a prompt is answered, or a hero is deleted.
pub(crate) fn follow(work: &mut Work, subject: &str, command: &Command) -> Result<(), Stop> {
    let has_foes = work.cast.iter().any(|actor| actor.foe);
    if work.cast.first().is_some_and(|first| first.draft.is_some()) && !has_foes {
        return Ok(());
    }
    let deleted = HeroVerb::Delete.is(command);
    for fight in work.shelf.fight_records(&work.campaign) {
        let touched = work.cast.iter().any(|actor| fight.holds(&actor.id));
        let concerned = fight.round > 0 && (touched || fight.holds(subject));
        if !concerned && work.cast.iter().all(|actor| fight.foe(&actor.id).is_none()) {
            continue;
        }
        // Only those in the cast can have changed.
        let was = work.cast.iter().filter_map(|actor| work.shelf.character(&actor.id).ok());
        let was: Vec<_> = was.filter(|one| one.draft.is_none() && fight.holds(&one.id)).collect();
        let before = bout_of(work.shelf, fight.clone(), &was)?;
        let mut fight = fight.clone();
        // A party's action is taken by each of its heroes.
        match command.get(arg::ACTION).filter(|_| subject == work.campaign) {
            Some(verb) => {
                work.cast.iter().filter(|hero| takes_part(hero, command)).for_each(|hero| {
                    fight.answer(&hero.id, &command.renamed(verb));
                })
            }
            None => fight.answer(subject, command),
        }
        if let Some(place) = fight.place_mut(subject).filter(|_| deleted) {
            place.presence = Presence::Gone;
        }
        let mut bout = open(work, fight)?;
        for old in before.cast {
            if let Some(member) = bout.cast.iter_mut().find(|member| member.id == old.id) {
                member.noticed = old.noticed;
            }
        }
        if let Some(who) = bout.find(subject).filter(|_| bout.fight.round > 0) {
            bout.combat.charge(&mut bout.fight, who, command, &work.play)?;
        }
        bout.close_ranks(&mut work.play)?;
        close(work, bout, true)?;
    }
    Ok(())
}
