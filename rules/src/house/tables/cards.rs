//! A campaign's tables as lines of text.

use super::identity::identified;
use super::{regions, rolls};
use crate::dice::TableDice;
use crate::house::verbs::arg;
use crate::kit::links::{self, REGION};
use crate::records::{Campaign, HouseRules};
use crate::registry::Game;
use crate::sheet::{Command, Refusal, TableDie, TableRow, TableSpec};
use crate::shelf::Shelf;

/// One of a campaign's tables, as it stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TableCard {
    /// What the table is.
    pub spec: TableSpec,
    /// Each row as the editor's grid holds it: the roll, unless the table is a plain list, and
    /// then one text for each column.
    pub lines: Vec<Vec<String>>,
    /// What its rows are rolled with, if it is rolled and has any.
    pub dice: Option<TableDice>,
    /// It differs from its default.
    pub edited: bool,
    /// It is a region that the GM made, which can be renamed and deleted.
    pub own_region: bool,
}

pub(crate) fn tables(shelf: &Shelf, campaign: &str) -> Vec<TableCard> {
    shelf.campaign_record(campaign).map(cards).unwrap_or_default()
}

fn cards(campaign: &Campaign) -> Vec<TableCard> {
    let house = &campaign.house;
    let Some(game) = Game::with_id(&campaign.game) else { return Vec::new() };
    let of_the_game = game.rules().tables_in(house).into_iter().map(|spec| (spec, false));
    let specs = of_the_game.chain(house.regions.iter().map(|region| (regions::spec(region), true)));
    specs.map(|(spec, own_region)| TableCard::new(game, house, spec, own_region)).collect()
}

pub(super) fn card(campaign: &Campaign, table: &str) -> Result<TableCard, Refusal> {
    let card = cards(campaign).into_iter().find(|card| card.spec.id == table);
    card.ok_or_else(|| Refusal::new("That table is no longer in this campaign."))
}

pub(super) fn card_in(campaign: &Campaign, command: &Command) -> Result<TableCard, Refusal> {
    card(campaign, command.need("table", command.given(arg::TABLE))?)
}

impl TableCard {
    fn new(game: Game, house: &HouseRules, spec: TableSpec, own_region: bool) -> Self {
        let card = Self { spec, lines: Vec::new(), dice: None, edited: false, own_region };
        let (lines, edited) =
            (card.spec.lines(&card.shown(game, house)), !card.spec.is_default(card.rows(house)));
        let rows = card.rows(house);
        let dice = (card.spec.is_rolled() && !rows.is_empty()).then(|| TableDice::of(rows));
        Self { lines, dice, edited, ..card }
    }

    /// What its game knows it by.
    pub(super) fn kind(&self) -> &str {
        if self.own_region { REGION } else { &self.spec.id }
    }

    /// Its rows as they are saved.
    pub(super) fn rows<'a>(&'a self, house: &'a HouseRules) -> &'a [TableRow] {
        match regions::place(house, &self.spec.id) {
            Some(place) => &house.regions[place].rows,
            None => house.tables.get(&self.spec.id).unwrap_or(&self.spec.default),
        }
    }

    fn shown(&self, game: Game, house: &HouseRules) -> Vec<TableRow> {
        links::shown(game.rules().links(), house, self.kind(), self.rows(house))
    }

    /// The house rules with these typed rows in this table, each under the id that it had.
    pub(super) fn edited(&self, game: Game, house: &HouseRules, rows: Vec<TableRow>) -> HouseRules {
        let rows = identified(&self.shown(game, house), rows);
        let rows = links::saved(game.rules().links(), house, self.kind(), self.rows(house), rows);
        self.rewritten(game, house, rows)
    }

    /// The house rules with these rows in this table.
    pub(super) fn rewritten(
        &self,
        game: Game,
        before: &HouseRules,
        rows: Vec<TableRow>,
    ) -> HouseRules {
        let mut house = before.clone();
        if let Some(place) = regions::place(&house, &self.spec.id) {
            house.regions[place].rows = rows;
        } else if self.spec.is_default(&rows) {
            house.tables.remove(&self.spec.id);
        } else {
            house.tables.insert(self.spec.id.clone(), rows);
        }
        links::mend(game.rules().links(), &game.rules().tables(), before, &mut house);
        house
    }
}

impl TableSpec {
    pub(crate) fn is_rolled(&self) -> bool {
        self.die != TableDie::None
    }

    /// Whether the GM may choose the dice that it is rolled with.
    pub fn takes_any_dice(&self) -> bool {
        matches!(self.die, TableDie::Usual(_) | TableDie::Weighted)
    }

    fn is_default(&self, rows: &[TableRow]) -> bool {
        // Nothing refers to a rolled row, so its id alone is not worth saving.
        let same_ids = || rows.iter().map(TableRow::id).eq(self.default.iter().map(TableRow::id));
        self.lines(rows) == self.lines(&self.default) && (self.is_rolled() || same_ids())
    }

    fn lines(&self, rows: &[TableRow]) -> Vec<Vec<String>> {
        let line = |row: &TableRow| {
            let roll = self.is_rolled().then(|| rolls::written(row.from, row.to));
            let cells = (0..self.columns.len()).map(|column| row.cell(column).to_owned());
            roll.into_iter().chain(cells).collect()
        };
        rows.iter().map(line).collect()
    }
}
