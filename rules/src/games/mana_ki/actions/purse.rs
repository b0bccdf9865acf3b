//! Gold, which is a house default.

use crate::games::mana_ki::hero::{Form, Hero, Planned};
use crate::games::mana_ki::saved::MAX_GOLD;
use crate::games::mana_ki::verbs::Verb;
use crate::kit::words::change;

pub fn trade(hero: Hero, mut form: Form) -> Planned {
    let held = hero.gear.gold;
    form.titled("Pay or receive", &format!("The purse holds {held} gold."));
    let amount = form.command.need("amount", form.amount(MAX_GOLD)?.filter(|&amount| amount > 0));
    let pays = form.pay_or_receive(Verb::PayGold, Verb::ReceiveGold)? == Verb::PayGold;
    form.plan("", move |turn| {
        let amount = amount?;
        if pays && amount > held {
            turn.play
                .unless_anyway(format!("That costs {amount} gold, and the purse holds {held}."))?;
        }
        let now = (held + if pays { -amount } else { amount }).clamp(0, MAX_GOLD);
        turn.gear().gold = now;
        let title =
            format!("{} {} gold", if pays { "Pays" } else { "Receives" }, now.abs_diff(held));
        turn.tell(&title, &change("Gold", held, now))
    })
}
