//! What a game adds to be played in the tracker. Order, rounds, durations, prompts, rosters and
//! the summary are the same in every game, and are not its concern.

use crate::dice::Expression;
use crate::engine::Stage;
use crate::play::{Play, Stop, Who};
use crate::records::{Adjustment, Fight};
use crate::sheet::{Choice, Command, Explained, Field, Input, Move, Offer, Refusal, Standing};

/// The verb of every aimed [`Move`].
pub(crate) const STRIKE: &str = "strike";
/// The keys under which own conditions adjust every attack roll, and all damage dealt.
pub(crate) const TO_HIT: &str = "to-hit";
pub(crate) const DAMAGE_DEALT: &str = "damage-dealt";

const MAX_DAMAGE: i32 = 9_999;

/// What is fixed about a game's fights.
pub(crate) struct FightRules {
    pub order: Order,
    /// What a combatant chooses about where they stand. Each is saved as a mark.
    pub stances: &'static [Stance],
    /// House-default foes: an id, a name, and the arguments of a stat block as a [`line`].
    pub foes: &'static [(&'static str, &'static str, &'static str)],
    /// The highest level of a random NPC, which is 1 in a game without levels.
    pub levels: i32,
    /// The verb that gives a hero an `amount` of XP, in a game that has it.
    pub xp: Option<&'static str>,
    /// The sample fight's name, and the [`line`]s that follow adding the party, each ended by `;`.
    /// `#0` is the id of the first to join; a line that starts with one has them as its subject.
    pub sample: (&'static str, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    /// Highest initiative first. Ties go by [`Combat::tie_break`], then by new rolls if `reroll`.
    Rolled { reroll: bool },
    /// The same, by a number on the sheet.
    Fixed,
    /// The sides take turns, and their members act in any order.
    Sides,
}

pub(crate) struct Stance {
    pub key: &'static str,
    pub label: &'static str,
    /// The mark is the place of one of these. All but the first show as a badge.
    pub options: &'static [&'static str],
    /// The allowance that changing it spends on one's own turn, or empty.
    pub spends: &'static str,
}

/// One of a game's conditions, and whether a combatant has it.
pub(crate) struct Condition {
    pub id: String,
    /// As its chip is labelled.
    pub name: String,
    pub effect: String,
    pub held: bool,
}

/// What a move can expect against one target.
pub(crate) struct Prospect {
    /// What it is up against: "Defence 14".
    pub detail: String,
    pub chance: f64,
    pub mean: f64,
    /// It is meant for one's own side.
    pub friendly: bool,
}

/// A move aimed at one target or more.
pub(crate) struct Strike<'a> {
    pub who: Who,
    pub targets: Vec<Who>,
    pub command: &'a Command,
}

/// A game's scene, in a fight. Find an actor's place in the fight by their id.
pub(crate) trait Combat: Stage {
    fn rules(&self) -> &'static FightRules;

    fn standing(&self, who: Who) -> Standing;

    /// How much they can still take, and how much when whole.
    fn vitality(&self, who: Who) -> (i32, i32);

    /// "Defence 16 · Move 11 m".
    fn brief(&self, who: Who) -> String;

    /// What one turn allows. A strike spends one of the first.
    fn allowances(&self, who: Who) -> Vec<(&'static str, i32)>;

    /// The place among the allowances of what a strike spends outside one's own turn.
    fn out_of_turn(&self) -> usize {
        0
    }

    /// Whether a strike spends its own allowances, since one may take several or none.
    fn counts_actions(&self) -> bool {
        false
    }

    /// Rolls and logs initiative.
    fn initiative(&mut self, _who: Who, _play: &mut Play) -> Result<i32, Stop> {
        Ok(0)
    }

    /// The higher goes first on equal initiative.
    fn tie_break(&self, _who: Who) -> i32 {
        0
    }

    fn conditions(&self, who: Who) -> Vec<Condition>;

    /// Gives or ends one of [`Combat::conditions`], without a line in the log.
    fn set_condition(&mut self, who: Who, id: &str, held: bool);

    /// The fight has ended one of their conditions, and has logged it.
    fn condition_ended(&mut self, _: Who, _: &mut Play) {}

    /// Deals and logs a condition's damage. `condition` is empty for the table's own.
    fn ail(&mut self, who: Who, amount: i32, condition: &str, play: &mut Play) -> Result<(), Stop>;

    /// The roll that they owe on each turn, such as a life check.
    fn turn_roll(&self, _who: Who) -> Option<Command> {
        None
    }

    /// Whether a prompt still makes sense.
    fn is_due(&self, fight: &Fight, who: Who, prompt: &Command) -> bool;

    /// Their turn has come, even if they are down.
    fn start_turn(&mut self, _: &mut Fight, _: Who, _: &mut Play) -> Result<(), Stop> {
        Ok(())
    }

    fn end_turn(&mut self, _: &mut Fight, _: Who, _: &mut Play) {}

    /// Called for everyone as each round after the first begins.
    fn start_round(&mut self, _: Who, _: &mut Play) -> Result<(), Stop> {
        Ok(())
    }

    /// Their standing has changed, by whatever means.
    fn standing_changed(&mut self, _: &mut Fight, _: Who, _: &mut Play) {}

    /// An aimed move's command has the verb [`STRIKE`]; any other is a sheet's.
    fn moves(&self, fight: &Fight, who: Who) -> Vec<Move>;

    fn prospect(&self, fight: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal>;

    fn lay_out(&self, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal>;

    /// Pays, rolls and deals it, and gives the damage dealt. Its results go through
    /// [`Strike::result`] and [`Strike::amount`], so that the GM can override them.
    fn strike(&mut self, fight: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop>;

    /// A stat block's form, but for the name.
    fn block_fields(&self, block: &Command) -> Vec<Field>;

    /// Gives an actor a stat block's numbers, and keeps their wounds and conditions.
    fn embody(&mut self, who: Who, block: &Command) -> Result<(), Refusal>;

    /// What turns a blank draft into a random NPC.
    fn npc(&self, level: i32) -> Vec<Command>;

    /// Works out everyone's numbers once, to play the fight many times.
    fn tactics(&self, fight: &Fight) -> Box<dyn Tactics>;
}

/// All that changes about a combatant in a fight played headless.
#[derive(Clone, Copy, Default)]
pub(crate) struct Vigour {
    pub health: i32,
    pub standing: Standing,
    /// They have panicked or gone mad.
    pub broken: bool,
    /// How many rounds have begun with them down.
    pub rounds_down: i32,
    /// The game's own: mana, armour, failed checks.
    pub counts: [i32; 8],
}

/// A fight's rolls with their numbers worked out. Slices are by [`Who`].
pub(crate) trait Tactics: Send + Sync {
    fn vigour(&self, who: Who) -> Vigour;

    /// What happens as their turn starts, if they are up or dying.
    fn start_turn(&self, who: Who, all: &mut [Vigour], play: &mut Play) -> Result<(), Stop>;

    fn attack(&self, who: Who, at: Who, all: &mut [Vigour], play: &mut Play) -> Result<(), Stop>;

    fn ail(
        &self,
        who: Who,
        amount: i32,
        condition: &str,
        all: &mut [Vigour],
        play: &mut Play,
    ) -> Result<(), Stop>;

    /// What becomes of the party once the fight is over.
    fn finish(&self, _party: &[Who], _: &mut [Vigour], _: &mut Play) -> Result<(), Stop> {
        Ok(())
    }
}

impl Strike<'_> {
    /// The place among `results` of what the dice said against a target, or of the GM's word.
    pub fn result(
        &self,
        (id, name): (&str, &str),
        results: &[&str],
        rolled: usize,
        play: &mut Play,
    ) -> Result<usize, Refusal> {
        let key = format!("result:{id}");
        let chosen = self.command.number(&key, 0..=results.len() as i32 - 1)?;
        let chosen = chosen.map_or(rolled, |place| place as usize);
        play.review.push(Field::new(&key, name, Input::One(numbered(results)), &chosen));
        Ok(chosen)
    }

    /// The damage or healing as it was rolled, or as the GM has typed it.
    pub fn amount(
        &self,
        id: &str,
        label: &str,
        rolled: i32,
        play: &mut Play,
    ) -> Result<i32, Refusal> {
        let key = format!("amount:{id}");
        let typed = self.command.number(&key, 0..=MAX_DAMAGE)?;
        let shown = self.command.get(&key).map_or_else(|| rolled.to_string(), str::to_owned);
        let field = Field::new(&key, label, Input::Number(0, MAX_DAMAGE), &shown);
        play.review.push(field.hint(format!("By the dice: {rolled}")));
        Ok(typed.unwrap_or(rolled))
    }
}

/// Choices whose ids are their places.
pub(crate) fn numbered(labels: &[&str]) -> Vec<Choice> {
    labels.iter().enumerate().map(|(at, &label)| Choice::new(at.to_string(), label)).collect()
}

/// A command from a line such as `damage amount=7`. A `_` in a value is a space.
pub(crate) fn line(text: &str) -> Command {
    let mut words = text.split_whitespace();
    let verb = Command::new(words.next().unwrap_or_default());
    let arguments = words.filter_map(|word| word.split_once('='));
    arguments.fold(verb, |command, (key, value)| command.with(key, value.replace('_', " ")))
}

/// The adjustment that brings a number to what a stat block says.
pub(crate) fn from_block(number: &Explained, wanted: i32) -> Adjustment {
    Adjustment {
        id: format!("block:{}", number.key),
        number: number.key.to_string(),
        label: "stat block".to_owned(),
        amount: wanted.saturating_sub(number.total()),
    }
}

/// A field of a stat block's form that holds a number, and starts as `usual`.
pub(crate) struct BlockNumber {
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

pub(crate) fn is_block_adjustment(adjustment: &Adjustment) -> bool {
    adjustment.id.starts_with("block:")
}

/// Empties a foe's adjustments, and gives the GM's own, which go back on top of the block's.
pub(crate) fn take_own(adjustments: &mut Vec<Adjustment>) -> Vec<Adjustment> {
    adjustments.retain(|adjustment| !is_block_adjustment(adjustment));
    std::mem::take(adjustments)
}

/// One of a stat block's attacks, as it was typed.
pub(crate) struct AttackRow<'a> {
    block: &'a Command,
    pub number: &'static str,
    pub dice: &'a str,
}

/// A stat block's attacks, and a blank row after the last while there is room for one more.
pub(crate) fn attack_rows<'a>(block: &'a Command, usual: &'a str) -> Vec<AttackRow<'a>> {
    let row = |number| {
        let usual = if number == "1" { usual } else { "" };
        AttackRow { block, number, dice: block.get(&format!("dice{number}")).unwrap_or(usual) }
    };
    let mut rows = Vec::from(["1", "2", "3", "4"].map(row));
    rows.truncate(rows.iter().rposition(|row| !row.dice.is_empty()).map_or(1, |last| last + 2));
    rows
}

/// The attacks of a stat block that have dice.
pub(crate) fn attacks<'a>(block: &'a Command, usual: &'a str) -> Vec<AttackRow<'a>> {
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
        Command::default().with("dice", self.dice).dice("dice")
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
            Field::line(&self.key("dice"), &format!("Damage {number}"), self.dice),
        ]
    }
}
