//! Casting: one flow for every school. A spell is composed, laid out, and then cast.

pub mod cast;
mod composer;
pub mod dispel;
mod draft;
pub mod favourites;
pub mod kept;
pub mod practice;
mod schools;
pub mod spell;
mod wonders;

pub use self::composer::{compose, spell_in};
use self::spell::{Intent, School, Spell};
use super::basics::{Aim, read_target};
use crate::games::arda::hero::{Form, Hero, Planned, Score};
use crate::games::arda::tables::lasting::SIGIL;
use crate::games::arda::verbs::arg;
use crate::kit::words::when;

/// Why a spell may not go on a target, or nothing.
pub fn refusal_for(spell: &Spell, caster: Hero, target: Hero) -> &'static str {
    if spell.intent == Intent::Heal && target.is_dead() {
        return "The dead are past healing.";
    }
    let full = target.effects(SIGIL).count() as i32 >= caster.modifier(Score::Charisma);
    when(
        full && matches!(spell.school, School::Sigil | School::ChaosSigil),
        "A target holds only as many sigils as the caster’s Charisma modifier.",
    )
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let spell = compose(hero, &mut form)?;
    favourites::offer_to_keep(hero, &mut form, &spell);
    let outward = !spell.is_friendly();
    let mut target = Some(hero.who).filter(|_| !outward);
    if !spell.is_for_the_caster() {
        let fold = form.offer.fields.iter().position(|field| field.key == arg::MORE).unwrap_or(0);
        form.folded = false;
        target = read_target(hero, &mut form, if outward { "Someone else" } else { "The caster" })?
            .or(target);
        form.offer.fields[fold..].rotate_right(1);
    }
    let unfit = target.map_or("", |target| refusal_for(&spell, hero, Hero::of(hero.scene, target)));
    form.forbid(!unfit.is_empty(), unfit);
    let party =
        (0..hero.scene.cast.len()).filter(|&who| !Hero::of(hero.scene, who).is_dead()).collect();
    let targets = target.into_iter().collect();
    form.plan("Cast", move |turn| {
        cast::cast(turn, &spell, &Aim { targets, party, ..Aim::default() }).map(drop)
    })
}
