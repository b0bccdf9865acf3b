//! What the players are shown, and what is kept from them.

use super::{line_up, with_a_hero};
use crate::campaign::Game;
use crate::campaign::testing::{Ring, command};
use crate::sheet::{Block, PlayersView, Side};

fn view(ring: &Ring) -> PlayersView {
    ring.table.library.players_view(&ring.fight).unwrap()
}

fn turn_shown(ring: &Ring) -> String {
    let view = view(ring);
    let acting = view.combatants.iter().filter(|one| one.acting);
    let names: Vec<&str> = acting.map(|one| one.name.as_str()).collect();
    format!("{}: {}", view.round, names.join(", "))
}

#[test]
fn the_players_see_words_for_foes_and_nothing_of_the_hidden() {
    let mut ring = with_a_hero();
    ring.on("A", "hide on");
    ring.on_sheet("B", "damage amount=11", &[]);
    ring.on("B", "condition condition=deaf");
    let seen = view(&ring).combatants;
    let lines: Vec<_> = seen.iter().map(|one| (&*one.name, &*one.state, one.health)).collect();
    assert_eq!(lines, [("Hero", "Unhurt", Some((12, 12))), ("B", "Badly hurt", None)]);
    assert_eq!(seen[1].conditions, ["Deaf"]);
    assert_eq!(turn_shown(&ring), "1: Hero");
}

#[test]
fn a_foes_conditions_are_named_without_their_figures_and_a_heros_with_them() {
    let labels = ["Protection_19/Mana", "Sigil:_AC_+2", "2d6_burning", "Slowed_-_3", "17"];
    for &game in Game::ALL {
        let mut ring = Ring::sample(game).unwrap();
        let all = ring.tracker().combatants;
        let first = |side| all.iter().find(|one| one.side == side).unwrap().name.clone();
        let (foe, hero) = (first(Side::Foes), first(Side::Party));
        for label in labels {
            for name in [&foe, &hero] {
                ring.on(name, &format!("condition condition= name={label}"));
            }
        }
        let seen = view(&ring).combatants;
        let of =
            |name: &str| seen.iter().find(|one| one.name == name).unwrap().conditions.join("|");
        assert!(of(&foe).ends_with("Protection|Sigil: AC|burning|Slowed"), "{}", of(&foe));
        assert!(of(&hero).ends_with(&labels.join("|").replace('_', " ")), "{}", of(&hero));
    }
}

#[test]
fn the_turn_before_a_hidden_foes_seems_to_go_on() {
    let mut ring = line_up(&["A", "B", "C", "D"]);
    ring.on("A", "hide on");
    ring.on("C", "hide on");
    let mut shown = vec![turn_shown(&ring)];
    for _ in 0..5 {
        ring.next();
        shown.push(turn_shown(&ring));
    }
    assert_eq!(shown, ["1: B", "1: B", "1: B", "1: D", "1: D", "2: B"]);
}

#[test]
fn in_every_game_someone_is_marked_through_a_round_of_hidden_foes() {
    for &game in Game::ALL {
        let mut ring = Ring::sample(game).unwrap();
        for foe in ring.tracker().combatants.iter().filter(|one| one.side == Side::Foes) {
            ring.on(&foe.name, "hide on");
        }
        let round = ring.tracker().round;
        while ring.tracker().round < round + 2 {
            assert!(view(&ring).combatants.iter().any(|one| one.acting), "{}", ring.turn());
            ring.next();
        }
    }
}

#[test]
fn changing_a_plain_foe_keeps_how_many_come_and_that_they_are_hidden() {
    for &game in Game::ALL {
        let mut ring = Ring::new(game);
        let (library, fight) = (&ring.table.library, ring.fight.clone());
        let catalogue = library.offer(&fight, &command("foes count=3 hidden")).unwrap();
        let Block::Rows(rows) = &catalogue.sections[0].blocks[0] else { panic!() };
        let change = rows[0].buttons.iter().find(|button| button.label == "Change").unwrap();
        let add = library.offer(&fight, &change.command).unwrap().confirm.remove(0);
        ring.send(&fight, &add.command);
        assert_eq!((ring.order().len(), view(&ring).combatants.len()), (3, 0), "{game:?}");
    }
}
