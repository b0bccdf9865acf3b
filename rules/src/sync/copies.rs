//! Two copies of a record, merged part by part into one that always opens.

use serde_json::Value;

use crate::kit::merging::WORN;
use crate::merge::{Change, Combined, Side, Take, Terms, Topic, TopicKind, combine, stamp};
use crate::records::{HouseRules, Trail};
use crate::registry::Game;
use crate::sheet::{Command, Refusal};
use crate::shelf::{Key, Part, Record};

pub(super) struct Copies<'a> {
    pub key: Key,
    pub ours: &'a Record,
    pub theirs: &'a Record,
    /// The rules that a hero plays under here.
    pub house: &'a HouseRules,
    pub parts: Vec<Part>,
    /// `theirs` is the GM's copy of a campaign, and `ours` a player's.
    pub from_gm: bool,
    pub seed: u64,
}

pub(super) struct Merged {
    pub record: Record,
    /// What both sides changed. Each key starts with the record's id and the part's name.
    pub topics: Vec<Topic>,
    pub prompts: Vec<Command>,
    /// In some part the two share no past, as two copies from before format 2 do not.
    pub strangers: bool,
}

pub(super) type Decide<'a> = &'a dyn Fn(&Topic) -> Take;

impl<'a> Copies<'a> {
    pub fn new(
        key: Key,
        [ours, theirs]: [&'a Record; 2],
        house: &'a HouseRules,
        seed: u64,
    ) -> Self {
        let parts = ours.parts_with(theirs).into_iter().collect();
        Self { key, ours, theirs, house, parts, from_gm: false, seed }
    }

    /// The id that this copy goes on under. Another device must never stamp with the same.
    fn me(&self) -> u32 {
        let (ours, unseen) = (self.ours.ledger(), Trail::default());
        let is_outrun = self.theirs.ledger().parts.iter().any(|(name, theirs)| {
            theirs.knows_more_of(ours.me, ours.parts.get(name).unwrap_or(&unseen))
        });
        if ours.me == 0 || is_outrun { self.ours.new_copy_id(self.seed) } else { ours.me }
    }

    pub fn merged(&self, decide: Decide) -> Result<Merged, Refusal> {
        let (record, me) = (self.ours.clone(), self.me());
        let mut merged =
            Merged { record, topics: Vec::new(), prompts: Vec::new(), strangers: false };
        let mut ledger = self.ours.ledger().clone();
        for part in &self.parts {
            if let Some(trail) = self.merge_part(&mut merged, part, me, decide)? {
                ledger.parts.insert(part.name(), trail);
                ledger.me = me;
            }
        }
        merged.record.set_ledger(ledger);
        Ok(merged)
    }

    /// The other copy as it would stand here, with whatever it left out taken from this one.
    pub fn theirs_filled_in(&self) -> Record {
        let mut filled = self.ours.clone();
        for part in &self.parts {
            let value = self.theirs.part(part);
            if !self.theirs.trail(part, &value).seen.is_empty() {
                // It came from a record that opens.
                let _ = filled.set_part(part, &value);
            }
        }
        filled
    }

    /// Gives the part's new trail, unless the other copy has nothing to tell of it.
    fn merge_part(
        &self,
        merged: &mut Merged,
        part: &Part,
        me: u32,
        decide: Decide,
    ) -> Result<Option<Trail>, Refusal> {
        let values = [self.ours.part(part), self.theirs.part(part)];
        let [ours, theirs] =
            [self.ours.trail(part, &values[0]), self.theirs.trail(part, &values[1])];
        let (is_ahead, is_behind) = (ours.is_ahead_of(&theirs, 0), theirs.is_ahead_of(&ours, 0));
        // What the player alone has changed does not make the GM's link an old one.
        let is_old = ours.is_ahead_of(&theirs, self.ours.ledger().me) && !is_behind;
        let yields =
            self.from_gm && !is_old && matches!(part, Part::Rules | Part::Start | Part::Regions);
        if theirs.seen.is_empty() || !is_behind && (values[0] == values[1] || is_ahead && !yields) {
            return Ok(None);
        }
        merged.strangers |= ours.is_stranger_to(&theirs);
        let (shape, scope) = (self.ours.shape(part), format!("{} {} ", self.key.id, part.name()));
        let scoped =
            |topic: &Topic| Topic { key: format!("{scope}{}", topic.key), ..topic.clone() };
        let is_mixed = is_ahead || !is_behind;
        let Combined { value, mut trail, mut topics } = if is_mixed {
            let defers = |path: &str| yields && (is_behind || path != "name");
            let decide = |topic: &Topic| match topic.kind {
                TopicKind::Double if self.ours.always_adds(part, &topic.path, [&ours, &theirs]) => {
                    Take::Both
                }
                _ => decide(&scoped(topic)),
            };
            let terms = Terms { me, defers: &defers, decide: &decide };
            combine(shape, [(&values[0], &ours), (&values[1], &theirs)], &terms)
        } else {
            Combined { value: values[1].clone(), trail: theirs, topics: Vec::new() }
        };
        let held = values.clone().map(|value| match part {
            Part::Account(_) if value["name"].is_null() => Value::Null,
            _ => value,
        });
        let is_torn = is_mixed && held[0].is_null() != held[1].is_null();
        if is_torn || value != values[0] && self.put(merged, part, &value, is_mixed).is_err() {
            // One side closed an account that the other used, or together they pass a limit.
            let (key, path) = (part.name(), part.name());
            let whole = Topic { key, kind: TopicKind::Clash, path, values: held };
            let side = usize::from(decide(&scoped(&whole)) == Take::Only(Side::There));
            self.put(merged, part, &values[side], false)?;
            topics = vec![whole];
        }
        stamp(shape, &mut trail, [&value, &merged.record.part(part)], me, Change::Correction);
        merged.topics.extend(topics.iter().map(scoped));
        Ok(Some(trail))
    }

    /// Changes nothing if the record would then not open.
    fn put(
        &self,
        merged: &mut Merged,
        part: &Part,
        value: &Value,
        is_mixed: bool,
    ) -> Result<(), Refusal> {
        let (mut record, mut prompts) = (merged.record.clone(), Vec::new());
        record.set_part(part, value).map_err(Refusal::new)?;
        if let (Record::Character(hero), Record::Character(ours), Record::Character(theirs)) =
            (&mut record, self.ours, self.theirs)
            && *part == Part::Sheet
            && is_mixed
            && hero.draft.is_none()
        {
            let rules = Game::saved_as(&hero.game)?.rules();
            prompts = rules.reconcile(self.house, hero, [ours, theirs], &value[WORN])?;
        }
        merged.record = Record::read(&self.key, &record.json())?;
        merged.prompts.extend(prompts);
        Ok(())
    }
}
