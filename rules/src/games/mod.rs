pub(crate) mod medaevum;
pub(crate) mod medjan;
pub(crate) mod roll_up;
