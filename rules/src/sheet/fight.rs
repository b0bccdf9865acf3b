//! A fight, as the tracker and the players see it.

use serde::{Deserialize, Serialize};

use super::button::Button;
use super::command::Command;
use super::fields::Field;
use super::log::Entry;
use super::looks::Icon;
use super::meters::Tally;
use super::odds::Odds;
use super::screens::Summary;

/// Whom a combatant fights for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Side {
    #[default]
    Party,
    Foes,
}

/// Whether a combatant can still fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Standing {
    /// In the fight.
    #[default]
    Up,
    /// Fallen, but with something to roll on their turn, such as a life check.
    Dying,
    /// Fallen or defeated. Their turn is passed over.
    Down,
    /// Their turn is passed over.
    Dead,
    /// They have run, and may come back.
    Fled,
}

/// A fight at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FightCard {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The round, or 0 until it starts.
    pub round: u32,
    /// Where it stands: "Round 3 · 4 against 5".
    pub line: String,
}

/// The GM's view of a fight. Its buttons take the fight's id as their subject.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tracker {
    /// The fight's name.
    pub name: String,
    /// The round, or 0 until it starts.
    pub round: u32,
    /// Everyone, in turn order.
    pub combatants: Vec<Combatant>,
    /// What to do now, where it is not simply the next turn: "Every foe is down."
    pub notice: String,
    /// The ways to add combatants.
    pub add: Vec<Button>,
    /// The ways to start, until it has started.
    pub start: Vec<Button>,
    /// "Next turn", captioned with who is up next. Absent while nobody can act.
    pub next: Option<Button>,
    /// Damage for several at once, initiative, renaming and the like.
    pub tools: Vec<Button>,
    /// Opens the summary that ends the fight, or deletes one that has not started.
    pub end: Button,
    /// Rolls that are due and not yet made, oldest first.
    pub prompts: Vec<Prompt>,
}

/// One line of the turn order. Every command in it takes the combatant's id as its subject.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Combatant {
    /// A hero's own id, or a foe's, which opens a sheet just the same.
    pub id: String,
    /// Their name.
    pub name: String,
    /// Their side.
    pub side: Side,
    /// Absent until it is rolled, and where sides alternate.
    pub initiative: Option<i32>,
    /// They may act now. A group or a side acts together.
    pub acting: bool,
    /// Whether they can still fight.
    pub standing: Standing,
    /// Short marks after the name: "Down", "Hidden", "Player-run", "Far".
    pub badges: Vec<&'static str>,
    /// What they are, their pools, conditions and trauma meter, as on a sheet.
    pub summary: Summary,
    /// The numbers that a fight needs at hand: "Defence 16 · Move 11 m".
    pub brief: String,
    /// How a foe fights, for the GM alone. It may be empty.
    pub tactics: String,
    /// Wounds, life checks and the like. A foe has only those that have begun to fill.
    pub tallies: Vec<Tally>,
    /// What they have left this turn.
    pub left: Vec<Allowance>,
    /// Where they stand, in games with range and cover.
    pub stance: Vec<Field>,
    /// Sent with one of those fields' keys set.
    pub set_stance: Command,
    /// Reordering, fleeing, hiding, removing and the like.
    pub menu: Vec<Button>,
}

/// Something that a combatant can do so many times a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// What it is: "Move".
    pub label: &'static str,
    /// How many are left.
    pub left: i32,
    /// How many a turn gives.
    pub of: i32,
    /// Spends one, or gives them back when none is left.
    pub spend: Command,
}

/// A roll that is due. Both commands take `who` as their subject.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    /// The combatant's id.
    pub who: String,
    /// Labelled with the roll and captioned with their name.
    pub open: Button,
    /// Drops it unrolled.
    pub dismiss: Command,
}

/// An attack, a spell, or anything else that a combatant can do on their turn.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// Its picture.
    pub icon: Icon,
    /// Its name.
    pub name: String,
    /// Its numbers: "+3 to hit · 1d6+3".
    pub detail: String,
    /// It needs targets. Otherwise its command opens an offer at once.
    pub aimed: bool,
    /// It is seldom used, and can wait behind "More".
    pub spare: bool,
    /// What a move that is not aimed is worth, in turns of their own. A forecast never takes one
    /// that is worth 0.
    pub worth: f64,
    /// What it sends.
    pub command: Command,
}

/// Someone at whom a move can be aimed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// The combatant's id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// What the move is up against: "Defence 14".
    pub detail: String,
    /// What is left of the pool that keeps them alive, and its maximum.
    pub health: (i32, i32),
    /// The exact chance that the move lands, from 0 to 1.
    pub chance: f64,
    /// The mean damage or healing, with misses and criticals counted in.
    pub mean: f64,
    /// They are the kind that the move is meant for. The others can wait behind "More".
    pub likely: bool,
    /// The command already names them.
    pub selected: bool,
    /// The move, aimed at them alone.
    pub only: Command,
    /// The move with them added to its targets, or taken out if they are selected.
    pub toggle: Command,
}

/// A fight as the players may see it, or the party between fights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayersView {
    /// The fight's name, or else the campaign's.
    pub name: String,
    /// The round, or 0 while no fight is under way.
    pub round: u32,
    /// Everyone who is not hidden, in turn order.
    pub combatants: Vec<Seen>,
    /// The latest of what happened in the open, oldest first.
    pub log: Vec<Entry>,
}

impl PlayersView {
    /// The entries of the latest action in the log.
    pub fn latest(&self) -> &[Entry] {
        &self.log[self.log.iter().rposition(|entry| !entry.follows).unwrap_or(0)..]
    }
}

/// A combatant as the players may see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seen {
    /// Their id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// Their side.
    pub side: Side,
    /// Their picture.
    pub icon: Icon,
    /// Its tint, as in [`Summary::tint`].
    pub tint: usize,
    /// They may act now. While only the hidden may, the turn before seems to go on.
    pub acting: bool,
    /// As far as the players know, the next turn is theirs.
    pub next: bool,
    /// Whether they can still fight.
    pub standing: Standing,
    /// Their health in a word or two: "Badly hurt".
    pub state: String,
    /// A hero's health and its maximum. A foe's is never given.
    pub health: Option<(i32, i32)>,
    /// The names of their conditions. A foe's hold no figures.
    pub conditions: Vec<String>,
}

/// How a fight went, over many playings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Results {
    /// How many times it was played.
    pub fights: u32,
    /// How many of those the party won.
    pub wins: u32,
    /// How many were cut off with both sides standing.
    pub stalemates: u32,
    /// The rounds that they took in all, the present one included.
    pub rounds: u64,
    /// What became of each member of the party.
    pub fates: Vec<Fate>,
    /// In how many a member of the party died or broke.
    pub tragedies: u32,
    /// How everyone played.
    pub manner: Manner,
}

/// How hard a fight is for the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// They all but surely win, and all come through.
    Easy,
    /// They will probably win, at some risk.
    Fair,
    /// Anything worse.
    Deadly,
}

impl Rating {
    /// What each of them means.
    pub const SCALE: &str = "A fight is easy if the party wins 19 in 20, and someone dies or \
        breaks in no more than 1 in 20. It is fair if they win 3 in 4, and that happens in no more \
        than 1 in 4. Anything worse is deadly.";

    /// "Easy", "Fair" or "Deadly".
    pub fn name(self) -> &'static str {
        ["Easy", "Fair", "Deadly"][self as usize]
    }
}

impl Results {
    /// By [`Rating::SCALE`].
    pub fn rating(&self) -> Rating {
        match u64::from(self.tragedies.max(self.fights - self.wins)) {
            bad if bad * 20 <= self.fights.into() => Rating::Easy,
            bad if bad * 4 <= self.fights.into() => Rating::Fair,
            _ => Rating::Deadly,
        }
    }
}

/// What the combatants chose to do, as counts over many fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Manner {
    /// Every move that was made.
    pub moves: u64,
    /// Those that healed.
    pub heals: u64,
    /// Those that drew on mana or another pool.
    pub paid_for: u64,
    /// Those that were meant to bring a condition.
    pub conditions: u64,
    /// How many times someone fled.
    pub flights: u64,
}

impl Manner {
    pub(crate) fn add(&mut self, more: &Self) {
        self.moves += more.moves;
        self.heals += more.heals;
        self.paid_for += more.paid_for;
        self.conditions += more.conditions;
        self.flights += more.flights;
    }

    /// What an average fight held, in a sentence.
    pub fn told(&self, fights: u32) -> String {
        let each = |count: u64| match count as f64 / f64::from(fights.max(1)) {
            mean if mean < 0.05 => "under 0.1".to_owned(),
            mean if mean < 10.0 => Odds::rounded(mean),
            mean => Odds::rounded(mean.round()),
        };
        let kinds = [
            (self.heals, "to heal"),
            (self.paid_for, "paid for from a pool"),
            (self.conditions, "to bring a condition"),
            (self.flights, "to flee"),
        ];
        let made = kinds.iter().filter(|(count, _)| *count > 0);
        let made: Vec<_> = made.map(|(count, what)| format!("{} {what}", each(*count))).collect();
        let moves = each(self.moves + self.flights);
        match made.is_empty() {
            true => format!("A fight took {moves} moves, and nobody healed, paid for one or fled."),
            false => format!("A fight took {moves} moves: {}.", made.join(", ")),
        }
    }
}

/// What became of one hero, as counts of fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fate {
    /// Their name.
    pub name: String,
    /// They were down or dead at the end.
    pub fell: u32,
    /// They were dead at the end.
    pub died: u32,
    /// They panicked or went mad.
    pub broke: u32,
}
