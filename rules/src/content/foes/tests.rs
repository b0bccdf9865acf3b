//! Foes as entries: the game's own, the editor, might, groups, loot and what format 1 kept.

use serde_json::Value;

use crate::campaign::testing::{Ring, Table, command};
use crate::campaign::{Game, Key, Kind, Library, Transcript};
use crate::fights::Lair;
use crate::kit::combat::line;
use crate::records::{Article, Tactics, Workings};
use crate::sheet::{Block, Category, FoeCard, Input};

fn make(table: &mut Table, kind: &str, name: &str) -> String {
    let new = format!("new-entry kind={kind} name={name}");
    table.run(&table.campaign.clone(), &new).opened.unwrap().id
}

#[track_caller]
fn edit(table: &mut Table, id: &str, arguments: &str) {
    table.run(&table.campaign.clone(), &format!("edit-entry entry={id} part=body {arguments}"));
}

fn entry<'a>(table: &'a Table, id: &str) -> &'a Article {
    table.library.shelf.article(&table.campaign, id).unwrap()
}

fn own(table: &Table, category: Category) -> Vec<&Article> {
    table.library.shelf.articles_of(&table.campaign, category)
}

fn card(table: &Table, id: &str) -> FoeCard {
    table.library.foe_card(&table.campaign, id).unwrap()
}

fn listed(card: &FoeCard, heading: &str) -> Vec<String> {
    let list = card.lists.iter().filter(|list| list.0 == heading).flat_map(|list| &list.1);
    list.map(|(name, told)| format!("{name}: {told}")).collect()
}

fn wins(table: &Table, id: &str, fights: u32) -> u32 {
    table.library.foe_forecast(&table.campaign, id).unwrap().play(1, fights).wins
}

#[test]
fn each_game_has_twenty_foes_whose_every_part_reads() {
    for &game in Game::ALL {
        let table = Table::new(game);
        let lair = Lair::open(&table.library.shelf, &table.campaign).unwrap();
        assert_eq!(lair.bestiary().foes.len(), 20, "{game:?}");
        for stock in lair.bestiary().foes {
            let combat = lair.stage(&lair.model(stock.id, 0).unwrap().character).unwrap();
            for text in stock.features.iter().flat_map(|feature| feature.1.split(';')) {
                let read = combat.vocabulary().add_sentence(&mut Workings::default(), &line(text));
                assert_eq!(read, Ok(()), "{}: {text}", stock.name);
            }
            let mut tactics = Tactics::default();
            tactics.edit(&line(&format!("tactics {}", stock.tactics))).unwrap();
            let opener = tactics.opens_with;
            assert!(opener.is_empty() || stock.features.iter().any(|one| one.0 == opener));
            let loot = lair.creature(stock.id).unwrap().1.loot;
            assert_eq!(loot.coins.is_some(), !stock.coins.is_empty(), "{}", stock.name);
            let card = card(&table, &format!("foe-{}", stock.id));
            assert!(card.line.starts_with("House default"), "{card:?}");
            assert!(!listed(&card, "Attacks").is_empty(), "{card:?}");
        }
    }
}

#[test]
fn the_sample_party_beats_a_pest_and_not_the_last_enemy() {
    for &game in Game::ALL {
        let table = Table::sample(game);
        let foes = Lair::open(&table.library.shelf, &table.campaign).unwrap().bestiary().foes;
        assert_eq!([wins(&table, foes[0].id, 3), wins(&table, foes[19].id, 3)], [3, 0], "{game:?}");
    }
}

#[test]
fn a_written_foe_starts_hidden_and_joins_a_fight_with_all_that_its_card_says() {
    let mut table = Table::sample(Game::Medjan);
    let id = make(&mut table, "foe", "Hag");
    assert_eq!(entry(&table, &id).for_players(), None);
    edit(&mut table, &id, "hp=96 defence=13 attack1=Claws bonus1=4 dice1=2d6+3 weak=electric");
    edit(&mut table, &id, "attack=2 dice2=1d6 attack2=Drag bonus2=3");
    edit(&mut table, &id, "of=trait power");
    let gaze = entry(&table, &id).body["features"][0]["id"].as_str().unwrap().to_owned();
    let of_gaze = format!("of=trait trait={gaze}");
    edit(
        &mut table,
        &id,
        &format!(
            "{of_gaze} line=0 uses=2 save=will against=13 deed=condition condition=stunned rounds=1"
        ),
    );
    edit(&mut table, &id, "of=tactics opens-with=Unnamed_trait goes-for=toughest flees-at=30");
    edit(&mut table, &id, &format!("{of_gaze} name=Gaze"));
    edit(&mut table, &id, "of=loot coins=3d6 xp=900");
    let card = card(&table, &id);
    let pair = |label: &str, text: &str| (label.to_owned(), text.to_owned());
    assert_eq!(card.shields, [pair("HP", "96"), pair("Defence", "13")]);
    assert_eq!(listed(&card, "Traits"), ["Resistances: Weak to electric."]);
    assert_eq!(listed(&card, "Attacks"), ["Claws: +4 to hit, 2d6+3.", "Drag: +3 to hit, 1d6."]);
    let told = "Gaze: Twice a fight, as an action: the target makes a Will save against 13 or is \
        Stunned for 1 round.";
    assert_eq!(listed(&card, "Spells and powers"), [told]);
    assert_eq!(card.tactics, "Opens with Gaze. Goes for the toughest. Flees at 30% health.");
    assert_eq!(card.spoils, [pair("XP", "900"), pair("Loot", "3d6 GC")]);

    let steps = table.library.foe_forecast(&table.campaign, &id).unwrap().steps(1);
    let first = steps.iter().find(|one| one.subject == "foe0" && one.command.verb() == "strike");
    assert_eq!(first.unwrap().command.get("effect"), Some(&*gaze));

    let sent = table.run(&table.campaign.clone(), &format!("use-entry entry={id} do=send count=2"));
    let ring = Ring { fight: sent.opened.unwrap().id, table };
    assert_eq!((ring.order().len(), ring.health("Hag 2")), (6, 96));
    assert_eq!(ring.get("Hag 1").tactics, card.tactics);
}

#[test]
fn bad_numbers_and_dice_are_refused_and_an_attack_can_be_removed() {
    let mut table = Table::new(Game::Medjan);
    let id = make(&mut table, "foe", "Rat");
    for bad in ["hp=0", "attack=1 dice1=", "dice1=lots", "of=loot xp=-1", "of=tactics flees-at=100"]
    {
        table.refusal(&table.campaign, &format!("edit-entry entry={id} part=body {bad}"));
    }
    edit(&mut table, &id, "attack=2 dice2=1d3 attack2=Tail");
    edit(&mut table, &id, "attack=1 drop");
    assert_eq!(listed(&card(&table, &id), "Attacks"), ["Tail: +2 to hit, 1d3."]);
}

#[test]
fn a_step_of_might_is_a_quarter_more_health_and_the_games_foe_is_copied_for_it() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        let campaign = table.campaign.clone();
        let stock = Lair::open(&table.library.shelf, &campaign).unwrap().bestiary().foes[15].id;
        let stock = format!("foe-{stock}");
        let health = |card: &FoeCard| card.shields[0].1.parse::<i32>().unwrap();
        let written = card(&table, &stock);
        let id =
            table.run(&campaign, &format!("use-entry entry={stock} might=1")).opened.unwrap().id;
        assert_eq!(health(&card(&table, &id)), health(&written) * 5 / 4, "{game:?}");
        assert_ne!(listed(&card(&table, &id), "Attacks"), listed(&written, "Attacks"), "{game:?}");
        table.run(&campaign, &format!("use-entry entry={id} might=-1"));
        assert_eq!(card(&table, &id).lists, written.lists);
        table.run(&campaign, &format!("use-entry entry={id} might=-1"));
        assert_eq!(health(&card(&table, &id)), health(&written) * 4 / 5, "{game:?}");
    }
}

#[test]
fn a_group_rolls_its_numbers_and_a_fights_foes_can_be_kept_as_one() {
    let mut ring = Ring::new(Game::Medjan);
    let id = make(&mut ring.table, "group", "Pack");
    ["add=foe-wolf", "add=foe-bog-hag"].iter().for_each(|add| edit(&mut ring.table, &id, add));
    let wolves = entry(&ring.table, &id).body["lots"][0]["id"].as_str().unwrap().to_owned();
    edit(&mut ring.table, &id, &format!("lot={wolves} count=1d4"));
    ring.rolled(&ring.fight.clone(), &command(&format!("add-foe foe={id}")), &[2]);
    assert_eq!(ring.order(), ["Wolf 1", "Wolf 2", "Bog hag"]);

    ring.run("add-foe foe=troll might=1");
    ring.run("keep-group");
    let names: Vec<_> = own(&ring.table, Category::Foe).iter().map(|one| &one.name).collect();
    assert_eq!(names, ["Troll"], "only the one who differs from the game's");
    let kept = own(&ring.table, Category::Group)[0].id.clone();
    let mut later = Ring::at(ring.table);
    later.run(&format!("add-foe foe={kept}"));
    assert_eq!(later.order(), ["Wolf 1", "Wolf 2", "Bog hag", "Troll"]);
    assert_eq!(later.health("Troll"), 100);
}

#[test]
fn a_fallen_foes_loot_is_offered_for_the_stash() {
    let mut ring = Ring::at(Table::sample(Game::Medaevum));
    let id = make(&mut ring.table, "foe", "Miser");
    let finds = make(&mut ring.table, "table", "Finds");
    edit(&mut ring.table, &finds, "row=first thing=Bent_key");
    for part in ["coins=37".to_owned(), "thing=Ring".to_owned(), format!("add={finds}")] {
        edit(&mut ring.table, &id, &format!("of=loot {part}"));
    }
    ring.run(&format!("add-foe foe={id}"));
    ring.run("start");
    ring.on("Miser", "fall");
    let offer = ring.table.offer(&ring.fight, "end");
    let Input::Many(choices) = &offer.fields[0].input else { panic!("{offer:?}") };
    assert_eq!(choices.iter().map(|one| &one.label).collect::<Vec<_>>(), ["Ring", "Bent key"]);
    let stash =
        |table: &Table| table.library.shelf.campaign_record(&table.campaign).unwrap().stash.clone();
    let before = stash(&ring.table);
    ring.send(&ring.fight.clone(), &offer.confirm[0].command);
    let after = stash(&ring.table);
    assert_eq!((after.coins - before.coins, after.items.len() - before.items.len()), (37, 2));
}

#[test]
fn a_large_library_is_searched_in_the_tracker() {
    let mut ring = Ring::new(Game::Medaevum);
    (0..32).for_each(|nth| _ = make(&mut ring.table, "foe", &format!("Ghoul_{nth}")));
    let found = |line: &str| match &ring.table.offer(&ring.fight, line).sections[0].blocks[0] {
        Block::Rows(rows) => rows.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!([found("foes"), found("foes find=OUL_3"), found("foes find=lindw")], [30, 3, 1]);
}

#[test]
fn the_foes_that_format_1_kept_are_entries_and_move_when_they_are_changed() {
    for &game in Game::ALL {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/format-1");
        let text = std::fs::read_to_string(format!("{fixtures}/{}/backup.json", game.info().id));
        let backup: Value = serde_json::from_str(&text.unwrap()).unwrap();
        let records = backup["records"].as_object().unwrap().iter();
        let (key, saved) = records.into_iter().find(|(key, _)| key.contains(":campaign:")).unwrap();
        let mut table = Table::new(game);
        (table.library, table.campaign) =
            (Library::default(), key.rsplit(':').next().unwrap().into());
        let (id, key) = (table.campaign.clone(), Key::new(Kind::Campaign, &table.campaign));
        table.library.load(key, &saved["record"]).unwrap();

        let kept = table.library.shelf.campaign_record(&id).unwrap().foes.clone();
        assert!(!kept.is_empty() && own(&table, Category::Foe).len() == kept.len(), "{game:?}");
        for foe in &kept {
            let lair = Lair::open(&table.library.shelf, &id).unwrap();
            let totals = |character| {
                let numbers = lair.stage(character).unwrap().numbers(0).into_iter();
                (lair.gist(character), numbers.map(|one| one.total()).collect::<Vec<_>>())
            };
            let made = lair.model(&foe.id, 0).unwrap().character;
            assert_eq!((&made.name, totals(&made)), (&foe.character.name, totals(&foe.character)));

            let before = card(&table, &foe.id);
            let rename = command(&format!("edit-entry entry={} name=Renamed", foe.id));
            let changes =
                table.library.apply(&id, &rename, &Transcript::app_dice(1)).unwrap().changes;
            assert!(table.library.deletions(&changes).is_empty());
            table.library.commit(changes);
            assert_eq!((&*entry(&table, &foe.id).name, card(&table, &foe.id)), ("Renamed", before));
        }
        assert!(table.library.shelf.campaign_record(&id).unwrap().foes.is_empty());
        assert_eq!(own(&table, Category::Foe).len(), kept.len());
    }
}
