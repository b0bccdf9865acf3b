//! Experience, levels and training points.

use crate::games::medjan::hero::{Form, Hero, Planned, Turn, Vital};
use crate::games::medjan::saved::{Bought, GRANTED, MAX_AMOUNT, room_in};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::words::{counted, dotted, thousands, when};
use crate::kit::{Done, refuse};
use crate::sheet::{Block, Button, Command, Entry, Refusal, Row, Section, Tone};

pub fn award_xp(hero: Hero, mut form: Form) -> Planned {
    form.titled("Experience", "");
    let amount = form.maybe(arg::AMOUNT, "Amount", -MAX_AMOUNT, MAX_AMOUNT)?;
    let label = match amount {
        Some(amount @ 1..) => format!("Add {} XP", thousands(amount)),
        _ => "Add XP".to_owned(),
    };
    let after = form.command.need("amount", amount).map(|amount| hero.xp() + amount);
    form.plan(&label, move |turn| move_xp(turn, after?))
}

pub fn set_xp(turn: &mut Turn, command: &Command) -> Done {
    let xp = command.amount(arg::XP, 0..=MAX_AMOUNT, turn.view().xp())?;
    move_xp(turn, command.need("XP", xp)?)
}

fn move_xp(turn: &mut Turn, after: i32) -> Done {
    let (before, level) = (turn.view().xp(), turn.view().level());
    if after < xp_for(level) {
        let floor = thousands(xp_for(level));
        return refuse(format!(
            "Level {level} begins at {floor} XP. To go lower, change the level in “Edit build”."
        ));
    }
    let after = after.min(MAX_AMOUNT);
    turn.state().xp = after;
    let title = if after > before {
        format!("Gains {} XP", thousands(after - before))
    } else {
        "XP corrected".to_owned()
    };
    let entry =
        Entry::new(title).detail(format!("XP {} to {}", thousands(before), thousands(after)));
    turn.log(entry.verdict(when(level_at(after) > level, "Can level up"), Tone::Good))
}

/// What changes between a hero and the same hero a level on.
fn gains(hero: Hero, grown: Hero) -> Vec<Row> {
    let change = |label: &str, before: i32, after: i32| {
        (before != after).then(|| Row::new(label, format!("{before} → {after}")))
    };
    let pool = |vital: Vital| change(vital.name(), hero.max(vital), grown.max(vital));
    let mut rows: Vec<Row> = [Vital::Hp, Vital::Mp].into_iter().filter_map(pool).collect();
    if grown.degree() > hero.degree() {
        let (points, degree) = (grown.points_left(grown.degree()), grown.degree());
        let to_spend = format!("{} to spend", counted(points, "training point"));
        let detail = dotted(&[when(points > 0, &to_spend), &format!("expertises add {degree}")]);
        rows.push(Row::new(grown.rank(degree), detail));
    }
    let arts = hero.arts().into_iter().zip(grown.arts());
    rows.extend(arts.filter_map(|(now, then)| change(&now.known.label, now.most(), then.most())));
    rows
}

pub fn level_up(hero: Hero, mut form: Form) -> Planned {
    let level = hero.level() + 1;
    if level > MAX_LEVEL {
        return Err(Refusal::new(format!("Level {MAX_LEVEL} is the highest there is.")));
    }
    let short = xp_for(level) - hero.xp();
    form.forbid(short > 0, &format!("Level {level} is still {} XP away.", thousands(short)));
    form.titled(&format!("Level {level}"), "");
    let mut actor = hero.actor.clone();
    let build = hero.levelled_up();
    actor.build = build.clone().into();
    let grown = hero.as_if(&actor);
    form.sections(|| vec![Section::bare(vec![Block::Rows(gains(hero, grown))])]);
    let pool =
        |vital: Vital| format!("{} {} to {}", vital.name(), hero.max(vital), grown.max(vital));
    let mut entry = Entry::new(format!("Reaches level {level}"))
        .detail(dotted(&[&pool(Vital::Hp), &pool(Vital::Mp)]));
    let (xp, degree) = (grown.xp(), hero.degree());
    form.plan(&format!("Become level {level}"), move |turn| {
        (*turn.build(), turn.state().xp) = (build, xp);
        if turn.view().degree() > degree {
            entry = entry.verdict(turn.view().degree_name(degree + 1), Tone::Good);
            if turn.view().unspent_from(1) > 0 {
                turn.play.prompt(turn.who, Verb::Points.command());
            }
            if !turn.view().arts().is_empty() {
                turn.play.suggest(turn.who, Button::opens("Learn something new", Verb::Spellbook));
            }
        }
        turn.log(entry)
    })
}

fn bought_in(command: &Command) -> Result<Bought, Refusal> {
    let attribute = Attribute::given(command, arg::ATTRIBUTE)?.map(Bought::Attribute);
    let expertise = Expertise::given(command, arg::EXPERTISE)?.map(Bought::Expertise);
    let skill = Skill::given(command, arg::SKILL)?.map(Bought::Skill);
    command.need("attribute, expertise or skill", attribute.or(expertise).or(skill))
}

/// Spends training points, or with the verb `grant` gives an expertise or skill for nothing.
pub fn train(turn: &mut Turn, command: &Command) -> Done {
    let (what, hero) = (bought_in(command)?, turn.view());
    let attribute = matches!(what, Bought::Attribute(_));
    room_in(hero.build.training.len())?;
    if hero.knows(what) {
        return refuse(format!("{} is already known.", what.label()));
    }
    let mut degree = GRANTED;
    if Verb::Train.is(command) {
        let asked = command.number(arg::DEGREE, 1..=MAX_DEGREE)?;
        let affords = |&degree: &i32| {
            asked.is_none_or(|asked| asked == degree)
                && (attribute || degree > 1)
                && hero.points_left(degree) >= what.cost()
        };
        degree = (1..=hero.degree()).find(affords).ok_or_else(|| {
            let after = when(!attribute, " from a degree after the first");
            Refusal::new(format!(
                "{} takes {}{after}. Take some back first.",
                what.label(),
                counted(what.cost(), "unspent point")
            ))
        })?;
        if let Bought::Skill(skill) = what {
            turn.allow(hero.unmet(skill).as_slice())?;
        }
    } else if attribute {
        return refuse("To raise an attribute without points, adjust its number.");
    }
    turn.build().training.push((degree, what));
    turn.done(format!("{} {}", if attribute { "Trains" } else { "Learns" }, what.label()))
}

pub fn untrain(turn: &mut Turn, command: &Command) -> Done {
    let (what, degree) = (bought_in(command)?, command.number(arg::DEGREE, 1..=MAX_DEGREE)?);
    let training = &mut turn.build().training;
    let place = training
        .iter()
        .rposition(|&(at, bought)| bought == what && degree.is_none_or(|degree| degree == at));
    training.remove(
        place.ok_or_else(|| Refusal::new(format!("No points were spent on {}.", what.label())))?,
    );
    turn.done(format!("Takes back {}", what.label()))
}

/// Takes back all of one degree's points.
pub fn retrain(turn: &mut Turn, command: &Command) -> Done {
    let degree = command.need("degree", command.number(arg::DEGREE, 1..=MAX_DEGREE)?)?;
    turn.build().training.retain(|&(at, _)| at != degree);
    turn.done(format!("Takes back the {} degree’s points", of_degree(&ORDINALS, degree)))
}

/// Chooses the school of an Arcanist mage, or the element of an Elemental mage.
pub fn speciality(turn: &mut Turn, command: &Command) -> Done {
    let chosen = Discipline::needed(command, arg::SPECIALITY)?;
    let build = turn.build();
    *if Discipline::SCHOOLS.contains(&chosen) { &mut build.school } else { &mut build.element } =
        Some(chosen);
    turn.done(format!("Specialises in {}", chosen.name))
}
