//! What refers to a row, a region or a foe still finds it after a change of names.

use serde_json::json;

use super::{hero_ids, send};
use crate::campaign::testing::{Table, command};
use crate::campaign::{Answer, Game, Key, Kind, Library, Review, Stop, Transcript};
use crate::sheet::Category;
use crate::sheet::{Block, RaceRoll, Region, Side};

fn lines(table: &Table, id: &str) -> Vec<Vec<String>> {
    let cards = table.library.tables(&table.campaign);
    cards.into_iter().find(|card| card.spec.id == id).unwrap().lines
}

fn grid(text: &str) -> Vec<Vec<String>> {
    text.split('\n').map(|line| line.split('|').map(str::to_owned).collect()).collect()
}

/// A table's lines with one text in place of another, wherever a cell holds just that.
fn retyped(table: &Table, id: &str, from: &str, to: &str) -> Vec<Vec<String>> {
    let mut lines = lines(table, id);
    lines.iter_mut().flatten().filter(|cell| *cell == from).for_each(|cell| *cell = to.to_owned());
    lines
}

#[track_caller]
fn save(table: &mut Table, id: &str, lines: &[Vec<String>]) {
    assert_eq!(table.rewrite(id, lines), [""; 0]);
}

#[track_caller]
fn retype(table: &mut Table, id: &str, from: &str, to: &str) {
    let lines = retyped(table, id, from, to);
    save(table, id, &lines);
}

fn review(table: &Table, id: &str, lines: &[Vec<String>]) -> Review {
    table.library.review_table(&table.campaign, id, lines).unwrap()
}

fn hero(table: &mut Table, script: &str) -> String {
    let id = table.draft();
    script.split("; ").chain(["finish anyway"]).for_each(|line| drop(table.run(&id, line)));
    id
}

/// Adds a region called Fens, and gives the id of its table.
fn fens(table: &mut Table, rows: &str) -> String {
    table.run(&table.campaign.clone(), "add-region name=Fens");
    let id = table.library.tables(&table.campaign).pop().unwrap().spec.id;
    save(table, &id, &grid(rows));
    id
}

fn line(table: &Table, hero: &str) -> String {
    table.sheet(hero).summary.line
}

fn shows(view: &impl std::fmt::Debug, text: &str) -> bool {
    format!("{view:?}").contains(text)
}

#[test]
fn a_renamed_class_keeps_its_heroes_when_a_new_one_takes_its_name() {
    let mut table = Table::new(Game::Medaevum);
    let old = hero(&mut table, "dice combat=10; class class=Knight");
    let mut classes = retyped(&table, "classes", "Knight", "Paladin");
    classes.extend(grid("Knight||||3"));
    let told = "“Knight” becomes “Paladin”, here and wherever it is used.";
    assert_eq!(review(&table, "classes", &classes).notices, [told]);
    save(&mut table, "classes", &classes);
    let new = hero(&mut table, "dice combat=10; class class=Knight");
    let read = |table: &Table, hero| (line(table, hero), table.number(hero, "combat"));
    assert_eq!(read(&table, &old), ("Human Paladin".to_owned(), 25 + 10 + 10));
    assert_eq!(read(&table, &new), ("Human Knight".to_owned(), 25 + 10 + 3));
    assert_eq!(lines(&table, "kits")[0][0], "Paladin");

    table.run(&table.campaign.clone(), "reset-table table=classes");
    assert_eq!([read(&table, &old), read(&table, &new)].map(|read| read.1), [45, 45]);
    assert_eq!(lines(&table, "kits")[0][0], "Knight");
}

#[test]
fn a_renamed_condition_is_the_same_on_a_sheet_and_in_the_panic_table() {
    let mut table = Table::new(Game::Medaevum);
    let id = hero(&mut table, "roll-everything");
    table.run(&id, "add-condition condition=frightened");
    retype(&mut table, "conditions", "Frightened", "Scared");
    let chip = table.sheet(&id).summary.chips.remove(0);
    assert_eq!([chip.label, chip.detail], ["Scared", "disadvantage on Fear"]);
    assert_eq!(lines(&table, "panic")[8][4], "Scared");
    assert!(table.library.tables(&table.campaign).iter().filter(|card| card.edited).count() == 1);

    retype(&mut table, "panic", "Ill omen", "Crow");
    table.run(&table.campaign.clone(), "reset-table table=conditions");
    assert_eq!(lines(&table, "panic")[8][4], "Frightened");
}

#[test]
fn a_deleted_row_is_still_told_by_its_last_name() {
    let mut table = Table::new(Game::Medaevum);
    retype(&mut table, "conditions", "Lamed", "Hobbled");
    retype(&mut table, "wounds", "Hamstrung", "Cut leg");
    let mut conditions = lines(&table, "conditions");
    conditions.remove(2);
    let told = "Wounds still names “Hobbled”, so it changes no roll.";
    assert_eq!(review(&table, "conditions", &conditions).notices, [told]);
    save(&mut table, "conditions", &conditions);
    assert_eq!(lines(&table, "wounds")[5][4], "Hobbled");
}

#[test]
fn a_misspelt_condition_is_refused_and_an_unknown_one_is_told() {
    let table = Table::new(Game::Medaevum);
    let panic = review(&table, "panic", &retyped(&table, "panic", "Frightened", "Frightend"));
    let offer = "There is no condition called “Frightend”. Did you mean Frightened?";
    assert!(matches!(&panic.problems[..], [problem] if problem.starts_with(offer)), "{panic:?}");
    let wounds = review(&table, "wounds", &retyped(&table, "wounds", "Lamed", "Cursed"));
    assert_eq!(wounds.problems, [""; 0]);
    assert_eq!(wounds.notices, ["There is no condition called “Cursed”, so it changes no roll."]);
    let kits = review(&table, "kits", &grid("Knight|Melee|Swrod, Whetstone"));
    assert_eq!(kits.notices, ["There is no weapon or armour called “Swrod”. Did you mean Sword?"]);
}

#[test]
fn no_house_default_names_what_is_not_there() {
    for &game in Game::ALL {
        let table = Table::new(game);
        for card in table.library.tables(&table.campaign) {
            let Review { problems, notices, .. } = review(&table, &card.spec.id, &card.lines);
            assert_eq!([problems, notices].concat(), [""; 0], "{game:?} {}", card.spec.id);
        }
    }
}

#[test]
fn a_renamed_race_keeps_its_heroes_its_regions_and_its_crowds() {
    for (game, races, number, value) in [
        (Game::ManaKi, "Orc|45|2", "speed", 45),
        (Game::RollUp, "Baseline\nOrc|||||Tech 4|Tech 4", "tech", 4),
    ] {
        let mut table = Table::new(game);
        let campaign = table.campaign.clone();
        save(&mut table, "races", &grid(races));
        let region = fens(&mut table, "1-6|orc");
        let old = hero(&mut table, "race region=Fens");
        retype(&mut table, "races", "Orc", "Uruk");
        let crowd = table.library.crowd(game, &campaign, "Fens", 1, &Transcript::app_dice(1));
        retype(&mut table, "races", "Uruk", "Urk");
        assert_eq!(lines(&table, &region), grid("1–6|Urk|"));
        let made = table.attempt(&campaign, &crowd.unwrap()[0].make, &Transcript::app_dice(2));
        let made = made.unwrap().opened.unwrap().id;
        for id in [old, made, hero(&mut table, "race region=Fens")] {
            assert_eq!(table.number(&id, number), value, "{game:?}");
            assert!(line(&table, &id).contains("Urk"), "{game:?}");
        }
    }
}

#[test]
fn a_renamed_player_keeps_their_pool_and_a_new_one_may_have_the_name() {
    let mut table = Table::new(Game::RollUp);
    let first = hero(&mut table, "player name=Ann");
    retype(&mut table, "players", "Ann", "Anna");
    table.run(&first, "purse pool=700");
    let second = hero(&mut table, "player name=Ann");
    let third = hero(&mut table, "player name=Ann");
    assert_eq!(lines(&table, "players"), grid("Anna|700|0\nAnn|1000|0"));
    let ids = [&first, &second, &third].map(|id| table.saved(id)["gear"]["player"].clone());
    assert_eq!(ids, ["Ann", "Ann#2#", "Ann#2#"]);
    assert!(shows(&table.sheet(&first), "\"Anna\"") && !shows(&table.sheet(&second), "#2#"));
}

#[test]
fn a_new_race_does_not_take_over_the_heroes_of_a_deleted_one() {
    let mut table = Table::new(Game::RollUp);
    let id = hero(&mut table, "new-race; edit-race row=1 name=Sylph tech=3");
    table.run(&id, "delete-race row=1");
    table.run(&id, "new-race");
    assert_eq!((line(&table, &id).as_str(), table.number(&id, "tech")), ("Sylph", 3));
}

#[test]
fn a_renamed_region_keeps_its_people_its_newcomers_and_its_addresses() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        let campaign = table.campaign.clone();
        let region = fens(&mut table, "1-6|Giant");
        table.run(&campaign, "starting region=Fens");
        let (born, draft) = (hero(&mut table, "roll-everything"), table.draft());
        table.run(&draft, "name name=Ada");
        table.run(&campaign, &format!("rename-region table={region} name=Mire"));
        let regions = table.library.regions(game, &campaign);
        assert_eq!(Region::among(&regions, "fens").unwrap().name, "Mire");
        table.run(&campaign, "add-region name=Fens");
        let regions = table.library.regions(game, &campaign);
        assert_eq!(Region::among(&regions, "fens").unwrap().name, "Fens");

        let Block::Fields(_, fields) = table.library.starting(&campaign).unwrap() else { panic!() };
        assert_eq!(fields[0].value, "Mire");
        for id in [draft, table.draft()] {
            table.run(&id, "roll-everything");
            assert!(shows(&table.saved(&id), "iant"), "{game:?}");
        }
        let (shared, id) = Library::from_shared(&table.library.share(&born).unwrap()).unwrap();
        for sheet in [table.sheet(&born), shared.sheet(&id).unwrap()] {
            let tells_origins = matches!(game, Game::Medjan | Game::Arda);
            assert_eq!((shows(&sheet, "Mire"), shows(&sheet, "Fens")), (tells_origins, false));
        }
    }
}

#[test]
fn a_draft_that_holds_its_regions_name_follows_it_too() {
    let mut table = Table::new(Game::Medjan);
    let (campaign, region) = (table.campaign.clone(), fens(&mut table, "1-6|Giant"));
    let draft = table.draft();
    let mut saved = table.saved(&draft);
    saved["build"]["region"] = json!("Fens");
    table.library.load(Key::new(Kind::Character, &draft), &saved).unwrap();
    table.run(&campaign, &format!("rename-region table={region} name=Mire"));
    table.run(&campaign, "add-region name=Fens");
    table.run(&draft, "race");
    assert_eq!(table.library.creation(&draft).unwrap().steps[0].result, "Mire");
    assert!(line(&table, &draft).starts_with("Giant"));
}

#[test]
fn a_region_knows_the_books_peoples_by_their_other_names() {
    let mut table = Table::new(Game::Medjan);
    let known = [
        ("Forest elf (dryad)", "Elvian", "Forest elf"),
        ("Dwerg (Dwarf)", "Gnomian", "Dwerg"),
        ("Elf", "Elvian", "Elf"),
        ("dwarves", "Gnomian", "Dwerg"),
        ("Night Elves", "Elvian", "Night elf"),
        ("Wolf-folk", "Therian", "Wolffolk"),
        ("Feerian: fairies", "Feerian", "Fairy"),
        ("Sea folk (Elvian)", "Elvian", "Sea folk"),
        ("Gaint", "Uncommon", "Gaint"),
    ];
    let rows: Vec<String> = (1..).zip(known).map(|(at, row)| format!("{at}|{}", row.0)).collect();
    let region = fens(&mut table, &rows.join("\n"));
    for (roll, (_, race, sub_race)) in (1..).zip(known) {
        let roll = RaceRoll::new(roll, None);
        let card = table.library.race(Game::Medjan, &table.campaign, "Fens", roll).unwrap();
        assert_eq!([card.race, card.sub_race], [race, sub_race]);
    }
    let notices = review(&table, &region, &lines(&table, &region)).notices;
    let told = "no race called “Gaint”, so it counts as Uncommon. Did you mean Giant?";
    assert!(matches!(&notices[..], [notice] if notice.contains(told)), "{notices:?}");
}

#[test]
fn an_old_crowd_makes_whom_it_shows() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        let (campaign, region) = (table.campaign.clone(), fens(&mut table, "1-100|Giant"));
        let dice = Transcript::app_dice(1);
        let crowd = table.library.crowd(game, &campaign, "Fens", 2, &dice).unwrap();
        save(&mut table, &region, &grid("1-4|Human"));
        table.run(&campaign, &format!("rename-region table={region} name=Mire"));
        let made = table.attempt(&campaign, &crowd[1].make, &dice).unwrap().opened.unwrap().id;
        let build = table.saved(&made)["build"].to_string().to_ascii_lowercase();
        assert!(build.contains("giant") && !build.contains("human"), "{game:?}: {build}");
    }
}

#[test]
fn a_foe_cannot_take_a_name_that_is_in_the_fight() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let fight = table.library.fights(&table.campaign).remove(0).id;
        table.run(&fight, "add-block name=Rat count=2");
        table.run(&fight, "add-block name=rat");
        let mut foes = table.library.tracker(&fight).unwrap().combatants;
        foes.retain(|one| one.side == Side::Foes);
        let [rat, _] =
            ["Rat 1", "rat 3"].map(|name| &foes.iter().find(|one| one.name == name).unwrap().id);
        let hero = table.library.card(&hero_ids(&table)[0]).unwrap().name;
        for verb in ["name".to_owned(), format!("edit-block fight={fight}")] {
            for name in ["rat 2", &hero] {
                let line = format!("{verb} name={}", name.replace(' ', "_"));
                assert!(table.refusal(rat, &line).message.contains("already called"), "{line}");
            }
        }
        send(&mut table, rat, &command("name name=RAT_1"));
    }
}

#[test]
fn keeping_a_foe_never_replaces_another_of_its_name() {
    let mut table = Table::sample(Game::Medaevum);
    let fight = table.library.fights(&table.campaign).remove(0).id;
    for health in [5, 9, 5, 9] {
        table.run(&fight, &format!("add-block name=Rat health={health} keep"));
    }
    let kept = table.library.shelf.articles_of(&table.campaign, Category::Foe);
    assert_eq!(kept.iter().map(|foe| &foe.name).collect::<Vec<_>>(), ["Rat", "Rat (2)"]);
}

#[test]
fn an_answer_stays_with_its_hero_when_another_leaves_meanwhile() {
    let mut table = Table::new(Game::Medaevum);
    let heroes = ["Ada", "Bo", "Cy"].map(|name| hero(&mut table, &format!("name name={name}")));
    let mut buttons = table.library.party_actions(&table.campaign).unwrap().into_iter();
    let rest = buttons.find(|button| button.label.contains("Rest")).unwrap().command;
    let rest = table.library.offer(&table.campaign, &rest).unwrap().confirm.remove(0).command;
    let asked = |table: &Table, rest, dice: &Transcript| match table.library.apply(
        &table.campaign,
        rest,
        dice,
    ) {
        Err(Stop::Ask(question)) => question,
        other => panic!("{other:?}"),
    };
    let mut dice = Transcript::own_dice(1);
    let first = asked(&table, &rest, &dice);
    assert_eq!(first.who, "Ada");
    dice.answer(&first, Answer::AppDice);
    table.run(&heroes[0], "delete");
    assert_eq!(asked(&table, &rest, &dice).who, "Bo");
}
