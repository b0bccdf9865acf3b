//! Rolls that are wanted of the players: those that the GM asks for, and the rules' own prompts.

use super::picture::Call;
use super::roster::{Ask, Roster};
use super::vetting::is_players;
use crate::campaign::{Command, FightVerb, Library, PartyVerb};
use crate::fights::{self, verbs::arg};
use crate::heroes::verbs::arg::HEROES;
use crate::heroes::{for_each_hero, takes_part};
use crate::sheet::{Entry, Refusal};
use crate::shelf::Veil;

/// The argument by which a command says which ask it answers.
const ASK: &str = "ask";
const MAX_ASKS: usize = 20;
const MAX_WORDS: usize = 200;

/// Whether a command for a campaign is a roll of the party's that its players could make.
pub fn can_ask(library: &Library, campaign: &str, command: &Command) -> bool {
    let each = for_each_hero(command);
    let is_their_roll = |hero: &str| {
        is_players(library, hero, &each)
            && library.offer(hero, &each).is_ok_and(|offer| offer.odds.is_some())
    };
    PartyVerb::Party.is(command)
        && library.shelf.heroes(campaign).iter().any(|hero| is_their_roll(&hero.id))
}

/// What asks a fight's heroes for initiative, in a game that rolls it.
pub fn initiative_ask(library: &Library, fight: &str) -> Option<Command> {
    let fight = library.shelf.fight(fight).ok()?;
    fights::rolls_initiative(&library.shelf, fight)
        .then(|| FightVerb::Initiative.within(fight).with(arg::OWN, true))
}

impl Roster {
    pub fn ask(
        &mut self,
        library: &Library,
        command: &Command,
        words: &str,
    ) -> Result<(), Refusal> {
        let mut heroes = library.shelf.heroes(&self.campaign);
        let (title, each) =
            match command.get(arg::FIGHT).filter(|_| FightVerb::Initiative.is(command)) {
                Some(fight) => {
                    let fight = library.shelf.fight(fight)?;
                    heroes.retain(|hero| fight.holds(&hero.id));
                    (Some("Initiative".to_owned()), command.clone())
                }
                None => {
                    heroes.retain(|hero| takes_part(hero, command));
                    (None, for_each_hero(command).without(arg::ACTION).without(HEROES))
                }
            };
        let first = heroes.first().ok_or_else(|| Refusal::new("Choose at least one hero."))?;
        let title = title.map_or_else(|| library.offer(&first.id, &each).map(|it| it.title), Ok)?;
        let (id, words) = (self.number(), words.trim().chars().take(MAX_WORDS).collect());
        let answers = heroes.iter().map(|hero| (hero.id.clone(), None)).collect();
        self.add(Ask { id, title, words: Some(words), command: each.with(ASK, id), answers });
        Ok(())
    }

    fn add(&mut self, ask: Ask) {
        self.asks.push(ask);
        self.asks.drain(..self.asks.len().saturating_sub(MAX_ASKS));
    }

    /// The GM's own command, if this one answers an ask of theirs that only they could send.
    pub fn asked_of(&self, library: &Library, hero: &str, command: &Command) -> Option<Command> {
        let ask = self.asks.iter().find(|ask| ask.command == *command && ask.awaits(hero))?;
        (!is_players(library, hero, command)).then(|| ask.command.clone())
    }

    /// Notes that a command was applied, whoever sent it.
    pub fn note_answer(&mut self, hero: &str, command: &Command, entries: &[Entry]) {
        let is_answered = |ask: &&mut Ask| {
            ask.awaits(hero)
                && ask.command.verb() == command.verb()
                && ask.command.get(ASK) == command.get(ASK)
        };
        if let Some(ask) = self.asks.iter_mut().find(is_answered) {
            let roll =
                entries.get(Entry::leading(entries).unwrap_or(0)).cloned().unwrap_or_default();
            for (_, answer) in ask.answers.iter_mut().filter(|(of, _)| of == hero) {
                *answer = Some(roll.clone());
            }
        }
        self.asks
            .retain(|ask| ask.words.is_some() || ask.answers.iter().all(|one| one.1.is_none()));
    }

    /// Asks again for any roll that has been undone. `log` is the ids that the log held before.
    pub fn reopen(&mut self, library: &Library, log: &[String]) {
        let now = library.log(&self.campaign);
        // The log lets go of its oldest entries by itself.
        let kept = now.first().and_then(|first| log.iter().position(|id| *id == first.id));
        let is_undone = |roll: &mut Entry| {
            log[kept.unwrap_or(0)..].contains(&roll.id) && now.iter().all(|line| line.id != roll.id)
        };
        for (_, answer) in self.asks.iter_mut().flat_map(|ask| &mut ask.answers) {
            answer.take_if(is_undone);
        }
    }

    /// Sends a prompt to the phone of its hero, and says whether it did.
    pub fn pass_on(&mut self, library: &Library, hero: &str, prompt: &Command) -> bool {
        let Some(title) = title_for_player(library, hero, prompt) else { return false };
        let is_waiting = |ask: &Ask| ask.awaits(hero) && ask.command == *prompt;
        if !dues(library, &self.campaign, hero).any(|due| due == prompt)
            && !self.asks.iter().any(is_waiting)
        {
            let (id, answers) = (self.number(), vec![(hero.to_owned(), None)]);
            self.add(Ask { id, title, words: None, command: prompt.clone(), answers });
        }
        true
    }

    pub fn calls(&self, library: &Library, hero: &str) -> Vec<Call> {
        let prompt = |command: &Command| {
            let title = title_for_player(library, hero, command)?;
            Some(Call { title, asked: None, command: command.clone() })
        };
        let call = |ask: &Ask| match &ask.words {
            None => prompt(&ask.command),
            words => Some(Call {
                title: ask.title.clone(),
                asked: words.clone(),
                command: ask.command.clone(),
            }),
        };
        let asks = self.asks.iter().filter(|ask| ask.awaits(hero)).filter_map(call);
        dues(library, &self.campaign, hero).filter_map(prompt).chain(asks).collect()
    }
}

/// The prompts that fights hold for a hero.
fn dues<'a>(
    library: &'a Library,
    campaign: &str,
    hero: &'a str,
) -> impl Iterator<Item = &'a Command> + use<'a> {
    let all = library.shelf.fight_records(campaign).into_iter().flat_map(|fight| &fight.due);
    all.filter(move |due| due.who == hero).map(|due| &due.command)
}

/// `None` for a prompt that is the GM's to roll, no longer applies, or tells of someone hidden.
fn title_for_player(library: &Library, hero: &str, prompt: &Command) -> Option<String> {
    let veil = Veil::of(&library.shelf, &library.shelf.character(hero).ok()?.campaign);
    let is_theirs = is_players(library, hero, prompt) && !prompt.values().any(|it| veil.covers(it));
    library.offer(hero, prompt).ok().filter(|_| is_theirs).map(|offer| offer.title)
}
