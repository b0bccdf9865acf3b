//! What effects do to a hero.

use serde::Deserialize;

use super::hero::{Hero, RollUp, Turn};
use super::house::House;
use super::resolve::Ordeal;
use super::tables::scores::*;
use super::words;
use crate::kit::Done;
use crate::kit::effects::{Effects, Source, Vocabulary};
use crate::play::Stop;
use crate::records::{Character, Check, Effect, read};
use crate::sheet::{Entry, Tone};

/// How format 1 saved a condition.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FormerCondition {
    id: String,
    name: String,
}

fn pool_called(label: &str) -> Score {
    called(label).filter(|pool| POOLS.contains(pool)).unwrap_or(ENERGY)
}

/// The score that a save is rolled on, and what is added to its d20.
fn saving(hero: Hero, save: &Check) -> (Score, i32) {
    match called(&save.roll).unwrap_or(LUCK) {
        score if TRAUMAS.contains(&score) => (score, hero.ordeal(score).bonus),
        score => {
            let free = hero.best_tool(score).filter(|item| item.price().is_none());
            (score, hero.using(score, free).total())
        }
    }
}

impl Effects for RollUp {
    fn vocabulary(house: &House) -> Vocabulary {
        words::vocabulary(house)
    }

    fn source<'a>(hero: Hero<'a>, id: &str) -> Option<Source<'a>> {
        let item = hero.item(id).map(|item| Source {
            name: item.title(),
            in_use: !item.stowed && hero.can_work(item),
            is_weapon: item.is_weapon(),
            can_be_drawn: false,
        });
        let draw = || hero.build.draws.iter().find(|draw| draw.id == id);
        item.or_else(|| {
            draw().map(|draw| Source {
                name: &draw.name,
                in_use: true,
                is_weapon: false,
                can_be_drawn: false,
            })
        })
    }

    fn granted<'a>(hero: Hero<'a>) -> Vec<&'a str> {
        hero.traits().into_iter().map(|one| one.key.as_str()).collect()
    }

    fn power_bonus(hero: Hero, source: &str) -> i32 {
        hero.item(source).and_then(|item| hero.tech_bonus(item)).unwrap_or(0)
    }

    fn is_up(hero: Hero) -> bool {
        !hero.is_out()
    }

    fn harm(turn: &mut Turn, amount: i32, kind: &str) -> Done {
        let (damage, why) = turn.view().resisted(amount, kind);
        turn.take_damage(words::pool_hurt_by(kind), damage, &why)
    }

    fn heal(turn: &mut Turn, amount: i32) -> Done {
        turn.regain(LIFE, amount)
    }

    fn pool(hero: Hero, pool: &str) -> i32 {
        hero.current(pool_called(pool))
    }

    fn move_pool(turn: &mut Turn, pool: &str, by: i32) -> Done {
        let pool = pool_called(pool);
        if by > 0 { turn.regain(pool, by) } else { turn.lose(pool, -by) }
    }

    fn pay(turn: &mut Turn, pool: &str, amount: i32) -> Done {
        turn.pay(pool_called(pool), amount)
    }

    fn save(turn: &mut Turn, save: &Check) -> Result<bool, Stop> {
        let ((score, bonus), difficulty) = (saving(turn.view(), save), save.against);
        if TRAUMAS.contains(&score) {
            return turn.endure(score, Ordeal { bonus, difficulty }, "");
        }
        let face = turn.die(name(score), 20)?;
        let saves = face + bonus >= difficulty;
        let (verdict, tone) = if saves { ("Succeeds", Tone::Good) } else { ("Fails", Tone::Bad) };
        let entry = Entry::new(format!("{} save", name(score))).total(face.into(), bonus);
        turn.note(entry.detail(format!("against {difficulty}")).verdict(verdict, tone));
        Ok(saves)
    }

    fn save_chance(hero: Hero, save: &Check) -> f64 {
        let ((score, bonus), difficulty) = (saving(hero, save), save.against);
        match TRAUMAS.contains(&score) {
            true => 1.0 - Ordeal { bonus, difficulty }.chance_to_fail(),
            false => f64::from((21 + bonus - difficulty).clamp(0, 20)) / 20.0,
        }
    }

    fn upgrade(character: &mut Character) {
        let Ok(former) = read::<Vec<FormerCondition>>(&character.state["conditions"]) else {
            return;
        };
        character.state.as_object_mut().map(|state| state.remove("conditions"));
        let effect = |FormerCondition { id, name }| Effect { id, name, ..Effect::default() };
        character.effects.extend(former.into_iter().map(effect));
    }
}
