//! What startups, abilities and disabilities do. Each goes by the row that has its name.

use std::collections::BTreeMap;

use super::charts::{self, hash};
use crate::games::roll_up::tables::race::Race;
use crate::games::roll_up::tables::{EFFECTS, Table};
use crate::kit::house_tables::Tables;
use crate::sheet::TableRow;

/// Starts the key of each, which no condition of the campaign's then shares.
const KEY: &str = "trait-";

pub struct Written {
    /// Its id among the conditions that effects know.
    pub key: String,
    pub row: TableRow,
    table: Table,
    /// The race whose own table it is in.
    owner: Option<u64>,
}

/// The rows that have effects, by the hash of their name, since every number looks them up.
#[derive(Default)]
pub struct Traits(BTreeMap<u64, Vec<Written>>);

impl Traits {
    pub fn read(tables: &Tables, own: &BTreeMap<String, Vec<TableRow>>) -> Self {
        use Table::{Abilities, Disabilities, FirstStartups, LaterStartups};
        let shared = [Table::Traits, Abilities, Disabilities, FirstStartups, LaterStartups]
            .map(|table| (table.id(), table, None, tables.rows(table)));
        let own = own.iter().filter_map(|(id, rows)| {
            Some((id.as_str(), charts::kind_of(id)?, Some(charts::owner(id)?), rows.as_slice()))
        });
        let mut traits = Self::default();
        for (id, table, owner, rows) in shared.into_iter().chain(own) {
            // A race's own trait with no effects says that the campaign's do not hold for it.
            let is_final = table == Table::Traits && owner.is_some();
            for row in rows.iter().filter(|row| is_final || !row.cell(EFFECTS).is_empty()) {
                let key = format!("{KEY}{:016x}", hash(&format!("{id} {}", row.id())));
                let written = Written { key, row: row.clone(), table, owner };
                traits.0.entry(hash(row.cell(0))).or_default().push(written);
            }
        }
        traits
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Written> {
        self.0.values().flatten()
    }

    /// The race's own tables come before the campaign's, and in each the one that it came `from`.
    pub fn find(&self, race: &Race, name: &str, from: Table) -> Option<&Written> {
        let (named, ours) = (self.0.get(&hash(name))?, hash(race.row.id()));
        let open = named.iter().filter(|one| one.owner.is_none_or(|owner| owner == ours));
        open.min_by_key(|one| (one.owner.is_none(), one.table != from))
    }
}
