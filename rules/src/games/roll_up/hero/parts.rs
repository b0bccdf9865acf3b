//! Roll-Up's own types, and the kit's as Roll-Up uses them.

use crate::games::roll_up::house::House;
use crate::games::roll_up::saved::{Build, Gear, State};
use crate::games::roll_up::verbs::Verb;
use crate::kit::memo::fingerprint;
use crate::kit::{self, Parts};

#[derive(Clone)]
pub struct RollUp;

impl Parts for RollUp {
    type Verb = Verb;
    type House = House;
    type Build = Build;
    type Gear = Gear;
    type State = State;

    fn bearing(state: &State) -> u64 {
        fingerprint(state.drift)
    }
}

pub type Hero<'a> = kit::Hero<'a, RollUp>;
pub type Turn<'a, 'play> = kit::Turn<'a, 'play, RollUp>;
pub type Form<'a> = kit::Form<'a, RollUp>;
pub type Planned = kit::Planned<RollUp>;
