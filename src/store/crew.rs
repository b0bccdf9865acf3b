//! A worker for each core, to play a forecast or a bench a share at a time.
//!
//! Nothing waits on them. The page plays by itself until one is ready, and again if any fails.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tableside_rules::campaign::{Command, Game, Key, Library};
use tableside_rules::parts::{Load, Part, part};

use crate::browser::workers::{self, Worker};

/// Each has a copy of the app in memory.
const MOST_WORKERS: usize = 8;
/// With one share waiting behind another, a worker is never idle.
const SHARES_IN_HAND: usize = 2;

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Of the fight with this id. A share is a seed and a number of fights, and gives their results.
    Forecast(String),
    /// Of this question. A share is one that the bench has dealt, and comes back played.
    Bench(Command),
}

/// A game's id, a campaign's, that campaign's records, and the job.
type Brief = (String, String, Vec<(Key, Value)>, Job);

/// A worker's place and its words, or `None` if it has failed.
type Said = (usize, Option<String>);

#[derive(Default)]
pub struct Crew {
    /// Each with how many shares it has in hand, once it is ready.
    workers: Vec<(Worker, Option<usize>)>,
    /// Since the last exchange.
    heard: Rc<RefCell<Vec<Said>>>,
}

impl Crew {
    pub fn hire(library: &Library, (game, campaign): (Game, String), job: Job) -> Self {
        let records = library.to_play_out(&campaign);
        let brief: Brief = (game.cover().id.to_owned(), campaign, records, job);
        let (brief, mut crew) =
            (serde_json::to_string(&brief).unwrap_or_default(), Self::default());
        for _ in 0..workers::cores().min(MOST_WORKERS) {
            let (heard, place) = (Rc::clone(&crew.heard), crew.workers.len());
            let hear = Box::new(move |text| heard.borrow_mut().push((place, text)));
            crew.workers.extend(Worker::start(&brief, hear).map(|worker| (worker, None)));
        }
        crew
    }

    /// The shares that have come back since it was last asked.
    pub fn played(&mut self) -> Vec<String> {
        let mut played = Vec::new();
        for (place, text) in self.heard.take() {
            match (self.workers.get_mut(place), text) {
                (Some((_, Some(in_hand))), Some(text)) => {
                    *in_hand = in_hand.saturating_sub(1);
                    played.push(text);
                }
                (Some((_, in_hand)), Some(_)) => *in_hand = Some(0),
                _ => self.workers.clear(),
            }
        }
        played
    }

    /// Hands shares to whoever has room, and says whether anyone is at work.
    pub fn hand_out(&mut self, deal: &mut dyn FnMut() -> Option<String>) -> bool {
        for room in 0..SHARES_IN_HAND {
            for (worker, in_hand) in self.workers.iter_mut().filter(|one| one.1 == Some(room)) {
                let Some(share) = deal() else { break };
                worker.send(&share);
                *in_hand = Some(room + 1);
            }
        }
        self.workers.iter().any(|(_, in_hand)| *in_hand > Some(0))
    }
}

static PLAYER: &Part<fn(&str)> = part!(player: fn(&str) = get_ready);

/// Sets to work if this copy of the app is a worker's, and says whether it is.
pub fn work_if_hired() -> bool {
    let Some(brief) = workers::brief() else { return false };
    wasm_bindgen_futures::spawn_local(async move {
        PLAYER.load().await;
        PLAYER.get().inspect(|get_ready| get_ready(&brief));
    });
    true
}

fn get_ready(brief: &str) {
    let Ok(brief) = serde_json::from_str::<Brief>(brief) else { return };
    let Some(game) = Game::with_id(&brief.0) else { return };
    wasm_bindgen_futures::spawn_local(async move {
        if game.code().load().await.and(Library::commands().load().await).is_some() {
            work(game, brief);
        }
    });
}

fn work(game: Game, (_, campaign, records, job): Brief) -> Option<()> {
    let mut library = Library::default();
    records.into_iter().try_for_each(|(key, json)| library.load(key, &json)).ok()?;
    workers::serve(match job {
        Job::Forecast(fight) => {
            let mut forecast = library.forecast(&fight).ok()?;
            Box::new(move |share| {
                let (seed, fights) = serde_json::from_str(share).ok()?;
                forecast.play(seed, fights);
                serde_json::to_string(&forecast.take_results()).ok()
            })
        }
        Job::Bench(question) => {
            let mut bench = library.bench(game, &campaign, &question).ok()?;
            Box::new(move |share| {
                serde_json::to_string(&bench.play(serde_json::from_str(share).ok()?).ok()?).ok()
            })
        }
    });
    Some(())
}
