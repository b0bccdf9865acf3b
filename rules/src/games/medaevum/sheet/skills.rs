//! The Skills tab, which is also a step of creation.

use crate::games::medaevum::actions::check;
use crate::games::medaevum::hero::{Hero, Score};
use crate::games::medaevum::saved::Skill;
use crate::games::medaevum::tables::Table;
use crate::sheet::{
    Block, Button, Choice, Command, Field, Icon, Input, Pick, Row, Section, TableRow, signed,
};

fn row(hero: Hero, skill: &Skill) -> Row {
    let about = |verb: &str| Command::new(verb).with("skill", &skill.id);
    let tiers = hero.house.rows(Table::Tiers);
    let tier = |row: &TableRow| {
        Choice::new(row.cell(0), format!("{} {}", row.cell(0), signed(row.number(1))))
    };
    let fields = vec![
        Field::new("tier", "Tier", Input::One(tiers.iter().map(tier).collect()), &skill.tier),
        Field::line("name", "Name", &skill.name),
    ];
    let forget = Block::Buttons(vec![Button::does("Forget", about("forget"))]);
    let covers = hero.house.find(Table::Skills, &skill.name).map_or("", |row| row.cell(1));
    let row = Row::new(&skill.name, covers)
        .badge(format!("{} {}", skill.tier, signed(hero.bonus(skill))))
        .drawer(vec![Block::Fields(about("edit-skill"), fields), forget]);
    if hero.is_draft() {
        return row;
    }
    let fights = hero.house.rows(Table::Weapons).iter().any(|weapon| weapon.cell(4) == skill.name);
    let score = if fights { Score::Combat } else { Score::Intellect };
    let roll = check::of(score).with("skill", &skill.id).with("any", true);
    row.button(Button::opens("Check", roll).icon(Icon::Dice))
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let known = match &hero.build.skills[..] {
        [] => Block::note("None yet. Pick some below, or write your own."),
        skills => Block::Rows(skills.iter().map(|skill| row(hero, skill)).collect()),
    };
    let pick = |row: &TableRow| {
        let known = hero.skill_named(row.cell(0));
        let command = match known {
            Some(skill) => Command::new("forget").with("skill", &skill.id),
            None => Command::new("learn").with("name", row.cell(0)),
        };
        Pick::new(row.cell(0), known.is_some(), command)
    };
    let own = Field::new("name", "Your own skill", Input::Entry("Add skill"), &"");
    let starters = vec![
        Block::Picks(hero.house.rows(Table::Skills).iter().map(pick).collect()),
        Block::Fields(Command::new("learn"), vec![own]),
    ];
    vec![
        Section::new("Skills", vec![known]).note("One adds to any check that it suits"),
        Section::new("Learn", starters).note("House defaults").screen_only(),
    ]
}
