//! Rolling the damage of an attack or a spell, or a spell's healing.

use super::vitals;
use crate::dice::Expression;
use crate::games::medjan::hero::{Form, Hero, Planned, Turn, Vital, value};
use crate::games::medjan::resolve;
use crate::games::medjan::saved::MAX_AMOUNT;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::words::{dotted, out_of, when};
use crate::play::Stop;
use crate::sheet::{
    Bar, Button, Choice, Command, Entry, Explained, Field, Input, Odds, Refusal, Tone, signed,
};

/// A damage roll, as its arguments have it.
pub struct Blow {
    name: String,
    pub dice: Expression,
    /// Those of its dice that effects add with a type of their own, and all the others.
    pub typed: Vec<(DamageType, Expression)>,
    pub untyped: Expression,
    pub points: Explained,
    pub types: Vec<DamageType>,
    pub heals: bool,
    /// It heals nobody but its caster.
    is_personal: bool,
    can_be_saved: bool,
    can_joust: bool,
    chosen_type: Option<DamageType>,
    affinity: Affinity,
    critical: bool,
    /// The average stands in for the dice.
    fixed: bool,
    /// The target resisted, and takes half.
    saved: bool,
    jousting: bool,
}

impl Blow {
    pub fn read(hero: Hero, command: &Command) -> Result<Self, Refusal> {
        let degree = command.number(arg::DEGREE, 1..=MAX_DEGREE)?.unwrap_or(hero.degree());
        let mut blow = Self {
            name: String::new(),
            dice: Expression::constant(0),
            typed: Vec::new(),
            untyped: Expression::constant(0),
            points: Explained::default(),
            types: Vec::new(),
            heals: false,
            is_personal: false,
            can_be_saved: false,
            can_joust: false,
            chosen_type: DamageType::given(command, arg::TYPE)?,
            affinity: Affinity::given(command, arg::AFFINITY)?.unwrap_or(Affinity::Plain),
            critical: command.flag(arg::CRITICAL),
            fixed: command.flag(arg::FIXED),
            saved: command.flag(arg::SAVED),
            jousting: command.flag(arg::JOUSTING),
        };
        let mut tags;
        let known = command.given(arg::SPELL).map(|id| hero.known(id)).transpose()?;
        if let Some(known) = known.filter(|known| known.spell().delivery != Delivery::Strike) {
            let spell = known.spell();
            (blow.name, blow.dice) = (known.name().to_owned(), spell.dice.pool(degree));
            (blow.points, blow.heals) = (hero.spell_damage(known, degree), spell.heals);
            tags = hero.spell_tags(&known.id);
            blow.is_personal = known.is_personal();
            blow.types.extend(spell.damage_type);
            blow.can_be_saved = spell.delivery == Delivery::Resisted;
        } else {
            let attack = hero.attack(command.given(arg::WEAPON))?;
            let thrown = command.flag(arg::THROWN) && attack.thrown() > 0;
            let (dice, points) = hero.attack_damage(&attack, thrown);
            tags = attack.tags(thrown);
            blow.can_joust = attack.is_lance() && hero.has(Skill::JoustingChampion);
            (blow.name, blow.types) = (attack.name, attack.types);
            (blow.dice, blow.points) = (dice.pool(1), points);
        }
        if let Some(technique) = known.filter(|known| known.spell().delivery == Delivery::Strike) {
            let spell = technique.spell();
            blow.name = technique.name().to_owned();
            blow.dice = blow.dice.and(spell.dice.pool(degree));
            blow.points = blow.points.plus(blow.name.clone(), spell.dice.flat() * degree);
            blow.types.retain(|&kind| Some(kind) != spell.damage_type);
            blow.types.splice(..0, spell.damage_type);
            tags.push(&technique.id);
        }
        blow.untyped = blow.dice.clone();
        for (_, dice, kind) in hero.held().extra_dice(&tags).into_iter().filter(|_| !blow.heals) {
            blow.dice = blow.dice.and(dice.clone());
            match DamageType::from_id(kind) {
                Some(kind) => blow.typed.push((kind, dice.clone())),
                None => blow.untyped = blow.untyped.and(dice.clone()),
            }
        }
        if blow.critical && !blow.heals {
            blow.dice = blow.dice.dice_doubled();
        }
        Ok(blow)
    }

    pub fn jousts(&self) -> bool {
        self.can_joust && self.jousting
    }

    pub fn damage_type(&self) -> Option<DamageType> {
        self.chosen_type.filter(|kind| self.types.contains(kind)).or(self.types.first().copied())
    }

    /// What it comes to when the dice show this.
    fn lands(&self, dice: i64) -> i32 {
        let rolled = (dice as i32 + value(&self.points)) * if self.jousts() { 3 } else { 1 };
        resolve::damage(rolled, self.saved && self.can_be_saved, self.affinity).min(MAX_AMOUNT)
    }

    /// The dice as they will be rolled: a constant, for fixed damage.
    fn rolled(&self) -> Expression {
        if self.fixed {
            Expression::constant(resolve::fixed_damage(&self.dice) as i32)
        } else {
            self.dice.clone()
        }
    }

    fn has_dice(&self) -> bool {
        !self.rolled().planned_dice().is_empty()
    }

    /// "1d6+3".
    fn formula(&self) -> String {
        if self.has_dice() {
            self.dice.clone().plus(value(&self.points)).to_string().replace('-', "−")
        } else {
            (self.rolled().bounds().start() + i64::from(value(&self.points))).max(0).to_string()
        }
    }

    /// "cutting", "healing".
    fn kind(&self) -> String {
        if self.heals { "healing" } else { self.damage_type().map_or("damage", Table::label) }
            .to_ascii_lowercase()
    }

    fn title(&self) -> String {
        format!("{} {}", self.name, if self.heals { "healing" } else { "damage" })
    }

    fn odds(&self) -> Odds {
        let mut bars: Vec<Bar> = Vec::new();
        for bar in Odds::spread(&self.rolled()).bars {
            let total = self.lands(bar.total).into();
            match bars.last_mut().filter(|last| last.total == total) {
                Some(last) => last.chance += bar.chance,
                None => bars.push(Bar { total, ..bar }),
            }
        }
        let mean = bars.iter().map(|bar| bar.total as f64 * bar.chance).sum();
        Odds { needs: format!("{} on average", Odds::rounded(mean)), bars, ..Odds::default() }
    }

    /// What it comes to, and its line for the log.
    fn roll(&self, turn: &mut Turn) -> Result<(i32, Entry), Stop> {
        let (what, tone) =
            if self.heals { ("Healing", Tone::Good) } else { ("Damage", Tone::Accent) };
        let dice = if self.has_dice() {
            turn.play.roll(turn.who, what, &self.dice.clone().d3s_as_halved_d6s())?
        } else {
            *self.rolled().bounds().start()
        };
        let amount = self.lands(dice);
        let mut entry = Entry::new(self.title()).total(dice, value(&self.points));
        if entry.total != Some(amount.into()) {
            // The sum no longer leads straight to the total, so it moves into the detail.
            entry.detail = format!("rolled {}", entry.total.unwrap_or(0));
            (entry.sum, entry.total) = (String::new(), Some(amount.into()));
        }
        entry.detail = dotted(&[
            when(self.critical, "critical"),
            when(self.fixed, "average"),
            &entry.detail,
            when(self.jousts(), "tripled"),
            when(self.saved && self.can_be_saved, "halved by the save"),
            when(
                self.affinity != Affinity::Plain,
                &format!("the target is {}", self.affinity.id()),
            ),
        ]);
        Ok((amount, entry.verdict(format!("{amount} {}", self.kind()), tone)))
    }
}

/// A sheet's button for a damage roll: "1d6+3", "cutting".
pub fn button(hero: Hero, command: Command) -> Result<Button, Refusal> {
    let blow = Blow::read(hero, &command)?;
    Ok(Button::opens(blow.formula(), command).caption(blow.kind()))
}

/// What the tray offers after a hit: "Roll damage 1d6+3".
pub fn next_step(hero: Hero, command: Command) -> Result<Button, Refusal> {
    let blow = Blow::read(hero, &command)?;
    // Healing opens its offer, to ask who is healed.
    let button = match blow.heals {
        true if blow.is_personal => {
            Button::does(format!("Roll healing {}", blow.formula()), command)
        }
        true => Button::opens(format!("Roll healing {}", blow.formula()), command),
        false => Button::does(format!("Roll damage {}", blow.formula()), command),
    };
    Ok(button
        .caption(dotted(&[when(blow.saved, "halved"), when(blow.jousts(), "tripled")]))
        .primary())
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let blow = Blow::read(hero, form.command)?;
    form.titled(&blow.title(), &format!("{} {}", blow.formula(), blow.kind()));
    let mut patient = form.command.given(arg::PATIENT).filter(|_| blow.heals);
    if blow.is_personal {
        patient = Some(&hero.actor.id);
    } else if blow.heals {
        let mut choices = vec![Choice::new("", "Someone else")];
        choices.extend(hero.scene.cast.iter().map(|actor| Choice::new(&actor.id, &actor.name)));
        form.show(Field::new(arg::PATIENT, "Heal", Input::One(choices), &patient.unwrap_or("")));
        form.hint(
            arg::PATIENT,
            when(patient.is_none(), "No sheet changes until you choose a hero"),
        );
    } else {
        if let Some(chosen) = blow.damage_type().filter(|_| blow.types.len() > 1) {
            let types = Input::One(DamageType::choices(&blow.types));
            form.show(Field::new(arg::TYPE, "Type", types, &chosen.id()));
        }
        form.show(blow.affinity.field(arg::AFFINITY, "The target is"));
        form.show(Field::toggle(arg::CRITICAL, "Critical hit", blow.critical));
    }
    if blow.can_be_saved {
        form.show(Field::toggle(arg::SAVED, "Resisted, for half", blow.saved));
    }
    if blow.can_joust {
        form.show(Field::toggle(arg::JOUSTING, Skill::JoustingChampion.name, blow.jousting));
    }
    form.show(Field::toggle(arg::FIXED, "Take the average", blow.fixed));
    form.odds(|| blow.odds());
    form.offer.numbers.push(blow.points.clone());
    let label = format!("{} {}", if blow.has_dice() { "Roll" } else { "Take" }, blow.formula());
    let patient = patient.map(|id| hero.scene.find(id));
    if let Some(&Ok(patient)) = patient.as_ref() {
        form.breaks.extend(vitals::death(Hero::of(hero.scene, patient)));
    }
    form.plan(&label, move |turn| {
        let (amount, entry) = blow.roll(turn)?;
        turn.note(entry);
        if turn.view().has_fainted() && !turn.view().is_dying() && !turn.view().is_dead() {
            turn.play.suggest(turn.who, Button::opens("Roll to wake", Verb::Wake));
        }
        let Some(patient) = patient.transpose()? else {
            if blow.heals {
                offer_healing(turn, amount);
            }
            return Ok(());
        };
        let patient = &mut turn.of(patient);
        let before = patient.view().current(Vital::Hp);
        let moved = vitals::heal(patient, amount)?;
        let gain = patient.view().current(Vital::Hp) - before;
        let detail = dotted(&[&out_of(gain, amount, "healing"), &moved]);
        let entry = Entry::new(format!("Heals {gain}")).detail(detail);
        patient.log(entry.verdict(format!("{} HP", signed(gain)), Tone::Good))
    })
}

/// Healing that was rolled for nobody on a sheet can still go to any hero who needs it.
fn offer_healing(turn: &mut Turn, amount: i32) {
    for (who, actor) in turn.scene.cast.iter().enumerate() {
        let hero = Hero::of(turn.scene, who);
        if amount > 0 && hero.state.damage > 0 && !hero.is_dead() {
            let heal =
                Button::does(format!("Heal {}", actor.name), Verb::Heal.with(arg::AMOUNT, amount));
            turn.play.suggest(who, heal.caption(format!("{amount} HP")));
        }
    }
}
