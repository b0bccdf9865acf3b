//! What the players do not know of a campaign's fights, and so how much of its log they see.

use std::collections::{BTreeMap, BTreeSet};

use super::held::Shelf;
use super::key::Key;
use super::record::Record;
use crate::records::{Character, Fight};
use crate::sheet::{Entry, Sight};

/// Who is hidden from the players.
#[derive(Default)]
pub(crate) struct Veil {
    hidden_ids: Vec<String>,
    hidden_names: Vec<String>,
    /// The longest first, so that "Rat 12" is not taken for "Rat 1".
    shown_names: Vec<String>,
    /// It is the turn of someone hidden.
    is_acting: bool,
}

impl Veil {
    pub fn of(shelf: &Shelf, campaign: &str) -> Self {
        Self::after(shelf, campaign, &[])
    }

    /// As things stand after these writes. All the foes of a prepared fight among them are hidden.
    pub(super) fn after(shelf: &Shelf, campaign: &str, writes: &[(Key, Option<Record>)]) -> Self {
        let written = writes.iter().rev().filter_map(|(_, record)| match record {
            Some(Record::Fight(fight)) => Some(&**fight),
            _ => None,
        });
        let counts =
            |fight: &&Fight| fight.round > 0 || writes.iter().any(|one| one.0.id == fight.id);
        let (mut veil, mut met) = (Self::default(), BTreeSet::new());
        for fight in written.chain(shelf.fight_records(campaign).into_iter().filter(counts)) {
            let places: BTreeMap<_, _> = fight.places.iter().map(|one| (&one.id, one)).collect();
            for foe in fight.foes.iter().filter(|foe| met.insert(&foe.id)) {
                let place = places.get(&foe.id);
                if fight.round == 0 || place.is_none_or(|place| place.hidden) {
                    veil.hidden_ids.push(foe.id.clone());
                    veil.hidden_names.push(foe.character.name.clone());
                    veil.is_acting |= place.is_some_and(|place| place.acting);
                } else {
                    veil.shown_names.push(foe.character.name.clone());
                }
            }
        }
        veil.shown_names.extend(shelf.heroes(campaign).iter().map(|hero| hero.name.clone()));
        veil.shown_names.sort_by_cached_key(|name| usize::MAX - name.len());
        veil
    }

    pub fn has_hidden_id(&self, text: &str) -> bool {
        self.hidden_ids.iter().any(|id| text.contains(id))
    }

    /// Whether a text names someone hidden, or holds their id.
    pub fn covers(&self, text: &str) -> bool {
        let is_named = |name: &String| {
            let is_apart = |text: &str| {
                text.match_indices(name.as_str()).any(|(at, _)| {
                    !text[..at].ends_with(char::is_alphanumeric)
                        && !text[at + name.len()..].starts_with(char::is_alphanumeric)
                })
            };
            is_apart(text) && is_apart(&self.without_shown(text, name))
        };
        self.has_hidden_id(text) || self.hidden_names.iter().any(is_named)
    }

    /// A text without the names of those in view, as far as they hold `part`.
    fn without_shown(&self, text: &str, part: &str) -> String {
        let names = self.shown_names.iter().filter(|name| name.contains(part));
        names.fold(text.to_owned(), |text, name| text.replace(name, ""))
    }

    /// An entry as the players see it now.
    pub fn let_through(&self, entry: &Entry) -> Option<Entry> {
        let seen = entry.for_players()?;
        let texts = [&seen.who, &seen.title, &seen.detail, &seen.verdict];
        let is_covered = texts.into_iter().any(|text| self.covers(text));
        (!is_covered).then_some(seen)
    }

    /// How much the players see of a new entry `about` one of a command's `cast`.
    pub(super) fn sight(
        &self,
        entry: &Entry,
        about: Option<&Character>,
        cast: &[Character],
        contestant: Option<&str>,
    ) -> Sight {
        let is_private = |subject: &Character| subject.foe || subject.draft.is_some();
        let by_a_hero = cast.iter().any(|one| !one.foe && contestant == Some(&one.id));
        let sight = match (about, contestant) {
            (None, _) if entry.sight == Sight::Whole => Sight::Whole,
            (_, None) if cast.first().is_some_and(is_private) => Sight::Nothing,
            (None, None) if entry.is_roll() || !entry.verdict.is_empty() => Sight::Whole,
            (None, Some(_)) if entry.heading && !self.is_acting => Sight::Words,
            (None, _) => Sight::Nothing,
            (Some(foe), _) if foe.foe => self.sight_of_foe(entry, foe, by_a_hero),
            (Some(_), None) => Sight::Whole,
            (Some(_), Some(_)) if by_a_hero => Sight::Dice,
            (Some(_), Some(_)) => Sight::Total,
        };
        self.let_through(&Entry { sight, ..entry.clone() }).map_or(Sight::Nothing, |_| sight)
    }

    /// The table hears what a foe does and what is done to it, but none of its own numbers.
    fn sight_of_foe(&self, entry: &Entry, foe: &Character, by_a_hero: bool) -> Sight {
        let is_dealt = ["Takes ", "Heals "].iter().any(|word| entry.title.starts_with(word));
        match () {
            () if self.hidden_ids.contains(&foe.id) => Sight::Nothing,
            () if is_dealt && by_a_hero => Sight::Dice,
            () if is_dealt => Sight::Words,
            () if entry.is_roll() && entry.verdict.is_empty() => Sight::Nothing,
            () if self.without_shown(&entry.title, "").contains(char::is_numeric) => Sight::Nothing,
            () => Sight::Words,
        }
    }
}
