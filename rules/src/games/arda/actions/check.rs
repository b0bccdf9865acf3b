//! Checks on a d20, and the rolls that leave a matter to fate.

use crate::games::arda::hero::{Form, Hero, Planned, Score, Turn};
use crate::games::arda::house::{Dice, Rules};
use crate::games::arda::resolve::dice;
use crate::games::arda::saved::Track;
use crate::games::arda::tables::{CONTROLLED, DC_LADDER, FAZED, SCORES, SKILLS, TIRED};
use crate::games::arda::verbs::{Verb, arg};
use crate::games::arda::words::{ANSWERING, COUNTER, DODGE};
use crate::kit::Done;
use crate::kit::words::counted;
use crate::play::{Stop, Who};
use crate::records::Effect;
use crate::sheet::{Button, Choice, Command, Entry, Explained, Odds, Outcome, Tone};

pub const TIRING: &str = "Tiring";
const OTHERS: [&str; 4] = ["Wisdom", DODGE, COUNTER, TIRING];

/// The check of a score by its name, of a skill by its id, or one of [`OTHERS`].
pub fn of(what: &str) -> Command {
    Verb::Check.with(arg::WHAT, what)
}

pub fn bonus(hero: Hero, what: &str, whole_score: bool) -> Explained {
    let named = match what {
        DODGE => "Reflex",
        COUNTER => "Luck",
        TIRING => "Fortitude",
        _ => what,
    };
    let label = [named, " check"].concat();
    let number = Explained::new(label.clone(), label);
    let number = match Score::ALL.into_iter().find(|score| score.name() == named) {
        Some(score) if (score as usize) < 5 => hero.with(number, score).term("level", hero.level()),
        Some(score) if whole_score => number.term(score.name(), hero.value(score)),
        Some(score) => hero.with(number, score),
        None if what == "Wisdom" => number.term("Arcana ranks", hero.skill_ranks("arcana")),
        None => return hero.on_d20(hero.skill_total(what)),
    };
    let mut number = hero.adjusted(number);
    if [DODGE, COUNTER].contains(&what) {
        number.terms.extend(hero.held().terms(&[what], &[]));
    }
    hero.on_d20(number)
}

pub fn odds(rules: Rules, bonus: i32, dc: i32) -> Odds {
    let odds = rules.odds(20, bonus, "chance to pass", &|natural| natural + bonus >= dc);
    Odds { needs: format!("needs {dc} or more"), ..odds }
}

fn usual_bonus(hero: Hero, what: &str) -> i32 {
    hero.remembered(("check", what), &|| bonus(hero, what, false).total())
}

/// The chance to pass a check with no DC of the GM's.
pub fn chance(hero: Hero, what: &str) -> f64 {
    let chance = || chance_of(hero.rules(), usual_bonus(hero, what), hero.rules().usual_dc());
    hero.remembered(("chance", what), &chance)
}

pub fn chance_of(rules: Rules, bonus: i32, dc: i32) -> f64 {
    rules.mean(&dice(1, 20), &|natural| f64::from(natural + bonus >= dc))
}

/// Rolls and logs a check, and gives its total.
pub fn roll(turn: &mut Turn, title: &str, bonus: i32, dc: i32) -> Result<i32, Stop> {
    let natural = turn.dice().die("Check", 20)?;
    let (verdict, tone) =
        if natural + bonus >= dc { ("Passed", Tone::Good) } else { ("Failed", Tone::Bad) };
    let entry = || Entry::new(title).detail(format!("against {dc}")).total(natural.into(), bonus);
    turn.recount(&|| entry().verdict(verdict, tone));
    Ok(natural + bonus)
}

/// Rolls a check with no DC of the GM's.
pub fn passes(turn: &mut Turn, what: &str) -> Result<bool, Stop> {
    let (bonus, dc) = (usual_bonus(turn.view(), what), turn.view().rules().usual_dc());
    Ok(roll(turn, &[what, " check"].concat(), bonus, dc)? >= dc)
}

/// What follows a counter that works: the attacker may be fazed.
pub fn faze(turn: &mut Turn, attacker: Option<Who>) -> Done {
    if turn.dice().test("Counter")? {
        return turn.done("The action is cancelled");
    }
    let rounds = turn.dice().die("Rounds fazed", 10)?;
    let fazed = format!("The attacker is fazed for {}", counted(rounds, "round"));
    turn.tell("The action is cancelled", &fazed)?;
    let fazed = Effect::condition(FAZED, turn.view().for_rounds(rounds));
    attacker.map_or(Ok(()), |attacker| turn.of(attacker).afflict(fazed))
}

/// Pays for a reroll, if the command is one.
pub fn pay_inspiration(turn: &mut Turn, command: &Command) -> Done {
    if command.flag(arg::INSPIRED) {
        if turn.view().state.get(Track::Inspiration) == 0 {
            turn.play.unless_anyway("There is no inspiration left.")?;
        }
        turn.state().add(Track::Inspiration, -1);
    }
    Ok(())
}

pub fn suggest_reroll(turn: &mut Turn, command: &Command) {
    if turn.view().state.get(Track::Inspiration) > 0 {
        let reroll = Button::does("Reroll", command.clone().with(arg::INSPIRED, true));
        turn.play.suggest(turn.who, reroll.caption("1 inspiration"));
    }
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let together = form.command.flag(arg::TOGETHER);
    let mut choices = Vec::new();
    for skill in hero.build.skills.iter().take(if together { SKILLS.len() } else { usize::MAX }) {
        choices.push(Choice::new(&skill.id, &skill.name));
    }
    choices.extend(SCORES.iter().chain(&OTHERS).map(|&name| Choice::new(name, name)));
    let place = form.by_id(arg::WHAT, "Check", choices.clone())?;
    if !together {
        form.offer.fields.clear();
    }
    let (what, title) = (choices[place].id.clone(), choices[place].label.clone() + " check");
    let typed =
        form.maybe(arg::DC, if what == TIRING { "Minutes fought" } else { "DC" }, 0, 999)?;
    let is_derived = SCORES[5..].contains(&what.as_str());
    let note = match what.as_str() {
        DODGE => "A pass avoids all damage. As a house default it spends an action.",
        COUNTER => "A pass cancels the action, and may faze the attacker.",
        TIRING => "A failure leaves them tired.",
        _ if is_derived => "Against the GM’s DC, the whole score is added.",
        _ => "",
    };
    if [DODGE, COUNTER].contains(&&*what) {
        form.heed(hero, ANSWERING, "dodge or counter");
    }
    if what != TIRING {
        form.hint(arg::DC, DC_LADDER);
    }
    let situation = form.number(arg::SITUATION, "Situation", [-99, 99], 0)?;
    let number = bonus(hero, &what, is_derived && typed.is_some()).plus("situation", situation);
    let (bonus, dc) = (number.total(), typed.unwrap_or(hero.rules().usual_dc()));
    form.titled(&title, note);
    form.odds(|| odds(hero.rules(), bonus, dc));
    form.offer.numbers = vec![number];
    let command = form.command.clone();
    form.plan("Roll", move |turn| {
        pay_inspiration(turn, &command)?;
        let passed = roll(turn, &title, bonus, dc)? >= dc;
        match (what.as_str(), passed) {
            (COUNTER, true) => faze(turn, None)?,
            ("Will", true) if turn.shed(&|held| held.key == CONTROLLED) => {
                turn.done("Throws off the control")?;
            }
            (TIRING, false) => {
                let had = turn.impose(TIRED, 0)?;
                turn.done(had)?;
            }
            (_, false) => suggest_reroll(turn, &command),
            _ => {}
        }
        Ok(())
    })
}

pub const FATES: [&str; 6] = ["Storm", "Fate", "Lucky fate", "Hacking", "Alchemy", "Sent thought"];
const STORMS: [&str; 4] = ["Riled or not", "As imagined", "Some other result", "A strange thought"];
const MAX_REROLLS: i32 = 10;

/// Which of [`FATES`] a campaign has.
pub fn fates(rules: Rules) -> [bool; 6] {
    [true, rules.fate, rules.fate, rules.modern, rules.modern, rules.modern]
}

pub fn fate(hero: Hero, mut form: Form) -> Planned {
    let kind = form.one(arg::ROLL, "Roll", &FATES, 0)?;
    form.offer.fields.clear();
    form.forbid(!fates(hero.rules())[kind], "This campaign does not use that optional rule.");
    let rerolls = form.command.number(arg::REROLLS, 0..=MAX_REROLLS)?.unwrap_or(0);
    let (dice, bonus, needed, note) = match kind {
        0 => (dice(1, 4), 0, 0, "What a storm does to magic. The GM decides what it means."),
        1 => (dice(3, 9), 0, 17, "17 succeeds and 21 is critical. It may be rerolled ten times."),
        5 => (dice(1, 6), 0, 0, "The target pauses for this many rounds."),
        _ => (dice(1, 100), hero.modifier(Score::Luck), 51, "With the Luck modifier, 51 succeeds."),
    };
    form.titled(FATES[kind], note);
    form.odds(|| {
        let mut odds = Odds::spread(&dice.clone().plus(bonus));
        if needed > 0 {
            odds.bars.iter_mut().for_each(|bar| bar.success = f64::from(bar.total >= needed));
            let rolled = Rules { dice: Dice::Rolled, ..hero.rules() };
            let chance = rolled.mean(&dice, &|total| f64::from(i64::from(total + bonus) >= needed));
            odds.headline = Some(Outcome::new("chance to succeed", chance, Tone::Good));
        }
        odds
    });
    let again = form.command.clone().with(arg::REROLLS, rerolls + 1);
    form.plan("Roll", move |turn| {
        let rolled = turn.play.roll(turn.who, FATES[kind], &dice)?;
        let (verdict, tone) = match (kind, rolled + i64::from(bonus)) {
            (0, face) => (STORMS[face as usize - 1], Tone::Accent),
            (5, _) => ("Rounds paused", Tone::Accent),
            (1, 21..) => ("Critical", Tone::Good),
            (_, total) if total >= needed => ("Success", Tone::Good),
            _ => ("Failure", Tone::Bad),
        };
        turn.note(Entry::new(FATES[kind]).total(rolled, bonus).verdict(verdict, tone));
        if kind == 1 && rerolls < MAX_REROLLS {
            let left = format!("{} left", MAX_REROLLS - rerolls);
            turn.play.suggest(turn.who, Button::does("Reroll", again).caption(left));
        }
        Ok(())
    })
}
