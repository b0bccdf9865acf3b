//! What the party owns together.

use leptos::prelude::*;
use tableside_rules::campaign::JournalVerb;
use tableside_rules::sheet::StashLine;

use super::reader::Reader;
use crate::widgets::{Tap, group, heading, icon, line, live, nothing, small, span, strong};

pub fn panel(reader: Reader) -> AnyView {
    let stash =
        Memo::new(move |_| reader.store.library(|library| library.stash(&reader.campaign())).ok());
    live(move || {
        let (Some(stash), scope) = (stash.get(), reader.scope()) else { return nothing() };
        let add = Tap::new("btn bare", "Add").icon("plus").named("Add to the stash".to_owned());
        let add = add.on_boxed(scope.opens(&JournalVerb::AddToStash.command()));
        let coins = stash
            .coins
            .iter()
            .flat_map(|(count, coin)| [strong("figure", count), span("dim", &format!(" {coin} "))]);
        let coins = vec![group("coins", coins.collect()), small("", &stash.each)];
        let coins = if reader.is_gm() {
            let content =
                [span("unseen", "Add or spend coins: ")].into_iter().chain(coins).collect();
            Tap::holding("grow hoard", content)
                .on_boxed(scope.opens(&JournalVerb::AddCoins.command()))
        } else {
            group("grow", coins)
        };
        let split = Tap::new("btn alt", "Split coins")
            .icon("coin")
            .on_boxed(scope.sends(&JournalVerb::SplitCoins.command()));
        let row = |item: &StashLine| {
            let count = if item.count > 1 { format!(" × {}", item.count) } else { String::new() };
            let give = Tap::new("btn bare", "Give to").named(format!("Give to, {}", item.name));
            let mut words = vec![span("name", &item.name), span("name dim", &count)];
            words.extend((!item.does.is_empty()).then(|| line("note", &item.does)));
            let parts = vec![
                icon(item.icon.into()),
                group("grow", words),
                reader.for_the_gm(give.on_boxed(scope.opens(&item.give))),
            ];
            view! { <li>{parts}</li> }.into_any()
        };
        let rows: Vec<AnyView> = stash.items.iter().map(row).collect();
        let hint = match (rows.is_empty(), reader.is_gm()) {
            (true, true) => "No items yet. Loot comes here when a fight ends.",
            (false, true) => "",
            (_, false) => "To take or leave something, press Stash on your sheet.",
        };
        let held = vec![
            group("across", vec![coins, reader.for_the_gm(split)]),
            view! { <ul aria-label="Party stash">{rows}</ul> }.into_any(),
            line("note", hint),
        ];
        group(
            "stash-panel",
            vec![heading("Party stash", reader.for_the_gm(add)), group("stash", held)],
        )
    })
}
