//! Saving and deleting entries, in whichever volumes hold them.

use std::sync::Arc;

use crate::records::{Article, Volume, within};
use crate::sheet::Refusal;
use crate::shelf::{Key, Kind, Record, Work};

/// An id that no entry has, here or in any campaign that a pack may take it to.
pub(super) fn new_id(work: &mut Work) -> String {
    loop {
        let id = work.play.record_id();
        if work.shelf.article(&work.campaign, &id).is_none() {
            return id;
        }
    }
}

/// Refuses more entries than a campaign can hold.
pub(super) fn make_room(work: &Work, coming: usize) -> Result<(), Refusal> {
    let count = work.shelf.articles(&work.campaign).count() + coming;
    within("A campaign’s library", count, Article::MAX_COUNT, "entries")
}

/// Changes the volume that an entry belongs in, on top of what the work has done to it so far.
fn amend(work: &mut Work, entry: &str, change: &mut dyn FnMut(&mut Vec<Article>)) {
    let id = Volume::library_id(&work.campaign, Volume::library_number_of(entry));
    let held = work.unwrite(Kind::Library, &id);
    let mut volume = match held.or_else(|| work.shelf.get(Kind::Library, &id).cloned()) {
        Some(Record::Journal(volume)) => volume,
        _ => Box::new(Volume::blank(&work.campaign)),
    };
    change(Arc::make_mut(&mut volume.entries));
    // A foe of format 1 leaves the campaign's record as soon as their entry is changed.
    let home = work.shelf.campaign_record(&work.campaign).ok();
    if let Some(home) = home.filter(|home| home.foes.iter().any(|foe| foe.id == entry)) {
        let id = work.campaign.clone();
        let mut home = match work.unwrite(Kind::Campaign, &id) {
            Some(Record::Campaign(changed)) => changed,
            _ => home.clone(),
        };
        home.foes.retain(|foe| foe.id != entry);
        work.save_campaign(&id, home);
    }
    work.write(Kind::Library, &id, Some(Record::Journal(volume)));
}

/// Puts it in place of the one with its id, if there is one.
pub(super) fn save(work: &mut Work, article: &Article) {
    amend(work, &article.id, &mut |all| match all.iter_mut().find(|held| held.id == article.id) {
        Some(held) => held.clone_from(article),
        None => all.push(article.clone()),
    });
}

/// Saves a new entry that passes `check`, and opens it.
pub(super) fn add(
    work: &mut Work,
    article: Article,
    check: &dyn Fn(&Article) -> Result<(), Refusal>,
) -> Result<Article, Refusal> {
    make_room(work, 1)?;
    let article = Article { id: new_id(work), ..article };
    check(&article)?;
    save(work, &article);
    work.opened = Some(Key::new(Kind::Library, &article.id));
    Ok(article)
}

pub(super) fn remove(work: &mut Work, id: &str) {
    amend(work, id, &mut |all| all.retain(|held| held.id != id));
}

/// Brings back the entries of a volume that holds only what was deleted.
pub(crate) fn put_back(work: &mut Work, deleted: &Volume) {
    for article in deleted.entries.iter() {
        if work.shelf.article(&deleted.campaign, &article.id).is_none() {
            save(work, article);
        }
    }
}
