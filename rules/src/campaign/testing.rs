//! A campaign to play in tests, through the same door as the app.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::{Answer, Applied, Command, Game, Key, Kind, Library, Refusal, Stop, Transcript};
pub(crate) use crate::fights::testing::Ring;
use crate::kit::{self as game, Actor, Scene};
use crate::records::read;
use crate::sheet::{Offer, Sheet};

/// A command from one line: `"damage amount=7 type=burning"`. A `_` in a value is a space.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let verb = Command::new(words.next().unwrap());
    words.fold(verb, |command, word| {
        let (key, value) = word.split_once('=').unwrap_or((word, "true"));
        command.with(key, value.replace('_', " "))
    })
}

#[derive(Clone)]
pub(crate) struct Table {
    pub library: Library,
    pub campaign: String,
    seed: Cell<u64>,
}

impl Table {
    pub fn new(game: Game) -> Self {
        Self::founded(game, "new-campaign", 0)
    }

    /// A table whose app dice differ from another seed's.
    pub fn seeded(game: Game, seed: u64) -> Self {
        Self::founded(game, "new-campaign", seed << 20)
    }

    pub fn sample(game: Game) -> Self {
        Self::founded(game, "sample", 0)
    }

    fn founded(game: Game, verb: &str, seed: u64) -> Self {
        let mut table =
            Self { library: Library::default(), campaign: String::new(), seed: Cell::new(seed) };
        table.campaign = table.run(game.info().id, verb).opened.unwrap().id;
        table
    }

    pub fn seed(&self) -> u64 {
        self.seed.replace(self.seed.get() + 1)
    }

    /// Starts a draft, and gives its id.
    pub fn draft(&mut self) -> String {
        self.run(&self.campaign.clone(), "new-character").opened.unwrap().id
    }

    pub fn switch(&mut self, ruling: &str, position: &str) {
        self.run(&self.campaign.clone(), &format!("switch ruling={ruling} position={position}"));
    }

    pub fn attempt(
        &mut self,
        subject: &str,
        command: &Command,
        dice: &Transcript,
    ) -> Result<Applied, Stop> {
        let applied = self.library.apply(subject, command, dice)?;
        self.library.commit(applied.changes.clone());
        Ok(applied)
    }

    /// Applies a command with app dice.
    #[track_caller]
    pub fn run(&mut self, subject: &str, line: &str) -> Applied {
        self.attempt(subject, &command(line), &Transcript::app_dice(self.seed())).expect(line)
    }

    /// Applies a command with real dice, which must be just the ones that it asks for.
    #[track_caller]
    pub fn roll(&mut self, subject: &str, line: &str, faces: &[i32]) -> Applied {
        let applied = self
            .attempt(subject, &command(line), &Transcript::faces(self.seed(), faces))
            .expect(line);
        let used: usize = applied.entries.iter().map(|entry| entry.faces.len()).sum();
        assert_eq!(used, faces.len(), "{line}: faces used");
        applied
    }

    #[track_caller]
    pub fn refusal(&self, subject: &str, line: &str) -> Refusal {
        match self.library.apply(subject, &command(line), &Transcript::app_dice(self.seed())) {
            Err(Stop::Refused(refusal)) => refusal,
            other => panic!("{line} was not refused: {other:?}"),
        }
    }

    #[track_caller]
    pub fn offer(&self, subject: &str, line: &str) -> Offer {
        self.library.offer(subject, &command(line)).expect(line)
    }

    pub fn sheet(&self, hero: &str) -> Sheet {
        self.library.sheet(hero).unwrap()
    }

    /// The total of one of the game's `numbers`, by its key.
    #[track_caller]
    pub fn number(&self, hero: &str, key: &str) -> i32 {
        let numbers = self
            .library
            .shelf
            .stage(self.library.shelf.character(hero).unwrap())
            .unwrap()
            .numbers(0);
        numbers.iter().find(|number| number.key == key).expect(key).total()
    }

    /// A scene of this hero alone, in the game's own types.
    pub fn scene<G: game::Game>(&self, hero: &str) -> Scene<G> {
        let record = self.library.shelf.character(hero).unwrap().clone();
        let actor = Actor {
            order: 0,
            crest: Default::default(),
            memo: Default::default(),
            mode: record.mode(),
            build: read(&record.build).unwrap(),
            gear: read(&record.gear).unwrap(),
            state: read(&record.state).unwrap(),
            id: record.id,
            name: record.name,
            effects: record.effects,
            history: record.history,
        };
        Scene::new(G::house(self.library.shelf.house(&self.campaign)), vec![actor])
    }

    /// Saves one of the campaign's tables from its editor, or gives its problems if it has any.
    pub fn rewrite(&mut self, table: &str, lines: &[Vec<String>]) -> Vec<String> {
        let campaign = self.campaign.clone();
        let review = self.library.review_table(&campaign, table, lines).unwrap();
        if review.problems.is_empty() {
            self.attempt(&campaign, &review.save, &Transcript::app_dice(0)).unwrap();
        }
        review.problems
    }

    /// A hero's record, without its ledger.
    pub fn saved(&self, hero: &str) -> serde_json::Value {
        let mut saved = self.library.json(&Key::new(Kind::Character, hero)).unwrap();
        saved.as_object_mut().unwrap().remove("ledger");
        saved
    }

    /// The exact chance of each way that a command can end, by playing every answer through it.
    pub fn chances<K: Ord>(
        &self,
        subject: &str,
        command: &Command,
        outcome: impl Fn(&Applied) -> K,
    ) -> BTreeMap<K, f64> {
        let mut chances = BTreeMap::new();
        let mut count =
            |applied: Applied, chance| *chances.entry(outcome(&applied)).or_insert(0.0) += chance;
        Enumeration::WHOLE.play(&self.library, subject, command, &mut count).unwrap();
        chances
    }
}

/// A way to play every answer to a command's questions.
#[derive(Clone, Copy)]
pub(crate) struct Enumeration<'a> {
    /// From the first question with one of these titles, the app rolls.
    pub until: &'a [&'a str],
    /// It gives up on a command with more endings than this.
    pub most: usize,
}

impl Enumeration<'_> {
    pub const WHOLE: Self = Self { until: &[], most: usize::MAX };

    /// Gives `ending` each way that the command ends, with its exact chance.
    pub fn play(
        self,
        library: &Library,
        subject: &str,
        command: &Command,
        ending: &mut dyn FnMut(Applied, f64),
    ) -> Result<(), Refusal> {
        let mut branches = vec![(Transcript::own_dice(0), 1.0, 1_usize)];
        while let Some((transcript, weight, breadth)) = branches.pop() {
            let question = match library.apply(subject, command, &transcript) {
                Ok(applied) => {
                    ending(applied, weight);
                    continue;
                }
                Err(Stop::Ask(question)) if self.until.contains(&&*question.what) => {
                    branches.push((transcript.rest_by_app(), weight, breadth));
                    continue;
                }
                Err(Stop::Ask(question)) => question,
                Err(Stop::Refused(refusal)) => return Err(refusal),
            };
            let too_many = || Refusal::new("It has too many endings.");
            let answers: Vec<(Answer, f64)> = if question.total.is_some() {
                let odds = question.dice.distribution().map_err(|_| too_many())?;
                odds.chances().map(|(total, chance)| (Answer::Total(total), chance)).collect()
            } else {
                let chance = 1.0 / question.wanted.faces().count() as f64;
                question.wanted.faces().map(|face| (question.with_face(face), chance)).collect()
            };
            let breadth = breadth.saturating_mul(answers.len());
            if breadth > self.most {
                return Err(too_many());
            }
            for (answer, chance) in answers {
                let mut transcript = transcript.clone();
                transcript.answer(&question, answer);
                branches.push((transcript, weight * chance, breadth));
            }
        }
        Ok(())
    }
}

impl Library {
    /// The same records with no memory of their changes, which an Undo only adds to.
    pub(crate) fn without_ledgers(&self) -> Self {
        let mut bare = Self::default();
        for (key, record) in self.shelf.records() {
            let mut record = record.clone();
            record.set_ledger(Default::default());
            bare.shelf.put(key.clone(), Some(record));
        }
        bare
    }
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// The lines of a script, which has a `;` between them.
pub(crate) fn lines(script: &str) -> impl Iterator<Item = &str> {
    script.split(';').map(str::trim).filter(|line| !line.is_empty())
}
