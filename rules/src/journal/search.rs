//! Finding words in recaps, people, heroes' notes and the stash.

use super::holdings::gathered;
use super::mentions::unlinked;
use super::people::shown_name;
use super::views;
use crate::house::folded;
use crate::kit::words::{caseless, counted_name, when};
use crate::sheet::{Found, Mention};
use crate::shelf::Shelf;

const MOST_FOUND: usize = 30;
const LONGEST_QUERY: usize = 200;
/// How many words an excerpt has before the match, and in all.
const EXCERPT: (usize, usize) = (5, 20);

/// A journal made ready to search. Making it reads everything, so keep it while that stays the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JournalIndex(Vec<Leaf>);

#[derive(Clone, Debug, PartialEq)]
struct Leaf {
    /// Its excerpt is the whole text.
    found: Found,
    title: String,
    text: String,
}

fn plain(text: &str) -> String {
    if text.is_ascii() { folded(text) } else { folded(&caseless(text)) }
}

pub(crate) fn index(shelf: &Shelf, campaign: &str, for_players: bool) -> JournalIndex {
    let mut leaves = Vec::new();
    let mut add = |title: &str, kind: String, at: Mention, texts: &[&str]| {
        let excerpt = texts.join("\n");
        let (text, found) = (plain(&excerpt), Found { title: title.to_owned(), kind, excerpt, at });
        leaves.push(Leaf { found, title: plain(title), text });
    };
    let secret = |text| when(!for_players, text);
    for person in views::known(shelf, campaign, for_players) {
        let own = [&person.role, &person.race, &person.region, &person.look, &person.notes]
            .map(String::as_str);
        let texts = [&own[..], &[secret(&person.want), secret(&person.gm_notes)]].concat();
        add(shown_name(person), "Person".to_owned(), Mention::Page(person.id.clone()), &texts);
    }
    for kind in shelf.campaign_record(campaign).iter().flat_map(|own| gathered(&own.stash.items)) {
        add(
            &counted_name(&kind.name, kind.count),
            "In the stash".to_owned(),
            Mention::Stash,
            &[&kind.detail],
        );
    }
    for (card, session) in views::numbered(shelf, campaign, for_players).into_iter().rev() {
        let texts = [&*session.notes, secret(&session.gm_notes)];
        add(&card.title, format!("Session {}", card.number), Mention::Page(card.id), &texts);
    }
    for hero in shelf.heroes(campaign) {
        let texts = [&*hero.notes, secret(&hero.gm_notes)];
        add(&hero.name, "Hero’s notes".to_owned(), Mention::Hero(hero.id.clone()), &texts);
    }
    JournalIndex(leaves)
}

impl JournalIndex {
    /// What has a word that starts with each of the query's: first whatever is named so.
    pub fn search(&self, query: &str) -> Vec<Found> {
        let query = plain(&query.chars().take(LONGEST_QUERY).collect::<String>());
        let words: Vec<String> = query.split_whitespace().map(|word| format!(" {word}")).collect();
        let Some(first) = words.first() else { return Vec::new() };
        let is_named = |leaf: &&Leaf| words.iter().all(|word| leaf.title.contains(word));
        let mentions = |leaf: &&Leaf| {
            !is_named(leaf)
                && words.iter().all(|word| leaf.title.contains(word) || leaf.text.contains(word))
        };
        let found = self.0.iter().filter(is_named).chain(self.0.iter().filter(mentions));
        let cut = |leaf: &Leaf| Found {
            excerpt: excerpt(&leaf.found.excerpt, first),
            ..leaf.found.clone()
        };
        found.take(MOST_FOUND).map(cut).collect()
    }
}

fn excerpt(text: &str, wanted: &str) -> String {
    let text = unlinked(text).replace(['*', '#', '>', '`'], "");
    let words: Vec<&str> = text.split_whitespace().collect();
    let at = words.iter().position(|word| plain(word).contains(wanted)).unwrap_or(0);
    let from = at.saturating_sub(EXCERPT.0);
    let to = words.len().min(from + EXCERPT.1);
    format!("{}{}{}", when(from > 0, "…"), words[from..to].join(" "), when(to < words.len(), "…"))
}
