//! What a header row says about the columns below it.

use super::line::Line;
use super::{named_dice, prose};
use crate::house::tables::rolls;
use crate::sheet::TableSpec;

/// How many lines may stand above a header.
pub(super) const MAX_TITLES: usize = 10;

const ROLL_WORDS: &str = "roll die dice range from min low no number #";
const LAST_ROLL_WORDS: &str = "to max high";
const WEIGHT_WORDS: &str = "weight chance percent percentage share odd frequency probability %";
const NAME_WORDS: &str = "name result title outcome";
pub(super) const TEXT_WORDS: &str = "text description effect note detail beschreibung";

/// One way to take a heading.
type Reading<'a> = &'a dyn Fn(&str) -> Option<Role>;

/// What a pasted column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Unknown,
    Rolls,
    /// The upper end of a range that is spread over two columns.
    LastRoll,
    Weights,
    /// Rolls or weights: no header says which.
    Numbers,
    /// The table's column in this place.
    Column(usize),
}

impl Role {
    pub fn picks_the_row(self) -> bool {
        matches!(self, Self::Rolls | Self::Weights | Self::Numbers)
    }
}

/// The place of the header among the lines, and what it calls each column.
pub(super) fn find(spec: &TableSpec, lines: &[Line]) -> Option<(usize, Vec<Role>)> {
    let (mut best, mut most) = (None, 0);
    for (place, line) in lines.iter().enumerate().take(MAX_TITLES) {
        let has_roll = line.filled().any(|cell| rolls::ends(cell).is_some());
        if has_roll && !line.is_one_cell()
            || spec.is_rolled() && matches!(line.span(), Some((..=3, _)))
        {
            break;
        }
        let roles = roles(spec, line);
        if line.is_ruled {
            return Some((place, roles));
        }
        let known = roles.iter().filter(|&&role| role != Role::Unknown).count();
        // Further down, a row may well be called "Low blow".
        let is_on_top =
            place == 0 || !line.is_one_cell() && lines[..place].iter().all(Line::is_one_cell);
        let is_header = (known * 2 >= line.filled().count() || roles.contains(&Role::Rolls))
            && (is_on_top || known > 1 || !line.is_one_cell() && line.filled().any(names_dice))
            && !line.filled().any(prose::is_roll);
        if is_header && known > 0 && known >= most {
            (best, most) = (Some((place, roles)), known);
        }
    }
    best
}

pub(super) fn roles(spec: &TableSpec, line: &Line) -> Vec<Role> {
    let words: Vec<String> = line.cells.iter().map(|cell| stem(cell)).collect();
    let labelled = |word: &str| {
        spec.columns.iter().position(|column| stem(column.label) == word).map(Role::Column)
    };
    let is = |word: &str, words: &str| words.split(' ').any(|known| known == word);
    let is_known = |word: &str| {
        [ROLL_WORDS, LAST_ROLL_WORDS, WEIGHT_WORDS, NAME_WORDS].iter().any(|words| is(word, words))
    };
    let rolled = |heading: &str, role, words| {
        let (first, second) = heading.split_once(' ').unwrap_or((heading, "roll"));
        let is_worded = is(first, words) && (is_known(second) || line.is_ruled);
        (spec.is_rolled() && (is_worded || role == Role::Rolls && names_dice(heading)))
            .then_some(role)
    };
    // The table's own labels come first, so that armour's "Weight" is not taken for odds.
    let readings: [Reading; 6] = [
        &labelled,
        &|word| rolled(word, Role::Rolls, ROLL_WORDS),
        &|word| rolled(word, Role::LastRoll, LAST_ROLL_WORDS),
        &|word| rolled(word, Role::Weights, WEIGHT_WORDS),
        &|word| (is(word, NAME_WORDS) || word == stem(&spec.title)).then_some(Role::Column(0)),
        &|word| spec.text_column().filter(|_| is(word, TEXT_WORDS)).map(Role::Column),
    ];
    let mut roles = vec![Role::Unknown; words.len()];
    for reading in readings {
        for (place, word) in words.iter().enumerate() {
            let is_free = |role: &Role| match role {
                Role::LastRoll => roles.contains(&Role::Rolls) && !roles.contains(role),
                Role::Weights => !roles.iter().any(|role| role.picks_the_row()),
                _ => !roles.contains(role),
            };
            if let Some(role) = reading(word).filter(is_free)
                && roles[place] == Role::Unknown
            {
                roles[place] = role;
            }
        }
    }
    roles
}

/// A heading without its case, plural or remark in brackets.
pub(super) fn stem(heading: &str) -> String {
    let bare = heading.split(" (").next().unwrap_or_default();
    bare.to_ascii_lowercase().replace('_', " ").trim_end_matches(['s', '.', ':', '*']).to_owned()
}

pub(super) fn names_dice(heading: &str) -> bool {
    named_dice::find(heading).is_some_and(|named| named.stand_alone)
}
