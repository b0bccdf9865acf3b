//! What the library's tests do again and again.

use crate::campaign::testing::Table;
use crate::campaign::{Applied, Filter};
use crate::sheet::{Block, Category, EntryPage, Explained, Row, Section};

impl Table {
    pub(super) fn gm(&mut self, line: &str) -> Applied {
        self.run(&self.campaign.clone(), line)
    }

    /// Makes an entry, and gives its id.
    pub(super) fn write(&mut self, words: &str) -> String {
        self.gm(&format!("new-entry {words}")).opened.unwrap().id
    }

    /// The same, with a sentence that adds so much to [`Table::ward`].
    pub(super) fn write_ward(&mut self, words: &str, by: i32) -> String {
        let id = self.write(words);
        self.set_ward(&id, by);
        id
    }

    pub(super) fn set_ward(&mut self, id: &str, by: i32) {
        let number = self.ward_key().replace(' ', "_");
        self.gm(&format!(
            "edit-entry entry={id} part=effects line=0 op=add number={number} amount={by}"
        ));
    }

    pub(super) fn first_hero(&self) -> String {
        self.library.party(&self.campaign)[0].id.clone()
    }

    fn ward_key(&self) -> String {
        let hero = self.library.shelf.heroes(&self.campaign)[0];
        let stage = self.library.shelf.stage(hero).unwrap();
        let numbers = stage.numbers(0);
        let mut keys = stage.vocabulary().subjects.iter().map(|subject| &subject.key);
        keys.find(|&key| numbers.iter().any(|number| number.key == **key)).unwrap().clone()
    }

    /// The first number on a sheet that an effect can change.
    pub(super) fn ward(&self, hero: &str) -> Explained {
        let (shelf, key) = (&self.library.shelf, self.ward_key());
        let numbers = shelf.stage(shelf.character(hero).unwrap()).unwrap().numbers(0);
        numbers.into_iter().find(|number| number.key == key).unwrap()
    }

    pub(super) fn page(&self, id: &str) -> EntryPage {
        self.library.entry(&self.campaign, id).unwrap()
    }

    pub(super) fn found(&self, tab: Category, filter: Filter, query: &str) -> Vec<String> {
        let index = self.library.entry_index(&self.campaign, tab, filter);
        let listed = self.library.entries(&self.campaign, &index.search(query));
        listed.into_iter().map(|one| one.name).collect()
    }

    pub(super) fn sheet_rows(&self, hero: &str) -> Vec<Row> {
        self.sheet(hero).tabs.iter().flat_map(|tab| rows(&tab.sections)).collect()
    }
}

pub(super) fn rows(sections: &[Section]) -> Vec<Row> {
    let blocks = sections.iter().flat_map(|section| &section.blocks);
    blocks
        .flat_map(|block| if let Block::Rows(rows) = block { rows.clone() } else { Vec::new() })
        .collect()
}
