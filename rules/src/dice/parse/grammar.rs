//! The grammar, by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "x" | "/") signed }
//! signed  = { "+" | "-" } atom
//! atom    = number | pool | "(" sum ")" | ("max" | "min") "(" sum "," sum { "," sum } ")"
//! pool    = [number] die { "ro" face | "!" | ("k" | "kh" | "kl" | "dh" | "dl") [number] }
//! die     = "d" (number | "05" | "%" | "f")
//! ```
//!
//! Other programs' spellings of these are read too. A refusal names the fault and never guesses
//! at a repair, since a guess that parses rolls something else.

use std::ops::Range;
use std::str::FromStr;

use crate::dice::die::Die;
use crate::dice::expression::{Expression, Fault, Operator, Term};
use crate::dice::limits::{MAX_DICE, MAX_LENGTH, MAX_NESTING, MAX_PARTS, MAX_SIDES, MAX_TOTAL};
use crate::dice::modifiers::modified;
use crate::dice::pool::{Pool, Selection};
use crate::dice::scanner::{NotationError, Scanner, refuse};
use crate::dice::wrapping;

pub(super) type Parsed<T = Expression> = Result<T, NotationError>;

/// Words that a stat block puts after dice, and that change no number.
const LABELS: &str = "damage dmg acid bludgeoning cold fire force lightning necrotic piercing \
    poison psychic radiant slashing thunder healing";

/// What else a piece of the text may mean, where it is, and how that is written here.
pub(in crate::dice) type Doubt = (&'static str, Range<usize>, String);

pub(in crate::dice) struct Parsing {
    pub dice: Expression,
    /// Where the labels are.
    pub labels: Vec<Range<usize>>,
    pub doubts: Vec<Doubt>,
}

pub(in crate::dice) fn parse(text: &str) -> Parsed<Parsing> {
    if let Some((excess, _)) = text.char_indices().nth(MAX_LENGTH) {
        let message = format!("This is too long: a roll has at most {MAX_LENGTH} characters.");
        return refuse(excess..text.len(), &message);
    }
    let roll = wrapping::roll_in(text);
    let edge = wrapping::edge(&text[..roll.end]).filter(|&(end, _)| end > roll.start);
    let mut parser = Parser::new(&text[..edge.map_or(roll.end, |(end, _)| end)], roll.start);
    parser.edge = edge.map(|(_, higher)| higher);
    if parser.text.peek().is_none() {
        return refuse(0..text.len(), "There is nothing to roll. Type some dice, such as 3d6.");
    }
    let dice = parser.sum()?;
    if parser.text.peek().is_some() {
        return parser.unexpected();
    }
    if let Some((end, _)) = edge.filter(|_| parser.edge.is_some()) {
        return refuse(end..roll.end, "Advantage and disadvantage apply only to a single d20.");
    }
    Ok(Parsing { dice, labels: parser.labels, doubts: parser.doubts })
}

impl FromStr for Expression {
    type Err = NotationError;

    fn from_str(text: &str) -> Parsed {
        parse(text).map(|parsing| parsing.dice)
    }
}

impl FromStr for Die {
    type Err = NotationError;

    fn from_str(text: &str) -> Parsed<Self> {
        let mut parser = Parser::new(text, 0);
        if parser.text.take("d") {
            let die = parser.die(0)?;
            if parser.text.peek().is_none() {
                return Ok(die);
            }
        }
        refuse(0..text.len(), "This is not one die. Write it like d6, d05 or dF.")
    }
}

fn refuse_fault<T>(span: Range<usize>, fault: Fault) -> Parsed<T> {
    let message = match fault {
        Fault::TooManyDice => format!("There are too many dice: a roll has at most {MAX_DICE}."),
        Fault::TooManyParts => format!(
            "There are too many parts: a roll has at most {MAX_PARTS} pools, numbers and operators."
        ),
        Fault::TooLarge => {
            format!("This is too large: numbers and totals must stay within ±{MAX_TOTAL}.")
        }
        Fault::DivisorReachesZero => {
            "This could divide by zero. A divisor must be always above zero or always below it."
                .to_owned()
        }
    };
    Err(NotationError { message, span })
}

pub(super) struct Parser<'a> {
    pub text: Scanner<'a>,
    open_brackets: u32,
    /// The operator, comma or bracket to blame if no value follows it.
    last_symbol: Range<usize>,
    /// Advantage or disadvantage that no d20 has taken yet.
    edge: Option<bool>,
    labels: Vec<Range<usize>>,
    pub doubts: Vec<Doubt>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        let (text, labels, doubts) = (Scanner::new(text, start), Vec::new(), Vec::new());
        Self { text, open_brackets: 0, last_symbol: 0..0, edge: None, labels, doubts }
    }

    pub(super) fn symbol(&mut self, symbol: &str) -> bool {
        let start = self.text.position();
        let found = self.text.take(symbol);
        if found {
            self.last_symbol = self.text.since(start);
        }
        found
    }

    pub(super) fn sum(&mut self) -> Parsed {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        let (times, over) = (Operator::Multiply, Operator::Divide);
        let operators = [("*", times), ("x", times), ("//", over), ("/", over)];
        self.chain(&operators, Self::signed)
    }

    /// Operands joined from left to right. A broken limit is blamed on the operand that breaks it.
    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| self.symbol(symbol)) {
            let start = self.text.position();
            left = left.joined(operator, operand(self)?);
            left = self.checked(left, start)?;
        }
        Ok(left)
    }

    pub(super) fn checked(&self, expression: Expression, start: usize) -> Parsed {
        match expression.check() {
            Ok(()) => Ok(expression),
            Err(fault) => refuse_fault(self.text.since(start), fault),
        }
    }

    fn signed(&mut self) -> Parsed {
        let start = self.text.position();
        let mut negative = false;
        loop {
            if self.symbol("-") {
                negative = !negative;
            } else if !self.symbol("+") {
                break;
            }
        }
        let atom = self.atom()?;
        self.skip_labels();
        self.checked(if negative { atom.negated() } else { atom }, start)
    }

    /// Skips `[cold]` and `fire damage`.
    fn skip_labels(&mut self) {
        loop {
            let start = self.text.position();
            let bracketed = self.text.rest().strip_prefix('[').and_then(|it| it.split_once(']'));
            match bracketed {
                Some((label, _)) if is_label(label) => self.text.skip(label.len() + 2),
                _ if LABELS.split(' ').any(|word| self.text.take_word(word)) => {}
                _ => return,
            }
            self.labels.push(self.text.since(start));
        }
    }

    fn atom(&mut self) -> Parsed {
        let start = self.text.position();
        let number = self.text.number();
        let number_span = self.text.since(start);
        if self.text.peek() == Some('k') && is_roll_and_keep(self.text, number) {
            let message = "This could be dice with so many faces, or ten-sided dice of which so \
                           many are kept, so it was not read.";
            return refuse(start..self.text.upcoming().end, message);
        }
        if self.text.take_die() {
            return self.pool(number, number_span, start);
        }
        if let Some(bonus) = number {
            self.doubt_repetition(bonus, start);
            self.checked(Expression { term: Term::Zero, bonus }, start)
        } else if self.text.take("max") {
            self.call(Operator::Max, start)
        } else if self.text.take("min") {
            self.call(Operator::Min, start)
        } else if self.text.take_word("floor") {
            self.floor(start)
        } else if self.symbol("(") {
            let opening = self.open()?;
            let inner = self.sum()?;
            self.close(opening, ")")?;
            Ok(inner)
        } else if self.symbol("{") {
            self.group(start)
        } else if self.symbol("[") {
            self.function(start)
        } else {
            self.missing_value()
        }
    }

    fn call(&mut self, function: Operator, start: usize) -> Parsed {
        const USAGE: &str = "max and min take two or more values in brackets, with commas between.";
        if !self.symbol("(") {
            return refuse(self.text.since(start), USAGE);
        }
        let opening = self.open()?;
        let mut values = self.sum()?;
        let alone = self.text.peek() != Some(',');
        while self.symbol(",") {
            let value_start = self.text.position();
            values = values.joined(function, self.sum()?);
            values = self.checked(values, value_start)?;
        }
        self.close(opening, ")")?;
        if alone { refuse(self.text.since(start), USAGE) } else { Ok(values) }
    }

    /// Counts the bracket just taken, and returns where it is.
    pub(super) fn open(&mut self) -> Parsed<Range<usize>> {
        self.open_brackets += 1;
        if self.open_brackets > MAX_NESTING {
            let message = format!("Brackets are nested too deeply: the limit is {MAX_NESTING}.");
            return refuse(self.last_symbol.clone(), &message);
        }
        Ok(self.last_symbol.clone())
    }

    pub(super) fn close(&mut self, opening: Range<usize>, closing: &str) -> Parsed<()> {
        if self.text.take(closing) {
            self.open_brackets -= 1;
            Ok(())
        } else if self.text.peek().is_none() {
            refuse(opening, "A bracket is never closed.")
        } else {
            self.unexpected()
        }
    }

    /// What follows the `d` of a pool that begins at `start`.
    fn pool(&mut self, typed: Option<i64>, count_span: Range<usize>, start: usize) -> Parsed {
        let count = match u32::try_from(typed.unwrap_or(1)) {
            Ok(0) => return refuse(count_span, "No dice are rolled: there must be at least one."),
            Ok(count @ ..=MAX_DICE) => count,
            _ => return refuse_fault(count_span, Fault::TooManyDice),
        };
        let plain = Pool::plain(count, self.die(start)?);
        let mut pool = modified(&mut self.text, plain)?;
        let span = self.text.since(start);
        let digits = |instead: &str| ("dice read as digits", span.clone(), instead.to_owned());
        match pool.die {
            _ if pool != Pool::plain(1, pool.die) => {}
            Die::Sides(66) if typed.is_none() => return Ok(Expression::digits(Die::Sides(6))),
            Die::Sides(66) => self.doubts.push(digits("d66")),
            Die::Sides(44) => self.doubts.push(digits("(1d4*10+1d4)")),
            Die::Sides(88) => self.doubts.push(digits("(1d8*10+1d8)")),
            Die::Sides(666) => self.doubts.push(digits("(1d6*100+1d6*10+1d6)")),
            Die::Sides(20) => {
                if let Some(highest) = self.edge.take() {
                    let selection = Some(Selection { keeps: true, highest, count: 1 });
                    pool = Pool { count: 2, selection, ..pool };
                }
            }
            _ => {}
        }
        self.doubt_explosion(pool.die);
        Ok(Term::Pool(pool).into())
    }

    /// What follows the `d` of a die that begins at `start`.
    pub(super) fn die(&mut self, start: usize) -> Parsed<Die> {
        if self.text.take("%") {
            return Ok(Die::Sides(100));
        }
        if self.text.take("f") {
            return Ok(Die::Fudge);
        }
        let sides_start = self.text.position();
        let Some(sides) = self.text.number() else {
            let message = "The die has no number of faces.";
            return refuse(self.text.since(start), message);
        };
        let span = self.text.since(sides_start);
        match u32::try_from(sides) {
            _ if self.text.typed(span.clone()) == "05" => Ok(Die::ZeroToFive),
            _ if self.text.typed(span.clone()) == "00" => Ok(Die::Sides(100)),
            Ok(0) => refuse(span, "A die needs at least one face."),
            Ok(sides @ ..=MAX_SIDES) => Ok(Die::Sides(sides)),
            _ => refuse(span, &format!("There are too many faces: a die has at most {MAX_SIDES}.")),
        }
    }

    /// The error for whatever stands where dice, a number or a bracket should.
    fn missing_value(&self) -> Parsed {
        let (side, span) = match self.text.peek() {
            None | Some(')' | ',' | '*' | '/') if !self.last_symbol.is_empty() => {
                ("after", self.last_symbol.clone())
            }
            Some('*' | '/') => ("before", self.text.upcoming()),
            _ => return self.unexpected(),
        };
        let symbol = self.text.typed(span.clone());
        refuse(span, &format!("Something is missing {side} “{symbol}”: dice or a number."))
    }

    /// The error for whatever comes next.
    fn unexpected<T>(&self) -> Parsed<T> {
        let span = self.text.upcoming();
        let found = self.text.typed(span.clone());
        let message = match self.text.peek() {
            Some(')') => "A closing bracket has no opening one.".to_owned(),
            Some(',') => "A comma belongs only between the values of max or min.".to_owned(),
            Some('.') => "Only whole numbers work here.".to_owned(),
            Some('!') => "Only dice can explode, and this “!” comes after none.".to_owned(),
            Some('<' | '>' | '=' | '≤' | '≥') => {
                "Dice are added up here. They cannot be compared, or counted as successes."
                    .to_owned()
            }
            next if { self.text }.take_die() || matches!(next, Some('0'..='9' | '(')) => {
                format!("An operator is missing before “{found}”, or this is unknown notation.")
            }
            _ => return self.unexpected_at(span),
        };
        Err(NotationError { message, span })
    }

    pub(super) fn unexpected_at<T>(&self, span: Range<usize>) -> Parsed<T> {
        let message = format!("“{}” is not dice notation here.", self.text.typed(span.clone()));
        Err(NotationError { message, span })
    }
}

/// Whether text in square brackets is words, rather than more dice.
fn is_label(text: &str) -> bool {
    let mut scanner = Scanner::new(text, 0);
    let is_signed = scanner.take("+") || scanner.take("-");
    let is_number = scanner.number().is_some();
    let is_bare = (is_signed || is_number) && scanner.peek().is_none();
    let is_dice = scanner.take_die() && scanner.number().is_some();
    !is_bare && !is_dice && !text.contains('[')
}

/// `2k6` is Polish for `2d6`, but `5k3` keeps three of five d10 in some games.
fn is_roll_and_keep(mut text: Scanner, count: Option<i64>) -> bool {
    text.take("k");
    text.number().zip(count).is_some_and(|(kept, count)| kept < 6 && kept <= count)
}
