//! The odds of one pool, as the chance of each total from its least to its most.

use super::pool::Pool;

/// The least chance held for a possible total. The product of two such is still a normal `f64`,
/// so nothing underflows and a zero always means impossible.
const FLOOR: f64 = 1e-150;

pub(super) fn floored(chance: f64) -> f64 {
    if chance > 0.0 && chance < FLOOR { FLOOR } else { chance }
}

impl Pool {
    pub fn chances(&self) -> Vec<f64> {
        let (count, kept) = (self.count as usize, self.kept() as usize);
        let mut die = self.die_chances();
        if self.sums_fair_dice() {
            sum_of_fair(die.len(), count)
        } else if kept == count {
            (0..count).fold(vec![1.0], |sum, _| convolved(&sum, &die))
        } else if self.keeps_highest() {
            die.reverse();
            let mut chances = sum_of_lowest(&die, count, kept);
            chances.reverse();
            chances
        } else {
            sum_of_lowest(&die, count, kept)
        }
    }

    /// Roughly the nanoseconds that [`chances`](Self::chances) takes in WebAssembly.
    pub fn cost(&self) -> f64 {
        let (least, most) = self.die_bounds();
        let width = (most - least + 1) as f64;
        let (count, kept) = (f64::from(self.count), f64::from(self.kept()));
        if self.sums_fair_dice() {
            count * count * width
        } else if self.kept() == self.count {
            count * width * ((count - 1.0) * width + 20.0)
        } else {
            width * kept * (width * (kept * kept - 1.0) / 6.0 + 10.0 * kept + 15.0 * count + 200.0)
        }
    }

    fn sums_fair_dice(&self) -> bool {
        self.reroll.is_none() && !self.explodes && self.kept() == self.count
    }

    /// The chance of each value of one die, from its least to its most.
    fn die_chances(&self) -> Vec<f64> {
        let (least, most) = self.die_bounds();
        let (lowest, highest) = self.die.faces().into_inner();
        let fair = 1.0 / f64::from(highest - lowest + 1);
        let mut chances = vec![0.0; (most - least + 1) as usize];
        let mut reached = 1.0;
        for explosions in 0..=self.most_explosions() {
            let chance_of = |face: i32| match self.reroll.filter(|_| explosions == 0) {
                Some(rerolled) if rerolled == face => fair * fair,
                Some(_) => fair + fair * fair,
                None => fair,
            };
            let stands = if explosions == self.most_explosions() { highest } else { highest - 1 };
            for face in lowest..=stands {
                let value = i64::from(explosions) * i64::from(highest) + i64::from(face);
                chances[(value - least) as usize] += reached * chance_of(face);
            }
            reached *= chance_of(highest);
        }
        chances
    }
}

/// Adding a fair die averages over a sliding window. Only the rising half is computed and the
/// rest mirrored, because subtracting from a falling window would lose the tail's precision.
fn sum_of_fair(sides: usize, count: usize) -> Vec<f64> {
    let fair = 1.0 / sides as f64;
    let mut sum = vec![0.0; count * (sides - 1) + 1];
    let mut next = sum.clone();
    sum[0] = 1.0;
    for dice in 1..=count {
        let last = dice * (sides - 1);
        let (from, to) = (sum.as_slice(), next.as_mut_slice());
        let mut window = 0.0;
        for total in 0..last / 2 + 1 {
            window += from[total] - if total >= sides { from[total - sides] } else { 0.0 };
            let chance = floored(window * fair);
            to[total] = chance;
            to[last - total] = chance;
        }
        std::mem::swap(&mut sum, &mut next);
    }
    sum
}

/// A bare loop, since a build tuned for size calls an iterator's `next` for every element.
fn add_scaled(target: &mut [f64], source: &[f64], weight: f64) {
    let mut place = 0;
    while place < source.len() && place < target.len() {
        target[place] += source[place] * weight;
        place += 1;
    }
}

fn raise_to_floor(chances: &mut [f64]) {
    for chance in chances {
        *chance = floored(*chance);
    }
}

fn convolved(sum: &[f64], die: &[f64]) -> Vec<f64> {
    let mut next = vec![0.0; sum.len() + die.len() - 1];
    for (value, &chance) in die.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        add_scaled(&mut next[value..], sum, chance);
    }
    raise_to_floor(&mut next);
    next
}

/// Walks the values of the die upwards. At each, it chooses how many of the dice not yet placed
/// show that value, and a path ends as soon as it has placed `kept` dice.
fn sum_of_lowest(die: &[f64], count: usize, kept: usize) -> Vec<f64> {
    let top = die.len() - 1;
    let mut above = vec![0.0; die.len()];
    for value in (0..top).rev() {
        above[value] = above[value + 1] + die[value + 1];
    }
    // `sums[n][s]` is the chance that `n` dice are placed so far and come to `s`.
    let mut sums: Vec<Vec<f64>> = (0..=kept).map(|placed| vec![0.0; placed * top + 1]).collect();
    sums[0][0] = 1.0;
    for (value, &chance) in die.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        // Fullest first, so that no path takes the same value twice.
        for placed in (0..kept).rev() {
            let weights = binomial(count - placed, chance, above[value]);
            let (emptier, fuller) = sums.split_at_mut(placed + 1);
            let current = &mut emptier[placed][..=placed * value];
            raise_to_floor(current);
            let free = kept - placed;
            for (showing, target) in (1..=free).zip(fuller) {
                let weight =
                    if showing < free { weights[showing] } else { weights[free..].iter().sum() };
                add_scaled(&mut target[showing * value..], current, weight);
            }
            let none_show = weights[0];
            current.iter_mut().for_each(|chance| *chance *= none_show);
        }
    }
    let mut chances = sums.pop().unwrap_or_default();
    raise_to_floor(&mut chances);
    chances
}

/// The chance of each number of hits in `trials`, with odds of `hit` to `miss`.
/// It works outwards from the likeliest number, where no power or factorial can overflow.
fn binomial(trials: usize, hit: f64, miss: f64) -> Vec<f64> {
    let likeliest = (((trials + 1) as f64 * hit / (hit + miss)) as usize).min(trials);
    let mut weights = vec![0.0; trials + 1];
    weights[likeliest] = 1.0;
    for hits in likeliest..trials {
        let ratio = (trials - hits) as f64 * hit / ((hits + 1) as f64 * miss);
        weights[hits + 1] = floored(weights[hits] * ratio);
    }
    for hits in (0..likeliest).rev() {
        let ratio = (hits + 1) as f64 * miss / ((trials - hits) as f64 * hit);
        weights[hits] = floored(weights[hits + 1] * ratio);
    }
    let scale = 1.0 / weights.iter().sum::<f64>();
    weights.iter_mut().for_each(|weight| *weight = floored(*weight * scale));
    weights
}
