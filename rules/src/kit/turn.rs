//! An action as it is carried out.

use super::scene::{Hero, Parts, Scene};
use crate::play::{Play, Stop, Who};
use crate::sheet::{Entry, Mark, Mode, Refusal};

/// How many events a trauma meter remembers.
const HISTORY_LENGTH: usize = 12;

/// How an action ends.
pub type Done = Result<(), Stop>;

/// One hero acting on the scene, or being acted on. Each game adds methods to its own.
pub struct Turn<'a, 'play, G: Parts> {
    pub scene: &'a mut Scene<G>,
    pub who: Who,
    pub play: &'a mut Play<'play>,
}

impl<'play, G: Parts> Turn<'_, 'play, G> {
    /// The same action, as it touches someone else.
    pub fn of(&mut self, who: Who) -> Turn<'_, 'play, G> {
        Turn { scene: self.scene, who, play: self.play }
    }

    pub fn view(&self) -> Hero<'_, G> {
        Hero::of(self.scene, self.who)
    }

    pub fn mode(&self) -> Mode {
        self.scene.cast[self.who].mode
    }

    pub fn build(&mut self) -> &mut G::Build {
        &mut self.scene.cast[self.who].build
    }

    pub fn gear(&mut self) -> &mut G::Gear {
        &mut self.scene.cast[self.who].gear
    }

    pub fn state(&mut self) -> &mut G::State {
        &mut self.scene.cast.in_play(self.who).state
    }

    /// Their gear, for a count of its wear or its uses, which is no part of their [`Hero::stamp`].
    pub fn wear(&mut self) -> &mut G::Gear {
        &mut self.scene.cast.in_play(self.who).gear
    }

    pub fn history(&mut self) -> &mut Vec<Mark> {
        &mut self.scene.cast.in_play(self.who).history
    }

    /// Notes an event in the trauma meter's history.
    pub fn mark(&mut self, cause: &str, from: i32, to: i32) {
        let history = self.history();
        let id = history.last().map_or(0, |last| last.id.wrapping_add(1));
        history.push(Mark { id, cause: cause.to_owned(), from, to });
        history.drain(..history.len().saturating_sub(HISTORY_LENGTH));
    }

    /// Refuses a choice of creation once the hero is finished.
    pub fn only_as_draft(&self) -> Done {
        match self.mode() {
            Mode::Ready => refuse("This hero is finished. Use “Edit build” to change that."),
            _ => Ok(()),
        }
    }

    /// Stops at broken rules, unless the GM waives them.
    pub fn allow(&self, breaks: &[String]) -> Result<(), Refusal> {
        if breaks.is_empty() { Ok(()) } else { self.play.unless_anyway(breaks.join(" ")) }
    }

    /// Writes a line in the log.
    pub fn note(&mut self, entry: Entry) {
        self.play.log(self.who, entry);
    }

    /// As [`Turn::note`], for a line that is put into words only if someone will read it.
    pub fn recount(&mut self, entry: &dyn Fn() -> Entry) {
        self.play.recount(self.who, entry);
    }

    /// As [`Turn::note`], for the end of an action.
    pub fn log(&mut self, entry: Entry) -> Done {
        self.note(entry);
        Ok(())
    }

    /// Ends an action with a title and a detail in the log.
    pub fn tell(&mut self, title: &str, detail: &str) -> Done {
        self.log(Entry::new(title).detail(detail))
    }

    /// Ends an action that is no news for the log, such as typing. Only Undo names it.
    pub fn quietly(&mut self, label: impl Into<String>) -> Done {
        self.play.label = label.into();
        Ok(())
    }

    /// Ends an action with a plain line in the log.
    pub fn done(&mut self, title: impl Into<String>) -> Done {
        self.log(Entry::new(title))
    }
}

pub fn refuse<T>(message: impl Into<String>) -> Result<T, Stop> {
    Err(Refusal::new(message).into())
}
