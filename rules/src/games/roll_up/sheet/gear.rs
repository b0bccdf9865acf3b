//! The Gear tab, which is also a step of creation.

use crate::games::roll_up::hero::Hero;
use crate::games::roll_up::saved::Item;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::words::{dotted, items_section, when};
use crate::sheet::{Block, Button, Choice, Field, Icon, Input, Row, Section, signed};

const NO_SCORE: &str = "none";

pub fn icon(score: Option<Score>) -> Icon {
    match score {
        Some(score @ ATTACK..DEFENSE) => {
            [Icon::Sword, Icon::Wand, Icon::Moon, Icon::Spark][score - ATTACK]
        }
        Some(score) if DEFENSES.contains(&score) => Icon::Shield,
        _ => Icon::Bag,
    }
}

/// An item, what the hero's tech makes of it, and its roll.
pub fn line(hero: Hero, item: &Item) -> Row {
    let score = rolled_score(&item.score);
    let does = hero.stage().source_line(hero.who, &item.id);
    let row =
        Row::new(item.title(), dotted(&[&item.describe(), &item.note, &does])).icon(icon(score));
    let Some(tech) = hero.tech_bonus(item) else {
        return Row { warning: "Beyond their tech, so it fails.".to_owned(), ..row };
    };
    let mut row = row.badge(when(tech != 0, &format!("{} from tech", signed(tech))));
    if let Some(score) = score.filter(|_| !hero.is_draft()) {
        let bonus = signed(hero.using(score, Some(item)).total());
        let roll = about(Verb::Check, score).with(arg::ITEM, &item.id);
        row = row.button(Button::opens(bonus, roll).caption(name(score)));
    }
    row
}

fn row(hero: Hero, item: &Item) -> Row {
    let about = |verb: Verb| verb.with(arg::ITEM, &item.id);
    let mut uses = choices(ROLLED);
    uses.insert(0, Choice::new(NO_SCORE, "No roll"));
    let used = if item.score.is_empty() { NO_SCORE } else { &item.score };
    let mut fields = vec![
        Field::line(arg::NAME, "Name", &item.name),
        Field::new(arg::TECH, "Tech", Input::Number(0, MAX_FIGURE), &item.tech),
        Field::new(arg::SCORE, "Used for", Input::One(uses), &used),
        Field::new(arg::BONUS, "Bonus", Input::Number(-MAX_FIGURE, MAX_FIGURE), &item.bonus),
        Field::line(arg::NOTE, "Note", &item.note),
    ];
    fields.extend(item.is_weapon().then(|| Field::toggle(arg::RANGED, "At range", item.ranged)));
    if item.can_cost() {
        let pools = [vec![Choice::new(NO_SCORE, "Nothing")], choices(POOLS)].concat();
        let pool = if item.pool.is_empty() { NO_SCORE } else { &item.pool };
        fields.push(Field::new(arg::POOL, "Each roll spends", Input::One(pools), &pool));
        let cost = Field::new(arg::COST, "Cost", Input::Number(0, MAX_FIGURE), &item.cost);
        fields.extend((!item.pool.is_empty()).then_some(cost));
    }
    let mut row = Row { open: item.name.is_empty(), ..line(hero, item) };
    if !item.score.is_empty()
        || item.stowed
        || hero.actor.effects.iter().any(|one| one.source == item.id)
    {
        let toggle = about(Verb::EditItem).with(arg::STOWED, !item.stowed);
        row = row.button(Button::does("At hand", toggle).pressed(!item.stowed));
    }
    let drop = Block::Buttons(vec![Button::does("Drop", about(Verb::Drop))]);
    let sentences = hero.stage().source_editor(hero.who, &item.id);
    row.drawer([vec![Block::Fields(about(Verb::EditItem), fields)], sentences, vec![drop]].concat())
}

pub fn belongings(hero: Hero) -> Section {
    let rows = hero.gear.items.iter().map(|item| row(hero, item)).collect();
    items_section(rows, when(!hero.is_draft(), "Starter gear"))
        .note(format!("Their tech is {}", hero.total(TECH)))
}
