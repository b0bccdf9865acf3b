//! What allies do for one another's rolls.

use super::*;

const ALLY: &str = "race race=human; adjust number=dexterity amount=2; buy ware=medium-shield free; \
    grant skill=auxiliary-parry anyway; grant skill=blessing anyway; grant skill=curse anyway; \
    grant skill=miracle anyway";

/// The foe, at +2, is to act. The hero has 12 HP and Defence 9, and the ally parries at +4.
fn with_ally(switch: Option<(&str, &str)>) -> Ring {
    let mut ring = duel(switch, "", "");
    ring.hero("Ally", ALLY);
    while !ring.turn().ends_with("Foe") {
        ring.next();
    }
    ring
}

#[test]
fn a_parry_must_beat_the_attack_roll_and_is_tried_once_a_round() {
    let (mut ring, line) = (with_ally(FIXED), "targets=@Hero guard=auxiliary-parry:@Ally anyway");
    ring.strike("Foe", line, &[1, 1, 2]);
    let mut tied = ring.clone();
    tied.strike("Foe", line, &[4, 4, 4, 3, 3, 4, 5]);
    assert_eq!(tied.health("Hero"), 12 - 5);
    assert_eq!(verdict(&ring.strike("Foe", line, &[4, 4, 4, 3, 4, 4])), "Miss");
    let again = "strike targets=@Hero guard=auxiliary-parry:@Ally";
    assert!(overruled(&ring, "Foe", again).contains("Auxiliary parry"));
    assert!(ring.refusal(&ring.get("Ally").id, &ring.command("parry")).can_override);
    while !ring.next().ends_with("Foe") {}
    ring.on("Foe", again);
}

#[test]
fn the_odds_count_the_parry() {
    let ring = with_ally(FIXED);
    let card = ring.aim("Foe", "targets=@Hero guard=auxiliary-parry:@Ally", "Hero");
    let hits = |applied: &Applied| verdict(applied) != "Miss";
    let ways = ring.table.chances(&ring.get("Foe").id, &card.only, hits);
    let lands: f64 = ways.iter().filter(|way| *way.0).map(|way| way.1).sum();
    assert!((card.chance - lands).abs() < 1e-9);
    assert!(card.chance < ring.aim("Foe", "targets=@Hero", "Hero").chance - 0.4);
}

#[test]
fn an_ally_blesses_a_defence_curses_an_attack_and_undoes_a_hit() {
    let ring = with_ally(None);
    let fields = ring.offer("Foe", "strike targets=@Hero").fields;
    assert!(fields.iter().any(|field| field.label == "In defence of Hero"));
    for (skill, faces) in [
        ("blessing", &[4, 4, 4, 1, 1, 2, 5, 5, 5][..]),
        ("curse", &[6, 6, 5, 1, 1, 2, 3, 3, 3]),
        ("miracle", &[6, 6, 6, 3, 3, 3]),
    ] {
        let mut ring = ring.clone();
        let miss = ring.strike("Foe", &format!("targets=@Hero guard={skill}:@Ally"), faces);
        let left = if skill == "miracle" { "0 left today" } else { "2 left today" };
        assert_eq!((verdict(&miss), &*miss.entries.last().unwrap().detail), ("Miss", left));
    }
}

#[test]
fn an_allys_blessing_and_miracle_reach_any_roll_and_are_counted_on_their_sheet() {
    let mut ring = with_ally(FIXED);
    for _ in 0..3 {
        let test = ring.on_sheet("Hero", "test of=will with=blessing:@Ally", &[1, 1, 2, 3, 3, 3]);
        assert_eq!(verdict(&test), "Success");
    }
    assert!(overruled(&ring, "Hero", "strike targets=@Foe with=blessing:@Ally").contains("Ally"));
    ring.on_sheet("Hero", "test of=will with=miracle:@Ally", &[5, 5, 5]);
    let hit = ring.strike("Hero", "weapon=punch targets=@Foe with=miracle:@Ally", &[1, 1, 1]);
    assert_eq!(verdict(&hit), "Hit");
    let spent = ring.refusal(&ring.get("Ally").id, &ring.command("use skill=miracle"));
    assert!(spent.message.contains("no uses left"));
}

#[test]
fn the_forecast_parries_and_blesses() {
    let mut ring = with_ally(FIXED);
    ring.run("add-block name=Other hp=50");
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    let steps: Vec<_> = (0..3).flat_map(|seed| forecast.steps(seed)).collect();
    for (key, skill) in [("guard", "auxiliary-parry:"), ("with", "blessing:")] {
        assert!(
            steps.iter().any(|step| step.command.get(key).is_some_and(|ids| ids.contains(skill)))
        );
    }
}
