//! Fields that are saved letter by letter.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, Stop, Transcript};
use tableside_rules::parts::{Part, part};

use super::desk::{Alert, Typing};
use super::excess::without_excess;
use super::state::Store;
use crate::browser;
use crate::vault::{Act, rerun};

type TypeIn = fn(Store, &str, [&str; 2], &str, &dyn Fn(&str) -> Command);

/// Every page with a field that can be typed in has waited for it.
pub(super) static TYPE_IN: &Part<TypeIn> = part!(commands: TypeIn = Store::apply_text);

impl Store {
    /// Applies a field's text in place of what it held a letter ago.
    ///
    /// So a whole word is one step for Undo, a level of 12 never passes through being level 1,
    /// and text that turns out wrong leaves the record as it was before the typing began.
    /// Text that is only too long is saved as far as it fits. `command` makes one of any text.
    pub fn type_in(
        self,
        field: &str,
        texts: [&str; 2],
        subject: &str,
        command: &dyn Fn(&str) -> Command,
    ) {
        if let Some(apply_text) = TYPE_IN.get() {
            apply_text(self, field, texts, subject, command);
        }
    }

    fn apply_text(
        self,
        field: &str,
        [saved, text]: [&str; 2],
        subject: &str,
        command: &dyn Fn(&str) -> Command,
    ) {
        self.refresh();
        let earlier = self.desk.write().typing.take();
        if earlier.is_some_and(|typing| typing.field == field && typing.applied) {
            self.vault.write().withdraw_step();
        }
        let dice = Transcript::app_dice(browser::seed());
        let attempt = |text: &str| {
            let command = command(text);
            self.place_of(subject, &command)?;
            let applied = self.library(|library| library.apply(subject, &command, &dice))?;
            // What is retyped letter by letter is not deleted.
            let act = Act::of(applied, Some(rerun(subject, &command, &dice)));
            Ok(Act { deletions: Some(Vec::new()), ..act })
        };
        let (act, fault) = match attempt(text) {
            Err(Stop::Refused(refusal)) => {
                let fitting = without_excess(saved, text, &|text| attempt(text).is_ok());
                let act =
                    fitting.filter(|_| !refusal.can_override).and_then(|text| attempt(&text).ok());
                (act, Some(Alert::of(refusal, subject, &command(text))))
            }
            outcome => (outcome.ok(), None),
        };
        let applied = self.commit(act.unwrap_or_default());
        let (field, text) = (field.to_owned(), text.to_owned());
        self.desk.write().typing = Some(Typing { field, text, applied, fault });
    }

    /// Text that was refused stays on show, so that it can be mended rather than typed again.
    pub fn leave_field(self, field: &str, saved: &str) {
        self.desk.maybe_update(|desk| {
            let Some(left) = desk.typing.take_if(|typing| typing.field == field) else {
                return false;
            };
            desk.refused.retain(|(_, typing)| typing.field != field);
            desk.refused.extend(left.fault.is_some().then(|| (saved.to_owned(), left)));
            true
        });
    }
}
