//! Effects on a sheet: their chips, and the list of traits and powers.

use super::verbs::{EffectVerb, arg};
use crate::kit::stage::Stage;
use crate::kit::words::{capitalised, dotted, together};
use crate::play::Who;
use crate::records::{Effect, EffectKind, Ends};
use crate::sheet::{Block, Button, Chip, Icon, Row, Section, Tone};

/// For the Party screen. A game with a fuller way of its own to let time pass leaves out the last.
pub fn party_buttons() -> Vec<Button> {
    together(&[
        ("Condition", EffectVerb::AddCondition.command(), Icon::Plus),
        ("Effect", EffectVerb::AddCondition.with(arg::OP, "add"), Icon::Spark),
        ("End a condition", EffectVerb::EndCondition.command(), Icon::Star),
        ("Time passes", EffectVerb::PassTime.command(), Icon::Hourglass),
    ])
}

fn tone(effect: &Effect) -> Tone {
    let changes = &effect.does.changes;
    match changes.iter().filter(|change| change.op.helps()).count() {
        _ if changes.is_empty() => Tone::Accent,
        0 => Tone::Bad,
        good if good == changes.len() => Tone::Good,
        _ => Tone::Accent,
    }
}

impl dyn Stage + '_ {
    /// What it does and how long it lasts. Unless `whole`, a timed condition leaves out its usual rule.
    pub(super) fn detail(&self, effect: &Effect, whole: bool) -> String {
        let (words, lasts) = (self.vocabulary(), self.lasts(effect));
        let own = Some(words.tell(&effect.does)).filter(|own| *own != words.name_of(effect));
        let is_plain = lasts.is_empty() && effect.note.is_empty();
        let known = words.condition(&effect.key).filter(|_| whole || is_plain);
        let gist = known.map(|known| words.gist(known)).unwrap_or_default();
        dotted(&[&lasts, &gist, &own.unwrap_or_default(), &effect.note])
    }

    pub fn chips(&self, who: Who) -> Vec<Chip> {
        let chip = |effect: &Effect| {
            let tone = match self.vocabulary().condition(&effect.key) {
                Some(known) if known.boon => Tone::Good,
                Some(_) => Tone::Bad,
                None => tone(effect),
            };
            let (label, detail) = (self.vocabulary().name_of(effect), self.detail(effect, false));
            let mut chip = Chip {
                label,
                detail,
                tone,
                open: EffectVerb::EndCondition.with(arg::CONDITION, &effect.id),
            };
            self.dress_chip(who, effect, &mut chip);
            chip
        };
        self.effects(who).iter().filter(|one| one.kind == EffectKind::Condition).map(chip).collect()
    }

    /// What one of their items or abilities does, in a line.
    pub fn source_line(&self, who: Who, source: &str) -> String {
        let words = self.vocabulary();
        let its = self
            .effects(who)
            .iter()
            .filter(|one| one.kind == EffectKind::Trait && one.source == source);
        let told: Vec<String> =
            its.map(|one| self.told(one, words.condition(&one.key).is_some())).collect();
        told.join("; ")
    }

    fn told(&self, effect: &Effect, is_known: bool) -> String {
        let words = self.vocabulary();
        let known = words
            .condition(effect.powers_key())
            .filter(|_| is_known)
            .map(|known| words.tell(&known.does));
        dotted(&[&known.unwrap_or_default(), &words.tell(&effect.does)])
    }

    /// Their traits, and every power that they can use. With `passes_time`, a way to let time pass.
    pub fn traits_section(&self, who: Who, passes_time: bool) -> Section {
        let (powers, mut rows) = (self.powers(who), Vec::new());
        for effect in self.effects(who).iter().chain(&self.unused_grants(who)) {
            let is_own = effect.kind == EffectKind::Trait && effect.source.is_empty();
            let its = powers.iter().filter(|one| one.command.get(arg::EFFECT) == Some(&effect.id));
            let mut row =
                Row::new("", dotted(&[&capitalised(&self.told(effect, true)), &effect.note]))
                    .icon(Icon::Spark);
            for one in its {
                let label = if row.buttons.is_empty() { "Use" } else { &one.name };
                let left = one.left.map(|left| format!("{left} left")).unwrap_or_default();
                row.buttons.push(Button::opens(label, one.command.clone()).caption(left));
                if row.title.is_empty() {
                    row.title.clone_from(&one.name);
                }
            }
            if is_own {
                row.open = effect.name.is_empty() && effect.key.is_empty();
                row.title = if row.open {
                    "New trait".to_owned()
                } else {
                    self.vocabulary().name_of(effect)
                };
                row.drawer = self.effect_editor(effect, false);
                let remove = Button::does(
                    "Remove",
                    EffectVerb::EndCondition.with(arg::CONDITION, &effect.id),
                );
                row.drawer.push(Block::Buttons(vec![remove]));
            }
            rows.extend(Some(row).filter(|row| !row.title.is_empty()));
        }
        let mut buttons =
            vec![Button::does("Add a trait or power", EffectVerb::EditEffect).icon(Icon::Quill)];
        let waits =
            |one: &Effect| matches!(one.ends, Ends::Timed(_) | Ends::Dawn) || !one.used.is_empty();
        if passes_time && self.effects(who).iter().any(waits) {
            buttons.push(Button::opens("Time passes", EffectVerb::PassTime).icon(Icon::Hourglass));
        }
        let (is_empty, buttons) = (rows.is_empty(), Block::Buttons(buttons));
        match is_empty {
            true => Section::new("Traits and powers", vec![buttons]).screen_only(),
            false => Section::new("Traits and powers", vec![Block::Rows(rows), buttons]),
        }
    }
}
