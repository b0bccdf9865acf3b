//! Copying a hero from paper, and reopening a build.

use super::*;

/// A level 9 Knight whose paper has 4 more HP than the rules would give.
fn copied() -> Seat {
    let mut table = Table::new(Game::Medjan);
    let id = table.run(&table.campaign.clone(), "new-character paper").opened.unwrap().id;
    Seat { table, id }.then(
        "name name=Brand; race race=human; class class=knight; level xp=31500; grant expertise=watch;
         grant skill=dodge; buy ware=sword free; buy ware=chain-mail free; purse gold=7; learn spell=leg-sweep;
         paper strength=5 stoutness=2 intellect=2 will=1 dexterity=2 hp=96 mp=52 defence=16; finish",
    )
}

fn terms(seat: &Seat, pool: &str) -> Vec<(String, i32)> {
    let terms = seat.offer(pool).numbers.remove(0).terms;
    terms.into_iter().map(|term| (term.label.into_owned(), term.amount)).collect()
}

#[test]
fn a_paper_hero_stands_as_written_and_what_differs_is_labelled() {
    let brand = copied();
    assert_eq!((brand.line(), brand.problems()), ("Human Knight · Level 9".to_owned(), vec![]));
    assert_eq!(
        (brand.scores(), brand.left(), brand.coins()),
        (vec![5, 2, 2, 1, 2, 0], (96, 52), [0, 7, 0, 0])
    );
    assert_eq!(
        (brand.number("defence"), brand.bonus("attack"), brand.bonus("test of=watch")),
        (16, 5, 3)
    );
    let hp = [("Human", 12), ("levels 2–9, 10 each", 80), ("from paper", 4)];
    assert_eq!(terms(&brand, "hp"), hp.map(|(label, amount)| (label.to_owned(), amount)));
    assert!(terms(&brand, "mp").iter().all(|(label, _)| label != "from paper"));
}

#[test]
fn a_paper_hero_earns_only_the_points_of_later_degrees() {
    let brand = copied();
    assert!(brand.refusal("train attribute=will").message.contains("unspent point"));
    let brand = brand.then(&format!("set-xp xp=90000; {}", "level-up;".repeat(4)));
    assert_eq!(brand.number("hp"), 96 + 4 * 10);
    let brand = brand.then(&"train attribute=will;".repeat(3));
    assert!(brand.refusal("train attribute=will").message.contains("unspent point"));
}

#[test]
fn a_paper_hero_changes_class_with_a_preview_and_one_undo() {
    let mut brand = copied().then("damage amount=30");
    let before = brand.table.saved(&brand.id);
    let draft = brand.run("rework").opened.unwrap().id;
    brand.table.run(&draft, "class class=illusionist");
    let differences = brand.table.library.creation(&draft).unwrap().differences;
    let told: Vec<String> = differences
        .iter()
        .map(|one| format!("{} {} → {}", one.label, one.before, one.after))
        .collect();
    // 12 + 8 × (4 + 2) + 4 from paper, and 12 + 8 × (8 + 1).
    for change in ["HP 96 → 64", "MP 52 → 84"] {
        assert!(told.iter().any(|line| line == change), "{change} is not in {told:?}");
    }
    assert_eq!(brand.table.saved(&brand.id), before);

    let finished = brand.table.library.apply(&draft, &command("finish"), &Transcript::app_dice(1));
    let undo = brand.table.library.commit(finished.unwrap().changes);
    assert_eq!(
        (brand.line(), brand.problems()),
        ("Human Illusionist · Level 9".to_owned(), vec![])
    );
    assert_eq!((brand.left(), brand.may_know()), ((64 - 30, 84), (5, 3)));
    assert_eq!((brand.scores(), brand.number("defence")), (vec![5, 2, 2, 1, 2, 0], 16));
    assert_eq!((brand.bonus("attack"), brand.bonus("test of=watch")), (2, 3));
    assert!(brand.refusal("cast spell=leg-sweep").message.contains("isn’t known"));

    let library = &mut brand.table.library;
    library.commit(library.undo(&undo).unwrap());
    assert_eq!(brand.table.saved(&brand.id), before);
}

#[test]
fn a_new_class_never_leaves_an_expertise_known_twice() {
    let mut knight = the_knight();
    let draft = knight.run("rework").opened.unwrap().id;
    // The Knight chose Persuasion, which a Paladin has anyway.
    knight.table.run(&draft, "class class=paladin");
    knight.table.run(&draft, "finish");
    let scene = knight.table.scene::<Medjan>(&knight.id);
    assert_eq!(Hero::of(&scene, 0).expertises().len(), 6);
}

#[test]
fn a_finished_hero_is_changed_only_through_edit_build() {
    for line in ["class class=rogue", "gift d6=2", "wealth", "level level=9"] {
        assert!(the_knight().refusal(line).message.contains("Edit build"), "{line}");
    }
}

/// Brand, who has an unfinished change of class and has since been renamed and levelled.
fn edited_then_played() -> (Seat, String) {
    let mut brand = copied();
    let draft = brand.run("rework").opened.unwrap().id;
    brand.table.run(&draft, "class class=illusionist");
    (brand.then("name name=Bold; set-xp xp=90000; level-up"), draft)
}

#[test]
fn an_edit_applied_later_keeps_what_was_gained_since() {
    let (mut brand, draft) = edited_then_played();
    brand.table.run(&draft, "finish anyway");
    assert_eq!(brand.line(), "Human Illusionist · Level 10");
    assert_eq!(brand.table.sheet(&brand.id).name, "Bold");
}

#[test]
fn edit_build_resumes_an_unfinished_edit_at_the_heros_new_level() {
    let (mut brand, draft) = edited_then_played();
    assert_eq!(brand.run("rework").opened.unwrap().id, draft);
    let line = brand.table.library.creation(&draft).unwrap().summary.line;
    assert_eq!(line, "Human Illusionist · Level 10");
}

#[test]
fn an_edit_of_what_has_changed_since_needs_the_gms_leave() {
    let mut knight = the_knight();
    let draft = knight.run("rework").opened.unwrap().id;
    knight.table.run(&draft, "name name=One");
    let knight = knight.then("name name=Other");
    let draft = Seat { id: draft, ..knight };
    assert!(draft.refusal("finish").message.contains("has changed since this edit began"));
}
