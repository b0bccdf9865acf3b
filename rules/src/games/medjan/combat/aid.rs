//! What a target's side can do about a strike: parry it, bless, curse, or work a miracle.

use super::limits::{REACTION, is_spent};
use crate::games::medjan::actions::check::{Check, Contest, Request, Subject, lent};
use crate::games::medjan::hero::{Hero, value};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::games::medjan::words::ATTACKING;
use crate::kit::effects::ACTING;
use crate::kit::words::{no_such, when};
use crate::play::Who;
use crate::records::{Fight, Presence};
use crate::sheet::{Choice, Command, Field, Input, Refusal};

const SKILLS: [Skill; 4] = [Skill::AuxiliaryParry, Skill::Blessing, Skill::Curse, Skill::Miracle];

/// Who uses each of those skills against one strike.
#[derive(Clone, Default)]
pub(super) struct Aid(Vec<(Who, Skill)>);

/// Everyone present on someone's side, themselves among them.
pub(super) fn side_of<'a>(fight: &'a Fight, one: Hero<'a>) -> impl Iterator<Item = Hero<'a>> {
    let side = fight.side(&one.actor.id);
    let places =
        fight.places.iter().filter(move |at| at.side == side && at.presence == Presence::Here);
    places.filter_map(move |place| Some(Hero::of(one.scene, one.scene.find(&place.id).ok()?)))
}

/// Whether they have a skill, and can use it for this target now.
pub(super) fn can_use(fight: &Fight, helper: Hero, skill: Skill, target: Who) -> bool {
    helper.has(skill)
        && match skill {
            Skill::AuxiliaryParry => {
                helper.who != target
                    && !is_spent(fight, helper, REACTION)
                    && helper.in_hand().next().is_some()
                    && helper.stopped_from(&[ACTING, ATTACKING]).is_none()
            }
            _ => helper.uses_left(skill) > 0 && helper.stopped_from(&[ACTING]).is_none(),
        }
}

impl Aid {
    /// Reads a strike's command, and notes in its check the rules that it breaks.
    /// Of several targets, only the first is aided, though a Curse spoils a roll that they share.
    pub fn read(
        fight: &Fight,
        check: &mut Check,
        command: &Command,
        (target, is_first): (Hero, bool),
    ) -> Result<Self, Refusal> {
        let mut aid = Self::default();
        for id in command.list(arg::GUARD) {
            let (skill, by) = id.split_once(':').unwrap_or((id, ""));
            let skill = SKILLS.into_iter().find(|known| known.id() == skill);
            let skill = skill.ok_or_else(|| no_such("skill", id))?;
            let reaches = is_first || skill == Skill::Curse && check.contest == Contest::Save;
            let helper = side_of(fight, target).find(|one| one.actor.id == by && one.has(skill));
            let Some(helper) = helper.filter(|_| reaches && aid.by(skill).is_none()) else {
                continue;
            };
            if !can_use(fight, helper, skill, target.who) {
                check.broken.push(format!("{} can’t use {} now.", helper.actor.name, skill.name));
            }
            aid.0.push((helper.who, skill));
        }
        Ok(aid)
    }

    pub fn by(&self, skill: Skill) -> Option<Who> {
        self.0.iter().find(|used| used.1 == skill).map(|used| used.0)
    }

    /// Leaves out a skill that came to nothing, and so is not spent.
    pub fn spare(&mut self, skill: Skill) {
        self.0.retain(|used| used.1 != skill);
    }

    /// The daily uses that it takes.
    pub fn daily(&self, anyone: Hero) -> impl Iterator<Item = (Who, Skill)> {
        let has_one =
            move |used: &(Who, Skill)| Hero::of(anyone.scene, used.0).uses_left(used.1) > 0;
        self.0.iter().copied().filter(has_one)
    }

    /// The bonus and edge of the parry, if there is one.
    pub fn parry(&self, target: Hero) -> Result<Option<(i32, Edge)>, Refusal> {
        let Some(who) = self.by(Skill::AuxiliaryParry) else { return Ok(None) };
        let request = Request::plain(Subject::AllyParry);
        let check = Check::new(Hero::of(target.scene, who), &request)?;
        Ok(Some((value(&check.bonus), check.edge())))
    }
}

/// The field for all that could be done for a target. `applies` says which skills would matter.
pub(super) fn field(
    fight: &Fight,
    command: &Command,
    target: Hero,
    applies: &dyn Fn(Skill) -> bool,
) -> Option<Field> {
    let (mut choices, mut chosen) = (Vec::new(), Vec::new());
    for helper in side_of(fight, target) {
        for skill in SKILLS.into_iter().filter(|&skill| applies(skill) && helper.has(skill)) {
            let id = lent(skill, helper);
            let is_chosen = command.list(arg::GUARD).any(|named| named == id);
            if is_chosen || can_use(fight, helper, skill, target.who) {
                let left = format!(" ({} left)", helper.uses_left(skill));
                let left = when(skill.daily_uses() > 0, &left);
                choices.push(Choice::new(
                    &id,
                    format!("{}’s {}{left}", helper.actor.name, skill.name),
                ));
                chosen.extend(is_chosen.then_some(id));
            }
        }
    }
    let label = format!("In defence of {}", target.actor.name);
    (!choices.is_empty()).then(|| {
        Field::new(arg::GUARD, &label, Input::Many(choices), &chosen.join(","))
            .hint("A parry or a Miracle is spent only if the blow would land")
    })
}
