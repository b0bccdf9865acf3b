//! Medjan 3d6.

mod actions;
mod combat;
mod creation;
mod hero;
mod peoples;
mod reference;
mod resolve;
mod rulings;
mod sample;
mod sheet;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use self::actions::Turn;
use self::hero::{Build, Gear, Hero, State};
use self::rulings::House;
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
pub(crate) struct Medjan;

impl Game for Medjan {
    const INFO: GameInfo = GameInfo {
        id: "medjan",
        name: "Medjan",
        sample: "The Road to Lorenen",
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
        hero::check(&hero.build, &hero.gear, &hero.state)
    }

    fn steps(scene: &Scene<Self>, who: Who) -> Vec<Step> {
        creation::steps(Hero::of(scene, who))
    }

    fn preview(scene: &Scene<Self>, who: Who) -> Vec<Section> {
        sheet::preview(Hero::of(scene, who))
    }

    fn problems(scene: &Scene<Self>, who: Who) -> Vec<String> {
        Hero::of(scene, who).problems()
    }

    fn summary(scene: &Scene<Self>, who: Who) -> Summary {
        sheet::summary(Hero::of(scene, who))
    }

    fn tabs(scene: &Scene<Self>, who: Who) -> Vec<Tab> {
        sheet::tabs(Hero::of(scene, who))
    }

    fn numbers(scene: &Scene<Self>, who: Who) -> Vec<Explained> {
        sheet::numbers(Hero::of(scene, who))
    }

    fn offer(scene: &Scene<Self>, who: Who, command: &Command) -> Result<Offer, Refusal> {
        sheet::offer(scene, who, command)
    }

    fn act(turn: &mut Turn, command: &Command) -> Done {
        actions::take(turn, command)
    }

    fn combat(scene: Box<Scene<Self>>) -> Option<Box<dyn Combat>> {
        Some(scene)
    }

    fn party_actions(_: &House) -> Vec<Button> {
        sheet::party_actions()
    }

    fn peoples(house: &House) -> &dyn Peoples {
        &house.lands
    }

    fn reference(pages: &mut Pages) {
        reference::write(pages);
    }

    fn tables() -> Vec<TableSpec> {
        peoples::tables()
    }

    fn table_problems(table: &str, rows: &[TableRow]) -> Vec<String> {
        peoples::table_problems(table, rows)
    }
}
