//! Everything that changes a hero or rolls for one, each beside the offer that lays it out.

pub mod attack;
pub mod check;
pub mod conditions;
pub mod growth;
pub mod lists;
pub mod pools;
pub mod trauma;

use super::hero::Hero;
use super::saved::{Build, State};
use super::{ManaKi, creation};
use crate::game::Scene;
use crate::play::{Play, Stop, Who};
use crate::sheet::{Command, Entry, Mode, Offer, Refusal};

pub type Done = Result<(), Stop>;
pub type Deed = fn(&mut Turn, &Command) -> Done;

/// One hero acting on the scene, or being acted on.
pub struct Turn<'a, 'play> {
    pub scene: &'a mut Scene<ManaKi>,
    pub who: Who,
    pub play: &'a mut Play<'play>,
}

pub fn take(turn: &mut Turn, command: &Command) -> Done {
    let deed: Deed = match command.verb() {
        "check" => check::roll,
        "attack" | "pay" => attack::make,
        "roll-damage" => attack::roll_damage,
        "damage" => pools::damage,
        "spend" | "regain" | "set" => pools::change_by_hand,
        "rest" => pools::rest,
        "stack" => trauma::stack,
        "lash-out" => trauma::lash_out,
        "add-condition" => conditions::add,
        "end-condition" => conditions::end,
        "round" => conditions::pass_round,
        "trade" => conditions::trade,
        "add" => lists::add,
        "edit" => lists::edit,
        "raise" => lists::raise,
        "remove" => lists::remove,
        "level-up" => growth::level_up,
        "roll-pools" => growth::roll_pools,
        "points" => growth::put_points,
        "spread-points" => |turn, _| growth::spread_points(turn),
        "patron" => growth::patron,
        verb => match creation::deed(verb) {
            Some(deed) if turn.hero().is_draft() => deed,
            Some(_) => return refuse("This hero is finished. Use “Edit build” to change that."),
            None => return Err(Refusal::unknown(command).into()),
        },
    };
    deed(turn, command)?;
    if turn.hero().actor.mode == Mode::Paper {
        turn.build().copied_at = turn.hero().level();
    }
    Ok(())
}

pub fn offer(hero: Hero, command: &Command) -> Result<Offer, Refusal> {
    let lay_out: fn(Hero, &Command) -> Result<Offer, Refusal> = match command.verb() {
        "check" => check::offer,
        "attack" => attack::offer,
        "roll-damage" => attack::damage_offer,
        "pool" => pools::offer,
        "rest" => pools::rest_offer,
        "stack" => trauma::offer,
        "lash-out" => trauma::lash_out_offer,
        "add-condition" => conditions::picker,
        "end-condition" => conditions::offer,
        "trade" => conditions::trade_offer,
        "add" => lists::offer,
        "level-up" => growth::level_offer,
        "points" => growth::points_offer,
        _ => return Err(Refusal::unknown(command)),
    };
    lay_out(hero, command)
}

impl<'play> Turn<'_, 'play> {
    pub fn hero(&self) -> Hero<'_> {
        Hero::of(self.scene, self.who)
    }

    /// The same action, as it touches someone else.
    pub fn of(&mut self, who: Who) -> Turn<'_, 'play> {
        Turn { scene: self.scene, who, play: self.play }
    }

    pub fn build(&mut self) -> &mut Build {
        &mut self.scene.cast[self.who].build
    }

    pub fn state(&mut self) -> &mut State {
        &mut self.scene.cast[self.who].state
    }

    pub fn log(&mut self, entry: Entry) -> Done {
        self.play.log(self.who, entry);
        Ok(())
    }

    /// Ends an action with a plain line in the log.
    pub fn done(&mut self, title: impl Into<String>) -> Done {
        self.log(Entry::new(title))
    }

    /// Leaves a hero out of what the party does together. Alone, they are refused.
    pub fn sits_out(&mut self, command: &Command, why: &str) -> Done {
        if command.flag("together") {
            self.log(Entry::new("Takes no part").detail(why))
        } else {
            refuse(why)
        }
    }
}

pub fn refuse(message: impl Into<String>) -> Done {
    Err(Refusal::new(message).into())
}
