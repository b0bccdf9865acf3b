//! What the two ends say, as JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::campaign::{Command, Transcript};
use crate::records::{read, written};

/// Both ends must have the same. Raise it with any change to a message, and with each new format.
pub const VERSION: u32 = 2;
/// Starts the name of each field of a picture that is a volume of the journal. Its id follows.
pub(super) const PAGES: &str = "pages ";
/// The field of a picture that holds the library's entries.
pub(super) const LIBRARY: &str = "library";
/// Characters in a player's name.
pub const MAX_NAME: usize = 40;
/// Bytes in a message from a stranger, from a seat, and from the host.
pub(super) const MAX_KNOCK: usize = 1_000;
pub(super) const MAX_FROM_SEAT: usize = 1_000_000;
pub(super) const MAX_FROM_HOST: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FromSeat {
    Hello(Hello),
    Deed {
        number: u32,
        /// No earlier one waits, so a host that has lost count need not wait for any.
        is_first: bool,
        deed: Deed,
    },
    /// The hero's link, when it has changes that the host lacks.
    Bring(Value),
}

/// It is said on connecting, and again and again. Every version keeps the field `version`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hello {
    pub version: u32,
    /// A secret between one device and the host, by which its seat is known.
    pub key: String,
    pub name: String,
    /// It has been let in before.
    pub is_seated: bool,
    /// The number of the picture that it holds, or 0 for none.
    pub has: u64,
}

/// Something that a seat asks of the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Deed {
    /// Plays the free hero with this id.
    Take(String),
    /// Adds the hero in this link to the party, and plays them.
    Join(Value),
    /// Shows the table to everyone.
    Watch,
    /// Gives up the hero, or being the television.
    Stand,
    /// Applies a command to a subject. Only the answers in the transcript count.
    Do(String, Command, Transcript),
    /// Takes back the seat's last step, or else makes again the one that it took back.
    Reverse,
    /// Withdraws the request that waits for the GM.
    Withdraw,
    /// Puts away the GM's note with this number.
    Read(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FromHost {
    /// A picture's number, and the picture.
    Whole(u64, Value),
    /// The numbers of two pictures, and how the later differs.
    Change(u64, u64, Value),
    Shut(Shut),
}

/// Why a device has no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shut {
    /// The GM did not let it in.
    NotNow,
    /// The GM took its seat away, or changed the code.
    Removed,
    /// The table is closed for now. Its seat is kept.
    Closed,
    /// There is no room.
    Full,
    /// The host has this other version.
    Version(u32),
}

impl Shut {
    /// What happened and what to do, for the player.
    pub fn words(self) -> &'static str {
        match self {
            Self::NotNow => "The GM has not let you in for now. You can ask again.",
            Self::Removed => "You no longer have a seat at this table. Ask the GM for its code.",
            Self::Closed => "The GM has closed the table. Your seat is kept for next time.",
            Self::Full => "This table is full. Ask the GM to remove a seat, then try again.",
            Self::Version(host) if host > VERSION => {
                "The GM has a newer Tableside. Update this device, then join again."
            }
            Self::Version(_) => {
                "The GM has an older Tableside. Ask them to update, then join again."
            }
        }
    }
}

/// `None` if the text is too long, or is no JSON.
pub(super) fn parsed(text: &str, limit: usize) -> Option<Value> {
    serde_json::from_str(Some(text).filter(|text| text.len() <= limit)?).ok()
}

pub(super) fn from_text<T: DeserializeOwned>(text: &str, limit: usize) -> Option<T> {
    read(&parsed(text, limit)?).ok()
}

pub(super) fn to_text<T: Serialize>(message: &T) -> String {
    written(message).to_string()
}
