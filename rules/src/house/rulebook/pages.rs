//! A game's rules pages, as one campaign plays it.

use std::sync::OnceLock;

use super::foes;
use super::folding::folded;
use super::index::Index;
use crate::dice::TableDice;
use crate::house::switches::rulings;
use crate::kit::links;
use crate::kit::reference::{HOUSE_DEFAULT, Pages};
use crate::kit::words::{span, when};
use crate::records::HouseRules;
use crate::registry::Game;
use crate::sheet::{
    Band, Block, Category, ColumnKind, Row, Section, TableDie, TableRow, TableSpec,
};
use crate::shelf::Shelf;

/// What every game's sheet prints that is the app's and not the game's.
const IN_THE_APP: &str = "\
House default=house rule|What the app supplies where the book gives nothing. The GM can change it.
Adjustments|A labelled bonus or penalty. Tap any number to see its parts and add one.
Traits and powers=effect,power,trait,ward,blessing,time passes|An effect changes numbers and rolls until it ends, and is written as a sentence with blanks to tap. A power has a trigger, a cost, uses and a save.
Notes=write your own|Free text on a sheet, for whatever has no number.";

/// How a game works, its tables and its rulings.
#[derive(Clone, Debug)]
pub struct Rulebook {
    game: Game,
    house: HouseRules,
    pub(super) chapters: Vec<Section>,
    /// The folded title of each entry before the rulings, in order.
    pub(super) titles: Vec<String>,
    pub(super) also_called: Vec<(String, String)>,
    /// Made by the first search, since every sheet opens the rulebook and few search it.
    pub(super) index: OnceLock<Index>,
}

pub(crate) fn rulebook(shelf: &Shelf, game: Game, campaign: &str) -> Rulebook {
    let house = shelf.house(campaign).clone();
    // A page that is being left may ask for the next page's game.
    if !game.code().is_loaded() {
        let (chapters, titles, also_called, index) = Default::default();
        return Rulebook { game, house, chapters, titles, also_called, index };
    }
    let mut pages = Pages::default();
    game.rules().reference(&mut pages);
    for spec in game.rules().tables_in(&house) {
        let own = house.tables.get(&spec.id);
        let rows =
            links::shown(game.rules().links(), &house, &spec.id, own.unwrap_or(&spec.default));
        table(&mut pages, &spec, &game.rules().in_words(&house, &spec, &rows), own.is_some());
    }
    if let Ok(stage) = game.rules().open(&house, &[]) {
        pages.chapter("Regions", "Who is born where");
        for region in stage.peoples().regions() {
            let dice = format!("Roll {}", region.dice);
            let is_d100 = region.dice == TableDice::Flat(100);
            pages.entry(&region.name, &[when(!is_d100, &dice), &bands(&region.races)]);
            if !region.sub_races.is_empty() {
                pages.entry(&[&region.name, ": sub-races"].concat(), &[&bands(&region.sub_races)]);
            }
        }
    }
    foes::write(&mut pages, game, &house);
    own_entries(&mut pages, shelf, game, campaign);
    pages.chapter("In the app", "");
    pages.lines(IN_THE_APP);
    let mut chapters = pages.chapters;
    let titles = entries(&chapters).map(|(_, row)| folded(&row.title)).collect();
    chapters.extend(rulings(game, &house).map(|rulings| rulings.folded(true)));
    let credit = [pages.credit, " The game is its makers’. The wording here is Tableside’s."];
    chapters.push(Section::bare(vec![Block::note(credit.concat())]));
    Rulebook {
        game,
        house,
        chapters,
        titles,
        also_called: pages.also_called,
        index: OnceLock::new(),
    }
}

pub(crate) fn still_plays_by(
    shelf: &Shelf,
    rulebook: &Rulebook,
    game: Game,
    campaign: &str,
) -> bool {
    !rulebook.chapters.is_empty()
        && rulebook.game == game
        && rulebook.house == *shelf.house(campaign)
        && rulebook.house.library.is_same(&shelf.house(campaign).library)
}

/// A chapter for each tab of the library, as players have it.
fn own_entries(pages: &mut Pages, shelf: &Shelf, game: Game, campaign: &str) {
    let Ok(stage) = game.rules().open(shelf.house(campaign), &[]) else { return };
    for category in Category::TABS {
        let mut all = shelf.articles_of(campaign, category);
        all.retain(|one| !one.hidden && !one.name.is_empty());
        if !all.is_empty() {
            pages.chapter(
                &format!("Library: {}", category.heading().to_ascii_lowercase()),
                "This campaign’s own",
            );
        }
        for one in all {
            let good = (category == Category::Item).then(|| stage.good(&one.body["saved"]));
            let numbers = good.flatten().map(|good| good.detail).unwrap_or_default();
            pages.entry(&one.name, &[&one.told(), &numbers, &stage.vocabulary().tell(&one.does)]);
        }
    }
}

impl Rulebook {
    /// Whose rules these are.
    pub fn game(&self) -> Game {
        self.game
    }

    /// All of it, to be read through.
    pub fn chapters(&self) -> &[Section] {
        &self.chapters
    }
}

/// Every entry, with its chapter.
pub(super) fn entries(chapters: &[Section]) -> impl Iterator<Item = (&Section, &Row)> {
    chapters.iter().flat_map(|chapter| {
        let rows: &[Row] =
            if let Some(Block::Rows(rows)) = chapter.blocks.last() { rows } else { &[] };
        rows.iter().map(move |row| (chapter, row))
    })
}

fn bands(bands: &[Band]) -> String {
    let band = |band: &Band| format!("{} {}", band.name, span(band.from, band.to));
    bands.iter().map(band).collect::<Vec<_>>().join(" · ")
}

/// A table that a campaign may rewrite, as it stands.
fn table(pages: &mut Pages, spec: &TableSpec, rows: &[TableRow], is_own: bool) {
    let is_rolled = spec.die != TableDie::None;
    // A region's table is listed with the other regions.
    if rows.is_empty() || is_rolled && matches!(spec.columns[0].label, "Race" | "Sub-race") {
        return;
    }
    pages.chapter(&spec.title, if is_own { "This campaign’s own" } else { HOUSE_DEFAULT });
    let dice = TableDice::of(rows);
    let on_dice =
        if dice == TableDice::of(&spec.default) { String::new() } else { format!(" on {dice}") };
    for row in rows {
        let roll = format!("Roll {}{on_dice}", span(row.from, row.to));
        let mut parts = vec![when(is_rolled, &roll).to_owned()];
        let is_only_prose =
            spec.columns.iter().filter(|column| column.kind == ColumnKind::Text).count() == 1;
        for (place, column) in spec.columns.iter().enumerate().skip(1) {
            parts.push(match row.cell(place) {
                "" | "0" => continue,
                cell if is_only_prose && column.kind == ColumnKind::Text => cell.to_owned(),
                cell => format!("{}: {cell}", column.label),
            });
        }
        pages.entry(row.cell(0), &parts.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
