//! Reading typed text a piece at a time, whatever its case, spacing and symbols.

use std::ops::Range;

/// Why some text is not dice notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct NotationError {
    /// A sentence or two that name the fault and stand alone.
    pub message: String,
    /// Where the fault is, in bytes of the text as typed. Empty only if that text is.
    pub span: Range<usize>,
}

pub(super) fn refuse<T>(span: Range<usize>, message: &str) -> Result<T, NotationError> {
    Err(NotationError { message: message.to_owned(), span })
}

/// The one spelling of a character that the grammar knows.
fn plain(typed: char) -> char {
    match typed {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '×' => '*',
        '÷' => '/',
        other => other.to_ascii_lowercase(),
    }
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    /// Just after the last thing taken.
    end: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, end: 0 }
    }

    fn rest(&self) -> &'a str {
        self.text.get(self.end..).unwrap_or_default().trim_start()
    }

    /// Where the next thing starts.
    pub fn position(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    /// From `start` to the end of the last thing taken.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.end
    }

    pub fn typed(&self, span: Range<usize>) -> &'a str {
        self.text.get(span).unwrap_or_default()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    /// Whether a die comes next, rather than a word such as "damage".
    pub fn at_die(&self) -> bool {
        let mut rest = self.rest().chars().map(plain);
        rest.next() == Some('d') && rest.next().is_none_or(|c| c == 'f' || !c.is_ascii_lowercase())
    }

    /// Takes `word` if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let mut rest = self.rest().chars();
        let found = word.chars().all(|wanted| rest.next().map(plain) == Some(wanted));
        if found {
            self.end = self.text.len() - rest.as_str().len();
        }
        found
    }

    /// Takes a run of digits. One that overflows reads as `i64::MAX`, which is beyond every limit.
    pub fn number(&mut self) -> Option<i64> {
        let start = self.position();
        let length = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        if length == 0 {
            return None;
        }
        self.end = start + length;
        Some(self.typed(self.since(start)).parse().unwrap_or(i64::MAX))
    }

    /// The next word, number or lone character, for an error to point at.
    pub fn upcoming(&self) -> Range<usize> {
        let rest = self.rest();
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let character = rest.chars().next().map_or(0, char::len_utf8);
        self.position()..self.position() + letters.max(digits).max(character)
    }
}
