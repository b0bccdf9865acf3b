//! A game's sample campaign after an evening's play, with a little of all that can be saved.

use std::sync::LazyLock;

use tableside_rules::campaign::{Command, Game};
use tableside_rules::sheet::Input;

use super::device::{Device, command};
use super::screen::{Control, Screen, Use};

const NAME: &str = "Žofia \"Ёж\" O'Neil & <Co> 🐉";

pub static PLAYED: LazyLock<Vec<Played>> =
    LazyLock::new(|| Game::ALL.iter().map(|&game| Played::new(game)).collect());

/// Each game takes some of these.
const OWN_ENTRIES: &[&str] = &[
    "add-item",
    "add-spell",
    "add-wound",
    "take",
    "learn name=Knot_lore invented anyway",
    "add kind=magic name=Fog anyway",
    "add kind=item name=Tin_whistle anyway",
    "new-race",
];

#[derive(Clone)]
pub struct Played {
    pub device: Device,
    pub campaign: String,
    pub fight: String,
    /// The first has the own entries.
    pub heroes: Vec<String>,
}

impl Played {
    pub fn sample(game: Game) -> Self {
        let mut device =
            Device::new(game.info().id.bytes().fold(0, |sum, byte| sum << 4 ^ u64::from(byte)));
        let campaign = device.run(game.info().id, "sample");
        let fight = device.library.fights(&campaign).remove(0).id;
        let heroes = device.library.party(&campaign).into_iter().map(|hero| hero.id).collect();
        Self { device, campaign, fight, heroes }
    }

    pub fn new(game: Game) -> Self {
        let mut played = Self::sample(game);
        played.change_the_rules(game);
        played.write_own_entries();
        played.fight_on();
        played.leave_drafts();
        played
    }

    fn change_the_rules(&mut self, game: Game) {
        let Self { device, campaign, .. } = self;
        for ruling in game.info().rulings.iter().filter(|ruling| ruling.switch.len() > 1).step_by(2)
        {
            let switch = command("switch").with("ruling", ruling.id);
            device.must(campaign, &switch.with("position", ruling.switch[1].id));
        }
        device.run(campaign, "add-region name=The_Fens");
        device.run(campaign, "starting region=The_Fens");
        for mut table in device.library.tables(campaign) {
            if table.own_region {
                table.lines = table.spec.read_pasted("Human 3\nElf 1").unwrap().lines;
            }
            // Its last text is changed, in the first row that the game lets it be.
            for row in 0..table.lines.len().min(3) {
                let mut lines = table.lines.clone();
                let is_text = |cell: &&mut String| cell.contains(char::is_alphabetic);
                lines[row]
                    .iter_mut()
                    .rfind(is_text)
                    .into_iter()
                    .for_each(|cell| *cell += " (ours)");
                let review = device.library.review_table(campaign, &table.spec.id, &lines).unwrap();
                if device.send(campaign, &review.save).is_ok() {
                    break;
                }
            }
        }
    }

    fn write_own_entries(&mut self) {
        let (device, hero) = (&mut self.device, &self.heroes[0]);
        device.must(hero, &Command::new("name").with("name", NAME));
        device.must(hero, &Command::new("notes").with("notes", "Owes the ferryman.\n\tTwice."));
        let added = OWN_ENTRIES.iter().filter(|line| device.send(hero, &command(line)).is_ok());
        assert!(added.count() > 0, "add a line for this game to OWN_ENTRIES");
        let mut screen = Screen::default();
        screen.character(&device.library, hero);
        let (_, number, _) = screen.numbers.last().unwrap();
        device.must(hero, &command("adjust amount=2 reason=blessed").with("number", number));
        for Control { command, how, .. } in screen.controls {
            if let Use::Types(field) = how
                && field.value.is_empty()
                && matches!(field.input, Input::Line | Input::Lines)
            {
                _ = device.send(hero, &command.with(&field.key, format!("Own {}", field.key)));
            }
        }
    }

    fn fight_on(&mut self) {
        let Self { device, campaign, fight, heroes } = self;
        device.run(fight, "add-block name=Cave_rat count=2 together keep");
        device.run(fight, "add-npcs hidden");
        for _ in 0..4 {
            take_a_turn(device, fight);
        }
        let cursed = "condition condition= name=Cursed damage=1d2 number=to-hit ends=end turns=3";
        device.must(&heroes[1], &command(cursed).with("fight", fight));
        let later = device.run(campaign, "new-fight name=Ambush");
        device.run(&later, "add-block name=Lookout");
    }

    fn leave_drafts(&mut self) {
        let Self { device, campaign, heroes, .. } = self;
        device.run(campaign, "new-character then=roll-everything");
        device.run(campaign, "new-character paper then=roll-everything");
        device.run(&heroes[2], "rework");
    }
}

/// Whoever is acting makes their first attack at a likely target, and the turn passes.
pub fn take_a_turn(device: &mut Device, fight: &str) {
    let tracker = device.library.tracker(fight).unwrap();
    if let Some(who) = tracker.combatants.iter().find(|one| one.acting) {
        let moves = device.library.moves(fight, &who.id).unwrap();
        let attack = moves.iter().find(|one| one.aimed);
        let targets = attack.and_then(|one| device.library.targets(&who.id, &one.command).ok());
        if let Some(target) = targets.iter().flatten().find(|target| target.likely) {
            _ = device.send(&who.id, &target.only.clone().anyway());
        }
    }
    device.run(fight, if tracker.round == 0 { "start anyway" } else { "next anyway" });
}
