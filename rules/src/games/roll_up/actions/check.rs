//! Rolls in play: a d20 and a score, against a difficulty or another roll, and trauma checks.

use super::basics::{score_field, score_in};
use crate::games::roll_up::hero::{Form, Hero, Planned, Turn};
use crate::games::roll_up::resolve::{Ordeal, beats, odds, roll_label};
use crate::games::roll_up::saved::Item;
use crate::games::roll_up::tables::Setting;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::arg;
use crate::kit::words::{dotted, gone, typed_line, when};
use crate::play::Stop;
use crate::sheet::{Choice, Entry, Explained, Field, Input, Odds, Refusal, Tone};

/// Stands for no item, since a blank argument means the best one.
pub const BARE: &str = "none";

/// A score as it is added to one roll.
pub struct Effort<'a> {
    pub title: String,
    pub number: Explained,
    /// The item's tech is beyond them, so the roll fails whatever it shows.
    pub fails: bool,
    pub item: Option<&'a Item>,
    pub ranged: bool,
}

fn modifier(form: &mut Form) -> Result<i32, Refusal> {
    Ok(form.maybe(arg::MODIFIER, "Modifier", -MAX_AMOUNT, MAX_AMOUNT)?.unwrap_or(0))
}

impl<'a> Effort<'a> {
    /// Reads the item in use and a modifier.
    pub fn read(hero: Hero<'a>, score: Score, form: &mut Form) -> Result<Self, Refusal> {
        let item = match form.command.given(arg::ITEM) {
            None => hero.best_tool(score),
            Some(BARE) => None,
            Some(id) => Some(hero.item(id).ok_or_else(|| gone("item"))?),
        };
        let mut items = vec![Choice::new(BARE, "Nothing")];
        items.extend(hero.tools(score).map(|item| Choice::new(&item.id, item.title())));
        if items.len() > 1 && !form.command.flag(arg::TOGETHER) {
            let chosen = item.map_or(BARE, |item| &item.id);
            form.show(Field::new(arg::ITEM, "Using", Input::One(items), &chosen));
        }
        let fails = item.is_some_and(|item| hero.tech_bonus(item).is_none());
        if fails {
            form.offer.warnings.push("Its tech is 2 or more above theirs, so it fails.".to_owned());
        }
        form.breaks.extend(item.and_then(|item| hero.lacks_for(item)));
        let title = dotted(&[name(score), item.map_or("", Item::title)]);
        let price = item.map(Item::price_told).unwrap_or_default();
        form.titled(&title, when(!price.is_empty(), &format!("It costs {price}.")));
        let modifier = modifier(form)?;
        let mut ranged = item.is_some_and(|item| item.ranged && item.is_weapon());
        if (ATTACK..DEFENSES.end).contains(&score) {
            ranged =
                form.command.get(arg::RANGED).map_or(ranged, |_| form.command.flag(arg::RANGED));
            form.show(Field::toggle(arg::RANGED, "At range", ranged));
        }
        let number = hero.using_at(score, item, ranged).plus("modifier", modifier);
        Ok(Self { title, number, fails, item, ranged })
    }
}

pub fn check(hero: Hero, mut form: Form) -> Planned {
    let score = score_in(form.command, ROLLED.chain([UNDERSTANDING]))?;
    let Effort { title, number, fails, item, .. } = Effort::read(hero, score, &mut form)?;
    let price = item.and_then(Item::price);
    let (bonus, together) = (number.total(), form.command.flag(arg::TOGETHER));
    form.offer.numbers.push(number);
    let opposed = form.toggle(arg::OPPOSED, "Opposed");
    form.hint(arg::OPPOSED, "They roll too, and win a tie");
    let against = if opposed { "Their score" } else { "Difficulty" };
    let target = form.maybe(arg::AGAINST, against, 0, MAX_AMOUNT)?;
    // The target is read last, since the toggle names it, but it is shown first.
    form.offer.fields.rotate_right(1);
    if together || form.command.flag(arg::ANY) {
        form.offer.fields.insert(0, score_field("Score", ROLLED, score));
    }
    form.odds(|| {
        let success = |face: i32| match target {
            _ if fails => 0.0,
            Some(target) if opposed => beats(face, bonus, target),
            target => f64::from(face + bonus >= target.unwrap_or(i32::MIN)),
        };
        let needs = match target {
            Some(target) if opposed => format!("must beat d20+{target}"),
            Some(target) => format!("needs {target} or more"),
            None => format!("{} on average", Odds::rounded(f64::from(bonus) + 10.5)),
        };
        odds(bonus, when(target.is_some(), "chance to succeed"), needs, &success)
    });
    let label = if together { "Roll".to_owned() } else { roll_label(bonus) };
    let roll = move |turn: &mut Turn| {
        let entry = Entry::new(title);
        if fails {
            return turn.log(entry.detail("Beyond their tech").verdict("Fails", Tone::Bad));
        }
        let face = turn.die(name(score), 20)?;
        let place = turn.play.entries.len();
        turn.note(entry.total(face.into(), bonus));
        let Some(target) = target else { return Ok(()) };
        let (detail, needed) = if opposed {
            let theirs = turn.die("Opposing roll", 20)?;
            turn.note(Entry::new("Opposing roll").total(theirs.into(), target));
            (format!("against {theirs} + {target} = {}", theirs + target), theirs + target + 1)
        } else {
            (format!("against {target}"), target)
        };
        let (verdict, tone) =
            if face + bonus >= needed { ("Succeeds", Tone::Good) } else { ("Fails", Tone::Bad) };
        let own = &mut turn.play.entries[place].1;
        (own.detail, own.verdict, own.tone) = (detail, verdict.to_owned(), tone);
        Ok(())
    };
    form.plan(&label, move |turn| {
        roll(turn)?;
        price.map_or(Ok(()), |(pool, cost)| turn.pay(pool, cost))
    })
}

pub fn trauma(hero: Hero, mut form: Form) -> Planned {
    let score = score_in(form.command, TRAUMAS)?;
    let together = form.command.flag(arg::TOGETHER);
    if together {
        form.show(score_field("Score", TRAUMAS, score));
    }
    let usual = hero.ordeal(score);
    let difficulty = form.number(arg::AGAINST, "Difficulty", [0, MAX_AMOUNT], usual.difficulty)?;
    let number = hero.nerve(score).plus("modifier", modifier(&mut form)?);
    let bonus = number.total();
    form.offer.numbers.push(number);
    form.show(typed_line(form.command, arg::CAUSE, "Cause"));
    let (ordeal, cause) = (Ordeal { bonus, difficulty }, form.command.text(arg::CAUSE));
    let (title, cost) =
        (format!("{} check", name(score)), hero.house.setting(Setting::FailureCost));
    let note = "House default: a d20 and the points left. A natural 1 fails, and failure costs";
    form.titled(&title, &format!("{note} {cost}."));
    let needs = format!("needs {difficulty} or more");
    form.odds(|| odds(bonus, "chance to pass", needs, &|face| ordeal.passes(face).into()));
    let label = if together { "Roll".to_owned() } else { roll_label(bonus) };
    form.plan(&label, move |turn| turn.endure(score, ordeal, &cause?.unwrap_or_default()).map(drop))
}

impl Turn<'_, '_> {
    /// Rolls a trauma check, takes what failure costs, and says whether it passes.
    pub fn endure(&mut self, score: Score, ordeal: Ordeal, cause: &str) -> Result<bool, Stop> {
        let face = self.die(name(score), 20)?;
        let entry = Entry::new(format!("{} check", name(score))).total(face.into(), ordeal.bonus);
        let detail = dotted(&[cause, &format!("against {}", ordeal.difficulty)]);
        if ordeal.passes(face) {
            self.note(entry.detail(detail).verdict("Passes", Tone::Good));
            return Ok(true);
        }
        let moved = self.shift(score, -self.scene.house.setting(Setting::FailureCost));
        let verdict = if self.view().current(score) == 0 { "Overwhelmed" } else { "Fails" };
        let persona = self.view().persona();
        self.mark(&dotted(&[cause, &entry.title, &moved]), persona, persona);
        let detail = dotted(&[&detail, when(face == 1, "natural 1"), &moved]);
        self.note(entry.detail(detail).verdict(verdict, Tone::Bad));
        Ok(false)
    }
}
