//! Like foes making the same move at once: one command, one review and one step for Undo.

use super::aiming::some_targets;
use super::turns::Bout;
use super::verbs::arg;
use super::{session, strikes};
use crate::kit::Common;
use crate::kit::combat::Strike;
use crate::kit::words::{dotted, when};
use crate::play::{NOBODY, Stop, Who};
use crate::records::{Character, Place};
use crate::sheet::{
    Block, Choice, Command, Entry, Field, Input, Move, Odds, Offer, Refusal, Row, Section,
    Standing, percent,
};
use crate::shelf::{Shelf, Work};

const MOST_TIMES: i32 = 10;

pub(super) fn is_for_a_group(command: &Command) -> bool {
    command.get(arg::GROUP).is_some()
}

fn actions_left(bout: &Bout, who: Who) -> i32 {
    let action = bout.combat.allowances(who).first().copied();
    let place = bout.fight.place(&bout.cast[who].id);
    action.zip(place).map_or(1, |((label, of), place)| of - place.used(label))
}

/// The foes on `leader`'s side whose turn it is, and who have an action left. `leader` is first.
fn ready(bout: &Bout, leader: Who) -> Vec<Who> {
    let side = bout.fight.side(&bout.cast[leader].id);
    let mut ready = Vec::new();
    for (who, place) in bout.combatants().filter(|(_, place)| place.acting && place.side == side) {
        let is_foe = bout.fight.foe(&place.id).is_some();
        if is_foe && bout.standing(who) == Standing::Up && actions_left(bout, who) > 0 {
            ready.insert(if who == leader { 0 } else { ready.len() }, who);
        }
    }
    if ready.first() == Some(&leader) { ready } else { Vec::new() }
}

/// All that a foe's moves rest on.
fn makings(bout: &Bout, who: Who) -> Option<impl PartialEq> {
    let Place { id, spent, marks, .. } = bout.place(who)?;
    let Character { build, gear, state, effects, .. } = &bout.fight.foe(id)?.character;
    let is_as_saved = bout.combat.memo(who).is_as_read.get();
    is_as_saved.then_some((spent, marks, state, effects, gear, build))
}

/// Each of `leader`'s aimed moves that others can make with them now, and all who can.
fn shared_moves(bout: &Bout, leader: Who) -> Vec<(Move, Vec<Who>)> {
    let mut shared: Vec<(Move, Vec<Who>)> = Vec::new();
    let leaders = makings(bout, leader);
    for who in ready(bout, leader) {
        if who != leader && leaders.is_some() && makings(bout, who) == leaders {
            shared.iter_mut().for_each(|(_, able)| able.push(who));
            continue;
        }
        for own in bout.moves(who).into_iter().filter(|own| own.aimed) {
            let is_same = |one: &Move| one.name == own.name && one.command == own.command;
            match shared.iter_mut().find(|(one, _)| is_same(one)) {
                Some((_, able)) if !able.contains(&who) => able.push(who),
                None if who == leader => shared.push((own, vec![who])),
                _ => {}
            }
        }
    }
    shared
}

fn ids(bout: &Bout, members: &[Who]) -> String {
    members.iter().map(|&who| bout.cast[who].id.as_str()).collect::<Vec<_>>().join(",")
}

pub(crate) fn moves(shelf: &Shelf, fight: &str, who: &str) -> Result<Vec<Move>, Refusal> {
    moves_in(&session::bout(shelf, shelf.fight(fight)?)?, who)
}

/// A combatant's moves, and then those that like foes can make with them.
pub(super) fn moves_in(bout: &Bout, who: &str) -> Result<Vec<Move>, Refusal> {
    let who = bout.need(who)?;
    let mut moves = bout.moves(who);
    for (one, able) in shared_moves(bout, who) {
        let name = match able.len() {
            1 => continue,
            2 => format!("Both: {}", one.name),
            count => format!("All {count}: {}", one.name),
        };
        let command = one.command.with(arg::GROUP, ids(bout, &able)).with(arg::MOVE, &one.name);
        moves.push(Move { name, command, ..one });
    }
    for one in moves.iter_mut().filter(|one| one.aimed || Common::Strike.is(&one.command)) {
        one.command = one.command.clone().with(arg::FIGHT, &bout.fight.id);
    }
    Ok(moves)
}

/// A group's move, with its arguments read.
struct Volley {
    /// All who could take part.
    able: Vec<Who>,
    targets: Vec<Who>,
    /// Those who do, each with their target. Targets are dealt out in turn unless chosen.
    blows: Vec<(Who, Who)>,
    /// How many times each makes the move, and the most that their actions allow.
    times: (i32, i32),
}

fn target_key(bout: &Bout, who: Who) -> String {
    format!("at:{}", bout.cast[who].id)
}

impl Volley {
    fn read(bout: &Bout, subject: &str, command: &Command) -> Result<Self, Refusal> {
        let shared = shared_moves(bout, bout.need(subject)?).into_iter();
        // The offer's fields may have changed the move's arguments, so they only break a tie.
        let named = shared.filter(|(one, _)| command.get(arg::MOVE) == Some(&one.name));
        let meant = named.max_by_key(|(one, _)| command.under(&one.command) == *command);
        let (_, able) = meant.ok_or_else(|| {
            Refusal::new("They can no longer make that move together. Choose the attack again.")
        })?;
        let (targets, mut blows) = (some_targets(bout, command)?, Vec::new());
        for &who in &able {
            if command.list(arg::GROUP).any(|id| id == bout.cast[who].id) {
                let chosen = command.get(&target_key(bout, who)).and_then(|id| bout.find(id));
                let chosen = chosen.filter(|target| targets.contains(target));
                blows.push((who, chosen.unwrap_or(targets[blows.len() % targets.len()])));
            }
        }
        if blows.is_empty() {
            return Err(Refusal::new("Choose at least one attacker."));
        }
        let most =
            able.iter().map(|&who| actions_left(bout, who)).fold(1, i32::max).min(MOST_TIMES);
        let times = command.number(arg::TIMES, 1..=most)?.unwrap_or(1);
        Ok(Self { able, targets, blows, times: (times, most) })
    }
}

/// One member's part, as they would send it alone.
fn alone(bout: &Bout, target: Who, command: &Command) -> Command {
    command.clone().without(arg::GROUP).with(arg::TARGETS, &bout.cast[target].id)
}

pub(super) fn offer(bout: &Bout, subject: &str, command: &Command) -> Result<Offer, Refusal> {
    let Volley { able, targets, blows, times: (times, most) } =
        Volley::read(bout, subject, command)?;
    let name = |who: Who| bout.cast[who].name.as_str();
    let choices = |among: &[Who]| -> Vec<Choice> {
        among.iter().map(|&who| Choice::new(&bout.cast[who].id, name(who))).collect()
    };
    let (mut offers, mut rows, mut aims) = (Vec::new(), Vec::<Row>::new(), Vec::new());
    for &(who, target) in &blows {
        let own = alone(bout, target, command);
        offers.push(strikes::offer(bout, &bout.cast[who].id, &own)?);
        let strike = Strike { who, targets: vec![target], command: &own };
        let prospect = bout.prospect(&strike, target)?;
        let detail =
            format!("{} · mean {}", percent(prospect.chance), Odds::rounded(prospect.mean));
        rows.push(Row::new(format!("{} on {}", name(who), name(target)), detail));
        if targets.len() > 1 {
            let (label, input) = (format!("{} attacks", name(who)), Input::One(choices(&targets)));
            aims.push(Field::new(&target_key(bout, who), &label, input, &bout.cast[target].id));
        }
    }
    let mut warnings = Vec::new();
    for (own, &(who, _)) in offers.iter().zip(&blows) {
        for warning in &own.warnings {
            let is_common = offers.iter().all(|other| other.warnings.contains(warning));
            let told = if is_common || warning.contains(name(who)) {
                warning.clone()
            } else {
                format!("{}: {warning}", name(who))
            };
            if !warnings.contains(&told) {
                warnings.push(told);
            }
        }
    }
    let are_alike = offers.iter().all(|other| other.odds == offers[0].odds);
    let (first, mut offer) = (blows[0].0, Offer { warnings, ..offers.swap_remove(0) });
    if let Some(headline) = offer.odds.as_mut().and_then(|odds| odds.headline.as_mut()) {
        headline.label += &format!(" for {}", if are_alike { "each" } else { name(first) });
    }
    // Adjusting one of these would reach only the subject.
    offer.numbers.clear();
    let members: Vec<Who> = blows.iter().map(|blow| blow.0).collect();
    let input = Input::Many(choices(&able));
    let attackers = Field::new(arg::GROUP, "Attackers", input, &ids(bout, &members));
    if most > 1 {
        let counts = (1..=most).map(|count| Choice::new(count.to_string(), count.to_string()));
        aims.insert(
            0,
            Field::new(arg::TIMES, "Attacks each", Input::One(counts.collect()), &times),
        );
    }
    offer.fields.splice(..0, [attackers].into_iter().chain(aims));
    if !are_alike {
        offer.sections.push(Section::bare(vec![Block::Rows(rows)]));
    }
    offer.title += &format!(" ×{}", blows.len() as i32 * times);
    offer.confirm.truncate(1);
    offer.confirm.iter_mut().for_each(|roll| roll.command = command.clone());
    Ok(offer)
}

/// Each strikes in turn. One whose target has just fallen turns to another of the targets, or
/// keeps their action, so that nobody is finished off unasked.
pub(super) fn strike(
    work: &mut Work,
    bout: &mut Bout,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    let Volley { targets, blows, times: (times, _), .. } = Volley::read(bout, subject, command)?;
    let is_up = |bout: &Bout, who: Who| bout.standing(who) == Standing::Up;
    let were_up: Vec<Who> = targets.iter().copied().filter(|&who| is_up(bout, who)).collect();
    let dealt = |bout: &Bout, id: &str| bout.fight.place(id).map_or(0, |place| place.dealt);
    let (start, mut struck, mut harmed, mut in_all) = (work.play.entries.len(), 0, 0, 0_i32);
    let (title, mut held) = (
        strikes::offer(bout, &bout.cast[blows[0].0].id, &alone(bout, blows[0].1, command))?.title,
        Vec::new(),
    );
    for (nth, &(who, chosen)) in
        (1..=times).flat_map(|nth| blows.iter().map(move |blow| (nth, blow)))
    {
        if actions_left(bout, who) <= 0 {
            continue;
        }
        let (id, name) = (bout.cast[who].id.clone(), bout.cast[who].name.clone());
        let mut open = [chosen].into_iter().chain(were_up.iter().copied());
        let target = open.find(|target| is_up(bout, *target) || !were_up.contains(target));
        let Some(target) = target.filter(|_| is_up(bout, who)) else {
            let fallen = &bout.cast[if is_up(bout, who) { chosen } else { who }].name;
            if !held.contains(&who) {
                held.push(who);
                work.play.log(who, Entry::new("Holds back").detail(format!("{fallen} is down")));
            }
            continue;
        };
        // Each blow has overrides of its own, whose keys end in this.
        let suffix = format!("/{id}/{nth}");
        let own = alone(bout, target, &command.narrowed(&suffix));
        let (before, reviewed) = (dealt(bout, &id), work.play.review.len());
        strikes::strike(work, bout, &id, &own).map_err(|stop| stop.about(&name))?;
        for field in &mut work.play.review[reviewed..] {
            field.key += &suffix;
            field.label = dotted(&[&name, when(times > 1, &format!("attack {nth}")), &field.label]);
        }
        let damage = dealt(bout, &id) - before;
        (struck, harmed) = (struck + 1, harmed + i32::from(damage > 0));
        in_all = in_all.saturating_add(damage);
    }
    work.label = match blows.len() - 1 {
        0 => format!("{}: {title} ×{struck}", bout.cast[blows[0].0].name),
        more => format!("{} and {more} more: {title} ×{struck}", bout.cast[blows[0].0].name),
    };
    let upshot = format!("{harmed} of {struck} did damage");
    let upshot = dotted(&[&upshot, when(in_all > 0, &format!("{in_all} in all"))]);
    work.play.entries.insert(start, (NOBODY, Entry::new(&work.label).detail(upshot)));
    Ok(())
}
