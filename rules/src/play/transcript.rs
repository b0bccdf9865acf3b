use std::borrow::Cow;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::question::{Answer, Ask, Question, Stop};
use crate::dice::{Die, Roll};
use crate::sheet::Refusal;

/// Where an action's dice come from. Applying the same transcript again gives the same result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub(super) seed: u64,
    own_dice: bool,
    /// The app rolls even for those whose players call out their dice.
    all_by_app: bool,
    /// No more answers are coming.
    pub(super) put_off: bool,
    /// The app draws every die from one stream, in the order that they are asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) in_order: bool,
    script: Vec<i32>,
    answers: Vec<(String, Answer)>,
}

impl Transcript {
    /// The app rolls. Give each action a fresh random seed: new ids come from it too.
    pub fn app_dice(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The app rolls for everyone and takes no answers, which is much quicker.
    pub(crate) fn in_order(seed: u64) -> Self {
        Self { in_order: true, ..Self::app_dice(seed) }
    }

    /// The table rolls: the action stops at each question that has no answer yet.
    pub fn own_dice(seed: u64) -> Self {
        Self { own_dice: true, ..Self::app_dice(seed) }
    }

    /// The table has rolled these faces, in this order, as a log lists them.
    pub fn faces(seed: u64, faces: &[i32]) -> Self {
        Self { script: faces.to_vec(), ..Self::own_dice(seed) }
    }

    /// Keeps the answers so far, and lets the app roll the questions that have none.
    #[must_use]
    pub fn rest_by_app(self) -> Self {
        Self { own_dice: false, all_by_app: true, ..self }
    }

    /// What a player may say of their action's dice: the answers that `is_theirs` picks by their
    /// keys, and whether they roll the rest. The app's dice come from `seed`.
    pub(crate) fn of_player(&self, seed: u64, is_theirs: &dyn Fn(&str) -> bool) -> Self {
        let answers = self.answers.iter().filter(|(key, _)| is_theirs(key)).cloned().collect();
        let own_dice = self.own_dice;
        Self { seed, own_dice, all_by_app: !own_dice, answers, ..Self::default() }
    }

    /// Whether the table has said what any die showed.
    pub(crate) fn has_real_dice(&self) -> bool {
        self.answers.iter().any(|(_, answer)| *answer != Answer::AppDice)
    }

    /// Answers a question, in place of any earlier answer to it.
    pub fn answer(&mut self, question: &Question, answer: Answer) {
        self.answers.retain(|(key, _)| *key != question.key);
        self.answers.push((question.key.clone(), answer));
    }

    /// Takes back the last face or total, whichever question it answered. `None` if there is none.
    pub fn one_taken_back(&self) -> Option<Self> {
        let mut earlier = self.clone();
        loop {
            let (key, answer) = earlier.answers.pop()?;
            let Answer::Faces(mut faces) = answer else { return Some(earlier) };
            if faces.pop().is_some() {
                earlier.answers.push((key, Answer::Faces(faces)));
                return Some(earlier);
            }
        }
    }

    /// The table stops at an open question. Applied with this, an action on a draft keeps the dice
    /// given so far, and any other asks again. `None` if none were given.
    pub fn put_off(self) -> Option<Self> {
        self.one_taken_back().map(|_| Self { put_off: true, ..self })
    }

    /// Whether the table has stopped at an open question.
    pub fn is_put_off(&self) -> bool {
        self.put_off
    }

    /// What still stands in the way of one question, on a device that cannot apply its action:
    /// more faces to give, or an answer that its dice cannot show.
    pub fn check_answer(&self, asked: &Question) -> Result<(), Stop> {
        let ask = Ask {
            faces_matter: asked.total.is_none(),
            ..Ask::total(asked.asked_of, "", &asked.dice)
        };
        if self.answers.iter().all(|(key, _)| *key != asked.key) {
            return Ok(());
        }
        self.resolve(&ask, asked.key.clone(), "", false, &mut 0).map(drop).map_err(
            |stop| match stop {
                Stop::Ask(rest) => Stop::Ask(Box::new(Question {
                    given: rest.given,
                    wanted: rest.wanted,
                    ..asked.clone()
                })),
                refusal => refusal,
            },
        )
    }

    pub(super) fn resolve(
        &self,
        ask: &Ask,
        key: String,
        stream: &str,
        called: bool,
        scripted: &mut usize,
    ) -> Result<Roll, Stop> {
        match self.answers.iter().find(|(answered, _)| *answered == key).map(|(_, answer)| answer) {
            Some(Answer::Total(total)) => Ok(from_total(ask, *total)?),
            Some(Answer::Faces(faces)) => {
                let roll = from_faces(ask, key, faces)?;
                if roll.faces.len() < faces.len() {
                    let message = format!(
                        "That is too many faces: {} takes {}.",
                        ask.dice.as_a_throw(),
                        roll.faces.len()
                    );
                    return Err(Refusal::new(message).into());
                }
                Ok(roll)
            }
            None if self.own_dice || (called && !self.all_by_app) => {
                let roll = from_faces(ask, key, self.script.get(*scripted..).unwrap_or_default())?;
                *scripted += roll.faces.len();
                Ok(roll)
            }
            None | Some(Answer::AppDice) => {
                // Each question has its own stream, so changing one answer moves no other roll.
                let mix = |seed, byte| Self::scramble(seed ^ u64::from(byte));
                let mut rng =
                    Xoshiro256PlusPlus::seed_from_u64(stream.bytes().fold(self.seed, mix));
                let roll = ask.dice.roll(&mut |die| Some(die.throw(&mut rng)));
                roll.map_err(|die| question(ask, key, &[], die))
            }
        }
    }

    fn scramble(seed: u64) -> u64 {
        rand::Rng::next_u64(&mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

fn from_total(ask: &Ask, total: i64) -> Result<Roll, Refusal> {
    if ask.faces_matter && ask.stand_in.is_none() {
        return Err(Refusal::new(
            "Each die matters here, so give the faces rather than their total.",
        ));
    }
    let bounds = ask.dice.bounds();
    let skipped =
        || ask.dice.distribution().is_ok_and(|odds| odds.chances().all(|(made, _)| made != total));
    if !bounds.contains(&total) || skipped() {
        let (dice, low, high) = (ask.dice.as_a_throw(), bounds.start(), bounds.end());
        return Err(Refusal::new(format!(
            "{dice} cannot come to {total}. It runs from {low} to {high}."
        )));
    }
    Ok(Roll { total, faces: Vec::new() })
}

fn from_faces(ask: &Ask, key: String, faces: &[i32]) -> Result<Roll, Stop> {
    let mut used = 0;
    let roll = ask.dice.roll(&mut |die| {
        let face = faces
            .get(used)
            .map(|&face| as_printed(die, face))
            .filter(|face| die.faces().contains(face));
        used += usize::from(face.is_some());
        face
    });
    roll.map_err(|die| match faces.get(used) {
        Some(face) => {
            let (low, high) = die.faces().into_inner();
            Refusal::new(format!("A {die} has no {face}. Its faces run from {low} to {high}."))
                .into()
        }
        None => question(ask, key, faces, die),
    })
}

/// Real dice print some faces differently: 00 for 100, 0 for 10, and a d05 is a d6 whose 6 is 0.
fn as_printed(die: Die, face: i32) -> i32 {
    match (die, face) {
        (Die::Sides(100), 0) => 100,
        (Die::Sides(10), 0) => 10,
        (Die::ZeroToFive, 6) => 0,
        _ => face,
    }
}

pub(super) fn question(ask: &Ask, key: String, given: &[i32], wanted: Die) -> Stop {
    Stop::Ask(Box::new(Question {
        key,
        asked_of: ask.who,
        stand_in: ask.stand_in.map(|(_, read)| read),
        called: false,
        bonus: None,
        who: String::new(),
        what: ask.what.into(),
        dice: ask.dice.clone(),
        given: given.to_vec(),
        wanted,
        total: (!ask.faces_matter).then(|| ask.dice.bounds()),
        hint: Cow::Borrowed(match ask.stand_in {
            Some((hint, _)) => hint,
            None if ask.dice.is_d66() => "The first die is the tens, and the second the units.",
            None => "",
        }),
    }))
}
