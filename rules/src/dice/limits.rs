//! The limits that every [`Expression`](super::Expression) is within.

/// The most dice in one expression, not counting rerolls and explosions.
pub const MAX_DICE: u32 = 2_000;

/// The most faces on a die.
pub const MAX_SIDES: u32 = 10_000;

/// The most times that one die explodes. The throw after the last explosion stands.
pub const MAX_EXPLOSIONS: u32 = 10;

/// The furthest from zero that a number, a total or any step towards a total can be.
pub const MAX_TOTAL: i64 = 1_000_000_000_000_000;

/// The most pools, numbers and operators in one expression. A flat bonus such as `+2` is free.
pub const MAX_PARTS: u32 = 100;

// The last two leave room for the longest and deepest expression of `MAX_PARTS` parts,
// so whatever is printed can be read back.

/// The most characters in the text of an expression, comment included.
pub const MAX_LENGTH: usize = 4_000;

/// The most brackets that can be open at once.
pub const MAX_NESTING: u32 = MAX_PARTS;
