//! A marker in every secret, and none of them in anything that a seat is sent.

use super::room::Room;
use crate::campaign::testing::command;
use crate::campaign::{Game, Transcript};
use crate::live::{Deed, Outcome};
use crate::sheet::{Input, Side};

const MARKER: &str = "Xyzzy";

/// What the GM does in secret, each after its subject: `campaign`, `fight`, `prepared` (another
/// fight), `hero` (the first seat's) or `foe` (one in view).
const SECRETS: &[(&str, &str)] = &[
    ("hero", "gm-notes notes=Xyzzy_is_a_spy"),
    ("foe", "notes notes=Xyzzy_fears_fire"),
    ("foe", "gm-notes notes=Xyzzy"),
    ("foe", "adjust number=to-hit amount=1 reason=Xyzzy"),
    ("fight", "add-block name=Xyzzy_stalker hidden count=2 keep"),
    ("prepared", "name name=Xyzzy_ambush"),
    ("prepared", "add-block name=Xyzzy_dragon"),
    ("campaign", "new-session date=2026-11-21 title=Xyzzy notes=Xyzzy"),
    ("campaign", "new-session date=2026-11-28 notes=Wet. secret=Xyzzy shared"),
    ("campaign", "new-person name=Xyzzy_the_unmet"),
    ("campaign", "new-person name=Bartol want=Xyzzy secret=Xyzzy met"),
    ("campaign", "new-entry kind=item name=Ring secret=Xyzzy"),
    ("campaign", "new-entry kind=item name=Xyzzy description=Xyzzy hidden"),
    ("campaign", "new-entry kind=condition name=Xyzzy hidden"),
    ("campaign", "new-entry kind=foe name=Xyzzy"),
];

/// The numbers of the foe in view, as far as its stat block takes them. No hero has the like.
const FIGURES: [i32; 2] = [8_765, 876];

fn plant(room: &mut Room) -> Vec<String> {
    let (campaign, fight) = (room.gm.table.campaign.clone(), room.gm.fight.clone());
    let form = room.library().offer(&fight, &command("add-block")).unwrap();
    let mut block = command("add-block name=Brute");
    for field in form.fields {
        if let Input::Number(_, most) = field.input
            && let Some(figure) = FIGURES.into_iter().find(|&figure| figure <= most)
        {
            block = block.with(&field.key, figure);
        }
    }
    room.gm.send(&fight, &block);
    let prepared = room.gm.table.run(&campaign, "new-fight").opened.unwrap().id;
    for (subject, line) in SECRETS {
        let subject = match *subject {
            "campaign" => campaign.clone(),
            "fight" => fight.clone(),
            "prepared" => prepared.clone(),
            "hero" => room.hero(0),
            _ => room.gm.get("Brute").id,
        };
        room.rule(&subject, &command(line));
    }
    let library = &mut room.gm.table.library;
    let mut roll = library
        .apply(&campaign, &command("roll-dice dice=1d6+8765"), &Transcript::app_dice(1))
        .unwrap();
    roll.keep_secret();
    library.commit(roll.changes);
    let all = room.gm.tracker().combatants;
    all.into_iter().filter(|one| one.name.contains(MARKER)).map(|one| one.id).collect()
}

/// Everyone strikes on their turn: heroes at the foe with the figures, and foes at the first seat.
fn fight(room: &mut Room, hidden: &str) {
    let (brute, fight) = (room.gm.get("Brute").id, room.gm.fight.clone());
    let until = room.gm.tracker().round + 2;
    while room.gm.tracker().round < until {
        for at in [0, 1] {
            if room.picture(at).is_own_turn() && room.turn(at).moves.iter().any(|one| one.aimed) {
                let strike = room.strike(at);
                assert!(matches!(
                    room.act(at, &strike.clone().with("targets", hidden)),
                    Outcome::Refused(_)
                ));
                if room.act(at, &strike.with("targets", &brute)) == Outcome::Requested {
                    room.host.decide(room.seat_id(at), true, &mut room.gm);
                }
            }
        }
        for foe in
            room.gm.tracker().combatants.iter().filter(|one| one.acting && one.side == Side::Foes)
        {
            let moves = room.library().moves(&fight, &foe.id).unwrap();
            let Some(first) = moves.into_iter().find(|one| one.aimed) else { continue };
            // The blow is softened, since the damage that a hero takes is no secret.
            let hero = room.hero(0);
            let strike =
                first.command.with("targets", &hero).with(&format!("amount:{hero}"), 1).anyway();
            room.rule(&foe.id, &strike);
        }
        room.rule(&fight, &command("next"));
    }
    room.reload_phone(0);
    room.settle();
    room.rule(&fight, &command("end"));
}

fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split(|it: char| !it.is_alphanumeric()).filter_map(|word| word.parse().ok())
}

#[test]
fn no_secret_is_in_anything_sent_to_a_seat() {
    for &game in Game::ALL {
        let mut room = Room::seated(game, 2);
        let television = room.admit();
        room.send(television, Deed::Watch);
        room.admit();
        room.knock();
        let known: String = room.phones.iter().map(|phone| phone.heard.concat()).collect();
        let known: Vec<i32> = numbers(&known).collect();
        let hidden = plant(&mut room);
        room.host.send_note(room.seat_id(1), "Plugh").unwrap();
        fight(&mut room, &hidden[0]);
        let log = room.library().log(&room.gm.table.campaign);
        assert!(log.iter().any(|entry| entry.who.contains(MARKER)), "{game:?}");
        for (at, phone) in room.phones.iter().enumerate() {
            let heard = phone.heard.concat();
            let found = |secret: &str| {
                heard
                    .find(secret)
                    .map(|at| &heard[heard.floor_char_boundary(at.saturating_sub(200))..at])
            };
            for secret in hidden.iter().map(String::as_str).chain([MARKER]) {
                assert_eq!(found(secret), None, "{game:?}: {secret}");
            }
            // A figure with a die added to it is as much of a leak.
            for number in numbers(&heard).filter(|number| !known.contains(number)) {
                let is_near = FIGURES.iter().any(|figure| (number - figure).abs() < 60);
                assert!(!is_near, "{game:?}: {number} after {:?}", found(&number.to_string()));
            }
            assert_eq!(heard.contains("Plugh"), at == 1);
            assert_eq!(heard.contains("Brute"), at < 4);
        }
    }
}

#[test]
fn a_seat_is_sent_no_other_heros_sheet() {
    let mut room = Room::seated(Game::Medjan, 2);
    room.act(1, &command("notes notes=Xyzzy"));
    room.reload_host();
    room.settle();
    let heard = [0, 1].map(|at| room.phones[at].heard.concat().contains(MARKER));
    assert_eq!(
        (heard, room.phones[0].library.party(&room.gm.table.campaign).len()),
        ([false, true], 1)
    );
}

#[test]
fn no_gap_in_the_numbers_tells_of_a_hidden_foe() {
    let mut room = Room::seated(Game::Medjan, 1);
    let rats = |room: &mut Room| -> Vec<String> {
        room.settle();
        let names = room.picture(0).view.combatants.iter().map(|one| one.name.clone());
        let mut rats: Vec<String> = names.filter(|name| name.starts_with("Rat")).collect();
        rats.sort();
        rats
    };
    room.gm.run("add-block name=Rat count=3 hidden");
    room.gm.run("add-block name=Rat");
    assert_eq!(rats(&mut room), ["Rat"]);
    room.gm.on("Rat 4", "hide");
    assert_eq!(rats(&mut room), ["Rat", "Rat 2"]);
}
