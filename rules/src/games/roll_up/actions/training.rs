//! Training and Brik: the player's pool and debt, the character's purse, and what they buy.

use super::basics::{needed_name, score_in};
use super::bills::billed;
use crate::games::roll_up::hero::{Form, Hero, PAPER_STRENGTH, Planned, Turn};
use crate::games::roll_up::house::Account;
use crate::games::roll_up::saved::{count, set_count};
use crate::games::roll_up::tables::Table;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::arg;
use crate::kit::names::{same, unused_id};
use crate::kit::words::{dotted, row_named, thousands};
use crate::kit::{Done, refuse};
use crate::sheet::{Command, Field, Mode};

const POUND_PRICE: i32 = 1_000;
const GAERVOL_TRAINING: i32 = 1_000;
const GAERVOL_BRIK: i32 = 500;

impl Turn<'_, '_> {
    /// Pays from the character's own Training or Brik. With the GM's leave, all they have will do.
    fn spend(&mut self, price: i32, in_brik: bool) -> String {
        let (purse, coin) = self.gear().purse(in_brik);
        let paid = price.min(*purse);
        *purse -= paid;
        format!("{} {coin}", thousands(paid))
    }
}

/// Notes a price that the character's own Training or Brik cannot meet.
fn must_afford(hero: Hero, form: &mut Form, price: i32, in_brik: bool) {
    let (held, coin) =
        if in_brik { (hero.gear.brik, "Brik") } else { (hero.gear.training, "Training") };
    form.forbid(price > held, &too_dear(price, held, coin));
}

fn too_dear(price: i32, held: i32, coin: &str) -> String {
    format!("That costs {} {coin}, and they have {}.", thousands(price), thousands(held))
}

pub fn player(hero: Hero, mut form: Form) -> Planned {
    form.titled("Player", "Characters with the same player share a pool of Training.");
    let shown = form.command.get(arg::NAME).unwrap_or(hero.player_name());
    let account = Account::in_row(row_named(hero.house.tables.rows(Table::Players), shown.trim()));
    form.show(Field::line(arg::NAME, "Player", shown).hint(account.told()));
    let pays = form.toggle(arg::PAY, "Pay 1,000 for the roll-up");
    form.hint(arg::PAY, "What the pool lacks becomes debt");
    form.confirm("Save", form.command.clone().with(arg::NAME, shown));
    let typed = needed_name(form.command, "player’s name");
    form.plan("", move |turn| join(turn, &typed?, account, pays))
}

fn join(turn: &mut Turn, typed: &str, account: Account, pays: bool) -> Done {
    let players = turn.rows(Table::Players);
    let id = match row_named(&players, typed) {
        Some(known) => known.id().to_owned(),
        None => unused_id(typed, &|id| players.iter().any(|row| same(row.id(), id))),
    };
    if same(&turn.gear().player, &id) && turn.mode() == Mode::New {
        return Ok(());
    }
    // A draft's roll-up is paid for once, so handing it to someone else moves the bills.
    if matches!(turn.mode(), Mode::New | Mode::Paper) {
        turn.refund(0)?;
    }
    turn.gear().player = id;
    if turn.mode() == Mode::New {
        return Ok(());
    } else if pays {
        return turn.charge(billed(0), &mut 0).map(drop);
    }
    turn.bank(account)?;
    turn.done(format!("Played by {}", turn.view().player_name()))
}

pub fn set_purse(turn: &mut Turn, command: &Command) -> Done {
    let now = |key, held| command.amount(key, 0..=MAX_PURSE, held).map(|now| now.unwrap_or(held));
    let gear = turn.gear();
    (gear.training, gear.brik) = (now(arg::TRAINING, gear.training)?, now(arg::BRIK, gear.brik)?);
    if command.given(arg::POOL).or(command.given(arg::DEBT)).is_some() {
        let had = turn.view().account()?;
        turn.bank(Account { pool: now(arg::POOL, had.pool)?, debt: now(arg::DEBT, had.debt)? })?;
    }
    turn.quietly("Edit the purse")
}

pub fn earn(hero: Hero, mut form: Form) -> Planned {
    let note = "What a character earns stays with the character. A minus spends.";
    form.titled("Training and Brik", note);
    let training = form.maybe(arg::AMOUNT, "Training", -MAX_PURSE, MAX_PURSE)?.unwrap_or(0);
    let brik = form.maybe(arg::BRIK, "Brik", -MAX_PURSE, MAX_PURSE)?.unwrap_or(0);
    let amounts = form.command.need("amount", Some([training, brik]).filter(|all| *all != [0, 0]));
    must_afford(hero, &mut form, -training, false);
    must_afford(hero, &mut form, -brik, true);
    form.plan("Add", move |turn| {
        for (amount, in_brik) in amounts?.into_iter().zip([false, true]) {
            if amount < 0 {
                let paid = turn.spend(-amount, in_brik);
                turn.done(format!("Spends {paid}"))?;
            } else if amount > 0 {
                let (purse, coin) = turn.gear().purse(in_brik);
                *purse += amount;
                turn.done(format!("Earns {} {coin}", thousands(amount)))?;
            }
        }
        Ok(())
    })
}

pub fn move_to_pool(hero: Hero, mut form: Form) -> Planned {
    let amount = form.maybe(arg::AMOUNT, "Amount", 1, MAX_PURSE)?;
    let [drain, held] = [2 * amount.unwrap_or(0), hero.gear.training].map(thousands);
    form.hint(arg::AMOUNT, &format!("Drains twice as much: {drain} of their {held}"));
    must_afford(hero, &mut form, 2 * amount.unwrap_or(0), false);
    let (amount, mut account) = (form.command.need("amount", amount), hero.account()?);
    form.titled("Move to the pool", &account.told());
    form.plan("Move to the pool", move |turn| {
        let amount = amount?;
        let paid = format!("for {}", turn.spend(2 * amount, false));
        account.pool += amount;
        turn.bank(account)?;
        let title = format!("Moves {} to the pool", thousands(amount));
        turn.tell(&title, &dotted(&[&paid, &account.told()]))
    })
}

pub fn repay(hero: Hero, mut form: Form) -> Planned {
    let had @ Account { pool, debt } = hero.account()?;
    let amount = form.command.need("amount", form.maybe(arg::AMOUNT, "Amount", 1, MAX_PURSE)?);
    form.hint(arg::AMOUNT, "Paid from the pool");
    form.titled("Repay", &had.told());
    if debt == 0 {
        form.offer.warnings.push("Nothing is owed.".to_owned());
    }
    let is_short = amount.as_ref().is_ok_and(|&amount| amount.min(debt) > pool);
    form.forbid(is_short, &format!("The pool holds only {}.", thousands(pool)));
    form.plan("Repay", move |turn| {
        let amount = amount?.min(debt);
        if amount == 0 {
            return refuse("Nothing is owed.");
        }

        let account = Account { pool: (pool - amount).max(0), debt: debt - amount };
        turn.bank(account)?;
        turn.tell(&format!("Repays {}", thousands(amount)), &account.told())
    })
}

pub fn train(hero: Hero, mut form: Form) -> Planned {
    let score = score_in(form.command, [WEIGHT, TECH])?;
    let (unit, each) = if score == TECH {
        let note = "A point up or down costs 50,000, less 5 for each point of Understanding.";
        form.titled("Change tech", note);
        ("Points", hero.tech_price())
    } else {
        let note = "A pound on or off costs 1,000. Strength waits for a Gaervol.";
        form.titled("Change weight", note);
        ("Pounds", POUND_PRICE)
    };
    let by = form.number(arg::BY, unit, [-MAX_FIGURE, MAX_FIGURE], 1)?;
    form.hint(arg::BY, &format!("They have {} Training", thousands(hero.gear.training)));
    form.offer.numbers.push(hero.score(score));
    let (price, from, least) = (by.abs() * each, hero.total(score), i32::from(score == WEIGHT));
    let name = name(score);
    let unsound = (by == 0 || from + by < least)
        .then(|| format!("Give a change that leaves {name} at {least} or more."));
    match &unsound {
        Some(why) => form.offer.warnings.push(why.clone()),
        None => must_afford(hero, &mut form, price, false),
    }
    form.plan(&format!("Pay {} Training", thousands(price)), move |turn| {
        if let Some(why) = unsound {
            return refuse(why);
        }
        let paid = turn.spend(price, false);
        let trained = &mut turn.gear().trained;
        set_count(trained, score, count(trained, score) + by);
        turn.tell(&format!("{name} {from} → {}", from + by), &format!("for {paid}"))
    })
}

pub fn reckon_strength(hero: Hero, mut form: Form) -> Planned {
    let (from, fresh, gained) = (hero.total(STRENGTH), hero.fresh_strength(), hero.gained());
    let note = match fresh {
        Some(fresh) => format!("Weight, Attack and Defense now make it {fresh}."),
        None => "It is up to date with weight, Attack and Defense.".to_owned(),
    };
    form.titled("Update Strength", &note);
    form.offer.numbers.push(hero.score(STRENGTH));
    let Some(to) = fresh else { return form.plan("", |_| refuse("Strength is up to date.")) };
    let in_brik = form.command.flag(arg::BRIK);
    let price = if in_brik { GAERVOL_BRIK } else { GAERVOL_TRAINING };
    must_afford(hero, &mut form, price, in_brik);
    if !in_brik && hero.gear.brik < GAERVOL_BRIK {
        form.offer.warnings.push(too_dear(GAERVOL_BRIK, hero.gear.brik, "Brik"));
    }
    form.confirm("Pay 500 Brik", form.command.clone().with(arg::BRIK, true));
    form.plan("Pay 1,000 Training", move |turn| {
        let paid = turn.spend(price, in_brik);
        turn.gear().measured = Some(gained);
        turn.effects().retain(|held| held.id != PAPER_STRENGTH);
        turn.tell(&format!("Strength {from} → {to}"), &format!("by a Gaervol, for {paid}"))
    })
}
