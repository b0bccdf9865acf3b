//! A host and its seats, with a network between them that can misbehave.

mod company;
mod hostile;
mod journal;
mod library;
mod network;
mod playing;
mod room;
mod secrets;
mod unreliable;
