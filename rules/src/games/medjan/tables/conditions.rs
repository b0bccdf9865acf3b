//! "Conditions".

pub(crate) struct ConditionRow {
    pub name: &'static str,
    /// What it does, short enough for a chip.
    pub gist: &'static str,
    pub effect: &'static str,
}

const fn row(name: &'static str, gist: &'static str, effect: &'static str) -> ConditionRow {
    ConditionRow { name, gist, effect }
}

table! {
    Condition: ConditionRow {
        Frightened  => row("Frightened",   "disadvantage",            "Every roll is at disadvantage."),
        Stunned     => row("Stunned",      "can’t act",               "Can’t move, attack or talk sense. Fixed defence only, without Dexterity."),
        Blind       => row("Blind",        "attacks at disadvantage", "Attacks at disadvantage and is attacked with advantage. No Dexterity in defence, no tests of sight."),
        KnockedDown => row("Knocked down", "attacks at disadvantage", "Attacks at disadvantage. Getting up takes a turn."),
        Hypnotized  => row("Hypnotized",   "in another’s power",      "Disadvantage against the hypnotist, who has advantage in return."),
        Deaf        => row("Deaf",         "can’t hear",              "No tests of hearing."),
        Poisoned    => row("Poisoned",     "disadvantage",            "Every test is at disadvantage, and the GM deals poisonous damage each turn."),
        Flanking    => row("Flanking",     "attacks with advantage",  "Advantage against the flanked foe."),
        Immobile    => row("Immobile",     "can’t move",              "Can’t move, and attacks at disadvantage. No Dexterity in defence."),
        Immobilized => row("Immobilized",  "held fast",               "Can’t move, attack or gesture. No Dexterity in defence; attacks from within 1 m always hit."),
        Unconscious => row("Unconscious",  "can’t act",               "Drops everything and can’t act. Counts as Immobilized."),
        Invisible   => row("Invisible",    "unseen",                  "Advantage on attacks and Stealth. Foes who rely on sight attack at disadvantage and defend without Dexterity."),
        Untraceable => row("Untraceable",  "beyond all senses",       "As Invisible, but against every sense."),
        Paralyzed   => row("Paralyzed",    "held fast and mute",      "As Immobilized, and can’t speak."),
        Petrified   => row("Petrified",    "turned to stone",         "Paralyzed and unconscious until a diamond-degree spell undoes it."),
    }
}

impl Condition {
    pub(crate) fn is_boon(self) -> bool {
        matches!(self, Self::Flanking | Self::Invisible | Self::Untraceable)
    }

    /// Can't attack or move, and is hit without a roll from within 1 m.
    pub(crate) fn is_helpless(self) -> bool {
        matches!(self, Self::Immobilized | Self::Unconscious | Self::Paralyzed | Self::Petrified)
    }

    pub(crate) fn stops_movement(self) -> bool {
        self.is_helpless() || matches!(self, Self::Stunned | Self::Immobile)
    }

    pub(crate) fn takes_dexterity_from_defence(self) -> bool {
        self.stops_movement() || self == Self::Blind
    }
}
