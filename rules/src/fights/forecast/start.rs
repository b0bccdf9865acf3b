//! A fight as each of its playings finds it.

use std::any::Any;

use crate::fights::turns::Bout;
use crate::kit::memo::recalled;
use crate::records::Fight;

pub(super) struct Start {
    /// Without its foes' records, which are the bulk of it, and which play leaves alone.
    fight: Fight,
    actors: Box<dyn Any>,
}

impl Start {
    pub fn of(bout: &mut Bout) -> Self {
        Self {
            fight: Fight { foes: Vec::new(), ..bout.fight.clone() },
            actors: bout.combat.snapshot(),
        }
    }

    pub fn restore(&self, bout: &mut Bout) {
        bout.forget_newcomers();
        let Bout { fight, combat, cast, .. } = bout;
        *fight = Fight { foes: std::mem::take(&mut fight.foes), ..self.fight.clone() };
        combat.rewind(self.actors.as_ref());
        cast.iter_mut().enumerate().for_each(|(who, one)| {
            one.noticed = recalled(&combat.memo(who).standing, || combat.standing(who))
        });
    }
}
