//! Finding entries, whatever their case, accents or spelling.

use super::{Rulebook, entries};
use crate::sheet::{Row, Section};

/// Each plain letter, and the letters that are read as it.
#[rustfmt::skip]
const ACCENTED: [(char, &str); 14] = [
    ('a', "àáâãäåāąÀÁÂÃÄÅĀĄ"), ('c', "çćčÇĆČ"), ('d', "ďĎ"), ('e', "èéêëēęěÈÉÊËĒĘĚ"),
    ('i', "ìíîïīÌÍÎÏĪ"), ('l', "łŁ"), ('n', "ñńňÑŃŇ"), ('o', "òóôõöøōőÒÓÔÕÖØŌŐ"), ('r', "řŘ"),
    ('s', "śšŚŠ"), ('t', "ťŤ"), ('u', "ùúûüūůűÙÚÛÜŪŮŰ"), ('y', "ýÿÝŸ"), ('z', "źżžŹŻŽ"),
];

/// Each stops at the letter that differs, so that a half-typed word is forgiven too.
const SPELLINGS: [(&str, &str); 6] = [
    ("gods", "god"),
    ("god", "deit"),
    ("armou", "armo"),
    ("defenc", "defens"),
    ("lyz", "lys"),
    ("ize", "ise"),
];

/// The words of a text in plain lower case, each after one space.
pub(super) fn folded(text: &str) -> String {
    let (mut plain, mut in_word) = (String::new(), false);
    for letter in text.chars() {
        let letter = match letter {
            '\'' | '’' | '\u{300}'..='\u{36f}' => continue,
            '0'..='9' | 'a'..='z' | 'A'..='Z' => letter.to_ascii_lowercase(),
            ..='¿' | '×' | '÷' | '\u{2000}'..='\u{22ff}' => {
                in_word = false;
                continue;
            }
            _ => {
                ACCENTED.iter().find(|(_, like)| like.contains(letter)).map_or(letter, |row| row.0)
            }
        };
        if !std::mem::replace(&mut in_word, true) {
            plain.push(' ');
        }
        plain.push(letter);
    }
    for (from, to) in SPELLINGS {
        if plain.contains(from) {
            plain = plain.replace(from, to);
        }
    }
    plain
}

/// An entry away from its chapter, which its badge names.
fn found(chapter: &Section, row: &Row) -> Row {
    row.clone().badge(&chapter.heading)
}

impl Rulebook {
    /// The entries that hold every word of `query`: first those with just that title, then those
    /// with the words in their title, in their chapter's heading, and anywhere.
    pub fn search(&self, query: &str) -> Vec<Row> {
        let query = folded(query);
        let words: Vec<String> =
            query.split(' ').skip(1).map(|word| [" ", word].concat()).collect();
        let mut ranks = [const { Vec::new() }; 4];
        for (place, (chapter, row)) in
            entries(&self.chapters).enumerate().filter(|_| !words.is_empty())
        {
            let title = folded(&row.title);
            // Only a title matches in mid-word, so that "sword" finds the Longsword.
            let holds = |more: &str| {
                words.iter().all(|word| title.contains(&word[1..]) || more.contains(word))
            };
            let heading = folded(&chapter.heading);
            let rank = match () {
                () if title == query => 0,
                // A ruling waits for the tables that it is about.
                () if place < self.index.len() && holds("") => 1,
                () if holds(&heading) => 2,
                () if holds(&(heading + &folded(&row.detail))) => 3,
                () => continue,
            };
            ranks[rank].push(found(chapter, row));
        }
        ranks.into_iter().flatten().collect()
    }

    /// The entries for something on a sheet. What follows its name is ignored, as in
    /// "Dagger ×2", "Sword (thrown)" or "Bleeding 3".
    pub fn look_up(&self, name: &str) -> Vec<Row> {
        let name = bare(name);
        let named = entries(&self.chapters).zip(&self.index).filter(|(_, title)| **title == name);
        named.map(|((chapter, row), _)| found(chapter, row)).collect()
    }

    /// Whether [`Rulebook::look_up`] would find anything.
    pub fn knows(&self, name: &str) -> bool {
        self.index.contains(&bare(name))
    }
}

fn bare(name: &str) -> String {
    let name = name.split(['×', '(', ',', ':', '·']).next().unwrap_or_default();
    folded(name.trim_end_matches(|letter: char| letter.is_ascii_digit()))
}
