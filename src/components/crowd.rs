//! A crowd of locals for the GM.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{Game, arg};
use tableside_rules::sheet::{Local, Region};

use super::keeping::Keeping;
use super::race_roller::swatch;
use crate::browser::{self, preferences};
use crate::store::Store;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::{Action, Tap, group, heading, line, nothing, small, span, stepper};

const MOST_PEOPLE: usize = 100;
const USUAL_SIZE: usize = 12;
const HELD: &str = "crowd";

#[derive(Clone, Copy)]
pub struct Crowd {
    size: RwSignal<String>,
    keeping: Keeping,
}

impl Crowd {
    pub fn new(store: Store) -> Self {
        let held = preferences::held(HELD).and_then(|json| serde_json::from_value(json).ok());
        if let Some(crowd) = held {
            store.crowd.set(crowd);
        }
        let size = Some(store.crowd.read_untracked().1.len()).filter(|size| *size > 0);
        Self {
            size: RwSignal::new(size.unwrap_or(USUAL_SIZE).to_string()),
            keeping: Keeping::new(store),
        }
    }

    pub fn view(self, store: Store, game: Game, region: &Region) -> AnyView {
        let (region, name) = (region.id.as_str(), &region.name);
        let (size, place) = (self.size, [game.cover().id, region].concat());
        let count: Option<usize> = size.read().trim().parse().ok();
        let step = |to: usize| {
            (1..=MOST_PEOPLE)
                .contains(&to)
                .then(|| -> Action { Box::new(move || size.set(to.to_string())) })
        };
        let typed = Rc::new(move |edit| {
            if let Edit::Typed(text) = edit {
                size.set(text);
            }
        });
        let now = count.unwrap_or(0).min(MOST_PEOPLE + 1);
        let box_ = textbox("Crowd size", &size.read(), "numeric", false, typed);
        let sizer = group(
            "field number",
            vec![stepper("crowd size", box_, step(now.saturating_sub(1)), step(now + 1))],
        );
        let (rolled_in, people) = &*store.crowd.read();
        let people = if *rolled_in == place { &people[..] } else { &[] };
        let region = region.to_owned();
        let roll = Tap::new("btn alt", "Roll a crowd").icon("party").repeats().on(move || {
            let (region, place) = (region.clone(), place.clone());
            store.roll(Arc::new(move |dice| {
                let campaign = store.campaign_id_of(game);
                let people = store.library(|library| {
                    library.crowd(game, &campaign, &region, count.unwrap_or(0), dice)
                })?;
                preferences::hold(HELD, &serde_json::json!([place, people]));
                self.keeping.forget();
                store.crowd.set((place.clone(), people));
                browser::reveal_soon(".figures");
                Ok(())
            }));
        });
        let figures =
            people.iter().map(|local| swatch("figure-of", local.colour, "", &local.key)).collect();
        let top = group("crowd-top", vec![roll, sizer, group("figures", figures)]);
        group(
            "crowd",
            vec![
                top,
                if people.is_empty() {
                    nothing()
                } else {
                    roster(self.keeping, game, name, people)
                },
            ],
        )
    }
}

fn roster(keeping: Keeping, game: Game, region: &str, people: &[Local]) -> AnyView {
    let store = keeping.store;
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for local in people {
        let place = tally.iter().position(|(name, _)| *name == local.people);
        let count = place.map_or(0, |place| tally.remove(place).1) + 1;
        tally.push((&local.people, count));
    }
    // Commonest first. Each other type of key would add a copy of the sort to the download.
    tally.sort_by_cached_key(|(_, count)| (people.len() - count) as u64);
    let tally: Vec<String> = tally.iter().map(|(name, count)| format!("{count} {name}")).collect();
    let draw = |(place, local): (usize, &Local)| {
        let name = if local.name.is_empty() {
            local.people.clone()
        } else {
            format!("{}, {}", local.name, local.people)
        };
        let words = group("grow", vec![span("name", &name), small("", &local.detail)]);
        let make = local.make.clone();
        let tap =
            Tap::holding("local", vec![swatch("swatch", local.colour, "", &local.key), words]);
        let tap = tap.on(move || store.send(&store.enter_game(game), make.clone()));
        let who = local.make.clone().with(arg::NAME, &local.name).with(arg::LOOK, &local.detail);
        let keep = Tap::new("btn bare", "Keep").named(format!("Keep {name}"));
        let keep = keeping.button(game, place, keep, &who, [&local.people, region]);
        view! { <li>{vec![tap, keep]}</li> }
    };
    let locals: Vec<_> = people.iter().enumerate().map(draw).collect();
    let list = view! { <ul class="locals" aria-label="Crowd">{locals}</ul> }.into_any();
    group(
        "section",
        vec![
            heading(
                "The crowd",
                small("", "Tap anyone to make them a character, or keep them in the journal"),
            ),
            line("note", &tally.join(" · ")),
            list,
        ],
    )
}
