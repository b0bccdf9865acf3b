//! Several dice of one kind, with their reroll, explosions and keep or drop.

use super::die::Die;
use super::limits::MAX_EXPLOSIONS;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Pool {
    pub count: u32,
    pub die: Die,
    /// A die whose first throw shows this is thrown again, once.
    pub reroll: Option<i32>,
    pub explodes: bool,
    pub selection: Option<Selection>,
}

/// `kh`, `kl`, `dh` or `dl` with its number. It always leaves at least one die.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Selection {
    pub keeps: bool,
    pub highest: bool,
    pub count: u32,
}

impl Pool {
    pub fn plain(count: u32, die: Die) -> Self {
        Self { count, die, reroll: None, explodes: false, selection: None }
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::plain(self.count, self.die)
    }

    /// How many dice count towards the total.
    pub fn kept(&self) -> u32 {
        match self.selection {
            None => self.count,
            Some(Selection { keeps: true, count, .. }) => count,
            Some(Selection { keeps: false, count, .. }) => self.count - count,
        }
    }

    pub fn keeps_highest(&self) -> bool {
        self.selection.is_none_or(|selection| selection.keeps == selection.highest)
    }

    pub fn most_explosions(&self) -> u32 {
        if self.explodes { MAX_EXPLOSIONS } else { 0 }
    }

    /// The least and the most that one die comes to, explosions included.
    pub fn die_bounds(&self) -> (i64, i64) {
        let (lowest, highest) = self.die.faces().into_inner();
        let most = i64::from(highest) * i64::from(self.most_explosions() + 1);
        // A one-sided die cannot help exploding.
        (if lowest == highest { most } else { lowest.into() }, most)
    }

    pub fn bounds(&self) -> (i64, i64) {
        let (least, most) = self.die_bounds();
        let kept = i64::from(self.kept());
        (least * kept, most * kept)
    }
}
