//! Everything that changes a hero or rolls for one.

pub mod answer;
pub mod attack;
pub mod barred;
pub mod basics;
pub mod check;
pub mod growth;
pub mod harm;
pub mod items;
pub mod lists;
pub mod magic;
pub mod shop;
pub mod statuses;
pub mod time;
pub mod trauma;
pub mod vitals;
