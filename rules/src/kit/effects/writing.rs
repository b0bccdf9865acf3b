//! Changing saved sentences in place. Each is spelled as arguments, amended, and read again.

use super::sentences::{Blanks, keys};
use super::wording::{PERIODS, TRIGGERS, UNITS, WHOM, spelled};
use crate::kit::vocabulary::{TO_HIT, Vocabulary};
use crate::kit::words::gone;
use crate::records::{Change, Deed, Degree, Ends, MAX_CELL, Op, Power, Workings, written};
use crate::sheet::{Block, Button, Command, Field, Icon, Input, Refusal};

/// The place of a sentence: changes first, then powers. The place after the last adds one.
const LINE: &str = "line";
const REMOVE: &str = "remove";
const POWER: &str = "power";

enum Line {
    Change(Change),
    Power(Power),
}

impl Vocabulary {
    /// The sentences with their blanks, and the button that adds one. Each sends `edit`.
    pub fn editor(&self, workings: &Workings, edit: &Command) -> Vec<Block> {
        let count = workings.changes.len() + workings.powers.len();
        let mut blocks = Vec::new();
        for line in 0..count {
            let spelling = self.spell_line(workings, line);
            let mut blanks = Blanks::new(self, &spelling);
            // One that names what the campaign no longer has keeps the blanks before that.
            let read = blanks.line();
            blanks.full_stop();
            blanks
                .fields
                .push(Field::new(REMOVE, "Remove this effect", Input::Toggle, &false).inline());
            blocks.push(Block::Fields(edit.clone().with(LINE, line), blanks.fields));
            blocks.extend(read.err().map(|why| Block::warning(why.message)));
        }
        if count < Workings::MAX_LINES {
            let add = Button::does("Add an effect", edit.clone().with(LINE, count));
            blocks.push(Block::Buttons(vec![add.icon(Icon::Plus)]));
        }
        blocks
    }

    /// Carries out a command of [`Vocabulary::editor`]. Says whether it was one.
    pub fn edit(&self, workings: &mut Workings, command: &Command) -> Result<bool, Refusal> {
        let Some(line) = command.number(LINE, 0..=Workings::MAX_LINES as i32)? else {
            return Ok(false);
        };
        let (line, changes) = (line as usize, workings.changes.len());
        let count = changes + workings.powers.len();
        if line > count {
            return Err(gone("effect"));
        }
        let spelling = match command.get(keys::OP) {
            _ if line == count && command.get(keys::NUMBER).is_none() => {
                Command::default().with(keys::NUMBER, TO_HIT).under(command)
            }
            Some(_) => command.clone(),
            None => self.spell_line(workings, line).under(command),
        };
        let read =
            (!command.flag(REMOVE)).then(|| Blanks::new(self, &spelling).line()).transpose()?;
        match line.checked_sub(changes) {
            None => drop(workings.changes.remove(line)),
            Some(place) if line < count => drop(workings.powers.remove(place)),
            Some(_) => {}
        }
        match read {
            Some(Line::Change(change)) => {
                workings.changes.insert(line.min(workings.changes.len()), change);
            }
            Some(Line::Power(power)) => workings.powers.insert(line.saturating_sub(changes), power),
            None => {}
        }
        workings.check().map(|()| true)
    }

    /// Adds the sentence whose kind is the command's verb. A power is at will, or counted by the fight.
    pub fn add_sentence(&self, workings: &mut Workings, sentence: &Command) -> Result<(), Refusal> {
        let usual = Command::default().with(keys::USES, "").with(keys::PER, "fight");
        let spelling = usual.with(keys::OP, sentence.verb()).under(sentence);
        match Blanks::new(self, &spelling).line()? {
            Line::Change(change) => workings.changes.push(change),
            Line::Power(power) => workings.powers.push(power),
        }
        Ok(())
    }

    /// A table's cell of effects after such a command.
    pub fn edit_cell(&self, cell: &str, command: &Command) -> Result<String, Refusal> {
        let mut does = Workings::in_cell(cell).unwrap_or_default();
        self.edit(&mut does, command)?;
        let cell = if does.is_empty() { String::new() } else { written(&does).to_string() };
        match cell.chars().count() {
            ..=MAX_CELL => Ok(cell),
            _ => {
                Err(Refusal::new("That row has room for no more. Remove one of its effects first."))
            }
        }
    }

    fn spell_line(&self, workings: &Workings, line: usize) -> Command {
        let power = || workings.powers.get(line.checked_sub(workings.changes.len())?);
        match (workings.changes.get(line), power()) {
            (Some(change), _) => self.spell_change(change),
            (_, Some(power)) => self.spell_power(power),
            _ => Command::default(),
        }
    }

    fn spell_change(&self, Change { on, called, when, op }: &Change) -> Command {
        let of = |op: &str, key: &str| Command::default().with(keys::OP, op).with(key, on);
        let spelling = match op {
            Op::Add(by) | Op::Stated(_, by) => of("add", keys::NUMBER).with(keys::AMOUNT, by),
            Op::Dice(dice, kind) => {
                of("dice", keys::NUMBER).with(keys::DICE, dice).with(keys::KIND, kind)
            }
            Op::Scale(percent) => of("scale", keys::NUMBER).with(keys::PERCENT, percent),
            Op::Floor(limit) => of("floor", keys::NUMBER).with(keys::LIMIT, limit),
            Op::Cap(limit) => of("cap", keys::NUMBER).with(keys::LIMIT, limit),
            Op::Advantage => of("advantage", keys::ROLL),
            Op::Disadvantage => of("disadvantage", keys::ROLL),
            Op::Takes(Degree::Weak) => of("weak", keys::KIND),
            Op::Takes(Degree::Resistant) => of("resistant", keys::KIND),
            Op::Takes(Degree::Immune) => of("immune", keys::KIND),
            Op::Forbid => of("forbid", keys::FORBIDDEN),
            Op::EachTurn(deed) => self.spell_deed(deed).with(keys::OP, "turn"),
        };
        spelling.with(keys::WHEN, when).with(keys::CALLED, self.label(on, called))
    }

    fn spell_deed(&self, deed: &Deed) -> Command {
        let (id, spelling) = match deed {
            Deed::Damage(_, kind) => ("damage", Command::default().with(keys::KIND, kind)),
            Deed::Heal(_) => ("heal", Command::default()),
            Deed::Lower(_, pool) => ("lower", Command::default().with(keys::POOL, pool)),
            Deed::Raise(_, pool) => ("raise", Command::default().with(keys::POOL, pool)),
            Deed::Condition(key, ends) => {
                ("condition", self.spell_ends(ends).with(keys::CONDITION, key))
            }
            Deed::Bonus(key, by, ends) => {
                ("bonus", self.spell_ends(ends).with(keys::NUMBER, key).with(keys::AMOUNT, by))
            }
        };
        deed.dice()
            .into_iter()
            .fold(spelling.with(keys::DEED, id), |all, dice| all.with(keys::DICE, dice))
    }

    fn spell_power(&self, power: &Power) -> Command {
        let mut spelling = Command::default()
            .with(keys::OP, POWER)
            .with(keys::USES, "")
            .with(keys::TRIGGER, spelled(&TRIGGERS, power.trigger)[0])
            .with(keys::WHOM, spelled(&WHOM, power.whom)[0])
            .with(keys::HALVES, if power.halves { "true" } else { "" });
        if let Some((count, per)) = power.uses {
            spelling = spelling.with(keys::USES, count).with(keys::PER, spelled(&PERIODS, per)[0]);
        }
        if let Some((cost, pool)) = &power.cost {
            spelling = spelling.with(keys::COST, cost).with(keys::PAYS, pool);
        }
        if let Some(save) = &power.save {
            spelling = spelling.with(keys::SAVE, &save.roll).with(keys::AGAINST, save.against);
        }
        for (nth, deed) in (1..).zip(&power.deeds) {
            let suffix = if nth == 1 { String::new() } else { nth.to_string() };
            spelling = spelling.under(&self.spell_deed(deed).suffixed(&suffix));
        }
        spelling
    }

    pub fn spell_ends(&self, ends: &Ends) -> Command {
        let of = |id: &str| Command::default().with(keys::ENDS, id);
        match ends {
            Ends::Removed => of(""),
            Ends::Rest => of("rest"),
            Ends::Dawn => of("dawn"),
            Ends::Fight => of("fight"),
            Ends::Save(save) => {
                of("save").with(keys::ESCAPE, &save.roll).with(keys::ESCAPE_AGAINST, save.against)
            }
            Ends::Timed(timer) => {
                let one = self.seconds_in(timer.unit);
                let count = ((timer.seconds + one - 1) / one).clamp(1, 999);
                of("for").with(keys::COUNT, count).with(keys::UNIT, spelled(&UNITS, timer.unit)[0])
            }
        }
    }
}

impl Blanks<'_> {
    fn line(&mut self) -> Result<Line, Refusal> {
        match self.op(&[(POWER, "A power,")], "add")?.as_str() {
            POWER => self.power().map(Line::Power),
            op => self.change(op).map(Line::Change),
        }
    }
}
