//! Reading a command's arguments and laying out its fields, in one pass.

use super::actions::{Done, Turn};
use crate::sheet::{Choice, Command, Field, Input, Offer, Refusal};
use crate::words::{no_such, one_of, option_in};

/// An action with its arguments read: how it is laid out, and what taking it does.
pub struct Plan {
    pub offer: Offer,
    /// Rules that it breaks, which the GM may waive.
    pub breaks: Vec<String>,
    pub deed: Box<dyn FnOnce(&mut Turn) -> Done>,
}

pub type Planned = Result<Plan, Refusal>;

pub struct Form<'a> {
    pub command: &'a Command,
    pub offer: Offer,
    pub breaks: Vec<String>,
    /// Fields are still read, but only those that were given are shown.
    pub folded: bool,
}

impl<'a> Form<'a> {
    pub fn new(command: &'a Command) -> Self {
        Self { command, offer: Offer::default(), breaks: Vec::new(), folded: false }
    }

    fn show(&mut self, field: Field) {
        if !self.folded || self.command.get(&field.key).is_some() {
            self.offer.fields.push(field);
        }
    }

    /// Puts the fields after this one behind a toggle.
    pub fn fold(&mut self) {
        self.folded = !self.toggle("more", "More options");
    }

    /// Adds a line of help to a field, if it is shown.
    pub fn hint(&mut self, key: &str, hint: &str) {
        if let Some(field) = self.offer.fields.iter_mut().find(|field| field.key == key) {
            hint.clone_into(&mut field.hint);
        }
    }

    /// A number that may be left blank.
    pub fn maybe(
        &mut self,
        key: &str,
        label: &str,
        least: i32,
        most: i32,
    ) -> Result<Option<i32>, Refusal> {
        let shown = self.command.given(key).unwrap_or_default();
        self.show(Field::new(key, label, Input::Number(least, most), &shown));
        self.command.number(key, least..=most)
    }

    pub fn number(
        &mut self,
        key: &str,
        label: &str,
        [least, most]: [i32; 2],
        usual: i32,
    ) -> Result<i32, Refusal> {
        let number = self.command.number(key, least..=most)?.unwrap_or(usual);
        self.show(Field::new(key, label, Input::Number(least, most), &number));
        Ok(number)
    }

    pub fn toggle(&mut self, key: &str, label: &str) -> bool {
        let on = self.command.flag(key);
        self.show(Field::toggle(key, label, on));
        on
    }

    pub fn line(&mut self, key: &str, label: &str) -> Result<String, Refusal> {
        let text = self.command.text(key)?.unwrap_or_default();
        self.show(Field::line(key, label, &text));
        Ok(text)
    }

    /// The place of the chosen option. A lone option is no choice, so it has no field.
    pub fn one(
        &mut self,
        key: &str,
        label: &str,
        options: &[&str],
        usual: usize,
    ) -> Result<usize, Refusal> {
        let chosen = option_in(self.command, key, options)?.unwrap_or(usual);
        if options.len() > 1 {
            self.show(one_of(key, label, options, chosen));
        }
        Ok(chosen)
    }

    /// The place of the choice whose id is given, or of the first.
    pub fn by_id(
        &mut self,
        key: &str,
        label: &str,
        choices: Vec<Choice>,
    ) -> Result<usize, Refusal> {
        let given = self.command.given(key);
        let chosen = choices.iter().position(|choice| given.is_none_or(|id| id == choice.id));
        let chosen = chosen.ok_or_else(|| no_such(key, given.unwrap_or_default()))?;
        let value = choices[chosen].id.clone();
        if choices.len() > 1 {
            self.show(Field::new(key, label, Input::One(choices), &value));
        }
        Ok(chosen)
    }

    /// The chosen options, in their own order. With none chosen it is `usual`.
    pub fn many<'o>(
        &mut self,
        key: &str,
        label: &str,
        options: &[&'o str],
        usual: &'o str,
    ) -> Result<Vec<&'o str>, Refusal> {
        if let Some(unknown) = self.command.list(key).find(|id| !options.contains(id)) {
            return Err(no_such("choice", unknown));
        }
        let mut chosen = options.to_vec();
        chosen.retain(|option| self.command.list(key).any(|id| id == *option));
        if chosen.is_empty() {
            chosen.push(usual);
        }
        let choices = options.iter().map(|&option| Choice::new(option, option)).collect();
        self.show(Field::new(key, label, Input::Many(choices), &chosen.join(",")));
        Ok(chosen)
    }

    /// Notes a rule that the action breaks, if it does.
    pub fn forbid(&mut self, broken: bool, rule: &str) {
        if broken {
            self.breaks.push(rule.to_owned());
        }
    }

    pub fn titled(&mut self, title: &str, note: &str) {
        (self.offer.title, self.offer.note) = (title.to_owned(), note.to_owned());
    }

    /// Ends the form with its main button.
    pub fn plan(self, confirm: &str, deed: impl FnOnce(&mut Turn) -> Done + 'static) -> Planned {
        Ok(self.boxed(confirm, Box::new(deed)))
    }

    fn boxed(self, confirm: &str, deed: Box<dyn FnOnce(&mut Turn) -> Done>) -> Plan {
        let mut offer = self.offer;
        let others = std::mem::take(&mut offer.confirm);
        if !confirm.is_empty() {
            offer = offer.confirm(confirm, self.command.clone());
        }
        offer.confirm.extend(others);
        offer.warnings.extend_from_slice(&self.breaks);
        Plan { offer, breaks: self.breaks, deed }
    }
}
