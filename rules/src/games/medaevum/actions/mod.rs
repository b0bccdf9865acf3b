//! Everything that changes a hero or rolls for one.

pub mod barred;
mod basics;
pub mod bleeding;
pub mod care;
pub mod check;
pub mod death;
pub mod gear;
pub mod harm;
pub mod skills;
pub mod stress;
pub mod wounds;
