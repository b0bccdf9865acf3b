//! Arda: a d20 game of five schools of magic, and the trauma that casting brings.

mod actions;
mod combat;
mod creation;
mod effects;
mod goods;
mod hero;
mod house;
mod lineups;
mod merging;
mod reference;
mod resolve;
mod rulings;
mod sample;
mod saved;
mod sheet;
mod stocking;
mod tables;
#[cfg(test)]
mod tests;
mod verbs;
mod words;

use self::actions::magic::favourites;
use self::actions::magic::{self, dispel, practice};
use self::actions::{
    attack, barred, check, growth, harm, items, shop, statuses, time, trauma, vitals,
};
use self::creation::{choices, random};
pub(crate) use self::hero::Arda;
use self::hero::Hero;
use self::house::House;
use self::verbs::{Verb, arg};
use crate::kit::peoples::Peoples;
use crate::kit::reference::Pages;
use crate::kit::{Action, Actor, Game, Lifeline, SampleHero, Scene};
use crate::play::Who;
use crate::records::HouseRules;
use crate::sheet::{Button, Command, Explained, Ruling, Section, Step, Summary, Tab, TableSpec};

impl Game for Arda {
    const RULINGS: &[Ruling] = rulings::RULINGS;
    const SAMPLE: (&str, &[SampleHero; 4]) = ("The Glass Stair", &sample::HEROES);
    #[cfg(test)]
    const SITUATIONS: &[&str] = tests::SITUATIONS;

    fn action(verb: Verb) -> Action<Self> {
        use Action::{Choice, Edit, Plan};
        match verb {
            Verb::Region => Choice(choices::region),
            Verb::Race => Choice(choices::race),
            Verb::Level => Choice(growth::about),
            Verb::Standing => Choice(choices::standing),
            Verb::RollScores => Choice(|turn, _| random::scores(turn)),
            Verb::RollFeats => Choice(|turn, _| random::feats(turn)),
            Verb::RollSkills => Choice(|turn, _| random::skills(turn)),
            Verb::RollRanks => Choice(|turn, _| random::ranks(turn)),
            Verb::RollGear => Choice(|turn, _| random::gear(turn)),
            Verb::RollName => Choice(|turn, _| random::name(turn)),
            Verb::RollEverything => Choice(|turn, _| random::everything(turn)),
            Verb::About => Edit(growth::about),
            Verb::Points => Edit(growth::points),
            Verb::Ranks => Edit(|turn, command| {
                favourites::pin(turn);
                growth::ranks(turn, command)
            }),
            Verb::Skill => Edit(growth::skill),
            Verb::Feat => Edit(growth::feat),
            Verb::EnergyDie => Edit(growth::energy_die),
            Verb::Act => Edit(growth::act),
            Verb::Xp => Plan(growth::xp),
            Verb::Grow => Plan(growth::level_up),
            Verb::Train => Plan(growth::train),
            Verb::Check => Plan(check::plan),
            Verb::Fate => Plan(check::fate),
            Verb::Attack => Plan(attack::plan),
            Verb::Damage | Verb::Heal => Plan(harm::plan),
            Verb::Step => Edit(vitals::step),
            Verb::Surge => Plan(vitals::surge),
            Verb::Energy => Plan(vitals::energy),
            Verb::Eat => Plan(vitals::eat),
            Verb::Fallen => Plan(vitals::fallen),
            Verb::Time => Plan(time::plan),
            Verb::Round => Edit(time::round_by_hand),
            Verb::Trauma => Plan(trauma::by_hand),
            Verb::Sanity => Plan(trauma::sanity),
            Verb::Convert => Plan(trauma::convert),
            Verb::Treat => Plan(statuses::treat),
            Verb::Status => Plan(statuses::status),
            Verb::Cast => Plan(magic::plan),
            Verb::Favourite => Edit(favourites::keep),
            Verb::EditFavourite => Edit(favourites::edit),
            Verb::Attune => Plan(practice::attune),
            Verb::Worship => Plan(practice::worship),
            Verb::Forsake => Edit(practice::forsake),
            Verb::Dispel => Plan(dispel::plan),
            Verb::Learn => Plan(practice::learn),
            Verb::Forget => Edit(practice::forget),
            Verb::Lash => Plan(practice::lash),
            Verb::Shop => Plan(shop::plan),
            Verb::Take => Edit(items::take),
            Verb::Item => Edit(items::edit),
            Verb::Use => Plan(items::use_one),
            Verb::Gold => Edit(items::gold),
            Verb::Pay | Verb::Receive => Plan(shop::trade),
        }
    }

    fn barred(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
        barred::why(hero, verb, command)
    }

    fn lifelines(hero: Hero) -> Vec<Lifeline> {
        vec![hero.lifeline()]
    }

    fn set_lost(state: &mut Self::State, _: usize, lost: i32) {
        state.set(saved::Track::Damage, lost);
    }

    fn house(rules: &HouseRules) -> House {
        House::read(rules)
    }

    fn check(hero: &Actor<Self>) -> Result<(), String> {
        saved::check(&hero.build, &hero.gear, &hero.state)
    }

    fn steps(hero: Hero) -> Vec<Step> {
        creation::steps(hero)
    }

    fn preview(hero: Hero) -> Vec<Section> {
        sheet::preview(hero)
    }

    fn problems(hero: Hero) -> Vec<String> {
        hero.problems()
    }

    fn summary(hero: Hero) -> Summary {
        sheet::summary(hero)
    }

    fn tabs(hero: Hero) -> Vec<Tab> {
        sheet::tabs(hero)
    }

    fn numbers(hero: Hero) -> Vec<Explained> {
        hero.numbers()
    }

    fn settle(scene: &mut Scene<Self>, who: Who) {
        // A link carries no regions, so the sheet keeps its territory's present name.
        let name = Hero::of(scene, who).word(arg::TERRITORY).to_owned();
        if let Some(word) = scene.cast[who].build.words.get_mut(arg::TERRITORY) {
            *word = name;
        }
    }

    fn unhurt(state: &Self::State) -> Self::State {
        Self::State { aspects: state.aspects.clone(), ..Default::default() }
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
        vec![tables::HOMELAND.spec()]
    }
}
