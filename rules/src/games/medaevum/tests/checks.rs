use super::{Seat, add_knight, assert_near, knight, rows, verdict};
use crate::campaign::testing::command;
use crate::games::medaevum::resolve::{Edge, Outcome};

fn outcome(ada: &Seat, line: &str, faces: &[i32]) -> String {
    verdict(&ada.fork().roll(line, faces)).to_owned()
}

#[test]
fn example_1_combat_53_succeeds_up_to_52_and_doubles_are_critical() {
    let ada = knight(&["dice combat=18"]);
    let outcomes = [52, 53, 44, 55].map(|roll| outcome(&ada, "check score=combat", &[roll]));
    assert_eq!(outcomes, ["Success", "Failure", "Critical success", "Critical failure"]);
}

#[test]
fn example_2_an_expert_adds_15_and_an_equal_double_fails_critically() {
    let ada = knight(&["learn name=Melee tier=Expert"]);
    let line = "check score=combat skill=Melee";
    assert_eq!(ada.offer(line).numbers[0].total(), 55);
    assert_eq!([54, 55].map(|roll| outcome(&ada, line, &[roll])), ["Success", "Critical failure"]);
}

#[test]
fn example_4_the_bands_win_at_any_target() {
    let ada = knight(&[]);
    assert_eq!(outcome(&ada, "check score=combat modifier=-37", &[5]), "Critical success");
    let outcomes = [94, 95, 0].map(|roll| outcome(&ada, "check score=combat modifier=70", &[roll]));
    assert_eq!(outcomes, ["Success", "Critical failure", "Critical failure"]);
}

#[test]
fn example_5_advantage_keeps_the_better_outcome_before_the_lower_roll() {
    let ada = knight(&["dice combat=15"]);
    for (edge, faces, kept, dropped) in [
        ("advantage", [12, 44], 44, 12),
        ("disadvantage", [12, 44], 12, 44),
        ("advantage", [31, 12], 12, 31),
        ("disadvantage", [70, 61], 70, 61),
    ] {
        let applied = ada.fork().roll(&format!("check score=combat {edge}"), &faces);
        let left_out = applied.entries[0].faces.iter().filter(|face| face.dropped);
        assert_eq!(applied.entries[0].total, Some(kept));
        assert_eq!(left_out.map(|face| face.value).collect::<Vec<_>>(), [dropped]);
    }
    assert_eq!(outcome(&ada, "check score=combat advantage disadvantage", &[12]), "Success");
}

#[test]
fn a_check_shows_all_four_chances_before_the_roll() {
    // Under 53: 1–5 and four doubles are critical, as are four doubles and 95–100 above it.
    let odds = knight(&["dice combat=18"]).offer("check score=combat").odds.unwrap();
    let shown: Vec<_> = odds.outcomes.iter().map(|one| (one.label.as_str(), one.chance)).collect();
    assert_eq!(
        shown,
        [
            ("Critical success", 0.09),
            ("Success", 0.43),
            ("Failure", 0.38),
            ("Critical failure", 0.1)
        ]
    );
    assert_near(odds.headline.unwrap().chance, 0.52);
}

#[test]
fn the_odds_of_two_dice_match_every_pair_counted() {
    for edge in [Edge::Even, Edge::Advantage, Edge::Disadvantage] {
        for target in [-20, 3, 33, 50, 95, 110] {
            let mut kept = [0; 100];
            for pair in 0..10_000 {
                kept[edge.keep(pair / 100 + 1, pair % 100 + 1, target) as usize - 1] += 1;
            }
            assert_eq!(edge.weights(target), kept, "{edge:?} under {target}");
        }
    }
    assert_near(Edge::Advantage.chance_to_succeed(53), 1.0 - 0.48 * 0.48);
    assert_near(Edge::Disadvantage.chances(53)[Outcome::CriticalFailure as usize], 0.19);
}

#[test]
fn the_odds_shown_are_those_of_the_roll() {
    let ada = knight(&["learn name=Riding tier=Master"]);
    let line = "check score=speed skill=Riding";
    let rolled = ada.table.chances(&ada.id, &command(line), |applied| verdict(applied).to_owned());
    for shown in ada.offer(line).odds.unwrap().outcomes {
        assert_near(shown.chance, rolled[&shown.label]);
    }
}

#[test]
fn any_failure_adds_one_stress_with_its_cause_and_forces_no_panic() {
    let mut ada = knight(&[]);
    ada.roll("check score=strength", &[20]);
    assert_eq!(ada.stress(), 2);
    ada.roll("check score=strength", &[60]);
    assert!(ada.roll("check score=fear", &[99]).prompts.is_empty());
    let history = ada.meter().history;
    let marks: Vec<_> = history.iter().map(|mark| (&*mark.cause, mark.from, mark.to)).collect();
    assert_eq!(marks, [("Strength check failed", 2, 3), ("Fear save failed", 3, 4)]);
}

#[test]
fn an_attack_uses_the_weapons_skill_and_a_hit_offers_its_damage() {
    let mut ada = knight(&["learn name=Melee", "take name=Sword"]);
    assert_eq!(ada.offer("check item=Sword").numbers[0].total(), 50);
    assert_eq!(ada.offer("check item=Sword skill=none").numbers[0].total(), 40);
    assert!(ada.roll("check item=Sword", &[50]).next.is_empty());
    assert_eq!(ada.roll("check item=Sword", &[49]).next[0].1.label, "Roll damage 2d8");
    assert_eq!(verdict(&ada.roll("roll-damage item=Sword", &[3, 8])), "11 damage");
}

#[test]
fn a_condition_tilts_only_its_own_checks_and_the_gm_can_waive_it() {
    let mut ada = knight(&[]);
    ada.run("add-condition condition=Lamed");
    assert_eq!(ada.roll("check score=speed", &[10, 80]).entries[0].total, Some(80));
    assert_eq!(outcome(&ada, "check score=strength", &[10]), "Success");
    assert_eq!(outcome(&ada, "check score=speed disadvantage=false", &[10]), "Success");
}

#[test]
fn the_party_saves_together_and_the_fallen_sit_it_out() {
    let mut ada = knight(&["learn name=Theology"]);
    let bran = add_knight(&mut ada.table, "Bran", &["dice fear=20"]);
    let campaign = ada.table.campaign.clone();
    let line = "party action=check score=fear any together";
    let chances = ["Ada: 39% chance of success", "Bran: 49% chance of success"];
    assert_eq!(rows(&ada.table.offer(&campaign, line)), chances);
    let chances = ["Ada: 49% chance of success", "Bran: 49% chance of success"];
    assert_eq!(rows(&ada.table.offer(&campaign, &format!("{line} skill=Theology"))), chances);
    ada.table.roll(&campaign, line, &[45, 45]);
    assert_eq!((ada.stress(), ada.of(&bran).stress()), (3, 2));

    ada.fall();
    assert!(ada.refusal("check score=fear").can_override);
    ada.table.roll(&campaign, line, &[70]);
    assert_eq!((ada.stress(), ada.of(&bran).stress()), (3, 3));
}
