//! Plays the question in the address, by workers or in slices so that the page stays live.

use leptos::prelude::*;
use tableside_rules::bench::{Bench, Report, Word};
use tableside_rules::campaign::{Command, Game, Refusal};

use crate::browser;
use crate::route::Route;
use crate::store::{Crew, Job, Store};

const SLICE_MILLISECONDS: u64 = 30;
const MILLISECONDS_A_PICTURE: u64 = 250;
pub const GAME: &str = "game";

#[derive(Clone, Copy)]
pub struct Runner {
    pub store: Store,
    bench: StoredValue<Option<Bench>, LocalStorage>,
    crew: StoredValue<Crew, LocalStorage>,
    /// The last question that could be read, while a newer one is half typed.
    pub sentence: RwSignal<Vec<Word>>,
    pub problem: RwSignal<String>,
    pub warning: RwSignal<String>,
    pub report: RwSignal<Option<Report>>,
    /// How far a run has got, while there is one.
    pub progress: RwSignal<Option<f64>>,
    /// Counts the runs, so that a slice of an earlier one stops.
    run: StoredValue<u32>,
    pub is_cancelled: RwSignal<bool>,
}

impl Runner {
    pub fn new(store: Store) -> Self {
        let runner = Self {
            store,
            bench: StoredValue::new_local(None),
            crew: StoredValue::new_local(Crew::default()),
            sentence: RwSignal::default(),
            problem: RwSignal::default(),
            warning: RwSignal::default(),
            report: RwSignal::default(),
            progress: RwSignal::default(),
            run: StoredValue::new(0),
            is_cancelled: RwSignal::default(),
        };
        let asked = Memo::new(move |_| (runner.pairs(), runner.campaign()));
        Effect::new(move || {
            asked.with(|_| ());
            // The address may name a game of which this device has no campaign.
            let read = move || {
                if !runner.run.is_disposed() {
                    untrack(|| runner.read());
                }
            };
            untrack(|| store.once_loaded(vec![runner.campaign().0.code()], read));
        });
        runner
    }

    fn pairs(self) -> Vec<(String, String)> {
        match &*self.store.route.read() {
            Route::Bench(pairs) => pairs.clone(),
            _ => Vec::new(),
        }
    }

    pub fn question(self) -> Command {
        self.pairs().iter().fold(Command::default(), |all, (key, value)| all.with(key, value))
    }

    /// The game that is asked about, and the campaign whose rules it is played by, if any.
    pub fn campaign(self) -> (Game, String) {
        let named = self.question().get(GAME).and_then(Game::with_id);
        let game = named.unwrap_or_else(|| self.store.game());
        (game, self.store.campaign_id_of(game))
    }

    /// Sets one argument in the address, which also names the game so that it can be shared.
    pub fn set(self, key: &str, value: &str) {
        let game = self.campaign().0.cover().id;
        let mut pairs = self.pairs();
        pairs.retain(|(old, _)| old != key && old != GAME);
        pairs.insert(0, (GAME.to_owned(), game.to_owned()));
        pairs.extend((key != GAME).then(|| (key.to_owned(), value.to_owned())));
        self.store.redirect(Route::Bench(pairs));
    }

    /// Reads the question afresh, and forgets any answer.
    fn read(self) {
        let (game, campaign) = self.campaign();
        if !game.code().is_loaded() {
            return;
        }
        let read = |question| self.store.library(|all| all.bench(game, &campaign, question));
        let (question, usual) = (self.question(), Command::default());
        let bench = read(&question);
        let problem = bench.as_ref().map_or_else(Some, Bench::problem);
        self.problem.set(problem.map(|refusal| refusal.message.clone()).unwrap_or_default());
        self.warning.set(bench.as_ref().ok().and_then(Bench::warning).unwrap_or_default());
        if let Ok(bench) = &bench {
            self.sentence.set(bench.sentence().to_vec());
        } else if self.sentence.read().is_empty() {
            self.sentence
                .set(read(&usual).map(|bench| bench.sentence().to_vec()).unwrap_or_default());
        }
        self.stop();
        self.report.set(None);
        self.is_cancelled.set(false);
        self.bench.set_value(bench.ok());
    }

    pub fn start(self) {
        self.set(GAME, "");
        // After the address has been read, which would stop the run.
        browser::soon(Box::new(move || {
            if !self.run.is_disposed() {
                self.read();
                self.resume();
            }
        }));
    }

    fn stop(self) {
        self.run.update_value(|run| *run += 1);
        self.crew.set_value(Crew::default());
        self.progress.set(None);
    }

    pub fn cancel(self) {
        self.stop();
        self.is_cancelled.set(true);
        self.draw();
    }

    fn resume(self) {
        self.stop();
        if self.with_bench(|bench| bench.can_be_shared()) == Some(true) {
            let (home, job) = untrack(|| (self.campaign(), Job::Bench(self.question())));
            self.crew.set_value(self.store.library(|library| Crew::hire(library, home, job)));
        }
        self.play(self.run.get_value(), 0);
    }

    fn draw(self) {
        self.report.set(self.bench.read_value().as_ref().map(Bench::report));
    }

    pub fn with_bench<T>(self, change: impl FnOnce(&mut Bench) -> T) -> Option<T> {
        self.bench.try_write_value()?.as_mut().map(change)
    }

    pub fn choose(self, row: usize, column: usize) {
        self.with_bench(|bench| bench.choose(row, column));
        if self.is_cancelled.get_untracked() { self.draw() } else { self.resume() }
    }

    fn play(self, run: u32, mut drawn: u64) {
        if self.run.try_get_value() != Some(run) {
            return;
        }
        let until = browser::now() + SLICE_MILLISECONDS;
        let slice = |bench: &mut Bench| -> Result<Option<f64>, Refusal> {
            let mut crew = self.crew.write_value();
            for share in crew.played().iter().filter_map(|text| serde_json::from_str(text).ok()) {
                bench.count(share)?;
            }
            if crew.hand_out(&mut || serde_json::to_string(&bench.deal()?).ok()) {
                return Ok(Some(bench.progress()));
            }
            while bench.step()? {
                if browser::now() >= until {
                    return Ok(Some(bench.progress()));
                }
            }
            Ok(None)
        };
        let progress = match self.with_bench(slice) {
            Some(Ok(progress)) => progress,
            Some(Err(refusal)) => {
                self.problem.set(refusal.message);
                self.report.set(None);
                return self.stop();
            }
            None => return,
        };
        if progress.is_none() || until >= drawn + MILLISECONDS_A_PICTURE {
            drawn = until;
            self.progress.set(progress);
            self.draw();
        }
        if progress.is_some() {
            browser::soon(Box::new(move || self.play(run, drawn)));
        } else {
            self.stop();
        }
    }
}
