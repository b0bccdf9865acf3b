//! `#/<game>/races`: the race roller.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{Game, Transcript};
use tableside_rules::dice::TableDice;
use tableside_rules::sheet::{RaceCard, RaceRoll, Region, Tone};

use crate::components::crowd::Crowd;
use crate::components::dice_tray::dice_choice;
use crate::components::keeping::Keeping;
use crate::components::{alerts, race_roller};
use crate::route::{RaceQuery, Route};
use crate::store::Store;
use crate::widgets::field::{Edit, entry};
use crate::widgets::{Tap, group, heading, icon, line, live, note, nothing, segments, span, title};

/// The roller on one region of one game. Its state is the address, so any roll can be bookmarked.
#[derive(Clone)]
struct Roller {
    store: Store,
    game: Game,
    campaign: String,
    region: Region,
    keeping: Keeping,
}

pub fn page(store: Store, game: Game) -> AnyView {
    let (crowd, keeping) = (Crowd::new(store), Keeping::new(store));
    live(move || {
        let Route::Races(_, query) = store.route.get() else { return nothing() };
        let campaign = store.campaign_id_of(game);
        let regions = store.library(|library| library.regions(game, &campaign));
        let asked =
            query.region.as_ref().map_or(regions.first(), |asked| Region::among(&regions, asked));
        let Some(region) = asked.or(regions.first()).cloned() else { return nothing() };
        let roller = Roller { store, game, campaign, region, keeping };
        let outcome = match asked {
            Some(_) => roller.read(&query),
            None => Err(format!(
                "There is no region called “{}”. Pick one below.",
                query.region.as_deref().unwrap_or_default()
            )),
        };
        let fault =
            outcome.as_ref().err().map_or_else(nothing, |fault| alerts::problem(fault, nothing()));
        let outcome = outcome.ok().flatten();
        let rolled = outcome.as_ref().map(|(roll, _)| roll.first);
        let board = vec![
            race_roller::grid(&roller.region, rolled),
            race_roller::legend("legend", &roller.region.races, rolled),
            roller.result(outcome.as_ref()),
        ];
        let parts = vec![
            roller.head(rolled.is_some()),
            fault,
            segments(
                "regions",
                "Region",
                regions.iter().map(|each| roller.region_button(each)).collect(),
            ),
            group("roller", board),
            note(Tone::Plain, &roller.region.note),
            crowd.view(store, game, &roller.region),
            sub_races(&roller.region, rolled),
        ];
        group("leaf races", parts)
    })
}

fn sub_races(region: &Region, rolled: Option<u32>) -> AnyView {
    if region.sub_races.is_empty() {
        return nothing();
    }
    let table = race_roller::legend("legend columns", &region.sub_races, rolled);
    group("section", vec![heading(&format!("Sub-races of {}", region.name), nothing()), table])
}

impl Roller {
    fn read(&self, query: &RaceQuery) -> Result<Option<(RaceRoll, RaceCard)>, String> {
        let Some(first) = &query.d100 else { return Ok(None) };
        let face = |text: &str| match text.trim() {
            "00" => Ok(100),
            digits => digits.parse().map_err(|_| {
                format!("“{text}” is not a roll. Give the number that the die shows.")
            }),
        };
        let roll = RaceRoll::new(face(first)?, query.d6.as_deref().map(face).transpose()?);
        let card = self
            .store
            .library(|library| library.race(self.game, &self.campaign, &self.region.name, roll));
        Ok(Some((roll, card.map_err(|refusal| refusal.message)?)))
    }

    fn show(&self, region: &str, roll: Option<RaceRoll>) {
        let (d100, d6) = (roll.map(|roll| roll.first), roll.and_then(|roll| roll.second));
        let text = |face: Option<u32>| face.map(|face| face.to_string());
        let query = RaceQuery { region: Some(region.to_owned()), d100: text(d100), d6: text(d6) };
        self.keeping.forget();
        self.store.redirect(Route::Races(self.game, query));
    }

    /// Rolls the region's dice, but for the first where its face is `typed`.
    fn roll(&self, typed: Option<String>) {
        let roller = self.clone();
        self.store.roll(Arc::new(move |dice: &Transcript| {
            let Self { store, game, campaign, region, .. } = &roller;
            let roll = store.library(|library| match &typed {
                Some(typed) => library.enter_race_roll(*game, campaign, &region.name, typed, dice),
                None => library.roll_race(*game, campaign, &region.name, dice),
            })?;
            roller.show(&region.name, Some(roll));
            crate::browser::reveal_soon(".race");
            Ok(())
        }));
    }

    fn head(&self, again: bool) -> AnyView {
        let roller = self.clone();
        let roll = Tap::new(
            if again { "btn alt" } else { "btn go" },
            if again { "Roll again" } else { "Roll" },
        );
        let roll = roll.icon("d10").repeats().on(move || roller.roll(None));
        let roller = self.clone();
        let enter = Rc::new(move |edit| {
            if let Edit::Chosen(text) = edit {
                roller.roll(Some(text));
            }
        });
        let dice = self.region.dice;
        let tools = vec![
            entry(&format!("Enter {}", dice.with_article()), &dice.to_string(), "Show", enter),
            dice_choice(self.store),
            roll,
        ];
        let (store, game) = (self.store, self.game);
        let edit = Tap::new("btn bare", "Edit tables").icon("quill").on(move || {
            store.enter_game(game);
            store.go(Route::Tables);
        });
        group(
            "page-head",
            vec![group("titled", vec![title("Who lives here?"), edit]), group("buttons", tools)],
        )
    }

    fn region_button(&self, region: &Region) -> AnyView {
        let (roller, name) = (self.clone(), region.name.clone());
        let chosen = region.name == self.region.name;
        Tap::new("", &region.short)
            .icon(if chosen { "check" } else { "" })
            .named(name.clone())
            .pressed(chosen)
            .on(move || roller.show(&name, None))
    }

    fn result(&self, outcome: Option<&(RaceRoll, RaceCard)>) -> AnyView {
        let top = race_roller::wreath(&self.region, outcome.map(|(roll, _)| roll.first));
        let status = race_roller::race_status(outcome.map(|(_, card)| card));
        let Some((roll, card)) = outcome else {
            let odds = match self.region.dice {
                TableDice::Sum(..) => "The taller a total, the likelier it is.".to_owned(),
                dice => format!("Each square is one in {}.", dice.throws()),
            };
            let hint = odds + " Roll, or enter what your own dice show.";
            return group("race-card plate", vec![top, status, line("lore", &hint)]);
        };
        let (roller, first) = (self.clone(), roll.first);
        let second = match roll.second {
            _ if card.wants_second => Tap::new("btn alt", "Roll the d6")
                .icon("dice")
                .on(move || roller.roll(Some(first.to_string()))),
            Some(face) => group(
                "second-die",
                vec![
                    span("dim", "Second die"),
                    crate::widgets::faces::die(
                        tableside_rules::dice::Die::Sides(6),
                        i32::try_from(face).ok(),
                    ),
                    span("unseen", &face.to_string()),
                ],
            ),
            None => nothing(),
        };
        let (store, game, make) = (self.store, self.game, card.make.clone());
        let make = Tap::holding("btn go big", vec![span("", "Make this character"), icon("right")])
            .on(move || store.send(&store.enter_game(game), make.clone()));
        let people = if card.sub_race.is_empty() { &card.race } else { &card.sub_race };
        let tap = Tap::new("btn bare", "Keep in the journal").icon("journal");
        let keep = self.keeping.button(game, 0, tap, &card.make, [people, &self.region.name]);
        group("race-card plate", vec![top, status, race_roller::traits(card), second, make, keep])
    }
}
