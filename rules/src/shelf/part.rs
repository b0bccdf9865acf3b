//! The parts of a record. Each can travel without the others, so what a link leaves out is a part
//! that it has never seen.

use crate::records::Character;
use crate::registry::Game;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Sheet,
    Notes,
    GmNotes,
    /// A campaign's name, switches and tables.
    Rules,
    /// The region and level that its new heroes start with.
    Start,
    Regions,
    Foes,
    Stash,
    /// The sessions and people in one volume of a journal.
    Pages,
    /// One player's row of the game's [`Accounts`](crate::kit::merging::Accounts), by its id in lower case.
    Account(String),
    /// A fight is run on one device at a time, so it merges only as a whole.
    Fight,
}

pub(super) const ACCOUNT: &str = "account ";

impl Part {
    /// The account that a hero draws on, if their game has any.
    pub fn account_of(hero: &Character) -> Option<Self> {
        let holder = Game::with_id(&hero.game)?.rules().accounts()?.holder;
        Some(Self::Account(
            hero.gear[holder].as_str().filter(|id| !id.is_empty())?.to_ascii_lowercase(),
        ))
    }

    pub fn is_account(name: &str) -> bool {
        name.starts_with(ACCOUNT)
    }

    /// Its key in a ledger.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Sheet => "sheet",
            Self::Notes => "notes",
            Self::GmNotes => "gm_notes",
            Self::Rules => "rules",
            Self::Start => "start",
            Self::Regions => "regions",
            Self::Foes => "foes",
            Self::Stash => "stash",
            Self::Pages => "pages",
            Self::Fight => "fight",
            Self::Account(id) => return format!("{ACCOUNT}{id}"),
        };
        name.to_owned()
    }
}
