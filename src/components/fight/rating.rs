//! How hard a fight is, worked out again as the GM builds it.

use leptos::prelude::*;
use tableside_rules::campaign::Forecast;
use tableside_rules::sheet::{Side, percent};

use super::screen::Screen;
use crate::browser;
use crate::components::offer::adds_foes;

const FIGHTS: u32 = 300;
const SLICE_MILLISECONDS: u64 = 20;

/// Keeps the store's `rating` true of the fight on show, until it starts or while foes are added.
pub fn keep_rating(screen: Screen) {
    let (store, run) = (screen.store, StoredValue::new(0_u32));
    let is_adding = Memo::new(move |_| {
        store.desk.read().offer.as_ref().is_some_and(|open| adds_foes(&open.command))
    });
    Effect::new(move || {
        run.update_value(|run| *run += 1);
        store.rating.set(String::new());
        let Some((id, tracker)) = &*screen.fight.read() else { return };
        let has = |side| tracker.combatants.iter().any(|each| each.side == side);
        if (tracker.round == 0 || is_adding.get())
            && has(Side::Party)
            && has(Side::Foes)
            && let Ok(forecast) = store.library(|library| library.forecast(id))
        {
            store.rating.set("Working out how hard it is…".to_owned());
            play(screen, forecast, 0, (run, run.get_value()));
        }
    });
}

fn play(screen: Screen, mut forecast: Forecast, mut played: u32, run: (StoredValue<u32>, u32)) {
    browser::soon(Box::new(move || {
        if run.0.try_get_value() != Some(run.1) {
            return;
        }
        let until = browser::now() + SLICE_MILLISECONDS;
        while played < FIGHTS && browser::now() < until {
            played = forecast.play(played.into(), 1).fights;
        }
        if played < FIGHTS {
            return play(screen, forecast, played, run);
        }
        let results = forecast.play(0, 0);
        let share =
            |count: u32| percent((f64::from(count * 100) / f64::from(FIGHTS)).round() / 100.0);
        screen.store.rating.set(format!(
            "{}: in {FIGHTS} fights the party won {}, and someone died or broke in {}.",
            results.rating().name(),
            share(results.wins),
            share(results.tragedies)
        ));
    }));
}
