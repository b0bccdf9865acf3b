//! A shown chance is the chance of the action that it describes, by enumeration.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::{Move, Moves};
use super::{hero_ids, reloaded, rolled_hero};
use crate::campaign::testing::{Enumeration, Ring, Table, command, lines};
use crate::campaign::{Applied, Command, Game, Key, Kind, Library};
use crate::sheet::{Block, Entry, Input, Offer, Risk, Tone, Trauma};

/// How many endings an action may have to be enumerated: on the walk, and in a survey.
pub(super) const IN_PASSING: usize = 20;
const IN_A_SURVEY: usize = 500;

/// Questions that come once it is settled whether the spell or the blow lands.
#[rustfmt::skip]
const ONCE_LANDED: [&str; 10] = [
    "Counter", "Damage", "Critical damage", "Healing", "Effect", "Health restored", "Rounds fazed",
    "Rounds until waking", "Attack on an ally", "Trauma test",
];
/// The same where a miscast or its trauma counts too.
const ONCE_CAST: &[&str] = ONCE_LANDED.split_last().unwrap().1;

type Endings = Vec<(Applied, f64)>;

fn endings(
    library: &Library,
    subject: &str,
    command: &Command,
    how: Enumeration,
) -> Option<Endings> {
    let mut all = Vec::new();
    let mut keep = |applied, chance| all.push((applied, chance));
    how.play(library, subject, &command.clone().anyway(), &mut keep).ok()?;
    Some(all)
}

fn chance(endings: &Endings, holds: impl Fn(&Applied) -> bool) -> f64 {
    endings.iter().filter(|(applied, _)| holds(applied)).map(|(_, chance)| chance).sum()
}

#[track_caller]
fn assert_same(shown: f64, played: f64, what: &dyn std::fmt::Debug) {
    assert!((shown - played).abs() < 1e-9, "{shown} is shown, and {played} is played: {what:?}");
}

fn says(applied: &Applied, words: &str) -> bool {
    applied.entries.iter().any(|entry| {
        [&entry.title, &entry.verdict, &entry.detail].iter().any(|text| text.contains(words))
    })
}

/// The line that says how the action came out.
fn deciding(applied: &Applied) -> &Entry {
    let first = |holds: fn(&Entry) -> bool| applied.entries.iter().find(|entry| holds(entry));
    first(|entry| entry.leads)
        .or(first(|entry| entry.is_roll() || !entry.verdict.is_empty()))
        .unwrap_or(&applied.entries[0])
}

/// How it came out, under the name that the odds give that.
fn upshot(applied: &Applied) -> (&str, Tone) {
    let entry = deciding(applied);
    match entry.verdict.as_str() {
        _ if entry.verdict != "Passed" && says(applied, "The action is cancelled") => {
            ("Counter", Tone::Bad)
        }
        _ if says(applied, "Dodges") => ("Dodge", Tone::Bad),
        "Unconscious" => ("Wakes", entry.tone),
        verdict => (verdict, entry.tone),
    }
}

fn goes_astray(applied: &Applied) -> bool {
    applied.entries.iter().any(|entry| entry.title == "Miscast" && entry.tone == Tone::Bad)
}

fn is_turned_on_an_ally(applied: &Applied) -> bool {
    applied.review.iter().any(|field| field.label == "Ally")
}

/// Holds an offer's odds against its main button. It says whether there were any to hold.
pub(super) fn assert_offer(library: &Library, subject: &str, offer: &Offer, most: usize) -> bool {
    let (Some(odds), Some(button)) = (&offer.odds, offer.confirm.first()) else { return false };
    let what = (&button.command, odds.headline.as_ref());
    let until: &[&str] = if odds.headline.is_some() { &ONCE_LANDED } else { &[] };
    let Some(all) = endings(library, subject, &button.command, Enumeration { until, most }) else {
        return false;
    };
    if let Some(headline) = &odds.headline {
        let played = chance(&all, |applied| match headline.label.as_str() {
            "chance that they live" => upshot(applied).0 != "Dead",
            _ => upshot(applied).1 == headline.tone && !is_turned_on_an_ally(applied),
        });
        assert_same(headline.chance, played, &what);
    }
    // A game may log an outcome by what follows from it. Then only good and bad can be told apart.
    let is_listed =
        |applied| odds.outcomes.iter().any(|outcome| outcome.label == upshot(applied).0);
    if all.iter().all(|(applied, _)| is_listed(applied)) {
        for outcome in &odds.outcomes {
            assert_same(
                outcome.chance,
                chance(&all, |applied| upshot(applied).0 == outcome.label),
                &(what, outcome),
            );
        }
    } else if !odds.outcomes.is_empty() {
        let good = odds.outcomes.iter().filter(|outcome| outcome.tone == Tone::Good);
        assert_same(
            good.map(|outcome| outcome.chance).sum(),
            chance(&all, |applied| upshot(applied).1 == Tone::Good),
            &what,
        );
    }
    if all
        .iter()
        .all(|(applied, _)| deciding(applied).total.is_some() && !is_turned_on_an_ally(applied))
    {
        for bar in &odds.bars {
            assert_same(
                bar.chance,
                chance(&all, |applied| deciding(applied).total == Some(bar.total)),
                &(what, bar),
            );
        }
    }
    true
}

/// Holds the card of each of an aimed move's targets against the move.
fn assert_targets(library: &Library, who: &str, aimed: &Command) -> usize {
    let mut held = 0;
    for target in library.targets(who, aimed).unwrap().iter().filter(|target| target.likely).take(1)
    {
        let offer = library.offer(who, &target.only).unwrap();
        let how = Enumeration { until: ONCE_CAST, most: IN_A_SURVEY };
        let Some(all) = endings(library, who, &target.only, how) else { continue };
        let headline = offer.odds.and_then(|odds| odds.headline);
        let lands = |applied: &Applied| {
            (headline.is_none() || upshot(applied).1 == Tone::Good)
                && !is_turned_on_an_ally(applied)
        };
        if let Some(headline) = &headline {
            assert_same(headline.chance, chance(&all, lands), &target.only);
        }
        assert_same(
            target.chance,
            chance(&all, |applied| lands(applied) && !goes_astray(applied)),
            target,
        );
        held += 1;
    }
    held
}

/// The casts that one of Arda's risks speaks of: those that it names, or all that no like risk names.
fn casts(library: &Library, hero: &str, meter: &Trauma, risk: &Risk) -> Vec<Command> {
    let fields = library.offer(hero, &command("cast")).unwrap().fields;
    let Some(Input::One(schools)) =
        fields.into_iter().find(|field| field.key == "school").map(|field| field.input)
    else {
        return vec![command("cast")];
    };
    let named = |risk: &Risk, school: &str| {
        let words = risk.before.replace("chaos sigil", "chaos-sigil");
        words.split(' ').any(|word| word == school.to_ascii_lowercase().replace(' ', "-"))
    };
    let alike = || meter.risks.iter().filter(|other| other.after == risk.after);
    let names_none = schools.iter().all(|school| !named(risk, &school.id));
    let is_meant = |school: &str| {
        named(risk, school) || names_none && alike().all(|other| !named(other, school))
    };
    let casts = schools
        .iter()
        .filter(|school| is_meant(&school.id))
        .map(|school| command("cast").with("school", &school.id));
    let is_tested = |cast: &Command| {
        !library.offer(hero, cast).unwrap().odds.unwrap().needs.contains("no trauma test")
    };
    casts.filter(is_tested).collect()
}

/// The chance of becoming stable by life checks alone.
fn pulls_through(library: &Library, hero: &str, known: &mut BTreeMap<(i32, i32), f64>) -> f64 {
    let Some(meter) =
        library.card(hero).unwrap().summary.trauma.filter(|meter| meter.state != "Stable")
    else {
        return 1.0;
    };
    let count = (meter.tallies[0].filled, meter.value);
    if meter.state != "Dead" && !known.contains_key(&count) {
        let mut sum = 0.0;
        for (applied, chance) in
            endings(library, hero, &command("life-check"), Enumeration::WHOLE).unwrap()
        {
            let mut after = library.clone();
            after.commit(applied.changes);
            sum += chance * pulls_through(&after, hero, known);
        }
        known.insert(count, sum);
    }
    known.get(&count).copied().unwrap_or(0.0)
}

/// Every sentence of a meter must be here, with the action that it describes.
fn assert_risk(library: &Library, hero: &str, meter: &Trauma, risk: &Risk) {
    let passes = |applied: &Applied| upshot(applied).1 == Tone::Good;
    let fails = |applied: &Applied| !passes(applied);
    let one = |line: &str| vec![command(line)];
    // A d20 that needs 11 or more.
    let even = |line: &str, key: &str, over: i32| {
        let bonus = library.offer(hero, &command(line)).unwrap().numbers[0].total();
        vec![command(line).with(key, bonus + over)]
    };
    let (commands, holds): (_, &dyn Fn(&Applied) -> bool) = match risk.before.as_str() {
        _ if risk.after == "chance of insanity." => {
            (casts(library, hero, meter, risk), &|applied| says(applied, "insane"))
        }
        cast if cast.ends_with("goes astray") => (casts(library, hero, meter, risk), &goes_astray),
        "A sanity check clears it all" => (one("sanity"), &passes),
        "A panic check fails" => (one("panic"), &fails),
        "A rest save succeeds" => (one("rest"), &passes),
        "Checked now, they are dead" => {
            (one("death-table"), &|applied| upshot(applied).0 == "Dead")
        }
        "An attack turns on an ally" => {
            (one("attack"), &|applied| says(applied, "Turns on an ally"))
        }
        "An even-odds attack now hits" => (even("attack", "number", 10), &passes),
        "An even-odds check now passes" => (even("check", "dc", 11), &passes),
        "The next check passes" => (one("life-check"), &passes),
        "Left alone, they pull through" => {
            return assert_same(
                risk.chance,
                pulls_through(library, hero, &mut BTreeMap::new()),
                risk,
            );
        }
        pool if pool.ends_with(": a check fails") => {
            let action = meter
                .actions
                .iter()
                .find(|action| action.label.split(' ').next() == pool.split(' ').next());
            (vec![action.unwrap().command.clone()], &fails)
        }
        _ => panic!("say here which action this describes: {risk:?}"),
    };
    assert!(!commands.is_empty(), "{risk:?} describes no action");
    for command in commands {
        let how = Enumeration { until: ONCE_CAST, ..Enumeration::WHOLE };
        assert_same(
            risk.chance,
            chance(&endings(library, hero, &command, how).unwrap(), holds),
            &(risk, command),
        );
    }
}

/// Heroes in the states that change their odds. A `switch` line goes to the campaign.
fn predicaments(game: Game) -> &'static [&'static str] {
    match game {
        Game::Arda => &[
            "feat name=Kao anyway; feat name=Myy anyway; skill skill=arcana trained anyway",
            "feat name=Kao anyway; feat name=Myy anyway; trauma amount=99",
            "switch ruling=AR1 position=always; feat name=Myy anyway; trauma amount=13",
            "switch ruling=A47 position=halves; feat name=Myy anyway; damage amount=5",
        ],
        Game::ManaKi => &["stack track=Madness amount=4; stack track=Exhaustion amount=4"],
        Game::Medaevum => &["stress amount=7", "fate fate=Incapacitated"],
        Game::Medjan => &["add-condition condition=poisoned", "damage amount=999"],
        Game::RollUp => &["lose score=fear amount=1"],
    }
}

fn hero_in(game: Game, script: &str) -> (Table, String) {
    let mut table = Table::new(game);
    let (hero, campaign) = (rolled_hero(&mut table), table.campaign.clone());
    for line in lines(script) {
        table.run(if line.starts_with("switch ") { &campaign } else { &hero }, line);
    }
    (table, hero)
}

/// The sample's heroes as one group, then a group for each predicament. Each kind of roll is
/// enumerated once in a group.
fn subjects(game: Game) -> Vec<(usize, Table, String)> {
    let sample = Table::sample(game);
    let mut all: Vec<_> = hero_ids(&sample).into_iter().map(|id| (0, sample.clone(), id)).collect();
    for (place, script) in predicaments(game).iter().enumerate() {
        let (table, hero) = hero_in(game, script);
        all.push((place + 1, table, hero));
    }
    all
}

fn kind_of(command: &Command) -> String {
    let keys: Vec<&str> = command.keys().collect();
    format!("{} {keys:?} {:?}", command.verb(), command.get("school"))
}

/// The hero with nobody else, which is much quicker to play.
fn alone(table: &Table, hero: &str) -> Library {
    reloaded(
        &table.library,
        &[Key::new(Kind::Campaign, &table.campaign), Key::new(Kind::Character, hero)],
    )
}

#[test]
fn each_chance_on_a_meter_is_that_of_the_action_that_it_describes() {
    for &game in Game::ALL {
        let mut held = 0;
        for script in predicaments(game) {
            let (table, hero) = hero_in(game, script);
            let (library, sheet) = (alone(&table, &hero), table.sheet(&hero));
            for block in
                sheet.tabs.iter().flat_map(|tab| &tab.sections).flat_map(|section| &section.blocks)
            {
                let Block::Trauma(meter) = block else { continue };
                meter.risks.iter().for_each(|risk| assert_risk(&library, &hero, meter, risk));
                held += meter.risks.len();
            }
        }
        assert!(held >= 2, "{game:?}");
    }
}

#[test]
fn the_odds_of_each_kind_of_roll_on_a_sheet_are_those_of_its_button() {
    for &game in Game::ALL {
        let (mut seen, mut held) = (BTreeSet::new(), 0);
        for (group, table, hero) in &subjects(game) {
            let (library, mut moves) = (alone(table, hero), Moves::default());
            moves.sheet(&library.sheet(hero).unwrap());
            for one in moves.0 {
                let Move::Opens(command) = one else { continue };
                if seen.insert((*group, kind_of(&command))) {
                    let offer = library.offer(hero, &command).unwrap();
                    held += usize::from(assert_offer(&library, hero, &offer, IN_A_SURVEY));
                }
            }
        }
        assert!(held >= 4, "{game:?}: only {held} rolls");
    }
}

#[test]
fn a_targets_card_gives_the_chance_that_the_move_lands() {
    for &game in Game::ALL {
        let (mut seen, mut held) = (BTreeSet::new(), 0);
        for (group, table, hero) in subjects(game) {
            let mut ring = Ring::at(table);
            ring.run(&format!("add-hero hero={hero}"));
            let foe =
                game.rules().combat(&Default::default(), &[]).unwrap().rules().bestiary.foes[0].id;
            ring.run(&format!("add-foe foe={foe}"));
            let library = &ring.table.library;
            for one in library.moves(&ring.fight, &hero).unwrap().iter().filter(|one| one.aimed) {
                if seen.insert((group, kind_of(&one.command))) {
                    held += assert_targets(library, &hero, &one.command);
                }
            }
        }
        assert!(held > 1, "{game:?}");
    }
}

#[test]
fn madness_lowers_the_chance_to_hit_only_while_there_is_an_ally_to_turn_on() {
    let (mut table, hero) = hero_in(Game::ManaKi, "stack track=Madness amount=4");
    rolled_hero(&mut table);
    let mut ring = Ring::at(table);
    ring.run("add-party");
    ring.run("add-foe foe=goblin");
    assert_eq!(assert_targets(&ring.table.library, &hero, &ring.within("strike with=")), 1);
}

#[test]
fn a_dodge_and_a_counter_are_counted_in_the_chance_to_hit() {
    let mut ring = Ring::at(hero_in(Game::Arda, "").0);
    ring.run("add-party");
    ring.run("add-foe foe=ogre");
    let (library, ogre) = (&ring.table.library, ring.get("Ogre").id);
    let attack = library.moves(&ring.fight, &ogre).unwrap().remove(0).command;
    for defence in ["Dodge", "Counter"] {
        assert_eq!(assert_targets(library, &ogre, &attack.clone().with("defence", defence)), 1);
    }
}
