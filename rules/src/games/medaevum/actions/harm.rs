//! Damage on its way through cover, shield and armour, and what it does to health.

use super::wounds;
use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::resolve::{Body, Cover, Down, Guard, Hit, Passage};
use crate::games::medaevum::saved::{Kind, MAX_AMOUNT};
use crate::games::medaevum::verbs::{Verb, arg};
use crate::games::medaevum::words::DEFENCES;
use crate::kit::refuse;
use crate::kit::words::{change, counted, dotted, out_of, takes, when};
use crate::sheet::{Block, Command, Entry, Icon, Row, Section, Tone};

const ATTACKS: [&str; 3] = ["Melee", "Ranged", "Direct"];
const RANGED: usize = 1;
const DIRECT: usize = 2;
pub const COVERS: [Cover; 4] = [Cover::None, Cover::Light, Cover::Heavy, Cover::Wall];
pub const COVER_NAMES: [&str; 4] = ["None", "Furniture (AV 5)", "Tree (AV 10)", "Wall (DR 5)"];

/// Takes this much off health, past every layer.
pub fn direct(amount: i32) -> Command {
    Verb::Damage.with(arg::AMOUNT, amount).with(arg::ATTACK, ATTACKS[DIRECT])
}

/// The layers before a hit and after it, and how much of it passes each.
fn passage(hero: Hero, cover: Cover, hit: Hit) -> (Guard, Guard, Passage) {
    let before = hero.guard_against(cover, &[DEFENCES[usize::from(hit.ranged)]]);
    let mut after = before;
    let way = after.take(hit, hero.house.shields_wear);
    (before, after, way)
}

/// A row for each layer that a hit reaches, and the damage that passes.
fn layers(hero: Hero, cover: Cover, hit: Hit) -> (Vec<Row>, i32) {
    let (before, after, way) = passage(hero, cover, hit);
    let mut rows = Vec::new();
    let mut layer = |stands: bool, name: String, from: i32, to: i32, wear: &str| {
        if stands && from > 0 {
            let passes = if to == 0 { format!("stops {from}") } else { format!("{from} → {to}") };
            rows.push(Row::new(name, passes).badge(wear).icon(Icon::Shield));
        }
    };
    let kind = if cover == Cover::Wall { "DR" } else { "AV" };
    let (name, wear) =
        (format!("Cover {kind} {}", cover.value()), when(after.cover != cover, "destroyed"));
    layer(hit.blockable && cover != Cover::None, name, hit.damage, way.past_cover, wear);
    let wear = change("AV", before.shield, after.shield);
    let wear = if after.shield == 0 { "destroyed" } else { &wear };
    let name = format!("Shield AV {}", before.shield);
    layer(hit.blockable && before.shield > 0, name, way.past_cover, way.past_shield, wear);
    let wear = change("AV", before.av, after.av);
    // Anti-armour wears armour that no damage reaches, which only the DR's row can then say.
    let name = format!("Armour DR {}", before.dr);
    layer(before.dr > 0, name, way.past_shield, way.past_dr, when(way.past_dr == 0, &wear));
    let name = format!("Armour AV {}{}", before.av, when(hit.anti_armour, " (skipped)"));
    layer(before.av > 0, name, way.past_dr, way.to_health, &wear);
    let (damage, _) = hero.resisted(way.to_health);
    let by = hero.held().takes("").map_or("", |(_, by)| by);
    layer(damage != way.to_health, by.to_owned(), way.to_health, damage, "");
    (rows, damage)
}

/// What losing this much would do to health and wounds.
fn health_row(hero: Hero, damage: i32) -> Row {
    if hero.state.down.is_some() {
        return Row::new("Health", "stays at 0").icon(Icon::Heart);
    }
    let before = hero.body();
    let mut after = before;
    let falls = after.lose(damage, hero.house.excess_carries);
    let wounds = after.wounds - before.wounds;
    let detail = match damage {
        0 => format!("stays at {}", before.health),
        _ if damage < before.health => format!("{} → {}", before.health, after.health),
        _ if falls => format!("{} → 0", before.health),
        _ => format!("{} → 0, then back to {}", before.health, after.health),
    };
    let badge =
        dotted(&[when(wounds > 0, &counted(wounds, "wound")), when(falls, "incapacitated")]);
    Row::new("Health", detail).badge(badge).icon(Icon::Heart)
}

/// How much of some damage counts, since the rest of a blow that wounds may be lost.
fn health_lost(hero: Hero, damage: i32) -> i32 {
    if hero.state.down.is_some() {
        return 0;
    }
    let body = hero.body();
    let refills = if hero.house.excess_carries { body.max_wounds - body.wounds - 1 } else { 0 };
    damage.min(body.health + refills.max(0) * body.max_health)
}

fn told(row: &Row) -> String {
    format!("{}: {}{}{}", row.title, row.detail, when(!row.badge.is_empty(), ", "), row.badge)
}

impl Turn<'_, '_> {
    /// Takes a hit through every layer, logs each, and gives what is left of the cover.
    pub fn take_hit(&mut self, cover: Cover, hit: Hit) -> Cover {
        let hero = self.view();
        let (before, guard, way) = passage(hero, cover, hit);
        let rows = || layers(hero, cover, hit).0.iter().map(told).collect::<Vec<_>>().join(" · ");
        let (rows, (damage, _)) = (self.play.words(&rows), hero.resisted(way.to_health));
        for (kind, worn) in
            [(Kind::Shield, before.shield - guard.shield), (Kind::Armour, before.av - guard.av)]
        {
            if let Some(place) = self.view().gear.place_in_use(kind) {
                self.wear().items[place].lost_av += worn;
            }
        }
        self.take_damage(&rows, damage);
        guard.cover
    }

    /// Takes damage that is past every layer, as `way` tells.
    pub fn take_damage(&mut self, way: &str, damage: i32) {
        let lost = health_lost(self.view(), damage);
        let detail = self.play.words(&|| dotted(&[way, &out_of(lost, damage, "dealt")]));
        let title = self.play.words(&|| takes(lost, "damage"));
        self.lose_health(Entry::new(title).detail(detail), damage);
    }

    /// The one way to lose health, so that each wound prompts once however it came.
    pub fn lose_health(&mut self, entry: Entry, damage: i32) {
        let hero = self.view();
        let detail =
            self.play.words(&|| dotted(&[&entry.detail, &told(&health_row(hero, damage))]));
        if hero.state.down.is_some() {
            return self.note(entry.detail(detail).verdict("Already down", Tone::Plain));
        }
        let mut body = hero.body();
        let falls = body.lose(damage, hero.house.excess_carries);
        let taken = body.wounds - hero.body().wounds;
        if damage > 0 {
            self.state().damage = body.max_health - body.health;
        }
        let entry = match damage {
            0 => entry.verdict("No harm", Tone::Good),
            _ if falls => entry.verdict("Incapacitated", Tone::Bad),
            _ if taken > 0 => entry.verdict("Wounded", Tone::Bad),
            _ => entry.verdict(format!("−{damage} health"), Tone::Bad),
        };
        self.note(entry.detail(detail));
        (0..taken).for_each(|_| wounds::open(self));
        if falls {
            self.fall();
        }
    }

    pub fn fall(&mut self) {
        self.state().down = Some(Down::default());
        self.add_stress("Incapacitated", 0);
    }

    /// Regains health up to the maximum, and says how it changed. Any health wakes the fallen.
    pub fn regain(&mut self, amount: i32) -> String {
        let (from, most) = (self.view().health(), self.view().body().max_health);
        let health = (from + amount).min(most);
        if health > 0 {
            self.state().damage = most - health;
            if self.state().down.take().is_some() {
                self.add_stress("Awake", 0);
            }
        }
        change("Health", from, health)
    }
}

pub fn health(hero: Hero, mut form: Form) -> Planned {
    let (command, body) = (form.command, Body { health: hero.health(), ..hero.body() });
    form.titled("Damage or heal", &format!("{} of {} health", body.health, body.max_health));
    form.offer.numbers.push(hero.max_health());
    let amount = form.amount(MAX_AMOUNT)?;
    let attack = form.one(arg::ATTACK, "Attack", &ATTACKS, 0)?;
    let hints = ["", "Cover and shield count", "Past every layer, as from poison or a fall"];
    form.hint(arg::ATTACK, hints[attack]);
    let mut hit = Hit { damage: amount.unwrap_or(0), ranged: attack == RANGED, ..Hit::default() };
    if attack != DIRECT {
        hit.anti_armour = form.toggle(arg::ANTI_ARMOUR, "Anti-armour");
        hit.blockable = attack == RANGED || form.toggle(arg::BLOCKED, "Cover and shield block it");
    }
    let cover =
        COVERS[if hit.blockable { form.one(arg::COVER, "Cover", &COVER_NAMES, 0)? } else { 0 }];
    if hit.damage > 0 {
        form.sections(|| {
            let (mut rows, mut damage) = (Vec::new(), hit.damage);
            if attack != DIRECT {
                (rows, damage) = layers(hero, cover, hit);
            }
            rows.push(health_row(hero, damage));
            vec![Section::new("As damage", vec![Block::Rows(rows)])]
        });
    }
    let ways =
        [("Take damage", Verb::Damage), ("Heal", Verb::Heal), ("Set health", Verb::SetHealth)];
    let (verb, is_one_of_several) = (form.ways(&ways, false)?, form.is_one_of_several());
    if verb == Verb::Health {
        return form.menu();
    }
    let amount =
        command.need("amount", amount.filter(|&amount| amount > 0 || verb != Verb::Damage));
    form.plan("", move |turn| {
        let amount = amount?;

        let gain = if verb == Verb::SetHealth { amount - body.health } else { amount };
        match verb {
            Verb::Damage if attack == DIRECT => turn.take_damage("", amount),
            Verb::Damage => _ = turn.take_hit(cover, hit),
            _ if gain < 0 => turn.lose_health(Entry::new(format!("Health set to {amount}")), -gain),
            _ => match turn.regain(gain).as_str() {
                "" if is_one_of_several => {}
                "" => return refuse(format!("Health is {} already.", body.health)),
                moved => turn.tell("Heals", moved)?,
            },
        }
        Ok(())
    })
}
