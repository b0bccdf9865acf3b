//! Lists of attacks, items, spells and the like.

use leptos::prelude::*;
use tableside_rules::sheet::{Block, Row};

use super::scope::identity;
use super::{Scope, blocks};
use crate::widgets::{Tap, group, icon, nothing, small, span};

pub fn rows(scope: &Scope, rows: &[Row]) -> AnyView {
    group("rows", rows.iter().map(|each| row(scope, each)).collect())
}

fn row(scope: &Scope, row: &Row) -> AnyView {
    let picture = row.icon.map_or_else(nothing, |picture| icon(picture.into()));
    let title = group("row-title", vec![span("name", &row.title), span("badge", &row.badge)]);
    let words = group("grow", vec![title, small("", &row.detail), small("bad", &row.warning)]);
    let mut buttons: Vec<AnyView> =
        row.buttons.iter().map(|button| scope.button("btn", button, &row.title)).collect();
    let mut drawer = nothing();
    if !row.drawer.is_empty() {
        let (open, toggle) = scope.fold(drawer_key(row), row.open);
        buttons.push(
            Tap::glyph("more", "down", &format!("More, {}", row.title))
                .expanded(open)
                .on_boxed(toggle),
        );
        if open {
            drawer = group("drawer", vec![blocks::blocks(scope, &row.drawer)]);
        }
    }
    group(
        "row",
        vec![group("row-line", vec![picture, words, group("row-buttons", buttons)]), drawer],
    )
}

/// A row whose title can be typed over is known by the command that edits it.
fn drawer_key(row: &Row) -> String {
    let commands = row.drawer.iter().find_map(|block| match block {
        Block::Fields(command, _) => Some(command),
        _ => None,
    });
    let last_button = row.drawer.iter().find_map(|block| match block {
        Block::Buttons(buttons) => buttons.last().map(|button| &button.command),
        _ => None,
    });
    commands.or(last_button).map_or_else(|| row.title.clone(), identity)
}
