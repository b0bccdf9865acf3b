//! A hero as the app shows them.

pub mod lists;
mod meters;

use super::actions::trauma::{EXHAUSTION, MADNESS};
use super::actions::{check, conditions, growth, pools};
use super::hero::{Hero, Roll};
use super::tables::book::{MAX_LEVEL, STATS};
use super::tables::{Kind, Pool};
use super::verbs::{Verb, arg};
use crate::kit::affecting::{EffectVerb, party_buttons};
use crate::kit::words::{self, counted, dotted, together, when};
use crate::records::{Effect, Ends, Timer, Unit};
use crate::sheet::{
    self, Block, Button, Chip, Explained, Icon, Section, Stat, Summary, Tab, Tone, signed,
};

pub fn tabs(hero: Hero) -> Vec<Tab> {
    let mut powers = vec![reserves(hero)];
    powers.extend(lists::sections(hero, true));
    vec![
        Tab { label: "Play", sections: play(hero) },
        Tab { label: "Powers", sections: powers },
        Tab { label: "Gear", sections: lists::sections(hero, false) },
        Tab { label: "Level", sections: level(hero) },
        Tab { label: "Patron", sections: lists::patrons(hero) },
    ]
}

fn plain(number: Explained) -> Stat {
    Stat::plain(number, "")
}

fn scores(hero: Hero) -> Section {
    let rollable = |number, command| {
        Stat::modifier(number).roll(Button::opens("Roll d20", command).icon(Icon::Dice))
    };
    Section::bare(vec![
        Block::Scores(
            (0..STATS.len()).map(|stat| rollable(hero.modifier(stat), check::of(stat))).collect(),
        ),
        Block::Derived(vec![
            plain(hero.ac()),
            plain(hero.sac()),
            rollable(hero.bonus(Roll::Initiative), check::for_a(check::INITIATIVE)),
            Stat::plain(hero.speed(), "ft"),
            plain(hero.actions()),
            plain(hero.reactions()),
        ]),
    ])
}

fn traits(hero: Hero) -> Section {
    let mut section = hero.stage().traits_section(hero.who, true);
    let has_rounds =
        |one: &Effect| matches!(one.ends, Ends::Timed(Timer { unit: Unit::Rounds, .. }));
    if let Some(Block::Buttons(buttons)) = section.blocks.last_mut()
        && hero.actor.effects.iter().any(has_rounds)
    {
        buttons.push(Button::does("A round passes", Verb::Round).icon(Icon::Hourglass));
    }
    section
}

fn play(hero: Hero) -> Vec<Section> {
    let rows = hero.means().iter().map(|thing| lists::line(hero, thing)).collect();
    let meter = |track| Section::bare(vec![Block::Trauma(Box::new(meters::of(hero, track)))]);
    vec![
        scores(hero),
        Section::new("Attacks and casts", vec![Block::Rows(rows)]).at_hand(),
        meter(&MADNESS),
        meter(&EXHAUSTION),
        traits(hero),
    ]
}

fn reserves(hero: Hero) -> Section {
    let tier = |pool: Pool| {
        format!("{} tier {} ({})", pool.name(), hero.tier(pool), signed(hero.tier(pool) - 1))
    };
    let numbers = vec![
        Stat::modifier(hero.spell_modifier()),
        Stat::modifier(hero.proficiency()),
        plain(hero.skill_points()),
        plain(hero.slots(Kind::Ability)),
        plain(hero.slots(Kind::Passive)),
    ];
    Section::bare(vec![
        Block::Derived(numbers),
        Block::note(dotted(&[&tier(Pool::Mana), &tier(Pool::Ki)])),
    ])
}

fn level(hero: Hero) -> Vec<Section> {
    let mut maximums = Pool::ALL.map(|pool| plain(hero.max(pool))).to_vec();
    maximums.push(plain(hero.stat_points()));
    let mut blocks = vec![Block::Derived(maximums)];
    if hero.level() < MAX_LEVEL {
        blocks.push(Block::Buttons(vec![
            Button::opens("Go up a level", Verb::LevelUp).icon(Icon::Star).primary(),
        ]));
    }
    let scores = Block::Derived((0..STATS.len()).map(|stat| plain(hero.score(stat))).collect());
    vec![
        Section::new(format!("Level {}", hero.level()), blocks),
        Section::new("Scores", vec![scores]),
        growth::points_section(hero).screen_only(),
    ]
}

fn pool(hero: Hero, pool: Pool) -> sheet::Pool {
    sheet::Pool {
        label: pool.name(),
        icon: [Icon::Heart, Icon::Drop, Icon::Flame][pool as usize],
        current: hero.left(pool) / 2,
        and_a_half: hero.left(pool) % 2 == 1,
        max: hero.max(pool).total(),
        decrease: pools::about(Verb::Spend, pool).with(arg::AMOUNT, 1),
        increase: pools::about(Verb::Regain, pool).with(arg::AMOUNT, 1),
        open: pools::about(Verb::Pool, pool),
    }
}

fn chips(hero: Hero) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |label: &str, detail: &str, open| {
        chips.push(Chip {
            label: label.to_owned(),
            detail: detail.to_owned(),
            tone: Tone::Bad,
            open,
        });
    };
    if hero.is_dead() {
        add("Dead", "of exhaustion", EXHAUSTION.by(-1));
    } else if hero.left(Pool::Hp) == 0 {
        add(
            "Down",
            "the GM decides their fate",
            pools::about(Verb::Pool, Pool::Hp).with(arg::HEALING, true),
        );
    }
    chips
}

fn calls(hero: Hero) -> Vec<Button> {
    let left = hero.stat_points_left();
    let waiting = [
        (hero.state.lashing_out, Button::opens("Attack an ally", Verb::LashOut).icon(Icon::Skull)),
        (hero.owes_dice(), Button::does("Roll new pool dice", Verb::RollPools).icon(Icon::Dice)),
        (
            left > 0,
            Button::opens(format!("Spend {}", counted(left, "stat point")), Verb::Points)
                .icon(Icon::Star),
        ),
    ];
    waiting
        .into_iter()
        .filter(|call| call.0)
        .map(|call| call.1)
        .chain(conditions::ways_out(hero))
        .collect()
}

pub fn summary(hero: Hero) -> Summary {
    let (build, is_ready) = (hero.build, !hero.is_draft());
    let (mana, ki) = (hero.die(Pool::Mana), hero.die(Pool::Ki));
    let who = format!("{} {}", hero.race_name(), hero.class_name());
    let has_pools = is_ready || hero.class().is_some();
    Summary {
        tint: 0,
        icon: match (mana, ki) {
            (0, _) => Icon::Dice,
            (10.., _) => Icon::Hat,
            (8.., _) => Icon::Wand,
            _ if hero.die(Pool::Hp) >= 12 => Icon::Axe,
            (_, 8..) => Icon::Fist,
            _ if hero.die(Pool::Hp) >= 10 => Icon::Sword,
            _ => Icon::Hood,
        },
        line: dotted(&[who.trim(), &format!("Level {}", hero.level())]),
        rank: when(!build.patron.is_empty(), &format!("Follows {}", build.patron)).to_owned(),
        pools: Pool::ALL.into_iter().filter(|_| has_pools).map(|each| pool(hero, each)).collect(),
        chips: chips(hero),
        add_condition: Button::opens("Condition", EffectVerb::AddCondition).icon(Icon::Plus),
        purse: words::purse(format!("{} gold", words::thousands(hero.gear.gold)), Verb::PayGold),
        calls: if is_ready { calls(hero) } else { Vec::new() },
        trauma: is_ready.then(|| meters::worse(hero)),
    }
}

pub fn preview(hero: Hero) -> Vec<Section> {
    let mut sections = Vec::new();
    if hero.has_scores() {
        sections.push(scores(hero));
    }
    let gear = [hero.gear.things.clone(), hero.defences()].concat();
    for (heading, things) in [("Powers", &hero.build.things), ("Gear", &gear)] {
        if !things.is_empty() {
            sections.push(Section::new(heading, vec![Block::note(lists::names(things))]));
        }
    }
    sections
}

pub fn party_actions() -> Vec<Button> {
    let own = together(&[
        ("Rest", Verb::Rest.into(), Icon::Moon),
        ("Check or save", Verb::Check.with(arg::ANY, true), Icon::Dice),
        ("Exhaustion", EXHAUSTION.by(1), Icon::Hourglass),
        ("Madness", MADNESS.by(1), Icon::Skull),
        ("Go up a level", Verb::LevelUp.into(), Icon::Star),
        ("Money", Verb::PayGold.into(), Icon::Coin),
        ("Damage or heal", pools::about(Verb::Pool, Pool::Hp), Icon::Heart),
    ]);
    [own, party_buttons()].concat()
}
