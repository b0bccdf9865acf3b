//! "Keep in the library": what was typed on a sheet becomes an entry.

use super::belongings::body_from;
use super::craft::Desk;
use super::keeping;
use super::things::{self, trait_of};
use super::verbs::{OwnVerb, arg};
use crate::kit::affecting::EffectVerb;
use crate::kit::words::gone;
use crate::records::{Article, Character, Effect, EffectKind};
use crate::sheet::{Block, Button, Category, Command, Refusal, Sheet};
use crate::shelf::{Key, Kind, Work, open};

/// Adds the button wherever effects can be written on the sheet.
pub(crate) fn offer_keeping(sheet: &mut Sheet) {
    let sections = sheet.tabs.iter_mut().flat_map(|tab| &mut tab.sections);
    for block in sections.flat_map(|section| &mut section.blocks) {
        let Block::Rows(rows) = block else { continue };
        for block in rows.iter_mut().flat_map(|row| &mut row.drawer) {
            let Block::Buttons(buttons) = block else { continue };
            if let Some(add) = buttons.first().filter(|one| EffectVerb::EditEffect.is(&one.command))
            {
                let keep = OwnVerb::KeepEntry.taking(&add.command).without("line");
                buttons.push(Button::does("Keep in the library", keep));
            }
        }
    }
}

pub(super) fn keep(
    work: &mut Work,
    desk: &Desk,
    hero: &Character,
    command: &Command,
) -> Result<(), Refusal> {
    let source = command.given(arg::SOURCE).unwrap_or_default();
    let is_its = |one: &Effect| match command.given(arg::EFFECT) {
        Some(id) => one.id == id,
        None => {
            !source.is_empty()
                && one.source == source
                && one.kind == EffectKind::Trait
                && one.key.is_empty()
        }
    };
    let place = hero.effects.iter().position(is_its);
    let effect = place.map(|place| &hero.effects[place]);
    let thing =
        desk.sorts().iter().find_map(|sort| Some((sort, things::find(hero, sort, source)?)));
    let stage = open(&desk.campaign.house, hero)?;
    let name = stage.source(0, source).map(|source| source.name.to_owned());
    let name = name.or_else(|| effect.map(|effect| desk.words().name_of(effect)));
    let mut article = Article::new(Category::Ability, &name.ok_or_else(|| gone("item"))?);
    if let Some(effect) = effect {
        (article.does, article.description) = (effect.does.clone(), effect.note.clone());
    }
    if let Some((sort, thing)) = thing {
        let mut whole = thing.clone();
        stage.unbind(&mut whole);
        (article.category, article.description) =
            (sort.category, things::text_at(&whole, sort.note));
        article.worth = stage
            .good(thing)
            .filter(|_| sort.category == Category::Item)
            .map(|good| good.worth)
            .filter(|&worth| worth > 0);
        article.body = body_from(desk, sort, thing);
    }
    work.label = format!("Keep {}", article.title());
    let is_kept = |kept: &&Article| {
        (&kept.name, &kept.does, &kept.body["saved"])
            == (&article.name, &article.does, &article.body["saved"])
    };
    if let Some(kept) =
        effect.and_then(|one| desk.shelf.article(&desk.id, one.entry_id())).filter(is_kept)
    {
        work.opened = Some(Key::new(Kind::Library, &kept.id));
        return Ok(());
    }
    let article = keeping::add(work, article, &|new| desk.check(new))?;
    let mut hero = hero.clone();
    match place {
        Some(place) => hero.effects[place].entry = article.mark(),
        None => hero.effects.push(trait_of(&article, work.play.id(), source)),
    }
    work.cast = vec![hero];
    Ok(())
}
