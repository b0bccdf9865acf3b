//! Reading a sentence from a command's arguments, and laying out its blanks, in one pass.

use super::wording::{PERIODS, TRIGGERS, UNITS, WHOM, times};
use crate::dice::Expression;
use crate::kit::vocabulary::{DAMAGE_DEALT, Subject, Vocabulary};
use crate::kit::words::{capitalised, no_such};
use crate::records::{Change, Check, Deed, Degree, Ends, Op, Power, Timer, Unit, Workings};
use crate::sheet::{Choice, Command, Field, Input, Phrase, Refusal, signed};

/// The keys of a sentence's blanks. Those of a later sentence or deed end in its number.
pub mod keys {
    pub const AGAINST: &str = "against";
    pub const AMOUNT: &str = "amount";
    /// The name of a number that the game does not list.
    pub const CALLED: &str = "called";
    pub const CONDITION: &str = "condition";
    pub const COST: &str = "cost";
    pub const COUNT: &str = "count";
    pub const DEED: &str = "deed";
    pub const DICE: &str = "dice";
    pub const ENDS: &str = "ends";
    pub const ESCAPE: &str = "escape";
    pub const ESCAPE_AGAINST: &str = "escape-against";
    pub const FORBIDDEN: &str = "forbidden";
    pub const HALVES: &str = "halves";
    pub const KIND: &str = "kind";
    pub const LIMIT: &str = "limit";
    pub const NUMBER: &str = "number";
    /// Which kind of sentence it is.
    pub const OP: &str = "op";
    pub const PAYS: &str = "pays";
    pub const PER: &str = "per";
    pub const PERCENT: &str = "percent";
    pub const POOL: &str = "pool";
    pub const ROLL: &str = "roll";
    /// Stands for a timed end of so many rounds.
    pub const ROUNDS: &str = "rounds";
    pub const SAVE: &str = "save";
    pub const TRIGGER: &str = "trigger";
    pub const TURNS: &str = "turns";
    pub const UNIT: &str = "unit";
    pub const USES: &str = "uses";
    pub const WHEN: &str = "when";
    pub const WHOM: &str = "whom";
    pub const WHOSE: &str = "whose";
}

const FIGURE: i32 = Workings::MAX_FIGURE;
const MOST_OF_A_UNIT: i32 = 999;

pub struct Blanks<'a> {
    words: &'a Vocabulary,
    command: &'a Command,
    pub fields: Vec<Field>,
    /// What follows each key.
    pub suffix: String,
    /// Those whose turns can time an effect: the one who is acting first.
    pub people: Vec<Choice>,
    next: Phrase,
}

fn choices(rows: &[(&str, &str)]) -> Vec<Choice> {
    rows.iter().map(|&(id, label)| Choice::new(id, label)).collect()
}

impl<'a> Blanks<'a> {
    pub fn new(words: &'a Vocabulary, command: &'a Command) -> Self {
        let (fields, suffix, people) = Default::default();
        Self { words, command, fields, suffix, people, next: Phrase::opening() }
    }

    /// Ends the sentence, so that the next blank starts another.
    pub fn full_stop(&mut self) {
        let words = std::mem::replace(&mut self.next, Phrase::opening()).before;
        if let Some(phrase) = self.fields.last_mut().and_then(|last| last.phrase.as_mut()) {
            phrase.after += &words;
        }
    }

    pub fn say(&mut self, words: &str) {
        let before = &mut self.next.before;
        *before = format!("{before} {words}").trim().to_owned();
    }

    fn key(&self, key: &str) -> String {
        format!("{key}{}", self.suffix)
    }

    pub fn given(&self, key: &str) -> Option<&'a str> {
        self.command.given(&self.key(key))
    }

    pub fn blank(&mut self, key: &str, label: &str, input: Input, value: &str) {
        let label = format!("{label} {}", self.suffix);
        let field = Field::new(&self.key(key), label.trim_end(), input, &value);
        self.fields.push(Field { phrase: Some(std::mem::take(&mut self.next)), ..field });
    }

    /// The id of the chosen option, or of `usual`, or of the first. A lone one is plain words.
    pub fn one(
        &mut self,
        key: &str,
        label: &str,
        options: Vec<Choice>,
        usual: &str,
    ) -> Result<String, Refusal> {
        let given = self.command.get(&self.key(key)).map(str::trim);
        let find = |id: &str| options.iter().find(|option| option.id == id);
        let chosen = match given {
            Some(id) => find(id).ok_or_else(|| no_such(&label.to_ascii_lowercase(), id))?,
            None => self.command.need(key, find(usual).or(options.first()))?,
        };
        let Choice { id, label: words } = chosen.clone();
        match options.len() {
            1 => self.say(&words),
            _ => self.blank(key, label, Input::One(options), &id),
        }
        Ok(id)
    }

    fn among<T: Copy>(
        &mut self,
        key: &str,
        label: &str,
        rows: &[(T, &str, &str)],
    ) -> Result<T, Refusal> {
        let id =
            self.one(key, label, rows.iter().map(|row| Choice::new(row.1, row.2)).collect(), "")?;
        self.command.need(key, rows.iter().find(|row| row.1 == id).map(|row| row.0))
    }

    pub fn number(
        &mut self,
        key: &str,
        label: &str,
        [least, most]: [i32; 2],
        usual: i32,
    ) -> Result<i32, Refusal> {
        let number = self.command.number(&self.key(key), least..=most)?.unwrap_or(usual);
        let shown =
            if least < 0 && key != keys::LIMIT { signed(number) } else { number.to_string() };
        self.blank(key, label, Input::Number(least, most), &shown);
        Ok(number)
    }

    fn dice(&mut self) -> Result<Expression, Refusal> {
        let dice = self.command.dice(&self.key(keys::DICE))?.unwrap_or(Expression::dice(1, 6));
        if *dice.bounds().end() <= 0 {
            return Err(Refusal::new(format!(
                "{dice} never comes to more than 0, so it would do nothing."
            )));
        }
        dice.check_as_damage().map_err(Refusal::new)?;
        self.blank(keys::DICE, "Dice", Input::Line, &dice.to_string());
        Ok(dice)
    }

    pub fn bonus(&mut self) -> Result<i32, Refusal> {
        match self.number(keys::AMOUNT, "Amount", [-Workings::MAX_BONUS, Workings::MAX_BONUS], 1)? {
            0 => Err(Refusal::new(
                "A change of 0 changes nothing. Enter an amount above or below it.",
            )),
            by => Ok(by),
        }
    }

    /// One of the numbers or rolls that `fits`. `why` says what is wrong with any other.
    fn subject(
        &mut self,
        key: &str,
        fits: fn(&Subject) -> bool,
        why: &str,
    ) -> Result<String, Refusal> {
        let all = self.words.subjects.iter().filter(|subject| fits(subject));
        let mut options: Vec<_> = all.map(|one| Choice::new(&one.key, &one.label)).collect();
        let given = self.given(key).unwrap_or_default();
        match (self.words.subject(given), self.given(keys::CALLED)) {
            (Some(unfit), _) if !fits(unfit) => {
                return Err(Refusal::new(format!("{} {why}.", capitalised(&unfit.label))));
            }
            (None, Some(called)) if !given.is_empty() => options.push(Choice::new(given, called)),
            _ => {}
        }
        self.one(key, if key == keys::ROLL { "Roll" } else { "Number" }, options, "")
    }

    /// The case that a change to this number is kept to.
    pub fn when(&mut self, on: &str) -> Result<String, Refusal> {
        let Vocabulary { tags, .. } = self.words;
        let possible = self.words.subject(on).map_or(&[][..], |subject| subject.tags);
        let given = tags.iter().find(|tag| Some(tag.0) == self.given(keys::WHEN));
        if let Some((_, words)) = given.filter(|tag| !possible.contains(&tag.0)) {
            let label = self.words.label(on, self.given(keys::CALLED).unwrap_or_default());
            return Err(Refusal::new(format!(
                "That could never apply, since nothing uses {label} {words}. Choose “always” first."
            )));
        }
        if possible.is_empty() && self.given(keys::WHEN).is_none() {
            return Ok(String::new());
        }
        let mut options = choices(tags);
        options.retain(|tag| possible.contains(&tag.id.as_str()));
        options.insert(0, Choice::new("", "always"));
        self.one(keys::WHEN, "When", options, "")
    }

    fn kind(&mut self, any: &str) -> Result<String, Refusal> {
        let mut options = choices(&self.words.kinds);
        if !options.is_empty() || self.given(keys::KIND).is_some() {
            options.insert(0, Choice::new("", any));
            return self.one(keys::KIND, "Kind of damage", options, "");
        }
        Ok(String::new())
    }

    /// The blank that starts a sentence. `others` are further choices, which the caller reads.
    pub fn op(&mut self, others: &[(&str, &str)], usual: &str) -> Result<String, Refusal> {
        let Vocabulary { edges, forbidden, .. } = self.words;
        let mut ops = choices(&[("add", "Adds"), ("dice", "Deals an extra")]);
        for (id, edge) in ["advantage", "disadvantage"].into_iter().zip(edges.iter().flatten()) {
            ops.push(Choice::new(id, capitalised(edge)));
        }
        ops.extend(choices(&[
            ("resistant", "Resists"),
            ("weak", "Is weak to"),
            ("immune", "Is immune to"),
        ]));
        ops.extend(forbidden.first().map(|_| Choice::new("forbid", "Can’t")));
        ops.extend(choices(&[
            ("turn", "Each turn"),
            ("scale", "Scales"),
            ("floor", "Holds up"),
            ("cap", "Caps"),
        ]));
        ops.extend(choices(others));
        self.one(keys::OP, "Kind of effect", ops, usual)
    }

    /// The rest of the sentence that starts with `op`.
    pub fn change(&mut self, op: &str) -> Result<Change, Refusal> {
        let number = |blanks: &mut Self| {
            blanks.subject(keys::NUMBER, |one| one.is_number, "has no total to scale or limit")
        };
        let (on, op) = match op {
            "add" => {
                let by = self.bonus()?;
                self.say("to");
                (self.subject(keys::NUMBER, |_| true, "")?, Op::Add(by))
            }
            "dice" => {
                let more = Op::Dice(self.dice()?, self.kind("plain")?);
                self.say("damage");
                (DAMAGE_DEALT.to_owned(), more)
            }
            "advantage" | "disadvantage" => {
                self.say("on");
                let on = self.subject(keys::ROLL, |one| one.is_rolled, "is never rolled")?;
                (on, if op == "advantage" { Op::Advantage } else { Op::Disadvantage })
            }
            "scale" => {
                let on = number(self)?;
                self.say("to");
                let percent = self.number(keys::PERCENT, "Per cent", [0, 1_000], 50)?;
                self.say("%");
                (on, Op::Scale(percent))
            }
            "floor" | "cap" => {
                let on = number(self)?;
                self.say("at");
                let limit = self.number(keys::LIMIT, "Limit", [-FIGURE, FIGURE], 10)?;
                (on, if op == "cap" { Op::Cap(limit) } else { Op::Floor(limit) })
            }
            _ => return self.plain_change(op),
        };
        let when = self.when(&on)?;
        let called = self.given(keys::CALLED).filter(|_| self.words.subject(&on).is_none());
        Ok(Change { on, called: called.unwrap_or_default().to_owned(), when, op })
    }

    /// A change that is to no number, and always holds.
    fn plain_change(&mut self, op: &str) -> Result<Change, Refusal> {
        let degree = match op {
            "forbid" => {
                let on = self.one(keys::FORBIDDEN, "What", choices(self.words.forbidden), "")?;
                return Ok(Change::new(&on, Op::Forbid));
            }
            "weak" => Degree::Weak,
            "resistant" => Degree::Resistant,
            "immune" => Degree::Immune,
            _ => {
                let deed = self.deed(false, false)?;
                return Ok(Change::new("", Op::EachTurn(self.command.need("deed", deed)?)));
            }
        };
        let kind = self.kind("all")?;
        self.say("damage");
        Ok(Change::new(&kind, Op::Takes(degree)))
    }

    /// Only a power's deed can be one that `lasts`. A `spare` one may be left out.
    fn deed(&mut self, lasts: bool, spare: bool) -> Result<Option<Deed>, Refusal> {
        let words = self.words;
        let deeds = [
            (spare, "", "and no more"),
            (true, "damage", "takes"),
            (true, "heal", "heals"),
            (!words.pools.is_empty(), "lower", "loses"),
            (!words.pools.is_empty(), "raise", "gains"),
            (lasts && words.listed().next().is_some(), "condition", "is"),
            (lasts, "bonus", "gets"),
        ];
        let options = deeds.iter().filter(|deed| deed.0).map(|deed| Choice::new(deed.1, deed.2));
        if spare && self.given(keys::DEED).is_some() {
            self.say("and");
        }
        let pool = |blanks: &mut Self| {
            let pools = words.pools.iter().map(|&pool| Choice::new(pool, pool));
            blanks.one(keys::POOL, "Pool", pools.collect(), "")
        };
        Ok(Some(match self.one(keys::DEED, "What happens", options.collect(), "")?.as_str() {
            "" => return Ok(None),
            "heal" => Deed::Heal(self.dice()?),
            "lower" => Deed::Lower(self.dice()?, pool(self)?),
            "raise" => Deed::Raise(self.dice()?, pool(self)?),
            "condition" => {
                let listed = words.listed().map(|known| Choice::new(&known.id, &known.name));
                let key = self.one(keys::CONDITION, "Condition", listed.collect(), "")?;
                Deed::Condition(key, self.ends("for")?)
            }
            "bonus" => {
                let by = self.bonus()?;
                self.say("to");
                Deed::Bonus(self.subject(keys::NUMBER, |_| true, "")?, by, self.ends("for")?)
            }
            _ => {
                let damage = Deed::Damage(self.dice()?, self.kind("plain")?);
                self.say("damage");
                damage
            }
        }))
    }

    fn difficulty(&mut self, key: &str, roll: String) -> Result<Check, Refusal> {
        let (word, range, usual) = self.words.against;
        self.say(word);
        Ok(Check { roll, against: self.number(key, "Difficulty", range, usual)? })
    }

    pub fn power(&mut self) -> Result<Power, Refusal> {
        let mut counts: Vec<_> =
            (1..=6).map(|count| Choice::new(count.to_string(), times(count))).collect();
        counts.insert(0, Choice::new("", "at will"));
        let many =
            self.command.number(&self.key(keys::USES), 1..=FIGURE)?.filter(|&count| count > 6);
        counts.extend(many.map(|count| Choice::new(count.to_string(), times(count))));
        let uses = match self.one(keys::USES, "Uses", counts, "1")?.parse() {
            Ok(count) => Some((count, self.among(keys::PER, "How often", &PERIODS)?)),
            Err(_) => None,
        };
        let cost = self.cost()?;
        let trigger = self.among(keys::TRIGGER, "Trigger", &TRIGGERS)?;
        self.say(":");
        let whom = self.among(keys::WHOM, "Whom", &WHOM)?;
        let saves =
            self.words.saves.iter().map(|(id, name)| Choice::new(*id, format!("makes a {name}")));
        let saves = [Choice::new("", "with no save")].into_iter().chain(saves);
        let (save, halves) = match self.one(keys::SAVE, "Save", saves.collect(), "")? {
            roll if roll.is_empty() => (None, false),
            roll => {
                let save = self.difficulty(keys::AGAINST, roll)?;
                let ways = choices(&[("", "or"), ("true", "for half damage, or")]);
                (Some(save), self.one(keys::HALVES, "A save", ways, "")? == "true")
            }
        };
        let (mut deeds, outer) = (Vec::new(), self.suffix.clone());
        while deeds.len() < Workings::MAX_DEEDS {
            let Some(deed) = self.deed(true, !deeds.is_empty())? else { break };
            deeds.push(deed);
            self.suffix = format!("{outer}{}", deeds.len() + 1);
        }
        self.suffix = outer;
        Ok(Power { trigger, cost, uses, whom, save, halves, deeds })
    }

    fn cost(&mut self) -> Result<Option<(i32, String)>, Refusal> {
        let pools =
            self.words.pools.iter().map(|&pool| Choice::new(pool, format!("paid in {pool}")));
        let options = [Choice::new("", "at no cost")].into_iter().chain(pools).collect();
        let pool = self.one(keys::PAYS, "Paid in", options, "")?;
        if pool.is_empty() {
            return Ok(None);
        }
        Ok(Some((self.number(keys::COST, "Cost", [1, FIGURE], 1)?, pool)))
    }

    /// How it ends. `usual` is the id of the choice that it starts on.
    pub fn ends(&mut self, usual: &str) -> Result<Ends, Refusal> {
        let rounds = self.command.number(&self.key(keys::ROUNDS), 0..=MOST_OF_A_UNIT)?;
        let rounds = rounds.filter(|&rounds| rounds > 0);
        let mut options = choices(&[
            ("", "until ended"),
            ("for", "for"),
            ("fight", "until the fight ends"),
            ("rest", "until a rest"),
            ("dawn", "until dawn"),
        ]);
        options.extend(self.words.saves.first().map(|_| Choice::new("save", "until a")));
        if !self.people.is_empty() {
            options
                .extend(choices(&[("start", "until the start of"), ("end", "until the end of")]));
        }
        let usual = if rounds.is_some() { "for" } else { usual };
        let timed = |count: i32, unit: Unit, of: String, early: bool, words: &Vocabulary| {
            Ends::Timed(Timer { seconds: count * words.seconds_in(unit), unit, of, early })
        };
        Ok(match self.one(keys::ENDS, "Ends", options, usual)?.as_str() {
            "for" => {
                let count =
                    self.number(keys::COUNT, "How long", [1, MOST_OF_A_UNIT], rounds.unwrap_or(3))?;
                let units = UNITS.map(|row| (row.0, row.1, if count == 1 { row.2 } else { row.1 }));
                timed(
                    count,
                    self.among(keys::UNIT, "Unit", &units)?,
                    String::new(),
                    false,
                    self.words,
                )
            }
            edge @ ("start" | "end") => {
                let of = self.one(keys::WHOSE, "Whose turn", self.people.clone(), "")?;
                self.say("’s turn,");
                let turns = self.number(
                    keys::TURNS,
                    "After how many of their turns",
                    [1, MOST_OF_A_UNIT],
                    1,
                )?;
                self.say("from now");
                timed(turns, Unit::Rounds, of, edge == "start", self.words)
            }
            "save" => {
                let saves = self.words.saves.iter().map(|(id, name)| Choice::new(*id, name));
                let roll = self.one(keys::ESCAPE, "Save that ends it", saves.collect(), "")?;
                Ends::Save(self.difficulty(keys::ESCAPE_AGAINST, roll)?)
            }
            "fight" => Ends::Fight,
            "rest" => Ends::Rest,
            "dawn" => Ends::Dawn,
            _ => Ends::Removed,
        })
    }
}
