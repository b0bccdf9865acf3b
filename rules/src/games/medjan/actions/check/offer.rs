//! A roll before it is made: its exact odds, and everything that can be changed about it.

use super::layout::{Check, Contest, Target, tone};
use super::request::{MAX_TARGET, Request, Subject};
use super::roll::roll;
use crate::dice::Expression;
use crate::games::medjan::hero::{Form, Hero, Planned, value};
use crate::games::medjan::resolve::{self, Against, Outcome, Throw};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::kit::words::{dotted, when};
use crate::sheet::{self, Bar, Choice, Field, Input, Odds, Tone};

fn chances(dice: &Expression) -> Vec<(i32, f64)> {
    let odds = dice.distribution();
    odds.map(|odds| odds.chances().map(|(total, chance)| (total as i32, chance)).collect())
        .unwrap_or_default()
}

impl Check<'_> {
    /// The chance that an ally's parry stops this attack roll.
    fn parried(&self, own: Throw) -> f64 {
        let Some((bonus, edge)) = self.foils.parry else { return 0.0 };
        let stops = |&(natural, _): &(i32, f64)| resolve::parries(Throw { natural, bonus }, own);
        chances(&edge.dice()).into_iter().filter(stops).map(|(_, chance)| chance).sum()
    }

    /// The chance of each outcome from the best down, and of each total.
    pub fn chances(&self) -> (Vec<(Outcome, f64)>, Vec<Bar>) {
        use Outcome::*;
        let theirs: Vec<(Option<Against>, f64)> = match self.target {
            Target::Open => vec![(None, 1.0)],
            Target::Number(number) => vec![(Some(Against::Number(number)), 1.0)],
            Target::Rolls { bonus, edge } => {
                let (mut all, extras) =
                    (Vec::new(), chances(&Expression::dice(self.foils.dice, 6)));
                for (natural, chance) in chances(&edge.dice()) {
                    all.extend(extras.iter().map(|&(extra, also)| {
                        (
                            Some(Against::Roll(Throw { natural, bonus: bonus + extra })),
                            chance * also,
                        )
                    }));
                }
                all
            }
        };
        let mut outcomes = [Critical, Success, Tie, Failure, CriticalFailure]
            .map(|outcome| (outcome, 0.0))
            .to_vec();
        let mut bars: Vec<Bar> = Vec::new();
        let extras = chances(&self.extra_dice());
        for (natural, own_chance) in chances(&self.edge().dice()) {
            for &(extra, extra_chance) in &extras {
                let own = Throw { natural, bonus: value(&self.bonus) + extra };
                let (total, chance) = (i64::from(own.total()), own_chance * extra_chance);
                let mut success = 0.0;
                let mut count = |outcome: Outcome, share: f64| {
                    let outcome = self.improved(outcome);
                    outcomes[Critical as usize - outcome as usize].1 += chance * share;
                    success += if outcome.succeeds() { chance * share } else { 0.0 };
                };
                let parried = self.parried(own);
                count(Failure, parried);
                for &(against, their_chance) in &theirs {
                    count(
                        self.judge(own, against).unwrap_or(Success),
                        their_chance * (1.0 - parried),
                    );
                }
                match bars.iter_mut().find(|bar| bar.total == total) {
                    Some(bar) => {
                        (bar.chance, bar.success) = (bar.chance + chance, bar.success + success)
                    }
                    None => bars.push(Bar { total, chance, success }),
                }
            }
        }
        bars.iter_mut().for_each(|bar| bar.success = (bar.success / bar.chance).min(1.0));
        outcomes.retain(|&(_, chance)| chance > 0.0);
        (outcomes, bars)
    }

    /// The first of [`Check::chances`].
    pub fn outcomes(&self) -> Vec<(Outcome, f64)> {
        let own = (self.contest as u32, value(&self.bonus), self.edge(), self.bonus_dice.len());
        let skills = (self.uses(Skill::Miracle), self.any_hit_is_critical());
        self.hero.scene.remembered((own, skills, self.target, self.foils), &|| self.chances().0)
    }

    pub fn chance(&self) -> f64 {
        let successes = self.outcomes().into_iter().filter(|(outcome, _)| outcome.succeeds());
        successes.map(|(_, chance)| chance).sum::<f64>().min(1.0)
    }

    fn odds(&self) -> Odds {
        let (chances, bars) = self.chances();
        let needs = match self.target {
            Target::Open => {
                let mean = bars.iter().map(|bar| bar.total as f64 * bar.chance).sum();
                return Odds {
                    needs: format!("{} on average", Odds::rounded(mean)),
                    bars,
                    ..Odds::default()
                };
            }
            Target::Number(number) => {
                let loses_ties = self.contest == Contest::Defence
                    || (self.contest == Contest::Save && !self.hero.house.caster_wins_ties);
                format!("needs {} or more", number + i32::from(loses_ties))
            }
            Target::Rolls { bonus, edge } => {
                format!(
                    "against {}{}",
                    Expression::dice(3 + self.foils.dice, 6).plus(bonus),
                    match edge {
                        Edge::Disadvantage => " at disadvantage",
                        Edge::Plain => "",
                        Edge::Advantage => " with advantage",
                    }
                )
            }
        };
        let mut outcomes: Vec<sheet::Outcome> = Vec::new();
        for &(outcome, chance) in &chances {
            match outcomes.last_mut().filter(|last| last.label == self.verdict(outcome)) {
                Some(last) => last.chance += chance,
                None => {
                    outcomes.push(sheet::Outcome::new(self.verdict(outcome), chance, tone(outcome)))
                }
            }
        }
        let label = match self.contest {
            Contest::Attack => "chance to hit",
            Contest::Defence => "chance to defend",
            Contest::Save => "chance to take hold",
            _ => "chance of success",
        };
        let success = chances
            .iter()
            .filter(|(outcome, _)| outcome.succeeds())
            .map(|(_, chance)| chance)
            .sum();
        Odds {
            headline: Some(sheet::Outcome::new(label, f64::min(success, 1.0), Tone::Good)),
            needs,
            outcomes,
            bars,
        }
    }

    /// What is tested, or which weapon and technique, where that is still open.
    fn subject_fields(&self) -> Vec<Field> {
        let (hero, command) = (self.hero, &self.request.command);
        let mut fields = Vec::new();
        if command.flag(arg::ANY) {
            let general = Expertise::ALL.iter().filter(|expertise| expertise.attribute.is_some());
            let choices = Attribute::choices(Attribute::ALL)
                .into_iter()
                .chain(general.map(|general| general.choice()));
            fields.push(Field::new(
                arg::OF,
                "Test",
                Input::One(choices.collect()),
                &self.bonus.key,
            ));
        }
        if let Some(patient) = self.patient.map(|who| &hero.scene.cast[who]) {
            let all = hero.scene.cast.iter().map(|one| Choice::new(&one.id, &one.name));
            fields.push(Field::new(arg::PATIENT, "Treat", Input::One(all.collect()), &patient.id));
        }
        match (&self.request.subject, &self.attack) {
            (Subject::Cast(_), Some(attack)) => {
                let choices =
                    hero.attacks().into_iter().map(|attack| Choice::new(attack.id, attack.name));
                fields.push(Field::new(
                    arg::WEAPON,
                    "Weapon",
                    Input::One(choices.collect()),
                    &attack.id,
                ));
            }
            (_, Some(_)) => {
                let mut choices = vec![Choice::new("", "None")];
                let strikes = hero
                    .build
                    .spells
                    .iter()
                    .filter(|known| known.spell().delivery == Delivery::Strike);
                choices.extend(strikes.map(|known| Choice::new(&known.id, known.name())));
                if choices.len() > 1 {
                    let (id, text) = self
                        .casting
                        .map_or(("", ""), |(known, _)| (&known.id, &known.spell().text));
                    fields.push(
                        Field::new(arg::TECHNIQUE, "Technique", Input::One(choices), &id)
                            .hint(text),
                    );
                }
            }
            _ => {}
        }
        fields.extend(self.casting.and_then(|(known, degree)| {
            let highest = hero.highest_casting(known.spell()).max(degree);
            let choices =
                (1..=highest).map(|at| Choice::new(at.to_string(), of_degree(&ORDINALS, at)));
            (highest > 1)
                .then(|| Field::new(arg::DEGREE, "Degree", Input::One(choices.collect()), &degree))
        }));
        fields
    }

    fn target_fields(&self) -> Vec<Field> {
        let [to_beat, they_roll, their_bonus] = match self.contest {
            Contest::Test => ["Difficulty", "Someone rolls against it", "Their bonus"],
            Contest::Attack => ["Defence to beat", "The foe rolls defence", "Their defence points"],
            Contest::Defence => ["Attack to beat", "Roll the attack too", "Their attack points"],
            Contest::Save => ["Their save’s total", "Roll their save too", "Their save’s bonus"],
            _ => return Vec::new(),
        };
        let input = Input::Number(-MAX_TARGET, MAX_TARGET);
        let mut fields = vec![match self.target {
            Target::Open => Field::new(arg::AGAINST, to_beat, input, &""),
            Target::Number(number) => Field::new(arg::AGAINST, to_beat, input, &number),
            Target::Rolls { bonus, .. } => Field::new(arg::BONUS, their_bonus, input, &bonus),
        }];
        if self.can_be_opposed() {
            fields.push(Field::toggle(
                arg::OPPOSED,
                they_roll,
                matches!(self.target, Target::Rolls { .. }),
            ));
        }
        fields
    }

    fn edge_field(&self) -> Field {
        let causes = |edge: &str, causes: &[&str]| {
            when(!causes.is_empty(), &format!("{edge}: {}", causes.join(", "))).to_owned()
        };
        let hint = dotted(&[
            &causes("Advantage", &self.helps),
            &causes("Disadvantage", &self.hinders),
            when(!self.helps.is_empty() && !self.hinders.is_empty(), "they cancel"),
            &causes("+1d6", &self.bonus_dice),
        ]);
        self.request.edge.unwrap_or(self.edge()).field(arg::EDGE, "Advantage").hint(hint)
    }

    fn options_field(&self) -> Field {
        let on = self
            .request
            .command
            .list(arg::WITH)
            .filter(|id| self.options.iter().any(|option| option.id == *id));
        let effects: Vec<&str> = self.using.iter().map(|skill| skill.effect).collect();
        Field::new(
            arg::WITH,
            "What applies",
            Input::Many(self.options.clone()),
            &on.collect::<Vec<_>>().join(","),
        )
        .hint(effects.join(" "))
    }

    /// Adds its numbers, its odds and all its fields but those of the number to beat.
    pub fn lay_out(&self, form: &mut Form) {
        form.titled(&self.title, &self.note);
        if self.contest != Contest::Unrolled {
            form.show(self.edge_field());
            form.offer.numbers.push(self.bonus.clone());
            form.odds(|| self.odds());
        }
        let at = if form.command.flag(arg::ANY) { 0 } else { form.offer.fields.len() };
        form.offer.fields.splice(at..at, self.subject_fields());
        if !self.options.is_empty() {
            form.show(self.options_field());
        }
        let numbers = &mut form.offer.numbers;
        numbers.extend(self.casting.map(|(known, degree)| self.hero.cost(known, degree)));
        if self.request.subject == Subject::Recharge {
            numbers.push(self.hero.recharge_gain());
        }
    }

    fn button_label(&self) -> String {
        let dice = Expression::dice(3, 6).plus(value(&self.bonus));
        let label = match self.contest {
            // The party's offer for a test shows one button for everyone, so it names no bonus.
            _ if self.request.command.get(arg::ACTION).is_some() => return "Roll".to_owned(),
            Contest::Unrolled => "Cast".to_owned(),
            _ if self.bonus_dice.is_empty() => format!("Roll {dice}"),
            _ => format!("Roll {dice}+{}", self.extra_dice()),
        };
        if self.casting.is_some() { format!("{label} for {} MP", self.cost()) } else { label }
    }
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let mut request = Request::read(form.verb, form.command)?;
    let others = (0..hero.scene.cast.len()).filter(|&who| who != hero.who);
    request.allies.extend(others.filter(|_| !hero.is_from_block()));
    let check = Check::new(hero, &request)?;
    form.offer.fields = check.target_fields();
    check.lay_out(&mut form);
    let (label, reminders) = (check.button_label(), check.reminders);
    form.breaks = check.broken;
    let mut plan = form.plan(&label, move |turn| roll(turn, &request).map(drop))?;
    plan.offer.warnings.extend(reminders);
    Ok(plan)
}
