//! Four devices hold one hero, and send links that are lost, repeated, late and crossed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::moves::{Move, Moves, pick, value_for};
use super::{health, hurt, rolled_hero, through_text};
use crate::campaign::testing::Table;
use crate::campaign::{Command, Game, Key, Kind, Library, Transcript};
use crate::shelf::Part;

/// Someone must decide whether each saved number adds up.
pub(super) fn assert_numbers_are_declared(library: &Library, key: &Key) {
    if let Some(hero) = library.shelf.get(key.kind, &key.id).filter(|_| key.kind == Kind::Character)
    {
        let found = hero.shape(&Part::Sheet).undeclared("", &hero.part(&Part::Sheet));
        assert!(found.is_empty(), "the game's merging.rs has no rule for {found:?}");
    }
}

struct Devices {
    all: Vec<Table>,
    hero: String,
    links: Vec<Value>,
    backups: Vec<Vec<(Key, Value)>>,
    rng: Xoshiro256PlusPlus,
    /// Every change is to a different thing or to an amount, so nothing may clash.
    tame: bool,
    label: String,
}

impl Devices {
    fn new(game: Game, seed: u64, tame: bool) -> Self {
        let mut first = Table::seeded(game, seed * 100);
        let hero = rolled_hero(&mut first);
        let most = first.sheet(&hero).summary.pools[0].max;
        let stage = first.library.shelf.stage(first.library.shelf.character(&hero).unwrap());
        let label = first.sheet(&hero).summary.pools[0].label.to_ascii_lowercase();
        let numbers = stage.unwrap().numbers(0);
        let pool = numbers
            .iter()
            .find(|one| one.total() == most && one.label.to_ascii_lowercase().contains(&label));
        if tame {
            first
                .run(&hero, &format!("adjust number={} amount=900 reason=Test", pool.unwrap().key));
        }
        let (rng, label) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), format!("{game:?}, seed {seed}"));
        let mut devices =
            Self { all: vec![first], hero, links: vec![], backups: vec![], rng, tame, label };
        let link = devices.send(0);
        for place in 1..4 {
            devices.all.push(devices.blank(place));
            devices.receive(place as usize, &link);
        }
        devices
    }

    fn blank(&self, number: u64) -> Table {
        let mut table = Table::seeded(Game::ALL[0], 1_000 + number);
        (table.library, table.campaign) = (Library::default(), self.all[0].campaign.clone());
        table
    }

    fn send(&mut self, from: usize) -> Value {
        let link = self.all[from].library.share_as(&self.hero, self.rng.random_ratio(4, 5));
        self.links.push(through_text(&link.unwrap()));
        through_text(&self.all[from].library.share(&self.hero).unwrap())
    }

    fn receive(&mut self, at: usize, link: &Value) {
        let (table, mut choices) = (&mut self.all[at], Command::default());
        loop {
            let mut arrival = table.library.arrival(link, &choices).expect(&self.label);
            if arrival.merges.waiting.is_empty() {
                let applied =
                    table.library.receive(link, &arrival.confirm.remove(0).command, table.seed());
                table.library.commit(applied.expect(&self.label).changes);
                break;
            }
            for clash in arrival.merges.each.iter().flat_map(|merge| &merge.clashes) {
                assert!(!self.tame || clash.answers[1].0 == "twice", "{}: {clash:?}", self.label);
                let answer = usize::from(self.tame || self.rng.random());
                choices = choices.with(&clash.key, clash.chosen.unwrap_or(clash.answers[answer].0));
            }
        }
        let again = table.library.receive(link, &Command::new("update"), table.seed());
        let repeated = table.library.clone().commit(again.expect(&self.label).changes);
        assert_eq!(repeated.keys().count(), 0, "{}: a repeated link changed something", self.label);
    }

    /// One real action from the sheet, which may be refused.
    fn act(&mut self, at: usize) {
        let (table, rng, mut moves) = (&mut self.all[at], &mut self.rng, Moves::default());
        moves.sheet(&table.sheet(&self.hero));
        let mut kinds: Vec<String> = moves.0.iter().map(Move::kind).collect();
        kinds.sort();
        kinds.dedup();
        let kind = pick(rng, &kinds).clone();
        moves.0.retain(|one| one.kind() == kind);
        let command = match pick(rng, &moves.0).clone() {
            Move::Does(command) => command,
            Move::Types(command, field) => command.with(&field.key, value_for(rng, &field)),
            Move::Opens(mut command) => {
                let fields = table.library.offer(&self.hero, &command).map(|offer| offer.fields);
                for field in
                    fields.unwrap_or_default().iter().filter(|field| field.value.is_empty()).take(1)
                {
                    command = command.with(&field.key, rng.random_range(1..9));
                }
                match table.library.offer(&self.hero, &command) {
                    Ok(offer) if !offer.confirm.is_empty() => {
                        pick(rng, &offer.confirm).command.clone()
                    }
                    _ => return,
                }
            }
        };
        let _ = table.attempt(&self.hero, &command.anyway(), &Transcript::app_dice(table.seed()));
    }

    /// The device is replaced by one that starts from any old backup. Its last link is not lost.
    fn restore(&mut self, at: usize, number: u64) {
        if self.backups.is_empty() {
            return;
        }
        let last = self.send(at);
        self.receive((at + 1) % 4, &last);
        let mut table = self.blank(number);
        let backup = pick(&mut self.rng, &self.backups);
        let import = table.library.import(backup, false, &Command::default(), table.seed());
        table.library.commit(import.changes);
        self.all[at] = table;
    }

    fn play(&mut self, steps: u64, change: &mut dyn FnMut(&mut Self, usize)) {
        for step in 0..steps {
            let at = self.rng.random_range(0..4);
            match self.rng.random_range(0..20) {
                0..9 => change(self, at),
                9..13 => _ = self.send(at),
                13..18 => {
                    let recent = if self.rng.random() { 3 } else { usize::MAX };
                    let link =
                        pick(&mut self.rng, &self.links[self.links.len().saturating_sub(recent)..])
                            .clone();
                    self.receive(at, &link);
                }
                18 => {
                    let library = &self.all[at].library;
                    let saved = |key: Key| (key.clone(), library.json(&key).unwrap());
                    self.backups.push(library.keys_of("").into_iter().map(saved).collect());
                }
                _ => self.restore(at, 10 + step),
            }
        }
    }

    /// One link from each device to the first, and one back, must leave all four alike.
    fn gather(&mut self) {
        for from in 1..4 {
            let link = self.send(from);
            self.receive(0, &link);
        }
        let link = self.send(0);
        for at in 1..4 {
            assert_eq!(
                self.all[at].library.arrival(&link, &Command::default()).unwrap().merges.waiting,
                ""
            );
            self.receive(at, &link);
            let [first, other] = [0, at]
                .map(|at| self.all[at].library.shelf.get(Kind::Character, &self.hero).unwrap());
            for part in [Part::Sheet, Part::Notes] {
                assert_eq!(first.part(&part), other.part(&part), "{}", self.label);
            }
        }
    }

    /// Two links that ask nothing come to the same in either order.
    fn assert_order_is_no_matter(&mut self) {
        let (links, before) = ([self.send(1), self.send(2)], self.all[0].clone());
        let [one, other] = [[0, 1], [1, 0]].map(|order| {
            order.into_iter().for_each(|link| self.receive(0, &links[link]));
            let saved = std::mem::replace(&mut self.all[0], before.clone()).saved(&self.hero);
            ["build", "gear", "state", "effects"].map(|field| saved[field].clone())
        });
        assert_eq!(one, other, "{}", self.label);
    }
}

fn nothing_is_lost_or_doubled(game: Game, seed: u64, steps: u64) {
    let mut devices = Devices::new(game, seed, true);
    let (hero, (full, _)) = (devices.hero.clone(), health(&devices.all[0], &devices.hero));
    let (mut damage, mut lines, mut adjustments) = (0, Vec::new(), 1);
    devices.play(steps, &mut |devices, at| {
        let (table, roll) = (&mut devices.all[at], devices.rng.random_range(0..6));
        if roll < 3 {
            hurt(table, &hero, roll + 1);
            damage += roll as i32 + 1;
        } else if roll < 5 {
            lines.push(format!("Line{}", lines.len()));
            let notes = table.saved(&hero)["notes"].as_str().unwrap_or_default().to_owned();
            let mut notes: Vec<&str> = notes.lines().collect();
            notes.insert(devices.rng.random_range(0..=notes.len()), lines.last().unwrap());
            table.run(&hero, &format!("notes notes={}", notes.join("\n")));
        } else {
            table.run(&hero, "adjust number=unused amount=1 reason=Test");
            adjustments += 1;
        }
    });
    devices.assert_order_is_no_matter();
    devices.gather();
    let saved = devices.all[0].saved(&hero);
    let mut written: Vec<&str> = saved["notes"].as_str().unwrap_or_default().lines().collect();
    written.sort_unstable();
    lines.sort();
    assert_eq!(written, lines, "{}", devices.label);
    let found = (health(&devices.all[0], &hero).0, saved["effects"].as_array().unwrap().len());
    assert_eq!(found, (full - damage, adjustments), "{}", devices.label);
}

fn copies_agree_after_any_actions(game: Game, seed: u64, steps: u64) {
    let mut devices = Devices::new(game, seed, false);
    devices.play(steps, &mut |devices, at| (0..2).for_each(|_| devices.act(at)));
    devices.gather();
}

#[test]
fn no_change_is_lost_or_counted_twice() {
    Game::ALL.iter().for_each(|&game| nothing_is_lost_or_doubled(game, 0, 120));
}

#[test]
fn whatever_is_done_and_chosen_the_hero_opens_and_all_copies_come_to_agree() {
    Game::ALL.iter().for_each(|&game| copies_agree_after_any_actions(game, 0, 120));
}

#[test]
#[ignore = "takes minutes; run it after changing the merge"]
fn many_more_seeds_keep_the_laws() {
    for seed in 1..20 {
        for &game in Game::ALL {
            nothing_is_lost_or_doubled(game, seed, 150);
            copies_agree_after_any_actions(game, seed, 150);
        }
    }
}
