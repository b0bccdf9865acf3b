//! The trauma gauge: a rope bent into an arc, which frays as the value nears its limit.

use std::f64::consts::PI;
use std::fmt::Write;

// The browser's own, since Rust's would add 5 KB to the download.
use js_sys::Math::{cos, sin};
use leptos::prelude::*;

// In tenths of a pixel, so that every coordinate prints as a whole number.
const CENTRE: (f64, f64) = (1950.0, 1800.0);
const RADIUS: f64 = 1430.0;
const HALF_WIDTH: f64 = 95.0;
const NOTCH_RADII: (f64, f64) = (1100.0, 1190.0);
const SWEEP: f64 = PI * 4.0 / 3.0;

const TWISTS: u32 = 150;
const MOST_NOTCHES: i32 = 30;
/// How far along the rope it starts to come loose.
const LOOSE_FROM: f64 = 0.62;

/// SVG path data, one for each way that a line is drawn.
#[derive(Default)]
struct Paths {
    slack: String,
    strained: String,
    loose: String,
    notches: [String; 3],
}

pub fn rope(value: i32, limit: i32) -> AnyView {
    let strain = (f64::from(value) / f64::from(limit.max(1))).clamp(0.0, 1.0);
    let mut paths = Paths::default();
    (0..TWISTS).for_each(|twist| paths.twist(twist, strain));
    paths.last_threads(strain);
    paths.notches(strain, limit.clamp(1, MOST_NOTCHES));
    let [empty, filled, late] = paths.notches;
    let mut end = String::new();
    trace(&mut end, 'M', &[(1.0, RADIUS - 130.0), (1.0, RADIUS + 130.0)]);
    let layers = [
        ("fibre", paths.slack),
        ("fibre strained", paths.strained),
        ("fibre loose", paths.loose),
        ("notch", empty),
        ("notch strained", filled),
        ("notch loose", late),
        ("limit", end),
    ];
    let layers = layers.map(|(class, data)| view! { <path class=class d=data></path> }).to_vec();
    view! { <svg class="rope" viewBox="0 0 3900 2750" aria-hidden="true">{layers}</svg> }.into_any()
}

impl Paths {
    /// One fibre across the rope, and perhaps a stray end flying from it.
    fn twist(&mut self, twist: u32, strain: f64) {
        let along = f64::from(twist) / f64::from(TWISTS) * 0.975;
        let noise = |salt: u32| scatter(twist * 7 + salt);
        if along >= strain {
            // What is left of the rope wears thinner, until only threads hold.
            let width = HALF_WIDTH * (1.0 - strain / LOOSE_FROM * 0.7);
            if strain < LOOSE_FROM {
                fibre(&mut self.slack, along, 0.025, RADIUS - width, RADIUS + width);
            }
            return;
        }
        let fray = (along * strain).powi(2);
        let is_loose = along + (noise(0) - 0.5) * 0.08 > LOOSE_FROM && strain > LOOSE_FROM;
        let path = if is_loose { &mut self.loose } else { &mut self.strained };
        let spread = |salt| HALF_WIDTH * (1.0 + fray * (noise(salt) * 2.2 - 0.7));
        fibre(path, along, 0.025 + fray * noise(1) * 0.03, RADIUS - spread(2), RADIUS + spread(3));
        if noise(4) < fray * 1.6 {
            let (length, lift) =
                (0.025 + noise(5) * 0.05, 70.0 + noise(6) * (120.0 + 230.0 * fray));
            let from = RADIUS + HALF_WIDTH * 0.6;
            trace(path, 'M', &[(along, from)]);
            let curl = [(0.4, 0.6), (0.8, 0.3 + noise(1) * 0.4), (1.0, 1.0)];
            trace(path, 'C', &curl.map(|(on, up)| (along + length * on, from + lift * up)));
        }
    }

    fn last_threads(&mut self, strain: f64) {
        if !(LOOSE_FROM..1.0).contains(&strain) {
            return;
        }
        for thread in 0..=((1.0 - strain) * 12.0) as u32 {
            let point = |step: u32| {
                let left = f64::from(12 - step) / 12.0;
                let sway = sin(f64::from(thread) * 2.1 + left * 4.0) * 70.0 * left.sqrt();
                (1.0 - (1.0 - strain) * left, RADIUS + sway)
            };
            trace(&mut self.slack, 'M', &(0..=12).map(point).collect::<Vec<_>>());
        }
    }

    fn notches(&mut self, strain: f64, count: i32) {
        const GAP: f64 = 0.004;
        for notch in 0..count {
            let (from, to) =
                (f64::from(notch) / f64::from(count), f64::from(notch + 1) / f64::from(count));
            let kind =
                if (from + to) / 2.0 > strain { 0 } else { 1 + usize::from(from > LOOSE_FROM) };
            let edge = |step: u32| from + GAP + (to - from - 2.0 * GAP) * f64::from(step) / 12.0;
            let inner = (0..=12).map(|step| (edge(step), NOTCH_RADII.0));
            let outer = (0..=12).rev().map(|step| (edge(step), NOTCH_RADII.1));
            trace(&mut self.notches[kind], 'M', &inner.chain(outer).collect::<Vec<_>>());
            self.notches[kind].push('z');
        }
    }
}

fn fibre(path: &mut String, along: f64, slant: f64, inner: f64, outer: f64) {
    trace(path, 'M', &[(along, inner)]);
    trace(
        path,
        'C',
        &[(along + slant * 0.6, inner), (along + slant * 0.4, outer), (along + slant, outer)],
    );
}

/// Adds a path command through points given as a share of the arc and a radius.
fn trace(path: &mut String, command: char, points: &[(f64, f64)]) {
    path.push(command);
    for (along, radius) in points {
        let angle = (along - 0.5) * SWEEP;
        _ = write!(
            path,
            "{} {} ",
            (CENTRE.0 + radius * sin(angle)) as i32,
            (CENTRE.1 - radius * cos(angle)) as i32
        );
    }
}

/// A number from 0 to 1 that looks random and is the same each time, so the rope holds still.
fn scatter(seed: u32) -> f64 {
    (sin(f64::from(seed) * 12.9898) * 43_758.5).fract().abs()
}
