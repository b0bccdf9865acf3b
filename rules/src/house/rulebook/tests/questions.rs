//! What players type, and the entry that should come first.

use super::book;
use crate::campaign::Game;
use crate::house::rulebook::pages::entries;

/// Each line is a title, then the queries that lead to it.
#[track_caller]
fn answers(game: Game, cases: &str) {
    let (book, mut wrong) = (book(game), Vec::new());
    for (title, queries) in cases.lines().filter_map(|line| line.trim().split_once(": ")) {
        for query in queries.split(", ") {
            let first = book.search(query).first().map(|row| row.title.clone());
            if first.as_deref() != Some(title) {
                wrong.push(format!("“{query}” finds {first:?}, not {title}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn medjan_answers() {
    answers(
        Game::Medjan,
        "Dagger: daggers, knives, Dagger ×2, how much does a dagger cost?
        Shortbow: bows, short bow
        Sword: swords
        Battle axe: battleaxes
        Experience: experience, xp, exp
        HP: health, hit points, hitpoints
        Mana: mp, spell slots
        Money: money, cash, gp
        Carrying and moving: encumbrance, weight, speed
        Levelling up: leveling, level up, how do I level up
        Healing: heal, potions, first aid
        Life checks: dying, death saves, what happens at 0 hp
        Resting: long rest, sleep
        Defence: AC, armor class
        Critical hits: crit, fumble
        Saving throws: saves
        Stealth: sneaking
        Stoutness: constitution
        Immobilized: grappled
        Knocked down: prone
        Undamari: Undamari, undam
        Unda-Yera: the underworld
        Mesagea: Mesagea, Zerzura
        Elvian: elves
        Dwerg: dwarves
        Velians: goblins
        Wolf: wolves
        Giant rat: monsters
        Aladje: gods
        Godera: Godera
        Vari: god of war",
    );
}

#[test]
fn arda_answers() {
    answers(
        Game::Arda,
        "Healing: healing, heal, how do I heal
        Healing surge: healing surge, surges
        Second wind: second wind
        Stamina: stamina
        Fatigue: fatigue
        Nonlethal: nonlethal, non-lethal
        Greatsword: swords
        Health: hp, hit points
        Criticals: critical, crits, critical hit
        Armour class: ac
        Trauma: insanity, madness, going insane
        Dying: death, die
        Gold: money
        Load: carrying capacity
        Casting: spells
        Aspects: gods
        Rest: sleeping
        Young dragon: dragons",
    );
}

#[test]
fn medaevum_answers() {
    answers(
        Game::Medaevum,
        "A round: initiative, who goes first
        Rest save: resting, sleep
        Health: hit points, hp
        Pence: money, gold
        Armour: armor, AC
        Panic check: panicking
        Wounds: wounded, injuries
        Incapacitated: death
        Checks: crit
        Bleeding: bleed
        Barrow thing: barrow",
    );
}

#[test]
fn mana_and_ki_answers() {
    answers(
        Game::ManaKi,
        "Patron: patron, patrons
        Magics and fighting styles: spells, casting
        Grapple: grappled, grabbing
        HP, mana and ki: health
        Exhaustion: exhausted, fatigue
        Madness: insanity
        Dying: death saves
        Levelling up: xp
        Onyx: god of war
        Delial: devils
        Frost wraith: wraiths",
    );
}

#[test]
fn roll_up_answers() {
    answers(
        Game::RollUp,
        "Dying: death, dying, dead
        Healing: heal, resting
        Life: hp, health, hit points
        Brik: money, gold
        Training: xp, level up
        Defense: defence, AC
        Persona: alignment
        Magic: spells
        Spark drone: drones",
    );
}

#[test]
fn the_exact_name_comes_first_for_entries_and_foes() {
    for &game in Game::ALL {
        let book = book(game);
        let foes = game.rules().combat(&Default::default(), &[]).unwrap().rules().bestiary.foes;
        // One in five, since a search is slow in a build that is not optimised.
        let titles = entries(book.chapters()).map(|(_, row)| row.title.as_str()).step_by(5);
        for title in titles.chain(foes.iter().map(|foe| foe.name)) {
            assert_eq!(book.search(title)[0].title, title, "{game:?}");
        }
        for (title, _) in &book.also_called {
            assert!(
                entries(book.chapters()).any(|(_, row)| row.title == *title),
                "{game:?} has no “{title}”"
            );
        }
    }
}

#[test]
fn a_foes_entry_holds_its_stat_block() {
    let troll = &book(Game::Medjan).search("troll")[0].detail;
    let block = "HP 80 · Defence 12 · Move 7 m · Tree trunk: +4 to hit, 2d6+6 · Weak to: burning";
    assert!(troll.starts_with(block), "{troll}");
}
