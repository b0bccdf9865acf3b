//! Every call that the app makes, each forwarded to its room.

use serde_json::Value;

use super::routing;
use crate::bench::Bench;
use crate::content::{EntryIndex, Filter};
use crate::dice::TableDice;
use crate::fights::{Forecast, Watch};
use crate::heroes::HeroCard;
use crate::house::{CampaignCard, Review, Rulebook, TableCard};
use crate::journal::JournalIndex;
use crate::parts::{Need, Part, part};
use crate::play::{Stop, Transcript};
use crate::recovery::{Deletion, Restoration};
use crate::registry::Game;
use crate::sheet::{
    Block, Button, Command, Contents, Creation, Entry, FightCard, Happening, Local, Move, Offer,
    PersonPage, PlayersView, RaceCard, RaceRoll, Refusal, Region, Section, Sender, SessionPage,
    Sheet, StashView, Target, Tracker,
};
use crate::sheet::{Category, EntryPage, Listed};
use crate::shelf::{Applied, Changeset, Delta, Key, Kind, Record, RestorePoint, Shelf, Undo};
use crate::sync::{Arrival, Import};
use crate::{content, fights, heroes, house, journal, recovery, sync};

/// Campaigns, their characters, fights and logs. Only [`Library::commit`] changes one by the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    pub(crate) shelf: Shelf,
}

type Apply = fn(&Shelf, &str, &Command, &Transcript) -> Result<Applied, Stop>;
type LayOut = fn(&Shelf, &str, &Command) -> Result<Offer, Refusal>;

/// These two reach nearly every room, and neither a list of campaigns nor a shared sheet needs them.
static COMMANDS: &Part<(Apply, LayOut)> =
    part!(commands: (Apply, LayOut) = (routing::apply, routing::offer));

fn commands() -> Result<(Apply, LayOut), Refusal> {
    COMMANDS.get().ok_or_else(|| Refusal::new("Tableside is still loading. Try again."))
}

/// Commands.
impl Library {
    /// The part without which [`Library::apply`] and [`Library::offer`] refuse.
    pub fn commands() -> Need {
        COMMANDS
    }

    /// Works out what a command would change, without changing anything.
    ///
    /// The `subject` is the id of a character, a fight, a campaign or a game. The views give the commands
    /// that suit each; a game takes `new-campaign` and `sample`. Any subject, even an empty one,
    /// takes `roll-dice` with the argument `dice`.
    pub fn apply(
        &self,
        subject: &str,
        command: &Command,
        transcript: &Transcript,
    ) -> Result<Applied, Stop> {
        commands()?.0(&self.shelf, subject, command, transcript)
    }

    /// Lays out a command before it is applied: its arguments, odds and warnings.
    pub fn offer(&self, subject: &str, command: &Command) -> Result<Offer, Refusal> {
        commands()?.1(&self.shelf, subject, command)
    }

    /// Who may send a command's verb to this subject.
    pub fn sender(&self, subject: &str, command: &Command) -> Result<Sender, Refusal> {
        routing::sender(&self.shelf, subject, command)
    }

    /// Makes the changes.
    pub fn commit(&mut self, changes: Changeset) -> Undo {
        self.shelf.commit(changes)
    }
}

/// Ways back.
impl Library {
    /// The changes that take back just the fields that an earlier changeset changed.
    /// It is refused if one of those has changed again since, as from another tab.
    pub fn reverse(&self, delta: &Delta, seed: u64) -> Result<Changeset, Refusal> {
        self.shelf.reverse(delta, seed)
    }

    /// The same, straight from what the commit gave.
    pub fn undo(&self, undo: &Undo) -> Result<Changeset, Refusal> {
        self.reverse(&undo.delta(), 0)
    }

    /// The changes that make an earlier changeset again, in the records that have `lost` it.
    ///
    /// Where someone else has changed the same field, `rerun` works the change out afresh. If it
    /// cannot, their value stays.
    pub fn replay(
        &self,
        delta: &Delta,
        lost: &[Key],
        rerun: &dyn Fn() -> Option<Changeset>,
        seed: u64,
    ) -> Changeset {
        self.shelf.replay(delta, lost, rerun, seed)
    }

    /// The same for a merge, from the records as it left them. What is here wins each clash.
    pub fn merge_again(&self, records: &[(Key, Value)], seed: u64) -> Changeset {
        recovery::merge_again(&self.shelf, records, seed)
    }

    /// What these changes would delete, each thing with all that it takes to restore it.
    pub fn deletions(&self, changes: &Changeset) -> Vec<Deletion> {
        recovery::deletions(&self.shelf, changes)
    }

    /// Whether restoring it would bring anything back.
    pub fn lacks(&self, deletion: &Deletion) -> bool {
        recovery::lacks(&self.shelf, deletion)
    }

    /// Works out bringing a deletion back. If its campaign has gone too, that comes from the first
    /// of `others` that holds it.
    pub fn restore(
        &self,
        deletion: &Deletion,
        others: &[Deletion],
        choices: &Command,
        seed: u64,
    ) -> Result<Restoration, Refusal> {
        recovery::restore(&self.shelf, deletion, others, choices, seed)
    }

    /// The heroes to keep as they stand, before these changes: those who gain a level or are
    /// rebuilt, and any other for whom it `starts_play`.
    pub fn restore_points(
        &self,
        changes: &Changeset,
        starts_play: &dyn Fn(&str) -> bool,
    ) -> Vec<RestorePoint> {
        recovery::restore_points(&self.shelf, changes, starts_play)
    }

    /// What going back to a restore point would change, each in a few words: "HP 12 → 30".
    pub fn changes_back_to(&self, point: &RestorePoint) -> Vec<String> {
        recovery::changes_back_to(&self.shelf, point).unwrap_or_default()
    }

    /// Works out making a hero as they were at a restore point. That is a new change like any other.
    pub fn go_back(&self, point: &RestorePoint, seed: u64) -> Result<Applied, Stop> {
        recovery::go_back(&self.shelf, point, seed)
    }
}

/// Records, in and out of storage.
impl Library {
    /// Takes in a saved record, in place of any with the same key.
    pub fn load(&mut self, key: Key, json: &Value) -> Result<(), Refusal> {
        self.shelf.load(key, json)
    }

    /// Lets go of a record that is no longer saved.
    pub fn unload(&mut self, key: &Key) {
        self.shelf.put(key.clone(), None);
    }

    /// A record as it is to be saved.
    pub fn json(&self, key: &Key) -> Option<Value> {
        self.shelf.json(key)
    }

    /// The records from which another library can play out a campaign's fights and its bench.
    pub fn to_play_out(&self, campaign: &str) -> Vec<(Key, Value)> {
        let is_needed = |(key, record): &(&Key, &Record)| {
            record.campaign().unwrap_or(&key.id) == campaign
                && ![Kind::Log, Kind::Journal].contains(&key.kind)
        };
        self.shelf
            .records()
            .filter(is_needed)
            .map(|(key, record)| (key.clone(), record.json()))
            .collect()
    }

    /// A record as compact text, which is much quicker for a large fight.
    pub fn text(&self, key: &Key) -> Option<String> {
        self.shelf.get(key.kind, &key.id).map(Record::text)
    }

    /// What happened lately in a campaign, oldest first.
    pub fn log(&self, campaign: &str) -> &[Entry] {
        self.shelf.log(campaign)
    }
}

/// Campaigns and their house rules.
impl Library {
    /// A campaign's rule switches, then the rulings that have none.
    pub fn settings(&self, id: &str) -> Result<Vec<Section>, Refusal> {
        house::settings(&self.shelf, id)
    }

    /// The game's tables, then the campaign's own regions, oldest first.
    pub fn tables(&self, campaign: &str) -> Vec<TableCard> {
        house::tables(&self.shelf, campaign)
    }

    /// Checks lines, laid out as in [`TableCard::lines`], for one of a campaign's tables.
    /// Blank lines are ignored, and the rest may be in any order.
    pub fn review_table(
        &self,
        campaign: &str,
        table: &str,
        lines: &[Vec<String>],
    ) -> Result<Review, Refusal> {
        self.review_table_on(campaign, table, lines, None)
    }

    /// The same, against the dice that the GM chose. With none, the rolls tell which they are.
    pub fn review_table_on(
        &self,
        campaign: &str,
        table: &str,
        lines: &[Vec<String>],
        dice: Option<TableDice>,
    ) -> Result<Review, Refusal> {
        house::review_table(&self.shelf, campaign, table, lines, dice)
    }

    /// The sentences of a table's cell of effects. Their commands go to [`Library::amended_cell`].
    pub fn cell_sentences(&self, campaign: &str, cell: &str) -> Vec<Block> {
        house::cell_sentences(&self.shelf, campaign, cell)
    }

    /// A cell of effects after one change to its sentences.
    pub fn amended_cell(
        &self,
        campaign: &str,
        cell: &str,
        command: &Command,
    ) -> Result<String, Refusal> {
        house::amended_cell(&self.shelf, campaign, cell, command)
    }

    /// `campaign` gives the house rules; an unknown one gives the defaults.
    /// The buttons of the rulings are commands for that campaign. It is empty until the game is loaded.
    pub fn rulebook(&self, game: Game, campaign: &str) -> Rulebook {
        house::rulebook(&self.shelf, game, campaign)
    }

    /// Whether [`Library::rulebook`] would give this again, so that it can be kept.
    pub fn still_plays_by(&self, rulebook: &Rulebook, game: Game, campaign: &str) -> bool {
        house::still_plays_by(&self.shelf, rulebook, game, campaign)
    }

    /// The region and level that a campaign's new heroes start with, where its game has them.
    pub fn starting(&self, id: &str) -> Result<Block, Refusal> {
        house::starting(&self.shelf, id)
    }

    /// Every campaign. One whose own record is lost is listed too, so that its heroes can be found.
    pub fn campaigns(&self) -> Vec<CampaignCard> {
        house::campaigns(&self.shelf)
    }

    /// The campaigns among saved records, read without their games' code.
    pub fn campaigns_among(records: &[(&Key, &Value)]) -> Vec<CampaignCard> {
        house::campaigns_among(records)
    }

    /// The game's regions, then the campaign's own.
    pub fn regions(&self, game: Game, campaign: &str) -> Vec<Region> {
        house::regions(&self.shelf, game, campaign)
    }
}

/// Heroes, and the race roller. For that, a campaign that is unknown gives the default rules.
impl Library {
    /// What the campaign's heroes can do together. Each button's subject is the campaign.
    pub fn party_actions(&self, id: &str) -> Result<Vec<Button>, Refusal> {
        heroes::party_actions(&self.shelf, id)
    }

    /// A campaign's characters, drafts included, oldest first.
    pub fn party(&self, campaign: &str) -> Vec<HeroCard> {
        heroes::party(&self.shelf, campaign)
    }

    /// One character at a glance.
    pub fn card(&self, id: &str) -> Result<HeroCard, Refusal> {
        heroes::card(&self.shelf, id)
    }

    /// A character's whole sheet.
    pub fn sheet(&self, id: &str) -> Result<Sheet, Refusal> {
        let mut sheet = heroes::sheet(&self.shelf, id)?;
        let home = self.shelf.campaign_record(&self.shelf.character(id)?.campaign);
        if home.is_ok_and(|home| !home.player) {
            content::offer_keeping(&mut sheet);
        }
        Ok(sheet)
    }

    /// Rolls on a region's table.
    pub fn roll_race(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        dice: &Transcript,
    ) -> Result<RaceRoll, Stop> {
        heroes::roll_race(&self.shelf, game, campaign, region, dice)
    }

    /// Takes the first roll as it was typed, as a number or as faces, and rolls any second die.
    pub fn enter_race_roll(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        typed: &str,
        dice: &Transcript,
    ) -> Result<RaceRoll, Stop> {
        heroes::enter_race_roll(&self.shelf, game, campaign, region, typed, dice)
    }

    /// Reads a roll on a region's table. Its `make` is a command for the campaign.
    pub fn race(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        roll: RaceRoll,
    ) -> Result<RaceCard, Refusal> {
        heroes::race(&self.shelf, game, campaign, region, roll)
    }

    /// Rolls up to 100 of a region's people. Each one's `make` is a command for the campaign.
    pub fn crowd(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        size: usize,
        dice: &Transcript,
    ) -> Result<Vec<Local>, Stop> {
        heroes::crowd(&self.shelf, game, campaign, region, size, dice)
    }

    /// A draft's steps, and its sheet so far.
    pub fn creation(&self, id: &str) -> Result<Creation, Refusal> {
        let mut creation = heroes::creation(&self.shelf, id)?;
        content::stock_creation(&self.shelf, self.shelf.character(id)?, &mut creation);
        Ok(creation)
    }
}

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
    pub fn foe_card(&self, campaign: &str, entry: &str) -> Result<crate::sheet::FoeCard, Refusal> {
        crate::content::foe_card(&self.shelf, campaign, entry)
    }

    /// Reads a question for the balance bench. Only its arguments count, and the bench's
    /// [sentence](Bench::sentence) gives them. An unknown `campaign` gives the default rules.
    pub fn bench(&self, game: Game, campaign: &str, question: &Command) -> Result<Bench, Refusal> {
        Bench::new(&self.shelf, (game, campaign), question, routing::apply)
    }
}

/// A campaign's journal. With `for_players`, each view holds only their part.
impl Library {
    /// Its sessions and people.
    pub fn journal(&self, campaign: &str, for_players: bool) -> Contents {
        journal::contents(&self.shelf, campaign, for_players)
    }

    /// One session.
    pub fn session(&self, campaign: &str, id: &str, for_players: bool) -> Option<SessionPage> {
        journal::session_page(&self.shelf, campaign, id, for_players)
    }

    /// One person.
    pub fn person(&self, campaign: &str, id: &str, for_players: bool) -> Option<PersonPage> {
        journal::person_page(&self.shelf, campaign, id, for_players)
    }

    /// What has happened that no session has taken yet.
    pub fn news(&self, campaign: &str) -> Vec<(Happening, String)> {
        journal::news(&self.shelf, campaign)
    }

    /// The party's coins and items.
    pub fn stash(&self, campaign: &str) -> Result<StashView, Refusal> {
        journal::stash_view(&self.shelf, campaign)
    }

    /// All of it, ready to search.
    pub fn journal_index(&self, campaign: &str, for_players: bool) -> JournalIndex {
        journal::index(&self.shelf, campaign, for_players)
    }

    /// All of it as Markdown.
    pub fn journal_as_markdown(
        &self,
        campaign: &str,
        for_players: bool,
    ) -> Result<String, Refusal> {
        journal::markdown(&self.shelf, campaign, for_players)
    }
}

/// A campaign's own entries, and its game's.
impl Library {
    /// Those of one tab, ready to search.
    pub fn entry_index(&self, campaign: &str, tab: Category, filter: Filter) -> EntryIndex {
        content::index(&self.shelf, campaign, tab, filter)
    }

    /// Some of them, each in a line.
    pub fn entries(&self, campaign: &str, ids: &[&str]) -> Vec<Listed> {
        content::listed(&self.shelf, campaign, ids)
    }

    /// One of them, open.
    pub fn entry(&self, campaign: &str, id: &str) -> Option<EntryPage> {
        content::page(&self.shelf, campaign, id)
    }
}

/// Links and backups.
impl Library {
    /// A campaign's name, house rules, region and starting level, with none of the GM's secrets.
    pub fn invite(&self, id: &str) -> Result<Value, Refusal> {
        sync::invite(&self.shelf, id)
    }

    /// The same with its finished heroes, or with `only` one of them, and without their notes.
    pub fn send_to_players(&self, id: &str, only: Option<&str>) -> Result<Value, Refusal> {
        sync::send_to_players(&self.shelf, id, only, None)
    }

    /// The same with one session's recap in place of the latest, if it is shared.
    pub fn send_recap(
        &self,
        id: &str,
        only: Option<&str>,
        session: &str,
    ) -> Result<Value, Refusal> {
        sync::send_to_players(&self.shelf, id, only, Some(session))
    }

    /// A character with as much of their campaign as their sheet depends on.
    pub fn share(&self, id: &str) -> Result<Value, Refusal> {
        self.share_as(id, true)
    }

    /// The same, perhaps without the notes.
    pub fn share_as(&self, id: &str, with_notes: bool) -> Result<Value, Refusal> {
        sync::share(&self.shelf, id, with_notes)
    }

    /// A library of just what was shared, and the character's id in it.
    pub fn from_shared(shared: &Value) -> Result<(Self, String), Refusal> {
        sync::from_shared(shared).map(|(shelf, id)| (Self { shelf }, id))
    }

    /// Lays out any link. `choices` holds what has been set in its fields and clashes.
    pub fn arrival(&self, shared: &Value, choices: &Command) -> Result<Arrival, Refusal> {
        sync::arrival(&self.shelf, shared, choices)
    }

    /// Works out taking a link in, by one of its [`Arrival::confirm`].
    pub fn receive(&self, shared: &Value, command: &Command, seed: u64) -> Result<Applied, Stop> {
        sync::receive(&self.shelf, shared, command, seed)
    }

    /// Saves a shared character without replacing anyone: beside their other copy, if it differs.
    pub fn adopt(&self, shared: &Value, seed: u64) -> Result<Applied, Stop> {
        sync::adopt(&self.shelf, shared, seed)
    }

    /// The records in a backup: of a campaign and all in it, of a character and their campaign,
    /// or of everything if `id` is empty.
    pub fn keys_of(&self, id: &str) -> Vec<Key> {
        sync::keys_of(&self.shelf, id)
    }

    /// Works out an import, without changing anything. Records keep their ids, and are merged with
    /// any copy that is here. `choices` holds the answers to its clashes.
    ///
    /// With `keep_campaigns`, a campaign that is here keeps its house rules: one hero's backup
    /// should not change their whole table's.
    pub fn import(
        &self,
        records: &[(Key, Value)],
        keep_campaigns: bool,
        choices: &Command,
        seed: u64,
    ) -> Import {
        sync::import(&self.shelf, records, keep_campaigns, choices, seed)
    }
}
