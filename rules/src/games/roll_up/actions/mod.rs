//! Everything that changes a finished hero, or rolls for one.

pub mod barred;
pub mod basics;
pub mod bills;
pub mod check;
pub mod gear;
mod race_preview;
mod race_traits;
pub mod races;
pub mod training;
pub mod vitals;
