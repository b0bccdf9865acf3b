//! Medjan 3d6.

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

use self::actions::{barred, check, damage, dice, gear, growth, resistances, spells, vitals};
use self::creation::{choices, outfit, random};
pub(crate) use self::hero::Medjan;
use self::hero::{Hero, Vital};
use self::house::lands::Land;
use self::house::{House, lands};
use self::sheet::offers;
use self::verbs::Verb;
use crate::kit::peoples::Peoples;
use crate::kit::reference::Pages;
use crate::kit::{Action, Actor, Game, Lifeline, SampleHero, Scene};
use crate::play::Who;
use crate::records::HouseRules;
use crate::sheet::{
    Button, Command, Explained, Ruling, Section, Step, Summary, Tab, TableRow, TableSpec,
};

impl Game for Medjan {
    const RULINGS: &[Ruling] = rulings::RULINGS;
    const SAMPLE: (&str, &[SampleHero; 4]) = ("The Road to Lorenen", &sample::HEROES);
    #[cfg(test)]
    const SITUATIONS: &[&str] = tests::SITUATIONS;

    fn action(verb: Verb) -> Action<Self> {
        use Action::{Choice, Edit, Plan};
        match verb {
            Verb::Region => Choice(choices::region),
            Verb::Gender => Choice(choices::gender),
            Verb::Race => Choice(choices::race),
            Verb::SecondDie => Choice(choices::second_die),
            Verb::Uncommon => Choice(choices::uncommon),
            Verb::Gift => Choice(choices::gift),
            Verb::Class => Choice(choices::class),
            Verb::Archetype => Choice(choices::archetype),
            Verb::FreeSkill => Choice(choices::free_skill),
            Verb::Expertise => Choice(choices::expertise),
            Verb::Level => Choice(choices::level),
            Verb::Wealth => Choice(choices::wealth),
            Verb::RollName => Choice(choices::name),
            Verb::RollTraining => Choice(random::training),
            Verb::RollClass => Choice(random::class),
            Verb::RollExpertises => Choice(random::expertises),
            Verb::RollMagic => Choice(random::magic),
            Verb::RollGear => Choice(outfit::outfit),
            Verb::RollEverything => Choice(random::everything),
            Verb::Test | Verb::Attack | Verb::Cast | Verb::Defend | Verb::Parry => {
                Plan(check::plan)
            }
            Verb::Recharge | Verb::Wake | Verb::LifeCheck => Plan(check::plan),
            Verb::RollDamage => Plan(damage::plan),
            Verb::RollDie => Plan(dice::plan),
            Verb::Hp | Verb::Damage | Verb::Heal | Verb::SetHp => Plan(vitals::hp),
            Verb::Mp | Verb::SpendMp | Verb::RegainMp | Verb::SetMp => Plan(vitals::mp),
            Verb::Rest => Plan(vitals::short_rest),
            Verb::NewDay => Plan(vitals::new_day),
            Verb::Recover => Plan(vitals::recover),
            Verb::Rouse => Plan(vitals::rouse),
            Verb::Use => Edit(vitals::use_skill),
            Verb::Ready => Plan(vitals::get_ready),
            Verb::Draw => Plan(gear::draw),
            Verb::RegainUse => Edit(vitals::regain_use),
            Verb::Resistances => Edit(resistances::mark),
            Verb::Xp => Plan(growth::award_xp),
            Verb::SetXp => Edit(growth::set_xp),
            Verb::LevelUp => Plan(growth::level_up),
            Verb::Points => Plan(offers::points),
            Verb::Train | Verb::Grant => Edit(growth::train),
            Verb::Untrain | Verb::Ungrant => Edit(growth::untrain),
            Verb::Retrain => Edit(growth::retrain),
            Verb::Speciality => Edit(growth::speciality),
            Verb::Spellbook => Plan(offers::spellbook),
            Verb::Learn => Edit(spells::learn),
            Verb::Forget => Edit(spells::forget),
            Verb::AddSpell => Edit(spells::add_own),
            Verb::EditSpell => Edit(spells::edit),
            Verb::Shop => Plan(offers::shop),
            Verb::Buy => Edit(gear::buy),
            Verb::AddItem => Edit(gear::add_own),
            Verb::EditItem => Edit(gear::edit),
            Verb::Grip => Edit(gear::grip),
            Verb::Sell => Plan(gear::sell),
            Verb::Drop => Edit(gear::discard),
            Verb::Return => Edit(gear::give_back),
            Verb::Coins | Verb::Pay | Verb::Receive => Plan(gear::trade),
            Verb::Purse => Edit(gear::count_coins),
        }
    }

    fn barred(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
        barred::why(hero, verb, command)
    }

    fn lifelines(hero: Hero) -> Vec<Lifeline> {
        let lifeline = |vital: Vital| Lifeline {
            label: vital.name(),
            max: hero.max(vital),
            lost: vital.pick(hero.state.damage, hero.state.mana_spent),
        };
        vec![lifeline(Vital::Hp), lifeline(Vital::Mp)]
    }

    fn set_lost(state: &mut Self::State, lifeline: usize, lost: i32) {
        *[&mut state.damage, &mut state.mana_spent][lifeline] = lost;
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
        sheet::numbers(hero)
    }

    fn unhurt(state: &saved::State) -> saved::State {
        saved::State { xp: state.xp, ..Default::default() }
    }

    fn settle(scene: &mut Scene<Self>, who: Who) {
        let build = &mut scene.cast[who].build;
        if let Ok(Land::Own(region)) = scene.house.lands.known(&build.region) {
            (build.region, build.region_name) = (region.id.clone(), region.name.clone());
        }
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
        lands::tables()
    }

    fn table_problems(table: &str, rows: &[TableRow]) -> Vec<String> {
        lands::table_problems(table, rows)
    }

    fn table_notices(table: &str, rows: &[TableRow]) -> Vec<String> {
        lands::table_notices(table, rows)
    }
}
