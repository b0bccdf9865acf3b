//! A scene as the rooms see it, whatever its game.

use std::any::Any;

use super::drafting::Drafted;
use super::effects::Affected;
use super::goods::Trading;
use super::lifeline::Lifeline;
use super::lineups::Lineup;
use super::memo::Memo;
use super::peoples::Peoples;
use super::stocking::Stocked;
use crate::play::{Play, Stop, Who};
use crate::records::Character;
use crate::sheet::{
    Button, Command, Entry, Explained, Offer, Refusal, Section, Step, Summary, Tab,
};

/// A scene, with its types hidden.
pub trait Stage: Drafted + Affected + Stocked + Trading {
    fn steps(&self, who: Who) -> Vec<Step>;
    fn preview(&self, who: Who) -> Vec<Section>;
    fn problems(&self, who: Who) -> Vec<String>;
    fn summary(&self, who: Who) -> Summary;
    fn tabs(&self, who: Who) -> Vec<Tab>;
    fn numbers(&self, who: Who) -> Vec<Explained>;
    /// Lays out the action of a button that opens. Arguments not given yet take their defaults;
    /// one that cannot be read is refused, and the last good offer stays up under the message.
    fn offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal>;
    fn party_actions(&self) -> Vec<Button>;
    fn peoples(&self) -> &dyn Peoples;
    /// Changes the scene in place. It is a scratch copy, thrown away if the action stops.
    fn act(&mut self, who: Who, command: &Command, play: &mut Play) -> Result<(), Stop>;
    fn settle(&mut self, who: Who);

    /// Clears their hurts, conditions and trauma.
    fn refresh(&mut self, who: Who);

    /// Whether their being dead or unconscious rules an action out.
    fn is_barred(&self, who: Who, command: &Command) -> bool;
    fn lifelines(&self, who: Who) -> Vec<Lifeline>;
    /// Leaves them standing or fallen as they were with these lifelines, if only a maximum has
    /// changed that. Gives the lines for the log.
    fn keep_life(&mut self, who: Who, before: &[Lifeline]) -> Vec<Entry>;
    fn rename(&mut self, who: Who, name: String);
    fn lineups(&self) -> Vec<Lineup>;
    /// Frees their hands for another weapon.
    fn disarm(&mut self, who: Who);
    /// Puts these on the stage in place of everyone, under the same house rules.
    fn recast(&mut self, cast: &[&Character]) -> Result<(), Refusal>;
    fn memo(&self, who: Who) -> &Memo;
    /// Every actor as they are now, for [`Stage::rewind`].
    fn snapshot(&mut self) -> Box<dyn Any>;
    fn rewind(&mut self, snapshot: &dyn Any);
    /// Puts one more on the stage.
    fn enlist(&mut self, record: &Character) -> Result<Who, Refusal>;
    /// Writes an actor back into the record that they were read from.
    fn store(&self, who: Who, record: &mut Character) -> Result<(), Refusal>;
}
