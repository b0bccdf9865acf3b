//! A hero as the app shows them.

pub mod gear;
mod meter;
mod play;
pub mod skills;

use super::actions::{check, death, harm, stress};
use super::hero::Hero;
use super::resolve::Fate;
use super::saved::{Item, Wound};
use super::tables::Score;
use super::verbs::{Verb, arg};
use crate::kit::affecting::{EffectVerb, party_buttons};
use crate::kit::words::{dotted, purse, thousands, together};
use crate::sheet::{Block, Button, Chip, Command, Icon, Pool, Section, Summary, Tab, Tone};

pub fn tabs(hero: Hero) -> Vec<Tab> {
    vec![
        Tab { label: "Play", sections: play::sections(hero) },
        Tab { label: "Skills", sections: skills::sections(hero) },
        Tab { label: "Gear", sections: gear::sections(hero) },
    ]
}

fn health(hero: Hero) -> Pool {
    let body = hero.body();
    Pool {
        label: "Health",
        icon: Icon::Heart,
        current: hero.health(),
        and_a_half: false,
        max: body.max_health,
        decrease: harm::direct(1),
        increase: Verb::Heal.with(arg::AMOUNT, 1),
        open: Verb::Health.command(),
    }
}

fn chips(hero: Hero) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |label: &str, detail: String, tone: Tone, open: Command| {
        chips.push(Chip { label: label.to_owned(), detail, tone, open });
    };
    if let Some((word, line)) = hero.state.down.map(death::describe) {
        add(word, line, Tone::Bad, Verb::Fate.command());
    }
    if let level @ 1.. = hero.state.bleeding {
        add("Bleeding", format!("{level} a round"), Tone::Bad, Verb::Bleeding.command());
    }
    chips
}

fn calls(hero: Hero) -> Vec<Button> {
    let undecided = hero.state.wounds.iter().find(|wound| wound.name.is_empty());
    let decide =
        |wound: &Wound| Button::opens("Decide the wound", Verb::Wound.with(arg::WOUND, &wound.id));
    let mut calls: Vec<Button> = undecided.map(decide).into_iter().collect();
    if hero.fate() == Some(Fate::Unknown) {
        calls.push(Button::opens("Check the body", Verb::DeathTable).icon(Icon::Skull));
    }
    calls
}

pub fn summary(hero: Hero) -> Summary {
    let build = hero.build;
    let is_begun = !hero.is_draft() || hero.is_copied() || !build.rolls.is_empty();
    let is_human = build.lineage.is_empty() && !build.class.is_empty();
    let lineage = if is_human { "Human" } else { &build.lineage };
    Summary {
        tint: 0,
        icon: match build.class.as_str() {
            "" => Icon::Dice,
            "Knight" => Icon::Helm,
            "Scholar" => Icon::Quill,
            "Artificer" => Icon::Flame,
            "Vitravn" => Icon::Moon,
            _ => Icon::Hood,
        },
        line: format!("{lineage} {}", hero.class_name()).trim().to_owned(),
        rank: String::new(),
        pools: is_begun.then(|| health(hero)).into_iter().collect(),
        chips: chips(hero),
        add_condition: Button::opens("Condition", EffectVerb::AddCondition).icon(Icon::Plus),
        purse: purse(format!("{} pence", thousands(hero.gear.pence)), Verb::Pay),
        calls: if hero.is_draft() { Vec::new() } else { calls(hero) },
        trauma: (!hero.is_draft()).then(|| meter::meter(hero)),
    }
}

pub fn preview(hero: Hero) -> Vec<Section> {
    let skills: Vec<&str> = hero.build.skills.iter().map(|skill| skill.name.as_str()).collect();
    let items: Vec<&str> = hero.gear.items.iter().map(Item::title).collect();
    let pence = match hero.gear.pence {
        0 => String::new(),
        pence => format!("{pence} pence"),
    };
    let mut sections = vec![play::scores(hero)];
    for (heading, list) in
        [("Skills", skills.join(", ")), ("Gear", dotted(&[&items.join(", "), &pence]))]
    {
        if !list.is_empty() {
            sections.push(Section::new(heading, vec![Block::note(list)]));
        }
    }
    sections
}

pub fn party_actions() -> Vec<Button> {
    let own = together(&[
        ("Save", check::of(Score::Fear).with(arg::ANY, true), Icon::Dice),
        ("Panic check", Verb::Panic.command(), Icon::Skull),
        ("Rest save", Verb::Rest.command(), Icon::Flame),
        ("Long break", Verb::LongBreak.command(), Icon::Moon),
        ("Add stress", stress::by(1), Icon::Plus),
        ("Money", Verb::Pay.into(), Icon::Coin),
        ("Damage or heal", Verb::Health.into(), Icon::Heart),
    ]);
    [own, party_buttons()].concat()
}
