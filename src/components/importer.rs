//! A backup file, from being chosen to being taken in.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, Game};
use tableside_rules::sheet::Tone;

use super::alerts;
use super::loading::when_loaded;
use super::merges::merges;
use crate::browser;
use crate::formats::backup::{Backup, BadBackup, MAX_BYTES};
use crate::formats::link;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{Tap, group, icon, line, link, live, note, nothing, small, span};

/// More faults than this are counted rather than listed.
const FAULTS_SHOWN: usize = 5;

#[derive(Clone)]
enum Stage {
    Waiting,
    Refused(String),
    /// The file, and whether its faulty records are to be left out.
    Chosen(Backup, bool),
    Done,
}

pub fn importer(store: Store) -> AnyView {
    let (stage, choices) = (RwSignal::new(Stage::Waiting), RwSignal::new(Command::default()));
    let choose = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once it is mended, is a change too.
        input.set_value("");
        choices.set(Command::default());
        if file.size() > MAX_BYTES as f64 {
            return stage.set(Stage::Refused(BadBackup::TooLarge.to_string()));
        }
        let opened = move |text: Option<String>| {
            if let Some(data) = text.as_deref().and_then(link::data_in_file) {
                return store.go(Route::Share(data));
            }
            stage.try_set(match text.as_deref().map(Backup::read) {
                Some(Ok(backup)) => Stage::Chosen(backup, false),
                Some(Err(fault)) => Stage::Refused(fault.to_string()),
                None => Stage::Refused(
                    "The browser could not read that file. Choose it again.".to_owned(),
                ),
            });
        };
        browser::read_file(&file, Box::new(opened));
    };
    let chooser = view! {
        <label class="btn file">
            {vec![icon("open"), span("", "Import backup")]}
            <input type="file" aria-label="Import backup" on:change=choose />
        </label>
    };
    let outcome = live(move || match stage.get() {
        Stage::Waiting => {
            small("", "You will see what it adds or updates before anything changes.")
        }
        Stage::Refused(why) => alerts::problem(&why, nothing()),
        Stage::Chosen(backup, skipping) => {
            when_loaded(store, backup.games().into_iter().map(Game::code).collect(), move || {
                let backup = backup.clone();
                live(move || preview(store, backup.clone(), skipping, stage, choices))
            })
        }
        Stage::Done => {
            let onward = link(
                "btn go",
                Route::Home.to_string(),
                false,
                vec![span("", "See your campaigns")],
            );
            group("due", vec![line("note", "Imported. Undo takes it back."), onward])
        }
    });
    group("blocks", vec![group("buttons", vec![chooser.into_any()]), outcome])
}

fn preview(
    store: Store,
    backup: Backup,
    skipping: bool,
    stage: RwSignal<Stage>,
    choices: RwSignal<Command>,
) -> AnyView {
    let import = store.plan_import(&backup, &choices.read());
    let is_empty =
        import.adds.is_empty() && import.updates.is_empty() && import.merges.each.is_empty();
    if !import.faults.is_empty() && !skipping {
        let mut told = vec!["Nothing has been imported, because of this:".to_owned()];
        told.extend(import.faults.iter().take(FAULTS_SHOWN).cloned());
        if import.faults.len() > FAULTS_SHOWN {
            told.push(format!("And {} more.", import.faults.len() - FAULTS_SHOWN));
        }
        let skip = Tap::new("btn", "Go on without it")
            .on(move || stage.set(Stage::Chosen(backup.clone(), true)));
        return alerts::problem(&told.join("\n"), if is_empty { nothing() } else { skip });
    }
    let list = |heading: &str, names: &[String]| {
        if names.is_empty() {
            return nothing();
        }
        let names = names.iter().map(|name| line("", name)).collect();
        group("", vec![line("cap", heading), group("names", names)])
    };
    let made = format!("This backup was made {}.", browser::ago(backup.at));
    let take =
        Tap::new("btn go", "Import").unless(!import.merges.waiting.is_empty()).on(move || {
            if store.import(&backup, &choices.get_untracked(), "Import") {
                stage.set(Stage::Done);
            }
        });
    let parts = vec![
        line("note", &made),
        list("It adds", &import.adds),
        list("It updates", &import.updates),
        merges(&import.merges, choices),
        list("Here already", &import.unchanged),
        list("Left out", &import.faults),
        note(Tone::Plain, if is_empty { "It would change nothing." } else { "" }),
        small("", &import.merges.waiting),
        group(
            "buttons",
            vec![take, Tap::new("btn", "Cancel").on(move || stage.set(Stage::Waiting))],
        ),
    ];
    group("drawer blocks", parts)
}
