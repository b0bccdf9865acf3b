//! A sample's party on one device, and what it owns.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::campaign::testing::{Table, command};
use crate::campaign::{Applied, Command, Game, Key, Library, Transcript};
use crate::journal::holdings::{Holder, Holdings};
use crate::records::Good;
use crate::sheet::Button;

pub const TODAY: &str = "date=2026-11-28";

#[derive(Clone)]
pub struct Party {
    pub table: Table,
    pub id: String,
    pub heroes: Vec<String>,
}

/// Every coin, and how many there are of each item by its name.
pub type Wealth = (i64, BTreeMap<String, i32>);

impl Party {
    pub fn new(game: Game) -> Self {
        let table = Table::sample(game);
        let id = table.campaign.clone();
        let heroes = table.library.party(&id).into_iter().map(|hero| hero.id).collect();
        Self { table, id, heroes }
    }

    /// A device that holds nothing yet, and rolls other dice.
    pub fn blank(&self, seed: u64) -> Self {
        let mut table = Table::seeded(Game::ALL[0], seed);
        table.library = Library::default();
        Self { table, ..self.clone() }
    }

    /// Another device of the GM's.
    pub fn copy(&self, seed: u64) -> Self {
        let mut copy = self.blank(seed);
        copy.import(&self.backup());
        copy
    }

    pub fn library(&self) -> &Library {
        &self.table.library
    }

    #[track_caller]
    pub fn gm(&mut self, line: &str) -> Applied {
        self.table.run(&self.id, line)
    }

    /// Gives the id of the page that a command opens.
    #[track_caller]
    pub fn opens(&mut self, line: &str) -> String {
        self.gm(line).opened.unwrap().id
    }

    #[track_caller]
    pub fn hero(&mut self, who: usize, line: &str) -> Applied {
        self.table.run(&self.heroes[who], line)
    }

    #[track_caller]
    pub fn send(&mut self, subject: &str, command: &Command) -> Applied {
        self.table.attempt(subject, command, &Transcript::app_dice(self.table.seed())).unwrap()
    }

    pub fn holdings(&self) -> Holdings<'_> {
        let shelf = &self.library().shelf;
        let mut holdings = Holdings::open(shelf, &self.id).unwrap();
        for person in shelf.people(&self.id).into_iter().filter(|one| one.shop.is_some()) {
            holdings.visit(person).unwrap();
        }
        holdings
    }

    pub fn coins(&self, holder: Holder) -> i32 {
        self.holdings().coins(holder)
    }

    pub fn purses(&self) -> Vec<i32> {
        (0..self.heroes.len()).map(|who| self.coins(Holder::Hero(who))).collect()
    }

    pub fn count(&self, holder: Holder, name: &str) -> i32 {
        self.holdings()
            .goods(holder)
            .iter()
            .filter(|good| good.name == name)
            .map(|good| good.count)
            .sum()
    }

    pub fn item(&self, holder: Holder, name: &str) -> String {
        self.holdings().goods(holder).into_iter().find(|good| good.name == name).unwrap().id
    }

    /// Puts a sum in the stash, counted in the smallest coin.
    pub fn find_coins(&mut self, sum: i32) {
        let key = crate::journal::verbs::arg::COINS[self.holdings().money().coins.len() - 1];
        self.gm(&format!("add-coins {key}={sum}"));
    }

    /// A merchant whom the party has met, with three of the cheapest ware that is worth 4 or more.
    pub fn merchant(&mut self) -> (String, Good) {
        let wares = self.holdings().stage.wares().into_iter();
        let ware = wares.filter(|ware| ware.worth >= 4).min_by_key(|ware| ware.worth).unwrap();
        let page = self.opens("new-person name=Bartol met");
        self.gm(&format!("open-shop page={page}"));
        self.send(
            &self.id.clone(),
            &command(&format!("add-stock page={page} count=3")).with("ware", &ware.name),
        );
        (page, ware)
    }

    pub fn wealth(&self) -> Wealth {
        let holdings = self.holdings();
        let heroes = (0..holdings.heroes.len()).map(Holder::Hero);
        let merchants = (0..holdings.merchants.len()).map(Holder::Merchant);
        let mut wealth = Wealth::default();
        for holder in heroes.chain(merchants).chain([Holder::Stash]) {
            wealth.0 += i64::from(holdings.coins(holder));
            for good in holdings.goods(holder) {
                *wealth.1.entry(good.name).or_default() += good.count;
            }
        }
        wealth
    }

    pub fn backup(&self) -> Vec<(Key, Value)> {
        let saved = |key: Key| (key.clone(), self.library().json(&key).unwrap());
        self.library().keys_of("").into_iter().map(saved).collect()
    }

    /// Takes in a backup, which must ask nothing.
    #[track_caller]
    pub fn import(&mut self, backup: &[(Key, Value)]) {
        let import = self.library().import(backup, false, &Command::default(), self.table.seed());
        assert_eq!(
            (&import.faults, &*import.merges.waiting),
            (&vec![], ""),
            "{:#?}",
            import.merges.each
        );
        self.table.library.commit(import.changes);
    }

    #[track_caller]
    pub fn open_link(&mut self, link: &Value) {
        let mut arrival = self.library().arrival(link, &Command::default()).unwrap();
        let applied =
            self.library().receive(link, &arrival.confirm.remove(0).command, self.table.seed());
        self.table.library.commit(applied.unwrap().changes);
    }

    pub fn players_link(&self) -> Value {
        self.library().send_to_players(&self.id, None).unwrap()
    }

    /// A player's device, up to date.
    pub fn player(&self, seed: u64) -> Self {
        let mut player = self.blank(seed);
        player.open_link(&self.players_link());
        player
    }
}

pub fn labelled<'a>(buttons: &'a [Button], label: &str) -> &'a Command {
    &buttons.iter().find(|button| button.label == label).unwrap().command
}
