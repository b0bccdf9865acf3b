//! Checks, saves, contests and initiative.

use super::basics::{roll_label, tilt, verdict};
use crate::games::mana_ki::hero::{Form, Hero, Planned, Roll, Turn};
use crate::games::mana_ki::resolve::Edge;
use crate::games::mana_ki::tables::book::{Condition, DEXTERITY, STATS, STRENGTH};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::games::mana_ki::words::{DODGING, MAX_TARGET, USUAL_DC};
use crate::kit::words::{dotted, one_of, option_in, typed, when};
use crate::play::Stop;
use crate::sheet::{Command, Entry, Odds, Tone};

const KINDS: [&str; 6] = ["Check", "Save", "Contest", "Initiative", "Stand", "Escape"];
const CHECK: usize = 0;
const SAVE: usize = 1;
const CONTEST: usize = 2;
pub const INITIATIVE: usize = 3;
pub const STAND: usize = 4;
pub const ESCAPE: usize = 5;

pub fn of(stat: usize) -> Command {
    Verb::Check.with(arg::STAT, STATS[stat])
}

pub fn for_a(kind: usize) -> Command {
    Verb::Check.with(arg::KIND, KINDS[kind])
}

/// A save or initiative, which takes no action.
pub fn is_passive(command: &Command) -> bool {
    matches!(option_in(command, arg::KIND, &KINDS), Ok(Some(SAVE | INITIATIVE)))
}

pub struct Check {
    kind: usize,
    title: String,
    bonus: i32,
    edge: Edge,
    /// The DC, or in a contest the opponent's modifier.
    against: i32,
    is_contest: bool,
    /// The effect that fails it without a roll.
    doomed: Option<String>,
}

fn doom(hero: Hero, stat: usize) -> Option<String> {
    hero.held().forbids(DODGING).filter(|_| stat == DEXTERITY).map(str::to_owned)
}

/// The Strength modifier of the first who holds them.
fn grip(hero: Hero) -> i32 {
    hero.held().find(Condition::Grapple.name()).map_or(0, |grapple| grapple.amount.clamp(-99, 99))
}

pub fn check(hero: Hero, mut form: Form) -> Planned {
    let command = form.command;
    let kind = option_in(command, arg::KIND, &KINDS)?.unwrap_or(CHECK);
    let stat = match kind {
        INITIATIVE | STAND => DEXTERITY,
        ESCAPE => STRENGTH,
        _ if command.flag(arg::ANY) => form.one(arg::STAT, "Stat", &STATS, DEXTERITY)?,
        _ => option_in(command, arg::STAT, &STATS)?.unwrap_or(DEXTERITY),
    };
    if kind <= CONTEST {
        form.show(one_of(arg::KIND, "Roll", &KINDS[..=CONTEST], kind));
    }
    let is_contest = matches!(kind, CONTEST | ESCAPE);
    let named = format!("{} {}", STATS[stat], KINDS[kind].to_ascii_lowercase());
    let (title, usual) = match kind {
        INITIATIVE => ("Initiative".to_owned(), 0),
        STAND => ("Stand up".to_owned(), hero.level() + 8),
        ESCAPE => ("Escape the grapple".to_owned(), grip(hero)),
        _ => (named, if is_contest { 0 } else { USUAL_DC }),
    };
    let dc = command.number(arg::DC, -MAX_TARGET..=MAX_TARGET)?;
    let rival = command.number(arg::RIVAL, -99..=99)?;
    let (against, key, label, most) = if is_contest {
        (rival.unwrap_or(usual), arg::RIVAL, "Opponent’s modifier", 99)
    } else {
        (dc.unwrap_or(usual), arg::DC, "DC", MAX_TARGET)
    };
    if kind != INITIATIVE {
        let shown = Command::default().with(key, against).under(command);
        form.show(typed(&shown, key, label, -most, most));
    }
    let doomed = doom(hero, stat).filter(|_| kind == SAVE);
    form.offer.warnings.extend(doomed.iter().map(|by| format!("{by}: Dexterity saves fail.")));
    let roll = match kind {
        SAVE => Roll::Save(stat),
        INITIATIVE => Roll::Initiative,
        _ => Roll::Check(stat),
    };
    let (edge, number) = (tilt(hero, roll, &mut form), hero.bonus(roll));
    let check = Check { kind, title, bonus: number.total(), edge, against, is_contest, doomed };
    form.titled(&check.title, "");
    form.offer.numbers.push(number);
    form.odds(|| check.odds());
    form.plan(&roll_label(check.bonus), |turn| check.roll(turn).map(drop))
}

impl Check {
    pub fn save(hero: Hero, stat: usize, against: i32) -> Self {
        let (roll, title) = (Roll::Save(stat), format!("{} save", STATS[stat]));
        let (bonus, edge) = (hero.bonus(roll).total(), hero.edge(roll).0);
        Self {
            kind: SAVE,
            title,
            bonus,
            edge,
            against,
            is_contest: false,
            doomed: doom(hero, stat),
        }
    }

    /// The chance of reaching its DC.
    pub fn chance(&self) -> f64 {
        if self.doomed.is_some() { 0.0 } else { self.edge.chance(self.against - self.bonus) }
    }

    fn odds(&self) -> Odds {
        let Self { edge, bonus, against, .. } = *self;
        let reaches = |total| f64::from(total >= against && self.doomed.is_none());
        if self.kind == INITIATIVE {
            edge.odds(bonus, "", "", &|total| f64::from(total >= 0))
        } else if self.is_contest {
            let wins = |total| 1.0 - Edge::default().chance(total - against);
            edge.odds(bonus, "chance to succeed", "must beat the opponent’s roll", &wins)
        } else {
            edge.odds(bonus, "chance to succeed", &format!("needs {against} or more"), &reaches)
        }
    }

    /// Says whether it succeeds.
    pub fn roll(self, turn: &mut Turn) -> Result<bool, Stop> {
        let Self { kind, title, bonus, edge, mut against, is_contest, doomed } = self;
        if let Some(by) = doomed {
            turn.note(Entry::new(title).detail(by).verdict("Failure", Tone::Bad));
            return Ok(false);
        }
        if is_contest {
            let (total, entry) = turn.throw("Opponent’s roll", Edge::default(), against)?;
            against = total;
            turn.note(Entry { title: "Opponent".to_owned(), ..entry });
        }
        let (total, entry) = turn.throw(KINDS[kind], edge, bonus)?;
        if kind == INITIATIVE {
            return turn.log(entry).map(|()| true);
        }
        let detail = format!("against {}{against}", when(!is_contest, "DC "));
        let entry = Entry { title, ..entry }.detail(dotted(&[&detail, edge.name()])).leads();
        if is_contest && total == against {
            return turn.log(entry.verdict("Tie: nothing changes", Tone::Plain)).map(|()| false);
        }
        turn.note(verdict(entry, total >= against, ["Success", "Failure"]));
        let grip = grip(turn.view());
        match kind {
            _ if total < against => return Ok(false),
            STAND => turn.end(&|effect| effect.key == Condition::Prone.name())?,
            ESCAPE => turn.end(&|one| {
                one.key == Condition::Grapple.name() && one.amount.clamp(-99, 99) == grip
            })?,
            _ => {}
        }
        Ok(true)
    }
}
