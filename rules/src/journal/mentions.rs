//! The names in a recap that are links: `[[Old Bartol]]`, or `[[Old Bartol|the ferryman]]`.

use crate::records::Session;
use crate::sheet::Mention;
use crate::shelf::Shelf;

const MOST_LINKS: usize = 200;
const LONGEST_NAME: usize = 200;

/// A name as a link, without the signs that would end one.
pub(super) fn linked(name: &str) -> String {
    format!("[[{}]]", name.replace(['[', ']', '|'], ""))
}

/// A text with each link as only its words.
pub(super) fn unlinked(text: &str) -> String {
    let mut pieces = text.split("[[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("]]") {
            Some((link, rest)) => plain.extend([link.rsplit('|').next().unwrap_or(link), rest]),
            None => plain.extend(["[[", piece]),
        }
    }
    plain
}

pub(super) fn names_in(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (link, _) in text.split("[[").skip(1).filter_map(|piece| piece.split_once("]]")) {
        let name = link.split('|').next().unwrap_or(link).trim();
        if names.len() < MOST_LINKS && name.len() <= LONGEST_NAME && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Everything that a recap can link to, by its name.
pub(super) fn linkable<'a>(shelf: &'a Shelf, campaign: &str) -> Vec<(&'a str, Mention)> {
    let heroes = shelf.heroes(campaign).into_iter();
    let heroes = heroes.map(|hero| (hero.name.as_str(), Mention::Hero(hero.id.clone())));
    let people = shelf.people(campaign).into_iter().rev();
    let people = people.map(|person| (person.name.as_str(), Mention::Page(person.id.clone())));
    let entries = shelf.articles(campaign);
    let entries = entries.map(|entry| (entry.name.as_str(), Mention::Entry(entry.id.clone())));
    heroes.chain(people).chain(entries).collect()
}

pub(super) fn id_of(mention: &Mention) -> &str {
    match mention {
        Mention::Hero(id) | Mention::Page(id) | Mention::Entry(id) => id,
        Mention::Stash => "",
    }
}

/// What a name means now: by all of it, or else by the first word of someone's.
fn called<'a>(all: &'a [(&str, Mention)], name: &str) -> Option<&'a Mention> {
    let is = |own: &str| !name.is_empty() && own.eq_ignore_ascii_case(name);
    let mut named = all.iter().filter(|(_, to)| !matches!(to, Mention::Entry(_)));
    let first = || named.find(|(own, _)| own.split(' ').next().is_some_and(is));
    all.iter().find(|(own, _)| is(own)).or_else(first).map(|(_, mention)| mention)
}

/// Where each name in these texts leads: to whom it meant when it was typed, if they are still here.
pub(super) fn resolved(
    shelf: &Shelf,
    campaign: &str,
    session: &Session,
    texts: &[&str],
) -> Vec<(String, Mention)> {
    let names: Vec<&str> = texts.iter().flat_map(|text| names_in(text)).collect();
    let all = if names.is_empty() { Vec::new() } else { linkable(shelf, campaign) };
    let lead = |name: &str| {
        let meant = session.links.get(name);
        let pinned = meant.and_then(|id| all.iter().map(|one| &one.1).find(|one| id_of(one) == id));
        Some((name.to_owned(), pinned.or_else(|| called(&all, name))?.clone()))
    };
    names.into_iter().filter_map(lead).collect()
}

/// Notes whom each name in the recap means.
pub(super) fn pin(shelf: &Shelf, campaign: &str, session: &mut Session) {
    let links = resolved(shelf, campaign, session, &[&session.notes]).into_iter();
    session.links = links.map(|(name, mention)| (name, id_of(&mention).to_owned())).collect();
}
