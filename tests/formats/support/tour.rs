//! Someone who looks at everything that a record reaches, and taps and types at random.

use rand::RngExt;
use tableside_rules::campaign::{Command, Key, Kind, Undo};
use tableside_rules::sheet::{Field, Input};

use super::device::Device;
use super::mutate::WORDS;
use super::screen::{Control, Screen, Use};
use super::{Rng, pick};

/// How many offers, follow-ups and prompts may hang from one control.
const DEPTH: usize = 4;

impl Device {
    /// Draws the views that show this record, and uses so many of their controls.
    pub fn tour(&mut self, key: &Key, taps: usize) {
        let screen = self.views(key);
        let start = self.library.clone();
        for _ in 0..taps {
            self.use_one(&screen, DEPTH);
            // The screen goes stale, as another tab's would, but not for long.
            if self.rng.random_ratio(1, 3) {
                self.library = start.clone();
            }
        }
        self.views(key);
    }

    fn views(&mut self, key: &Key) -> Screen {
        let (mut screen, dice) = (Screen::default(), self.dice());
        let Self { library, rng } = self;
        let Some(record) = library.json(key) else { return screen };
        let campaign = record["campaign"].as_str().unwrap_or(&key.id);
        let fights = library.fights(campaign);
        let mut fight = fights.first().map(|fight| &fight.id);
        if key.kind == Kind::Fight {
            fight = Some(&key.id);
        } else if key.kind == Kind::Character {
            screen.character(library, &key.id);
            library.party(campaign);
        } else {
            screen.campaign(library, campaign, &dice);
            if let party @ [_, ..] = &library.party(campaign)[..] {
                screen.character(library, &pick(rng, party).id);
            }
            if let tables @ [_, ..] = &library.tables(campaign)[..] {
                let table = pick(rng, tables);
                let review = library.review_table(campaign, &table.spec.id, &table.lines).unwrap();
                screen.about(campaign).add(Use::Does, &review.save);
            }
        }
        let Some(fight) = fight else { return screen };
        let combatants = screen.fight(library, fight);
        library.forecast(fight).unwrap().play(rng.random(), 2);
        if combatants.contains(&key.id) {
            screen.moves(library, fight, &key.id, 2);
        } else if !combatants.is_empty() {
            let who = pick(rng, &combatants);
            screen.moves(library, fight, who, 2);
            screen.character(library, who);
        }
        screen
    }

    /// Each verb is as likely as another, so that a shop's hundred buttons count as one.
    fn use_one(&mut self, screen: &Screen, depth: usize) {
        let mut verbs: Vec<&str> = screen.controls.iter().map(|one| one.command.verb()).collect();
        verbs.sort_unstable();
        verbs.dedup();
        if verbs.is_empty() || depth == 0 {
            return;
        }
        let verb = *pick(&mut self.rng, &verbs);
        let alike: Vec<_> =
            screen.controls.iter().filter(|one| one.command.verb() == verb).collect();
        let Control { subject, command, how } = (*pick(&mut self.rng, &alike)).clone();
        let next = match how {
            Use::Does => self.act(&subject, command),
            Use::Opens => self.fill_in(&subject, command),
            Use::Types(field) => {
                let typed = command.with(&field.key, value_for(&mut self.rng, &field));
                self.act(&subject, typed)
            }
        };
        self.use_one(&next, depth - 1);
    }

    fn fill_in(&mut self, subject: &str, command: Command) -> Screen {
        let mut screen = Screen::default();
        let Ok(mut offer) = self.library.offer(subject, &command) else { return screen };
        let mut changed = command;
        for field in offer.fields.clone() {
            if field.value.is_empty() || self.rng.random_ratio(1, 4) {
                changed = changed.with(&field.key, value_for(&mut self.rng, &field));
            }
        }
        offer = self.library.offer(subject, &changed).unwrap_or(offer);
        screen.offer(subject, &offer);
        screen
    }

    fn act(&mut self, subject: &str, command: Command) -> Screen {
        let command = if self.rng.random() { command.anyway() } else { command };
        let mut screen = Screen::default();
        match self.send(subject, &command) {
            Err(why) => assert!(!why.is_empty(), "{command:?} is refused without a reason"),
            Ok((applied, undo)) => {
                self.assert_reopens(&undo, &format!("{command:?}"));
                applied.next.iter().for_each(|(who, button)| screen.about(who).buttons([button]));
                for (who, prompt) in &applied.prompts {
                    screen.about(who).add(Use::Opens, prompt);
                }
            }
        }
        screen
    }

    /// All that a step saved opens again, just as it is.
    pub fn assert_reopens(&self, step: &Undo, cause: &str) {
        let mut reloaded = Self::new(0);
        for key in step.keys() {
            let Some(text) = self.stored(key) else { continue };
            assert_eq!(reloaded.load(key, &text), Ok(()), "after {cause:.300}");
            let again = reloaded.stored(key).unwrap();
            let same = text.chars().zip(again.chars()).take_while(|(was, is)| was == is).count();
            let rest: String = text.chars().skip(same.saturating_sub(40)).take(200).collect();
            assert!(again == text, "{key:?} reads back otherwise at {rest}: {cause:.300}");
        }
    }
}

pub fn value_for(rng: &mut Rng, field: &Field) -> String {
    match &field.input {
        Input::Toggle => rng.random::<bool>().to_string(),
        Input::One(choices) | Input::Many(choices) if !choices.is_empty() => {
            pick(rng, choices).id.clone()
        }
        &Input::Number(least, most) => pick(rng, &[least, most, 3.max(least)]).to_string(),
        _ => (*pick(rng, WORDS)).to_owned(),
    }
}
