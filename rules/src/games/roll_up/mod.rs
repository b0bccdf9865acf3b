//! Roll-Up: fifty dice, a page of formulas, and races that each table writes for itself.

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

use self::actions::{barred, check, gear, races, training, vitals};
use self::creation::{charts, choices, dice};
use self::hero::Hero;
pub(crate) use self::hero::RollUp;
use self::house::House;
use self::tables::Table;
use self::tables::scores::{LIFELINES, SCORES, name};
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

impl Game for RollUp {
    const RULINGS: &[Ruling] = rulings::RULINGS;
    const SAMPLE: (&str, &[SampleHero; 4]) = ("The Deity’s Debtors", &sample::HEROES);
    const LINKS: &[Link] = &tables::LINKS;
    #[cfg(test)]
    const SITUATIONS: &[&str] = tests::SITUATIONS;

    fn action(verb: Verb) -> Action<Self> {
        use Action::{Choice, Edit, Plan};
        match verb {
            Verb::Region => Choice(choices::region),
            Verb::Race => Choice(choices::race),
            Verb::Sex => Choice(choices::sex),
            Verb::RollName => Choice(choices::roll_name),
            Verb::RollGear => Choice(choices::roll_gear),
            Verb::RollEverything => Choice(choices::roll_everything),
            Verb::RollSection => Choice(dice::roll_section),
            Verb::Dice => Choice(dice::type_faces),
            Verb::Bonus => Choice(dice::spend_points),
            Verb::DropRoll => Plan(dice::drop_roll),
            Verb::Draw => Choice(charts::draw),
            Verb::Undraw => Choice(charts::remove),
            Verb::Check => Plan(check::check),
            Verb::TraumaCheck => Plan(check::trauma),
            Verb::Pool | Verb::Lose | Verb::Regain | Verb::SetPool => Plan(vitals::pool),
            Verb::Rest => Plan(vitals::rest),
            Verb::Persona => Plan(vitals::persona),
            Verb::Take => Plan(gear::take),
            Verb::EditItem => Edit(gear::edit),
            Verb::Drop => Edit(gear::discard),
            Verb::Player => Plan(training::player),
            Verb::Purse => Edit(training::set_purse),
            Verb::Earn => Plan(training::earn),
            Verb::ToPool => Plan(training::move_to_pool),
            Verb::Repay => Plan(training::repay),
            Verb::Train => Plan(training::train),
            Verb::Gaervol => Plan(training::reckon_strength),
            Verb::RaceEditor => Plan(races::editor),
            Verb::NewRace => Edit(races::add),
            Verb::EditRace => Edit(races::edit),
            Verb::EditTrait => Edit(races::edit_trait),
            Verb::DeleteRace => Edit(races::delete),
            Verb::ExportRace => Plan(races::export),
            Verb::PasteRace => Plan(races::paste),
        }
    }

    fn barred(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
        barred::why(hero, verb, command)
    }

    fn lifelines(hero: Hero) -> Vec<Lifeline> {
        let lifeline = |pool| Lifeline {
            label: name(pool),
            max: hero.total(pool),
            lost: saved::count(&hero.state.lost, pool),
        };
        LIFELINES.map(lifeline).collect()
    }

    fn set_lost(state: &mut Self::State, lifeline: usize, lost: i32) {
        saved::set_count(&mut state.lost, LIFELINES.start + lifeline, lost);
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
        creation::problems(hero)
    }

    fn summary(hero: Hero) -> Summary {
        sheet::summary(hero)
    }

    fn tabs(hero: Hero) -> Vec<Tab> {
        sheet::tabs(hero)
    }

    fn numbers(hero: Hero) -> Vec<Explained> {
        (0..SCORES.len()).map(|score| hero.score(score)).collect()
    }

    fn settle(scene: &mut Scene<Self>, who: Who) {
        let hero = Hero::of(scene, who);
        let (gained, race) = (hero.gained(), hero.race().row.clone());
        let actor = &mut scene.cast[who];
        actor.gear.measured.get_or_insert(gained);
        actor.gear.bills = None;
        actor.build.keep_race(&race);
        for held in &mut actor.effects {
            scene.house.tables.pin(Table::Conditions, &mut held.key);
        }
        scene.house.tables.pin(Table::Players, &mut actor.gear.player);
    }

    fn unhurt(state: &saved::State) -> saved::State {
        saved::State { drift: state.drift, ..Default::default() }
    }

    fn party_actions(_: &House) -> Vec<Button> {
        sheet::party_actions()
    }

    fn peoples(house: &House) -> &dyn Peoples {
        &*house.regions
    }

    fn reference(pages: &mut Pages) {
        reference::write(pages);
    }

    fn tables() -> Vec<TableSpec> {
        tables::TABLES.iter().map(HouseTable::spec).collect()
    }

    fn more_tables(rules: &HouseRules) -> Vec<TableSpec> {
        house::charts::specs(rules)
    }

    fn table_problems(table: &str, rows: &[TableRow]) -> Vec<String> {
        tables::problems(table, rows)
    }
}
