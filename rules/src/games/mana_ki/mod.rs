//! Mana & Ki: a d20 game of two pools of power, over twenty levels.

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

use self::actions::{
    aiming, attack, barred, check, conditions, growth, lists, pools, purse, trauma,
};
use self::creation::choices;
use self::hero::Hero;
pub(crate) use self::hero::ManaKi;
use self::house::House;
use self::tables::{Pool, Table};
use self::verbs::Verb;
use crate::kit::house_tables::HouseTable;
use crate::kit::links::Link;
use crate::kit::peoples::Peoples;
use crate::kit::reference::Pages;
use crate::kit::{Action, Actor, Game, Lifeline, SampleHero, Scene};
use crate::play::Who;
use crate::records::HouseRules;
use crate::sheet::{
    Button, Command, Explained, Ruling, Section, Step, Summary, Tab, TableRow, TableSpec,
};

impl Game for ManaKi {
    const RULINGS: &[Ruling] = rulings::RULINGS;
    const SAMPLE: (&str, &[SampleHero; 4]) = ("The Stolen Hour", &sample::HEROES);
    const LINKS: &[Link] = &tables::LINKS;
    #[cfg(test)]
    const SITUATIONS: &[&str] = tests::SITUATIONS;

    fn action(verb: Verb) -> Action<Self> {
        use Action::{Choice, Edit, Plan};
        match verb {
            Verb::Region => Choice(choices::region),
            Verb::Race => Choice(choices::race),
            Verb::Class => Choice(choices::calling),
            Verb::Level => Choice(choices::level),
            Verb::Method => Choice(choices::method),
            Verb::Dice => Choice(choices::enter_dice),
            Verb::Standing => Choice(choices::standing),
            Verb::RollStats => Choice(|turn, _| choices::roll_stats(turn)),
            Verb::RollPowers => Choice(|turn, _| choices::roll_powers(turn)),
            Verb::RollGear => Choice(|turn, _| choices::roll_gear(turn)),
            Verb::RollName => Choice(|turn, _| choices::roll_name(turn)),
            Verb::RollEverything => Choice(choices::everything),
            Verb::Check => Plan(check::check),
            Verb::Attack => Plan(aiming::attack),
            Verb::Pay => Plan(attack::pay),
            Verb::Suspend => Plan(attack::suspend),
            Verb::RollDamage => Plan(attack::damage),
            Verb::Pool | Verb::Damage | Verb::Spend | Verb::Regain | Verb::Set => Plan(pools::pool),
            Verb::Rest => Plan(pools::rest),
            Verb::Stack => Plan(trauma::stack),
            Verb::LashOut => Plan(trauma::lash_out),
            Verb::Round => Edit(conditions::pass_round),
            Verb::Trade => Plan(conditions::trade),
            Verb::Add => Plan(lists::add),
            Verb::Edit => Edit(lists::edit),
            Verb::Raise => Edit(lists::raise),
            Verb::Remove => Edit(lists::remove),
            Verb::PayGold | Verb::ReceiveGold => Plan(purse::trade),
            Verb::LevelUp => Plan(growth::level_up),
            Verb::RollPools => Edit(growth::roll_pools),
            Verb::Points => Plan(growth::points),
            Verb::SpreadPoints => Edit(|turn, _| growth::spread_points(turn)),
            Verb::Patron => Edit(growth::patron),
        }
    }

    fn barred(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
        barred::why(hero, verb, command)
    }

    fn lifelines(hero: Hero) -> Vec<Lifeline> {
        vec![Lifeline { label: Pool::Hp.name(), max: hero.most(Pool::Hp), lost: hero.state.damage }]
    }

    fn set_lost(state: &mut Self::State, _: usize, lost: i32) {
        state.damage = lost;
    }

    fn house(rules: &HouseRules) -> House {
        House::read(rules)
    }

    fn check(hero: &Actor<Self>) -> Result<(), String> {
        saved::defences::check(&hero.effects)?;
        saved::check(&hero.build, &hero.gear, &hero.state)
    }

    fn steps(hero: Hero) -> Vec<Step> {
        creation::steps(hero)
    }

    fn preview(hero: Hero) -> Vec<Section> {
        sheet::preview(hero)
    }

    fn problems(hero: Hero) -> Vec<String> {
        creation::problems(hero)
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
        let (tables, build) = (&scene.house.tables, &mut scene.cast[who].build);
        tables.pin(Table::Classes, &mut build.class);
        tables.pin(Table::Races, &mut build.race);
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
        tables::TABLES.iter().map(HouseTable::spec).collect()
    }

    fn table_problems(table: &str, rows: &[TableRow]) -> Vec<String> {
        house::problems(table, rows)
    }
}
