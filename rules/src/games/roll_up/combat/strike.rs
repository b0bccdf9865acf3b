//! An attack: a d20 and the attack against a d20 and the matching defense.

use crate::dice::Expression;
use crate::games::roll_up::actions::barred;
use crate::games::roll_up::actions::basics::score_in;
use crate::games::roll_up::actions::check::{BARE, Effort};
use crate::games::roll_up::hero::{Form, Hero, RollUp, Turn, attack_tags};
use crate::games::roll_up::resolve::{Blow, odds, roll_label};
use crate::games::roll_up::sheet::gear;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::{Verb, arg};
use crate::games::roll_up::words::{kind_of, pool_hurt_by};
use crate::kit::combat::{Prospect, Strike};
use crate::kit::effects::DAMAGE_DEALT;
use crate::kit::words::{dotted, when};
use crate::kit::{Common, Scene};
use crate::play::{Play, Stop, Who};
use crate::sheet::{Command, Entry, Explained, Icon, Move, Offer, Refusal, Tone, signed};

/// A blow with all that goes with it.
struct Attack {
    blow: Blow,
    ranged: bool,
    price: Option<(Score, i32)>,
    /// The rules that it breaks.
    breaks: Vec<String>,
    tags: [String; 3],
    /// Each kind of damage that it deals, its own first, with any dice that effects add.
    parts: Vec<(String, Option<Expression>)>,
}

impl Attack {
    /// Reads a strike's arguments, which are those of a check, and lays them out.
    fn read(hero: Hero, command: &Command) -> Result<(Self, Offer), Refusal> {
        let attack = score_in(command, ATTACKS)?;
        let mut form = Form::to_lay_out(Verb::Check, command);
        let Effort { number, fails, item, ranged, .. } = Effort::read(hero, attack, &mut form)?;
        let (tags, own) = (attack_tags(attack, item, ranged), kind_of(attack));
        let mut extra = Explained::new("", "Extra damage");
        extra.terms = hero.held().terms(&[DAMAGE_DEALT], &tags);
        let mut parts: Vec<(String, Option<Expression>)> = vec![(own.to_owned(), None)];
        for (_, dice, kind) in hero.held().extra_dice(&tags) {
            let kind = if kind.is_empty() { own } else { kind };
            match parts.iter_mut().find(|part| part.0 == kind) {
                Some((_, all)) => {
                    *all = Some(all.take().map_or(dice.clone(), |all| all.and(dice.clone())));
                }
                None => parts.push((kind.to_owned(), Some(dice.clone()))),
            }
        }
        let blow = Blow { attack, bonus: number.total(), extra: extra.total(), fails };
        form.offer.numbers.push(number);
        form.offer.numbers.extend((!extra.terms.is_empty()).then_some(extra));
        let breaks: Vec<String> =
            barred::rolling(hero, attack).into_iter().chain(form.breaks).collect();
        form.offer.warnings.extend_from_slice(&breaks);
        let price = item.and_then(|item| item.price());
        Ok((Self { blow, ranged, price, breaks, tags: tags.map(str::to_owned), parts }, form.offer))
    }

    /// The chance to hit, and the mean damage to the pool that it is aimed at.
    fn expectation(&self, target: Hero, against: i32) -> (f64, f64) {
        let mut parts = Vec::new();
        for (kind, dice) in &self.parts {
            let odds = dice.as_ref().and_then(|dice| dice.distribution().ok());
            let chances = odds.map_or(vec![(0, 1.0)], |odds| odds.chances().collect());
            if pool_hurt_by(kind) == pool_hit_by(self.blow.attack) {
                parts.push((target.held().takes(kind), chances));
            }
        }
        self.blow.expectation(against, &|total| {
            let mut mean = 0.0;
            for (place, (degree, chances)) in parts.iter().enumerate() {
                for &(dice, chance) in chances {
                    let damage = with_dice(if place == 0 { total } else { 0 }, dice);
                    mean += chance * f64::from(degree.map_or(damage, |one| one.0.of(damage)));
                }
            }
            mean
        })
    }
}

fn with_dice(damage: i32, dice: i64) -> i32 {
    dice.saturating_add(damage.into()).clamp(0, MAX_AMOUNT.into()) as i32
}

/// The defense that meets an attack, with the best item at hand.
pub fn defense(hero: Hero, attack: Score, ranged: bool) -> i32 {
    let score = defense_against(attack);
    hero.using_at(score, hero.best_tool(score), ranged).total()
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
                    &item.map(|item| item.price_told()).unwrap_or_default(),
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
    let hero = Hero::of(scene, strike.who);
    let (attack, _) = Attack::read(hero, strike.command)?;
    let (blow, target) = (attack.blow, Hero::of(scene, target));
    let against = defense(target, blow.attack, attack.ranged);
    let (chance, mean) = attack.expectation(target, against);
    let detail = dotted(&[
        &format!("{} {against}", name(defense_against(blow.attack))),
        when(
            pool_hit_by(blow.attack) == WILL || target.current(WILL) < target.total(WILL),
            &target.reading(WILL),
        ),
    ]);
    let drains = (pool_hit_by(blow.attack) == WILL).then(|| name(WILL));
    let (shunned, cost) =
        (!attack.breaks.is_empty(), attack.price.map(|(pool, cost)| (name(pool), cost)));
    Ok(Prospect { detail, chance, mean, drains, shunned, cost, ..Prospect::default() })
}

pub fn offer(scene: &Scene<RollUp>, strike: &Strike) -> Result<Offer, Refusal> {
    let (Attack { blow, ranged, parts, .. }, mut offer) =
        Attack::read(Hero::of(scene, strike.who), strike.command)?;
    if let Some(&first) = strike.targets.first() {
        let against = defense(Hero::of(scene, first), blow.attack, ranged);
        let needs = format!("must beat d20+{against}");
        offer.odds =
            Some(odds(blow.bonus, "chance to hit", needs, &|face| blow.chance(face, against)));
    }
    let (roll, pool) = (roll_label(blow.bonus), name(pool_hit_by(blow.attack)));
    let more = parts
        .iter()
        .filter_map(|(kind, dice)| Some(format!(" It adds {} {kind} damage.", dice.as_ref()?)));
    let note = format!("{roll}. A hit takes the total off {pool}.{}", more.collect::<String>());
    let note = format!("{note} {}", offer.note);
    Ok(offer.note(note.trim_end()).confirm("Roll to hit", strike.command.clone()))
}

/// The damage of each of an attack's parts. The first has its `total`.
fn roll_damage(
    turn: &mut Turn,
    mut total: i32,
    parts: &[(String, Option<Expression>)],
) -> Result<Vec<i32>, Stop> {
    let mut damages = Vec::new();
    for (kind, dice) in parts {
        let mut shown = 0;
        if let Some(dice) = dice {
            shown = turn.play.roll_unless_fixed(turn.who, "Damage", dice)?;
            turn.note(Entry::new(format!("Extra {kind} damage")).total(shown, 0));
        }
        damages.push(with_dice(std::mem::take(&mut total), shown));
    }
    Ok(damages)
}

/// One roll meets each target's own defense.
pub fn resolve(scene: &mut Scene<RollUp>, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
    let (Attack { blow, ranged, price, breaks, tags, parts }, offer) =
        Attack::read(Hero::of(scene, strike.who), strike.command)?;
    let entry = Entry::new(offer.title).detail(when(blow.fails, "Beyond their tech"));
    let mut turn = Turn { scene, who: strike.who, play };
    turn.allow(&breaks)?;
    let face = turn.die(name(blow.attack), 20)?;
    let (place, mut hits) = (turn.play.entries.len(), 0);
    turn.log(entry.total(face.into(), blow.bonus))?;
    price.map_or(Ok(()), |(pool, cost)| turn.pay(pool, cost))?;
    let (guard, mut dealt) = (name(defense_against(blow.attack)), 0);
    let mut damages = Vec::new();
    for &target in &strike.targets {
        turn.who = target;
        let (against, theirs) = (defense(turn.view(), blow.attack, ranged), turn.die(guard, 20)?);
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
        if damages.is_empty() {
            damages = roll_damage(&mut turn.of(strike.who), blow.damage(face), &parts)?;
        }
        for (place, ((kind, _), &rolled)) in parts.iter().zip(&damages).enumerate() {
            let (through, why) = turn.view().resisted(rolled, kind);
            let (key, label) = match place {
                0 => (id.clone(), format!("Damage to {called}")),
                _ => (format!("{id}:{kind}"), format!("Extra {kind} damage to {called}")),
            };
            let damage = strike.amount(&key, format_args!("{label}"), through, turn.play)?;
            turn.take_damage(pool_hurt_by(kind), damage, &why)?;
            dealt += damage;
        }
        turn.of(strike.who).landed(target, &tags.each_ref().map(String::as_str))?;
        hits += 1;
    }
    let attack = &mut turn.play.entries[place].1;
    attack.tone = if hits > 0 { Tone::Good } else { Tone::Bad };
    attack.verdict = match strike.targets.len() {
        1 => ["Miss", "Hit"][hits].to_owned(),
        aimed_at => format!("Hits {hits} of {aimed_at}"),
    };
    Ok(dealt)
}
