//! Entries in an evening's play: in a fight, as loot, at a counter and in the recap.

use super::shelves::rows;
use crate::campaign::testing::{Ring, Table};
use crate::campaign::{Command, Game, Transcript};
use crate::sheet::{Block, Mention};

fn send(table: &mut Table, command: &Command) {
    let (campaign, dice) = (table.campaign.clone(), Transcript::app_dice(table.seed()));
    table.attempt(&campaign, command, &dice).unwrap();
}

/// Starts a new fight with the foes of an entry.
fn fight_with(mut table: Table, entry: &str) -> Ring {
    let fight = table.gm(&format!("use-entry entry={entry} do=send")).opened.unwrap().id;
    let mut ring = Ring { fight, table };
    ring.run("start anyway");
    ring
}

fn told_to_players(table: &Table) -> String {
    format!("{:?}", table.library.party_view(&table.campaign).unwrap())
}

#[test]
fn a_stowed_weapons_bonus_counts_for_its_own_attack_and_for_nothing_else() {
    let mut table = Table::sample(Game::Medjan);
    let hero = table.first_hero();
    let defence = table.number(&hero, "defence");
    for name in ["Plain", "Keen"] {
        let id = table.write(&format!("kind=item name={name}"));
        table.gm(&format!("edit-entry entry={id} part=body base=item-sword"));
        if name == "Keen" {
            let edit = format!("edit-entry entry={id} part=effects op=add amount=2");
            table.gm(&format!("{edit} line=0 number=to-hit"));
            table.gm(&format!("{edit} line=1 number=defence"));
        }
        table.gm(&format!("give-entry entry={id} to={hero}"));
    }
    let to_hit = |name: &str| {
        let row = table.sheet_rows(&hero).into_iter().find(|row| row.title == name).unwrap();
        assert!(row.detail.starts_with("Stowed"), "{}", row.detail);
        table.library.offer(&hero, &row.buttons[0].command).unwrap().numbers[0].total()
    };
    assert_eq!((to_hit("Keen"), table.number(&hero, "defence")), (to_hit("Plain") + 2, defence));
}

#[test]
fn an_own_item_and_the_books_of_the_same_name_are_told_apart() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let name = rows(&table.offer(&table.campaign, "add-to-stash").sections).remove(0).title;
        table.write_ward(&format!("kind=item name={}", name.replace(' ', "_")), 2);
        let mut both = rows(&table.offer(&table.campaign, "add-to-stash").sections);
        both.retain(|row| row.title == name);
        assert!(
            both[0].detail.contains("+2 to ") && !both[1].detail.contains("+2 to "),
            "{game:?}"
        );
        both.iter().for_each(|row| send(&mut table, &row.buttons[0].command));
        let mut held = table.library.stash(&table.campaign).unwrap().items;
        held.retain(|line| line.name == name);
        let held: Vec<_> = held.iter().map(|one| (one.count, one.does.contains("+2"))).collect();
        assert_eq!(held, [(1, true), (1, false)], "{game:?}");
    }
}

#[test]
fn a_hidden_item_and_its_hidden_condition_come_to_light_as_loot() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let rot = table.write("kind=condition name=Plugh hidden");
        let ring = table.write("kind=item name=Ring secret=Xyzzy hidden");
        let foe = table.write("kind=foe name=Ghoul");
        let power = format!("line=0 op=power deed=condition condition={rot}");
        table.gm(&format!("edit-entry entry={ring} part=effects {power}"));
        table.gm(&format!("edit-entry entry={foe} part=body of=loot add={ring}"));
        let sent = |table: &Table| {
            table.library.send_to_players(&table.campaign, None).unwrap().to_string()
        };
        let mut fight = fight_with(table, &foe);
        assert!(!sent(&fight.table).contains("Plugh"), "{game:?}");
        fight.on("Ghoul", "fall");
        let end = fight.table.offer(&fight.fight, "end").confirm.remove(0).command;
        fight.send(&fight.fight.clone(), &end);
        let table = fight.table;
        assert!(!table.page(&ring).is_hidden, "{game:?}");
        assert!(sent(&table).contains("Plugh") && !sent(&table).contains("Xyzzy"), "{game:?}");
        assert!(told_to_players(&table).contains("Ring"), "{game:?}");
    }
}

#[test]
fn a_fights_name_tells_of_no_hidden_group_or_foe() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let [foe, group] =
            ["foe name=Ghoul", "group name=Xyzzy"].map(|it| table.write(&format!("kind={it}")));
        table.gm(&format!("edit-entry entry={group} part=body add={foe}"));
        let shown = |ring: &Ring| ring.table.library.players_view(&ring.fight).unwrap().name;
        assert_eq!(shown(&fight_with(table.clone(), &group)), "Fight 2", "{game:?}");
        let mut ring = fight_with(table, &foe);
        assert_eq!(shown(&ring), "Ghoul");
        ring.on("Ghoul", "hide on");
        assert_eq!(shown(&ring), "Fight", "{game:?}");
    }
}

#[test]
fn all_of_the_items_that_a_table_rolled_are_given() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let [gem, hoard] = ["item name=Gem", "table"].map(|it| table.write(&format!("kind={it}")));
        for _ in 0..3 {
            table.gm(&format!("edit-entry entry={hoard} part=body row=first add={gem}"));
        }
        let result = table.gm(&format!("use-entry entry={hoard}")).prompts.remove(0).1;
        let offer = table.library.offer(&table.campaign, &result).unwrap();
        let Block::Buttons(takers) = &offer.sections[1].blocks[0] else { panic!("{game:?}") };
        send(&mut table, &takers[0].command);
        send(&mut table, &takers[takers.len() - 1].command);
        let (shelf, stash) = (&table.library.shelf, table.library.stash(&table.campaign).unwrap());
        let carried = shelf.stage(shelf.heroes(&table.campaign)[0]).unwrap().goods(0);
        let carried: i32 = carried.iter().filter(|it| it.name == "Gem").map(|it| it.count).sum();
        assert_eq!((carried, stash.items.last().unwrap().count), (3, 3), "{game:?}");
    }
}

#[test]
fn a_recap_links_to_entries_that_its_reader_may_know_of() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let [ring, curse] = ["name=Salt_ring", "name=Curse hidden"]
            .map(|it| table.write(&format!("kind=item {it}")));
        let notes = "[[salt_ring]],_[[Curse]],_[[Salt]]_and_[[Weather]]";
        let page = table
            .gm(&format!("new-session date=2026-11-28 shared notes={notes}"))
            .opened
            .unwrap()
            .id;
        table.gm(&format!("edit-entry entry={ring} name=Band"));
        let links = |for_players| {
            let page = table.library.session(&table.campaign, &page, for_players).unwrap();
            page.links.into_iter().map(|(_, to)| to).collect::<Vec<_>>()
        };
        let [ring, curse, book] =
            [&*ring, &curse, "table-weather"].map(|id| Mention::Entry(id.into()));
        assert_eq!(links(true), [ring.clone(), book.clone()], "{game:?}");
        assert_eq!(links(false), [ring, curse, book], "{game:?}");
    }
}
