//! How the fight is likely to go, played out by workers or in slices so that the page stays live.

use leptos::prelude::*;
use tableside_rules::campaign::Forecast;
use tableside_rules::sheet::{Fate, Odds, Results, Side, percent};

use super::screen::Screen;
use crate::browser;
use crate::store::{Crew, Job};
use crate::widgets::{Tap, group, heading, line, live, nothing, small, span, status};

const FIGHTS: u32 = 10_000;
const FIGHTS_A_SHARE: u32 = 100;
const SLICE_MILLISECONDS: u64 = 30;
const MILLISECONDS_A_PICTURE: u64 = 150;

struct Run {
    forecast: Forecast,
    crew: Crew,
    /// How many fights have been played, or handed to the crew.
    dealt: u32,
    /// When its results were last shown.
    drawn: u64,
}

impl Run {
    fn advance(&mut self) {
        let Self { forecast, crew, dealt, .. } = self;
        for results in crew.played().iter().filter_map(|text| serde_json::from_str(text).ok()) {
            forecast.add(&results);
        }
        *dealt = forecast.results().fights.max(*dealt);
        let is_busy = crew.hand_out(&mut || {
            let fights = FIGHTS_A_SHARE.min(FIGHTS - *dealt);
            *dealt += fights;
            serde_json::to_string(&(browser::seed(), fights)).ok().filter(|_| fights > 0)
        });
        let until = browser::now() + SLICE_MILLISECONDS;
        while !is_busy && forecast.results().fights < FIGHTS && browser::now() < until {
            forecast.play(browser::seed(), 1);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Forecaster {
    screen: Screen,
    running: StoredValue<Option<Run>, LocalStorage>,
    results: RwSignal<Option<Results>>,
}

impl Forecaster {
    pub(super) fn new(screen: Screen) -> Self {
        let forecaster =
            Self { screen, running: StoredValue::new_local(None), results: RwSignal::new(None) };
        // A forecast is of one moment in one fight.
        Effect::new(move || {
            screen.fight.track();
            screen.store.library(|_| ());
            forecaster.running.set_value(None);
            forecaster.results.maybe_update(|results| results.take().is_some());
        });
        forecaster
    }

    fn start(self) {
        let (store, Some((id, _))) = (self.screen.store, self.screen.fight.get_untracked()) else {
            return;
        };
        match store.library(|library| library.forecast(&id)) {
            Ok(forecast) => {
                let home = (store.game(), store.campaign_id_of(store.game()));
                let crew = store.library(|library| Crew::hire(library, home, Job::Forecast(id)));
                self.running.set_value(Some(Run { forecast, crew, dealt: 0, drawn: 0 }));
                self.play_a_slice();
                browser::reveal_soon(".forecast");
            }
            Err(refusal) => store.alert(refusal.message),
        }
    }

    fn play_a_slice(self) {
        let Some(mut running) = self.running.try_write_value() else { return };
        let Some(run) = running.as_mut() else { return };
        run.advance();
        let (results, now) = (run.forecast.results(), browser::now());
        let is_done = results.fights >= FIGHTS;
        if is_done || now >= run.drawn + MILLISECONDS_A_PICTURE {
            self.results.set(Some(results.clone()));
            run.drawn = now;
        }
        if is_done {
            *running = None;
        } else {
            browser::soon(Box::new(move || self.play_a_slice()));
        }
    }

    pub fn view(self) -> AnyView {
        let has = move |side| {
            let fight = self.screen.fight.read();
            fight.iter().flat_map(|(_, all)| &all.combatants).any(|each| each.side == side)
        };
        let has_both_sides = Memo::new(move |_| has(Side::Party) && has(Side::Foes));
        live(move || if has_both_sides.get() { self.section() } else { nothing() })
    }

    fn section(self) -> AnyView {
        let results = self.results.get();
        let button = if self.running.read_value().is_some() {
            Tap::new("btn bare", "Stop").on(move || {
                self.running.set_value(None);
                self.results.notify();
            })
        } else {
            Tap::new("btn bare", "Forecast").icon("hourglass").on(move || self.start())
        };
        let body = results.as_ref().map_or_else(nothing, outlook);
        group("section forecast", vec![heading("How will it go?", button), body])
    }
}

fn outlook(results: &Results) -> AnyView {
    let fights = f64::from(results.fights.max(1));
    let share = |count: u32| f64::from(count) / fights;
    let wins = share(results.wins);
    // Agresti and Coull's 95% interval, which is honest near 0 and 1 too.
    let centre = (f64::from(results.wins) + 2.0) / (fights + 4.0);
    let margin = 1.96 * (centre * (1.0 - centre) / (fights + 4.0)).sqrt();
    let rounds = Odds::rounded((results.rounds as f64 / fights * 10.0).round() / 10.0);
    let told = format!(
        "that the party wins · margin of error {} · about {rounds} rounds",
        percent(margin)
    );
    let fate = |fate: &Fate| {
        let parts = [("falls", fate.fell), ("dies", fate.died), ("breaks", fate.broke)];
        let parts = parts.iter().filter(|(_, count)| *count > 0);
        let parts: Vec<String> =
            parts.map(|(what, count)| format!("{what} {}", percent(share(*count)))).collect();
        let told = if parts.is_empty() { "never fell".to_owned() } else { parts.join(" · ") };
        group("cause", vec![span("", &fate.name), span("dim", &told)])
    };
    let method = format!(
        "{} of {FIGHTS} fights played, with {} stalemates. {} {}",
        results.fights,
        results.stalemates,
        Forecast::TACTICS,
        results.manner.told(results.fights)
    );
    let parts = vec![
        group(
            "win",
            vec![status("figure accent", "Win chance", wins, percent(wins)), line("", &told)],
        ),
        group("", results.fates.iter().map(fate).collect()),
        small("", &method),
    ];
    group("blocks", parts)
}
