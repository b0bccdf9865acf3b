//! Imports go down the house, never up or round.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{Module, ModulePath, modules, paths_named, without_tests};

/// Floors from the top. Rooms on one floor may import each other, though not in a circle.
type Floors = &'static [&'static [&'static str]];

const APP: Floors = &[
    &["app"],
    &["pages"],
    &["components"],
    &["widgets"],
    &["store"],
    &["vault"],
    &["route"],
    &["formats"],
    &["browser"],
];
const RULES: Floors = &[
    &["live"],
    &["campaign"],
    &["bench", "samples"],
    &["recovery"],
    &["sync"],
    &["journal"],
    &["content"],
    &["fights"],
    &["heroes"],
    &["house"],
    &["shelf"],
    &["registry"],
    &["games"],
    &["kit"],
    &["play"],
    &["merge"],
    &["records"],
    &["sheet"],
    &["dice"],
    &["parts"],
];
const GAME: Floors = &[
    &["sample", "reference", "combat", "creation", "lineups", "merging", "goods", "stocking"],
    &["effects"],
    &["sheet"],
    &["actions"],
    &["hero"],
    &["words"],
    &["resolve", "house", "saved", "tables", "rulings", "verbs"],
];

/// For each folder, which of its modules import which.
type Imports = BTreeMap<ModulePath, BTreeMap<String, BTreeSet<String>>>;

/// Also gives each import from the importer's own folder's `mod.rs`, or from one above that.
fn imports(modules: &[Module]) -> (Imports, Vec<String>) {
    let (mut imports, mut faults) = (Imports::new(), Vec::new());
    for module in modules {
        if let [folder @ .., name] = &module.path[..] {
            imports.entry(folder.to_vec()).or_default().entry(name.clone()).or_default();
        }
        for path in paths_named(&module.path, &module.tokens) {
            let owners =
                modules.iter().map(|other| &other.path).filter(|other| path.starts_with(other));
            let owner = owners.max_by_key(|owner| owner.len()).unwrap();
            let shared = owner.iter().zip(&module.path).take_while(|(a, b)| a == b).count();
            match (module.path.get(shared), owner.get(shared)) {
                (Some(from), Some(to)) => {
                    let folder = imports.entry(owner[..shared].to_vec()).or_default();
                    folder.entry(from.clone()).or_default().insert(to.clone());
                }
                (Some(_), None) => {
                    faults.push(format!(
                        "{} imports {} from above",
                        module.file.display(),
                        path.join("::")
                    ));
                }
                (None, _) => {}
            }
        }
    }
    (imports, faults)
}

/// A way from `trail`'s last module back to its first.
fn circle<'a>(
    folder: &'a BTreeMap<String, BTreeSet<String>>,
    trail: &[&'a str],
    seen: &mut BTreeSet<&'a str>,
) -> Option<String> {
    folder[trail[trail.len() - 1]].iter().find_map(|next| {
        let trail = [trail, &[next]].concat();
        if next == trail[0] {
            return Some(trail.join(" → "));
        }
        (next.as_str() > trail[0] && seen.insert(next)).then(|| circle(folder, &trail, seen))?
    })
}

fn faults(modules: &[Module], plan: &dyn Fn(&[String]) -> Option<Floors>) -> Vec<String> {
    let (imports, mut faults) = imports(modules);
    for (path, folder) in &imports {
        let place = path.join("/");
        let circles =
            folder.keys().filter_map(|first| circle(folder, &[first], &mut BTreeSet::new()));
        faults.extend(circles.map(|circle| format!("{place}: {circle} is a circle")));
        let Some(floors) = plan(path) else { continue };
        let floor = |room: &String| floors.iter().position(|floor| floor.contains(&room.as_str()));
        for (from, targets) in folder {
            faults.extend(
                floor(from).is_none().then(|| format!("{place}: {from} is not in the plan")),
            );
            let above = targets.iter().filter(|to| floor(to).is_some() && floor(to) < floor(from));
            faults
                .extend(above.map(|to| format!("{place}: {from} imports {to}, which is above it")));
        }
        let missing = floors.concat().into_iter().filter(|room| !folder.contains_key(*room));
        faults.extend(missing.map(|room| format!("{place}: there is no {room}")));
    }
    faults
}

#[test]
fn the_app_imports_only_downward() {
    let faults = faults(&modules("src"), &|path| path.is_empty().then_some(APP));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_rules_import_only_downward_and_every_game_has_the_same_rooms() {
    let faults = faults(&modules("rules/src"), &|path| match path {
        [] => Some(RULES),
        [games, _] if games == "games" => Some(GAME),
        _ => None,
    });
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_game_imports_another_and_only_the_registry_imports_any() {
    let (imports, _) = imports(&modules("rules/src"));
    assert!(imports[&vec!["games".to_owned()]].values().all(BTreeSet::is_empty));
    let importers = imports[&Vec::new()].iter().filter(|(_, targets)| targets.contains("games"));
    assert_eq!(importers.map(|(room, _)| room).collect::<Vec<_>>(), ["registry"]);
}

#[test]
fn circles_and_upward_imports_are_found_however_they_are_written() {
    let module = |path: &str, source: &str| Module {
        path: path.split_terminator('/').map(str::to_owned).collect(),
        file: path.into(),
        tokens: without_tests(source.parse().unwrap()),
    };
    let house = [
        module("", ""),
        module("top", "#[cfg(test)] use crate::nowhere::X;"),
        module("top/a", "use super::{b::{self, B}, Door};"),
        module("top/b", "fn f() { vec![crate::top::a::A]; }"),
        module("low", "use crate::top::Door;"),
    ];
    let found = faults(&house, &|path| path.is_empty().then_some(&[&["top"], &["low"]]));
    let expected = [
        "top/a imports top::Door from above",
        ": low imports top, which is above it",
        "top: a → b → a is a circle",
    ];
    assert_eq!(found, expected);
}
