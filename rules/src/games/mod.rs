pub(crate) mod arda;
pub(crate) mod mana_ki;
pub(crate) mod medaevum;
pub(crate) mod medjan;
pub(crate) mod roll_up;
