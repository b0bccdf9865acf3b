//! Everything that changes a finished hero, or rolls for one.

pub mod aiming;
pub mod attack;
pub mod barred;
pub mod basics;
pub mod check;
pub mod conditions;
pub mod growth;
mod harm;
pub mod lists;
pub mod pools;
pub mod purse;
pub mod strike;
pub mod trauma;
