//! Reads the simpler sentences of an effect from a cell, by finding the one that is told that way.

use crate::kit::effects::{DAMAGE_DEALT, Vocabulary};
use crate::records::{Change, Degree, Op, Workings};
use crate::sheet::{read_dice, read_number};

/// Its words, without those that people leave out.
fn gist(sentence: &str) -> String {
    let sentence = sentence.trim_end_matches('.').to_ascii_lowercase().replace(['−', '–'], "-");
    let sentence = sentence.replace('\'', "’").replace("to hit", "attack rolls");
    let words =
        sentence.split_whitespace().filter(|word| !["to", "on", "damage", "dealt"].contains(word));
    words.collect::<Vec<_>>().join(" ")
}

fn change(words: &Vocabulary, sentence: &str) -> Option<Change> {
    let (wanted, first) = (gist(sentence), sentence.split_once(' ')?.0);
    let is_signed = first.starts_with(['+', '-', '−', '–']);
    let bonus = read_number(first, -Workings::MAX_BONUS..=Workings::MAX_BONUS).ok();
    let mut all = Vec::new();
    for subject in &words.subjects {
        let has_edges = subject.is_rolled && words.edges.is_some();
        let edges = [Op::Advantage, Op::Disadvantage].into_iter().filter(|_| has_edges);
        let label = gist(&subject.label);
        let ops = bonus.filter(|_| is_signed).map(Op::Add).into_iter().chain(edges);
        for op in ops.filter(|_| wanted.contains(&label)) {
            let tags = [""].iter().chain(subject.tags);
            all.extend(tags.map(|tag| Change::new(&subject.key, op.clone()).when(tag)));
        }
    }
    let dice = first.strip_prefix('+').and_then(|dice| read_dice(dice).ok()?);
    let dice = dice.filter(|_| bonus.is_none());
    for kind in words.kinds.iter().map(|kind| kind.0).chain([""]) {
        let degrees = [Degree::Weak, Degree::Resistant, Degree::Immune];
        all.extend(degrees.map(|degree| Change::new(kind, Op::Takes(degree))));
        all.extend(
            dice.clone().map(|dice| Change::new(DAMAGE_DEALT, Op::Dice(dice, kind.to_owned()))),
        );
    }
    all.extend(words.forbidden.iter().map(|what| Change::new(what.0, Op::Forbid)));
    all.into_iter().find(|change| gist(&words.tell_change(change)) == wanted)
}

/// What a cell says that an entry does, and the sentences that it could not read. One that tells a
/// part of what it did `before` is that part, however hard it is.
pub(super) fn read<'a>(
    words: &Vocabulary,
    cell: &'a str,
    before: &Workings,
) -> (Workings, Vec<&'a str>) {
    if words.tell(before) == cell {
        return (before.clone(), Vec::new());
    }
    let (mut does, mut unread, mut rest) = (Workings::default(), Vec::new(), cell);
    // A power's sentence may have a semicolon of its own.
    while !rest.is_empty()
        && does.changes.len() + does.powers.len() + unread.len() <= Workings::MAX_LINES
    {
        let mut powers = before.powers.iter();
        let power = powers.find_map(|one| Some((one, rest.strip_prefix(&words.tell_power(one))?)));
        if let Some((power, after)) = power {
            does.powers.push(power.clone());
            rest = after;
        } else {
            let (sentence, after) = rest.split_once([';', '\n']).unwrap_or((rest, ""));
            let known = before.changes.iter().find(|one| words.tell_change(one) == sentence.trim());
            match known.cloned().or_else(|| change(words, sentence.trim())) {
                Some(change) => does.changes.push(change),
                None => unread.push(sentence.trim()),
            }
            rest = after;
        }
        rest = rest.trim_start_matches([';', '\n', ' ']);
    }
    unread.extend(Some(rest).filter(|rest| !rest.is_empty()));
    (does, unread)
}
