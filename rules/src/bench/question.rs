//! Reading a question and writing it as a sentence, in one pass.

use crate::kit::words::{no_such, thousands};
use crate::sheet::{Choice, Command, Field, Input, Refusal};

/// What the bench can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Duels between classes, races, weapons, or a campaign's own heroes and foes.
    Duels,
    /// The same duels before and after a change to the rules.
    Change,
    /// The party against more and more of one foe.
    Party,
}

impl Ask {
    /// The argument that holds it.
    pub const KEY: &str = "ask";
    /// Each, with its id and its words.
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::Duels, "duels", "Who beats whom?"),
        (Self::Change, "change", "What does this change do?"),
        (Self::Party, "party", "What can this party take?"),
    ];

    /// The one that a question asks, which is the first unless it says otherwise.
    pub fn of(question: &Command) -> Self {
        let asked = Self::ALL.iter().find(|ask| question.get(Self::KEY) == Some(ask.1));
        asked.map_or(Self::Duels, |ask| ask.0)
    }
}

/// A part of a question's sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    /// Fixed words.
    Text(String),
    /// What a blank says now, and the fields that change it.
    Blank(String, Vec<Field>),
}

pub(super) struct Sentence<'a> {
    pub question: &'a Command,
    pub words: Vec<Word>,
    fields: Vec<Field>,
}

impl<'a> Sentence<'a> {
    pub fn new(question: &'a Command) -> Self {
        Self { question, words: Vec::new(), fields: Vec::new() }
    }

    pub fn say(&mut self, text: &str) {
        self.words.push(Word::Text(text.to_owned()));
    }

    /// Adds a blank that holds the fields read since the last one.
    pub fn blank(&mut self, says: impl Into<String>) {
        self.words.push(Word::Blank(says.into(), std::mem::take(&mut self.fields)));
    }

    pub fn field(&mut self, field: Field) {
        self.fields.push(field);
    }

    /// The place of the chosen one. One that is not among them gives way to `usual`, since the
    /// choices of one blank change with another.
    pub fn one(&mut self, key: &str, label: &str, choices: &[Choice], usual: usize) -> usize {
        let given = self.question.get(key);
        let chosen = choices.iter().position(|choice| given == Some(&choice.id)).unwrap_or(usual);
        let value = choices.get(chosen).map_or("", |choice| &choice.id);
        self.field(Field::new(key, label, Input::One(choices.to_vec()), &value));
        chosen
    }

    /// The same for what the answer is about, which must be there.
    pub fn named(
        &mut self,
        key: &str,
        label: &str,
        choices: &[Choice],
        usual: usize,
    ) -> Result<usize, Refusal> {
        match self.question.given(key) {
            Some(id) if choices.iter().all(|choice| choice.id != id) => Err(no_such(key, id)),
            _ => Ok(self.one(key, label, choices, usual)),
        }
    }

    pub fn number(
        &mut self,
        key: &str,
        label: &str,
        [least, most]: [i32; 2],
        usual: i32,
    ) -> Result<i32, Refusal> {
        let number = self.question.number(key, least..=most)?.unwrap_or(usual);
        self.field(Field::new(key, label, Input::Number(least, most), &number));
        Ok(number)
    }

    /// A blank for how many fights of each kind to play, and from which seed. Gives both.
    pub fn effort(&mut self, noun: &str, usual: i32) -> Result<(u32, u64), Refusal> {
        let count = self.number(noun, &format!("How many {noun}"), [20, 10_000], usual)?;
        // They are played ten at a time.
        let count = (count + 9) / 10 * 10;
        let seed = self.number("seed", "Seed", [0, 999_999_999], 1)?;
        self.blank(format!("{} {noun}", thousands(count)));
        Ok((count.unsigned_abs(), seed.unsigned_abs().into()))
    }
}

/// A choice that goes by its name.
pub(super) fn by_name(name: &str) -> Choice {
    Choice::new(name.replace(',', ""), name)
}

/// A seed of its own for each list of parts, which is the same on every device.
pub(super) fn seed_for(seed: u64, parts: &[&str], numbers: &[u64]) -> u64 {
    let mix = |seed: u64, part: u64| {
        let mixed = (seed ^ part).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 29)
    };
    let letters = parts.iter().flat_map(|part| part.bytes().chain([0])).map(u64::from);
    letters.chain(numbers.iter().copied()).fold(mix(0, seed), mix)
}
