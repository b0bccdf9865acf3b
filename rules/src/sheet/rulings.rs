/// What a game is, before any character is made.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name in addresses and records.
    pub id: &'static str,
    /// Its name.
    pub name: &'static str,
    /// The name of its sample campaign.
    pub sample: &'static str,
    /// Where its book is unclear, and what the app does there.
    pub rulings: &'static [Ruling],
}

/// A decision made where the book is unclear.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruling {
    /// Its stable id, under which a switch is saved: "MR15".
    pub id: &'static str,
    /// What it is about, in a few words.
    pub title: &'static str,
    /// What the book leaves unclear.
    pub unclear: &'static str,
    /// What the app does unless it is switched.
    pub ruling: &'static str,
    /// The ways that a campaign may play it, the default first. Empty if there is only one.
    pub switch: &'static [Switch],
}

/// One position of a ruling's switch.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Switch {
    /// What is saved.
    pub id: &'static str,
    /// What is shown, in a few words.
    pub label: &'static str,
}

type Text = &'static str;

pub(crate) const fn ruling(id: Text, title: Text, unclear: Text, ruling: Text) -> Ruling {
    Ruling { id, title, unclear, ruling, switch: &[] }
}

pub(crate) const fn switched(ruling: Ruling, switch: &'static [Switch]) -> Ruling {
    Ruling { switch, ..ruling }
}

pub(crate) const fn to(id: Text, label: Text) -> Switch {
    Switch { id, label }
}
