//! Every roll of 3d6. One layout serves the offer and the roll, so their odds cannot differ.

mod layout;
mod offer;
mod roll;
mod subjects;

pub(crate) use self::layout::{Check, Contest, Target};
pub(crate) use self::offer::{laid_out, offer, tone};
pub(crate) use self::roll::roll;
use crate::games::medjan::tables::*;
use crate::sheet::{Command, Refusal};

/// The largest number to beat, or bonus, that can be typed.
const MAX_TARGET: i32 = 99;

#[derive(Clone, PartialEq)]
pub(crate) enum Subject {
    Attribute(Attribute),
    Expertise(Expertise),
    /// With the weapon of this id, or the readiest.
    Attack(Option<String>),
    Cast(String),
    Defence,
    AllyParry,
    Recharge,
    Wake,
    LifeCheck,
}

/// A roll as it was asked for. What is `None` takes its default.
pub(crate) struct Request {
    pub command: Command,
    subject: Subject,
    edge: Option<Edge>,
    /// The number to beat, which is `Some(None)` once it has been cleared.
    against: Option<Option<i32>>,
    /// The other side rolls too, adding `their_bonus`.
    opposed: Option<bool>,
    their_bonus: i32,
    /// The known technique that rides on an attack.
    technique: Option<String>,
    degree: Option<i32>,
    /// Which of a turn's several arrows, castings or blows this is.
    nth: i32,
}

/// The command for a test of an attribute or an expertise.
pub(crate) fn test_of(id: &str) -> Command {
    Command::new("test").with("of", id)
}

impl Request {
    /// `None` if the verb is not a roll of 3d6.
    pub fn parse(command: &Command) -> Result<Option<Self>, Refusal> {
        let text = |key: &str| command.given(key).map(str::to_owned);
        let subject = match command.verb() {
            "test" => {
                let of = command.need("attribute or expertise", command.given("of"))?;
                match Attribute::from_id(of) {
                    Some(attribute) => Subject::Attribute(attribute),
                    None => Subject::Expertise(Expertise::parse(of)?),
                }
            }
            "attack" => Subject::Attack(text("weapon")),
            "cast" => Subject::Cast(command.need("spell", text("spell"))?),
            "defend" => Subject::Defence,
            "parry" => Subject::AllyParry,
            "recharge" => Subject::Recharge,
            "wake" => Subject::Wake,
            "life-check" => Subject::LifeCheck,
            _ => return Ok(None),
        };
        for id in command.list("with").filter(|id| Situation::from_id(id).is_none()) {
            Skill::parse(id)?;
        }
        let against = command.number("against", -MAX_TARGET..=MAX_TARGET)?;
        Ok(Some(Self {
            edge: Edge::given(command, "edge")?,
            against: command.get("against").map(|_| against),
            opposed: command.get("opposed").map(|_| command.flag("opposed")),
            their_bonus: command.number("bonus", -MAX_TARGET..=MAX_TARGET)?.unwrap_or(0),
            technique: text("technique"),
            degree: command.number("degree", 1..=MAX_DEGREE)?,
            nth: command.number("nth", 1..=MAX_DEGREE)?.unwrap_or(1),
            ..Self::plain(command.clone(), subject)
        }))
    }

    /// A roll with every default.
    pub fn plain(command: Command, subject: Subject) -> Self {
        Self {
            command,
            subject,
            edge: None,
            against: None,
            opposed: None,
            their_bonus: 0,
            technique: None,
            degree: None,
            nth: 1,
        }
    }
}
