//! A hero as the app shows them.

pub mod gear;
pub mod magic;
mod meter;
pub mod play;
pub mod training;

use super::actions::magic::spell::School;
use super::actions::{check, statuses, time, vitals};
use super::hero::Hero;
use super::house::House;
use super::saved::Track;
use super::tables::ALIGNMENTS;
use super::verbs::{Verb, arg};
use crate::kit::affecting::{EffectVerb, party_buttons};
use crate::kit::words::{dotted, purse, thousands, together, when};
use crate::sheet::{Block, Button, Chip, Command, Icon, Pool, Section, Summary, Tab, Tone};

pub fn tabs(hero: Hero) -> Vec<Tab> {
    let mut tabs = vec![
        Tab { label: "Play", sections: play::sections(hero) },
        Tab { label: "Magic", sections: magic::sections(hero) },
        Tab { label: "Skills", sections: training::skills(hero) },
        Tab { label: "Gear", sections: gear::sections(hero) },
        Tab { label: "Self", sections: training::sections(hero) },
    ];
    // Someone with no school has only the learning of spells, which goes with their skills.
    if School::of(hero).is_empty() {
        let learning = tabs.remove(1).sections;
        tabs[1].sections.extend(learning);
    }
    tabs
}

fn pools(hero: Hero) -> Vec<Pool> {
    let health = Pool {
        label: "Health",
        icon: Icon::Heart,
        current: hero.health(),
        max: hero.full_health().total(),
        decrease: Verb::Damage.with(arg::AMOUNT, 1).with(arg::SOURCE, "Direct"),
        increase: vitals::stepping("Health", 1),
        open: Verb::Damage.command(),
        ..Pool::default()
    };
    let energy = Pool {
        label: "Energy",
        icon: Icon::Drop,
        current: hero.energy(),
        max: hero.max_energy().total(),
        decrease: vitals::stepping("Energy", -1),
        increase: vitals::stepping("Energy", 1),
        open: Verb::Energy.command(),
        ..Pool::default()
    };
    if hero.is_stat_block() { vec![health] } else { vec![health, energy] }
}

fn chips(hero: Hero) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |label: &str, detail: String, tone: Tone, open: Command| {
        chips.push(Chip { label: label.to_owned(), detail, tone, open });
    };
    let fallen = match hero.health() {
        _ if hero.is_dead() => "Dead",
        ..0 => "Down",
        0 if !hero.is_stat_block() => "One hit from falling",
        _ => "",
    };
    if !fallen.is_empty() {
        add(fallen, String::new(), Tone::Bad, Verb::Fallen.command());
    }
    if hero.is_insane() {
        add("Insane", String::new(), Tone::Bad, Verb::Sanity.command());
    }
    if let Some(dice) = hero.bleeding() {
        add("Bleeding", format!("{dice} a round"), Tone::Bad, Verb::Treat.command());
    }
    for (name, detail, _, tone) in statuses::statuses(hero) {
        add(name, detail, tone, Verb::Status.with(arg::NAME, name));
    }
    chips
}

fn calls(hero: Hero) -> Vec<Button> {
    let mut calls = Vec::new();
    if hero.is_budgeted() && (hero.raises().left() > 0 || hero.feat_slots().left() > 0) {
        let label = if hero.raises().left() > 0 { "Raise a score" } else { "Choose feats" };
        calls.push(Button::opens(label, Verb::Grow).icon(Icon::Star));
    }
    if hero.state.get(Track::Lashes) > 0 {
        calls.push(Button::opens("The demon’s due", Verb::Lash).icon(Icon::Flame));
    }
    if hero.owes_energy_die() {
        calls.push(energy_die());
    }
    calls
}

pub fn energy_die() -> Button {
    Button::does("Roll maximum energy", Verb::EnergyDie).icon(Icon::Dice)
}

pub fn summary(hero: Hero) -> Summary {
    let icons = [
        ("Kao", Icon::Flame),
        ("Faith", Icon::Star),
        ("Weaving", Icon::Spark),
        ("Myy", Icon::Wand),
    ];
    let icon = icons.into_iter().find(|icon| hero.has(icon.0)).map_or(Icon::Sword, |icon| icon.1);
    let (ready, block) = (!hero.is_draft(), hero.is_stat_block());
    let (race, title) = (hero.word(arg::RACE), hero.title());
    let what =
        if race.is_empty() { title } else { [race, " ", &title.to_ascii_lowercase()].concat() };
    let line = match block {
        true => dotted(&[hero.word(arg::SIZE), when(hero.is_monster(), "monster")]),
        false => format!("{what} · Level {}", hero.level()),
    };
    Summary {
        tint: 0,
        icon: if hero.is_monster() { Icon::Skull } else { icon },
        line,
        rank: when(hero.alignment() + 1 < ALIGNMENTS.len(), hero.word(arg::ALIGNMENT)).to_owned(),
        pools: pools(hero),
        chips: if ready { chips(hero) } else { Vec::new() },
        add_condition: Button::opens("Condition", EffectVerb::AddCondition).icon(Icon::Plus),
        purse: purse(
            format!("{}{} gold", when(hero.gear.gold < 0, "−"), thousands(hero.gear.gold.abs())),
            Verb::Pay,
        ),
        calls: if ready { calls(hero) } else { Vec::new() },
        trauma: (ready && !block).then(|| meter::glance(hero)),
    }
}

pub fn preview(hero: Hero) -> Vec<Section> {
    let mut sections = vec![play::scores(hero), Section::bare(vec![play::defences(hero)])];
    let gear = dotted(&[&gear::listed(hero), &(thousands(hero.gear.gold.max(0)) + " gold")]);
    for (heading, list) in [("Feats and abilities", training::listed(hero)), ("Gear", gear)] {
        if !list.is_empty() {
            sections.push(Section::new(heading, vec![Block::note(list)]));
        }
    }
    sections
}

pub fn party_actions(house: &House) -> Vec<Button> {
    let mut actions = vec![
        Button::opens("Time passes", time::passing("Awake", 0, 10)).icon(Icon::Hourglass),
        Button::opens("Rest", time::passing("Resting", 1, 0)).icon(Icon::Flame),
        Button::opens("Sleep", time::passing("Asleep", 8, 0)).icon(Icon::Moon),
        Button::opens(
            if house.rules.morale { "Eat, drink or sing" } else { "Eat or drink" },
            Verb::Eat,
        )
        .icon(Icon::Drop),
        Button::opens("Check", check::of("awareness").with(arg::TOGETHER, true)).icon(Icon::Dice),
        Button::opens("Award experience", Verb::Xp).icon(Icon::Star),
    ];
    actions.extend(together(&[
        ("Money", Verb::Pay.into(), Icon::Coin),
        ("Damage or heal", Verb::Damage.into(), Icon::Heart),
    ]));
    actions
        .extend(party_buttons().into_iter().filter(|one| !EffectVerb::PassTime.is(&one.command)));
    actions
}
