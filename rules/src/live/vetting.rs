//! What a seat may send: its own verbs, about its own hero.

use crate::campaign::{Applied, Command, DiceVerb, FightVerb, HeroVerb, Library, PartyVerb};
use crate::fights::verbs::arg;
use crate::sheet::{Refusal, Sender};
use crate::shelf::{Kind, Veil};

pub(super) fn only_the_gm() -> Refusal {
    Refusal::new("At a live table, only the GM can do that.")
}

/// A draft is the device's own, and reaches the table once it is finished.
pub(super) fn starts_a_draft(command: &Command) -> bool {
    HeroVerb::Rework.is(command) || PartyVerb::NewCharacter.is(command)
}

pub(super) fn is_players(library: &Library, subject: &str, command: &Command) -> bool {
    library.sender(subject, command) == Ok(Sender::Player)
}

/// The command as the host will run it, with nothing left in it that is the GM's to say.
pub(super) fn vetted(
    library: &Library,
    [campaign, hero]: [&str; 2],
    subject: &str,
    command: &Command,
) -> Result<Command, Refusal> {
    let (shelf, mut command) = (&library.shelf, command.clone().by_the_rules());
    let is_about_them = subject == hero
        || subject == campaign
            && (DiceVerb::RollDice.is(&command) || command.get(arg::HERO) == Some(hero));
    if !is_about_them {
        return Err(Refusal::new("A seat acts only for its own hero."));
    }
    if let Some(id) = command.get(arg::FIGHT) {
        let fight = shelf.fight(id).ok().filter(|fight| fight.round > 0 && fight.holds(subject));
        fight.ok_or_else(|| Refusal::new("Your hero is not in that fight."))?;
        command = command.without_overrides().without(arg::GROUP);
        if FightVerb::Next.is(&command) {
            command = command.with(arg::OWN, true);
        }
    }
    if !is_players(library, subject, &command) || starts_a_draft(&command) {
        return Err(only_the_gm());
    }
    let veil = Veil::of(shelf, campaign);
    if command.values().any(|value| veil.has_hidden_id(value)) {
        return Err(Refusal::new("That combatant is no longer in the fight."));
    }
    Ok(command)
}

/// A seat makes and deletes no record. Its hero may help or harm another, but what it asks of the
/// campaign touches no other hero.
pub(super) fn check_reach(
    library: &Library,
    hero: &str,
    subject: &str,
    applied: &Applied,
) -> Result<(), Refusal> {
    for (key, record) in &applied.changes.writes {
        let held = library.shelf.get(key.kind, &key.id);
        let is_anothers = subject != hero && key.kind == Kind::Character && key.id != hero;
        if held.is_none() || record.is_none() || is_anothers && held != record.as_ref() {
            return Err(only_the_gm());
        }
    }
    Ok(())
}
