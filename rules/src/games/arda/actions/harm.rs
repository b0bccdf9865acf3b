//! Damage on its way through immunity, Resistance and protection, and healing.

use super::check;
use crate::games::arda::hero::{Form, Hero, Planned, Score, Turn};
use crate::games::arda::resolve::{DEAD, severity, shock};
use crate::games::arda::saved::{Item, MAX_AMOUNT, Track};
use crate::games::arda::tables::gear::AMULET_OF_REDRESS;
use crate::games::arda::tables::lasting::{self, PROTECTION};
use crate::games::arda::tables::magic::{FORMS, PLAIN_WEAPONS, WEAPONS};
use crate::games::arda::tables::{SEVERITIES, UNCONSCIOUS};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::Done;
use crate::kit::words::{change, counted, dotted, out_of, takes, when};
use crate::play::{Stop, Who};
use crate::records::{Degree, Effect};
use crate::sheet::{Button, Entry, Tone, signed};

/// The source of a spell that has no element.
pub const MAGIC: &str = "Magic";

#[derive(Clone, Default)]
pub struct Harm {
    /// A kind of weapon, a spell's elements, or nothing for damage that nothing stops.
    pub source: String,
    pub nonlethal: bool,
    pub cut: bool,
    /// It kills a non-elemental whom it leaves bloodied.
    pub incinerates: bool,
    pub ignores_immunity: bool,
}

impl From<&str> for Harm {
    fn from(source: &str) -> Self {
        Self { source: source.to_owned(), ..Self::default() }
    }
}

impl Harm {
    pub fn is_magic(&self) -> bool {
        !["", WEAPONS, PLAIN_WEAPONS].contains(&self.source.as_str())
    }

    fn has(&self, element: &str) -> bool {
        self.source.split(", ").any(|own| own == element)
    }

    pub fn is_soaked_by(&self, pool: &Effect) -> bool {
        pool.key == PROTECTION
            && !self.source.is_empty()
            && (!self.is_magic() || pool.note.split(", ").any(|form| self.has(form)))
    }

    /// How a target takes it. Weakness and resistance cancel out.
    pub fn degree(&self, target: Hero) -> Option<Degree> {
        target.remembered(("degree", &self.source, self.ignores_immunity), &|| {
            let by = |degree| target.takes(degree, &self.source).then_some(degree);
            let immune = by(Degree::Immune).filter(|_| !self.ignores_immunity);
            immune.or_else(|| by(Degree::Resistant).xor(by(Degree::Weak)))
        })
    }

    fn resistance(&self, target: Hero) -> i32 {
        if self.is_magic() { target.figure(Hero::resistance) } else { 0 }
    }

    /// What would get through of the next hit, protection included.
    pub fn through(&self, target: Hero) -> impl Fn(i32) -> i32 + use<> {
        let pools = target.effects(PROTECTION).filter(|pool| self.is_soaked_by(pool));
        let soaks: i32 = pools.map(|pool| pool.amount.max(0)).sum();
        let (degree, resistance) = (self.degree(target), self.resistance(target));
        move |damage| (resisted(damage, degree, resistance) - soaks).max(0)
    }
}

fn resisted(damage: i32, degree: Option<Degree>, resistance: i32) -> i32 {
    let left = (damage - resistance).clamp(0, MAX_AMOUNT);
    degree.map_or(left, |degree| degree.of(left)).min(MAX_AMOUNT)
}

/// Offers a wearer of the Amulet of redress to return twice what they have just taken.
pub fn offer_redress(turn: &mut Turn, target: Who, dealt: i32) {
    let wearer = Hero::of(turn.scene, target);
    if dealt > 0 && target != turn.who && wearer.wears(AMULET_OF_REDRESS) {
        let amount = (2 * dealt).min(MAX_AMOUNT);
        let back = Verb::Damage.with(arg::AMOUNT, amount).with(arg::SOURCE, "Direct");
        let button = Button::does(AMULET_OF_REDRESS, back).caption(format!("returns {amount}"));
        turn.play.suggest(turn.who, button);
    }
}

/// How a target's Will meets a spell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blunting {
    Never,
    Always,
    OnACheck,
}

impl Blunting {
    /// The chance that Will comes off the damage.
    pub fn chance(self, target: Hero) -> f64 {
        match self {
            _ if target.is_monster() => 0.0,
            Self::Never => 0.0,
            Self::Always => 1.0,
            Self::OnACheck => check::chance(target, "Will"),
        }
    }

    /// What the target's Will leaves of the damage.
    pub fn apply(self, target: &mut Turn, damage: i32) -> Result<i32, Stop> {
        let applies = self != Self::Never && !target.view().is_monster();
        if !applies || self == Self::OnACheck && !check::passes(target, "Will")? {
            return Ok(damage);
        }
        let will = target.view().value(Score::Will);
        target.tell("Will blunts it", &format!("{damage} − {will}"))?;
        Ok((damage - will).max(0))
    }
}

/// Passes damage through immunity, Resistance and protection. Gives what is left, and says why.
fn absorb(turn: &mut Turn, amount: i32, harm: &Harm) -> (i32, String) {
    let (degree, resistance) = (harm.degree(turn.view()), harm.resistance(turn.view()));
    let mut left = resisted(amount, degree, resistance);
    let by_number = when(resistance != 0, &format!("Resistance {resistance}")).to_owned();
    let mut told = match degree {
        Some(Degree::Immune) => "Immune".to_owned(),
        Some(Degree::Resistant) => dotted(&[&by_number, "halved"]),
        Some(Degree::Weak) => dotted(&[&by_number, "doubled"]),
        None => by_number,
    };
    let pools = if turn.view().is(PROTECTION) { turn.effects().as_mut_slice() } else { &mut [] };
    for pool in pools.iter_mut().filter(|pool| harm.is_soaked_by(pool)) {
        let soaked = left.min(pool.amount.max(0));
        (left, pool.amount) = (left - soaked, pool.amount - soaked);
        told = dotted(&[&told, when(soaked > 0, &format!("protection soaks {soaked}"))]);
    }
    turn.shed(&|pool| pool.key == PROTECTION && pool.amount <= 0);
    (left, told)
}

/// Deals one hit with all that follows from it, and gives the damage that got through.
pub fn deal(turn: &mut Turn, amount: i32, harm: &Harm) -> Result<i32, Stop> {
    deal_with(turn, amount, harm, &[])
}

/// The same, with further damage of other kinds in the one wound.
pub fn deal_with(
    turn: &mut Turn,
    amount: i32,
    harm: &Harm,
    more: &[(i32, &Harm)],
) -> Result<i32, Stop> {
    let (mut left, mut told, mut sapped) = (0, String::new(), 0);
    for &(amount, harm) in [(amount, harm)].iter().chain(more) {
        let (part, why) = absorb(turn, amount, harm);
        (left, told) = ((left + part).min(MAX_AMOUNT), dotted(&[&told, &why]));
        sapped += if harm.has("Negative") { part / 3 } else { 0 };
    }
    let rules = turn.view().rules();
    if left == 0 {
        return turn.tell("Takes no damage", &told).map(|()| 0);
    }

    let hero = turn.view();
    let mut after = rules.hurt(hero.health(), left, harm.nonlethal);
    let is_elemental = hero.form().is_some() || hero.word(arg::ELEMENTAL) == "true";
    if harm.incinerates && !is_elemental && after <= hero.figure(Hero::full_health) / 2 {
        after = DEAD;
    } else if after <= 0
        && rules.modern
        && !hero.is_dead()
        && let Some(name) = wreck(turn)
    {
        after = 1;
        told = dotted(&[&told, &format!("{name} is wrecked in their place")]);
    }
    let before = turn.view().health();
    let change = turn.set_health(after);
    let lost = before - turn.view().health();
    let (grade, hero) = (severity(left), turn.view());
    let (fallen, shock_value) = (hero.has_fallen(), hero.figure(Hero::shock_value));
    let verdict = match after {
        DEAD => "Dead",
        _ if fallen => "Down",
        _ => SEVERITIES[grade].0,
    };
    turn.recount(&|| {
        let detail =
            dotted(&[&out_of(lost, left, "dealt"), &told, &change, when(harm.cut, "bleeding")]);
        Entry::new(takes(lost, "damage")).detail(detail).verdict(verdict, Tone::Bad)
    });
    turn.state().add(Track::CUTS[grade], harm.cut.into());
    if sapped > 0 {
        // Negative energy saps Constitution, and so full health.
        let before = turn.view().lifeline();
        turn.state().add(Track::Nonlethal, sapped);
        if let Some(kept) = turn.view().lifeline().kept_from(before) {
            turn.state().set(Track::Damage, kept.lost);
        }
    }
    if turn.view().is_bloodied() && turn.shed(&lasting::is_of_a_form) {
        turn.tell("The elemental form ends", "at half health")?;
    }

    let mut sum = turn.view().state.get(Track::Shock);
    let shocked = rules.shocks(&mut sum, left, shock_value);
    turn.state().set(Track::Shock, sum);
    if shocked && !fallen && !turn.view().is(UNCONSCIOUS) {
        match shock(&mut turn.dice())? {
            0 => turn.note(Entry::new("Shock").verdict("Stays up", Tone::Good)),
            rounds => knock_out(turn, "Shock", rounds)?,
        }
    }
    if grade >= 3 && !fallen && !harm.source.is_empty() {
        let (label, fate) =
            if grade == 3 { ("Knock out", "Knocked out") } else { ("Kill outright", "Dead") };
        let decree = Button::does(label, Verb::Fallen.with(arg::FATE, fate));
        turn.play.suggest(turn.who, decree.caption("if the GM wishes"));
    }
    Ok(left)
}

pub fn knock_out(turn: &mut Turn, cause: &str, rounds: i32) -> Done {
    turn.impose(UNCONSCIOUS, rounds)?;
    turn.log(Entry::new(cause).detail(counted(rounds, "round")).verdict(UNCONSCIOUS, Tone::Bad))
}

/// Breaks a random item that holds an ability, implants last.
fn wreck(turn: &mut Turn) -> Option<String> {
    let items = &mut turn.scene.cast[turn.who].gear.items;
    let holds = |item: &Item| !item.broken && (item.implant || !item.grants.is_empty());
    let implants = items.iter().all(|item| !holds(item) || item.implant);
    let mut spare: Vec<&mut Item> =
        items.iter_mut().filter(|item| holds(item) && item.implant == implants).collect();
    let place = turn.play.below(spare.len());
    let item = spare.get_mut(place)?;
    item.broken = true;
    Some(item.name.clone())
}

/// Restores health up to full, or past it for a spell or a meal, and says how it changed.
pub fn restore(turn: &mut Turn, amount: i32, past_full: bool) -> String {
    let hero = turn.view();
    let (health, full) = (hero.health(), hero.figure(Hero::full_health));
    if hero.is_dead() || amount <= 0 {
        return String::new();
    }
    let most = if past_full { i32::MAX } else { full.max(health) };
    turn.set_health((health + amount).min(most))
}

/// Healing, which also undoes negative energy. A spell's closes cuts, and may pass full health.
pub fn heal(turn: &mut Turn, title: &str, amount: i32, spell: bool) -> Done {
    if turn.view().is_dead() {
        return turn.tell(title, "The dead are past healing");
    }
    let (hero, bled) = (turn.view(), turn.view().bleeding().is_some());
    let (before, drained) = (hero.health(), hero.state.get(Track::Nonlethal));
    // Negative energy lowers full health, so clearing it is part of what is gained.
    turn.state().set(Track::Nonlethal, 0);
    if spell {
        turn.close_cuts();
    }
    restore(turn, amount, spell);
    let after = turn.view().health();
    let detail = dotted(&[
        &out_of(after - before, amount, "healing"),
        &change("Health", before, after),
        &change("Negative energy", drained, 0),
        when(spell && bled, "the cuts close"),
    ]);
    let gain = if after == before { "No gain".to_owned() } else { signed(after - before) };
    turn.log(Entry::new(title).detail(detail).verdict(gain, Tone::Good))
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let amount = form.amount(MAX_AMOUNT)?;
    let sources = [&["Weapon", "Magic weapon", "Direct", MAGIC], &FORMS[..]].concat();
    let source = form.one(arg::SOURCE, "Damage from", &sources, 0)?;
    let mut harm =
        Harm::from([PLAIN_WEAPONS, WEAPONS, ""].get(source).copied().unwrap_or(sources[source]));
    let mut blunting = Blunting::Never;
    if harm.is_magic() {
        let ways = ["Already counted", "Verbal: always", "On a check"];
        let chosen = form.one(arg::WILL, "Will blunts it", &ways, 0)?;
        blunting = [Blunting::Never, Blunting::Always, Blunting::OnACheck][chosen];
    }
    (harm.cut, harm.nonlethal) =
        (form.toggle(arg::CUT, "A cut"), form.toggle(arg::NONLETHAL, "Nonlethal"));
    let spell = form.toggle(arg::SPELL, "Healing by a spell");
    form.hint(arg::SPELL, "Closes cuts, and may pass full health");
    form.titled("Damage or heal", &format!("Health {}", hero.health()));
    form.offer.numbers = vec![hero.full_health()];
    let verb = form.ways(&[("Damage", Verb::Damage), ("Heal", Verb::Heal)], spell)?;
    let (heals, amount) = (verb == Verb::Heal, form.command.need("amount", amount));
    form.plan("", move |turn| {
        if heals {
            // Only the GM's leave gets the dead this far.
            if turn.view().is_dead() && amount.as_ref().is_ok_and(|&amount| amount > 0) {
                turn.state().set(Track::Unfed, 0);
                let raised = turn.set_health(0);
                turn.tell("Is brought back", &raised)?;
            }

            return heal(turn, "Healed", amount?, spell);
        }
        let amount = blunting.apply(turn, amount?)?;
        deal(turn, amount, &harm).map(drop)
    })
}
