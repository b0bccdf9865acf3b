//! The trait that a game implements.

use super::action::Action;
use super::drafting::Drafting;
use super::effects::Effects;
use super::lifeline::Lifeline;
use super::lineups::Lineups;
use super::links::Link;
use super::merging::Merging;
use super::peoples::Peoples;
use super::reference::Pages;
use super::scene::{Actor, Hero, Scene};
use super::stocking::Stocking;
use crate::play::Who;
use crate::records::HouseRules;
use crate::sheet::{
    Button, Command, Explained, Ruling, Section, Step, Summary, Tab, TableRow, TableSpec,
};

/// A name, notes, and the [`line`](super::combat::line)s, with a `;` between them, that make a hero
/// from a blank draft with seeded app dice. `finish` ends the draft; later ones wear them down.
pub type SampleHero = (&'static str, &'static str, &'static str);

/// One game's rules. Every view must work on any draft, however little of it is chosen.
///
/// Its verbs include those of [`Common`](super::verbs::Common), and none of the `heroes` room's,
/// which never reach it. Its scene also implements [`Combat`](super::combat::Combat).
pub trait Game: Drafting + Effects + Lineups + Merging + Stocking {
    const RULINGS: &[Ruling];
    /// The sample campaign's name, and its heroes.
    const SAMPLE: (&str, &[SampleHero; 4]);
    /// The columns of its tables that name rows of others.
    const LINKS: &[Link] = &[];
    /// Scripts that lead a rolled hero to where the sheet offers its rarer verbs. One that starts
    /// with `draft;` runs on a blank draft, and a `switch` line goes to the campaign.
    #[cfg(test)]
    const SITUATIONS: &[&str] = &[];

    fn house(rules: &HouseRules) -> Self::House;

    /// Refuses a saved hero whose values would hang or overflow the rules, saying which.
    /// Links and files are untrusted; no action may lead to a hero that this refuses.
    fn check(hero: &Actor<Self>) -> Result<(), String>;

    /// The steps of creation for the hero's [`Mode`](crate::sheet::Mode). The name's textbox, "Roll everything" and
    /// "Finish" stand above every step, so a Name step only needs its roll and suggestions.
    /// For a hero from paper, a last step for typing over [`Game::numbers`] is added to these.
    fn steps(hero: Hero<Self>) -> Vec<Step>;

    /// The sheet taking shape beside the steps, in a narrow column. Its buttons are not drawn.
    fn preview(hero: Hero<Self>) -> Vec<Section>;

    /// What is missing or breaks a rule. A legal hero has none.
    fn problems(hero: Hero<Self>) -> Vec<String>;

    fn summary(hero: Hero<Self>) -> Summary;

    fn tabs(hero: Hero<Self>) -> Vec<Tab>;

    /// The dozen or so numbers that a paper sheet holds, each after those that it depends on.
    /// They are typed over when copying from paper, and compared to preview a change.
    fn numbers(hero: Hero<Self>) -> Vec<Explained>;

    /// What each verb does.
    fn action(verb: Self::Verb) -> Action<Self>;

    /// Why a finished hero who is dead or unconscious cannot take an action, if it makes no sense
    /// for them. It then needs the GM's leave, a party leaves them out, and no call invites it.
    fn barred(hero: Hero<Self>, verb: Self::Verb, command: &Command) -> Option<String>;

    /// The pools whose running out fells a hero, in a game where that follows from a maximum.
    fn lifelines(_hero: Hero<Self>) -> Vec<Lifeline> {
        Vec::new()
    }

    /// Sets what is gone from one of [`Game::lifelines`], by its place among them.
    fn set_lost(_state: &mut Self::State, _lifeline: usize, _lost: i32) {}

    /// Makes the hero whole when a draft is finished or a reopened build replaces theirs,
    /// and when a house rule changes.
    fn settle(_scene: &mut Scene<Self>, _who: Who) {}

    /// What is left of a state without its hurts and conditions, for a copy or a kept foe.
    fn unhurt(_state: &Self::State) -> Self::State {
        Self::State::default()
    }

    /// Actions that the Party screen takes for several heroes at once. Each must have an offer.
    fn party_actions(house: &Self::House) -> Vec<Button>;

    /// Who lives where: the book's regions, then the campaign's own ([`HouseRules::regions`]).
    fn peoples(house: &Self::House) -> &dyn Peoples;

    /// Writes the rules pages: how the game plays, its fixed tables and its credit.
    /// [`Game::tables`], the regions and the rulings are added to them.
    fn reference(pages: &mut Pages);

    /// The tables that a campaign may rewrite. Its rows are in [`HouseRules::tables`], and may
    /// be anything if they came in a link.
    fn tables() -> Vec<TableSpec>;

    /// Rolled tables that come and go with a campaign's other rows, such as one for each race.
    /// They have no default rows, and every one that has been saved must be among them.
    fn more_tables(_rules: &HouseRules) -> Vec<TableSpec> {
        Vec::new()
    }

    /// What is wrong with a table's rows, beyond gaps, overlaps and cells of the wrong kind.
    /// `table` is a [`TableSpec::id`], or `region` for one of the campaign's own regions.
    fn table_problems(_table: &str, _rows: &[TableRow]) -> Vec<String> {
        Vec::new()
    }

    /// What the GM should know of how a table's rows will be read, though they can be saved.
    fn table_notices(_table: &str, _rows: &[TableRow]) -> Vec<String> {
        Vec::new()
    }
}
