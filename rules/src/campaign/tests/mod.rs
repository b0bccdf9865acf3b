//! The library as the app uses it.

mod pasting;
