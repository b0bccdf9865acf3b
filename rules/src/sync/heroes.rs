//! A hero's link: saved as someone new, or merged with the copy that is here.

use serde_json::Value;

use super::arrival::{Arrival, Comparison, Merges};
use super::copies::Copies;
use super::facts::Facts;
use super::meeting::{LINK, Meeting, meet, merges};
use super::packing::LIBRARY;
use super::packing::from_shared;
use super::verbs::{LinkVerb, arg};
use crate::content;
use crate::house::{save_new, unused_name};
use crate::play::Stop;
use crate::records::{Campaign, Character, HouseRules};
use crate::registry::Game;
use crate::sheet::{Button, Choice, Command, Field, Input, Refusal};
use crate::shelf::{Key, Kind, Part, Record, Shelf, Work};

/// The value of [`arg::INTO`] for a campaign that is made from the link's.
const NEW: &str = "new";

struct Link<'a> {
    shelf: &'a Shelf,
    hero: Character,
    campaign: Campaign,
    /// The same hero on this device.
    ours: Option<&'a Character>,
}

/// The copy on this device of a hero who comes in a link.
pub(super) fn copy_here<'a>(shelf: &'a Shelf, hero: &Character) -> Option<&'a Character> {
    let same = |ours: &&Character| ours.game == hero.game && !ours.foe && ours.draft.is_none();
    shelf.character(&hero.id).ok().filter(same)
}

pub(super) fn meet_hero(
    [ours, theirs]: [&Character; 2],
    house: &HouseRules,
    choices: &Command,
    seed: u64,
) -> Result<Meeting, Refusal> {
    let key = Key::new(Kind::Character, &ours.id);
    let [ours, theirs] = [ours, theirs].map(|hero| Record::Character(hero.clone().into()));
    meet(&Copies::new(key, [&ours, &theirs], house, seed), choices, LINK)
}

impl<'a> Link<'a> {
    fn read(shelf: &'a Shelf, shared: &Value) -> Result<Self, Refusal> {
        let (theirs, id) = from_shared(shared)?;
        let hero = theirs.character(&id)?.clone();
        let campaign =
            Campaign { player: false, ..theirs.campaign_record(&hero.campaign)?.clone() };
        Ok(Self { shelf, campaign, ours: copy_here(shelf, &hero), hero })
    }

    /// The id of the campaign here that they go into. `None` makes one from the link's.
    fn home<'b>(&'b self, command: &'b Command) -> Option<&'b str> {
        if let Some(ours) = self.ours {
            return Some(&ours.campaign);
        }
        let chosen = command.get(arg::INTO);
        let id = chosen.unwrap_or(&self.hero.campaign);
        let of_the_game =
            || self.shelf.campaign_records().filter(|one| one.1.game == self.hero.game);
        if of_the_game().any(|(ours, _)| ours == id) {
            return Some(id);
        }
        // A GM who sent no invite still wants the hero in their one party.
        let (only, campaign) = of_the_game().next().filter(|_| of_the_game().count() == 1)?;
        (chosen.is_none() && !self.has_other_rules(campaign)).then_some(only)
    }

    /// Whether its sheet is not the one that is here.
    fn differs(&self) -> bool {
        let sheet = |hero: &Character| Record::Character(hero.clone().into()).part(&Part::Sheet);
        self.ours.is_none_or(|ours| sheet(ours) != sheet(&self.hero))
    }

    fn has_other_rules(&self, home: &Campaign) -> bool {
        let rules = |campaign: &Campaign| {
            Record::Campaign(Campaign { name: String::new(), ..campaign.clone() })
                .part(&Part::Rules)
        };
        rules(home) != rules(&self.campaign)
    }

    /// The hero's own account and the party's stash. Nothing else of a campaign changes by their link.
    fn meet_account(
        &self,
        home: &str,
        choices: &Command,
        seed: u64,
    ) -> Result<Option<Meeting>, Refusal> {
        let stash = (home == self.hero.campaign).then_some(Part::Stash);
        let parts: Vec<Part> = stash.into_iter().chain(Part::account_of(&self.hero)).collect();
        let ours = self.shelf.get(Kind::Campaign, home).filter(|_| !parts.is_empty());
        let Some(ours) = ours else { return Ok(None) };
        let (key, theirs) =
            (Key::new(Kind::Campaign, home), Record::Campaign(self.campaign.clone()));
        let all = Copies::new(key, [ours, &theirs], self.shelf.house(home), seed);
        meet(&Copies { parts, ..all }, choices, LINK).map(Some)
    }

    fn meet_hero(&self, choices: &Command, seed: u64) -> Result<Option<Meeting>, Refusal> {
        let met = |ours: &Character| {
            meet_hero([ours, &self.hero], self.shelf.house(&ours.campaign), choices, seed)
        };
        self.ours.map(met).transpose()
    }

    fn home_field(&self, home: Option<&str>) -> Option<Field> {
        let of_the_game = self.shelf.campaign_records().filter(|one| one.1.game == self.hero.game);
        let mut choices: Vec<_> =
            of_the_game.map(|(id, campaign)| Choice::new(id, &campaign.name)).collect();
        choices.first()?;
        choices.push(Choice::new(NEW, "A new campaign, with the sender’s house rules"));
        Some(Field::new(arg::INTO, "Save into", Input::One(choices), &home.unwrap_or(NEW)))
    }

    /// What the house rules here do to the hero's numbers.
    fn under(&self, home: &Campaign) -> Result<Option<Comparison>, Refusal> {
        if !self.has_other_rules(home) {
            return Ok(None);
        }
        let sent = Facts::of(&self.campaign.house, &self.hero, false)?;
        let differences = sent.against(&Facts::of(&home.house, &self.hero, true)?);
        Ok((!differences.is_empty()).then(|| Comparison {
            heading: "House rules".to_owned(),
            note: "A saved hero follows the campaign here",
            sides: ["Under the sender’s", "Under yours"],
            differences,
        }))
    }
}

fn told(merges: &Merges, has_more: bool) -> &'static str {
    let has_own = merges.each.iter().any(|merge| {
        !merge.clashes.is_empty()
            || !merge.added.is_empty()
            || merge.kept.iter().any(|kept| !kept.arrives)
    });
    match (merges.each.is_empty(), has_own, has_more) {
        (true, _, true) => "is here already, and this link has nothing that your copy lacks.",
        (true, ..) => "is here already, with nothing to update.",
        (_, true, _) => "is here already, and has changed on both sides.",
        _ => "is here already, and has changed in the link.",
    }
}

pub(super) fn arrival(
    shelf: &Shelf,
    shared: &Value,
    choices: &Command,
) -> Result<Arrival, Refusal> {
    let link = Link::read(shelf, shared)?;
    let (game, home) = (Game::saved_as(&link.hero.game)?, link.home(choices));
    let account = link.meet_account(home.unwrap_or_default(), choices, 0)?;
    let merges = merges(link.meet_hero(choices, 0)?.iter().chain(&account), choices, LINK);
    let here = home.and_then(|id| shelf.campaign_record(id).ok());
    let comparisons =
        here.map(|here| link.under(here)).transpose()?.flatten().into_iter().collect();
    let (note, choice, confirm) = match link.ours {
        Some(ours) => {
            let label = if merges.each.is_empty() { "Open" } else { "Update" };
            let confirm = vec![
                Button::does(label, LinkVerb::Update.taking(choices)).primary(),
                Button::does("Keep both", LinkVerb::Save.with(arg::COPY, true)),
            ];
            (format!("{} {}", ours.name, told(&merges, link.differs())), None, confirm)
        }
        None => {
            let game = game.cover().name;
            let save = LinkVerb::Save.taking(choices).with(arg::INTO, home.unwrap_or(NEW));
            let note =
                format!("Someone shared this {game} sheet with you. Save a copy to roll from it.");
            (
                note,
                link.home_field(home),
                vec![Button::does("Save under these rules", save).primary()],
            )
        }
    };
    let (name, party) = (link.hero.name.clone(), None);
    Ok(Arrival { game, name, invite: false, party, note, choice, merges, comparisons, confirm })
}

pub(super) fn receive(work: &mut Work, shared: &Value, command: &Command) -> Result<(), Stop> {
    let (shelf, seed) = (work.shelf, work.play.seed());
    let link = Link::read(shelf, shared)?;
    let meeting = link.meet_hero(command, seed)?.filter(|meeting| {
        LinkVerb::Update.is(command)
            || !command.flag(arg::COPY) && !link.differs() && meeting.changes_nothing()
    });
    let (is_copy, is_untouched) = (
        meeting.is_none() && link.ours.is_some(),
        meeting.as_ref().is_some_and(Meeting::changes_nothing),
    );
    match meeting {
        Some(meeting) => {
            meeting.take(work, Key::new(Kind::Character, &link.hero.id))?;
            work.label = format!("Update {}", work.cast[0].name);
        }
        None => newcomer(work, &link, command),
    }
    let (id, home) = (work.cast[0].id.clone(), work.cast[0].campaign.clone());
    (work.opened, work.campaign) = (Some(Key::new(Kind::Character, &id)), home.clone());
    content::take_entries(work, &shared[LIBRARY])?;
    if let Some(account) = link.meet_account(&home, command, seed)?.filter(|_| !is_copy) {
        account.take(work, Key::new(Kind::Campaign, &home))?;
    }
    match shelf.campaign_record(&home) {
        Ok(home) if !is_untouched && link.has_other_rules(home) => work.settle(&home.house, 0..1),
        _ => Ok(()),
    }
}

fn newcomer(work: &mut Work, link: &Link, command: &Command) {
    let (shelf, mut hero) = (work.shelf, link.hero.clone());
    let taken = shelf.meanings();
    if let Some(home) = link.home(command) {
        home.clone_into(&mut hero.campaign);
    } else {
        if taken.contains_key(&hero.campaign) {
            hero.campaign = work.play.record_id();
        }
        let sent = link.campaign.clone();
        work.merged(Key::new(Kind::Campaign, &hero.campaign), Record::Campaign(sent.clone()));
        save_new(work, &hero.campaign, Campaign { name: unused_name(shelf, &sent.name), ..sent });
    }
    if link.ours.is_some_and(|ours| ours.name == hero.name) {
        hero.name += " (copy)";
    }
    hero.order = shelf.next_order(&hero.campaign);
    if taken.contains_key(&hero.id) {
        hero.id = work.play.record_id();
    } else {
        work.merged(Key::new(Kind::Character, &hero.id), Record::Character(hero.clone().into()));
    }
    work.label = format!("Save {}", hero.name);
    work.cast = vec![hero];
}
