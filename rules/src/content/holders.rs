//! Whose copies differ from their entry, what bringing them up to date would change, and doing it.

use super::craft::Desk;
use super::things::{self, trait_of};
use super::verbs::{LibraryVerb, arg};
use super::{giving, races};
use crate::house::differences;
use crate::kit::words::dotted;
use crate::records::{Article, Character, Effect, EffectKind};
use crate::sheet::{Block, Button, Category, Entry, Refusal, Row, Section};
use crate::shelf::{Work, open};

pub(super) fn has(hero: &Character, id: &str) -> bool {
    hero.effects.iter().any(|effect| effect.entry_id() == id)
}

fn is_behind(effect: &Effect, article: &Article) -> bool {
    effect.entry_id() == article.id && effect.entry != article.mark()
}

fn behind<'a>(desk: &Desk<'a>, article: &Article) -> Vec<&'a Character> {
    let mut heroes = desk.shelf.characters(&desk.id);
    heroes.retain(|hero| hero.effects.iter().any(|effect| is_behind(effect, article)));
    heroes
}

fn updated(desk: &Desk, before: &Character, article: &Article) -> Result<Character, Refusal> {
    let mut hero = before.clone();
    for (place, old) in before.effects.iter().enumerate().filter(|(_, one)| is_behind(one, article))
    {
        let mut new = Effect {
            kind: old.kind,
            ends: old.ends.clone(),
            ..trait_of(article, old.id.clone(), &old.source)
        };
        if new.does.powers.len() == old.does.powers.len() {
            new.used.clone_from(&old.used);
        }
        if old.kind == EffectKind::Condition {
            new.note = Effect::brief_note(&new.note);
        }
        hero.effects[place] = new;
        if old.source.is_empty() {
            continue;
        }
        let Some((sort, mut thing)) = desk.thing(article, &old.source)? else { continue };
        let was = desk.sorts().iter().find_map(|sort| things::find(before, sort, &old.source));
        let icon = |thing| desk.stage.good(thing).map(|good| good.icon);
        // A sword that has become a shield is no longer in hand.
        if let Some(was) = was.filter(|was| icon(was) == icon(&thing)) {
            for &pointer in desk.stage.owners() {
                things::set(&mut thing, pointer, was.pointer(pointer).cloned().unwrap_or_default());
            }
        }
        things::place(&mut hero, sort, thing);
    }
    let mut stage = open(&desk.campaign.house, &hero)?;
    if article.category == Category::Race && hero.effects.iter().any(|one| one.id == races::TRAIT) {
        stage.call_race(0, &article.title());
    }
    stage.store(0, &mut hero)?;
    Ok(hero)
}

fn told(desk: &Desk, before: &Character, article: &Article) -> Result<String, Refusal> {
    let after = updated(desk, before, article)?;
    let [was, now] = [before, &after].map(|hero| open(&desk.campaign.house, hero));
    let (was, now) = (was?, now?);
    let arrow =
        |label: &str, was: &str, now: &str| format!("{label} {was} → {now}").trim().to_owned();
    let numbers = differences(was.as_ref(), now.as_ref()).into_iter();
    let mut changes: Vec<String> =
        numbers.map(|one| arrow(&one.label, &one.before, &one.after)).collect();
    for old in before.effects.iter().filter(|one| is_behind(one, article)).take(1) {
        let tell = |does| Some(desk.words().tell(does)).filter(|told| !told.is_empty());
        if old.does != article.does {
            let [was, now] =
                [&old.does, &article.does].map(|does| tell(does).unwrap_or("no effect".to_owned()));
            changes.push(arrow("", &was, &now));
        }
        let name =
            was.source(0, &old.source).map_or(old.name.clone(), |source| source.name.to_owned());
        if name != article.title() {
            changes.push(arrow("", &name, &article.title()));
        }
    }
    if changes.is_empty() {
        changes.push("Its description or its own numbers change".to_owned());
    }
    Ok(dotted(&changes.iter().map(String::as_str).collect::<Vec<_>>()))
}

/// Nobody's sheet changes until its button is tapped.
pub(super) fn preview(desk: &Desk, article: &Article) -> Option<Section> {
    let heroes = behind(desk, article);
    let label = match heroes[..] {
        [] => return None,
        [only] => format!("Update {}", only.name),
        _ => format!("Update all {}", heroes.len()),
    };
    let row = |hero: &&Character| match told(desk, hero, article) {
        Ok(told) => Row::new(&hero.name, told),
        Err(why) => Row { warning: why.message, ..Row::new(&hero.name, "") },
    };
    let update = Button::does(label, LibraryVerb::UpdateHolders.with(arg::ENTRY, &article.id));
    let blocks =
        vec![Block::Rows(heroes.iter().map(row).collect()), Block::Buttons(vec![update.primary()])];
    Some(Section::new("Whom it changes", blocks).note("Not yet"))
}

pub(super) fn update(work: &mut Work, desk: &Desk, article: &Article) -> Result<(), Refusal> {
    for (who, hero) in behind(desk, article).into_iter().enumerate() {
        work.cast.push(updated(desk, hero, article)?);
        work.play.log(who, Entry::new(format!("{} changes", article.title())));
    }
    if work.cast.is_empty() {
        return Err(Refusal::new("Everyone who has it is up to date."));
    }
    giving::bring_to_light(work, article);
    work.label = format!("Update {}", article.title());
    Ok(())
}
