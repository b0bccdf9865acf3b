use super::{Bench, Cell, Report, Word};
use crate::campaign::testing::{Ring, Table, command};
use crate::campaign::{Command, Game, Library};
use crate::sheet::{Category, Input, Rating};

fn read(table: &Table, game: Game, question: &Command) -> Bench {
    table.library.bench(game, &table.campaign, question).unwrap()
}

/// The answer under a game's default rules.
fn answer(game: Game, question: &str) -> Report {
    let question = command(&format!("bench {question}"));
    Library::default().bench(game, "", &question).unwrap().finish().unwrap()
}

fn cell(report: &Report, row: usize, column: usize) -> &Cell {
    report.grid.as_ref().unwrap().cells[row][column].as_ref().unwrap()
}

fn choices(bench: &Bench, key: &str) -> Vec<String> {
    let fields = bench.sentence().iter().flat_map(|word| match word {
        Word::Blank(_, fields) => &fields[..],
        Word::Text(_) => &[],
    });
    let ids = fields.filter(|field| field.key == key).flat_map(|field| match &field.input {
        Input::One(choices) | Input::Many(choices) => &choices[..],
        _ => &[],
    });
    ids.map(|choice| choice.id.clone()).collect()
}

#[test]
fn every_game_can_compare_all_that_it_offers() {
    for &game in Game::ALL {
        let table = Table::sample(game);
        let kinds = choices(&read(&table, game, &Command::default()), "of");
        assert!(kinds.len() >= 3, "{game:?}: {kinds:?}");
        for kind in kinds {
            let question = Command::default().with("of", &kind).with("duels", 20);
            // Each meets one other, which is enough to see that it can be made and can fight.
            for pair in choices(&read(&table, game, &question), &kind).chunks(2) {
                let mut bench = read(&table, game, &question.clone().with(&kind, pair.join(",")));
                assert_eq!(bench.step(), Ok(true), "{game:?}: {pair:?}");
                let report = bench.report();
                assert!(cell(&report, 0, 1).stalemates < 10, "{game:?}: {pair:?}");
            }
        }
    }
}

#[test]
fn a_side_against_itself_wins_half() {
    for (game, question) in [
        (Game::Medaevum, "classes=Knight"),
        (Game::RollUp, "of=combatants combatants=bandit"),
        (Game::Medjan, "of=combatants combatants=orc-raider"),
    ] {
        let report = answer(game, &format!("{question} duels=200"));
        let wins = cell(&report, 0, 1).wins;
        assert!(wins.low < 0.5 && 0.5 < wins.high && wins.margin() < 0.2, "{game:?}: {wins:?}");
    }
}

#[test]
fn swapping_the_sides_mirrors_the_table_and_a_seed_gives_one_report() {
    let ask =
        |classes, seed| answer(Game::Medaevum, &format!("classes={classes} duels=30 seed={seed}"));
    let (one, swapped) = (ask("Knight,Scholar,Freeman", 1), ask("Freeman,Scholar,Knight", 1));
    for (row, column) in [(0, 1), (0, 2), (1, 2)] {
        assert_eq!(cell(&one, row, column), cell(&swapped, 2 - row, 2 - column));
        let (there, back) = (cell(&one, row, column), cell(&one, column, row));
        assert!((there.wins.value + back.wins.value - 1.0).abs() < 1e-9);
        assert!((there.wins.low + back.wins.high - 1.0).abs() < 1e-9);
        assert_eq!((there.dealt, there.rounds), (back.taken, back.rounds));
    }
    assert_eq!(one, ask("Knight,Scholar,Freeman", 1));
    assert_ne!(one, ask("Knight,Scholar,Freeman", 2));
}

#[test]
fn a_plainly_better_weapon_shows_as_better() {
    let report = answer(Game::Medaevum, "of=weapons weapons=Sword,Dagger duels=300");
    let sword = cell(&report, 0, 1);
    assert!(sword.wins.low > 0.5 && sword.dealt.low > sword.taken.high, "{sword:?}");
}

#[test]
fn a_change_shows_what_it_moves_and_saves_nothing() {
    let table = Table::new(Game::Medaevum);
    let before = table.library.clone();
    let tried = |row: &str| {
        let question = format!(
            "bench ask=change change=cell table=weapons row={row} value=6d10 \
            of=weapons weapons=Dagger,Sword duels=200"
        );
        read(&table, Game::Medaevum, &command(&question)).finish().unwrap()
    };
    let shifts = tried("Dagger").shifts.unwrap();
    let dagger = shifts.iter().find(|shift| shift.what == "Dagger against Sword").unwrap();
    assert!(dagger.before.high < 0.5 && dagger.after.low > 0.5 && dagger.by.low > 0.0);
    // Neither strikes with a mace.
    let idle = tried("Mace");
    assert_eq!(cell(&idle, 0, 1).moved.map(|(by, real)| (by.margin(), real)), Some((0.0, false)));
    assert_eq!(idle.shifts, Some(Vec::new()));
    assert_eq!(table.library, before);
}

#[test]
fn a_library_entry_helps_whoever_is_given_it_and_an_empty_one_does_nothing() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        let campaign = table.campaign.clone();
        let rows = "Name,Effects\nBauble,\nCharm,+30 damage; +30 to hit";
        let intake = table.library.plan_rows(&campaign, Category::Item, rows, 1);
        table.library.commit(intake.unwrap().applied.unwrap().changes);
        let question = command("bench ask=change change=entry duels=100 of=combatants");
        let [bauble, charm] = &choices(&read(&table, game, &question), "entry")[..] else {
            panic!()
        };
        let foe = choices(&read(&table, game, &question), "combatants").swap_remove(14);
        let question = question.with("combatants", &foe);
        let tried =
            |entry: &str| read(&table, game, &question.clone().with("entry", entry)).finish();
        assert_eq!(tried(bauble).unwrap().shifts, Some(Vec::new()), "{game:?}");
        let moved = cell(&tried(charm).unwrap(), 0, 1).moved;
        assert!(moved.is_some_and(|(by, is_real)| is_real && by.low > 0.0), "{game:?}: {moved:?}");
    }
}

#[test]
fn every_switch_can_be_tried() {
    for &game in Game::ALL {
        let (table, question) = (Table::new(game), command("bench ask=change duels=20"));
        for ruling in choices(&read(&table, game, &question), "ruling") {
            let mut bench = read(&table, game, &question.clone().with("ruling", &ruling));
            assert_eq!(bench.step(), Ok(true), "{game:?}: {ruling}");
        }
    }
}

/// Either falls to one hit. A hits half the time and B a quarter, and a coin says who starts. So
/// A wins 0.5 / (1 − 0.5 × 0.75) = 0.8 when first, 0.75 × 0.8 when second, and 0.7 in all.
#[test]
fn the_intervals_hold_an_exactly_solved_duel_about_19_times_in_20() {
    let mut ring = Ring::new(Game::Medaevum);
    ring.run("add-block name=A health=1 combat=51 keep");
    ring.run("add-block name=B health=1 combat=26 keep");
    let question = command("bench of=combatants duels=100");
    let kept = choices(&read(&ring.table, Game::Medaevum, &question), "combatants")[..2].join(",");
    let holds = |seed: &u32| {
        let question = question.clone().with("combatants", &kept).with("seed", seed);
        let report = read(&ring.table, Game::Medaevum, &question).finish().unwrap();
        let wins = cell(&report, 0, 1).wins;
        (wins.low..=wins.high).contains(&0.7)
    };
    let held = (0..120).filter(holds).count();
    assert!((108..=119).contains(&held), "{held} of 120");
}

#[test]
fn a_cell_has_its_chart_by_level_and_a_sample_fight() {
    let question = command("bench classes=Knight,Rogue duels=20");
    let mut bench = Library::default().bench(Game::Medjan, "", &question).unwrap();
    bench.choose(1, 0);
    let report = bench.finish().unwrap();
    let chart = report.chart.as_ref().unwrap();
    assert_eq!(
        (&*chart.name, &*chart.series[0].against, bench.progress()),
        ("Rogue", "Knight", 1.0)
    );
    assert_eq!(
        chart.series[0].points.iter().map(|point| point.0).collect::<Vec<_>>(),
        chart.levels
    );
    assert!(chart.series[0].points.contains(&(6, cell(&report, 1, 0).wins)));
    let log = bench.sample(0).unwrap();
    assert!(["Knight", "Rogue"].iter().all(|name| log.iter().any(|line| line.who == *name)));
    assert!(log.iter().any(|line| line.title.starts_with("Takes")));
    let line = format!("win chance,\"Rogue\",\"Knight\",,{:.4},", cell(&report, 1, 0).wins.value);
    assert!(report.csv().lines().any(|one| one.starts_with(&line)), "{}", report.csv());
}

#[test]
fn more_foes_are_harder_and_a_rung_prepares_its_fight() {
    let mut table = Table::sample(Game::RollUp);
    let question = command("bench ask=party foe=sellsword fights=30");
    let ladder = read(&table, Game::RollUp, &question).finish().unwrap().ladder.unwrap();
    let (first, last) = (&ladder.rungs[0], ladder.rungs.last().unwrap());
    assert_eq!((first.rating, last.rating), (Rating::Easy, Rating::Deadly));
    assert!(first.wins.low > last.wins.high && last.fights == 30);
    let deadly = &ladder.rungs[ladder.picks[2].1.unwrap()];
    let dice = crate::campaign::Transcript::app_dice(7);
    let fight = table.attempt(&table.campaign.clone(), &deadly.prepare[0], &dice).unwrap();
    let mut ring = Ring { table, fight: fight.opened.unwrap().id };
    ring.send(&ring.fight.clone(), &deadly.prepare[1]);
    assert_eq!((ring.order().len(), ring.tracker().round), (4 + deadly.count as usize, 0));
}

#[test]
fn a_bad_question_is_refused_and_a_large_one_says_so_first() {
    let ask = |line: &str| Library::default().bench(Game::Medjan, "", &command(line));
    for bad in ["classes=Plumber", "level=99", "duels=x", "race=Martian", "ask=party foe=nobody"] {
        assert!(ask(&format!("bench {bad}")).is_err(), "{bad}");
    }
    for empty in ["classes=", "ask=party"] {
        let mut bench = ask(&format!("bench {empty}")).unwrap();
        assert!(bench.problem().is_some() && bench.step().is_err(), "{empty}");
    }
    let usual = ask("bench").unwrap();
    assert_eq!(usual.warning(), None);
    let all = choices(&usual, "classes").join(",").replace(' ', "_");
    assert!(ask(&format!("bench classes={all} duels=10000")).unwrap().warning().is_some());
}

#[test]
fn shares_played_elsewhere_give_the_same_report_in_any_order_and_even_if_some_are_lost() {
    let question = Command::default().with("classes", "Knight,Rogue,Priest").with("duels", 30);
    let new = || Library::default().bench(Game::Medjan, "", &question).unwrap();
    let (mut home, mut other) = (new(), new());
    for lost in [1, 0] {
        let shares: Vec<_> = std::iter::from_fn(|| home.deal()).collect();
        assert!(shares.len() > 1);
        for share in shares.into_iter().skip(lost).rev() {
            let played = other.play(share).unwrap();
            home.count(played.clone()).and(home.count(played)).unwrap();
        }
        (0..3 * lost).for_each(|_| assert!(home.step().unwrap()));
    }
    assert!(!home.step().unwrap());
    assert_eq!(home.report(), new().finish().unwrap());
}
