//! An attack or a cast from the sheet, which may be aimed at someone of the party.

use super::{attack, strike};
use crate::games::mana_ki::hero::{Attack, Form, Hero, Planned};
use crate::games::mana_ki::verbs::arg;
use crate::kit::combat::Strike;
use crate::kit::words::gone;
use crate::sheet::{Choice, Field, Input};

pub fn attack(hero: Hero, mut form: Form) -> Planned {
    let (command, cast) = (form.command.clone(), &hero.scene.cast);
    let attack = Attack::read(hero, &mut form, false)?;
    let chosen = command.given(arg::TARGET);
    if attack.is_aimed() && (cast.len() > 1 || attack.heals()) {
        let mut people = vec![Choice::new("", "Someone else")];
        people.extend(cast.iter().map(|actor| Choice::new(&actor.id, &actor.name)));
        form.show(Field::new(arg::TARGET, "Target", Input::One(people), &chosen.unwrap_or("")));
    }
    let Some(id) = chosen else { return attack::unaimed(attack, hero, form) };
    let target = cast.iter().position(|actor| actor.id == id).ok_or_else(|| gone("target"))?;
    strike::aim(attack, hero, Hero::of(hero.scene, target), None, &mut form);
    form.plan("", move |turn| {
        let blow = Strike { who: turn.who, targets: vec![target], command: &command };
        strike::make(turn, None, &blow).map(drop)
    })
}
