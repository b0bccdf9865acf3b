//! The scores, pools and points that follow from a hero's choices and rolls.

use super::parts::Hero;
use crate::games::mana_ki::saved::{ON_PAPER, Thing};
use crate::games::mana_ki::tables::book::{self, Condition, LEVELS, Level, STAT_IDS, STATS};
use crate::games::mana_ki::tables::{Kind, Pool, Table, Usual, casting_stat, class};
use crate::sheet::{Explained, Mode, TableRow};

impl<'a> Hero<'a> {
    pub fn level(self) -> i32 {
        self.build.level.max(1)
    }

    /// The level up to which they came from paper.
    pub fn copied_at(self) -> Option<i32> {
        match self.build.copied_at {
            _ if self.actor.mode == Mode::Paper => Some(self.level()),
            0 => None,
            level => Some(level.min(self.level())),
        }
    }

    pub fn race_name(self) -> &'a str {
        self.house.tables.name(Table::Races, &self.build.race)
    }

    pub fn class_name(self) -> &'a str {
        self.house.tables.name(Table::Classes, &self.build.class)
    }

    pub fn class(self) -> Option<&'a TableRow> {
        self.house.tables.find(Table::Classes, &self.build.class)
    }

    pub(super) fn class_gives(self, column: usize) -> i32 {
        self.class().map_or(0, |class| class.number(column))
    }

    pub fn things(self) -> impl Iterator<Item = &'a Thing> {
        self.gear.things.iter().chain(&self.build.things)
    }

    pub fn all(self, kind: Kind) -> Vec<&'a Thing> {
        self.things().filter(|thing| thing.kind == kind).collect()
    }

    pub fn has(self, condition: Condition) -> bool {
        self.held().has(condition.name())
    }

    pub fn points_in(self, stat: usize) -> i32 {
        self.build.points.get(STAT_IDS[stat]).copied().unwrap_or(0)
    }

    /// A score without the GM's adjustments, which is what the cap is about.
    pub fn own_score(self, stat: usize) -> Explained {
        let score = Explained::new(STAT_IDS[stat], format!("{} score", STATS[stat]));
        match self.build.rolls.get(STAT_IDS[stat]) {
            Some(&roll) if !self.build.bought => score.term("rolled", roll),
            _ if self.build.bought && self.build.points_on_paper > 0 => score,
            _ if self.copied_at().is_some() => score.term("average", 10),
            _ => score,
        }
        .plus("points", self.points_in(stat))
    }

    pub fn score(self, stat: usize) -> Explained {
        self.adjusted(self.own_score(stat))
    }

    pub fn modifier(self, stat: usize) -> Explained {
        let score = self.score(stat).total();
        let amount = match score {
            ..=1 => -10,
            100.. => 89,
            11.. if self.house.rows_end => score - 11,
            _ => score - 10,
        };
        let modifier = Explained::new(format!("{}-modifier", STAT_IDS[stat]), STATS[stat]);
        self.adjusted(modifier.term(format!("score of {score}"), amount))
    }

    pub fn has_rolls(self) -> bool {
        STAT_IDS.iter().all(|&id| self.build.rolls.contains_key(id))
    }

    pub fn has_scores(self) -> bool {
        self.has_rolls() || self.build.bought || self.copied_at().is_some()
    }

    pub fn stat_points(self) -> Explained {
        let points = Explained::new("stat-points", "Stat points earned")
            .term(format!("level {}", self.level()), Level::at(self.level()).stat_total);
        self.adjusted(match self.copied_at() {
            Some(level) => points
                .term("spent on paper", self.build.points_on_paper - Level::at(level).stat_total),
            None if self.build.bought => points,
            None => points.term("rolled in their place", -LEVELS[0].stat_total),
        })
    }

    pub fn stat_points_left(self) -> i32 {
        self.stat_points().total() - (0..STATS.len()).map(|stat| self.points_in(stat)).sum::<i32>()
    }

    /// The sides of a pool's die, which are 0 without a class.
    pub fn die(self, pool: Pool) -> i32 {
        self.class().map_or(0, |class| class.number(pool as usize + 1).clamp(2, 100))
    }

    pub fn faces_key(self, pool: Pool) -> String {
        format!("{}-d{}", pool.id(), self.die(pool))
    }

    /// How many dice they roll for a pool, all levels together.
    pub fn dice_due(self, pool: Pool) -> i32 {
        let on_paper = self.copied_at().map_or(0, |level| Level::at(level).dice(pool));
        match self.class() {
            None => 0,
            _ if self.house.one_roll => i32::from(on_paper == 0),
            _ => Level::at(self.level()).dice(pool) - on_paper,
        }
    }

    /// The faces that count. Those of a level that was taken back are kept, but not read.
    pub fn faces(self, pool: Pool) -> &'a [i32] {
        let all = self.build.faces.get(&self.faces_key(pool)).map_or(&[][..], Vec::as_slice);
        &all[..all.len().min(self.dice_due(pool) as usize)]
    }

    /// The faces that a hero from paper had already rolled here, for levels that are on the paper.
    fn faces_on_paper(self, pool: Pool) -> &'a [i32] {
        let Some(level) = self.copied_at() else { return &[] };
        let all = self.build.faces.get(&[ON_PAPER, &self.faces_key(pool)].concat());
        let due = if self.house.one_roll { 1 } else { Level::at(level).dice(pool) as usize };
        all.map_or(&[], |all| &all[..all.len().min(due)])
    }

    pub fn unrolled(self, pool: Pool) -> i32 {
        self.dice_due(pool) - self.faces(pool).len() as i32
    }

    pub fn owes_dice(self) -> bool {
        Pool::ALL.iter().any(|&pool| self.unrolled(pool) > 0)
    }

    pub fn max(self, pool: Pool) -> Explained {
        let (level, sides) = (Level::at(self.level()), self.die(pool));
        let faces = [self.faces_on_paper(pool), self.faces(pool)].concat();
        let mut max = Explained::new(pool.id(), format!("Max {}", pool.name()));
        if sides > 0 {
            let (count, sum) = (level.dice(pool), faces.iter().sum::<i32>());
            let (rolled, label, total) = match faces.len() as i32 {
                1 if self.house.one_roll => {
                    (count, format!("{count} × a roll of {sum}"), count * sum)
                }
                rolled => (rolled, format!("{rolled}d{sides} rolled"), sum),
            };
            max = max
                .term(format!("a full d{sides}"), sides)
                .plus(label, total)
                .plus(
                    format!("{}d{sides} as average", count - rolled),
                    (count - rolled) * (sides + 1) / 2,
                )
                .plus(format!("level {}", self.level()), level.flat(pool));
        }
        self.adjusted(max).at_least(i32::from(pool == Pool::Hp))
    }

    /// The total of [`Hero::max`].
    pub fn most(self, pool: Pool) -> i32 {
        self.remembered(("most", pool as u32), &|| self.max(pool).total())
    }

    /// What is left of a pool, in half points.
    pub fn left(self, pool: Pool) -> i32 {
        (self.most(pool) * 2 - self.state.lost(pool)).max(0)
    }

    /// The mana or ki tier, whose bonus is 1 less.
    pub fn tier(self, pool: Pool) -> i32 {
        let max = self.most(pool);
        book::THRESHOLDS.iter().filter(|&&least| least <= max).count() as i32
    }

    fn by_level(self, key: &'static str, label: &'static str, of: fn(&Level) -> i32) -> Explained {
        let (now, earlier) = (Level::at(self.level()), &LEVELS[..self.level() as usize - 1]);
        let earlier = if self.house.levels_add_up { earlier.iter().map(of).sum() } else { 0 };
        let number = Explained::new(key, label).term(format!("level {}", self.level()), of(now));
        self.adjusted(number.plus("earlier levels", earlier))
    }

    pub fn skill_points(self) -> Explained {
        self.by_level("skill-points", "Skill points earned", |level| level.skill_points)
    }

    pub fn skill_points_left(self) -> i32 {
        let arts = self.things().filter(|thing| thing.kind.has_tiers());
        self.skill_points().total() - arts.map(|art| book::price_up_to(art.tier())).sum::<i32>()
    }

    /// How many abilities or passives they may have.
    pub fn slots(self, kind: Kind) -> Explained {
        if kind == Kind::Ability {
            return self.by_level("abilities", "Abilities", |level| level.abilities);
        }
        let mut slots = Explained::new("passives", "Passives");
        for (level, grade) in book::PASSIVES.into_iter().filter(|slot| slot.0 <= self.level()) {
            slots = slots.term(format!("level {level}, up to tier {}", book::GRADES[grade]), 1);
        }
        self.adjusted(slots)
    }

    pub fn proficiency(self) -> Explained {
        let gained = (self.level() - 1).checked_div(self.house.usual(Usual::LevelsPerPoint));
        let proficiency = Explained::new("proficiency", "Proficiency")
            .term("house default", self.house.usual(Usual::Proficiency))
            .plus(format!("level {}", self.level()), gained.unwrap_or(0));
        self.adjusted(proficiency)
    }

    pub fn casting_stat(self) -> usize {
        self.class().and_then(casting_stat).unwrap_or(book::WISDOM)
    }

    pub fn spell_modifier(self) -> Explained {
        let (stat, tier) = (self.casting_stat(), self.tier(Pool::Mana));
        let modifier = Explained::new("spell-modifier", "Spell modifier")
            .plus("class base", self.class_gives(class::SPELL_BASE))
            .term(STATS[stat], self.modifier(stat).total())
            .term("proficiency", self.proficiency().total())
            .term(format!("mana tier {tier}"), tier - 1);
        self.adjusted(modifier)
    }
}
