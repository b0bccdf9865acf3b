//! Reading a command's arguments and laying out its fields, in one pass.

use std::hash::Hash;
use std::rc::Rc;

use super::scene::{Hero, Parts};
use super::turn::{Done, Turn};
use super::verbs::arg;
use super::words::{no_such, one_of, option_in, typed};
use crate::sheet::{Choice, Command, Field, Input, Odds, Offer, Refusal, Section};

type Deed<G> = Box<dyn FnOnce(&mut Turn<G>) -> Done>;

/// An action with its arguments read: how it is laid out, and what taking it does.
pub struct Plan<G: Parts> {
    pub offer: Offer,
    /// Rules that it breaks, which the GM may waive.
    pub breaks: Vec<String>,
    /// Absent where the offer only leads to other verbs.
    pub deed: Option<Deed<G>>,
}

pub type Planned<G> = Result<Plan<G>, Refusal>;

pub struct Form<'a, G: Parts> {
    pub verb: G::Verb,
    pub command: &'a Command,
    pub offer: Offer,
    pub breaks: Vec<String>,
    /// Fields are still read, but only those that were given are shown.
    pub folded: bool,
    /// Someone will see the offer, so its odds and lists are worth working out.
    seen: bool,
}

impl<'a, G: Parts> Form<'a, G> {
    pub fn to_lay_out(verb: G::Verb, command: &'a Command) -> Self {
        Self { seen: true, ..Self::to_take(verb, command) }
    }

    pub fn to_take(verb: G::Verb, command: &'a Command) -> Self {
        let (offer, breaks) = Default::default();
        Self { verb, command, offer, breaks, folded: false, seen: false }
    }

    /// Reads a command that nobody will see laid out, and gives the rules that it breaks too. It is
    /// [remembered](Hero::remembered) by the command and the `key`.
    pub fn recall<T: 'static>(
        hero: Hero<G>,
        (verb, command): (G::Verb, &Command),
        key: impl Hash,
        read: &dyn Fn(&mut Form<G>) -> Result<T, Refusal>,
    ) -> Result<Rc<(T, Vec<String>)>, Refusal> {
        hero.remembered((command, key), &|| {
            let mut form = Form::to_take(verb, command);
            Ok(Rc::new((read(&mut form)?, form.breaks)))
        })
    }

    /// Adds a field whose argument the caller reads.
    pub fn show(&mut self, field: Field) {
        if !self.folded || self.command.get(&field.key).is_some() {
            self.offer.fields.push(field);
        }
    }

    /// Puts the fields after this one behind a toggle.
    pub fn fold(&mut self) {
        self.folded = !self.toggle(arg::MORE, "More options");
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
        // Where a number can be negative, its sign is part of it rather than a change.
        let held = if least < 0 { 0 } else { usual };
        let number = self.command.amount(key, least..=most, held)?.unwrap_or(usual);
        self.show(Field::new(key, label, Input::Number(least, most), &number));
        Ok(number)
    }

    /// The amount of a form with [`Form::ways`], without its sign. It may be left blank.
    pub fn amount(&mut self, most: i32) -> Result<Option<i32>, Refusal> {
        self.show(typed(self.command, arg::AMOUNT, "Amount", 0, most));
        self.command.size(arg::AMOUNT, most)
    }

    /// Adds the buttons that take the amount off, that add it, and any that sets it, in that order.
    /// Enter follows the amount's sign, or else `adds`. Gives the verb to carry out.
    pub fn ways(&mut self, ways: &[(&str, G::Verb)], adds: bool) -> Result<G::Verb, Refusal> {
        let signed = self.command.sign(arg::AMOUNT).map(|sign| usize::from(sign > 0));
        let mut ordered = ways.to_vec();
        ordered.swap(0, signed.unwrap_or((adds || self.command.flag(arg::HEALING)).into()));
        for (label, verb) in ordered {
            self.confirm(label, self.command.renamed(verb.into()));
        }
        let own: &str = self.verb.into();
        match (signed, ways.iter().position(|way| way.1.into() == own)) {
            (Some(signed), Some(pressed)) if pressed == 1 - signed && !self.seen => {
                let (way, label) = (["A minus takes off", "A plus adds"][signed], ways[signed].0);
                Err(Refusal::new(format!("{way}. Press “{label}”, or leave out the sign.")))
            }
            (Some(signed), Some(_)) => Ok(ways[signed].1),
            _ => Ok(self.verb),
        }
    }

    /// Whether others take the same action, so that one who is unmoved must not stop them.
    pub fn is_one_of_several(&self) -> bool {
        self.command.flag(arg::TOGETHER) || self.command.get(arg::TARGETS).is_some()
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

    /// Makes it a roll, which opens in the dice tray.
    pub fn odds(&mut self, work_out: impl FnOnce() -> Odds) {
        self.offer.odds = self.seen.then(work_out);
    }

    /// Adds lists to pick from, or anything else below the fields.
    pub fn sections(&mut self, lay_out: impl FnOnce() -> Vec<Section>) {
        if self.seen {
            self.offer.sections.extend(lay_out());
        }
    }

    /// Adds a way to take it. These follow the main button, if there is one.
    pub fn confirm(&mut self, label: impl Into<String>, command: Command) {
        self.offer = std::mem::take(&mut self.offer).confirm(label, command);
    }

    /// Adds the ways to move money. Several heroes are more often handed it, so that comes first.
    pub fn pay_or_receive(&mut self, pay: G::Verb, receive: G::Verb) -> Result<G::Verb, Refusal> {
        if self.command.flag(arg::TOGETHER) {
            self.ways(&[("Each pays", pay), ("Each receives", receive)], true)
        } else {
            self.ways(&[("Pay", pay), ("Receive", receive)], false)
        }
    }

    /// Ends the form with its deed, and a main button that sends its own command unless `confirm`
    /// is empty.
    pub fn plan(
        self,
        confirm: &str,
        deed: impl FnOnce(&mut Turn<G>) -> Done + 'static,
    ) -> Planned<G> {
        Ok(self.ended(confirm, Some(Box::new(deed))))
    }

    /// Ends a form whose buttons all send other verbs.
    pub fn menu(self) -> Planned<G> {
        Ok(self.ended("", None))
    }

    fn ended(self, confirm: &str, deed: Option<Deed<G>>) -> Plan<G> {
        let mut offer = self.offer;
        if !confirm.is_empty() {
            let others = std::mem::take(&mut offer.confirm);
            offer = offer.confirm(confirm, self.command.clone());
            offer = others.into_iter().fold(offer, |all, one| all.confirm(one.label, one.command));
        }
        offer.warnings.extend_from_slice(&self.breaks);
        Plan { offer, breaks: self.breaks, deed }
    }
}
