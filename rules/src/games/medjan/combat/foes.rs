//! Stat blocks. One becomes a plain character, adjusted until it has the block's numbers.

use crate::games::medjan::actions::resistances;
use crate::games::medjan::hero::{Hero, Medjan, Vital};
use crate::games::medjan::saved::{Owned, Thing};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::games::medjan::words::RESISTANCES;
use crate::kit::Scene;
use crate::kit::combat::{BlockNumber, attack_rows, attacks, from_block, take_own};
use crate::play::Who;
use crate::records::EffectKind;
use crate::sheet::{Command, Explained, Field, Input, Refusal};

const HP: BlockNumber = BlockNumber::new(arg::HP, "HP", [1, 9_999], 12);
const DEFENCE: BlockNumber = BlockNumber::new(arg::DEFENCE, "Defence", [0, 99], 11);
const DEXTERITY: BlockNumber = BlockNumber::new(arg::DEXTERITY, "Dexterity", [-20, 20], 0);
const SAVES: BlockNumber = BlockNumber::new(arg::SAVES, "Other attributes", [-20, 20], 0);
const BONUS: BlockNumber = BlockNumber::new(arg::BONUS, "To hit", [-20, 99], 2);

pub(super) fn fields(block: &Command) -> Vec<Field> {
    let text = |key: &str| block.get(key).unwrap_or_default();
    let mut fields = vec![
        HP.field(block, ""),
        DEFENCE.field(block, "").hint("Fixed defence. A rolled one is 3d6 + this − 9."),
        DEXTERITY.field(block, "").hint("For initiative and movement"),
        SAVES.field(block, "").hint("For saves and tests"),
    ];
    for row in attack_rows(block, "1d6") {
        fields.extend(row.fields());
        if row.has_dice() {
            let (kind, ranged) = (row.key(arg::TYPE), row.key(arg::RANGED));
            let types = Input::One(DamageType::choices(DamageType::ALL));
            let chosen = block.given(&kind).unwrap_or(DamageType::Cutting.id());
            fields.extend([
                BONUS.field(block, row.number),
                Field::new(&kind, &format!("Type {}", row.number), types, &chosen),
                Field::toggle(&ranged, &format!("Ranged {}", row.number), block.flag(&ranged)),
            ]);
        }
    }
    let types = || Input::Many(DamageType::choices(DamageType::ALL));
    fields.extend(RESISTANCES.map(|(key, label, _)| Field::new(key, label, types(), &text(key))));
    fields
}

pub(super) fn embody(scene: &mut Scene<Medjan>, who: Who, block: &Command) -> Result<(), Refusal> {
    let foe = &mut scene.cast[who];
    let (others, state) = (take_own(&mut foe.effects), std::mem::take(&mut foe.state));
    foe.gear.items.clear();
    let mut set = |wanted: i32, number: &dyn Fn(Hero) -> Explained| {
        let adjustment = from_block(&number(Hero::of(scene, who)), wanted);
        scene.cast[who].effects.push(adjustment);
    };
    for &attribute in Attribute::ALL {
        let number = if attribute == Attribute::Dexterity { DEXTERITY } else { SAVES };
        set(number.read(block, "")?, &|hero| hero.attribute(attribute));
    }
    set(HP.read(block, "")?, &|hero| hero.maximum(Vital::Hp));
    set(DEFENCE.read(block, "")?, &|hero| hero.defence());
    for row in attacks(block, "1d6") {
        let (id, dice) = (row.key(arg::ATTACK), Dice::read(row.dice)?);
        let kind =
            if block.flag(&row.key(arg::RANGED)) { ItemKind::Ranged } else { ItemKind::Medium };
        let damage_type = DamageType::given(block, &row.key(arg::TYPE))?;
        let item = Item {
            name: row.name()?.into(),
            two_hands: dice,
            types: vec![damage_type.unwrap_or(DamageType::Cutting)].into(),
            ..Item::plain("", kind, 0, &[], "")
        };
        scene.cast[who].gear.items.push(Owned::new(id.clone(), Thing::Own(item), Grip::TwoHands));
        let hero = Hero::of(scene, who);
        let attack = hero.attack(Some(&id))?;
        let adjustments = [
            from_block(&hero.attack_points(&attack, false), BONUS.read(block, row.number)?),
            from_block(&hero.attack_damage(&attack, false).1, dice.flat()),
        ];
        scene.cast[who].effects.extend(adjustments);
    }
    let foe = &mut scene.cast[who];
    foe.effects.extend(others);
    foe.state = state;
    resistances::write(&mut foe.effects, block, EffectKind::Block)
}
