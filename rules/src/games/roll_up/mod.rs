//! Roll-Up: fifty dice, a page of formulas, and races that each table writes for itself.

mod actions;
mod combat;
mod creation;
mod hero;
mod race;
mod reference;
mod rulings;
mod sample;
mod saved;
mod scores;
mod sheet;
mod tables;
#[cfg(test)]
mod tests;

use self::actions::Turn;
use self::hero::Hero;
use self::rulings::House;
use self::saved::{Build, Gear, State};
use crate::combat::Combat;
use crate::game::{Actor, Done, Game, SampleHero, Scene};
use crate::peoples::Peoples;
use crate::play::Who;
use crate::records::HouseRules;
use crate::reference::Pages;
use crate::sheet::{
    Button, Command, Explained, GameInfo, Offer, Refusal, Section, Step, Summary, Tab, TableRow,
    TableSpec,
};

#[derive(Clone)]
pub(crate) struct RollUp;

impl Game for RollUp {
    const INFO: GameInfo = GameInfo {
        id: "roll-up",
        name: "Roll-Up",
        sample: "The Deity’s Debtors",
        rulings: rulings::RULINGS,
    };
    const SAMPLE: &[SampleHero; 4] = &sample::HEROES;

    type House = House;
    type Build = Build;
    type Gear = Gear;
    type State = State;

    fn house(rules: &HouseRules) -> House {
        House::read(rules)
    }

    fn check(hero: &Actor<Self>) -> Result<(), String> {
        saved::check(&hero.build, &hero.gear, &hero.state)
    }

    fn steps(scene: &Scene<Self>, who: Who) -> Vec<Step> {
        creation::steps(&Hero::of(scene, who))
    }

    fn preview(scene: &Scene<Self>, who: Who) -> Vec<Section> {
        sheet::preview(&Hero::of(scene, who))
    }

    fn problems(scene: &Scene<Self>, who: Who) -> Vec<String> {
        creation::problems(&Hero::of(scene, who))
    }

    fn summary(scene: &Scene<Self>, who: Who) -> Summary {
        sheet::summary(&Hero::of(scene, who))
    }

    fn tabs(scene: &Scene<Self>, who: Who) -> Vec<Tab> {
        sheet::tabs(&Hero::of(scene, who))
    }

    fn numbers(scene: &Scene<Self>, who: Who) -> Vec<Explained> {
        let hero = Hero::of(scene, who);
        (0..scores::SCORES.len()).map(|score| hero.score(score)).collect()
    }

    fn offer(scene: &Scene<Self>, who: Who, command: &Command) -> Result<Offer, Refusal> {
        actions::offer(&Hero::of(scene, who), command)
    }

    fn act(turn: &mut Turn, command: &Command) -> Done {
        actions::take(turn, command)
    }

    fn settle(scene: &mut Scene<Self>, who: Who) {
        let hero = Hero::of(scene, who);
        let (gained, race) = (hero.gained(), hero.race.row.cells);
        let actor = &mut scene.cast[who];
        actor.gear.measured.get_or_insert(gained);
        actor.build.race = race;
    }

    fn combat(scene: Box<Scene<Self>>) -> Option<Box<dyn Combat>> {
        Some(scene)
    }

    fn party_actions(_: &House) -> Vec<Button> {
        sheet::party_actions()
    }

    fn peoples(house: &House) -> &dyn Peoples {
        &house.regions
    }

    fn reference(pages: &mut Pages) {
        reference::write(pages);
    }

    fn tables() -> Vec<TableSpec> {
        tables::TABLES.iter().map(|table| table.0.spec()).collect()
    }

    fn table_problems(table: &str, rows: &[TableRow]) -> Vec<String> {
        tables::problems(table, rows)
    }
}
