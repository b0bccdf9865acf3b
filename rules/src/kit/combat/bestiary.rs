//! The foes that a game ships with, and how any of its foes is made stronger.

use super::script::line;
use crate::dice::Expression;
use crate::kit::vocabulary::{DAMAGE_DEALT, TO_HIT, Vocabulary};
use crate::records::{Change, Creature, Deed, Effect, Feature, Loot, Lot, Op, Tactics, Workings};
use crate::sheet::Icon;

pub struct Bestiary {
    /// Roughly from pests to a campaign's last enemy.
    pub foes: &'static [StockFoe],
    /// The keys of the pools that grow with each step of might.
    pub health: &'static [&'static str],
    /// What each step adds to attack rolls.
    pub to_hit: i32,
    /// What each step adds to damage.
    pub damage: i32,
}

/// A house-default foe. Its parts are written as the arguments of a [`line`].
pub struct StockFoe {
    pub id: &'static str,
    pub name: &'static str,
    pub icon: Icon,
    pub about: &'static str,
    pub block: &'static str,
    /// A name, and sentences set apart by `;`. Each starts with its kind, such as `add` or `power`.
    pub features: &'static [(&'static str, &'static str)],
    pub tactics: &'static str,
    /// Dice for the game's most precious coin.
    pub coins: &'static str,
    /// The name of something else that it leaves.
    pub keepsake: &'static str,
    pub xp: i32,
}

pub const fn foe(
    id: &'static str,
    name: &'static str,
    icon: Icon,
    about: &'static str,
    block: &'static str,
) -> StockFoe {
    StockFoe {
        id,
        name,
        icon,
        about,
        block,
        features: &[],
        tactics: "",
        coins: "",
        keepsake: "",
        xp: 0,
    }
}

impl StockFoe {
    pub const fn has(self, features: &'static [(&'static str, &'static str)]) -> Self {
        Self { features, ..self }
    }

    pub const fn fights(self, tactics: &'static str) -> Self {
        Self { tactics, ..self }
    }

    pub const fn leaves(self, coins: &'static str, keepsake: &'static str) -> Self {
        Self { coins, keepsake, ..self }
    }

    pub const fn xp(self, xp: i32) -> Self {
        Self { xp, ..self }
    }

    /// A sentence that names a condition which the campaign has done away with is left out.
    pub fn creature(&self, words: &Vocabulary) -> Creature {
        let feature = |(nth, &(name, sentences)): (usize, &(&str, &str))| {
            let mut does = Workings::default();
            sentences.split(';').for_each(|text| _ = words.add_sentence(&mut does, &line(text)));
            Feature { id: format!("trait{nth}"), name: name.to_owned(), does, note: String::new() }
        };
        let mut tactics = Tactics::default();
        _ = tactics.edit(&line(&["tactics ", self.tactics].concat()));
        let one = Lot::of("keepsake".to_owned(), "", Expression::constant(1));
        let keepsake = Some(Lot { thing: self.keepsake.to_owned(), ..one });
        let lots = keepsake.into_iter().filter(|lot| !lot.thing.is_empty()).collect();
        let features = self.features.iter().enumerate().map(feature);
        Creature {
            icon: <&str>::from(self.icon).to_owned(),
            block: line(&["block ", self.block].concat()),
            features: features.filter(|one| !one.does.is_empty()).collect(),
            tactics,
            loot: Loot { xp: self.xp, coins: self.coins.parse().ok(), coin: 0, lots },
            ..Creature::default()
        }
    }
}

impl Bestiary {
    /// By its own id, or by its id in the library.
    pub fn find(&self, id: &str) -> Option<&'static StockFoe> {
        self.foes.iter().find(|foe| foe.id == id.strip_prefix("foe-").unwrap_or(id))
    }

    /// A creature's traits and powers, and what its might does. Each step is a quarter more
    /// health, and a step down undoes a step up.
    pub fn effects(&self, creature: &Creature) -> Vec<Effect> {
        let (steps, damage) = (creature.might, creature.might * self.damage);
        let mut all: Vec<Effect> = creature.features.iter().map(Feature::effect).collect();
        if steps == 0 {
            return all;
        }
        let (up, down) = if steps > 0 { (5, 4) } else { (4, 5) };
        let share = (0..steps.abs()).fold(100, |share, _| share * up / down);
        let powers = all.iter_mut().flat_map(|effect| &mut effect.does.powers);
        for deed in powers.flat_map(|power| &mut power.deeds) {
            if let Deed::Damage(dice, _) = deed {
                // A power that could do nothing at all would be no power.
                let raised = dice.clone().plus(damage);
                if *raised.bounds().end() > 0 {
                    *dice = raised;
                }
            }
        }
        let mut changes: Vec<_> =
            self.health.iter().map(|key| Change::new(key, Op::Scale(share))).collect();
        let bonuses = [(TO_HIT, steps * self.to_hit), (DAMAGE_DEALT, damage)];
        let bonuses = bonuses.into_iter().filter(|bonus| bonus.1 != 0);
        changes.extend(bonuses.map(|(key, by)| Change::new(key, Op::Add(by))));
        // A foe who was kept with some might has that as a trait, and may be given more.
        let (id, name) = (format!("might{}", all.len()), might_told(steps));
        all.push(Feature { id, name, note: String::new(), does: changes.into() }.effect());
        all
    }
}

/// "Stronger by 2".
pub fn might_told(steps: i32) -> String {
    match steps {
        0 => "As written".to_owned(),
        1.. => format!("Stronger by {steps}"),
        _ => format!("Weaker by {}", steps.unsigned_abs()),
    }
}
