//! How a fight stands as it ends.

use super::numbering::numbering;
use super::session;
use super::verbs::arg;
use crate::records::{Fight, Foe};
use crate::sheet::{Command, Refusal, Side, Standing};
use crate::shelf::Shelf;

/// Foes who stayed hidden are no part of it.
#[derive(Default)]
pub(crate) struct Aftermath<'a> {
    /// Each kind of foe, and how many there were.
    pub faced: Vec<(String, i32)>,
    pub fallen: Vec<&'a Foe>,
    pub fled: i32,
    pub standing: i32,
    pub party_stands: bool,
    has_xp: bool,
}

impl Aftermath<'_> {
    /// What the command that ends it awards each hero.
    pub fn xp(&self, command: &Command) -> Option<i32> {
        command.number(arg::XP, 1..=i32::MAX).ok().flatten().filter(|_| self.has_xp)
    }
}

pub(crate) fn aftermath<'a>(shelf: &Shelf, fight: &'a Fight) -> Result<Aftermath<'a>, Refusal> {
    let bout = session::bout(shelf, fight)?;
    let mut all = Aftermath { has_xp: bout.combat.rules().xp.is_some(), ..Aftermath::default() };
    for (who, place) in bout.combatants().filter(|(_, place)| !place.hidden && fight.round > 0) {
        let standing = bout.standing(who);
        if place.side == Side::Party {
            all.party_stands |= matches!(standing, Standing::Up | Standing::Fled);
            continue;
        }
        match standing {
            Standing::Up => all.standing += 1,
            Standing::Fled => all.fled += 1,
            _ => all.fallen.extend(fight.foe(&place.id)),
        }
        let kind = numbering(&bout.cast[who].name).0;
        match all.faced.iter_mut().find(|faced| faced.0 == kind) {
            Some(faced) => faced.1 += 1,
            None => all.faced.push((kind.to_owned(), 1)),
        }
    }
    Ok(all)
}
