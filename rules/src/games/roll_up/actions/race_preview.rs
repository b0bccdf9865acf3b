//! What a change to a race does: to its heroes, to their odds, and to those yet to be rolled.

use crate::games::roll_up::hero::draws::LUCKY;
use crate::games::roll_up::hero::{Hero, RollUp};
use crate::games::roll_up::resolve::beats;
use crate::games::roll_up::saved::Build;
use crate::games::roll_up::tables::race::SEXES;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::tables::{Setting, Table};
use crate::kit::words::change;
use crate::kit::{Actor, Scene};
use crate::sheet::{Block, Mode, Row, TableRow, percent, signed};

/// The scene with this row at a place in the table of races.
fn under(hero: Hero, place: usize, race: &TableRow) -> Scene<RollUp> {
    let (mut scene, mut races) =
        (hero.scene.clone(), hero.house.tables.rows(Table::Races).to_vec());
    races[place] = race.clone();
    scene.house.rewrite(Table::Races, races);
    scene
}

fn chances(label: &str, [from, to]: [f64; 2]) -> Option<String> {
    (from != to).then(|| format!("{label} {} → {}", percent(from), percent(to)))
}

/// Each score that differs, with the odds that rest on it.
fn differences(pair @ [before, after]: [Hero; 2]) -> Vec<String> {
    let mut told = Vec::new();
    let by = |score| after.total(score) - before.total(score);
    let mut changed: Vec<Score> =
        (0..SCORES.len()).filter(|&score| before.knows(score) && by(score) != 0).collect();
    while let Some(&score) = changed.first() {
        let (from, to) = (before.total(score), after.total(score));
        // Luck moves nearly every score, so rolled ones that move alike are told together.
        let moves_alike = |other: &mut Score| {
            *other == score
                || ROLLED.contains(&score) && ROLLED.contains(other) && by(*other) == to - from
        };
        let alike: Vec<&str> = changed.extract_if(.., moves_alike).map(name).collect();
        let odds = if TRAUMAS.contains(&score) {
            chances("passes a check", pair.map(|hero| 1.0 - hero.ordeal(score).chance_to_fail()))
        } else if ROLLED.contains(&score) {
            let wins = |own| (1..=20).map(|face| beats(face, own, from)).sum::<f64>() / 20.0;
            chances("wins an even contest", [from, to].map(wins))
        } else {
            None
        };
        let odds = odds.map(|odds| format!(" ({odds})")).unwrap_or_default();
        told.push(match alike[..] {
            [only] => change(only, from, to) + &odds,
            _ => format!("{} to {}{odds}", signed(to - from), alike.join(", ")),
        });
    }
    told
}

/// The chance that the Luck die alone earns a second startup.
fn lucky(hero: Hero) -> f64 {
    let (sides, mut actor) = (hero.house.setting(Setting::LuckDie), hero.actor.clone());
    let earns = |&face: &i32| {
        actor.build.dice.insert(id(LUCK).to_owned(), face);
        hero.as_if(&actor).total(LUCK) >= LUCKY
    };
    (1..=sides).filter(earns).count() as f64 / f64::from(sides)
}

/// A row for each hero of the race at `place` who would differ, and for an average one of each sex.
pub fn preview(hero: Hero, place: usize, races: [&TableRow; 2]) -> Block {
    let scenes = races.map(|race| under(hero, place, race));
    let is_of_it = |hero: Hero| {
        let listed = hero.listed_race().filter(|_| !hero.build.race.is_empty() && !hero.is_block());
        listed.is_some_and(|race| race.row.id() == races[1].id())
    };
    let mut rows = Vec::new();
    for (who, actor) in hero.scene.cast.iter().enumerate() {
        if is_of_it(Hero::of(hero.scene, who)) {
            let name = if actor.name.is_empty() { "This character" } else { &actor.name };
            let pair = scenes.each_ref().map(|scene| Hero::of(scene, who));
            rows.push(Row::new(name, differences(pair).join(" · ")));
        }
    }
    let [male, female] = SEXES.map(|sex| {
        let mut build = Build { sex: sex.to_owned(), copied: true, ..Build::default() };
        build.keep_race(races[1]);
        let (effects, gear, state) = Default::default();
        let average = Actor {
            mode: Mode::Ready,
            effects,
            build: build.into(),
            gear,
            state,
            ..hero.actor.clone()
        };
        let alone =
            scenes.each_ref().map(|scene| Scene::new(scene.house.clone(), vec![average.clone()]));
        let pair = alone.each_ref().map(|scene| Hero::of(scene, 0));
        let mut told = differences(pair);
        told.extend(chances("A second startup before bonus points", pair.map(lucky)));
        told.join(" · ")
    });
    if male == female {
        rows.push(Row::new("An average roll-up", male));
    } else {
        rows.extend([Row::new("An average male", male), Row::new("An average female", female)]);
    }
    rows.retain(|row| !row.detail.is_empty());
    if rows.is_empty() { Block::note("No number changes.") } else { Block::Rows(rows) }
}
