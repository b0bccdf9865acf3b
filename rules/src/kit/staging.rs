//! From saved records to a game's scene, and back.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::game::Game;
use super::lifeline::Lifeline;
use super::lineups::Lineup;
use super::memo::Memo;
use super::peoples::Peoples;
use super::scene::{Actor, Conduct, Hero, Saved, Scene};
use super::stage::Stage;
use super::turn::Turn;
use crate::play::{Play, Stop, Transcript, Who};
use crate::records::{Character, EffectKind, HouseRules, Ledger, Shared, read, written};
use crate::sheet::{
    Block, Button, Command, Entry, Explained, Offer, Refusal, Section, Step, Summary, Tab, Trauma,
};

impl<G: Game> Scene<G> {
    /// One that can be read and not played, which takes far less of its game's code.
    pub fn to_read(house: &HouseRules, cast: &[&Character]) -> Result<Self, Refusal> {
        let mut scene = Self::new(G::house(house), Vec::new());
        scene.own = house.library.clone();
        scene.recast(cast)?;
        Ok(scene)
    }

    pub fn open(house: &HouseRules, cast: &[&Character]) -> Result<Self, Refusal> {
        Ok(Self { conduct: Some(const { &Self::CONDUCT }), ..Self::to_read(house, cast)? })
    }

    fn conduct(&self) -> Result<&'static Conduct<G>, Refusal> {
        self.conduct.ok_or_else(Refusal::not_loaded)
    }

    /// Makes a hero whole who was merged from two `sides`, and gives the prompts that are due.
    /// `worn` has the item that is left in each slot.
    pub fn reconcile(
        house: &HouseRules,
        hero: &mut Character,
        sides: [&Character; 2],
        worn: &Value,
    ) -> Result<Vec<Command>, Refusal> {
        let least_handed = sides[0].trading.handed.min(sides[1].trading.handed);
        let sides = Self::open(house, &sides)?;
        let cast = vec![unchecked(hero).map_err(Refusal::new)?];
        let mut scene = Self { conduct: sides.conduct, ..Self::new(sides.house.clone(), cast) };
        let gear = &mut scene.cast[0].gear;
        // Both sides may have spent the same coins. Any that were handed over, the stash gives up.
        let short = G::coins(gear).saturating_neg().max(0);
        let handed = short.min(hero.trading.handed.saturating_sub(least_handed).max(0));
        let may_owe = G::MONEY.has_debts;
        let handed = if may_owe && (0..2).any(|side| G::coins(&sides.cast[side].gear) < 0) {
            0
        } else {
            handed
        };
        G::add_coins(gear, if may_owe { handed } else { short })?;
        hero.trading.overdrawn = hero.trading.overdrawn.saturating_add(handed);
        let slots = G::worn(gear);
        for (slot, id) in &slots {
            if slots.iter().any(|(same, kept)| same == slot && kept != id && worn[slot] == **kept) {
                G::take_off(gear, id);
            }
        }
        // One side's new maximum neither fells nor revives a hero whom the other side has hurt.
        let [ours, theirs] = [0, 1].map(|side| sides.lifelines(side));
        for (place, now) in scene.lifelines(0).into_iter().enumerate() {
            let alike =
                [ours[place], theirs[place]].into_iter().filter(|side| side.lost == now.lost);
            let kept: Option<Vec<_>> = alike.map(|side| now.kept_from(side)).collect();
            if let Some(kept) = kept.unwrap_or_default().first() {
                G::set_lost(&mut scene.cast[0].state, place, kept.lost);
            }
        }
        <dyn Stage>::drop_orphans(&mut scene, 0);
        <dyn Stage>::drop_repeats(&mut scene, 0);
        // Any new id is then the same on each device that makes this merge.
        let dice = Transcript::app_dice(Ledger::id_from(hero.state.to_string().bytes()).into());
        let mut play = Play::new(&dice, true);
        let turn = &mut Turn { scene: &mut scene, who: 0, play: &mut play };
        G::reconcile(turn, [Hero::of(&sides, 0), Hero::of(&sides, 1)]);
        scene.store(0, hero)?;
        Ok(play.prompts.into_iter().map(|(_, prompt)| prompt).collect())
    }

    /// Takes out the buttons that invite what they cannot do.
    fn withhold(&self, who: Who, buttons: &mut Vec<Button>) {
        buttons.retain(|button| !self.is_barred(who, &button.command));
    }
}

impl<G: Game> Stage for Scene<G> {
    fn steps(&self, who: Who) -> Vec<Step> {
        self.conduct.map(|conduct| (conduct.steps)(Hero::of(self, who))).unwrap_or_default()
    }

    fn preview(&self, who: Who) -> Vec<Section> {
        self.conduct.map(|conduct| (conduct.preview)(Hero::of(self, who))).unwrap_or_default()
    }

    fn problems(&self, who: Who) -> Vec<String> {
        G::problems(Hero::of(self, who))
    }

    fn summary(&self, who: Who) -> Summary {
        let mut summary = G::summary(Hero::of(self, who));
        summary.chips.extend(<dyn Stage>::chips(self, who));
        (summary.icon, summary.tint) =
            self.cast[who].crest.shown(summary.icon, self.cast[who].order);
        self.withhold(who, &mut summary.calls);
        if let Some(Trauma { actions, .. }) = &mut summary.trauma {
            self.withhold(who, actions);
        }
        summary
    }

    fn tabs(&self, who: Who) -> Vec<Tab> {
        let mut tabs = G::tabs(Hero::of(self, who));
        for section in tabs.iter_mut().flat_map(|tab| &mut tab.sections) {
            for block in &mut section.blocks {
                if let Block::Trauma(meter) = block {
                    self.withhold(who, &mut meter.actions);
                }
            }
        }
        tabs
    }

    fn numbers(&self, who: Who) -> Vec<Explained> {
        G::numbers(Hero::of(self, who))
    }

    fn offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        (self.conduct()?.offer)(self, who, command)
    }

    fn party_actions(&self) -> Vec<Button> {
        G::party_actions(&self.house)
    }

    fn peoples(&self) -> &dyn Peoples {
        G::peoples(&self.house)
    }

    fn act(&mut self, who: Who, command: &Command, play: &mut Play) -> Result<(), Stop> {
        (self.conduct()?.act)(self, who, command, play)
    }

    fn settle(&mut self, who: Who) {
        self.conduct.into_iter().for_each(|conduct| (conduct.settle)(self, who));
    }

    fn refresh(&mut self, who: Who) {
        let actor = &mut self.cast[who];
        (actor.state, actor.history) = (G::unhurt(&actor.state).into(), Vec::new());
        actor.effects.retain(|effect| effect.kind != EffectKind::Condition);
        actor.effects.iter_mut().for_each(|effect| effect.used.clear());
    }

    fn is_barred(&self, who: Who, command: &Command) -> bool {
        self.barred(who, command).is_some()
    }

    fn lifelines(&self, who: Who) -> Vec<Lifeline> {
        G::lifelines(Hero::of(self, who))
    }

    fn keep_life(&mut self, who: Who, before: &[Lifeline]) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (place, (now, &before)) in self.lifelines(who).into_iter().zip(before).enumerate() {
            if let Some(kept) = now.kept_from(before) {
                G::set_lost(&mut self.cast.in_play(who).state, place, kept.lost);
                entries.push(kept.entry(before));
            }
        }
        entries
    }

    fn rename(&mut self, who: Who, name: String) {
        self.cast[who].name = name;
    }

    fn lineups(&self) -> Vec<Lineup> {
        G::lineups(&self.house)
    }

    fn disarm(&mut self, who: Who) {
        G::disarm(&mut self.cast[who].gear);
    }

    fn recast(&mut self, cast: &[&Character]) -> Result<(), Refusal> {
        let actors = cast.iter().map(|record| actor(record).map_err(Refusal::new));
        self.cast.replace(actors.collect::<Result<_, _>>()?);
        Ok(())
    }

    fn memo(&self, who: Who) -> &Memo {
        &self.cast[who].memo
    }

    fn snapshot(&mut self) -> Box<dyn Any> {
        Box::new(self.cast.snapshot())
    }

    fn rewind(&mut self, snapshot: &dyn Any) {
        if let Some(snapshot) = snapshot.downcast_ref() {
            self.cast.rewind(snapshot);
        }
    }

    fn enlist(&mut self, record: &Character) -> Result<Who, Refusal> {
        self.cast.push(actor(record).map_err(Refusal::new)?);
        Ok(self.cast.len() - 1)
    }

    fn store(&self, who: Who, record: &mut Character) -> Result<(), Refusal> {
        let actor = &self.cast[who];
        // Nothing is saved that could not be opened again.
        G::check(actor).map_err(Refusal::new)?;
        record.name.clone_from(&actor.name);
        record.effects.clone_from(&actor.effects);
        record.history.clone_from(&actor.history);
        renew(&mut record.build, &actor.build);
        renew(&mut record.gear, &actor.gear);
        renew(&mut record.state, &actor.state);
        Ok(())
    }
}

/// A saved part in its game's own type.
struct Reading<T> {
    typed: Result<Shared<T>, String>,
    /// Whether writing that out gives the part again, as it may not for one of an older release.
    is_as_written: OnceLock<bool>,
}

fn reading<T: Saved>(part: &Shared<Value>) -> Arc<Reading<T>> {
    part.derived(|json| Reading { typed: read(json), is_as_written: OnceLock::new() })
}

/// Leaves an unchanged part shared with the saved record.
fn renew<T: Saved>(part: &mut Shared<Value>, now: &Shared<T>) {
    let Reading { typed, is_as_written } = &*reading::<T>(part);
    let is_untouched = typed.as_ref().is_ok_and(|typed| typed.is_same(now));
    if is_untouched && *is_as_written.get_or_init(|| **part == written(now)) {
        return;
    }
    let now = written(now);
    if **part != now {
        *part = now.into();
    }
}

fn actor<G: Game>(record: &Character) -> Result<Actor<G>, String> {
    let actor = unchecked(record)?;
    G::check(&actor)?;
    actor.memo.is_as_read.set(true);
    Ok(actor)
}

fn unchecked<G: Game>(record: &Character) -> Result<Actor<G>, String> {
    Ok(Actor {
        id: record.id.clone(),
        name: record.name.clone(),
        mode: record.mode(),
        effects: record.effects.clone(),
        order: record.order,
        crest: record.crest.clone(),
        history: record.history.clone(),
        build: reading(&record.build).typed.clone()?,
        gear: reading(&record.gear).typed.clone()?,
        state: reading(&record.state).typed.clone()?,
        memo: Memo::default(),
    })
}
