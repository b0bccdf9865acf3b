//! A foe's card, read from the combatant that it would be.

use crate::content::craft::{Desk, body_of};
use crate::fights::Lair;
use crate::kit::combat::{Combat, might_told};
use crate::kit::words::{capitalised, dotted, gone, thousands, when};
use crate::records::{Article, Band, Creature, Effect, Fight, Loot, Op};
use crate::sheet::{Block, Category, FoeCard, Icon, Move, Refusal};
use crate::shelf::Shelf;

const MAX_SCORES: usize = 8;

pub(crate) fn foe_card(shelf: &Shelf, campaign: &str, id: &str) -> Result<FoeCard, Refusal> {
    let desk = Desk::open(shelf, campaign)?;
    card(&desk, desk.find(id).ok_or_else(|| gone("entry"))?)
}

pub(super) fn card(desk: &Desk, article: &Article) -> Result<FoeCard, Refusal> {
    let lair = Lair::open(desk.shelf, &desk.id)?;
    if article.category == Category::Group {
        return Ok(group_card(&lair, &body_of(article)?));
    }
    let creature: Creature = body_of(article)?;
    let combat = lair.stage(&lair.embody(&article.title(), &creature)?.character)?;
    let is_stock = lair.bestiary().find(&article.id).is_some();
    let (shields, brief) = (shields(&*combat), combat.brief(0));
    let is_new =
        |part: &&str| shields.iter().all(|(name, value)| *part != format!("{name} {value}"));
    let line = dotted(&[
        when(is_stock, "House default"),
        when(creature.might != 0, &might_told(creature.might)),
        &dotted(&brief.split(" · ").filter(is_new).collect::<Vec<_>>()),
    ]);
    let attack = |one: Move| (one.name, one.detail.replace(" · ", ", ") + ".");
    let [traits, powers] = features(&*combat, &creature);
    let attacks = attacks(&*combat).into_iter().map(attack).collect();
    let mut lists = vec![("Traits", traits), ("Attacks", attacks), ("Spells and powers", powers)];
    lists.retain(|list| !list.1.is_empty());
    let xp = when(lair.has_xp() && creature.loot.xp > 0, &thousands(creature.loot.xp)).to_owned();
    let spoils = [("XP", xp), ("Loot", loot_told(desk, &creature.loot))].into_iter();
    Ok(FoeCard {
        icon: picture(&creature.icon),
        line,
        shields,
        scores: scores(&*combat),
        lists,
        tactics: creature.tactics.told(),
        spoils: spoils.filter(|one| !one.1.is_empty()).map(|one| (one.0.into(), one.1)).collect(),
    })
}

pub(super) fn picture(name: &str) -> Icon {
    name.parse().unwrap_or(Icon::Skull)
}

pub(super) fn attacks(combat: &dyn Combat) -> Vec<Move> {
    let mut moves = combat.moves(&Fight::default(), 0);
    moves.retain(|one| one.aimed && !one.spare);
    moves
}

/// "3d6 GC, Bog-iron ring, a roll on Marsh finds".
pub(super) fn loot_told(desk: &Desk, loot: &Loot) -> String {
    let coin = desk.stage.money().coins.get(loot.coin);
    let coins = loot.coins.as_ref().zip(coin).map(|(dice, coin)| format!("{dice} {}", coin.0));
    let lots = Some(desk.lots_told(&loot.lots)).filter(|told| !told.is_empty());
    coins.into_iter().chain(lots).collect::<Vec<_>>().join(", ")
}

fn shields(combat: &dyn Combat) -> Vec<(String, String)> {
    let health = combat.summary(0).pools.into_iter().take(1);
    let guard = combat.vocabulary().subjects.first();
    let guard = guard.and_then(|guard| {
        let number = combat.numbers(0).into_iter().find(|number| number.key == guard.key)?;
        Some((guard.label.clone(), number.total().to_string()))
    });
    health.map(|pool| (pool.label.to_string(), pool.max.to_string())).chain(guard).collect()
}

fn scores(combat: &dyn Combat) -> Vec<(String, String)> {
    let sections = combat.tabs(0).into_iter().flat_map(|tab| tab.sections);
    let first = sections.flat_map(|section| section.blocks).find_map(|block| match block {
        Block::Scores(stats) => Some(stats),
        _ => None,
    });
    let stats = first.unwrap_or_default().into_iter().take(MAX_SCORES);
    stats.map(|stat| (stat.number.label.to_string(), stat.value)).collect()
}

/// Its traits, which start with its stat block's resistances, and then its powers.
fn features(combat: &dyn Combat, creature: &Creature) -> [Vec<(String, String)>; 2] {
    let words = combat.vocabulary();
    let is_written = |effect: &&Effect| creature.features.iter().any(|one| one.id == effect.id);
    let (written, others): (Vec<_>, Vec<_>) = combat.effects(0).iter().partition(is_written);
    let changes = others.iter().flat_map(|effect| &effect.does.changes);
    let resistances = changes.filter(|change| matches!(change.op, Op::Takes(_)));
    let resistances: Vec<String> = resistances.map(|change| words.tell_change(change)).collect();
    let sentence =
        |told: &str| if told.is_empty() { String::new() } else { capitalised(told) + "." };
    let mut lists = [Vec::new(), Vec::new()];
    if !resistances.is_empty() {
        let told = resistances.join(", ").replace(" damage", "");
        lists[0].push(("Resistances".to_owned(), sentence(&told)));
    }
    for Effect { name, note, does, .. } in written {
        let told = format!("{} {note}", sentence(&words.tell(does))).trim().to_owned();
        lists[usize::from(!does.powers.is_empty())].push((name.clone(), told));
    }
    lists
}

fn group_card(lair: &Lair, band: &Band) -> FoeCard {
    let members = band.lots.iter().filter_map(|lot| {
        let foe = lair.model(&lot.entry, 0).ok()?.character;
        Some((format!("{} × {}", lot.count, foe.name), lair.gist(&foe).ok()?))
    });
    let lists = vec![("Who comes", members.collect())];
    FoeCard { icon: Icon::Horn, line: "A group of foes".to_owned(), lists, ..FoeCard::default() }
}
