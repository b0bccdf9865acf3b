//! Tables as enums: declaring one, reading an entry from a command, and laying one out as a field.

use serde::{Deserialize, Deserializer, de::Error};

use crate::sheet::{Choice, Command, Field, Input, Refusal};

/// Declares an enum with one table row per variant. A variant dereferences to its row, and is
/// saved as its name in kebab case, so rows may be reordered but variants never renamed.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($variant:ident => $value:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum $name { $($variant,)* }

        impl $crate::games::medjan::tables::table::Table for $name {
            type Row = $row;
            const ALL: &'static [Self] = &[$(Self::$variant,)*];
            const IDS: &'static [&'static str] = <Self as strum::VariantNames>::VARIANTS;

            fn row(self) -> &'static $row {
                static ROWS: &[$row] = &[$($value,)*];
                &ROWS[self as usize]
            }

            fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }

            fn label(self) -> &'static str {
                &self.row().name
            }
        }

        impl std::ops::Deref for $name {
            type Target = $row;

            fn deref(&self) -> &$row {
                $crate::games::medjan::tables::table::Table::row(*self)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::games::medjan::tables::table::Table::id(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::games::medjan::tables::table::{Table, saved_position};
                saved_position(Self::IDS, from).map(|at| Self::ALL[at])
            }
        }
    };
}

/// An enum declared by `table!`.
pub(crate) trait Table: Copy + PartialEq + 'static {
    type Row;
    const ALL: &'static [Self];
    const IDS: &'static [&'static str];

    fn row(self) -> &'static Self::Row;

    fn id(self) -> &'static str;

    fn label(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        position(Self::IDS, id).map(|at| Self::ALL[at])
    }

    fn parse(id: &str) -> Result<Self, Refusal> {
        Self::from_id(id).ok_or_else(|| unknown(id))
    }

    /// A command's argument, unless it is absent or blank.
    fn given(command: &Command, key: &str) -> Result<Option<Self>, Refusal> {
        command.given(key).map(Self::parse).transpose()
    }

    fn needed(command: &Command, key: &str) -> Result<Self, Refusal> {
        command.need(key, Self::given(command, key)?)
    }

    fn choice(self) -> Choice {
        Choice::new(self.id(), self.label())
    }

    fn choices(among: &[Self]) -> Vec<Choice> {
        among.iter().map(|entry| entry.choice()).collect()
    }

    /// A field for any one entry, which holds this one.
    fn field(self, key: &str, label: &str) -> Field {
        Field::new(key, label, Input::One(Self::choices(Self::ALL)), &self.id())
    }

    /// A field for one of `among`, or for what `none` calls none of them.
    fn optional(key: &str, label: &str, among: &[Self], none: &str, held: Option<Self>) -> Field {
        let choices = [vec![Choice::new("", none)], Self::choices(among)].concat();
        Field::new(key, label, Input::One(choices), &held.map_or("", Self::id))
    }

    /// A field for any number of entries.
    fn several(key: &str, label: &str, held: &[Self]) -> Field {
        let ids: Vec<&str> = held.iter().map(|entry| entry.id()).collect();
        Field::new(key, label, Input::Many(Self::choices(Self::ALL)), &ids.join(","))
    }

    /// The entries' names, with commas between them.
    fn list(entries: &[Self]) -> String {
        entries.iter().map(|entry| entry.label()).collect::<Vec<_>>().join(", ")
    }
}

/// The row of a table that holds nothing but names.
pub(crate) struct Named {
    pub name: &'static str,
}

pub(super) const fn named(name: &'static str) -> Named {
    Named { name }
}

fn position(ids: &[&str], id: &str) -> Option<usize> {
    ids.iter().position(|known| *known == id)
}

fn unknown(id: &str) -> Refusal {
    Refusal::new(format!("Medjan has nothing called “{id}” that fits here."))
}

pub(super) fn saved_position<'de, D: Deserializer<'de>>(
    ids: &[&str],
    from: D,
) -> Result<usize, D::Error> {
    let id = String::deserialize(from)?;
    position(ids, &id).ok_or_else(|| D::Error::custom(unknown(&id)))
}
