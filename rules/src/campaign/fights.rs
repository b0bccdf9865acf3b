//! The calls for fights, forecasts and the bench.

use super::library::Library;
use super::routing;
use crate::bench::Bench;
use crate::content;
use crate::fights::{self, Forecast, Watch};
use crate::registry::Game;
use crate::sheet::{Command, FightCard, FoeCard, Move, PlayersView, Refusal, Target, Tracker};

/// Fights.
impl Library {
    /// What a combatant can do on their turn.
    pub fn moves(&self, fight: &str, who: &str) -> Result<Vec<Move>, Refusal> {
        fights::moves(&self.shelf, fight, who)
    }

    /// Everyone at whom an aimed [`Move`]'s command can be aimed, with its chances against each.
    pub fn targets(&self, who: &str, command: &Command) -> Result<Vec<Target>, Refusal> {
        fights::targets(&self.shelf, who, command)
    }

    /// A campaign's fights: those under way, then those that are prepared.
    pub fn fights(&self, campaign: &str) -> Vec<FightCard> {
        fights::list(&self.shelf, campaign)
    }

    /// Everything that the GM sees of a fight.
    pub fn tracker(&self, fight: &str) -> Result<Tracker, Refusal> {
        fights::tracker(&self.shelf, fight)
    }

    /// Brings a tracker up to date, and says whether it may have changed. The `watch` belongs to
    /// that tracker, and both start as their defaults.
    pub fn follow_fight(
        &self,
        fight: &str,
        tracker: &mut Tracker,
        watch: &mut Watch,
    ) -> Result<bool, Refusal> {
        watch.follow(&self.shelf, fight, tracker)
    }

    /// What the players may see of a fight.
    pub fn players_view(&self, fight: &str) -> Result<PlayersView, Refusal> {
        fights::players_view(&self.shelf, fight)
    }

    /// The same of a campaign's heroes, while no fight is under way.
    pub fn party_view(&self, campaign: &str) -> Result<PlayersView, Refusal> {
        fights::party_view(&self.shelf, campaign)
    }

    /// The fight as it stands, ready to be played out many times.
    pub fn forecast(&self, fight: &str) -> Result<Forecast, Refusal> {
        fights::forecast(&self.shelf, fight)
    }

    /// The same for the party, rested, against one of the library's foes or groups.
    pub fn foe_forecast(&self, campaign: &str, entry: &str) -> Result<Forecast, Refusal> {
        fights::Lair::open(&self.shelf, campaign)?.forecast(entry)
    }

    /// That foe's or group's page in the bestiary.
    pub fn foe_card(&self, campaign: &str, entry: &str) -> Result<FoeCard, Refusal> {
        content::foe_card(&self.shelf, campaign, entry)
    }

    /// Reads a question for the balance bench. Only its arguments count, and the bench's
    /// [sentence](Bench::sentence) gives them. An unknown `campaign` gives the default rules.
    pub fn bench(&self, game: Game, campaign: &str, question: &Command) -> Result<Bench, Refusal> {
        Bench::new(&self.shelf, (game, campaign), question, routing::apply)
    }
}
