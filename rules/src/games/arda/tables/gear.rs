//! Weapons, armour and treasure.

pub const CRYSTAL: &str = "Focusing crystal";
pub const AMULET_OF_POWER: &str = "Amulet of power";
pub const AMULET_OF_FREEDOM: &str = "Amulet of freedom";
pub const AMULET_OF_REDRESS: &str = "Amulet of redress";
pub const FREEZING_SWORD: &str = "Longsword of freezing";
/// The items that must rest between uses, and for how many minutes.
pub const RECHARGES: [(&str, i32); 2] =
    [("Blue lightning rod", 60), ("Aururum armour of flight", 10)];
/// The items whose power strikes a group.
pub const OF_GROUPS: [&str; 3] = ["Rod of plumes", "Key of disaster", "Blue lightning rod"];
pub const RUBY_IOUN: &str = "Ruby Ioun stone";
pub const DIAMOND_IOUN: &str = "Diamond Ioun stone";
pub const BIOARMOR: &str = "Polymorphic bioarmor";
/// The level from which Bioarmor obeys its wearer.
pub const BIOARMOR_LEVEL: i32 = 11;

pub const BLADE: u8 = 1;
pub const VERSATILE: u8 = 2;
pub const HIGH_CRIT: u8 = 4;
pub const TWO_HANDED: u8 = 8;
pub const MAGICAL: u8 = 16;
pub const TRAITS: [(u8, &str); 3] =
    [(VERSATILE, "versatile"), (HIGH_CRIT, "high crit"), (TWO_HANDED, "two-handed")];

#[derive(Clone, Copy)]
pub struct Weapon {
    pub proficiency: u8,
    /// A count of dice, their sides and a flat bonus.
    pub dice: (u8, u8, u8),
    /// The lowest natural roll that is critical, and what it multiplies by.
    pub critical: (u8, u8),
    /// Short and long, in squares. With no long range, the first is its reach.
    pub range: (u8, u8),
    pub traits: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bulk {
    Cloth,
    Light,
    Heavy,
    Shield,
}

#[derive(Clone, Copy)]
pub struct Armour {
    pub bulk: Bulk,
    pub bonus: i8,
    pub penalty: i8,
}

#[derive(Clone, Copy)]
pub enum Sort {
    Weapon(Weapon),
    Armour(Armour),
    Treasure,
}

pub struct Model {
    pub name: &'static str,
    pub sort: Sort,
    /// 0 where the book gives none.
    pub price: u8,
    pub half_pounds: u8,
    pub about: &'static str,
    /// Its power: uses a day (0 without limit), dice, and their element.
    pub power: (u8, &'static str, &'static str),
}

impl Model {
    const fn power(
        self,
        about: &'static str,
        uses: u8,
        dice: &'static str,
        element: &'static str,
    ) -> Self {
        Self { about, power: (uses, dice, element), ..self }
    }
}

const fn thing(name: &'static str, half_pounds: u8, about: &'static str) -> Model {
    Model { name, sort: Sort::Treasure, price: 0, half_pounds, about, power: (0, "", "") }
}

const fn weapon(
    name: &'static str,
    proficiency: u8,
    dice: (u8, u8, u8),
    critical: (u8, u8),
    range: (u8, u8),
    (price, pounds): (u8, u8),
    traits: u8,
) -> Model {
    let sort = Sort::Weapon(Weapon { proficiency, dice, critical, range, traits });
    Model { sort, price, ..thing(name, pounds * 2, "") }
}

const fn armour(
    name: &'static str,
    bulk: Bulk,
    (bonus, penalty): (i8, i8),
    pounds: u8,
    about: &'static str,
) -> Model {
    Model { sort: Sort::Armour(Armour { bulk, bonus, penalty }), ..thing(name, pounds * 2, about) }
}

pub const UNARMED: &str = "Unarmed strike";
/// What a weapon of the player's own is, but for its dice.
pub const PLAIN_WEAPON: Weapon =
    Weapon { proficiency: 2, dice: (1, 4, 0), critical: (20, 2), range: MELEE, traits: 0 };
const MELEE: (u8, u8) = (1, 0);

const DON_LIGHT: &str = "On in 1 minute, or hastily in 5 rounds; off in 1 minute.";
const DON_MAIL: &str = "On in 4 minutes, or hastily in 1; off in 1 minute.";
const DON_PLATE: &str = "On in 4 minutes with help, or else hastily; off in 1d4+1 minutes.";
const DON_SHIELD: &str = "On or off in one move action.";

#[rustfmt::skip]
pub const MODELS: &[Model] = &[
    // Name, proficiency, dice, critical, range, price and pounds.
    weapon(UNARMED,           2, (1, 4, 0),  (20, 2), MELEE,    (0, 0),   0),
    weapon("Gauntlet",        2, (1, 4, 0),  (20, 2), MELEE,    (2, 1),   0),
    weapon("Dagger",          3, (1, 4, 0),  (19, 2), (5, 10),  (2, 1),   BLADE),
    weapon("Mace",            2, (1, 8, 0),  (20, 2), MELEE,    (5, 4),   VERSATILE),
    weapon("Quarterstaff",    2, (1, 8, 0),  (20, 2), MELEE,    (0, 4),   TWO_HANDED),
    weapon("Spear",           2, (1, 8, 0),  (20, 3), (10, 20), (2, 6),   BLADE | VERSATILE),
    weapon("Great axe",       1, (1, 12, 0), (20, 3), MELEE,    (20, 12), BLADE | TWO_HANDED | HIGH_CRIT),
    weapon("Great club",      2, (2, 4, 0),  (20, 2), MELEE,    (8, 8),   TWO_HANDED),
    weapon("Flail",           2, (1, 10, 0), (19, 2), MELEE,    (15, 10), 0),
    weapon("Greatsword",      2, (2, 6, 0),  (19, 2), MELEE,    (50, 8),  BLADE | TWO_HANDED),
    weapon("Halberd",         2, (1, 10, 0), (20, 3), (2, 0),   (10, 12), BLADE | TWO_HANDED),
    weapon("Handaxe",         1, (1, 6, 0),  (20, 3), (5, 10),  (6, 3),   BLADE),
    weapon("Longsword",       2, (1, 8, 0),  (19, 2), MELEE,    (15, 4),  BLADE | VERSATILE),
    weapon("Rapier",          3, (1, 8, 0),  (18, 2), MELEE,    (20, 2),  BLADE),
    weapon("Scimitar",        2, (1, 8, 0),  (20, 1), MELEE,    (15, 4),  BLADE | HIGH_CRIT),
    weapon("Short sword",     3, (1, 6, 0),  (19, 2), MELEE,    (10, 2),  BLADE),
    weapon("Warhammer",       1, (1, 10, 0), (20, 3), MELEE,    (12, 5),  VERSATILE),
    weapon("War pick",        2, (1, 8, 0),  (20, 1), MELEE,    (15, 6),  BLADE | HIGH_CRIT | VERSATILE),
    weapon("Spiked chain",    2, (2, 4, 0),  (20, 2), (2, 0),   (25, 10), BLADE),
    weapon("Crossbow",        2, (1, 6, 0),  (19, 2), (15, 30), (35, 4),  BLADE),
    weapon("Hand crossbow",   2, (1, 6, 0),  (19, 2), (10, 20), (100, 2), BLADE),
    weapon("Sling",           2, (1, 6, 0),  (20, 2), (10, 20), (0, 0),   0),
    weapon("Longbow",         2, (1, 8, 0),  (20, 3), (20, 40), (75, 3),  BLADE),
    weapon("Shortbow",        2, (1, 6, 0),  (20, 3), (20, 30), (30, 2),  BLADE),
    weapon("Throwing hammer", 2, (1, 6, 0),  (20, 2), (5, 10),  (1, 2),   0),
    weapon("Force scimitar",  1, (1, 8, 6),  (20, 4), MELEE,    (200, 5), BLADE | MAGICAL)
        .power("Shoots two force bolts of 3d6+1 each.", 3, "6d6+2", "Mana"),
    weapon("PPC gun",         2, (4, 8, 0),  (20, 4), MELEE,    (0, 2),   0).power("Fires a particle beam.", 0, "", ""),
    weapon(FREEZING_SWORD, 2, (2, 8, 0), (20, 4), MELEE, (0, 2), BLADE | MAGICAL)
        .power("Its ice freezes for 1d6 rounds, or 3 if resisted.", 0, "3d6+10", "Ice"),

    // Name, bulk, bonus and check penalty, pounds.
    armour("Cloth",        Bulk::Cloth,  (0, 0),  2,  DON_LIGHT),
    armour("Leather",      Bulk::Light,  (2, 0),  15, DON_LIGHT),
    armour("Hide",         Bulk::Light,  (3, 0),  25, DON_LIGHT),
    armour("Chain",        Bulk::Heavy,  (6, -1), 40, DON_MAIL),
    armour("Scale",        Bulk::Heavy,  (7, -2), 30, DON_MAIL),
    armour("Plate",        Bulk::Heavy,  (8, -4), 50, DON_PLATE),
    armour("Light shield", Bulk::Shield, (1, 0),  6,  DON_SHIELD),
    armour("Heavy shield", Bulk::Shield, (2, 0),  10, DON_SHIELD),
    armour("Aururum armour of flight", Bulk::Light, (13, -1), 15, "Mends itself, and flies or hovers with 10 minutes between."),
    armour(BIOARMOR,       Bulk::Shield, (20, -2), 10, "From level 11: Strength +2 and fast regeneration."),

    // Name and half pounds.
    thing(CRYSTAL, 0, "Adds a die to a spell, or recharges energy."),
    thing("Programmed quartz", 0, "Casts its spell with no trauma test."),
    thing("Rod of creation", 2, "").power("Makes any one thing that the GM allows.", 2, "", ""),
    thing("Rod of plumes", 2, "").power("Burns a group in a column of flame.", 3, "3d6+14", "Fire"),
    thing("Key of preserving", 1, "").power("Mends a thing and keeps off rust.", 3, "", ""),
    thing("Chest of reserving", 40, "").power("Brings back a lost belonging.", 2, "", ""),
    thing("Chest of damning", 20, "Rots its contents, which then halve their owner’s Strength."),
    thing("Improved bag of holding", 2, "Holds anything, without its weight."),
    thing("Key of disaster", 2, "").power("Calls void down on a group.", 0, "5d8", "Void"),
    thing("Morphing key", 2, "Fits any lock."),
    thing("Amulet of forwarding", 1, "Passes any effect but physical damage to another."),
    thing("Amulet of prosperity", 1, "Draws wealth to its wearer."),
    thing(AMULET_OF_POWER, 1, "Effects +2d10, and no trauma test."),
    thing(AMULET_OF_FREEDOM, 1, "Frees its user of every ill effect."),
    thing(AMULET_OF_REDRESS, 1, "Returns an assault twice over."),
    thing(RUBY_IOUN, 1, "AC +13 and Resistance +10."),
    thing(DIAMOND_IOUN, 1, "Constitution +5, and effects take no hold."),
    thing("Citrine Ioun stone", 0, "Turns attacks back on their sender."),
    thing("Lode stone", 0, "Finds whatever is sought."),
    thing("Scroll of chaos", 0, "Teaches Kao."),
    thing("Scroll of psionics", 0, "Teaches Psionics."),
    thing("Magical map", 0, "Shows any place."),
    thing("Book of improvement", 0, "Raises Intelligence and one score of choice by 1."),
    thing("Rainbow prism gems", 0, "Shed coloured light."),
    thing("Blue lightning rod", 0, "").power("Shocks enemies within 30 feet, then rests an hour.", 0, "6d12", "Electricity"),
    thing("Geode of lava", 0, "").power("Melts what it strikes.", 0, "4d10+12", "Lava"),
    thing("Ice diamond", 0, "").power("Calls a blizzard, round after round.", 0, "3d10+6", "Ice"),
    thing("Charm of snowballs", 0, "").power("Pelts a target with ice.", 0, "4d10+7", "Ice"),
    thing("Ambience stone", 0, "Heals someone fully, and gives its user regeneration."),
    thing("Stone of calling", 0, "Summons a creature, an item or a small event."),
    thing("Stone of recall", 0, "Unmakes a regretted event."),
    // After a slash, the dice come once for every so many levels.
    thing("Energy vortex stone", 0, "").power("A vortex of 1d10 for every two levels.", 0, "1d10/2", "Mana"),
    thing("Energy stones", 0, "").power("Any effect, of 3d10 for every three levels.", 0, "3d10/3", "Mana"),
    thing("Copper coins", 0, "A hoard holds up to 2,000."),
    thing("Platinum coins", 0, "A hoard holds up to 2,000."),
];

pub fn model(name: &str) -> Option<&'static Model> {
    MODELS.iter().find(|model| model.name.eq_ignore_ascii_case(name))
}
