//! What effects do to a hero of Mana & Ki.

use super::actions::check::Check;
use super::actions::conditions;
use super::actions::trauma::{EXHAUSTION, MADNESS, Track};
use super::hero::{Hero, ManaKi, Turn};
use super::house::House;
use super::saved::former;
use super::tables::Pool;
use super::tables::book::{Condition, EFFECTS, HEALING, STAT_IDS};
use super::words;
use crate::kit::Done;
use crate::kit::effects::{Effects, Source, Vocabulary};
use crate::play::Stop;
use crate::records::{self, Character, Effect};
use crate::sheet::{Chip, Offer};

fn track(label: &str) -> Option<&'static Track> {
    [&MADNESS, &EXHAUSTION].into_iter().find(|track| track.name == label)
}

fn pool(label: &str) -> Option<Pool> {
    Pool::ALL.into_iter().find(|pool| pool.name() == label)
}

fn save(hero: Hero, save: &records::Check) -> Check {
    let stat = STAT_IDS.iter().position(|id| *id == save.roll).unwrap_or_default();
    Check::save(hero, stat, save.against)
}

impl Effects for ManaKi {
    fn vocabulary(_: &House) -> Vocabulary {
        words::vocabulary()
    }

    fn source<'a>(hero: Hero<'a>, id: &str) -> Option<Source<'a>> {
        let thing = hero.things().find(|thing| thing.id == id)?;
        let name = if thing.name.is_empty() { thing.kind.noun() } else { &thing.name };
        Some(Source {
            name,
            in_use: thing.is_worn(),
            is_weapon: thing.is_aimed(),
            can_be_drawn: false,
        })
    }

    fn is_up(hero: Hero) -> bool {
        !hero.is_out()
    }

    fn harm(turn: &mut Turn, amount: i32, kind: &str) -> Done {
        let effect = EFFECTS.iter().position(|name| *name == kind).unwrap_or(HEALING);
        turn.land(turn.view().hit_by(amount, effect))
    }

    fn heal(turn: &mut Turn, amount: i32) -> Done {
        turn.heal(amount)
    }

    fn pool(hero: Hero, label: &str) -> i32 {
        let room = track(label).map(|track| track.limit - track.stacks(hero.state));
        room.or(pool(label).map(|pool| hero.left(pool) / 2)).unwrap_or(0)
    }

    fn move_pool(turn: &mut Turn, label: &str, by: i32) -> Done {
        let moved = match (track(label), pool(label)) {
            (Some(track), _) => track.shift(turn, by, ""),
            (_, Some(pool)) => turn.shift(pool, 2 * by),
            _ => String::new(),
        };
        turn.done(if moved.is_empty() { format!("{label} stays as it is") } else { moved })
    }

    fn pay(turn: &mut Turn, label: &str, amount: i32) -> Done {
        Self::move_pool(turn, label, if track(label).is_some() { amount } else { -amount })
    }

    fn save(turn: &mut Turn, check: &records::Check) -> Result<bool, Stop> {
        save(turn.view(), check).roll(turn)
    }

    fn save_chance(hero: Hero, check: &records::Check) -> f64 {
        save(hero, check).chance()
    }

    fn ended(turn: &mut Turn, effect: &Effect) -> Done {
        if effect.key == Condition::TimeFreeze.name() { turn.thaw() } else { Ok(()) }
    }

    fn dress_chip(hero: Hero, effect: &Effect, chip: &mut Chip) {
        if effect.key == Condition::TimeFreeze.name() {
            conditions::tell_what_waits(hero, effect, chip);
        }
    }

    fn dress_offer(hero: Hero, effect: &Effect, offer: &mut Offer) {
        offer.sections.splice(..0, conditions::about(hero, effect));
    }

    fn upgrade(character: &mut Character) {
        former::upgrade(character);
    }
}
