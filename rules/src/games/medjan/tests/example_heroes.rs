//! Worked examples W1 to W14: births, builds and the numbers on a sheet.

use super::*;

const TRAIN: &str = "train attribute";

#[test]
fn w1_palatine_61_is_a_common_elf() {
    let card = race_card("Palatine Kingdoms", 61, None);
    assert_eq!([card.race, card.sub_race], ["Elvian", "Common elf"]);
    assert_eq!(Seat::hero("race region=palatine d100=61").line(), "Common elf · Level 1");
}

#[test]
fn w2_a_strong_human_trains_two_ways() {
    let born = Seat::draft("race region=teudene d100=46; gift d6=1");
    assert_eq!(born.line(), "Human · Level 1");
    let paladin = born.clone().then(&format!("{TRAIN}=stoutness; {TRAIN}=intellect; {TRAIN}=will"));
    assert_eq!(paladin.scores(), [3, 1, 1, 1, 0, 0]);
    let mage = born.then(&format!("{TRAIN}=intellect; {TRAIN}=intellect; {TRAIN}=will"));
    assert_eq!(mage.scores(), [3, 0, 2, 1, 0, 0]);
}

#[test]
fn w3_a_strong_leprechaun_trains_two_ways() {
    let born = Seat::draft("race region=teudene d100=76; gift d6=1");
    assert_eq!(born.line(), "Leprechaun · Level 1");
    let thrice = |attribute| born.clone().then(&format!("{TRAIN}={attribute};").repeat(3)).scores();
    assert_eq!(thrice("intellect"), [1, -2, 3, 2, 2, 0]);
    assert_eq!(thrice("dexterity"), [1, -2, 0, 2, 5, 0]);
}

#[test]
fn w4_a_critical_doubles_every_die_and_no_bonus() {
    let mut archer = Seat::human("ranger", 1, [0, 0, 0, 0, 2, 0]).holding("longbow");
    let hit = archer.roll("attack", &[6, 6, 6]);
    assert_eq!(archer.damage_after(&hit, &[1, 2, 3, 4]), 10 + 2);

    let mut duellist = Seat::human("knight", 1, [3, 0, 0, 0, 0, 0])
        .holding("rapier")
        .then("learn spell=horizontal-slash");
    let hit = duellist.roll("attack technique=horizontal-slash", &[6, 6, 6]);
    assert_eq!(duellist.damage_after(&hit, &[1, 2, 3, 4]), 10 + 3);
}

#[test]
fn w5_wizards_and_sorcerers_know_more_of_their_own() {
    let known = |class, level, intellect| {
        Seat::human(class, level, [0, 0, intellect, 0, 0, 0])
            .then("speciality speciality=fire")
            .may_know()
    };
    assert_eq!([known("life-and-death-mage", 1, 2), known("illusionist", 13, 5)], [(3, 1), (9, 4)]);
    assert_eq!([known("sorcerer", 1, 2), known("sorcerer", 13, 5)], [(2, 1), (5, 4)]);
}

#[test]
fn w6_experts_add_their_degree() {
    assert_eq!(Seat::human("scout", 5, [0, 0, 0, 0, 3, 0]).holding("dagger").bonus("attack"), 5);
    let sorceress = Seat::human("sorcerer", 5, [0, 0, 4, 0, 1, 0])
        .holding("scepter")
        .then("learn spell=fireball; learn spell=forked-bolt");
    assert_eq!(sorceress.bonus("cast spell=fireball"), 3);
    assert_eq!(sorceress.bonus("cast spell=forked-bolt"), 6);
}

#[test]
fn w7_parry_adds_up_and_heavy_armour_slows_the_weak() {
    let knight =
        Seat::human("knight", 1, [3, 0, 0, 0, 1, 0]).holding("chain-mail medium-shield sword");
    assert_eq!((knight.bonus("defend"), knight.number("defence")), (7, 16));
    let rogue = Seat::human("rogue", 1, [1, 0, 0, 0, 4, 0]).holding("chain-mail");
    assert_eq!(rogue.number("dexterity"), 2);
}

#[test]
fn w8_damage_adds_strength_dexterity_or_intellect() {
    assert_eq!(
        Seat::human("barbarian", 1, [3, 0, 0, 0, 0, 0]).holding("waraxe").damage(""),
        "2d6+3"
    );
    assert_eq!(Seat::human("ranger", 1, [0, 0, 0, 0, 2, 0]).holding("longbow").damage(""), "2d6+2");
    let priest = Seat::human("priest", 1, [0, 0, 4, 0, 0, 0]).then("learn spell=randoras-sweat");
    assert_eq!(priest.damage("spell=randoras-sweat"), "1d6+4");
}

#[test]
fn w9_four_faces_make_a_d100() {
    let library = Library::default();
    for (faces, roll) in [("3,4,6,2", 72), ("5,5,6,6", 100), ("4,6,5,5", 40)] {
        let entered =
            library.enter_race_roll(Game::Medjan, "", "Xipan", faces, &Transcript::app_dice(0));
        assert_eq!(entered.unwrap().first, roll);
        let typed = Seat::draft("region region=xipan").run(&format!("race d100={faces}"));
        assert_eq!(last(&typed).total, Some(roll.into()));
    }
}

#[test]
fn w10_the_repaired_rows() {
    for (region, roll, race, sub_race) in [
        ("Teudene Kingdoms", 71, "Elvian", "Common elf"),
        ("Visla-Vened Kingdoms", 63, "Elvian", "Common elf"),
        ("Mesagea", 68, "Giant", ""),
        ("Xipan", 64, "Therian", ""),
    ] {
        let card = race_card(region, roll, None);
        assert_eq!(
            (card.race.as_str(), card.sub_race.as_str(), card.wants_second),
            (race, sub_race, false)
        );
    }
    let picked = Seat::draft("race region=xipan d100=64; race sub-race=tigerfolk");
    assert_eq!(picked.line(), "Tigerfolk · Level 1");
}

#[test]
fn w11_a_fire_giant_goes_shopping() {
    let mut giant = Seat::draft("region region=teudene");
    giant.roll("race", &[88, 5]);
    assert_eq!(giant.line(), "Fire giant · Level 1");
    assert_eq!(giant.verdict("wealth", &[2, 3, 6]), "23 GC");
    let giant =
        giant.then("buy ware=sword; buy ware=club; finish anyway; damage amount=8 type=burning");
    assert_eq!((giant.coins(), giant.left().0), ([0, 10, 0, 0], 15 - 4));
}

#[test]
fn w12_a_giant_barbarian() {
    let training = format!("{TRAIN}=strength;").repeat(3);
    let giant =
        Seat::hero(&format!("race race=giant; gift d6=1; {training} class class=barbarian"))
            .holding("waraxe");
    assert_eq!(giant.scores(), [9, 2, -2, 0, -2, -1]);
    assert_eq!(
        ["hp", "mp", "carry", "move", "known-martial"].map(|key| giant.number(key)),
        [18, 12, 120, 5, 0]
    );
    assert_eq!((giant.bonus("attack"), giant.bonus("defend")), (-1, 3));
}

#[test]
fn w13_a_knight_at_6000_xp() {
    let knight = the_knight();
    let summary = knight.table.sheet(&knight.id).summary;
    assert_eq!([summary.line, summary.rank], ["Human Knight · Level 6", "Copper, 2nd degree"]);
    assert_eq!(["hp", "mp", "known-martial"].map(|key| knight.number(key)), [63, 32, 4]);
    assert_eq!(knight.switched("MR15", "current").number("hp"), 72);
}

#[test]
fn w14_an_elvian_illusionist() {
    let mut elf = Seat::hero(&format!(
        "race race=elvian; gift d6=3; {TRAIN}=intellect; {TRAIN}=will; {TRAIN}=will;
         class class=illusionist; level level=4; learn spell=acid-burst; learn spell=waking-nightmare"
    ))
    .holding("wand");
    assert_eq!((elf.left(), elf.may_know()), ((18, 42), (5, 1)));
    assert_eq!(
        (elf.bonus("cast spell=acid-burst"), elf.bonus("cast spell=waking-nightmare")),
        (2, 5)
    );
    let spell = elf.write_spell("cost=3");
    elf.run(&format!("cast spell={spell}"));
    assert_eq!(elf.left().1, 42 - 6);
}
