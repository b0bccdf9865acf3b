//! The effects that Arda's own rules leave on someone, and how each is written.

use super::magic::elemental;
use crate::kit::effects::{DAMAGE_DEALT, TO_HIT};
use crate::records::{Change, Degree, Effect, EffectKind, Ends, Op, Timer, Unit, Workings};

/// Its note is the school, and its amount the bonus.
pub const ATTUNEMENT: &str = "attunement";
/// Its note is the forms that it soaks besides weapons, and its amount what is left of it.
pub const PROTECTION: &str = "protection";
/// Its amount is the Arcana total that dispels it.
pub const SIGIL: &str = "sigil";
/// Its amount is the total that was rolled.
pub const SPELL: &str = "spell";
/// Food, drink, a drug or a song, for morale.
pub const COMFORT: &str = "comfort";
/// It keeps a spirit in a fight.
pub const SUMMONED: &str = "summoned";
/// A darkmatter elemental that has broken apart.
pub const GASEOUS: &str = "gaseous";
/// Its source is the item that cannot be used meanwhile.
pub const RECHARGING: &str = "recharging";
/// What comes before the element in an elemental form's key. Its note is the way that it was
/// taken, and its amount its attunement.
pub const FORM: &str = "form:";

pub const SPELL_EFFECT: &str = "Spell effect";
/// What a sigil can raise, and that number's key.
pub const SIGIL_USES: [(&str, &str); 6] = [
    ("Damage", DAMAGE_DEALT),
    ("To hit", TO_HIT),
    ("AC", "AC"),
    ("Resistance", "Resistance"),
    (SPELL_EFFECT, SPELL_EFFECT),
    ("Something else", "something else"),
];
/// A name that is made of several others is cut to this many letters.
const LONGEST_NAME: usize = 190;

/// A time that is told in hours or minutes rather than in rounds.
pub fn for_seconds(seconds: i32) -> Ends {
    let seconds = seconds.clamp(0, Ends::MAX_SECONDS);
    Ends::Timed(Timer { seconds, unit: Unit::Hours, ..Timer::default() })
}

fn of(key: &str, name: &str, note: &str, amount: i32, ends: Ends) -> Effect {
    let (name, note) = (name.chars().take(LONGEST_NAME).collect(), note.to_owned());
    Effect { name, note, amount, ..Effect::condition(key, ends) }
}

pub fn attunement(school: &str, element: &str, bonus: i32, ends: Ends) -> Effect {
    of(ATTUNEMENT, &[element, " attunement"].concat(), school, bonus, ends)
}

pub fn is_attunement(effect: &Effect, school: &str, element: &str) -> bool {
    effect.key == ATTUNEMENT
        && effect.note == school
        && effect.name.strip_suffix(" attunement") == Some(element)
}

pub fn protection(forms: &str, pool: i32) -> Effect {
    of(PROTECTION, "", forms, pool, Ends::Removed)
}

pub fn sigil(raises: &str, bonus: i32, will: i32) -> Effect {
    let key = SIGIL_USES.iter().find(|row| row.0 == raises).unwrap_or(&SIGIL_USES[5]).1;
    let name = format!("Sigil: {raises} +{bonus}");
    let does = vec![Change::new(key, Op::Add(bonus))].into();
    Effect { does, ..of(SIGIL, &name, "", will, Ends::Removed) }
}

pub fn spell(title: &str, total: i32, ends: Ends) -> Effect {
    of(SPELL, title, &format!("A total of {total}."), total, ends)
}

pub fn summoned(by: &str, ends: Ends) -> Effect {
    of(SUMMONED, &["Summoned by ", by].concat(), "", 0, ends)
}

pub fn recharging(item: &str, name: &str, seconds: i32) -> Effect {
    let waits = of(RECHARGING, &[name, " recharging"].concat(), "", 0, for_seconds(seconds));
    Effect { source: item.to_owned(), ..waits }
}

pub fn comfort(kind: &str, ends: Ends) -> Effect {
    of(COMFORT, kind, "", 0, ends)
}

pub fn form(element: &str, way: &str, attunement: i32, ends: Ends) -> Effect {
    of(&[FORM, element].concat(), "", way, attunement, ends)
}

/// The element of an elemental form, or nothing for any other effect.
pub fn element_of(effect: &Effect) -> Option<&str> {
    effect.key.strip_prefix(FORM)
}

/// Whether it goes when an elemental form does.
pub fn is_of_a_form(effect: &Effect) -> bool {
    effect.key == GASEOUS || element_of(effect).is_some()
}

/// Numbers an effect that would otherwise be taken for one that they have already.
pub fn one_more(mut effect: Effect, held: &[Effect]) -> Effect {
    let name = effect.name.clone();
    for nth in 2.. {
        if !held.iter().any(|old| old.key == effect.key && old.name == effect.name) {
            break;
        }
        effect.name = format!("{name} ({nth})");
    }
    effect
}

/// An immunity for each kind in a list such as "Fire, Weapons".
pub fn immunities(kinds: &str) -> Vec<Change> {
    let kinds = kinds.split(',').map(str::trim).filter(|kind| !kind.is_empty());
    kinds.map(|kind| Change::new(kind, Op::Takes(Degree::Immune))).collect()
}

pub fn form_immunities(element: &str) -> Vec<Change> {
    immunities(elemental(element).1)
}

/// The same, as a stat block's effects.
pub fn block_immunities(kinds: &str) -> Vec<Effect> {
    let effect = |(nth, changes): (usize, &[Change])| Effect {
        id: format!("block:immune{nth}"),
        kind: EffectKind::Block,
        name: "stat block".to_owned(),
        does: changes.to_vec().into(),
        ..Effect::default()
    };
    immunities(kinds).chunks(Workings::MAX_LINES).enumerate().map(effect).collect()
}
