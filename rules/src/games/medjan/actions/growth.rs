//! Experience, levels and training points.

use super::{Turn, room_in};
use crate::games::medjan::hero::{Bought, GRANTED, Hero, MAX_AMOUNT, Vital};
use crate::games::medjan::tables::*;
use crate::games::medjan::words::{counted, thousands, when};
use crate::play::Stop;
use crate::sheet::{Button, Command, Entry, Refusal, Tone};

pub(super) fn xp(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let hero = turn.hero();
    let (before, level) = (hero.xp(), hero.level());
    let after = match command.verb() {
        "xp" => {
            before + command.need("amount", command.number("amount", -MAX_AMOUNT..=MAX_AMOUNT)?)?
        }
        _ => command.need("XP", command.number("xp", 0..=MAX_AMOUNT)?)?,
    };
    if after < xp_for(level) {
        let floor = thousands(xp_for(level));
        return Err(Refusal::new(format!(
            "Level {level} begins at {floor} XP. To go lower, change the level in “Edit build”."
        ))
        .into());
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

/// Why the next level hasn't been earned, if it hasn't.
pub(crate) fn unearned(hero: Hero) -> Result<Option<String>, Refusal> {
    let next = hero.level() + 1;
    if next > MAX_LEVEL {
        return Err(Refusal::new(format!("Level {MAX_LEVEL} is the highest there is.")));
    }
    let short = xp_for(next) - hero.xp();
    Ok((short > 0).then(|| format!("Level {next} is still {} XP away.", thousands(short))))
}

pub(super) fn level_up(turn: &mut Turn, _: &Command) -> Result<(), Stop> {
    turn.obey(unearned(turn.hero())?)?;
    let maximums = |hero: Hero| (hero.max(Vital::Hp), hero.max(Vital::Mp));
    let (before, degree, level) =
        (maximums(turn.hero()), turn.hero().degree(), turn.hero().level() + 1);
    turn.build().level = Some(level);
    turn.state().xp = turn.hero().xp();
    let after = maximums(turn.hero());
    let mut entry = Entry::new(format!("Reaches level {level}"))
        .detail(format!("HP {} to {} · MP {} to {}", before.0, after.0, before.1, after.1));
    if turn.hero().degree() > degree {
        entry = entry.verdict(turn.hero().degree_name(degree + 1), Tone::Good);
        turn.play.prompt(turn.who, Command::new("points"));
        if !turn.hero().arts().is_empty() {
            turn.play
                .suggest(turn.who, Button::opens("Learn something new", Command::new("spellbook")));
        }
    }
    turn.log(entry)
}

fn bought_in(command: &Command) -> Result<Bought, Refusal> {
    let attribute = Attribute::given(command, "attribute")?.map(Bought::Attribute);
    let expertise = Expertise::given(command, "expertise")?.map(Bought::Expertise);
    let skill = Skill::given(command, "skill")?.map(Bought::Skill);
    command.need("attribute, expertise or skill", attribute.or(expertise).or(skill))
}

/// Spends training points, or with the verb `grant` gives an expertise or skill for nothing.
pub(super) fn train(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (what, hero) = (bought_in(command)?, turn.hero());
    let attribute = matches!(what, Bought::Attribute(_));
    room_in(hero.build.training.len())?;
    if hero.knows(what) {
        return Err(Refusal::new(format!("{} is already known.", what.label())).into());
    }
    let mut degree = GRANTED;
    if command.verb() == "train" {
        let asked = command.number("degree", 1..=MAX_DEGREE)?;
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
            turn.obey(hero.lacks_for(skill).map(|lack| format!("{} needs {lack}.", skill.name)))?;
        }
    } else if attribute {
        return Err(Refusal::new("To raise an attribute without points, adjust its number.").into());
    }
    turn.build().training.push((degree, what));
    turn.done(format!("{} {}", if attribute { "Trains" } else { "Learns" }, what.label()))
}

pub(super) fn untrain(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (what, degree) = (bought_in(command)?, command.number("degree", 1..=MAX_DEGREE)?);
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
pub(super) fn retrain(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let degree = command.need("degree", command.number("degree", 1..=MAX_DEGREE)?)?;
    turn.build().training.retain(|&(at, _)| at != degree);
    turn.done(format!("Takes back the {} degree’s points", of_degree(&ORDINALS, degree)))
}

/// Chooses the school of an Arcanist mage, or the element of an Elemental mage.
pub(super) fn speciality(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let chosen = Discipline::needed(command, "speciality")?;
    let build = turn.build();
    *if Discipline::SCHOOLS.contains(&chosen) { &mut build.school } else { &mut build.element } =
        Some(chosen);
    turn.done(format!("Specialises in {}", chosen.name))
}
