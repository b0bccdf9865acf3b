//! The d20 and damage arithmetic that the sheet, the tracker and the forecast share.

use super::tables::MAX_AMOUNT;
use crate::dice::Expression;
use crate::kit::words::{dotted, when};
use crate::sheet::{Bar, Odds, Outcome, Tone, percent, signed};

pub const MADNESS_DC: i32 = 16;

/// What tilts a d20. Sources don't stack, and advantage cancels one step of disadvantage.
#[derive(Clone, Copy, Default, Hash)]
pub struct Edge {
    pub advantage: bool,
    /// 2 for double.
    pub disadvantage: i32,
}

impl Edge {
    fn tilt(self) -> i32 {
        i32::from(self.advantage) - self.disadvantage
    }

    pub fn dice(self) -> Expression {
        Expression::one_of(self.tilt().unsigned_abs() + 1, 20, self.tilt() > 0)
    }

    pub fn name(self) -> &'static str {
        ["double disadvantage", "disadvantage", "", "advantage"][(self.tilt() + 2) as usize]
    }

    /// The chance that the kept die shows `face` or more.
    pub fn chance(self, face: i32) -> f64 {
        let one = f64::from((21 - face).clamp(0, 20)) / 20.0;
        [one * one * one, one * one, one, one * (2.0 - one)][(self.tilt() + 2) as usize]
    }

    /// `success` gives the chance that a total succeeds. With no `label`, nothing can fail.
    pub fn odds(self, bonus: i32, label: &str, needs: &str, success: &dyn Fn(i32) -> f64) -> Odds {
        let bar = |face: i32| Bar {
            total: (face + bonus).into(),
            chance: self.chance(face) - self.chance(face + 1),
            success: success(face + bonus),
        };
        let bars: Vec<Bar> = (1..=20).map(bar).collect();
        let chance: f64 = bars.iter().map(|bar| bar.chance * bar.success).sum();
        let headline = Outcome::new(label, chance.min(1.0), Tone::Good);
        let needs = dotted(&[needs, self.name()]);
        Odds { headline: (!label.is_empty()).then_some(headline), needs, bars, ..Odds::default() }
    }
}

/// What a target's effects make of one type of damage.
pub struct Intake<'a> {
    /// The share that their defences let through.
    pub defence: f64,
    /// What makes it worse, and to how many per cent.
    pub worse: Vec<(&'a str, i32)>,
    /// What is then added or taken off.
    pub flat: i32,
    pub least: i32,
    pub most: i32,
}

impl Intake<'_> {
    /// What they take of a roll, which its dealer's madness multiplies by `fury`.
    pub fn of(&self, rolled: i64, fury: f64) -> i32 {
        if rolled <= 0 {
            return 0;
        }
        let worse: f64 = self.worse.iter().map(|by| f64::from(by.1) / 100.0).product();
        match scaled(rolled, fury * worse * self.defence) {
            0 if self.defence == 0.0 => 0,
            taken => (taken + self.flat).max(self.least).min(self.most).clamp(0, MAX_AMOUNT),
        }
    }

    /// "Frostbite 120% · defence lets 50% through".
    pub fn explain(&self) -> String {
        let worse: Vec<_> = self.worse.iter().map(|(name, by)| format!("{name} {by}%")).collect();
        dotted(&[
            &worse.join(" · "),
            when(self.defence < 1.0, &format!("defence lets {} through", percent(self.defence))),
            when(self.flat != 0, &format!("{} to damage taken", signed(self.flat))),
            when(self.least > 0, &format!("at least {}", self.least)),
            when(self.most < MAX_AMOUNT, &format!("at most {}", self.most)),
        ])
    }
}

/// Rounds down once, at the end. The nudge keeps 25 × 1.2 × 0.5 from falling short of 15.
pub fn scaled(amount: i64, share: f64) -> i32 {
    ((amount as f64 * share + 1e-9) as i32).clamp(0, MAX_AMOUNT)
}

/// Half points as people write them: 31 is "15.5".
pub fn points(halves: i32) -> String {
    format!("{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" })
}
