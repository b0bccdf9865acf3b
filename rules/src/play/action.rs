//! What the rules roll and report with.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::question::{Ask, Stop};
use super::transcript::{Transcript, question};
use super::who::Who;
use crate::dice::{Expression, Face, Roll, TableDice};
use crate::sheet::{Button, Command, Entry, Field, Refusal, TableRow};

/// What the rules use to roll and to report. The same transcript always plays out the same way.
pub(crate) struct Play<'a> {
    transcript: &'a Transcript,
    /// How many of the transcript's scripted faces are used up.
    scripted: usize,
    asked: Vec<(Who, &'static str)>,
    /// For what is not a die: ids, names, and the picks of "Roll everything".
    chance: Xoshiro256PlusPlus,
    anyway: bool,
    /// The dice of a transcript that draws them in order.
    stream: Xoshiro256PlusPlus,
    /// Nobody will read the log, so no faces are kept.
    headless: bool,
    /// Those whose players call out their dice, even when the app rolls for everyone else.
    pub called: Vec<Who>,
    /// The ids of the scene's actors, by which their answers are kept.
    pub cast: Vec<String>,
    unlogged: Vec<Face>,
    pub entries: Vec<(Who, Entry)>,
    pub next: Vec<(Who, Button)>,
    pub prompts: Vec<(Who, Command)>,
    /// Those who lost their nerve, whether or not it left a mark on them.
    pub panicked: Vec<Who>,
    /// Those whom a move brings into its fight: the summoner, and a stat block with its name.
    pub summoned: Vec<(Who, Command)>,
    /// Results that the GM may override before the action is applied.
    pub review: Vec<Field>,
    /// What Undo calls an action that writes nothing in the log.
    pub label: String,
    /// The campaign's tables that the action rewrites, by id, such as a list of players.
    pub tables: Vec<(String, Vec<TableRow>)>,
}

impl<'a> Play<'a> {
    pub fn new(transcript: &'a Transcript, anyway: bool) -> Self {
        Self {
            transcript,
            scripted: 0,
            asked: Vec::new(),
            chance: Xoshiro256PlusPlus::seed_from_u64(transcript.seed),
            anyway,
            stream: Xoshiro256PlusPlus::seed_from_u64(!transcript.seed),
            headless: false,
            called: Vec::new(),
            cast: Vec::new(),
            unlogged: Vec::new(),
            entries: Vec::new(),
            next: Vec::new(),
            prompts: Vec::new(),
            panicked: Vec::new(),
            summoned: Vec::new(),
            review: Vec::new(),
            label: String::new(),
            tables: Vec::new(),
        }
    }

    pub fn seed(&self) -> u64 {
        self.transcript.seed
    }

    /// For playing a fight thousands of times, with a transcript that draws its dice in order.
    pub fn headless(transcript: &'a Transcript) -> Self {
        Self { headless: true, ..Self::new(transcript, false) }
    }

    /// Whether it is a waste to put anything into words.
    pub fn is_headless(&self) -> bool {
        self.headless
    }

    /// Rolls dice whose total is all that matters. `what` titles the question: "Attack roll".
    ///
    /// Leave flat bonuses out of `dice`, since the table says what its dice show.
    pub fn roll(&mut self, who: Who, what: &'static str, dice: &Expression) -> Result<i64, Stop> {
        if self.headless {
            return Ok(dice.total(&mut self.stream));
        }
        Ok(self.ask(&Ask::total(who, what, dice))?.total)
    }

    /// As [`Play::roll`], for a few plain dice.
    pub fn plain(
        &mut self,
        who: Who,
        what: &'static str,
        count: u32,
        sides: u32,
    ) -> Result<i32, Stop> {
        Ok(self.roll(who, what, &Expression::dice(count, sides))? as i32)
    }

    /// As [`Play::roll`], for a row of a table.
    pub fn on_table(&mut self, who: Who, what: &'static str, dice: TableDice) -> Result<u32, Stop> {
        Ok(self.roll(who, what, &dice.expression())? as u32)
    }

    /// As [`Play::roll`], for dice that may be a bare number.
    pub fn roll_unless_fixed(
        &mut self,
        who: Who,
        what: &'static str,
        dice: &Expression,
    ) -> Result<i64, Stop> {
        let (least, most) = dice.bounds().into_inner();
        if least == most { Ok(least) } else { self.roll(who, what, dice) }
    }

    /// Asks any question. The roll has no faces if it was answered with a total.
    pub fn ask(&mut self, ask: &Ask) -> Result<Roll, Stop> {
        if self.transcript.in_order {
            let roll = ask.dice.roll(&mut |die| Some(die.throw(&mut self.stream)));
            let roll = roll.map_err(|die| question(ask, String::new(), &[], die))?;
            self.unlogged.extend(roll.faces.iter().filter(|_| !self.headless).cloned());
            return Ok(roll);
        }
        let occurrence = self.asked.iter().filter(|&&asked| asked == (ask.who, ask.what)).count();
        self.asked.push((ask.who, ask.what));
        let stream = format!("{}/{}/{occurrence}", ask.who.wrapping_add(1), ask.what);
        // Someone may join or leave the scene while a question waits for its answer.
        let of = |id| format!("{id}/{}/{occurrence}", ask.what);
        let key = self.cast.get(ask.who).map_or_else(|| stream.clone(), of);
        let called = self.called.contains(&ask.who);
        let mut roll = self.transcript.resolve(ask, key, &stream, called, &mut self.scripted);
        if let Err(Stop::Ask(question)) = &mut roll {
            question.called = called;
        }
        let roll = roll?;
        self.unlogged.extend_from_slice(&roll.faces);
        Ok(roll)
    }

    /// Whether a question that is left open will get no answer.
    pub fn is_put_off(&self) -> bool {
        self.transcript.put_off
    }

    /// Marks one of the faces rolled since the last entry as not counting.
    pub fn drop_face(&mut self, place: usize) {
        if let Some(face) = self.unlogged.get_mut(place) {
            face.dropped = true;
        }
    }

    /// A random place among `count`, for a choice that no die makes.
    pub fn below(&mut self, count: usize) -> usize {
        self.chance.random_range(0..u32::try_from(count).unwrap_or(u32::MAX).max(1)) as usize
    }

    /// One entry of a list, picked evenly.
    pub fn any_of<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len())).copied()
    }

    /// One of the words that `between` sets apart, picked evenly.
    pub fn any_word<'w>(&mut self, words: &'w str, between: char) -> &'w str {
        words.split(between).nth(self.below(words.split(between).count())).unwrap_or_default()
    }

    /// A new id for an entry of a list. Undo tells entries apart by a field called `id`.
    pub fn id(&mut self) -> String {
        self.letters(6)
    }

    /// A new id for a record, long enough never to meet another table's.
    pub fn record_id(&mut self) -> String {
        self.letters(12)
    }

    fn letters(&mut self, count: usize) -> String {
        (0..count).filter_map(|_| char::from_digit(self.chance.random_range(0..36), 36)).collect()
    }

    /// Refuses with `rule`, unless the GM has said "Do it anyway".
    pub fn unless_anyway(&self, rule: impl Into<String>) -> Result<(), Refusal> {
        if self.anyway { Ok(()) } else { Err(Refusal { message: rule.into(), can_override: true }) }
    }

    /// Writes a line in the log, with the faces rolled since the last one.
    /// The first line of an action also names it for Undo, so every action should write one.
    pub fn log(&mut self, who: Who, entry: Entry) {
        self.entries.push((who, Entry { faces: std::mem::take(&mut self.unlogged), ..entry }));
    }

    /// As [`Play::log`], for a line that is put into words only if someone will read it.
    pub fn recount(&mut self, who: Who, entry: &dyn Fn() -> Entry) {
        if !self.headless {
            self.log(who, entry());
        }
    }

    /// Words for the log, or none if nobody will read them.
    pub fn words(&self, words: &dyn Fn() -> String) -> String {
        if self.headless { String::new() } else { words() }
    }

    pub fn log_all(&mut self, who: Who, entries: Vec<Entry>) {
        entries.into_iter().for_each(|entry| self.log(who, entry));
    }

    /// Puts a follow-up under the result in the dice tray: "Roll damage 1d6+3".
    pub fn suggest(&mut self, who: Who, button: Button) {
        self.next.push((who, button));
    }

    /// Opens this command's offer once the action is applied. It can be put off, so the sheet
    /// must offer it too.
    pub fn prompt(&mut self, who: Who, command: Command) {
        self.prompts.push((who, command));
    }

    /// Logs any faces that the action left out, so that the log can always replay it.
    pub fn log_stray_faces(&mut self, who: Who) {
        if !self.unlogged.is_empty() {
            self.log(who, Entry::new("Dice"));
        }
    }
}
