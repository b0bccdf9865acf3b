//! One contender's chances by level, each line in its 95% band.

use leptos::prelude::*;
use tableside_rules::bench::{Chart, Estimate};
use tableside_rules::sheet::Tone;

use super::figures::{card, chance, points};
use crate::widgets::note;

const LEFT: f64 = 40.0;
const RIGHT: f64 = 396.0;
const TOP: f64 = 41.0;
const BOTTOM: f64 = 345.0;
const LINE_HEIGHT: f64 = 16.0;
const STYLES: [&str; 3] = ["series chosen", "series second", "series third"];

fn path(class: &'static str, d: String) -> AnyView {
    view! { <path class=class d=d></path> }.into_any()
}

fn text(class: &'static str, x: f64, y: f64, words: String) -> AnyView {
    view! { <text class=class x=format!("{x:.1}") y=format!("{y:.1}")>{words}</text> }.into_any()
}

fn through(points: impl Iterator<Item = (f64, f64)>) -> String {
    let each = |(at, (x, y))| format!("{}{x:.1} {y:.1}", if at == 0 { 'M' } else { 'L' });
    points.enumerate().map(each).collect()
}

pub fn by_level(chart: &Chart) -> AnyView {
    let all = || chart.series.iter().flat_map(|series| &series.points).map(|(_, chance)| chance);
    let lowest = (all().map(|chance| chance.low).fold(0.4, f64::min) * 10.0).floor();
    let highest = (all().map(|chance| chance.high).fold(0.6, f64::max) * 10.0).ceil();
    let top = f64::from(chart.levels.last().copied().unwrap_or(2) - 1);
    let x = |level: i32| LEFT + (RIGHT - LEFT) * f64::from(level - 1) / top;
    let y = |chance: f64| BOTTOM - (BOTTOM - TOP) * (chance * 10.0 - lowest) / (highest - lowest);

    let mut parts = Vec::new();
    for tenth in lowest as i32..=highest as i32 {
        let at = y(f64::from(tenth) / 10.0);
        parts.push(path(
            if tenth == 5 { "half" } else { "grid" },
            format!("M{LEFT} {at:.1}H{RIGHT}"),
        ));
        parts.push(text("end", LEFT - 8.0, at + 4.0, format!("{}%", tenth * 10)));
    }
    parts.extend(
        chart.levels.iter().map(|&at| text("middle", x(at), BOTTOM + 20.0, at.to_string())),
    );
    parts.push(text("", RIGHT + 18.0, BOTTOM + 20.0, "Level".to_owned()));
    parts.push(path("half", format!("M{:.1} {}V{BOTTOM}", x(chart.level), TOP - 12.0)));

    let here = |points: &[(i32, Estimate)]| {
        points.iter().find(|(at, _)| *at == chart.level).map(|found| found.1)
    };
    let (mut labels, mut lines, mut told) = (Vec::<f64>::new(), Vec::new(), Vec::new());
    for (series, class) in chart.series.iter().zip(STYLES) {
        let Some(&(_, last)) = series.points.last() else { continue };
        let edge = |pick: fn(&Estimate) -> f64| {
            series.points.iter().map(move |(at, one)| (x(*at), y(pick(one))))
        };
        let mut label = y(last.value) + 4.0;
        while labels.iter().any(|other| (other - label).abs() < LINE_HEIGHT) {
            label += if last.value < 0.5 { -2.0 } else { 2.0 };
        }
        labels.push(label);
        let dot = here(&series.points).map(|one| (x(chart.level), y(one.value)));
        let drawn = vec![
            path("band", through(edge(|one| one.high).chain(edge(|one| one.low).rev()))),
            path("mean", through(edge(|one| one.value))),
            path("spot", through(dot.into_iter().chain(dot))),
            text("", RIGHT + 10.0, label, format!("vs {}", series.against)),
        ];
        // The chosen line is drawn last, on top.
        lines.insert(0, view! { <g class=class>{drawn}</g> }.into_any());
        let levels = series.points.iter().map(|(at, one)| format!("level {at}, {}", chance(*one)));
        told.push(format!(
            "Against {}: {}.",
            series.against,
            levels.collect::<Vec<_>>().join("; ")
        ));
    }
    parts.extend(lines);
    if let Some((series, one)) =
        chart.series.first().and_then(|first| Some((first, here(&first.points)?)))
    {
        let words = format!(
            "Level {} vs {}: {}% ± {}",
            chart.level,
            series.against,
            points(one.value),
            points(one.margin())
        );
        let half = words.chars().count() as f64 * 3.2;
        let centre = x(chart.level).clamp(half + 14.0, 500.0 - half);
        parts.push(path("flag", format!("M{:.1} 15h{:.1}", centre - half, 2.0 * half)));
        parts.push(text("middle on-flag", centre, 19.5, words));
    }
    let name = format!("{}’s chance to win, by level. {}", chart.name, told.join(" "));
    let picture = view! { <svg class="by-level" viewBox="0 0 516 372" role="img" aria-label=name>{parts}</svg> };
    let about = "Chance to win a duel. Each band is the 95% margin of error.";
    let parts = vec![picture.into_any(), note(Tone::Accent, &chart.verdict)];
    card("plate", &format!("{}, level by level", chart.name), about, parts)
}
