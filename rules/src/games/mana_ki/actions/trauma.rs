//! The two tracks of stacks: madness and exhaustion.

use super::attack;
use crate::games::mana_ki::hero::{Form, Hero, Planned, Turn};
use crate::games::mana_ki::saved::{MAX_EXHAUSTION, MAX_MADNESS, State};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::kit::words::{change, dotted, option_in, typed_line};
use crate::sheet::{Button, Command, Entry, Tone};

pub struct Track {
    pub name: &'static str,
    pub limit: i32,
    pub at_limit: &'static str,
    /// The state in a word and in a line, by stacks.
    stages: &'static [(&'static str, &'static str)],
    /// What the history calls a rise and a fall that have no cause.
    unexplained: [&'static str; 2],
    cause_hint: &'static str,
}

pub const MADNESS: Track = Track {
    name: "Madness",
    limit: MAX_MADNESS,
    at_limit: "frenzy",
    stages: &[
        ("Lucid", "Their mind is their own"),
        ("Whispers", "Turns on an ally, once"),
        ("Haunted", "Attacks at disadvantage"),
        ("Unhinged", "All rolls at disadvantage"),
        ("Frenzied", "Hits harder, friend or foe"),
    ],
    unexplained: ["The mind slips", "The mind clears"],
    cause_hint: "Such as “the cursed ring”",
};

pub const EXHAUSTION: Track = Track {
    name: "Exhaustion",
    limit: MAX_EXHAUSTION,
    at_limit: "dead",
    stages: &[
        ("Fresh", "Nothing holds them back"),
        ("Tired", "5 ft slower"),
        ("Weary", "Attacks at disadvantage"),
        ("Spent", "All rolls at disadvantage"),
        ("Collapsing", "1 action, double disadvantage"),
        ("Dead", "Their body has given out"),
    ],
    unexplained: ["Worn down", "Recovered"],
    cause_hint: "Such as “a night without sleep”",
};

impl Track {
    pub fn is_madness(&self) -> bool {
        self.limit == MAX_MADNESS
    }

    pub fn stacks(&self, state: &State) -> i32 {
        if self.is_madness() { state.madness } else { state.exhaustion }
    }

    pub fn stage(&self, stacks: i32) -> (&'static str, &'static str) {
        self.stages[stacks.clamp(0, self.limit) as usize]
    }

    pub fn by(&self, amount: i32) -> Command {
        Verb::Stack.with(arg::TRACK, self.name).with(arg::AMOUNT, amount)
    }

    /// Both tracks share one history, in which each cause starts with this.
    pub fn prefix(&self) -> String {
        format!("{}: ", self.name)
    }

    /// Moves the track, notes why in its history, and says how it changed.
    pub fn shift(&self, turn: &mut Turn, by: i32, cause: &str) -> String {
        let state = turn.state();
        let from = self.stacks(state);
        let to = (from + by).clamp(0, self.limit);
        if self.is_madness() {
            state.madness = to;
            state.lashing_out = to > 0 && (from == 0 || state.lashing_out);
            if from == 0 && to > 0 {
                turn.play.prompt(turn.who, Verb::LashOut.into());
            }
        } else {
            state.exhaustion = to;
        }
        if from != to {
            let cause =
                if cause.is_empty() { self.unexplained[usize::from(to < from)] } else { cause };
            turn.mark(&(self.prefix() + cause), from, to);
        }
        change(self.name, from, to)
    }
}

pub fn stack(hero: Hero, mut form: Form) -> Planned {
    let command = form.command;
    let place = option_in(command, arg::TRACK, &[MADNESS.name, EXHAUSTION.name])?;
    let track = [&MADNESS, &EXHAUSTION][command.need("track", place)?];
    form.titled(track.name, "A minus takes stacks off.");
    let amount = form.maybe(arg::AMOUNT, "Stacks", -MAX_EXHAUSTION, MAX_EXHAUSTION)?.unwrap_or(1);
    form.show(typed_line(command, arg::CAUSE, "Cause").hint(track.cause_hint));
    let (cause, together) = (command.text(arg::CAUSE), command.flag(arg::TOGETHER));
    let to = (track.stacks(hero.state) + amount).clamp(0, track.limit);
    let (word, effect) = track.stage(to);
    if to == track.stacks(hero.state) {
        form.offer.warnings.push(format!("{} is {to} already.", track.name));
    } else if to > 0 {
        let effect = effect.to_ascii_lowercase();
        form.offer.warnings.push(format!("This leaves them at {to}. {word}: {effect}."));
    }
    form.plan(if amount < 0 { "Take stacks off" } else { "Add stacks" }, move |turn| {
        let cause = cause?.unwrap_or_default();
        let moved = track.shift(turn, amount, &cause);
        if moved.is_empty() {
            return turn.sits_out(together, &format!("{} is {to} already.", track.name));
        }
        let tone = if amount > 0 { Tone::Bad } else { Tone::Good };
        turn.log(Entry::new(moved).detail(dotted(&[&cause, effect])).verdict(word, tone))
    })
}

pub fn lash_out(hero: Hero, mut form: Form) -> Planned {
    let note = format!("{} attacks an ally, once. The GM says whom.", hero.actor.name);
    form.titled("Madness takes hold", &note);
    form.confirm("Let it pass", form.command.clone().with(arg::PASS, true));
    let passes = form.command.flag(arg::PASS);
    form.plan("Attack an ally", move |turn| {
        turn.state().lashing_out = false;
        if passes {
            return turn.done("The urge passes");
        }
        for thing in turn.view().means().iter().take(3) {
            turn.play.suggest(turn.who, Button::opens(thing.title(), attack::with(thing)));
        }
        turn.log(Entry::new("Turns on an ally").verdict("Madness", Tone::Bad))
    })
}
