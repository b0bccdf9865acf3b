pub use crate::words::*;
