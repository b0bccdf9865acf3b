//! Making an attack or a cast, and rolling its damage.

use std::rc::Rc;

use super::basics::{roll_label, tilt, verdict};
use crate::games::mana_ki::hero::{Attack, Form, Hero, Planned, Roll, Turn};
use crate::games::mana_ki::resolve::{MADNESS_DC, points, scaled};
use crate::games::mana_ki::saved::Thing;
use crate::games::mana_ki::tables::book::{self, EFFECTS};
use crate::games::mana_ki::tables::{AGAINST, Kind, NOTHING, Pool, damage_dice};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::games::mana_ki::words::{MAX_TARGET, SUSPENDED};
use crate::kit::Done;
use crate::kit::words::{dotted, gone, one_of, option_in, typed, typed_line, when};
use crate::play::Stop;
use crate::records::{Effect, Ends};
use crate::sheet::{Button, Command, Entry, Field, Input, Odds, Refusal, Tone, percent};

pub const HOLDS_OR_TURNS: [&str; 2] = ["Holds", "Turns on an ally"];
pub const HIT_OR_MISS: [&str; 2] = ["Hit", "Miss"];

pub fn with(thing: &Thing) -> Command {
    Verb::Attack.with(arg::WITH, &thing.id)
}

fn pool_of(art: &Thing) -> Pool {
    if art.kind == Kind::Style { Pool::Ki } else { Pool::Mana }
}

/// The highest tier of a magic or a style that they can pay for.
fn affordable(hero: Hero, art: &Thing) -> Option<i32> {
    let left = art.kind.has_tiers().then(|| hero.left(pool_of(art)))?;
    (1..=art.tier()).rfind(|&tier| book::cost(tier) <= left)
}

impl Attack {
    /// It `reacts` if it is made outside their own turn.
    pub fn read(hero: Hero, form: &mut Form, reacts: bool) -> Result<Self, Refusal> {
        let command = form.command;
        let id = command.get(arg::WITH).unwrap_or_default();
        let thing =
            hero.means().into_iter().rfind(|it| it.id == id).ok_or_else(|| gone("attack"))?;
        // Rolling the damage of an earlier cast does not finish one that waits.
        let suspended = hero.suspended(id).filter(|_| !Verb::RollDamage.is(command));
        let mut tier = 0;
        if let Some(paid) = suspended.filter(|_| thing.kind.has_tiers()) {
            tier = paid.max(1);
        } else if thing.kind.has_tiers() {
            let (pool, known) = (pool_of(&thing), thing.tier());
            tier = command.number(arg::TIER, 1..=known)?.or(affordable(hero, &thing)).unwrap_or(1);
            if known > 1 {
                form.show(Field::new(arg::TIER, "Tier", Input::Number(1, known), &tier));
                form.hint(arg::TIER, &format!("{} {} left", points(hero.left(pool)), pool.id()));
            }
        }
        let mut attack = Self::of(hero, &thing, tier);
        attack.resumed = suspended.is_some();
        form.offer.warnings = attack.obstacles(hero, reacts);
        if let Some(turns) = attack.restraint.map(|chance| percent(1.0 - chance)) {
            form.offer.warnings.push(format!(
                "Madness: a Wisdom save comes first, and {turns} of the time this turns on an ally."
            ));
        }
        attack.against = option_in(command, arg::AGAINST, &AGAINST)?.unwrap_or(attack.against);
        attack.number = command.number(arg::NUMBER, -MAX_TARGET..=MAX_TARGET)?;
        if attack.against != NOTHING {
            attack.edge = tilt(hero, Roll::Attack(&attack.tags()), form);
            form.show(typed(command, arg::NUMBER, "Number to beat", -MAX_TARGET, MAX_TARGET));
        }
        if !attack.heals() {
            let hint = when(attack.against == NOTHING, "It needs no roll to hit");
            form.show(one_of(arg::AGAINST, "Against", &AGAINST, attack.against).hint(hint));
        }
        attack.dice = damage_dice(command, arg::DICE)?.or(attack.dice);
        if attack.cost.is_some() {
            form.show(typed_line(command, arg::DICE, "Other dice").saying_its_dice());
        }
        form.titled(&attack.name, &attack.describe());
        Ok(attack)
    }

    /// As [`Attack::read`], where its fields are not shown.
    pub fn named_in(hero: Hero, command: &Command) -> Result<Rc<Self>, Refusal> {
        let read =
            || Self::read(hero, &mut Form::to_take(Verb::Attack, command), false).map(Rc::new);
        let top = hero.things().find(|thing| command.get(arg::WITH) == Some(&thing.id));
        let top = top.filter(|_| command.get(arg::TIER).is_none());
        hero.remembered((command, top.and_then(|thing| affordable(hero, thing))), &read)
    }

    /// Adds the button that makes it, and the odds of beating `number`, if there is one.
    pub fn ready(&self, form: &mut Form, number: Option<i32>) {
        // The tier is fixed now, so that the button does what the offer shows.
        let (command, bonus) = (form.command.clone(), self.to_hit.total());
        let command = if self.tier > 0 { command.with(arg::TIER, self.tier) } else { command };
        if self.against == NOTHING {
            if let Some(dice) = self.damage() {
                form.odds(|| Odds::spread(&dice));
            }
            return form.confirm(if self.cost.is_some() { "Cast" } else { "Attack" }, command);
        }
        form.odds(|| {
            let beats = |total| f64::from(number.is_none_or(|number| total > number));
            let to_beat = number.map(|number| format!("{number}, ")).unwrap_or_default();
            let needs = format!("must beat {to_beat}the {}", AGAINST[self.against]);
            self.edge.odds(bonus, when(number.is_some(), "chance to hit"), &needs, &beats)
        });
        form.offer.numbers.push(self.to_hit.clone());
        form.confirm(roll_label(bonus), command);
    }

    /// Adds the button for a cast that was under way when time froze.
    pub fn offer_to_suspend(&self, hero: Hero, form: &mut Form) {
        if self.can_be_suspended(hero) {
            let cast = Verb::Suspend.with(arg::WITH, &self.id).with(arg::TIER, self.tier);
            form.confirm("Suspend the cast", cast);
        }
    }

    /// Checks that it can be made, and pays for it. It `reacts` if it is made outside their own turn.
    pub fn begin(&self, turn: &mut Turn, reacts: bool) -> Done {
        turn.allow(&self.obstacles(turn.view(), reacts))?;
        if self.resumed {
            turn.effects().retain(|one| one.key != SUSPENDED || one.source != self.id);
            return turn.tell(&self.title(), "The suspended cast is finished");
        }
        let Some((pool, cost)) = self.cost else { return Ok(()) };
        let moved = turn.shift(pool, -cost);
        turn.recount(&|| Entry::new(self.title()).detail(&moved));
        Ok(())
    }

    /// Rolls madness 4's save, and says whether it held. The caller logs the entry.
    pub fn resist_madness(turn: &mut Turn) -> Result<(bool, Entry), Stop> {
        let (hero, save) = (turn.view(), Roll::Save(book::WISDOM));
        let (edge, bonus) = (hero.edge(save).0, hero.bonus(save).total());
        let (total, entry) = turn.throw("Wisdom save", edge, bonus)?;
        Ok((total >= MADNESS_DC, entry.detail(format!("Madness · against DC {MADNESS_DC}"))))
    }

    /// Rolls the dice and adds the bonus. Nothing is rounded yet.
    pub fn roll_amount(&self, turn: &mut Turn) -> Result<(i64, Entry), Stop> {
        let what = if self.heals() { "Healing" } else { "Damage" };
        let rolled = match &self.dice {
            Some(dice) => turn.play.roll_unless_fixed(turn.who, what, dice)?,
            None => 0,
        };
        let entry =
            Entry::new(turn.play.words(&|| format!("{} {}", self.name, what.to_ascii_lowercase())));
        Ok((rolled + i64::from(self.bonus.total()), entry.total(rolled, self.bonus.total())))
    }

    /// Rolls and logs the further dice of other types, and gives each total with its type.
    pub fn roll_extras(&self, turn: &mut Turn) -> Result<Vec<(i64, usize)>, Stop> {
        let mut totals = Vec::new();
        for (name, dice, effect) in &self.extras {
            let rolled = turn.play.roll_unless_fixed(turn.who, "Extra damage", dice)?;
            let verdict = format!("{} {}", scaled(rolled, self.fury), EFFECTS[*effect]);
            turn.note(Entry::new(name).total(rolled, 0).verdict(verdict, Tone::Accent));
            totals.push((rolled, *effect));
        }
        Ok(totals)
    }

    fn roll_damage(&self, turn: &mut Turn) -> Done {
        let (amount, entry) = self.roll_amount(turn)?;
        let verdict = format!("{} {}", scaled(amount, self.fury), EFFECTS[self.effect]);
        turn.note(entry.detail(self.fury_in_words()).verdict(verdict, Tone::Accent).leads());
        self.roll_extras(turn).map(drop)
    }
}

pub fn pay(hero: Hero, mut form: Form) -> Planned {
    let attack = Attack::read(hero, &mut form, false)?;
    form.plan(&format!("Only pay {}", attack.price()), move |turn| attack.begin(turn, false))
}

pub fn suspend(hero: Hero, mut form: Form) -> Planned {
    let attack = Attack::named_in(hero, form.command)?;
    let nothing = || Refusal::new("Only a cast that is still to be paid for can be suspended.");
    let (pool, cost) = attack.owed().ok_or_else(nothing)?;
    form.titled(&attack.title(), "It is paid for now, and finished after the thaw.");
    form.forbid(!attack.can_be_suspended(hero), "Only a Time Freeze suspends a cast.");
    form.forbid(hero.held().has(SUSPENDED), "Another cast is suspended already.");
    form.breaks.extend(attack.hindrances(hero));
    form.plan("Suspend the cast", move |turn| {
        let (moved, name) = (turn.shift(pool, -cost), format!("Suspended {}", attack.name));
        let cast = Effect::condition(SUSPENDED, Ends::Removed);
        turn.give(Effect { name, source: attack.id.clone(), amount: attack.tier, ..cast })?;
        turn.tell(&format!("{} waits for the thaw", attack.title()), &moved)
    })
}

/// An attack at someone whom the app does not know.
pub fn unaimed(attack: Attack, hero: Hero, mut form: Form) -> Planned {
    attack.ready(&mut form, attack.number);
    if attack.owed().is_some() && (attack.against != NOTHING || attack.dice.is_some()) {
        form.confirm(format!("Only pay {}", attack.price()), Verb::Pay.taking(form.command));
    }
    attack.offer_to_suspend(hero, &mut form);
    // Paying may change which tier is the default.
    let damage = Verb::RollDamage.taking(form.command).with(arg::TIER, attack.tier);
    form.plan("", move |turn| {
        attack.begin(turn, false)?;
        if attack.restraint.is_some() {
            let (held, entry) = Attack::resist_madness(turn)?;
            turn.note(verdict(entry, held, HOLDS_OR_TURNS));
        }
        if attack.against == NOTHING {
            return if attack.dice.is_some() { attack.roll_damage(turn) } else { Ok(()) };
        }
        let (total, mut entry) = turn.throw("Attack roll", attack.edge, attack.to_hit.total())?;
        let hit = attack.number.is_none_or(|number| total > number);
        if let Some(number) = attack.number {
            let against = format!("against {} {number}", AGAINST[attack.against]);
            entry =
                verdict(entry.detail(dotted(&[&against, attack.edge.name()])), hit, HIT_OR_MISS);
        }
        if let Some(dice) = attack.damage().filter(|_| hit) {
            turn.play.suggest(turn.who, Button::does(format!("Roll damage {dice}"), damage));
        }
        turn.log(Entry { title: attack.name, ..entry.leads() })
    })
}

pub fn damage(hero: Hero, mut form: Form) -> Planned {
    let attack = Attack::named_in(hero, form.command)?;
    form.titled(&attack.title(), &dotted(&[EFFECTS[attack.effect], &attack.fury_in_words()]));
    form.offer.numbers.push(attack.bonus.clone());
    let dice = form.command.need("dice", attack.damage())?;
    form.odds(|| Odds::spread(&dice));
    form.plan(&format!("Roll {dice}"), move |turn| attack.roll_damage(turn))
}
