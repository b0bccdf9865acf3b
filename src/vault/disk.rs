//! What the vault needs of its device.

use tableside_rules::campaign::Game;

/// A storage key, and its text or `None` to remove it.
pub type Write = (String, Option<String>);

/// Storage that other tabs share, with no lock. Their writes arrive a little late.
pub trait Disk {
    fn is_blocked(&self) -> bool;

    /// Every key that starts with this.
    fn keys(&self, prefix: &str) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// Sets or removes a key, and says whether that worked.
    fn put(&self, key: &str, text: Option<&str>) -> bool;

    /// The `watched` keys whose text is not what this last gave, or was told by [`Disk::expect`].
    fn changes(&self, watched: fn(&str) -> bool) -> Vec<Write>;

    fn expect(&self, key: &str, text: Option<&str>);

    /// What this tab alone holds under keys that start with this. It outlasts a reload.
    fn held(&self, prefix: &str) -> Vec<String>;

    fn hold(&self, key: &str, text: Option<&str>) -> bool;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn seed(&self) -> u64;

    /// Whether a game's code is here, so that its records can be opened.
    fn has_game(&self, game: Game) -> bool {
        game.code().is_loaded()
    }
}
