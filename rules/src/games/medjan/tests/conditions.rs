//! What the 15 conditions do to numbers and rolls.

use super::*;
use crate::games::medjan::tables::Condition;

fn suffering(condition: &str) -> Seat {
    Seat::human("knight", 1, [1, 0, 0, 0, 3, 0])
        .then(&format!("add-condition condition={condition}"))
}

/// The conditions under which something holds.
fn those(holds: impl Fn(&Seat) -> bool) -> String {
    let ids = Condition::IDS.iter().copied().filter(|id| holds(&suffering(id)));
    ids.collect::<Vec<_>>().join(" ")
}

#[test]
fn conditions_take_dexterity_from_defence_only_once() {
    assert_eq!(
        those(|hero| hero.number("defence") == 9),
        "stunned blind immobile immobilized unconscious paralyzed petrified"
    );
    assert_eq!(suffering("blind").then("add-condition condition=immobile").number("defence"), 9);
    assert_eq!(
        [suffering("deaf").bonus("defend"), suffering("deaf").bonus("defend with=unseen")],
        [3, 0]
    );
}

#[test]
fn conditions_tilt_attacks_and_tests() {
    assert_eq!(those(|hero| hero.edge("attack") == "advantage"), "flanking invisible untraceable");
    assert_eq!(
        those(|hero| hero.edge("attack") == "disadvantage"),
        "frightened blind knocked-down poisoned immobile"
    );
    assert_eq!(those(|hero| hero.edge("test of=will") == "disadvantage"), "frightened poisoned");
    assert_eq!(those(|hero| hero.edge("test of=stealth") == "advantage"), "invisible untraceable");
    assert_eq!(suffering("hypnotized").edge("test of=will with=hypnotist"), "disadvantage");
}

#[test]
fn any_advantage_cancels_any_number_of_disadvantages() {
    let hero = suffering("flanking")
        .then("add-condition condition=blind; add-condition condition=poisoned");
    assert_eq!(hero.edge("attack"), "plain");
}

#[test]
fn some_conditions_stop_a_hero_attacking_or_moving() {
    let barred = |hero: &Seat| {
        hero.table.library.apply(&hero.id, &command("attack"), &Transcript::app_dice(0)).is_err()
    };
    assert_eq!(those(barred), "stunned immobilized unconscious paralyzed petrified");
    assert_eq!(
        those(|hero| hero.number("move") == 0),
        "stunned immobile immobilized unconscious paralyzed petrified"
    );
    assert!(suffering("stunned").refusal("defend").message.contains("fixed defence"));
}

#[test]
fn conditions_tilt_the_other_sides_roll_too() {
    let against = |condition, line| suffering(condition).offer(line).odds.unwrap().needs;
    assert_eq!(against("deaf", "defend opposed"), "against 3d6");
    assert_eq!(against("blind", "defend opposed"), "against 3d6 with advantage");
    assert_eq!(against("deaf", "defend opposed with=unseen"), "against 3d6 with advantage");
    assert_eq!(against("invisible", "defend opposed"), "against 3d6 at disadvantage");
    assert_eq!(
        against("hypnotized", "test of=will opposed with=hypnotist"),
        "against 3d6 with advantage"
    );
    assert_eq!(
        suffering("blind").verdict("defend opposed", &[1, 1, 2, 5, 5, 5, 4, 4, 4]),
        "Struck"
    );
}

#[test]
fn the_held_cast_only_without_gestures_and_the_paralyzed_only_without_words() {
    let held = Seat::human("priest", 1, [0, 0, 1, 0, 0, 0])
        .then("learn spell=gemaras-mercy; add-condition condition=immobilized");
    assert!(held.refusal("cast spell=gemaras-mercy").message.contains("Immobilized"));
    let mute = held.then("grant skill=non-gestural-magic; cast spell=gemaras-mercy; rest; add-condition condition=paralyzed");
    assert!(mute.refusal("cast spell=gemaras-mercy").message.contains("Paralyzed"));
    assert_eq!(mute.then("grant skill=non-verbal-magic; cast spell=gemaras-mercy").left().1, 6);
}
