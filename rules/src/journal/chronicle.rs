//! What is worth a recap: noticing it, and putting it into words.
//!
//! A happening waits in the log's record, which a tap writes anyway, until a session takes it.

use super::mentions::{linked, unlinked};
use crate::records::{Character, Fact, HouseRules};
use crate::registry::Game;
use crate::sheet::{Happening, Standing, Summary};
use crate::shelf::{Shelf, Work};

/// "A, B and C".
pub(super) fn listed(names: &[String]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}

/// Notes each hero whom the work has felled, shaken or advanced.
pub(crate) fn watch_heroes(work: &mut Work) {
    let (shelf, mut happenings) = (work.shelf, Vec::new());
    for now in work.cast.iter().filter(|actor| !actor.foe && actor.draft.is_none()) {
        let was = shelf.character(&now.id).ok().filter(|was| was.draft.is_none());
        let has_changed = |was: &&Character| was.state != now.state || was.build != now.build;
        if let Some(was) = was.filter(has_changed) {
            happenings.extend(befallen(shelf.house(&now.campaign), was, now).into_iter().flatten());
        }
    }
    happenings.into_iter().for_each(|(happening, text)| work.note_happening(happening, text));
}

fn befallen(
    house: &HouseRules,
    was: &Character,
    now: &Character,
) -> Option<Vec<(Happening, String)>> {
    let stage = Game::with_id(&now.game)?.rules().combat(house, &[was, now]).ok()?;
    let (name, mut happenings) = (linked(&now.name), Vec::new());
    match (stage.standing(0), stage.standing(1)) {
        (Standing::Dead, _) | (_, Standing::Up) => {}
        (_, Standing::Dead) => happenings.push((Happening::Down, format!("{name} died."))),
        (Standing::Up, _) => happenings.push((Happening::Down, format!("{name} went down."))),
        _ => {}
    }
    // A summary costs too much to make on every blow.
    if was.history == now.history && was.build == now.build {
        return Some(happenings);
    }
    let [before, after] = [0, 1].map(|who| stage.summary(who));
    if let Some(meter) = after.trauma.as_ref().filter(|_| stage.standing(1) == Standing::Up) {
        let old = before.trauma.as_ref().filter(|old| old.label == meter.label);
        if meter.value > old.map_or(0, |old| old.value)
            && old.is_none_or(|old| old.state != meter.state)
        {
            let (label, state) =
                (meter.label.to_ascii_lowercase(), meter.state.to_ascii_lowercase());
            happenings.push((
                Happening::Trauma,
                format!("{name}’s {label} rose to {}: {state}.", meter.value),
            ));
        }
    }
    if let Some(level) = level(&after).filter(|&now| level(&before).is_some_and(|was| now > was)) {
        happenings.push((Happening::Growth, format!("{name} reached level {level}.")));
    }
    Some(happenings)
}

fn level(summary: &Summary) -> Option<u32> {
    summary.line.rsplit_once("Level ")?.1.split(' ').next()?.parse().ok()
}

/// What has happened since a session last took the happenings, each thing once, oldest first.
pub(super) fn pending(shelf: &Shelf, campaign: &str) -> Vec<Fact> {
    let (sessions, mut facts) = (shelf.sessions(campaign), Vec::<Fact>::new());
    for entry in shelf.happenings(campaign) {
        // An older backup brings back happenings that were taken.
        let is_taken = sessions.iter().flat_map(|one| &one.facts).any(|fact| fact.id == entry.id);
        if let Some(happening) = entry.happening.filter(|_| !is_taken) {
            add(&mut facts, Fact { id: entry.id.clone(), happening, text: entry.title.clone() });
        }
    }
    facts
}

/// A hero who falls twice in one fight is told of once.
pub(super) fn add(facts: &mut Vec<Fact>, fact: Fact) {
    let mut since_a_fight = facts.iter().rev().take_while(|one| one.happening != Happening::Fight);
    let may_repeat = matches!(fact.happening, Happening::Fight | Happening::Loot);
    if may_repeat || since_a_fight.all(|one| one.text != fact.text) {
        facts.push(fact);
    }
}

/// The same, for the screen.
pub(crate) fn news(shelf: &Shelf, campaign: &str) -> Vec<(Happening, String)> {
    told(&pending(shelf, campaign))
}

pub(super) fn told(facts: &[Fact]) -> Vec<(Happening, String)> {
    let mut lines: Vec<(Happening, String)> = Vec::new();
    for Fact { happening, text, .. } in facts {
        let text = unlinked(text);
        match lines.iter_mut().find(|line| line.0 == *happening && *happening != Happening::Fight) {
            Some(line) => line.1 += &format!(" {text}"),
            None => lines.push((*happening, text)),
        }
    }
    lines.sort_by_cached_key(|line| line.0 as u64);
    lines
}

/// A paragraph for each fight, with who fell in it and what it left, and one for all that follows.
pub(super) fn drafted(facts: &[Fact]) -> String {
    let mut paragraphs: Vec<Vec<&str>> = vec![Vec::new()];
    let (mut harms, mut is_after_a_fight) = (Vec::new(), false);
    for Fact { happening, text, .. } in facts {
        match happening {
            Happening::Down | Happening::Trauma => harms.push(text.as_str()),
            Happening::Fight => {
                paragraphs.push([text.as_str()].into_iter().chain(harms.drain(..)).collect());
                is_after_a_fight = true;
            }
            _ => {
                if *happening != Happening::Loot && std::mem::take(&mut is_after_a_fight) {
                    paragraphs.push(Vec::new());
                }
                paragraphs.last_mut().into_iter().for_each(|last| last.push(text));
            }
        }
    }
    paragraphs.push(harms);
    paragraphs.retain(|sentences| !sentences.is_empty());
    paragraphs.iter().map(|sentences| sentences.join(" ")).collect::<Vec<_>>().join("\n\n")
}
