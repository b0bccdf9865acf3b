//! The library's list, and an open entry.

use super::craft::Desk;
use super::crafts::craft;
use super::verbs::{LibraryVerb, arg};
use super::{giving, holders};
use crate::house::folded;
use crate::kit::words::{capitalised, dotted, when};
use crate::records::{Article, Workings};
use crate::sheet::{
    Block, Button, Category, EntryPage, Field, Icon, Input, Listed, Refusal, Section,
};
use crate::shelf::Shelf;

/// Which of a tab's entries are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Filter {
    #[default]
    All,
    Own,
    Games,
    Held,
    Locked,
}

impl Filter {
    /// Each, with its label.
    pub const ALL: [(Self, &str); 5] = [
        (Self::All, "Everything"),
        (Self::Own, "The campaign’s own"),
        (Self::Games, "The game’s"),
        (Self::Held, "Held by a hero"),
        (Self::Locked, "Hidden or secret"),
    ];
}

/// One tab's entries, ready to search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EntryIndex(Vec<Indexed>);

#[derive(Clone, Debug, PartialEq)]
struct Indexed {
    id: String,
    name: String,
    /// All that is written of it, its name included.
    text: String,
}

impl EntryIndex {
    /// The ids of those that hold every word: first those whose names do.
    pub fn search(&self, query: &str) -> Vec<&str> {
        let query = folded(query);
        let words: Vec<&str> = query.split_whitespace().take(8).collect();
        let holds = |text: &str| words.iter().all(|word| text.contains(word));
        let (mut named, mut others) = (Vec::new(), Vec::new());
        for one in self.0.iter().filter(|one| holds(&one.text)) {
            if holds(&one.name) { &mut named } else { &mut others }.push(one.id.as_str());
        }
        named.append(&mut others);
        named
    }
}

fn is_locked(article: &Article) -> bool {
    article.hidden && !article.is_the_games() || !article.secret.is_empty() && !article.revealed
}

pub(crate) fn index(shelf: &Shelf, campaign: &str, tab: Category, filter: Filter) -> EntryIndex {
    let Ok(desk) = Desk::open(shelf, campaign) else { return EntryIndex::default() };
    let heroes = shelf.heroes(campaign);
    let mut all: Vec<&Article> =
        tab.on_its_tab().into_iter().flat_map(|one| desk.all(one)).collect();
    all.retain(|one| match filter {
        Filter::All => true,
        Filter::Own => !one.is_the_games(),
        Filter::Games => one.is_the_games(),
        Filter::Held => heroes.iter().any(|hero| holders::has(hero, &one.id)),
        Filter::Locked => is_locked(one),
    });
    all.sort_by_key(|one| one.is_the_games());
    let indexed = |one: &Article| {
        let (name, does) = (one.title(), desk.words().tell(&one.does));
        let pack = one.origin.as_ref().map_or("", |origin| &origin.pack);
        let text = folded(&[&*name, &one.description, &one.secret, &does, pack].join(" "));
        Indexed { id: one.id.clone(), name: folded(&name), text }
    };
    EntryIndex(all.into_iter().map(indexed).collect())
}

pub(crate) fn listed(shelf: &Shelf, campaign: &str, ids: &[&str]) -> Vec<Listed> {
    let Ok(desk) = Desk::open(shelf, campaign) else { return Vec::new() };
    let heroes = shelf.heroes(campaign);
    let line = |article: &Article| {
        let (icon, about) = craft(article.category).glance(&desk, article);
        let holders: Vec<_> =
            heroes.iter().filter(|hero| holders::has(hero, &article.id)).collect();
        let whose = match holders[..] {
            [] => when(article.hidden && !article.is_the_games(), "Hidden").to_owned(),
            [only] => format!("{} has it", only.name),
            _ => format!("{} heroes have it", holders.len()),
        };
        Listed {
            id: article.id.clone(),
            name: article.title(),
            line: capitalised(&dotted(&[&whose, &about])),
            icon,
            is_own: !article.is_the_games(),
            is_locked: is_locked(article),
        }
    };
    ids.iter().filter_map(|id| desk.find(id)).map(line).collect()
}

fn sentences(desk: &Desk, does: &Workings) -> Vec<(String, String)> {
    let changes = does.changes.iter().map(|one| desk.words().tell_change(one));
    let powers = does.powers.iter().map(|one| desk.words().tell_power(one));
    let parted = |told: String| match told.split_once(": ") {
        Some((lead, rest)) => (capitalised(lead), rest.to_owned()),
        None => (String::new(), capitalised(&told)),
    };
    changes.chain(powers).map(parted).collect()
}

fn secrecy(article: &Article) -> Vec<Field> {
    let secret = Field::new(arg::SECRET, "Secret", Input::Secret, &article.secret);
    let mut fields = vec![secret.hint(when(!article.revealed, "Only the GM sees this."))];
    if !article.secret.is_empty() {
        fields.push(Field::toggle(arg::REVEALED, "Revealed", article.revealed));
    }
    let until = if giving::can_be_given(article) {
        "Until someone is given it"
    } else {
        "Players are sent none of it"
    };
    fields.push(Field::toggle(arg::HIDDEN, "Hidden", article.hidden).hint(until));
    if [Category::Item, Category::Spell, Category::Ability].contains(&article.category) {
        let starter = Field::toggle(arg::STARTER, "For new heroes", article.starter);
        fields.push(starter.hint("“Roll everything” may give it"));
    }
    fields
}

/// An entry whose body is damaged still opens, to be mended or deleted.
pub(crate) fn page(shelf: &Shelf, campaign: &str, id: &str) -> Option<EntryPage> {
    let desk = &Desk::open(shelf, campaign).ok()?;
    let article = desk.find(id)?;
    let (craft, about) = (craft(article.category), |verb: LibraryVerb| verb.with(arg::ENTRY, id));
    let warning = |why: Refusal| vec![Section::bare(vec![Block::warning(why.message)])];
    let mut page = EntryPage {
        category: article.category,
        name: article.title(),
        told: article.told(),
        is_hidden: article.hidden,
        card: craft.card(desk, article).unwrap_or_default(),
        ..EntryPage::default()
    };
    page.card.rules.extend(sentences(desk, &article.does));
    if desk.campaign.player {
        return Some(page);
    }
    page.takers =
        if giving::can_be_given(article) { giving::takers(desk, article) } else { Vec::new() };
    page.uses = holders::preview(desk, article).into_iter().collect();
    page.uses.extend(craft.uses(desk, article).unwrap_or_else(warning));
    if article.is_the_games() {
        let copy = Button::does("Copy and change", about(LibraryVerb::CopyEntry));
        let copy = copy.icon(Icon::Quill);
        page.tools = vec![if page.uses.is_empty() { copy.primary() } else { copy }];
        return Some(page);
    }
    page.head = vec![
        Field::line(arg::NAME, "Name", &article.name),
        Field::new(arg::DESCRIPTION, "Description", Input::Lines, &article.description),
    ];
    page.editor = craft.editor(desk, article).unwrap_or_else(warning);
    if let Some(note) = craft.effects_note() {
        let edit = about(LibraryVerb::EditEntry).with(arg::PART, arg::EFFECTS);
        let effects =
            Section::new("Effects", desk.words_to_write_in().editor(&article.does, &edit));
        page.editor.push(effects.note(note));
    }
    (page.edit, page.secrecy) = (Some(about(LibraryVerb::EditEntry)), secrecy(article));
    page.tools = vec![
        Button::does("Copy", about(LibraryVerb::CopyEntry)),
        Button::does("Delete", about(LibraryVerb::DeleteEntry)),
    ];
    Some(page)
}

/// Those of these names that one of the game's own entries has, each with its id.
pub(crate) fn games_entries_called<'a>(
    shelf: &Shelf,
    campaign: &str,
    names: &[&'a str],
) -> Vec<(&'a str, String)> {
    use Category::{Ability, Condition, Foe, Item, Race, Spell, Table};
    let Ok(desk) = Desk::open(shelf, campaign) else { return Vec::new() };
    let called = |&name: &&'a str| {
        let kinds = [Item, Spell, Ability, Condition, Race, Foe, Table].into_iter();
        let found =
            kinds.flat_map(|one| desk.book(one)).find(|one| one.name.eq_ignore_ascii_case(name));
        Some((name, found?.id.clone()))
    };
    names.iter().filter_map(called).collect()
}
