//! The kinds of thing that a hero has a list of, from weapons to defences, and the traits of each.

use serde::{Deserialize, Serialize};

use super::book::{CONDITIONS, EFFECTS, GRADES, MAX_TIER, Pool, TRUE};
use crate::dice::Expression;
use crate::games::mana_ki::verbs::arg;
use crate::kit::words::option_in;
use crate::sheet::{Column, ColumnKind, Command, Icon, Refusal, TableRow};

pub const MAX_AMOUNT: i32 = 9_999;
pub const AGAINST: [&str; 4] = ["AC", "SAC", "MC", "Nothing"];
/// Places in [`AGAINST`].
pub const SAC: usize = 1;
pub const MC: usize = 2;
pub const NOTHING: usize = 3;
pub const DEFENCES: [&str; 3] = ["Resistance", "Immunity", "Perfect immunity"];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Weapon,
    Armour,
    #[default]
    Item,
    Magic,
    Style,
    Ability,
    Passive,
    Defence,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trait {
    Dice,
    Effect,
    Stat,
    Against,
    Condition,
    Rounds,
    ToHit,
    Tier,
    Verbal,
    PaidIn,
    Cost,
    Grade,
    Ac,
    Sac,
    AcBonus,
    SacBonus,
    SpeedBonus,
    Mc,
    Worn,
    Damaged,
    Resists,
    Defence,
    Percent,
    Note,
    Range,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    Dice,
    Number(i32, i32),
    /// Left blank, it is the first.
    One(&'static [&'static str]),
}

const YES_NO: Shape = Shape::One(&["Yes", "No"]);

/// The key under which each is saved, its label and its shape, by [`Trait`].
const TRAITS: [(&str, &str, Shape); 25] = [
    (arg::DICE, "Dice", Shape::Dice),
    (arg::TYPE, "Type", Shape::One(&EFFECTS)),
    (arg::STAT, "Attacks with", Shape::One(&["Either", "Strength", "Dexterity", "None"])),
    (arg::AGAINST, "Against", Shape::One(&AGAINST)),
    (arg::CONDITION, "Condition", Shape::One(&CONDITIONS)),
    (arg::ROUNDS, "Rounds", Shape::Number(0, 99)),
    ("to-hit", "Bonus to hit", Shape::Number(-99, 199)),
    (arg::TIER, "Tier", Shape::Number(1, MAX_TIER)),
    ("verbal", "Verbal", YES_NO),
    (arg::POOL, "Paid in", Shape::One(Pool::NAMES.split_at(1).1)),
    ("cost", "Cost", Shape::Number(0, MAX_AMOUNT)),
    ("grade", "Tier", Shape::One(&GRADES)),
    (arg::AC, "AC", Shape::Number(0, 99)),
    (arg::SAC, "SAC", Shape::Number(0, 99)),
    ("ac-bonus", "AC bonus", Shape::Number(-99, 99)),
    ("sac-bonus", "SAC bonus", Shape::Number(-99, 99)),
    (arg::SPEED, "Speed bonus", Shape::Number(-99, 99)),
    ("mc", "MC", Shape::Number(0, 99)),
    ("worn", "Worn", YES_NO),
    ("damaged", "Damaged", Shape::One(&["No", "Yes"])),
    (arg::TYPE, "Type", Shape::One(EFFECTS.split_at(TRUE).0)),
    ("defence", "Defence", Shape::One(&DEFENCES)),
    ("percent", "Percent resisted", Shape::Number(1, 50)),
    ("note", "Note", Shape::Text),
    ("range", "Range", Shape::One(&["Melee", "Ranged"])),
];

type KindSpec = (&'static str, &'static str, Icon, &'static [Trait], &'static [&'static str]);

/// Its noun, its list's heading, its picture, its traits, and a new one's row, by [`Kind`].
#[rustfmt::skip]
const KINDS: [KindSpec; 8] = {
    use Trait::*;
    [
        ("weapon", "Weapons", Icon::Sword, &[Dice, Effect, Stat, Mc, ToHit, Against, Condition, Rounds, Damaged, Range, Note], &["", "1d6", "Slashing"]),
        ("armour", "Armour", Icon::Armour, &[Ac, Sac, Mc, Worn, Damaged, Note], &[]),
        ("item", "Items", Icon::Bag, &[AcBonus, SacBonus, Mc, Worn, Damaged, Note], &[]),
        ("magic", "Magics", Icon::Wand, &[Dice, Effect, Against, Condition, Rounds, Tier, Verbal, Range, Note], &["", "", "Magical", "SAC"]),
        ("style", "Fighting styles", Icon::Fist, &[Dice, Effect, Stat, Condition, Rounds, Tier, Against, Range, Note], &[]),
        ("ability", "Abilities", Icon::Spark, &[PaidIn, Cost, Dice, Effect, Against, Condition, Rounds, Range, Note], &["", "", "", "", "Magical", "Nothing"]),
        ("passive", "Passives", Icon::Star, &[Grade, AcBonus, SacBonus, SpeedBonus, Note], &[]),
        ("defence", "Resistances and immunities", Icon::Shield, &[Resists, Defence, Percent], &["", "Fire", "", "50"]),
    ]
};

impl Kind {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Weapon, Self::Armour, Self::Item, Self::Magic, Self::Style, Self::Ability,
        Self::Passive, Self::Defence,
    ];

    pub fn noun(self) -> &'static str {
        KINDS[self as usize].0
    }

    pub fn heading(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub fn icon(self) -> Icon {
        KINDS[self as usize].2
    }

    pub fn traits(self) -> &'static [Trait] {
        KINDS[self as usize].3
    }

    /// The row that one of a player's own starts from.
    pub fn blank(self) -> TableRow {
        TableRow::new(0, 0, KINDS[self as usize].4)
    }

    /// It is part of the build rather than of the gear.
    pub fn is_learned(self) -> bool {
        self.has_tiers() || matches!(self, Self::Ability | Self::Passive)
    }

    pub fn has_tiers(self) -> bool {
        matches!(self, Self::Magic | Self::Style)
    }

    pub fn attacks(self) -> bool {
        self.traits().contains(&Trait::Dice)
    }
}

impl Trait {
    pub fn key(self) -> &'static str {
        TRAITS[self as usize].0
    }

    pub fn label(self) -> &'static str {
        TRAITS[self as usize].1
    }

    pub fn shape(self) -> Shape {
        TRAITS[self as usize].2
    }

    pub const fn column(self) -> Column {
        match TRAITS[self as usize] {
            (_, label, Shape::Number(min, max)) => Column::new(label, ColumnKind::Number(min, max)),
            (_, label, _) => Column::new(label, ColumnKind::Name),
        }
    }

    /// What was typed, as it is saved.
    pub fn read(self, typed: &str) -> Result<Option<String>, Refusal> {
        let key = self.key();
        let command = Command::default().with(key, typed);
        Ok(match self.shape() {
            Shape::Text => command.text(key)?.filter(|text| !text.is_empty()),
            Shape::Dice => damage_dice(&command, key)?.map(|dice| dice.to_string()),
            Shape::Number(min, max) => command.number(key, min..=max)?.map(|n| n.to_string()),
            Shape::One(options) => match option_in(&command, key, options) {
                Ok(place) => place.map(|place| options[place].to_owned()),
                Err(_) => {
                    let options = options.join(", ");
                    return Err(Refusal::new(format!("“{typed}” is not one of {options}.")));
                }
            },
        })
    }
}

/// Dice that stay within what a hit can deal.
pub fn damage_dice(command: &Command, key: &str) -> Result<Option<Expression>, Refusal> {
    let dice = command.dice(key)?;
    let (least, most) = dice.as_ref().map_or((0, 0), |dice| dice.bounds().into_inner());
    if most.max(-least) > MAX_AMOUNT.into() {
        return Err(Refusal::new(format!("Dice can come to at most {MAX_AMOUNT} here.")));
    }
    dice.iter().try_for_each(Expression::check_as_damage).map_err(Refusal::new)?;
    Ok(dice)
}
