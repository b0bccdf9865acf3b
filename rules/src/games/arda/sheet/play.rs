//! The first tab: what is used every round.

use super::{magic, meter};
use crate::games::arda::actions::magic::spell::School;
use crate::games::arda::actions::{attack, check};
use crate::games::arda::hero::{Hero, Score};
use crate::games::arda::resolve::dice;
use crate::games::arda::saved::Item;
use crate::games::arda::verbs::{Verb, arg};
use crate::games::arda::words::{COUNTER, DODGE};
use crate::sheet::{Block, Button, Icon, Row, Section, Stat, signed};

pub fn scores(hero: Hero) -> Section {
    let stat = |score: Score| {
        let roll = Button::opens("Check", check::of(score.name()))
            .caption(dice(1, 20).plus(check::bonus(hero, score.name(), false).total()).to_string());
        Stat::plain(hero.score(score), "").roll(roll)
    };
    let mut own = Score::ALL.map(stat).to_vec();
    let derived = own.split_off(5);
    Section::bare(vec![Block::Scores(own), Block::Derived(derived)])
}

pub fn defences(hero: Hero) -> Block {
    let numbers = [hero.ac(), hero.actions(), hero.shock_value(), hero.resistance()];
    Block::Derived(numbers.map(|number| Stat::plain(number, "")).to_vec())
}

/// "+11 to hit · 1d8+8".
pub fn weapon_line(hero: Hero, item: &Item) -> String {
    format!(
        "{} to hit · {}",
        signed(hero.to_hit(item, item.shoots()).total()),
        item.damage().plus(hero.damage_bonus(item, item.shoots()).total())
    )
}

pub fn weapon_icon(item: &Item) -> Icon {
    match () {
        () if item.shoots() => Icon::Bow,
        () if item.id == "unarmed" => Icon::Fist,
        () => Icon::Sword,
    }
}

/// What takes an action or answers one, besides attacks and spells.
pub fn deeds(hero: Hero) -> Vec<Button> {
    let answer = |what| {
        Button::opens(what, check::of(what))
            .caption(signed(check::bonus(hero, what, false).total()))
    };
    vec![
        Button::opens("Healing surge", Verb::Surge).caption(format!(
            "+{} · {} left",
            hero.surge().total(),
            hero.surges_left().total()
        )),
        Button::opens("Second wind", Verb::Surge.with(arg::WIND, true)).caption("2d10"),
        answer(DODGE),
        answer(COUNTER),
    ]
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let row = |item: &Item| {
        Row::new(&item.name, weapon_line(hero, item))
            .icon(weapon_icon(item))
            .button(Button::opens("Attack", attack::with(item)))
    };
    let mut deeds = deeds(hero);
    deeds.push(Button::does("A round passes", Verb::Round));
    let attacks = Block::Rows(hero.weapons().iter().map(row).collect());
    let mut sections = vec![
        Section::new("In battle", vec![defences(hero), attacks, Block::Tiles(deeds)]).at_hand(),
        scores(hero),
        hero.stage().traits_section(hero.who, false),
    ];
    // A caster lives by the meter. For anyone else it can wait at the foot.
    let mut magic = vec![Section::bare(vec![Block::Trauma(Box::new(meter::meter(hero)))])];
    magic.extend(magic::favourites(hero, false));
    let place = if School::of(hero).is_empty() { sections.len() } else { 0 };
    sections.splice(place..place, magic);
    sections
}
