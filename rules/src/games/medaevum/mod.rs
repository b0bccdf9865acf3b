//! Medaevum: a d100 game of wounds, stress and medieval horror.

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

use self::actions::{barred, bleeding, care, check, death, gear, harm, skills, stress, wounds};
use self::creation::choices;
use self::hero::Hero;
pub(crate) use self::hero::Medaevum;
use self::house::House;
use self::tables::Score;
use self::tables::Table;
use self::verbs::Verb;
use crate::kit::house_tables::HouseTable;
use crate::kit::links::Link;
use crate::kit::peoples::Peoples;
use crate::kit::reference::Pages;
use crate::kit::{Action, Actor, Game, SampleHero, Scene};
use crate::play::Who;
use crate::records::HouseRules;
use crate::sheet::{
    Button, Command, Explained, Ruling, Section, Step, Summary, Tab, TableRow, TableSpec,
};

impl Game for Medaevum {
    const RULINGS: &[Ruling] = rulings::RULINGS;
    const SAMPLE: (&str, &[SampleHero; 4]) = ("Ruins on the Hill", &sample::HEROES);
    const LINKS: &[Link] = &tables::LINKS;
    #[cfg(test)]
    const SITUATIONS: &[&str] = tests::SITUATIONS;

    fn action(verb: Verb) -> Action<Self> {
        use Action::{Choice, Edit, Plan};
        match verb {
            Verb::Region => Choice(choices::region),
            Verb::Race => Choice(choices::lineage),
            Verb::RollAttributes => Choice(|turn, _| choices::roll_scores(turn, Score::ATTRIBUTES)),
            Verb::RollSaves => Choice(|turn, _| choices::roll_scores(turn, Score::SAVES)),
            Verb::RollHealth => Choice(choices::roll_health),
            Verb::Dice => Choice(choices::enter_dice),
            Verb::Swap => Choice(choices::swap),
            Verb::Class => Choice(choices::calling),
            Verb::Choose => Choice(choices::choose),
            Verb::RollSkills => Choice(choices::roll_skills),
            Verb::RollPence => Choice(choices::roll_pence),
            Verb::RollGear => Choice(choices::roll_gear),
            Verb::RollName => Choice(choices::roll_name),
            Verb::Standing => Choice(choices::standing),
            Verb::RollEverything => Choice(choices::everything),
            Verb::Check => Plan(check::check),
            Verb::RollDamage => Plan(check::roll_damage),
            Verb::Stress | Verb::SetStress => Plan(stress::change_by_hand),
            Verb::Rest => Plan(stress::rest),
            Verb::LongBreak => Plan(stress::long_break),
            Verb::Panic => Plan(stress::panic),
            Verb::Health | Verb::Damage | Verb::Heal | Verb::SetHealth => Plan(harm::health),
            Verb::Wound => Plan(wounds::decide),
            Verb::AddWound => Edit(wounds::add),
            Verb::EditWound => Edit(wounds::edit),
            Verb::RemoveWound => Edit(wounds::remove),
            Verb::DeathTable => Plan(death::roll),
            Verb::Fate => Plan(death::decree),
            Verb::FirstAid | Verb::Treat => Plan(care::care),
            Verb::Bleeding => Plan(bleeding::set),
            Verb::Round => Edit(bleeding::pass_round),
            Verb::Learn => Edit(skills::learn),
            Verb::EditSkill => Edit(skills::edit),
            Verb::Forget => Edit(skills::forget),
            Verb::Take => Plan(gear::take),
            Verb::EditItem => Edit(gear::edit),
            Verb::Drop => Edit(gear::discard),
            Verb::Repair => Plan(gear::repair),
            Verb::Pence => Edit(gear::set_pence),
            Verb::Pay | Verb::Receive => Plan(gear::trade),
        }
    }

    fn barred(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
        barred::why(hero, verb, command)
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

    fn unhurt(state: &saved::State) -> saved::State {
        saved::State { scars: state.scars, ..Default::default() }
    }

    fn settle(scene: &mut Scene<Self>, who: Who) {
        let (tables, Actor { build, effects, .. }) = (&scene.house.tables, &mut scene.cast[who]);
        tables.pin(Table::Classes, &mut build.class);
        for skill in &mut build.skills {
            tables.pin(Table::Tiers, &mut skill.tier);
        }
        for held in effects {
            tables.pin(Table::Conditions, &mut held.key);
        }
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
        tables::problems(table, rows)
    }
}
