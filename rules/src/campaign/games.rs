use std::marker::PhantomData;

use crate::engine::{Engine, Rules};
use crate::games;
use crate::sheet::{GameInfo, Refusal};

macro_rules! games {
    ($($(#[$doc:meta])* $name:ident => $rules:ty,)*) => {
        /// The games that Tableside knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$doc])* $name,)*
        }

        impl Game {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) fn rules(self) -> &'static dyn Rules {
                match self {
                    $(Self::$name => &Engine::<$rules>(PhantomData),)*
                }
            }
        }
    };
}

games! {
    /// Medjan 3d6.
    Medjan => games::medjan::Medjan,
    /// Arda.
    Arda => games::arda::Arda,
    /// Medaevum.
    Medaevum => games::medaevum::Medaevum,
    /// Mana & Ki.
    ManaKi => games::mana_ki::ManaKi,
    /// Roll-Up.
    RollUp => games::roll_up::RollUp,
}

impl Game {
    /// The game with this [`GameInfo::id`].
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.info().id == id)
    }

    /// Its names and rulings.
    pub fn info(self) -> &'static GameInfo {
        self.rules().info()
    }

    pub(super) fn saved_as(id: &str) -> Result<Self, Refusal> {
        Self::with_id(id)
            .ok_or_else(|| Refusal::new(format!("This version has no game called “{id}”.")))
    }
}
