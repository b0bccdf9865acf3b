//! Reading a spell from a command, and laying it out.

use super::draft::Draft;
use super::kept;
use super::spell::{COST, School, Spell, Test, Trial};
use crate::games::arda::actions::harm::{Harm, MAGIC};
use crate::games::arda::hero::{Form, Hero};
use crate::games::arda::tables::lasting::SPELL_EFFECT;
use crate::games::arda::verbs::{Verb, arg};
use crate::games::arda::words::CASTING;
use crate::kit::words::{dotted, no_such};
use crate::sheet::{Block, Command, Explained, Field, Refusal, Section, Stat, Tone};

/// Reads a spell from a command, and lays out all but its target.
pub fn compose(hero: Hero, form: &mut Form) -> Result<Spell, Refusal> {
    let mut schools = School::of(hero);
    let asked = form.command.given(arg::SCHOOL);
    let named = |name| {
        let school = School::ALL.into_iter().find(|school| school.name() == name);
        school.ok_or_else(|| no_such("school", name))
    };
    let school = asked.map(named).transpose()?.or(schools.first().copied()).unwrap_or_default();
    if !schools.contains(&school) {
        form.forbid(true, &format!("They lack what {} needs.", school.name()));
        schools.push(school);
    }
    let names: Vec<&str> = schools.into_iter().map(School::name).collect();
    form.one(arg::SCHOOL, "School", &names, 0)?;
    form.need_able(hero);
    form.heed(hero, CASTING, "cast");
    form.forbid(hero.energy() < COST, "A cast needs 5 energy.");
    let bonus = Explained::new(SPELL_EFFECT, SPELL_EFFECT);
    let (title, harm) = (school.name().to_owned(), Harm::from(MAGIC));
    let spell = Spell { school, title, bonus, harm, stretch: 1, ..Spell::default() };
    let mut draft = Draft { hero, form, spell };
    draft.takes(1);
    draft.compose()?;
    draft.finish()?;
    let mut spell = draft.spell;
    (spell.choices, spell.plain_title) = (kept::choices(form, &spell), spell.title.clone());
    let opened = kept::opened(hero, form.command);
    let is_as_kept = opened.is_some() && !form.command.flag(arg::CHANGE);
    if opened.is_some() {
        if is_as_kept {
            form.offer.fields.clear();
        }
        form.offer.fields.insert(0, Field::toggle(arg::CHANGE, "Change the spell", !is_as_kept));
    }
    let mut favourites = opened.into_iter().chain(&hero.gear.favourites);
    let alike = favourites.find(|one| is_as_kept || kept::spell(hero, one) == spell.choices);
    if let Some(favourite) = alike.filter(|one| !one.name.is_empty()) {
        spell.title.clone_from(&favourite.name);
    }
    form.titled(&spell.title, &dotted(&["5 energy", &spell.note]));
    form.odds(|| spell.odds(hero));
    form.sections(|| vec![outlook(&spell, hero)]);
    Ok(spell)
}

/// The risk and the numbers go below the fields, so that the odds stay in view while composing.
fn outlook(spell: &Spell, hero: Hero) -> Section {
    let mut numbers = Vec::new();
    if let Trial::Checks { bonus, .. } = &spell.trial {
        numbers.push(Stat::modifier(bonus.clone()));
    }
    numbers.extend(spell.has_total().then(|| Stat::modifier(spell.bonus.clone())));
    let verdict = match spell.test {
        Test::Exempt(why) => format!("{why}: no trauma test."),
        Test::Judged { passed: true } => "The scenario is passed: no trauma.".to_owned(),
        _ => format!(
            "Trauma {} of {}. This cast has a {}.",
            hero.trauma(),
            hero.trauma_limit().total(),
            spell.risk(hero)
        ),
    };
    let risky = spell.chance_to_go_astray(hero) + spell.chance_of_insanity(hero) > 0.0;
    let verdict = Block::Note(if risky { Tone::Bad } else { Tone::Plain }, verdict);
    Section::bare(vec![verdict, Block::Derived(numbers)])
}

/// The spell in a command, for when nobody will see its offer.
pub fn spell_in(hero: Hero, command: &Command) -> Result<Spell, Refusal> {
    compose(hero, &mut Form::to_take(Verb::Cast, command))
}
