//! The trait that a game's scene implements.

use std::hash::Hasher;

use super::bestiary::Bestiary;
use super::strike::{Prospect, Strike};
use crate::kit::stage::Stage;
use crate::play::{Play, Stop, Who};
use crate::records::Fight;
use crate::sheet::{Command, Field, Move, Offer, Refusal, Standing};

/// What is fixed about a game's fights.
pub struct FightRules {
    pub order: Order,
    /// What a combatant chooses about where they stand. Each is saved as a mark.
    pub stances: &'static [Stance],
    pub bestiary: Bestiary,
    /// The highest level of a random NPC, which is 1 in a game without levels.
    pub levels: i32,
    /// The verb that gives a hero an `amount` of XP, in a game that has it.
    pub xp: Option<&'static str>,
    /// The sample fight's name, and the [`line`](super::script::line)s that follow adding the party, each ended by `;`.
    /// `#0` is the id of the first to join; a line that starts with one has them as its subject.
    pub sample: (&'static str, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Highest initiative first. Ties go by [`Combat::tie_break`], then by new rolls if `reroll`.
    Rolled { reroll: bool },
    /// The same, by a number on the sheet.
    Fixed,
    /// The sides take turns, and their members act in any order.
    Sides,
}

pub struct Stance {
    pub key: &'static str,
    pub label: &'static str,
    /// The mark is the place of one of these. All but the first show as a badge.
    pub options: &'static [&'static str],
    /// The allowance that changing it spends on one's own turn, or empty.
    pub spends: &'static str,
}

/// A game's scene, in a fight. Find an actor's place in the fight by their id.
pub trait Combat: Stage {
    fn rules(&self) -> &'static FightRules;

    fn standing(&self, who: Who) -> Standing;

    /// How much they can still take, and how much when whole.
    fn vitality(&self, who: Who) -> (i32, i32);

    /// The same for whatever is nearest to putting them out, in a game where several things can.
    fn worst_hurt(&self, who: Who) -> (i32, i32) {
        self.vitality(who)
    }

    /// "Defence 16 · Move 11 m".
    fn brief(&self, who: Who) -> String;

    /// What one turn allows. A strike spends one of the first.
    fn allowances(&self, who: Who) -> Vec<(&'static str, i32)>;

    /// The place among the allowances of what a strike spends outside one's own turn.
    fn out_of_turn(&self) -> usize {
        0
    }

    /// Whether a strike spends its own allowances, since one may take several or none.
    fn counts_actions(&self) -> bool {
        false
    }

    /// Rolls and logs initiative.
    fn initiative(&mut self, _who: Who, _play: &mut Play) -> Result<i32, Stop> {
        Ok(0)
    }

    /// The higher goes first on equal initiative.
    fn tie_break(&self, _who: Who) -> i32 {
        0
    }

    /// The roll that they owe on each turn, such as a life check.
    fn turn_roll(&self, _who: Who) -> Option<Command> {
        None
    }

    /// The roll that they owe for having fallen, which outlasts the fight.
    fn owed_roll(&self, who: Who) -> Option<Command> {
        self.turn_roll(who)
    }
    /// Whether a prompt still makes sense.
    fn is_due(&self, fight: &Fight, who: Who, prompt: &Command) -> bool;

    /// Their turn has come, even if they are down.
    fn start_turn(&mut self, _: &mut Fight, _: Who, _: &mut Play) -> Result<(), Stop> {
        Ok(())
    }

    fn end_turn(&mut self, _: &mut Fight, _: Who, _: &mut Play) {}

    /// Called for everyone as each round after the first begins.
    fn start_round(&mut self, _: Who, _: &mut Play) -> Result<(), Stop> {
        Ok(())
    }

    /// Their standing has changed, by whatever means.
    fn standing_changed(&mut self, _: &mut Fight, _: Who, _: &mut Play) {}

    /// An aimed move's command has the verb [`Common::Strike`](crate::kit::Common::Strike); any other is a sheet's.
    fn moves(&self, fight: &Fight, who: Who) -> Vec<Move>;

    fn prospect(&self, fight: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal>;

    fn lay_out(&self, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal>;

    /// Pays, rolls and deals it, and gives the damage dealt. Its results go through
    /// [`Strike::result`] and [`Strike::amount`], so that the GM can override them.
    /// It refuses before it changes anything, since a forecast has no copy to go back to.
    fn strike(&mut self, fight: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop>;

    /// Spends what one of a sheet's commands takes of their turn, or refuses it if that is gone.
    fn charge(&self, _: &mut Fight, _: Who, _: &Command, _: &Play) -> Result<(), Refusal> {
        Ok(())
    }

    /// A strike's command with the free extras and reactions that a table would add, if any.
    fn embellished(&self, _: &Fight, _: &Strike) -> Option<Command> {
        None
    }

    /// A stat block's form, but for the name.
    fn block_fields(&self, block: &Command) -> Vec<Field>;

    /// Gives an actor a stat block's numbers, and keeps their wounds and conditions.
    fn embody(&mut self, who: Who, block: &Command) -> Result<(), Refusal>;

    /// They have joined the fight from [`Play::summoned`], with this stat block.
    fn arrived(&mut self, _who: Who, _by: Who, _block: &Command, _: &mut Play) -> Result<(), Stop> {
        Ok(())
    }

    /// The other side chooses their moves for now.
    fn is_turned(&self, _who: Who) -> bool {
        false
    }

    /// What turns a blank draft into a random NPC.
    fn npc(&self, level: i32) -> Vec<Command>;

    /// They have panicked or gone mad.
    fn is_broken(&self, _who: Who) -> bool {
        false
    }

    /// What they can spend or lose of a pool that a [`Prospect`] names.
    fn left_in(&self, _who: Who, _pool: &str) -> i32 {
        i32::MAX
    }

    /// The same move with other options that are worth weighing, such as a lower tier.
    fn other_ways(&self, _who: Who, _move: &Command) -> Vec<Command> {
        Vec::new()
    }

    /// The changes of stance that bring a target nearer, if they can move.
    fn approach(&self, _: &Fight, _who: Who, _target: Who) -> Vec<(Who, Command)> {
        Vec::new()
    }

    /// The command with which a table usually answers a prompt.
    fn reply(&self, prompt: &Command) -> Command {
        prompt.clone()
    }

    /// Hashes whatever changes their moves or anyone's prospects in a fight, but for their stance,
    /// effects and pools. A forecast weighs moves again only when it changes.
    fn footing(&self, _who: Who, _hasher: &mut dyn Hasher) {}
}
