//! Every offered action can be taken, and none that makes no sense for the dead or unconscious is
//! offered plainly.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::{Move, Moves};
use super::plights::{after, plights, standing};
use super::{hero_ids, rolled_hero};
use crate::campaign::testing::{Table, lines};
use crate::campaign::{Applied, Command, Game, Stop, Transcript};
use crate::sheet::{Input, Offer, Refusal, Standing};

/// How many moves of one kind are tried from one sheet.
const ALIKE: usize = 3;
/// The verbs whose dice are rolled over someone, not by them.
const BEFALLS: [&str; 7] =
    ["damage", "round", "time", "wound", "death-table", "fallen", "roll-die"];
/// The verbs of the rolls that the unconscious make, to come round or to grow.
const WHILE_OUT: [&str; 6] =
    ["life-check", "wake", "recover", "level-up", "roll-pools", "energy-die"];
/// The words for rolls with which they resist, or take their place in the order.
const RESISTING: [&str; 8] = [
    "Will",
    "Stoutness",
    "Constitution",
    "Fortitude",
    "resistance",
    "Defen",
    "Initiative",
    "Dexterity save",
];

/// Tries what one hero's sheet offers.
struct Trial<'a> {
    table: &'a Table,
    hero: &'a str,
    is_out: bool,
    faults: &'a mut BTreeSet<String>,
}

impl Trial<'_> {
    fn fault(&mut self, command: &Command, what: &str) {
        self.faults.insert(format!("“{}” {what}", command.verb()));
    }

    fn apply(&self, command: &Command) -> Result<Applied, Refusal> {
        match self.table.library.apply(self.hero, command, &Transcript::app_dice(3)) {
            Ok(applied) => Ok(applied),
            Err(Stop::Refused(refusal)) => Err(refusal),
            Err(stop) => panic!("a question is left open: {stop:?}"),
        }
    }

    fn is_dead(&self) -> bool {
        standing(self.table, self.hero) == Standing::Dead
    }

    fn may_roll(&self, command: &Command, title: &str) -> bool {
        let verb = command.verb();
        // A spell that was cast with the last mana still lands.
        let lands = verb == "roll-damage"
            && command.get("spell").is_some()
            && self.table.sheet(self.hero).summary.pools[1].current == 0;
        let while_out =
            WHILE_OUT.contains(&verb) || lands || RESISTING.iter().any(|word| title.contains(word));
        !self.is_out || BEFALLS.contains(&verb) || while_out && !self.is_dead()
    }

    /// Holds an action that went through without the GM's leave against the hero's state.
    fn judge(&mut self, command: &Command, applied: Applied) {
        let roll = applied.entries.iter().find(|entry| entry.is_roll());
        if roll.is_some_and(|roll| !self.may_roll(command, &roll.title)) {
            self.fault(command, "is rolled by someone who cannot");
        }
        let is_decree = ["fallen", "fate", "stack"].contains(&command.verb());
        if self.is_out && self.is_dead() && !is_decree {
            let mut later = self.table.library.clone();
            later.commit(applied.changes);
            let [was, is] = [&self.table.library, &later]
                .map(|library| library.card(self.hero).unwrap().summary);
            let regains = was.pools.iter().zip(&is.pools).any(|(was, is)| {
                is.max - is.current < was.max - was.current && is.current > was.current
            });
            if regains || ["xp", "level-up", "eat", "rest"].contains(&command.verb()) {
                self.fault(command, "does the dead good");
            }
        }
    }

    /// Takes an action, with the GM's leave if it needs that. Gives any refusal that stands.
    fn take(&mut self, command: &Command, offer: Option<&Offer>) -> Option<Refusal> {
        let refusal = match self.apply(command) {
            Ok(applied) => {
                self.judge(command, applied);
                return None;
            }
            Err(refusal) => refusal,
        };
        // One of several buttons warns once it is the one meant.
        let own = self.table.library.offer(self.hero, command).ok();
        let warnings: Vec<&str> = offer
            .into_iter()
            .chain(&own)
            .flat_map(|offer| &offer.warnings)
            .map(String::as_str)
            .collect();
        let is_told = refusal
            .message
            .split_inclusive(". ")
            .all(|rule| warnings.iter().any(|warning| warning.contains(rule.trim())));
        if !refusal.can_override {
            return Some(refusal).filter(|_| !is_told);
        }
        if offer.is_some() && !is_told {
            self.fault(command, &format!("does not warn: {refusal}"));
        }
        self.apply(&command.clone().anyway())
            .err()
            .filter(|last| !warnings.contains(&last.message.as_str()))
    }

    /// The command as it opens, then with its blanks filled in, then with other choices as well.
    fn fillings(command: &Command, offer: &Offer) -> [Command; 3] {
        let mut fillings = [(); 3].map(|()| command.clone());
        for field in &offer.fields {
            let is_blank = matches!(field.value.as_str(), "" | "0");
            let (from, value) = match &field.input {
                &Input::Number(least, most) => {
                    (if is_blank { 1 } else { 2 }, 7.clamp(least, most).to_string())
                }
                Input::Line if is_blank && field.key != "dice" => (1, "7".to_owned()),
                Input::One(choices) => (2, choices[choices.len() - 1].id.clone()),
                _ => continue,
            };
            for filling in &mut fillings[from..] {
                *filling = filling.clone().with(&field.key, &value);
            }
        }
        fillings
    }

    fn open(&mut self, command: &Command) {
        let offer = self.table.library.offer(self.hero, command).unwrap();
        if offer.odds.is_some()
            && offer.warnings.is_empty()
            && !self.may_roll(command, &offer.title)
        {
            self.fault(command, "shows odds to someone who cannot roll");
        }
        // Nobody can make up the text that is to be pasted.
        if offer.fields.iter().any(|field| field.input == Input::Lines && field.value.is_empty()) {
            return;
        }
        // An offer may ask for something first, but some filling of it must go through.
        let mut last_refusal = None;
        for filling in Self::fillings(command, &offer) {
            let Ok(filled) = self.table.library.offer(self.hero, &filling) else { continue };
            let refusals: Vec<_> = filled
                .confirm
                .iter()
                .map(|button| self.take(&button.command, Some(&filled)))
                .collect();
            last_refusal = refusals.into_iter().next().flatten();
            if last_refusal.is_none() {
                break;
            }
        }
        if let Some(refusal) = last_refusal {
            self.fault(command, &format!("cannot be taken: {refusal}"));
        }
    }

    /// Tries their moves in a fight, each at its likeliest target.
    fn fight(&mut self, fight: &str) {
        let library = &self.table.library;
        for own in library.moves(fight, self.hero).unwrap().into_iter().take(2 * ALIKE) {
            let targets = own.aimed.then(|| library.targets(self.hero, &own.command).unwrap());
            let likely = targets.into_iter().flatten().find(|target| target.likely);
            self.open(&likely.map_or(own.command, |target| target.only));
        }
    }

    fn run(&mut self) {
        let (sheet, mut moves) = (self.table.sheet(self.hero), Moves::default());
        moves.sheet(&sheet);
        // A stepper is drawn even at the end of its range.
        let is_step = |command: &Command| {
            ["amount", "by"].iter().any(|key| matches!(command.get(key), Some("1" | "-1")))
        };
        let mut seen: BTreeMap<String, usize> = BTreeMap::new();
        for one in moves.0 {
            let count = seen.entry(one.kind()).or_default();
            *count += 1;
            match one {
                _ if *count > ALIKE => {}
                Move::Opens(command) => self.open(&command),
                Move::Does(command) => {
                    if let Some(refusal) = self.take(&command, None).filter(|_| !is_step(&command))
                    {
                        self.fault(&command, &format!("cannot be taken: {refusal}"));
                    }
                }
                Move::Types(..) => {}
            }
        }
        let invited = sheet
            .summary
            .calls
            .iter()
            .chain(sheet.summary.trauma.iter().flat_map(|meter| &meter.actions));
        for button in invited.filter(|_| self.is_out).collect::<Vec<_>>() {
            let name = &sheet.name;
            let is_theirs = |rule: &str| {
                [&format!("{name} is"), "They are", "This hero is"]
                    .iter()
                    .any(|start| rule.starts_with(start))
            };
            if self.apply(&button.command).is_err_and(|refusal| is_theirs(&refusal.message)) {
                self.fault(&button.command, "is called for, and then refused");
            }
        }
    }
}

/// The sample's party, out of their fight.
fn at_ease(game: Game) -> Table {
    let mut table = Table::sample(game);
    let fight = table.library.fights(&table.campaign).remove(0);
    table.run(&fight.id, "end");
    table
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_offered_action_can_be_taken_and_warns_of_the_rules_that_it_breaks() {
    let mut all = Vec::new();
    for &game in Game::ALL {
        let (table, mut faults) = (at_ease(game), BTreeSet::new());
        for hero in &hero_ids(&table)[..2] {
            Trial { table: &table, hero, is_out: false, faults: &mut faults }.run();
        }
        for script in
            game.rules().situations().iter().filter(|script| !script.starts_with("draft;"))
        {
            let mut table = Table::new(game);
            let (hero, campaign) = (&rolled_hero(&mut table), table.campaign.clone());
            for line in lines(script) {
                table.run(if line.starts_with("switch ") { &campaign } else { hero }, line);
            }
            Trial { table: &table, hero, is_out: false, faults: &mut faults }.run();
        }
        all.extend(faults.iter().map(|fault| format!("{game:?}: {fault}")));
    }
    assert_none(&all);
}

#[test]
fn nothing_senseless_is_plainly_offered_to_the_dead_or_unconscious() {
    let mut all = Vec::new();
    for &game in Game::ALL {
        let (table, mut faults) = (at_ease(game), BTreeSet::new());
        let hero = &hero_ids(&table)[1];
        for script in plights(game) {
            Trial { table: &after(&table, hero, script), hero, is_out: true, faults: &mut faults }
                .run();
        }
        all.extend(faults.iter().map(|fault| format!("{game:?}: {fault}")));
    }
    assert_none(&all);
}

#[test]
fn the_same_holds_for_the_moves_in_a_fight() {
    let mut all = Vec::new();
    for &game in Game::ALL {
        let (table, mut faults) = (Table::sample(game), BTreeSet::new());
        let (hero, fight) = (&hero_ids(&table)[1], &table.library.fights(&table.campaign)[0].id);
        for script in [""].iter().chain(plights(game)) {
            let (table, is_out) = (&after(&table, hero, script), !script.is_empty());
            Trial { table, hero, is_out, faults: &mut faults }.fight(fight);
        }
        all.extend(faults.iter().map(|fault| format!("{game:?}: {fault}")));
    }
    assert_none(&all);
}

#[test]
fn a_party_goes_on_without_whoever_cannot_take_part() {
    for &game in Game::ALL {
        let table = at_ease(game);
        let (hero, campaign) = (&hero_ids(&table)[0], &table.campaign);
        for script in plights(game) {
            let table = after(&table, hero, script);
            let name = table.sheet(hero).name;
            for action in table.library.party_actions(campaign).unwrap() {
                let offer = table.library.offer(campaign, &action.command).unwrap();
                let Some(way) = offer.confirm.first() else {
                    assert_eq!(action.label, "End a condition", "only that can have nothing to do");
                    continue;
                };
                let confirm = Trial::fillings(&way.command, &offer)[1].clone();
                let applied = table.library.apply(campaign, &confirm, &Transcript::app_dice(3));
                let applied = applied
                    .unwrap_or_else(|stop| panic!("{game:?}, {script}: {confirm:?}: {stop:?}"));
                let rolls =
                    applied.entries.iter().any(|entry| entry.who == name && entry.is_roll());
                assert!(
                    !rolls || standing(&table, hero) != Standing::Dead,
                    "{game:?}: {confirm:?}"
                );
            }
        }
    }
}
