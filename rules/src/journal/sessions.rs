//! Starting, writing, sharing and deleting a session.

use super::book::{self, retype, session_in};
use super::verbs::arg;
use super::{chronicle, mentions};
use crate::records::{Fact, Session, Volume};
use crate::sheet::{Command, Day, Refusal};
use crate::shelf::{Key, Kind, Work};

const MOST_FACTS: usize = 300;

pub(super) fn day_in(command: &Command) -> Result<Day, Refusal> {
    Day::read(command.need("date", command.given(arg::DATE))?)
}

pub(super) fn blank(work: &mut Work, day: Day) -> Session {
    let sessions = work.shelf.sessions(&work.campaign);
    let order = sessions.iter().map(|one| one.order.saturating_add(1)).max().unwrap_or(1);
    Session { id: book::new_id(work), date: day.to_string(), order, ..Session::default() }
}

/// A recap with a draft of these facts after it, as far as they fit.
pub(super) fn continued(recap: &str, facts: &[Fact]) -> String {
    let whole = format!("{}\n\n{}", recap.trim_end(), chronicle::drafted(facts));
    if facts.is_empty() {
        recap.to_owned()
    } else {
        whole.trim_start().chars().take(Volume::MAX_TEXT).collect()
    }
}

/// Moves the happenings that wait, and those of this very work, into a session and its recap.
pub(super) fn take_news(work: &mut Work, session: &mut Session) {
    let mut facts = chronicle::pending(work.shelf, &work.campaign);
    for (happening, text) in work.take_happenings() {
        chronicle::add(&mut facts, Fact { id: work.play.id(), happening, text });
    }
    session.notes = continued(&session.notes, &facts);
    session.facts.extend(facts);
    session.facts.drain(..session.facts.len().saturating_sub(MOST_FACTS));
}

pub(super) fn save(work: &mut Work, mut session: Session) {
    mentions::pin(work.shelf, &work.campaign, &mut session);
    book::save_session(work, &session);
}

pub(super) fn start(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let mut session = blank(work, day_in(command)?);
    take_news(work, &mut session);
    rewrite(&mut session, command)?;
    work.opened = Some(Key::new(Kind::Journal, &session.id));
    work.label = "New session".to_owned();
    save(work, session);
    Ok(())
}

pub(super) fn rewrite(session: &mut Session, command: &Command) -> Result<(), Refusal> {
    if let Some(title) = command.text(arg::TITLE)? {
        session.title = title;
    }
    if let Some(date) = command.get(arg::DATE) {
        session.date = Day::read(date)?.to_string();
    }
    if command.get(arg::SHARED).is_some() {
        session.shared = command.flag(arg::SHARED);
    }
    retype(&mut session.notes, command, arg::NOTES);
    retype(&mut session.gm_notes, command, arg::SECRET);
    Ok(())
}

pub(super) fn edit(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let mut session = session_in(work.shelf, &work.campaign, command)?.clone();
    rewrite(&mut session, command)?;
    work.label = "Edit a session".to_owned();
    save(work, session);
    Ok(())
}

pub(super) fn draft(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let mut session = session_in(work.shelf, &work.campaign, command)?.clone();
    take_news(work, &mut session);
    work.label = "Add to the recap".to_owned();
    save(work, session);
    Ok(())
}

pub(super) fn share(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let session = session_in(work.shelf, &work.campaign, command)?;
    (work.label, work.sends) = ("Share a recap".to_owned(), true);
    save(work, Session { shared: true, ..session.clone() });
    Ok(())
}

pub(super) fn delete(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let session = session_in(work.shelf, &work.campaign, command)?;
    work.label = "Delete a session".to_owned();
    book::remove(work, &session.id);
    Ok(())
}
