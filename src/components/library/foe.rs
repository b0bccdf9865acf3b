//! A foe's page in the bestiary, and how the party would fare against it.

use std::time::Duration;

use leptos::prelude::*;
use tableside_rules::campaign::Forecast;
use tableside_rules::sheet::{Category, EntryPage, FoeCard};

use super::browsing::Browsing;
use crate::browser;
use crate::components::fight::tactics;
use crate::widgets::{group, icon, line, live, nothing, small, span, status, strong};

/// Enough for a margin of error of 5%.
const FIGHTS: u32 = 400;
const SLICE_MILLISECONDS: u64 = 20;
/// It waits for a pause in the typing.
const PAUSE: Duration = Duration::from_millis(400);

pub fn card(page: &EntryPage, card: &FoeCard) -> AnyView {
    let figures = |class, all: &[(String, String)]| {
        let figure = |(label, value): &(String, String)| {
            group("", vec![small("", label), strong("", value)])
        };
        group(class, all.iter().map(figure).collect())
    };
    let pairs = |all: &[(String, String)]| {
        let pair = |(name, told): &(String, String)| {
            view! { <div><dt>{name.clone()}</dt><dd>{told.clone()}</dd></div> }.into_any()
        };
        view! { <dl>{all.iter().map(pair).collect::<Vec<_>>()}</dl> }.into_any()
    };
    let name = view! { <h2>{page.name.clone()}</h2> }.into_any();
    let head = vec![
        group("entry-emblem", vec![icon(card.icon.into())]),
        group("grow", vec![name, small("", &card.line), line("flavour", &page.told)]),
        figures("foe-shields", &card.shields),
    ];
    let mut parts = vec![group("foe-head", head), figures("entry-figures", &card.scores)];
    for (heading, list) in &card.lists {
        let heading = view! { <h3 class="cap">{*heading}</h3> }.into_any();
        parts.push(group("", vec![group("rule", vec![heading]), pairs(list)]));
    }
    parts.extend([tactics(&card.tactics), group("foe-spoils", vec![pairs(&card.spoils)])]);
    view! { <article class="entry-card foe-card plate">{parts}</article> }.into_any()
}

/// The forecast against the open entry, played in slices so that the page stays live.
#[derive(Clone, Copy)]
pub struct Trial {
    browsing: Browsing,
    /// Counts the changes, so that a slice of an earlier forecast stops.
    run: StoredValue<u32>,
    /// The fights that were won, and those that were played.
    tally: RwSignal<Option<(u32, u32)>>,
}

impl Trial {
    pub fn new(browsing: Browsing) -> Self {
        let trial = Self { browsing, run: StoredValue::new(0), tally: RwSignal::new(None) };
        Effect::new(move || {
            let page = browsing.page.read();
            let is_a_foe = page.as_ref().is_some_and(|page| page.category.tab() == Category::Foe);
            let run = trial.run.get_value().wrapping_add(1);
            trial.run.set_value(run);
            trial.tally.set(None);
            if is_a_foe {
                set_timeout(move || trial.play_a_slice(run, None), PAUSE);
            }
        });
        trial
    }

    fn start(self) -> Option<Forecast> {
        let Browsing { store, opened, .. } = self.browsing;
        let campaign = self.browsing.campaign();
        store.library(|library| library.foe_forecast(&campaign, &opened.read())).ok()
    }

    fn play_a_slice(self, run: u32, forecast: Option<Forecast>) {
        if self.run.try_get_value() != Some(run) {
            return;
        }
        let Some(mut forecast) = forecast.or_else(|| untrack(|| self.start())) else { return };
        let until = browser::now() + SLICE_MILLISECONDS;
        let (wins, fights) = loop {
            let results = forecast.play(browser::seed(), 1);
            if results.fights >= FIGHTS || browser::now() >= until {
                break (results.wins, results.fights);
            }
        };
        self.tally.set(Some((wins, fights)));
        if fights < FIGHTS {
            set_timeout(move || self.play_a_slice(run, Some(forecast)), Duration::ZERO);
        }
    }

    pub fn view(self) -> AnyView {
        let sentence = live(move || {
            let Some((wins, fights)) = self.tally.get() else { return nothing() };
            let chance = f64::from(wins) / f64::from(fights);
            let figure = status(
                "accent",
                "Win chance",
                chance,
                format!("{}%", (wins * 200 / fights).div_ceil(2)),
            );
            vec![span("", "Your party, rested, wins "), figure, span("", " of such fights.")]
                .into_any()
        });
        // The figure is read out once it has settled.
        let is_busy =
            move || self.tally.get().is_none_or(|(_, fights)| fights < FIGHTS).to_string();
        view! { <div class="foe-odds dim" aria-busy=is_busy>{sentence}</div> }.into_any()
    }
}
