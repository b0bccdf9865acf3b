//! A fight to play in tests, by its combatants' names. In a line, `@Rat_1` stands for an id.

use std::cell::RefCell;

use crate::campaign::testing::{Table, command, lines};
use crate::campaign::{Applied, Command, Game, Library, Refusal, Stop, Transcript, Watch};
use crate::sheet::{Combatant, Offer, Target, Tracker};

#[derive(Clone)]
pub(crate) struct Ring {
    pub table: Table,
    pub fight: String,
}

impl Ring {
    pub fn new(game: Game) -> Self {
        Self::at(Table::new(game))
    }

    pub fn at(mut table: Table) -> Self {
        let fight = table.run(&table.campaign.clone(), "new-fight").opened.unwrap().id;
        Self { table, fight }
    }

    /// The sample's fight, in a game that has one.
    pub fn sample(game: Game) -> Option<Self> {
        let table = Table::sample(game);
        let fight = table.library.fights(&table.campaign).pop()?.id;
        Some(Self { table, fight })
    }

    /// Makes a hero by commands with a `;` between them, and adds them to the fight.
    #[track_caller]
    pub fn hero(&mut self, name: &str, script: &str) {
        let id = self.table.draft();
        self.table.run(&id, &format!("name name={name}"));
        for line in lines(script) {
            self.table.run(&id, line);
        }
        self.table.run(&id, "finish anyway");
        self.run(&format!("add-hero hero={id}"));
    }

    /// Every look also checks that a tracker kept up since the last one has come to the same.
    pub fn tracker(&self) -> Tracker {
        thread_local!(static KEPT: RefCell<(Tracker, Watch)> = RefCell::default());
        let fresh = self.table.library.tracker(&self.fight).unwrap();
        KEPT.with_borrow_mut(|(kept, watch)| {
            let lines = |tracker: &Tracker, watch: &Watch| -> Vec<_> {
                let all = tracker.combatants.iter();
                all.map(|one| (one.id.clone(), watch.edition(&one.id), one.clone())).collect()
            };
            let before = lines(kept, watch);
            self.table.library.follow_fight(&self.fight, kept, watch).unwrap();
            assert_eq!(*kept, fresh);
            for one in fresh.combatants.iter().filter(|one| one.acting).take(2) {
                let moves = self.table.library.moves(&self.fight, &one.id).unwrap();
                assert_eq!(watch.moves(&one.id), moves);
            }
            for (id, edition, line) in lines(kept, watch) {
                let was = before.iter().find(|was| was.0 == id);
                assert!(was.is_none_or(|was| (was.1 == edition) == (was.2 == line)), "{id}");
            }
        });
        fresh
    }

    #[track_caller]
    pub fn get(&self, name: &str) -> Combatant {
        self.tracker().combatants.into_iter().find(|one| one.name == name).expect(name)
    }

    pub fn order(&self) -> Vec<String> {
        self.tracker().combatants.into_iter().map(|one| one.name).collect()
    }

    /// The round, and who may act: "2: A, B".
    pub fn turn(&self) -> String {
        let tracker = self.tracker();
        let acting = tracker.combatants.iter().filter(|one| one.acting);
        let names: Vec<&str> = acting.map(|one| one.name.as_str()).collect();
        format!("{}: {}", tracker.round, names.join(", "))
    }

    #[track_caller]
    pub fn next(&mut self) -> String {
        self.run("next");
        self.turn()
    }

    #[track_caller]
    pub fn health(&self, name: &str) -> i32 {
        self.get(name).summary.pools[0].current
    }

    #[track_caller]
    pub fn chips(&self, name: &str) -> Vec<String> {
        self.get(name).summary.chips.into_iter().map(|chip| chip.label).collect()
    }

    #[track_caller]
    pub fn command(&self, line: &str) -> Command {
        let mut parts = line.split('@');
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            let (name, rest) = part.split_at(part.find([' ', '=', ',']).unwrap_or(part.len()));
            text = text + &self.get(&name.replace('_', " ")).id + rest;
        }
        command(&text)
    }

    #[track_caller]
    pub fn within(&self, line: &str) -> Command {
        self.command(line).with("fight", &self.fight)
    }

    #[track_caller]
    pub fn send(&mut self, subject: &str, command: &Command) -> Applied {
        let dice = Transcript::app_dice(self.table.seed());
        self.table.attempt(subject, command, &dice).unwrap()
    }

    /// Applies a command to the fight, with app dice.
    #[track_caller]
    pub fn run(&mut self, line: &str) -> Applied {
        self.send(&self.fight.clone(), &self.command(line))
    }

    /// Applies one of the fight's commands to a combatant, with app dice.
    #[track_caller]
    pub fn on(&mut self, name: &str, line: &str) -> Applied {
        self.send(&self.get(name).id, &self.within(line))
    }

    /// Applies one of a sheet's commands, with real dice.
    #[track_caller]
    pub fn on_sheet(&mut self, name: &str, line: &str, faces: &[i32]) -> Applied {
        self.rolled(&self.get(name).id, &self.command(line), faces)
    }

    /// Makes an aimed move with real dice.
    #[track_caller]
    pub fn strike(&mut self, name: &str, arguments: &str, faces: &[i32]) -> Applied {
        self.rolled(&self.get(name).id, &self.within(&format!("strike {arguments}")), faces)
    }

    /// The faces must be just the ones that the command asks for.
    #[track_caller]
    pub fn rolled(&mut self, subject: &str, command: &Command, faces: &[i32]) -> Applied {
        let dice = Transcript::faces(self.table.seed(), faces);
        let applied = self.table.attempt(subject, command, &dice).unwrap();
        let used: usize = applied.entries.iter().map(|entry| entry.faces.len()).sum();
        assert_eq!(used, faces.len(), "faces used");
        applied
    }

    #[track_caller]
    pub fn refusal(&self, subject: &str, command: &Command) -> Refusal {
        match self.table.library.apply(subject, command, &Transcript::app_dice(1)) {
            Err(Stop::Refused(refusal)) => refusal,
            other => panic!("{command:?} was not refused: {other:?}"),
        }
    }

    #[track_caller]
    pub fn offer(&self, name: &str, line: &str) -> Offer {
        self.table.library.offer(&self.get(name).id, &self.within(line)).expect(line)
    }

    /// The card of one target for an aimed move.
    #[track_caller]
    pub fn aim(&self, name: &str, arguments: &str, target: &str) -> Target {
        let command = self.within(&format!("strike {arguments}"));
        let targets = self.table.library.targets(&self.get(name).id, &command).unwrap();
        targets.into_iter().find(|card| card.name == target).expect(target)
    }

    /// Puts every record through storage.
    pub fn reload(&mut self) {
        let (old, mut library) = (&self.table.library, Library::default());
        for key in old.shelf.records().map(|(key, _)| key.clone()) {
            let text = old.json(&key).unwrap().to_string();
            library.load(key, &serde_json::from_str(&text).unwrap()).unwrap();
        }
        self.table.library = library;
    }
}
