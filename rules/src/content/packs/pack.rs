//! Packs. An entry keeps its id in every campaign, which is how it is known again.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::intake::{Intake, entries, open};
use crate::content::craft::Desk;
use crate::kit::words::caseless;
use crate::records::{Article, Ledger, Origin, check_name, read, within, written};
use crate::registry::Game;
use crate::sheet::{Packable, Packed, Packing, Refusal, Rival};
use crate::shelf::Shelf;

const MAX_ID: usize = 32;
/// The largest whole number that JavaScript keeps exact.
const MAX_VERSION: u64 = (1 << 53) - 1;

/// By kind, and then by name.
pub(crate) fn packable(shelf: &Shelf, campaign: &str) -> Vec<Packable> {
    let one =
        |one: &Article| Packable { id: one.id.clone(), category: one.category, name: one.title() };
    let mut all: Vec<Packable> = shelf.articles(campaign).map(one).collect();
    all.sort_by_cached_key(|one| (one.category, caseless(&one.name)));
    all
}

/// An entry without what holds only in its own campaign.
pub(super) fn to_send(article: &Article, with_secret: bool) -> Article {
    let secret = if with_secret { article.secret.clone() } else { String::new() };
    Article { secret, revealed: false, origin: None, ..article.clone() }
}

/// The campaign's own entries that one names: a power's condition, a group's foes, a row's table.
fn named_by<'a>(desk: &Desk<'a>, article: &Article) -> Vec<&'a Article> {
    let does = written(&article.does);
    let (mut found, mut unread) = (Vec::new(), vec![&does, &article.body]);
    while let Some(json) = unread.pop() {
        match json {
            Value::Array(items) => unread.extend(items),
            Value::Object(fields) => unread.extend(fields.values()),
            Value::String(text) => {
                let ids = text.split([',', '@']).filter(|id| is_id(id));
                found.extend(ids.filter_map(|id| desk.shelf.article(&desk.id, id)));
            }
            _ => {}
        }
    }
    found
}

fn is_id(text: &str) -> bool {
    (1..=MAX_ID).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(crate) fn pack(shelf: &Shelf, campaign: &str, packing: &Packing) -> Result<Packed, Refusal> {
    let desk = open(shelf, campaign)?;
    let chosen = packing.ids.iter().filter_map(|id| shelf.article(campaign, id));
    let mut all: BTreeMap<&str, &Article> = chosen.map(|one| (one.id.as_str(), one)).collect();
    let (chosen, mut unread) = (all.len(), all.values().copied().collect::<Vec<_>>());
    if chosen == 0 {
        return Err(Refusal::new("There is nothing to export. Make or choose an entry first."));
    }
    while let Some(article) = unread.pop() {
        let named = named_by(&desk, article).into_iter();
        unread.extend(named.filter(|&one| all.insert(&one.id, one).is_none()));
    }
    let name = Some(packing.name.trim()).filter(|name| !name.is_empty());
    let name = name.unwrap_or(&desk.campaign.name).to_owned();
    check_name(&name)?;
    let mut all: Vec<&Article> = all.into_values().collect();
    all.sort_by_cached_key(|one| (one.category, caseless(&one.name)));
    let sent: Vec<Article> = all.iter().map(|one| to_send(one, packing.secrets)).collect();
    let game = desk.game.cover().id;
    let mut json = json!({ "pack": name, "game": game, "version": packing.version });
    json["entries"] = written(&sent);
    Ok(Packed { name, json, told: told(&all, chosen, packing.secrets) })
}

fn told(all: &[&Article], chosen: usize, with_secrets: bool) -> String {
    let mut told = entries(all.len());
    if all.len() > chosen {
        told += &format!(", with {} that the others need", all.len() - chosen);
    }
    told.push('.');
    let hidden = all.iter().filter(|one| one.hidden).count();
    if hidden > 0 {
        told += &format!(" Whoever has the pack can read the {hidden} that you keep hidden.");
    }
    match all.iter().filter(|one| !one.secret.is_empty()).count() {
        0 => told,
        _ if with_secrets => told + " Secrets are included.",
        _ => told + " Secrets are left out.",
    }
}

fn damaged(why: &str) -> Refusal {
    Refusal::new(format!("This pack is damaged: {why}. Export it again, or ask for a new copy."))
}

struct Pack {
    name: String,
    version: u64,
    entries: Vec<Article>,
}

impl Pack {
    fn read(json: &Value, game: Game) -> Result<Self, Refusal> {
        let lacks = |field: &str| damaged(&format!("its “{field}” is missing, or was changed"));
        let name = json["pack"].as_str().ok_or_else(|| lacks("pack"))?.to_owned();
        check_name(&name)?;
        let own = Game::with_id(json["game"].as_str().ok_or_else(|| lacks("game"))?);
        if own != Some(game) {
            let theirs = own.map_or("a game that this version lacks", |own| own.cover().name);
            return Err(Refusal::new(format!(
                "This pack is for {theirs}, and this campaign plays {}. Import it into a campaign \
                 of its own game.",
                game.cover().name
            )));
        }
        let version = json["version"].as_u64().filter(|&version| version <= MAX_VERSION);
        let version = version.ok_or_else(|| lacks("version"))?;
        let listed = json["entries"].as_array().filter(|all| !all.is_empty());
        let listed = listed.ok_or_else(|| lacks("entries"))?;
        within("A pack", listed.len(), Article::MAX_COUNT, "entries")?;
        let (mut entries, mut ids) = (Vec::new(), BTreeSet::new());
        for (json, number) in listed.iter().zip(1..) {
            let fault = |why: &str| damaged(&format!("entry {number} {why}"));
            let article: Article =
                read(json).map_err(|why| fault(&format!("can’t be read ({why})")))?;
            if json.get("kind").is_none() || json.get("name").is_none() {
                return Err(fault("lacks its “kind” or its “name”"));
            }
            if !is_id(&article.id) || !ids.insert(article.id.clone()) {
                return Err(fault("has no “id” of its own"));
            }
            entries.push(to_send(&article, true));
        }
        Ok(Self { name, version, entries })
    }
}

/// Tells whether an entry has been changed. Hiding it and revealing its secret are only play.
fn print(article: &Article) -> u32 {
    let bare = Article { hidden: false, ..to_send(article, true) };
    Ledger::id_from(written(&bare).to_string().bytes())
}

/// What arrives, with what the campaign has made of its copy. A pack without secrets erases none.
fn over(held: &Article, arriving: Article) -> Article {
    let secret = if arriving.secret.is_empty() { held.secret.clone() } else { arriving.secret };
    let revealed = held.revealed && secret == held.secret;
    Article { secret, revealed, hidden: held.hidden, origin: held.origin.clone(), ..arriving }
}

/// Why the copy here might be kept, and whether it is replaced unless the GM says otherwise.
fn doubt(held: &Article, arriving: &Article, version: u64) -> Option<(&'static str, bool)> {
    match &held.origin {
        None => Some(("It was written here, and differs from the pack’s", false)),
        Some(origin) if origin.version > version => Some(("Yours is from a newer pack", false)),
        Some(origin) if origin.print == print(held) => None,
        Some(origin) if origin.version < version && origin.print != print(arriving) => {
            Some(("You changed it, and so has the pack", true))
        }
        Some(_) => Some(("You changed it since you imported it", false)),
    }
}

/// `overruled` has the ids of the rivals for which the GM wants the other outcome.
pub(crate) fn plan_pack(
    shelf: &Shelf,
    campaign: &str,
    json: &Value,
    overruled: &[String],
    seed: u64,
) -> Result<Intake, Refusal> {
    let desk = open(shelf, campaign)?;
    let Pack { name, version, entries: all } = Pack::read(json, desk.game)?;
    let (mut intake, mut saved) = (Intake::default(), Vec::new());
    intake.notes.push(format!("“{name}” holds {}.", entries(all.len())));
    for mut article in all {
        let held = shelf.article(campaign, &article.id);
        if let Some(held) = held {
            if held.category != article.category {
                let (name, noun) = (held.title(), article.category.noun());
                return Err(damaged(&format!("a {noun} in it has the id of “{name}”")));
            }
            article = over(held, article);
        }
        let differing = held.filter(|&held| *held != article);
        let is_taken =
            match differing.and_then(|held| Some((held, doubt(held, &article, version)?))) {
                Some((held, (why, usual))) => {
                    let replaces = usual != overruled.contains(&held.id);
                    intake.rivals.push(Rival {
                        id: held.id.clone(),
                        name: held.title(),
                        why,
                        replaces,
                    });
                    replaces
                }
                None => intake.list(held, &article),
            };
        if is_taken {
            let origin = Origin { pack: name.clone(), version, print: print(&article) };
            saved.push(Article { origin: Some(origin), ..article });
        }
    }
    intake.saving(&desk, &saved, format!("Import {name}"), seed)
}
