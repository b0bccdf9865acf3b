//! Mana & Ki: a d20 game of two pools of power, over twenty levels.

mod actions;
mod combat;
mod creation;
mod hero;
mod problems;
mod reference;
mod resolve;
mod rulings;
mod sample;
mod saved;
mod sheet;
mod tables;
#[cfg(test)]
mod tests;
mod things;

use self::actions::Turn;
use self::hero::Hero;
use self::saved::{Build, Gear, State};
use self::tables::House;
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
pub(crate) struct ManaKi;

impl Game for ManaKi {
    const INFO: GameInfo = GameInfo {
        id: "mana-ki",
        name: "Mana & Ki",
        sample: "The Stolen Hour",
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
        creation::steps(Hero::of(scene, who))
    }

    fn preview(scene: &Scene<Self>, who: Who) -> Vec<Section> {
        sheet::preview(Hero::of(scene, who))
    }

    fn problems(scene: &Scene<Self>, who: Who) -> Vec<String> {
        problems::of(Hero::of(scene, who))
    }

    fn summary(scene: &Scene<Self>, who: Who) -> Summary {
        sheet::summary(Hero::of(scene, who))
    }

    fn tabs(scene: &Scene<Self>, who: Who) -> Vec<Tab> {
        sheet::tabs(Hero::of(scene, who))
    }

    fn numbers(scene: &Scene<Self>, who: Who) -> Vec<Explained> {
        Hero::of(scene, who).numbers()
    }

    fn offer(scene: &Scene<Self>, who: Who, command: &Command) -> Result<Offer, Refusal> {
        actions::offer(Hero::of(scene, who), command)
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
        house.regions.as_ref()
    }

    fn reference(pages: &mut Pages) {
        reference::write(pages);
    }

    fn tables() -> Vec<TableSpec> {
        tables::specs()
    }

    fn table_problems(table: &str, rows: &[TableRow]) -> Vec<String> {
        tables::problems(table, rows)
    }
}
