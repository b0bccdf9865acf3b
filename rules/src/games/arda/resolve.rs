//! The rolls themselves, on plain numbers. Sheets, the tracker and the forecast all come here.

use super::house::{Dice, Rules};
use super::saved::MAX_AMOUNT;
use super::tables::SEVERITIES;
use crate::dice::Expression;
use crate::play::{Play, Stop, Who};
use crate::sheet::{Bar, Odds, Outcome, Tone};

/// The health at which a hero is dead.
pub const DEAD: i32 = -2;

pub fn dice(count: i32, sides: u32) -> Expression {
    Expression::dice(count.max(0).unsigned_abs(), sides)
}

fn within_reason(total: i64) -> i32 {
    total.clamp((-MAX_AMOUNT).into(), MAX_AMOUNT.into()) as i32
}

pub fn highest(dice: &Expression) -> i32 {
    within_reason(*dice.bounds().end())
}

fn halves(dice: &Expression) -> i32 {
    let half = dice.roll(&mut |die| Some((die.faces().end() / 2).max(*die.faces().start())));
    half.map_or(0, |roll| within_reason(roll.total))
}

/// Someone's dice, under a campaign's way of rolling them.
pub struct Roller<'a, 'play> {
    pub rules: Rules,
    pub who: Who,
    pub play: &'a mut Play<'play>,
}

impl Roller<'_, '_> {
    pub fn roll(&mut self, what: &'static str, dice: &Expression) -> Result<i32, Stop> {
        let (least, most) = dice.bounds().into_inner();
        Ok(match self.rules.dice {
            _ if least == most => within_reason(most),
            Dice::Rolled => within_reason(self.play.roll(self.who, what, dice)?),
            Dice::Halves => halves(dice),
            Dice::Coin => within_reason(if self.bare(what, 2)? == 2 { most } else { least }),
        })
    }

    pub fn die(&mut self, what: &'static str, sides: u32) -> Result<i32, Stop> {
        self.roll(what, &dice(1, sides))
    }

    /// A die that is rolled even in a campaign without dice.
    pub fn bare(&mut self, what: &'static str, sides: u32) -> Result<i32, Stop> {
        Ok(self.play.roll(self.who, what, &dice(1, sides))? as i32)
    }

    /// An even chance: 3 or 4 on a d4, or heads.
    pub fn test(&mut self, what: &'static str) -> Result<bool, Stop> {
        let sides = if self.rules.dice == Dice::Rolled { 4 } else { 2 };
        Ok(self.bare(what, sides)? * 2 > sides as i32)
    }
}

impl Rules {
    /// What a check needs when the GM sets no DC.
    pub fn usual_dc(self) -> i32 {
        if self.dice == Dice::Halves { 15 } else { 10 }
    }

    /// Each total that [`Roller::roll`] can give, and its chance. Empty if there are too many.
    pub fn totals(self, dice: &Expression) -> Vec<(i32, f64)> {
        let mut totals = Vec::new();
        match self.dice {
            Dice::Halves => totals.push((halves(dice), 1.0)),
            Dice::Coin => {
                totals.extend([(within_reason(*dice.bounds().start()), 0.5), (highest(dice), 0.5)]);
            }
            Dice::Rolled => {
                if let Ok(odds) = dice.distribution() {
                    totals.extend(
                        odds.chances().map(|(total, chance)| (within_reason(total), chance)),
                    );
                }
            }
        }
        totals
    }

    /// The odds of a roll that cannot fail.
    pub fn spread(self, dice: &Expression) -> Odds {
        if self.dice == Dice::Rolled {
            return Odds::spread(dice);
        }
        let bar = |(total, chance): (i32, f64)| Bar { total: total.into(), chance, success: 1.0 };
        let needs = format!("{} on average", Odds::rounded(self.mean(dice, &f64::from)));
        Odds { needs, bars: self.totals(dice).into_iter().map(bar).collect(), ..Odds::default() }
    }

    /// The mean of whatever a roll's total comes to.
    pub fn mean(self, dice: &Expression, worth: &dyn Fn(i32) -> f64) -> f64 {
        self.totals(dice).into_iter().map(|(total, chance)| worth(total) * chance).sum()
    }

    /// The odds of one die and a bonus, where `succeeds` judges the natural roll.
    pub fn odds(self, sides: u32, bonus: i32, label: &str, succeeds: &dyn Fn(i32) -> bool) -> Odds {
        let (mut bars, mut total) = (Vec::new(), 0.0);
        for (face, chance) in self.totals(&dice(1, sides)) {
            let success = f64::from(succeeds(face));
            total += chance * success;
            bars.push(Bar { total: (face + bonus).into(), chance, success });
        }
        Odds { headline: Some(Outcome::new(label, total, Tone::Good)), bars, ..Odds::default() }
    }

    /// Health after a hit.
    pub fn hurt(self, health: i32, damage: i32, nonlethal: bool) -> i32 {
        let after = match health {
            _ if damage <= 0 || self.plain_dying => health - damage.max(0),
            1.. => (health - damage).max(0),
            _ => health - 1,
        };
        after.max(if nonlethal { health.min(DEAD + 1) } else { DEAD })
    }

    /// Adds a hit to the damage toward shock, and says whether it calls for the roll.
    pub fn shocks(self, sum: &mut i32, damage: i32, shock_value: i32) -> bool {
        let reached =
            damage > 0 && damage + if self.single_blow_shock { 0 } else { *sum } >= shock_value;
        *sum = if reached || self.single_blow_shock { 0 } else { *sum + damage };
        reached
    }

    /// What so many cuts of each severity bleed in a round.
    pub fn bleeding(self, cuts: [i32; 5]) -> Option<Expression> {
        let mut all = Expression::constant(0);
        for (count, (_, sides, printed)) in cuts.into_iter().zip(SEVERITIES) {
            let each = if self.printed_bleeding { printed as i32 } else { 1 };
            all = all.and(dice(count.min(20) * each, sides));
        }
        (cuts != [0; 5]).then_some(all)
    }
}

/// The place in [`SEVERITIES`] of a wound of at least 1.
pub fn severity(damage: i32) -> usize {
    ((damage - 1) / 10).clamp(0, 4) as usize
}

/// Rolls for shock, and gives the rounds spent unconscious.
pub fn shock(roller: &mut Roller) -> Result<i32, Stop> {
    if roller.bare("Shock", 100)? <= 50 { roller.die("Rounds unconscious", 6) } else { Ok(0) }
}

/// A range stretched by so many percent, in tenths.
pub fn stretched(range: i32, percent: i32) -> i32 {
    range * (100 + percent) / 10
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Miss,
    Plain,
    Critical,
}

/// A weapon attack on one target, with its numbers worked out.
#[derive(Clone)]
pub struct Swing {
    pub to_hit: i32,
    pub ac: i32,
    /// How many sizes larger the target is.
    pub larger: i32,
    pub dice: Expression,
    pub bonus: i32,
    /// Damage that a critical does not multiply.
    pub extra: i32,
    pub critical_from: i32,
    pub multiplier: i32,
    /// The further rolls of a high crit weapon, or 0 for any other.
    pub high_crit: i32,
    /// A bare d6 decides.
    pub moving: bool,
}

impl Swing {
    pub fn attack_bonus(&self) -> i32 {
        if self.moving { 0 } else { self.to_hit + 2 * self.larger }
    }

    pub fn judge(&self, natural: i32) -> Hit {
        let (hits, critical) = if self.moving {
            (natural >= 4, natural == 6)
        } else {
            (
                natural == 20 || natural + self.attack_bonus() >= self.ac,
                natural >= self.critical_from,
            )
        };
        match (hits, critical) {
            (false, _) => Hit::Miss,
            (true, false) => Hit::Plain,
            (true, true) => Hit::Critical,
        }
    }

    pub fn roll(&self, roller: &mut Roller) -> Result<i32, Stop> {
        if self.moving { roller.bare("Moving target", 6) } else { roller.die("Attack roll", 20) }
    }

    /// The dice that a hit rolls, what their total is multiplied by, and what is then added.
    pub fn damage(&self, hit: Hit) -> (Expression, i32, i32) {
        let after = self.extra - 2 * self.larger;
        match hit {
            Hit::Critical if self.high_crit > 0 => {
                let more = (1..self.high_crit)
                    .fold(self.dice.clone(), |all, _| all.and(self.dice.clone()));
                (more, 1, (highest(&self.dice) + self.bonus) * self.multiplier + after)
            }
            Hit::Critical => {
                (self.dice.clone(), self.multiplier, self.bonus * self.multiplier + after)
            }
            _ => (self.dice.clone(), 1, self.bonus + after),
        }
    }

    /// The odds to hit, and the mean of what `lands` makes of the damage.
    pub fn prospect(&self, rules: Rules, lands: &dyn Fn(i32) -> f64) -> (Odds, f64) {
        let (sides, die) =
            if self.moving { (6, Rules { dice: Dice::Rolled, ..rules }) } else { (20, rules) };
        let hits = |natural| self.judge(natural) != Hit::Miss;
        let mut odds = die.odds(sides, self.attack_bonus(), "chance to hit", &hits);
        let mut mean = 0.0;
        let ways = [
            (Hit::Miss, "Miss", Tone::Bad),
            (Hit::Plain, "Hit", Tone::Good),
            (Hit::Critical, "Critical", Tone::Accent),
        ];
        for (hit, label, tone) in ways {
            let chance =
                die.mean(&dice(1, sides), &|natural| f64::from(self.judge(natural) == hit));
            odds.outcomes.push(Outcome::new(label, chance, tone));
            if hit != Hit::Miss {
                let (dice, times, plus) = self.damage(hit);
                mean += chance * rules.mean(&dice, &|rolled| lands((rolled * times + plus).max(0)));
            }
        }
        (odds, mean)
    }
}
