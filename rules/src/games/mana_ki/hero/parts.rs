//! Mana & Ki’s own types, and the kit’s as it uses them.

use crate::games::mana_ki::house::House;
use crate::games::mana_ki::saved::{Build, Gear, State};
use crate::games::mana_ki::verbs::Verb;
use crate::kit::memo::fingerprint;
use crate::kit::{self, Parts};

#[derive(Clone)]
pub struct ManaKi;

impl Parts for ManaKi {
    type Verb = Verb;
    type House = House;
    type Build = Build;
    type Gear = Gear;
    type State = State;

    fn bearing(state: &State) -> u64 {
        fingerprint((state.madness, state.exhaustion))
    }
}

pub type Hero<'a> = kit::Hero<'a, ManaKi>;
pub type Turn<'a, 'play> = kit::Turn<'a, 'play, ManaKi>;
pub type Form<'a> = kit::Form<'a, ManaKi>;
pub type Planned = kit::Planned<ManaKi>;
