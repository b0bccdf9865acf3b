use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::Command;
use tableside_rules::dice::{Distribution, Expression};
use tableside_rules::sheet::{Odds, Tone, percent};

use crate::components::alerts;
use crate::components::dice_tray::with_tray;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::odds::chart;
use crate::widgets::{Tap, group, live, note, nothing, segments, small, span, status, title};

const EXAMPLES: [&str; 7] = ["3d6", "max(3d6,3d6)", "d20", "d%", "2d10+25", "4d6dl1", "3d6!"];

#[derive(Clone)]
struct Typed {
    dice: String,
    at_least: String,
}

impl Typed {
    fn in_address(store: Store) -> Self {
        match store.route.get() {
            Route::Dice { roll, at_least } => Self {
                dice: roll.unwrap_or_else(|| "3d6".to_owned()),
                at_least: at_least.unwrap_or_default(),
            },
            _ => Self { dice: String::new(), at_least: String::new() },
        }
    }

    fn show(self, store: Store) {
        store.redirect(Route::Dice {
            roll: Some(self.dice),
            at_least: Some(self.at_least).filter(|text| !text.is_empty()),
        });
    }
}

pub fn page(store: Store) -> AnyView {
    with_tray(
        store,
        "leaf lit dice-page",
        vec![title("Dice and odds"), live(move || form(store)), live(move || odds(store))],
    )
}

fn form(store: Store) -> AnyView {
    let typed = Typed::in_address(store);
    let roll = move || {
        let campaign = store.campaign().map(|campaign| campaign.id).unwrap_or_default();
        store
            .send(&campaign, Command::new("roll-dice").with("dice", Typed::in_address(store).dice));
    };
    let is_dice = typed.dice.parse::<Expression>().is_ok();
    let field = |class, label, text: &str, set: fn(Typed, String) -> Typed| {
        let on = Rc::new(move |edit| match edit {
            Edit::Typed(text) => set(Typed::in_address(store), text).show(store),
            Edit::Entered if is_dice => roll(),
            _ => {}
        });
        group(class, vec![span("label", label), textbox(label, text, "text", false, on)])
    };
    let controls = vec![
        field("field grow", "Dice", &typed.dice, |typed, dice| Typed { dice, ..typed }),
        field("field short", "At least", &typed.at_least, |typed, at_least| Typed {
            at_least,
            ..typed
        }),
        Tap::new("btn go", "Roll").icon("dice").unless(!is_dice).on(roll),
    ];
    let example = |dice: &'static str| {
        Tap::new("chip", dice)
            .pressed(typed.dice == dice)
            .on(move || Typed { dice: dice.to_owned(), ..Typed::in_address(store) }.show(store))
    };
    group(
        "blocks",
        vec![
            group("name-line", controls),
            segments("chips", "Examples", EXAMPLES.into_iter().map(example).collect()),
        ],
    )
}

fn odds(store: Store) -> AnyView {
    let typed = Typed::in_address(store);
    let dice: Expression = match typed.dice.parse() {
        Ok(dice) => dice,
        Err(fault) => return alerts::problem(&fault.message, nothing()),
    };
    let distribution = match dice.distribution() {
        Ok(distribution) => distribution,
        Err(too_heavy) => return note(Tone::Accent, &too_heavy.to_string()),
    };
    let (target, fault) = match typed.at_least.trim().replace('−', "-").as_str() {
        "" | "-" => (distribution.mean().round() as i64, nothing()),
        text => match text.parse() {
            Ok(target) => (target, nothing()),
            Err(_) => (
                distribution.min(),
                alerts::problem(
                    &format!("“At least” takes a whole number, and “{text}” is not one."),
                    nothing(),
                ),
            ),
        },
    };
    let name = dice.to_string();
    let rolled = store
        .desk
        .read()
        .rolled
        .as_ref()
        .and_then(|rolled| rolled.entries.iter().find(|entry| entry.title == name)?.total);
    let bars = Odds::reaching(&distribution, target).bars;
    group(
        "blocks",
        vec![
            fault,
            group("plate big-odds", vec![figures(&distribution, target), chart(&bars, rolled)]),
        ],
    )
}

fn figures(distribution: &Distribution, target: i64) -> AnyView {
    let figure = |name: &'static str, caption: &str, exact: f64, shown: String| {
        group("", vec![small("", caption), status("figure", name, exact, shown)])
    };
    let (min, max, mean, chance) = (
        distribution.min(),
        distribution.max(),
        distribution.mean(),
        distribution.at_least(target),
    );
    let figures = vec![
        figure("Minimum", "Minimum", min as f64, min.to_string()),
        figure("Mean", "Mean", mean, Odds::rounded(mean)),
        figure("Maximum", "Maximum", max as f64, max.to_string()),
        figure("Chance", &format!("Chance of {target} or more"), chance, percent(chance)),
    ];
    group("figures-row", figures)
}
