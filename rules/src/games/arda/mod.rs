//! Arda: a d20 game of five schools of magic, and the trauma that casting brings.

mod actions;
mod combat;
mod creation;
mod form;
mod hero;
mod magic;
mod reference;
mod resolve;
mod rulings;
mod sample;
mod saved;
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
    Button, Command, Explained, GameInfo, Offer, Refusal, Section, Step, Summary, Tab, TableSpec,
};

#[derive(Clone)]
pub(crate) struct Arda;

impl Game for Arda {
    const INFO: GameInfo =
        GameInfo { id: "arda", name: "Arda", sample: "The Glass Stair", rulings: rulings::RULINGS };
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
        Hero::of(scene, who).problems()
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
        turn.take(command)
    }

    fn combat(scene: Box<Scene<Self>>) -> Option<Box<dyn Combat>> {
        Some(scene)
    }

    fn party_actions(house: &House) -> Vec<Button> {
        sheet::party_actions(house)
    }

    fn peoples(house: &House) -> &dyn Peoples {
        house.regions.as_ref()
    }

    fn reference(pages: &mut Pages) {
        reference::write(pages);
    }

    fn tables() -> Vec<TableSpec> {
        vec![tables::homeland()]
    }
}
