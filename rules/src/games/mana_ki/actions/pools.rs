//! Damage, healing, spending and rest.

use super::trauma::EXHAUSTION;
use crate::games::mana_ki::hero::{Form, Hero, Planned};
use crate::games::mana_ki::resolve::points;
use crate::games::mana_ki::saved::Hit;
use crate::games::mana_ki::tables::book::{Condition, EFFECTS, HEALING};
use crate::games::mana_ki::tables::{MAX_AMOUNT, Pool, Usual};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::kit::affecting::Event;
use crate::kit::words::{dotted, option_in, typed, typed_line, when};
use crate::sheet::{Choice, Command, Field, Input, Refusal};

/// How long a rest takes, in seconds.
const NIGHT: i32 = 8 * 3_600;

pub fn about(verb: Verb, pool: Pool) -> Command {
    verb.with(arg::POOL, pool.id())
}

/// The amount in half points. Mana and ki take `2.5`, `2,5` and `2½`.
fn halves_in(command: &Command, pool: Pool) -> Result<Option<i32>, Refusal> {
    let Some(text) = command.given(arg::AMOUNT) else { return Ok(None) };
    let halved = [".5", ",5", "½"].iter().find_map(|half| text.strip_suffix(half));
    let halved = halved.filter(|_| pool != Pool::Hp);
    // "+½" has no whole part.
    let whole = halved.map_or(text, |whole| whole.trim_start_matches(['+', '-', '−']));
    let whole = Command::default().with(arg::AMOUNT, whole).size(arg::AMOUNT, MAX_AMOUNT)?;
    Ok(Some(whole.unwrap_or(0) * 2 + i32::from(halved.is_some())))
}

/// Reads the type of so much damage, and gives what gets past the hero's defences.
fn hit(hero: Hero, rolled: i32, form: &mut Form) -> Result<Hit, Refusal> {
    // With no type, it has the place of one that no defence answers to.
    let effect = option_in(form.command, arg::TYPE, &EFFECTS[..HEALING])?.unwrap_or(HEALING);
    let (hit, chosen) = (hero.hit_by(rolled, effect), when(effect != HEALING, EFFECTS[effect]));
    let (amount, why) = (hit.amount, hero.intake(effect).explain());
    let mut types = vec![Choice::new("", "No type")];
    types.extend(EFFECTS[..HEALING].iter().map(|&name| Choice::new(name, name)));
    form.show(Field::new(arg::TYPE, "Type", Input::One(types), &chosen));
    form.hint(arg::TYPE, when(!why.is_empty(), &format!("{amount} taken: {why}")));
    if hero.has(Condition::TimeFreeze) {
        form.offer.warnings.push("Time Freeze: damage waits for the thaw.".to_owned());
    }
    Ok(hit)
}

pub fn pool(hero: Hero, mut form: Form) -> Planned {
    let command = form.command;
    let pool = match form.verb {
        Verb::Damage => Pool::Hp,
        _ => Pool::ALL[option_in(command, arg::POOL, &Pool::NAMES)?.unwrap_or(0)],
    };
    let (halves, mut taken) = (halves_in(command, pool)?, Hit::default());
    let mut ways = [("Spend", Verb::Spend), ("Regain", Verb::Regain), ("Set to this", Verb::Set)];
    if pool == Pool::Hp {
        (ways[0], ways[1].0) = (("Take damage", Verb::Damage), "Heal");
        form.titled("Damage or heal", "");
        form.show(typed(command, arg::AMOUNT, "Amount", 0, MAX_AMOUNT));
        taken = hit(hero, halves.unwrap_or(0) / 2, &mut form)?;
    } else {
        form.titled(pool.name(), &format!("{} left", points(hero.left(pool))));
        form.show(typed_line(command, arg::AMOUNT, "Amount").hint("Halves count, as in 2.5"));
    }
    form.offer.numbers.push(hero.max(pool));
    let verb = form.ways(&ways, false)?;
    let amount = command.need("amount", halves);
    let by = match verb {
        Verb::Damage => return amount.and(form.plan("", |turn| turn.land(taken))),
        Verb::Spend => -amount?,
        Verb::Regain => amount?,
        Verb::Set => amount? - hero.left(pool),
        _ => return form.menu(),
    };
    let left = hero.left(pool);
    let short = format!("Only {} {} is left to spend.", points(left), pool.id());
    form.forbid(pool != Pool::Hp && left + by < 0, &short);
    form.plan("", move |turn| {
        let moved = turn.shift(pool, by);
        let by = turn.view().left(pool) - left;
        if by == 0 {
            return turn.quietly(pool.name());
        }
        let sign = if by < 0 { "−" } else { "+" };
        turn.tell(&format!("{} {sign}{}", pool.name(), points(by.abs())), &moved)
    })
}

pub fn rest(hero: Hero, mut form: Form) -> Planned {
    let relief = hero.house.usual(Usual::RestRelief);
    let note = "House default: a night passes, HP, mana and ki refill, and exhaustion falls";
    form.titled("Rest", &format!("{note} by {relief}. Madness stays."));
    form.plan("Take the rest", move |turn| {
        let line = turn.play.entries.len();
        turn.done("Rest")?;
        for event in [Event::Time(NIGHT), Event::Rest, Event::Dawn] {
            turn.hear(event)?;
        }
        let [hp, mana, ki] = Pool::ALL.map(|pool| turn.shift(pool, 99_999));
        let eased = EXHAUSTION.shift(turn, -relief, "Rested");
        turn.state().traded = 0;
        turn.play.entries[line].1.detail = dotted(&[&hp, &mana, &ki, &eased]);
        Ok(())
    })
}
