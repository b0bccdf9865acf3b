//! Fetching parts of the app, and doing things once they are here.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use tableside_rules::campaign::Game;
use tableside_rules::parts::Need;

use super::desk::Held;
use super::state::Store;
use crate::browser;

pub fn are_loaded(needs: &[Need]) -> bool {
    needs.iter().all(|need| need.is_loaded())
}

impl Store {
    /// The games whose records wait to be opened.
    pub fn awaited_games(self) -> Vec<Need> {
        self.vault.read_untracked().saves.awaited_games().into_iter().map(Game::code).collect()
    }

    /// Whether this is loaded. It subscribes.
    pub fn has(self, need: Need) -> bool {
        self.fetched.track();
        need.is_loaded()
    }

    /// Fetches parts side by side, opens the records that waited for them, and tells `done` whether
    /// they all came.
    pub fn load(self, needs: &[Need], done: Box<dyn Fn(bool)>) {
        let missing: Rc<[Need]> = needs.iter().copied().filter(|need| !need.is_loaded()).collect();
        if missing.is_empty() {
            return done(true);
        }
        let (left, done) = (Rc::new(Cell::new(missing.len())), Rc::<dyn Fn(bool)>::from(done));
        *self.fetching.write_value() += 1;
        for &need in missing.iter() {
            let (missing, left, done) = (missing.clone(), left.clone(), done.clone());
            wasm_bindgen_futures::spawn_local(async move {
                need.load().await;
                self.refresh();
                self.fetched.notify();
                if left.replace(left.get() - 1) == 1 {
                    done(are_loaded(&missing));
                    *self.fetching.write_value() -= 1;
                    self.announce_when_idle();
                }
            });
        }
    }

    /// Fetches what nobody is waiting for, once the page is drawn. If that fails, whatever comes to
    /// need it will say so.
    pub fn load_quietly(self, needs: Vec<Need>) {
        if are_loaded(&needs) {
            return;
        }
        *self.fetching.write_value() += 1;
        let start = move || {
            self.load(&needs, Box::new(|_| ()));
            *self.fetching.write_value() -= 1;
            self.announce_when_idle();
        };
        set_timeout(start, Duration::ZERO);
    }

    /// Does what a tap asked for: at once if these are loaded, and otherwise when they are, unless
    /// the user has left the page. The page shows the wait, and any failure with a way to try again.
    pub fn once_loaded(self, needs: Vec<Need>, act: impl Fn() + Send + Sync + 'static) {
        self.hold(needs, Arc::new(act));
    }

    fn hold(self, needs: Vec<Need>, act: Arc<dyn Fn() + Send + Sync>) {
        if are_loaded(&needs) {
            return act();
        }
        self.desk.write().held = Some(Held::Loading);
        let (page, wanted) = (self.route.read_untracked().page(), needs.clone());
        let done = move |came: bool| {
            if self.route.read_untracked().page() != page {
                return;
            }
            let (needs, again) = (needs.clone(), act.clone());
            let again = Arc::new(move || self.hold(needs.clone(), again.clone()));
            self.desk.write().held = if came { None } else { Some(Held::Failed(again)) };
            if came {
                act();
            }
        };
        self.load(&wanted, Box::new(done));
    }

    /// Tells `boot.js` that the page has what it needs, so that the worker may have the line.
    /// It waits a moment first, since what has just been drawn may ask for more.
    pub(super) fn announce_when_idle(self) {
        let announce = move || {
            if self.fetching.get_value() == 0 {
                browser::announce("tableside:started");
            }
        };
        set_timeout(announce, Duration::ZERO);
    }
}
