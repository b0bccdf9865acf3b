//! Draws views, and keeps their numbers and whatever they let someone tap or type.

use tableside_rules::campaign::{Command, Library, Transcript};
use tableside_rules::sheet::{
    Block, Button, Explained, Field, Mode, Offer, Section, Summary, Trauma,
};

#[derive(Clone, Debug)]
pub enum Use {
    Does,
    Opens,
    /// A field that is edited in place.
    Types(Field),
}

#[derive(Clone, Debug)]
pub struct Control {
    pub subject: String,
    pub command: Command,
    pub how: Use,
}

#[derive(Default)]
pub struct Screen {
    pub controls: Vec<Control>,
    /// Whose each number is, its name and its value.
    pub numbers: Vec<(String, String, i64)>,
    subject: String,
}

impl Screen {
    /// A hero's or foe's sheet, or a draft's steps.
    pub fn character(&mut self, library: &Library, id: &str) {
        self.about(id);
        if library.card(id).unwrap().mode == Mode::Ready {
            let sheet = library.sheet(id).unwrap();
            self.summary(&sheet.summary);
            sheet.tabs.iter().for_each(|tab| self.sections(&tab.sections));
            self.verbs(&["rework", "duplicate", "delete"]);
        } else {
            let creation = library.creation(id).unwrap();
            creation.steps.iter().for_each(|step| self.sections(&step.sections));
            self.verbs(&["roll-everything", "start-over", "finish", "delete"]);
        }
        self.add(Use::Opens, &Command::new("name"));
    }

    /// The party, the settings, the tables and the race roller.
    pub fn campaign(&mut self, library: &Library, id: &str, dice: &Transcript) {
        for hero in library.party(id).iter().filter(|hero| hero.mode == Mode::Ready) {
            self.about(&hero.id).summary(&hero.summary);
        }
        self.about(id).number("fights", library.fights(id).len() as i64);
        self.number("log entries", library.log(id).len() as i64);
        self.sections(&library.settings(id).unwrap_or_default());
        self.buttons(&library.party_actions(id).unwrap_or_default());
        library.starting(id).iter().for_each(|block| self.block(block));
        self.verbs(&["new-character", "delete"]);
        self.add(Use::Does, &Command::new("new-fight").with("party", true));
        for table in library.tables(id) {
            self.number(&format!("rows of {}", table.spec.id), table.lines.len() as i64);
            self.add(Use::Opens, &Command::new("reset-table").with("table", &table.spec.id));
        }
        let Some(card) = library.campaigns().into_iter().find(|card| card.id == id) else { return };
        // The campaign's own regions come last.
        for region in library.regions(card.game, id).iter().rev().take(2) {
            if let Ok(roll) = library.roll_race(card.game, id, &region.name, dice) {
                _ = library.race(card.game, id, &region.name, roll);
            }
            for local in library.crowd(card.game, id, &region.name, 1, dice).unwrap_or_default() {
                self.add(Use::Does, &local.make);
            }
        }
    }

    /// The tracker and the players' view. Gives the combatants' ids.
    pub fn fight(&mut self, library: &Library, id: &str) -> Vec<String> {
        let tracker = library.tracker(id).unwrap();
        self.about(id).number("round", tracker.round.into());
        self.number("seen", library.players_view(id).unwrap().combatants.len() as i64);
        for buttons in [&tracker.add, &tracker.start, &tracker.tools] {
            self.buttons(buttons);
        }
        self.buttons(tracker.next.iter().chain([&tracker.end]));
        for prompt in &tracker.prompts {
            self.about(&prompt.who).buttons([&prompt.open]);
            self.add(Use::Does, &prompt.dismiss);
        }
        for (place, one) in tracker.combatants.iter().enumerate() {
            self.about(&one.id).summary(&one.summary);
            self.number("place", place as i64);
            self.number("acting", one.acting.into());
            one.initiative.iter().for_each(|&total| self.number("initiative", total.into()));
            self.buttons(&one.menu);
            one.left.iter().for_each(|left| self.add(Use::Does, &left.spend));
            self.fields(&one.set_stance, &one.stance);
        }
        tracker.combatants.into_iter().map(|one| one.id).collect()
    }

    /// A combatant's moves, and the targets of the first few that are aimed.
    pub fn moves(&mut self, library: &Library, fight: &str, who: &str, aims: usize) {
        self.about(who);
        let moves = library.moves(fight, who).unwrap();
        moves.iter().filter(|one| !one.aimed).for_each(|one| self.add(Use::Opens, &one.command));
        for one in moves.iter().filter(|one| one.aimed).take(aims) {
            for target in library.targets(who, &one.command).unwrap_or_default() {
                self.add(Use::Opens, &target.only);
            }
        }
    }

    pub fn offer(&mut self, subject: &str, offer: &Offer) {
        self.about(subject).sections(&offer.sections);
        self.buttons(&offer.confirm);
    }

    pub fn about(&mut self, subject: &str) -> &mut Self {
        subject.clone_into(&mut self.subject);
        self
    }

    pub fn add(&mut self, how: Use, command: &Command) {
        self.controls.push(Control {
            subject: self.subject.clone(),
            command: command.clone(),
            how,
        });
    }

    pub fn buttons<'a>(&mut self, buttons: impl IntoIterator<Item = &'a Button>) {
        for button in buttons {
            self.add(if button.opens { Use::Opens } else { Use::Does }, &button.command);
        }
    }

    fn verbs(&mut self, verbs: &[&str]) {
        verbs.iter().for_each(|verb| self.add(Use::Does, &Command::new(verb)));
    }

    fn fields(&mut self, command: &Command, fields: &[Field]) {
        fields.iter().for_each(|field| self.add(Use::Types(field.clone()), command));
    }

    fn number(&mut self, name: &str, value: i64) {
        self.numbers.push((self.subject.clone(), name.to_owned(), value));
    }

    fn explained(&mut self, number: &Explained) {
        self.number(&number.key, number.total().into());
        self.add(Use::Opens, &number.adjust());
    }

    fn summary(&mut self, summary: &Summary) {
        for (place, pool) in summary.pools.iter().enumerate() {
            self.number(&format!("pool {place}"), pool.current.into());
            self.number(&format!("pool {place} maximum"), pool.max.into());
            self.add(Use::Does, &pool.decrease);
            self.add(Use::Does, &pool.increase);
            self.add(Use::Opens, &pool.open);
        }
        summary.chips.iter().for_each(|chip| self.add(Use::Opens, &chip.open));
        self.buttons(summary.calls.iter().chain([&summary.add_condition]));
        summary.trauma.iter().for_each(|trauma| self.trauma(trauma));
    }

    fn trauma(&mut self, trauma: &Trauma) {
        self.number("trauma", trauma.value.into());
        self.number("trauma limit", trauma.limit.into());
        for step in trauma.steps.iter().flat_map(|(down, up)| [down, up]) {
            self.add(Use::Does, step);
        }
        self.buttons(&trauma.actions);
    }

    fn sections(&mut self, sections: &[Section]) {
        sections.iter().flat_map(|section| &section.blocks).for_each(|block| self.block(block));
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Scores(stats) | Block::Derived(stats) => {
                for stat in stats {
                    self.explained(&stat.number);
                    self.buttons(&stat.roll);
                }
            }
            Block::Rows(rows) => {
                for row in rows {
                    self.buttons(&row.buttons);
                    row.drawer.iter().for_each(|block| self.block(block));
                }
            }
            Block::Tiles(buttons) | Block::Buttons(buttons) => self.buttons(buttons),
            Block::Picks(picks) => picks.iter().for_each(|pick| self.add(Use::Does, &pick.command)),
            Block::Counters(counters) => {
                for step in counters.iter().flat_map(|one| one.decrease.iter().chain(&one.increase))
                {
                    self.add(Use::Does, step);
                }
            }
            Block::Fields(command, fields) => self.fields(command, fields),
            Block::Trauma(trauma) => self.trauma(trauma),
            _ => {}
        }
    }
}
