//! What effects do to a hero, and how format 1's conditions become them.

use serde::Deserialize;

use super::actions::check::{self, Check, Request};
use super::actions::vitals;
use super::hero::{Hero, Medjan, Turn, Vital};
use super::house::House;
use super::resolve::Outcome;
use super::tables::{Attribute, Condition, DamageType, Grip, Table};
use super::verbs::{Verb, arg};
use super::words::{self, HOUR, NIGHT, RESISTANCES};
use crate::kit::effects::{Effects, Source, Vocabulary};
use crate::kit::{Done, Stage};
use crate::play::Stop;
use crate::records::{self, Character, Effect, EffectKind, Ends, read};

/// What format 1 kept in a hero's state.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Former {
    conditions: Vec<FormerCondition>,
    sprint: i32,
    weak: Vec<DamageType>,
    resistant: Vec<DamageType>,
    immune: Vec<DamageType>,
}

#[derive(Deserialize)]
struct FormerCondition {
    id: Condition,
    #[serde(default)]
    note: String,
}

const FORMER_FIELDS: [&str; 5] = ["conditions", "sprint", "weak", "resistant", "immune"];

fn request(save: &records::Check) -> Request {
    Request::save(Attribute::from_id(&save.roll).unwrap_or(Attribute::Will), save.against)
}

fn vital(pool: &str) -> Vital {
    if pool == Vital::Hp.name() { Vital::Hp } else { Vital::Mp }
}

impl Effects for Medjan {
    fn vocabulary(_: &House) -> Vocabulary {
        words::vocabulary()
    }

    fn source<'a>(hero: Hero<'a>, id: &str) -> Option<Source<'a>> {
        let item = hero.gear.items.iter().find(|owned| owned.id == id).map(|owned| Source {
            name: owned.name(),
            in_use: owned.grip != Grip::Stowed || owned.item().grips().is_empty(),
            is_weapon: owned.item().kind.is_weapon(),
            can_be_drawn: owned.item().kind.is_weapon(),
        });
        let spell = || hero.build.spells.iter().find(|known| known.id == id);
        item.or_else(|| {
            spell().map(|known| Source {
                name: known.name(),
                in_use: true,
                is_weapon: true,
                can_be_drawn: false,
            })
        })
    }

    fn is_up(hero: Hero) -> bool {
        !hero.is_down()
    }

    fn harm(turn: &mut Turn, amount: i32, kind: &str) -> Done {
        let kind = DamageType::from_id(kind).map_or("", Table::id);
        let damage = Verb::Damage.with(arg::AMOUNT, amount).with(arg::TYPE, kind);
        turn.scene.act(turn.who, &damage, turn.play)
    }

    fn heal(turn: &mut Turn, amount: i32) -> Done {
        Self::move_pool(turn, Vital::Hp.name(), amount)
    }

    fn pool(hero: Hero, pool: &str) -> i32 {
        hero.current(vital(pool))
    }

    fn move_pool(turn: &mut Turn, pool: &str, by: i32) -> Done {
        vitals::shift(turn, vital(pool), by)
    }

    fn save(turn: &mut Turn, save: &records::Check) -> Result<bool, Stop> {
        Ok(check::roll(turn, &request(save))?.is_some_and(Outcome::succeeds))
    }

    fn save_chance(hero: Hero, save: &records::Check) -> f64 {
        Check::new(hero, &request(save)).map_or(0.0, |check| check.chance())
    }

    fn time_passed(turn: &mut Turn, seconds: i32) -> Done {
        if seconds >= NIGHT * HOUR {
            turn.state().used.clear();
        }
        Ok(())
    }

    fn upgrade(character: &mut Character) {
        if FORMER_FIELDS.iter().all(|key| character.state.get(key).is_none()) {
            return;
        }
        let Ok(former) = read::<Former>(&character.state) else { return };
        if let Some(state) = character.state.as_object_mut() {
            state.retain(|key, _| !FORMER_FIELDS.contains(&key.as_str()));
        }
        let mut all = Vec::new();
        for FormerCondition { id, note } in former.conditions {
            let effect = Effect::condition(id.id(), Ends::Removed);
            all.push(Effect { id: format!("had:{}", id.id()), note, ..effect });
        }
        if former.sprint > 0 {
            all.push(Effect { id: "had:sprint".to_owned(), ..words::sprint(former.sprint.min(6)) });
        }
        let is_block = character.effects.iter().any(|held| held.kind == EffectKind::Block);
        let kind = if is_block { EffectKind::Block } else { EffectKind::Trait };
        let lists = [former.weak, former.resistant, former.immune];
        for (list, types) in RESISTANCES.into_iter().zip(lists) {
            all.extend(types.into_iter().map(|to| words::resistance(list, to, kind)));
        }
        for effect in all {
            if character.effects.iter().all(|held| held.id != effect.id) {
                character.effects.push(effect);
            }
        }
    }
}
