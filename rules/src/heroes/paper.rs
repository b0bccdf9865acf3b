//! Copying a hero from a paper sheet: what differs from the rules is kept as an adjustment.

use std::collections::BTreeMap;

use super::verbs::HeroVerb;
use crate::kit::Stage;
use crate::records::{Change, Character, Draft, Effect, EffectKind, HouseRules, Op};
use crate::sheet::{Block, Command, Explained, Field, Input, Refusal, Section, Step};
use crate::shelf::{Shelf, Work, open};

const FROM_PAPER: &str = "from paper";
const MAX_ON_PAPER: i32 = 9_999;

pub(super) fn paper_step(stage: &dyn Stage, draft: &Character) -> Step {
    let field = |number: Explained| {
        let difference = draft.effects.iter().find(|held| held.id == paper_id(&number.key));
        let by_the_rules =
            number.total().saturating_sub(difference.map_or(0, |held| held.adds(&number.key)));
        let input = Input::Number(-MAX_ON_PAPER, MAX_ON_PAPER);
        Field::new(&number.key, &number.label, input, &number.total())
            .hint(format!("By the rules: {by_the_rules}"))
    };
    let fields = stage.numbers(0).into_iter().map(field).collect();
    Step {
        label: "Numbers",
        title: "What does the paper say?",
        intro: "Type each number as it stands. What differs from the rules is kept as a labelled adjustment.".to_owned(),
        result: match draft.effects.len() {
            0 => String::new(),
            count => format!("{count} adjusted"),
        },
        done: !matches!(&draft.draft, Some(Draft::Paper(typed)) if typed.is_empty()),
        sections: vec![Section::bare(vec![Block::Fields(HeroVerb::Paper.command(), fields)])],
    }
}

pub(super) fn type_over(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let draft = &mut work.cast[0];
    let stage = open(work.shelf.house(&work.campaign), draft)?;
    let numbers = stage.numbers(0);
    let typed = match &mut draft.draft {
        Some(Draft::Paper(typed)) => typed,
        Some(Draft::Rework(_)) if stage.is_copied() => &mut draft.typed,
        _ => {
            return Err(Refusal::new(
                "This character is not being copied from paper. Adjust the number instead.",
            ));
        }
    };
    for number in numbers.iter().filter(|number| command.get(&number.key).is_some()) {
        match command.number(&number.key, -MAX_ON_PAPER..=MAX_ON_PAPER)? {
            Some(total) => typed.insert(number.key.to_string(), total),
            None => typed.remove(number.key.as_ref()),
        };
        work.label = format!("Type {}", number.label);
    }
    Ok(())
}

/// Keeps a draft's numbers at what was typed from paper, whatever else has been chosen since.
pub(super) fn match_paper(shelf: &Shelf, draft: &mut Character) -> Result<(), Refusal> {
    let typed = match &draft.draft {
        Some(Draft::Rework(of)) => {
            let Ok(hero) = shelf.character(of) else { return Ok(()) };
            draft.effects.clone_from(&hero.effects);
            draft.typed.clone()
        }
        kind => {
            draft.effects.retain(|held| !held.id.starts_with(&paper_id("")));
            let Some(Draft::Paper(typed)) = kind else { return Ok(()) };
            typed.clone()
        }
    };
    match_typed(shelf.house(&draft.campaign), draft, &typed)
}

/// Brings numbers to these totals, each by its adjustment "from paper".
pub(super) fn match_typed(
    house: &HouseRules,
    draft: &mut Character,
    typed: &BTreeMap<String, i32>,
) -> Result<(), Refusal> {
    // Each pass mends the first number that is off. One held up by a floor takes several.
    for _ in 0..typed.len() * 8 {
        let off = |number: Explained| {
            let gap = typed.get(number.key.as_ref())?.saturating_sub(number.total());
            let floor = number
                .terms
                .iter()
                .find(|term| term.label == "minimum")
                .map_or(0, |term| term.amount);
            (gap > 0 || gap < 0 && floor == 0)
                .then(|| (number.key.into_owned(), gap.saturating_add(floor)))
        };
        let Some((number, gap)) = open(house, draft)?.numbers(0).into_iter().find_map(off) else {
            break;
        };
        let id = paper_id(&number);
        let place = draft.effects.iter().position(|held| held.id == id);
        let amount =
            place.map_or(0, |place| draft.effects.remove(place).adds(&number)).saturating_add(gap);
        if amount != 0 {
            let change = Change::new(&number, Op::Add(amount));
            let adjustment = Effect::changing(id, EffectKind::Built, FROM_PAPER, change);
            let place = place.unwrap_or(draft.effects.len());
            draft.effects.insert(place, adjustment);
        }
    }
    Effect::check_all(&draft.effects)
}

fn paper_id(number: &str) -> String {
    format!("paper-{number}")
}
