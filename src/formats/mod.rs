//! How records and links are written down. `docs/formats.md` describes each.

pub mod backup;
pub mod link;
pub mod paper;
pub mod qr;
pub mod record;
