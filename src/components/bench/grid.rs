//! The table of win chances, its chosen cell, and what a change has moved.

use leptos::prelude::*;
use tableside_rules::bench::{Cell, Estimate, Grid, Shift};
use tableside_rules::sheet::{Entry, Tone};

use super::figures::{amount, card, cell, chance, change, fact, head, points, table};
use super::runner::Runner;
use crate::components::log;
use crate::widgets::dialog::dialog;
use crate::widgets::{Tap, group, line, note, nothing, small, span};

const SHADES: [&str; 7] = ["lose3", "lose2", "lose1", "even", "win1", "win2", "win3"];

/// A chance whose interval holds one half has no colour.
fn shade(wins: Estimate) -> &'static str {
    let depth = 1 + [0.095, 0.175].iter().filter(|&&step| (wins.value - 0.5).abs() > step).count();
    match () {
        () if wins.low > 0.5 => SHADES[3 + depth],
        () if wins.high < 0.5 => SHADES[3 - depth],
        () => SHADES[3],
    }
}

fn figure(wins: Estimate, unit: &str) -> AnyView {
    let shown = points(wins.value) + unit;
    view! { <data value=wins.value.to_string()>{shown}</data> }.into_any()
}

pub fn chances(runner: Runner, grid: &Grid, is_a_change: bool) -> AnyView {
    let square = |row: usize, column: usize| {
        let Some(one) = &grid.cells[row][column] else {
            return cell(if row == column { "self" } else { "even" }, nothing());
        };
        let moved = one.moved.filter(|(_, is_real)| *is_real);
        let moved = moved.map(|(by, _)| format!("{:+.0}", by.value * 100.0).replace('-', "−"));
        let tap =
            Tap::holding("", vec![figure(one.wins, ""), small("", &moved.unwrap_or_default())]);
        cell(
            shade(one.wins),
            tap.repeats()
                .pressed(grid.focus == (row, column))
                .on(move || runner.choose(row, column)),
        )
    };
    let row = |(row, name): (usize, &String)| {
        let overall = grid.overall[row]
            .map(|all| vec![figure(all, "%"), small("", &format!("± {}", points(all.margin())))]);
        let squares = (0..grid.names.len()).map(|column| square(row, column));
        let overall = cell("overall", overall.unwrap_or_default().into_any());
        [head("row", name)].into_iter().chain(squares).chain([overall]).collect()
    };
    let heads =
        grid.names.iter().map(String::as_str).chain(["Overall"]).map(|name| head("col", name));
    let heads = [cell("", nothing())].into_iter().chain(heads).collect();
    let margin =
        grid.cells.iter().flatten().flatten().map(|one| one.wins.margin()).fold(0.0, f64::max);
    let scale = SHADES.map(|shade| group(shade, Vec::new()));
    let legend = vec![
        span("", "Row loses"),
        group("scale", scale.into()),
        span("", "Row wins"),
        span(
            "leeway",
            &format!("Each within ± {}. A plain square is too close to call", points(margin)),
        ),
    ];
    let about = match is_a_change {
        true => "Of 100 duels after the change, how many the row wins, and how far that has moved.",
        false => "Of 100 duels, how many the row wins. Choose a square to see more.",
    };
    let rows = grid.names.iter().enumerate().map(row).collect();
    card(
        "plate",
        &grid.title,
        about,
        vec![table("heat", "Win chances", heads, rows), group("key-to-shades", legend)],
    )
}

/// Which sample duel is open, and its log.
pub type Sample = RwSignal<Option<(usize, Vec<Entry>)>>;

fn show(runner: Runner, sample: Sample, nth: usize) {
    match runner.with_bench(|bench| bench.sample(nth)) {
        Some(Err(refusal)) => runner.store.alert(refusal.message),
        log => sample.set(log.and_then(Result::ok).map(|log| (nth, log))),
    }
}

pub fn chosen(runner: Runner, grid: &Grid, sample: Sample) -> AnyView {
    let (row, column) = grid.focus;
    let (one, other) = (&grid.names[row], &grid.names[column]);
    let Some(Cell { wins, duels, stalemates, rounds, dealt, taken, moved, .. }) =
        grid.cells[row][column]
    else {
        return nothing();
    };
    let facts = vec![
        fact(&format!("{one} wins"), &chance(wins)),
        moved.map_or_else(nothing, |(by, _)| fact("Moved by", &change(by, true))),
        fact("Rounds", &amount(rounds)),
        fact(&format!("Damage by {one}"), &amount(dealt)),
        fact(&format!("Damage by {other}"), &amount(taken)),
        fact("Stalemates", &format!("{stalemates} of {duels} duels")),
    ];
    let watch =
        Tap::new("btn", "Read a sample fight").icon("fight").on(move || show(runner, sample, 0));
    let parts = vec![group("", facts), group("buttons", vec![watch])];
    card("plate", &format!("{one} against {other}"), "An average duel, with 95% intervals.", parts)
}

pub fn sample_dialog(runner: Runner, sample: Sample) -> AnyView {
    let content = move || {
        let (nth, entries) = sample.get()?;
        let rounds = entries.chunks(log::ENTRIES_SHOWN).map(|some| log::lines(&mut some.iter()));
        let another =
            Tap::new("btn", "Another fight").icon("dice").on(move || show(runner, sample, nth + 1));
        let parts = vec![group("buttons", vec![another]), group("", rounds.collect())];
        Some(("A sample fight".to_owned(), group("blocks", parts)))
    };
    dialog(content, move || sample.set(None))
}

pub fn shifts(shifts: &[Shift]) -> AnyView {
    let told = |shift: &Shift| {
        let [before, after] =
            [shift.before, shift.after].map(if shift.is_chance { chance } else { amount });
        let words =
            group("", vec![line("", &shift.what), small("", &format!("{before} → {after}"))]);
        group("cause", vec![words, span("moved", &change(shift.by, shift.is_chance))])
    };
    let body = match shifts.is_empty() {
        true => note(Tone::Accent, "Nothing has moved by more than chance."),
        false => group("", shifts.iter().map(told).collect()),
    };
    let about = "The same seeded duels, before and after. Nothing saved is changed.";
    card("plate", "What moved", about, vec![body])
}
