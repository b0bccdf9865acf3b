//! Entries as a spreadsheet's rows.

use serde_json::Value;
use tableside_rules::campaign::{Game, Intake};
use tableside_rules::sheet::Category::{self, Foe, Item};

use crate::support::device::command;
use crate::support::stocked::{IN_ROWS, SECRET, STOCKED, Stocked};

impl Stocked {
    #[track_caller]
    fn paste(&mut self, category: Category, text: &str) -> Intake {
        self.take(self.library().plan_rows(&self.campaign, category, text, 7).unwrap())
    }

    /// Its entries of one category by name, without their ids.
    fn held(&self, category: Category) -> Vec<Value> {
        let pack = self.pack(&self.everything(true));
        let mut all = pack["entries"].as_array().unwrap().clone();
        all.retain(|one| one["kind"] == category.noun());
        all.iter_mut().for_each(|one| one["id"] = Value::Null);
        all
    }

    /// The first row of its CSV, up to its Data, as `heading=cell`.
    fn first_row(&self, category: Category) -> String {
        let csv = self.csv(category, true).unwrap().replace(['"', '\u{feff}'], "");
        let mut lines = csv.lines().map(|line| line.split(','));
        let pairs = lines.next().unwrap().zip(lines.next().unwrap());
        pairs.map(|(heading, cell)| format!("{heading}={cell}|")).collect()
    }
}

fn medjan() -> Stocked {
    Stocked::empty(Game::Medjan, 2)
}

#[test]
fn csv_reads_back_whole_here_and_in_another_campaign() {
    for author in STOCKED.iter() {
        for category in IN_ROWS {
            let (csv, mut reader) =
                (author.csv(category, true).unwrap(), Stocked::empty(author.game, 2));
            assert_eq!(reader.paste(category, &csv).notes, ["Its rows are separated by commas."]);
            assert_eq!(reader.held(category), author.held(category), "{csv}");
            let bare = author.csv(category, false).unwrap();
            assert!(csv.contains(SECRET) && !bare.contains(SECRET));
            assert_eq!(reader.paste(category, &bare).applied, None, "{bare}");
        }
    }
}

#[test]
fn no_text_runs_as_a_formula_and_all_of_it_reads_back() {
    let mut author = medjan();
    for (text, cell) in [
        ("=1+1", "\"'=1+1\""),
        ("+1 sword", "\"'+1 sword\""),
        ("-2+3", "\"'-2+3\""),
        ("@SUM(A1)", "\"'@SUM(A1)\""),
        ("'=kept", "\"''=kept\""),
        ("'Tis **so** \\| \"", "\"'Tis **so** \\| \"\"\""),
        ("a;=B1", "\"a;'=B1\""),
        ("007", "\"'007\""),
        ("3/4", "\"'3/4\""),
    ] {
        let new = command("new-entry kind=item").with("name", text).with("description", text);
        author.device.must(&author.campaign, &new.with("secret", format!("Hush\n{text}")));
        assert!(author.csv(Item, false).unwrap().contains(&format!("\n{cell},{cell},")), "{text}");
    }
    let (csv, mut reader) = (author.csv(Item, true).unwrap(), medjan());
    assert!(csv.contains("Hush\n'=1+1"));
    reader.paste(Item, &csv);
    assert_eq!(reader.held(Item), author.held(Item));
}

#[test]
fn an_item_is_the_same_however_its_sheet_was_saved() {
    let plain = "Name\tBased on\tWorth\tEffects\tDescription\nEmberfang\tSword\t120\t+1 to hit\tWarm, and old";
    let mut first = medjan();
    first.paste(Item, plain);
    let row = first.first_row(Item);
    for part in ["Name=Emberfang|", "Description=Warm|", "Effects"] {
        assert!(row.contains(part), "{row}");
    }
    let csv = first.csv(Item, false).unwrap();
    assert!(
        csv.contains("\"Sword\",")
            && csv.contains("\"120 GC\"")
            && csv.contains("\"'+1 to attack rolls\""),
        "{csv}"
    );
    for text in [
        "\u{feff}sep=;\r\nNAME;based_on;Price (GC);effect;Notes;;\r\n\r\nEmberfang;sword;120,00;+1 to attack rolls.;Warm, and old;;\r\nTotal;;120\r\n",
        "Items\n\nText, Cost, Item, Effects, Based on\n\"Warm, and old\", 120 GC, Emberfang, +1 to hit, Sword\n",
        "| **Name** | Based on | Worth | Effects | Description |\n|---|---|---|---|---|\n| *Emberfang* | Sword | 120 | +1 to hit | Warm, and old |",
    ] {
        let mut other = medjan();
        assert_eq!(other.paste(Item, text).adds, ["Emberfang"], "{text}");
        assert_eq!(other.held(Item), first.held(Item), "{text}");
    }
}

#[test]
fn a_foe_has_its_numbers_and_attacks_and_a_second_paste_changes_it() {
    let mut own = medjan();
    let text = "Name,HP,Defense,Attack,Damage,To hit,Attack 2,Damage 2,To hit 2,Lair\n\
                Bog wolf,19,13,Bite,2d6+1,4,Claw,1d4,-1,Fens";
    let notes = own.paste(Foe, text).notes;
    assert_eq!(notes[1], "“Lair” is left out on line 2: there is no such field.");
    assert_eq!(own.paste(Foe, "Name\tHP\tDefence\nBog wolf\t25.0\t").updates, ["Bog wolf"]);
    let row = own.first_row(Foe);
    for part in "HP=25|Defence=13|Attack 1=Bite|Damage 1=2d6+1|To hit 1=4|Attack 2=Claw|Damage 2=1d4|To hit 2=-1|".split_inclusive('|') {
        assert!(row.contains(part), "{part} in {row}");
    }
    assert_eq!(own.held(Foe).iter().map(|foe| &foe["hidden"]).collect::<Vec<_>>(), [true]);
}

#[test]
fn a_number_is_the_same_however_its_cell_was_formatted() {
    let forms =
        [("1,200", "−1"), ("1.200", "-1,0"), ("1\u{a0}200", "-1.00"), ("1.200E+03", "-1E+00")];
    for (health, bonus) in forms {
        let mut own = medjan();
        own.paste(Foe, &format!("Name\tHP\tTo hit\nWorm\t{health}\t{bonus}"));
        let row = own.first_row(Foe);
        assert!(row.contains("HP=1200|") && row.contains("To hit 1=-1|"), "{row}");
        own.paste(Item, &format!("Name\tWorth\nCrown\t{health}"));
        assert!(own.csv(Item, false).unwrap().contains("\"1,200 GC\""), "{health}");
    }
}

#[test]
fn an_effect_that_cannot_be_played_is_kept_in_words() {
    let (mut own, text) =
        (medjan(), "Name,Effects\nCloak,+2 Defence; resists burning; smells of fish");
    assert!(own.paste(Item, text).notes[1].contains("line 2"));
    let row = own.first_row(Item);
    assert!(row.contains("Description=smells of fish|"), "{row}");
    assert!(row.contains("Effects='+2 to Defence; resists burning damage|"), "{row}");
    assert_eq!(own.paste(Item, text).applied, None);
}

#[test]
fn a_bad_row_is_refused_by_its_line_and_heading() {
    let own = medjan();
    let (items, many) =
        (STOCKED[0].csv(Item, false).unwrap(), "Name\n".to_owned() + &"Rat\n".repeat(3_001));
    for (text, words) in [
        ("Name,HP\nRat,3\nOgre,lots", "Line 3: Under HP, “lots” won’t do here."),
        ("Name,HP\nRat,1.25E+01", "Line 2: Under HP, “1.25E+01” won’t do here."),
        ("Name,Type\nRat,gnawing", "Line 2: Under Type, “gnawing” won’t do here. Write one of: "),
        ("Name,Hidden\nRat,maybe", "Write yes or no."),
        ("Name,HP\n,3", "Line 2: It has no name."),
        (
            "Name,Description\nRat,Small, brown",
            "Line 2: It has more cells than there are headings.",
        ),
        ("Name,Data\nRat,{", "Line 2: Its Data is damaged."),
        ("Rat,3\nOgre,40", "No line names the columns."),
        ("Name,HP", "There are no rows"),
        ("Name\nR\u{fffd}t", "not text in UTF-8"),
        (&items, "It was exported from Items."),
        (&many, "at most 3000 rows, not 3001"),
    ] {
        let why = own.library().plan_rows(&own.campaign, Foe, text, 7).unwrap_err().message;
        assert!(why.contains(words), "{why}");
    }
}
