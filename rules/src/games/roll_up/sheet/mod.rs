//! A hero as the app shows them.

pub mod gear;
pub mod heritage;
mod meter;
pub mod stats;
pub mod training;

use self::stats::stats;
use super::hero::Hero;
use super::tables::scores::*;
use super::verbs::{Verb, arg};
use crate::kit::affecting::{EffectVerb, party_buttons};
use crate::kit::words::{purse, thousands, together, when};
use crate::sheet::{Block, Button, Chip, Counter, Icon, Pool, Section, Summary, Tab, Tone};

/// The pools that stay above the tabs: the two that put a hero out, then Fear and Shock.
const METERS: [Score; 4] = [LIFE, WILL, FEAR, SHOCK];
/// The other pools.
pub const RESERVES: [Score; 6] = [ENERGY, MAGIC, SOULMERE, STAMINA, IMBUE, MUTATION];

pub fn tabs(hero: Hero) -> Vec<Tab> {
    let mut tabs = vec![
        Tab { label: "Play", sections: play(hero) },
        Tab { label: "Gear", sections: vec![gear::belongings(hero)] },
    ];
    if !hero.is_block() {
        tabs.push(Tab { label: "Training", sections: training::sections(hero) });
        tabs.push(Tab { label: "Race", sections: heritage::sections(hero) });
    }
    tabs
}

fn pool(hero: Hero, score: Score) -> Pool {
    Pool {
        label: name(score),
        icon: if score == LIFE || score == WILL { Icon::Heart } else { Icon::Drop },
        current: hero.current(score),
        and_a_half: false,
        max: hero.total(score),
        decrease: about(Verb::Lose, score).with(arg::AMOUNT, 1),
        increase: about(Verb::Regain, score).with(arg::AMOUNT, 1),
        open: about(Verb::Pool, score),
    }
}

fn reserves(hero: Hero) -> Section {
    let counter = |score: Score| {
        let Pool { label, current, max, decrease, increase, .. } = pool(hero, score);
        Counter {
            label: label.to_owned(),
            value: current.to_string(),
            detail: format!("of {max}"),
            decrease: (current > 0).then_some(decrease),
            increase: (current < max).then_some(increase),
        }
    };
    let buttons = vec![
        Button::opens("Spend or regain", about(Verb::Pool, ENERGY)).icon(Icon::Drop),
        Button::opens("Rest", Verb::Rest).icon(Icon::Moon),
    ];
    let counters = Block::Counters(RESERVES.map(counter).into());
    Section::new("Reserves", vec![counters, Block::Buttons(buttons)])
}

fn play(hero: Hero) -> Vec<Section> {
    let mut fighting = vec![Block::Scores(stats(hero, ATTACKS.start..DEFENSES.end))];
    let at_hand = hero.gear.items.iter().filter(|item| !item.stowed && !item.score.is_empty());
    fighting.push(Block::Rows(at_hand.map(|item| gear::line(hero, item)).collect()));
    let wits = [stats(hero, LUCK..ATTACK), stats(hero, DEFENSES.end..PERSONA)].concat();
    let mut body = vec![Block::Derived(stats(hero, UNDERSTANDING..SCORES.len()))];
    body.extend(hero.temper().map(|(word, line)| Block::note(format!("{word}. {line}."))));
    body.extend(training::staleness(hero));
    vec![
        Section::new("Attack and defense", fighting).at_hand(),
        Section::new("Luck and wits", vec![Block::Scores(wits)]),
        Section::bare(vec![Block::Trauma(Box::new(meter::meter(hero)))]),
        hero.stage().traits_section(hero.who, true),
        reserves(hero),
        Section::new("Mind and body", body),
    ]
}

fn chips(hero: Hero) -> Vec<Chip> {
    let chip =
        |label: &str, detail, open| Chip { label: label.to_owned(), detail, tone: Tone::Bad, open };
    let mut chips = Vec::new();
    for score in LIFELINES.filter(|&score| hero.current(score) == 0) {
        let word = if TRAUMAS.contains(&score) { "Overwhelmed" } else { "Out" };
        let open = about(Verb::Pool, score).with(arg::HEALING, true);
        chips.push(chip(word, format!("{} at 0", name(score)), open));
    }
    chips
}

pub fn summary(hero: Hero) -> Summary {
    let (line, is_foe) = (hero.lineage(), hero.is_block());
    let shown = METERS.into_iter().filter(|&score| hero.knows(score));
    let shown = shown.take(if is_foe || hero.is_draft() { 2 } else { METERS.len() });
    let [training, brik] = [hero.gear.training, hero.gear.brik].map(thousands);
    Summary {
        tint: 0,
        icon: if hero.knows(ATTACK) { gear::icon(Some(hero.best_attack())) } else { Icon::Dice },
        line: if is_foe { "Stat block".to_owned() } else { line },
        rank: when(hero.knows(PERSONA) && !is_foe, persona_name(hero.persona())).to_owned(),
        pools: shown.map(|score| pool(hero, score)).collect(),
        chips: chips(hero),
        add_condition: Button::opens("Condition", EffectVerb::AddCondition).icon(Icon::Plus),
        purse: purse(format!("{training} Training · {brik} Brik"), Verb::Earn),
        calls: Vec::new(),
        trauma: (!hero.is_draft() && !is_foe).then(|| meter::meter(hero)),
    }
}

pub fn preview(hero: Hero) -> Vec<Section> {
    let known = stats(hero, 0..SCORES.len());
    let block = if known.is_empty() {
        Block::note("Scores appear here as they are rolled.")
    } else {
        Block::Derived(known)
    };
    vec![Section::bare(vec![block])]
}

pub fn party_actions() -> Vec<Button> {
    let own = together(&[
        ("Roll", about(Verb::Check, LUCK), Icon::Dice),
        ("Trauma check", about(Verb::TraumaCheck, FEAR), Icon::Skull),
        ("Damage or heal", about(Verb::Pool, LIFE), Icon::Heart),
        ("Rest", Verb::Rest.into(), Icon::Moon),
        ("Training and Brik", Verb::Earn.into(), Icon::Coin),
    ]);
    [own, party_buttons()].concat()
}
