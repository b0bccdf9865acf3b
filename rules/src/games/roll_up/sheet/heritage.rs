//! The Race tab: what a hero was born with, and the faces that they rolled.

use super::stats::stats;
use crate::games::roll_up::actions::races;
use crate::games::roll_up::hero::Hero;
use crate::games::roll_up::hero::draws::STARTUP;
use crate::games::roll_up::house::traits::Written;
use crate::games::roll_up::tables::race::{ABOUT, Race, unpaired};
use crate::games::roll_up::tables::scores::{PARTS, POOLS};
use crate::games::roll_up::tables::{EFFECTS, Table};
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::words::{capitalised, dotted, when};
use crate::sheet::{Block, Button, Icon, Row, Section};

/// Startups, abilities or disabilities: the race's own, then those that were drawn.
fn traits(hero: Hero, kind: usize) -> Vec<Row> {
    let (race, mut rows) = (hero.race(), Vec::new());
    let told = |written: Option<&Written>| {
        let does = written.map(|one| one.row.workings(EFFECTS)).unwrap_or_default();
        capitalised(&hero.stage().vocabulary().tell(&does))
    };
    for born in if kind == STARTUP { &[][..] } else { &race.traits[kind - 1] } {
        let written = hero.house.traits.find(&race, &born.name, Table::Traits);
        let detail = dotted(&[written.map_or("", |one| one.row.cell(1)), &told(written)]);
        rows.push(Row::new(&born.name, detail).badge(&born.section));
    }
    for draw in hero.draws(kind) {
        let own = hero.stage().source_line(hero.who, &draw.id);
        let row = Row::new(&draw.name, dotted(&[&draw.text, &told(hero.written_for(draw)), &own]));
        rows.push(row.drawer(hero.stage().source_editor(hero.who, &draw.id)));
    }
    rows
}

fn faces(hero: Hero) -> Vec<Row> {
    let mut rows = Vec::new();
    for part in &PARTS {
        let mut told = Vec::new();
        for slot in hero.slots(part) {
            told.extend(hero.face(&slot.key).map(|face| format!("{} {face}", slot.label)));
        }
        rows.push(Row::new(part.label, told.join(" · ")));
    }
    rows.push(Row::new("Dropped roll", &hero.build.dropped));
    rows.retain(|row| !row.detail.is_empty());
    rows
}

/// The campaign's races, with the ways to change and carry them.
pub fn workshop(hero: Hero) -> Section {
    let races = &hero.house.races;
    let mut rows = Vec::new();
    for race in races.iter() {
        let mut row = Row::new(race.name(), "")
            .badge(when(race.row == Race::blank("Baseline"), "House default"))
            .button(Button::opens("Edit", races::opening(&race.row)))
            .button(Button::opens("Export", Verb::ExportRace.with(arg::ROW, race.row.id())));
        let delete = Button::does("Delete", Verb::DeleteRace.with(arg::ROW, race.row.id()));
        row.buttons.extend((races.len() > 1).then_some(delete));
        rows.push(Row { warning: unpaired(&race.row).join(" "), ..row });
    }
    let mut buttons = vec![
        Button::does("New race", Verb::NewRace).icon(Icon::Plus),
        Button::opens("Paste a race", Verb::PasteRace).icon(Icon::Quill),
    ];
    let own = hero.race();
    if hero.listed_race().is_none() {
        let keep = Verb::NewRace.with(arg::OWN, true);
        buttons.push(Button::does(format!("Add {} to the campaign", own.name()), keep));
    }
    Section::new("Race editor", vec![Block::Rows(rows), Block::Buttons(buttons)]).note("For the GM")
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let race = hero.race();
    let (about, numbers) = (race.row.cell(ABOUT), race.sexes[hero.sex()].written());
    let base = race.base_persona().map(|base| format!(", base Persona {base}")).unwrap_or_default();
    let text = format!("{about}{}{numbers}{base}.", when(!about.is_empty(), " "));
    let export = Button::opens("Export this race", Verb::ExportRace);
    let mut sections = vec![
        Section::new(race.name(), vec![Block::note(text), Block::Buttons(vec![export])])
            .screen_only(),
    ];
    for (kind, heading) in ["Startups", "Abilities", "Disabilities"].into_iter().enumerate() {
        let rows = traits(hero, kind);
        sections.extend((!rows.is_empty()).then(|| Section::new(heading, vec![Block::Rows(rows)])));
    }
    let roll_up = vec![Block::Derived(stats(hero, POOLS)), Block::Rows(faces(hero))];
    sections.push(Section::new("The roll-up", roll_up).note("Maximums and faces").screen_only());
    sections.push(workshop(hero).folded(true).screen_only());
    sections
}
