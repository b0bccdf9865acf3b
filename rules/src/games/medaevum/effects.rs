//! Medaevum's words for effects, and what they do to a hero.

use serde::Deserialize;

use super::actions::check::Check;
use super::hero::{Hero, Medaevum, Turn};
use super::house::House;
use super::saved::{Kind, MAX_FIGURE, ROUND};
use super::tables::Score;
use super::words::{self, PANIC_NOTE, STRESS};
use crate::kit::Done;
use crate::kit::effects::{Effects, Source, Vocabulary};
use crate::play::Stop;
use crate::records::{self, Character, Effect, Ends, read};
use crate::sheet::Entry;

/// How format 1 saved a condition.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FormerCondition {
    id: String,
    name: String,
    rounds: i32,
    /// The id of a wound, `panic`, or nothing.
    source: String,
}

fn check(hero: Hero, save: &records::Check) -> Check {
    let mut check = Check::plain(hero, save.roll.parse().unwrap_or(Score::Body), None, None);
    check.target = check.target.plus("modifier", save.against);
    check
}

impl Effects for Medaevum {
    fn vocabulary(house: &House) -> Vocabulary {
        words::vocabulary(house)
    }

    fn source<'a>(hero: Hero<'a>, id: &str) -> Option<Source<'a>> {
        let item = hero.gear.items.iter().find(|item| item.id == id).map(|item| Source {
            name: item.title(),
            in_use: item.in_use || !item.protects(),
            is_weapon: item.kind == Kind::Weapon,
            can_be_drawn: false,
        });
        let wound = || hero.state.wounds.iter().find(|wound| wound.id == id);
        item.or_else(|| {
            wound().map(|wound| Source {
                name: &wound.name,
                in_use: true,
                is_weapon: false,
                can_be_drawn: false,
            })
        })
    }

    fn is_up(hero: Hero) -> bool {
        hero.fate().is_none()
    }

    fn harm(turn: &mut Turn, amount: i32, _: &str) -> Done {
        let (damage, told) = turn.view().resisted(amount);
        turn.take_damage(&told, damage);
        Ok(())
    }

    fn heal(turn: &mut Turn, amount: i32) -> Done {
        let moved = if turn.view().is_dead() { String::new() } else { turn.regain(amount) };
        turn.tell(if moved.is_empty() { "Heals nothing" } else { "Heals" }, &moved)
    }

    fn pool(hero: Hero, pool: &str) -> i32 {
        if pool == STRESS { i32::MAX } else { hero.health() }
    }

    fn move_pool(turn: &mut Turn, pool: &str, by: i32) -> Done {
        if pool == STRESS {
            let moved = turn.add_stress(if by > 0 { "Strain" } else { "Relief" }, by);
            return turn.tell(STRESS, &moved);
        }
        if by > 0 {
            return Self::heal(turn, by);
        }
        turn.lose_health(Entry::new("Loses health"), -by);
        Ok(())
    }

    fn pay(turn: &mut Turn, pool: &str, amount: i32) -> Done {
        Self::move_pool(turn, pool, if pool == STRESS { amount } else { -amount })
    }

    fn save(turn: &mut Turn, save: &records::Check) -> Result<bool, Stop> {
        let check = check(turn.view(), save);
        Ok(check.make(turn, &format!("{} save", check.score.name()))?.succeeds())
    }

    fn save_chance(hero: Hero, save: &records::Check) -> f64 {
        check(hero, save).chance()
    }

    fn time_passed(turn: &mut Turn, seconds: i32) -> Done {
        turn.lie(seconds / ROUND)?;
        if seconds == ROUND {
            turn.bleed();
        }
        Ok(())
    }

    fn upgrade(character: &mut Character) {
        let Ok(former) = read::<Vec<FormerCondition>>(&character.state["conditions"]) else {
            return;
        };
        character.state.as_object_mut().map(|state| state.remove("conditions"));
        for FormerCondition { id, name, rounds, source } in former {
            let is_panic = source == "panic";
            let ends = match rounds.min(MAX_FIGURE) {
                rounds @ 1.. => Ends::rounds(rounds, ROUND),
                _ if is_panic => Ends::Rest,
                _ => Ends::Removed,
            };
            let (source, note) = if is_panic { (String::new(), PANIC_NOTE) } else { (source, "") };
            character.effects.push(Effect {
                id,
                source,
                note: note.to_owned(),
                ..Effect::condition(&name, ends)
            });
        }
    }
}
