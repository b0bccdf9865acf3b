use serde::{Deserialize, Serialize};

use super::command::Command;
use super::looks::Icon;

/// Something to tap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Button {
    /// The main text: "Buy", "+3".
    pub label: String,
    /// Quieter text after it: "4 GC", "to hit".
    pub caption: String,
    /// A picture before it.
    pub icon: Option<Icon>,
    /// What it sends.
    pub command: Command,
    /// The command opens an offer rather than being applied at once.
    pub opens: bool,
    /// The one thing most people want here.
    pub primary: bool,
    /// For a button that switches something on and off: whether it is on.
    pub pressed: Option<bool>,
}

impl Button {
    /// A button that applies its command at once.
    pub(crate) fn does(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { label: label.into(), command: command.into(), ..Self::default() }
    }

    /// A button that opens its command's offer.
    pub(crate) fn opens(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { opens: true, ..Self::does(label, command) }
    }

    pub(crate) fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub(crate) fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }
}
