//! Undoing a sigil, with an Arcana check against its caster's Will.

use crate::games::arda::actions::check;
use crate::games::arda::hero::{Form, Hero, Planned, Turn};
use crate::games::arda::tables::lasting::SIGIL;
use crate::games::arda::verbs::arg;
use crate::kit::Done;
use crate::play::Who;
use crate::sheet::{Choice, Refusal};

pub const TITLE: &str = "Dispel a sigil";

pub struct Dispelling {
    bearer: Who,
    sigil: String,
    bonus: i32,
    pub dc: i32,
}

fn everyone(hero: Hero) -> Vec<Who> {
    (0..hero.scene.cast.len()).collect()
}

/// Whether anyone on the stage bears a sigil.
pub fn is_possible(hero: Hero) -> bool {
    everyone(hero).into_iter().any(|who| Hero::of(hero.scene, who).is(SIGIL))
}

/// Reads which of these people's sigils it is.
pub fn read(hero: Hero, form: &mut Form, bearers: &[Who]) -> Result<Dispelling, Refusal> {
    let (mut all, mut choices) = (Vec::new(), Vec::new());
    for bearer in bearers.iter().map(|&who| Hero::of(hero.scene, who)) {
        for sigil in bearer.effects(SIGIL) {
            choices
                .push(Choice::new(&sigil.id, format!("{}, on {}", sigil.name, bearer.actor.name)));
            all.push((bearer.who, sigil));
        }
    }
    if all.is_empty() {
        return Err(Refusal::new("There is no sigil to dispel."));
    }
    let place = form.by_id(arg::SIGIL, "Sigil", choices.clone())?;
    let ((bearer, sigil), arcana) = (all[place], check::bonus(hero, "arcana", false));
    let (bonus, dc) = (arcana.total(), sigil.amount);
    form.need_able(hero);
    form.titled(TITLE, &format!("{}. Arcana must reach its caster’s Will.", choices[place].label));
    form.odds(|| check::odds(hero.rules(), bonus, dc));
    form.offer.numbers = vec![arcana];
    Ok(Dispelling { bearer, sigil: sigil.id.clone(), bonus, dc })
}

impl Dispelling {
    pub fn chance(&self, hero: Hero) -> f64 {
        check::chance_of(hero.rules(), self.bonus, self.dc)
    }

    pub fn make(&self, turn: &mut Turn) -> Done {
        let passed = check::roll(turn, TITLE, self.bonus, self.dc)? >= self.dc;
        turn.of(self.bearer).end(&|held| passed && held.id == self.sigil)
    }
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let dispelling = read(hero, &mut form, &everyone(hero))?;
    form.plan("Roll", move |turn| dispelling.make(turn))
}
