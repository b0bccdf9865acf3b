//! "Roll everything": a whole legal hero, by house defaults.

use super::choices::{HOME, race};
use crate::games::arda::actions::growth::{self, add_points, grant};
use crate::games::arda::actions::magic::spell::School;
use crate::games::arda::actions::{items, magic};
use crate::games::arda::hero::{Hero, RAISES, Score, Turn};
use crate::games::arda::saved::{Aspect, Gear, POINT_BUY};
use crate::games::arda::tables::gear::model;
use crate::games::arda::tables::magic::{FORMS, METHODS};
use crate::games::arda::tables::{ALIGNMENTS, FEATS, PROFICIENCY, SCHOOL_FEATS};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::Done;
use crate::records::OwnRegion;
use crate::sheet::Command;

const NAME_STARTS: [&str; 12] =
    ["Se", "Ta", "Ily", "Bra", "Ori", "Ma", "Ke", "Yse", "Da", "Ne", "Va", "Jo"];
const NAME_ENDS: [&str; 8] = ["fa", "rin", "ra", "nd", "th", "lle", "mir", "sha"];
const FAMILIES: [&str; 10] = [
    "Orrin", "Vale", "Ashgrove", "Quill", "Marrow", "Thorne", "Dunmere", "Sable", "Kestrel", "Lowe",
];
/// What each score of a blank draft starts at.
const EVEN: i32 = 16;
const ASPECTS: [&str; 5] = ["Healing", "Sun", "Storm", "War", "Hearth"];
#[rustfmt::skip]
const ARMS: [&str; 8] = [
    "Longsword", "Mace", "Spear", "Rapier", "Greatsword", "Great axe", "Quarterstaff", "Warhammer",
];
const SIDEARMS: [&str; 4] = ["Dagger", "Shortbow", "Crossbow", "Sling"];

fn any<'a>(turn: &mut Turn, options: &[&'a str]) -> &'a str {
    options[turn.play.below(options.len())]
}

pub fn name(turn: &mut Turn) -> Done {
    let name = [any(turn, &NAME_STARTS), any(turn, &NAME_ENDS), " ", any(turn, &FAMILIES)].concat();
    turn.scene.cast[turn.who].name = name;
    turn.done("Roll a name")
}

/// An even spread is a choice too, once something has been built on it.
pub fn has_scores(hero: Hero) -> bool {
    let build = hero.build;
    hero.points_from(POINT_BUY) != [EVEN; 5]
        || !build.feats.is_empty()
        || build.skills.iter().any(|skill| skill.ranks > 0)
}

pub fn scores(turn: &mut Turn) -> Done {
    turn.build().scores.remove(RAISES);
    spread(turn);
    spend_raises(turn);
    turn.done("Spread the scores")
}

/// Every score starts at 12, so that each school has something to work with.
fn spread(turn: &mut Turn) {
    turn.build().scores.insert(POINT_BUY.to_owned(), [12; 5]);
    spend_points(turn, [true; 5]);
}

/// Spends what is left of the point buy on these scores, as far as they have room.
fn spend_points(turn: &mut Turn, among: [bool; 5]) {
    loop {
        let hero = turn.view();
        let (left, points) = (hero.point_buy().left(), hero.points_from(POINT_BUY));
        let most = if hero.rules().freestyle { 99 } else { 20 };
        let open: Vec<usize> = (0..5).filter(|&at| among[at] && points[at] < most).collect();
        let Some(score) = turn.play.any_of(&open).filter(|_| left > 0) else { return };
        add_points(turn, POINT_BUY, score, left.min(2).min(most - points[score]));
    }
}

fn spend_raises(turn: &mut Turn) {
    for _ in 0..turn.view().raises().left() {
        let score = turn.play.below(5);
        add_points(turn, RAISES, score, 1);
    }
}

pub fn feats(turn: &mut Turn) -> Done {
    turn.build().feats.retain(|feat| feat.name == PROFICIENCY);
    fill_feats(turn);
    turn.done("Choose feats")
}

/// Fills the open slots. A hero who has taken no feat gets a school of magic first.
fn fill_feats(turn: &mut Turn) {
    let has_room = |turn: &Turn| turn.view().feat_slots().left() > 0;
    if turn.view().feat_slots().spent == 0 {
        let school = FEATS[turn.play.below(SCHOOL_FEATS - 1)].0;
        grant(turn, school, "", false);
    }
    if turn.view().has("Forcecraft") && !turn.view().has("Myy") && has_room(turn) {
        grant(turn, "Myy", "", false);
    }
    let hero = turn.view();
    let mut others: Vec<&str> = FEATS[SCHOOL_FEATS - 1..].iter().map(|feat| feat.0).collect();
    others.retain(|&name| {
        let is_of_use = name != "Gate weaving" || hero.has("Weaving");
        is_of_use && !name.starts_with("Monstrous") && !hero.has(name)
    });
    while has_room(turn) && !others.is_empty() {
        let feat = others.remove(turn.play.below(others.len()));
        grant(turn, feat, "", false);
    }
}

pub fn skills(turn: &mut Turn) -> Done {
    turn.build().skills.iter_mut().for_each(|skill| (skill.ranks, skill.trained) = (0, false));
    fill_skills(turn);
    turn.done("Choose skills")
}

/// Gives what is left to the skills that have no ranks, and to those that are not trained.
fn fill_skills(turn: &mut Turn) {
    let hero = turn.view();
    let (mut points, mut training, cap) =
        (hero.skill_points().left().max(0), hero.trained().left(), hero.rank_cap());
    let mut order: Vec<usize> = (0..hero.build.skills.len()).collect();
    // Arcana and Focus come first for a caster, and last for anyone else.
    let casts = FEATS[..SCHOOL_FEATS].iter().any(|feat| hero.has(feat.0));
    for place in 2..order.len() {
        let other = place + turn.play.below(order.len() - place);
        order.swap(place, other);
    }
    let first = if casts { 0 } else { order.len().min(2) };
    order.rotate_left(first);
    for place in order {
        let skill = &mut turn.build().skills[place];
        if skill.ranks == 0 {
            skill.ranks = points.min(cap);
            points -= skill.ranks;
        }
        if !skill.trained && training > 0 {
            (skill.trained, training) = (true, training - 1);
        }
    }
}

pub fn ranks(turn: &mut Turn) -> Done {
    turn.build().ranks.clear();
    let words = [METHODS[0], any(turn, &FORMS), any(turn, &METHODS[1..])];
    let points = turn.view().magic_points().of;
    for (word, share) in
        words.into_iter().zip([points * 2 / 5, points - points * 2 / 5 - points / 5, points / 5])
    {
        if share > 0 {
            turn.build().ranks.insert(word.to_owned(), share.min(999));
        }
    }
    turn.done("Choose ranks")
}

pub fn gear(turn: &mut Turn) -> Done {
    *turn.gear() = Gear::default();
    turn.build().feats.retain(|feat| feat.name != PROFICIENCY);
    shop(turn)
}

/// Buys a weapon, a sidearm, armour and a crystal, as far as the gold goes.
fn shop(turn: &mut Turn) -> Done {
    let armour: &[&str] = match turn.view().value(Score::Strength) {
        16.. => &["Hide", "Chain", "Scale"],
        13.. => &["Leather", "Hide"],
        _ => &["Cloth"],
    };
    for kit in [&ARMS[..], &SIDEARMS, armour, &["Focusing crystal"]] {
        let name = any(turn, kit);
        if model(name).is_some_and(|model| i32::from(model.price) <= turn.gear().gold.max(0)) {
            items::take(turn, &Verb::Take.with(arg::MODEL, name))?;
        }
    }
    Ok(())
}

/// A race from the table of their territory, or of any region. A territory that was typed stays.
fn birth(turn: &mut Turn) -> Done {
    let territory = turn.view().word(arg::TERRITORY).to_owned();
    let (home, regions) = (turn.view().word(HOME).to_owned(), turn.scene.house.regions.clone());
    let named = |name: &str| OwnRegion::known(&regions, name);
    let region = named(&territory).or(named(&home));
    let region = region.unwrap_or_else(|| &regions[turn.play.below(regions.len())]);
    race(turn, &Verb::Race.with(arg::REGION, &region.name))?;
    if !territory.is_empty() {
        growth::set_word(turn, arg::TERRITORY, &territory);
    }
    Ok(())
}

/// Fills in whatever is open.
pub fn everything(turn: &mut Turn) -> Done {
    if turn.view().word(arg::RACE).is_empty() {
        birth(turn)?;
    }
    if turn.view().word(arg::ALIGNMENT).is_empty() {
        let alignment = any(turn, &ALIGNMENTS[..6]);
        growth::set_word(turn, arg::ALIGNMENT, alignment);
    }
    if !has_scores(turn.view()) {
        spread(turn);
    }
    let untouched = turn.view().points_from(POINT_BUY).map(|points| points == EVEN);
    spend_points(turn, untouched);
    spend_points(turn, [true; 5]);
    spend_raises(turn);
    fill_feats(turn);
    fill_skills(turn);
    if turn.gear().items.is_empty() {
        shop(turn)?;
    }
    if turn.view().has_words() && turn.build().ranks.is_empty() {
        ranks(turn)?;
    }
    let worships = !turn.state().aspects.is_empty();
    if turn.view().has("Faith") && !worships {
        let (aspect, ranks) = (any(turn, &ASPECTS), 2 * turn.view().modifier(Score::Charisma));
        let aspect = Aspect { id: turn.play.id(), name: aspect.to_owned(), ranks: ranks.max(0) };
        turn.state().aspects.push(aspect);
    }
    if let Some(school) = School::of(turn.view()).first()
        && turn.gear().favourites.is_empty()
    {
        magic::favourites::keep(turn, &school.command())?;
    }
    if turn.view().owes_energy_die() {
        growth::energy_die(turn, &Command::default())?;
    }
    if turn.view().actor.name.is_empty() { name(turn) } else { Ok(()) }
}
