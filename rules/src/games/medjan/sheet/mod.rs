//! A hero as the app shows them.

pub mod gear;
mod life;
pub mod magic;
pub mod offers;
mod play;
pub mod shop;
mod skills;
pub mod training;

use super::actions::check::test_of;
use super::hero::{Hero, Vital};
use super::tables::*;
use super::verbs::{Verb, arg};
use crate::kit::affecting::{EffectVerb, party_buttons};
use crate::kit::words::{counted, dotted, purse, together, when};
use crate::sheet::{Block, Button, Chip, Explained, Icon, Pool, Row, Section, Summary, Tab, Tone};

pub fn tabs(hero: Hero) -> Vec<Tab> {
    let fallen = life::meter(hero)
        .map(|meter| Section::bare(vec![Block::Trauma(Box::new(meter))]).at_hand());
    vec![
        Tab { label: "Play", sections: fallen.into_iter().chain(play::sections(hero)).collect() },
        Tab { label: "Skills", sections: skills::sections(hero) },
        Tab { label: "Magic", sections: magic::sections(hero) },
        Tab { label: "Gear", sections: gear::sections(hero) },
    ]
}

fn pool(hero: Hero, vital: Vital) -> Pool {
    let by_one = |verb: Verb| verb.with(arg::AMOUNT, 1);
    Pool {
        label: vital.name(),
        icon: vital.pick(Icon::Heart, Icon::Drop),
        current: hero.current(vital),
        and_a_half: false,
        max: hero.max(vital),
        decrease: by_one(vital.pick(Verb::Damage, Verb::SpendMp)),
        increase: by_one(vital.pick(Verb::Heal, Verb::RegainMp)),
        open: vital.pick(Verb::Hp, Verb::Mp).command(),
    }
}

fn chips(hero: Hero) -> Vec<Chip> {
    let chip = |label: &str, detail: &str, tone, open| Chip {
        label: label.to_owned(),
        detail: detail.to_owned(),
        tone,
        open,
    };
    let down = [
        (hero.is_dead(), "Dead", "", Verb::Hp),
        (hero.is_dying(), "Unconscious", "dying", Verb::LifeCheck),
        (hero.state.stable, "Unconscious", "stable", Verb::Rouse),
        (hero.has_fainted(), "Unconscious", "out of mana", Verb::Wake),
    ];
    let down = down.iter().find(|state| state.0);
    down.map(|&(_, label, why, verb)| chip(label, why, Tone::Bad, verb.command()))
        .into_iter()
        .collect()
}

fn calls(hero: Hero) -> Vec<Button> {
    let points = hero.unspent_from(1);
    let calls = [
        (
            hero.has_fainted() && !hero.is_dead() && !hero.is_dying(),
            "Roll to wake".to_owned(),
            Verb::Wake,
            Icon::Dice,
        ),
        (level_at(hero.xp()) > hero.level(), "Level up".to_owned(), Verb::LevelUp, Icon::Star),
        (points > 0, format!("Spend {}", counted(points, "point")), Verb::Points, Icon::Plus),
    ];
    let due = calls.into_iter().filter(|call| call.0 && !hero.is_draft());
    due.map(|(_, label, verb, icon)| Button::opens(label, verb).icon(icon)).collect()
}

pub fn summary(hero: Hero) -> Summary {
    let class = hero.build.class;
    let what = format!("{} {}", hero.people(), hero.class_name());
    let born = hero.build.race.is_some() || !hero.is_draft();
    Summary {
        tint: 0,
        icon: match class.map(|class| class.calling) {
            None => Icon::Dice,
            Some(Calling::Warrior) => Icon::Helm,
            Some(Calling::Scout) => Icon::Hood,
            Some(Calling::Mage) => Icon::Hat,
        },
        line: dotted(&[what.trim(), &format!("Level {}", hero.level())]),
        rank: when(class.is_some(), &hero.rank(hero.degree())).to_owned(),
        pools: if born { vec![pool(hero, Vital::Hp), pool(hero, Vital::Mp)] } else { Vec::new() },
        chips: chips(hero),
        add_condition: Button::opens("Condition", EffectVerb::AddCondition).icon(Icon::Plus),
        purse: purse(money(hero.gear.purse.worth()), Verb::Coins),
        calls: calls(hero),
        trauma: life::meter(hero),
    }
}

pub fn preview(hero: Hero) -> Vec<Section> {
    let mut sections = vec![play::scores(hero)];
    let weapons: Vec<Row> =
        play::attack_rows(hero, |attack| attack.item.is_some() && !attack.is_stowed())
            .into_iter()
            .map(|row| {
                let numbers: Vec<String> = row
                    .buttons
                    .iter()
                    .map(|button| format!("{} {}", button.label, button.caption))
                    .collect();
                Row { detail: numbers.join(" · "), buttons: Vec::new(), ..row }
            })
            .collect();
    if !weapons.is_empty() {
        sections.push(Section::new("Attacks", vec![Block::Rows(weapons)]));
    }
    let spells: Vec<&str> = hero.build.spells.iter().map(|known| known.name()).collect();
    let items: Vec<&str> = hero.gear.items.iter().map(|owned| owned.name()).collect();
    let lists = [
        ("Expertises", Expertise::list(&hero.expertises())),
        ("Skills", Skill::list(&hero.skills())),
        ("Magic", spells.join(", ")),
        ("Gear", items.join(", ")),
    ];
    let filled = lists.into_iter().filter(|(_, list)| !list.is_empty());
    sections.extend(filled.map(|(heading, list)| Section::new(heading, vec![Block::note(list)])));
    sections
}

pub fn numbers(hero: Hero) -> Vec<Explained> {
    let mut numbers: Vec<Explained> =
        Attribute::ALL.iter().map(|&attribute| hero.attribute(attribute)).collect();
    numbers.extend([
        hero.maximum(Vital::Hp),
        hero.maximum(Vital::Mp),
        hero.defence(),
        hero.expertise(Expertise::Initiative),
        hero.movement(),
        hero.carry(),
    ]);
    numbers.extend(hero.arts().into_iter().map(|art| art.known));
    numbers
}

pub fn party_actions() -> Vec<Button> {
    let mut actions = vec![
        Button::opens("Test", test_of(Attribute::Perception.id()).with(arg::ANY, true))
            .icon(Icon::Dice),
        Button::opens("Initiative", test_of(Expertise::Initiative.id())).icon(Icon::Hourglass),
        Button::opens("Short rest", Verb::Rest).icon(Icon::Flame),
        Button::opens("New day", Verb::NewDay).icon(Icon::Moon),
        Button::opens("Award XP", Verb::Xp).icon(Icon::Star),
    ];
    actions.extend(together(&[
        ("Money", Verb::Coins.into(), Icon::Coin),
        ("Damage or heal", Verb::Hp.into(), Icon::Heart),
    ]));
    actions.extend(party_buttons());
    actions
}
