//! How many of a foe the party can take.

use leptos::prelude::*;
use tableside_rules::bench::{Ladder, Rung};
use tableside_rules::sheet::Rating;

use super::figures::{amount, card, cell, chance, fact, head, table};
use super::runner::Runner;
use crate::route::Route;
use crate::widgets::{Tap, group, span};

fn prepare(runner: Runner, ladder: &Ladder, rung: &Rung, class: &'static str) -> AnyView {
    let [new, add] = rung.prepare.clone();
    let name = format!("Prepare {} × {}", rung.count, ladder.foe);
    Tap::new(class, "Prepare").named(name).on(move || {
        let (store, campaign) = (runner.store, runner.campaign().1);
        if let Some(fight) = store.make(&campaign, new.clone()) {
            store.choose_campaign(&campaign);
            store.choose_fight(&fight);
            store.go(Route::Fight);
            store.send(&fight, add.clone());
        }
    })
}

pub fn ladder(runner: Runner, ladder: &Ladder) -> AnyView {
    let pick = |&(rating, place): &(Rating, Option<usize>)| {
        let Some(rung) = place.and_then(|place| ladder.rungs.get(place)) else {
            return card(
                "plate",
                rating.name(),
                "No number of them that was tried comes to this.",
                Vec::new(),
            );
        };
        let facts = vec![
            fact("The party wins", &chance(rung.wins)),
            fact("Someone dies or breaks", &chance(rung.tragedy)),
        ];
        let parts =
            vec![group("", facts), group("buttons", vec![prepare(runner, ladder, rung, "btn")])];
        let about = if rating == Rating::Deadly {
            "The fewest that make it so."
        } else {
            "The most that leave it so."
        };
        card("plate", &format!("{}: {} × {}", rating.name(), rung.count, ladder.foe), about, parts)
    };
    let row = |rung: &Rung| {
        let figures = [
            rung.rating.name().to_owned(),
            chance(rung.wins),
            chance(rung.tragedy),
            amount(rung.rounds),
            format!("{} of {}", rung.stalemates, rung.fights),
        ];
        let figures = figures.map(|figure| cell("", span("", &figure)));
        let button = cell("", prepare(runner, ladder, rung, "btn bare"));
        [head("row", &rung.count.to_string())].into_iter().chain(figures).chain([button]).collect()
    };
    let heads = [
        "How many",
        "Rating",
        "The party wins",
        "Someone dies or breaks",
        "Rounds",
        "Stalemates",
        "Fight",
    ];
    let all = table(
        "rungs",
        "Win chances",
        heads.map(|name| head("col", name)).into(),
        ladder.rungs.iter().map(row).collect(),
    );
    let about = "Each chance with its 95% interval.";
    let all =
        card("plate spanning", &format!("The party against {}", ladder.foe), about, vec![all]);
    vec![group("ratings spanning", ladder.picks.iter().map(pick).collect()), all].into_any()
}
