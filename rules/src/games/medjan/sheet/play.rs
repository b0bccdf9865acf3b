//! The Play tab: what a turn at the table needs.

use crate::dice::Expression;
use crate::games::medjan::actions::check::test_of;
use crate::games::medjan::actions::{damage, dice};
use crate::games::medjan::hero::{Attack, Hero, value};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::games::medjan::words::{READYING, RESISTANCES, resistance};
use crate::kit::words::{dotted, when};
use crate::records::EffectKind;
use crate::sheet::{Block, Button, Command, Counter, Explained, Icon, Row, Section, Stat, signed};

fn roll(bonus: &Explained, command: Command) -> Button {
    Button::opens(format!("Roll {}", Expression::dice(3, 6).plus(value(bonus))), command)
        .icon(Icon::Dice)
}

fn rollable(number: Explained) -> Stat {
    let button = roll(&number, test_of(&number.key));
    Stat::modifier(number).roll(button)
}

pub fn scores(hero: Hero) -> Section {
    let mut defence = Stat::plain(hero.defence(), "");
    if hero.house.heroes_roll_defence {
        defence = defence.roll(roll(&hero.defence_points(false, &[]), Verb::Defend.command()));
    }
    Section::bare(vec![
        Block::Scores(
            Attribute::ALL.iter().map(|&attribute| rollable(hero.attribute(attribute))).collect(),
        ),
        Block::Derived(vec![
            defence,
            rollable(hero.expertise(Expertise::Initiative)),
            Stat::plain(hero.movement(), "m"),
            Stat::plain(hero.carry(), "kg"),
        ]),
    ])
}

pub fn attack_rows(hero: Hero, wanted: fn(&Attack) -> bool) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for attack in hero.attacks().into_iter().filter(wanted) {
        let with = |verb: Verb| verb.with(arg::WEAPON, attack.id);
        let to_hit =
            Button::opens(signed(value(&hero.attack_points(&attack, false))), with(Verb::Attack))
                .caption("to hit");
        let mut row =
            Row::new(&attack.name, hero.attack_detail(&attack)).icon(attack.icon).button(to_hit);
        row.buttons.extend(damage::button(hero, with(Verb::RollDamage)));
        if attack.is_stowed() && !hero.is_draft() {
            row.drawer = vec![Block::Buttons(vec![Button::opens(
                "Draw",
                Verb::Draw.with(arg::ITEM, attack.id),
            )])];
        }
        if attack.unwieldy {
            let lacking = attack.item.map_or(Attribute::Strength, Item::tests);
            row.warning = format!("Too little {}: attacks at disadvantage", lacking.name);
        }
        // A second dagger with the same numbers needs no line of its own.
        let labels =
            |row: &Row| row.buttons.iter().map(|button| button.label.clone()).collect::<Vec<_>>();
        if !rows.iter().any(|other| {
            (&other.title, &other.detail, labels(other)) == (&row.title, &row.detail, labels(&row))
        }) {
            rows.push(row);
        }
    }
    rows
}

fn attacks(hero: Hero) -> Vec<Section> {
    let mut armed = attack_rows(hero, |attack| attack.item.is_some());
    let mut unarmed = attack_rows(hero, |attack| attack.item.is_none());
    if hero.is_expert(Expertise::Unarmed) {
        armed.splice(..0, unarmed.drain(..));
    } else if armed.is_empty() {
        armed.append(&mut unarmed);
    }
    if hero.has(Skill::AuxiliaryParry) {
        let parry = Button::opens(signed(value(&hero.ally_parry())), Verb::Parry.command())
            .caption("to parry");
        armed.push(
            Row::new(Skill::AuxiliaryParry.name, "For an ally beside you · once a round")
                .icon(Icon::Shield)
                .button(parry),
        );
    }
    for (skill, _) in READYING.into_iter().filter(|row| hero.has(row.0)) {
        let ready = Button::opens("Use", Verb::Ready.with(arg::SKILL, skill.id()));
        armed.push(Row::new(skill.name, skill.effect).icon(Icon::Hourglass).button(ready));
    }
    let mut sections = vec![
        Section::new("Attacks", vec![Block::Rows(armed)]).hint("Tap a number to roll it").at_hand(),
    ];
    if !unarmed.is_empty() {
        sections.push(Section::new("Unarmed", vec![Block::Rows(unarmed)]).folded(true));
    }
    sections
}

fn rests(hero: Hero) -> Section {
    let button = |label: &str, caption: &str, verb: Verb, icon| {
        Button::opens(label, verb).caption(caption).icon(icon)
    };
    let treat = test_of(Expertise::MedicKnowledge.id()).with(arg::PATIENT, "");
    Section::new(
        "Recover",
        vec![Block::Buttons(vec![
            button(
                "Recharge",
                &format!("+{} MP", value(&hero.recharge_gain())),
                Verb::Recharge,
                Icon::Drop,
            ),
            button("Short rest", "3 hours", Verb::Rest, Icon::Flame),
            button("New day", "", Verb::NewDay, Icon::Moon),
            Button::opens("Treat wounds", treat).caption("Medic knowledge").icon(Icon::Plus),
            button("Mend wounds", "days of rest", Verb::Recover, Icon::Heart),
        ])],
    )
}

fn daily_uses(hero: Hero) -> Option<Section> {
    let counter = |skill: Skill| {
        let (left, command) =
            (hero.uses_left(skill), |verb: Verb| verb.with(arg::SKILL, skill.id()));
        Counter {
            label: skill.name.to_owned(),
            value: format!("{left} of {}", skill.daily_uses()),
            detail: skill.effect.to_owned(),
            decrease: (left > 0).then(|| command(Verb::Use)),
            increase: (left < skill.daily_uses()).then(|| command(Verb::RegainUse)),
        }
    };
    let counters: Vec<Counter> =
        hero.skills().into_iter().filter(|skill| skill.daily_uses() > 0).map(counter).collect();
    (!counters.is_empty()).then(|| {
        Section::new("Daily uses", vec![Block::Counters(counters)]).hint("Minus spends one")
    })
}

fn resistances(hero: Hero) -> Section {
    let told = |affinity: Affinity| {
        let types: Vec<&str> = DamageType::ALL
            .iter()
            .filter(|&&kind| hero.affinity(Some(kind)) == affinity)
            .map(|kind| kind.id())
            .collect();
        when(!types.is_empty(), &format!("{} to {}", affinity.name, types.join(", "))).to_owned()
    };
    let field = |list @ (key, label, _)| {
        let is_marked = |&to: &DamageType| {
            let id = resistance(list, to, EffectKind::Trait).id;
            hero.actor.effects.iter().any(|held| held.id == id)
        };
        let marked: Vec<_> = DamageType::ALL.iter().copied().filter(is_marked).collect();
        DamageType::several(key, label, &marked)
    };
    let [weak, resistant, immune] = RESISTANCES.map(field);
    let fields = vec![weak.hint("Double damage"), resistant.hint("Half damage"), immune];
    let blocks = vec![
        Block::note("A sub-race’s own already count. Mark any others here."),
        Block::Fields(Verb::Resistances.command(), fields),
    ];
    let note =
        dotted(&[&told(Affinity::Weak), &told(Affinity::Resistant), &told(Affinity::Immune)]);
    Section::new("Resistances", blocks).note(note).folded(true)
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let mut sections = vec![scores(hero)];
    sections.extend(attacks(hero));
    sections.push(rests(hero));
    sections.extend(daily_uses(hero));
    sections.push(hero.stage().traits_section(hero.who, true));
    sections.push(resistances(hero));
    sections.push(
        Section::new("The book’s other dice", vec![Block::Tiles(dice::buttons())])
            .folded(true)
            .screen_only(),
    );
    sections
}
