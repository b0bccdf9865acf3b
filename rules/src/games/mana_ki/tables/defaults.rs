//! The house defaults. A line is a row, and a `|` ends a cell.

pub const CLASSES: &str = "\
Fighter|10|6|6|Intelligence|0|0
Paladin|10|6|6|Charisma|0|0
Cleric|8|8|4|Wisdom|0|0
Monk|8|4|8|Wisdom|0|0
Barbarian|12|4|8|Wisdom|0|0
Martial master|10|2|10|Wisdom|0|0
Bard|8|8|4|Charisma|0|0
Rogue|8|6|6|Intelligence|0|0
Blood Hunter|10|6|6|Intelligence|0|0
Ranger|10|6|4|Wisdom|0|0
Artificer|8|6|4|Intelligence|0|0
Druid|8|8|6|Wisdom|0|0
Warlock|8|8|4|Charisma|0|0
Wizard|6|10|2|Intelligence|0|0
Sorcerer|6|10|2|Charisma|0|0";

/// In the order of [`super::Usual`].
pub const NUMBERS: &str = "\
Speed in feet|30
Actions a turn|1
AC without armour|10
SAC without armour|10
Proficiency at level 1|2
Levels for each further point of proficiency|4
Percent of a stat modifier added to damage|100
Percent of damage dealt at madness 4|150
Exhaustion removed by a rest|1
Sides of the unarmed die|4";

pub const POWER: &str = "\
Tier 1|1
Tier 2|2
Tier 3|3
Tier 4|4
Tier 5|6
Tier 6|8
Tier 7|11
Tier 8|15
Tier 9|20
Tier 10|26
Tier 11|33
Tier 12|41
Tier 13|50";

pub const WEAPONS: &str = "\
Dagger|1d4|Piercing|Either|13
Quarterstaff|1d6|Bludgeoning|Either|11
Rapier|1d8|Piercing|Dexterity|13
Longbow|1d8|Piercing|Dexterity|11
Longsword|1d8|Slashing|Strength|15
Warhammer|1d8|Bludgeoning|Strength|16
Greataxe|1d12|Slashing|Strength|15";

pub const ARMOUR: &str = "\
Warded robe|10|12|10
Leather armour|11|10|12
Studded leather|12|10|13
Chain shirt|13|10|16
Scale mail|14|9|17
Plate armour|16|8|19";

pub const ITEMS: &str = "\
Shield|2|0|15
Warding charm|0|1|18";

pub const MAGICS: &str = "\
Fire magic|1d8|Fire|SAC
Ice magic|1d6|Ice|SAC|Frostbite|2
Healing magic|1d6|Healing|Nothing
Mana blade|1d10|Magical Slashing|AC
Fear magic|1d6|Psychic|SAC|Discombobulated|1
Shadow magic|1d4|Unholy|SAC|Blindness|2
Time magic||Magical|SAC|Time Freeze|1";

pub const STYLES: &str = "\
Iron fist|1d8|Bludgeoning|Either
Whirling blade|1d8|Slashing|Either
Sweeping leg|1d4|Bludgeoning|Either|Prone
Bear hold|1d4|Bludgeoning|Strength|Grapple
Pinning shot|1d6|Piercing|Dexterity|Slow|2";

pub const ABILITIES: &str = "\
Mana burst|Mana|15|4d6|Magical|Nothing
Hush|Mana|10||Magical|SAC|Silence|2
Mending light|Mana|20|6d6|Healing|Nothing
Stunning palm|Ki|15|2d6|Bludgeoning|AC|Stunned|1
Heart strike|Ki|25|4d8|True|AC
Quaking stamp|Ki|12|3d6|Bludgeoning|AC|Prone";

pub const PASSIVES: &str = "\
Tough hide|C|1|0|0
Quiet mind|C|0|1|0
Fleet foot|C|0|0|10
Iron body|B|2|1|0
Mirror soul|B|0|3|0
Untouchable|A|3|3|10";

pub const GIVEN_NAMES: &str = "Ansa Bram Cassia Daichi Edda Fenn Goro Hana Ilya Jun Kestrel Lio \
    Mirela Noor Orrin Pia Ren Sable Tovi Ulla Vesna Wen Yara Zoltan";
pub const BYNAMES: &str = "Ashgrove Brightwater Coldharbour Dunmore Emberly Farrow Hale Ironwood \
    Kurogane Larkspur Morrow Nightjar Oakes Quill Reed Stormont Thorne Vale";
