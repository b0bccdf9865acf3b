//! One hero's care for another, from a seat.

use super::room::Room;
use crate::campaign::testing::command;
use crate::campaign::{Command, Game};
use crate::live::Outcome;
use crate::sheet::Input;

/// The command that the first seat sends once it has chosen the second's hero in this field.
fn for_the_other(room: &Room, line: &str, key: &str) -> Command {
    let lay_out = |command: &Command| {
        room.picture(0).offer(&room.phones[0].library, command).unwrap().unwrap()
    };
    let field = lay_out(&command(line)).fields.into_iter().find(|field| field.key == key).unwrap();
    let (Input::One(choices) | Input::Many(choices)) = field.input else { panic!("{line}") };
    assert!(choices.iter().any(|choice| choice.id == room.hero(1)), "{line}");
    lay_out(&command(line).with(key, room.hero(1))).confirm.remove(0).command
}

#[test]
fn a_seat_uses_a_power_on_another_hero() {
    for &game in Game::ALL {
        let mut room = Room::seated(game, 2);
        let (campaign, [own, other]) =
            (room.gm.table.campaign.clone(), [0, 1].map(|at| room.hero(at)));
        let id = room.gm.table.run(&campaign, "new-entry kind=ability name=Hex").opened.unwrap().id;
        let power = "part=effects line=0 op=power deed=bonus number=to-hit amount=2";
        room.rule(&campaign, &command(&format!("edit-entry entry={id} {power}")));
        room.rule(&campaign, &command(&format!("give-entry entry={id} to={own}")));
        let effects =
            |room: &Room, hero: &str| room.library().shelf.character(hero).unwrap().effects.clone();
        let line = format!(
            "use-power power=0 effect={}",
            effects(&room, &own).iter().find(|one| one.entry_id() == id).unwrap().id
        );
        let hex = for_the_other(&room, &line, "targets");
        assert!(matches!(room.act(0, &hex), Outcome::Done(..)), "{game:?}");
        let is_hexed = |hero: &str| {
            effects(&room, hero).iter().any(|one| one.name == "Hex" && one.entry.is_empty())
        };
        assert_eq!(
            (is_hexed(&own), is_hexed(&other), room.agrees(1)),
            (false, true, true),
            "{game:?}"
        );
    }
}

#[test]
fn a_seat_treats_the_hero_whom_it_shows() {
    for (game, line) in
        [(Game::Medjan, "test of=medic-knowledge patient="), (Game::Medaevum, "treat")]
    {
        let mut room = Room::seated(game, 2);
        let shown =
            room.picture(0).offer(&room.phones[0].library, &command(line)).unwrap().unwrap();
        assert_eq!(shown.confirm[0].command.get("patient"), Some(&*room.hero(0)));
        let treat = for_the_other(&room, line, "patient");
        assert_eq!(treat.get("patient"), Some(&*room.hero(1)));
        room.rule(&room.hero(1), &command("damage amount=7"));
        assert!(matches!(room.act(0, &treat), Outcome::Done(..)), "{game:?}");
    }
}

#[test]
fn healing_that_a_seat_rolled_for_nobody_is_left_to_the_gm() {
    let mut room = Room::seated(Game::Medjan, 2);
    let (own, other) = (room.hero(0), room.hero(1));
    room.rule(&own, &command("learn spell=rising-sap anyway"));
    room.rule(&other, &command("damage amount=3"));
    room.act(0, &command("roll-damage spell=rising-sap"));
    let landed = room.host.take_landed().pop().unwrap();
    assert!(landed.next.iter().any(|(of, button)| *of == other && button.command.verb() == "heal"));
}
