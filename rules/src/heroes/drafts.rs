//! Characters in the making: new, copied from paper, or reopened.

use std::collections::BTreeMap;

use serde_json::Value;

use super::paper::{match_typed, paper_step};
use super::verbs::arg;
use super::{rework, written};
use crate::house::differences;
use crate::kit::{Common, refuse};
use crate::play::{Play, Stop, Transcript};
use crate::records::{Campaign, Character, Draft, read};
use crate::registry::Game;
use crate::sheet::{Command, Creation, Mode, Refusal, Summary};
use crate::shelf::{Key, Kind, Shelf, Work, open};

pub(crate) fn creation(shelf: &Shelf, id: &str) -> Result<Creation, Refusal> {
    let draft = shelf.character(id)?;
    let house = shelf.house(&draft.campaign);
    let stage = open(house, draft)?;
    let mut creation = Creation {
        name: draft.name.clone(),
        mode: draft.mode(),
        steps: stage.steps(0),
        summary: stage.summary(0),
        preview: stage.preview(0),
        problems: stage.problems(0),
        owed: stage.owed(),
        going: stage.going(),
        can_reroll: !draft.filled.is_empty(),
        differences: Vec::new(),
    };
    if draft.name.is_empty() {
        creation.owed.push("Type or roll a name.".to_owned());
    }
    written::offer(&mut creation, draft);
    match &draft.draft {
        Some(Draft::Paper(_)) => creation.steps.push(paper_step(stage.as_ref(), draft)),
        Some(Draft::Rework(of)) => {
            // Without their hero the draft still opens, so that it can be discarded.
            let hero = shelf.character(of).unwrap_or(draft);
            let mut edited =
                rework::onto(hero, draft).unwrap_or_else(|| rework::overwritten(hero, draft));
            match_typed(house, &mut edited, &draft.typed)?;
            if stage.is_copied() {
                creation.steps.push(paper_step(stage.as_ref(), draft));
            }
            let mut reworked = open(house, &edited)?;
            reworked.settle(0);
            let before = open(house, hero)?;
            creation.differences = differences(before.as_ref(), reworked.as_ref());
            reworked.keep_life(0, &before.lifelines(0));
            let Summary { pools, chips, trauma, .. } = reworked.summary(0);
            creation.summary.pools = pools;
            creation.summary.chips = chips;
            creation.summary.trauma = creation.summary.trauma.and(trauma);
        }
        _ => {}
    }
    Ok(creation)
}

/// Whether nothing has been chosen or typed, so that the draft is worth no one's notice.
pub(super) fn is_blank(shelf: &Shelf, draft: &Character) -> bool {
    draft.draft.is_some() && draft.name.is_empty() && is_untouched(shelf, draft)
}

/// Whether nothing but a name has been chosen or typed.
fn is_untouched(shelf: &Shelf, draft: &Character) -> bool {
    // Saved afresh, since an older draft has other fields and a paper one is marked as copied.
    let parts = |draft: &Character| {
        let mut plain = Character { draft: Some(Draft::New), ..draft.clone() };
        let mut stage = open(shelf.house(&draft.campaign), &plain).ok()?;
        stage.set_copied(false, &mut Play::new(&Transcript::app_dice(0), false));
        stage.store(0, &mut plain).ok()?;
        Some((plain.build, plain.gear, plain.state, plain.effects))
    };
    let own = parts(draft);
    let is_like = |kind| {
        let blank = unchosen(shelf, &draft.campaign, &draft.game, kind);
        blank.is_ok_and(|blank| parts(&blank) == own)
    };
    draft.typed.is_empty() && (is_like(Draft::New) || is_like(Draft::Paper(BTreeMap::new())))
}

/// A draft with nothing chosen. Unless it is from paper, it starts where its campaign says.
fn unchosen(shelf: &Shelf, campaign: &str, game: &str, kind: Draft) -> Result<Character, Refusal> {
    match shelf.campaign_record(campaign) {
        Ok(campaign) if kind == Draft::New => first_draft(campaign),
        _ => Ok(Character { draft: Some(kind), ..Game::saved_as(game)?.rules().blank() }),
    }
}

/// A draft with nothing chosen but the campaign's region and level.
pub(crate) fn first_draft(campaign: &Campaign) -> Result<Character, Refusal> {
    let blank = Game::saved_as(&campaign.game)?.rules().blank();
    let mut draft = Character { draft: Some(Draft::New), ..blank };
    let level = if campaign.level > 1 { campaign.level.to_string() } else { String::new() };
    for (verb, key, value) in
        [(Common::Region, arg::REGION, campaign.region_name()), (Common::Level, arg::LEVEL, &level)]
    {
        if value.is_empty() {
            continue;
        }
        let (mut stage, dice) = (open(&campaign.house, &draft)?, Transcript::app_dice(0));
        // A region that has since been deleted is left to the player.
        if stage.act(0, &verb.with(key, value), &mut Play::new(&dice, false)).is_ok() {
            stage.store(0, &mut draft)?;
        }
    }
    Ok(draft)
}

/// Gives a new draft its place in the work's campaign, which is that of a blank one if there is any.
pub(crate) fn placed(work: &mut Work, draft: Character) -> Character {
    let shelf = work.shelf;
    let unused = shelf.characters(&work.campaign).into_iter().find(|old| is_blank(shelf, old));
    let id = unused.map_or_else(|| work.play.record_id(), |old| old.id.clone());
    work.opened = Some(Key::new(Kind::Character, &id));
    let order = shelf.next_order(&work.campaign);
    Character { id, campaign: work.campaign.clone(), order, ..draft }
}

/// Starts a draft. The argument `then` is a verb for it to take at once, with the other arguments.
pub(super) fn start(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Stop> {
    let shelf = work.shelf;
    let draft = unchosen(shelf, &work.campaign, &campaign.game, kind_in(command))?;
    let draft = placed(work, draft);
    work.label = "New character".to_owned();
    work.cast = vec![draft];
    let Some(verb) = command.given(arg::THEN) else { return Ok(()) };
    work.act(shelf.house(&work.campaign), &mut |stage, play| {
        stage.act(0, &command.renamed(verb), play)
    })
}

pub(super) fn start_over(
    work: &mut Work,
    draft: &Character,
    command: &Command,
) -> Result<(), Stop> {
    if !matches!(draft.mode(), Mode::New | Mode::Paper) {
        return refuse("Only a character who is not finished can be started over.");
    }
    abandon(work)?;
    let Character { build, gear, state, .. } =
        unchosen(work.shelf, &draft.campaign, &draft.game, kind_in(command))?;
    let name = if draft.name_typed { draft.name.clone() } else { String::new() };
    let kind = Some(kind_in(command));
    work.cast[0] = Character {
        name,
        draft: kind,
        effects: Default::default(),
        filled: Vec::new(),
        written: Vec::new(),
        typed: BTreeMap::new(),
        build,
        gear,
        state,
        ..draft.clone()
    };
    work.label = "Start over".to_owned();
    Ok(())
}

/// Goes on from paper, or by the book, with all that has been chosen and typed.
pub(super) fn switch_mode(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let (shelf, draft) = (work.shelf, &mut work.cast[0]);
    let (to_paper, was_untouched) = (command.flag(arg::PAPER), is_untouched(shelf, draft));
    match (draft.draft.take(), to_paper) {
        (Some(Draft::New), true) => {
            draft.draft = Some(Draft::Paper(std::mem::take(&mut draft.typed)))
        }
        (Some(Draft::Paper(typed)), false) => {
            (draft.draft, draft.typed) = (Some(Draft::New), typed)
        }
        (kind @ Some(Draft::New | Draft::Paper(_)), _) => draft.draft = kind,
        _ => return refuse("Only a character who is not finished can be made another way."),
    }
    if was_untouched {
        let blank = unchosen(shelf, &draft.campaign, &draft.game, kind_in(command))?;
        (draft.build, draft.state) = (blank.build, blank.state);
    }
    work.label = if to_paper { "Copy from paper" } else { "Make by the book" }.to_owned();
    work.act(shelf.house(&work.campaign), &mut |stage, play| {
        stage.set_copied(to_paper, play);
        Ok(())
    })
}

fn kind_in(command: &Command) -> Draft {
    if command.flag(arg::PAPER) { Draft::Paper(BTreeMap::new()) } else { Draft::New }
}

/// Gives back what was paid for the work's hero, if they are a draft.
pub(super) fn abandon(work: &mut Work) -> Result<(), Stop> {
    let (house, draft) = (work.shelf.house(&work.campaign), &work.cast[0]);
    // One that can no longer be opened can still be thrown away.
    if draft.draft.is_none() || open(house, draft).is_err() {
        return Ok(());
    }
    work.act(house, &mut |stage, play| stage.abandon(play))
}

/// The gear of a discarded draft, with what was paid for it marked as given back.
pub(crate) fn refunded_gear(shelf: &Shelf, saved: &Value) -> Option<Value> {
    let mut draft = read::<Character>(saved).ok().filter(|draft| draft.draft.is_some())?;
    let mut stage = open(shelf.house(&draft.campaign), &draft).ok()?;
    stage.abandon(&mut Play::new(&Transcript::app_dice(0), false)).ok()?;
    stage.store(0, &mut draft).ok()?;
    Some((*draft.gear).clone())
}

/// Hands a command to the game. A draft keeps the real dice that were given before one was put off.
pub(super) fn act(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let is_draft = work.cast[0].draft.is_some();
    work.act(work.shelf.house(&work.campaign), &mut |stage, play| match stage.act(0, command, play)
    {
        Err(Stop::Ask(_)) if is_draft && play.is_put_off() => Ok(()),
        outcome => outcome,
    })
}

pub(super) fn finish(work: &mut Work, draft: &Character) -> Result<(), Stop> {
    let shelf = work.shelf;
    let house = shelf.house(&draft.campaign);
    work.opened = Some(Key::new(Kind::Character, &draft.id));
    // A second tap on Finish only opens the sheet again.
    let Some(kind) = &draft.draft else { return Ok(()) };
    work.act(house, &mut |stage, play| stage.keep_accounts(play))?;
    let mut problems = open(house, draft)?.problems(0);
    if draft.name.is_empty() {
        problems.insert(0, "This hero has no name yet.".to_owned());
    }
    if !problems.is_empty() {
        work.play.unless_anyway(problems.join(" "))?;
    }
    let name = if draft.name.is_empty() { "Nameless hero" } else { &draft.name }.to_owned();
    let hero = if let Draft::Rework(of) = kind {
        work.write(Kind::Character, &draft.id, None);
        work.label = format!("Change {name}’s build");
        let hero = shelf.character(of)?;
        let merged = rework::onto(hero, draft);
        if merged.is_none() {
            work.play.unless_anyway(format!(
                "{}’s build has changed since this edit began, and applying it takes that back.",
                hero.name
            ))?;
        }
        let mut edited = merged.unwrap_or_else(|| rework::overwritten(hero, draft));
        match_typed(house, &mut edited, &draft.typed)?;
        if edited.name.is_empty() { Character { name, ..edited } } else { edited }
    } else {
        work.label = format!("Finish {name}");
        let (filled, written, typed) = Default::default();
        Character { name, name_typed: false, draft: None, filled, written, typed, ..draft.clone() }
    };
    work.opened = Some(Key::new(Kind::Character, &hero.id));
    work.cast = vec![hero];
    work.settle(house, 0..1)
}
