//! Points and feats to pick from, as levelling up, the sheet and creation all show them.

use crate::games::arda::hero::{Hero, RAISES, Score};
use crate::games::arda::saved::{Feat, POINT_BUY};
use crate::games::arda::tables::{ABILITIES, FEATS, PROFICIENCY, SCHOOL_FEATS};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::sheet::{Block, Button, Command, Counter, Field, Input, Pick, Row, Section, signed};

/// A counter whose buttons send `command` with `key` set one lower or higher.
pub fn counter(
    label: &str,
    detail: String,
    command: &Command,
    key: &str,
    value: i32,
    [least, most]: [i32; 2],
) -> Counter {
    let to = |value: i32| command.clone().with(key, value);
    let (decrease, increase) =
        ((value > least).then(|| to(value - 1)), (value < most).then(|| to(value + 1)));
    Counter { label: label.to_owned(), value: value.to_string(), detail, decrease, increase }
}

pub fn adder(verb: Verb, key: &str, label: &str) -> Block {
    Block::Fields(verb.command(), vec![Field::new(key, label, Input::Entry("Add"), &"")])
}

/// The points that one source gives to each score.
pub fn points(hero: Hero, source: &str, range: [i32; 2]) -> Block {
    let command = Verb::Points.with(arg::SOURCE, source);
    let one = |(&score, points): (&Score, i32)| {
        let detail =
            format!("Score {}, modifier {}", hero.value(score), signed(hero.modifier(score)));
        let label = format!("{} {}", score.name(), when(source != POINT_BUY, source));
        counter(label.trim_end(), detail, &command, score.name(), points, range)
    };
    Block::Counters(Score::ALL.iter().zip(hero.points_from(source)).map(one).collect())
}

pub fn raises(hero: Hero) -> Option<Section> {
    let budget = hero.raises();
    (budget.of + budget.spent > 0).then(|| {
        Section::new("Score raises", vec![points(hero, RAISES, [0, 99])]).note(budget.told())
    })
}

fn changing(feat: &Feat) -> Command {
    Verb::Feat.with(arg::FEAT, &feat.id)
}

pub fn held(hero: Hero) -> Block {
    let row = |feat: &Feat| {
        let about = FEATS.iter().find(|known| known.0 == feat.name).map_or("", |known| known.1);
        let fields = vec![
            Field::line(arg::NOTE, "Note", &feat.note),
            Field::toggle(arg::FREE, "Racial or a gift: fills no slot", feat.free),
        ];
        let remove =
            Block::Buttons(vec![Button::does("Remove", changing(feat).with(arg::REMOVE, true))]);
        let mut drawer = vec![Block::Fields(changing(feat), fields)];
        if !hero.is_draft() {
            drawer.extend(hero.stage().source_editor(hero.who, &feat.id));
        }
        drawer.push(remove);
        let does = hero.stage().source_line(hero.who, &feat.id);
        Row::new(&feat.name, dotted(&[about, &does, &feat.note]))
            .badge(when(feat.free, "Free"))
            .drawer(drawer)
    };
    Block::Rows(hero.build.feats.iter().filter(|feat| feat.name != PROFICIENCY).map(row).collect())
}

/// The book's feats to pick from.
pub fn feats(hero: Hero) -> Vec<Section> {
    let pick = |&(name, about): &(&str, &str)| {
        let held = hero.build.feats.iter().find(|feat| feat.name == name);
        let command = held.map_or(Verb::Feat.with(arg::NAME, name), |feat| {
            changing(feat).with(arg::REMOVE, true)
        });
        Pick::new(name, held.is_some(), command).detail(about)
    };
    let group = |heading: &str, feats: &[(&str, &str)]| {
        Section::new(heading, vec![Block::Picks(feats.iter().map(pick).collect())])
    };
    let own = vec![adder(Verb::Feat, arg::NAME, "A feat or ability of your own"), held(hero)];
    vec![
        group("Schools of magic", &FEATS[..SCHOOL_FEATS]).note(hero.feat_slots().told()),
        group("Feats", &FEATS[ABILITIES..]),
        group("Other abilities", &FEATS[SCHOOL_FEATS..ABILITIES]).folded(true),
        Section::new("Your own, and racial ones", own).note("Weapon focus is set on the weapon"),
    ]
}
