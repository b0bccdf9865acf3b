//! Effects in an exchange.

use super::*;

#[test]
fn poison_is_poisonous_damage_on_each_of_its_victims_turns() {
    for (block, each) in [("", 3), ("resistant=poisonous", 2), ("immune=poisonous", 0)] {
        let mut ring = duel(None, "", block);
        ring.on("Foe", "condition condition=poisoned damage=3");
        next_round(&mut ring);
        next_round(&mut ring);
        assert_eq!(ring.health("Foe"), 50 - 2 * each, "{block}");
    }
}

#[test]
fn a_spells_poison_deals_its_degree_for_three_turns() {
    let hero = "class class=alchemist; level level=5; learn spell=sour-blood anyway";
    let mut ring = duel(None, hero, "");
    ring.on("Hero", "strike spell=sour-blood targets=@Foe result:@Foe=1 amount:@Foe=0");
    (0..4).for_each(|_| next_round(&mut ring));
    assert_eq!((ring.health("Foe"), ring.chips("Foe").len()), (50 - 3 * 2, 0));
}

#[test]
fn a_watchman_adds_a_d6_to_a_save_of_perception() {
    let mut ring = duel(
        None,
        &format!(
            "{CASTER}; add-spell name=Glare magic=inborn delivery=resisted save=perception dice=2"
        ),
        "",
    );
    ring.hero("Guard", "race race=human; grant skill=watchman anyway");
    let (id, fight) = (ring.get("Hero").id, ring.fight.clone());
    let moves = ring.table.library.moves(&fight, &id).unwrap();
    let glare = moves.into_iter().find(|one| one.name == "Glare").unwrap().command;
    let spell = format!("spell={}", glare.get("spell").unwrap());
    assert!(
        ring.aim("Hero", &spell, "Guard").chance < ring.aim("Hero", &spell, "Foe").chance - 0.1
    );
    let cast = ring.strike("Hero", &format!("{spell} targets=@Guard"), &[3, 3, 3, 4, 4, 3, 4]);
    assert_eq!((verdict(&cast), cast.entries[1].total), ("Resisted", Some(15)));
}

#[test]
fn a_ward_against_ranged_attacks_counts_only_against_them() {
    let mut ring = duel(None, "", "attack2=Bow dice2=1d6 ranged2");
    ring.on("Hero", "condition name=Ward number=defence amount=2 when=against-ranged");
    let against = |weapon| ring.aim("Foe", weapon, "Hero").detail;
    assert_eq!(["weapon=attack1", "weapon=attack2"].map(against), ["Defence 9", "Defence 11"]);
    let on_sheet = |line| ring.table.offer(&ring.get("Hero").id, line).numbers[0].total();
    assert_eq!(["defend", "defend with=against-shot"].map(on_sheet), [0, 2]);
}

#[test]
fn extra_dice_meet_the_resistance_to_their_own_type() {
    for (block, extra) in [("", 3), ("weak=burning", 6), ("immune=burning", 0)] {
        let mut ring = duel(FIXED, DAGGER, block);
        ring.on("Hero", "condition name=Flame op=dice dice=1d6 kind=burning");
        ring.strike("Hero", "targets=@Foe", &[4, 4, 4, 5, 3]);
        assert_eq!(ring.health("Foe"), 50 - 4 - extra, "{block}");
    }
}

#[test]
fn a_hypnotist_and_their_thrall_tilt_each_others_rolls() {
    let hero = format!(
        "{CASTER}; add-spell name=Gaze magic=inborn delivery=resisted condition=hypnotized"
    );
    let mut ring = duel(None, &hero, "");
    let id = ring.get("Hero").id;
    let moves = ring.table.library.moves(&ring.fight, &id).unwrap();
    let gaze = moves.into_iter().find(|one| one.name == "Gaze").unwrap().command;
    let spell = gaze.get("spell").unwrap();
    ring.on("Hero", &format!("strike spell={spell} targets=@Foe result:@Foe=1"));
    let offer = ring.offer("Foe", "strike targets=@Hero");
    assert_eq!(offer.fields[0].value, "disadvantage");
    assert!(offer.odds.unwrap().needs.contains("with advantage"));
}
