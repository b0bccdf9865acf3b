//! "Weapons", "Magic focus" and "Armor". Prices are in bronze coins.

use std::borrow::Cow;

use ItemKind::*;
use serde::{Deserialize, Serialize};

use super::damage::DamageType::{Blunt as Blu, Cutting as Cut, Piercing as Pie};
use super::damage::{D3, D6, D6_1, D6_2, DamageType, Dice, NO, TWO_D6};
use super::expertises::Expertise;
use super::table::Table;
use crate::kit::words::thousands;

pub(crate) const SC: i32 = 100;
pub(crate) const GC: i32 = 1_000;

pub(crate) struct CoinRow {
    pub name: &'static str,
    pub short: &'static str,
    pub worth: i32,
}

table! {
    Coin: CoinRow {
        Platinum => CoinRow { name: "Platinum", short: "PC", worth: 10 * GC },
        Gold     => CoinRow { name: "Gold",     short: "GC", worth: GC },
        Silver   => CoinRow { name: "Silver",   short: "SC", worth: SC },
        Bronze   => CoinRow { name: "Bronze",   short: "BC", worth: 1 },
    }
}

pub(crate) struct ItemKindRow {
    pub name: &'static str,
    /// Its heading in the shop.
    pub shelf: &'static str,
    /// What striking with it calls for.
    pub expertise: Option<Expertise>,
}

const fn kind(
    name: &'static str,
    shelf: &'static str,
    expertise: Option<Expertise>,
) -> ItemKindRow {
    ItemKindRow { name, shelf, expertise }
}

table! {
    ItemKind: ItemKindRow {
        Light        => kind("Light weapon",      "Light weapons",      Some(Expertise::LightMelee)),
        Medium       => kind("Medium weapon",     "Medium weapons",     Some(Expertise::MediumMelee)),
        Heavy        => kind("Heavy weapon",      "Heavy weapons",      Some(Expertise::HeavyMelee)),
        Ranged       => kind("Long range weapon", "Long range weapons", Some(Expertise::LongRange)),
        LightShield  => kind("Light shield",      "Shields",            Some(Expertise::LightMelee)),
        MediumShield => kind("Medium shield",     "Shields",            Some(Expertise::MediumMelee)),
        HeavyShield  => kind("Heavy shield",      "Shields",            Some(Expertise::HeavyMelee)),
        Focus        => kind("Magic focus",       "Magic focuses",      Some(Expertise::MagicFocus)),
        Instrument   => kind("Instrument",        "Magic focuses",      None),
        LightArmour  => kind("Light armour",      "Armour",             None),
        MediumArmour => kind("Medium armour",     "Armour",             None),
        HeavyArmour  => kind("Heavy armour",      "Armour",             None),
        Other        => kind("Other",             "Other",              None),
    }
}

impl ItemKind {
    pub(crate) fn is_armour(self) -> bool {
        matches!(self, LightArmour | MediumArmour | HeavyArmour)
    }

    pub(crate) fn is_shield(self) -> bool {
        matches!(self, LightShield | MediumShield | HeavyShield)
    }

    pub(crate) fn is_weapon(self) -> bool {
        matches!(self, Light | Medium | Heavy | Ranged)
    }
}

/// A row of the shop, or a player's own item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub name: Cow<'static, str>,
    pub kind: ItemKind,
    pub price: i32,
    pub one_hand: Dice,
    pub two_hands: Dice,
    pub parry: i8,
    pub types: Cow<'static, [DamageType]>,
    /// The least Dexterity for a long range weapon, the least Strength for anything else.
    pub minimum: Option<i8>,
    /// In metres.
    pub reach: Cow<'static, str>,
    /// In metres, or 0 if it isn't thrown.
    pub thrown: u8,
    /// The least Intellect that can cast through a focus.
    pub min_intellect: i8,
    /// Whether a focus wastes no mana.
    pub gem: bool,
    /// Whether armour puts Stealth at disadvantage.
    pub noisy: bool,
}

#[expect(clippy::too_many_arguments, reason = "one for each column of the book's table")]
const fn weapon(
    name: &'static str,
    kind: ItemKind,
    price: i32,
    [one_hand, two_hands]: [Dice; 2],
    parry: i8,
    types: &'static [DamageType],
    minimum: i8,
    reach: &'static str,
    thrown: u8,
) -> Item {
    let mut item = Item::plain(name, kind, price, types, reach);
    (item.one_hand, item.two_hands, item.parry) = (one_hand, two_hands, parry);
    (item.minimum, item.thrown) = (Some(minimum), thrown);
    item
}

const fn focus(
    name: &'static str,
    price: i32,
    min_intellect: i8,
    minimum: Option<i8>,
    [one_hand, two_hands]: [Dice; 2],
    parry: i8,
    waste: i32,
) -> Item {
    let mut item = Item::plain(name, Focus, price, &[Blu], "1");
    (item.one_hand, item.two_hands, item.parry) = (one_hand, two_hands, parry);
    (item.minimum, item.min_intellect, item.gem) = (minimum, min_intellect, waste == 1);
    item
}

const fn armour(
    name: &'static str,
    kind: ItemKind,
    price: i32,
    parry: i8,
    minimum: i8,
    noisy: bool,
) -> Item {
    let mut item = Item::plain(name, kind, price, &[], "");
    (item.parry, item.minimum, item.noisy) = (parry, Some(minimum), noisy);
    item
}

impl Item {
    pub(crate) const fn plain(
        name: &'static str,
        kind: ItemKind,
        price: i32,
        types: &'static [DamageType],
        reach: &'static str,
    ) -> Self {
        Self {
            name: Cow::Borrowed(name),
            kind,
            price,
            one_hand: NO,
            two_hands: NO,
            parry: 0,
            types: Cow::Borrowed(types),
            minimum: None,
            reach: Cow::Borrowed(reach),
            thrown: 0,
            min_intellect: 0,
            gem: false,
            noisy: false,
        }
    }
}

table! {
    /// What the shop sells. Which long range weapons take both hands is a house default, as is
    /// the instrument's price.
    Ware: Item {
        //                                                     price     1 hand, 2   parry types       min  reach throw
        Dagger        => weapon("Dagger",         Light,        4 * GC, [D3,   NO],     0, &[Pie, Cut], -2, "1",   6),
        Gauntlet      => weapon("Gauntlet",       Light,        3 * GC, [D3,   NO],     1, &[Blu],       0, "1",   0),
        Handaxe       => weapon("Handaxe",        Light,        3 * GC, [D3,   NO],     0, &[Cut],       0, "1",   6),
        Javelin       => weapon("Javelin",        Light,       10 * SC, [D3,   NO],     0, &[Pie],       0, "1",   9),
        LightHammer   => weapon("Light hammer",   Light,        3 * GC, [D3,   NO],     0, &[Blu],       0, "1",   6),
        LightMace     => weapon("Light mace",     Light,        2 * GC, [D3,   NO],     0, &[Blu],       0, "1",   0),
        Metalclaws    => weapon("Metalclaws",     Light,        4 * GC, [D3,   NO],     0, &[Pie, Cut], -1, "1",   0),
        Sickle        => weapon("Sickle",         Light,            GC, [D3,   NO],     0, &[Pie, Cut], -1, "1",   0),
        Whip          => weapon("Whip",           Light,            GC, [D3,   NO],     0, &[Cut],       0, "2–3", 0),

        BattleAxe     => weapon("Battle axe",     Medium,      16 * GC, [D6,   D6_2],   1, &[Cut],       1, "1",   6),
        BattleHammer  => weapon("Battle hammer",  Medium,      10 * GC, [D6,   D6_2],   1, &[Blu],       2, "1",   6),
        Club          => weapon("Club",           Medium,      10 * SC, [D6,   D6_2],   1, &[Blu],       1, "1",   0),
        Cutlass       => weapon("Cutlass",        Medium,      14 * GC, [D6,   NO],     1, &[Cut],       1, "1",   0),
        Longsword     => weapon("Longsword",      Medium,      16 * GC, [D6,   D6_2],   1, &[Pie, Cut],  2, "1.5", 0),
        Mace          => weapon("Mace",           Medium,      10 * GC, [D6,   D6_2],   1, &[Blu],       1, "1",   0),
        Quarterstaff  => weapon("Quarterstaff",   Medium,      18 * SC, [D6,   D6_2],   1, &[Blu],       1, "2",   0),
        Rapier        => weapon("Rapier",         Medium,      18 * GC, [D6,   NO],     1, &[Pie, Cut],  1, "1",   0),
        Sword         => weapon("Sword",          Medium,      12 * GC, [D6,   NO],     1, &[Cut, Pie],  1, "1",   0),
        Scimitar      => weapon("Scimitar",       Medium,      12 * GC, [D6,   NO],     1, &[Cut],       1, "1",   0),
        Spear         => weapon("Spear",          Medium,       3 * GC, [D6,   D6_2],   1, &[Pie],       1, "2",   9),
        SpikyClub     => weapon("Spiky club",     Medium,      50 * SC, [D6,   D6_2],   1, &[Blu, Pie],  1, "1",   0),
        Trident       => weapon("Trident",        Medium,      12 * GC, [D6,   D6_2],   2, &[Pie],       2, "2",   9),

        Flail         => weapon("Flail",          Heavy,       12 * GC, [D6_1, TWO_D6], 0, &[Blu, Pie],  2, "2",   0),
        Glaive        => weapon("Glaive",         Heavy,       14 * GC, [NO,   TWO_D6], 2, &[Cut],       2, "2",   0),
        Greatsword    => weapon("Greatsword",     Heavy,       24 * GC, [D6_1, TWO_D6], 2, &[Cut, Blu],  2, "1.5", 0),
        Halberd       => weapon("Halberd",        Heavy,       24 * GC, [NO,   TWO_D6], 2, &[Cut, Pie],  2, "2",   0),
        Longspear     => weapon("Longspear",      Heavy,       14 * GC, [D6_1, TWO_D6], 1, &[Pie],       2, "2",   0),
        Maul          => weapon("Maul",           Heavy,       14 * GC, [D6_1, TWO_D6], 1, &[Blu],       3, "1",   0),
        Morningstar   => weapon("Morningstar",    Heavy,       18 * GC, [D6_1, TWO_D6], 1, &[Blu, Pie],  2, "1",   0),
        Pike          => weapon("Pike",           Heavy,       22 * GC, [NO,   TWO_D6], 2, &[Pie],       2, "2",   0),
        Scythe        => weapon("Scythe",         Heavy,       10 * GC, [NO,   TWO_D6], 2, &[Cut, Pie],  1, "2",   0),
        Waraxe        => weapon("Waraxe",         Heavy,       24 * GC, [D6_1, TWO_D6], 2, &[Cut, Blu],  3, "1",   0),
        Warhammer     => weapon("Warhammer",      Heavy,       12 * GC, [NO,   TWO_D6], 1, &[Blu],       3, "1",   0),

        Dart          => weapon("Dart",           Ranged,           10, [D3,   NO],     0, &[Pie],       0, "6",   0),
        Sling         => weapon("Sling",          Ranged,      10 * SC, [D3,   NO],     0, &[Pie],       0, "10",  0),
        Shortbow      => weapon("Shortbow",       Ranged,      15 * GC, [NO,   D6],     0, &[Pie],       2, "25",  0),
        LightCrossbow => weapon("Light crossbow", Ranged,      20 * GC, [NO,   D6],     0, &[Pie],       1, "25",  0),
        Longbow       => weapon("Longbow",        Ranged,      40 * GC, [NO,   TWO_D6], 0, &[Pie],       2, "45",  0),
        HandCrossbow  => weapon("Single handed crossbow", Ranged, 60 * GC, [D6, NO],    0, &[Pie],       1, "10",  0),
        HeavyCrossbow => weapon("Heavy crossbow", Ranged,      50 * GC, [NO,   TWO_D6], 0, &[Pie],       1, "30",  0),

        Buckler       => weapon("Buckler",        LightShield,  5 * GC, [D3,   NO],     1, &[Blu],       1, "1",   9),
        MediumShield  => weapon("Medium shield",  MediumShield, 8 * GC, [D6,   NO],     2, &[Blu],       2, "1",   6),
        TowerShield   => weapon("Tower shield",   HeavyShield, 12 * GC, [D6_1, NO],     3, &[Blu],       3, "1",   0),

        //                                             price   Int  Str       1 hand, 2  parry waste
        Totem            => focus("Totem",              4 * GC, 1, None,     [NO, NO],   0, 2),
        Talisman         => focus("Talisman",           4 * GC, 1, None,     [NO, NO],   0, 2),
        Wand             => focus("Wand",               3 * GC, 1, Some(-2), [NO, NO],   0, 2),
        Tome             => focus("Tome",               3 * GC, 2, Some(-2), [NO, NO],   0, 2),
        Scepter          => focus("Scepter",           10 * GC, 2, Some(0),  [D3, D6],   1, 2),
        Staff            => focus("Staff",             14 * GC, 2, Some(1),  [D6, D6_2], 2, 2),
        Amulet           => focus("Amulet",            14 * GC, 1, None,     [NO, NO],   0, 1),
        EncrustedWand    => focus("Encrusted wand",    12 * GC, 1, Some(-2), [NO, NO],   0, 1),
        EncrustedTome    => focus("Encrusted tome",    12 * GC, 2, Some(-2), [NO, NO],   0, 1),
        Orb              => focus("Orb",               12 * GC, 2, Some(-2), [NO, NO],   0, 1),
        EncrustedScepter => focus("Encrusted scepter", 22 * GC, 2, Some(0),  [D3, D6],   1, 1),
        EncrustedStaff   => focus("Encrusted staff",   25 * GC, 2, Some(1),  [D6, NO],   2, 1),
        Instrument       => Item::plain("Musical instrument", Instrument, 5 * GC, &[], ""),

        //                                                 price  parry Str  hampers Stealth
        Brigandine  => armour("Brigandine",  LightArmour,   30 * GC, 2,  0, false),
        Leather     => armour("Leather",     LightArmour,    5 * GC, 1, -1, false),
        Padded      => armour("Padded",      LightArmour,    5 * GC, 1, -1, false),
        ChainShirt  => armour("Chain shirt", MediumArmour,  25 * GC, 2,  2, false),
        Breastplate => armour("Breastplate", MediumArmour,  40 * GC, 2,  1, false),
        ScaleMail   => armour("Scale mail",  MediumArmour,  20 * GC, 2,  2, true),
        Halfplate   => armour("Halfplate",   MediumArmour,  20 * GC, 2,  2, true),
        RingMail    => armour("Ring mail",   HeavyArmour,   80 * GC, 3,  2, true),
        ChainMail   => armour("Chain mail",  HeavyArmour,   60 * GC, 3,  3, true),
        Splint      => armour("Splint",      HeavyArmour,   60 * GC, 3,  3, true),
        Fullplate   => armour("Fullplate",   HeavyArmour,  300 * GC, 4,  4, true),
    }
}

/// A sum of bronze coins as people say it: "1 GC 8 SC".
pub(crate) fn money(mut bronze: i32) -> String {
    let mut parts = Vec::new();
    for coin in &Coin::ALL[1..] {
        if bronze >= coin.worth {
            parts.push(format!("{} {}", thousands(bronze / coin.worth), coin.short));
        }
        bronze %= coin.worth;
    }
    if parts.is_empty() { "0 GC".to_owned() } else { parts.join(" ") }
}

impl Ware {
    /// In tenths of a kilogram. The book weighs nothing, so these are house defaults.
    pub(crate) fn weight(self) -> i32 {
        match self.kind {
            _ if matches!(self, Self::Dart | Self::Sling | Self::Amulet | Self::Talisman) => 1,
            ItemKind::Light | ItemKind::Focus => 5,
            ItemKind::Ranged | ItemKind::LightShield | ItemKind::Instrument | ItemKind::Other => 10,
            ItemKind::Medium => 15,
            ItemKind::Heavy | ItemKind::MediumShield => 30,
            ItemKind::LightArmour => 40,
            ItemKind::HeavyShield => 60,
            ItemKind::MediumArmour => 100,
            ItemKind::HeavyArmour => 200,
        }
    }
}

/// "1.5", from tenths of a kilogram.
pub(crate) fn kilograms(tenths: i64) -> String {
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        rest => format!("{}.{rest}", tenths / 10),
    }
}
