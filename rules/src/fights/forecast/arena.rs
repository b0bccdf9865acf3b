//! One against one, between characters who are in no fight's record.

use super::playing::{Playing, Sides};
use super::repertoire::Repertoires;
use super::start::Start;
use super::steps::{Record, Stepper};
use crate::fights::turns::{Bout, Member};
use crate::kit::combat::Order;
use crate::play::{Play, Stop, Transcript};
use crate::records::{Character, Draft, Fight, Foe, HouseRules, Place};
use crate::registry::Game;
use crate::sheet::{Command, Entry, Manner, Refusal, Side};

const IDS: [&str; 2] = ["one", "other"];

#[derive(Clone)]
pub(crate) struct Duellist {
    pub foe: Foe,
    /// The name of the only move that they make, or empty.
    weapon: String,
}

impl From<Foe> for Duellist {
    fn from(foe: Foe) -> Self {
        Self { foe, weapon: String::new() }
    }
}

pub(crate) struct Duel {
    /// The place of one of the two. Nobody wins a stalemate.
    pub winner: Option<usize>,
    pub rounds: u32,
    pub dealt: [i32; 2],
    pub manner: Manner,
}

/// A stage that reads its house rules once, for any number of characters and duels.
pub(crate) struct Arena {
    blank: Character,
    bout: Bout,
    start: Start,
    sides: Sides,
    known: Repertoires,
}

impl Arena {
    pub fn new(game: Game, house: &HouseRules) -> Result<Self, Refusal> {
        let mut bout = Bout::new(Fight::default(), game.rules().combat(house, &[])?, Vec::new());
        let (blank, start) = (game.rules().blank(), Start::of(&mut bout));
        Ok(Self { blank, bout, start, sides: Sides::default(), known: Repertoires::default() })
    }

    /// Hands them a thing in place of their weapons, and says whether they can strike with it.
    /// If they cannot, they stay as they were.
    pub fn rearm(
        &mut self,
        duellist: &mut Duellist,
        name: &str,
        give: &dyn Fn(&mut Character) -> Result<(), Refusal>,
    ) -> Result<bool, Refusal> {
        let (combat, mut character) = (&mut self.bout.combat, duellist.foe.character.clone());
        combat.recast(&[&character])?;
        combat.disarm(0);
        combat.store(0, &mut character)?;
        give(&mut character)?;
        combat.recast(&[&character])?;
        let strikes = combat
            .moves(&Fight::default(), 0)
            .iter()
            .any(|one| one.aimed && one.name.contains(name));
        if strikes {
            duellist.foe.character = character;
            duellist.weapon.clear();
        }
        Ok(strikes)
    }

    /// Rolls all but these choices, and then hands them any weapon: its name, and what takes it.
    pub fn roll(
        &mut self,
        level: i32,
        choices: &[Command],
        weapon: Option<&(String, Command)>,
        seed: u64,
    ) -> Result<Duellist, Refusal> {
        let (combat, dice) = (&mut self.bout.combat, Transcript::in_order(seed));
        let mut play = Play::new(&dice, true);
        let mut character = Character { draft: Some(Draft::New), ..self.blank.clone() };
        combat.recast(&[&character])?;
        let mut steps = combat.npc(level);
        let last = steps.len().saturating_sub(1);
        steps.splice(last..last, choices.iter().cloned());
        steps.iter().try_for_each(|step| combat.act(0, step, &mut play)).map_err(Stop::refusal)?;
        if let Some((_, take)) = weapon {
            combat.disarm(0);
            combat.act(0, take, &mut play).map_err(Stop::refusal)?;
        }
        combat.store(0, &mut character)?;
        character.draft = None;
        combat.recast(&[&character])?;
        combat.settle(0);
        combat.store(0, &mut character)?;
        let weapon = weapon.map(|(name, _)| name.clone()).unwrap_or_default();
        Ok(Duellist { foe: Foe::new(String::new(), None, character), weapon })
    }

    /// Brings on the two who fight the next duels. Only a stat block counts as a foe, so any other
    /// rolls for wounds and panic as a hero does.
    pub fn stage(&mut self, mut pair: [Duellist; 2]) -> Result<(), Refusal> {
        for (one, id) in pair.iter_mut().zip(IDS) {
            (one.foe.id, one.foe.character.id) = (id.to_owned(), id.to_owned());
        }
        let bout = &mut self.bout;
        bout.forget_newcomers();
        bout.combat.recast(&pair.each_ref().map(|one| &one.foe.character))?;
        let member =
            |(who, one): (usize, &Duellist)| Member::new(&one.foe.character, &*bout.combat, who);
        bout.cast = pair.iter().enumerate().map(member).collect();
        self.sides.tactics = pair.iter().map(|one| one.foe.tactics.clone()).collect();
        self.known = Repertoires::with_only(pair.iter().map(|one| one.weapon.clone()).collect());
        let foes = pair
            .into_iter()
            .map(|one| one.foe)
            .filter(|foe| foe.block.is_some())
            .map(Into::into)
            .collect();
        bout.fight = Fight { foes, ..Fight::default() };
        self.start = Start::of(bout);
        Ok(())
    }

    /// The first of the two takes the party's seat, unless they are `swapped`.
    pub fn duel(&mut self, seed: u64, swapped: bool, log: Option<&mut Vec<Entry>>) -> Duel {
        self.start.restore(&mut self.bout);
        let (party, foe) = (usize::from(swapped), usize::from(!swapped));
        let by_sides = self.bout.combat.rules().order == Order::Sides;
        let place = |(who, side): (usize, Side)| {
            let slot = if by_sides { side.slot() } else { IDS[who] }.to_owned();
            Place { id: IDS[who].to_owned(), side, slot, ..Place::default() }
        };
        self.bout.fight.places =
            [(party, Side::Party), (foe, Side::Foes)].into_iter().map(place).collect();
        (self.sides.party, self.sides.foes) = (vec![party], vec![foe]);
        let steps = Stepper::new(&mut self.bout, seed, log.map(Record::Log));
        let outcome = Playing::new(steps, &self.sides, &mut self.known).fight_only();
        Duel {
            winner: outcome.winner.map(|side| if side == Side::Party { party } else { foe }),
            rounds: outcome.rounds,
            dealt: IDS.map(|id| self.bout.fight.place(id).map_or(0, |place| place.dealt)),
            manner: outcome.manner,
        }
    }
}
