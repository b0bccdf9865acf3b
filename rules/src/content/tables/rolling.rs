//! Rolling a table, and all that its row leads to.

use super::layout;
use crate::content::craft::{Desk, body_of};
use crate::content::lots::in_a_circle;
use crate::dice::Expression;
use crate::play::{NOBODY, Play, Stop, Transcript};
use crate::records::{Article, Band, Foe, Good, Ledger, Lot, MAX_COINS, RollTable};
use crate::sheet::{Category, Refusal};
use crate::shelf::Shelf;

/// Rolls on tables that one roll may lead to.
const MAX_ROLLS: usize = 100;
/// Dice in one word of a row's text.
const MAX_DICE: usize = 100;

/// What a roll came to.
#[derive(Default)]
pub(super) struct Haul {
    /// The first table's result.
    pub total: Option<i64>,
    /// The text of each row that came up.
    pub told: Vec<String>,
    /// The ids of foes, and how many of each.
    pub foes: Vec<(String, i32)>,
    /// The same for items.
    pub items: Vec<(String, i32)>,
    /// The same for things that are only a name.
    pub things: Vec<(String, i32)>,
}

struct Roller<'a, 'b, 'c> {
    desk: &'a Desk<'a>,
    play: &'b mut Play<'c>,
    haul: Haul,
    /// The tables that have led here.
    trail: Vec<&'a Article>,
    rolls: usize,
}

fn count_in(all: &mut Vec<(String, i32)>, key: &str, count: i32) {
    match all.iter_mut().find(|held| held.0 == key) {
        Some(held) => held.1 += count,
        None => all.extend((count > 0).then(|| (key.to_owned(), count))),
    }
}

impl<'a> Roller<'a, '_, '_> {
    fn table(&mut self, article: &'a Article) -> Result<(), Stop> {
        // Two devices can each add half of a circle.
        if let Some(start) = self.trail.iter().position(|one| one.id == article.id) {
            let circle = self.trail[start..].iter().chain([&article]).map(|one| one.title());
            return Err(in_a_circle(&circle.collect::<Vec<_>>()).into());
        }
        self.rolls += 1;
        if self.rolls > MAX_ROLLS {
            let why = format!("That leads to more than {MAX_ROLLS} rolls. Make it roll on fewer.");
            return Err(Refusal::new(why).into());
        }
        let table: RollTable = body_of(article)?;
        table.check()?;
        let total = self.play.roll_unless_fixed(NOBODY, "Table", &layout::dice(&table))?;
        self.haul.total.get_or_insert(total);
        let spans = layout::spans(&table);
        let row = spans.iter().find(|span| (span.0.into()..=span.1.into()).contains(&total));
        let no_rows = || Refusal::new(format!("“{}” has no rows yet.", article.title()));
        let row = row.ok_or_else(no_rows)?.2;
        let told = self.with_dice_rolled(&row.text)?;
        self.haul.told.extend(Some(told).filter(|told| !told.is_empty()));
        self.trail.push(article);
        self.lots(&row.lots)?;
        self.trail.pop();
        Ok(())
    }

    /// "2d6 wolves" as "7 wolves".
    fn with_dice_rolled(&mut self, text: &str) -> Result<String, Stop> {
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            let bare = word.trim_matches(|letter: char| !letter.is_alphanumeric());
            let has_sides = bare.split_once(['d', 'D']).is_some_and(|(count, sides)| {
                count.bytes().all(|byte| byte.is_ascii_digit())
                    && sides.starts_with(|first: char| first.is_ascii_digit())
            });
            let dice = has_sides.then(|| bare.parse::<Expression>().ok()).flatten();
            words.push(match dice.filter(|dice| dice.planned_dice().len() <= MAX_DICE) {
                Some(dice) => {
                    word.replacen(bare, &self.play.roll(NOBODY, "Row", &dice)?.to_string(), 1)
                }
                None => word.to_owned(),
            });
        }
        Ok(words.join(" "))
    }

    fn lots(&mut self, lots: &[Lot]) -> Result<(), Stop> {
        Lot::check_all(lots)?;
        for lot in lots {
            let count = self.play.roll_unless_fixed(NOBODY, "How many", &lot.count)?.max(0) as i32;
            let Some(found) = self.desk.find(&lot.entry) else {
                match lot.entry.is_empty() {
                    true => count_in(&mut self.haul.things, &lot.thing, count),
                    false => self.haul.told.push("(A missing entry)".to_owned()),
                }
                continue;
            };
            match found.category {
                Category::Table => (0..count).try_for_each(|_| self.table(found))?,
                Category::Group => self.group(found, count)?,
                Category::Foe => count_in(&mut self.haul.foes, &found.id, count),
                _ => count_in(&mut self.haul.items, &found.id, count),
            }
        }
        Ok(())
    }

    fn group(&mut self, group: &Article, times: i32) -> Result<(), Stop> {
        let Band { lots } = body_of(group)?;
        Lot::check_all(&lots)?;
        for lot in &lots {
            if self.desk.find(&lot.entry).is_some_and(|foe| foe.category == Category::Foe) {
                let count = self.play.roll_unless_fixed(NOBODY, "How many", &lot.count)?.max(0);
                count_in(&mut self.haul.foes, &lot.entry, count as i32 * times);
            }
        }
        Ok(())
    }
}

pub(super) fn roll(desk: &Desk, lots: &[Lot], play: &mut Play) -> Result<Haul, Stop> {
    let mut roller = Roller { desk, play, haul: Haul::default(), trail: Vec::new(), rolls: 0 };
    roller.lots(lots)?;
    Ok(roller.haul)
}

impl Haul {
    /// Its items, and then its things. One that is named for an item of the game's is that item.
    pub fn goods(&self, desk: &Desk) -> Vec<Good> {
        let items = self
            .items
            .iter()
            .filter_map(|(id, count)| Some(Good { count: *count, ..desk.good(desk.find(id)?)? }));
        let wares = if self.things.is_empty() { Vec::new() } else { desk.stage.wares() };
        let things = self.things.iter().map(|(name, count)| {
            let ware = wares.iter().find(|ware| ware.name.eq_ignore_ascii_case(name)).cloned();
            Good { count: *count, ..ware.unwrap_or_else(|| desk.stage.plain(name)) }
        });
        items.chain(things).collect()
    }
}

/// The items and coins that a foe's entry gives them. They are the same whenever they are asked for.
pub(crate) fn loot_of(shelf: &Shelf, foe: &Foe) -> Result<(Vec<Good>, i32), Refusal> {
    let loot = &foe.loot;
    if loot.coins.is_none() && loot.lots.is_empty() {
        return Ok((Vec::new(), 0));
    }
    let desk = Desk::open(shelf, &foe.character.campaign)?;
    let dice = Transcript::app_dice(Ledger::id_from(foe.id.bytes()).into());
    let mut play = Play::new(&dice, true);
    let coins = loot.coins.as_ref().and_then(|dice| play.roll(NOBODY, "Coins", dice).ok());
    let worth = desk.stage.money().coins.get(loot.coin).map_or(1, |coin| coin.1);
    let coins = coins.unwrap_or(0).saturating_mul(worth.into()).clamp(0, MAX_COINS.into()) as i32;
    // A table that cannot be rolled must neither keep a fight from ending nor spoil the other loot.
    let hauls = loot.lots.chunks(1).filter_map(|lot| roll(&desk, lot, &mut play).ok());
    let goods = hauls.flat_map(|haul| haul.goods(&desk)).enumerate();
    Ok((goods.map(|(nth, good)| Good { id: format!("loot{nth}"), ..good }).collect(), coins))
}
