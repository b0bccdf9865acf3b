//! The stash and merchants, on one device.

use super::party::{Party, labelled};
use crate::campaign::{Game, Key, Kind, Sender, testing::command};
use crate::journal::holdings::Holder::{Hero, Merchant, Stash};
use crate::kit::effects::TO_HIT;
use crate::records::{Change, Effect, EffectKind, Op, written};

#[test]
fn a_split_is_even_and_leaves_the_remainder() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        let before = party.purses();
        party.find_coins(103);
        party.gm("split-coins");
        assert_eq!(
            party.purses(),
            before.iter().map(|purse| purse + 25).collect::<Vec<_>>(),
            "{game:?}"
        );
        assert_eq!(party.coins(Stash), 3);
        assert_eq!(
            party.table.refusal(&party.id, "split-coins").message,
            "The stash holds too few coins to split."
        );
    }
}

#[test]
fn medjans_gold_is_split_into_smaller_coins() {
    let mut party = Party::new(Game::Medjan);
    party.gm("add-coins coins=100 coins2=12");
    assert_eq!(party.library().stash(&party.id).unwrap().each, "25 GC 3 SC each");
}

#[test]
fn an_item_goes_from_the_stash_to_a_hero_to_another_and_back() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        party.gm("add-to-stash name=Draught count=3");
        let give = party.library().stash(&party.id).unwrap().items.remove(0).give;
        let ways = party.library().offer(&party.id, &give.with("count", 2)).unwrap().confirm;
        let first = party.library().card(&party.heroes[0]).unwrap().name;
        party.send(&party.id.clone(), labelled(&ways, &format!("Give to {first}")));
        party.hero(
            0,
            &format!("hand-over item={} to={}", party.item(Hero(0), "Draught"), party.heroes[1]),
        );
        assert_eq!(
            [Stash, Hero(0), Hero(1)].map(|one| party.count(one, "Draught")),
            [1, 1, 1],
            "{game:?}"
        );
        party.hero(1, &format!("to-stash item={} count=9", party.item(Hero(1), "Draught")));
        let lines = party.library().stash(&party.id).unwrap().items;
        assert_eq!((lines.len(), lines[0].count), (1, 2), "{game:?}");
    }
}

#[test]
fn an_items_effects_go_wherever_it_does() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        party.gm("add-to-stash name=Charm count=2");
        party.hero(0, &format!("from-stash item={} count=2", party.item(Stash, "Charm")));
        let effects = |party: &Party, who: usize| party.holdings().heroes[who].effects.len();
        let before = [0, 1].map(|who| effects(&party, who));
        let mut hero = party.holdings().heroes[0].clone();
        let change = Change::new(TO_HIT, Op::Add(1));
        let source = party.item(Hero(0), "Charm");
        hero.effects.push(Effect {
            source: source.clone(),
            ..Effect::changing("own".into(), EffectKind::Trait, "", change)
        });
        party.table.library.load(Key::new(Kind::Character, &hero.id), &written(&hero)).unwrap();
        party.hero(0, &format!("to-stash item={source}"));
        party.hero(1, &format!("from-stash item={}", party.item(Stash, "Charm")));
        let (holdings, item) = (party.holdings(), party.item(Hero(1), "Charm"));
        assert_eq!(
            holdings.heroes[1].effects.last().map(|one| (&one.source, one.adds(TO_HIT))),
            Some((&item, 1))
        );
        // What is left of a stack keeps its own.
        let kept = usize::from(holdings.stage.stacks());
        assert_eq!(
            [0, 1].map(|who| effects(&party, who)),
            [before[0] + kept, before[1] + 1],
            "{game:?}"
        );
    }
}

#[test]
fn only_what_is_thrown_away_goes_to_deleted_lately() {
    let mut party = Party::new(Game::Medjan);
    party.gm("add-to-stash name=Horn");
    let item = party.item(Stash, "Horn");
    let deleted = |line: String| party.library().deletions(&party.clone().gm(&line).changes);
    assert_eq!(deleted(format!("give-from-stash item={item} to={}", party.heroes[0])), []);
    assert_eq!(deleted(format!("discard item={item}"))[0].name, "Horn");
}

#[test]
fn a_merchant_charges_their_factor_and_pays_half() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        let (page, ware) = party.merchant();
        party.gm(&format!("edit-shop page={page} percent=200"));
        party.find_coins(ware.worth * 8);
        party.gm("split-coins");
        let (purse, had) = (party.coins(Hero(0)), party.count(Hero(0), &ware.name));
        let buy = format!("buy-from page={page} item={}", party.item(Merchant(0), &ware.name));
        assert_eq!(party.library().sender(&party.heroes[0], &command(&buy)), Ok(Sender::Player));
        party.hero(0, &buy);
        assert_eq!(
            (party.coins(Hero(0)), party.count(Hero(0), &ware.name)),
            (purse - 2 * ware.worth, had + 1)
        );
        party.hero(0, &format!("sell-to page={page} item={}", party.item(Hero(0), &ware.name)));
        assert_eq!(party.coins(Merchant(0)), 2 * ware.worth - ware.worth / 2, "{game:?}");
        assert_eq!(party.count(Merchant(0), &ware.name), 3);
    }
}

#[test]
fn nobody_buys_what_they_cannot_pay_for_or_from_a_stranger() {
    let mut party = Party::new(Game::ManaKi);
    let (page, ware) = party.merchant();
    let buy = format!("buy-from page={page} item={} anyway", party.item(Merchant(0), &ware.name));
    assert!(party.table.refusal(&party.heroes[0], &buy).message.ends_with("has 0 gold."));
    party.gm(&format!("edit-person page={page} met=false"));
    assert_eq!(
        party.table.refusal(&party.heroes[0], &buy).message,
        "That merchant is no longer here."
    );
}
