//! A hero as the app shows them.

pub(super) mod gear;
mod life;
pub(super) mod magic;
mod offers;
mod play;
pub(super) mod shop;
mod skills;
pub(super) mod training;

pub(super) use self::offers::offer;
use super::actions::check::test_of;
use super::hero::{Hero, Vital};
use super::tables::*;
use super::words::{counted, dotted, when};
use crate::sheet::{
    Block, Button, Chip, Choice, Command, Explained, Field, Icon, Input, Pool, Row, Section,
    Summary, Tab, Tone,
};

pub(super) fn tabs(hero: Hero) -> Vec<Tab> {
    let fallen = life::meter(hero).map(|meter| Section::bare(vec![Block::Trauma(Box::new(meter))]));
    vec![
        Tab { label: "Play", sections: fallen.into_iter().chain(play::sections(hero)).collect() },
        Tab { label: "Skills", sections: skills::sections(hero) },
        Tab { label: "Magic", sections: magic::sections(hero) },
        Tab { label: "Gear", sections: gear::sections(hero) },
    ]
}

fn pool(hero: Hero, vital: Vital) -> Pool {
    let by_one = |verb: &str| Command::new(verb).with("amount", 1);
    Pool {
        label: vital.name(),
        icon: vital.pick(Icon::Heart, Icon::Drop),
        current: hero.current(vital),
        and_a_half: false,
        max: hero.max(vital),
        decrease: by_one(vital.pick("damage", "spend-mp")),
        increase: by_one(vital.pick("heal", "regain-mp")),
        open: Command::new(vital.id()),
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
        (hero.is_dead(), "Dead", "", "hp"),
        (hero.is_dying(), "Unconscious", "dying", "life-check"),
        (hero.state.stable, "Unconscious", "stable", "rouse"),
        (hero.has_fainted(), "Unconscious", "out of mana", "wake"),
    ];
    let down = down.iter().find(|state| state.0);
    let mut chips: Vec<Chip> = down
        .map(|&(_, label, why, verb)| chip(label, why, Tone::Bad, Command::new(verb)))
        .into_iter()
        .collect();
    for held in &hero.state.conditions {
        let detail = if held.note.is_empty() { held.id.gist } else { &held.note };
        let open = Command::new("condition").with("condition", held.id.id());
        chips.push(chip(
            held.id.name,
            detail,
            if held.id.is_boon() { Tone::Good } else { Tone::Bad },
            open,
        ));
    }
    if hero.state.sprint > 0 {
        chips.push(chip(
            "Sprinting",
            &format!("Dexterity +{}", hero.state.sprint),
            Tone::Good,
            Command::new("end-sprint"),
        ));
    }
    chips
}

fn calls(hero: Hero) -> Vec<Button> {
    let points = hero.unspent_from(1);
    let calls = [
        (
            hero.has_fainted() && !hero.is_dead() && !hero.is_dying(),
            "Roll to wake".to_owned(),
            "wake",
            Icon::Dice,
        ),
        (level_at(hero.xp()) > hero.level(), "Level up".to_owned(), "level-up", Icon::Star),
        (points > 0, format!("Spend {}", counted(points, "point")), "points", Icon::Plus),
    ];
    let due = calls.into_iter().filter(|call| call.0 && !hero.is_draft());
    due.map(|(_, label, verb, icon)| Button::opens(label, Command::new(verb)).icon(icon)).collect()
}

pub(super) fn summary(hero: Hero) -> Summary {
    let class = hero.build.class;
    let what = format!("{} {}", hero.people(), hero.class_name());
    let born = hero.build.race.is_some() || !hero.is_draft();
    Summary {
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
        add_condition: Button::opens("Condition", Command::new("conditions")).icon(Icon::Plus),
        calls: calls(hero),
        trauma: life::meter(hero),
    }
}

pub(super) fn preview(hero: Hero) -> Vec<Section> {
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

pub(super) fn numbers(hero: Hero) -> Vec<Explained> {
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

pub(super) fn party_actions() -> Vec<Button> {
    vec![
        Button::opens("Test", test_of(Attribute::Perception.id()).with("any", true))
            .icon(Icon::Dice),
        Button::opens("Initiative", test_of(Expertise::Initiative.id())).icon(Icon::Hourglass),
        Button::opens("Short rest", Command::new("rest")).icon(Icon::Flame),
        Button::opens("New day", Command::new("new-day")).icon(Icon::Moon),
        Button::opens("Award XP", Command::new("xp")).icon(Icon::Star),
    ]
}

/// A field for one entry of a table, or for none of them.
fn optional(
    key: &str,
    label: &str,
    mut choices: Vec<Choice>,
    none: &str,
    chosen: Option<&str>,
) -> Field {
    choices.insert(0, Choice::new("", none));
    Field::new(key, label, Input::One(choices), &chosen.unwrap_or_default())
}

/// A field for any of the damage types.
fn damage_types(key: &str, label: &str, chosen: &[DamageType]) -> Field {
    let ids: Vec<&str> = chosen.iter().map(|kind| kind.id()).collect();
    Field::new(key, label, Input::Many(DamageType::choices(DamageType::ALL)), &ids.join(","))
}
