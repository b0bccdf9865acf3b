//! Stat blocks. One becomes a plain character, adjusted until it has the block's numbers.

use crate::games::arda::hero::{Arda, Hero, Score};
use crate::games::arda::saved::{Build, Item, MAX_AMOUNT, POINT_BUY};
use crate::games::arda::tables::lasting;
use crate::games::arda::tables::{MEDIUM, SIZES};
use crate::games::arda::verbs::arg;
use crate::kit::Scene;
use crate::kit::combat::{BlockNumber, attack_rows, attacks, from_block, take_own};
use crate::kit::words::{one_of, option_in, ticked, typed_line};
use crate::play::Who;
use crate::sheet::{Command, Explained, Field, Refusal};

type Number = fn(Hero) -> Explained;

/// Each comes after those that it depends on.
const NUMBERS: [(BlockNumber, Number); 7] = [
    (BlockNumber::new(arg::HEALTH, "Health", [1, MAX_AMOUNT], 50), |foe| foe.full_health()),
    (BlockNumber::new(arg::AC, "AC", [0, 99], 15), |foe| foe.ac()),
    (BlockNumber::new(arg::SPEED, "Speed", [1, 99], 12), |foe| foe.score(Score::Speed)),
    (BlockNumber::new(arg::WILL, "Will", [1, 99], 10), |foe| foe.score(Score::Will)),
    (BlockNumber::new(arg::REFLEX, "Reflex", [1, 99], 10), |foe| foe.score(Score::Reflex)),
    (BlockNumber::new(arg::RESISTANCE, "Resistance", [0, 99], 0), |foe| foe.resistance()),
    (BlockNumber::new(arg::REGAINS, "Regains each round", [0, 99], 5), |foe| foe.recovery()),
];
const BONUS: BlockNumber = BlockNumber::new(arg::BONUS, "Bonus to hit and damage", [-99, 99], 5);

pub(super) fn fields(block: &Command) -> Vec<Field> {
    let size = option_in(block, arg::SIZE, &SIZES).ok().flatten().unwrap_or(MEDIUM);
    let mut fields: Vec<Field> = NUMBERS.iter().map(|number| number.0.field(block, "")).collect();
    fields.extend([
        one_of(arg::SIZE, "Size", &SIZES, size),
        ticked(block, arg::MONSTER, "A monster").hint("Its Will does not blunt magic"),
        ticked(block, arg::ELEMENTAL, "An elemental"),
        typed_line(block, arg::IMMUNE, "Immune to")
            .hint("Such as Fire, Energy, Plain weapons or Weapons"),
    ]);
    for row in attack_rows(block, "1d8") {
        fields.extend(row.fields());
        if row.has_dice() {
            let element =
                typed_line(block, &row.key(arg::ELEMENT), &format!("Element {}", row.number));
            fields.extend([BONUS.field(block, row.number), element]);
        }
    }
    fields
}

pub(super) fn embody(scene: &mut Scene<Arda>, who: Who, block: &Command) -> Result<(), Refusal> {
    let mut build = Build { copied: true, ..Build::default() };
    build.scores.insert(POINT_BUY.to_owned(), [10; 5]);
    let words = [
        (arg::SIZE, SIZES[option_in(block, arg::SIZE, &SIZES)?.unwrap_or(MEDIUM)].to_owned()),
        (arg::MONSTER, block.flag(arg::MONSTER).to_string()),
        (arg::ELEMENTAL, block.flag(arg::ELEMENTAL).to_string()),
    ];
    build.words.extend(words.map(|(key, word)| (key.to_owned(), word)));
    let immunities = lasting::block_immunities(&block.text(arg::IMMUNE)?.unwrap_or_default());
    let mut items = Vec::new();
    for row in attacks(block, "1d8") {
        items.push(Item {
            id: row.key("attack"),
            name: row.name()?,
            dice: row.damage()?,
            bonus: BONUS.read(block, row.number)?,
            element: block.text(&row.key(arg::ELEMENT))?.unwrap_or_default(),
            count: 1,
            equipped: true,
            ..Item::default()
        });
    }
    // What has befallen them, and the GM's own adjustments, go back on top of the block's numbers.
    let foe = &mut scene.cast[who];
    (foe.build, foe.gear.items) = (build.into(), items);
    let (state, others) = (std::mem::take(&mut foe.state), take_own(&mut foe.effects));
    for (field, number) in &NUMBERS {
        let stated = from_block(&number(Hero::of(scene, who)), field.read(block, "")?);
        scene.cast[who].effects.push(stated);
    }
    scene.cast[who].effects.extend(immunities.into_iter().chain(others));
    scene.cast[who].state = state;
    Ok(())
}
