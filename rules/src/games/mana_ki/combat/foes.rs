//! Stat blocks. One becomes a plain character, adjusted until it has the block's numbers.

use crate::games::mana_ki::hero::{Hero, ManaKi};
use crate::games::mana_ki::saved::Thing;
use crate::games::mana_ki::tables::book::{
    DEXTERITY, EFFECTS, MAX_LEVEL, STAT_IDS, STRENGTH, TRUE,
};
use crate::games::mana_ki::tables::{DEFENCES, Kind, Pool, Trait};
use crate::games::mana_ki::verbs::arg;
use crate::kit::Scene;
use crate::kit::combat::{BlockNumber, attack_rows, attacks, from_block, take_own};
use crate::play::Who;
use crate::records::EffectKind;
use crate::sheet::{Choice, Command, Explained, Field, Input, Refusal};

const LEVEL: BlockNumber = BlockNumber::new(arg::LEVEL, "Level", [1, MAX_LEVEL], 1);
/// Strength, Dexterity, and all the rest.
const MODIFIERS: [BlockNumber; 3] = [
    BlockNumber::new(STAT_IDS[STRENGTH], "Strength modifier", [-8, 89], 0),
    BlockNumber::new(STAT_IDS[DEXTERITY], "Dexterity modifier", [-8, 89], 0),
    BlockNumber::new(arg::OTHERS, "Other modifiers", [-8, 89], 0),
];
type Reading = fn(Hero) -> Explained;
const NUMBERS: [(BlockNumber, Reading); 5] = [
    (BlockNumber::new(Pool::Hp.id(), "HP", [1, 9_999], 12), |foe| foe.max(Pool::Hp)),
    (BlockNumber::new(arg::AC, "AC", [0, 199], 12), |foe| foe.ac()),
    (BlockNumber::new(arg::SAC, "SAC", [0, 199], 12), |foe| foe.sac()),
    (BlockNumber::new(arg::SPEED, "Speed", [0, 999], 30), |foe| foe.base_speed()),
    (BlockNumber::new(arg::ACTIONS, "Actions", [0, 9], 1), |foe| foe.base_actions()),
];
const BONUS: BlockNumber = BlockNumber::new(arg::BONUS, "To hit", [-20, 199], 3);
const ATTACK_TRAITS: [Trait; 4] = [Trait::Effect, Trait::Against, Trait::Condition, Trait::Rounds];
/// By [`DEFENCES`].
const DEFENCE_KEYS: [&str; 3] = ["resistant", "immune", "perfect"];

pub fn fields(block: &Command) -> Vec<Field> {
    let numbers = NUMBERS.iter().map(|number| &number.0).chain(&MODIFIERS).chain([&LEVEL]);
    let mut fields: Vec<Field> = numbers.map(|number| number.field(block, "")).collect();
    for row in attack_rows(block, "1d6") {
        fields.extend(row.fields());
        if !row.has_dice() {
            continue;
        }
        fields.push(BONUS.field(block, row.number));
        for what in ATTACK_TRAITS {
            let (key, usual) = (row.key(what.key()), Thing::default().field(what));
            let label = format!("{} {}", usual.label, row.number);
            fields.push(Field::new(
                &key,
                &label,
                usual.input,
                &block.get(&key).unwrap_or(&usual.value),
            ));
        }
    }
    for (key, label) in DEFENCE_KEYS.into_iter().zip(DEFENCES) {
        let types = EFFECTS[..TRUE].iter().map(|&name| Choice::new(name, name)).collect();
        fields.push(Field::new(
            key,
            label,
            Input::Many(types),
            &block.get(key).unwrap_or_default(),
        ));
    }
    fields
}

fn things(block: &Command) -> Result<Vec<Thing>, Refusal> {
    let mut things = Vec::new();
    for row in attacks(block, "1d6") {
        let mut attack = Thing {
            id: row.key("attack"),
            kind: Kind::Weapon,
            name: row.name()?,
            ..Thing::default()
        };
        attack.set(Trait::Dice, row.dice)?;
        attack.set(Trait::Stat, "None")?;
        attack.set(Trait::ToHit, &BONUS.read(block, row.number)?.to_string())?;
        for what in ATTACK_TRAITS {
            attack.set(what, block.get(&row.key(what.key())).unwrap_or_default())?;
        }
        things.push(attack);
    }
    for (key, defence) in DEFENCE_KEYS.into_iter().zip(DEFENCES) {
        for effect in block.list(key) {
            let mut thing =
                Thing { id: format!("{key}:{effect}"), kind: Kind::Defence, ..Thing::default() };
            thing.set(Trait::Resists, effect)?;
            thing.set(Trait::Defence, defence)?;
            things.push(thing);
        }
    }
    Ok(things)
}

pub fn embody(scene: &mut Scene<ManaKi>, who: Who, block: &Command) -> Result<(), Refusal> {
    let foe = &mut scene.cast[who];
    let others = take_own(&mut foe.effects);
    let state = std::mem::take(&mut foe.state);
    foe.build.level = LEVEL.read(block, "")?;
    foe.build.copied_at = foe.build.level;
    let defences: Vec<Thing>;
    (defences, foe.gear.things) =
        things(block)?.into_iter().partition(|it| it.kind == Kind::Defence);
    let mut set = |wanted: i32, number: &dyn Fn(Hero) -> Explained| {
        let mut number = number(Hero::of(scene, who));
        // A floor falls away as soon as the number is raised.
        number.terms.retain(|term| term.label != "minimum");
        scene.cast[who].effects.push(from_block(&number, wanted));
    };
    for stat in 0..STAT_IDS.len() {
        let modifier = MODIFIERS[stat.min(MODIFIERS.len() - 1)].read(block, "")?;
        set(10 + modifier, &|foe| foe.score(stat));
        set(modifier, &|foe| foe.modifier(stat));
    }
    for (number, reading) in &NUMBERS {
        set(number.read(block, "")?, reading);
    }
    let foe = &mut scene.cast[who];
    foe.effects.retain(|effect| effect.does.changes.iter().any(|one| effect.adds(&one.on) != 0));
    foe.effects.extend(defences.iter().map(|defence| defence.to_effect(EffectKind::Block)));
    foe.effects.extend(others);
    foe.state = state;
    Ok(())
}
