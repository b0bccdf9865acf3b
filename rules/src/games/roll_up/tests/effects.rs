//! Startups, abilities, conditions and gear as effects, and the pools that pay for them.

use serde_json::json;

use super::{Seat, assert_near};
use crate::campaign::testing::Ring;
use crate::campaign::{Game, Key, Kind, Transcript};
use crate::games::roll_up::RollUp;
use crate::sheet::{Block, Command};

/// Attack 22, Defense 14, 137 lb, Fear 12, Life 108, Will 28, Energy 28 and Initiative 10.
const DICE: &str = "dice luck=20 weight=13 attack=14 defense=6 fear=4 life=10 life-2=10 will=4 will-2=5 energy=4 energy-2=5 persona=5 initiative=10";
const SYLPH: &str = "new-race name=Sylph; edit-race row=1 ability-1=Glides disability-1=Frail";

fn adds(number: &str, amount: i32) -> String {
    json!({ "changes": [{ "on": number, "op": { "add": amount } }] }).to_string()
}

impl Seat {
    #[track_caller]
    fn use_of(&self, power: &str) -> Command {
        self.row(power).unwrap().buttons.remove(0).command
    }

    fn attempt(&mut self, command: &Command, faces: &[i32]) -> Result<(), String> {
        let done = self.table.attempt(&self.id, command, &Transcript::faces(1, faces));
        done.map(drop).map_err(|stop| format!("{stop:?}"))
    }

    /// Takes an item, and gives its id.
    fn take(&mut self, name: &str) -> String {
        self.run(&format!("take name={name}"));
        self.table.scene::<RollUp>(&self.id).cast[0].gear.items.pop().unwrap().id
    }
}

fn duel(ann: &str, bo: &str) -> Ring {
    let mut ring = Ring::new(Game::RollUp);
    ring.hero("Ann", &format!("{DICE}; dice initiative=15; {ann}"));
    ring.hero("Bo", &format!("{DICE}; {bo}"));
    ring.run("start");
    ring
}

#[test]
fn a_startup_does_what_the_row_of_its_own_chart_says() {
    let mut seat = Seat::draft(DICE);
    seat.rewrite("startups-1", &[&["1-4", "Fleet", "", &adds("mobility", 2)]]);
    seat.rewrite("startups-2", &[&["1-4", "Fleet", "", &adds("response", 3)]]);
    seat.roll("draw kind=startup", &[1]);
    assert_eq!((seat.get("mobility"), seat.get("response")), (3, 2));
    seat.roll("draw kind=startup", &[1]);
    seat.run("finish anyway");
    assert_eq!((seat.get("mobility"), seat.get("response")), (3, 5));
    assert_eq!(seat.row("Fleet").unwrap().detail, "+2 to Mobility");
}

#[test]
fn a_typed_startup_goes_by_the_table_of_traits_and_its_own_sentences() {
    let mut seat = Seat::hero(&format!("{DICE}; draw kind=startup name=Tough"));
    seat.rewrite("traits", &[&["tough", "", &adds("life", 20)]]);
    assert_eq!(seat.get("life"), 128);
    let Some(Block::Buttons(add)) = seat.row("Tough").unwrap().drawer.pop() else { panic!() };
    seat.attempt(&add[0].command.clone().with("number", "life").with("amount", 5), &[]).unwrap();
    assert_eq!(seat.get("life"), 133);
}

#[test]
fn a_races_traits_reach_its_heroes_keep_through_a_new_name_and_travel_with_it() {
    let mut seat = Seat::hero(&format!("{SYLPH}; {DICE}"));
    seat.run("edit-trait row=1 trait=Glides line=0 number=mobility amount=4");
    seat.rewrite("disabilities", &[&["1-4", "Frail", "", &adds("life", -8)]]);
    seat.run("edit-race row=1 ability-1=Soars");
    assert_eq!((seat.get("mobility"), seat.get("life")), (5, 100));
    let text = seat.offer("export-race row=1").fields.remove(0).value;
    let mut theirs = Seat::draft(DICE);
    theirs.send("paste-race", "text", &text).unwrap();
    assert_eq!((theirs.get("mobility"), theirs.get("life")), (5, 100));
    theirs.run("race race=Baseline");
    assert_eq!((theirs.get("mobility"), theirs.get("life")), (1, 108));
    assert!(theirs.send("paste-race", "text", "Race: A\nTraits: B\nEffects: {").is_err());
}

#[test]
fn a_racial_power_is_paid_from_any_reserve_and_its_use_comes_back_with_the_night() {
    for pool in ["Energy", "Magic", "Soulmere", "Stamina", "Imbue", "Mutation Points"] {
        let mut seat = Seat::hero(&format!("{SYLPH}; {DICE}"));
        seat.run("lose score=life amount=9");
        let pays = pool.replace(' ', "_");
        seat.run(&format!("edit-trait row=1 trait=Glides line=0 op=power uses=1 per=day pays={pays} cost=3 whom=bearer deed=heal dice=1d6"));
        let (before, power) = (seat.left(pool), seat.use_of("Glides"));
        seat.attempt(&power, &[4]).unwrap();
        assert_eq!((seat.left(pool), seat.left("life")), (before - 3, 103), "{pool}");
        seat.run("rest brief");
        assert!(seat.attempt(&power, &[4]).unwrap_err().contains("no use left"));
        seat.run("rest");
        seat.attempt(&power, &[4]).unwrap();
        seat.run("rest; edit-race row=1 ability-1=");
        assert!(seat.attempt(&power, &[4]).unwrap_err().contains("no longer"));
    }
}

#[test]
fn example_4_an_items_abilities_gain_5_for_each_point_of_tech_or_fail() {
    for (tech, healed) in [(7, Some(25)), (4, Some(10)), (3, Some(5)), (2, None)] {
        let mut seat = Seat::hero(&format!("edit-race row=0 tech={tech}; {DICE}"));
        let id = seat.take("Arc_pistol");
        seat.run("lose score=life amount=50");
        seat.run(&format!(
            "edit-effect source={id} line=0 op=power whom=bearer deed=heal dice=1d12"
        ));
        let effects = seat.table.scene::<RollUp>(&seat.id).cast[0].effects.clone();
        let power = Command::new("use-power").with("effect", &effects[0].id).with("power", 0);
        assert_eq!(seat.attempt(&power, &[10]).ok().map(|()| seat.left("life") - 58), healed);
    }
}

#[test]
fn a_roll_with_an_item_that_has_a_cost_spends_its_pool() {
    let mut seat = Seat::hero(DICE);
    let id = seat.take("Sword");
    seat.run(&format!("edit-item item={id} pool=energy cost=20"));
    assert_eq!(seat.roll("check score=attack", &[5]).entries[0].total, Some(30));
    assert_eq!(seat.left("energy"), 8);
    assert!(seat.refusal(&format!("check score=attack item={id}")).can_override);
    assert_eq!(seat.roll("check score=attack", &[5]).entries[0].total, Some(27));
}

#[test]
fn a_ward_against_ranged_attacks_meets_only_those() {
    let mut ring = duel("take name=Crossbow", "");
    ring.on_sheet(
        "Bo",
        "add-condition op=add number=defense amount=2 when=against-ranged ends=dawn",
        &[],
    );
    assert_eq!(ring.aim("Ann", "score=attack", "Bo").detail, "Defense 16");
    assert_eq!(ring.aim("Ann", "score=attack item=none", "Bo").detail, "Defense 14");
    ring.on_sheet("Bo", "rest", &[]);
    assert_eq!(ring.aim("Ann", "score=attack", "Bo").detail, "Defense 14");
}

#[test]
fn resistance_and_extra_dice_count_in_the_damage_and_in_its_mean() {
    let mut ring = duel("", "");
    ring.on_sheet("Ann", "add-condition op=add number=to-hit amount=20 op2=dice dice2=1d4 kind2=magic op3=dice dice3=3 kind3=mental", &[]);
    ring.on_sheet("Bo", "add-condition op=resistant kind=physical op2=weak kind2=magic", &[]);
    // It always hits, for 43 to 62 halved and rounded down, and twice a d4.
    assert_near(ring.aim("Ann", "score=attack", "Bo").mean, 26.0 + 5.0);
    ring.strike("Ann", "score=attack targets=@Bo", &[5, 1, 3]);
    let pools = ring.get("Bo").summary.pools;
    assert_eq!((pools[0].current, pools[1].current), (108 - 23 - 6, 28 - 3));
}

#[test]
fn a_hit_can_inflict_one_of_the_campaigns_conditions_unless_its_target_saves() {
    let mut ring = duel("edit-race row=0 abilities=Sting", "");
    let stunned = json!({ "changes": [{ "on": "action", "op": "forbid" }] }).to_string();
    ring.table.rewrite("conditions", &[vec!["Stunned".into(), String::new(), stunned]]);
    ring.on_sheet("Ann", "edit-trait row=0 trait=Sting line=0 op=power uses= trigger=hit save=fear against=20 deed=condition condition=Stunned count=1", &[]);
    // Example 19: Fear 12 passes on an 8, and a 7 costs a point.
    ring.strike("Ann", "score=attack targets=@Bo", &[6, 1, 8]);
    assert!(ring.get("Bo").summary.chips.is_empty());
    ring.strike("Ann", "score=attack targets=@Bo anyway", &[6, 1, 7]);
    let bo = ring.get("Bo");
    assert_eq!((bo.summary.chips[0].label.as_str(), bo.summary.pools[2].current), ("Stunned", 11));
    assert!(ring.table.refusal(&bo.id, "check score=attack").message.contains("Stunned"));
    ring.run("next");
    ring.run("next");
    assert!(ring.get("Bo").summary.chips.is_empty());
}

#[test]
fn what_passes_leaves_strength_alone_and_initiative_stops_at_25() {
    let mut seat = Seat::hero(DICE);
    seat.run("add-condition op=add number=attack amount=4 op2=add number2=initiative amount2=30");
    assert_eq!((seat.get("attack"), seat.get("strength"), seat.says("stale")), (26, 217, false));
    assert_eq!(seat.get("initiative"), 25);
}

#[test]
fn a_change_to_every_roll_counts_in_checks_and_trauma_checks() {
    let mut seat = Seat::hero(DICE);
    seat.run("add-condition op=add number=all-rolls amount=-2");
    for line in ["check score=attack against=30", "trauma-check score=fear"] {
        assert_near(seat.offer(line).odds.unwrap().headline.unwrap().chance, 11.0 / 20.0);
    }
    assert_near(seat.trauma().risks[0].chance, 9.0 / 20.0);
}

#[test]
fn format_1s_conditions_become_effects() {
    let mut seat = Seat::hero(DICE);
    let mut saved = seat.table.saved(&seat.id);
    saved["state"]["conditions"] = json!([{ "id": "7r5v5c", "name": "Off balance" }]);
    seat.table.library.load(Key::new(Kind::Character, &seat.id), &saved).unwrap();
    assert_eq!(seat.sheet().summary.chips[0].label, "Off balance");
    seat.run("end-condition condition=7r5v5c");
    assert!(seat.sheet().summary.chips.is_empty());
}
