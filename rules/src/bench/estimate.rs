//! Figures with their 95% intervals.

/// How many standard errors hold 95% of a normal curve.
const USUAL: f64 = 1.96;

/// A figure from many fights. The truth lies from `low` to `high` 19 times in 20.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// What the fights came to.
    pub value: f64,
    /// The lower end of its interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// The mean of some samples, and the variance of that mean.
fn moments(samples: &[f64]) -> (f64, f64) {
    let count = samples.len().max(1) as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, squares / (count - 1.0).max(1.0) / count)
}

/// Student's t for so many samples, by its series in the normal `z`.
fn widened(z: f64, samples: usize) -> f64 {
    let freedom = samples.saturating_sub(1).max(1) as f64;
    let (first, second) = (z.powi(3) + z, 5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z);
    z + first / (4.0 * freedom) + second / (96.0 * freedom * freedom)
}

impl Estimate {
    /// How far the interval reaches from the figure, on its longer side.
    pub fn margin(self) -> f64 {
        f64::max(self.high - self.value, self.value - self.low)
    }

    /// Wilson's interval, which is honest near 0 and 1 too.
    fn wilson(value: f64, trials: f64, z: f64) -> Self {
        let (pull, trials) = (z * z / trials.max(1.0), trials.max(1.0));
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let reach =
            (pull * value * (1.0 - value) + pull * z * z / trials / 4.0).sqrt() / (1.0 + pull);
        Self {
            value,
            low: (centre - reach).clamp(0.0, value),
            high: (centre + reach).clamp(value, 1.0),
        }
    }

    /// The chance of something that came up in `count` of these independent fights.
    pub(super) fn share(count: u32, fights: u32) -> Self {
        Self::wilson(f64::from(count) / f64::from(fights.max(1)), fights.into(), USUAL)
    }

    /// A chance from heats of `each` duels. Duels between the same two characters tell less than
    /// as many between new ones, and how much less shows in how far the heats differ.
    pub(super) fn chance(heats: &[f64], each: u32) -> Self {
        let ((value, variance), count) = (moments(heats), heats.len() as f64);
        let (value, most) = (value.clamp(0.0, 1.0), 2.0 * count * f64::from(each));
        let trials = match value * (1.0 - value) {
            spread if heats.len() < 2 || spread < 1e-12 => count,
            spread => (spread / variance.max(1e-12)).clamp(count, most),
        };
        Self::wilson(value, trials, widened(USUAL, heats.len()))
    }

    pub(super) fn mean(samples: &[f64]) -> Self {
        let (value, variance) = moments(samples);
        let reach = widened(USUAL, samples.len()) * variance.sqrt();
        Self { value, low: value - reach, high: value + reach }
    }

    /// The mean of so many samples, from their sum and the sum of their squares.
    pub(super) fn from_sums(sum: f64, squares: f64, count: u32) -> Self {
        let samples = f64::from(count.max(2));
        let value = sum / f64::from(count.max(1));
        let variance = (squares - sum * value).max(0.0) / (samples - 1.0) / samples;
        let reach = widened(USUAL, count as usize) * variance.sqrt();
        Self { value, low: value - reach, high: value + reach }
    }
}

/// Whether these differences are further from 0 than chance would put any of `looks` such lists,
/// 19 times in 20.
pub(super) fn is_more_than_chance(differences: &[f64], looks: usize) -> bool {
    // The normal curve's tail, by Hastings's formula, with Bonferroni's share of the risk.
    let t = (-2.0 * (0.025 / looks.max(1) as f64).ln()).sqrt();
    let z = t - (2.307_53 + 0.270_61 * t) / (1.0 + 0.992_29 * t + 0.044_81 * t * t);
    let (mean, variance) = moments(differences);
    differences.len() >= 5 && mean.abs() > widened(z, differences.len()) * variance.sqrt() + 1e-9
}
