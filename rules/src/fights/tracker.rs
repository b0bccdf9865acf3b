//! A fight as the GM sees it.

use std::collections::BTreeSet;

use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use super::{conditions, roster, session};
use crate::heroes::HeroVerb;
use crate::kit::combat::{Order, numbered};
use crate::play::Who;
use crate::records::{Due, Fight, Place, Presence};
use crate::sheet::{
    Allowance, Button, Combatant, Field, FightCard, Icon, Input, Prompt, Refusal, Side, Standing,
    Summary, Tracker,
};
use crate::shelf::Shelf;

pub(crate) fn list(shelf: &Shelf, campaign: &str) -> Vec<FightCard> {
    let card = |fight: &Fight| {
        let foes: BTreeSet<_> = fight.foes.iter().map(|foe| &foe.id).collect();
        let here = |place: &&Place| {
            let has_sheet = foes.contains(&place.id) || shelf.character(&place.id).is_ok();
            has_sheet && place.presence != Presence::Gone
        };
        let count = |side| fight.places.iter().filter(here).filter(|one| one.side == side).count();
        let stage = match fight.round {
            0 => "Prepared".to_owned(),
            round => format!("Round {round}"),
        };
        let line = format!("{stage} · {} against {}", count(Side::Party), count(Side::Foes));
        FightCard { id: fight.id.clone(), name: fight.name.clone(), round: fight.round, line }
    };
    shelf.fight_records(campaign).into_iter().map(card).collect()
}

pub(crate) fn tracker(shelf: &Shelf, fight: &str) -> Result<Tracker, Refusal> {
    let bout = session::bout(shelf, shelf.fight(fight)?)?;
    let combatants = bout.combatants().map(|(who, place)| combatant(&bout, who, place));
    Ok(tracker_of(shelf, &bout, combatants.collect()))
}

pub(super) fn tracker_of(shelf: &Shelf, bout: &Bout, combatants: Vec<Combatant>) -> Tracker {
    let fight = &bout.fight;
    let opens = |label: &str, verb: FightVerb| Button::opens(label, verb);
    let does = |label: &str, verb: FightVerb| Button::does(label, verb);
    let mut add = vec![
        opens("Add foes", FightVerb::Foes).icon(Icon::Skull),
        opens("Stat block", FightVerb::AddBlock).icon(Icon::Quill),
        opens("Random NPCs", FightVerb::AddNpcs).icon(Icon::Dice),
    ];
    if !roster::party(shelf, fight).is_empty() {
        add.insert(0, does("Add the party", FightVerb::AddParty).icon(Icon::Helm));
    }
    let (started, up_next) = (fight.round > 0, bout.up_next());
    let by_sides = bout.combat.rules().order == Order::Sides;
    let start = match by_sides {
        _ if started || up_next.is_none() => Vec::new(),
        true => vec![
            does("Party first", FightVerb::Start).primary(),
            Button::does("Foes first", FightVerb::Start.with(arg::FIRST, "foes")),
        ],
        false if bout.combat.rules().order == Order::Fixed => {
            vec![
                does("Start the fight", FightVerb::Start).primary(),
                opens("Type initiative", FightVerb::Initiative),
            ]
        }
        false => vec![
            does("Roll initiative", FightVerb::Start).icon(Icon::Dice).primary(),
            opens("Type initiative", FightVerb::Initiative),
        ],
    };
    let tools = [
        (!combatants.is_empty(), opens("Damage or heal several", FightVerb::Each)),
        (started && !by_sides, opens("Initiative", FightVerb::Initiative)),
        (fight.foes.len() > 1, does("Keep as a group", FightVerb::KeepGroup)),
        (true, opens("Rename", FightVerb::Name)),
    ];
    let next = up_next.filter(|_| started).map(|place| {
        does("Next turn", FightVerb::Next)
            .caption(format!("Up next: {}", bout.slot_name(place)))
            .primary()
    });
    Tracker {
        name: fight.name.clone(),
        round: fight.round,
        notice: notice(&combatants).to_owned(),
        combatants,
        add,
        start,
        next,
        tools: tools.into_iter().filter(|tool| tool.0).map(|tool| tool.1).collect(),
        end: opens(if started { "End fight" } else { "Delete fight" }, FightVerb::End),
        prompts: fight.due.iter().filter_map(|due| prompt(bout, due)).collect(),
    }
}

/// Health in words.
pub(super) fn state(bout: &Bout, who: Who) -> &'static str {
    let [left, max] = <[i32; 2]>::from(bout.combat.worst_hurt(who)).map(i64::from);
    match bout.standing(who) {
        Standing::Dying | Standing::Down => "Down",
        Standing::Dead => "Dead",
        Standing::Fled => "Fled",
        Standing::Up if left >= max => "Unhurt",
        Standing::Up if left * 2 > max => "Hurt",
        Standing::Up if left * 4 > max => "Badly hurt",
        Standing::Up => "Barely standing",
    }
}

fn notice(combatants: &[Combatant]) -> &'static str {
    let of = |side| combatants.iter().filter(move |one| one.side == side);
    let stands = |side| of(side).any(|one| one.standing == Standing::Up);
    match (stands(Side::Party), stands(Side::Foes)) {
        _ if combatants.is_empty() => "Nobody is here yet. Add the party and some foes.",
        _ if of(Side::Foes).next().is_none() => "There are no foes yet. Add some.",
        _ if of(Side::Party).next().is_none() => "No hero is in this fight. Add the party.",
        (false, false) => "Everyone is down. End the fight, or heal someone.",
        (true, false) => "No foe is left standing. End the fight when you are ready.",
        (false, true) => "No hero is left standing.",
        (true, true) => "",
    }
}

fn prompt(bout: &Bout, due: &Due) -> Option<Prompt> {
    let who = bout.find(&due.who).filter(|&who| bout.wants(who, &due.command))?;
    let title = bout.combat.offer(who, &due.command).ok()?.title;
    Some(Prompt {
        who: due.who.clone(),
        open: Button::opens(title, due.command.clone()).caption(&bout.cast[who].name),
        dismiss: FightVerb::Dismiss.within(&bout.fight).with(arg::ID, &due.id),
    })
}

pub(super) fn summary(bout: &Bout, who: Who, place: &Place) -> Summary {
    in_the_fight(bout.combat.summary(who), bout, who, place)
}

fn in_the_fight(mut summary: Summary, bout: &Bout, who: Who, place: &Place) -> Summary {
    conditions::mark_chips(bout, &mut summary.chips);
    summary.add_condition.command = FightVerb::Condition.within(&bout.fight);
    if let Some(foe) = bout.fight.foe(&place.id) {
        summary.calls.clear();
        if foe.block.is_some() {
            summary.trim_to_stat_block(&foe.character.crest.emblem);
        }
    }
    if place.side == Side::Foes && bout.standing(who) != Standing::Up {
        summary.trauma = None;
        summary.chips.iter_mut().for_each(|chip| chip.detail.clear());
    }

    summary
}

pub(super) fn combatant(bout: &Bout, who: Who, place: &Place) -> Combatant {
    let (fight, standing) = (&bout.fight, bout.standing(who));
    let badges = [
        (standing != Standing::Up, if standing == Standing::Up { "" } else { state(bout, who) }),
        (place.hidden, "Hidden"),
        (place.done, "Done"),
        (bout.cast[who].player_run, "Player-run"),
    ];
    let mut badges: Vec<_> = badges.iter().filter(|badge| badge.0).map(|badge| badge.1).collect();
    let mut stance = Vec::new();
    for one in bout.combat.rules().stances {
        let chosen = fight.mark(&place.id, one.key);
        badges.extend(one.options.get(chosen as usize).filter(|_| chosen > 0));
        stance.push(Field::new(one.key, one.label, Input::One(numbered(one.options)), &chosen));
    }
    let allowance = |(label, of): (&'static str, i32)| {
        let spend = FightVerb::Spend.within(fight).with(arg::WHAT, label);
        Allowance { label, left: (of - place.used(label)).max(0), of, spend }
    };
    let summary = bout.combat.summary(who);
    let mut tallies = summary.trauma.as_ref().map_or(Vec::new(), |meter| meter.tallies.clone());
    tallies
        .retain(|tally| place.side == Side::Party || tally.filled > 0 && standing == Standing::Up);
    Combatant {
        id: place.id.clone(),
        name: bout.cast[who].name.clone(),
        side: place.side,
        initiative: place.rank.first().copied(),
        acting: place.acting && matches!(standing, Standing::Up | Standing::Dying),
        standing,
        badges,
        summary: in_the_fight(summary, bout, who, place),
        tallies,
        brief: bout.combat.brief(who),
        tactics: fight.foe(&place.id).map(|foe| foe.tactics.told()).unwrap_or_default(),
        left: bout.combat.allowances(who).into_iter().map(allowance).collect(),
        stance,
        set_stance: FightVerb::Stance.within(fight),
        menu: menu(bout, who, place),
    }
}

fn menu(bout: &Bout, who: Who, place: &Place) -> Vec<Button> {
    let fight = &bout.fight;
    let does = |label: &str, verb: FightVerb| Button::does(label, verb.within(fight));
    let switch = |label: &str, verb: FightVerb, on: bool| {
        Button::does(label, verb.within(fight).with(arg::ON, !on)).pressed(on)
    };
    let (foe, here) = (fight.foe(&place.id), place.presence == Presence::Here);
    let ranked = fight.round > 0 && bout.combat.rules().order != Order::Sides;
    let has_block = foe.is_some_and(|foe| foe.block.is_some());
    let menu = [
        (ranked, does("Move earlier", FightVerb::Earlier)),
        (ranked, does("Move later", FightVerb::Later)),
        (has_block, Button::opens("Stat block", FightVerb::EditBlock.within(fight))),
        (foe.is_some() && !has_block, Button::opens("Rename", HeroVerb::Name)),
        (foe.is_some(), switch("Hidden", FightVerb::Hide, place.hidden)),
        (foe.is_some(), does("Keep for later", FightVerb::Keep)),
        (foe.is_none(), switch("Player-run", FightVerb::PlayerRun, bout.cast[who].player_run)),
        (here && fight.round > 0, does("Flee", FightVerb::Flee)),
        (here && fight.round > 0, does("Out of the fight", FightVerb::Fall)),
        (!here, does("Back in the fight", FightVerb::Return)),
        (true, does("Remove", FightVerb::Remove)),
    ];
    menu.into_iter().filter(|item| item.0).map(|item| item.1).collect()
}
