use std::fmt::Display;

use crate::dice::{Alternative, Reading};

/// One argument of a command, to be typed or tapped.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// The argument that it sets.
    pub key: String,
    /// Its accessible name.
    pub label: String,
    /// One quiet line of help.
    pub hint: String,
    /// What it holds now, as the argument's text.
    pub value: String,
    /// How it is entered.
    pub input: Input,
    /// It is a blank in a sentence, among these words.
    pub phrase: Option<Phrase>,
}

/// The words around a blank. A toggle among blanks is the button that removes their sentence.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Phrase {
    /// A new sentence starts here.
    pub opens: bool,
    /// What is said before the blank.
    pub before: String,
    /// What is said after it.
    pub after: String,
}

impl Phrase {
    pub(crate) fn opening() -> Self {
        Self { opens: true, ..Self::default() }
    }
}

/// How a field is entered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// On or off.
    Toggle,
    /// One of these: side by side when they are few, a list when they are many.
    One(Vec<Choice>),
    /// Any of these, as chips.
    Many(Vec<Choice>),
    /// A whole number between these two, with a minus and a plus. It may be blank.
    Number(i32, i32),
    /// How much someone holds, between these two. `+50` and `-50` change it, and `50` replaces it.
    Amount(i32, i32),
    /// One line of text, or dice notation.
    Line,
    /// A day, as `2026-11-28`.
    Date,
    /// Several lines of text.
    Lines,
    /// The same for the GM's eyes only. It is never printed or copied with the sheet.
    Secret,
    /// One line that is sent only by Enter or by a button with this label.
    Entry(&'static str),
}

/// One option of a field.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What is sent. It holds no comma.
    pub id: String,
    /// What is shown.
    pub label: String,
}

impl Choice {
    pub(crate) fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into() }
    }
}

impl Field {
    pub(crate) fn new(key: &str, label: &str, input: Input, value: &dyn Display) -> Self {
        Self {
            key: key.to_owned(),
            label: label.to_owned(),
            hint: String::new(),
            value: value.to_string(),
            input,
            phrase: None,
        }
    }

    /// It goes on the sentence of the field before it.
    pub(crate) fn inline(self) -> Self {
        Self { phrase: Some(Phrase::default()), ..self }
    }

    pub(crate) fn toggle(key: &str, label: &str, on: bool) -> Self {
        Self::new(key, label, Input::Toggle, &on)
    }

    pub(crate) fn line(key: &str, label: &str, text: &str) -> Self {
        Self::new(key, label, Input::Line, &text)
    }

    /// For a field of dice: once it holds some, its hint says how they were read.
    pub(crate) fn saying_its_dice(self) -> Self {
        let Ok(reading) = Reading::of(&self.value) else { return self };
        let mut hint = reading.to_string();
        for Alternative { meaning, text } in reading.alternatives {
            hint += &format!(" For {meaning}, write {text}.");
        }
        self.hint(hint)
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}
