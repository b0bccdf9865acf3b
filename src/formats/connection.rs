//! The servers that introduce devices to each other. They are typed, or come in a join link.

use serde_json::{Value, json};

const MOST_SERVERS: usize = 8;
const LONGEST_LINE: usize = 200;
/// What a QR code can carry beside the keys, and still be scanned.
const MOST_LETTERS: usize = 1_000;

/// A join link leaves the usual servers out, so both ends must agree on these.
const RELAYS: &str = "wss://nos.lol\nwss://nostr.robosats.org\nwss://relay.degmods.com\n\
                      wss://relay.routstr.com\nwss://nostr.stakey.net";
const STUN: &str = "stun:stun.l.google.com:19302\nstun:stun.cloudflare.com:3478";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    Relay,
    Stun,
    Turn,
}

impl Server {
    pub const ALL: [Self; 3] = [Self::Relay, Self::Stun, Self::Turn];

    pub fn label(self) -> &'static str {
        match self {
            Self::Relay => "Relays",
            Self::Stun => "STUN servers",
            Self::Turn => "TURN servers",
        }
    }

    fn shape(self) -> &'static str {
        match self {
            Self::Relay => "wss://relay.example.org",
            Self::Stun => "stun:stun.example.org:3478",
            Self::Turn => "turn:turn.example.org:3478 name password",
        }
    }

    fn takes(self, line: &str) -> bool {
        let words: Vec<_> = line.split(' ').collect();
        let (scheme, rest) = words[0].split_once(':').unwrap_or_default();
        let place = match (self, scheme, words.len()) {
            (Self::Relay, "wss" | "ws", 1) => rest
                .strip_prefix("//")
                .and_then(|rest| rest.split(['/', '?']).next())
                // The page's policy allows an unencrypted relay on this device only.
                .filter(|place| scheme == "wss" || place.split(':').next() == Some("127.0.0.1")),
            (Self::Stun, "stun", 1) => Some(rest),
            (Self::Turn, "turn" | "turns", 3) => ["?transport=udp", "?transport=tcp", ""]
                .into_iter()
                .find_map(|ending| rest.strip_suffix(ending)),
            _ => None,
        };
        line.len() <= LONGEST_LINE && !words[0].contains('#') && place.is_some_and(is_place)
    }
}

/// A host's name or number, with or without a port.
fn is_place(place: &str) -> bool {
    let (host, port) = match place.rsplit_once(':') {
        Some(parts) if !place.ends_with(']') => parts,
        _ => (place, "1"),
    };
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(six) => {
            six.contains(':') && six.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b':')
        }
        None => host.split('.').all(is_label),
    };
    is_host && !port.starts_with('+') && matches!(port.parse::<u16>(), Ok(1..))
}

/// Checked addresses of each kind of server, one a line. An empty list means none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connection([String; 3]);

impl Default for Connection {
    fn default() -> Self {
        Self([RELAYS, STUN, ""].map(str::to_owned))
    }
}

impl Connection {
    /// Contacts nothing, so devices can only pair.
    pub fn none() -> Self {
        Self(Default::default())
    }

    pub fn lines(&self, server: Server) -> &str {
        &self.0[server as usize]
    }

    /// Replaces one list with what was typed, or says what is wrong with it.
    pub fn set(&mut self, server: Server, typed: &str) -> Result<(), String> {
        let label = server.label();
        let mut lines = Vec::new();
        for (place, line) in typed.lines().enumerate() {
            let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
            if line.is_empty() || lines.contains(&line) {
                continue;
            }
            if !server.takes(&line) {
                let (number, shape) = (place + 1, server.shape());
                return Err(format!("Line {number} of {label} must look like “{shape}”."));
            }
            lines.push(line);
            if lines.len() > MOST_SERVERS {
                return Err(format!("{label} can have at most {MOST_SERVERS} lines."));
            }
        }
        let lines = lines.join("\n");
        let others = self.0.iter().map(String::len).sum::<usize>() - self.lines(server).len();
        if others + lines.len() > MOST_LETTERS {
            return Err(format!(
                "A join code has room for {MOST_LETTERS} characters of addresses. Remove a server."
            ));
        }
        self.0[server as usize] = lines;
        Ok(())
    }

    /// A list that is the usual one is `null`, which keeps a join code small.
    pub fn to_json(&self) -> Value {
        let usual = Self::default();
        let lists = self.0.iter().zip(&usual.0);
        lists.map(|(list, usual)| if list == usual { Value::Null } else { json!(list) }).collect()
    }

    pub fn from_json(lists: &Value) -> Option<Self> {
        let (mut connection, usual) = (Self::none(), Self::default());
        for server in Server::ALL {
            let typed = match lists.get(server as usize)? {
                Value::Null => usual.lines(server),
                list => list.as_str()?,
            };
            connection.set(server, typed).ok()?;
        }
        Some(connection)
    }
}

#[cfg(test)]
mod tests {
    use super::Server::{Relay, Stun, Turn};
    use super::*;

    #[test]
    fn the_usual_servers_are_five_encrypted_relays_and_two_for_stun() {
        let usual = Connection::default();
        assert_eq!(Server::ALL.map(|server| usual.lines(server).lines().count()), [5, 2, 0]);
        assert!(usual.lines(Relay).lines().all(|relay| relay.starts_with("wss://")));
        assert_eq!(Connection::from_json(&usual.to_json()), Some(usual));
    }

    #[test]
    fn an_empty_list_stays_empty() {
        assert_eq!(Connection::from_json(&Connection::none().to_json()), Some(Connection::none()));
    }

    #[test]
    fn addresses_are_tidied() {
        for (server, typed, kept) in [
            (Relay, " wss://a.example/x?y \r\n\nwss://a.example/x?y", "wss://a.example/x?y"),
            (Relay, "ws://127.0.0.1:4000", "ws://127.0.0.1:4000"),
            (Stun, "stun:[2001:db8::1]:3478", "stun:[2001:db8::1]:3478"),
            (Turn, "turns:a.example?transport=tcp  b\tc", "turns:a.example?transport=tcp b c"),
        ] {
            let mut connection = Connection::none();
            assert_eq!(connection.set(server, typed), Ok(()));
            assert_eq!(connection.lines(server), kept);
        }
    }

    #[test]
    fn a_bad_address_is_named_by_its_line_and_changes_nothing() {
        for (server, line) in [
            (Relay, "a.example"),
            (Relay, "https://a.example"),
            (Relay, "ws://a.example"),
            (Relay, "ws://127.0.0.1:1@a.example"),
            (Relay, "wss://"),
            (Relay, "wss://a.example/#b"),
            (Relay, "wss://a.example wss://b.example"),
            (Stun, "stun://a.example"),
            (Stun, "stun:a.example:65536"),
            (Stun, "stun:é"),
            (Turn, "turn:a.example"),
        ] {
            let mut connection = Connection::default();
            let fault = connection.set(server, &format!("\n{line}")).unwrap_err();
            assert!(fault.starts_with(&format!("Line 2 of {}", server.label())), "{line}");
            assert_eq!(connection, Connection::default());
        }
    }

    #[test]
    fn too_many_or_too_long_are_refused() {
        let relays = |count, length| -> String {
            (0..count).map(|relay| format!("wss://{relay}{}\n", "a".repeat(length))).collect()
        };
        assert_eq!(Connection::none().set(Relay, &relays(8, 100)), Ok(()));
        assert!(Connection::none().set(Relay, &relays(9, 1)).unwrap_err().contains("at most 8"));
        assert!(Connection::none().set(Relay, &relays(8, 150)).unwrap_err().contains("room for"));
    }
}
