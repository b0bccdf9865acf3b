//! The bench's head, and whichever cards its report has.

use leptos::prelude::*;
use tableside_rules::bench::Report;
use tableside_rules::sheet::Tone;

use super::figures::card;
use super::grid::{self, Sample};
use super::runner::Runner;
use super::{chart, ladder, sentence};
use crate::browser;
use crate::components::alerts;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{Tap, group, line, live, note, nothing, title};

pub fn screen(store: Store) -> AnyView {
    let (runner, sample) = (Runner::new(store), Sample::default());
    let head = vec![
        title("Balance bench"),
        live(move || sentence::asks(runner)),
        live(move || tools(runner)),
    ];
    let cards = live(move || match &*runner.report.read() {
        Some(report) => cards(runner, report, sample),
        None => waiting(runner),
    });
    let body = vec![sentence::sentence(runner), live(move || state(runner)), cards];
    group(
        "bench",
        vec![
            group("bench-head", head),
            group("bench-body", body),
            grid::sample_dialog(runner, sample),
        ],
    )
}

fn tools(runner: Runner) -> AnyView {
    let is_blank = runner.report.read().is_none();
    let export = move || {
        if let Some(report) = &*runner.report.read_untracked() {
            // Without the byte order mark, Excel misreads anything but ASCII.
            browser::download_text("Balance bench", &["\u{feff}", &report.csv()].concat(), "csv");
        }
    };
    let run = match runner.progress.read().is_some() {
        true => Tap::new("btn", "Cancel").icon("x").on(move || runner.cancel()),
        false => Tap::new("btn go", "Run")
            .icon("dice")
            .unless(!runner.problem.read().is_empty())
            .on(move || runner.start()),
    };
    let print = Tap::glyph("btn", "print", "Print").unless(is_blank).on(browser::print);
    group(
        "buttons",
        vec![print, Tap::new("btn", "Export").icon("share").unless(is_blank).on(export), run],
    )
}

/// How far the run has got, or what stands in its way.
fn state(runner: Runner) -> AnyView {
    if let Some(progress) = runner.progress.get() {
        let share = format!("{:.0}", progress * 100.0);
        let style = format!("--share:{share}%");
        return view! { <div role="progressbar" aria-label="Progress" aria-valuenow=share style=style></div> }.into_any();
    }
    let problem = runner.problem.read();
    if !problem.is_empty() {
        let afresh =
            Tap::new("btn", "Start afresh").on(move || runner.store.go(Route::Bench(Vec::new())));
        return alerts::problem(&problem, afresh);
    }
    let stopped = "Cancelled. These are the fights played so far, so the margins are wider.";
    note(Tone::Accent, if runner.is_cancelled.get() { stopped } else { "" })
}

fn waiting(runner: Runner) -> AnyView {
    let (game, campaign) = runner.campaign();
    let campaign = runner.store.campaigns().into_iter().find(|card| card.id == campaign);
    let rules = campaign
        .map_or("its default rules".to_owned(), |card| format!("the house rules of {}", card.name));
    let about = format!(
        "The bench plays {} by {rules}, and changes nothing. Tap an underlined part to change the \
        question, then Run. The address holds the question, and the same one gives the same answer.",
        game.cover().name
    );
    group("blocks", vec![note(Tone::Bad, &runner.warning.read()), line("note", &about)])
}

fn cards(runner: Runner, report: &Report, sample: Sample) -> AnyView {
    let Report { grid, chart, shifts, ladder, notes, .. } = report;
    let notes = notes.iter().map(|text| line("", text)).collect();
    let class = if ladder.is_some() || chart.is_none() && shifts.is_none() {
        "plate spanning"
    } else {
        "plate"
    };
    let parts = vec![
        grid.as_ref().map_or_else(nothing, |grid| grid::chances(runner, grid, shifts.is_some())),
        chart.as_ref().map_or_else(nothing, chart::by_level),
        shifts.as_deref().map_or_else(nothing, grid::shifts),
        grid.as_ref().map_or_else(nothing, |grid| grid::chosen(runner, grid, sample)),
        ladder.as_ref().map_or_else(nothing, |all| ladder::ladder(runner, all)),
        card(class, "How they played", "", notes),
    ];
    group("bench-cards", parts)
}
