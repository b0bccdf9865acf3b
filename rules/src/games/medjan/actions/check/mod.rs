//! Every roll of 3d6. One layout serves the offer and the roll, so their odds cannot differ.

mod layout;
mod offer;
mod request;
mod roll;
mod subjects;

pub use self::layout::{Check, Contest, Foils, Target, lent, tone};
pub use self::offer::plan;
pub use self::request::{Request, Subject, test_of};
pub use self::roll::{Outlay, roll};
pub use self::subjects::STOWED;
