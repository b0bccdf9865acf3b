//! The journal as its screen shows it. With `for_players`, each view is only their part.

use super::holdings::{Holdings, gathered};
use super::people::{editing, shown_name};
use super::verbs::{JournalVerb, arg};
use super::{chronicle, mentions, purses};
use crate::content;
use crate::kit::words::{dotted, when};
use crate::records::{Good, Person, Session};
use crate::sheet::{
    Button, Contents, Day, Field, Icon, Input, Mention, PersonCard, PersonPage, Refusal,
    SessionCard, SessionPage, StashLine, StashView,
};
use crate::shelf::Shelf;

/// Oldest first, each with its number.
pub(super) fn numbered<'a>(
    shelf: &'a Shelf,
    campaign: &str,
    for_players: bool,
) -> Vec<(SessionCard, &'a Session)> {
    let is_a_copy = shelf.is_players(campaign);
    let card = |(place, session): (u32, &'a Session)| {
        let number = if is_a_copy { session.order } else { place };
        let title = if session.title.is_empty() {
            format!("Session {number}")
        } else {
            session.title.clone()
        };
        let day = Day::read(&session.date).unwrap_or_default();
        (
            SessionCard { id: session.id.clone(), title, day, number, shared: session.shared },
            session,
        )
    };
    (1..)
        .zip(shelf.sessions(campaign))
        .filter(|(_, one)| one.shared || !for_players)
        .map(card)
        .collect()
}

/// Newest first.
pub(super) fn known<'a>(shelf: &'a Shelf, campaign: &str, for_players: bool) -> Vec<&'a Person> {
    shelf.people(campaign).into_iter().rev().filter(|person| person.met || !for_players).collect()
}

pub(super) fn person_card(person: &Person) -> PersonCard {
    let who = if person.role.is_empty() {
        dotted(&[&person.race, &person.region])
    } else {
        person.role.clone()
    };
    let usual = if person.shop.is_some() { Icon::Scales } else { Icon::Hood };
    let (icon, tint) = person.crest.shown(usual, person.order);
    let line = dotted(&[&who, when(!person.met, "not met")]);
    PersonCard { id: person.id.clone(), name: shown_name(person).to_owned(), line, icon, tint }
}

pub(crate) fn contents(shelf: &Shelf, campaign: &str, for_players: bool) -> Contents {
    Contents {
        sessions: numbered(shelf, campaign, for_players)
            .into_iter()
            .rev()
            .map(|one| one.0)
            .collect(),
        people: known(shelf, campaign, for_players).into_iter().map(person_card).collect(),
    }
}

pub(crate) fn session_page(
    shelf: &Shelf,
    campaign: &str,
    id: &str,
    for_players: bool,
) -> Option<SessionPage> {
    let (card, session) =
        numbered(shelf, campaign, for_players).into_iter().find(|one| one.0.id == id)?;
    let secret = when(!for_players, &session.gm_notes);
    let mut links = mentions::resolved(shelf, campaign, session, &[&session.notes, secret]);
    let is_unknown = |to: &Mention| match to {
        Mention::Page(id) => shelf.person(campaign, id).is_some_and(|one| !one.met),
        Mention::Entry(id) => shelf.article(campaign, id).is_some_and(|one| one.hidden),
        _ => false,
    };
    let mut loose = [&*session.notes, secret].map(mentions::names_in).concat();
    loose.retain(|name| links.iter().all(|(linked, _)| linked != name));
    let in_the_book = content::games_entries_called(shelf, campaign, &loose).into_iter();
    links.extend(in_the_book.map(|(name, id)| (name.to_owned(), Mention::Entry(id))));
    links.retain(|(_, to)| !(for_players && is_unknown(to)));
    let page = SessionPage { card, recap: session.notes.clone(), links, ..SessionPage::default() };
    if for_players {
        return Some(page);
    }
    let fields = vec![
        Field::line(arg::TITLE, "Title", &session.title),
        Field::new(arg::DATE, "Date", Input::Date, &session.date),
        Field::new(arg::NOTES, "Recap", Input::Lines, &session.notes)
            .hint("**bold**, *italic*, # heading, - list, > quote, and [[a name]] for a link"),
        Field::new(arg::SECRET, "GM's part", Input::Secret, &secret),
        Field::toggle(arg::SHARED, "Players can read the recap", session.shared),
    ];
    let edit = JournalVerb::EditSession.with(arg::PAGE, id);
    Some(SessionPage {
        secret: secret.to_owned(),
        facts: chronicle::told(&session.facts),
        fields,
        edit,
        ..page
    })
}

fn filled(traits: &[(&'static str, &String)]) -> Vec<(&'static str, String)> {
    traits
        .iter()
        .filter(|one| !one.1.is_empty())
        .map(|&(label, text)| (label, text.clone()))
        .collect()
}

pub(super) fn traits(person: &Person) -> Vec<(&'static str, String)> {
    filled(&[
        ("Race", &person.race),
        ("From", &person.region),
        ("Look", &person.look),
        ("Notes", &person.notes),
    ])
}

pub(super) fn secrets(person: &Person) -> Vec<(&'static str, String)> {
    filled(&[("Want", &person.want), ("Secret", &person.gm_notes)])
}

pub(crate) fn person_page(
    shelf: &Shelf,
    campaign: &str,
    id: &str,
    for_players: bool,
) -> Option<PersonPage> {
    let person = shelf.person(campaign, id).filter(|person| person.met || !for_players)?;
    let page =
        PersonPage { card: person_card(person), traits: traits(person), ..PersonPage::default() };
    if for_players {
        return Some(page);
    }
    let fields = vec![
        Field::line(arg::NAME, "Name", &person.name),
        Field::line(arg::ROLE, "Who they are", &person.role),
        Field::line(arg::PEOPLE, "Race", &person.race),
        Field::line(arg::PLACE, "Region", &person.region),
        Field::line(arg::LOOK, "Look", &person.look),
        Field::new(arg::NOTES, "Notes", Input::Lines, &person.notes)
            .hint("Players see all of the above once they have met"),
        Field::new(arg::WANT, "Want", Input::Secret, &person.want),
        Field::new(arg::SECRET, "Secret", Input::Secret, &person.gm_notes),
    ];
    let about = |verb: JournalVerb| verb.with(arg::PAGE, id);
    let (sells, has_stats) = (person.shop.is_some(), person.block.is_some());
    let those =
        |all: Vec<(bool, Button)>| all.into_iter().filter(|one| one.0).map(|one| one.1).collect();
    let met = Button::does("Met", editing(person).with(arg::MET, !person.met)).pressed(person.met);
    let buttons = those(vec![
        (true, met),
        (sells, Button::opens("Trade", about(JournalVerb::Visit)).icon(Icon::Coin)),
        (has_stats, Button::opens("Join a fight", about(JournalVerb::JoinFight)).icon(Icon::Sword)),
    ]);
    let more = those(vec![
        (
            true,
            Button::opens(
                if has_stats { "Stats" } else { "Give stats" },
                about(JournalVerb::GiveStats),
            ),
        ),
        (!sells, Button::does("Make a merchant", about(JournalVerb::OpenShop))),
        (sells, Button::opens("Stock", about(JournalVerb::AddStock))),
        (sells, Button::does("Close the shop", about(JournalVerb::CloseShop))),
        (true, Button::does("Make a hero", about(JournalVerb::BecomeHero))),
        (true, Button::does("Delete", about(JournalVerb::DeletePerson))),
    ]);
    Some(PersonPage {
        secrets: secrets(person),
        buttons,
        more,
        fields,
        edit: editing(person),
        ..page
    })
}

pub(crate) fn stash_view(shelf: &Shelf, campaign: &str) -> Result<StashView, Refusal> {
    let holdings = Holdings::open(shelf, campaign)?;
    let (stash, money) = (&holdings.stash, holdings.money());
    let each = match purses::share(&holdings, holdings.living().len()) {
        _ if stash.coins < 0 => "Paid out twice, and owed".to_owned(),
        // A player's device may hold only their own hero.
        _ if shelf.is_players(campaign) => String::new(),
        0 => "Nothing to split".to_owned(),
        each => format!("{} each", money.told(each)),
    };
    let line = |kind: Good| StashLine {
        icon: kind.picture(),
        does: holdings.enchantment(&kind),
        give: JournalVerb::GiveFromStash.with(arg::ITEM, &kind.id),
        count: kind.count,
        name: kind.name,
    };
    let items = gathered(&stash.items).into_iter().map(line).collect();
    Ok(StashView { coins: money.counted(stash.coins), each, items })
}
