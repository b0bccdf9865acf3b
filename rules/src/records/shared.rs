//! A value that copies of a record share until one of them changes it.

use std::any::Any;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};
use std::{fmt, slice};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Cheap to copy and to compare, so a tap in a large fight pays only for those whom it changes.
#[derive(Clone, Default)]
pub(crate) struct Shared<T>(Arc<Held<T>>);

#[derive(Clone, Default)]
struct Held<T> {
    value: T,
    derived: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl<T> Shared<T> {
    /// Something that rests on the value alone. It is worked out once, and kept until that changes.
    pub fn derived<D: Any + Send + Sync>(&self, work_out: impl Fn(&T) -> D) -> Arc<D> {
        let afresh = || Arc::new(work_out(self));
        self.0.derived.get_or_init(|| afresh()).clone().downcast().unwrap_or_else(|_| afresh())
    }

    /// Whether neither has been reached to be changed since one was copied from the other.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(Held { value, derived: OnceLock::new() }))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T: Clone> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        let held = Arc::make_mut(&mut self.0);
        held.derived.take();
        &mut held.value
    }
}

impl<'a, T> IntoIterator for &'a Shared<Vec<T>> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T: Clone> IntoIterator for &'a mut Shared<Vec<T>> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<T> FromIterator<T> for Shared<Vec<T>> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other) || **self == **other
    }
}

impl<T: fmt::Debug> fmt::Debug for Shared<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.value.fmt(formatter)
    }
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.value.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::Shared;

    #[test]
    fn a_change_reaches_neither_a_copy_nor_what_was_derived_before() {
        let doubled = |shared: &Shared<i32>| *shared.derived(|number| number * 2);
        let mut one = Shared::from(4);
        let other = one.clone();
        assert_eq!(doubled(&one), 8);
        *one += 1;
        assert_eq!((doubled(&one), doubled(&other)), (10, 8));
        *one += 1;
        assert_eq!(doubled(&one), 12);
    }
}
