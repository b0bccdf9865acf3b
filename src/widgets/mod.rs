//! Small pieces. Each takes plain data and gives one erased view, so its code is compiled once;
//! drawing it again with new data patches it in place.
//! None knows the store: it may import `browser`.

pub mod dialog;
pub mod faces;
pub mod feed;
pub mod field;
pub mod likeness;
pub mod odds;
pub mod qr;
pub mod rope;
pub mod sentence;
mod tabs;
mod tap;
pub mod terms;
mod text;

pub use tabs::tabs;
pub use tap::{Action, Tap, link, segments, shield, stepper};
pub use text::{
    bar, bar_reading, decoration, emblem, face, group, heading, icon, line, live, note, nothing,
    small, span, status, strong, title, tone,
};
