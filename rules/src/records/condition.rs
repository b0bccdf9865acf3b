//! A condition as the effect that it is, and those of a campaign's library.

use std::sync::{Arc, OnceLock};

use super::article::Article;
use super::workings::{Change, Workings};
use crate::sheet::Category;

/// One of a game's conditions, or of a campaign's own.
#[derive(Clone, Debug, Default)]
pub struct Condition {
    pub id: String,
    pub name: String,
    /// Its rule, in a sentence or two.
    pub about: String,
    /// The same for a chip. If it is empty, its changes are told.
    pub gist: String,
    pub boon: bool,
    /// The kind of any damage each turn that it is given with, or empty.
    pub harms: &'static str,
    /// Only the rules give it, so it is on no list.
    pub unlisted: bool,
    pub does: Workings,
    /// The [`Article::mark`] of one of a campaign's own.
    pub entry: String,
}

impl Condition {
    pub fn new(id: &str, name: &str, about: &str, changes: Vec<Change>) -> Self {
        let [id, name, about] = [id, name, about].map(str::to_owned);
        Self { id, name, about, does: changes.into(), ..Self::default() }
    }
}

/// A campaign's library, as its games see it. Its conditions are picked out once for each change.
#[derive(Clone, Debug, Default)]
pub(crate) struct OwnEntries(Option<Arc<Picking>>);

#[derive(Debug)]
struct Picking {
    volumes: Vec<Arc<Vec<Article>>>,
    picked: OnceLock<Vec<Condition>>,
}

/// They follow from other records, so they make no two campaigns differ.
impl PartialEq for OwnEntries {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl OwnEntries {
    pub const NONE: Self = Self(None);

    pub fn among(volumes: Vec<Arc<Vec<Article>>>) -> Self {
        Self(Some(Arc::new(Picking { volumes, picked: OnceLock::new() })))
    }

    fn volumes(&self) -> &[Arc<Vec<Article>>] {
        self.0.as_ref().map_or(&[], |own| &own.volumes)
    }

    /// Whether no entry has been written since the other was read.
    pub fn is_same(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.volumes(), other.volumes());
        ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(one, other)| Arc::ptr_eq(one, other))
    }

    /// By name. A hidden one is unlisted.
    pub fn conditions(&self) -> &[Condition] {
        let Some(own) = &self.0 else { return &[] };
        own.picked.get_or_init(|| {
            let all = own.volumes.iter().flat_map(|volume| volume.iter());
            let condition = |one: &Article| Condition {
                unlisted: one.hidden,
                does: one.does.clone(),
                entry: one.mark(),
                ..Condition::new(&one.id, &one.title(), &one.told(), Vec::new())
            };
            let mut picked: Vec<Condition> =
                all.filter(|one| one.category == Category::Condition).map(condition).collect();
            picked.sort_by(|one, other| one.name.cmp(&other.name));
            picked
        })
    }
}
