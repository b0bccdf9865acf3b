//! How records and links are written down. `docs/formats.md` describes each.
//! It imports nothing else of the app, so it runs without a browser.

pub mod backup;
pub mod connection;
pub mod join;
pub mod link;
pub mod marks;
pub mod pack;
pub mod paper;
pub mod qr;
pub mod record;
