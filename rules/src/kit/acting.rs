//! From a command to the action of a game that it names.

use super::action::Action;
use super::form::{Form, Plan};
use super::game::Game;
use super::scene::{Conduct, Hero, Scene};
use super::stage::Stage;
use super::turn::Turn;
use super::verbs::arg;
use crate::play::{Play, Stop, Who};
use crate::sheet::{Command, Mode, Offer, Refusal, Verbs};

impl<G: Game> Scene<G> {
    pub(super) const CONDUCT: Conduct<G> = Conduct {
        offer: Self::lay_out,
        act: Self::carry_out,
        settle: Self::make_whole,
        steps: G::steps,
        preview: G::preview,
    };

    pub(super) fn barred(&self, who: Who, command: &Command) -> Option<String> {
        let hero = Some(Hero::of(self, who)).filter(|hero| !hero.is_draft())?;
        G::barred(hero, G::Verb::of(command).ok()?, command)
    }

    fn lay_out(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        let Ok(verb) = G::Verb::of(command) else {
            return <dyn Stage>::effect_offer(self, who, command);
        };
        match G::action(verb) {
            Action::Plan(plan) => {
                let mut offer = plan(Hero::of(self, who), Form::to_lay_out(verb, command))?.offer;
                let barred = offer.confirm.iter().find_map(|way| self.barred(who, &way.command));
                add_once(&mut offer.warnings, barred.or_else(|| self.barred(who, command)));
                Ok(offer)
            }
            Action::Edit(_) | Action::Choice(_) => Err(Refusal::unknown(command)),
        }
    }

    fn carry_out(&mut self, who: Who, command: &Command, play: &mut Play) -> Result<(), Stop> {
        let barred = self.barred(who, command);
        let Ok(verb) = G::Verb::of(command) else {
            return <dyn Stage>::effect_action(self, who, command, play);
        };
        let turn = &mut Turn { scene: self, who, play };
        if let Some(why) = barred.as_ref().filter(|_| command.get(arg::ACTION).is_some()) {
            return turn.tell("Takes no part", why);
        }
        match G::action(verb) {
            Action::Plan(plan) => {
                let Plan { mut breaks, deed, .. } =
                    plan(turn.view(), Form::to_take(verb, command))?;
                let deed = deed.ok_or_else(|| Refusal::unknown(command))?;
                add_once(&mut breaks, barred);
                turn.allow(&breaks)?;
                deed(turn)?;
            }
            Action::Edit(edit) => {
                turn.allow(barred.as_slice())?;
                edit(turn, command)?;
            }
            Action::Choice(choose) => {
                turn.only_as_draft()?;
                choose(turn, command)?;
            }
        }
        match turn.mode() {
            Mode::Paper => G::set_copied(turn, true),
            Mode::Ready => <dyn Stage>::drop_orphans(self, who),
            _ => {}
        }
        Ok(())
    }

    fn make_whole(&mut self, who: Who) {
        G::prune(&mut self.cast[who].build);
        G::settle(self, who);
    }
}

/// Adds a rule to those that an action breaks, unless the game has named it already.
fn add_once(rules: &mut Vec<String>, rule: Option<String>) {
    if let Some(rule) = rule.filter(|rule| rules.iter().all(|known| !known.starts_with(rule))) {
        rules.insert(0, rule);
    }
}
