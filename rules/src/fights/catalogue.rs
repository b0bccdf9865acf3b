//! The tracker's list of foes to add.

use super::creatures::Lair;
use super::foes::{COUNT, MIGHT, arrival};
use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use crate::kit::combat::line;
use crate::kit::words::{caseless, typed_line};
use crate::records::{Character, Lot};
use crate::sheet::{Block, Button, Category, Command, Offer, Refusal, Row, Section};
use crate::shelf::Shelf;

/// Each is made to be listed, so a large library is searched instead.
const MAX_LISTED: usize = 30;

impl Lair<'_> {
    /// "HP 12 · Defence 11 · Bite: +3 to hit".
    pub fn gist(&self, character: &Character) -> Result<String, Refusal> {
        let combat = self.stage(character)?;
        let health = combat.summary(0).pools.into_iter().take(1);
        let mut parts: Vec<_> = health.map(|pool| format!("{} {}", pool.label, pool.max)).collect();
        parts.push(combat.brief(0));
        let moves = combat.moves(&self.fight, 0).into_iter().filter(|one| one.aimed).take(1);
        parts.extend(moves.map(|one| format!("{}: {}", one.name, one.detail)));
        Ok(parts.join(" · "))
    }

    /// "Wolf × 2d6 · Bandit × 1".
    fn members(&self, id: &str) -> Result<String, Refusal> {
        let told = |lot: &Lot| Ok(format!("{} × {}", self.creature(&lot.entry)?.0, lot.count));
        let lots = self.band(id)?.unwrap_or_default().lots;
        Ok(lots.iter().map(told).collect::<Result<Vec<_>, Refusal>>()?.join(" · "))
    }
}

pub(super) fn offer(shelf: &Shelf, bout: &Bout, command: &Command) -> Result<Offer, Refusal> {
    let (fight, lair) = (&bout.fight, Lair::open(shelf, &bout.fight.campaign)?);
    let (command, mut fields) = arrival(bout, command)?;
    let (count, might) = (COUNT.read(&command, "")?, MIGHT.read(&command, "")?);
    fields.insert(1, MIGHT.field(&command, "").hint("Steps stronger, or with a minus weaker"));
    fields.push(typed_line(&command, arg::FIND, "Find a foe"));
    let sought = caseless(command.given(arg::FIND).unwrap_or_default());
    let is_sought = |name: &str| caseless(name).contains(&sought);
    let label = if count > 1 { format!("Add ×{count}") } else { "Add".to_owned() };
    let row = |id: &str, name: &str, detail: Result<String, Refusal>| {
        let add = FightVerb::AddFoe.taking(&command.clone().without(arg::FIND)).with(arg::FOE, id);
        match detail {
            Ok(detail) => Row::new(name, detail).button(Button::does(&label, add)),
            Err(why) => Row::new(name, why.message),
        }
    };
    let foe = |id: &str, name: &str| {
        row(id, name, lair.model(id, might).and_then(|foe| lair.gist(&foe.character)))
    };
    let mut offer = Offer { fields, ..Offer::new("Add foes") };
    let mut list = |heading: &str, rows: Vec<Row>, note: String| {
        let section = (!rows.is_empty()).then(|| Section::new(heading, vec![Block::Rows(rows)]));
        offer.sections.extend(section.map(|section| section.note(note)));
    };
    for (heading, category) in [("Your foes", Category::Foe), ("Groups", Category::Group)] {
        let mut own = shelf.articles_of(&fight.campaign, category);
        own.retain(|article| is_sought(&article.title()));
        let rows = own.iter().take(MAX_LISTED).map(|article| {
            let (id, name) = (&article.id, &article.title());
            let forget = Button::does("Forget", FightVerb::Forget.with(arg::FOE, id));
            match category {
                Category::Foe => foe(id, name).button(forget),
                _ => row(id, name, lair.members(id)),
            }
        });
        let more = own.len().checked_sub(MAX_LISTED).filter(|&more| more > 0);
        let note = more.map(|more| format!("Type a name to find the other {more}"));
        list(heading, rows.collect(), note.unwrap_or_default());
    }
    let stock = lair.bestiary().foes.iter().filter(|stock| is_sought(stock.name)).map(|stock| {
        let block = line(&["block ", stock.block].concat()).with(arg::NAME, stock.name);
        let edit = FightVerb::AddBlock.taking(&block).under(&command).with(arg::FOE, stock.id);
        let change = Button::opens("Change", edit.without(arg::FIND));
        foe(stock.id, stock.name).badge("House default").button(change)
    });
    list("The game’s foes", stock.collect(), String::new());
    let heroes = shelf.heroes(&fight.campaign).into_iter().filter(|hero| is_sought(&hero.name));
    let heroes = heroes.map(|hero| {
        let mut row = foe(&hero.id, &hero.name);
        row.buttons.iter_mut().for_each(|add| "Add a copy".clone_into(&mut add.label));
        let join = Button::does("Join the party", FightVerb::AddHero.with(arg::HERO, &hero.id));
        row.buttons.extend(Some(join).filter(|_| !fight.holds(&hero.id)));
        row
    });
    list("Characters", heroes.collect(), String::new());
    if offer.sections.is_empty() {
        offer.note = "No foe has such a name.".to_owned();
    }
    Ok(offer)
}
