//! The edge where the app touches the browser. It imports nothing else of the app.

pub mod address;
mod boot;
mod clock;
mod keyboard;
pub mod lock;
mod page;
pub mod preferences;
mod random;
pub mod storage;
mod transfer;
pub mod wire;
pub mod workers;

pub use boot::{
    Frame, announce, can_share, download, download_text, listen, report_panics, share, watch_camera,
};
pub use clock::{ago, date_and_time, now, soon, time_of_day, today};
pub use keyboard::key;
pub use page::{
    buzz, empty_field, exists, focus, focus_soon, print, remove_splash, reveal_soon,
    root_attribute, set_root_attribute, set_title,
};
pub use random::seed;
pub use transfer::{copy, read_file};
