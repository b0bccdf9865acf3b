//! Where the book is unclear, what the app does there, and the switches that a campaign may set.

use super::peoples::Lands;
use crate::records::HouseRules;
use crate::sheet::{Ruling, Switch};

/// A campaign's switches and tables.
#[derive(Clone)]
pub(crate) struct House {
    pub(super) lands: Lands,
    pub(super) night_elves_burn: bool,
    pub(super) gains_follow_current: bool,
    pub(super) caster_wins_ties: bool,
    pub(super) foes_roll_defence: bool,
    pub(super) heroes_roll_defence: bool,
}

impl House {
    pub(super) fn read(rules: &HouseRules) -> Self {
        let all_fixed = rules.is("MR33", "all-fixed");
        Self {
            lands: Lands::read(rules, rules.is("MR1", "4d05")),
            night_elves_burn: !rules.is("MR11", "flavour"),
            gains_follow_current: rules.is("MR15", "current"),
            caster_wins_ties: rules.is("MR18", "caster"),
            foes_roll_defence: !all_fixed && !rules.is("MR33", "foes-fixed"),
            heroes_roll_defence: !all_fixed,
        }
    }
}

const fn ruling(
    id: &'static str,
    title: &'static str,
    unclear: &'static str,
    ruling: &'static str,
) -> Ruling {
    Ruling { id, title, unclear, ruling, switch: &[] }
}

const fn switched(ruling: Ruling, switch: &'static [Switch]) -> Ruling {
    Ruling { switch, ..ruling }
}

const fn to(id: &'static str, label: &'static str) -> Switch {
    Switch { id, label }
}

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    switched(ruling("MR1", "The d100",
        "Four d05 don’t make an even d100: some results come up nine times as often as others, and humans fall from 51% to 46%.",
        "The app rolls an even d100. Four typed faces always work."),
        &[to("flat", "An even d100"), to("4d05", "Four d05, as printed")]),
    ruling("MR2", "A digit of 10",
        "Two d05 can add up to 10.",
        "That digit reads 0. All zeros are 100, or 60 on a d60."),
    ruling("MR3", "The d21",
        "Its formula is the d16’s.",
        "A d21 is 3d05 + d6. Like the d11 and d16, it favours the middle."),
    ruling("MR4", "Teudene sub-races",
        "71 is in two rows.",
        "Common elf 65–71, Forest elf 72–73."),
    ruling("MR5", "Visla-Vened sub-races",
        "55 and 68 are in two rows, and 63 is in none.",
        "Garden gnome 54–55, Halffolk 56–58, Common elf 59–63, Night elf 67–68, Desert elf 69."),
    ruling("MR6", "Mesagean sub-races",
        "53–55 are in two rows, and 68 disagrees with the race table.",
        "Common elf 56, Forest elf 57, Night elf 58–59, Desert elf 60–63, Giant 66–68, Nephilim 69."),
    ruling("MR7", "North Emeryan sub-races",
        "80 is in no row.",
        "Giant 80–81."),
    ruling("MR8", "Regions without sub-races",
        "Six regions have no sub-race table.",
        "Roll the race and pick any of its sub-races, or give the campaign a table of its own."),
    ruling("MR9", "Loose sub-race rows",
        "Some rows are vague, and four sub-races are never described.",
        "Palatine 82 is a Common nephilim. Heads is an odd d6. Xanas are Elvian, Bigfoots Giant, Guarafolk Therian and Antelopefolk Ungulian."),
    ruling("MR10", "Uncommon heroes",
        "They have no modifiers, HP or MP.",
        "The GM sets modifiers that sum to 0. HP and MP start at 12 + 3 × racial Stoutness or Will, at least 9, and can be changed."),
    switched(ruling("MR11", "Night elves and light",
        "Their weakness for light has no rule.",
        "They take double radiant damage."),
        &[to("weak", "Weak to radiant damage"), to("flavour", "Flavour only")]),
    ruling("MR12", "The first training example",
        "Its text and its table spend the points differently.",
        "The table is right."),
    ruling("MR13", "Very high and low attributes",
        "The tables run only from −3 to +6.",
        "The formulas carry on. Carrying, movement and counts stop at 0."),
    ruling("MR14", "Training points",
        "They come with each degree in one place and each level in another.",
        "3 points at levels 1, 5, 9, 13, 17 and 21. The first 3 buy only attributes."),
    switched(ruling("MR15", "HP and MP gained by level",
        "Does a better Stoutness or Will improve past levels?",
        "Level 1 is the race’s figure alone. Each later level uses the modifier held then, after its points, and gives at least 1."),
        &[to("then", "The modifier held at each level"), to("current", "Today’s modifier for every level")]),
    ruling("MR16", "What a class gives",
        "Subclasses may or may not inherit, and prerequisites may or may not bind.",
        "A class gives only its own lists, whatever their prerequisites. Picked skills need theirs. Bought primal magic knows Intellect techniques; other bought magic, Intellect + degree."),
    ruling("MR17", "Ties",
        "Only attacks have a rule for them.",
        "The attacker wins, and meeting a difficulty passes. Other contests are rolled again. Initiative goes to the higher Dexterity, then a new roll."),
    switched(ruling("MR18", "Resisting a spell",
        "A save must match the caster’s roll in one place and exceed it in another.",
        "A tie resists. Resisting halves the damage, unless the spell says it avoids all."),
        &[to("target", "A tie resists"), to("caster", "The caster wins a tie")]),
    ruling("MR19", "Critical hits",
        "What is doubled, and what if both sides roll a critical?",
        "Dice are rolled twice and bonuses count once, never more. A defence of 3 does the same. When both roll 18 or both 3, the totals decide and nothing is doubled."),
    ruling("MR20", "Several advantages",
        "Nothing says how they combine.",
        "They don’t stack, and any advantage cancels any disadvantage. Only the kept dice can be critical."),
    ruling("MR21", "Rounding damage",
        "Halves and negative damage have no rule.",
        "Halves and averages round up. Damage stops at 0 before its type counts. Weakness and resistance cancel, and immunity wins. The attacker picks one type."),
    ruling("MR22", "Strength for gear",
        "The Strength table and the gear tables disagree.",
        "Each item’s own minimum holds. A shield or focus that is too heavy hinders only blows struck with it."),
    ruling("MR23", "Two weapons",
        "Two rules both speak of light weapons.",
        "A light pair, or a light weapon and buckler, makes one attack for 1d6. Javelins and whips don’t pair. Larger weapons attack once a turn without Dual wielding."),
    ruling("MR24", "Parry and throws",
        "What parries, and what do throws and shields roll?",
        "Armour and everything in hand parry. Throws use Strength and the melee expertise; shields, the expertise of their weight. A skill that swaps attributes uses the better one."),
    ruling("MR25", "Armour that is too heavy",
        "How far does the lost Dexterity reach?",
        "To everything but techniques known and skill prerequisites."),
    ruling("MR26", "Life checks",
        "No attribute is named.",
        "3d6 alone, passing on 9. HP stops at 0, and any healing clears the count. Recovery takes 1d6 − Stoutness days, at least 1."),
    ruling("MR27", "Mana",
        "Recharging, waking and casting without a focus have gaps.",
        "Recharge once a turn on 3d6 alone. Wake with 1 MP. Nobody overspends. Without a focus there is no expertise bonus. Martial techniques and a bard’s instrument waste no mana."),
    ruling("MR28", "Conditions",
        "Several entries are garbled.",
        "Poisoned is its own condition. Only a positive Dexterity leaves defence, and only once. The stunned use fixed defence. The unconscious count as Immobilized."),
    ruling("MR29", "Slips of the pen",
        "Some prices, names and figures are mistyped.",
        "“Ou” is GC. XP is a running total. A scimitar cuts. Jousting triples damage. A focus with two damages is held in one hand or two."),
    ruling("MR30", "Saving throws",
        "A save costs the attack action, but not at any stated time.",
        "The table keeps track of it."),
    ruling("MR31", "Spells and techniques",
        "The book lists none, and prices no instrument.",
        "The app brings a starter list, and players can write their own. Cost and dice are multiplied by the degree of casting."),
    ruling("MR32", "Oddities",
        "Rangers know more than other primal casters, slings pierce, and an encrusted staff has no two-handed damage.",
        "All stand as printed. Watch is rolled like any expertise."),
    switched(ruling("MR33", "Rolled or fixed defence",
        "Either is allowed, but a fixed 9 is weaker than 3d6.",
        "Everyone rolls."),
        &[to("rolled", "Everyone rolls"), to("foes-fixed", "Foes use fixed defence"), to("all-fixed", "Everyone uses fixed defence")]),
];
