//! A library with something of every kind, in every game.

use std::sync::LazyLock;

use serde_json::Value;
use tableside_rules::campaign::{Filter, Game, Intake, Library};
use tableside_rules::sheet::{Category, Packing};

use super::device::{Device, command};

pub const SECRET: &str = "It whispers at night";
pub const IN_ROWS: [Category; 4] =
    [Category::Item, Category::Spell, Category::Ability, Category::Foe];

pub static STOCKED: LazyLock<Vec<Stocked>> =
    LazyLock::new(|| Game::ALL.iter().map(|&game| Stocked::full(game)).collect());

#[derive(Clone)]
pub struct Stocked {
    pub device: Device,
    pub game: Game,
    pub campaign: String,
}

impl Stocked {
    pub fn empty(game: Game, seed: u64) -> Self {
        let mut device = Device::new(seed);
        let campaign = device.run(game.cover().id, "new-campaign");
        Self { device, game, campaign }
    }

    /// The first and the last of each of the game's lists, and one of each kind with a secret.
    fn full(game: Game) -> Self {
        let mut own = Self::empty(game, 1);
        for tab in Category::TABS {
            let index = own.library().entry_index(&own.campaign, tab, Filter::All);
            let mut book = index.search("");
            if book.len() > 2 {
                book.drain(1..book.len() - 1);
            }
            for id in book {
                own.run(&format!("copy-entry entry={id}"));
            }
            let new = command(&format!("new-entry kind={} name=Ember", tab.noun()));
            let new =
                new.with("secret", SECRET).with("description", "Warm, \"alive\";\nand Žofia’s");
            own.device.must(&own.campaign, &new);
        }
        own
    }

    pub fn library(&self) -> &Library {
        &self.device.library
    }

    #[track_caller]
    pub fn run(&mut self, line: &str) -> String {
        self.device.run(&self.campaign, line)
    }

    pub fn everything(&self, secrets: bool) -> Packing {
        let ids = self.library().packable(&self.campaign).into_iter().map(|one| one.id).collect();
        Packing { name: "Marsh".to_owned(), ids, secrets, version: 1 }
    }

    pub fn pack(&self, packing: &Packing) -> Value {
        self.library().pack(&self.campaign, packing).unwrap().json
    }

    /// `None` if it has no such entries.
    pub fn csv(&self, category: Category, secrets: bool) -> Option<String> {
        self.library().as_csv(&self.campaign, category, &self.everything(secrets)).ok()
    }

    pub fn take(&mut self, intake: Intake) -> Intake {
        if let Some(applied) = intake.applied.clone() {
            let undo = self.device.library.commit(applied.changes);
            self.device.assert_reopens(&undo, "importing entries");
        }
        intake
    }
}
