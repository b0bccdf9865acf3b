//! The Play tab: what a turn at the table needs.

use super::{gear, meter};
use crate::games::medaevum::actions::check::{self, Check};
use crate::games::medaevum::actions::gear::describe;
use crate::games::medaevum::hero::Hero;
use crate::games::medaevum::saved::{Item, Kind, Wound};
use crate::games::medaevum::tables::Score;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::records::Ends;
use crate::sheet::{Block, Button, Field, Icon, Row, Section, Stat};

pub fn scores(hero: Hero) -> Section {
    let rollable = |&score: &Score| {
        let roll = Button::opens(check::ROLL, check::of(score)).icon(Icon::Dice);
        Stat::plain(hero.score(score), "").roll(roll)
    };
    let limits = [hero.max_wounds(), hero.minimum_stress(), hero.dr(&[])];
    Section::bare(vec![
        Block::Scores(Score::ATTRIBUTES.iter().chain(Score::SAVES).map(rollable).collect()),
        Block::Derived(limits.map(|number| Stat::plain(number, "")).to_vec()),
    ])
}

fn attack(hero: Hero, weapon: &Item) -> Row {
    let command = check::of(Score::Combat).with(arg::ITEM, &weapon.id);
    let target =
        Check::plain(hero, Score::Combat, hero.skill_for(&weapon.skill), Some(weapon)).target;
    let mut row = Row::new(weapon.title(), describe(weapon))
        .icon(gear::icon(weapon))
        .button(Button::opens(target.total().to_string(), command).caption("to hit"));
    let damage = |dice| Button::opens(dice, check::damage_of(weapon)).caption("damage");
    let (dice, bonus) = check::damage(hero, weapon);
    row.buttons.extend(weapon.damage.is_some().then(|| damage(dice.plus(bonus).to_string())));
    row
}

fn wound(hero: Hero, wound: &Wound) -> Row {
    let about = |verb: Verb| verb.with(arg::WOUND, &wound.id);
    if wound.name.is_empty() {
        let row = Row::new("A fresh wound", "Roll, choose or describe it.").icon(Icon::Drop);
        return row.button(Button::opens("Decide", about(Verb::Wound)).primary());
    }
    let tend = about(Verb::EditWound).with(arg::TENDED, !wound.tended);
    let fields = vec![
        Field::line(arg::NAME, "Name", &wound.name),
        Field::line(arg::TEXT, "Details", &wound.text),
    ];
    Row::new(&wound.name, dotted(&[&wound.text, &hero.stage().source_line(hero.who, &wound.id)]))
        .icon(Icon::Drop)
        .badge(if wound.rested { "Ready to remove" } else { when(wound.tended, "Needs rest") })
        .button(Button::does("Tended", tend).pressed(wound.tended))
        .button(Button::does("Remove", about(Verb::RemoveWound)))
        .drawer(
            [
                vec![Block::Fields(about(Verb::EditWound), fields)],
                hero.stage().source_editor(hero.who, &wound.id),
            ]
            .concat(),
        )
}

fn wounds_and_healing(hero: Hero) -> Section {
    let (state, body) = (hero.state, hero.body());
    let mut buttons = vec![
        Button::opens("Take a hit", Verb::Health).icon(Icon::Sword),
        Button::does("Take a wound", Verb::AddWound).icon(Icon::Drop),
        Button::opens("First aid", Verb::FirstAid).icon(Icon::Plus),
        Button::opens("Healing", Verb::Treat).icon(Icon::Heart),
    ];
    if state.bleeding == 0 && !hero.is_dead() {
        buttons.push(Button::does("Bleed", Verb::Bleeding.with(arg::LEVEL, 1)).icon(Icon::Drop));
    }
    let is_timed = hero.actor.effects.iter().any(|held| matches!(held.ends, Ends::Timed(_)));
    if (is_timed || state.bleeding > 0 || state.down.is_some()) && !hero.is_dead() {
        buttons.push(Button::does("A round passes", Verb::Round).icon(Icon::Hourglass));
    }
    let mut blocks = vec![Block::Buttons(buttons)];
    if !state.wounds.is_empty() {
        blocks.insert(0, Block::Rows(state.wounds.iter().map(|one| wound(hero, one)).collect()));
    }
    Section::new("Wounds", blocks).note(format!("{} of {}", body.wounds, body.max_wounds))
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let items = hero.gear.items.iter();
    let weapons = items.clone().filter(|item| item.kind == Kind::Weapon);
    let mut rows: Vec<Row> = weapons.map(|weapon| attack(hero, weapon)).collect();
    rows.extend(items.filter(|item| item.protects() && item.in_use).map(gear::line));
    let arms = if rows.is_empty() {
        Block::note("Nothing yet. Weapons and armour are on the Gear tab.")
    } else {
        Block::Rows(rows)
    };
    vec![
        scores(hero),
        Section::bare(vec![Block::Trauma(Box::new(meter::meter(hero)))]),
        Section::new("Arms and armour", vec![arms]).at_hand(),
        wounds_and_healing(hero),
        hero.stage().traits_section(hero.who, true),
    ]
}
