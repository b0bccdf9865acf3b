//! A campaign sent to its players: an invite, or the house rules with the party's heroes.

use serde_json::Value;

use super::arrival::{Arrival, Comparison};
use super::copies::Copies;
use super::facts::Facts;
use super::heroes::{copy_here, meet_hero};
use super::meeting::{LINK, Meeting, meet, merges};
use super::packing::{
    HEROES, INVITE, JOURNAL, LIBRARY, campaign_to_send, hero_to_send, place_in_party,
};
use super::verbs::{LinkVerb, arg};
use crate::heroes::{first_draft, placed};
use crate::house::{save_new, unused_name};
use crate::merge::Take;
use crate::play::{NOBODY, Stop};
use crate::records::{Campaign, Character, HouseRules, within};
use crate::registry::Game;
use crate::sheet::{Button, Choice, Command, Entry, Field, Input, Refusal};
use crate::shelf::{Key, Kind, Part, Record, Shelf, Work, admit};
use crate::{content, journal};

const MAX_HEROES: usize = 500;

/// A link, merged as far as it has been chosen.
struct Visit<'a> {
    id: &'a str,
    theirs: Campaign,
    ours: Option<&'a Campaign>,
    /// With the campaign that is here.
    meeting: Option<Meeting>,
    /// Each hero in the link, with their meeting if they are here.
    heroes: Vec<(Character, Option<Meeting>)>,
}

impl<'a> Visit<'a> {
    fn read(
        shelf: &'a Shelf,
        shared: &'a Value,
        choices: &Command,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let (id, mut meanings) = (shared[INVITE].as_str().unwrap_or_default(), shelf.meanings());
        let key = Key::new(Kind::Campaign, id);
        let Record::Campaign(sent) = admit(shelf, &mut meanings, &key, &shared["campaign"])? else {
            return Err(Refusal::new("It holds no campaign."));
        };
        let (theirs, ours) = (campaign_to_send(&sent, None), shelf.campaign_record(id).ok());
        let mut visit = Self { id, theirs, ours, meeting: None, heroes: Vec::new() };
        let party = shared[HEROES].as_object();
        within("A link", party.map_or(0, |party| party.len()), MAX_HEROES, "heroes")?;
        for hero in party.into_iter().flatten().filter_map(|(id, _)| shelf.character(id).ok()) {
            visit.bring_account(shelf, hero, seed)?;
        }
        if let Some(ours) = ours {
            let records = [ours, &visit.theirs].map(|one| Record::Campaign(one.clone()));
            let copies = Copies::new(key, records.each_ref(), &ours.house, seed);
            let from_gm = ours.player && !visit.theirs.player;
            visit.meeting = Some(meet(&Copies { from_gm, ..copies }, choices, LINK)?);
        }
        for (hero, json) in party.into_iter().flatten() {
            let hero = match admit(shelf, &mut meanings, &Key::new(Kind::Character, hero), json)? {
                Record::Character(hero) if hero.campaign == id && hero.draft.is_none() => {
                    hero_to_send(&hero, false)
                }
                _ => return Err(Refusal::new("It holds a hero who is not of its party.")),
            };
            let met = |ours| meet_hero([ours, &hero], visit.house(), choices, seed);
            let meeting = copy_here(shelf, &hero).map(met).transpose()?;
            visit.heroes.push((hero, meeting));
        }
        visit.heroes.sort_by_key(|(hero, _)| hero.order);
        Ok(visit)
    }

    /// A hero who moves here from another campaign brings what their account has gained and spent.
    fn bring_account(&mut self, shelf: &Shelf, hero: &Character, seed: u64) -> Result<(), Refusal> {
        let is_moving = hero.campaign != self.id && hero.game == self.theirs.game;
        let left = shelf.get(Kind::Campaign, &hero.campaign).filter(|_| is_moving);
        let Some((left, part)) = left.zip(Part::account_of(hero)) else { return Ok(()) };
        let (key, sent) =
            (Key::new(Kind::Campaign, self.id), Record::Campaign(self.theirs.clone()));
        let all = Copies::new(key, [&sent, left], shelf.house(self.id), seed);
        let merged = Copies { parts: vec![part], ..all }.merged(&|_| Take::Both)?;
        if let Record::Campaign(campaign) = merged.record {
            self.theirs = campaign;
        }
        Ok(())
    }

    fn merged(&self) -> &Campaign {
        match self.meeting.as_ref().map(|meeting| &meeting.record) {
            Some(Record::Campaign(campaign)) => campaign,
            _ => &self.theirs,
        }
    }

    fn house(&self) -> &HouseRules {
        &self.merged().house
    }

    /// Those who are not here yet. A device with none of the party saves them all, unless told.
    fn newcomers(&self, choices: &Command) -> Vec<(&Character, bool)> {
        let is_new = self.heroes.iter().all(|(_, meeting)| meeting.is_none());
        let is_saved = |id: &str| match choices.get(arg::ALSO) {
            Some(_) => choices.list(arg::ALSO).any(|chosen| chosen == id),
            None => is_new,
        };
        let absent = self.heroes.iter().filter(|(_, meeting)| meeting.is_none());
        absent.map(|(hero, _)| (hero, is_saved(&hero.id))).collect()
    }

    /// How the rules differ from the defaults, or else what they do to each hero who is here.
    fn comparisons(&self, shelf: &Shelf) -> Result<Vec<Comparison>, Refusal> {
        let mut all = Vec::new();
        if self.ours.is_none() && self.heroes.is_empty() {
            let Campaign { game, name, .. } = self.theirs.clone();
            let [usual, theirs] =
                [Campaign { game, name, ..Campaign::default() }, self.theirs.clone()]
                    .map(|one| Facts::of_record(self.house(), &Record::Campaign(one)));
            let (heading, sides) = ("House rules".to_owned(), ["By default", "At this table"]);
            all.push(Comparison {
                heading,
                note: "",
                sides,
                differences: usual?.against(&theirs?),
            });
        }
        let house = shelf.house(self.id);
        for hero in shelf.heroes(self.id).into_iter().filter(|_| house != self.house()) {
            all.push(Comparison {
                heading: format!("{} under the new rules", hero.name),
                note: "Damage taken and creation rolls stay",
                sides: ["Now", "After"],
                differences: Facts::of(house, hero, false)?.against(&Facts::of(
                    self.house(),
                    hero,
                    true,
                )?),
            });
        }
        all.retain(|comparison| !comparison.differences.is_empty());
        Ok(all)
    }
}

pub(super) fn arrival(
    shelf: &Shelf,
    shared: &Value,
    choices: &Command,
) -> Result<Arrival, Refusal> {
    let visit = Visit::read(shelf, shared, choices, 0)?;
    let met = visit.heroes.iter().filter_map(|(_, meeting)| meeting.as_ref());
    let mut arrival = Arrival {
        game: Game::saved_as(&visit.theirs.game)?,
        name: visit.theirs.name.clone(),
        invite: shared.get(HEROES).is_none(),
        party: None,
        note: String::new(),
        choice: None,
        merges: merges(met.chain(&visit.meeting), choices, LINK),
        comparisons: visit.comparisons(shelf)?,
        confirm: Vec::new(),
    };
    match arrival.invite {
        true => as_invite(&mut arrival, &visit, choices, shelf.heroes(visit.id).is_empty()),
        false => as_party(&mut arrival, &visit, choices),
    }
    if shared.get(JOURNAL).is_some() {
        arrival.note += " It also brings pages for your Journal.";
    }
    arrival.confirm[0].primary = true;
    Ok(arrival)
}

fn as_invite(arrival: &mut Arrival, visit: &Visit, choices: &Command, has_no_hero: bool) {
    let (told, making, staying) = match (visit.ours, arrival.merges.each.is_empty()) {
        (None, _) => (
            "Make a hero, then send the GM their link with Share.",
            "Join and make a hero",
            "Only join",
        ),
        (_, true) => (
            "It is on this device already, and this invite has nothing new.",
            "Make a hero",
            "Go to the party",
        ),
        _ => (
            "It is on this device already. This invite changes its house rules.",
            "Update and make a hero",
            "Update house rules",
        ),
    };
    arrival.note = format!("You are invited to a game of {}. {told}", arrival.game.cover().name);
    let join = LinkVerb::Join.taking(choices);
    arrival.confirm =
        vec![Button::does(making, join.clone().with(arg::HERO, true)), Button::does(staying, join)];
    arrival.confirm.rotate_left(usize::from(!has_no_hero));
}

fn as_party(arrival: &mut Arrival, visit: &Visit, choices: &Command) {
    let newcomers = visit.newcomers(choices);
    let party = arrival.party.insert(Vec::new());
    for (hero, meeting) in &visit.heroes {
        let fate = match meeting {
            Some(meeting) if meeting.changes_nothing() => "Up to date",
            Some(_) => "To be updated",
            None if newcomers.contains(&(hero, true)) => "To be saved",
            None => "Not on this device",
        };
        party.push((hero.name.clone(), fate));
    }
    if visit.heroes.len() > 1 && !newcomers.is_empty() {
        let all = newcomers.iter().map(|(hero, _)| Choice::new(&hero.id, &hero.name)).collect();
        let saved: Vec<&str> = newcomers.iter().filter(|one| one.1).map(|one| &*one.0.id).collect();
        arrival.choice =
            Some(Field::new(arg::ALSO, "New heroes to save", Input::Many(all), &saved.join(",")));
    }
    let game = arrival.game.cover().name;
    arrival.note = format!(
        "This link brings your {game} heroes and house rules up to date. Your notes and your own changes stay."
    );
    arrival.confirm = vec![Button::does("Update", LinkVerb::Update.taking(choices))];
}

pub(super) fn receive(work: &mut Work, shared: &Value, command: &Command) -> Result<(), Stop> {
    let shelf = work.shelf;
    let visit = Visit::read(shelf, shared, command, work.play.seed())?;
    let (id, merged, key) = (visit.id, visit.merged().clone(), Key::new(Kind::Campaign, visit.id));
    let saved = visit.newcomers(command).into_iter().filter(|(_, is_saved)| *is_saved);
    let newcomers: Vec<Character> = saved.map(|(hero, _)| hero.clone()).collect();
    id.clone_into(&mut work.campaign);
    work.label = match (visit.ours, visit.heroes.is_empty()) {
        (None, _) => format!("Join {}", merged.name),
        (_, true) => "Update house rules".to_owned(),
        _ => format!("Update {}", merged.name),
    };
    if let Some(meeting) = visit.meeting {
        meeting.take(work, key.clone())?;
    } else {
        work.merged(key.clone(), Record::Campaign(merged.clone()));
        save_new(
            work,
            id,
            Campaign { name: unused_name(shelf, &merged.name), player: true, ..merged.clone() },
        );
    }
    journal::take_pages(work, &shared[JOURNAL])?;
    content::take_entries(work, &shared[LIBRARY])?;
    for (hero, meeting) in visit.heroes {
        meeting
            .map(|meeting| meeting.take(work, Key::new(Kind::Character, &hero.id)))
            .transpose()?;
    }
    for hero in newcomers {
        work.merged(Key::new(Kind::Character, &hero.id), Record::Character(hero.clone().into()));
        work.cast.push(hero);
    }
    work.opened = Some(match &work.cast[..] {
        [only] => Key::new(Kind::Character, &only.id),
        _ => key,
    });
    // Whoever was made before the invite, or is new here, joins the party now.
    let joining = work
        .cast
        .iter_mut()
        .filter(|hero| shelf.character(&hero.id).ok().is_none_or(|ours| ours.campaign != id));
    for (hero, place) in joining.zip(0..) {
        (hero.campaign, hero.order) = (id.to_owned(), shelf.next_order(id).saturating_add(place));
    }
    for hero in work.cast.iter_mut().filter(|_| visit.ours.is_none_or(|ours| ours.player)) {
        hero.order = place_in_party(&shared[HEROES][&hero.id]).unwrap_or(hero.order);
    }
    if visit.ours.is_some_and(|ours| ours.house != merged.house) {
        let mut others = shelf.heroes(id);
        others.retain(|other| work.cast.iter().all(|hero| hero.id != other.id));
        work.cast.extend(others.into_iter().cloned());
        work.settle(&merged.house, 0..work.cast.len())?;
        work.play.log(NOBODY, Entry::new("House rules updated from a link"));
        work.keep_lives()?;
    }
    if command.flag(arg::HERO) {
        let draft = placed(work, first_draft(&merged)?);
        work.save_character(draft);
    }
    Ok(())
}
