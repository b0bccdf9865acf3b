//! The rules pages. The tables that a campaign may rewrite are added to these.

use super::actions::trauma::{EXHAUSTION, MADNESS};
use super::resolve::points;
use super::tables::book::*;
use crate::kit::reference::Pages;
use crate::kit::words::{thousands, when};

const PLAY: &str = "\
Rolls=check,save,critical|Roll a d20 and add a modifier: the stat less 10. A check or save must reach its DC.
Hitting=attack,attacks and casts,weapon,unarmed,damage|A weapon must beat AC, magic must beat SAC, and a blow at an item must beat its MC.
AC=armour class,armour|Armour + Dexterity modifier.
SAC=spell armour class,spell modifier|Your items’ SAC + spell modifier: class base + casting modifier + proficiency + mana tier bonus.
HP, mana and ki=HP,mana,ki,max HP,max mana,max ki,hit dice|Each is the top face of your class’s die, plus the dice and bonus of your level.
Magics and fighting styles=spell,magic,fighting style,style,powers,skill points,skill points earned|Skill points buy their tiers in order. Each use costs mana or ki by its tier.
A turn=action,reaction,a round passes|You have your actions, free movement and one reaction. Each action given up is one more reaction. House default: a round is 6 seconds.
Resting|As a house default, a rest is a night’s sleep. It refills HP, mana and ki, brings back the uses of powers, and eases exhaustion. Madness stays.
Levelling up=go up a level,level,experience|A new level keeps your old dice and rolls only the new ones. It brings stat points and skill points.
Resistance=immunity,perfect immunity,resistances and immunities|Resistance halves damage, immunity leaves a tenth, and perfect immunity none. True damage ignores all three.
Initiative|House default: d20 + Dexterity modifier.
Speed=movement|House default: 30 ft, which takes no action.
Advantage|House default: the best of two d20, or with disadvantage the worst. They cancel.
Proficiency|House default: 2, and 1 more for every four levels after the first. It adds to attacks and to the spell modifier.
Dying=death,down|House default: at 0 HP you are down, and the GM decides your fate. A fifth stack of exhaustion kills.
Healing|House default: a rest refills HP, and so does healing magic by its dice.
MC=material class,item,gear|An item’s own AC. A roll that beats it damages the item.
Stat points=stat points earned,spend them for me,character creation|52 at level 1 and 126 at level 20. A stat stops at 20, and at 10 more for every five levels.
Abilities=passives|Abilities come from level 6, and passives at levels 5, 7, 11, 15, 18 and 20. Write what each does as effects and powers in its row, and the app plays them.
Suspended cast=suspend the cast,finish the cast|A cast that a Time Freeze interrupts is paid for and kept. After the thaw it is finished for no action.
Patron=follows|You may follow one of the 44 gods or 23 devils. It changes no number.
Money|The book has no money or prices. House default: a purse of gold, empty at first.";

/// What else players call the entries that tables make.
const OTHER_NAMES: &str = "\
Stats=scores,modifier,Strength score,Dexterity score,Constitution score,Intelligence score,Wisdom score,Charisma score
Exhaustion=fresh,tired,weary,spent,collapsing
Madness=lucid,whispers,haunted,unhinged,frenzied,attack an ally
Blindness=blind
Discombobulated=confused
Time Freeze=frozen";

pub fn write(pages: &mut Pages) {
    pages.credit = "From the Mana & Ki ruleset, published at housesandhumans.online.";
    pages.chapter("How it plays", "");
    pages.lines(PLAY);
    pages.names("Stats", &STATS);
    pages.names("Damage types", &EFFECTS[..HEALING]);
    pages.chapter("Conditions", "");
    for (name, effect) in CONDITIONS.iter().zip(CONDITION_EFFECTS).skip(1) {
        pages.entry(name, &[effect]);
    }
    for track in [&EXHAUSTION, &MADNESS] {
        let stage = |stacks| format!("{stacks}: {}.", track.stage(stacks).1);
        pages.entry(track.name, &[&(1..=track.limit).map(stage).collect::<Vec<_>>().join(" ")]);
    }
    pages.lines(OTHER_NAMES);
    levels(pages);
    pages.chapter("Tiers of magics and styles", "");
    for tier in 1..=MAX_TIER {
        let (price, halves) = (price_up_to(tier) - price_up_to(tier - 1), cost(tier));
        let costs = format!("Skill points: {price} · Cost to use: {}", points(halves));
        pages.entry(&format!("Tier {tier}"), &[&costs]);
    }
    pages.chapter("Mana and ki tiers", "");
    for (bonus, least) in THRESHOLDS.into_iter().enumerate() {
        let reached = format!("From a maximum of {} · Bonus +{bonus}", thousands(least));
        pages.entry(&format!("Mana or ki tier {}", bonus + 1), &[&reached]);
    }
    for (rank, members) in PATRONS {
        pages.chapter(rank, "Deities and patrons");
        pages.lines(&members.replace(';', "\n").replace(':', "|"));
    }
}

fn levels(pages: &mut Pages) {
    pages.chapter("Levels", "");
    for (level, row) in (1..).zip(&LEVELS) {
        let mut gives = format!("Stats: {}, at most {} each", row.stat_total, stat_cap(level));
        for pool in Pool::ALL {
            let flat = format!(" + {}", row.flat(pool));
            gives += &format!(
                " · {} dice: {}{}",
                pool.name(),
                row.dice(pool),
                when(row.flat(pool) > 0, &flat)
            );
        }
        gives += &format!(
            " · Skill points: {} · Abilities: {}",
            thousands(row.skill_points),
            row.abilities
        );
        if let Some(&(_, grade)) = PASSIVES.iter().find(|passive| passive.0 == level) {
            gives += &format!(" · A new tier {} passive", GRADES[grade]);
        }
        pages.entry(&format!("Level {level}"), &[&gives]);
    }
}
