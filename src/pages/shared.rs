use leptos::prelude::*;
use tableside_rules::campaign::{Library, Stop};
use tableside_rules::sheet::Tone;

use super::dead_end;
use crate::browser;
use crate::components::Scope;
use crate::components::character_sheet::character_sheet;
use crate::components::shell::tinted;
use crate::formats::link;
use crate::store::Store;
use crate::widgets::{Tap, group, live, note};

pub fn page(store: Store, data: &str) -> AnyView {
    sheet(store, data).unwrap_or_else(|why| dead_end("This link won’t open", &why))
}

fn sheet(store: Store, data: &str) -> Result<AnyView, String> {
    let shared = link::unpack(data).map_err(|fault| fault.to_string())?;
    let unusable =
        |refusal| format!("This link is damaged, or needs a newer version of Tableside. {refusal}");
    let (library, id) = Library::from_shared(&shared).map_err(unusable)?;
    let sheet = library.sheet(&id).map_err(unusable)?;
    let game = library.card(&id).map_err(unusable)?.game.info();
    let tab = RwSignal::new(0);
    let body = live(move || character_sheet(&Scope::locked(store), &sheet, tab, Vec::new()));
    let save = Tap::new("btn go", "Save to this device").icon("open").on(move || {
        store.refresh();
        match store.library(|library| library.adopt(&shared, browser::seed())) {
            Ok(applied) => store.settle(applied, None),
            Err(Stop::Refused(refusal)) => store.alert(refusal.message),
            Err(_) => {}
        }
    });
    let told = note(
        Tone::Plain,
        &format!("Someone shared this {} sheet with you. Save a copy to roll from it.", game.name),
    );
    Ok(tinted(game.id, "leaf lit shared", vec![group("shared-top", vec![told, save]), body]))
}
