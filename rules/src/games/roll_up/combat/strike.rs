//! An attack: a d20 and the attack against a d20 and the matching defense.

use crate::games::roll_up::actions::barred;
use crate::games::roll_up::actions::basics::score_in;
use crate::games::roll_up::actions::check::{BARE, Effort};
use crate::games::roll_up::hero::{Form, Hero, RollUp, Turn};
use crate::games::roll_up::resolve::{Blow, odds, roll_label};
use crate::games::roll_up::sheet::gear;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::combat::{DAMAGE_DEALT, Prospect, Strike, TO_HIT};
use crate::kit::words::{dotted, when};
use crate::kit::{Common, Scene};
use crate::play::{Play, Stop, Who};
use crate::sheet::{Command, Entry, Explained, Icon, Move, Offer, Refusal, Tone, signed};

/// Reads a strike's arguments, which are those of a check, and lays them out.
pub fn read(hero: Hero, command: &Command) -> Result<(Blow, Offer), Refusal> {
    let (attack, mut form) = (score_in(command, ATTACKS)?, Form::to_lay_out(Verb::Check, command));
    let Effort { mut number, fails, .. } = Effort::read(hero, attack, &mut form)?;
    let adjusted = |key| hero.actor.adjusted(Explained::new(key, ""));
    number.terms.extend(adjusted(TO_HIT).terms);
    let blow = Blow { attack, bonus: number.total(), extra: adjusted(DAMAGE_DEALT).total(), fails };
    form.offer.numbers.push(number);
    form.offer.warnings.extend(barred::out(hero));
    Ok((blow, form.offer))
}

/// The defense that meets an attack, with the best item at hand.
pub fn defense(hero: Hero, attack: Score) -> i32 {
    let score = defense_against(attack);
    hero.using(score, hero.best_tool(score)).total()
}

pub fn moves(hero: Hero) -> Vec<Move> {
    let mut moves = Vec::new();
    for attack in ATTACKS.filter(|&attack| hero.build.block.get(id(attack)) != Some(&0)) {
        let best = hero.best_tool(attack).map(|item| &item.id);
        for item in [None].into_iter().chain(hero.tools(attack).map(Some)) {
            let item_id = item.map(|item| &item.id);
            let total = hero.using(attack, item).total();
            let is_beyond = item.is_some_and(|item| hero.tech_bonus(item).is_none());
            let one = Move {
                icon: gear::icon(Some(attack)),
                name: item.map_or(name(attack), |item| item.title()).to_owned(),
                detail: dotted(&[
                    &format!("{} to hit", signed(total)),
                    when(item.is_some(), name(attack)),
                    when(pool_hit_by(attack) == WILL, "drains Will"),
                    when(is_beyond, "beyond their tech"),
                ]),
                aimed: true,
                spare: item_id != best,
                command: about(Common::Strike, attack)
                    .with(arg::ITEM, item_id.map_or(BARE, String::as_str)),
                ..Move::default()
            };
            // The strongest first.
            moves.insert(moves.partition_point(|(other, _)| *other >= total), (total, one));
        }
    }
    let others = [
        ("Spend or regain", about(Verb::Pool, ENERGY).with(arg::AMOUNT, 1), Icon::Drop),
        ("Other roll", about(Verb::Check, LUCK).with(arg::ANY, true), Icon::Dice),
    ];
    let unaimed = |(name, command, icon): (&str, Command, Icon)| Move {
        icon,
        name: name.to_owned(),
        spare: true,
        command,
        ..Move::default()
    };
    moves.into_iter().map(|(_, one)| one).chain(others.map(unaimed)).collect()
}

pub fn prospect(scene: &Scene<RollUp>, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
    let (blow, _) = read(Hero::of(scene, strike.who), strike.command)?;
    let target = Hero::of(scene, target);
    let against = defense(target, blow.attack);
    let (chance, mean) = blow.expectation(against);
    let detail = dotted(&[
        &format!("{} {against}", name(defense_against(blow.attack))),
        when(
            pool_hit_by(blow.attack) == WILL || target.current(WILL) < target.total(WILL),
            &target.reading(WILL),
        ),
    ]);
    let drains = (pool_hit_by(blow.attack) == WILL).then(|| name(WILL));
    Ok(Prospect { detail, chance, mean, drains, ..Prospect::default() })
}

pub fn offer(scene: &Scene<RollUp>, strike: &Strike) -> Result<Offer, Refusal> {
    let (blow, mut offer) = read(Hero::of(scene, strike.who), strike.command)?;
    if let Some(&first) = strike.targets.first() {
        let against = defense(Hero::of(scene, first), blow.attack);

        let needs = format!("must beat d20+{against}");
        offer.odds =
            Some(odds(blow.bonus, "chance to hit", needs, &|face| blow.chance(face, against)));
    }
    let (roll, pool) = (roll_label(blow.bonus), name(pool_hit_by(blow.attack)));
    let note = format!("{roll}. A hit takes the total off {pool}.");
    Ok(offer.note(note).confirm("Roll to hit", strike.command.clone()))
}

/// One roll meets each target's own defense.
pub fn resolve(scene: &mut Scene<RollUp>, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
    let (blow, offer) = read(Hero::of(scene, strike.who), strike.command)?;
    if let Some(why) = barred::out(Hero::of(scene, strike.who)) {
        play.unless_anyway(why)?;
    }
    let entry = Entry::new(offer.title).detail(when(blow.fails, "Beyond their tech"));
    let mut turn = Turn { scene, who: strike.who, play };
    let face = turn.die(name(blow.attack), 20)?;
    let (place, mut hits) = (turn.play.entries.len(), 0);
    turn.log(entry.total(face.into(), blow.bonus))?;
    let (guard, pool, mut dealt) =
        (name(defense_against(blow.attack)), pool_hit_by(blow.attack), 0);
    for &target in &strike.targets {
        turn.who = target;
        let (against, theirs) = (defense(turn.view(), blow.attack), turn.die(guard, 20)?);
        let (id, called) = (turn.view().actor.id.clone(), turn.view().actor.name.clone());
        let rolled = usize::from(blow.hits(face, theirs + against));
        let result = strike.result((&id, &called), &["Miss", "Hit"], rolled, turn.play)?;
        let entry = Entry::new(guard)
            .detail(format!("against {}", face + blow.bonus))
            .total(theirs.into(), against);
        if result == 0 {
            turn.log(entry.verdict("Miss", Tone::Plain))?;
            continue;
        }
        turn.log(entry.verdict("Hit", Tone::Accent))?;
        let damage =
            strike.amount(&id, &format!("Damage to {called}"), blow.damage(face), turn.play)?;
        turn.take_damage(pool, damage)?;
        (dealt, hits) = (dealt + damage, hits + 1);
    }
    let attack = &mut turn.play.entries[place].1;
    attack.tone = if hits > 0 { Tone::Good } else { Tone::Bad };
    attack.verdict = match strike.targets.len() {
        1 => ["Miss", "Hit"][hits].to_owned(),
        aimed_at => format!("Hits {hits} of {aimed_at}"),
    };
    Ok(dealt)
}
