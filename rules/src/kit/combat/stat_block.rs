//! Reading the form of a foe's stat block.

use crate::dice::Expression;
use crate::records::{Change, Effect, EffectKind, Op};
use crate::sheet::{Command, Explained, Field, Input, Refusal, read_dice};

/// The effect that brings a number to what a stat block says.
pub fn from_block(number: &Explained, wanted: i32) -> Effect {
    let op = Op::Stated(Some(wanted), wanted.saturating_sub(number.total()));
    let id = format!("block:{}", number.key);
    Effect::changing(id, EffectKind::Block, "stat block", Change::new(&number.key, op))
}

/// A field of a stat block's form that holds a number, and starts as `usual`.
pub struct BlockNumber {
    pub key: &'static str,
    pub label: &'static str,
    pub least: i32,
    pub most: i32,
    pub usual: i32,
}

impl BlockNumber {
    pub const fn new(key: &'static str, label: &'static str, range: [i32; 2], usual: i32) -> Self {
        Self { key, label, least: range[0], most: range[1], usual }
    }

    /// `row` tells apart the same field of several attacks, and is otherwise empty.
    pub fn read(&self, block: &Command, row: &str) -> Result<i32, Refusal> {
        let typed = block.number(&format!("{}{row}", self.key), self.least..=self.most)?;
        Ok(typed.unwrap_or(self.usual))
    }

    pub fn field(&self, block: &Command, row: &str) -> Field {
        let key = format!("{}{row}", self.key);
        let shown = block.get(&key).map_or_else(|| self.usual.to_string(), str::to_owned);
        let label = format!("{} {row}", self.label);
        Field::new(&key, label.trim_end(), Input::Number(self.least, self.most), &shown)
    }
}

/// Empties a foe's effects, and gives all but the stat block's, to go back on top of the new one's.
pub fn take_own(effects: &mut Vec<Effect>) -> Vec<Effect> {
    effects.retain(|effect| effect.kind != EffectKind::Block);
    std::mem::take(effects)
}

/// What the keys of each attack's fields end in.
pub const ATTACK_ROWS: [&str; 4] = ["1", "2", "3", "4"];

/// One of a stat block's attacks, as it was typed.
pub struct AttackRow<'a> {
    block: &'a Command,
    pub number: &'static str,
    pub dice: &'a str,
}

/// A stat block's attacks, and a blank row after the last while there is room for one more.
pub fn attack_rows<'a>(block: &'a Command, usual: &'a str) -> Vec<AttackRow<'a>> {
    let row = |number| {
        let usual = if number == "1" { usual } else { "" };
        AttackRow { block, number, dice: block.get(&format!("dice{number}")).unwrap_or(usual) }
    };
    let mut rows = Vec::from(ATTACK_ROWS.map(row));
    rows.truncate(rows.iter().rposition(|row| !row.dice.is_empty()).map_or(1, |last| last + 2));
    rows
}

/// The attacks of a stat block that have dice.
pub fn attacks<'a>(block: &'a Command, usual: &'a str) -> Vec<AttackRow<'a>> {
    let mut rows = attack_rows(block, usual);
    rows.retain(AttackRow::has_dice);
    rows
}

impl AttackRow<'_> {
    pub fn key(&self, part: &str) -> String {
        format!("{part}{}", self.number)
    }

    pub fn has_dice(&self) -> bool {
        !self.dice.trim().is_empty()
    }

    pub fn damage(&self) -> Result<Option<Expression>, Refusal> {
        read_dice(self.dice)
    }

    pub fn name(&self) -> Result<String, Refusal> {
        let typed = self.block.text(&self.key("attack"))?.filter(|name| !name.is_empty());
        Ok(typed.unwrap_or_else(|| format!("Attack {}", self.number)))
    }

    /// Its name and its damage.
    pub fn fields(&self) -> [Field; 2] {
        let (key, number) = (self.key("attack"), self.number);
        let name = self.block.get(&key).unwrap_or_default();
        [
            Field::line(&key, &format!("Attack {number}"), name),
            Field::line(&self.key("dice"), &format!("Damage {number}"), self.dice)
                .saying_its_dice(),
        ]
    }
}
