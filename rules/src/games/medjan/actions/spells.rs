//! Learning, forgetting and writing spells and techniques.

use super::{Turn, room_in};
use crate::games::medjan::hero::Known;
use crate::games::medjan::tables::*;
use crate::play::Stop;
use crate::sheet::{Command, Mode, Refusal};

/// The most MP that an own spell may cost for each degree.
pub(crate) const MAX_COST: i32 = 99;

pub(super) fn learn(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (starter, hero) = (Starter::needed(command, "spell")?, turn.hero());
    room_in(hero.build.spells.len())?;
    if hero.known(starter.id()).is_ok() {
        return Err(Refusal::new(format!("{} is already known.", starter.name)).into());
    }
    turn.obey(match hero.arts().iter().find(|art| art.starters.contains(&starter)) {
        None => Some(format!("{} is not this hero’s kind of magic.", starter.name)),
        // A paper hero's scores are typed last, so their limits aren't known yet.
        Some(art)
            if hero.actor.mode == Mode::Paper || art.has_room_for(&starter, &hero.build.spells) =>
        {
            None
        }
        Some(art) => Some(format!(
            "{}: there is no room for {}. Forget one first.",
            art.known.label, starter.name
        )),
    })?;
    turn.build().spells.push(Known::starter(starter));
    turn.done(format!("Learns {}", starter.name))
}

pub(super) fn forget(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let id = command.given("spell").unwrap_or_default();
    let title = format!("Forgets {}", turn.hero().known(id)?.name());
    turn.build().spells.retain(|known| known.id != id);
    turn.done(title)
}

pub(super) fn add_own(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    room_in(turn.hero().build.spells.len())?;
    let usual = turn.hero().arts().first().and_then(|art| art.magic.first().copied());
    let mut spell = Spell {
        magic: Magic::given(command, "magic")?.or(usual).unwrap_or(Magic::Inborn),
        ..BLANK_SPELL
    };
    if spell.magic == Magic::Martial {
        spell.delivery = Delivery::Strike;
    }
    write(&mut spell, command)?;
    let id = format!("own-{}", turn.play.id());
    turn.build().spells.push(Known { id, own: Some(spell) });
    turn.done("Writes a new spell")
}

/// Changes the parts of a spell that the command gives. A starter becomes the player's own.
pub(super) fn edit(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let id = command.given("spell").unwrap_or_default();
    let mut spell = turn.hero().known(id)?.spell().clone();
    write(&mut spell, command)?;
    let edited = Known { id: id.to_owned(), own: Some(spell) };
    let title = format!("Edits {}", edited.name());
    if let Some(known) = turn.build().spells.iter_mut().find(|known| known.id == id) {
        *known = edited;
    }
    turn.done(title)
}

fn write(spell: &mut Spell, command: &Command) -> Result<(), Refusal> {
    let has = |key: &str| command.get(key).is_some();
    for (key, text) in [("name", &mut spell.name), ("text", &mut spell.text)] {
        if let Some(typed) = command.text(key)? {
            *text = typed.into();
        }
    }
    for (key, flag) in [("heals", &mut spell.heals), ("negates", &mut spell.save_negates)] {
        if has(key) {
            *flag = command.flag(key);
        }
    }
    spell.magic = Magic::given(command, "magic")?.unwrap_or(spell.magic);
    spell.delivery = Delivery::given(command, "delivery")?.unwrap_or(spell.delivery);
    spell.save = Attribute::given(command, "save")?.unwrap_or(spell.save);
    if has("cost") {
        spell.cost = command.number("cost", 0..=MAX_COST)?.unwrap_or(0) as u8;
    }
    if let Some(text) = command.text("dice")? {
        spell.dice = Dice::read(&text)?;
    }
    if has("discipline") {
        spell.discipline = Discipline::given(command, "discipline")?;
    }
    if has("type") {
        spell.damage_type = DamageType::given(command, "type")?;
    }
    if has("condition") {
        spell.condition = Condition::given(command, "condition")?;
    }
    Ok(())
}
