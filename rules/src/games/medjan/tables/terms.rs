//! The small sets of words that rolls and gear are described in.

use super::table::{Named, named};

table! {
    Edge: Named {
        Disadvantage => named("Disadvantage"),
        Plain        => named("Plain"),
        Advantage    => named("Advantage"),
    }
}

table! {
    /// How a creature takes one type of damage.
    Affinity: Named {
        Plain     => named("Plain"),
        Weak      => named("Weak"),
        Resistant => named("Resistant"),
        Immune    => named("Immune"),
    }
}

table! {
    /// What only the table can know about a roll.
    Situation: Named {
        Thrown    => named("Thrown"),
        Mounted   => named("Mounted"),
        Unseen    => named("Unseen foe"),
        AgainstShot => named("Against a ranged attack"),
        AgainstSpell => named("Against a spell"),
        Saving    => named("A save"),
        BySight => named("By sight"),
        ByHearing => named("By hearing"),
        Hypnotist => named("Against the hypnotist"),
    }
}

pub(crate) struct GripRow {
    pub name: &'static str,
    /// The label of the button that takes this grip.
    pub verb: &'static str,
    pub hands: i32,
}

table! {
    Grip: GripRow {
        Stowed   => GripRow { name: "Stowed",    verb: "Stow",      hands: 0 },
        OneHand  => GripRow { name: "One hand",  verb: "One hand",  hands: 1 },
        TwoHands => GripRow { name: "Two hands", verb: "Two hands", hands: 2 },
        Worn     => GripRow { name: "Worn",      verb: "Wear",      hands: 0 },
    }
}
