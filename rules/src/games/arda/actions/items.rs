//! Taking, equipping, using and wearing out gear.

use super::basics::{Aim, place_in, read_target, update};
use super::harm::{self, Blunting};
use super::{check, growth};
use crate::dice::Expression;
use crate::games::arda::hero::{Form, Hero, Planned, Turn, unarmed};
use crate::games::arda::saved::{Item, MAX_COUNT, MAX_RANKS};
use crate::games::arda::tables::gear::{
    AMULET_OF_FREEDOM, Bulk, FREEZING_SWORD, OF_GROUPS, RECHARGES, model,
};
use crate::games::arda::tables::lasting::{self, RECHARGING};
use crate::games::arda::tables::{FROZEN, MINUTE, PROFICIENCY, REGENERATION, SCORES, WEAPON_FOCUS};
use crate::games::arda::verbs::arg;
use crate::kit::Done;
use crate::kit::words::{gone, no_such, when};
use crate::play::{Stop, Who};
use crate::records::{Effect, EffectKind};
use crate::sheet::{Command, Entry, Mode, Refusal, Tone};

/// The uses after which an item is down to 10 of its 100 life, and destroyed.
const LIFETIME: i32 = 45;

fn place(turn: &Turn, id: &str) -> Option<usize> {
    turn.view().gear.items.iter().position(|item| item.id == id)
}

/// Equips one item, and takes off the suit or shield that it replaces.
fn equip(items: &mut [Item], place: usize) {
    let slot = |item: &Item| item.armour().map(|armour| armour.bulk == Bulk::Shield);
    let taken = slot(&items[place]);
    for (at, item) in items.iter_mut().enumerate() {
        item.equipped = at == place || item.equipped && (taken.is_none() || slot(item) != taken);
    }
}

pub fn take(turn: &mut Turn, command: &Command) -> Done {
    let listed = |name| model(name).ok_or_else(|| no_such("item", name));
    let book = command.given(arg::MODEL).map(listed).transpose()?;
    let typed = command.text(arg::NAME)?.filter(|name| !name.is_empty());
    let name = command.need("name", book.map(|model| model.name.to_owned()).or(typed))?;
    let by_the_book = book
        .filter(|_| turn.view().actor.mode != Mode::Paper)
        .map_or(0, |model| model.price.into());
    let price = command.number(arg::PRICE, 0..=MAX_COUNT)?.unwrap_or(by_the_book);
    if price > turn.gear().gold.max(0) {
        turn.play.unless_anyway("There is not enough gold.")?;
    }
    turn.gear().gold -= price;
    let model = book.map_or("", |model| model.name).to_owned();
    let id = turn.play.id();
    let item = Item { id, name: name.clone(), model, count: 1, equipped: true, ..Item::default() };
    let stacks = book.is_some_and(|model| model.half_pounds == 0 && model.power.1.is_empty())
        && item.weapon().is_none();
    let (is_weapon, fits) = (item.weapon().is_some(), turn.view().unfit_for(&item).is_empty());
    let items = &mut turn.gear().items;
    match items.iter().position(|held| stacks && held.model == item.model && !held.broken) {
        Some(place) => items[place].count += 1,
        None => {
            items.push(Item { equipped: false, ..item });
            let last = items.len() - 1;
            if fits {
                equip(items, last);
            }
        }
    }
    // Proficiencies fill no slot, so a new hero starts with those of the weapons that they take.
    if is_weapon && turn.view().is_draft() {
        growth::grant(turn, PROFICIENCY, &name, true);
    }
    turn.tell(&["Takes ", &name].concat(), when(price > 0, &format!("{price} gold")))
}

/// Takes one from a stack.
pub fn use_up(turn: &mut Turn, model: &str) {
    let items = &mut turn.gear().items;
    if let Some(place) = items.iter().position(|item| item.model == model && item.count > 0) {
        items[place].count -= 1;
        if items[place].count == 0 {
            items.remove(place);
        }
    }
}

/// Sets the proficiency or the focus that a command names.
fn train(turn: &mut Turn, command: &Command, weapon: &Item) -> Done {
    for feat in [PROFICIENCY, WEAPON_FOCUS].into_iter().filter(|feat| command.get(feat).is_some()) {
        turn.build().feats.retain(|held| held.name != feat || held.note != weapon.kind());
        if command.flag(feat) {
            growth::grant(turn, feat, weapon.kind(), feat == PROFICIENCY);
        }
    }
    Ok(())
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    if command.get(arg::ITEM) == Some(&unarmed().id) {
        return growth::lawfully(turn, &mut |turn| train(turn, command, &unarmed()));
    }
    let place = place_in(&turn.gear().items, |item| &item.id, command, arg::ITEM)?;
    let mut item = turn.gear().items[place].clone();
    if command.flag(arg::DROP) {
        if turn.view().actor.mode == Mode::New {
            turn.gear().gold += item.book().map_or(0, |model| model.price.into());
        }
        turn.gear().items.remove(place);
        return turn.done(["Drops ", &item.name].concat());
    }
    for (key, text) in [
        (arg::NAME, &mut item.name),
        (arg::NOTE, &mut item.note),
        (arg::ELEMENT, &mut item.element),
        (arg::GRANTS, &mut item.grants),
    ] {
        *text = command.text(key)?.unwrap_or_else(|| text.clone());
    }
    for (key, number, least) in [
        (arg::COUNT, &mut item.count, 0),
        (arg::WEIGHT, &mut item.weight, 0),
        (arg::BONUS, &mut item.bonus, -MAX_RANKS),
    ] {
        // A bonus's sign is part of it.
        let held = if least < 0 { 0 } else { *number };
        *number = command.amount(key, least..=MAX_RANKS, held)?.unwrap_or(*number);
    }
    for (key, flag) in [
        (arg::EQUIPPED, &mut item.equipped),
        (arg::HASTY, &mut item.hasty),
        (arg::BROKEN, &mut item.broken),
        (arg::IMPLANT, &mut item.implant),
    ] {
        update(flag, command, key);
    }
    if command.get(arg::DICE).is_some() {
        item.dice = command.dice(arg::DICE)?;
    }
    if command.get(arg::BROKEN) == Some("false") {
        item.wear = 0;
    }
    growth::lawfully(turn, &mut |turn| {
        turn.gear().items[place] = item.clone();
        if command.flag(arg::EQUIPPED) {
            equip(&mut turn.gear().items, place);
        }
        train(turn, command, &item)
    })?;
    let title = [if item.equipped { "Equips " } else { "Puts away " }, &item.name].concat();
    command.get(arg::EQUIPPED).map_or(Ok(()), |_| turn.done(title))
}

pub fn gold(turn: &mut Turn, command: &Command) -> Done {
    let gold = &mut turn.gear().gold;
    *gold = command.amount(arg::GOLD, -MAX_COUNT..=MAX_COUNT, *gold)?.unwrap_or(0);
    turn.quietly("Change the gold")
}

/// Counts a use toward breakage, where a campaign has it.
pub fn wear(turn: &mut Turn, id: &str) -> Done {
    let hero = turn.view();
    let Some(place) = place(turn, id).filter(|_| hero.rules().breakage && !hero.is_stat_block())
    else {
        return Ok(());
    };
    let item = &mut turn.wear().items[place];
    item.wear = (item.wear + 1).min(LIFETIME);
    let (wear, name) = (item.wear, item.name.clone());
    if wear == LIFETIME || wear % 10 == 0 && !check::passes(turn, "Luck")? {
        turn.gear().items[place].broken = true;
        turn.done(name + if wear == LIFETIME { " is destroyed" } else { " breaks" })?;
    }
    Ok(())
}

/// An item's power, with its dice for this hero.
pub struct Power {
    pub id: String,
    pub name: String,
    pub dice: Option<Expression>,
    pub element: &'static str,
    /// Absent if there is no daily limit.
    pub left: Option<i32>,
    pub model: &'static str,
}

/// The items that change a hero when they are used.
const TEACHING: [&str; 4] =
    ["Scroll of chaos", "Scroll of psionics", "Book of improvement", "Ambience stone"];

/// The minutes for which an item of this model rests between uses.
fn rests(model: &str) -> Option<i32> {
    RECHARGES.iter().find(|row| row.0 == model).map(|row| row.1)
}

impl Power {
    pub fn of(hero: Hero, item: &Item) -> Option<Self> {
        let (uses, dice, element) = item.book().map_or((0, "", ""), |model| model.power);
        let (dice, times) = match dice.split_once('/') {
            Some((dice, levels)) => (dice, (hero.level() / levels.parse().unwrap_or(1)).max(1)),
            None => (dice, 1),
        };
        let dice = dice
            .parse()
            .ok()
            .map(|once: Expression| (1..times).fold(once.clone(), |all, _| all.and(once.clone())));
        let wears = hero.rules().breakage && item.weapon().is_none() && item.armour().is_none();
        let left = (uses > 0).then(|| (i32::from(uses) - item.used_today).max(0));
        let model = item.book().map_or("", |model| model.name);
        let is_listed =
            TEACHING.contains(&model) || model == AMULET_OF_FREEDOM || rests(model).is_some();
        (uses > 0 || dice.is_some() || wears || is_listed).then(|| Self {
            id: item.id.clone(),
            name: item.name.clone(),
            dice,
            element,
            left,
            model,
        })
    }

    pub fn strikes_a_group(&self) -> bool {
        OF_GROUPS.contains(&self.model)
    }

    pub fn freezes(&self) -> bool {
        self.model == FREEZING_SWORD
    }

    /// Deals what its dice came to, and gives the damage that got through.
    pub fn strike(
        &self,
        turn: &mut Turn,
        target: Who,
        rolled: i32,
        aim: &Aim,
    ) -> Result<i32, Stop> {
        let victim = &mut turn.of(target);
        // Its Will check is the resistance that spares a victim of the ice all but the freezing.
        let resisted =
            self.freezes() && !victim.view().is_monster() && check::passes(victim, "Will")?;
        let mut dealt = 0;
        if !resisted {
            let blunting = if self.freezes() { Blunting::Never } else { Blunting::OnACheck };
            let damage = blunting.apply(victim, rolled)?;
            let damage = aim.amount(victim, target, "Damage", damage)?;
            dealt = harm::deal(victim, damage, &self.element.into())?;
        }
        if self.freezes() && (resisted || dealt > 0) {
            let rounds = if resisted { 3 } else { victim.dice().die("Rounds frozen", 6)? };
            victim.afflict(Effect::condition(FROZEN, victim.view().for_rounds(rounds)))?;
        }
        harm::offer_redress(turn, target, dealt);
        Ok(dealt)
    }

    pub fn read(hero: Hero, form: &mut Form) -> Result<Self, Refusal> {
        let item = hero
            .item(form.command.get(arg::ITEM).unwrap_or_default())
            .ok_or_else(|| gone("item"))?;
        let power =
            Self::of(hero, item).ok_or_else(|| Refusal::new("That item has no power to use."))?;
        form.titled(&item.name, item.book().map_or("", |model| model.about));
        form.forbid(item.broken, "It is broken.");
        form.forbid(power.left == Some(0), "Today’s uses are spent.");
        if power.model != AMULET_OF_FREEDOM {
            form.need_able(hero);
        }
        form.forbid(
            hero.effects(RECHARGING).any(|held| held.source == item.id),
            "It is still recharging.",
        );
        power.dice.iter().for_each(|dice| form.odds(|| hero.rules().spread(dice)));
        Ok(power)
    }

    /// Spends a use, and gives what its dice come to. A device needs no trauma test.
    pub fn release(&self, turn: &mut Turn) -> Result<i32, Stop> {
        let mut entry = Entry::new(["Uses ", &self.name].concat());
        let mut rolled = 0;
        if let Some(dice) = &self.dice {
            rolled = turn.dice().roll("Effect", dice)?;
            entry = entry.total(rolled.into(), 0);
        }
        if let (Some(left), Some(place)) = (self.left, place(turn, &self.id)) {
            turn.wear().items[place].used_today += left.min(1);
            entry = entry.detail(format!("{} left today", (left - 1).max(0)));
        }
        turn.note(entry);
        if let Some(minutes) = rests(self.model) {
            turn.give(lasting::recharging(&self.id, &self.name, minutes * MINUTE))?;
        }
        if self.model == AMULET_OF_FREEDOM {
            let hero = turn.view();
            let ills = hero.actor.effects.iter().filter(|held| held.kind == EffectKind::Condition);
            let chips =
                ills.zip(hero.stage().chips(hero.who)).filter(|(_, chip)| chip.tone != Tone::Good);
            let ills: Vec<String> = chips.map(|(held, _)| held.id.clone()).collect();
            turn.end(&|held| ills.contains(&held.id))?;
        }
        wear(turn, &self.id).map(|()| rolled)
    }
}

pub fn use_one(hero: Hero, mut form: Form) -> Planned {
    let power = Power::read(hero, &mut form)?;
    let taught = TEACHING
        .iter()
        .position(|&name| hero.item(&power.id).is_some_and(|item| item.model == name));
    let score = if taught == Some(2) { form.one(arg::SCORE, "Raise", &SCORES[..5], 0)? } else { 0 };
    let healed = if taught == Some(3) { read_target(hero, &mut form, "Themselves")? } else { None };
    form.plan("Use it", move |turn| {
        power.release(turn)?;
        let Some(taught) = taught else { return Ok(()) };
        match taught {
            0 | 1 => growth::grant(turn, ["Kao", "Psionics"][taught], "", true),
            2 => [score, 1]
                .into_iter()
                .for_each(|score| growth::add_points(turn, TEACHING[2], score, 1)),
            _ => {
                let has_some = REGENERATION.iter().any(|grade| turn.view().has(grade));
                growth::grant(turn, REGENERATION[2 * usize::from(has_some)], "", true);
                let mut patient = turn.of(healed.unwrap_or(turn.who));
                let owed = patient.view().full_health().total() - patient.view().health();
                harm::heal(&mut patient, "Healed fully", owed.max(0), true)?;
            }
        }
        use_up(turn, TEACHING[taught]);
        Ok(())
    })
}
