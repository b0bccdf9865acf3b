//! An attack in the tracker: a Combat check, then the weapon's dice through every layer.

use std::rc::Rc;

use super::ground::{cover, distance};
use crate::dice::Expression;
use crate::games::medaevum::actions::check::{self, Check};
use crate::games::medaevum::actions::{death, gear};
use crate::games::medaevum::hero::{Form, Hero, Medaevum, Turn};
use crate::games::medaevum::resolve::{Cover, Guard, Hit};
use crate::games::medaevum::saved::{Item, Kind, MAX_AMOUNT, Range};
use crate::games::medaevum::sheet;
use crate::games::medaevum::tables::Score;
use crate::games::medaevum::verbs::Verb;
use crate::games::medaevum::verbs::arg::{self, COVER, EXPOSED};
use crate::games::medaevum::words::DEFENCES;
use crate::kit::combat::{Combat, Prospect, Strike};
use crate::kit::words::{dotted, when};
use crate::kit::{Common, Scene};
use crate::play::{Play, Stop, Who};
use crate::records::Fight;
use crate::sheet::{Command, Entry, Icon, Move, Offer, Refusal, Tone};

/// A weapon's attack as bare numbers.
pub(super) struct Attack {
    pub name: String,
    pub check: Check,
    pub dice: Expression,
    pub reach: Range,
    tags: [String; 2],
    /// What effects add to the damage.
    bonus: i32,
    anti_armour: bool,
    blockable: bool,
}

impl Attack {
    pub fn new(hero: Hero, command: &Command) -> Result<Rc<Self>, Refusal> {
        let read = || Self::read(hero, &mut Form::to_take(Verb::Check, command)).map(Rc::new);
        hero.remembered(command, &read)
    }

    fn read(hero: Hero, form: &mut Form) -> Result<Self, Refusal> {
        let weapon = &hero.gear.items[gear::place(hero.gear, form.command)?];
        form.titled(weapon.title(), "A miss adds 1 stress.");
        let check = Check::read(hero, Score::Combat, &weapon.skill, form)?;
        let (dice, bonus) = check::damage(hero, weapon);
        check.show_odds(form);
        Ok(Self {
            name: weapon.title().to_owned(),
            check,
            dice,
            tags: check::tags(weapon).map(str::to_owned),
            reach: weapon.range,
            bonus,
            anti_armour: weapon.anti_armour,
            blockable: weapon.range > Range::Adjacent
                || form.toggle(arg::BLOCKED, "Cover and shield block it"),
        })
    }

    pub fn is_shot(&self) -> bool {
        self.reach > Range::Adjacent
    }

    /// The hit when its dice show this.
    pub fn hit(&self, dice: i64) -> Hit {
        Hit {
            damage: (dice + i64::from(self.bonus)).clamp(0, MAX_AMOUNT.into()) as i32,
            anti_armour: self.anti_armour,
            blockable: self.blockable,
            ranged: self.is_shot(),
        }
    }

    /// The chance to hit, and the mean damage that reaches health, misses included.
    pub fn expectation(&self, foe: Hero, guard: Guard) -> (f64, f64) {
        let (edge, target) = (self.check.edge() as u32, self.check.target.total());
        let chance = foe.scene.remembered(("chance", edge, target), &|| self.check.chance());
        let through =
            |dice: i64| f64::from(foe.resisted({ guard }.take(self.hit(dice), false).to_health).0);
        (chance, chance * foe.scene.mean(&self.dice, &through))
    }
}

pub(super) fn moves(hero: Hero) -> Vec<Move> {
    let attack = |weapon: &Item| {
        let command = Common::Strike.with(arg::ITEM, &weapon.id);
        let Attack { check, dice, bonus, .. } = &*Attack::new(hero, &command).ok()?;
        let target = check.target.total();
        Some(Move {
            icon: sheet::gear::icon(weapon),
            name: weapon.title().to_owned(),
            detail: dotted(&[
                &format!("under {target}"),
                when(weapon.damage.is_some(), &dice.clone().plus(*bonus).to_string()),
                when(weapon.range > Range::Adjacent, weapon.range.name()),
                when(weapon.anti_armour, "anti-armour"),
            ]),
            aimed: true,
            command,
            ..Move::default()
        })
    };
    let weapons = hero.gear.items.iter().filter(|item| item.kind == Kind::Weapon);
    let mut moves: Vec<Move> = weapons.filter_map(attack).collect();
    for (icon, name, command) in [
        (Icon::Plus, "First aid", Verb::FirstAid.command()),
        (Icon::Dice, "Check or save", check::of(Score::Fear).with(arg::ANY, true)),
        (Icon::Skull, "Panic check", Verb::Panic.command()),
    ] {
        moves.push(Move { icon, name: name.to_owned(), spare: true, command, ..Move::default() });
    }
    moves
}

pub(super) fn prospect(
    scene: &Scene<Medaevum>,
    fight: &Fight,
    strike: &Strike,
    target: Who,
) -> Result<Prospect, Refusal> {
    let (hero, foe) = (Hero::of(scene, strike.who), Hero::of(scene, target));
    let attack = Attack::new(hero, strike.command)?;
    let guard =
        foe.guard_against(cover(fight, &foe.actor.id), &[DEFENCES[usize::from(attack.is_shot())]]);
    let (chance, mean) = attack.expectation(foe, guard);
    let out_of_reach = distance(fight, &hero.actor.id, &foe.actor.id) > attack.reach;
    let detail = dotted(&[
        when(out_of_reach, "Out of reach"),
        &format!("AV {}", guard.av),
        when(guard.dr > 0, &format!("DR {}", guard.dr)),
        when(attack.blockable && guard.shield > 0, "shield"),
        when(attack.blockable && guard.cover != Cover::None, "in cover"),
    ]);
    Ok(Prospect { detail, chance, mean, out_of_reach, ..Prospect::default() })
}

fn out_of_reach(hero: Hero, fight: &Fight, strike: &Strike, attack: &Attack) -> Option<String> {
    strike.targets.iter().find_map(|&target| {
        let foe = &hero.scene.cast[target];
        let range = distance(fight, &hero.actor.id, &foe.id);
        let band = range.name().to_ascii_lowercase();
        (range > attack.reach).then(|| format!("{} is out of reach, at {band} range.", foe.name))
    })
}

pub(super) fn offer(
    scene: &Scene<Medaevum>,
    fight: &Fight,
    strike: &Strike,
) -> Result<Offer, Refusal> {
    let hero = Hero::of(scene, strike.who);
    let mut form = Form::to_lay_out(Verb::Check, strike.command);
    form.offer.warnings.extend(death::unable(hero));
    let attack = Attack::read(hero, &mut form)?;
    form.offer.warnings.extend(out_of_reach(hero, fight, strike, &attack));
    Ok(form.offer.confirm("Roll to hit", strike.command.clone()))
}

/// One check and one roll of damage serve every target.
pub(super) fn resolve(
    scene: &mut Scene<Medaevum>,
    fight: &mut Fight,
    strike: &Strike,
    play: &mut Play,
) -> Result<i32, Stop> {
    let (who, hero) = (strike.who, Hero::of(scene, strike.who));
    let attack = Attack::new(hero, strike.command)?;
    let unable = death::unable(hero).or(hero.lost_action());
    if let Some(rule) = unable.or(out_of_reach(hero, fight, strike, &attack)) {
        play.unless_anyway(rule)?;
    }
    let id = hero.actor.id.clone();
    let turn = &mut Turn { scene, who, play };
    let rolled = attack.check.throw(turn, "Attack roll")?;
    let (by_the_dice, mut struck, mut names) = (rolled.outcome.succeeds(), Vec::new(), Vec::new());
    for &target in &strike.targets {
        let foe = &turn.scene.cast[target];
        names.push(turn.play.words(&|| foe.name.clone()));
        if strike.result((&foe.id, &foe.name), &["Miss", "Hit"], by_the_dice.into(), turn.play)?
            == 1
        {
            struck.push(target);
        }
    }
    let hits = !struck.is_empty();
    let stress = if hits { String::new() } else { turn.add_stress("Attack missed", 1) };
    turn.recount(&|| {
        let upshot = dotted(&[&stress, when(hits != by_the_dice, "by the GM’s word")]);
        let title = format!("{} on {}", attack.name, names.join(", "));
        let entry = attack.check.entry(&title, &rolled, &upshot);
        let critical = hits == by_the_dice && entry.verdict.starts_with("Critical");
        let verdict = [["Miss", "Critical miss"], ["Hit", "Critical hit"]][usize::from(hits)];
        entry.verdict(verdict[usize::from(critical)], if hits { Tone::Good } else { Tone::Bad })
    });
    if attack.is_shot() && fight.mark(&id, COVER) > 0 {
        fight.set_mark(&id, EXPOSED, 1);
    }
    if !hits {
        return Ok(0);
    }
    let shown = turn.play.roll_unless_fixed(who, "Damage", &attack.dice)?;
    turn.recount(&|| Entry::new(format!("{} damage", attack.name)).total(shown, attack.bonus));
    let mut dealt = 0;
    for target in struck {
        let (foe, mut hit) = (&turn.scene.cast[target], attack.hit(shown));
        let (id, label) = (foe.id.clone(), format_args!("Damage to {}, before armour", foe.name));
        hit.damage = strike.amount(&id, label, hit.damage, turn.play)?;
        let (before, had) = (turn.scene.vitality(target).0, cover(fight, &id));
        if turn.of(target).take_hit(had, hit) != had {
            fight.set_mark(&id, COVER, 0);
        }
        turn.landed(target, &[&attack.tags[0], &attack.tags[1]])?;
        dealt += before - turn.scene.vitality(target).0;
    }
    Ok(dealt)
}
