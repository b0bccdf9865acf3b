//! Pools, rest and Persona.

use super::basics::{score_field, score_in};
use crate::games::roll_up::hero::{Form, Hero, Planned, Turn};
use crate::games::roll_up::saved::set_count;
use crate::games::roll_up::tables::Setting;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::affecting::Event;
use crate::kit::words::{change, dotted, out_of, takes, typed_line};
use crate::kit::{Done, refuse};
use crate::sheet::{Entry, Field, Input, Tone, signed};

const NIGHT: i32 = 8 * 3_600;

impl Turn<'_, '_> {
    /// Moves a pool within 0 and its maximum, and says how it changed.
    pub fn shift(&mut self, pool: Score, by: i32) -> String {
        let hero = self.view();
        let (from, most) = (hero.current(pool), hero.total(pool));
        let to = (from + by).clamp(0, most);
        set_count(&mut self.state().lost, pool, most - to);
        change(name(pool), from, to)
    }

    /// Takes points off a pool, and logs it with what it comes to.
    fn drain(
        &mut self,
        title: &dyn Fn(i32) -> String,
        pool: Score,
        amount: i32,
        why: &str,
    ) -> Done {
        let lost = amount.min(self.view().current(pool));
        let detail = dotted(&[why, &out_of(lost, amount, "dealt"), &self.shift(pool, -lost)]);
        let verdict = match self.view().current(pool) {
            0 if pool == LIFE || pool == WILL => "Out".to_owned(),
            0 if TRAUMAS.contains(&pool) => "Overwhelmed".to_owned(),
            _ => format!("{} {}", signed(-lost), name(pool)),
        };
        self.log(Entry::new(title(lost)).detail(detail).verdict(verdict, Tone::Bad))
    }

    pub fn take_damage(&mut self, pool: Score, amount: i32, why: &str) -> Done {
        self.drain(&|lost| takes(lost, "damage"), pool, amount, why)
    }

    pub fn lose(&mut self, pool: Score, amount: i32) -> Done {
        self.drain(&|lost| format!("Loses {lost} {}", name(pool)), pool, amount, "")
    }

    pub fn pay(&mut self, pool: Score, amount: i32) -> Done {
        let paid = amount.min(self.view().current(pool));
        self.drain(&|paid| format!("Spends {paid} {}", name(pool)), pool, paid, "")
    }

    pub fn regain(&mut self, pool: Score, amount: i32) -> Done {
        let gained = amount.min(self.view().total(pool) - self.view().current(pool));
        let moved = self.shift(pool, gained);
        self.tell(&format!("Regains {gained} {}", name(pool)), &moved)
    }
}

pub fn pool(hero: Hero, mut form: Form) -> Planned {
    let (command, pool) = (form.command, score_in(form.command, POOLS)?);
    let amount = form.amount(MAX_AMOUNT)?;
    form.show(score_field("Pool", POOLS, pool));
    let [title, lose, regain] = match pool {
        LIFE | WILL => ["Damage or heal", "Take damage", "Heal"],
        _ if TRAUMAS.contains(&pool) => ["Lose or restore", "Lose", "Restore"],
        _ => ["Spend or regain", "Spend", "Regain"],
    };
    form.titled(title, &hero.reading(pool));
    form.offer.numbers.push(hero.score(pool));
    let ways = [(lose, Verb::Lose), (regain, Verb::Regain), ("Set to this", Verb::SetPool)];
    let verb = form.ways(&ways, false)?;
    let (now, amount) = (hero.current(pool), command.need("amount", amount));
    let wanted = match verb {
        Verb::Lose => now - amount?,
        Verb::Regain => now + amount?,
        Verb::SetPool => amount?,
        _ => return form.menu(),
    };
    let to = wanted.clamp(0, hero.total(pool));
    let is_one_of_several = form.is_one_of_several();
    form.forbid(
        wanted < 0 && now > 0 && pool > LIFE,
        &format!("Only {now} {} is left.", name(pool)),
    );
    form.plan("", move |turn| {
        if to == now {
            let unmoved = format!("{} is {now} already", name(pool));
            return if is_one_of_several { turn.done(unmoved) } else { refuse(unmoved + ".") };
        }
        if to > now { turn.regain(pool, to - now) } else { turn.lose(pool, now - wanted) }
    })
}

pub fn rest(hero: Hero, mut form: Form) -> Planned {
    let note = "House default: it restores Will, Life, Energy, Magic, Soulmere, Stamina and Imbue.";
    form.titled("Rest", note);
    let usual = hero.house.setting(Setting::RestPercent);
    let percent = form.number(arg::PERCENT, "Percent of each maximum", [1, 100], usual)?;
    let pools = if form.toggle(arg::TRAUMA, "Trauma points too") { POOLS } else { VITALS };
    form.hint(arg::TRAUMA, "Mutation Points, Fear and Shock, if the GM allows");
    let is_brief = form.toggle(arg::BRIEF, "No night passes");
    form.hint(arg::BRIEF, "Timed effects and daily uses stay as they are");
    form.plan("Take the rest", move |turn| {
        if !is_brief {
            turn.hear(Event::Time(NIGHT))?;
            turn.hear(Event::Dawn)?;
        }
        turn.hear(Event::Rest)?;
        let mut detail = String::new();
        for pool in pools {
            let share = (turn.view().total(pool) * percent + 99) / 100;
            detail = dotted(&[&detail, &turn.shift(pool, share)]);
        }
        turn.tell("Rests", &detail)
    })
}

pub fn persona(hero: Hero, mut form: Form) -> Planned {
    let note = "For a deed or a horror that changes someone. Initiative stays as it was rolled.";
    form.titled("Move Persona", note);
    let (command, from) = (form.command, hero.persona());
    let by = command.number(arg::BY, -LAST_PERSONA..=LAST_PERSONA)?.unwrap_or(0);
    let to =
        command.number(arg::STEP, 1..=LAST_PERSONA)?.unwrap_or(from + by).clamp(1, LAST_PERSONA);
    form.show(Field::new(arg::STEP, "Step", Input::One(persona_choices().collect()), &to));
    form.show(typed_line(command, arg::CAUSE, "Cause").hint("Such as “left the prisoners behind”"));
    let (cause, number) = (command.text(arg::CAUSE), hero.score(PERSONA));
    // Measured from the sum itself, which an adjustment may have pushed off the track.
    let terms = number.terms.iter().filter(|term| term.label != "minimum");
    let sum: i32 = terms.map(|term| term.amount).sum();
    form.offer.numbers.push(number);
    form.plan("Move", move |turn| {
        if from == to {
            return refuse(format!("Persona is {} already.", persona_name(to)));
        }
        turn.state().drift += to - sum;
        let (title, cause) = (format!("Becomes {}", persona_name(to)), cause?.unwrap_or_default());
        turn.mark(if cause.is_empty() { &title } else { &cause }, from, to);
        turn.tell(&title, &dotted(&[&cause, &change("Persona", from, to)]))
    })
}
