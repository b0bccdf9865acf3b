//! The blows that a hero can strike, with their attack and damage points.

use super::parts::Hero;
use crate::games::medjan::saved::Owned;
use crate::games::medjan::tables::{Attribute::*, *};
use crate::games::medjan::words::Reach;
use crate::kit::effects::{DAMAGE_DEALT, TO_HIT};
use crate::kit::words::{dotted, when};
use crate::sheet::{Explained, Icon, Refusal};

const PAIR: &str = "pair";

/// One way to attack: a weapon in its grip, a light pair, or a part of the body.
#[derive(Clone)]
pub struct Attack<'a> {
    pub id: &'a str,
    pub name: String,
    pub icon: Icon,
    /// `None` for an unarmed attack.
    pub item: Option<&'a Item>,
    pub grip: Grip,
    pub dice: Dice,
    pub types: Vec<DamageType>,
    pub reach: &'a str,
    pub expertise: Option<Expertise>,
    /// The ids of the items that strike, whose effects count for it.
    sources: [&'a str; 2],
    /// The hero is under its minimum Strength or Dexterity.
    pub unwieldy: bool,
}

impl<'a> Attack<'a> {
    pub fn arrives(&self, thrown: bool) -> Reach {
        if thrown || self.is(ItemKind::Ranged) { Reach::Ranged } else { Reach::Melee }
    }

    /// What its bearer's effects are asked about it with.
    pub fn tags(&self, thrown: bool) -> Vec<&'a str> {
        vec![self.arrives(thrown).tag(), self.sources[0], self.sources[1]]
    }

    pub fn is(&self, kind: ItemKind) -> bool {
        self.item.is_some_and(|item| item.kind == kind)
    }

    pub fn is_pair(&self) -> bool {
        self.id == PAIR
    }

    pub fn is_stowed(&self) -> bool {
        self.item.is_some() && self.grip == Grip::Stowed
    }

    /// How far it can be thrown in metres, or 0.
    pub fn thrown(&self) -> u8 {
        self.item.filter(|_| !self.is_pair()).map_or(0, |item| item.thrown)
    }

    /// Whether a Jousting champion can couch it.
    pub fn is_lance(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        name.contains("spear") || name.contains("lance")
    }
}

impl<'a> Hero<'a> {
    fn attack_with(self, owned: &'a Owned) -> Option<Attack<'a>> {
        let item = owned.item();
        let grip = if owned.grip == Grip::Stowed { *item.grips().first()? } else { owned.grip };
        let dice = if grip == Grip::TwoHands { item.two_hands } else { item.one_hand };
        let strikes = item.kind.is_weapon() || (owned.grip.hands > 0 && !dice.is_none());
        strikes.then(|| Attack {
            id: &owned.id,
            name: if item.kind.is_shield() { "Shield bash" } else { owned.name() }.to_owned(),
            icon: item.icon(),
            item: Some(item),
            grip: owned.grip,
            dice,
            types: item.types.to_vec(),
            reach: &item.reach,
            expertise: item.kind.expertise,
            sources: [&owned.id, ""],
            unwieldy: self.shortfall(item) > 0,
        })
    }

    fn pair(self) -> Option<Attack<'a>> {
        let mut halves =
            self.in_hand().filter(|owned| owned.pairs() && owned.grip == Grip::OneHand);
        let (mut first, mut second) = (halves.next()?, halves.next()?);
        if first.item().kind.is_shield() {
            (first, second) = (second, first);
        }
        let mut pair = self.attack_with(first).filter(|attack| attack.is(ItemKind::Light))?;
        pair.name = format!("{} and {}", first.name(), second.name().to_ascii_lowercase());
        pair.types
            .extend(second.item().types.iter().filter(|kind| !first.item().types.contains(kind)));
        pair.unwieldy |= self.shortfall(second.item()) > 0;
        Some(Attack { id: PAIR, dice: D6, sources: [&first.id, &second.id], ..pair })
    }

    /// What is in hand, then stowed weapons, then unarmed attacks.
    pub fn attacks(self) -> Vec<Attack<'a>> {
        let mut attacks: Vec<_> = self.pair().into_iter().collect();
        let mut items: Vec<&Owned> = self.gear.items.iter().collect();
        items.sort_by_key(|owned| match owned.grip {
            Grip::Stowed => 2,
            _ => i32::from(!owned.item().kind.is_weapon()),
        });
        attacks.extend(items.into_iter().filter_map(|owned| self.attack_with(owned)));
        let race = self.build.race.unwrap_or(Race::Human);
        attacks.extend(Unarmed::ALL.iter().filter(|blow| blow.races.contains(&race)).map(|blow| {
            Attack {
                id: blow.id(),
                name: blow.name.to_owned(),
                icon: Icon::Fist,
                item: None,
                grip: Grip::Stowed,
                dice: blow.dice,
                types: blow.types.to_vec(),
                reach: blow.reach,
                expertise: Some(Expertise::Unarmed),
                sources: [""; 2],
                unwieldy: self.score(Strength) < blow.min_strength,
            }
        }));
        attacks
    }

    /// The attack with this id, or the readiest one.
    pub fn attack(self, id: Option<&str>) -> Result<Attack<'a>, Refusal> {
        let found = self.attacks().into_iter().find(|attack| id.is_none_or(|id| attack.id == id));
        found.ok_or_else(|| Refusal::new("That weapon is no longer to hand."))
    }

    /// "One hand · 1 m · expertise".
    pub fn attack_detail(self, attack: &Attack) -> String {
        let held = match attack.item {
            None => "Unarmed",
            Some(_) if attack.is_pair() => "A light pair",
            Some(item) if item.kind.is_shield() => &item.name,
            Some(_) => attack.grip.name,
        };
        dotted(&[
            held,
            when(!attack.reach.is_empty(), &format!("{} m", attack.reach)),
            when(attack.thrown() > 0, &format!("thrown {} m", attack.thrown())),
            when(attack.expertise.is_some_and(|expertise| self.is_expert(expertise)), "expertise"),
        ])
    }

    pub fn attack_points(self, attack: &Attack, thrown: bool) -> Explained {
        let number = self.with(
            Explained::new(format!("attack:{}", attack.id), "Attack points"),
            self.aims_with(),
        );
        let mut number = self.adjusted(self.with_expertise(number, attack.expertise));
        // A change to an expertise of attack reaches every weapon that it covers.
        let keys = [TO_HIT, attack.expertise.map_or(TO_HIT, Table::id)];
        number.terms.extend(self.held().terms(&keys, &attack.tags(thrown)));
        number
    }

    /// The dice of an attack, and what is added to them.
    pub fn attack_damage(self, attack: &Attack, thrown: bool) -> (Dice, Explained) {
        let one_hand =
            attack.item.map(|item| item.one_hand).filter(|dice| thrown && !dice.is_none());
        let dice = one_hand.unwrap_or(attack.dice);
        let attribute = match thrown {
            _ if attack.is(ItemKind::Ranged) => Dexterity,
            true => Strength,
            false => self.swapped(Strength, Skill::PreciseAttack, Dexterity),
        };
        let number = Explained::new(format!("damage:{}", attack.id), "Damage points")
            .plus("weapon", dice.flat());
        let mut number = self.with(number, attribute);
        let mut adds = |skill: Skill, extra: Attribute| {
            if self.has(skill) && extra != attribute {
                let label = format!("{} ({})", extra.name, skill.name);
                number = std::mem::take(&mut number).plus(label, self.score(extra).max(0));
            }
        };
        if attack.item.is_none() {
            adds(Skill::UnarmedAttack, Will);
            adds(Skill::UnarmedAttack, Dexterity);
        }
        adds(Skill::ShrewdAttack, Intellect);
        number = self.adjusted(number);
        number.terms.extend(self.held().terms(&[DAMAGE_DEALT], &attack.tags(thrown)));
        (dice, number)
    }
}
