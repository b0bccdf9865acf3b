//! Arda's own types, and the kit's as Arda uses them.

use crate::games::arda::house::House;
use crate::games::arda::saved::{Build, Gear, State, Track};
use crate::games::arda::verbs::Verb;
use crate::kit::memo::fingerprint;
use crate::kit::{self, Parts};

#[derive(Clone)]
pub struct Arda;

impl Parts for Arda {
    type Verb = Verb;
    type House = House;
    type Build = Build;
    type Gear = Gear;
    type State = State;

    fn bearing(state: &State) -> u64 {
        fingerprint([
            state.get(Track::Nonlethal) / 3,
            state.get(Track::Hunger),
            state.get(Track::Mishaps),
        ])
    }
}

pub type Hero<'a> = kit::Hero<'a, Arda>;
pub type Turn<'a, 'play> = kit::Turn<'a, 'play, Arda>;
pub type Form<'a> = kit::Form<'a, Arda>;
pub type Planned = kit::Planned<Arda>;
