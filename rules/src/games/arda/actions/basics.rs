//! What many actions share: dice, effects, pools, and finding what a command names.

use crate::games::arda::hero::{Form, Hero, Turn};
use crate::games::arda::resolve::{DEAD, Roller};
use crate::games::arda::saved::{MAX_AMOUNT, Track};
use crate::games::arda::tables::gear::DIAMOND_IOUN;
use crate::games::arda::verbs::arg;
use crate::kit::Done;
use crate::kit::combat::Strike;
use crate::kit::words::{change, gone};
use crate::play::{Stop, Who};
use crate::records::Effect;
use crate::sheet::{Choice, Command, Refusal};

impl<'play> Turn<'_, 'play> {
    pub fn dice(&mut self) -> Roller<'_, 'play> {
        Roller { rules: self.scene.house.rules, who: self.who, play: self.play }
    }

    /// Gives them an effect in place of any that `replaces` picks, and says what they now have.
    pub fn gain(
        &mut self,
        effect: Effect,
        replaces: &dyn Fn(&Effect) -> bool,
    ) -> Result<String, Stop> {
        self.shed(replaces);
        self.give(Effect { amount: effect.amount.clamp(0, MAX_AMOUNT), ..effect })
    }

    /// Gives a condition for so many rounds, or until it is ended if that is 0.
    pub fn impose(&mut self, key: &str, rounds: i32) -> Result<String, Stop> {
        self.give(Effect::condition(key, self.view().for_rounds(rounds)))
    }

    /// Puts an ill effect of someone else's on them, with a line in the log, unless it takes no hold.
    pub fn afflict(&mut self, effect: Effect) -> Done {
        if self.view().shrugs_off_effects() {
            return self.tell("It takes no hold", DIAMOND_IOUN);
        }
        let had = self.give(effect)?;
        self.done(had)
    }

    pub fn close_cuts(&mut self) {
        Track::CUTS.into_iter().for_each(|cuts| self.state().set(cuts, 0));
    }

    /// Moves health, and says how it changed.
    pub fn set_health(&mut self, to: i32) -> String {
        let (from, full) = (self.view().health(), self.view().figure(Hero::full_health));
        self.state().set(Track::Damage, full - to.max(0));
        self.state().set(Track::Fallen, -to.max(DEAD));
        self.play.words(&|| change("Health", from, self.view().health()))
    }

    /// Moves energy, and says how it changed.
    pub fn add_energy(&mut self, amount: i32) -> String {
        let (from, most) = (self.view().energy(), self.view().figure(Hero::max_energy));
        self.state().set(Track::EnergySpent, most - (from + amount).max(0));
        self.play.words(&|| change("Energy", from, self.view().energy()))
    }
}

impl Form<'_> {
    /// Notes the rule that is broken if an effect forbids them this.
    pub fn heed(&mut self, hero: Hero, what: &str, deed: &str) {
        if let Some(by) = hero.held().forbids(what) {
            self.forbid(true, &format!("{by}: {} can’t {deed}.", hero.actor.name));
        }
    }

    /// The same if they cannot act at all.
    pub fn need_able(&mut self, hero: Hero) {
        let why = hero.unable();
        self.forbid(!why.is_empty(), &why);
    }
}

/// Someone in the party, or the one whom `nobody` stands for.
pub fn read_target(hero: Hero, form: &mut Form, nobody: &str) -> Result<Option<Who>, Refusal> {
    let mut choices = vec![Choice::new("", nobody)];
    choices.extend(hero.scene.cast.iter().map(|actor| Choice::new(&actor.id, &actor.name)));
    Ok(form.by_id(arg::TARGET, "Target", choices)?.checked_sub(1))
}

/// The place of the entry that a command names. `key` is also what a refusal calls it.
pub fn place_in<T>(
    list: &[T],
    id: fn(&T) -> &str,
    command: &Command,
    key: &str,
) -> Result<usize, Refusal> {
    list.iter().position(|entry| command.get(key) == Some(id(entry))).ok_or_else(|| gone(key))
}

/// Sets a flag, if the command has a word on it.
pub fn update(flag: &mut bool, command: &Command, key: &str) {
    *flag = command.get(key).map_or(*flag, |_| command.flag(key));
}

/// Where an attack or a spell goes. Outside a fight it may go at nobody.
#[derive(Default)]
pub struct Aim<'a> {
    pub targets: Vec<Who>,
    /// The check with which they meet a spell, or nothing.
    pub answer: &'static str,
    /// Whom a miscast can find.
    pub party: Vec<Who>,
    pub outsiders: Vec<Who>,
    /// In the tracker, where the GM may override each result.
    pub strike: Option<&'a Strike<'a>>,
}

impl Aim<'_> {
    /// The place among `results` of what the dice said about someone, or of the GM's word.
    pub fn result(
        &self,
        turn: &mut Turn,
        of: Who,
        results: &[&str],
        rolled: usize,
    ) -> Result<usize, Refusal> {
        let of = &turn.scene.cast[of];
        self.strike.map_or(Ok(rolled), |strike| {
            strike.result((&of.id, &of.name), results, rolled, turn.play)
        })
    }

    pub fn amount(
        &self,
        turn: &mut Turn,
        to: Who,
        what: &str,
        rolled: i32,
    ) -> Result<i32, Refusal> {
        let (to, rolled) = (&turn.scene.cast[to], rolled.clamp(0, MAX_AMOUNT));
        let label = format_args!("{what} to {}", to.name);
        self.strike.map_or(Ok(rolled), |strike| strike.amount(&to.id, label, rolled, turn.play))
    }
}
