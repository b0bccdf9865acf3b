//! Medaevum in the tracker: alternating sides, range bands, cover, wounds and the death table.

mod bestiary;
mod foes;
mod ground;
mod strike;

use std::hash::Hasher;

use super::actions::harm;
use super::hero::{Hero, Medaevum, Turn};
use super::resolve::{Cover, Fate};
use super::saved::Range;
use super::tables::Score;
use super::verbs::Verb;
use super::verbs::arg::{self, COVER, EXPOSED, RANGE};
use super::words::{MOVEMENT, PANIC_NOTE};
use crate::kit::combat::{Combat, FightRules, Order, Prospect, Stance, Strike};
use crate::kit::effects::ACTING;
use crate::kit::words::{dotted, when};
use crate::kit::{Scene, Stage};
use crate::play::{Play, Stop, Who};
use crate::records::{Due, Fight};
use crate::sheet::{Command, Field, Move, Offer, Refusal, Standing};

const RULES: FightRules = FightRules {
    order: Order::Sides,
    stances: &[
        Stance { key: RANGE, label: "Range", options: &Range::NAMES, spends: "Movement" },
        Stance { key: COVER, label: "Cover", options: &harm::COVER_NAMES, spends: "" },
        Stance {
            key: EXPOSED,
            label: "Left cover to shoot",
            options: &["No", "Exposed"],
            spends: "",
        },
    ],
    bestiary: bestiary::BESTIARY,
    levels: 1,
    xp: None,
    sample: (
        "The bell tower",
        "add-foe foe=restless-dead count=3; add-foe foe=poacher; start; next; next;
         #2 stance fight=#fight cover=1; #7 stance fight=#fight range=1 cover=2;
         #4 damage amount=6; #5 damage amount=3;
         #6 condition fight=#fight condition=Lamed ends=end whose=#6 turns=2;
         #4 edit-block fight=#fight dice1=3d10+3 combat=65;
         #5 edit-block fight=#fight dice1=3d10+3 combat=65;
         #6 edit-block fight=#fight dice1=3d10+3 combat=65;
         #7 edit-block fight=#fight dice1=3d10 combat=60",
    ),
};

impl Combat for Scene<Medaevum> {
    fn rules(&self) -> &'static FightRules {
        &RULES
    }

    fn standing(&self, who: Who) -> Standing {
        match Hero::of(self, who).fate() {
            None => Standing::Up,
            Some(Fate::Dead) => Standing::Dead,
            Some(_) => Standing::Down,
        }
    }

    fn vitality(&self, who: Who) -> (i32, i32) {
        let hero = Hero::of(self, who);
        let body = hero.body();
        let refills = (body.max_wounds - body.wounds - 1).max(0);
        let left = if hero.fate().is_some() { 0 } else { body.health + refills * body.max_health };
        (left, body.max_health * body.max_wounds)
    }

    fn brief(&self, who: Who) -> String {
        let hero = Hero::of(self, who);
        let (guard, body) = (hero.guard(Cover::None), hero.body());
        dotted(&[
            &format!("Combat {} · AV {}", hero.score(Score::Combat).total(), guard.av),
            when(guard.dr > 0, &format!("DR {}", guard.dr)),
            when(guard.shield > 0, &format!("Shield {}", guard.shield)),
            when(body.max_wounds > 1, &format!("Wounds {} of {}", body.wounds, body.max_wounds)),
        ])
    }

    fn allowances(&self, who: Who) -> Vec<(&'static str, i32)> {
        let hero = Hero::of(self, who);
        let keeps =
            |what| hero.remembered(("keeps", what), &|| hero.held().forbids(what).is_none());
        vec![("Action", keeps(ACTING).into()), ("Movement", keeps(MOVEMENT).into())]
    }

    fn owed_roll(&self, who: Who) -> Option<Command> {
        (Hero::of(self, who).fate() == Some(Fate::Unknown)).then(|| Verb::DeathTable.command())
    }

    fn is_due(&self, fight: &Fight, who: Who, prompt: &Command) -> bool {
        let id = &self.cast[who].id;
        let mourns = |dead: &str| fight.side(dead) == fight.side(id);
        fight.foe(id).is_none()
            && self.offer(who, prompt).is_ok()
            && prompt
                .get(arg::DEAD)
                .is_none_or(|dead| mourns(dead) && self.standing(who) == Standing::Up)
    }

    fn start_turn(&mut self, fight: &mut Fight, who: Who, play: &mut Play) -> Result<(), Stop> {
        fight.set_mark(&self.cast[who].id, EXPOSED, 0);
        Turn { scene: self, who, play }.bleed();
        Ok(())
    }

    fn start_round(&mut self, who: Who, play: &mut Play) -> Result<(), Stop> {
        Turn { scene: self, who, play }.lie(1)
    }

    /// The death table waits for someone to check the body, so it is saved without being opened.
    fn standing_changed(&mut self, fight: &mut Fight, who: Who, play: &mut Play) {
        if let Some(command) = self.owed_roll(who) {
            fight.due.push(Due { id: play.id(), who: self.cast[who].id.clone(), command });
        }
    }

    fn moves(&self, _: &Fight, who: Who) -> Vec<Move> {
        strike::moves(Hero::of(self, who))
    }

    fn prospect(&self, fight: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        strike::prospect(self, fight, strike, target)
    }

    fn lay_out(&self, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
        strike::offer(self, fight, strike)
    }

    fn strike(&mut self, fight: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
        strike::resolve(self, fight, strike, play)
    }

    fn block_fields(&self, block: &Command) -> Vec<Field> {
        foes::fields(block)
    }

    fn embody(&mut self, who: Who, block: &Command) -> Result<(), Refusal> {
        foes::embody(self, who, block)
    }

    fn npc(&self, _: i32) -> Vec<Command> {
        vec![Verb::RollEverything.command()]
    }

    fn is_broken(&self, who: Who) -> bool {
        self.cast[who].effects.iter().any(|held| held.note == PANIC_NOTE)
    }

    /// The farther of two counts, so whoever stands that far off comes one band in.
    fn approach(&self, fight: &Fight, who: Who, target: Who) -> Vec<(Who, Command)> {
        let band = |one: Who| fight.mark(&self.cast[one].id, RANGE);
        let (gap, place) = (band(who).max(band(target)), fight.place(&self.cast[who].id));
        let (label, of) = self.allowances(who)[1];
        let moves = gap > 0 && place.is_some_and(|place| place.used(label) < of);
        let farthest = [who, target].into_iter().filter(|&one| moves && band(one) == gap);
        farthest.map(|one| (one, Command::default().with(RANGE, gap - 1))).collect()
    }

    fn footing(&self, who: Who, hasher: &mut dyn Hasher) {
        let hero = Hero::of(self, who);
        hasher.write_i32(hero.guard(Cover::None).av);
    }
}
