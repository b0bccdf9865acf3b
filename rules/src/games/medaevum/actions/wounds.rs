//! Wounds: what each one is, and how it mends.

use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::saved::{MAX_FIGURE, State, Wound};
use crate::games::medaevum::tables::Table;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::kit::words::{change, dotted, gone, typed_line};
use crate::kit::{Done, refuse};
use crate::play::Stop;
use crate::records::{Effect, EffectKind};
use crate::sheet::{Choice, Command, Entry, Field, Input, Refusal, TableRow, Tone};

/// The wound that a command names by id or by name, or else the first that is not decided.
fn place(state: &State, command: &Command) -> Result<usize, Refusal> {
    let named = command.given(arg::WOUND).unwrap_or_default();
    let place = state.wounds.iter().position(|wound| wound.id == named || wound.name == named);
    place.ok_or_else(|| gone("wound"))
}

impl Turn<'_, '_> {
    /// Gives a row's condition and effects, each made like `model`, and says what they are.
    pub fn afflict(
        &mut self,
        (row, effects): (&TableRow, usize),
        model: Effect,
    ) -> Result<String, Stop> {
        let (named, tables) = (row.cell(3), &self.scene.house.tables);
        let key = tables.find(Table::Conditions, named).map_or(named, TableRow::id).to_owned();
        let condition =
            if key.is_empty() { key } else { self.give(Effect { key, ..model.clone() })? };
        let does = row.workings(effects);
        let told = self.view().stage().vocabulary().tell(&does);
        match model.source.as_str() {
            _ if does.is_empty() => {}
            "" => drop(self.give(Effect { name: row.cell(0).to_owned(), does, ..model })?),
            // A wound's own effects show in its row.
            _ => drop(self.give(Effect { kind: EffectKind::Trait, does, ..model })?),
        }
        Ok(dotted(&[&condition, &told]))
    }
}

/// Adds a wound, and asks what it is.
pub fn open(turn: &mut Turn) {
    let wound = Wound { id: turn.play.id(), ..Wound::default() };
    turn.play.prompt(turn.who, Verb::Wound.with(arg::WOUND, &wound.id));
    turn.state().wounds.push(wound);
}

pub fn add(turn: &mut Turn, _: &Command) -> Done {
    let body = turn.view().body();
    if body.wounds < body.max_wounds {
        open(turn);
    } else if turn.view().state.down.is_some() {
        return refuse("They have all the wounds that they can take.");
    }
    if body.wounds + 1 >= body.max_wounds && turn.view().state.down.is_none() {
        turn.fall();
        return turn.log(
            Entry::new("Takes a wound")
                .detail(change("Health", body.health, 0))
                .verdict("Incapacitated", Tone::Bad),
        );
    }
    turn.done("Takes a wound")
}

pub fn decide(hero: Hero, mut form: Form) -> Planned {
    let command = form.command;
    let place = place(hero.state, command)?;
    let Wound { id, name: known, .. } = hero.state.wounds[place].clone();
    if !known.is_empty() {
        return Err(Refusal::new(format!("That wound is known already: {known}.")));
    }
    let dice = hero.house.dice_for(Table::Wounds);
    let row = command.given(arg::ROW).map(|row| dice.read_roll(row).map_err(Refusal::new));
    let row = row.transpose()?.map(|row| row as i32);
    let mut name = command.text(arg::NAME)?.unwrap_or_default();
    let (who, nth, most) = (&hero.actor.name, place + 1, hero.body().max_wounds);
    let note = format!("{who} takes wound {nth} of {most}. The table is a house default.");
    form.titled("Wound", &note);
    let mut choices = vec![Choice::new("", "Roll for it")];
    for row in hero.house.tables.rows(Table::Wounds) {
        choices.push(Choice::new(row.from.to_string(), row.cell(0)));
    }
    let picked = command.given(arg::ROW).unwrap_or_default();
    form.show(Field::new(arg::ROW, "Wound table", Input::One(choices), &picked));
    form.hint(arg::ROW, row.map_or("", |row| hero.house.row_for(Table::Wounds, row).cell(1)));
    form.show(typed_line(command, arg::NAME, "Or describe it"));
    let is_chosen = row.is_some() || !name.is_empty();
    let label = if is_chosen { "Take this wound".to_owned() } else { format!("Roll {dice}") };
    form.plan(&label, move |turn| {
        let mut entry = Entry::new("Wound");
        if name.is_empty() {
            let roll = row.map_or_else(|| turn.on_table("Wound", dice), Ok)?;
            if row.is_none() {
                entry = entry.total(roll.into(), 0);
            }
            let row = turn.scene.house.row_for(Table::Wounds, roll).clone();
            name.push_str(Some(row.cell(0)).filter(|name| !name.is_empty()).unwrap_or("Wound"));
            let state = turn.state();
            let before = state.bleeding;
            state.bleeding = (before + row.number(2).max(0)).min(MAX_FIGURE);
            row.cell(1).clone_into(&mut state.wounds[place].text);
            let bleeding = change("Bleeding", before, state.bleeding);
            let condition = turn.afflict((&row, 4), Effect { source: id, ..Effect::default() })?;
            entry = entry.detail(dotted(&[row.cell(1), &bleeding, &condition]));
        }
        turn.add_stress(&format!("Wound: {name}"), 0);
        turn.state().wounds[place].name.clone_from(&name);
        turn.log(entry.verdict(name, Tone::Bad))
    })
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    let place = place(turn.state(), command)?;
    let wound = &mut turn.state().wounds[place];
    if let Some(name) = command.text(arg::NAME)? {
        wound.name = command.need("wound’s name", Some(name).filter(|name| !name.is_empty()))?;
    }
    if let Some(text) = command.text(arg::TEXT)? {
        wound.text = text;
    }
    if command.get(arg::TENDED).is_none() {
        return Ok(());
    }
    (wound.tended, wound.rested) = (command.flag(arg::TENDED), false);
    let entry = Entry::new(if wound.tended { "Wound tended" } else { "Wound untended" });
    let entry = entry.detail(&wound.name);
    turn.log(entry)
}

pub fn remove(turn: &mut Turn, command: &Command) -> Done {
    let place = place(turn.state(), command)?;
    let wound = turn.state().wounds.remove(place);
    if !wound.rested {
        turn.play
            .unless_anyway("A wound mends once a healer has tended it and they have rested.")?;
    }
    turn.log(Entry::new("Wound mended").detail(wound.name))
}
