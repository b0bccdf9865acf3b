//! The arguments of a roll of 3d6.

use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::games::medjan::words::{AGAINST_SPELLS, Reach};
use crate::play::Who;
use crate::sheet::{Command, Refusal};

/// The largest number to beat, or bonus, that can be typed.
pub(super) const MAX_TARGET: i32 = 99;

#[derive(Clone, PartialEq, Hash)]
pub enum Subject {
    Attribute(Attribute),
    Save(Attribute),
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
pub struct Request {
    pub command: Command,
    pub(super) subject: Subject,
    pub(super) edge: Option<Edge>,
    /// The number to beat, which is `Some(None)` once it has been cleared.
    pub(super) against: Option<Option<i32>>,
    /// The other side rolls too, adding `their_bonus`.
    pub(super) opposed: Option<bool>,
    pub(super) their_bonus: i32,
    /// The known technique that rides on an attack.
    pub(super) technique: Option<String>,
    pub(super) degree: Option<i32>,
    /// Which of a turn's several arrows, castings or blows this is.
    pub nth: i32,
    /// Those whose Blessing, Curse or Miracle can be called on.
    pub allies: Vec<Who>,
    /// For a defence or a save, the tags of what it is against.
    pub facing: Vec<&'static str>,
}

/// The command for a test of an attribute or an expertise.
pub fn test_of(id: &str) -> Command {
    Verb::Test.with(arg::OF, id)
}

fn facing(command: &Command) -> Vec<&'static str> {
    let is_in = |situation: Situation| command.list(arg::WITH).any(|id| id == situation.id());
    let is_spell = is_in(Situation::AgainstSpell);
    let reach =
        if is_spell || is_in(Situation::AgainstShot) { Reach::Ranged } else { Reach::Melee };
    [reach.defence_tag()].into_iter().chain(is_spell.then_some(AGAINST_SPELLS)).collect()
}

impl Request {
    pub fn read(verb: Verb, command: &Command) -> Result<Self, Refusal> {
        let text = |key: &str| command.given(key).map(str::to_owned);
        let subject = match verb {
            Verb::Test => {
                let of = command.need("attribute or expertise", command.given(arg::OF))?;
                match Attribute::from_id(of) {
                    Some(attribute) => Subject::Attribute(attribute),
                    None => Subject::Expertise(Expertise::parse(of)?),
                }
            }
            Verb::Attack => Subject::Attack(text(arg::WEAPON)),
            Verb::Cast => Subject::Cast(command.need("spell", text(arg::SPELL))?),
            Verb::Defend => Subject::Defence,
            Verb::Parry => Subject::AllyParry,
            Verb::Recharge => Subject::Recharge,
            Verb::Wake => Subject::Wake,
            Verb::LifeCheck => Subject::LifeCheck,
            _ => return Err(Refusal::unknown(command)),
        };
        for id in command.list(arg::WITH).filter(|id| Situation::from_id(id).is_none()) {
            Skill::parse(id.split_once(':').map_or(id, |(skill, _)| skill))?;
        }
        let against = command.number(arg::AGAINST, -MAX_TARGET..=MAX_TARGET)?;
        Ok(Self {
            edge: Edge::given(command, arg::EDGE)?,
            against: command.get(arg::AGAINST).map(|_| against),
            opposed: command.get(arg::OPPOSED).map(|_| command.flag(arg::OPPOSED)),
            their_bonus: command.number(arg::BONUS, -MAX_TARGET..=MAX_TARGET)?.unwrap_or(0),
            technique: text(arg::TECHNIQUE),
            degree: command.number(arg::DEGREE, 1..=MAX_DEGREE)?,
            nth: command.number(arg::NTH, 1..=MAX_DEGREE)?.unwrap_or(1),
            facing: facing(command),
            allies: Vec::new(),
            command: command.clone(),
            subject,
        })
    }

    pub fn save(attribute: Attribute, against: i32) -> Self {
        Self { against: Some(Some(against)), ..Self::plain(Subject::Save(attribute)) }
    }

    /// A roll with every default.
    pub fn plain(subject: Subject) -> Self {
        Self {
            command: Command::default(),
            subject,
            edge: None,
            against: None,
            opposed: None,
            their_bonus: 0,
            technique: None,
            degree: None,
            nth: 1,
            facing: Vec::new(),
            allies: Vec::new(),
        }
    }
}
