//! Taking a seat and playing from it.

use super::room::Room;
use crate::campaign::testing::command;
use crate::campaign::{Command, Game, Library, Transcript};
use crate::live::{Deed, Outcome, Role, Shut, VERSION, can_ask, initiative_ask};
use crate::sheet::Side;

#[track_caller]
fn assert_done(outcome: &Outcome) {
    assert!(matches!(outcome, Outcome::Done(..)), "{outcome:?}");
}

#[test]
fn in_every_game_a_player_strikes_and_ends_their_turn_for_under_five_kilobytes_a_step() {
    for &game in Game::ALL {
        let mut room = Room::seated(game, 2);
        assert!(room.agrees(0) && room.agrees(1));
        room.gm.next();
        room.settle();
        room.pass_turns_to(0);
        room.phones.iter_mut().for_each(|phone| phone.heard.clear());
        let mut outcome = room.act(0, &room.strike(0));
        // Someone may be out of reach.
        if outcome == Outcome::Requested {
            room.host.decide(room.seat_id(0), true, &mut room.gm);
            room.settle();
            outcome = room.phones[0].outcomes.pop().unwrap();
        }
        let Outcome::Done(ids, _) = outcome else { panic!("{game:?}: {outcome:?}") };
        let latest = room.picture(1).view.latest();
        assert!(latest[0].id == ids[0] && latest.iter().any(|entry| entry.is_roll()), "{game:?}");
        assert_done(&room.act(0, &room.turn(0).end));
        assert!(!room.picture(0).is_own_turn() && room.agrees(0), "{game:?}");
        let longest = room.phones.iter().flat_map(|phone| &phone.heard).map(String::len).max();
        assert!(longest < Some(5_000), "{game:?}: {longest:?}");
    }
}

#[test]
fn in_every_game_a_player_makes_a_hero_and_plays_them() {
    for &game in Game::ALL {
        let mut room = Room::new(game);
        let (at, campaign) = (room.admit(), room.gm.table.campaign.clone());
        assert_eq!(room.picture(at).free.len(), 4);
        let hero = room.act_away(at, &campaign, &command("new-character")).opened.unwrap().id;
        for verb in ["roll-everything", "finish"] {
            room.act_away(at, &hero, &command(verb));
        }
        room.send(at, Deed::Join(room.phones[at].library.share(&hero).unwrap()));
        let tint = |library: &Library| library.card(&hero).unwrap().summary.tint;
        assert_eq!(tint(&room.phones[at].library), tint(room.library()), "{game:?}");
        assert_eq!((room.heroes().len(), room.hero(at)), (5, hero), "{game:?}");
        assert!(room.agrees(at), "{game:?}");
    }
}

#[test]
fn a_shared_turn_passes_on_when_the_last_player_has_ended_it() {
    let mut room = Room::seated(Game::Medaevum, 4);
    room.pass_turns_to(0);
    let acting: Vec<usize> = (0..4).filter(|&at| room.picture(at).is_own_turn()).collect();
    assert!(acting.len() > 1);
    let turn = room.gm.turn();
    for &at in &acting {
        assert_eq!(room.gm.turn(), turn);
        assert_done(&room.act(at, &room.turn(at).end));
        assert_eq!(
            room.act(at, &room.turn(at).end),
            Outcome::Refused("It isn’t your turn.".into())
        );
    }
    assert!(room.gm.tracker().combatants.iter().all(|one| !one.acting || one.side == Side::Foes));
}

#[test]
fn a_seat_sends_only_its_own_verbs_about_its_own_hero() {
    let mut room = Room::seated(Game::Medjan, 2);
    let (own, other, campaign) = (room.hero(0), room.hero(1), room.gm.table.campaign.clone());
    room.pass_turns_to(1);
    let (fight, foe) = (room.gm.fight.clone(), room.gm.get("Orc captain").id);
    let before = room.library().clone();
    for (subject, command) in [
        (&other, command("damage amount=3")),
        (&foe, command("damage amount=3")),
        (&own, command("xp amount=300")),
        (&own, command("gm-notes notes=x")),
        (&own, command("delete")),
        (&own, command("rework")),
        (&own, room.gm.within("next")),
        (&own, room.gm.within("initiative own ask=1")),
        (&own, room.gm.within("hide on")),
        (&fight, command("next")),
        (&campaign, command("delete")),
        (&campaign, command("new-character").with("hero", &own)),
        (&campaign, command("party action=damage amount=3").with("hero", &own)),
        (&"medjan".to_owned(), command("new-campaign")),
    ] {
        let outcome =
            room.send(0, Deed::Do(subject.clone(), command.clone(), Transcript::app_dice(0)));
        assert!(matches!(outcome, Some(Outcome::Refused(_))), "{command:?}: {outcome:?}");
    }
    assert!(matches!(room.send(0, Deed::Take(other)), Some(Outcome::Refused(_))));
    assert!(*room.library() == before);
}

#[test]
fn a_seat_neither_overrules_a_blow_nor_picks_the_apps_dice() {
    let lost = |seed: u64, cheats: bool| {
        let mut room = Room::seated(Game::Medjan, 1);
        room.pass_turns_to(0);
        let mut strike = room.strike(0);
        let foe = strike.get("targets").unwrap().to_owned();
        if cheats {
            strike = strike.with(&format!("result:{foe}"), 2).with(&format!("amount:{foe}"), 999);
        }
        room.send(0, Deed::Do(room.hero(0), strike, Transcript::app_dice(seed)));
        (room.health(&foe), room.picture(0).view.log.clone())
    };
    assert_eq!(lost(1, false), lost(2, true));
}

#[test]
fn a_broken_rule_waits_for_the_gm_whose_leave_is_good_once() {
    let mut room = Room::seated(Game::Medjan, 2);
    room.pass_turns_to(1);
    let (strike, before) = (room.strike(0).anyway(), room.library().clone());
    assert_eq!(room.act(0, &strike), Outcome::Requested);
    let request = room.host.overview(room.library()).seats[0].request.clone().unwrap();
    assert_eq!(request.1, "It isn’t Maren Holt’s turn.");
    room.host.decide(room.seat_id(0), false, &mut room.gm);
    assert!(*room.library() == before);
    room.act(0, &strike);
    room.host.decide(room.seat_id(0), true, &mut room.gm);
    room.settle();
    assert_done(room.phones[0].outcomes.last().unwrap());
    assert_eq!(room.act(0, &strike), Outcome::Requested);
}

#[test]
fn a_player_is_asked_only_for_their_own_dice_and_the_log_marks_them() {
    for &game in Game::ALL {
        let mut room = Room::seated(game, 1);
        room.gm.next();
        room.settle();
        room.pass_turns_to(0);
        let (hero, name) = (room.hero(0), room.library().card(&room.hero(0)).unwrap().name);
        let mut outcome =
            room.send(0, Deed::Do(hero, room.strike(0), Transcript::own_dice(0))).unwrap();
        if outcome == Outcome::Requested {
            room.host.decide(room.seat_id(0), true, &mut room.gm);
            room.settle();
            outcome = room.phones[0].outcomes.pop().unwrap();
        }
        let mut given = Vec::new();
        while let Outcome::Ask(question, subject, command, mut dice) = outcome {
            assert_eq!(question.who, name);
            given.push(*question.wanted.faces().end() - 1);
            dice.answer(&question, question.with_face(given[given.len() - 1]));
            outcome = room.send(0, Deed::Do(subject, command, dice)).unwrap();
        }
        assert_done(&outcome);
        let roll = room.picture(0).view.latest().iter().find(|entry| entry.own_dice).unwrap();
        assert_eq!(roll.faces[0].value, given[0], "{game:?}");
    }
}

#[test]
fn a_player_takes_back_their_last_step_in_the_open_until_the_turn_moves_on() {
    let mut room = Room::seated(Game::Medjan, 2);
    let hero = room.hero(0);
    let before = room.health(&hero);
    room.act(0, &command("damage amount=3"));
    room.act(1, &command("damage amount=1"));
    room.reload_host();
    room.settle();
    room.send(0, Deed::Reverse);
    assert_eq!(room.health(&hero), before);
    assert_eq!(room.picture(1).view.latest()[0].title, "Takes back: Takes 3 damage");
    assert_eq!(room.picture(0).redo.as_deref(), Some("Takes 3 damage"));
    room.send(0, Deed::Reverse);
    assert!(room.health(&hero) == before - 3 && room.agrees(0));
    room.gm.next();
    assert!(matches!(room.send(0, Deed::Reverse), Some(Outcome::Refused(_))));
    assert_eq!((room.health(&hero), &room.picture(0).undo), (before - 3, &None));
}

#[test]
fn in_every_game_the_gm_asks_for_a_check_and_sees_the_answers() {
    for &game in Game::ALL {
        let mut room = Room::seated(game, 2);
        let (campaign, library) = (room.gm.table.campaign.clone(), room.library().clone());
        let actions = library.party_actions(&campaign).unwrap();
        let checks = ["Test", "Check", "Save", "Check or save", "Roll"];
        let check = actions.iter().find(|one| checks.contains(&&*one.label)).unwrap();
        assert!(can_ask(&library, &campaign, &check.command), "{game:?}");
        let command = library.offer(&campaign, &check.command).unwrap().confirm.remove(0).command;
        let two = [room.hero(0), room.hero(1)].join(",");
        room.host.ask(&library, &command.with("heroes", two), "in the reeds").unwrap();
        room.settle();
        let call = room.picture(0).calls.last().unwrap().clone();
        assert_eq!(call.asked.as_deref(), Some("in the reeds"));
        let rolled = |room: &Room| -> Vec<bool> {
            let ask = room.host.overview(room.library()).asks.remove(0);
            ask.answers
                .iter()
                .map(|one| one.roll.as_ref().is_some_and(|roll| roll.is_roll()))
                .collect()
        };
        assert_done(&room.act(0, &call.command));
        assert_eq!(rolled(&room), [true, false], "{game:?}");
        room.send(0, Deed::Reverse);
        assert!(room.picture(0).calls.contains(&call), "{game:?}");
        room.rule(&room.hero(1), &call.command);
        assert_eq!(rolled(&room), [false, true], "{game:?}");
        assert!(!room.picture(1).calls.contains(&call));
    }
}

#[test]
fn initiative_that_a_player_rolls_stands_when_the_fight_starts() {
    let mut room = Room::seated(Game::Medjan, 1);
    room.gm.run("end");
    room.gm.fight =
        room.gm.table.run(&room.gm.table.campaign.clone(), "new-fight party").opened.unwrap().id;
    room.gm.run("add-foe foe=orc-captain");
    let ask = initiative_ask(room.library(), &room.gm.fight).unwrap();
    room.host.ask(&room.gm.table.library, &ask, "").unwrap();
    room.settle();
    let call: Command = room.picture(0).calls[0].command.clone();
    assert_done(&room.act(0, &call));
    assert!(matches!(room.act(0, &call), Outcome::Refused(_)));
    let rolled = room.picture(0).view.latest()[0].total.map(|total| total as i32);
    assert_eq!(room.gm.tracker().round, 0);
    room.gm.run("start");
    assert_eq!(room.gm.get("Maren Holt").initiative, rolled);
    let order: Vec<_> =
        room.gm.tracker().combatants.iter().map(|one| -one.initiative.unwrap()).collect();
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn a_heros_prompt_goes_to_their_phone_in_a_fight_or_out_of_one() {
    for is_fighting in [true, false] {
        let mut room = Room::seated(Game::Medjan, 1);
        if !is_fighting {
            room.gm.run("end");
        }
        let [seated, free] = [0, 1].map(|at| room.heroes()[at].clone());
        let fell =
            |room: &Room, hero: &str| command(&format!("damage amount={}", room.health(hero) + 1));
        assert_eq!(room.rule(&free, &fell(&room, &free)).len(), 1);
        assert_eq!(room.rule(&seated, &fell(&room, &seated)), []);
        let [call] = &room.picture(0).calls.clone()[..] else { panic!() };
        assert_eq!(call.command.verb(), "life-check");
        assert_done(&room.act(0, &call.command));
        assert_eq!(room.picture(0).calls, []);
    }
}

#[test]
fn a_stranger_is_told_nothing_and_a_removed_seat_stays_out() {
    let mut room = Room::seated(Game::Arda, 2);
    let stranger = room.knock();
    assert_eq!(*room.picture(stranger), Default::default());
    assert_eq!(room.send(stranger, Deed::Watch), None);
    assert_eq!(room.host.overview(room.library()).knocks[0].1, "Player 2");
    room.host.turn_away(&room.phones[stranger].peer);
    room.disconnect(1);
    room.host.remove(room.seat_id(1));
    room.settle();
    assert_eq!(room.phones[stranger].seat.shut(), Some(Shut::NotNow));
    room.reload_host();
    room.settle();
    assert_eq!(room.phones[1].seat.shut(), Some(Shut::Removed));
    assert!(room.phones[0].seat.is_present() && matches!(room.picture(0).role, Role::Playing(_)));
    room.host.close(true);
    room.connect(0);
    room.settle();
    assert_eq!(room.phones[0].seat.shut(), Some(Shut::Removed));
}

#[test]
fn a_peer_on_another_version_is_told_who_must_update() {
    let mut room = Room::seated(Game::Arda, 1);
    room.host.joined("other");
    room.host.hear("other", r#"{"hello":{"version":99,"unheard_of":[]}}"#, 0, &mut room.gm);
    let told = room.host.publish(&room.gm.table.library, "").remove(0);
    assert_eq!(told, ("other".to_owned(), format!(r#"{{"shut":{{"version":{VERSION}}}}}"#)));
    assert!(Shut::Version(VERSION + 1).words().contains("Update this device"));
    assert!(Shut::Version(VERSION - 1).words().contains("Ask them to update"));
}
