//! Treating, healing or blessing another hero from a seat, which holds no sheet but its own.
//! The action is laid out as if on the seat's own hero, and the host runs it on the real one.

use super::picture::Picture;
use crate::campaign::{Command, Library};
use crate::sheet::{Choice, Input, Offer, Refusal, Seen, Side};

impl Picture {
    /// One of the hero's own offers, with the rest of the party wherever the hero can be chosen.
    pub(super) fn offer_in_company(
        &self,
        library: &Library,
        hero: &str,
        command: &Command,
    ) -> Result<Offer, Refusal> {
        let is_absent =
            |one: &&Seen| one.side == Side::Party && library.shelf.character(&one.id).is_err();
        let others: Vec<&Seen> = self.view.combatants.iter().filter(is_absent).collect();
        let names_another =
            |key: &&str| command.list(key).any(|id| others.iter().any(|one| one.id == id));
        let aimed: Vec<&str> = command.keys().filter(names_another).collect();
        let on_themselves = aimed.iter().fold(command.clone(), |own, key| own.with(key, hero));
        let mut offer = library.offer(hero, &on_themselves)?;
        for field in &mut offer.fields {
            let (Input::One(choices) | Input::Many(choices)) = &mut field.input else { continue };
            if choices.iter().all(|choice| choice.id != hero) {
                continue;
            }
            choices.extend(others.iter().map(|one| Choice::new(&one.id, &one.name)));
            if aimed.contains(&&*field.key) {
                command.get(&field.key).unwrap_or_default().clone_into(&mut field.value);
            }
            // Left unsaid, the host would choose among the whole party, and not whom this shows.
            for way in offer.confirm.iter_mut().filter(|_| !field.value.is_empty()) {
                way.command = way.command.clone().with(&field.key, &field.value);
            }
        }
        for key in &aimed {
            for way in &mut offer.confirm {
                way.command = way.command.clone().with(key, command.get(key).unwrap_or_default());
            }
        }
        if !aimed.is_empty() {
            let name = &library.shelf.character(hero)?.name;
            offer.warnings.retain(|warning| !warning.contains(name));
            offer.odds = None;
        }
        Ok(offer)
    }
}
