//! Sends each of a fight's verbs to where it is carried out.

use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use super::{
    catalogue, combatants, conditions, ending, flow, foes, groups, roster, session, strikes,
};
use crate::play::Stop;
use crate::records::{Campaign, Fight, Presence};
use crate::sheet::{Command, Offer, Refusal, Verbs};
use crate::shelf::{Key, Kind, Shelf, Work, name_in, rename_offer};

/// The fight that a command is meant for, if it is meant for one.
pub(crate) fn addressed<'a>(
    shelf: &'a Shelf,
    subject: &str,
    command: &Command,
) -> Option<Result<&'a Fight, Refusal>> {
    match command.get(arg::FIGHT) {
        Some(id) => Some(shelf.fight(id)),
        None => shelf.fight(subject).ok().map(Ok),
    }
}

pub(crate) fn create(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Stop> {
    let others = work.shelf.fight_records(&work.campaign);
    let order = others.iter().map(|other| other.order.saturating_add(1)).max().unwrap_or(1);
    let name = name_in(command, true)?;
    let fight = Fight {
        id: work.play.record_id(),
        game: campaign.game.clone(),
        campaign: work.campaign.clone(),
        order,
        name: if name.is_empty() { format!("Fight {order}") } else { name },
        ..Fight::default()
    };
    work.opened = Some(Key::new(Kind::Fight, &fight.id));
    let heroes = if command.flag(arg::PARTY) { roster::party(work.shelf, &fight) } else { vec![] };
    roster::join(work, fight, heroes, Vec::new(), command)?;
    work.label = "New fight".to_owned();
    Ok(())
}

pub(crate) fn apply(
    work: &mut Work,
    fight: &Fight,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    work.campaign.clone_from(&fight.campaign);
    work.contestant = Some(subject.to_owned());
    let verb = FightVerb::of(command)?;
    let staged: Staged = match verb {
        FightVerb::AddParty | FightVerb::AddHero => {
            return roster::add_heroes(work, fight, command);
        }
        FightVerb::AddFoe | FightVerb::AddBlock | FightVerb::AddNpcs => {
            return foes::add(work, fight, verb, command);
        }
        // The library takes those that keep and forget.
        FightVerb::Foes | FightVerb::Keep | FightVerb::KeepGroup | FightVerb::Forget => {
            return Err(Refusal::unknown(command).into());
        }
        FightVerb::End => {
            let bout = session::open(work, fight.clone())?;
            return ending::end(work, bout, command);
        }
        FightVerb::Name => rename,
        FightVerb::Initiative if command.flag(arg::OWN) => flow::own_initiative,
        FightVerb::Next if command.flag(arg::OWN) => flow::end_own_turn,
        FightVerb::Start | FightVerb::Initiative => {
            |work, bout, _, command| flow::start(work, bout, command)
        }
        FightVerb::Next => |work, bout, _, _| flow::next(work, bout),
        FightVerb::Each => |work, bout, _, command| flow::each(bout, command, &mut work.play),
        FightVerb::Strike if groups::is_for_a_group(command) => groups::strike,
        FightVerb::Strike => strikes::strike,
        FightVerb::Condition => conditions::add,
        FightVerb::UsePower => conditions::use_power,
        FightVerb::EndEffect => conditions::end,
        FightVerb::Earlier | FightVerb::Later => combatants::shift,
        FightVerb::Hide => combatants::hide,
        FightVerb::PlayerRun => combatants::hand_over,
        FightVerb::Dismiss => combatants::dismiss,
        FightVerb::EditBlock => combatants::edit_block,
        FightVerb::Spend => combatants::spend,
        FightVerb::Stance => combatants::stance,
        FightVerb::Flee => |work, bout, id, _| combatants::be(work, bout, id, Presence::Fled),
        FightVerb::Fall => |work, bout, id, _| combatants::be(work, bout, id, Presence::Beaten),
        FightVerb::Return => |work, bout, id, _| combatants::be(work, bout, id, Presence::Here),
        FightVerb::Remove => |work, bout, id, _| combatants::be(work, bout, id, Presence::Gone),
    };
    let mut bout = session::open(work, fight.clone())?;
    staged(work, &mut bout, subject, command)?;
    Ok(session::close(work, bout, false)?)
}

/// Carries out a verb, for a subject, on a fight whose combatants are on the stage.
type Staged = fn(&mut Work, &mut Bout, &str, &Command) -> Result<(), Stop>;

fn rename(work: &mut Work, bout: &mut Bout, _: &str, command: &Command) -> Result<(), Stop> {
    (bout.fight.name, work.label) = (name_in(command, false)?, "Rename".to_owned());
    Ok(())
}

pub(crate) fn offer(
    shelf: &Shelf,
    fight: &Fight,
    subject: &str,
    command: &Command,
) -> Result<Offer, Refusal> {
    let bout = session::bout(shelf, fight)?;
    match FightVerb::of(command)? {
        FightVerb::Name => Ok(rename_offer(&fight.name, command)),
        FightVerb::Foes => catalogue::offer(shelf, &bout, command),
        FightVerb::AddBlock | FightVerb::EditBlock => {
            foes::block_offer(shelf, &bout, subject, command)
        }
        FightVerb::AddNpcs => foes::npc_offer(&bout, command),
        FightVerb::Initiative => flow::initiative_offer(&bout, command),
        FightVerb::Each => flow::each_offer(&bout, command),
        FightVerb::End => ending::offer(&bout, command),
        FightVerb::Strike if groups::is_for_a_group(command) => {
            groups::offer(&bout, subject, command)
        }
        FightVerb::Strike => strikes::offer(&bout, subject, command),
        FightVerb::Condition => conditions::offer(&bout, subject, command),
        FightVerb::EndEffect => conditions::end_offer(&bout, subject, command),
        FightVerb::UsePower => bout.stage().power_offer(bout.need(subject)?, command, false),
        FightVerb::Start
        | FightVerb::Next
        | FightVerb::AddParty
        | FightVerb::AddHero
        | FightVerb::AddFoe
        | FightVerb::Keep
        | FightVerb::KeepGroup
        | FightVerb::Forget
        | FightVerb::Dismiss
        | FightVerb::Earlier
        | FightVerb::Later
        | FightVerb::Hide
        | FightVerb::PlayerRun
        | FightVerb::Spend
        | FightVerb::Stance
        | FightVerb::Flee
        | FightVerb::Fall
        | FightVerb::Return
        | FightVerb::Remove => Err(Refusal::unknown(command)),
    }
}
