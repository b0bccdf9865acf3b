//! A cast, in the book's order: the energy, the school's check, the trauma test, the effect.

use super::spell::{CHAOS_RESULTS, COST, Intent, School, Spell, Test, Trial, WISH_RESULTS};
use crate::games::arda::actions::basics::Aim;
use crate::games::arda::actions::{answer, harm, trauma};
use crate::games::arda::hero::{Score, Turn};
use crate::games::arda::resolve::{Roller, dice};
use crate::games::arda::saved::{MAX_AMOUNT, MAX_RANKS, Track};
use crate::games::arda::tables::lasting::{self, PROTECTION, SIGIL};
use crate::games::arda::tables::magic::FORMS;
use crate::games::arda::tables::{CONTROLLED, MINUTE, ROUND};
use crate::games::arda::verbs::arg;
use crate::kit::Done;
use crate::kit::words::{counted, dotted, when};
use crate::play::{Stop, Who};
use crate::records::{Effect, Ends};
use crate::sheet::{Entry, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Upshot {
    Fails,
    Works,
    /// The effect is rolled, and the GM says where it goes.
    Wild,
}

/// Where a failed test sends a spell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Miscast {
    Caster,
    Outsider,
    Party,
    AsIntended,
}

pub fn roll_miscast(roller: &mut Roller) -> Result<Miscast, Stop> {
    let face = roller.bare("Miscast", 4)?;
    Ok([Miscast::Caster, Miscast::Outsider, Miscast::Party, Miscast::AsIntended][face as usize - 1])
}

/// The trauma that a cast's test gives, which is 0 if it passes.
pub fn roll_test(roller: &mut Roller, spell: &Spell) -> Result<i32, Stop> {
    let passed = match spell.test {
        Test::Rolled => roller.test("Trauma test")?,
        Test::Judged { passed } => passed,
        Test::Exempt(_) => true,
    };
    Ok(if passed {
        0
    } else {
        roller.die("Trauma gained", 4)? * (1 + i32::from(spell.school.is_chaos()))
    })
}

/// Rolls the school's check. Its line in the log also names the cast and its cost.
fn try_it(turn: &mut Turn, spell: &Spell, aim: &Aim) -> Result<Upshot, Stop> {
    let mut entry = Entry::new(["Casts ", &spell.title].concat()).detail(turn.add_energy(-COST));
    let (mut rolled, mut verdict) = (Upshot::Works, "");
    match &spell.trial {
        Trial::Sure => {}
        Trial::Checks { bonus, dc, count } => {
            let mut natural = 0;
            let mut round = 0;
            while round < *count && rolled == Upshot::Works {
                (natural, round) = (turn.dice().die("Casting check", 20)?, round + 1);
                if natural + bonus.total() < *dc {
                    rolled = Upshot::Fails;
                }
            }
            let against = format!(
                "{} against {dc}{}",
                bonus.label,
                when(*count > 1, &format!(", check {round} of {count}"))
            );
            entry = Entry {
                detail: dotted(&[&against, &entry.detail]),
                ..entry.total(natural.into(), bonus.total())
            };
        }
        Trial::Chaos | Trial::Wish => {
            let results: &[&str] =
                if matches!(spell.trial, Trial::Wish) { &WISH_RESULTS } else { &CHAOS_RESULTS };
            let face = turn.dice().bare("Chaos", results.len() as u32)? as usize;
            verdict = results[face - 1];
            rolled = [Upshot::Works, Upshot::Wild, Upshot::Fails]
                [usize::from(face > 1) + usize::from(face == results.len())];
        }
    }
    let words = ["Fails", "Works", "Wild"];
    let offered = if spell.school == School::Chaos { 3 } else { 2 };
    let judged = aim.result(turn, turn.who, &words[..offered], rolled as usize)?;
    if verdict.is_empty() || judged != rolled as usize {
        verdict = words[judged];
    }
    turn.note(entry.verdict(verdict, [Tone::Bad, Tone::Good, Tone::Accent][judged]));
    Ok([Upshot::Fails, Upshot::Works, Upshot::Wild][judged])
}

/// Runs the trauma test, and the miscast if it calls for one.
fn test(turn: &mut Turn, spell: &Spell) -> Result<Option<Miscast>, Stop> {
    if matches!(spell.test, Test::Exempt(_)) {
        return Ok(None);
    }
    let hero = turn.view();
    let (miscasts, before) = (hero.miscasts(), hero.trauma());
    let gain = roll_test(&mut turn.dice(), spell)?;
    let seized = gain > 0 && spell.school == School::ChaosSigil;
    let cause =
        [spell.title.as_str(), if gain > 0 { ": test failed" } else { ": test passed" }].concat();
    let mut told = trauma::set(turn, &cause, before + gain, seized);
    if seized {
        let rounds = (turn.view().level() / 4).max(1);
        turn.impose(CONTROLLED, rounds)?;
        told = dotted(&[&told, &format!("controlled for {}", counted(rounds, "round"))]);
    }
    let (verdict, tone) = if gain > 0 {
        (format!("+{} trauma", turn.view().trauma() - before), Tone::Bad)
    } else {
        ("Passed".to_owned(), Tone::Good)
    };
    turn.note(Entry::new("Trauma test").detail(told).verdict(verdict, tone));
    if gain > 0 && miscasts { roll_miscast(&mut turn.dice()).map(Some) } else { Ok(None) }
}

/// Turns a spell and its targets to where a miscast sends them.
fn misdirect(turn: &mut Turn, miscast: Miscast, spell: &mut Spell, aim: &Aim) -> Vec<Who> {
    let caster = turn.who;
    if spell.pool.0 > 0 {
        (spell.wonder, spell.spirit) = (None, None);
    }
    let mut among = match miscast {
        Miscast::Outsider => aim.outsiders.clone(),
        Miscast::Party => aim.party.clone(),
        _ => vec![caster],
    };
    if among.len() > 1 {
        among.retain(|&who| who != caster);
    }
    let target = turn.play.any_of(&among);
    let mut told = String::new();
    if miscast == Miscast::Party && spell.pool.0 > 0 {
        let (intent, word) =
            [(Intent::Harm, "harm"), (Intent::Heal, "heal"), (Intent::Protect, "protect")]
                [turn.play.below(3)];
        let form = FORMS[turn.play.below(FORMS.len())];
        (spell.intent, spell.harm, spell.leaves) = (intent, form.into(), None);
        told = format!("A random spell: {form}, to {word}");
    } else if spell.pool.0 > 0 && spell.intent != Intent::Harm {
        // The book has the caster or the outsider attacked, whatever was meant.
        (spell.intent, spell.leaves) = (Intent::Harm, None);
        told.push_str("It turns to harm");
    }
    let name: &str =
        target.map_or("an outsider of the GM’s choice", |who| &turn.scene.cast[who].name);
    turn.note(Entry::new("Miscast").detail(told).verdict(["Hits ", name].concat(), Tone::Bad));
    target.into_iter().collect()
}

/// How long a spell that is not instant lasts.
fn duration(turn: &mut Turn, spell: &Spell, in_battle: bool) -> Result<Ends, Stop> {
    let Some((sides, rounds)) =
        spell.lasts.filter(|_| in_battle || spell.school != School::Weaving)
    else {
        return Ok(Ends::Removed);
    };
    let rounds = rounds + turn.dice().roll("Duration", &dice((sides > 0).into(), sides))?;
    let rounds = rounds * spell.stretch;
    Ok(if in_battle { Ends::rounds(rounds, ROUND) } else { lasting::for_seconds(rounds * MINUTE) })
}

fn deliver(
    turn: &mut Turn,
    spell: &Spell,
    total: i32,
    target: Who,
    aim: &Aim,
) -> Result<i32, Stop> {
    let mut dealt = 0;
    match spell.intent {
        Intent::Harm => {
            let damage = spell.blunting().apply(&mut turn.of(target), total)?;
            let damage = aim.amount(turn, target, "Damage", damage)?;
            dealt = harm::deal(&mut turn.of(target), damage, &spell.harm)?;
            if let Some(burning) = spell.leaves.clone().filter(|_| dealt > 0) {
                turn.of(target).afflict(burning)?;
            }
            harm::offer_redress(turn, target, dealt);
        }
        Intent::Heal => {
            let amount = aim.amount(turn, target, "Healing", total)?;
            harm::heal(&mut turn.of(target), "Healed", amount, true)?;
        }
        Intent::Protect => {
            let (forms, amount) =
                (&spell.harm.source, aim.amount(turn, target, "Protection", total)?);
            leave(&mut turn.of(target), lasting::protection(forms, amount))?;
        }
        Intent::Enchant => {
            let will = turn.view().value(Score::Will);
            let sigil = || lasting::sigil(spell.raises, total.min(MAX_AMOUNT), will);
            leave(&mut turn.of(target), spell.leaves.clone().unwrap_or_else(sigil))?;
        }
        Intent::Other => {}
    }
    Ok(dealt)
}

/// Leaves an effect on someone. Sigils stack; the rest replace their like.
fn leave(turn: &mut Turn, effect: Effect) -> Done {
    let effect =
        if effect.key == SIGIL { lasting::one_more(effect, turn.effects()) } else { effect };
    let is_like = |held: &Effect| match &*effect.key {
        PROTECTION => held.key == PROTECTION && held.note == effect.note,
        _ if lasting::is_of_a_form(&effect) => lasting::is_of_a_form(held),
        key => held.key == key && held.name == effect.name,
    };
    turn.gain(effect.clone(), &is_like)?;
    if turn.play.is_headless() {
        return Ok(());
    }
    let chip = turn.view().stage().chips(turn.who).pop();
    chip.map_or(Ok(()), |chip| turn.tell(&["Gains ", &chip.label].concat(), &chip.detail))
}

/// Casts a spell as one step, and gives the damage that it deals.
pub fn cast(turn: &mut Turn, spell: &Spell, aim: &Aim) -> Result<i32, Stop> {
    let result = try_it(turn, spell, aim)?;
    let miscast = test(turn, spell)?;
    let mut spell = spell.clone();
    let mut targets = if spell.is_for_the_caster() { vec![turn.who] } else { aim.targets.clone() };
    match miscast {
        None => {}
        Some(_) if result == Upshot::Fails => {
            turn.tell("Miscast", "There is no spell to go astray")?
        }
        Some(Miscast::AsIntended) => {
            turn.note(Entry::new("Miscast").verdict("As intended", Tone::Good))
        }
        Some(astray) => targets = misdirect(turn, astray, &mut spell, aim),
    }
    if let Some(at) = turn.view().build.spells.iter().position(|known| known.id == spell.learned) {
        let known = &mut turn.build().spells[at];
        known.rank = (known.rank + 1).min(MAX_RANKS);
    }
    if result == Upshot::Fails {
        return Ok(0);
    }
    let is_as_meant = miscast.is_none_or(|miscast| miscast == Miscast::AsIntended);
    if is_as_meant && result == Upshot::Works && !aim.answer.is_empty() {
        targets = answer::reached(turn, &targets, aim.answer)?;
        if targets.is_empty() {
            return demons_due(turn, &spell).map(|()| 0);
        }
    }
    let mut total = 0;
    if spell.has_total() {
        let rolled = turn.dice().roll("Effect", &spell.dice())?;
        total = spell.total(rolled);
        turn.recount(&|| {
            let entry = Entry::new("Effect")
                .detail(["from ", &spell.formula()].concat())
                .total(rolled.into(), spell.bonus.total());
            let what =
                ["damage", "healing", "in all", "protection", "bonus"][spell.intent as usize];
            entry.verdict(format!("{total} {what}"), Tone::Accent)
        });
    }
    let mut dealt = 0;
    if result == Upshot::Wild && is_as_meant {
        turn.done("The GM decides what it does")?;
    } else if let Some(wonder) = spell.wonder {
        let ends = duration(turn, &spell, aim.strike.is_some())?;
        for target in targets {
            wonder.work(turn, target, total, &ends)?;
        }
    } else if let Some(block) = &spell.spirit {
        let ends = duration(turn, &spell, aim.strike.is_some())?;
        if let Ends::Timed(timer) = &ends
            && aim.strike.is_some()
        {
            turn.play
                .summoned
                .push((turn.who, block.clone().with(arg::ROUNDS, timer.seconds / ROUND)));
        }
        leave(turn, Effect { note: spell.note.clone(), ..lasting::spell(&spell.title, 0, ends) })?;
    } else if spell.intent == Intent::Other && spell.lasts.is_some() {
        let lasting =
            lasting::spell(&spell.title, total, duration(turn, &spell, aim.strike.is_some())?);
        for bearer in if targets.is_empty() { vec![turn.who] } else { targets } {
            leave(&mut turn.of(bearer), lasting.clone())?;
        }
    } else {
        for target in targets {
            dealt += deliver(turn, &spell, total, target, aim)?;
        }
    }
    demons_due(turn, &spell).map(|()| dealt)
}

fn demons_due(turn: &mut Turn, spell: &Spell) -> Done {
    if spell.demon {
        let checks = turn.dice().die("The demon’s due", 6)?;
        turn.state().add(Track::Lashes, checks);
        turn.tell("The demon’s due", &(counted(checks, "check") + " against lashing out"))?;
    }
    Ok(())
}
