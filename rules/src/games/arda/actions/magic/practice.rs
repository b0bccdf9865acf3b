//! What a caster does between casts: attuning, worship, learning, and paying a demon's due.

use super::favourites;
use crate::games::arda::actions::basics::place_in;
use crate::games::arda::actions::check;
use crate::games::arda::hero::{Form, Hero, Planned, Score, Turn};
use crate::games::arda::saved::{Aspect, Learned, Track};
use crate::games::arda::tables::lasting;
use crate::games::arda::tables::magic::{ATTUNING, ELEMENTS, FORMS};
use crate::games::arda::tables::{HOUR, names};
use crate::games::arda::verbs::arg;
use crate::kit::words::{change, counted};
use crate::kit::{Done, refuse};
use crate::sheet::{Command, Entry, Odds, Outcome, Tone};

pub fn attunes(hero: Hero) -> bool {
    ATTUNING.iter().any(|school| hero.has(school.1.0))
}

pub fn attune(hero: Hero, mut form: Form) -> Planned {
    let mut schools = ATTUNING.to_vec();
    schools.retain(|school| hero.has(school.1.0) || !attunes(hero));
    let (school, (_, points, hours)) =
        schools[form.one(arg::SCHOOL, "School", &names(&schools), 0)?];
    let element = match school {
        "Verbal" => FORMS[form.one(arg::FORM, "Form", &FORMS, 3)?],
        "Forcecraft" => ELEMENTS[form.one(arg::ELEMENT, "Element", &ELEMENTS, 2)?],
        _ => school,
    };
    let charisma = hero.modifier(Score::Charisma).max(0);
    let (from, cap, hours) =
        (hero.attunement(school, element), points * charisma, hours * charisma);
    let minutes =
        form.number(arg::MINUTES, "Minutes", [0, 9_999], 15 * (cap - from).clamp(1, 600))?;
    let to = (from + minutes / 15).min(cap);
    let note =
        format!("A point for each 15 minutes, up to {cap}, kept for {}.", counted(hours, "hour"));
    form.titled("Attune", &note);
    form.forbid(!attunes(hero), "They have no school that attunes.");
    form.plan(&format!("Attune to +{to}"), move |turn| {
        if to == 0 {
            return refuse("It takes 15 minutes and a Charisma modifier of +1.");
        }
        let attuned =
            lasting::attunement(school, element, to, lasting::for_seconds(hours.min(500) * HOUR));
        turn.gain(attuned, &|held| lasting::is_attunement(held, school, element))?;
        turn.tell(&["Attunes to ", element].concat(), &change("Attunement", from, to))
    })
}

pub fn worship(hero: Hero, mut form: Form) -> Planned {
    // Aspects are picked from a list whose ids hold no comma.
    let aspect = form.line(arg::ASPECT, "Aspect")?.replace(',', "");
    let cap = 2 * hero.modifier(Score::Charisma).max(0);
    let from =
        hero.state.aspects.iter().find(|held| held.name == aspect).map_or(0, |held| held.ranks);
    let minutes =
        form.number(arg::MINUTES, "Minutes", [0, 9_999], 10 * (cap - from).clamp(1, 900))?;
    let mut others = vec!["None"];
    others.extend(hero.state.aspects.iter().map(|held| held.name.as_str()));
    let opposed = others[form.one(arg::OPPOSED, "Opposed to", &others, 0)?].to_owned();
    let to = (from + minutes / 10).min(cap.max(from));
    let note =
        format!("A rank for each 10 minutes, up to {cap}. Each costs an opposed aspect one.");
    form.titled("Worship", &note);
    form.plan("Worship", move |turn| {
        if aspect.is_empty() || to == 0 {
            return refuse("It takes an aspect’s name, 10 minutes and a Charisma modifier of +1.");
        }
        favourites::pin(turn);
        let (id, aspects) = (turn.play.id(), &mut turn.state().aspects);
        for held in aspects.iter_mut().filter(|held| held.name == opposed) {
            held.ranks = (held.ranks - (to - from)).max(0);
        }
        aspects.retain(|held| held.name != aspect && held.ranks > 0);
        aspects.push(Aspect { id, name: aspect.clone(), ranks: to });
        turn.tell(&["Worships ", &aspect].concat(), &change("Faith ranks", from, to))
    })
}

pub fn forsake(turn: &mut Turn, command: &Command) -> Done {
    let aspects = &mut turn.state().aspects;
    let place = place_in(aspects, |held| &held.id, command, arg::ASPECT)?;
    let name = aspects.remove(place).name;
    turn.done(["Forsakes ", &name].concat())
}

pub fn learn(hero: Hero, mut form: Form) -> Planned {
    let name = form.line(arg::NAME, "Name")?;
    let invented = form.toggle(arg::INVENTED, "An invented ability");
    let (arcana, dc) = (check::bonus(hero, "arcana", false), hero.rules().usual_dc());
    let note = "An Arcana check gives rank 1, or 3 on 20. An invented ability needs none.";
    form.titled("Learn a spell", note);
    form.forbid(hero.spell_slots().left() <= 0, "They know as many as they can.");
    let bonus = arcana.total();
    form.odds(|| if invented { Odds::default() } else { check::odds(hero.rules(), bonus, dc) });
    form.offer.numbers = vec![arcana];
    form.plan("Learn", move |turn| {
        if name.is_empty() {
            return refuse("Give it a name first.");
        }
        let rolled = (!invented).then(|| check::roll(turn, "Arcana check", bonus, dc));
        let rank = match rolled.transpose()? {
            None => 0,
            Some(20..) => 3,
            Some(total) if total >= dc => 1,
            Some(_) => return Ok(()),
        };
        turn.tell(&["Learns ", &name].concat(), &change("Rank", 0, rank))?;
        let id = turn.play.id();
        turn.build().spells.push(Learned { id, name, rank });
        Ok(())
    })
}

pub fn forget(turn: &mut Turn, command: &Command) -> Done {
    let spells = &mut turn.build().spells;
    let place = place_in(spells, |known| &known.id, command, arg::SPELL)?;
    let name = spells.remove(place).name;
    turn.done(["Forgets ", &name].concat())
}

pub fn lash(hero: Hero, mut form: Form) -> Planned {
    let left = hero.state.get(Track::Lashes);
    let note = counted(left, "check") + " left. A failure lashes out at someone near.";
    form.titled("The demon’s due", &note);
    form.forbid(left == 0, "No demon is owed anything.");
    let headline = Some(Outcome::new("chance to stay calm", 0.5, Tone::Good));
    form.odds(|| Odds { headline, ..Odds::default() });
    form.plan("Roll", |turn| {
        let (verdict, tone) = if turn.dice().test("Demon")? {
            ("Stays calm", Tone::Good)
        } else {
            ("Lashes out", Tone::Bad)
        };
        turn.state().add(Track::Lashes, -1);
        turn.log(Entry::new("The demon’s due").verdict(verdict, tone))
    })
}
