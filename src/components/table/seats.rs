//! The GM's list of seats, and what can be done to one.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::HeroCard;
use tableside_rules::live::{Host, Role, SeatCard};
use tableside_rules::sheet::Mode;

use crate::browser;
use crate::components::alerts;
use crate::store::{HostView, Store};
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textarea};
use crate::widgets::likeness::likeness;
use crate::widgets::{Tap, group, heading, line, nothing, small, span, strong};

#[derive(Clone, Copy)]
pub struct Seats {
    store: Store,
    /// The seat whose dialog is open.
    open: RwSignal<Option<u32>>,
    note: RwSignal<String>,
    fault: RwSignal<String>,
}

impl Seats {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            open: RwSignal::new(None),
            note: RwSignal::default(),
            fault: RwSignal::default(),
        }
    }

    pub fn list(self, host: &HostView) -> AnyView {
        let seats = &host.overview.seats;
        let party = self.store.library(|library| library.party(&host.campaign));
        let of_hero = |hero: &HeroCard| {
            let seat = seats.iter().find(|seat| seat.role.hero() == Some(&hero.id));
            self.row(
                likeness(hero.summary.icon.into(), Some(hero.summary.tint)),
                [&hero.name, &hero.summary.line],
                seat,
            )
        };
        let mut rows: Vec<AnyView> =
            party.iter().filter(|hero| hero.mode == Mode::Ready).map(of_hero).collect();
        for seat in seats {
            let (picture, words) = match seat.role {
                Role::Watching => ("screen", ["Television", "The player view, with no secrets"]),
                Role::Choosing => ("phone", ["No hero yet", "Choosing one, or making one"]),
                _ => continue,
            };
            rows.push(self.row(likeness(picture, None), words, Some(seat)));
        }
        let away = seats.iter().filter(|seat| seat.away.is_some()).count();
        let count = match (seats.len() - away, away) {
            (0, 0) => "Nobody yet".to_owned(),
            (here, 0) => format!("{here} connected"),
            (here, away) => format!("{here} connected, {away} away"),
        };
        let list = view! { <ul class="seats" aria-label="Seats">{rows}</ul> }.into_any();
        group("section", vec![heading("Seats", small("", &count)), list])
    }

    fn row(self, picture: AnyView, [name, about]: [&str; 2], seat: Option<&SeatCard>) -> AnyView {
        let mut parts = vec![picture, group("grow", vec![line("name", name), small("", about)])];
        parts.extend(match seat {
            None => [
                span("player dim", "Free seat"),
                span("presence dim", "Played by the GM"),
                nothing(),
            ],
            Some(seat) => {
                let id = seat.id;
                let manage = Tap::glyph("more", "dots", &format!("Manage {}’s seat", seat.name));
                [
                    strong("player", &seat.name),
                    presence(seat),
                    manage.on(move || self.open.set(Some(id))),
                ]
            }
        });
        view! { <li class=seat.is_none().then_some("free")>{parts}</li> }.into_any()
    }

    pub fn dialog(self) -> AnyView {
        let content = move || {
            let (id, host) = (self.open.get()?, self.store.table.host.get()?);
            let seat = host.overview.seats.into_iter().find(|seat| seat.id == id)?;
            Some((format!("{}’s seat", seat.name), self.manage(&seat)))
        };
        dialog(content, move || self.close())
    }

    fn close(self) {
        self.open.set(None);
        self.note.set(String::new());
        self.fault.set(String::new());
    }

    fn manage(self, seat: &SeatCard) -> AnyView {
        let (store, id) = (self.store, seat.id);
        let on = Rc::new(move |edit| {
            if let Edit::Typed(text) = edit {
                self.note.set(text);
            }
        });
        let send = Tap::new("btn go", "Send the note").on(move || {
            match store.send_note(id, &self.note.get_untracked()) {
                Ok(()) => self.close(),
                Err(refusal) => self.fault.set(refusal.message),
            }
        });
        let note = vec![
            span("label", "Note"),
            textarea("Note", &self.note.read(), false, on),
            small("", &format!("Only {} sees it.", seat.name)),
            alerts::problem_if_any(&self.fault.read()),
            group("buttons", vec![send]),
        ];
        let note = if seat.role.hero().is_some() { group("field secret", note) } else { nothing() };
        let item = |label: &str, about: &str, act: fn(&mut Host, u32)| {
            Tap::holding("pick", vec![span("name", label)]).noted(about).on(move || {
                self.close();
                store.as_host(&|host| act(host, id));
            })
        };
        let unseat = match seat.role {
            Role::Choosing => nothing(),
            _ => item("Have them choose again", "They stay at the table", Host::unseat),
        };
        let remove = item("Remove the seat", "They must be let in again", Host::remove);
        group("offer", vec![note, unseat, remove])
    }
}

fn presence(seat: &SeatCard) -> AnyView {
    let (dot, words, kept) = match seat.away {
        None => ("dot", "Connected".to_owned(), ""),
        Some(since) if browser::now().saturating_sub(since) < 86_400_000 => {
            ("dot away", format!("Away since {}", browser::time_of_day(since)), "The seat is kept")
        }
        Some(since) => ("dot away", format!("Here {}", browser::ago(since)), "The seat is kept"),
    };
    let about = if seat.unread > 0 { "Has a note to read" } else { kept };
    group(
        "presence",
        vec![group(dot, Vec::new()), group("", vec![span("", &words), small("", about)])],
    )
}
