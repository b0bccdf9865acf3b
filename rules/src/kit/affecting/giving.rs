//! The offers that give a condition, end one, and let time pass.

use super::clock::Event;
use super::verbs::{EffectVerb, arg};
use crate::kit::effects::{Blanks, Condition, Vocabulary, keys};
use crate::kit::stage::Stage;
use crate::kit::turn::Done;
use crate::kit::words::{capitalised, dotted, gone, no_such, typed_line};
use crate::play::{Play, Who};
use crate::records::{Change, Deed, Effect, EffectKind, Ends, Op};
use crate::sheet::{
    Block, Button, Choice, Command, Entry, Field, Icon, Input, Odds, Offer, Outcome, Pick, Refusal,
    Section, Tone,
};

/// How many sentences an effect can be given with. More can be added to it afterwards.
const SENTENCES: [&str; 4] = ["", "2", "3", "4"];
const DAWN: &str = "dawn";
/// An id, a label and seconds. A round is the game's own.
const SPANS: [(&str, &str, i32); 6] = [
    ("round", "A round", 0),
    ("minute", "A minute", 60),
    ("minutes", "Ten minutes", 600),
    ("hour", "An hour", 3_600),
    (DAWN, "The night", 8 * 3_600),
    ("day", "A day", 86_400),
];

impl Vocabulary {
    pub fn gist(&self, known: &Condition) -> String {
        if known.gist.is_empty() { self.tell(&known.does) } else { known.gist.clone() }
    }
}

fn own_changes(blanks: &mut Blanks) -> Result<Vec<Change>, Refusal> {
    let mut changes = Vec::new();
    for suffix in SENTENCES {
        suffix.clone_into(&mut blanks.suffix);
        let none = if changes.is_empty() { "Changes no number" } else { "And nothing else" };
        let usual = if blanks.given(keys::NUMBER).is_some() { "add" } else { "" };
        let op = blanks.op(&[("", none)], usual)?;
        changes.extend((!op.is_empty()).then(|| blanks.change(&op)).transpose()?);
        blanks.full_stop();
        if op.is_empty() {
            break;
        }
    }
    blanks.suffix.clear();
    Ok(changes)
}

impl dyn Stage + '_ {
    /// The effect that a command describes, and its offer. `people` are those whose turns can time it.
    pub fn proposed(
        &self,
        command: &Command,
        people: Vec<Choice>,
    ) -> Result<(Effect, Offer), Refusal> {
        let (words, mut effect) = (self.vocabulary(), Effect::default());
        let is_own = command.given(arg::OP).or(command.given(arg::NAME)).is_some();
        let known = match command.get(arg::CONDITION).map(str::trim) {
            None => words.listed().next().filter(|_| !is_own),
            Some(text) => words.condition_called(text),
        };
        let mut blanks = Blanks::new(words, command);
        blanks.people = people;
        let mut choices: Vec<_> =
            words.listed().map(|one| Choice::new(&one.id, &one.name)).collect();
        if !choices.is_empty() && command.get(arg::OP).is_none() {
            choices.push(Choice::new("", "Your own"));
            let (id, about) = known.map_or(("", ""), |known| (&known.id, &known.about));
            blanks.fields.push(
                Field::new(arg::CONDITION, "Condition", Input::One(choices), &id).hint(about),
            );
        }
        if let Some(known) = known {
            effect.key.clone_from(&known.id);
        } else {
            effect.does = own_changes(&mut blanks)?.into();
            effect.name =
                command.text(arg::NAME)?.or(command.text(arg::CONDITION)?).unwrap_or_default();
        }
        blanks.say("It lasts");
        effect.ends = blanks.ends("")?;
        blanks.full_stop();
        let mut fields = blanks.fields;
        if known.is_none() {
            fields.push(Field::line(arg::NAME, "Name", &effect.name).hint("Such as “Ward”"));
        }
        if known.is_some() || command.given(arg::DAMAGE).is_some() {
            let damage = typed_line(command, arg::DAMAGE, "Damage each turn");
            fields.push(damage.hint("Such as 2 or 1d6").saying_its_dice());
            let deed = command.dice(arg::DAMAGE)?.map(|dice| Deed::Damage(dice, String::new()));
            effect.does.changes.extend(deed.map(|deed| Change::new("", Op::EachTurn(deed))));
        }
        effect.note = command.text(arg::NOTE)?.unwrap_or_default();
        Effect::check_all(std::slice::from_ref(&effect))?;
        let title =
            if command.get(arg::OP).is_some() { "Add an effect" } else { "Add a condition" };
        Ok((effect, Offer { fields, ..Offer::new(title) }.confirm("Add", command.clone())))
    }

    /// Gives what was [`proposed`](Self::proposed), and logs it.
    pub fn bestow(&mut self, who: Who, effect: Effect, play: &mut Play) -> Done {
        if effect.key.is_empty() && effect.name.is_empty() && effect.does.is_empty() {
            return Err(Refusal::new("Give it a name, or something to change.").into());
        }
        let (name, detail) = (self.vocabulary().name_of(&effect), self.detail(&effect, true));
        let first = play.entries.len();
        self.give(who, effect, play)?;
        play.entries.insert(first, (who, Entry::new(name).detail(detail)));
        Ok(())
    }

    /// Whether the offer is one hero's list of conditions, each a tap away.
    fn is_list(&self, command: &Command) -> bool {
        let asks = [arg::CONDITION, arg::OP, arg::NAME, arg::TOGETHER];
        asks.iter().all(|key| command.get(key).is_none())
            && self.vocabulary().listed().next().is_some()
    }

    pub(super) fn add_offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        let (_, mut offer) = self.proposed(command, Vec::new())?;
        if !self.is_list(command) {
            return Ok(offer);
        }
        offer.fields.retain(|field| field.phrase.is_some());
        let (words, held) = (self.vocabulary(), self.held(who));
        let pick = |known: &Condition| {
            let verb = if held.has(&known.id) {
                EffectVerb::EndCondition.command()
            } else {
                command.clone()
            };
            let detail =
                if known.gist.is_empty() { words.gist(known) } else { known.about.clone() };
            Pick::new(&known.name, held.has(&known.id), verb.with(arg::CONDITION, &known.id))
                .detail(detail)
        };
        let own = Button::opens("Your own effect", command.clone().with(arg::OP, "add"))
            .icon(Icon::Quill);
        let blocks =
            vec![Block::Buttons(vec![own]), Block::Picks(words.listed().map(pick).collect())];
        let list =
            Offer::new("Conditions").note("Tap one to add or end it. Rolls and numbers follow.");
        Ok(Offer { fields: offer.fields, ..list }.section(Section::bare(blocks)))
    }

    pub(super) fn add(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        command.need("condition", (!self.is_list(command)).then_some(()))?;
        let (effect, _) = self.proposed(command, Vec::new())?;
        self.bestow(who, effect, play)
    }

    /// The effect with the id that a command gives, or else all that have that condition or name.
    fn named(&self, who: Who, command: &Command) -> Vec<&Effect> {
        let (words, text) = (self.vocabulary(), command.given(arg::CONDITION).unwrap_or_default());
        let key = words.condition_called(text).map(|known| &known.id);
        let fits = |one: &&Effect| {
            let is_called = words.condition(&one.key).map(|known| &known.id) == key
                && key.is_some()
                || words.name_of(one).eq_ignore_ascii_case(text);
            let is_called = is_called || !text.is_empty() && one.entry_id() == text;
            one.id == text || is_called && one.kind == EffectKind::Condition
        };
        self.effects(who).iter().filter(fits).collect()
    }

    pub(super) fn end_offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        let named = self.named(who, command);
        // Of several heroes, some may not have it.
        if command.flag(arg::TOGETHER) {
            return Ok(self.end_together(command));
        }
        let (effect, words) = (*named.first().ok_or_else(|| gone("condition"))?, self.vocabulary());
        let about = words
            .condition(&effect.key)
            .map(|known| dotted(&[&known.about, &words.tell(&known.does)]));
        let mut offer = Offer::new(words.name_of(effect))
            .note(dotted(&[&about.unwrap_or_default(), &self.lasts(effect)]))
            .section(Section::bare(self.effect_editor(effect, true)))
            .confirm("End it", command.clone());
        if let Ends::Save(save) = &effect.ends {
            let roll = Button::opens(
                words.tell_check(save),
                EffectVerb::ShakeOff.with(arg::EFFECT, &effect.id),
            );
            offer
                .sections
                .insert(0, Section::bare(vec![Block::Buttons(vec![roll.icon(Icon::Dice)])]));
        }
        self.dress_offer(who, effect, &mut offer);
        Ok(offer)
    }

    /// Ends whichever of their conditions is chosen, for all who have it.
    fn end_together(&self, command: &Command) -> Offer {
        let all = (0..self.people().len()).flat_map(|who| self.effects(who));
        let mut names: Vec<String> = all
            .filter(|one| one.kind == EffectKind::Condition)
            .map(|one| self.vocabulary().name_of(one))
            .collect();
        names.sort();
        names.dedup();
        let offer = Offer::new("End a condition");
        let Some(first) = names.first() else { return offer.note("Nobody has one.") };
        let chosen = command.given(arg::CONDITION).unwrap_or(first);
        let choices = names.iter().map(|name| Choice::new(name, name)).collect();
        offer
            .field(Field::new(arg::CONDITION, "Condition", Input::One(choices), &chosen))
            .confirm("End it", command.clone().with(arg::CONDITION, chosen))
    }

    pub(super) fn end_named(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        let ids: Vec<String> = self.named(who, command).iter().map(|one| one.id.clone()).collect();
        if ids.is_empty() && !command.flag(arg::TOGETHER) {
            return Err(gone("condition").into());
        }
        self.end(who, &|effect| ids.contains(&effect.id), play)
    }

    fn to_shake_off(&self, who: Who, command: &Command) -> Result<&Effect, Refusal> {
        let mut held = self.effects(who).iter().filter(|one| matches!(one.ends, Ends::Save(_)));
        held.find(|one| command.get(arg::EFFECT) == Some(&one.id)).ok_or_else(|| gone("condition"))
    }

    pub(super) fn shake_off_offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        let (effect, words) = (self.to_shake_off(who, command)?, self.vocabulary());
        let mut offer = Offer::new(format!("Shake off {}", words.name_of(effect)));
        if let Ends::Save(save) = &effect.ends {
            let headline =
                Some(Outcome::new("chance to end it", self.save_chance(who, save), Tone::Good));
            offer.odds = Some(Odds { headline, needs: words.tell_check(save), ..Odds::default() });
        }
        Ok(offer.confirm("Roll the save", command.clone()))
    }

    pub(super) fn shake_off(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        let Effect { id, ends, .. } = self.to_shake_off(who, command)?.clone();
        match ends {
            Ends::Save(save) if self.save(who, &save, play)? => {
                self.end(who, &|one| one.id == id, play)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn pass_time(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        let (id, label, seconds) = span(command)?;
        play.log(who, Entry::new(format!("{} passes", capitalised(label))));
        self.hear(who, Event::Time(seconds.max(self.vocabulary().round)), play)?;
        if id == DAWN { self.hear(who, Event::Dawn, play) } else { Ok(()) }
    }
}

fn span(command: &Command) -> Result<(&'static str, &'static str, i32), Refusal> {
    let given = command.given(arg::SPAN).unwrap_or(SPANS[1].0);
    SPANS.into_iter().find(|span| span.0 == given).ok_or_else(|| no_such("length of time", given))
}

pub(super) fn time_offer(command: &Command) -> Result<Offer, Refusal> {
    let choices = SPANS.map(|(id, label, _)| Choice::new(id, label)).to_vec();
    Ok(Offer::new("Time passes")
        .note("Effects run down, and daily uses come back at dawn. It is no rest.")
        .field(Field::new(arg::SPAN, "How long", Input::One(choices), &span(command)?.0))
        .confirm("Let it pass", command.clone()))
}
