//! Medjan through the app's own door. Expected values come from the book and the rulings.

mod belongings;
mod changing;
mod conditions;
mod example_heroes;
mod example_rolls;
mod fallen;
mod growth;
mod lasting;
mod looking;
mod odds;
mod random_heroes;
mod regions;
mod reports;
mod skills;
mod switches;
mod thresholds;

use super::tables::{Attribute, Table as _};
use super::{Hero, Medjan};
use crate::campaign::testing::{Table, assert_near, command, lines};
use crate::campaign::{Applied, Game, Library, Transcript};
use crate::sheet::{Block, Entry, Offer, RaceCard, RaceRoll, Refusal, Section};

pub const SITUATIONS: &[&str] = &[
    "draft; race region=teudene d100=100",
    "draft; race sub-race=mutant-velian; class class=bard",
    "draft; race race=human; class class=conjurer; wealth gold=20; buy ware=sword",
    "draft; race race=human; class class=sorcerer; level level=9; train attribute=will",
    "damage amount=999",
    "grant skill=miracle; damage amount=999; life-check with=miracle;
     life-check with=miracle anyway; life-check with=miracle anyway",
    "set-mp amount=0",
    "grant skill=sprinter; grant skill=blessing; use skill=sprinter; add-spell; add-item",
    "grant skill=auxiliary-parry anyway; grant skill=accurate-aim anyway",
    "buy ware=greatsword free; buy ware=longbow free",
];

/// One character at a table.
#[derive(Clone)]
struct Seat {
    table: Table,
    id: String,
}

impl Seat {
    fn draft_at(mut table: Table) -> Self {
        Self { id: table.draft(), table }
    }

    #[track_caller]
    fn draft(script: &str) -> Self {
        Self::draft_at(Table::new(Game::Medjan)).then(script)
    }

    /// A finished hero of whom only this much was chosen.
    #[track_caller]
    fn hero(script: &str) -> Self {
        Self::draft(script).then("finish anyway")
    }

    /// A human of this class and level with exactly these scores, in the book's order.
    #[track_caller]
    fn human(class: &str, level: i32, scores: [i32; 6]) -> Self {
        let mut seat =
            Self::draft(&format!("race race=human; class class={class}; level level={level}"));
        for (attribute, score) in Attribute::ALL.iter().zip(scores).filter(|(_, score)| *score != 0)
        {
            seat.run(&format!("adjust number={} amount={score}", attribute.id()));
        }
        seat.then("finish anyway")
    }

    /// Takes commands with a `;` between them.
    #[track_caller]
    fn then(mut self, script: &str) -> Self {
        for line in lines(script) {
            self.run(line);
        }
        self
    }

    /// Takes each of these wares as a gift.
    #[track_caller]
    fn holding(mut self, wares: &str) -> Self {
        for ware in wares.split(' ') {
            self.run(&format!("buy ware={ware} free"));
        }
        self
    }

    #[track_caller]
    fn switched(mut self, ruling: &str, position: &str) -> Self {
        self.table.switch(ruling, position);
        self
    }

    #[track_caller]
    fn run(&mut self, line: &str) -> Applied {
        self.table.run(&self.id, line)
    }

    #[track_caller]
    fn roll(&mut self, line: &str, faces: &[i32]) -> Applied {
        self.table.roll(&self.id, line, faces)
    }

    /// The total and verdict of a roll made with these faces.
    #[track_caller]
    fn result(&mut self, line: &str, faces: &[i32]) -> (i64, String) {
        let applied = self.roll(line, faces);
        (last(&applied).total.unwrap(), last(&applied).verdict.clone())
    }

    #[track_caller]
    fn verdict(&mut self, line: &str, faces: &[i32]) -> String {
        self.result(line, faces).1
    }

    /// Presses the first follow-up of a roll, and gives the damage that these faces come to.
    #[track_caller]
    fn damage_after(&mut self, hit: &Applied, faces: &[i32]) -> i64 {
        let dice = Transcript::faces(0, faces);
        let applied = self.table.attempt(&self.id, &hit.next[0].1.command, &dice).unwrap();
        assert_eq!(last(&applied).faces.len(), faces.len(), "faces used");
        last(&applied).total.unwrap()
    }

    #[track_caller]
    fn offer(&self, line: &str) -> Offer {
        self.table.offer(&self.id, line)
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> Refusal {
        self.table.refusal(&self.id, line)
    }

    #[track_caller]
    fn number(&self, key: &str) -> i32 {
        self.table.number(&self.id, key)
    }

    fn scores(&self) -> Vec<i32> {
        Attribute::ALL.iter().map(|attribute| self.number(attribute.id())).collect()
    }

    /// What a roll adds to its dice.
    #[track_caller]
    fn bonus(&self, line: &str) -> i32 {
        self.offer(line).numbers[0].total()
    }

    /// Whether a roll starts out `plain`, with `advantage` or at `disadvantage`.
    #[track_caller]
    fn edge(&self, line: &str) -> String {
        self.offer(line).fields.into_iter().find(|field| field.key == "edge").unwrap().value
    }

    /// A damage roll's formula, such as `2d6+3`.
    #[track_caller]
    fn damage(&self, arguments: &str) -> String {
        let note = self.offer(format!("roll-damage {arguments}").trim()).note;
        note.split(' ').next().unwrap().to_owned()
    }

    /// The HP and MP that are left.
    fn left(&self) -> (i32, i32) {
        let pools = self.table.sheet(&self.id).summary.pools;
        (pools[0].current, pools[1].current)
    }

    fn line(&self) -> String {
        self.table.sheet(&self.id).summary.line
    }

    fn problems(&self) -> Vec<String> {
        self.table.sheet(&self.id).problems
    }

    /// The trauma meter's word for the hero, or nothing while they are on their feet.
    fn state(&self) -> &'static str {
        self.table.sheet(&self.id).summary.trauma.map_or("", |trauma| trauma.state)
    }

    /// Platinum, gold, silver and bronze.
    fn coins(&self) -> [i32; 4] {
        self.table.scene::<Medjan>(&self.id).cast[0].gear.purse.0
    }

    /// How many the hero may know of their first art: of any kind, and more of their speciality.
    fn may_know(&self) -> (i32, i32) {
        let scene = self.table.scene::<Medjan>(&self.id);
        let art = Hero::of(&scene, 0).arts().remove(0);
        (art.known.total(), art.speciality.map_or(0, |(_, more)| more))
    }

    /// Writes a spell of the hero's own, and gives its id.
    #[track_caller]
    fn write_spell(&mut self, arguments: &str) -> String {
        self.run(&format!("add-spell name=Ours {arguments}"));
        self.table.scene::<Medjan>(&self.id).cast[0].build.spells.last().unwrap().id.clone()
    }

    /// Saves one of the campaign's tables, from text as it would be pasted.
    #[track_caller]
    fn save_table(&mut self, title: &str, text: &str) {
        let (library, campaign) = (&self.table.library, self.table.campaign.clone());
        let tables = library.tables(&campaign);
        let spec = &tables.iter().find(|card| card.spec.title == title).unwrap().spec;
        let lines = spec.read_pasted(text).unwrap().lines;
        let save = library.review_table(&campaign, &spec.id, &lines).unwrap().save;
        self.table.attempt(&campaign, &save, &Transcript::app_dice(1)).unwrap();
    }
}

fn last(applied: &Applied) -> &Entry {
    applied.entries.last().unwrap()
}

#[track_caller]
fn race_card(region: &str, d100: u32, d6: Option<u32>) -> RaceCard {
    let library = Library::default();
    library.race(Game::Medjan, "", region, RaceRoll::new(d100, d6)).unwrap()
}

/// The rows of a section, as `title: detail`.
fn rows_of(section: &Section) -> Vec<String> {
    let rows = section.blocks.iter().flat_map(|block| match block {
        Block::Rows(rows) => &rows[..],
        _ => &[],
    });
    rows.map(|row| format!("{}: {}", row.title, row.detail)).collect()
}

/// A Human Knight with 6,000 XP, trained in Stoutness at levels 1 and 5.
fn the_knight() -> Seat {
    Seat::draft(
        "race region=teudene d100=46 gender=female gift=strength name=Maren; class class=knight;
         level xp=6000; train attribute=stoutness; train attribute=dexterity; train attribute=dexterity;
         train attribute=stoutness; train attribute=stoutness; train attribute=stoutness;
         expertise expertise=watch; expertise expertise=persuasion; wealth gold=20; finish",
    )
}
