//! Where the book is unclear, what the app does there, and the switches that a campaign may set.

use std::rc::Rc;

use super::tables::{HOMELAND, homeland};
use crate::records::{HouseRules, OwnRegion};
use crate::sheet::{Ruling, Switch};

/// What stands in for dice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dice {
    Rolled,
    /// Each die is half its maximum.
    Halves,
    /// Heads makes each die its maximum, and tails 1.
    Coin,
}

/// A campaign's switches and optional rules.
#[derive(Clone, Copy)]
pub struct Rules {
    pub sane_miscasts: bool,
    pub one_action: bool,
    pub higher_mod_again: bool,
    pub footnote_ac: bool,
    pub plain_dying: bool,
    pub printed_bleeding: bool,
    pub single_blow_shock: bool,
    pub rolled_energy: bool,
    pub rank_cap: Option<i32>,
    pub morale: bool,
    pub breakage: bool,
    pub hunger: bool,
    pub dice: Dice,
    pub fate: bool,
    pub modern: bool,
    pub moving_target: bool,
    pub freestyle: bool,
}

#[derive(Clone)]
pub struct House {
    pub rules: Rules,
    pub regions: Rc<Vec<OwnRegion>>,
}

impl House {
    pub fn read(saved: &HouseRules) -> Self {
        let table = homeland();
        let rows = saved.tables.get(&table.id).filter(|rows| !rows.is_empty());
        let rows = rows.cloned().unwrap_or(table.default);
        let mut regions = vec![OwnRegion { id: String::new(), name: HOMELAND.to_owned(), rows }];
        regions.extend_from_slice(&saved.regions);
        let on = |id| saved.is(id, "on");
        let rules = Rules {
            sane_miscasts: saved.is("AR1", "always"),
            one_action: saved.is("AR2", "one"),
            higher_mod_again: saved.is("AR3", "again"),
            footnote_ac: saved.is("AR4", "footnotes"),
            plain_dying: saved.is("AR5", "plain"),
            printed_bleeding: saved.is("AR6", "printed"),
            single_blow_shock: saved.is("AR31", "single"),
            rolled_energy: on("A9"),
            rank_cap: saved.is("A11", "20").then_some(20).or(saved.is("A11", "25").then_some(25)),
            morale: on("A44"),
            breakage: on("A45"),
            hunger: on("A46"),
            dice: match (saved.is("A47", "halves"), saved.is("A47", "coin")) {
                (true, _) => Dice::Halves,
                (_, true) => Dice::Coin,
                _ => Dice::Rolled,
            },
            fate: on("A48"),
            modern: on("A49"),
            moving_target: on("A50"),
            freestyle: on("A51"),
        };
        Self { rules, regions: Rc::new(regions) }
    }
}

const fn ruling(
    id: &'static str,
    title: &'static str,
    unclear: &'static str,
    ruling: &'static str,
    switch: &'static [Switch],
) -> Ruling {
    Ruling { id, title, unclear, ruling, switch }
}

const fn to(id: &'static str, label: &'static str) -> Switch {
    Switch { id, label }
}

const OPTIONAL: &str = "An optional rule.";
const OFF_ON: &[Switch] = &[to("off", "Off"), to("on", "On")];

#[rustfmt::skip]
pub const RULINGS: &[Ruling] = &[
    ruling("AR1", "Miscasts", "One passage has only the insane miscast, and another everyone.", "A failed test miscasts only if the caster was already insane.", &[to("insane", "Only when insane"), to("always", "On every failed test")]),
    ruling("AR2", "Actions in a round", "The book gives both one action and a speed count.", "An action takes 60 ÷ Speed seconds, and a round has 10.", &[to("speed", "Speed count"), to("one", "One action")]),
    ruling("AR3", "Attack bonus", "It is said both to equal the damage bonus and to add to it.", "One bonus serves for both.", &[to("one", "One bonus"), to("again", "Higher modifier again to hit")]),
    ruling("AR4", "Armour class", "The armour table’s footnotes disagree with the rule.", "Armour adds Strength, and its penalty comes off Dexterity.", &[to("rule", "The rule"), to("footnotes", "The footnotes")]),
    ruling("AR5", "Dying", "A hero is awake at 0, out one hit later and dead at −2.", "Damage stops at 0, and each later hit takes 1.", &[to("steps", "One hit at a time"), to("plain", "Plain subtraction")]),
    ruling("AR6", "Bleeding", "The printed rates kill in seconds, yet dying is said to take minutes.", "A cut bleeds one die a round.", &[to("die", "One die a round"), to("printed", "The printed rates")]),
    ruling("AR31", "Shock", "It comes either from one blow or from their sum.", "Damage adds up to the shock value, then starts again.", &[to("summed", "Summed damage"), to("single", "A single blow")]),
    ruling("A9", "Rolled energy", OPTIONAL, "Maximum energy is 100 + one d100, whatever the Intelligence.", OFF_ON),
    ruling("A11", "Cap on skill ranks", OPTIONAL, "No skill has more ranks than this, at any level.", &[to("off", "None"), to("20", "20"), to("25", "25")]),
    ruling("A44", "Morale", OPTIONAL, "Comforts raise it and mishaps lower it. Under 5 it hinders d20 rolls, and 10 doubles experience.", OFF_ON),
    ruling("A45", "Breakage", OPTIONAL, "Each use wears an item, and every tenth needs a Luck check.", OFF_ON),
    ruling("A46", "Hunger", OPTIONAL, "Strength and Constitution fall after 12 hours unfed, and 24 kill.", OFF_ON),
    ruling("A47", "No dice", OPTIONAL, "Each die is half its maximum and checks need 15, or a coin makes it highest or 1.", &[to("off", "Dice"), to("halves", "Half of each die"), to("coin", "A coin")]),
    ruling("A48", "Fate", OPTIONAL, "Adds the 3d9 and d100 rolls for leaving a matter to fate.", OFF_ON),
    ruling("A49", "Modern", OPTIONAL, "Health starts from 150, abilities live in gear and implants, and no spell is quicker than an action.", OFF_ON),
    ruling("A50", "Moving targets", OPTIONAL, "A d6 may replace the attack roll: 4 hits and 6 is critical.", OFF_ON),
    ruling("A51", "Freestyle", OPTIONAL, "Each level gives 1.8 more score points, and scores stay open on the sheet.", OFF_ON),
    ruling("AR7", "Trauma gained", "A failure gives either 1 or a d4.", "It gives a d4.", &[]),
    ruling("AR8", "The trauma limit", "15 is called a maximum.", "Insanity starts there, and trauma can pass it.", &[]),
    ruling("AR9", "Crystals and trauma", "Crystals both stop the test and don’t.", "A focusing crystal adds a die and never skips the test.", &[]),
    ruling("AR10", "Which casts are tested", "Weaving and failed casts go unmentioned.", "Both are tested. In a scenario, the GM says pass or fail.", &[]),
    ruling("AR11", "Health by level", "Constitution counts either as earned or as it is now.", "Today’s modifier counts for every level.", &[]),
    ruling("AR12", "Experience", "The table has 21 levels and 17 numbers.", "Each level after 10 takes 15,000 more.", &[]),
    ruling("AR13", "Trained skills", "An example has an unexplained +10.", "Training gives +5.", &[]),
    ruling("AR14", "Feats and raises", "Their levels are not listed.", "Feats come at 3, 5 and so on; raises at 4, 7 and so on, and may pass 20.", &[]),
    ruling("AR15", "Skill and magic points", "There are two formulas.", "They are two pools.", &[]),
    ruling("AR16", "Elemental damage", "Three passages give different dice.", "The tier chart decides.", &[]),
    ruling("AR17", "Alter Body", "An example deals 5 more than its rule.", "Body ranks add to a form taken this way.", &[]),
    ruling("AR18", "Forcecraft dice", "Their table names no time.", "They come for every two actions.", &[]),
    ruling("AR19", "Charisma in an effect", "It is added either once or for each action.", "Once.", &[]),
    ruling("AR20", "Verbal casting", "It needs a check, yet is called certain.", "The Focus check comes first; ranks set the time.", &[]),
    ruling("AR21", "Attunement caps", "One is given in hours.", "All are points.", &[]),
    ruling("AR22", "Myy", "It is needed either for all magic or for some.", "Only for verbal magic and forcecraft.", &[]),
    ruling("AR23", "Will and Resistance", "Will blunts magic either always or on a check.", "Always for verbal magic, and on a check for the rest. Resistance comes off all of it.", &[]),
    ruling("AR24", "Energy", "Its bonus and a crystal’s frailty are unclear.", "10 for each point of Intelligence modifier; a crystal cracks 5% of the time.", &[]),
    ruling("AR25", "Saves", "Only Fortitude’s pair of scores is named.", "Reflex takes Dexterity or Intelligence, and Will Intelligence or Charisma.", &[]),
    ruling("AR26", "Ties", "A roll must either beat or equal its target.", "Ties succeed.", &[]),
    ruling("AR27", "Tiring", "Passing Fortitude is said to tire.", "Failing does.", &[]),
    ruling("AR28", "The weapon table", "Some cells are blank.", "A blank multiplier is ×1, and a blank proficiency +2 (rapier +3, great axe +1).", &[]),
    ruling("AR29", "Size and damage", "No amounts are given.", "Each size larger is 2 easier to hit and takes 2 less.", &[]),
    ruling("AR30", "Armour penalty", "It applies to three skills or to more.", "To all physical skills. Bioarmor counts as a shield.", &[]),
    ruling("AR32", "Recovery", "Waking heals faster than sleep.", "Both rates stand, and neither ages anyone.", &[]),
    ruling("AR33", "Miscounted lists", "Some lists are longer than the book says.", "The lists win: 16 elements and 13 alignments.", &[]),
    ruling("AR34", "Alignment drift", "The examples jump unevenly.", "Five acts move one step, in the book’s order.", &[]),
    ruling("AR35", "Learned spells", "Their scaling is garbled.", "Focus ranks give dice, and Charisma is added once.", &[]),
    ruling("AR36", "Breakage and moving targets", "Each has two rules.", "Every tenth use is checked, and the bare d6 decides.", &[]),
    ruling("AR37", "Tests without dice", "Half a d4 would always fail.", "A coin decides tests. Miscasts, chaos, fate and d100s are still rolled.", &[]),
    ruling("AR38", "The freestyle sheet", "Its numbers follow no rule.", "Only its extra score points are used.", &[]),
    ruling("AR39", "Missing lists", "There are no lists of skills, feats, races or domains, and no armour prices.", "Players type their own.", &[]),
    ruling("AR40", "Dodging", "It has no cost or limit.", "As a house default, a dodge or a counter spends an action.", &[]),
];
