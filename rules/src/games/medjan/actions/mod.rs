//! Everything that changes a hero, or rolls for one.

pub(super) mod check;
pub(super) mod damage;
pub(super) mod dice;
pub(super) mod gear;
pub(super) mod growth;
pub(super) mod spells;
pub(super) mod vitals;

use super::hero::{Build, Gear, Hero, MAX_ENTRIES, State};
use super::{Medjan, creation};
use crate::game::Scene;
use crate::play::{Play, Stop, Who};
use crate::sheet::{Command, Entry, Mode, Refusal};

/// Bookkeeping, which reads its own arguments.
pub(super) type Edit = fn(&mut Turn, &Command) -> Result<(), Stop>;

pub(crate) enum Action {
    /// Anything rolled on 3d6, and casting.
    Check(check::Request),
    /// The damage or healing that follows.
    Damage(damage::Request),
    /// A choice that only a draft may make.
    Choose(Edit, Command),
    Edit(Edit, Command),
}

/// One hero acting on the scene.
pub(crate) struct Turn<'a, 'play> {
    pub scene: &'a mut Scene<Medjan>,
    pub who: Who,
    pub play: &'a mut Play<'play>,
}

impl Action {
    pub(super) fn parse(command: &Command) -> Result<Self, Refusal> {
        if let Some(request) = check::Request::parse(command)? {
            return Ok(Self::Check(request));
        }
        if let Some(choose) = creation::verb(command.verb()) {
            return Ok(Self::Choose(choose, command.clone()));
        }
        let edit: Edit = match command.verb() {
            "roll-damage" => return damage::Request::parse(command).map(Self::Damage),
            "roll-die" => dice::roll,
            "damage" | "heal" | "set-hp" | "spend-mp" | "regain-mp" | "set-mp" => vitals::change,
            "rest" | "new-day" | "recover" => vitals::rest,
            "rouse" => vitals::rouse,
            "add-condition" => vitals::add_condition,
            "end-condition" => vitals::end_condition,
            "resistances" => vitals::resistances,
            "use" => vitals::use_skill,
            "regain-use" => vitals::regain_use,
            "end-sprint" => vitals::end_sprint,
            "xp" | "set-xp" => growth::xp,
            "level-up" => growth::level_up,
            "train" | "grant" => growth::train,
            "untrain" | "ungrant" => growth::untrain,
            "retrain" => growth::retrain,
            "speciality" => growth::speciality,
            "learn" => spells::learn,
            "forget" => spells::forget,
            "add-spell" => spells::add_own,
            "edit-spell" => spells::edit,
            "buy" => gear::buy,
            "add-item" => gear::add_own,
            "edit-item" => gear::edit,
            "grip" => gear::grip,
            "sell" | "drop" | "return" => gear::part_with,
            "pay" | "receive" => gear::trade,
            "purse" => gear::count_coins,
            _ => return Err(Refusal::unknown(command)),
        };
        Ok(Self::Edit(edit, command.clone()))
    }

    pub(super) fn take(self, turn: &mut Turn) -> Result<(), Stop> {
        match self {
            Self::Check(request) => check::roll(turn, &request)?,
            Self::Damage(request) => damage::roll(turn, &request)?,
            Self::Choose(..) if !turn.hero().is_draft() => {
                return Err(Refusal::new(
                    "This hero is finished. Use “Edit build” to change that.",
                )
                .into());
            }
            Self::Choose(edit, command) | Self::Edit(edit, command) => edit(turn, &command)?,
        }
        if turn.hero().actor.mode == Mode::Paper {
            turn.build().copied = turn.hero().degree();
        }
        Ok(())
    }
}

impl Turn<'_, '_> {
    pub(super) fn hero(&self) -> Hero<'_> {
        Hero::of(self.scene, self.who)
    }

    pub(super) fn build(&mut self) -> &mut Build {
        &mut self.scene.cast[self.who].build
    }

    pub(super) fn gear(&mut self) -> &mut Gear {
        &mut self.scene.cast[self.who].gear
    }

    pub(super) fn state(&mut self) -> &mut State {
        &mut self.scene.cast[self.who].state
    }

    pub(super) fn log(&mut self, entry: Entry) {
        self.play.log(self.who, entry);
    }

    /// Ends an action with a plain line in the log.
    pub(super) fn done(&mut self, title: impl Into<String>) -> Result<(), Stop> {
        self.log(Entry::new(title));
        Ok(())
    }

    /// Refuses with the rule that is broken, if there is one and the GM hasn't waived it.
    pub(super) fn obey(&self, broken: Option<String>) -> Result<(), Refusal> {
        broken.map_or(Ok(()), |rule| self.play.unless_anyway(rule))
    }
}

fn room_in(list_length: usize) -> Result<(), Refusal> {
    if list_length < MAX_ENTRIES {
        return Ok(());
    }
    Err(Refusal::new(format!("That list is full at {MAX_ENTRIES} entries. Remove one first.")))
}
