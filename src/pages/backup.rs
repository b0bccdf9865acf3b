//! `#/backup`: exporting, importing, and restoring what was deleted.

use leptos::prelude::*;
use tableside_rules::campaign::Command;

use crate::browser;
use crate::components::importer::importer;
use crate::components::link_reader::link_reader;
use crate::components::merges::merges;
use crate::components::safekeeping;
use crate::formats::record;
use crate::store::Store;
use crate::vault::{Binned, DAYS_KEPT, Faulty};
use crate::widgets::dialog::dialog;
use crate::widgets::{Tap, group, heading, line, live, nothing, small, span, title};

pub fn page(store: Store) -> AnyView {
    let export = live(move || {
        let told = format!(
            "One file holds every campaign, hero and fight. {}",
            safekeeping::backup_age(store)
        );
        group(
            "blocks",
            vec![
                line("note", &told),
                group("buttons", vec![safekeeping::export_button(store, "btn go")]),
            ],
        )
    });
    let device = live(move || {
        let told = [safekeeping::offline(store), safekeeping::permanence(store)].join("\n");
        group(
            "blocks",
            vec![line("note", &told), group("buttons", vec![safekeeping::install(store)])],
        )
    });
    // The storage key of whatever has been tapped once towards being erased.
    let doomed = RwSignal::new(String::new());
    // The deletion whose restoring waits for answers, and those answers.
    let (asking, choices) = (RwSignal::new(None), RwSignal::new(Command::default()));
    let parts = vec![
        section("Open a link", link_reader(store)),
        section("Keep a copy", export),
        section("Bring one back", importer(store)),
        live(move || unreadable(store, doomed)),
        live(move || deleted(store, doomed, asking)),
        section("This device", device),
    ];
    group(
        "leaf lit settings",
        vec![
            title("Backups and links"),
            group("sections", parts),
            questions(store, asking, choices),
        ],
    )
}

fn section(title: &str, body: AnyView) -> AnyView {
    group("section", vec![heading(title, nothing()), body])
}

/// Erasing is the one thing that Undo cannot take back, so it takes a second tap, in another place.
fn row(
    store: Store,
    doomed: RwSignal<String>,
    key: String,
    words: [&str; 2],
    act: AnyView,
) -> AnyView {
    let ([name, detail], is_doomed) = (words, *doomed.read() == key);
    let target = key.clone();
    let erase = Tap::new("btn", "Erase")
        .named(format!("Erase, {name}"))
        .expanded(is_doomed)
        .on(move || doomed.set(target.clone()));
    let words = group("grow", vec![span("name", name), small("", detail)]);
    let mut parts = vec![group("row-line", vec![words, group("row-buttons", vec![erase, act])])];
    if is_doomed {
        let keep = Tap::new("btn", "Keep it").on(move || doomed.set(String::new()));
        let confirm = Tap::new("btn", "Erase for good").named(format!("Erase for good, {name}"));
        let buttons = group("buttons", vec![keep, confirm.on(move || store.erase(&key))]);
        parts.push(group("due", vec![line("note", "Nothing can bring it back."), buttons]));
    }
    view! { <li class="row">{parts}</li> }.into_any()
}

fn listed(name: &'static str, told: &str, rows: Vec<AnyView>) -> AnyView {
    let list = view! { <ul class="rows" aria-label=name>{rows}</ul> }.into_any();
    section(name, group("blocks", vec![line("note", told), list]))
}

fn deleted(store: Store, doomed: RwSignal<String>, asking: RwSignal<Option<String>>) -> AnyView {
    let draw = |Binned { key, at, deletion }: Binned| {
        let (name, target) = (&deletion.name, key.clone());
        let restore = move || match store.plan_restore(&target, &Command::default()) {
            Some(merges) if !merges.waiting.is_empty() => asking.set(Some(target.clone())),
            _ => store.restore(&target, &Command::default()),
        };
        let restore = Tap::new("btn alt", "Restore")
            .named(format!("Restore {name}"))
            .on(move || store.once_loaded(store.needs_to_restore(), restore.clone()));
        let detail = format!("{} · deleted {}", deletion.detail, browser::ago(at));
        row(store, doomed, key, [name, &detail], restore)
    };
    let told = format!("Whatever you delete waits here for {DAYS_KEPT} days.");
    listed("Deleted lately", &told, store.deletions().into_iter().map(draw).collect())
}

/// What was deleted is here again, and the two copies clash.
fn questions(
    store: Store,
    asking: RwSignal<Option<String>>,
    choices: RwSignal<Command>,
) -> AnyView {
    let close = move || {
        asking.set(None);
        choices.set(Command::default());
    };
    let content = move || {
        let key = asking.get()?;
        let plan = store.plan_restore(&key, &choices.read())?;
        let restore =
            Tap::new("btn go", "Restore").unless(!plan.waiting.is_empty()).on(move || {
                store.restore(&key, &choices.get_untracked());
                close();
            });
        let parts = vec![
            line(
                "note",
                "A copy is here already, so the deleted one is merged into it as a backup is.",
            ),
            merges(&plan, choices),
            small("", &plan.waiting),
            group("buttons", vec![restore]),
        ];
        Some(("Restore".to_owned(), group("offer", parts)))
    };
    dialog(content, close)
}

fn unreadable(store: Store, doomed: RwSignal<String>) -> AnyView {
    let draw = |Faulty { key, why, text }: Faulty| {
        let name = format!("Saved {} {}", <&str>::from(key.kind), key.id);
        let file = name.clone();
        let download = Tap::new("btn alt", "Download")
            .named(format!("Download {name}"))
            .on(move || browser::download(&file, &text));
        row(store, doomed, record::storage_key(&key), [&name, &why], download)
    };
    let rows: Vec<AnyView> =
        store.saves(|saves| saves.unreadable()).into_iter().map(draw).collect();
    if rows.is_empty() {
        return nothing();
    }
    let told = "These are left as they are. To put one back from a backup, download it, erase it, then import.";
    listed("Could not be opened", told, rows)
}
