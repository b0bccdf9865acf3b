//! Making a member's picture. Nothing else of the game leaves the host, but for their records.

use super::deeds::turn_now;
use super::picture::{FreeHero, Outcome, Picture, Role};
use super::roster::{Member, Roster};
use crate::campaign::Library;
use crate::fights::Footing;
use crate::records::{Character, Fight};
use crate::sheet::PlayersView;
use crate::shelf::Veil;

/// What is the same for every seat.
pub(super) struct Easel<'a> {
    library: &'a Library,
    roster: &'a Roster,
    fight: Option<&'a Fight>,
    view: PlayersView,
    turn: String,
    veil: Veil,
}

impl<'a> Easel<'a> {
    /// It shows the `wanted` fight if that is under way, and otherwise the first that is.
    pub fn new(library: &'a Library, roster: &'a Roster, wanted: &str) -> Self {
        let mut fights = library.shelf.fight_records(&roster.campaign);
        fights.retain(|fight| fight.round > 0);
        let fight = fights.iter().find(|fight| fight.id == wanted).or(fights.first()).copied();
        let view = match fight {
            Some(fight) => library.players_view(&fight.id),
            None => library.party_view(&roster.campaign),
        };
        let (turn, veil) =
            (turn_now(library, &roster.campaign), Veil::of(&library.shelf, &roster.campaign));
        Self { library, roster, fight, view: view.unwrap_or_default(), turn, veil }
    }

    pub fn picture(&self, member: &Member) -> Picture {
        let hero = member.role.hero();
        let step = member.step.as_ref().filter(|step| step.turn == self.turn);
        let label = |is_taken_back| {
            step.filter(|step| step.is_taken_back == is_taken_back)
                .map(|step| self.discreet(&step.label))
        };
        let request = member.request.as_ref();
        let is_discreet = |(_, outcome): &(u32, Outcome)| match outcome {
            Outcome::Refused(words) => !self.veil.covers(words),
            Outcome::Ask(_, _, command, _) => !command.values().any(|it| self.veil.covers(it)),
            Outcome::Done(_, next) => {
                !next.iter().flat_map(|it| it.command.values()).any(|it| self.veil.covers(it))
            }
            Outcome::Requested => true,
        };
        Picture {
            role: member.role.clone(),
            campaign: self.roster.campaign.clone(),
            view: self.view.clone(),
            free: if member.role == Role::Choosing { self.free() } else { Vec::new() },
            calls: hero.map(|hero| self.roster.calls(self.library, hero)).unwrap_or_default(),
            notes: member.notes.clone(),
            request: request.map(|it| (self.discreet(&it.title), self.discreet(&it.rule))),
            undo: label(false),
            redo: label(true),
            footing: self.fight.zip(hero).and_then(|(fight, hero)| Footing::of(fight, hero)),
            done: member.done,
            reply: member.reply.clone().filter(is_discreet),
        }
    }

    fn discreet(&self, text: &str) -> String {
        if self.veil.covers(text) { String::new() } else { text.to_owned() }
    }

    fn free(&self) -> Vec<FreeHero> {
        let free = |hero: &Character| {
            let summary = self.library.card(&hero.id).ok()?.summary;
            let (id, name) = (hero.id.clone(), hero.name.clone());
            Some(FreeHero { id, name, line: summary.line, icon: summary.icon, tint: summary.tint })
        };
        let heroes = self.library.shelf.heroes(&self.roster.campaign).into_iter();
        heroes.filter(|hero| self.roster.player_of(&hero.id).is_none()).filter_map(free).collect()
    }
}
