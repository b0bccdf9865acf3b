//! The Magic tab, and the book of starter spells to learn from.

use crate::games::medjan::actions::damage;
use crate::games::medjan::actions::spells::MAX_COST;
use crate::games::medjan::hero::{Art, Hero, value};
use crate::games::medjan::saved::Known;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::sheet::{Block, Button, Field, Icon, Input, Pick, Row, Section, Stat};

/// "Fire · resisted with Will · Frightened".
fn nature(spell: &Spell) -> String {
    let delivery = match spell.delivery {
        Delivery::Shot => "Shot".to_owned(),
        Delivery::Resisted => format!("Resisted with {}", spell.save.name),
        Delivery::Strike => "With a blow".to_owned(),
        Delivery::Cast => String::new(),
    };
    dotted(&[
        spell.discipline.map_or("", Table::label),
        &delivery,
        spell.condition.map_or("", Table::label),
    ])
}

/// What a spell is, costs and does, whoever casts it.
pub fn describe(spell: &Spell) -> String {
    let kind =
        if spell.heals { "healing" } else { spell.damage_type.map_or("more damage", Table::id) };
    let dice = when(!spell.dice.is_none(), &format!("{} {kind}", spell.dice)).to_owned();
    let per_degree = format!("{} MP{}{dice} a degree", spell.cost, when(!dice.is_empty(), " and "));
    format!("{} {}", spell.text, dotted(&[&per_degree, &nature(spell)]))
}

/// "3 of 4 known · 1 of them Fire".
fn tally(hero: Hero, art: &Art) -> String {
    let speciality = art
        .speciality
        .map(|(own, more)| format!("{more} of them {}", own.name))
        .unwrap_or_default();
    dotted(&[&format!("{} of {} known", art.count(&hero.build.spells), art.most()), &speciality])
}

pub fn spellbook(hero: Hero) -> Vec<Section> {
    let pick = |starter: &Starter| {
        let known = hero.known(starter.id()).is_ok();
        Pick::new(
            starter.label(),
            known,
            if known { Verb::Forget } else { Verb::Learn }.with(arg::SPELL, starter.id()),
        )
        .detail(describe(starter))
    };
    let section = |art: &Art| {
        let picks = art
            .starters
            .iter()
            .map(|starter| pick(starter).badge(when(art.is_speciality(starter), "Speciality")));
        Section::new(art.known.label.as_ref(), vec![Block::Picks(picks.collect())])
            .note(tally(hero, art))
    };
    hero.arts().iter().map(section).collect()
}

fn editor(spell: &Spell) -> Vec<Field> {
    let mut fields = vec![
        Field::line(arg::NAME, "Name", &spell.name),
        Field::line(arg::TEXT, "What it does", &spell.text),
        spell.magic.field(arg::MAGIC, "Kind"),
    ];
    let disciplines = match spell.magic {
        Magic::Arcane => Some(("School", Discipline::SCHOOLS)),
        Magic::Elemental => Some(("Element", Discipline::ELEMENTS)),
        _ => None,
    };
    fields.extend(disciplines.map(|(label, among)| {
        Discipline::optional(arg::DISCIPLINE, label, among, "None", spell.discipline)
    }));
    fields.extend([
        Field::new(arg::COST, "MP for each degree", Input::Number(0, MAX_COST), &spell.cost),
        Field::line(arg::DICE, "Dice for each degree", &spell.dice.to_string())
            .hint("Such as 1d6 or 1d6+1, or blank for none"),
        spell.delivery.field(arg::DELIVERY, "How it lands"),
    ]);
    if spell.delivery == Delivery::Resisted {
        fields.push(spell.save.field(arg::SAVE, "Resisted with"));
        fields.push(Field::toggle(arg::NEGATES, "Resisting avoids all damage", spell.save_negates));
    }
    if spell.delivery != Delivery::Strike {
        fields.push(Field::toggle(arg::HEALS, "It heals", spell.heals));
    }
    if !spell.heals {
        let (types, held) = (DamageType::ALL, spell.damage_type);
        fields.push(DamageType::optional(arg::TYPE, "Damage type", types, "None", held));
    }
    let (conditions, held) = (Condition::ALL, spell.condition);
    fields.push(Condition::optional(arg::CONDITION, "Condition", conditions, "None", held));
    fields
}

fn row(hero: Hero, known: &Known) -> Row {
    let spell = known.spell();
    let command = |verb: Verb| verb.with(arg::SPELL, &known.id);
    let martial = spell.magic == Magic::Martial;
    let cast = Button::opens(
        if martial || spell.delivery == Delivery::Strike { "Use" } else { "Cast" },
        command(Verb::Cast),
    )
    .caption(format!("{} MP", value(&hero.cost(known, hero.degree()))));
    let detail = format!("{} {}", spell.text, nature(spell));
    let icon = if spell.heals {
        Icon::Heart
    } else if martial {
        Icon::Sword
    } else {
        Icon::Spark
    };
    let mut row = Row::new(known.name(), detail.trim()).icon(icon).button(cast);
    if !spell.dice.is_none() {
        row.buttons.extend(damage::button(hero, command(Verb::RollDamage)));
    }
    let forget = Button::does("Forget", command(Verb::Forget));
    row.open = spell.name.is_empty();
    row.detail = dotted(&[&row.detail, &hero.stage().source_line(hero.who, &known.id)]);
    let (mut drawer, mut buttons) = (Vec::new(), vec![forget]);
    if known.own.is_some() {
        drawer.push(Block::Fields(command(Verb::EditSpell), editor(spell)));
    } else {
        row = row.badge("House default");
        buttons.insert(0, Button::does("Change it", command(Verb::EditSpell)));
    }
    if !hero.is_draft() {
        drawer.extend(hero.stage().source_editor(hero.who, &known.id));
    }
    drawer.push(Block::Buttons(buttons));
    row.drawer(drawer)
}

fn casting(hero: Hero) -> Section {
    let (focus, waste) = hero.focus();
    let through = focus.map_or("With no focus in use".to_owned(), |focus| {
        format!("Through the {}", focus.name().to_ascii_lowercase())
    });
    let cost =
        ["no mana is wasted", "magic costs double", "magic costs triple"][waste as usize - 1];
    Section::bare(vec![
        Block::Derived(vec![
            Stat::modifier(hero.spell_attack("")),
            Stat::modifier(hero.spell_difficulty()),
        ]),
        hero.casting_bar()
            .map_or_else(|| Block::note(format!("{through}, {cost}.")), Block::warning),
    ])
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let (arts, spells) = (hero.arts(), &hero.build.spells);
    let mut sections: Vec<Section> = hero.is_caster().then(|| casting(hero)).into_iter().collect();
    for art in &arts {
        let rows: Vec<Row> = spells
            .iter()
            .filter(|known| art.covers(known.spell()))
            .map(|known| row(hero, known))
            .collect();
        let block = match (rows.is_empty(), art.most()) {
            (false, _) => Block::Rows(rows),
            (true, 0) => Block::note("None can be learnt yet."),
            (true, _) => Block::note("None yet. Tap “Learn” to choose."),
        };
        sections.push(Section::new(art.known.label.as_ref(), vec![block]).note(tally(hero, art)));
    }
    let others = spells.iter().filter(|known| !arts.iter().any(|art| art.covers(known.spell())));
    let others: Vec<Row> = others.map(|known| row(hero, known)).collect();
    if !others.is_empty() {
        sections.push(Section::new("Other powers", vec![Block::Rows(others)]));
    }
    let mut buttons = vec![Button::does("Write your own", Verb::AddSpell).icon(Icon::Quill)];
    if !arts.is_empty() {
        let room = arts.iter().any(|art| !art.learnable(spells).is_empty());
        buttons.insert(
            0,
            Button { primary: room, ..Button::opens("Learn", Verb::Spellbook).icon(Icon::Plus) },
        );
    }
    sections.push(Section::bare(vec![Block::Buttons(buttons)]));
    sections
}
