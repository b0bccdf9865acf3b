//! Sends each verb of effects to where it is carried out.

use super::giving::time_offer;
use super::verbs::EffectVerb;
use crate::kit::stage::Stage;
use crate::kit::turn::Done;
use crate::play::{Play, Who};
use crate::sheet::{Command, Offer, Refusal, Verbs};

impl dyn Stage + '_ {
    pub fn effect_offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        match EffectVerb::of(command)? {
            EffectVerb::AddCondition => self.add_offer(who, command),
            EffectVerb::EndCondition => self.end_offer(who, command),
            EffectVerb::ShakeOff => self.shake_off_offer(who, command),
            EffectVerb::UsePower => self.power_offer(who, command, true),
            EffectVerb::PassTime => time_offer(command),
            EffectVerb::EditEffect => Err(Refusal::unknown(command)),
        }
    }

    pub fn effect_action(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        match EffectVerb::of(command)? {
            EffectVerb::AddCondition => self.add(who, command, play),
            EffectVerb::EndCondition => self.end_named(who, command, play),
            EffectVerb::ShakeOff => self.shake_off(who, command, play),
            EffectVerb::UsePower => self.use_power(who, command, play),
            EffectVerb::PassTime => self.pass_time(who, command, play),
            EffectVerb::EditEffect => self.edit_effect(who, command, play),
        }
    }
}
