//! Starting a campaign: its game and its name.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::{Game, GameVerb, arg};

use super::alerts;
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::{Tap, emblem, group, icon, nothing, segments, small, span};

#[derive(Clone)]
struct Form {
    game: Game,
    name: String,
    fault: Option<String>,
}

#[derive(Clone, Copy)]
pub struct NewCampaign {
    store: Store,
    form: RwSignal<Option<Form>>,
}

impl NewCampaign {
    pub fn new(store: Store) -> Self {
        Self { store, form: RwSignal::new(None) }
    }

    pub fn open(self) {
        self.form.set(Some(Form { game: self.store.game(), name: String::new(), fault: None }));
    }

    pub fn dialog(self) -> AnyView {
        let content = move || self.form.get().map(|form| ("New campaign".into(), self.body(&form)));
        dialog(content, move || self.form.set(None))
    }

    fn body(self, form: &Form) -> AnyView {
        let choice = |&game: &Game| {
            let cover = game.cover();
            Tap::holding("pick", vec![emblem(cover.id), span("name", cover.name), icon("check")])
                .pressed(game == form.game)
                .on(move || self.form.set(self.form.get().map(|form| Form { game, ..form })))
        };
        let typed = Rc::new(move |edit| match edit {
            Edit::Typed(name) => {
                self.form.set(self.form.get().map(|form| Form { name, fault: None, ..form }));
            }
            Edit::Entered => self.start(),
            _ => {}
        });
        let name = vec![
            span("label", "Name"),
            textbox("Name", &form.name, "text", false, typed),
            small("", &format!("Left empty, it is “{} campaign”.", form.game.cover().name)),
        ];
        let fault = form.fault.as_ref().map_or_else(nothing, |why| alerts::problem(why, nothing()));
        let start = Tap::new("btn go big", "Start campaign").on(move || self.start());
        let parts = vec![
            group("field", name),
            segments("games", "Game", Game::ALL.iter().map(choice).collect()),
            small("", form.game.cover().blurb),
            group("confirm", vec![fault, group("buttons", vec![start])]),
        ];
        group("offer", parts)
    }

    fn start(self) {
        let Some(form) = self.form.get_untracked() else { return };
        // First, since the page that holds this form goes once the campaign is made.
        self.form.set(None);
        let needs = [self.store.needs_to_act(), vec![form.game.code()]].concat();
        self.store.once_loaded(needs, move || self.found(form.clone()));
    }

    fn found(self, form: Form) {
        self.store.send(form.game.cover().id, GameVerb::NewCampaign.with(arg::NAME, &form.name));
        let refusal = self.store.desk.write().alert.take();
        if let Some(refusal) = refusal {
            self.form.set(Some(Form { fault: Some(refusal.message), ..form }));
        }
    }
}
