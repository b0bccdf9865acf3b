//! What is done from a hero's card, and to several heroes at once.

use super::{health, hero_ids, hurt, send, take_back};
use crate::campaign::testing::Table;
use crate::campaign::{Command, Game};
use crate::sheet::{Button, Input};

/// What pressing Enter sends, once a button's offer has been given 3 or a name.
fn filled(table: &Table, subject: &str, button: &Button) -> Command {
    let offer = table.library.offer(subject, &button.command).unwrap();
    let command = match (&offer.fields[0].input, &offer.fields[0].key) {
        (Input::Number(..), key) => button.command.clone().with(key, 3),
        (Input::Line, key) => button.command.clone().with(key, "Soaked"),
        _ => button.command.clone(),
    };
    table.library.offer(subject, &command).unwrap().confirm.remove(0).command
}

fn purses(table: &Table) -> Vec<Option<String>> {
    let purse = |id: &String| table.sheet(id).summary.purse.map(|purse| purse.label);
    hero_ids(table).iter().map(purse).collect()
}

fn together(table: &Table, labels: &[&str]) -> Option<Command> {
    let actions = table.library.party_actions(&table.campaign).unwrap();
    let button = actions.iter().find(|button| labels.contains(&button.label.as_str()))?;
    Some(filled(table, &table.campaign, button))
}

#[test]
fn a_card_heals_by_default_from_heal_and_never_from_damage() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let hero = hero_ids(&table).remove(0);
        hurt(&mut table, &hero, 3);
        let (left, card) = (health(&table, &hero).0, table.library.card(&hero).unwrap());
        assert_eq!([&card.at_hand[0].label, &card.at_hand[1].label], ["Damage", "Heal"]);
        let [damage, heal] = [0, 1].map(|place| filled(&table, &hero, &card.at_hand[place]));
        send(&mut table, &hero, &heal);
        assert_eq!(health(&table, &hero).0, left + 3, "{game:?}");
        assert!(["damage", "lose"].contains(&damage.verb()), "{game:?}");
        assert_eq!(card.at_hand.get(3), card.summary.purse.as_ref());
    }
}

#[test]
fn money_reaches_every_purse_and_is_one_step_for_undo() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let before = purses(&table);
        let handout = together(&table, &["Money", "Training and Brik"]).unwrap();
        let campaign = table.campaign.clone();
        let undo = send(&mut table, &campaign, &handout);
        let amount = |purse: &Option<String>| -> i32 {
            purse.as_ref().unwrap().split(' ').next().unwrap().replace(',', "").parse().unwrap()
        };
        for (was, now) in before.iter().zip(purses(&table)) {
            assert_eq!(amount(&now), amount(was) + 3, "{game:?}: {was:?} to {now:?}");
        }
        take_back(&mut table, &undo);
        assert_eq!(purses(&table), before);
    }
}

#[test]
fn a_condition_reaches_the_chosen_heroes_and_no_others() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let (ids, campaign) = (hero_ids(&table), table.campaign.clone());
        let chips = |table: &Table| -> Vec<usize> {
            ids.iter().map(|id| table.sheet(id).summary.chips.len()).collect()
        };
        let before = chips(&table);
        let command = together(&table, &["Condition"]).unwrap().with("heroes", ids[..2].join(","));
        let undo = send(&mut table, &campaign, &command.with("name", "Soaked"));
        assert_eq!(chips(&table), [before[0] + 1, before[1] + 1, before[2], before[3]], "{game:?}");
        take_back(&mut table, &undo);
        assert_eq!(chips(&table), before);
    }
}

#[test]
fn the_dead_start_unticked_and_a_refusal_names_its_hero() {
    let mut table = Table::sample(Game::Arda);
    let ids = hero_ids(&table);
    table.run(&ids[0], "fallen fate=Dead");
    let award = together(&table, &["Award experience"]).unwrap();
    assert_eq!(award.get("heroes"), Some(ids[1..].join(",").as_str()));
    assert_eq!(table.library.card(&ids[0]).unwrap().at_hand.len(), 1);
    let bill = format!("party action=pay amount=900000 heroes={}", ids[2]);
    let refusal = table.refusal(&table.campaign, &bill);
    assert!(refusal.can_override && refusal.message.starts_with(&table.sheet(&ids[2]).name));
}
