use serde_json::Value;

use super::engine::{Engine, Rules};
use crate::games;
use crate::parts::{Need, Part, part};
use crate::sheet::{GameInfo, Refusal};

/// What is known of a game without its code.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cover {
    /// Its name in addresses and records, and that of its emblem.
    pub id: &'static str,
    /// Its name.
    pub name: &'static str,
    /// What it is like, in a sentence or two.
    pub blurb: &'static str,
    /// The dice that it rolls most, in words.
    pub rolls: &'static str,
    /// The names of those dice's pictures.
    pub dice: &'static [&'static str],
    /// Its hue as CSS colours: on paper, and in the dark.
    pub colours: [&'static str; 2],
}

type Door = fn() -> &'static dyn Rules;

macro_rules! games {
    ($($(#[$doc:meta])* $name:ident($rules:ty, $sheets:ident) => $cover:expr,)*) => {
        /// The games that Tableside knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$doc])* $name,)*
        }

        impl Game {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name, colour and blurb. This reaches none of the game's code.
            pub const fn cover(self) -> &'static Cover {
                match self {
                    $(Self::$name => &$cover,)*
                }
            }

            /// The door to all of its code, and the one to as much as a sheet needs.
            fn doors(self) -> [&'static Part<Door>; 2] {
                match self {
                    $(Self::$name => {
                        const COVER: &Cover = Game::$name.cover();
                        [
                            part!($name: Door = || const { &Engine::<$rules, true>::new(COVER.id, COVER.name) }),
                            part!($sheets: Door = || const { &Engine::<$rules, false>::new(COVER.id, COVER.name) }),
                        ]
                    })*
                }
            }
        }
    };
}

games! {
    /// Medjan 3d6.
    Medjan(games::medjan::Medjan, MedjanSheets) => Cover {
        id: "medjan", name: "Medjan", colours: ["#834a0e", "#e8b25c"],
        rolls: "3d6", dice: &["dice", "dice", "dice"],
        blurb: "Twelve races across twelve regions, and every hero has mana.",
    },
    /// Arda.
    Arda(games::arda::Arda, ArdaSheets) => Cover {
        id: "arda", name: "Arda", colours: ["#553a8a", "#c3a9f5"],
        rolls: "d20 and d4", dice: &["d20", "d4"],
        blurb: "Magic is rare and costs you. Cast too often and your mind gives way.",
    },
    /// Medaevum.
    Medaevum(games::medaevum::Medaevum, MedaevumSheets) => Cover {
        id: "medaevum", name: "Medaevum", colours: ["#86292b", "#f29c9c"],
        rolls: "d100", dice: &["d10", "d10"],
        blurb: "Roll under your score. Every failure adds stress, and stress turns to panic.",
    },
    /// Mana & Ki.
    ManaKi(games::mana_ki::ManaKi, ManaKiSheets) => Cover {
        id: "mana-ki", name: "Mana & Ki", colours: ["#175b63", "#74cdc9"],
        rolls: "d20 and 4d6", dice: &["d20", "dice"],
        blurb: "Two pools of power: magics and fighting styles, over twenty levels.",
    },
    /// Roll-Up.
    RollUp(games::roll_up::RollUp, RollUpSheets) => Cover {
        id: "roll-up", name: "Roll-Up", colours: ["#435c24", "#b2cf7c"],
        rolls: "d20, d10, d30", dice: &["d20", "d10"],
        blurb: "Roll nearly every score. Luck touches them all, and you may drop just one.",
    },
}

impl Game {
    /// The game with this [`Cover::id`].
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.cover().id == id)
    }

    /// Its names, its sample's name and its rulings.
    pub fn info(self) -> &'static GameInfo {
        self.rules().info()
    }

    /// The part that holds its code. Only [`Game::cover`] may be used before that is loaded.
    pub fn code(self) -> Need {
        self.doors()[0]
    }

    /// A smaller part, which is enough for [`Library::from_shared`](crate::campaign::Library::from_shared)
    /// and the sheet that it gives.
    pub fn code_for_a_sheet(self) -> Need {
        if self.code().is_loaded() { self.code() } else { self.doors()[1] }
    }

    fn door(self) -> Option<Door> {
        self.doors().into_iter().find_map(Part::get)
    }

    /// The games that a record, a link or a backup names. Load them before it is opened.
    pub fn named_in(json: &Value) -> Vec<Self> {
        let (mut games, mut unread) = (Vec::new(), vec![json]);
        while let Some(json) = unread.pop() {
            match json {
                Value::Array(items) => unread.extend(items),
                Value::Object(fields) => {
                    let game = fields.get("game").and_then(Value::as_str).and_then(Self::with_id);
                    games.extend(game.filter(|game| !games.contains(game)));
                    unread.extend(fields.values());
                }
                _ => {}
            }
        }
        games
    }

    pub(crate) fn rules(self) -> &'static dyn Rules {
        let Some(door) = self.door() else {
            unreachable!("no record opens, and no screen is drawn, before its game is loaded")
        };
        door()
    }

    pub(crate) fn saved_as(id: &str) -> Result<Self, Refusal> {
        match Self::with_id(id) {
            Some(game) if game.door().is_some() => Ok(game),
            Some(_) => Err(Refusal::not_loaded()),
            None => Err(Refusal::new(format!("This version has no game called “{id}”."))),
        }
    }
}
