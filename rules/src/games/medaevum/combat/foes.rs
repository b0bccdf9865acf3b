//! Stat blocks. One becomes a plain character, adjusted until it has the block's numbers.

use crate::games::medaevum::hero::{Hero, MAX_WOUNDS, Medaevum};
use crate::games::medaevum::saved::{Item, Kind, MAX_AMOUNT, MAX_FIGURE, Range};
use crate::games::medaevum::tables::Score;
use crate::games::medaevum::verbs::arg;
use crate::kit::Scene;
use crate::kit::combat::{BlockNumber, attack_rows, attacks, from_block, take_own};
use crate::kit::words::{one_of, option_in};
use crate::play::Who;
use crate::sheet::{Command, Field, Refusal};

const HEALTH: BlockNumber = BlockNumber::new(arg::HEALTH, "Health", [1, MAX_AMOUNT], 10);
const WOUNDS: BlockNumber = BlockNumber::new(arg::WOUNDS, "Max wounds", [1, MAX_WOUNDS], 1);
const COMBAT: BlockNumber = BlockNumber::new(arg::COMBAT, "Combat", [0, 200], 40);
const OTHERS: BlockNumber = BlockNumber::new(arg::OTHERS, "Other scores", [0, 200], 35);
const AV: BlockNumber = BlockNumber::new(arg::AV, "Armour AV", [0, MAX_FIGURE], 0);
const DR: BlockNumber = BlockNumber::new(arg::DR, "Armour DR", [0, MAX_FIGURE], 0);
const SHIELD: BlockNumber = BlockNumber::new(arg::SHIELD, "Shield AV", [0, MAX_FIGURE], 0);

pub(super) fn fields(block: &Command) -> Vec<Field> {
    let numbers = [HEALTH, WOUNDS, COMBAT, OTHERS, AV, DR, SHIELD];
    let mut fields: Vec<Field> = numbers.iter().map(|number| number.field(block, "")).collect();
    for row in attack_rows(block, "1d10") {
        fields.extend(row.fields());
        if row.has_dice() {
            let (range, anti) = (row.key(arg::RANGE), row.key(arg::ANTI));
            let chosen = option_in(block, &range, &Range::NAMES).ok().flatten().unwrap_or(0);
            fields.extend([
                one_of(&range, &format!("Range {}", row.number), &Range::NAMES, chosen),
                Field::toggle(&anti, &format!("Anti-armour {}", row.number), block.flag(&anti)),
            ]);
        }
    }
    fields
}

pub(super) fn embody(
    scene: &mut Scene<Medaevum>,
    who: Who,
    block: &Command,
) -> Result<(), Refusal> {
    let others = take_own(&mut scene.cast[who].effects);
    let hero = Hero::of(scene, who);
    let mut adjustments = vec![
        from_block(&hero.max_health(), HEALTH.read(block, "")?),
        from_block(&hero.max_wounds(), WOUNDS.read(block, "")?),
    ];
    for score in Score::all() {
        let number = if score == Score::Combat { COMBAT } else { OTHERS };
        adjustments.push(from_block(&hero.score(score), number.read(block, "")?));
    }
    let worn = |id: &str, kind: Kind, max_av: i32, dr: i32| {
        let lost_av = hero.gear.in_use(kind).map_or(0, |old| old.lost_av).min(max_av);
        let (id, name) = (id.to_ascii_lowercase(), id.to_owned());
        Item { id, name, kind, max_av, lost_av, dr, in_use: true, ..Item::default() }
    };
    let mut items = vec![
        worn("Armour", Kind::Armour, AV.read(block, "")?, DR.read(block, "")?),
        worn("Shield", Kind::Shield, SHIELD.read(block, "")?, 0),
    ];
    items.retain(|item| item.max_av + item.dr > 0);
    for row in attacks(block, "1d10") {
        let range = option_in(block, &row.key(arg::RANGE), &Range::NAMES)?;
        items.push(Item {
            id: row.key(arg::ATTACK),
            name: row.name()?,
            kind: Kind::Weapon,
            damage: row.damage()?,
            range: Range::ALL[range.unwrap_or(0)],
            anti_armour: block.flag(&row.key(arg::ANTI)),
            ..Item::default()
        });
    }
    let foe = &mut scene.cast[who];
    (foe.effects, foe.gear.items) = ([adjustments, others].concat().into(), items);
    foe.build.copied = true;
    Ok(())
}
