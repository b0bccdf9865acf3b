//! A fight in play: whose turn it is, what runs out when, and what is due.

mod bout;
mod effects;
mod initiative;
mod order;
mod prompts;
mod rounds;
mod summons;

pub(crate) use bout::{Bout, Member};
