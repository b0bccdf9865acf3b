//! From a fight to a recap.

use super::party::{Party, TODAY, labelled};
use crate::campaign::testing::command;
use crate::campaign::{Game, Kind, Transcript};
use crate::journal::holdings::Holder::Stash;
use crate::sheet::{Happening, Input, Side};

/// Ends the sample's fight, and wins another against these foes, but for its end.
fn win(party: &mut Party, foes: &str) -> String {
    let old = party.library().fights(&party.id).remove(0).id;
    party.table.run(&old, "end");
    party.gm(&format!("new-session {TODAY} shared"));
    let fight = party.opens("new-fight party");
    party.table.run(&fight, foes);
    party.table.run(&fight, "start");
    for foe in party
        .library()
        .tracker(&fight)
        .unwrap()
        .combatants
        .iter()
        .filter(|one| one.side == Side::Foes)
    {
        party.table.run(&foe.id, &format!("fall fight={fight}"));
    }
    fight
}

fn end_as_offered(party: &mut Party, fight: &str, line: &str) {
    let end = party.table.offer(fight, line).confirm.remove(0).command;
    party.send(fight, &end);
}

#[test]
fn a_fallen_npcs_gear_and_coins_go_to_the_stash() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        let fight = win(&mut party, "add-npcs");
        let shelf = &party.library().shelf;
        let foe = shelf.stage(&shelf.fight(&fight).unwrap().foes[0].character).unwrap();
        let (goods, coins) = (foe.goods(0), foe.coins(0));
        end_as_offered(&mut party, &fight, "end");
        assert!(!goods.is_empty(), "{game:?}");
        let names = |goods: Vec<crate::records::Good>| {
            goods.into_iter().map(|good| (good.name, good.count)).collect::<Vec<_>>()
        };
        assert_eq!(
            (names(party.holdings().goods(Stash)), party.coins(Stash)),
            (names(goods), coins),
            "{game:?}"
        );
    }
}

#[test]
fn the_recap_tells_of_the_fight_its_loot_and_whom_they_met() {
    let mut party = Party::new(Game::Medjan);
    let fight = win(
        &mut party,
        "add-block name=Bandit count=2 attack1=Club dice1=1d6 attack2=Bite dice2=1d3",
    );
    end_as_offered(&mut party, &fight, "end coins=100 xp=450");
    party.gm("new-person name=Old_Bartol met");
    for _ in 0..160 {
        party.gm("roll-dice dice=1d6");
    }
    let id = party.opens(&format!("new-session {TODAY}"));
    let page = party.library().session(&party.id, &id, false).unwrap();
    let expected = "The party fought Bandit × 2, and won in 1 round. They took 100 GC and Club × 2.\n\n\
        Each hero earned 450 XP. The party met [[Old Bartol]].";
    assert_eq!((&*page.recap, page.card.number, page.links.len()), (expected, 2, 1));
    assert_eq!(party.library().news(&party.id), []);
}

#[test]
fn a_fall_is_remembered_until_it_is_undone_and_writes_no_volume() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        party.gm(&format!("new-session {TODAY}"));
        let hero = party.heroes[0].clone();
        let fell = (0..20).find_map(|seed| {
            let pool = party.table.sheet(&hero).summary.pools.remove(0);
            let blow = pool.decrease.with("amount", pool.current.max(1)).anyway();
            let applied = party.library().apply(&hero, &blow, &Transcript::app_dice(seed)).unwrap();
            let undo = party.table.library.commit(applied.changes);
            assert!(undo.keys().all(|key| key.kind != Kind::Journal));
            party
                .library()
                .news(&party.id)
                .iter()
                .any(|line| line.0 == Happening::Down)
                .then_some(undo)
        });
        let back = party.library().undo(&fell.unwrap_or_else(|| panic!("{game:?}"))).unwrap();
        party.table.library.commit(back);
        assert!(
            party.library().news(&party.id).iter().all(|line| line.0 != Happening::Down),
            "{game:?}"
        );
    }
}

#[test]
fn a_new_level_and_a_rise_in_trauma_are_remembered() {
    let mut party = Party::new(Game::ManaKi);
    let name = party.library().card(&party.heroes[0]).unwrap().name;
    party.hero(0, "level-up");
    party.hero(0, "stack track=madness amount=2");
    let news = party.library().news(&party.id);
    assert!(news[0].1.starts_with(&format!("{name}’s madness rose to ")), "{news:?}");
    assert!(news[1].1.starts_with(&format!("{name} reached level ")), "{news:?}");
}

#[test]
fn the_evening_ends_in_one_step_with_all_that_the_game_offers() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        party.find_coins(100);
        let (before, id) = (party.clone(), party.id.clone());
        let mut end = command(&format!("end-evening {TODAY} title=The_ford"));
        let fields = party.library().offer(&id, &end).unwrap().fields;
        let toggles: Vec<_> = fields.iter().filter(|field| field.input == Input::Toggle).collect();
        assert!(toggles.len() >= 3, "{game:?}: a reward, a rest and the split");
        for toggle in toggles {
            end = end.with(&toggle.key, true).with(&format!("amount@{}", toggle.key), 7);
        }
        let ways = party.library().offer(&id, &end).unwrap().confirm;
        let applied = party.library().apply(
            &id,
            labelled(&ways, "End and send to players"),
            &Transcript::app_dice(1),
        );
        let applied = applied.unwrap_or_else(|stop| panic!("{game:?}: {stop:?}"));
        assert!(applied.sends);
        let undo = party.table.library.commit(applied.changes);
        let session = party.player(1).library().journal(&id, true).sessions.remove(0);
        assert_eq!((&*session.title, party.coins(Stash)), ("The ford", 0));
        let page = party.library().session(&id, &session.id, false).unwrap();
        assert!(
            page.facts.iter().any(|fact| fact.0 == Happening::Growth),
            "{game:?}: {:?}",
            page.facts
        );
        let rewards = ["gained 7", "received 7", "earned 7", "reached level"];
        assert!(rewards.iter().any(|told| page.recap.contains(told)), "{}", page.recap);
        let back = party.library().undo(&undo).unwrap();
        party.table.library.commit(back);
        let state = |party: &Party| {
            (
                party.library().party(&id),
                party.library().news(&id),
                party.library().journal(&id, false),
            )
        };
        assert_eq!(state(&party), state(&before), "{game:?}");
    }
}
