//! What each combatant can do and what it promises, kept while nothing that it rests on changes.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::fights::turns::Bout;
use crate::kit::Common;
use crate::kit::combat::{Prospect, Strike};
use crate::kit::memo::{Mixer, Notes, fingerprint, recalled};
use crate::play::Who;
use crate::records::{Effect, EffectKind};
use crate::sheet::{Command, Move};

/// Past this many prospects, all are forgotten.
const MOST_KEPT: usize = 50_000;

/// One way to make a move.
pub(super) struct Way {
    /// The same on every footing.
    pub id: u64,
    pub name: String,
    pub command: Command,
    pub aimed: bool,
    /// What it is worth if it is not aimed, in turns of their own.
    pub worth: f64,
    /// Whether it is meant for their own side, if that can be told without a target.
    friendly: Option<bool>,
}

/// All that one combatant can do on one footing.
pub(super) struct Repertoire {
    who: Who,
    pub ways: Vec<Way>,
    /// Some of it is meant for their own side.
    pub helps: bool,
    against: RefCell<BTreeMap<u64, Prospects>>,
}

/// One for each way. A way that is not aimed, is for the other side or cannot be read has none.
pub(super) type Prospects = Rc<[Option<Prospect>]>;

#[derive(Default)]
pub(super) struct Repertoires {
    known: BTreeMap<u64, Rc<Repertoire>>,
    /// [`Way::friendly`], which is the same on every footing.
    friendly: Notes,
    kept: usize,
    /// By [`Who`]: the name of the only aimed move that they make, or empty.
    only: Vec<String>,
}

/// Stands for a combatant and all that their moves and prospects rest on, but for what is in their pools.
fn footing(bout: &Bout, who: Who) -> u64 {
    let own = recalled(&bout.combat.memo(who).footing, || own_footing(bout, who));
    let mark = |key| bout.place(who).and_then(|place| place.marks.get(key)).copied().unwrap_or(0);
    let marks = bout.combat.rules().stances.iter().map(|one| mark(one.key));
    marks.fold(own, |all, mark| fingerprint((all, mark)))
}

fn own_footing(bout: &Bout, who: Who) -> u64 {
    let mut hasher = Mixer::default();
    hasher.write_usize(who);
    bout.combat.footing(who, &mut hasher);
    let matters =
        |effect: &&Effect| effect.kind == EffectKind::Condition || !effect.used.is_empty();
    for effect in bout.combat.effects(who).iter().filter(matters) {
        (&effect.key, &effect.name, effect.amount, &effect.used).hash(&mut hasher);
        effect.does.changes.iter().for_each(|change| change.on.hash(&mut hasher));
    }
    hasher.finish()
}

impl Repertoires {
    pub fn with_only(only: Vec<String>) -> Self {
        Self { only, ..Self::default() }
    }

    pub fn of(&mut self, bout: &Bout, who: Who) -> Rc<Repertoire> {
        if self.kept > MOST_KEPT {
            (self.known, self.kept) = Default::default();
        }
        let known = self.known.entry(footing(bout, who));
        let only = self.only.get(who).map_or("", String::as_str);
        Rc::clone(
            known.or_insert_with(|| Rc::new(Repertoire::new(bout, who, only, &self.friendly))),
        )
    }

    /// Those of their `friendly` ways, or of their others.
    pub fn prospects(
        &mut self,
        bout: &Bout,
        own: &Repertoire,
        target: Who,
        friendly: bool,
    ) -> Prospects {
        let (mut against, key) =
            (own.against.borrow_mut(), footing(bout, target) ^ u64::from(friendly));
        let of_a_way = |way: &Way| {
            let found =
                (way.friendly != Some(!friendly)).then(|| prospect(bout, own.who, way, target));
            found.flatten().filter(|prospect| prospect.friendly == friendly)
        };
        Rc::clone(against.entry(key).or_insert_with(|| {
            self.kept += own.ways.len().max(1);
            own.ways.iter().map(of_a_way).collect()
        }))
    }
}

fn prospect(bout: &Bout, who: Who, way: &Way, target: Who) -> Option<Prospect> {
    let strike = Strike { who, targets: vec![target], command: &way.command };
    way.aimed.then(|| bout.prospect(&strike, target).ok())?
}

impl Repertoire {
    fn new(bout: &Bout, who: Who, only: &str, friendly: &Notes) -> Self {
        let mut ways = Vec::new();
        // A power that is for its bearer alone is weighed like any that is aimed.
        let as_aimed = |one: Move| Move { aimed: Common::Strike.is(&one.command), ..one };
        let is_open = |one: &Move| match one.aimed {
            true => only.is_empty() || one.name == only,
            false => one.worth > 0.0,
        };
        for one in bout.moves(who).into_iter().map(as_aimed).filter(is_open) {
            let others = bout.combat.other_ways(who, &one.command);
            for command in [one.command].into_iter().chain(others) {
                let (name, aimed, worth) = (one.name.clone(), one.aimed, one.worth);
                let id = fingerprint((who, &command));
                let way = Way { id, name, command, aimed, worth, friendly: None };
                let is_friendly = || Some(prospect(bout, who, &way, who)?.friendly);
                let friendly = friendly.get(id, &is_friendly);
                ways.push(Way { friendly, ..way });
            }
        }
        let helps = ways.iter().any(|way| way.friendly == Some(true));
        Self { who, helps, ways, against: RefCell::default() }
    }
}
