//! The fight on show, and who in it is in focus.

use leptos::prelude::*;
use tableside_rules::campaign::{Library, Watch};
use tableside_rules::sheet::{Button, Combatant, Standing, Tracker};

use crate::browser;
use crate::components::scope::Scope;
use crate::store::{Alert, Store};
use crate::widgets::{live, nothing};

/// The tracker's state, shared by its parts.
#[derive(Clone, Copy)]
pub struct Screen {
    pub store: Store,
    /// The fight's id, and the fight.
    pub fight: Memo<Option<(String, Tracker)>>,
    pub watch: StoredValue<Watch, LocalStorage>,
    /// A seat's blow that the GM may still overrule, in words.
    pub seats_blow: Memo<Option<String>>,
    /// Whom the GM has picked out this turn.
    pub picked: RwSignal<String>,
}

impl Screen {
    pub fn new(store: Store) -> Self {
        let watch = StoredValue::new_local(Watch::default());
        let fight = Memo::new_owning(move |before: Option<Option<(String, Tracker)>>| {
            let mut watch = watch.write_value();
            let mut tracker = before.flatten().map(|(_, tracker)| tracker).unwrap_or_default();
            let followed = store.fight().and_then(|card| {
                let follow = |all: &Library| all.follow_fight(&card.id, &mut tracker, &mut watch);
                Some((store.library(follow).ok()?, card.id))
            });
            let Some((has_changed, id)) = followed else {
                *watch = Watch::default();
                return (None, true);
            };
            (Some((id, tracker)), has_changed)
        });
        let seats_blow = Memo::new(move |_| store.blow_to_overrule());
        Self { store, fight, watch, seats_blow, picked: RwSignal::default() }
    }

    pub fn draws(self, draw: impl Fn(&Scope, &Tracker) -> AnyView + Send + 'static) -> AnyView {
        live(move || match &*self.fight.read() {
            Some((id, tracker)) => draw(&Scope::new(self.store, id), tracker),
            None => nothing(),
        })
    }

    /// Whoever was picked, or else the next who has something left to do.
    pub fn focus(self, tracker: &Tracker) -> Option<&Combatant> {
        let picked = self.picked.read();
        let is_ready = |each: &Combatant| {
            each.standing == Standing::Up && each.left.first().is_none_or(|first| first.left > 0)
        };
        let all = &tracker.combatants;
        (all.iter().find(|each| each.id == *picked))
            .or_else(|| all.iter().find(|each| each.acting && is_ready(each)))
            .or_else(|| all.iter().find(|each| each.acting))
            .or(all.first())
    }

    pub fn name_of(self, id: &str) -> Option<String> {
        let fight = self.fight.read_untracked();
        let combatant = fight.as_ref()?.1.combatants.iter().find(|each| each.id == id)?;
        Some(combatant.name.clone())
    }

    /// Passes the turn on, unless a blow has yet to land: it may fell whoever is next.
    pub fn move_on(self, fight: &Scope, next: &Button) {
        let desk = self.store.desk;
        if desk.read_untracked().review.is_none() {
            desk.write().clear_table();
            return fight.presses(next)();
        }
        desk.write().alert = Some(Alert {
            message: "A rolled attack is waiting. Apply or cancel it before the turn moves on."
                .to_owned(),
            anyway: Some((fight.subject.clone(), next.command.clone())),
        });
        browser::reveal_soon(".review .confirm");
    }

    pub fn pick(self, id: &str) {
        self.store.desk.write().clear_table();
        self.picked.set(id.to_owned());
        browser::reveal_soon(".stage .masthead");
    }
}
