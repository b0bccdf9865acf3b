//! The editor of any roll table: a grid to type in or paste over, and what it comes to.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::{Review, TableCard};
use tableside_rules::dice::TableDice;
use tableside_rules::sheet::{ColumnKind, TableDie, Tone, percent};

use super::effects_cell::{Typing, effects_cell};
use super::scope::Scope;
use super::{alerts, blocks};
use crate::browser::{self, preferences};
use crate::widgets::field::{Edit, OnEdit, field, textarea, textbox};
use crate::widgets::{Tap, group, line, note, nothing, small, span};

type Lines = Vec<Vec<String>>;
type Change = Box<dyn Fn(&mut Lines, String)>;

/// Rows that are not saved yet. A table with a gap cannot be saved, so this tab keeps them.
#[derive(Clone, Copy)]
pub struct TableEditor {
    name: StoredValue<String>,
    changed: RwSignal<Option<Lines>>,
    /// The dice that the GM or a pasted heading chose, rather than leave them to the rolls.
    dice: RwSignal<Option<TableDice>>,
    pasted: RwSignal<Option<String>>,
    typing: Typing,
}

impl TableEditor {
    pub fn new(campaign: &str, table: &str) -> Self {
        let name = format!("rows:{campaign}:{table}");
        let kept = preferences::held(&name).and_then(|json| serde_json::from_value(json).ok());
        let dice = preferences::held(&format!("dice:{name}"));
        Self {
            dice: RwSignal::new(dice.and_then(|json| TableDice::named(json.as_str()?))),
            name: StoredValue::new(name),
            changed: RwSignal::new(kept),
            pasted: RwSignal::new(None),
            typing: RwSignal::new(None),
        }
    }

    fn set(self, lines: Option<Lines>) {
        preferences::hold(
            &self.name.read_value(),
            &serde_json::to_value(&lines).unwrap_or_default(),
        );
        self.changed.set(lines);
    }

    fn choose(self, dice: Option<TableDice>) {
        let name = format!("dice:{}", self.name.read_value());
        preferences::hold(&name, &dice.map(|dice| dice.to_string()).into());
        self.dice.set(dice);
    }

    pub fn discard(self) {
        self.choose(None);
        self.set(None);
        self.pasted.set(None);
    }

    pub fn view(self, scope: &Scope, card: &TableCard) -> AnyView {
        let lines = Rc::new(self.changed.get().unwrap_or_else(|| card.lines.clone()));
        let dice = self.dice.get();
        let review = scope.store.library(|library| {
            library.review_table_on(&scope.subject, &card.spec.id, &lines, dice)
        });
        let review = review.unwrap_or_default();
        let effect = review.effect.as_ref().filter(|_| *lines != card.lines);
        let parts = vec![
            self.paste_box(scope, card),
            self.dice_choice(&review),
            self.grid(scope, card, &lines, &review),
            effect.map_or_else(nothing, |effect| {
                blocks::sections(scope, std::slice::from_ref(effect))
            }),
            self.verdict(scope, &review, *lines != card.lines),
        ];
        group("editor", parts)
    }

    fn dice_choice(self, review: &Review) -> AnyView {
        let Some(choice) = &review.choice else { return nothing() };
        let on = Rc::new(move |edit| {
            if let Edit::Chosen(name) = edit {
                self.choose(TableDice::named(&name));
            }
        });
        group("table-dice", vec![field(choice, false, nothing(), on)])
    }

    fn paste_box(self, scope: &Scope, card: &TableCard) -> AnyView {
        let Some(text) = self.pasted.get() else {
            let open = Tap::new("btn", "Paste rows").icon("open").on(move || {
                self.pasted.set(Some(String::new()));
                browser::focus_soon(".paste textarea");
            });
            return group("buttons", vec![open]);
        };
        let (spec, store, campaign) = (card.spec.clone(), scope.store, scope.subject.clone());
        let read = Rc::new(move |edit| {
            if let Edit::Typed(text) = edit {
                if let Ok(pasted) = spec.read_pasted(&text) {
                    let review = store.library(|library| {
                        library.review_table(&campaign, &spec.id, &pasted.lines)
                    });
                    // Where the rolls say the same, rows can still be added.
                    let by_the_rolls = review.ok().and_then(|review| review.dice);
                    self.choose(pasted.dice.filter(|&dice| Some(dice) != by_the_rolls));
                    self.set(Some(pasted.lines));
                }
                self.pasted.set(Some(text));
            }
        });
        let told = match card.spec.read_pasted(&text) {
            _ if text.trim().is_empty() => small(
                "",
                "From a spreadsheet or a document. They replace the rows below, for you to check before saving.",
            ),
            Ok(pasted) => note(Tone::Accent, &format!("Understood: {}", pasted.notes.join("\n"))),
            Err(refusal) => alerts::problem(&refusal.message, nothing()),
        };
        group(
            "field paste",
            vec![span("label", "Pasted rows"), textarea("Pasted rows", &text, false, read), told],
        )
    }

    fn grid(self, scope: &Scope, card: &TableCard, lines: &Rc<Lines>, review: &Review) -> AnyView {
        let roll = (card.spec.die != TableDie::None).then_some(("Roll", "cell roll"));
        let columns = card.spec.columns.iter().map(|column| match column.kind {
            ColumnKind::Text => (column.label, "cell text"),
            ColumnKind::Number(..) => (column.label, "cell amount"),
            ColumnKind::Effects => (column.label, "cell effects"),
            _ => (column.label, "cell"),
        });
        let columns: Vec<(&str, &'static str)> = roll.into_iter().chain(columns).collect();
        let change = |change: Change| -> Rc<dyn Fn(String)> {
            let lines = lines.clone();
            Rc::new(move |text| {
                let mut lines = Lines::clone(&lines);
                change(&mut lines, text);
                self.set(Some(lines));
            })
        };
        let row = |(place, cells): (usize, &Vec<String>)| {
            let cell =
                |(column, (&(label, class), text)): (usize, (&(&str, &'static str), &String))| {
                    let write = change(Box::new(move |lines, text| lines[place][column] = text));
                    if class == "cell effects" {
                        return effects_cell(
                            scope,
                            (text, &format!(", row {}", place + 1)),
                            self.typing,
                            write,
                        );
                    }
                    let on: OnEdit = Rc::new(move |edit| {
                        if let Edit::Typed(text) = edit {
                            write(text);
                        }
                    });
                    let name = format!("{label}, row {}", place + 1);
                    let control = match class {
                        "cell text" => textarea(&name, text, false, on),
                        _ => textbox(&name, text, "text", false, on),
                    };
                    group(class, vec![span("label", label), control])
                };
            let remove = change(Box::new(move |lines, _| drop(lines.remove(place))));
            let chance =
                review.chances.get(place).copied().flatten().map(percent).unwrap_or_default();
            let parts = vec![
                group("place", vec![span("", &(place + 1).to_string()), small("", &chance)]),
                group("cells", columns.iter().zip(cells).enumerate().map(cell).collect()),
                Tap::glyph("more", "x", &format!("Remove row {}", place + 1))
                    .on(move || remove(String::new())),
            ];
            group(if review.faulty.contains(&place) { "line faulty" } else { "line" }, parts)
        };
        let width = columns.len();
        let add = change(Box::new(move |lines, blank| lines.push(vec![blank; width])));
        let add = Tap::new("btn", "Add a row").icon("plus").repeats().on(move || {
            add(String::new());
            browser::focus_soon(".line:last-of-type input");
        });
        group(
            "blocks",
            vec![
                group("lines", lines.iter().enumerate().map(row).collect()),
                group("buttons", vec![add]),
            ],
        )
    }

    fn verdict(self, scope: &Scope, review: &Review, is_changed: bool) -> AnyView {
        let send = scope.sends(&review.save);
        let store = scope.store;
        let save = Tap::new("btn go", "Save table")
            .unless(!is_changed || !review.problems.is_empty())
            .on(move || {
                send();
                if store.desk.read_untracked().alert.is_none() {
                    self.discard();
                }
            });
        let discard = if is_changed {
            Tap::new("btn", "Discard changes").on(move || self.discard())
        } else {
            nothing()
        };
        let told = match &review.problems[..] {
            [] if is_changed && review.effect.is_some() => {
                let show = || browser::reveal_soon(".editor > .sections");
                let told = note(Tone::Accent, "Saving this changes some heroes’ numbers.");
                group("buttons", vec![told, Tap::new("btn", "Show how").on(show)])
            }
            [] if is_changed => line("", &format!("{} Not saved yet.", review.summary)),
            [] => line("note", &review.summary),
            problems => alerts::problem(&problems.join("\n"), nothing()),
        };
        let notices = note(Tone::Accent, &review.notices.join("\n"));
        group(
            "editor-verdict",
            vec![group("grow", vec![notices, told]), group("buttons", vec![discard, save])],
        )
    }
}
