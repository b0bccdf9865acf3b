//! The dice, DCs and times of each school.

use super::*;

const FORCE: &str = "feat name=Myy; feat name=Forcecraft";

#[test]
fn line_308_verbal_offence_against_will() {
    let joe = Player::at(Table::new(Game::Arda), "Joe", "points Strength=18 Intelligence=18");
    let mut shaman =
        Player::at(joe.table, "Shaman", "about level=7; feat name=Myy; ranks Make=4 Fire=2");
    let cast = shaman.roll(&format!("cast method=Make forms=Fire target={}", joe.id), &[10, 3, 7]);
    assert_eq!((line(&cast, "Effect").0, line(&cast, "Takes 18").1), (36, "Medium"));
}

#[test]
fn x9_protection_soaks_weapons_and_its_own_form() {
    let mut player = Player::new("about level=7; feat name=Myy; ranks Protect=4 Mana=2");
    player.does("attune form=Mana").roll("cast method=Protect forms=Mana", &[10, 3, 8]);
    assert!(player.has_chip("Protection 19/Mana"));
    player.does("damage amount=5 source=Fire; damage amount=6 source=Mana; damage amount=4");
    assert!(player.has_chip("Protection 9/Mana") && player.health() == 121 - 5);
    assert_eq!(player.does("damage amount=12").health(), 121 - 8);
    player.roll("cast method=Protect forms=Mana shield", &[10, 3]);
    assert!(player.has_chip("Protection 6/Mana"));
}

#[test]
fn x10_ranks_set_the_casting_time() {
    // Arcana is 3 without ranks.
    let time = |ranks: i32, dc| {
        Player::new(&format!("feat name=Myy; ranks Make={}", ranks - 3))
            .needs(&format!("cast dc={dc}"))
    };
    assert_has(&time(12, 25), "3 rounds");
    assert_has(&time(19, 10), "1 round");
    assert_has(&time(20, 10), "minor action");
    assert_has(&time(30, 10), "instant");
    assert_has(&Player::new("feat name=Myy; points Intelligence=10").refusal("cast"), "some ranks");
    assert_has(
        &Player::under(&[("A49", "on")], "feat name=Myy; ranks Make=27").needs("cast"),
        "1 action",
    );
}

#[test]
fn line_408_forcecraft_by_actions_and_doublings() {
    for level in [10, 14] {
        let mut player = Player::new(&format!("about level={level}; {FORCE}"));
        player.does("attune school=Forcecraft element=Fire minutes=90");
        assert_has(
            &player.needs("cast school=Forcecraft actions=7"),
            "DC 10, 3 times · 7 actions · 3d10+6",
        );
        assert_has(
            &player.needs("cast school=Forcecraft actions=7 doublings=2"),
            "DC 30, 3 times · 7 actions · 14d10+6",
        );
    }
}

#[test]
fn lines_84_and_490_a_crystal_and_chaos_each_give_two_dice_for_one() {
    let player = Player::new(&format!(
        "about level=10; {FORCE}; feat name=Kao; take model=Focusing_crystal"
    ));
    assert_has(&player.needs("cast school=Forcecraft actions=2"), "· 1d10 ·");
    assert_has(&player.needs("cast school=Forcecraft actions=2 crystals=1"), "· 2d10 ·");
    assert_has(&player.needs("cast school=Chaos actions=1"), "· 2d10 ·");
    assert_has(&player.refusal("cast school=Chaos crystals=2"), "crystals");
}

#[test]
fn x11_forcecraft_with_two_elements_and_a_crystal() {
    let mut player = Player::new(&format!("about level=20; {FORCE}; take model=Focusing_crystal"));
    player.does("attune school=Forcecraft element=Ice minutes=60");
    let cast = "cast school=Forcecraft actions=5 elements=Fire,Ice crystals=1";
    assert_has(&player.needs(cast), "DC 13, 2 times · 5 actions · 5d8+4");
    // Arcana +3 makes 13 on 11 faces, in each of two rounds.
    assert_near(player.offer(cast).odds.unwrap().headline.unwrap().chance, 0.55 * 0.55);
    assert_eq!(line(&player.roll(cast, &[10, 10, 3, 1, 2, 3, 4, 5]), "Effect").0, 19);
    assert_eq!(line(&player.roll(cast, &[10, 9, 3]), "Casts").1, "Fails");
    assert_has(&player.refusal("cast school=Forcecraft elements=Fire,Ice,Air,Void"), "3 elements");
}

#[test]
fn x12_chaos_works_runs_wild_or_does_nothing() {
    let mut player = Player::new("about level=5; feat name=Kao");
    let cast = format!("cast school=Chaos actions=2 target={}", player.id);
    assert_has(&player.does("attune minutes=45").needs(&cast), "4d8+3");
    assert_eq!(
        line(&player.roll("cast school=Chaos actions=2", &[1, 3, 8, 1, 4, 4]), "Effect").0,
        20
    );
    assert_eq!(line(&player.roll(&cast, &[2, 3, 8, 1, 4, 4]), "Casts").1, "Wild");
    assert_eq!((line(&player.roll(&cast, &[3, 3]), "Casts").1, player.health()), ("Nothing", 115));
    assert_eq!(
        line(&player.roll("cast school=Chaos wish", &[3, 3, 1, 1]), "Casts").1,
        "The GM’s choice"
    );
}

#[test]
fn x13_faith_by_ranks_and_aspects() {
    let mut player = Player::new("about level=11; feat name=Faith");
    player.does("worship aspect=Sun minutes=20");
    let cast = player.roll("cast school=Faith actions=2 intent=Other", &[10, 2, 3, 5, 8]);
    assert_eq!(line(&cast, "Effect").0, 21);
    assert!(player.has_chip("Faith: Sun 3 minutes"));
    assert_has(&player.refusal("cast school=Faith actions=3"), "allow 2 actions");
    player.does("worship aspect=Night minutes=10 opposed=Sun; worship aspect=Sea minutes=900");
    let aspects =
        player.read(|hero| hero.state.aspects.iter().map(|held| held.ranks).collect::<Vec<_>>());
    assert_eq!(aspects, [1, 1, 6]);
    assert_has(&player.needs("cast school=Faith aspects=Sun,Sea"), "DC 15");
    assert_has(&player.needs("cast school=Faith power=Own_power"), "1d4+3");
}

#[test]
fn a_demon_needs_no_ranks_and_leaves_checks_to_make() {
    let mut player = Player::new("about level=2; feat name=Faith");
    assert_has(&player.offer("cast power=Demon").note, "106 health");
    player.roll("cast power=Demon", &[10, 4, 2]);
    assert_eq!(
        [2, 3].map(|face| player.roll("lash", &[face]).entries[0].verdict.clone()),
        ["Lashes out", "Stays calm"]
    );
    assert_has(&player.refusal("lash"), "No demon");
}

#[test]
fn line_540_weaves_and_their_combinations() {
    let mut player = Player::new("about level=20; points Charisma=24; feat name=Weaving");
    assert_has(&player.needs("cast threads=Nether actions=4"), "8d8+7");
    assert_has(&player.needs("cast threads=Air,Fire"), "4d8+7");
    assert_has(&player.needs("cast threads=Air,Nether rounds=2"), "2d8+2d6+21");
    assert_has(&player.refusal("cast intent=Other gate"), "Gate weaving");
    player.does("add-condition condition=Poisoned");
    player.roll(&format!("cast threads=Fire,Water target={}", player.id), &[10, 3, 1, 1, 1]);
    player.roll("round", &[2, 2]);
    player.roll("round", &[1, 2]);
    assert_eq!(player.does("round").health(), 160 - 9 - 4 - 3);
}

#[test]
fn line_538_opposed_threads_undo_each_others_gift() {
    let player = Player::new("feat name=Weaving");
    let says = |threads: &str, word: &str| {
        player.offer(&format!("cast threads={threads}")).note.contains(word)
    };
    assert!(says("Fire,Nether", "immune") && says("Fire,Life", "heals"));
    assert!(!says("Fire,Life,Nether", "immune") && !says("Fire,Life,Nether", "heals"));
    assert!(says("Fire,Astral", "dream") && !says("Wild,Fire,Astral", "dream"));
}

#[test]
fn line_388_a_fire_elemental_by_alter_body() {
    let mut barbara = Player::new(
        "about level=15; points Charisma=18; feat name=Myy; ranks Fire=10 Body=5 Control=5",
    );
    barbara.does("attune form=Fire minutes=90");
    let change = "cast school=Transform element=Fire way=Alter_Body";
    assert_has(&barbara.offer(change).note, "attunement 13 · 2d10+28 · 19 hours");
    barbara.roll(change, &[10, 3]);
    assert!(barbara.has_chip("Fire elemental 19 hours"));
    assert_eq!(line(&barbara.roll("cast school=Elemental", &[10, 4, 5]), "Effect").0, 37);
    assert_eq!(barbara.does("damage amount=30; damage amount=30 source=Air").health(), 145);
    barbara.roll("damage amount=73 source=Ice", &[99]);
    assert!(barbara.read(|hero| hero.form().is_none()));
}

#[test]
fn line_390_a_water_elemental_without_ranks() {
    let mut joe =
        Player::new("about level=20; points Charisma=24; feat name=Myy; feat name=Elemental_form");
    joe.does("attune form=Water minutes=120");
    assert_has(
        &joe.offer("cast school=Transform element=Water").note,
        "attunement 18 · 2d10+35 · 17 hours",
    );
    let ac = joe.number("AC");
    joe.does("trauma amount=2").roll("cast school=Transform element=Time way=Trauma", &[10]);
    assert_eq!(joe.number("AC"), ac + 5);
    assert_has(&joe.needs("cast school=Elemental"), "6d10");
    assert_eq!(joe.does("time hours=2").number("AC"), ac);
}
