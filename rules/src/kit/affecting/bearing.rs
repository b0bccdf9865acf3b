//! Coming to have an effect, ceasing to, and being the object of a deed.

use crate::kit::effects::Held;
use crate::kit::stage::Stage;
use crate::kit::turn::Done;
use crate::kit::words::dotted;
use crate::play::{Play, Stop, Who};
use crate::records::{Change, Deed, Effect, EffectKind, Ends, Op, Workings};
use crate::sheet::Entry;

/// Whether a second effect is only the first again, perhaps for longer.
fn is_repeat(old: &Effect, new: &Effect) -> bool {
    let ends_alike = match (&old.ends, &new.ends) {
        (Ends::Timed(old), Ends::Timed(new)) => (&old.of, old.early) == (&new.of, new.early),
        (old, new) => old == new,
    };
    (&old.key, &old.source, old.kind, old.amount) == (&new.key, &new.source, new.kind, new.amount)
        && (&old.does, &old.name, &old.note) == (&new.does, &new.name, &new.note)
        && ends_alike
}

fn seconds(effect: &Effect) -> i32 {
    if let Ends::Timed(timer) = &effect.ends { timer.seconds } else { 0 }
}

impl dyn Stage + '_ {
    pub fn held(&self, who: Who) -> Held<'_> {
        Held::of(self, who)
    }

    /// Gives an effect, without a line in the log, and says what they now have: "Dazed, 3 rounds".
    /// The same effect from the same source is had once, for the longer of the two times.
    pub fn give(&mut self, who: Who, mut effect: Effect, play: &mut Play) -> Result<String, Stop> {
        // One of a campaign's own is had as a copy, which outlasts its entry and travels in a link.
        if let Some(own) =
            self.vocabulary().condition(&effect.key).filter(|one| !one.entry.is_empty())
        {
            effect.does.changes.splice(..0, own.does.changes.iter().cloned());
            effect.does.powers.clone_from(&own.does.powers);
            (effect.key, effect.name, effect.entry) =
                (String::new(), own.name.clone(), own.entry.clone());
            if effect.note.is_empty() {
                effect.note = Effect::brief_note(&own.about);
            }
        }
        self.gaining(who, &mut effect, play)?;
        let held = self.effects_mut(who);
        let place = held.iter().position(|old| is_repeat(old, &effect));
        match place {
            Some(place) if seconds(&held[place]) < seconds(&effect) => {
                held[place].ends = effect.ends
            }
            Some(_) => {}
            None => held.push(Effect { id: play.id(), ..effect }),
        }
        let held = self.effects(who);
        let now = &held[place.unwrap_or(held.len() - 1)];
        Ok(dotted(&[&self.vocabulary().name_of(now), &self.lasts(now)]).replace(" · ", ", "))
    }

    /// Ends some of their effects, each with a line in the log.
    pub fn end(&mut self, who: Who, ends: &dyn Fn(&Effect) -> bool, play: &mut Play) -> Done {
        while let Some(place) = self.effects(who).iter().position(ends) {
            let before = self.lifelines(who);
            let effect = self.effects_mut(who).remove(place);
            play.recount(who, &|| {
                Entry::new(format!("{} ends", self.vocabulary().name_of(&effect)))
            });
            let kept = self.keep_life(who, &before);
            play.log_all(who, kept);
            self.ended(who, &effect, play)?;
        }
        Ok(())
    }

    /// Lets go of the effects whose item, ability or wound is gone.
    pub fn drop_orphans(&mut self, who: Who) {
        let is_orphan =
            |one: &Effect| !one.source.is_empty() && self.source(who, &one.source).is_none();
        let orphans: Vec<bool> = self.effects(who).iter().map(is_orphan).collect();
        if orphans.contains(&true) {
            let mut orphans = orphans.into_iter();
            self.effects_mut(who).retain(|_| orphans.next() != Some(true));
        }
    }

    /// After a merge: a condition that both sides gave is had once.
    pub fn drop_repeats(&mut self, who: Who) {
        let held = self.effects_mut(who);
        for effect in std::mem::take(held) {
            let is_condition = effect.kind == EffectKind::Condition;
            match held.iter_mut().find(|old| is_condition && is_repeat(old, &effect)) {
                Some(old) if seconds(old) < seconds(&effect) => old.ends = effect.ends,
                Some(_) => {}
                None => held.push(effect),
            }
        }
    }

    /// How long it has left, or nothing if it lasts until it is ended.
    pub fn lasts(&self, effect: &Effect) -> String {
        let whose = match &effect.ends {
            Ends::Timed(timer) if !timer.of.is_empty() => {
                self.people().into_iter().find(|person| person.0 == timer.of)
            }
            _ => None,
        };
        self.vocabulary().lasts(&effect.ends, whose.map_or("", |person| person.1))
    }

    /// Does a deed to them, whose dice have shown `amount`. `cause` heads its line in the log.
    pub(super) fn suffer(
        &mut self,
        who: Who,
        (cause, deed): (&str, &Deed),
        amount: i32,
        play: &mut Play,
    ) -> Done {
        let (first, amount) = (play.entries.len(), amount.clamp(0, Workings::MAX_FIGURE));
        match deed {
            _ if amount == 0 && deed.dice().is_some() => play.log(who, Entry::new("No effect")),
            Deed::Damage(_, kind) => self.harm(who, amount, kind, play)?,
            Deed::Heal(_) => self.heal(who, amount, play)?,
            Deed::Lower(_, pool) => self.move_pool(who, pool, -amount, play)?,
            Deed::Raise(_, pool) => self.move_pool(who, pool, amount, play)?,
            Deed::Condition(key, ends) => {
                let had = self.give(who, Effect::condition(key, ends.clone()), play)?;
                play.log(who, Entry::new(had).detail(cause));
                return Ok(());
            }
            Deed::Bonus(key, by, ends) => {
                let change = Change::new(key, Op::Add(*by));
                let told = self.vocabulary().tell_change(&change);
                let effect = Effect::changing(String::new(), EffectKind::Condition, cause, change);
                let had = self.give(who, Effect { ends: ends.clone(), ..effect }, play)?;
                play.log(who, Entry::new(had).detail(told));
                return Ok(());
            }
        }
        if let Some((_, entry)) = play.entries.get_mut(first) {
            let (head, rest) = entry.title.split_at_checked(1).unwrap_or(("", &entry.title));
            let is_word = rest.starts_with(char::is_lowercase);
            let head = if is_word { head.to_ascii_lowercase() } else { head.to_owned() };
            entry.title = format!("{cause}: {head}{rest}");
        }
        Ok(())
    }
}
