//! Abilities, passives and other effects, and casts under a Time Freeze.

use super::fights::{duel, first, left};
use super::{PLAIN, Solo, assert_near, upshot};
use crate::campaign::testing::Ring;
use crate::sheet::Move;

/// Ada has a Longsword and a passive with this sentence.
fn with_passive(sentence: &str) -> Solo {
    let mut solo =
        Solo::made("level level=10; add kind=weapon name=Longsword; add kind=passive name=Gift");
    solo.run(&format!("edit-effect source=@Gift line=0 {sentence}"));
    solo
}

fn moves(ring: &Ring) -> Vec<Move> {
    ring.table.library.moves(&ring.fight, &ring.get("Ada").id).unwrap()
}

#[test]
fn a_passive_counts_in_the_rolls_that_it_names_and_goes_with_its_row() {
    let lines =
        ["attack number=14", "check stat=Wisdom dc=11", "check stat=Wisdom kind=Save dc=11"];
    for (sentence, expected) in [
        ("op=add amount=2 number=all-rolls", [0.6, 0.6, 0.6]),
        ("op=add amount=2 number=wisdom", [0.5, 0.6, 0.6]),
        ("op=advantage roll=wisdom-rolls when=saves", [0.5, 0.5, 0.75]),
        ("op=disadvantage roll=to-hit when=melee", [0.25, 0.5, 0.5]),
        ("op=add amount=2 number=to-hit when=with-mana", [0.5; 3]),
    ] {
        let mut solo = with_passive(sentence);
        lines
            .iter()
            .zip(expected)
            .for_each(|(line, chance)| assert_near(solo.chance(line), chance));
        solo.run("remove id=@Gift");
        lines.iter().for_each(|line| assert_near(solo.chance(line), 0.5));
    }
}

#[test]
fn a_written_share_of_speed_follows_exhaustion_and_is_rounded_once() {
    let mut solo = with_passive("op=scale number=speed percent=150");
    solo.run("stack track=Exhaustion; add-condition condition=Frostbite");
    // 25 × 1.5 × ⅔, where rounding each step would give 24.
    assert_eq!(solo.read(|hero| hero.speed().total()), 25);
}

#[test]
fn written_defences_go_by_the_book_and_none_stops_true_damage() {
    for (sentence, taken) in [
        ("op=resistant kind=Fire", [18, 37]),
        ("op=immune kind=", [3, 37]),
        ("op=scale number=damage-taken percent=0 when=Fire", [0, 37]),
        ("op=add number=damage-taken amount=-5", [32, 37]),
        ("op=cap number=damage-taken limit=10", [10, 37]),
        ("op=weak kind=", [74, 74]),
    ] {
        let solo = with_passive(sentence);
        assert_eq!(
            solo.read(|hero| [5, 12].map(|kind| hero.hit_by(37, kind).amount)),
            taken,
            "{sentence}"
        );
    }
    let refusal = Solo::made("").refusal("add-condition op=resistant kind=True");
    assert!(refusal.contains("could never apply"), "{refusal}");
}

#[test]
fn a_defence_is_changed_and_removed_as_gear() {
    let mut solo = Solo::made("add kind=defence type=Fire");
    let id = solo.read(|hero| hero.defences()[0].id.clone());
    let of_fire = |solo: &Solo| solo.read(|hero| hero.hit_by(100, 5).amount);
    for (change, taken) in [("percent=20", 80), ("defence=Perfect_immunity", 0), ("type=Ice", 100)]
    {
        solo.run(&format!("edit id={id} {change}"));
        assert_eq!(of_fire(&solo), taken);
    }
    assert_eq!(
        solo.run(&format!("remove id={id}")).entries[0].title,
        "Loses: Perfect immunity: Ice"
    );
    assert!(solo.read(|hero| hero.actor.effects.is_empty()));
}

#[test]
fn an_ability_pays_counts_its_uses_and_gets_them_back_from_a_rest() {
    let mut solo = Solo::made("level level=10; add kind=ability name=Stone_skin");
    solo.run(
        "edit-effect source=@Stone_skin line=0 op=power uses=1 per=day pays=Ki cost=10 \
         trigger=free whom=bearer deed=bonus number=ac amount=3 ends=for count=2",
    );
    assert_eq!(solo.read(|hero| hero.means().len()), 1);
    let power = solo.read(|hero| format!("use-power effect={} power=0", hero.actor.effects[0].id));
    let ki = solo.left()[2];
    solo.run(&format!("{power}; round"));
    assert_eq!((solo.number("ac"), solo.left()[2]), (13, ki - 10.0));
    solo.run("round");
    assert_eq!((solo.number("ac"), &*solo.refusal(&power)), (10, "Stone skin has no use left."));
    solo.run("rest; add-condition condition=Time_Freeze rounds=1");
    assert_eq!(solo.refusal(&power), "Time Freeze: they have no reaction.");
    solo.run("round; add-condition op=forbid forbidden=Ki name=Seal");
    assert_eq!(solo.refusal(&power), "Seal: they can spend no Ki.");
}

#[test]
fn a_ward_against_ranged_attacks_spares_only_from_those() {
    for (weapon, detail, chance) in [("Longbow", "AC 17", 0.35), ("Longsword", "AC 15", 0.45)] {
        let mut ring = duel(&format!("add kind=weapon name={weapon}"), "");
        ring.on("Post", "condition op=add number=ac amount=2 when=against-ranged ends=dawn");
        let card = ring.aim("Ada", &first(&ring), "Post");
        assert_eq!(card.detail, detail);
        assert_near(card.chance, chance);
    }
}

#[test]
fn extra_dice_meet_the_defences_of_their_own_type() {
    let mut ring = duel("add kind=weapon name=Longsword", "resistant=Fire");
    ring.on("Ada", "condition op=dice dice=1d4 kind=Fire name=Flames");
    // Half of a d4, rounded down, is 1 on average.
    assert_near(ring.aim("Ada", &first(&ring), "Post").mean, 0.45 * (4.5 + 1.0));
    ring.strike("Ada", &first(&ring), &[20, 6, 4]);
    assert_eq!(ring.health("Post"), 100 - 6 - 2);
}

#[test]
fn a_suspended_cast_is_paid_once_and_finished_after_the_thaw_for_no_action() {
    let mut ring = duel("add kind=magic name=Fire_magic tier=3", "");
    let (ada, mana) = (ring.get("Ada").id, |ring: &Ring| ring.get("Ada").summary.pools[1].current);
    let cast = |ring: &Ring| moves(ring).remove(0).command.with("targets", ring.get("Post").id);
    ring.on("Ada", "condition condition=Time_Freeze rounds=1");
    let offer = ring.table.library.offer(&ada, &cast(&ring)).unwrap();
    let suspend = offer.confirm.iter().find(|way| way.label == "Suspend the cast").unwrap();
    ring.send(&ada, &suspend.command);
    assert_eq!((mana(&ring), &*ring.chips("Ada")[1]), (146 - 4, "Suspended Fire magic"));
    assert!(ring.refusal(&ada, &cast(&ring)).message.contains("waits for the thaw"));
    while ring.chips("Ada").len() > 1 {
        ring.next();
    }
    ring.reload();
    ring.rolled(&ada, &cast(&ring), &[20, 1, 2, 3]);
    assert_eq!((mana(&ring), ring.health("Post")), (142, 94));
    assert_eq!((left(&ring, "Ada"), ring.chips("Ada").len()), (vec![1, 1, 1], 0));
}

#[test]
fn only_one_cast_is_suspended_and_only_by_a_time_freeze() {
    let mut solo = Solo::made("add kind=magic name=Fire_magic; add kind=magic name=Ice_magic");
    assert_eq!(solo.refusal("suspend with=@Fire_magic"), "Only a Time Freeze suspends a cast.");
    solo.run("add-condition condition=Time_Freeze; suspend with=@Fire_magic");
    assert_eq!(solo.refusal("suspend with=@Ice_magic"), "Another cast is suspended already.");
    assert!(solo.refusal("suspend").starts_with("Only a cast"));
    solo.run("end-condition condition=Time_Freeze; attack with=@Fire_magic");
    assert_eq!(solo.left()[1], 9.5);
}

#[test]
fn a_timed_freeze_neither_cures_a_lasting_one_nor_lets_its_hits_land() {
    let mut solo = Solo::made("");
    solo.run("add-condition condition=Time_Freeze; add-condition condition=Time_Freeze rounds=1");
    solo.run("damage amount=4; round");
    assert_eq!(solo.left()[0], 15.0);
    solo.run("end-condition condition=Time_Freeze");
    assert_eq!(solo.left()[0], 11.0);
}

#[test]
fn outside_a_fight_a_cast_lands_on_one_of_the_party() {
    let mut solo = Solo::made("add kind=magic name=Ice_magic; add kind=magic name=Healing_magic");
    let bo = solo.table.draft();
    for line in super::lines(&format!("name name=Bo; {PLAIN}; finish anyway")) {
        solo.table.run(&bo, line);
    }
    let cast = format!("attack with=@Ice_magic target={bo}");
    // +2 against SAC 12.
    assert_near(solo.chance(&cast), 0.5);
    assert_eq!(upshot(&solo.roll(&cast, &[10])), (12, "Miss"));
    solo.roll(&cast, &[11, 6]);
    solo.roll(&format!("attack with=@Healing_magic target={bo}"), &[2]);
    let summary = solo.table.sheet(&bo).summary;
    assert_eq!((summary.pools[0].current, &*summary.chips[0].label), (11, "Frostbite"));
}
