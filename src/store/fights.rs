//! Which fight this tab shows, and to whom.

use leptos::prelude::*;
use tableside_rules::campaign::CampaignCard;
use tableside_rules::live::Shut;
use tableside_rules::sheet::FightCard;

use super::state::Store;
use super::table::SeatView;
use crate::browser::preferences;
use crate::route::Route;

impl Store {
    /// The current campaign's fights, those under way first.
    pub fn fights(self) -> Vec<FightCard> {
        self.fights.get()
    }

    pub fn fight(self) -> Option<FightCard> {
        let fights = self.fights();
        let chosen = fights.iter().position(|fight| fight.id == *self.fight.read());
        fights.into_iter().nth(chosen.unwrap_or(0))
    }

    pub fn choose_fight(self, id: &str) {
        preferences::remember("fight", id);
        self.fight.set(id.to_owned());
        self.desk.write().clear_table();
    }

    /// Shows this fight in the tracker, if that is open on another.
    pub(super) fn turn_to_fight(self, id: &str) {
        let is_shown = self.fight().is_some_and(|shown| shown.id == id);
        if is_shown || *self.route.read_untracked() != Route::Fight {
            return;
        }
        let holds = |campaign: &CampaignCard| {
            self.library(|library| library.fights(&campaign.id)).iter().any(|fight| fight.id == id)
        };
        if let Some(campaign) = self.campaigns().into_iter().find(holds) {
            self.choose_campaign(&campaign.id);
            self.choose_fight(id);
        }
    }

    /// This device's seat, if the current campaign is the one that it plays in.
    pub fn own_seat(self) -> Option<SeatView> {
        let seat = self.table.seat.get()?;
        let is_lost = matches!(seat.shut, Some(Shut::Removed | Shut::NotNow));
        let campaign = self.campaign().filter(|campaign| campaign.player || seat.is_open)?;
        (!is_lost && campaign.id == seat.campaign).then_some(seat)
    }

    pub fn is_handed_over(self) -> bool {
        self.handed.get()
    }

    /// Hides the GM's material from this tab, or shows it again.
    pub fn hand_over(self, handed: bool) {
        if let Some(campaign) = self.campaign() {
            self.choose_campaign(&campaign.id);
        }
        preferences::hold("handed", &handed.into());
        self.handed.set(handed);
        self.vault.write().is_handed_over = handed;
        self.desk.write().clear_table();
    }
}
