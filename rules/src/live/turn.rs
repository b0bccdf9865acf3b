//! A player's own turn, laid out on their device.

use super::picture::Picture;
use super::vetting::is_players;
use crate::campaign::{Command, FightVerb, Library};
use crate::fights::{STAND_IN, verbs::arg};
use crate::sheet::{Allowance, Field, Move, Offer, Refusal, Seen, Side, Standing};

/// What a seat's hero can do in the fight. Every command takes the hero as its subject.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OwnTurn {
    /// Their turn has come, and they have not ended it.
    pub is_now: bool,
    /// Their attacks, spells and the like.
    pub moves: Vec<Move>,
    /// What they have left this turn.
    pub left: Vec<Allowance>,
    /// Where they stand, in games with range and cover.
    pub stance: Vec<Field>,
    /// Sent with one of those fields' keys set.
    pub set_stance: Command,
    /// Ends their turn.
    pub end: Command,
    /// Takes them out of the fight.
    pub flee: Command,
}

/// Someone at whom a player can aim a move. No chance is given, since that tells a foe's numbers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// Who they are.
    pub seen: Seen,
    /// They are the kind that the move is meant for.
    pub likely: bool,
    /// The command already names them.
    pub selected: bool,
    /// The move, aimed at them alone.
    pub only: Command,
    /// The move with them added to its targets, or taken out if they are selected.
    pub toggle: Command,
}

impl Picture {
    fn rehearsal(&self, library: &Library) -> Result<(Library, &str, &str), Refusal> {
        let footing =
            self.footing.as_ref().ok_or_else(|| Refusal::new("Your hero is in no fight."))?;
        let shelf = footing.rehearsal(&library.shelf, self.view.round)?;
        Ok((Library { shelf }, &footing.fight, &footing.place.id))
    }

    /// Whether it is the turn of the seat's hero, and they have not ended it.
    pub fn is_own_turn(&self) -> bool {
        let place = self.footing.as_ref().map(|footing| &footing.place);
        let is_shown = |id: &str| self.view.combatants.iter().any(|one| one.id == id && one.acting);
        place.is_some_and(|place| place.acting && !place.done && is_shown(&place.id))
    }

    /// `None` unless the seat's hero is in the fight. `library` is the seat's own.
    pub fn own_turn(&self, library: &Library) -> Option<OwnTurn> {
        let (stage, fight, hero) = self.rehearsal(library).ok()?;
        let own = stage.tracker(fight).ok()?.combatants.into_iter().find(|one| one.id == hero)?;
        let mut moves = stage.moves(fight, hero).ok()?;
        moves.retain(|one| is_players(&stage, hero, &one.command));
        Some(OwnTurn {
            is_now: self.is_own_turn(),
            moves,
            left: own.left,
            stance: own.stance,
            set_stance: own.set_stance,
            end: FightVerb::Next.with(arg::FIGHT, fight),
            flee: FightVerb::Flee.with(arg::FIGHT, fight),
        })
    }

    /// Everyone in view at whom a move can be aimed.
    pub fn aims(&self, library: &Library, command: &Command) -> Vec<Aim> {
        let is_hostile = self.rehearsal(library).and_then(|(stage, _, hero)| {
            let targets = stage.targets(hero, &command.clone().without(arg::TARGETS))?;
            Ok(targets.iter().any(|target| target.id == STAND_IN && target.likely))
        });
        let is_hostile = is_hostile.unwrap_or(true);
        let aim = |seen: &Seen| {
            let selected = command.list(arg::TARGETS).any(|id| id == seen.id);
            let mut ids: Vec<&str> =
                command.list(arg::TARGETS).filter(|id| *id != seen.id).collect();
            ids.extend(Some(seen.id.as_str()).filter(|_| !selected));
            Aim {
                likely: match seen.side {
                    Side::Foes => is_hostile && seen.standing == Standing::Up,
                    Side::Party => !is_hostile,
                },
                selected,
                only: command.clone().with(arg::TARGETS, &seen.id),
                toggle: command.clone().with(arg::TARGETS, ids.join(",")),
                seen: seen.clone(),
            }
        };
        let here = self.view.combatants.iter();
        here.filter(|one| !matches!(one.standing, Standing::Fled | Standing::Dead))
            .map(aim)
            .collect()
    }

    /// Lays out a command for the seat's hero, without odds or anything else that hangs on a
    /// target whom only the host holds. `None` if the seat has no hero.
    pub fn offer(&self, library: &Library, command: &Command) -> Option<Result<Offer, Refusal>> {
        let own = self.role.hero()?;
        let lay_out = || {
            let (stage, _, hero) = self.rehearsal(library)?;
            let mut offer = stage.offer(hero, &command.clone().with(arg::TARGETS, STAND_IN))?;
            offer.odds = None;
            offer.warnings.retain(|warning| !warning.contains(STAND_IN));
            let targets = command.get(arg::TARGETS).unwrap_or_default();
            for way in &mut offer.confirm {
                way.command = way.command.clone().with(arg::TARGETS, targets);
            }
            Ok(offer)
        };
        Some(match self.offer_in_company(library, own, command) {
            Err(_) if FightVerb::Strike.is(command) => lay_out(),
            laid_out => laid_out,
        })
    }
}
