//! The verbs of the journal, and of handing things over.

use crate::sheet::verbs;

verbs! {
    /// What a campaign takes about its journal and its stash.
    pub enum JournalVerb {
        Player: [],
        Gm: [
            NewSession, EditSession, DraftRecap, ShareRecap, DeleteSession, EndEvening,
            NewPerson, EditPerson, DeletePerson, GiveStats, JoinFight, BecomeHero,
            OpenShop, CloseShop, EditShop, AddStock, EditStock, Visit,
            AddToStash, AddCoins, GiveFromStash, Discard, SplitCoins,
        ],
    }
}

verbs! {
    /// What a hero takes about their own items and coins.
    pub enum TradeVerb {
        Player: [Belongings, ToStash, FromStash, CoinsToStash, CoinsFromStash, Browse, BuyFrom, SellTo],
        Gm: [HandOver],
    }
}

pub mod arg {
    pub(crate) use crate::heroes::verbs::arg::{EMBLEM, HEROES, NOTES, TINT};
    pub(crate) use crate::kit::arg::{AMOUNT, NAME};

    /// The day on which a session is played, as `2026-11-28`.
    pub const DATE: &str = "date";
    /// What else was rolled for a person.
    pub const LOOK: &str = "look";
    /// A person's people, as they are shown.
    pub const PEOPLE: &str = "people";
    /// The name of a person's region.
    pub const PLACE: &str = "place";
    /// The id of a session or a person.
    pub const PAGE: &str = "page";

    /// One for each of a game's coins.
    pub(crate) const COINS: [&str; 3] = ["coins", "coins2", "coins3"];
    pub(crate) const COUNT: &str = "count";
    pub(crate) const FIND: &str = "find";
    pub(crate) const ITEM: &str = "item";
    pub(crate) const LIKE: &str = "like";
    pub(crate) const LOOT: &str = "loot";
    pub(crate) const MET: &str = "met";
    pub(crate) const PERCENT: &str = "percent";
    pub(crate) const REMOVE: &str = "remove";
    pub(crate) const ROLE: &str = "role";
    pub(crate) const SECRET: &str = "secret";
    pub(crate) const SELL: &str = "sell";
    pub(crate) const SHARED: &str = "shared";
    pub(crate) const SPEND: &str = "spend";
    pub(crate) const SPLIT: &str = "split";
    pub(crate) const TITLE: &str = "title";
    pub(crate) const TO: &str = "to";
    pub(crate) const WANT: &str = "want";
    pub(crate) const WARE: &str = "ware";
}
