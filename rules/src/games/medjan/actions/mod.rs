//! Everything that changes a hero, or rolls for one.

pub mod barred;
pub mod check;
pub mod damage;
pub mod dice;
pub mod gear;
pub mod growth;
pub mod resistances;
pub mod spells;
pub mod vitals;
