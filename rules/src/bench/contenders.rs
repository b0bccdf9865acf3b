//! Who is set against whom.

use super::question::{Sentence, by_name};
use super::scratch::Scratch;
use crate::kit::lineups::Lineup;
use crate::kit::words::no_such;
use crate::sheet::{Choice, Command, Field, Input, Refusal};

const MAX_CONTENDERS: usize = 40;
/// How many are set against each other unless the question names them.
const USUAL_COUNT: usize = 7;
const OWN: &str = "combatants";

#[derive(Clone)]
pub(super) struct Contender {
    pub name: String,
    /// Tells it from the others, and from a second of itself, wherever it stands in the list.
    pub key: String,
    pub source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    /// A new character each time, with these choices made and the rest rolled.
    Rolled { choices: Vec<Command>, weapon: Option<(String, Command)> },
    /// The id of a hero or a foe.
    Own(String),
}

pub(super) struct Lists {
    /// "Class against class".
    pub title: String,
    pub contenders: Vec<Contender>,
    pub level: i32,
    /// The highest level, or 1 where the contenders have none to choose.
    pub levels: i32,
}

/// Reads "7 classes against each other at level 6, as Human".
pub(super) fn read(scratch: &Scratch, sentence: &mut Sentence) -> Result<Lists, Refusal> {
    let combat = scratch.game.rules().combat(scratch.shelf.house(&scratch.campaign), &[])?;
    let mut lineups = combat.lineups();
    lineups.retain(|lineup| lineup.options.len() > 1);
    let mut kinds: Vec<_> =
        lineups.iter().map(|one| Choice::new(one.many, capital(one.many))).collect();
    kinds.push(Choice::new(OWN, "Heroes and foes"));
    let kind = sentence.one("of", "What to compare", &kinds, 0);
    let Some(lineup) = lineups.get(kind) else {
        let all = scratch.models()?;
        let chosen = some(sentence, OWN, &all, &[])?;
        let contenders = listed(&all, &chosen, &|at| Source::Own(all[at].id.clone()));
        return Ok(Lists { title: "One against one".to_owned(), contenders, level: 1, levels: 1 });
    };
    let all: Vec<Choice> = lineup.options.iter().map(|(name, _)| by_name(name)).collect();
    let chosen = some(sentence, lineup.many, &all, lineup.usual)?;
    let (mut level, levels) = (1, combat.rules().levels);
    if levels > 1 {
        sentence.say("at");
        level = sentence.number("level", "Level", [1, levels], levels.min(6))?;
        sentence.blank(format!("level {level}"));
    }
    let mut shared = Vec::new();
    let others = lineups.iter().filter(|other| other.one != lineup.one && !other.are_weapons);
    for (place, other) in others.enumerate() {
        sentence.say(if place == 0 { ", as" } else { "and" });
        shared.extend(shared_by_all(sentence, other)?);
    }
    let source = |at: usize| {
        let (mut choices, mut weapon) = (shared.clone(), Some(lineup.options[at].clone()));
        choices.extend(weapon.take_if(|_| !lineup.are_weapons).map(|(_, choice)| choice));
        Source::Rolled { choices, weapon }
    };
    let title = format!("{} against {}", capital(lineup.one), lineup.one);
    Ok(Lists { title, contenders: listed(&all, &chosen, &source), level, levels })
}

fn capital(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}

/// The places of those who are named under `key`, in the order given.
fn some(
    sentence: &mut Sentence,
    key: &str,
    all: &[Choice],
    usual: &[&str],
) -> Result<Vec<usize>, Refusal> {
    let place =
        |id: &str| all.iter().position(|one| one.id == id).ok_or_else(|| no_such("contender", id));
    let mut chosen: Vec<usize> = match sentence.question.get(key) {
        Some(_) => sentence.question.list(key).map(place).collect::<Result<_, _>>()?,
        None => usual.iter().filter_map(|id| place(id).ok()).collect(),
    };
    if chosen.is_empty() && sentence.question.get(key).is_none() {
        chosen.extend(0..all.len().min(USUAL_COUNT));
    }
    if chosen.len() > MAX_CONTENDERS {
        return Err(Refusal::new(format!("The bench compares at most {MAX_CONTENDERS} at once.")));
    }
    let ids: Vec<&str> = chosen.iter().map(|&at| all[at].id.as_str()).collect();
    sentence.field(Field::new(key, "Which", Input::Many(all.to_vec()), &ids.join(",")));
    if let [only] = chosen[..] {
        sentence.blank(&all[only].label);
        sentence.say("against itself");
        return Ok(vec![only; 2]);
    }
    sentence.blank(format!("{} {key}", chosen.len()));
    sentence.say("against each other");
    Ok(chosen)
}

fn listed(all: &[Choice], chosen: &[usize], source: &dyn Fn(usize) -> Source) -> Vec<Contender> {
    let contender = |(place, &at): (usize, &usize)| {
        let Choice { id, label } = &all[at];
        let nth = chosen[..=place].iter().filter(|&&other| other == at).count();
        let name = if nth > 1 { format!("{label} {nth}") } else { label.clone() };
        Contender { name, key: format!("{id} {nth}"), source: source(at) }
    };
    chosen.iter().enumerate().map(contender).collect()
}

/// The race or class that every contender has, unless it is left to the dice.
fn shared_by_all(sentence: &mut Sentence, lineup: &Lineup) -> Result<Option<Command>, Refusal> {
    let mut choices = vec![Choice::new("any", format!("any {}", lineup.one))];
    choices.extend(lineup.options.iter().map(|(name, _)| by_name(name)));
    let usual = choices.iter().position(|choice| choice.label == lineup.plain).unwrap_or(0);
    let chosen = sentence.named(lineup.one, &capital(lineup.one), &choices, usual)?;
    sentence.blank(&choices[chosen].label);
    Ok(chosen.checked_sub(1).map(|at| lineup.options[at].1.clone()))
}
