//! The rules pages. The tables that a campaign may rewrite are added to these.

use super::tables::scores::*;
use crate::kit::reference::Pages;
use crate::kit::words::{counted, when};

const PLAY: &str = "\
The roll-up=character creation,bonus die,reroll,drop|Roll each section’s scores, add your race’s adjustments, then spend that section’s bonus die on them. You may drop and reroll one die in all.
Training=experience,XP,player,pool,move to the pool|A player’s pool starts at 3,000, and a roll-up costs 1,000. Moving Training from a character to the pool costs them double.
Startups|One is free, and a second at Luck 8 or more. Others cost 500, up to three in all.
Rolls=check,damage,critical|House default: d20 + a score. An attack must beat d20 + the matching defense, and deals its total to Life, or to Will if it is mental.
Trauma checks=trauma,fear check,shock check,mutation check,overwhelmed|House default: d20 + what is left of Fear, Shock or Mutation Points must reach the difficulty. Failure costs a point, and at 0 you are overwhelmed.
Dying=death,out,unconscious|House default: at 0 Life or Will you are out of the fight, and the GM decides your fate.
Healing=rest|House default: a rest restores Will, Life, Energy, Magic, Soulmere, Stamina and Imbue. It takes a night, and powers’ uses come back. Only the GM restores trauma points.
Combat=round,turn,attack and defense|House default: the highest Initiative acts first, and ties go to Luck. Each attacks once on their turn.
Reserves=spend or regain,mind and body|Energy, Magic, Soulmere, Stamina, Imbue and Mutation Points pay for powers, and for rolls with an item that has a cost. They can be spent and regained by hand too.
Brik=money,purse,earn or spend|The coin. Each character holds their own.
Debt=repay,interest,Deity|A player who cannot pay for a roll-up borrows from the Deity, at rolled interest.
Gaervol=update Strength,change tech|A priest, teacher or scholar who, for a fee, works out Strength anew or changes Tech.
Race=abilities,disabilities,sex,race editor|It adjusts each score by sex, and pairs up to five abilities with disabilities. The GM writes races, and what each ability does, in the race editor.
Belongings=gear,item,weapon,armour|House default: an item adds to one score, if your Tech is up to it. Spare Tech adds to its powers too.
Conditions|The book lists none, so write your own, on a sheet or in the campaign’s table. House default: a round is 6 seconds.
Saves=saving throw|House default: d20 + Luck, Poison or a defense must reach the difficulty. A Fear, Shock or Mutation Points save is a trauma check.
Kinds of damage=resistance,weakness,immunity,physical|House default: each attack deals its own kind. Resistance halves it, weakness doubles it and immunity stops it.";

fn formula(score: Score) -> &'static str {
    match score {
        LUCK => "Half a d20, or on a face above 15, 15 + face ÷ 20",
        PERSONA => "The race’s base + d10 − 5, from 1 to 20",
        WILL..STAMINA => "d20 × d20 + Luck ÷ 2",
        STAMINA => "2d20 + Life ÷ 20 + Luck ÷ 2",
        IMBUE => "2d20 + Soulmere ÷ 20 + Luck ÷ 2",
        UNDERSTANDING => "d20 + Will ÷ 200 + Luck",
        MOBILITY => "1 + Luck ÷ 100",
        RESPONSE => "2 + Luck ÷ 100",
        INITIATIVE => "d20 + (Persona − 11) ÷ 2, rounded up, from 1 to 25. Rolled once, for life",
        WEIGHT => {
            "The race’s base, plus an even roll or minus an odd one. A pound’s change costs 1,000 Training"
        }
        STRENGTH => {
            "1.25 × (Weight + Attack + Defense), rounded up. A Gaervol works it out anew for 1,000 Training or 500 Brik"
        }
        TECH => {
            "The race’s. A point costs 50,000 − 5 × Understanding. Each point above an item’s gives +5, one below gives −5, and lower fails"
        }
        _ => "d20 + Luck ÷ 2",
    }
}

/// What else players call the entries that tables make.
const OTHER_NAMES: &str = "\
Life=HP,life points
Will=will points
Luck=luck and wits
Diplomacy=interaction
Discern Lie=discerning
Mutation Points=mutation
Persona=personality
Mobility=movement
Response=reaction
Weight=body
Tech=technology";

pub fn write(pages: &mut Pages) {
    pages.credit = "From Roll-Up, the race template by Left Shoe Entertainment.";
    pages.chapter("How it plays", "");
    pages.lines(PLAY);
    pages.chapter("Scores", "Before race and bonus points");
    for part in &PARTS {
        for score in part.scores.clone() {
            let cost = counted(price(score), "point");
            let bonus = format!("+1 costs {cost} of the {} d{}", part.label, part.bonus);
            let bonus = when(part.bonus > 0 && score != PERSONA, &bonus);
            pages.entry(name(score), &[formula(score), bonus]);
        }
    }
    pages.lines(OTHER_NAMES);
    pages.chapter("Personas", "");
    for step in 1..=LAST_PERSONA {
        pages.entry(persona_name(step), &[&format!("Step {step}")]);
    }
}
