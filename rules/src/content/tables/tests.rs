//! Writing, pasting and rolling the library's tables.

use crate::campaign::testing::{Ring, Table, command};
use crate::campaign::{Applied, Game, Transcript};
use crate::records::{RollTable, read};

struct Tables(Table);

impl Tables {
    fn make(&mut self, name: &str, pasted: &str) -> String {
        let campaign = self.0.campaign.clone();
        let id = self.0.run(&campaign, &format!("new-entry kind=table name={name}")).opened;
        let id = id.unwrap().id;
        let paste = command(&format!("edit-entry entry={id} part=body")).with("paste", pasted);
        self.0.attempt(&campaign, &paste, &Transcript::app_dice(self.0.seed())).unwrap();
        id
    }

    fn body(&self, id: &str) -> RollTable {
        read(&self.0.library.shelf.article(&self.0.campaign, id).unwrap().body).unwrap()
    }

    fn of_row(&self, id: &str, row: usize, arguments: &str) -> String {
        format!("edit-entry entry={id} part=body row={} {arguments}", self.body(id).rows[row].id)
    }

    fn edit(&mut self, id: &str, row: usize, arguments: &str) {
        self.0.run(&self.0.campaign.clone(), &self.of_row(id, row, arguments));
    }

    /// Adds so many of an entry to a row.
    fn link(&mut self, id: &str, row: usize, entry: &str, count: &str) {
        self.edit(id, row, &format!("add={entry}"));
        let lot = self.body(id).rows[row].lots.pop().unwrap().id;
        self.edit(id, row, &format!("lot={lot} count={count}"));
    }

    #[track_caller]
    fn roll(&mut self, id: &str, faces: &[i32]) -> Applied {
        self.0.roll(&self.0.campaign.clone(), &format!("use-entry entry={id}"), faces)
    }

    #[track_caller]
    fn told(&mut self, id: &str, faces: &[i32]) -> String {
        self.roll(id, faces).entries.remove(1).detail
    }
}

#[test]
fn pasted_rolls_pick_their_rows_and_dice_in_a_row_are_rolled() {
    let mut tables = Tables(Table::new(Game::Arda));
    let id =
        tables.make("Sky", "2-6\tRain for 1d4+1 days (d6 inches).\n7\tA dad’s odd fog\n8-12\tSun");
    assert_eq!(tables.told(&id, &[1, 5, 3, 2]), "Rain for 4 days (2 inches).");
    assert_eq!(tables.told(&id, &[3, 4]), "A dad’s odd fog");
    assert_eq!(tables.told(&id, &[6, 2]), "Sun");
    // Twelve results are no longer 2d6's.
    tables.edit(&id, 1, "weight=2");
    assert_eq!([tables.told(&id, &[7]), tables.told(&id, &[8])], ["A dad’s odd fog", "Sun"]);
}

#[test]
fn a_rolled_encounter_goes_to_the_tracker_in_a_tap() {
    let mut tables = Tables(Table::sample(Game::Medjan));
    let campaign = tables.0.campaign.clone();
    let group = tables.0.run(&campaign, "new-entry kind=group name=Raid").opened.unwrap().id;
    for _ in 0..2 {
        tables.0.run(&campaign, &format!("edit-entry entry={group} part=body add=foe-orc-raider"));
    }
    let [road, wood] = [("Road", "Quiet\nTrouble"), ("Wood", "Birds\nHowling")]
        .map(|(name, rows)| tables.make(name, rows));
    tables.link(&road, 1, &wood, "1");
    tables.link(&road, 1, &group, "1");
    tables.link(&wood, 1, "foe-wolf", "1d4");
    let rolled = tables.roll(&road, &[2, 2, 3]);
    assert_eq!(rolled.entries[1].detail, "Trouble · Howling · Wolf × 3 · Orc raider × 2");
    assert!(!rolled.entries[1].is_roll() && rolled.entries[0].title == "A table");

    let Tables(mut table) = tables;
    let send = table.library.offer(&campaign, &rolled.prompts[0].1).unwrap().confirm.remove(0);
    let sent = table.attempt(&campaign, &send.command, &Transcript::app_dice(99)).unwrap();
    let ring = Ring { fight: sent.opened.unwrap().id, table };
    assert_eq!(ring.tracker().name, "Fight 2", "players read it, and the table is hidden");
    assert_eq!(ring.order()[4..], ["Wolf 1", "Wolf 2", "Wolf 3", "Orc raider 1", "Orc raider 2"]);
}

#[test]
fn a_circle_is_refused_by_name_and_a_table_may_be_reached_two_ways() {
    let mut tables = Tables(Table::new(Game::Medaevum));
    let [a, b, c] = ["Ash", "Birch", "Cedar"].map(|name| tables.make(name, "One\nTwo"));
    for (from, to) in [(&a, &b), (&b, &c), (&a, &c)] {
        tables.link(from, 0, to, "1");
    }
    let refused = |from: &str, to: &str| {
        tables.0.refusal(&tables.0.campaign, &tables.of_row(from, 1, &format!("add={to}"))).message
    };
    assert!(refused(&c, &b).contains(": “Cedar” → “Birch” → “Cedar”."), "{}", refused(&c, &b));
    assert!(refused(&c, &a).contains(": “Cedar” → “Ash” → “Cedar”."));
    assert!(refused(&a, &a).contains(": “Ash” → “Ash”."));
}

#[test]
fn limits_are_refused_and_a_deleted_entry_is_said_to_be_missing() {
    let mut tables = Tables(Table::new(Game::RollUp));
    let campaign = tables.0.campaign.clone();
    let [outer, inner] = ["Outer", "Inner"].map(|name| tables.make(name, "Only"));
    tables.link(&outer, 0, &inner, "100");
    let refusal = tables.0.refusal(&campaign, &format!("use-entry entry={outer}"));
    assert!(refusal.message.contains("more than 100 rolls"), "{refusal}");
    let lot = tables.body(&outer).rows[0].lots[0].id.clone();
    for bad in ["weight=0".to_owned(), format!("lot={lot} count=101"), format!("lot={lot} count=0")]
    {
        tables.0.refusal(&campaign, &tables.of_row(&outer, 0, &bad));
    }
    tables.0.run(&campaign, &format!("delete-entry entry={inner}"));
    assert_eq!(tables.told(&outer, &[]), "Only · (A missing entry)");
}

#[test]
fn the_starter_encounters_bring_each_games_foes() {
    for &game in Game::ALL {
        let mut tables = Tables(Table::new(game));
        let foes = game.rules().combat(&Default::default(), &[]).unwrap().rules().bestiary.foes;
        let few = format!("{} × 3", foes[0].name);
        assert_eq!(tables.told("table-easy-encounters", &[1, 2]), few);
        assert_eq!(tables.told("table-deadly-encounters", &[6]), foes[17].name);
    }
}
