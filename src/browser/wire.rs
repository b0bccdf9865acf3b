//! The live table's line to other devices. A tab has one. `public/wire/` does the work, and is
//! fetched at the first call.
//!
//! Between a peer's `Joined` and `Left`, text arrives whole and in order. Text that is too long or
//! too frequent is dropped, and so is any that is under way when a peer leaves.

use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::boot::ask;

/// One stay of one device. It has another name each time it comes back.
pub type Peer = String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Connecting,
    /// A host can be found, or has a seat. A seat has its host.
    Open,
    /// What is wrong and what to try. The wire keeps trying until it is closed.
    Trouble(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// For a seat this is only ever the proven host, and one at a time.
    Joined(Peer),
    Left(Peer),
    Text(Peer, String),
    State(State),
}

/// Is told, later, what was asked for, or else why not and what to try.
pub type Reply = Box<dyn Fn(Result<String, String>)>;

/// Makes the keys of a new table, for `Hosting::read`. It contacts nothing.
pub fn mint(reply: Reply) {
    request("mint", "", reply);
}

/// Opens the wire with the ticket of a `Hosting` or an `Invitation`, in place of any that was open.
/// `hear` is never called from inside a function of this module.
pub fn open(ticket: &str, hear: Box<dyn Fn(Event)>) {
    call(
        "open",
        ticket,
        &listener(Box::new(move |kind, peer, text| {
            hear(match kind.as_str() {
                "joined" => Event::Joined(peer),
                "left" => Event::Left(peer),
                "text" => Event::Text(peer, text),
                "connecting" => Event::State(State::Connecting),
                "open" => Event::State(State::Open),
                _ => Event::State(State::Trouble(text)),
            });
        })),
    );
}

/// Sends at most 4,000,000 bytes.
pub fn send(peer: &str, text: &str) {
    call("send", peer, &text.into());
}

/// Hangs up on everyone, after what was already sent. Nothing more is heard.
pub fn close() {
    call("close", "", &JsValue::UNDEFINED);
}

/// The host's half of a pairing without internet. It replaces an offer that had no answer.
pub fn offer(reply: Reply) {
    request("offer", "", reply);
}

/// A seat's answer to that offer.
pub fn answer(offer: &str, reply: Reply) {
    request("answer", offer, reply);
}

/// Gives the host the answer, and replies once the two are connected.
pub fn accept(answer: &str, reply: Reply) {
    request("accept", answer, reply);
}

fn request(verb: &str, text: &str, reply: Reply) {
    let hear =
        move |kind: String, _, text| reply(if kind == "done" { Ok(text) } else { Err(text) });
    call(verb, text, &listener(Box::new(hear)));
}

fn listener(hear: Box<dyn Fn(String, Peer, String)>) -> JsValue {
    Closure::wrap(hear).into_js_value()
}

fn call(verb: &str, text: &str, more: &JsValue) {
    ask("tableside:wire", &Array::of3(&verb.into(), &text.into(), more));
}
