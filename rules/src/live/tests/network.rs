//! Messages on their way.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone)]
pub struct Packet {
    pub peer: String,
    pub to_host: bool,
    pub text: String,
}

pub struct Network {
    pub rng: Xoshiro256PlusPlus,
    /// It loses, repeats, delays and reorders.
    pub is_bad: bool,
    pub packets: Vec<Packet>,
}

impl Network {
    pub fn new(seed: u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), is_bad: false, packets: Vec::new() }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.rng.random_range(0..count)
    }

    /// The next to arrive, if any does.
    pub fn next(&mut self) -> Option<Packet> {
        if !self.is_bad || self.packets.is_empty() {
            return (!self.packets.is_empty()).then(|| self.packets.remove(0));
        }
        let at = self.below(self.packets.len());
        match self.below(5) {
            0 => {
                self.packets.remove(at);
                None
            }
            1 => Some(self.packets[at].clone()),
            _ => Some(self.packets.remove(at)),
        }
    }
}
