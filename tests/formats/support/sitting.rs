//! A live table with two seats, whose ends can be handed any text.

use rand::RngExt;
use tableside_rules::campaign::{
    Changeset, Command, Delta, Kind, Library, RestorePoint, Transcript,
};
use tableside_rules::live::{Deed, Host, Keeper, Outcome, Seat};

use super::device::{Device, NOW, command};
use super::played::Played;

const PEERS: [&str; 2] = ["first", "second"];

impl Keeper for Device {
    fn library(&self) -> &Library {
        &self.library
    }

    fn seed(&mut self) -> u64 {
        self.rng.random()
    }

    fn make(
        &mut self,
        changes: Changeset,
        _: Option<String>,
        _: Vec<RestorePoint>,
    ) -> Option<Delta> {
        Some(self.library.commit(changes).delta())
    }
}

pub struct Sitting<'a> {
    device: &'a mut Device,
    played: &'a Played,
    host: Host,
    seats: [(Seat, Library); 2],
}

impl<'a> Sitting<'a> {
    pub fn new(device: &'a mut Device, played: &'a Played) -> Self {
        let seats = [1, 2].map(|key| (Seat::new("Sam", [key, key]), Library::default()));
        let mut sitting = Self { device, played, host: Host::new(&played.campaign), seats };
        for (at, peer) in PEERS.into_iter().enumerate() {
            sitting.host.joined(peer);
            sitting.seats[at].0.joined();
            sitting.exchange();
            sitting.host.let_in(peer, NOW);
            sitting.exchange();
            sitting.seats[at].0.send(Deed::Take(played.heroes[at].clone())).unwrap();
            sitting.exchange();
        }
        sitting
    }

    /// Carries one round of messages each way, and gives what the second seat was told.
    fn exchange(&mut self) -> Option<Outcome> {
        for (peer, (seat, _)) in PEERS.into_iter().zip(&mut self.seats) {
            for text in seat.take_outbox() {
                self.host.hear(peer, &text, NOW, self.device);
            }
        }
        let mut told = None;
        for (peer, text) in self.host.publish(&self.device.library, &self.played.fight) {
            let at = usize::from(peer == PEERS[1]);
            told = self.take_in(at, &text).filter(|_| at == 1).or(told);
        }
        told
    }

    fn take_in(&mut self, at: usize, text: &str) -> Option<Outcome> {
        let (seat, library) = &mut self.seats[at];
        let outcome = seat.hear(text);
        if seat.has_new_records()
            && let Ok(following) = seat.follow(library, &Command::default(), 1)
        {
            library.commit(following.changes);
        }
        outcome
    }

    /// One of each kind of message that the first seat could send next.
    pub fn seats_messages(&mut self) -> Vec<String> {
        let ((seat, library), hero) = (&mut self.seats[0], &self.played.heroes[0]);
        let mut commands =
            vec![command("roll-dice dice=2d6"), command("adjust number=luck amount=1 reason=Why")];
        commands.extend(
            library.card(hero).unwrap().summary.pools.into_iter().map(|pool| pool.decrease),
        );
        if let Some(turn) = seat.picture().own_turn(library) {
            let aims =
                turn.moves.iter().flat_map(|one| seat.picture().aims(library, &one.command).pop());
            commands.extend(aims.map(|aim| aim.only).take(3).chain([turn.end.clone()]));
        }
        let mut shared = library.share(hero).unwrap();
        shared["id"] = "newcomer00001".into();
        let mut deeds =
            vec![Deed::Join(shared), Deed::Take(self.played.heroes[2].clone()), Deed::Reverse];
        deeds.extend(
            commands.into_iter().map(|one| Deed::Do(hero.clone(), one, Transcript::faces(1, &[3]))),
        );
        let next = |deed| {
            serde_json::json!({ "deed": { "number": 2, "is_first": true, "deed": deed } })
                .to_string()
        };
        seat.bring(library);
        seat.tick();
        seat.take_outbox().into_iter().chain(deeds.into_iter().map(next)).collect()
    }

    /// A change and a whole picture, either of which the host could send the first seat next.
    pub fn hosts_messages(&mut self) -> Vec<String> {
        let hero = &self.played.heroes[0];
        self.device.run(hero, "adjust number=luck amount=1 reason=Why");
        let mut messages = Vec::new();
        for _ in 0..2 {
            let sent = self.host.publish(&self.device.library, &self.played.fight).into_iter();
            messages.extend(sent.filter(|(peer, _)| peer == PEERS[0]).map(|(_, text)| text));
            let mut returning = Seat::read(&self.seats[0].0.text()).unwrap();
            returning.joined();
            self.host.hear(PEERS[0], &returning.take_outbox()[0], NOW, self.device);
        }
        messages
    }

    /// Text from the first seat. Says whether the host took any notice.
    pub fn tell_host(&mut self, text: &str) -> bool {
        let settings = |library: &Library| library.settings(&self.played.campaign);
        let before = settings(&self.device.library);
        let was_heard = self.host.hear(PEERS[0], text, NOW, self.device);
        assert!(settings(&self.device.library) == before, "a seat changed the house rules");
        assert!(Host::read(&self.host.text()).is_some(), "the host cannot be opened again");
        all_open(&self.device.library);
        let tap = Deed::Do(
            self.played.heroes[1].clone(),
            command("roll-dice dice=1d6"),
            Transcript::app_dice(0),
        );
        self.seats[1].0.send(tap).unwrap();
        assert!(matches!(self.exchange(), Some(Outcome::Done(..))), "another seat was harmed");
        was_heard
    }

    /// Text to the first seat. Says whether its picture changed.
    pub fn tell_seat(&mut self, text: &str) -> bool {
        let before = self.seats[0].0.picture().clone();
        self.take_in(0, text);
        let (seat, library) = &self.seats[0];
        let picture = seat.picture();
        picture.view.latest();
        for one in picture.own_turn(library).into_iter().flat_map(|turn| turn.moves).take(2) {
            picture
                .aims(library, &one.command)
                .pop()
                .and_then(|aim| picture.offer(library, &aim.only));
        }
        assert!(Seat::read(&seat.text()).is_some(), "the seat cannot be opened again");
        all_open(library);
        *picture != before
    }
}

fn all_open(library: &Library) {
    for key in library.keys_of("") {
        Library::default().load(key.clone(), &library.json(&key).unwrap()).unwrap();
        if key.kind == Kind::Character {
            library.sheet(&key.id).unwrap();
        }
    }
}
