//! Lists of attacks, items, spells and the like.

use leptos::prelude::*;
use tableside_rules::sheet::{Block, Row};

use super::look_up::look_up;
use super::scope::{Scope, identity};
use crate::route::Route;
use crate::widgets::{Tap, group, icon, nothing, small, span};

/// Draws the blocks in a row's drawer, which may hold rows in their turn.
type DrawBlocks = fn(&Scope, &[Block]) -> AnyView;

pub fn rows(scope: &Scope, rows: &[Row], draw_drawer: DrawBlocks) -> AnyView {
    // The rules need no way to themselves.
    let looks_up = !matches!(*scope.store.route.read_untracked(), Route::Rules(..));
    let entries = if looks_up { scope.store.entries_for(rows) } else { vec![false; rows.len()] };
    let draw = |(each, has_entry)| row(scope, each, has_entry, draw_drawer);
    group("rows", rows.iter().zip(entries).map(draw).collect())
}

pub fn row(scope: &Scope, row: &Row, has_entry: bool, draw_drawer: DrawBlocks) -> AnyView {
    let picture = row.icon.map_or_else(nothing, |picture| icon(picture.into()));
    let mut name = span("name", &row.title);
    if has_entry {
        name = look_up(scope.store, Tap::holding("look-up", vec![name]), &row.title);
    }
    let title = group("row-title", vec![name, span("badge", &row.badge)]);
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
            drawer = group("drawer", vec![draw_drawer(scope, &row.drawer)]);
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
