//! Ending the evening: rewards, loot, time and rest for everyone, and the recap, as one step.

use super::holdings::{Holdings, gathered};
use super::verbs::{JournalVerb, arg};
use super::{chronicle, purses, sessions, wares};
use crate::heroes::{for_each_hero, party_actions, party_offer};
use crate::kit::words::counted_name;
use crate::play::{Stop, Who};
use crate::records::{Campaign, Good, Session};
use crate::sheet::{
    Block, Button, Choice, Command, Field, Happening, Icon, Input, Offer, Refusal, Section,
};
use crate::shelf::{Key, Kind, Shelf, Work};

/// One of the game's party actions, as the command has filled it in.
struct Step {
    button: Button,
    /// The key of its toggle, and the end of the keys of its fields.
    key: String,
    /// Absent unless it is ticked.
    offer: Option<Offer>,
}

fn steps(
    shelf: &Shelf,
    id: &str,
    holdings: &Holdings,
    command: &Command,
) -> Result<Vec<Step>, Refusal> {
    let actions = party_actions(shelf, id)?;
    let heroes = ids(holdings, &purses::sharers(holdings, command));
    let mut steps = Vec::new();
    for label in holdings.stage.evening().iter().filter(|_| !holdings.heroes.is_empty()) {
        let Some(button) = actions.iter().find(|action| action.label == *label).cloned() else {
            continue;
        };
        let key = label.to_ascii_lowercase().replace(' ', "-");
        let own = button.command.under(&command.only_ending(&format!("@{key}")));
        let offer =
            command.flag(&key).then(|| party_offer(shelf, id, &own.with(arg::HEROES, &heroes)));
        steps.push(Step { button, key, offer: offer.transpose()? });
    }
    Ok(steps)
}

fn ids(holdings: &Holdings, heroes: &[Who]) -> String {
    heroes.iter().map(|&who| holdings.heroes[who].id.as_str()).collect::<Vec<_>>().join(",")
}

/// The session that was begun for this day, unless it has been shared.
fn begun<'a>(
    shelf: &'a Shelf,
    id: &str,
    command: &Command,
) -> Result<Option<&'a Session>, Refusal> {
    let date = sessions::day_in(command)?.to_string();
    Ok(shelf.sessions(id).into_iter().rfind(|session| session.date == date && !session.shared))
}

pub(super) fn offer(shelf: &Shelf, id: &str, command: &Command) -> Result<Offer, Refusal> {
    let (holdings, session) = (Holdings::open(shelf, id)?, begun(shelf, id, command)?);
    let mut offer = Offer::new("End the evening");
    for Step { button, key, offer: step } in steps(shelf, id, &holdings, command)? {
        offer.fields.push(Field::toggle(&key, &button.label, step.is_some()));
        let fields =
            step.into_iter().flat_map(|step| step.fields).filter(|field| field.key != arg::HEROES);
        offer.fields.extend(fields.map(|field| Field {
            key: format!("{}@{key}", field.key),
            label: format!("{}: {}", button.label, field.label),
            ..field
        }));
    }
    let sharers = purses::sharers(&holdings, command);
    let each = purses::share(&holdings, sharers.len());
    let mut confirm = command.clone();
    if each > 0 {
        let splits = command.get(arg::SPLIT) != Some("false");
        let hint = format!("{} each", holdings.money().told(each));
        offer.fields.push(Field::toggle(arg::SPLIT, "Split the coins", splits).hint(hint));
        confirm = confirm.with(arg::SPLIT, splits);
    }
    let choices: Vec<Choice> =
        holdings.heroes.iter().map(|hero| Choice::new(&hero.id, &hero.name)).collect();
    if !choices.is_empty() {
        offer.fields.push(Field::new(
            arg::HEROES,
            "Who",
            Input::Many(choices),
            &ids(&holdings, &sharers),
        ));
    }
    let (title, recap) = session.map_or(("", ""), |session| (&session.title, &session.notes));
    let draft = sessions::continued(recap, &chronicle::pending(shelf, id));
    offer.fields.extend([
        Field::line(arg::TITLE, "Title", command.get(arg::TITLE).unwrap_or(title)),
        Field::new(arg::NOTES, "Recap", Input::Lines, &command.get(arg::NOTES).unwrap_or(&draft)),
    ]);
    let line = |kind: &Good| {
        let give = |&who: &Who| {
            let hero = &holdings.heroes[who];
            Button::does(
                format!("To {}", hero.name),
                JournalVerb::GiveFromStash.with(arg::ITEM, &kind.id).with(arg::TO, &hero.id),
            )
        };
        let buttons = Block::Buttons(sharers.iter().map(give).collect());
        wares::row(&holdings, kind, counted_name(&kind.name, kind.count), "").drawer(vec![buttons])
    };
    let rows: Vec<_> = gathered(&holdings.stash.items).iter().map(line).collect();
    if !rows.is_empty() {
        offer = offer.section(
            Section::new("Loot", vec![Block::Rows(rows)])
                .note("What nobody takes stays in the stash"),
        );
    }
    let sending = confirm.clone().with(arg::SHARED, true);
    Ok(offer.confirm("End and send to players", sending).confirm("End without sending", confirm))
}

pub(super) fn end(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Stop> {
    let (shelf, id) = (work.shelf, work.campaign.clone());
    let mut holdings = Holdings::open(shelf, &id)?;
    let (steps, sharers) =
        (steps(shelf, &id, &holdings, command)?, purses::sharers(&holdings, command));
    if command.flag(arg::SPLIT) {
        purses::split(&mut holdings, &sharers, &mut work.play)?;
    }
    holdings.save(work)?;
    let names: Vec<String> = work.cast.iter().map(|hero| hero.name.clone()).collect();
    for Step { button, offer, .. } in steps {
        let Some(way) = offer.and_then(|offer| offer.confirm.into_iter().next()) else { continue };
        let (each, logged) = (for_each_hero(&way.command), work.play.entries.len());
        work.act(&campaign.house, &mut |stage, play| {
            sharers.iter().try_for_each(|&who| {
                stage.act(who, &each, play).map_err(|stop| stop.about(&names[who]))
            })
        })?;
        let is_a_reward = matches!(button.icon, Some(Icon::Star | Icon::Coin));
        let amount = each.given(arg::AMOUNT).filter(|_| is_a_reward);
        if let Some((amount, (_, entry))) = amount.zip(work.play.entries.get(logged)) {
            let told = format!("Each hero {}.", in_the_past(&entry.title, amount));
            work.note_happening(Happening::Growth, told);
        }
    }
    chronicle::watch_heroes(work);
    let mut session = match begun(shelf, &id, command)? {
        Some(session) => session.clone(),
        None => sessions::blank(work, sessions::day_in(command)?),
    };
    sessions::take_news(work, &mut session);
    sessions::rewrite(&mut session, command)?;
    (work.opened, work.sends) = (Some(Key::new(Kind::Journal, &session.id)), session.shared);
    work.label = "End the evening".to_owned();
    sessions::save(work, session);
    Ok(())
}

/// A reward's line of the log, as a recap tells it: "gained 50 XP".
fn in_the_past(title: &str, amount: &str) -> String {
    let Some((verb, rest)) = title.split_once(' ') else {
        return format!("gained {amount} {}", title.to_ascii_lowercase());
    };
    match verb.to_ascii_lowercase().trim_end_matches('s') {
        "pay" => format!("paid {rest}"),
        "lose" => format!("lost {rest}"),
        stem => format!("{}ed {rest}", stem.trim_end_matches('e')),
    }
}
