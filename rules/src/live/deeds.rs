//! Carrying out what a seat asks for.

use serde_json::Value;

use super::keeper::Keeper;
use super::messages::Deed;
use super::picture::{Outcome, Role};
use super::roster::{Member, Request, Roster, Step};
use super::vetting::{check_reach, is_players, vetted};
use crate::campaign::{
    Answer, Applied, Changeset, Command, Delta, DiceVerb, FightVerb, Library, Stop, Transcript,
};
use crate::fights::{self, verbs::arg};
use crate::records::Character;
use crate::sheet::{Button, Entry, Refusal, Sight};
use crate::shelf::{Key, Kind, Part, Record, Veil};
use crate::sync;

const MAX_HEROES_ADDED: u32 = 10;
/// How many of other people's rolls one command may come to while a player rolls their own.
const MAX_OTHERS_ROLLS: usize = 100;

/// A change that a seat has made, for the GM's screen.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Landed {
    /// Its step for the GM's Undo, or empty if it is none.
    pub label: String,
    /// All that happened.
    pub entries: Vec<Entry>,
    /// The prompts that are left to the GM, each with its subject.
    pub prompts: Vec<(String, Command)>,
    /// What may follow that is not the player's to do, such as healing for another hero.
    pub next: Vec<(String, Button)>,
    /// For a blow that the GM may overrule: the subject, command and dice that make it again.
    pub blow: Option<(String, Command, Transcript)>,
}

/// One member's deed, as it is carried out.
pub(super) struct Doing<'a> {
    pub roster: &'a mut Roster,
    /// The member's place in the roster.
    pub at: usize,
    pub keeper: &'a mut dyn Keeper,
}

type Done = Result<Option<Landed>, Refusal>;

impl Doing<'_> {
    fn member(&mut self) -> &mut Member {
        &mut self.roster.members[self.at]
    }

    fn hero(&self) -> Result<String, Refusal> {
        let hero = self.roster.members[self.at].role.hero();
        hero.map(str::to_owned).ok_or_else(|| Refusal::new("Take a hero first."))
    }

    pub fn carry_out(&mut self, deed: &Deed) -> Option<Landed> {
        let done = match deed {
            Deed::Take(hero) => self.take(hero),
            Deed::Join(shared) => self.join(shared),
            Deed::Do(subject, command, dice) => self.act(subject, command, dice),
            Deed::Reverse => self.reverse(),
            Deed::Watch => self.note(|member| member.take_role(Role::Watching)),
            Deed::Stand => self.note(|member| member.take_role(Role::Choosing)),
            Deed::Withdraw => self.note(|member| member.request = None),
            Deed::Read(number) => self.note(|member| member.notes.retain(|note| note.0 != *number)),
        };
        done.unwrap_or_else(|refusal| {
            let words = self.discreet(refusal.message, "That can’t be done just now. Ask the GM.");
            self.member().tell(Outcome::Refused(words));
            None
        })
    }

    fn note(&mut self, change: impl FnOnce(&mut Member)) -> Done {
        change(self.member());
        Ok(None)
    }

    /// A text, or else another if it tells of someone hidden.
    fn discreet(&self, text: String, instead: &str) -> String {
        let veil = Veil::of(&self.keeper.library().shelf, &self.roster.campaign);
        if veil.covers(&text) { instead.to_owned() } else { text }
    }

    fn take(&mut self, id: &str) -> Done {
        let heroes = self.keeper.library().shelf.heroes(&self.roster.campaign);
        let hero = heroes.into_iter().find(|hero| hero.id == id).cloned();
        let hero = hero.ok_or_else(|| Refusal::new("That hero is no longer in the party."))?;
        let me = self.member().id;
        if let Some(other) = self.roster.player_of(id).filter(|other| other.id != me) {
            return Err(Refusal::new(format!("{} already plays {}.", other.name, hero.name)));
        }
        self.member().take_role(Role::Playing(id.to_owned()));
        // The tracker raises no prompts for a hero who is run off the app.
        if hero.player_run {
            let seated = Record::Character(Box::new(Character { player_run: false, ..hero }));
            let writes = vec![(Key::new(Kind::Character, id), Some(seated))];
            let seed = self.keeper.seed();
            self.keeper.make(Changeset { writes, seed, ..Changeset::default() }, None, Vec::new());
        }
        Ok(None)
    }

    fn join(&mut self, shared: &Value) -> Done {
        let (id, seed) = (shared["id"].as_str().unwrap_or_default(), self.keeper.seed());
        if self.keeper.library().shelf.meanings().contains_key(id) {
            return self.take(id);
        }
        if self.member().heroes_added >= MAX_HEROES_ADDED {
            return Err(Refusal::new("This seat has added enough heroes. Take one of them."));
        }
        let shelf = &self.keeper.library().shelf;
        let applied =
            sync::take_from_seat(shelf, shared, &self.roster.campaign, seed).map_err(refusal)?;
        let name = shared["character"]["name"].as_str().unwrap_or_default();
        let (landed, _) = self.commit(Applied { label: format!("Add {name}"), ..applied });
        self.member().heroes_added += 1;
        self.take(id).map(|_| Some(landed))
    }

    /// Takes in what was changed on the seat's own device. On its return that is worth a line in the
    /// log and a restore point. Later it is only typing.
    pub fn bring(&mut self, shared: &Value, is_return: bool) -> Option<Landed> {
        let (hero, seed) =
            (self.hero().ok().filter(|hero| shared["id"] == **hero)?, self.keeper.seed());
        let shelf = &self.keeper.library().shelf;
        let before = shelf.get(Kind::Character, &hero)?;
        let mut applied = sync::take_from_seat(shelf, shared, &self.roster.campaign, seed).ok()?;
        let is_news = applied.changes.writes.iter().any(|(key, record)| {
            let differs = |now: &Record| now.part(&Part::Sheet) != before.part(&Part::Sheet);
            key.id == hero && record.as_ref().is_some_and(differs)
        });
        if !is_return || !is_news {
            (applied.changes.logged, applied.entries, applied.restore_points) = Default::default();
        }
        applied.mark(&|entry| {
            entry.title = entry.title.replace("from a link", "from their own device")
        });
        if !is_news {
            self.keeper.make(applied.changes, None, Vec::new());
            return None;
        }
        Some(self.commit(applied).0)
    }

    fn commit(&mut self, applied: Applied) -> (Landed, Option<Delta>) {
        let Applied { label, changes, entries, prompts, restore_points, .. } = applied;
        let label = format!("{label} ({})", self.member().name);
        let delta = self.keeper.make(changes, Some(label.clone()), restore_points);
        (Landed { label, entries, prompts, ..Landed::default() }, delta)
    }

    fn keep_step(&mut self, label: String, is_taken_back: bool, delta: Option<Delta>) {
        let turn = turn_now(self.keeper.library(), &self.roster.campaign);
        if let Some(delta) = delta {
            self.member().step = Some(Step { label, is_taken_back, delta: delta.text(), turn });
        }
    }

    fn act(&mut self, subject: &str, sent: &Command, dice: &Transcript) -> Done {
        let hero = self.hero()?;
        if self.member().seed == 0 {
            self.member().seed = self.keeper.seed();
        }
        let (library, member) = (self.keeper.library(), &self.roster.members[self.at]);
        let command = match self.roster.asked_of(library, &hero, sent).filter(|_| subject == hero) {
            Some(asked) => asked,
            None => vetted(library, [&self.roster.campaign, &hero], subject, sent)?,
        };
        let has_leave = member.leave.as_ref() == Some(&command);
        let run = if has_leave { command.clone().anyway() } else { command.clone() };
        let played = match mistimed(library, subject, &command).filter(|_| !has_leave) {
            Some(message) => Err(Refusal { message, can_override: true }.into()),
            None => play(library, [&hero, subject], &run, dice, member.seed),
        };
        let (mut applied, transcript) = match played {
            Ok(played) => played,
            Err(Stop::Ask(question)) => {
                let ask = Outcome::Ask(question, subject.to_owned(), command, dice.clone());
                return self.note(|member| member.tell(ask));
            }
            Err(Stop::Refused(Refusal { message: rule, can_override: true })) => {
                let title = library.offer(subject, &command).map(|offer| offer.title);
                let title = title.or_else(|_| {
                    let trial =
                        library.apply(subject, &command.clone().anyway(), &Transcript::app_dice(0));
                    trial.map(|trial| trial.label)
                });
                let (title, subject) = (title.unwrap_or_default(), subject.to_owned());
                self.member().request =
                    Some(Request { title, rule, subject, command, dice: dice.clone() });
                return self.note(|member| member.tell(Outcome::Requested));
            }
            Err(stop) => return Err(refusal(stop)),
        };
        check_reach(library, &hero, subject, &applied)?;
        let (name, is_loose) =
            (&library.shelf.character(&hero)?.name, DiceVerb::RollDice.is(&command));
        let is_real = transcript.has_real_dice();
        applied.mark(&|entry| {
            if is_loose {
                entry.who.clone_from(name);
            }
            entry.own_dice = is_real && entry.is_roll() && entry.who == *name;
        });
        let is_theirs = |(of, button): &(String, Button)| {
            *of == hero && is_players(library, of, &button.command)
        };
        let (next, for_the_gm): (Vec<_>, _) = applied.next.drain(..).partition(is_theirs);
        let seen = applied.entries.iter().filter(|entry| entry.sight > Sight::Nothing);
        let seen = seen.map(|entry| entry.id.clone()).collect();
        let blow = (!applied.review.is_empty())
            .then(|| (subject.to_owned(), run, transcript.rest_by_app()));
        let label = self.discreet(applied.label.clone(), "Your last step");
        let (landed, delta) = self.commit(applied);
        self.keep_step(label, false, delta);
        self.roster.note_answer(&hero, &command, &landed.entries);
        let member = self.member();
        member.seed = 0;
        member.leave.take_if(|_| has_leave);
        member.tell(Outcome::Done(seen, next.into_iter().map(|(_, button)| button).collect()));
        Ok(Some(Landed { blow, next: for_the_gm, ..landed }))
    }

    /// Runs the request that waits, with the GM's leave.
    pub fn allow(&mut self) -> Option<Landed> {
        let Request { subject, command, dice, .. } = self.member().request.take()?;
        self.member().leave = Some(command.clone());
        self.carry_out(&Deed::Do(subject, command, dice))
    }

    fn reverse(&mut self) -> Done {
        let (hero, seed) = (self.hero()?, self.keeper.seed());
        let (step, library) = (self.member().step.take(), self.keeper.library());
        let too_late = || Refusal::new("The game has moved on since. Ask the GM to undo it.");
        let step = step.filter(|step| step.turn == turn_now(library, &self.roster.campaign));
        let Step { label, is_taken_back, delta, .. } = step.ok_or_else(too_late)?;
        let delta = Delta::read(&delta).ok_or_else(too_late)?;
        let mut changes = library.reverse(&delta, seed).map_err(|_| too_late())?;
        // Everyone sees that a roll was taken back, so nobody rolls twice unnoticed.
        let who = library.shelf.character(&hero)?.name.clone();
        let id = format!("{:06x}", seed >> 40);
        let deed = label.strip_prefix(&format!("{who}: ")).unwrap_or(&label);
        let told = Entry { id, who, ..Entry::new(format!("Takes back: {deed}")).public() };
        let entries = if is_taken_back { Vec::new() } else { vec![told] };
        changes.logged = (!is_taken_back).then(|| (self.roster.campaign.clone(), entries.clone()));
        let verb = if is_taken_back { "Redo" } else { "Take back" };
        let whole = format!("{verb} {label} ({})", self.member().name);
        let delta = self.keeper.make(changes, Some(whole.clone()), Vec::new());
        self.keep_step(label, !is_taken_back, delta);
        Ok(Some(Landed { label: whole, entries, ..Landed::default() }))
    }
}

fn refusal(stop: Stop) -> Refusal {
    match stop {
        Stop::Refused(refusal) => refusal,
        Stop::Ask(_) => Refusal::new("That needs dice which only the GM can roll."),
    }
}

/// The round and who acts, in each fight that is under way.
pub(super) fn turn_now(library: &Library, campaign: &str) -> String {
    let mut turn = String::new();
    for fight in library.shelf.fight_records(campaign).iter().filter(|fight| fight.round > 0) {
        turn += &fight.round.to_string();
        turn.extend(fight.places.iter().filter(|place| place.acting).map(|place| &*place.slot));
    }
    turn
}

fn mistimed(library: &Library, subject: &str, command: &Command) -> Option<String> {
    let fight = command.get(arg::FIGHT).filter(|_| FightVerb::Strike.is(command))?;
    fights::out_of_turn(&library.shelf, library.shelf.fight(fight).ok()?, subject, command)
}

/// Applies a command with the player's answers for their own hero, and the app's for anyone else.
fn play(
    library: &Library,
    [hero, subject]: [&str; 2],
    command: &Command,
    dice: &Transcript,
    seed: u64,
) -> Result<(Applied, Transcript), Stop> {
    let is_loose = DiceVerb::RollDice.is(command);
    let is_theirs = |key: &str| is_loose || key.split('/').next() == Some(hero);
    let mut transcript = dice.of_player(seed, &is_theirs);
    for _ in 0..MAX_OTHERS_ROLLS {
        match library.apply(subject, command, &transcript) {
            Err(Stop::Ask(question)) if !is_theirs(&question.key) => {
                transcript.answer(&question, Answer::AppDice);
            }
            outcome => return outcome.map(|applied| (applied, transcript)),
        }
    }
    let transcript = transcript.rest_by_app();
    library.apply(subject, command, &transcript).map(|applied| (applied, transcript))
}
