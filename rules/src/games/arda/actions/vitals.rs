//! Surges, energy, meals, small counts, and the GM's word on life and death.

use super::{harm, items};
use crate::games::arda::hero::{Form, Hero, Planned, Score, Turn};
use crate::games::arda::resolve::{DEAD, dice};
use crate::games::arda::saved::{MAX_AMOUNT, MAX_COUNT, Track};
use crate::games::arda::tables::gear::CRYSTAL;
use crate::games::arda::tables::lasting::{self, COMFORT};
use crate::games::arda::tables::{HOUR, TIRED, UNCONSCIOUS};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::Done;
use crate::kit::words::{change, dotted, option_in};
use crate::sheet::{Command, Entry, Field, Input, Refusal, Tone};

const STEPPED: [&str; 6] = ["Health", "Energy", "Stamina", "Inspiration", "Mishaps", "Nonlethal"];

/// Moves one of [`STEPPED`] by hand.
pub fn stepping(what: &str, by: i32) -> Command {
    Verb::Step.with(arg::WHAT, what).with(arg::BY, by)
}

pub fn step(turn: &mut Turn, command: &Command) -> Done {
    let what = command.need("count", option_in(command, arg::WHAT, &STEPPED)?)?;
    let by = command.need("amount", command.number(arg::BY, -MAX_AMOUNT..=MAX_AMOUNT)?)?;
    let (hero, name) = (turn.view(), STEPPED[what]);
    let told = match what {
        0 if hero.is_dead() => turn.set_health(DEAD + by.max(0)),
        0 => harm::restore(turn, by, false),
        1 => add_energy_within_limit(turn, by),
        2 => add_stamina(turn, by),
        _ => {
            let track = [Track::Inspiration, Track::Mishaps, Track::Nonlethal][what - 3];
            let from = hero.state.get(track);
            turn.state().add(track, by);
            change(name, from, (from + by).max(0))
        }
    };
    if told.is_empty() { turn.quietly(name) } else { turn.done(told) }
}

pub fn add_energy_within_limit(turn: &mut Turn, by: i32) -> String {
    let room = (turn.view().max_energy().total() - turn.view().energy()).max(0);
    turn.add_energy(by.min(room))
}

pub fn add_stamina(turn: &mut Turn, by: i32) -> String {
    let from = 100 - turn.view().state.get(Track::StaminaSpent);
    turn.state().set(Track::StaminaSpent, 100 - (from + by).max(0));
    change("Stamina", from, (from + by).max(0))
}

pub fn surge(hero: Hero, mut form: Form) -> Planned {
    form.need_able(hero);
    let is_whole = hero.health() >= hero.full_health().total();
    if is_whole && hero.state.get(Track::Nonlethal) == 0 {
        form.offer.warnings.push("They are at full health.".to_owned());
    }
    if form.command.flag(arg::WIND) {
        form.titled("Second wind", "2d10 health, once in an encounter. It ends tiredness.");
        let spent = hero.state.get(Track::SecondWind) > 0;
        form.forbid(spent, "The second wind is spent until time passes.");
        form.odds(|| hero.rules().spread(&dice(2, 10)));
        return form.plan("Roll", |turn| {
            let amount = turn.dice().roll("Second wind", &dice(2, 10))?;
            turn.state().set(Track::SecondWind, 1);
            harm::heal(turn, "Second wind", amount, false)?;
            turn.end(&|held| held.key == TIRED)
        });
    }
    let amount = hero.surge().total().max(0);
    form.titled("Healing surge", "");
    form.forbid(hero.surges_left().total() == 0, "Today’s surges are spent.");
    form.offer.numbers = vec![hero.surge(), hero.surges_left()];
    form.plan("Spend a surge", move |turn| {
        turn.state().add(Track::Surges, 1);
        harm::heal(turn, "Healing surge", amount, false)
    })
}

/// Adds energy up to the maximum. What overflows heals, one for one.
fn recharge(turn: &mut Turn, amount: i32) -> String {
    let room = (turn.view().max_energy().total() - turn.view().energy()).max(0);
    dotted(&[&turn.add_energy(amount.min(room)), &harm::restore(turn, amount - room, false)])
}

/// The gold that so much energy draws.
pub fn gold_for(luck: i32, energy: i32) -> i32 {
    (luck + (luck * energy + 99).div_euclid(100)).max(0)
}

/// Whether the energy's offer opens on regaining.
pub fn regains_unless_told(command: &Command) -> bool {
    command.sign(arg::AMOUNT).map_or(command.flag(arg::HEALING), |sign| sign > 0)
}

pub fn energy(hero: Hero, mut form: Form) -> Planned {
    let ways = ["Spend", "Regain", "Crystal", "Draw gold"];
    let sign = form.command.sign(arg::AMOUNT);
    let way = form.one(arg::WAY, "Action", &ways, regains_unless_told(form.command).into())?;
    if matches!((way, sign), (0, Some(1)) | (1, Some(-1))) {
        return Err(Refusal::new("A plus regains and a minus spends. Leave out the sign."));
    }
    let amount = match way {
        2 => 10 * form.number(arg::TIME, "Seconds in battle, or minutes outside", [1, 99], 1)?,
        _ => {
            let amount = form.command.size(arg::AMOUNT, 999)?.unwrap_or(5);
            form.show(Field::new(arg::AMOUNT, "Amount", Input::Number(0, 999), &amount));
            amount
        }
    };
    let gold = gold_for(hero.modifier(Score::Luck), amount.min(hero.energy()));
    let note = match way {
        0 => format!("Energy {}", hero.energy()),
        2 => format!("Gives {amount} energy. The crystal cracks on 5 or less of a d100."),
        3 => format!("Luck turns it into {gold} gold."),
        _ => "What overflows heals, one for one.".to_owned(),
    };
    form.titled("Energy", &note);
    form.forbid(way == 2 && hero.crystals() == 0, "They have no crystal.");
    form.forbid(way % 3 == 0 && amount > hero.energy(), "There is not that much energy left.");
    form.offer.numbers = vec![hero.max_energy()];
    form.plan(["Spend", "Regain", "Recharge", "Draw gold"][way], move |turn| {
        let mut told = if way % 3 == 0 { turn.add_energy(-amount) } else { recharge(turn, amount) };
        if way == 3 {
            turn.gear().gold = (turn.gear().gold + gold).min(MAX_COUNT);
            told = dotted(&[&told, &format!("{gold} gold")]);
        } else if way == 2 && turn.dice().bare("Crystal", 100)? <= 5 {
            items::use_up(turn, CRYSTAL);
            told = dotted(&[&told, "the crystal cracks"]);
        }
        turn.tell(["Spends energy", "Regains energy", "Recharges", "Draws gold"][way], &told)
    })
}

pub fn eat(hero: Hero, mut form: Form) -> Planned {
    let rules = hero.rules();
    let kinds = ["Food", "Drink", "Drug", "Song"];
    let kind = form.one(arg::KIND, "What", &kinds[..if rules.morale { 4 } else { 2 }], 0)?;
    let (mut plant, mut meat) = (0, 0);
    if rules.hunger && kind == 0 {
        plant = form.number(arg::PLANT, "Bites of plant", [0, 99], 1)?;
        meat = form.number(arg::MEAT, "Bites of meat", [0, 99], 0)?;
        let hint = "Each bite clears a hunger point. Plant gives 20 stamina, and meat 20 health.";
        form.hint(arg::MEAT, hint);
    }
    form.titled("Eat or drink", "Food gives 10 energy and drink 5. What overflows heals.");
    form.plan("Take it", move |turn| {
        if kind < 2 {
            turn.state().set(Track::Unfed, 0);
        }
        turn.state().add(Track::Hunger, -plant - meat);
        turn.state().add(Track::StaminaSpent, -20 * plant);
        let mut told =
            dotted(&[&recharge(turn, [10, 5, 0, 0][kind]), &harm::restore(turn, 20 * meat, true)]);
        if rules.morale {
            let before = turn.view().morale();
            let comforts = turn.view().effects(COMFORT);
            let alike: Vec<_> =
                comforts.filter(|held| held.name.starts_with(kinds[kind])).collect();
            let stale = alike.get(1).map(|_| alike[0].id.clone());
            turn.shed(&|held| Some(&held.id) == stale.as_ref());
            let comfort = lasting::comfort(kinds[kind], lasting::for_seconds(8 * HOUR));
            let comfort = lasting::one_more(comfort, turn.effects());
            turn.give(comfort)?;
            told = dotted(&[&told, &change("Morale", before, turn.view().morale())]);
        }
        turn.tell(kinds[kind], &told)
    })
}

pub fn fallen(hero: Hero, mut form: Form) -> Planned {
    let fates = ["Back on their feet", "Knocked out", "Dead"];
    let fate = form.one(arg::FATE, "The GM’s word", &fates, 0)?;
    let note = match hero.health() {
        DEAD => "Dead.",
        ..0 => "Unconscious. One more hit or round of bleeding kills them; any healing wakes them.",
        _ => "At 0 health, the next hit knocks them out.",
    };
    form.titled("Life and death", note);
    form.plan("Make it so", move |turn| {
        if fate == 1 {
            let rounds = turn.dice().die("Rounds unconscious", 6)?;
            if turn.view().is_dead() {
                turn.state().set(Track::Unfed, 0);
                turn.set_health(0);
            }
            return harm::knock_out(turn, "Knocked out", rounds);
        }
        turn.close_cuts();
        turn.state().set(Track::Unfed, 0);
        turn.shed(&|held| held.key == UNCONSCIOUS);
        let change = turn.set_health(if fate == 0 { turn.view().health().max(1) } else { DEAD });
        turn.log(Entry::new("The GM’s word").detail(change).verdict(fates[fate], Tone::Accent))
    })
}
