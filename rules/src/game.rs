//! The trait that a game implements, and the scene that it acts on.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::combat::Combat;
use crate::peoples::Peoples;
use crate::play::{Play, Stop, Who};
use crate::records::{Adjustment, HouseRules};
use crate::reference::Pages;
use crate::sheet::{
    Button, Command, Entry, Explained, GameInfo, Mark, Mode, Offer, Refusal, Section, Step,
    Summary, Tab, TableRow, TableSpec,
};

/// The verb that every game takes on a draft: fill in a whole legal character.
/// It keeps any name that the draft has, since one that was only rolled is cleared beforehand.
pub(crate) const ROLL_EVERYTHING: &str = "roll-everything";

/// How many events a trauma meter remembers.
const HISTORY_LENGTH: usize = 12;

/// A part of a character that a game saves. Its default is a draft with nothing chosen.
/// Entries of a list should have a field `id`, so that undo and other tabs can tell them apart.
pub(crate) trait Saved: Clone + Default + Serialize + DeserializeOwned {}
impl<T: Clone + Default + Serialize + DeserializeOwned> Saved for T {}

/// A name, notes, and the [`line`](crate::combat::line)s, with a `;` between them, that make a hero
/// from a blank draft with seeded app dice. `finish` ends the draft; later ones wear them down.
pub(crate) type SampleHero = (&'static str, &'static str, &'static str);

/// How an action ends.
pub(crate) type Done = Result<(), Stop>;

/// One game's rules. Every view must work on any draft, however little of it is chosen.
///
/// These verbs are the same in every game, and never reach it: `name`, `notes`, `adjust`,
/// `unadjust`, `finish`, `duplicate`, `delete`, `rework`, `start-over`, `paper`.
///
/// A draft takes `region region=<name>`, and in a game with levels `level level=<number>`.
/// [`ROLL_EVERYTHING`] keeps both, since a campaign may have set them.
pub(crate) trait Game: Clone + 'static {
    const INFO: GameInfo;
    const SAMPLE: &[SampleHero; 4];

    /// The campaign's switches and tables, read once.
    type House: Clone;
    /// Choices and rolls: who the hero is. "Edit build" replaces this part and no other.
    type Build: Saved;
    /// What they own.
    type Gear: Saved;
    /// How they are now. Keep damage taken rather than HP left, so a new maximum keeps it.
    /// A field `xp`, here or in the build, is merged on its own when a link updates a hero.
    type State: Saved;

    fn house(rules: &HouseRules) -> Self::House;

    /// Refuses a saved hero whose values would hang or overflow the rules, saying which.
    /// Links and files are untrusted; no action may lead to a hero that this refuses.
    fn check(hero: &Actor<Self>) -> Result<(), String>;

    /// The steps of creation for the hero's [`Mode`]. The name's textbox, "Roll everything" and
    /// "Finish" stand above every step, so a Name step only needs its roll and suggestions.
    /// On paper, a last step for typing over [`Game::numbers`] is added to these.
    fn steps(scene: &Scene<Self>, who: Who) -> Vec<Step>;

    /// The sheet taking shape beside the steps, in a narrow column. Its buttons are not drawn.
    fn preview(scene: &Scene<Self>, who: Who) -> Vec<Section>;

    /// What is missing or breaks a rule. A legal hero has none.
    fn problems(scene: &Scene<Self>, who: Who) -> Vec<String>;

    fn summary(scene: &Scene<Self>, who: Who) -> Summary;

    fn tabs(scene: &Scene<Self>, who: Who) -> Vec<Tab>;

    /// The dozen or so numbers that a paper sheet holds, each after those that it depends on.
    /// They are typed over when copying from paper, and compared to preview a change.
    fn numbers(scene: &Scene<Self>, who: Who) -> Vec<Explained>;

    /// Lays out the action of a button that opens. Arguments not given yet take their defaults;
    /// one that cannot be read is refused, and the last good offer stays up under the message.
    fn offer(scene: &Scene<Self>, who: Who, command: &Command) -> Result<Offer, Refusal>;

    /// Changes the scene in place. It is a scratch copy, thrown away if the action stops.
    fn act(turn: &mut Turn<Self>, command: &Command) -> Done;

    /// Makes the hero whole when a draft is finished or a reopened build replaces theirs,
    /// and when a house rule changes.
    fn settle(_scene: &mut Scene<Self>, _who: Who) {}

    /// The scene as the tracker plays it: `Some(scene)`, once the scene implements [`Combat`].
    #[expect(clippy::boxed_local, reason = "a game gives the same box back")]
    fn combat(_scene: Box<Scene<Self>>) -> Option<Box<dyn Combat>> {
        None
    }

    /// Actions that the Party screen takes for several heroes at once. Each must have an offer.
    fn party_actions(house: &Self::House) -> Vec<Button>;

    /// Who lives where: the book's regions, then the campaign's own ([`HouseRules::regions`]).
    fn peoples(house: &Self::House) -> &dyn Peoples;

    /// Writes the rules pages: how the game plays, its fixed tables and its credit.
    /// [`Game::tables`], the regions and the rulings are added to them.
    fn reference(pages: &mut Pages);

    /// The tables that a campaign may rewrite. Its rows are in [`HouseRules::tables`], and may
    /// be anything if they came in a link.
    fn tables() -> Vec<TableSpec>;

    /// What is wrong with a table's rows, beyond gaps, overlaps and cells of the wrong kind.
    /// `table` is a [`TableSpec::id`], or `region` for one of the campaign's own regions.
    fn table_problems(_table: &str, _rows: &[TableRow]) -> Vec<String> {
        Vec::new()
    }
}

/// Everyone whom an action can touch, and the rules that they play under.
#[derive(Clone)]
pub(crate) struct Scene<G: Game> {
    pub house: G::House,
    /// Whoever acts, and the campaign's finished heroes. Any [`Who`] given to a game is in range.
    pub cast: Vec<Actor<G>>,
}

#[derive(Clone)]
pub(crate) struct Actor<G: Game> {
    pub id: String,
    pub name: String,
    pub mode: Mode,
    pub adjustments: Vec<Adjustment>,
    pub history: Vec<Mark>,
    pub build: G::Build,
    pub gear: G::Gear,
    pub state: G::State,
}

/// One hero acting on the scene, or being acted on. Each game adds methods to its own.
pub(crate) struct Turn<'a, 'play, G: Game> {
    pub scene: &'a mut Scene<G>,
    pub who: Who,
    pub play: &'a mut Play<'play>,
}

impl<'play, G: Game> Turn<'_, 'play, G> {
    /// The same action, as it touches someone else.
    pub fn of(&mut self, who: Who) -> Turn<'_, 'play, G> {
        Turn { scene: self.scene, who, play: self.play }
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
        &mut self.scene.cast[self.who].state
    }

    /// Refuses a choice of creation once the hero is finished.
    pub fn only_as_draft(&self) -> Done {
        match self.mode() {
            Mode::Ready => refuse("This hero is finished. Use “Edit build” to change that."),
            _ => Ok(()),
        }
    }

    /// Writes a line in the log.
    pub fn note(&mut self, entry: Entry) {
        self.play.log(self.who, entry);
    }

    /// As [`Turn::note`], for the end of an action.
    pub fn log(&mut self, entry: Entry) -> Done {
        self.note(entry);
        Ok(())
    }

    /// Ends an action with a plain line in the log.
    pub fn done(&mut self, title: impl Into<String>) -> Done {
        self.log(Entry::new(title))
    }
}

pub(crate) fn refuse<T>(message: impl Into<String>) -> Result<T, Stop> {
    Err(Refusal::new(message).into())
}

impl<G: Game> Scene<G> {
    /// Finds the actor whom a command's argument names.
    pub fn find(&self, id: &str) -> Result<Who, Refusal> {
        let who = self.cast.iter().position(|actor| actor.id == id);
        who.ok_or_else(|| Refusal::new("That character is no longer here."))
    }
}

impl<G: Game> Actor<G> {
    /// Adds the GM's adjustments to a number. Every number that is shown goes through here.
    pub fn adjusted(&self, number: Explained) -> Explained {
        with_adjustments(number, &self.adjustments)
    }

    /// Notes an event in the trauma meter's history.
    pub fn mark(&mut self, cause: &str, from: i32, to: i32) {
        let id = self.history.last().map_or(0, |last| last.id.wrapping_add(1));
        self.history.push(Mark { id, cause: cause.to_owned(), from, to });
        let excess = self.history.len().saturating_sub(HISTORY_LENGTH);
        self.history.drain(..excess);
    }
}

fn with_adjustments(mut number: Explained, adjustments: &[Adjustment]) -> Explained {
    for adjustment in adjustments {
        if adjustment.number == number.key {
            number = number.term(adjustment.label.clone(), adjustment.amount);
        }
    }
    number
}
