//! The built-in foes' chapter, read from the foes themselves.

use crate::kit::reference::{HOUSE_DEFAULT, Pages};
use crate::records::{Creature, Fight, HouseRules};
use crate::registry::Game;
use crate::sheet::{Field, Input};

pub(super) fn write(pages: &mut Pages, game: Game, house: &HouseRules) {
    let Ok(mut combat) = game.rules().combat(house, &[&game.rules().blank()]) else { return };
    pages.chapter("Foes", HOUSE_DEFAULT);
    for stock in combat.rules().bestiary.foes {
        let Creature { block, features, .. } = stock.creature(combat.vocabulary());
        if combat.embody(0, &block).is_err() {
            continue;
        }
        let health = combat.summary(0).pools.into_iter().take(1);
        let health = health.map(|pool| format!("{} {}", pool.label, pool.max)).collect();
        let mut parts: Vec<String> = vec![health, combat.brief(0)];
        let moves = combat.moves(&Fight::default(), 0).into_iter();
        let attacks = moves.filter(|one| one.aimed && !one.spare);
        parts.extend(
            attacks.map(|one| format!("{}: {}", one.name, one.detail.replace(" · ", ", "))),
        );
        for Field { label, value, input, .. } in combat.block_fields(&block) {
            // The numbered fields are the attacks'.
            let is_a_list = matches!(input, Input::Many(_) | Input::Line)
                && !label.ends_with(|letter: char| letter.is_ascii_digit());
            // The brief may have it already.
            if is_a_list && !parts[1].contains(&value) {
                parts.push(format!("{label}: {}", value.replace(", ", ",").replace(',', ", ")));
            }
        }
        let words = combat.vocabulary();
        parts.extend(features.iter().map(|one| format!("{}: {}", one.name, words.tell(&one.does))));
        pages.entry(stock.name, &parts.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
