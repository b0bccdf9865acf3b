//! Writing in an effect that someone has: a trait, an item's, or a condition's own additions.

use super::verbs::{EffectVerb, arg};
use crate::kit::effects::Blanks;
use crate::kit::stage::Stage;
use crate::kit::turn::Done;
use crate::kit::words::gone;
use crate::play::{Play, Who};
use crate::records::{Effect, EffectKind, Workings};
use crate::sheet::{Block, Command, Field};

impl dyn Stage + '_ {
    /// The trait that goes with one of their items or abilities.
    pub(super) fn trait_of(&self, who: Who, source: &str) -> Option<usize> {
        let is_its = |one: &Effect| {
            one.kind == EffectKind::Trait && one.key.is_empty() && one.source == source
        };
        self.effects(who).iter().position(is_its)
    }

    /// The sentences of one of their items or abilities, for its row's drawer.
    pub fn source_editor(&self, who: Who, source: &str) -> Vec<Block> {
        let (none, edit) = (Workings::default(), EffectVerb::EditEffect.with(arg::SOURCE, source));
        let does = self.trait_of(who, source).map_or(&none, |place| &self.effects(who)[place].does);
        self.vocabulary().editor(does, &edit)
    }

    /// With `timed`, its end can be changed too.
    pub(super) fn effect_editor(&self, effect: &Effect, timed: bool) -> Vec<Block> {
        let (words, edit) =
            (self.vocabulary(), EffectVerb::EditEffect.with(arg::EFFECT, &effect.id));
        let mut fields = vec![Field::line(arg::NOTE, "Note", &effect.note)];
        if effect.key.is_empty() {
            fields.insert(0, Field::line(arg::NAME, "Name", &effect.name));
        }
        let mut blocks = vec![Block::Fields(edit.clone(), fields)];
        let spelling = words.spell_ends(&effect.ends);
        let mut blanks = Blanks::new(words, &spelling);
        blanks.say("It lasts");
        if timed && blanks.ends("").is_ok() {
            blocks.push(Block::Fields(edit.clone().with(arg::RETIME, true), blanks.fields));
        }
        blocks.extend(words.editor(&effect.does, &edit));
        blocks
    }

    /// With no effect and no source named, it makes a new trait.
    pub(super) fn edit_effect(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        let source = command.given(arg::SOURCE).unwrap_or_default();
        let place = match command.given(arg::EFFECT) {
            Some(id) => Some(
                self.effects(who)
                    .iter()
                    .position(|one| one.id == id)
                    .ok_or_else(|| gone("effect"))?,
            ),
            None if source.is_empty() => None,
            None => self
                .source(who, source)
                .map(|_| self.trait_of(who, source))
                .ok_or_else(|| gone("item"))?,
        };
        let mut effect = place.map_or_else(
            || Effect {
                id: play.id(),
                kind: EffectKind::Trait,
                source: source.to_owned(),
                ..Effect::default()
            },
            |place| self.effects(who)[place].clone(),
        );
        let (words, powers) = (self.vocabulary(), effect.does.powers.len());
        if command.flag(arg::RETIME) {
            effect.ends =
                Blanks::new(words, &words.spell_ends(&effect.ends).under(command)).ends("")?;
        } else if !words.edit(&mut effect.does, command)? {
            effect.name = command.text(arg::NAME)?.unwrap_or(effect.name);
            effect.note = command.text(arg::NOTE)?.unwrap_or(effect.note);
        }
        if effect.does.powers.len() != powers {
            effect.used.clear();
        }
        play.label = if place.is_some() { "Change an effect" } else { "Add an effect" }.to_owned();
        let held = self.effects_mut(who);
        match place {
            Some(place) if effect.does.is_empty() && !source.is_empty() => drop(held.remove(place)),
            Some(place) => held[place] = effect,
            None => held.push(effect),
        }
        Ok(())
    }
}
