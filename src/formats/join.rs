//! How a live table is found: the host's keys, and the data of a `#/join/` link.

use serde_json::{Value, json};

use super::connection::{Connection, Server};
use super::link::{self, BadLink};

/// What stands before a link's data.
pub const JOIN: &str = "#/join/";
const LONGEST_LINK: usize = 2_500;
const LONGEST_OFFER: usize = 700;
/// In base64url.
const ROOM_LETTERS: usize = 12;
const PASSWORD_LETTERS: usize = 22;
const KEY_LETTERS: usize = 43;

/// All that a seat needs to find a table and to know its host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Names the table until its code is changed.
    pub room: String,
    password: String,
    /// The host's public key.
    key: String,
    pub connection: Connection,
    /// The host's half of a pairing without internet. It is good for one device, once.
    pub offer: Option<String>,
}

/// What the host keeps. Its secret is in no link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    pub invitation: Invitation,
    secret: String,
}

fn code(value: &Value, letters: usize) -> Option<String> {
    value.as_str().filter(|text| text.len() == letters && is_code(text)).map(str::to_owned)
}

fn is_code(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}

impl Invitation {
    fn from_json(parts: &Value) -> Option<Self> {
        let offer = match &parts[4] {
            Value::Null => None,
            offer => Some(code(offer, offer.as_str()?.len().min(LONGEST_OFFER))?),
        };
        Some(Self {
            room: code(&parts[0], ROOM_LETTERS)?,
            password: code(&parts[1], PASSWORD_LETTERS)?,
            key: code(&parts[2], KEY_LETTERS)?,
            connection: Connection::from_json(&parts[3])?,
            offer,
        })
    }

    fn to_json(&self) -> Value {
        json!([self.room, self.password, self.key, self.connection.to_json(), self.offer])
    }

    /// What follows `#/join/`.
    pub fn pack(&self) -> String {
        link::pack(&self.to_json())
    }

    pub fn unpack(data: &str) -> Result<Self, BadLink> {
        match (data.len() <= LONGEST_LINK).then(|| link::unpack(data)) {
            Some(Ok(parts)) => Self::from_json(&parts).ok_or(BadLink::Damaged),
            Some(Err(BadLink::TooNew)) => Err(BadLink::TooNew),
            _ => Err(BadLink::Damaged),
        }
    }

    /// The same table, for a device that pairs and so contacts no server.
    pub fn pairing(&self, offer: String) -> Self {
        Self { connection: Connection::none(), offer: Some(offer), ..self.clone() }
    }

    /// Opens the wire as a seat.
    pub fn ticket(&self) -> String {
        self.ticket_with(None)
    }

    fn ticket_with(&self, secret: Option<&str>) -> String {
        let [relays, stun, turn] = Server::ALL.map(|server| self.connection.lines(server));
        let Self { room, password, key, .. } = self;
        json!({
            "room": room, "password": password, "key": key, "secret": secret,
            "relays": relays, "stun": stun, "turn": turn,
        })
        .to_string()
    }
}

impl Hosting {
    /// Reads the keys that the wire minted, or that `keys` gave.
    pub fn read(keys: &str, connection: Connection) -> Option<Self> {
        let keys: Value = keys.split('.').collect();
        let invitation = Invitation {
            room: code(&keys[0], ROOM_LETTERS)?,
            password: code(&keys[1], PASSWORD_LETTERS)?,
            key: code(&keys[2], KEY_LETTERS)?,
            connection,
            offer: None,
        };
        Some(Self { invitation, secret: code(&keys[3], KEY_LETTERS)? })
    }

    /// What to save, so that the same link works after a reload.
    pub fn keys(&self) -> String {
        let Invitation { room, password, key, .. } = &self.invitation;
        format!("{room}.{password}.{key}.{}", self.secret)
    }

    /// Opens the wire as the host.
    pub fn ticket(&self) -> String {
        self.invitation.ticket_with(Some(&self.secret))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECRET: &str = "Zk3u0hQ9v_Lw1sYb7TnE5cRx2mAaJd8fGp4oHi6-KyU";

    fn hosting() -> Hosting {
        let public =
            "q1W-e2R_t3Yu.Io4Pa5Sd6Fg7Hj8Kl9Zx0A.cV1bN2mQ3wE4rT5yU6iO7pA8sD9fG0hJ-kL_zXcVbNM";
        Hosting::read(&format!("{public}.{SECRET}"), Connection::default()).unwrap()
    }

    #[test]
    fn keys_and_links_read_back_and_a_link_is_short() {
        let hosting = hosting();
        assert_eq!(Hosting::read(&hosting.keys(), Connection::default()), Some(hosting.clone()));
        assert!(hosting.invitation.pack().len() < 180);
        for invitation in [hosting.invitation.pairing("abc".to_owned()), hosting.invitation] {
            assert_eq!(Invitation::unpack(&invitation.pack()), Ok(invitation));
        }
    }

    #[test]
    fn only_the_hosts_ticket_has_the_secret() {
        let hosting = hosting();
        assert!(hosting.ticket().contains(SECRET));
        assert!(!hosting.invitation.ticket().contains(SECRET));
        assert!(!link::unpack(&hosting.invitation.pack()).unwrap().to_string().contains(SECRET));
    }

    #[test]
    fn a_link_with_any_part_of_the_wrong_shape_is_damaged() {
        let wrong = [json!(7), json!("é"), json!("a".repeat(701)), json!(["http://a", "", ""])];
        for (place, part) in (0..5).flat_map(|place| wrong.iter().map(move |part| (place, part))) {
            let mut parts = hosting().invitation.to_json();
            parts[place] = part.clone();
            assert_eq!(Invitation::unpack(&link::pack(&parts)), Err(BadLink::Damaged), "{parts}");
        }
        for data in [link::pack(&json!({})), "a".repeat(LONGEST_LINK + 1), String::new()] {
            assert_eq!(Invitation::unpack(&data), Err(BadLink::Damaged));
        }
    }
}
