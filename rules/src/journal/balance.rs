//! After a merge: each thing that two copies moved is left in one place, and so is each coin.
//!
//! Only the GM's copy does this, since a player's may hold heroes who are long out of date.

use std::collections::BTreeMap;
use std::ops::Range;

use super::holdings::{Holder, Holdings};
use super::lots::{Claim, without};
use crate::play::{NOBODY, Play, Transcript};
use crate::records::Good;
use crate::sheet::{Command, Entry, Refusal};
use crate::shelf::{Changeset, Record, Shelf, Work};

/// Adds to the changes of a merge whatever it takes to keep its goods and coins whole.
pub(crate) fn balance(shelf: &Shelf, changes: &mut Changeset) {
    let mut campaigns: Vec<String> = Vec::new();
    for (key, record) in &changes.writes {
        let id = record.as_ref().and_then(Record::campaign).unwrap_or(&key.id);
        if !campaigns.iter().any(|known| known == id)
            && shelf.campaign_record(id).is_ok_and(|ours| !ours.player)
        {
            campaigns.push(id.to_owned());
        }
    }
    if campaigns.is_empty() {
        return;
    }
    let mut after = shelf.clone();
    changes.writes.iter().for_each(|(key, record)| _ = after.put(key.clone(), record.clone()));
    let dice = Transcript::app_dice(changes.seed.wrapping_add(1));
    for id in campaigns {
        let mut work = Work::new(&after, &Command::default(), &dice);
        work.campaign = id;
        let outcome = settle(&mut work).map_err(Into::into);
        // What cannot be put right now, as in a stash that is full, waits for the next merge.
        let Ok(Changeset { writes, logged, .. }) =
            work.finish(outcome).map(|applied| applied.changes)
        else {
            continue;
        };
        for (key, record) in writes
            .into_iter()
            .filter(|(key, record)| after.get(key.kind, &key.id) != record.as_ref())
        {
            changes.writes.retain(|(other, _)| *other != key);
            changes.writes.push((key, record));
        }
        match (&mut changes.logged, logged) {
            (Some((ours, entries)), Some((id, more))) if *ours == id => entries.extend(more),
            (None, logged) => changes.logged = logged,
            _ => {}
        }
    }
}

fn settle(work: &mut Work) -> Result<(), Refusal> {
    let mut holdings = Holdings::open(work.shelf, &work.campaign)?;
    for person in work.shelf.people(&work.campaign).into_iter().filter(|one| one.shop.is_some()) {
        holdings.visit(person)?;
    }
    let logged = work.play.entries.len();
    leave_each_in_one_place(&mut holdings, &mut work.play)?;
    make_good_overdrafts(&mut holdings, &mut work.play)?;
    if work.play.entries.len() > logged { holdings.save(work) } else { Ok(()) }
}

fn claims(holdings: &Holdings) -> BTreeMap<String, Vec<(Holder, Good, Claim)>> {
    let heroes = (0..holdings.heroes.len()).map(Holder::Hero);
    let merchants = (0..holdings.merchants.len()).map(Holder::Merchant);
    let mut lots: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for holder in heroes.chain([Holder::Stash]).chain(merchants) {
        for good in holdings.goods(holder) {
            let claim = Claim::of(holdings.id(holder), &good);
            lots.entry(claim.lot.clone()).or_default().push((holder, good, claim));
        }
    }
    lots
}

fn leave_each_in_one_place(holdings: &mut Holdings, play: &mut Play) -> Result<(), Refusal> {
    for (lot, mut claims) in claims(holdings) {
        claims.sort_by_cached_key(|(.., claim)| {
            !(u64::from(claim.rank.0) << 32 | u64::from(claim.rank.1))
        });
        let (mut taken, mut short) = (Vec::<Range<i32>>::new(), Vec::new());
        for (holder, good, claim) in &claims {
            let held = claim.units.start..claim.units.end.min(claim.units.start + good.count);
            let left = without(held.clone(), &taken);
            let lost = (held.len() - left.iter().map(Range::len).sum::<usize>()) as i32;
            if lost > 0 {
                let part = |units| Claim { units, ..claim.clone() };
                // What was added to the entry since it moved is no part of the claim, and stays.
                let extra = good.count - held.len() as i32;
                let mut left = left.into_iter().map(part);
                let own = (extra > 0).then(|| Claim::to_move(holdings.id(*holder), good));
                let first = own.map(|own| Claim { units: 0..extra, ..own }).or_else(|| left.next());
                holdings.cut_to(*holder, &good.id, &first.unwrap_or_else(|| part(0..0)));
                left.try_for_each(|rest| holdings.put(*holder, good, &rest))?;
                let name = holdings.name(*holder);
                let detail = format!("Two copies moved the same one, so {name} gives it up");
                play.log(NOBODY, Entry::new(format!("Counted once: {}", good.name)).detail(detail));
                let is_a_rival = |other: &(Holder, Good, Claim)| {
                    other.0 != *holder
                        && matches!(other.0, Holder::Hero(_))
                        && other.2.rank.0 == claim.rank.0
                        && without(held.clone(), std::slice::from_ref(&other.2.units))
                            != [held.clone()]
                };
                if matches!(holder, Holder::Hero(_)) && claims.iter().any(is_a_rival) {
                    short.push((*holder, lost));
                }
            }
            taken.push(claim.units.clone());
        }
        // Two heroes who each took one from the same pile both get one, while it lasts.
        for (hero, count) in short {
            let mut rest = self::claims(holdings).remove(&lot).unwrap_or_default().into_iter();
            if let Some((pile, good, _)) =
                rest.find(|(holder, ..)| !matches!(holder, Holder::Hero(_)))
            {
                holdings.pass([pile, hero], &good, count.min(good.count))?;
                play.log(
                    NOBODY,
                    Entry::new(format!("{} gets another: {}", holdings.name(hero), good.name)),
                );
            }
        }
    }
    Ok(())
}

/// Coins that a hero handed over twice come out of the stash, and those that the stash paid out
/// twice come back from whoever was paid last.
fn make_good_overdrafts(holdings: &mut Holdings, play: &mut Play) -> Result<(), Refusal> {
    let money = holdings.money();
    let mut tell = |name: &str, verb: &str, sum: i32| {
        let title = format!("{name} {verb} {}", money.told(sum.saturating_abs()));
        play.log(NOBODY, Entry::new(title).detail("Two copies handed over the same coins"));
    };
    for who in 0..holdings.heroes.len() {
        let sum = std::mem::take(&mut holdings.heroes[who].trading.overdrawn);
        if sum != 0 {
            let (stash, hero) = (&mut holdings.stash, &mut holdings.heroes[who].trading);
            (stash.coins, stash.trades) =
                (stash.coins.saturating_sub(sum), stash.trades.saturating_add(1));
            hero.trades = hero.trades.saturating_add(1);
            tell("The stash", if sum > 0 { "gives up" } else { "regains" }, sum);
        }
    }
    for place in (0..holdings.stash.paid.len()).rev() {
        let payout = holdings.stash.paid[place].clone();
        let Ok(hero) = holdings.hero(&payout.hero).map(Holder::Hero) else { continue };
        let sum = payout.sum.min(-holdings.stash.coins).min(holdings.coins(hero));
        if sum > 0 {
            holdings.pay([hero, Holder::Stash], sum)?;
            holdings.stash.paid.remove(place);
            tell(holdings.name(hero), "gives back", sum);
        }
    }
    Ok(())
}
