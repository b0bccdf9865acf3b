pub(crate) mod medaevum;
pub(crate) mod medjan;
