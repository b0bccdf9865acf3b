//! Sending a hero, an invite or the party: copied, through the system, as a QR code or as a file.

use std::rc::Rc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::sheet::Tone;

use super::scope::Scope;
use super::{alerts, blocks};
use crate::browser::{self, address};
use crate::formats::link;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{textarea, toggle};
use crate::widgets::qr::qr;
use crate::widgets::{Tap, group, line, note, nothing, segments};

/// Discord's limit, the lowest of the common chat apps.
pub const LONG_LINK: usize = 2_000;

const NOT_SENT: &str =
    "This browser would not send it. Use Copy link, and paste it into a message.";

/// The link that was last copied, and whether that worked.
pub type Copied = RwSignal<(String, bool)>;

/// What a dialog sends, and the words and fields that stand above and below its link.
struct Sending {
    title: &'static str,
    name: String,
    shared: Value,
    above: Vec<AnyView>,
    below: AnyView,
}

pub fn share_dialog(store: Store, id: String, open: RwSignal<bool>) -> AnyView {
    let without_notes = RwSignal::new(false);
    let sending = move || {
        let bare = without_notes.get();
        let shared = store.library(|library| library.share_as(&id, !bare)).ok()?;
        let about = "The link holds the sheet as it is now, without the GM’s notes. Anyone with it \
                     can read it, save a copy, or update theirs. Nothing is uploaded.";
        let switch = Box::new(move || without_notes.set(!bare));
        Some(Sending {
            title: "Share this sheet",
            name: shared["character"]["name"].as_str()?.to_owned(),
            shared,
            above: vec![line("note", about)],
            below: group("fields", vec![toggle("Leave out the notes", "", bare).on_boxed(switch)]),
        })
    };
    sender(Box::new(sending), open)
}

/// An invite to the current campaign.
pub fn invite_dialog(store: Store, open: RwSignal<bool>) -> AnyView {
    let sending = move || {
        let campaign = store.campaign()?;
        let shared = store.library(|library| library.invite(&campaign.id)).ok()?;
        let starting = store.library(|library| library.starting(&campaign.id)).ok()?;
        let about = "Players who open this make a hero under your house rules, and send them back \
                     with Share.";
        let fields = blocks::blocks(&Scope::new(store, &campaign.id), &[starting]);
        Some(Sending {
            title: "Invite players",
            name: campaign.name,
            shared,
            above: vec![line("note", about), group("", vec![fields])],
            below: nothing(),
        })
    };
    sender(Box::new(sending), open)
}

/// The current campaign's heroes and house rules, for everyone or for one player. With a `session`,
/// the link holds its recap in place of the latest.
pub fn players_dialog(
    store: Store,
    open: RwSignal<bool>,
    session: Signal<Option<String>>,
) -> AnyView {
    let only = RwSignal::new(None::<String>);
    let sending = move || {
        let campaign = store.campaign()?;
        let packed = |hero: Option<&str>| {
            let sent = store.library(|library| match session.get() {
                Some(session) => library.send_recap(&campaign.id, hero, &session),
                None => library.send_to_players(&campaign.id, hero),
            });
            sent.ok()
        };
        let chosen = only.get().filter(|only| campaign.heroes.iter().any(|(id, _)| id == only));
        let about = "Send this after a game. It brings each player’s copy up to date, with the house \
                     rules, the stash and shared recaps. It holds no notes and no foes.";
        let mut above = vec![line("note", about)];
        let everyone = packed(None)?;
        if address_of(&everyone).len() > LONG_LINK {
            let pick = |label: &str, hero: Option<String>| {
                Tap::new("chip", label).pressed(hero == chosen).on(move || only.set(hero.clone()))
            };
            let each = campaign.heroes.iter().map(|(id, name)| pick(name, Some(id.clone())));
            let picks = [pick("Everyone", None)].into_iter().chain(each).collect();
            above.push(line(
                "note",
                "For a chat message, choose a hero and send their player a shorter link.",
            ));
            above.push(segments("chips", "Whose link", picks));
        }
        let shared = if chosen.is_some() { packed(chosen.as_deref())? } else { everyone };
        Some(Sending {
            title: "Send to players",
            name: campaign.name,
            shared,
            above,
            below: nothing(),
        })
    };
    sender(Box::new(sending), open)
}

fn address_of(shared: &Value) -> String {
    address::absolute(&Route::Share(link::pack(shared)).to_string())
}

fn sender(sending: Box<dyn Fn() -> Option<Sending> + Send>, open: RwSignal<bool>) -> AnyView {
    let (copied, enlarged) = (Copied::default(), RwSignal::new(false));
    let refused = RwSignal::new(false);
    let content = move || {
        let Sending { title, name, shared, above: mut parts, below } =
            open.get().then(&sending)??;
        let link = address_of(&shared);
        let show = move |large: bool| {
            enlarged.set(large);
            browser::focus_soon("dialog[open] .btn.alt");
        };
        if enlarged.get() {
            let parts = vec![
                qr("QR code", &link).unwrap_or_else(|| {
                    note(Tone::Bad, "This link is too long for a QR code. Send it as a file.")
                }),
                line("note", "Scan it with a camera, or in Tableside under “Open a file or link”."),
                Tap::new("btn alt", "Back to the link").on(move || show(false)),
            ];
            return Some((name, group("offer enlarged", parts)));
        }
        let mut ways = vec![
            copy_button("btn go big", &link, copied),
            Tap::new("btn alt big", "QR code").icon("qr").on(move || show(true)),
        ];
        if browser::can_share() {
            let (name, link) = (name.clone(), link.clone());
            let send = Tap::new("btn big", "Send…").icon("share");
            ways.push(send.on(move || {
                refused.set(false);
                browser::share(&name, &link, Box::new(move || _ = refused.try_set(true)));
            }));
        }
        parts.extend([group("link", vec![textarea("Link", &link, true, Rc::new(|_| ()))]), below]);
        if link.len() > LONG_LINK {
            let warning = "This link is longer than the 2,000 characters that some chat apps allow. \
                           Send it as a file, which opens under “Open a file or link”.";
            parts.push(note(Tone::Bad, warning));
            let file = link::file(&link);
            let download = Tap::new("btn big", "Download as a file").icon("open");
            ways.push(download.on(move || browser::download(&name, &file)));
        }
        let refusal = if refused.get() { alerts::problem(NOT_SENT, nothing()) } else { nothing() };
        parts.extend([
            refusal,
            group("confirm", vec![group("buttons", ways), copy_receipt(&link, copied)]),
        ]);
        Some((title.to_owned(), group("offer", parts)))
    };
    dialog(content, move || {
        open.set(false);
        enlarged.set(false);
        refused.set(false);
        copied.set(Default::default());
    })
}

pub fn copy_button(class: &'static str, link: &str, copied: Copied) -> AnyView {
    copying(Tap::new(class, "Copy link").icon("link"), link, copied)
}

pub fn copying(tap: Tap, link: &str, copied: Copied) -> AnyView {
    let link = link.to_owned();
    tap.on(move || {
        let text = link.clone();
        browser::copy(&link, Box::new(move |done| _ = copied.try_set((text.clone(), done))));
    })
}

/// Says how copying went, for as long as the link stays the same.
pub fn copy_receipt(link: &str, copied: Copied) -> AnyView {
    let told = match &*copied.read() {
        (last, _) if last != link => "",
        (_, true) => "Copied.",
        _ => "This browser would not copy it. Select the link and copy it by hand.",
    };
    view! { <div aria-live="polite">{line("note", told)}</div> }.into_any()
}
