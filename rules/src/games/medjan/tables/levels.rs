//! "Levels and degrees".

pub(crate) const MAX_LEVEL: i32 = 24;
pub(crate) const MAX_DEGREE: i32 = 6;
/// Training points gained with each degree, the first included.
pub(crate) const POINTS_PER_DEGREE: i32 = 3;

/// The total XP at which each level begins, one degree to a line.
#[rustfmt::skip]
const XP: [i32; MAX_LEVEL as usize] = [
          0,     300,     600,     900,
      3_000,   6_000,   9_000,  12_000,
     30_000,  40_000,  50_000,  60_000,
     90_000, 110_000, 130_000, 150_000,
    200_000, 240_000, 280_000, 320_000,
    480_000, 520_000, 560_000, 600_000,
];

pub(crate) const METALS: [&str; 6] = ["Brass", "Copper", "Bronze", "Silver", "Gold", "Platinum"];
pub(crate) const GEMS: [&str; 6] =
    ["Glass", "Quartz", "Beryl", "Chrysoberyl", "Corundum", "Diamond"];
pub(crate) const ORDINALS: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

pub(crate) fn degree_at(level: i32) -> i32 {
    (level.clamp(1, MAX_LEVEL) + 3) / 4
}

pub(crate) fn xp_for(level: i32) -> i32 {
    XP[level.clamp(1, MAX_LEVEL) as usize - 1]
}

pub(crate) fn level_at(xp: i32) -> i32 {
    (1..=MAX_LEVEL).rfind(|&level| xp_for(level) <= xp).unwrap_or(1)
}

/// A degree's entry in one of the lists of six names.
pub(crate) fn of_degree(names: &[&'static str; 6], degree: i32) -> &'static str {
    names[degree.clamp(1, MAX_DEGREE) as usize - 1]
}
