//! Effects in plain words.

use crate::kit::vocabulary::Vocabulary;
use crate::kit::words::counted;
use crate::records::{
    Change, Check, Deed, Degree, Effect, Ends, Op, Period, Power, Timer, Trigger, Unit, Whom,
    Workings,
};
use crate::sheet::signed;

pub(super) const TRIGGERS: [(Trigger, &str, &str); 4] = [
    (Trigger::Action, "action", "as an action"),
    (Trigger::Free, "free", "at any time"),
    (Trigger::Hit, "hit", "on a hit"),
    (Trigger::Struck, "struck", "when hit"),
];
pub(super) const PERIODS: [(Period, &str, &str); 4] = [
    (Period::Day, "day", "a day"),
    (Period::Rest, "rest", "between rests"),
    (Period::Fight, "fight", "a fight"),
    (Period::Round, "round", "a round"),
];
pub(super) const WHOM: [(Whom, &str, &str); 3] = [
    (Whom::One, "one", "the target"),
    (Whom::Several, "several", "each target"),
    (Whom::Bearer, "bearer", "its bearer"),
];
pub(super) const UNITS: [(Unit, &str, &str); 4] = [
    (Unit::Rounds, "rounds", "round"),
    (Unit::Minutes, "minutes", "minute"),
    (Unit::Hours, "hours", "hour"),
    (Unit::Days, "days", "day"),
];

/// The id and the words of a value in one of those lists.
pub(super) fn spelled<T: PartialEq>(
    list: &[(T, &'static str, &'static str)],
    value: T,
) -> [&'static str; 2] {
    list.iter().find(|row| row.0 == value).map_or([""; 2], |row| [row.1, row.2])
}

/// Joins the words that are not empty.
fn spaced(words: &[&str]) -> String {
    words.iter().copied().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(super) fn times(count: i32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}

fn word_for<'a>(list: &[(&str, &'a str)], id: &'a str) -> &'a str {
    list.iter().find(|row| row.0 == id).map_or(id, |row| row.1)
}

impl Vocabulary {
    /// What an effect is called now, since a campaign may have renamed its condition.
    pub fn name_of(&self, effect: &Effect) -> String {
        match self.condition(effect.powers_key()) {
            Some(known) if !known.unlisted || effect.name.is_empty() => known.name.clone(),
            _ if !effect.name.is_empty() => effect.name.clone(),
            _ if !effect.key.is_empty() => effect.key.clone(),
            _ => {
                effect.does.changes.first().map_or("Effect".to_owned(), |one| self.tell_change(one))
            }
        }
    }

    /// "+1 to attack rolls; resists burning".
    pub fn tell(&self, workings: &Workings) -> String {
        let changes = workings.changes.iter().map(|change| self.tell_change(change));
        let powers = workings.powers.iter().map(|power| self.tell_power(power));
        changes.chain(powers).collect::<Vec<_>>().join("; ")
    }

    pub fn label<'a>(&'a self, key: &'a str, called: &'a str) -> &'a str {
        self.subject(key).map_or(if called.is_empty() { key } else { called }, |one| &one.label)
    }

    pub fn tell_change(&self, Change { on, called, when, op }: &Change) -> String {
        let (number, edges) = (self.label(on, called), self.edges.unwrap_or_default());
        let told = match op {
            Op::Add(by) | Op::Stated(_, by) => format!("{} to {number}", signed(*by)),
            Op::Dice(dice, kind) => {
                spaced(&[&format!("+{dice}"), word_for(&self.kinds, kind), "damage"])
            }
            Op::Scale(50) => format!("{number} halved"),
            Op::Scale(200) => format!("{number} doubled"),
            Op::Scale(percent) => format!("{number} at {percent}%"),
            Op::Floor(least) => format!("{number} at least {least}"),
            Op::Cap(most) => format!("{number} at most {most}"),
            Op::Advantage => format!("{} on {number}", edges[0]),
            Op::Disadvantage => format!("{} on {number}", edges[1]),
            Op::Takes(degree) => {
                let how = match degree {
                    Degree::Weak => "weak to",
                    Degree::Resistant => "resists",
                    Degree::Immune => "immune to",
                };
                let kind = if on.is_empty() { "all" } else { word_for(&self.kinds, on) };
                format!("{how} {kind} damage")
            }
            Op::Forbid => format!("can’t {}", word_for(self.forbidden, on)),
            Op::EachTurn(deed) => format!("{} each turn", self.tell_deed(deed)),
        };
        spaced(&[&told, word_for(self.tags, when)])
    }

    pub fn tell_deed(&self, deed: &Deed) -> String {
        match deed {
            Deed::Damage(dice, kind) => {
                spaced(&["takes", &dice.to_string(), word_for(&self.kinds, kind), "damage"])
            }
            Deed::Heal(dice) => format!("heals {dice}"),
            Deed::Lower(dice, pool) => format!("loses {dice} {pool}"),
            Deed::Raise(dice, pool) => format!("gains {dice} {pool}"),
            Deed::Condition(key, ends) => {
                // It was deleted, or is hidden from this device.
                let name = self.condition(key).map_or("under an unknown condition", |it| &it.name);
                spaced(&["is", name, &self.tell_span(ends)])
            }
            Deed::Bonus(key, by, ends) => {
                spaced(&["gets", &signed(*by), "to", self.label(key, ""), &self.tell_span(ends)])
            }
        }
    }

    /// "Will save against 13".
    pub fn tell_check(&self, Check { roll, against }: &Check) -> String {
        let name = self.saves.iter().find(|save| save.0 == roll).map_or(roll, |save| &save.1);
        match self.against {
            (_, [..0, _], _) if *against == 0 => name.clone(),
            (word, [..0, _], _) => format!("{name} {word} {}", signed(*against)),
            (word, ..) => format!("{name} {word} {against}"),
        }
    }

    pub fn tell_power(&self, power: &Power) -> String {
        let uses =
            power.uses.map(|(count, per)| spaced(&[&times(count), spelled(&PERIODS, per)[1]]));
        let cost = power.cost.as_ref().map(|(amount, pool)| format!("for {amount} {pool}"));
        let trigger = spelled(&TRIGGERS, power.trigger)[1].to_owned();
        let terms: Vec<String> = uses.into_iter().chain(cost).chain([trigger]).collect();
        let save = power.save.as_ref().map(|save| format!("makes a {} or", self.tell_check(save)));
        let deeds: Vec<String> = power.deeds.iter().map(|deed| self.tell_deed(deed)).collect();
        spaced(&[
            &(terms.join(", ") + ":"),
            spelled(&WHOM, power.whom)[1],
            &save.unwrap_or_default(),
            &deeds.join(" and "),
            if power.halves { "(half damage on a save)" } else { "" },
        ])
    }

    fn tell_span(&self, ends: &Ends) -> String {
        let lasts = self.lasts(ends, "");
        if matches!(ends, Ends::Timed(_)) { format!("for {lasts}") } else { lasts }
    }

    /// "3 rounds", "until dawn", or nothing. `whose` names the one whose turns count, if known.
    pub fn lasts(&self, ends: &Ends, whose: &str) -> String {
        match ends {
            Ends::Removed => String::new(),
            Ends::Rest => "until a rest".to_owned(),
            Ends::Dawn => "until dawn".to_owned(),
            Ends::Fight => "until the fight ends".to_owned(),
            Ends::Save(save) => format!("until a {}", self.tell_check(save)),
            Ends::Timed(timer) => self.time_left(timer, whose),
        }
    }

    fn time_left(&self, &Timer { seconds, unit, early, .. }: &Timer, whose: &str) -> String {
        let count = |unit| (seconds + self.seconds_in(unit) - 1) / self.seconds_in(unit);
        // It is told in the unit that it was given in, or a smaller one once that says more.
        let mut units = UNITS.iter().rev().skip_while(|row| row.0 != unit);
        let fits = |row: &&(Unit, _, _)| {
            let one = self.seconds_in(row.0);
            seconds >= 2 * one || seconds == one
        };
        let &(unit, _, noun) = units.find(fits).unwrap_or(&UNITS[0]);
        match (count(unit), unit, whose) {
            (0, _, "") => "last round".to_owned(),
            (0, ..) => format!("until {whose}’s turn ends"),
            (1, Unit::Rounds, whose) if !whose.is_empty() => {
                format!("until {whose}’s next turn {}", if early { "starts" } else { "ends" })
            }
            (count, ..) => counted(count, noun),
        }
    }
}
