//! The rules pages.

use super::actions::dice::DICE;
use super::creation::race_numbers;
use super::sheet::{magic, shop};
use super::tables::*;
use crate::kit::reference::{HOUSE_DEFAULT, Pages};
use crate::kit::words::{thousands, when};
use crate::sheet::signed;

const PLAY: &str = "\
Tests=difficulty,untrained,contest,opposed roll|Roll 3d6, add an attribute, and add your degree if you have the expertise. Meet the difficulty or beat the other roll. A natural 18 always succeeds and a natural 3 always fails.
Advantage|Roll 3d6 twice and keep the higher, or with disadvantage the lower. They cancel.
A turn=move action,attack action,free action|Initiative is 3d6 + Dexterity. You have a move, an attack action, a bonus action and a reaction. The attack can be a second move. Drawing a weapon, aiming or saving takes it, and standing up takes the move too.
Attack and defence=attack,spell attack,attack points,AtP,melee|3d6 + Dexterity + expertise, against 3d6 (or a fixed 9) + Dexterity + parry. A tie hits, and a critical rolls its damage dice twice.
Damage=damage points,DaP|Add Strength in melee, Dexterity at range or Intellect for magic. Weakness doubles it, resistance halves it, immunity stops it.
Casting=magic|Magic costs MP: as listed through a gem focus, double through a plain one, triple with none. At 0 MP you faint. Three hours’ rest refills it.
Life checks=dying,death,stable,failures,passed,slipping,at death’s door,wake them,dead|At 0 HP you are dying: roll 3d6 for 9 or more. Three passes or an 18 leave you unconscious at 1 HP. Three failures or a 3 mean death.
Resting=short rest,new day,daily uses|A short rest refills MP, and a new day also renews daily skills. Wounds mend over days of rest, by a d6 and Stoutness.
Levelling up=go up a level,level|XP takes you through 24 levels, in six degrees. Each level adds HP and MP.
Training=training points|Each degree brings 3 points. An attribute or an expertise costs 1, and a skill 3.
Carrying and moving=carry,move,movement,encumbrance,pack,weight,overloaded|You carry 30 + 10 × Strength kg, and move 9 + 2 × Dexterity m. As a house default, a heavier load halves your move.
HP=health,hit points|Your race gives the first, and each later level adds your class’s HP + Stoutness. At 0 you make life checks.
Mana=MP,mana points,aether,ether|Your race gives the first MP, and each later level adds your class’s MP + Will. At 0 you faint, until a Stoutness test of 9.
Recharge=roll to wake|Once a turn, 3d6 for 9 or more brings back MP equal to your degree.
Healing=mend wounds,treat wounds,treated,recover,wounds|Magic and potions heal at once. Otherwise a Medic knowledge test and 1d6 − Stoutness days of rest restore all HP.
Defence=parry,defence points,DfP,fixed defence|3d6, or a fixed 9, + Dexterity + the parry of all that you wear and hold.
Critical hits|A natural 18 to attack, or a natural 3 to defend, rolls the damage dice twice. A natural 3 to attack misses.
Saving throws=magic difficulty,MDP,spell save|The caster rolls 3d6 + Intellect + focus expertise. Match it with the spell’s attribute to take half the damage.
Resistances=weak to,resistant to,immune to|Weakness doubles a type of damage, resistance halves it, and immunity stops it.
Two weapons=off hand,pair|Two light weapons strike as one, for 1d6. Heavier pairs need Dual wielding to attack twice.
Experience=XP|The GM awards it for missions. Level 2 takes 300 in all, level 5 takes 3,000, and level 24 takes 600,000.
Degrees=rank,brass,copper,glass,quartz,beryl,chrysoberyl,corundum,diamond|One for every four levels. Mages go from Glass to Diamond, and everyone else from Brass to Platinum.
Money=purse,wealth,shop,pay or receive|You start with 3d6 + 12 gold. 1 PC is 10 GC, 1 GC is 10 SC, and 1 SC is 100 BC.
Gear=weapon,item,in hand and worn,grip,thrown,stowed|A weapon whose minimum you lack attacks with disadvantage. Each point of Strength short of a suit’s costs 1 Dexterity, and stops your magic.
Origins=character creation,reincarnation,gift,gender|Chance picks gender, race (a d100 on your region), a gift of +3 to one attribute, and wealth. You choose the rest.";

/// What else players call the entries that tables make.
const OTHER_NAMES: &str = "\
Elvian=elf
Gnomian=gnome
Feerian=fey
Therian=beastfolk
Rodent=mouse
Halffolk=halfling,hobbit
Dwerg=dwarf
Forest elf=dryad,nymph,wood elf
Night elf=vampire,dark elf,drow
Desert elf=djin,djinn,saci
Larian=duende,broonie,brownie,domovoi,nisse
Fairy=pixie,sprite
Cyclops=Lifemo
Foxfolk=kitsune,huli jing
Tigerfolk=rakshasa
Wolffolk=werewolf
Catfolk=ailurian
Goatfolk=satyr,faun
Draggenfolk=dragonborn,draggen
Lucian halfbreed=half-elf,half-giant
Living puppet=golem,construct
Warrior=fighter
Knight=samurai,boyar,baghatur,youxia,hwarang,maharlika,timawa,kshatriya,ghazi,sipahi,conquistador,juramentado,yaoquizqueh
Martial Artist=monk
Barbarian=viking
Swordsman=hussar,ryajput,kaskaramaster
Rogue=thief,ninja,assassin,pirate
Shaman=druid,volkhvy,dukun,kannagi,dervish,nganga,sangoma,pajé
Warlock=witch
Magic focus=focus
Unarmed attack=unarmed
Medium shield=shield bash
Knocked down=prone
Sprinter=sprinting
Accurate aim=aiming,take aim
Thorough preparation=prepared,prepare
Gold=GC
Silver=SC
Bronze=BC
Platinum=PC
d100=d05,percentile,the book’s other dice
Helo=Helora,Lord of Light
Aranra=Locera";

const MAGIC: &str = "\
Spells=cantrip,wizard,mage,arcane,learn|Arcane magic, learned by study. You know Intellect + degree of them.
Prayers=swears,patronal|Lent by a god or spirit: prayers to the devout, and swears to those who bargain. You know Intellect + degree.
Elemental techniques=primal|Primal magic, worked on the elements. Most know as many as their Intellect.";

pub fn write(pages: &mut Pages) {
    pages.credit = "From Medjan 3d6 RPG, an expansion of the Sansara system.";
    pages.chapter("How it plays", "");
    pages.lines(PLAY);
    people(pages);
    training(pages);
    gear(pages);
    pages.chapter("Conditions", "");
    for condition in Condition::ALL {
        pages.entry(condition.name, &[condition.effect]);
    }
    pages.chapter("Damage types and magic", "");
    pages.names("Damage types", &labels(DamageType::ALL));
    pages.lines(MAGIC);
    pages.entry("Kinds of magic", &[&Magic::list(Magic::ALL)]);
    pages.names("Arcane schools", &labels(Discipline::SCHOOLS));
    pages.names("Elements", &labels(Discipline::ELEMENTS));
    pages.chapter("Spells and techniques", HOUSE_DEFAULT);
    for spell in Starter::ALL {
        pages.entry(spell.label(), &[spell.magic.name, &magic::describe(spell)]);
    }
    pages.chapter("Dice", "A d05 is a d6 whose 6 reads 0");
    for (sides, made_of) in DICE {
        pages.entry(&format!("d{sides}"), &[made_of]);
    }
    pages.chapter("Languages", "Origin and speakers");
    pages.lines(LANGUAGES);
    pages.chapter("Deities", "Gods and goddesses by domain, symbol and leaning");
    pages.lines(DEITIES);
    pages.chapter("Peoples and faiths", "");
    pages.lines(PEOPLES);
    pages.chapter("The world", "");
    pages.lines(WORLD);
    pages.lines(OTHER_NAMES);
}

fn labels<T: Table>(entries: &[T]) -> Vec<&'static str> {
    entries.iter().map(|entry| entry.label()).collect()
}

fn people(pages: &mut Pages) {
    pages.chapter("Attributes", "");
    for attribute in Attribute::ALL {
        pages.entry(attribute.name, &[attribute.governs]);
    }
    pages.chapter("Races", "");
    for &race in Race::ALL {
        pages.entry(race.name, &[when(race != Race::Uncommon, &race_numbers(race)), race.lore]);
    }
    pages.chapter("Sub-races", "");
    for sub_race in SubRace::ALL {
        let resists = sub_race.resists().map(|kind| ["resists ", kind.id()].concat());
        pages.entry(
            sub_race.name,
            &[sub_race.race.name, &resists.unwrap_or_default(), sub_race.lore],
        );
    }
    pages.chapter("Classes", "");
    for class in Class::ALL {
        let CallingRow { name, hp, mp } = *class.calling;
        let gives = format!(
            "{} {name}: {hp} HP and {mp} MP a level. Skills: {}. Expertises: {}.",
            class.blurb,
            Skill::list(class.skills),
            Expertise::list(&class.expertises)
        );
        pages.entry(class.name, &[&gives, &Archetype::list(class.archetypes())]);
    }
}

fn training(pages: &mut Pages) {
    pages.chapter("Levels and degrees", "");
    for level in 1..=MAX_LEVEL {
        let [ordinal, metal, gem] =
            [&ORDINALS, &METALS, &GEMS].map(|names| of_degree(names, degree_at(level)));
        let reached = format!(
            "{} XP · {ordinal} degree: {metal}, or {gem} for a mage",
            thousands(xp_for(level))
        );
        pages.entry(&format!("Level {level}"), &[&reached]);
    }
    pages.chapter("Expertises", "Each adds your degree");
    for expertise in Expertise::ALL {
        let adds_to = expertise.attribute.map_or("attack", Table::label);
        pages.entry(expertise.name, &[&["Adds your degree to its ", adds_to, " rolls"].concat()]);
    }
    pages.chapter("Skills", "");
    for skill in Skill::ALL {
        let mut needs = Vec::new();
        for (attribute, least) in skill.needs {
            needs.push(format!("{} {}", attribute.name, signed(*least)));
        }
        needs.extend(skill.builds_on().map(|first| first.name.to_owned()));
        pages.entry(
            skill.name,
            &[skill.effect, when(!needs.is_empty(), &["Needs ", &needs.join(" and ")].concat())],
        );
    }
}

fn gear(pages: &mut Pages) {
    let mut shelf = "";
    for ware in Ware::ALL {
        if shelf != ware.kind.shelf {
            shelf = ware.kind.shelf;
            pages.chapter(shelf, "");
        }
        pages.entry(
            ware.label(),
            &[
                &shop::describe(ware),
                &money(ware.price),
                &format!("{} kg by house default", kilograms(ware.weight().into())),
                when(*ware == Ware::Instrument, HOUSE_DEFAULT),
            ],
        );
    }
    pages.chapter("Unarmed attacks", "Each adds Strength");
    for blow in Unarmed::ALL {
        let needs = format!("{} m · needs Str {}", blow.reach, signed(blow.min_strength));
        pages.entry(
            blow.name,
            &[
                &blow.dice.to_string(),
                &DamageType::list(blow.types),
                &needs,
                &Race::list(blow.races),
            ],
        );
    }
    pages.chapter("Coins", "");
    for coin in Coin::ALL {
        pages.entry(coin.name, &[&format!("1 {} is {} BC", coin.short, thousands(coin.worth))]);
    }
}
