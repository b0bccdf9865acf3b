use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::who::Who;
use crate::dice::{Die, Expression};
use crate::sheet::Refusal;

/// Why an action did not finish. Either way it changed nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stop {
    /// It needs real dice. Answer in the transcript, and apply it again.
    Ask(Box<Question>),
    /// It cannot be done.
    Refused(Refusal),
}

impl Stop {
    /// For an action whose dice the app rolls, which therefore asks nothing.
    pub(crate) fn refusal(self) -> Refusal {
        match self {
            Self::Refused(refusal) => refusal,
            Self::Ask(question) => Refusal::new(format!("“{}” needs real dice.", question.what)),
        }
    }

    /// Says who it is, of several who act at once, that would break a rule.
    pub(crate) fn about(mut self, name: &str) -> Self {
        if let Self::Refused(Refusal { message, can_override: true }) = &mut self
            && !message.contains(name)
        {
            *message = format!("{name}: {message}");
        }
        self
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Reads other dice that a table rolls in place of the asked ones, as a total.
pub(crate) type StandIn = fn(&[i32]) -> Option<i64>;

/// A question as the rules put it.
pub(crate) struct Ask<'a> {
    pub who: Who,
    pub what: &'static str,
    pub dice: &'a Expression,
    /// A total will not do.
    pub faces_matter: bool,
    /// Other dice that may be typed instead, with a line that says so.
    pub stand_in: Option<(&'static str, StandIn)>,
}

impl<'a> Ask<'a> {
    pub fn total(who: Who, what: &'static str, dice: &'a Expression) -> Self {
        Self { who, what, dice, faces_matter: false, stand_in: None }
    }

    pub fn faces(who: Who, what: &'static str, dice: &'a Expression) -> Self {
        Self { faces_matter: true, ..Self::total(who, what, dice) }
    }
}

/// A roll that an action is waiting for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    pub(crate) key: String,
    #[serde(skip)]
    pub(crate) asked_of: Who,
    #[serde(skip)]
    pub(crate) stand_in: Option<StandIn>,
    /// It is put to a player who runs their own hero.
    pub(crate) called: bool,
    /// The name of whoever rolls, or empty.
    pub who: String,
    /// What the roll is for.
    pub what: Cow<'static, str>,
    /// What to roll.
    pub dice: Expression,
    /// The faces given so far.
    pub given: Vec<i32>,
    /// The die whose face comes next.
    pub wanted: Die,
    /// The totals that may be given instead of faces, where a total will do.
    pub total: Option<RangeInclusive<i64>>,
    /// For a player who calls out their total: what that adds to the dice.
    pub bonus: Option<i64>,
    /// A line on what else may be typed, or empty.
    pub hint: Cow<'static, str>,
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        (&self.key, &self.dice, &self.given) == (&other.key, &other.dice, &other.given)
    }
}

/// What the dice showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answer {
    /// Faces in the order asked for. Too few bring the question back for the rest.
    Faces(Vec<i32>),
    /// Just the total.
    Total(i64),
    /// Let the app roll this one.
    AppDice,
}

impl Question {
    /// The answer so far with one more face.
    pub fn with_face(&self, face: i32) -> Answer {
        Answer::Faces(self.given.iter().copied().chain([face]).collect())
    }

    /// For a die that few people own: each face of a d6, and the face that it stands for.
    pub fn faces_from_a_d6(&self) -> Vec<(i32, i32)> {
        let read = |face: i32| match self.wanted {
            Die::Sides(2) => Some((face, 2 - face % 2)),
            Die::Sides(3) => Some((face, (face + 1) / 2)),
            _ => None,
        };
        (1..=6).filter_map(read).collect()
    }

    /// Reads typed faces (`5 3 4`), or one number as the total where a total will do.
    /// That total includes any [`bonus`](Self::bonus).
    /// Once some faces are given, one number is the next face if the die has it.
    pub fn read(&self, text: &str) -> Result<Answer, Refusal> {
        let words = text.split([' ', ',', ';', '+']).filter(|word| !word.is_empty());
        let numbers: Result<Vec<i32>, _> =
            words.map(|word| word.replace('−', "-").parse()).collect();
        let Some(numbers) = numbers.ok().filter(|numbers| !numbers.is_empty()) else {
            return Err(Refusal::new(
                "Type what the dice show as numbers, with spaces between them.",
            ));
        };
        if let Some(total) = self.stand_in.and_then(|read| read(&numbers)) {
            return Ok(Answer::Total(total));
        }
        if let (Some(bonus), Some(range), [called], []) =
            (self.bonus, &self.total, &numbers[..], &self.given[..])
        {
            let (shown, low, high) =
                (i64::from(*called) - bonus, range.start() + bonus, range.end() + bonus);
            return range.contains(&shown).then_some(Answer::Total(shown)).ok_or_else(|| {
                let throw = self.dice.as_a_throw();
                let between = if throw.contains(' ') { ", " } else { "" };
                Refusal::new(format!("{throw}{between}{bonus:+} runs from {low} to {high}."))
            });
        }
        let (planned, given) = (self.dice.planned_dice().len(), self.given.len());
        let is_next_face = |face| given > 0 && self.wanted.faces().contains(&face);
        Ok(match numbers[..] {
            [total] if planned > 1 && self.total.is_some() && !is_next_face(total) => {
                Answer::Total(total.into())
            }
            // More faces than are left to give start afresh. A reroll or explosion is not planned.
            _ if given < planned && given + numbers.len() > planned => Answer::Faces(numbers),
            _ => Answer::Faces([&self.given[..], &numbers].concat()),
        })
    }
}
