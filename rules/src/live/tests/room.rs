//! A game's sample campaign on a host, and phones that behave as the app does.

use super::network::{Network, Packet};
use crate::campaign::testing::Ring;
use crate::campaign::{
    Applied, Changeset, Command, Delta, Game, Key, Kind, Library, RestorePoint, Transcript,
};
use crate::live::{Deed, Host, Keeper, Outcome, OwnTurn, Picture, Seat};
use crate::sheet::Side;

impl Keeper for Ring {
    fn library(&self) -> &Library {
        &self.table.library
    }

    fn seed(&mut self) -> u64 {
        self.table.seed().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn make(
        &mut self,
        changes: Changeset,
        _: Option<String>,
        _: Vec<RestorePoint>,
    ) -> Option<Delta> {
        Some(self.table.library.commit(changes).delta())
    }
}

pub struct Phone {
    pub seat: Seat,
    pub library: Library,
    pub peer: String,
    pub outcomes: Vec<Outcome>,
    /// Its answers to clashes. With none given, it takes nothing back of what it did.
    pub choices: Option<Command>,
    pub is_asked: bool,
    /// Every text that it has been sent.
    pub heard: Vec<String>,
}

pub struct Room {
    pub gm: Ring,
    pub host: Host,
    pub phones: Vec<Phone>,
    pub network: Network,
    pub now: u64,
}

impl Room {
    pub fn new(game: Game) -> Self {
        let gm = Ring::sample(game).unwrap();
        let host = Host::new(&gm.table.campaign);
        Self { gm, host, phones: Vec::new(), network: Network::new(0), now: 0 }
    }

    /// With a phone for each of the first heroes.
    pub fn seated(game: Game, count: usize) -> Self {
        let mut room = Self::new(game);
        for hero in room.heroes().into_iter().take(count) {
            let at = room.admit();
            room.send(at, Deed::Take(hero));
        }
        room
    }

    pub fn library(&self) -> &Library {
        &self.gm.table.library
    }

    pub fn heroes(&self) -> Vec<String> {
        self.library().party(&self.gm.table.campaign).into_iter().map(|hero| hero.id).collect()
    }

    pub fn hero(&self, at: usize) -> String {
        self.phones[at].seat.role().hero().unwrap().to_owned()
    }

    pub fn picture(&self, at: usize) -> &Picture {
        self.phones[at].seat.picture()
    }

    pub fn turn(&self, at: usize) -> OwnTurn {
        self.picture(at).own_turn(&self.phones[at].library).unwrap()
    }

    pub fn seat_id(&self, at: usize) -> u32 {
        let seats = self.host.overview(self.library()).seats;
        seats.iter().find(|seat| seat.name == self.phones[at].seat.name()).unwrap().id
    }

    /// What the host has of a hero's first pool.
    pub fn health(&self, hero: &str) -> i32 {
        self.library().card(hero).unwrap().summary.pools[0].current
    }

    pub fn knock(&mut self) -> usize {
        let at = self.phones.len();
        self.phones.push(Phone {
            seat: Seat::new(&format!("Player {at}"), [self.gm.seed(), self.gm.seed()]),
            library: Library::default(),
            peer: String::new(),
            outcomes: Vec::new(),
            choices: None,
            is_asked: false,
            heard: Vec::new(),
        });
        self.connect(at);
        self.settle();
        at
    }

    pub fn admit(&mut self) -> usize {
        let at = self.knock();
        self.host.let_in(&self.phones[at].peer, self.now);
        self.settle();
        at
    }

    pub fn connect(&mut self, at: usize) {
        self.phones[at].peer = format!("peer {}", self.gm.seed());
        self.host.joined(&self.phones[at].peer);
        self.phones[at].seat.joined();
        self.flush(at);
    }

    pub fn disconnect(&mut self, at: usize) {
        self.host.left(&std::mem::take(&mut self.phones[at].peer), self.now);
        self.phones[at].seat.left();
    }

    /// The host does not hear that it has gone.
    pub fn reload_phone(&mut self, at: usize) {
        self.phones[at].seat = Seat::read(&self.phones[at].seat.text()).unwrap();
        self.connect(at);
    }

    pub fn reload_host(&mut self) {
        self.host = Host::read(&self.host.text()).unwrap();
        for at in 0..self.phones.len() {
            self.phones[at].seat.left();
            self.connect(at);
        }
    }

    pub fn flush(&mut self, at: usize) {
        let Phone { seat, peer, .. } = &mut self.phones[at];
        let packet = |text| Packet { peer: peer.clone(), to_host: true, text };
        self.network.packets.extend(seat.take_outbox().into_iter().map(packet));
    }

    pub fn publish(&mut self) {
        let texts = self.host.publish(&self.gm.table.library, &self.gm.fight);
        self.network.packets.extend(texts.into_iter().map(|(peer, text)| Packet {
            peer,
            to_host: false,
            text,
        }));
    }

    pub fn follow(&mut self, at: usize) {
        let (seed, phone) = (self.gm.seed(), &mut self.phones[at]);
        let choices = phone.choices.clone().unwrap_or_default();
        let mut following = phone.seat.follow(&phone.library, &choices, seed).unwrap();
        if let Some(merges) = following.merges.as_ref().filter(|_| phone.choices.is_none()) {
            following =
                phone.seat.follow(&phone.library, &merges.keeping_all_here(), seed).unwrap();
        }
        phone.is_asked = following.merges.is_some();
        phone.library.commit(following.changes);
        if following.is_ahead {
            phone.seat.bring(&phone.library);
        }
        self.flush(at);
    }

    pub fn deliver_one(&mut self) {
        self.now += 60;
        let Some(Packet { peer, to_host, text }) = self.network.next() else { return };
        if to_host {
            if self.host.hear(&peer, &text, self.now, &mut self.gm) {
                self.publish();
            }
        } else if let Some(at) = self.phones.iter().position(|phone| phone.peer == peer) {
            let phone = &mut self.phones[at];
            phone.outcomes.extend(phone.seat.hear(&text));
            phone.heard.push(text);
            if phone.seat.has_new_records() {
                self.follow(at);
            }
            self.flush(at);
        }
    }

    pub fn settle(&mut self) {
        self.publish();
        for _ in 0..5_000 {
            if self.network.packets.is_empty() {
                return;
            }
            self.deliver_one();
        }
        panic!("they never stop talking");
    }

    pub fn tick(&mut self, at: usize) {
        self.phones[at].seat.tick();
        self.follow(at);
    }

    /// Gives how it came out, if the seat was told.
    pub fn send(&mut self, at: usize, deed: Deed) -> Option<Outcome> {
        self.phones[at].outcomes.clear();
        self.phones[at].seat.send(deed).unwrap();
        self.flush(at);
        self.settle();
        self.phones[at].outcomes.pop()
    }

    /// Sends a command for the phone's hero, with the app's dice.
    pub fn act(&mut self, at: usize, command: &Command) -> Outcome {
        self.send(at, Deed::Do(self.hero(at), command.clone(), Transcript::app_dice(0))).unwrap()
    }

    /// Runs a command on the phone alone.
    pub fn act_away(&mut self, at: usize, subject: &str, command: &Command) -> Applied {
        let (dice, library) = (Transcript::app_dice(self.gm.seed()), &mut self.phones[at].library);
        let applied = library.apply(subject, command, &dice).unwrap();
        library.commit(applied.changes.clone());
        applied
    }

    /// Runs a command as the GM, and gives the prompts that are left to them.
    pub fn rule(&mut self, subject: &str, command: &Command) -> Vec<(String, Command)> {
        let Applied { entries, mut prompts, .. } = self.gm.send(subject, command);
        self.host.follow(&self.gm.table.library, subject, command, &entries, &mut prompts);
        self.settle();
        prompts
    }

    pub fn pass_turns_to(&mut self, at: usize) {
        for _ in 0..20 {
            if self.picture(at).is_own_turn() {
                return;
            }
            self.gm.next();
            self.settle();
        }
        panic!("their turn never came");
    }

    /// The phone's first aimed move that is meant for a foe, at the first foe who stands.
    pub fn strike(&self, at: usize) -> Command {
        let aims = |command: &Command| self.picture(at).aims(&self.phones[at].library, command);
        let moves = self.turn(at).moves.into_iter().filter(|one| one.aimed);
        let mut all = moves.flat_map(|one| aims(&one.command));
        let aim = all.find(|aim| aim.likely && aim.seen.side == Side::Foes).unwrap();
        let offer = self.picture(at).offer(&self.phones[at].library, &aim.only).unwrap().unwrap();
        offer.confirm[0].command.clone()
    }

    /// Whether a phone's copy of its hero is the host's, but for what no player is sent.
    pub fn agrees(&self, at: usize) -> bool {
        let saved = |library: &Library| {
            let mut json = library.json(&Key::new(Kind::Character, &self.hero(at))).unwrap();
            json.as_object_mut()
                .unwrap()
                .retain(|name, _| !["ledger", "gm_notes", "order"].contains(&&**name));
            json
        };
        saved(self.library()) == saved(&self.phones[at].library)
    }
}
