//! What a hero holds and wears.

use super::parts::Hero;
use crate::games::medjan::saved::{Gear, Owned, Thing};
use crate::games::medjan::tables::*;
use crate::kit::words::gone;
use crate::sheet::{Icon, Refusal, signed};

impl Item {
    /// The ways that it can be in use, the usual one first.
    pub fn grips(&self) -> &'static [Grip] {
        use Grip::{OneHand, TwoHands, Worn};
        match (self.kind, self.one_hand.is_none(), self.two_hands.is_none()) {
            (kind, ..) if kind.is_armour() => &[Worn],
            (ItemKind::Other, ..) => &[],
            (ItemKind::Focus, true, true) if self.minimum.is_none() => &[Worn, OneHand],
            (_, _, true) => &[OneHand],
            (_, true, false) => &[TwoHands],
            (ItemKind::Heavy, ..) => &[TwoHands, OneHand],
            _ => &[OneHand, TwoHands],
        }
    }

    /// The attribute that its minimum is of.
    pub fn tests(&self) -> Attribute {
        if self.kind == ItemKind::Ranged { Attribute::Dexterity } else { Attribute::Strength }
    }

    pub fn icon(&self) -> Icon {
        match self.kind {
            kind if kind.is_armour() => Icon::Armour,
            kind if kind.is_shield() => Icon::Shield,
            ItemKind::Light | ItemKind::Medium => Icon::Sword,
            ItemKind::Heavy => Icon::Axe,
            ItemKind::Ranged => Icon::Bow,
            ItemKind::Other => Icon::Bag,
            _ => Icon::Wand,
        }
    }
}

impl Owned {
    /// Whether it can be half of a light pair.
    pub fn pairs(&self) -> bool {
        matches!(self.item().kind, ItemKind::Light | ItemKind::LightShield)
            && !matches!(self.what, Thing::Ware(Ware::Javelin | Ware::Whip))
    }
}

impl Gear {
    pub fn find(&self, id: &str) -> Result<usize, Refusal> {
        let place = self.items.iter().position(|owned| owned.id == id);
        place.ok_or_else(|| gone("item"))
    }

    /// In tenths of a kilogram.
    pub fn load(&self) -> i64 {
        self.items.iter().map(|owned| i64::from(owned.weight) * i64::from(owned.count)).sum()
    }

    pub fn free_hands(&self) -> i32 {
        2 - self.items.iter().map(|owned| owned.grip.hands).sum::<i32>()
    }

    /// Takes an item in a grip, and puts away whatever is in the way.
    pub fn take(&mut self, place: usize, grip: Grip) {
        if grip == Grip::Worn && self.items[place].item().kind.is_armour() {
            for armour in self.items.iter_mut().filter(|owned| owned.item().kind.is_armour()) {
                armour.grip = Grip::Stowed;
            }
        }
        self.items[place].grip = grip;
        let is_shield = self.items[place].item().kind.is_shield();
        while self.free_hands() < 0 {
            // A shield gives way to a shield first, and a weapon to a weapon.
            let others = self
                .items
                .iter_mut()
                .enumerate()
                .filter(|(at, other)| *at != place && other.grip.hands > 0);
            let Some((_, other)) =
                others.min_by_key(|(_, other)| other.item().kind.is_shield() != is_shield)
            else {
                return;
            };
            let shifts =
                other.grip == Grip::TwoHands && other.item().grips().contains(&Grip::OneHand);
            other.grip = if shifts { Grip::OneHand } else { Grip::Stowed };
        }
    }
}

impl<'a> Hero<'a> {
    pub fn in_use(self) -> impl Iterator<Item = &'a Owned> {
        self.gear.items.iter().filter(|owned| owned.grip != Grip::Stowed)
    }

    pub fn in_hand(self) -> impl Iterator<Item = &'a Owned> {
        self.gear.items.iter().filter(|owned| owned.grip.hands > 0)
    }

    pub fn armour(self) -> Option<&'a Item> {
        self.in_use().map(Owned::item).find(|item| item.kind.is_armour())
    }

    /// How far the hero is under an item's minimum Strength or Dexterity.
    pub fn shortfall(self, item: &Item) -> i32 {
        item.minimum.map_or(0, |least| (i32::from(least) - self.score(item.tests())).max(0))
    }

    pub fn armour_shortfall(self) -> i32 {
        self.armour().map_or(0, |armour| self.shortfall(armour))
    }

    pub fn can_cast_through(self, item: &Item) -> bool {
        match item.kind {
            ItemKind::Focus => self.score(Attribute::Intellect) >= item.min_intellect.into(),
            ItemKind::Instrument => self.build.class == Some(Class::Bard),
            _ => false,
        }
    }

    /// What using an item would cost this hero, if anything.
    pub fn penalty(self, item: &Item) -> Option<String> {
        let shortfall = self.shortfall(item);
        let needs = |attribute: Attribute, least: i8| {
            format!("Needs {} {}", attribute.name, signed(least.into()))
        };
        if item.kind == ItemKind::Focus && !self.can_cast_through(item) {
            return Some(needs(Attribute::Intellect, item.min_intellect) + " to cast with");
        }
        let needs = needs(item.tests(), item.minimum.filter(|_| shortfall > 0)?);
        if item.kind.is_armour() {
            Some(format!("{needs}: Dexterity {} and no casting", signed(-shortfall)))
        } else {
            let strikes = !item.one_hand.is_none() || !item.two_hands.is_none();
            strikes.then(|| needs + ": attacks at disadvantage")
        }
    }

    /// The grip in which something new goes straight into use, if nothing has to make way for it.
    pub fn ready_grip(self, new: &Owned) -> Option<Grip> {
        let kind = new.item().kind;
        let clashes = |other: &Owned| match other.item().kind {
            other_kind if kind.is_armour() => other_kind.is_armour(),
            other_kind if kind.is_shield() => other_kind.is_shield(),
            other_kind if kind.is_weapon() && other_kind.is_weapon() => {
                !(new.pairs() && other.pairs() || self.has(Skill::DualWielding))
            }
            other_kind => other_kind == kind,
        };
        let grip =
            new.item().grips().iter().copied().find(|grip| grip.hands <= self.gear.free_hands());
        grip.filter(|_| !self.in_use().any(clashes))
    }
}
