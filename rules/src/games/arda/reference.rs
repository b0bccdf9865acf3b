//! The rules pages.

use super::actions::shop::{SHELVES, shelved};
use super::tables::gear::{MODELS, Sort};
use super::tables::magic::*;
use super::tables::*;
use crate::kit::reference::{HOUSE_DEFAULT, Pages};
use crate::kit::words::{thousands, when};
use crate::sheet::{Odds, signed};

const PLAY: &str = "\
Scores=body and mind,point buy,raise,character creation|Share 80 points among five scores. A modifier is (score − 10) ÷ 2. Luck averages Dexterity and Charisma; Will, Strength and Intelligence; Fortitude, Strength and Constitution; Speed, Strength and Dexterity; Reflex, Speed and Intelligence.
Checks=wisdom,ability check|Roll d20 + a modifier for 10, or d20 + a skill against the GM’s DC. A skill is ranks + modifier, and 5 more if trained. Ties succeed.
A round=in battle,a round passes,initiative|Ten seconds. Initiative is d10 + Speed, and an action takes 60 ÷ Speed seconds.
Attacks=damage,advantage,range|d20 + proficiency + Strength + Dexterity + luck must reach AC. Damage adds the same, but for luck. Each size that the target is larger gives +2 to hit and −2 damage.
Health=HP,bloodied|100 + Constitution modifier × level, regained at 5 a round.
Dying=death,life and death,dead|Damage stops at 0. The next hit or round of bleeding knocks you out, and the one after kills.
Dodge and counter=dodge,counter|A Reflex check dodges all of a hit’s damage. A Luck check cancels the action, and may faze the attacker. Both work on spells too.
Shock=shock value|Each time damage adds up to a fifth of full health, a d100 of 50 or less knocks you out for 1d6 rounds.
Energy=recharge,mana points,MP,maximum energy|100 + 10 × Intelligence modifier. A cast costs 5, and more can be spent on damage or range.
Trauma=insane,insanity,sanity check,trauma limit,clear,steady,strained,shaken,fraying,resolve an issue,convert|After a cast, roll a d4. On 1–2, gain 1d4 trauma, doubled for chaos. At 15 you are insane, and failures miscast. It fades by 1 an hour, and the insane clear it on a d4 of 3–4.
Miscast=astray,backfire|A d4: 1 attacks the caster and 2 an outsider, whatever the spell was for. 3 hits a companion with a random spell, and 4 works as meant.
Levelling up=level|Level 2 takes 4,000 experience in all. Each level to 10 takes 2,000 more, and each after it 15,000.
Experience=XP|The GM awards it. A new level brings skill points, with a feat at each odd level and a raise at 4, 7 and so on.
Actions=speed count,minor action|A round holds 10 ÷ your seconds per action, at least one, and a minor action.
Armour class=AC|10 + half your level + Dexterity + shield. In armour, add Strength, the armour and its penalty.
Saves=Fortitude save,Reflex save,Will save|10 + half your level + the better of Strength and Constitution (Fortitude), Dexterity and Intelligence (Reflex), or Intelligence and Charisma (Will).
Criticals|A natural 20 always hits. A hit in the weapon’s critical range multiplies its dice and bonus by the weapon’s figure.
Healing=recovery|5 health returns each round, or each minute outside battle, unless you are poisoned, diseased or at 0. Only spells, food and monstrous regeneration pass full health.
Healing surge=surge|Restores a quarter of full health, 9 + Constitution times a day.
Second wind|Restores 2d10 health, once in an encounter.
Bleeding=cut|A cut costs its wound’s die each round, until it is treated.
Nonlethal=subdual,ageing|A nonlethal blow cannot kill. Negative energy leaves a point for every 3 damage, which ten minutes’ rest or any healing clears.
Rest=sleep,time passes|Each hour takes 1 off trauma. Sleep heals 30 an hour, and four hours of it refill energy. A day needs four hours.
Stamina|It starts at 100, and you change it by hand.
Fatigue|Intelligence + Constitution modifiers. You are tired once health − fatigue is 50 or less, or on failing a Fortitude check against the minutes fought.
Eat or drink=food|Food gives 10 energy and drink 5. What overflows heals.
Inspiration=reroll|Gain 1 for finishing something, and spend 1 to reroll.
Resistance=immune to|It comes off magic damage. Immunity stops its kind altogether.
Ranks=trained,skill points,skill list|You have (6 + Intelligence) × (level + 3) skill points, and at most Intelligence + level in one skill. Four skills are trained, or five for a human.
Feats and abilities=feat,ability|Four slots, and two more at each odd level from 3.
Gold=money,train for gold,pay or receive|You start with 2,000. A score point, a feat or a skill point costs 1,000.
Load=load left,encumbrance,belongings,gear|You carry 10 lb for each point of your Strength score.
Identity=self,race,territory,affiliation,deity,languages,looks,class,fighter,mage,sorceror,sorcerer,sorcere,priest,weaver|Yours to invent. Everyone is a fighter, and each school of magic adds a title.";

/// What ends each of [`SHELVES`].
const FOOTNOTES: [&str; 3] = [
    "Versatile|Deals 1 more in two hands.\n\
     High crit|A critical deals its dice’s maximum, and one more roll for every ten levels begun.",
    "",
    "Gold coins|A hoard holds up to 2,000.",
];

const SCORE_USES: &str = "\
Strength|Adds to attacks, damage and AC in armour, and sets your load.
Intelligence|Sets energy, skill points and magic points.
Charisma|Adds to faith and weaving, and caps attunement.
Dexterity|Adds to attacks, damage and AC.
Constitution|Adds to health and healing surges.
Luck|The mean of Dexterity and Charisma. Adds to hit, and counters an action.
Will|The mean of Strength and Intelligence. Blunts magic damage, though not a monster’s.
Fortitude|The mean of Strength and Constitution. Keeps you from tiring.
Speed|The mean of Strength and Dexterity. Sets initiative and actions.
Reflex|The mean of Speed and Intelligence. Dodges a hit.";

const MAGIC: &str = "\
Casting=magic,spell,favourite spells|Pay energy, make the school’s check, test for trauma, then roll the effect. No attack roll is needed.
Verbal=methods and forms,magic points,awarded ranks|Speak a method or two and a form, on a Focus check of 10. It deals level + both ranks + attunement + Will + d10, less the target’s Will. Ranks cost magic points: Intelligence × (level + 1).
Protection=barrier|A verbal shield holds half of level + both ranks + Will + d10, and soaks weapons and its own form.
Chaos=wish,wild magic|A d3: 1 works, 2 goes wild, and 3 does nothing.
Aspects=hearth,storm,sun,worship,god,domain,prayer|Ten minutes’ worship gives a rank in one aspect of a god, up to twice your Charisma modifier, and costs its opposite one. Ranks cap a prayer’s actions.
Angels and demons=summon,the demon’s due|They serve without ranks, and can be called to fight for a round in every three levels. A demon leaves 1d6 checks, each with an even chance that you lash out.
Attunement|A quarter hour on one form or element adds 1 to its effects, for some hours.
Sigils=chaos sigil,dispel a sigil,dispel|One action marks a target with 1d10 + attunement, or with the chaos dice. It needs trained Arcana, and an Arcana check that reaches its caster’s Will dispels it.
Learned spells=learn a spell,learned|Learn one on an Arcana check of 10, and cast it on d20 + its rank. Each cast adds a rank.";

/// What else players call the entries that tables make.
const OTHER_NAMES: &str = "\
Alignments=a good act,a bad act
Elemental form=transform
Unarmed strike=unarmed,punch,fist
Electricity elemental=lightning
Threads=weave";

pub fn write(pages: &mut Pages) {
    pages.credit = "From the Arda Magic System, version 4.0.";
    pages.chapter("How it plays", "");
    pages.lines(PLAY);
    pages.entry("Difficulty", &[DC_LADDER]);
    pages.names("Alignments", &ALIGNMENTS);
    pages.chapter("Each score", "");
    pages.lines(SCORE_USES);
    pages.chapter("Skills", HOUSE_DEFAULT);
    for (skill, score) in SKILLS {
        pages.entry(skill, &["Ranks, and 5 if trained", &["Modifier: ", score].concat()]);
    }
    pages.chapter("Special abilities", "");
    pages.pairs(&FEATS[..ABILITIES]);
    pages.chapter("Feats", "");
    pages.pairs(&FEATS[ABILITIES..]);
    pages.entry(
        PROFICIENCY,
        &["Adds the weapon’s proficiency to hit and to damage. It fills no slot."],
    );
    pages.entry(WEAPON_FOCUS, &["Adds 1 to hit and to damage with one weapon."]);
    pages.chapter("Conditions", "");
    pages.pairs(&CONDITIONS);
    pages.chapter("Wounds", "By the damage of one hit");
    for (place, (name, die, _)) in SEVERITIES.into_iter().enumerate() {
        pages.entry(
            name,
            &[&format!("From {} damage · A cut bleeds 1d{die} a round", place * 10 + 1)],
        );
    }
    magic(pages);
    gear(pages);
    pages.lines(OTHER_NAMES);
}

fn magic(pages: &mut Pages) {
    pages.chapter("Magic", "");
    pages.lines(MAGIC);
    pages.names("Verbal methods", &METHODS);
    pages.names("Verbal forms", &FORMS);
    pages.names("Common verbal spells", &names(&PRESETS));
    pages.names("Forcecraft elements", &ELEMENTS);
    pages.names("Threads", &THREADS);
    for (school, dice, first) in [
        ("Forcecraft", FORCECRAFT, 0),
        ("Chaos", CHAOS, 0),
        ("Faith", FAITH, 1),
        ("Weaving", WEAVING, 1),
    ] {
        let mut bands = Vec::new();
        for (band, (count, sides)) in dice.into_iter().enumerate() {
            bands.push(format!("{count}d{sides} from level {}", (band * 5 + first).max(1)));
        }
        pages.entry(&[school, " dice"].concat(), &[&bands.join(", ")]);
    }
    for (school, (_, cap, hours)) in ATTUNING {
        let limits = format!(
            "+1 every 15 minutes, up to {cap} × Charisma modifier. Kept for {hours} × that modifier in hours"
        );
        pages.entry(&[school, " attunement"].concat(), &[&limits]);
    }
    let longer = (2..).zip(&DURATION_DC[1..]).map(|(times, dc)| format!("×{times}: DC +{dc}"));
    pages.entry("Longer spells", &[&longer.collect::<Vec<_>>().join(" · ")]);
    pages.chapter("Weaves", "");
    for (threads, weave) in WEAVES {
        pages.entry(weave, &[threads]);
    }
    for (thread, barred, effect) in WOVEN_WITH {
        let unless = ["Not with ", barred].concat();
        pages
            .entry(&["Woven with ", thread].concat(), &[when(!barred.is_empty(), &unless), effect]);
    }
    pages.chapter("Materials", "");
    for (material, bonus) in &MATERIALS[1..] {
        pages.entry(material, &[&["Effect ", &signed(*bonus)].concat()]);
    }
    pages.chapter("Elementals", "");
    for (element, (tier, immune)) in ELEMENTALS {
        let dice = format!("Tier {tier} · {}d10", tier + 1);
        let powers = ELEMENTAL_POWERS.iter().filter(|row| row.0.contains(&element));
        let powers: Vec<&str> = powers.map(|row| row.1).collect();
        pages.entry(
            &[element, " elemental"].concat(),
            &[
                &dice,
                &powers.join(", "),
                when(element == "Mana", "Takes half damage"),
                when(!immune.is_empty(), &["Immune to ", immune].concat()),
            ],
        );
    }
}

fn gear(pages: &mut Pages) {
    for (shelf, heading) in SHELVES.into_iter().enumerate() {
        pages.chapter(heading, "");
        for model in MODELS {
            let (place, description) = shelved(model);
            let proficiency = match model.sort {
                _ if place != shelf => continue,
                Sort::Weapon(weapon) => format!("proficiency +{}", weapon.proficiency),
                _ => String::new(),
            };
            let (uses, pounds) = (model.power.0, Odds::rounded(f64::from(model.half_pounds) / 2.0));
            pages.entry(
                model.name,
                &[
                    &description,
                    &proficiency,
                    when(uses > 0, &format!("{uses} a day")),
                    when(model.price > 0, &(thousands(model.price.into()) + " gold")),
                    when(model.half_pounds > 0, &(pounds + " lb")),
                ],
            );
        }
        pages.lines(FOOTNOTES[shelf]);
    }
    pages.chapter("Sizes", "Armour costs double if not humanoid");
    for ((size, stature), (tenths, halves)) in SIZES.into_iter().zip(STATURES).zip(ARMOUR_BY_SIZE) {
        let [weight, price] =
            [f64::from(tenths) / 10.0, f64::from(halves) / 2.0].map(Odds::rounded);
        pages
            .entry(size, &[stature, &format!("Armour’s weight ×{weight}, and its price ×{price}")]);
    }
}
