//! What taking in entries would do: all of it, or nothing.

use crate::content::craft::Desk;
use crate::content::keeping;
use crate::play::{Stop, Transcript};
use crate::records::Article;
use crate::sheet::{Command, Refusal, Rival};
use crate::shelf::{Applied, Shelf, Work};

/// The preview of a pack or of pasted rows.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Intake {
    /// What it is, and how it was read.
    pub notes: Vec<String>,
    /// The names of the entries that are new.
    pub adds: Vec<String>,
    /// Those of the entries that it changes, but for the rivals.
    pub updates: Vec<String>,
    /// Those for the GM to decide on.
    pub rivals: Vec<Rival>,
    /// Those that are here as they arrive.
    pub unchanged: Vec<String>,
    /// The changes, unless there are none.
    pub applied: Option<Applied>,
}

pub(super) fn open<'a>(shelf: &'a Shelf, campaign: &str) -> Result<Desk<'a>, Refusal> {
    if shelf.is_players(campaign) {
        return Err(Refusal::new("This is a player’s copy, and only the GM can do that."));
    }
    Desk::open(shelf, campaign)
}

pub(super) fn refusal(stop: Stop) -> Refusal {
    match stop {
        Stop::Refused(refusal) => refusal,
        Stop::Ask(_) => Refusal::new("An entry can’t wait for dice."),
    }
}

pub(super) fn entries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}

/// Says which entry it is about, unless it does already.
pub(super) fn about(article: &Article, why: &Refusal) -> Refusal {
    let name: String = article.title().chars().take(60).collect();
    match why.message.contains(&format!("“{name}”")) {
        true => why.clone(),
        false => Refusal::new(format!("“{name}”: {why}")),
    }
}

impl Intake {
    /// Lists an entry by what becomes of it, and says whether it has to be saved.
    pub(super) fn list(&mut self, held: Option<&Article>, arriving: &Article) -> bool {
        let name = arriving.title();
        match held {
            None => self.adds.push(name),
            Some(held) if held == arriving => self.unchanged.push(name),
            Some(held) if held.name == arriving.name => self.updates.push(name),
            Some(held) => self.updates.push(format!("{name} (was {})", held.title())),
        }
        held != Some(arriving)
    }

    /// Works out saving them. They may refer to each other, so each is checked once all are in.
    pub(super) fn saving(
        mut self,
        desk: &Desk,
        articles: &[Article],
        label: String,
        seed: u64,
    ) -> Result<Self, Refusal> {
        if articles.is_empty() {
            return Ok(self);
        }
        let dice = Transcript::app_dice(seed);
        let mut work = Work::new(desk.shelf, &Command::default(), &dice);
        (work.campaign, work.label) = (desk.id.clone(), label);
        keeping::make_room(&work, self.adds.len())?;
        for article in articles {
            article.check().map_err(|why| about(article, &why))?;
            keeping::save(&mut work, article);
        }
        let applied = work.finish(Ok(())).map_err(refusal)?;
        let mut after = desk.shelf.clone();
        after.commit(applied.changes.clone());
        let after = Desk::open(&after, &desk.id)?;
        for article in articles {
            after.check(article).map_err(|why| about(article, &why))?;
        }
        if !self.updates.is_empty() || self.rivals.iter().any(|rival| rival.replaces) {
            self.notes
                .push("Heroes keep their copies until you update them from the entry.".into());
        }
        Ok(Self { applied: Some(applied), ..self })
    }
}
