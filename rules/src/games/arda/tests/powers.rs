//! Answers to spells, dispelling, spirits, elementals' powers and treasure.

use super::fights::{left, next_round, ring};
use super::*;
use crate::campaign::testing::Ring;

fn chip(ring: &Ring, name: &str) -> String {
    let chip = ring.get(name).summary.chips.pop().expect(name);
    format!("{} {}", chip.label, chip.detail).trim().to_owned()
}

fn item(ring: &Ring, name: &str) -> String {
    let moves = ring.table.library.moves(&ring.fight, &ring.get("Hero").id).unwrap();
    let mut named = moves.into_iter().filter(|one| one.name == name);
    named.find_map(|one| one.command.get("item").map(str::to_owned)).expect(name)
}

fn elemental(element: &str) -> Ring {
    let mut ring = ring("feat name=Elemental_form", "");
    ring.on_sheet("Hero", &format!("cast school=Transform element={element}"), &[10]);
    ring
}

#[test]
fn a3_and_a41_a_dodge_saves_one_from_a_spell_and_a_counter_saves_all() {
    let mut ring = ring("feat name=Weaving", "monster");
    // Focus passes on 10, and so does the foe's Reflex.
    assert_near(ring.aim("Hero", "school=Weaving defence=Dodge", "Foe").chance, 0.55 * 0.45);
    ring.strike("Hero", "school=Weaving defence=Dodge targets=@Foe", &[10, 3, 10]);
    ring.strike("Hero", "school=Weaving defence=Counter targets=@Ally,@Foe", &[10, 3, 7, 3]);
    assert_eq!((ring.health("Foe"), ring.health("Ally")), (200, 103));
    ring.next();
    assert_eq!(left(&ring, "Foe")[0], 0);
    next_round(&mut ring);
    ring.strike("Hero", "school=Weaving defence=Dodge targets=@Foe", &[10, 3, 9, 4]);
    assert_eq!(ring.health("Foe"), 200 - 7);
}

#[test]
fn an_items_power_can_be_dodged() {
    let mut ring = ring("take model=Rod_of_plumes", "monster");
    let rod = format!("item={} defence=Dodge targets=@Foe", item(&ring, "Rod of plumes"));
    ring.strike("Hero", &rod, &[1, 1, 1, 10]);
    ring.strike("Hero", &rod, &[1, 1, 1, 9]);
    assert_eq!(ring.health("Foe"), 200 - 17);
}

#[test]
fn line_420_arcana_against_the_casters_will_dispels_a_sigil() {
    let mut ring = ring("skill skill=arcana trained", "");
    for _ in 0..2 {
        ring.strike("Hero", "school=Sigil raises=AC targets=@Foe", &[3, 5]);
    }
    assert_eq!(ring.chips("Foe"), ["Sigil: AC +5", "Sigil: AC +5 (2)"]);
    // Arcana +3 reaches Will 16 on 13.
    assert_near(ring.aim("Ally", "deed=dispel", "Foe").chance, 0.4);
    ring.strike("Ally", "deed=dispel targets=@Foe", &[12]);
    ring.strike("Ally", "deed=dispel targets=@Foe", &[13]);
    assert_eq!(ring.chips("Foe"), ["Sigil: AC +5 (2)"]);

    let mut player = Player::new("skill skill=arcana trained");
    player.roll("cast school=Sigil raises=AC", &[3, 5]);
    player.roll("dispel", &[8]);
    assert_eq!(player.number("AC"), 13);
    assert_has(&player.refusal("dispel"), "no sigil");
}

#[test]
fn line_362_a_verbal_spell_may_speak_two_methods() {
    let mut player = Player::new("about level=7; feat name=Myy; ranks Make=4 Destroy=3 Fire=2");
    let cast = player.roll("cast method=Make also=Destroy forms=Fire", &[10, 3, 7]);
    assert_eq!((&*cast.label, line(&cast, "Effect").0), ("Casts Make Destroy Fire", 36 + 3));
    assert_has(&player.needs("cast method=Make also=Make forms=Fire"), "1d10+29");
}

#[test]
fn a29_a_spirit_fights_for_a_round_in_every_three_levels() {
    let mut ring = ring("about level=6; feat name=Faith", "ac=10");
    ring.strike("Hero", "school=Faith power=Angel summon targets=@Hero", &[10]);
    ring.reload();
    assert_eq!(ring.order(), ["Hero", "Angel", "Foe", "Ally"]);
    assert_eq!((ring.health("Angel"), &*chip(&ring, "Angel")), (118, "Summoned by Hero 2 rounds"));
    next_round(&mut ring);
    assert_eq!(ring.turn(), "2: Hero, Angel");
    ring.strike("Angel", "weapon=attack1 targets=@Foe", &[10, 12]);
    assert_eq!(ring.health("Foe"), 200 - 15);
    next_round(&mut ring);
    assert_eq!(ring.turn(), "3: Hero, Angel");
    ring.next();
    assert_eq!(ring.order(), ["Hero", "Foe", "Ally"]);
}

#[test]
fn a_forecast_summons_and_plays_the_same_fight_as_the_tracker() {
    let priest = "about level=21; feat name=Faith; favourite school=Faith power=Angel summon";
    let mut ring = ring(priest, "dice1=2d10");
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    assert_eq!(forecast.play(1, 5).fights, 5);
    let mut smote = false;
    for step in forecast.steps(2) {
        let applied = ring.table.attempt(&step.subject, &step.command, &step.dice).unwrap();
        smote |= applied
            .entries
            .iter()
            .any(|entry| entry.who == "Angel" && entry.title.starts_with("Smite on "));
    }
    assert!(smote && ring.tracker().notice.starts_with("No foe"));
}

#[test]
fn line_486_the_controlled_turn_on_their_friends_until_a_will_check_passes() {
    let mut ring = ring("feat name=Weaving", "");
    ring.strike("Hero", "school=Weaving threads=Wild,Astral targets=@Ally", &[10, 3, 4, 6]);
    assert_eq!(chip(&ring, "Ally"), "Controlled 4 rounds");
    assert_eq!(["Hero", "Foe"].map(|at| ring.aim("Ally", "", at).likely), [true, false]);
    ring.next();
    ring.next();
    assert_eq!(ring.tracker().prompts.len(), 1);
    let steps = ring.table.library.forecast(&ring.fight).unwrap().steps(1);
    assert_eq!(steps[0].command.get("what"), Some("Will"));
    ring.on_sheet("Ally", "check what=Will", &[7]);
    assert!(ring.chips("Ally").is_empty() && ring.tracker().prompts.is_empty());
}

#[test]
fn line_588_each_minute_of_a_fight_may_tire_and_a_second_wind_mends_it() {
    let mut ring = ring("points Strength=8 Constitution=8", "");
    (0..5).for_each(|_| next_round(&mut ring));
    assert!(ring.tracker().prompts.is_empty());
    next_round(&mut ring);
    assert_eq!(ring.tracker().prompts.len(), 1);
    ring.on_sheet("Hero", "check what=Tiring dc=1", &[1]);
    assert_eq!(chip(&ring, "Hero"), "Tired until a rest");
    ring.strike("Hero", "deed=surge wind targets=@Hero", &[1, 1]);
    assert_eq!((ring.chips("Hero").len(), left(&ring, "Hero")[0]), (0, 1));
}

#[test]
fn an_elementals_powers_follow_the_chart() {
    let at_ally = |element: &str, power: &str, faces: &[i32]| {
        let mut ring = elemental(element);
        ring.on_sheet("Ally", "take model=Mace", &[]);
        let line = format!("school=Elemental power={power} targets=@Ally");
        let last = ring.strike("Hero", &line, faces).entries.pop().unwrap();
        format!("{} {}", last.title, last.detail).trim().to_owned()
    };
    assert_eq!(at_ally("Ice", "Freeze", &[10, 2, 6]), "Frozen, 2 rounds");
    assert_eq!(at_ally("Ice", "Freeze", &[10, 2, 7]), "Resists it");
    assert_eq!(at_ally("Lava", "Melt_a_weapon", &[10, 6]), "Mace is ruined");
    assert_eq!(at_ally("Death", "Madden", &[10, 6, 3]), "Is shaken Trauma 0 → 3");
    // Tier 3 rolls 4d10, and without ranks adds Charisma.
    assert_eq!(at_ally("Void", "Drain_energy", &[10, 1, 2, 3, 4]), "Is drained Energy 130 → 117");
    assert_eq!(at_ally("Positive", "Mend", &[10, 1, 1, 1, 1, 1]), "Healed Health 103 → 111");
}

#[test]
fn mana_takes_half_and_darkmatter_breaks_apart() {
    let mut mana = elemental("Mana");
    mana.on_sheet("Hero", "damage amount=19", &[]);
    assert_eq!(mana.health("Hero"), 103 - 9);
    let mut dark = elemental("Darkmatter");
    dark.strike("Hero", "school=Elemental power=Break_apart targets=@Hero", &[10]);
    dark.on_sheet("Hero", "damage amount=9 source=Magic_weapon", &[]);
    assert_eq!(
        (dark.health("Hero"), &*dark.aim("Foe", "weapon=attack1", "Hero").detail),
        (103, "AC 6 · immune")
    );
}

#[test]
fn the_longsword_of_freezing_holds_for_three_rounds_if_resisted() {
    for (faces, health, frozen) in [(&[1, 1, 1, 10][..], 200, 3), (&[1, 1, 1, 9, 5], 187, 5)] {
        let mut ring = ring("take model=Longsword_of_freezing", "");
        let sword = format!("item={} targets=@Foe", item(&ring, "Longsword of freezing"));
        ring.strike("Hero", &sword, faces);
        assert_eq!(
            (ring.health("Foe"), chip(&ring, "Foe")),
            (health, format!("Frozen {frozen} rounds"))
        );
    }
}

#[test]
fn treasure_recharges_frees_shields_and_strikes_back() {
    let mut player = Player::new("take model=Blue_lightning_rod; take model=Amulet_of_freedom");
    let [rod, amulet] = ["Blue lightning rod", "Amulet of freedom"]
        .map(|name| format!("use item={}", player.item(name)));
    player.roll(&rod, &[1; 6]);
    assert_has(&player.does("time minutes=59").refusal(&rod), "recharging");
    player.does(&format!("add-condition condition=Frozen; {amulet}"));
    assert_eq!(player.chips(), ["Blue lightning rod recharging 1 minute"]);
    player.does("time minutes=1").roll(&rod, &[1; 6]);

    let mut ring = elemental("Ice");
    ring.on_sheet("Ally", "take model=Diamond_Ioun_stone", &[]);
    ring.on_sheet("Ally", "take model=Amulet_of_redress", &[]);
    ring.strike("Hero", "school=Elemental power=Freeze targets=@Ally", &[10, 2, 1]);
    assert!(ring.chips("Ally").is_empty());
    let hit = ring.strike("Foe", "weapon=attack1 targets=@Ally", &[15, 3]);
    assert_eq!(hit.next[0].1.caption, "returns 16");
}

#[test]
fn plain_regeneration_adds_one_die() {
    let mut player = Player::new("feat name=Regeneration");
    player.does("damage amount=19").roll("round", &[4]);
    player.roll("time minutes=1", &[2]);
    assert_eq!(player.health(), 103 - 19 + 9 + 7);
}
