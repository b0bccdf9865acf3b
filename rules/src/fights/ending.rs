//! The summary of a fight, its XP, and its end.

use super::session;
use super::tracker::{state, summary};
use super::turns::Bout;
use super::verbs::arg;
use crate::kit::affecting::Event;
use crate::kit::words::{thousands, ticked};
use crate::play::{NOBODY, Stop, Who};
use crate::records::{Effect, Ends};
use crate::sheet::{
    Block, Command, Entry, Field, Input, Offer, Refusal, Row, Section, Side, Standing,
};
use crate::shelf::{Kind, Work};

const MAX_XP: i32 = 1_000_000;

/// "3 rounds · 4 of 5 foes beaten".
fn outcome(bout: &Bout) -> String {
    let foes = || bout.combatants().filter(|(_, place)| place.side == Side::Foes);
    let beaten = foes().filter(|&(who, _)| bout.standing(who) != Standing::Up).count();
    let rounds = bout.fight.round;
    let plural = if rounds == 1 { "" } else { "s" };
    format!("{rounds} round{plural} · {beaten} of {} foes beaten", foes().count())
}

/// The heroes who took part and lived.
fn earners(bout: &Bout) -> Vec<Who> {
    let heroes = bout.combatants().filter(|(_, place)| bout.fight.foe(&place.id).is_none());
    heroes.map(|(who, _)| who).filter(|&who| bout.standing(who) != Standing::Dead).collect()
}

/// What the beaten foes' entries say that they are worth, if anything.
fn worth(bout: &Bout) -> String {
    let beaten = bout.combatants().filter(|(_, place)| place.side == Side::Foes);
    let beaten = beaten.filter(|&(who, _)| bout.standing(who) != Standing::Up);
    let xp: i32 = beaten.filter_map(|(_, at)| bout.fight.foe(&at.id)).map(|foe| foe.loot.xp).sum();
    let [all, each] = [xp, xp / earners(bout).len().max(1) as i32].map(thousands);
    if xp > 0 { format!("The beaten foes are worth {all}, or {each} each") } else { String::new() }
}

/// What the heroes still owe: the prompts that wait, and the rolls that their next turn would ask.
fn still_due(bout: &Bout) -> Vec<(Who, Command)> {
    let mut all = Vec::new();
    for (who, place) in bout.combatants().filter(|(_, place)| bout.fight.foe(&place.id).is_none()) {
        let waiting = bout.fight.due.iter().filter(|due| due.who == place.id);
        for prompt in waiting.map(|due| due.command.clone()).chain(bout.combat.owed_roll(who)) {
            if !all.contains(&(who, prompt.clone())) {
                all.push((who, prompt));
            }
        }
    }
    all
}

pub(super) fn offer(bout: &Bout, command: &Command) -> Result<Offer, Refusal> {
    command.number(arg::XP, 0..=MAX_XP)?;
    let mut offer = Offer::new(&bout.fight.name);
    if bout.fight.round == 0 {
        return Ok(offer.note("It has not started.").confirm("Delete it", command.clone()));
    }
    for (side, heading) in [(Side::Party, "The party"), (Side::Foes, "The foes")] {
        let mut rows = Vec::new();
        for (who, place) in bout.combatants().filter(|(_, place)| place.side == side) {
            let pool = summary(bout, who, place).weakest().cloned().unwrap_or_default();
            let detail =
                format!("{} {} of {} · dealt {}", pool.label, pool.current, pool.max, place.dealt);
            let badge = state(bout, who);
            rows.push(Row::new(&bout.cast[who].name, detail).badge(badge));
        }
        if !rows.is_empty() {
            offer = offer.section(Section::new(heading, vec![Block::Rows(rows)]));
        }
    }
    let mut owing: Vec<Who> = still_due(bout).into_iter().map(|(who, _)| who).collect();
    owing.dedup();
    for who in owing {
        let is = if bout.combat.standing(who) == Standing::Up {
            "still has"
        } else {
            "is still down, with"
        };
        offer.warnings.push(format!("{} {is} rolls to make.", bout.cast[who].name));
    }
    if bout.combat.rules().xp.is_some() && !earners(bout).is_empty() {
        let typed = command.get(arg::XP).unwrap_or_default();
        let field = Field::new(arg::XP, "XP for each hero", Input::Number(0, MAX_XP), &typed);
        offer = offer.field(field.hint(worth(bout)));
    }
    let round = bout.combat.vocabulary().round;
    let outlasts = |one: &Effect| matches!(&one.ends, Ends::Timed(timer) if timer.seconds > round);
    if earners(bout).into_iter().any(|who| bout.combat.effects(who).iter().any(outlasts)) {
        let pause = ticked(command, arg::PAUSE, "Then a minute passes");
        offer =
            offer.field(pause.hint("Otherwise timed effects keep the time that they have left"));
    }
    Ok(offer.note(outcome(bout)).confirm("End the fight", command.clone()))
}

/// Wounds stay on the sheets, and effects that have time left carry on.
/// Prompts that are still due come up a last time.
pub(super) fn end(work: &mut Work, mut bout: Bout, command: &Command) -> Result<(), Stop> {
    let play = &mut work.play;
    let started = bout.fight.round > 0;
    if started {
        play.log(NOBODY, Entry::new(format!("{} ends", bout.fight.name)).detail(outcome(&bout)));
    }
    let heroes = bout.combatants().filter(|(_, place)| bout.fight.foe(&place.id).is_none());
    for who in heroes.map(|(who, _)| who).filter(|_| started).collect::<Vec<_>>() {
        bout.stage_mut().hear(who, Event::FightEnds, play)?;
        if command.flag(arg::PAUSE) {
            bout.stage_mut().hear(who, Event::Time(60), play)?;
        }
    }
    let xp = command.number(arg::XP, 0..=MAX_XP)?.filter(|&xp| xp > 0);
    if let Some((verb, xp)) = bout.combat.rules().xp.zip(xp) {
        let award = Command::new(verb).with(arg::AMOUNT, xp);
        earners(&bout).into_iter().try_for_each(|who| bout.combat.act(who, &award, play))?;
    }
    bout.keep_lives(play);
    for (who, prompt) in still_due(&bout) {
        if started && !bout.cast[who].player_run && !play.prompts.contains(&(who, prompt.clone())) {
            play.prompt(who, prompt);
        }
    }
    session::store(work, &bout)?;
    work.label = format!("{} {}", if started { "End" } else { "Delete" }, bout.fight.name);
    work.write(Kind::Fight, &bout.fight.id, None);
    Ok(())
}
