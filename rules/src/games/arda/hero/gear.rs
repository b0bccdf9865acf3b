//! What a hero's gear comes to: armour class, attack bonuses and load.

use super::numbers::Score::{Dexterity, Intelligence, Strength};
use super::parts::Hero;
use crate::dice::Expression;
use crate::games::arda::resolve::dice;
use crate::games::arda::saved::Item;
use crate::games::arda::tables::gear::{
    Armour, BIOARMOR, BIOARMOR_LEVEL, Bulk, CRYSTAL, DIAMOND_IOUN, MAGICAL, Model, PLAIN_WEAPON,
    RUBY_IOUN, Sort, UNARMED, VERSATILE, Weapon, model,
};
use crate::games::arda::tables::{ARMOUR_BY_SIZE, PROFICIENCY, TINY, WEAPON_FOCUS};
use crate::games::arda::words::ATTACKS;
use crate::kit::effects::{DAMAGE_DEALT, TO_HIT};
use crate::sheet::Explained;

/// The weapon that everyone has.
pub fn unarmed() -> Item {
    let name = UNARMED.to_owned();
    Item { id: "unarmed".to_owned(), model: name.clone(), name, equipped: true, ..Item::default() }
}

impl Item {
    pub fn book(&self) -> Option<&'static Model> {
        model(&self.model)
    }

    /// What proficiency and focus go by.
    pub fn kind(&self) -> &str {
        if self.model.is_empty() { &self.name } else { &self.model }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        match self.book().map(|model| model.sort) {
            Some(Sort::Weapon(weapon)) => Some(weapon),
            None if self.dice.is_some() => Some(PLAIN_WEAPON),
            _ => None,
        }
    }

    /// Whether it is used at range unless its wielder says otherwise.
    pub fn shoots(&self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.range.1 > 10 && weapon.traits & VERSATILE == 0)
    }

    /// The tags that hold for an attack with it.
    pub fn tags(&self, ranged: bool) -> [&str; 2] {
        [ATTACKS[usize::from(ranged)], &self.id]
    }

    pub fn is_enchanted(&self) -> bool {
        self.bonus > 0 || self.weapon().is_some_and(|weapon| weapon.traits & MAGICAL != 0)
    }

    pub fn armour(&self) -> Option<Armour> {
        if let Sort::Armour(armour) = self.book()?.sort { Some(armour) } else { None }
    }

    pub fn is_suit(&self) -> bool {
        self.armour().is_some_and(|armour| armour.bulk != Bulk::Shield)
    }

    /// What hurrying takes off its bonus and its penalty. A shield cannot be put on hastily.
    fn haste(&self) -> i32 {
        (self.hasty && self.is_suit()).into()
    }

    pub fn damage(&self) -> Expression {
        let (count, sides, bonus) = self.weapon().unwrap_or(PLAIN_WEAPON).dice;
        self.dice.clone().unwrap_or_else(|| dice(count.into(), sides.into()).plus(bonus.into()))
    }
}

impl<'a> Hero<'a> {
    pub fn item(self, id: &str) -> Option<&'a Item> {
        self.gear.items.iter().find(|item| item.id == id)
    }

    pub fn equipped(self) -> impl Iterator<Item = &'a Item> {
        let obeys = self.level() >= BIOARMOR_LEVEL;
        self.gear
            .items
            .iter()
            .filter(move |item| item.equipped && !item.broken && (obeys || item.model != BIOARMOR))
    }

    pub fn wears(self, model: &str) -> bool {
        self.equipped().any(|item| item.model == model)
    }

    pub fn wears_bioarmor(self) -> bool {
        self.wears(BIOARMOR)
    }

    pub fn shrugs_off_effects(self) -> bool {
        self.wears(DIAMOND_IOUN)
    }

    pub fn crystals(self) -> i32 {
        let whole = self.gear.items.iter().filter(|item| item.model == CRYSTAL && !item.broken);
        whole.map(|item| item.count).sum()
    }

    /// Their equipped weapons, then their fists.
    pub fn weapons(self) -> Vec<Item> {
        let mut weapons: Vec<Item> =
            self.equipped().filter(|item| item.weapon().is_some()).cloned().collect();
        if weapons.is_empty() || !self.is_stat_block() {
            weapons.push(unarmed());
        }
        weapons
    }

    pub fn check_penalty(self) -> i32 {
        let penalty = |item: &Item| Some(i32::from(item.armour()?.penalty) - item.haste());
        self.equipped().filter_map(penalty).sum()
    }

    pub fn ac(self) -> Explained {
        let (mut number, mut suit) = (self.ten_and_half_level("AC"), None);
        for item in self.equipped().filter(|item| item.weapon().is_none()) {
            let mut bonus = item.bonus + if item.model == RUBY_IOUN { 13 } else { 0 };
            if let Some(armour) = item.armour() {
                let halved = if self.size() <= TINY { 2 } else { 1 };
                bonus += i32::from(armour.bonus) / halved - item.haste();
                suit = Some(armour.bulk).filter(|&bulk| bulk != Bulk::Shield).or(suit);
            }
            number = number.plus(item.name.clone(), bonus);
        }
        let nimbler = self.modifier(Dexterity) >= self.modifier(Intelligence);
        number = match (self.rules().footnote_ac, suit) {
            (true, Some(Bulk::Heavy)) => number,
            (true, _) => self.with(number, if nimbler { Dexterity } else { Intelligence }),
            (false, None) => self.with(number, Dexterity),
            (false, Some(_)) => self
                .with(self.with(number, Strength), Dexterity)
                .plus("check penalty", self.check_penalty()),
        };
        self.adjusted(number)
    }

    /// Why they should not be wearing an item, or nothing.
    pub fn unfit_for(self, item: &Item) -> &'static str {
        match item.armour().filter(|_| item.equipped).map(|armour| armour.bulk) {
            Some(Bulk::Light) if self.value(Strength) < 13 => "Light armour needs Strength 13.",
            Some(Bulk::Heavy) if self.value(Strength) < 16 => "Heavy armour needs Strength 16.",
            Some(_) if item.model == BIOARMOR && self.level() < BIOARMOR_LEVEL => {
                "Bioarmor does nothing below level 11."
            }
            _ => "",
        }
    }

    pub fn has_for(self, feat: &str, item: &Item) -> bool {
        self.build.feats.iter().any(|held| held.name == feat && held.note == item.kind())
    }

    /// The one bonus that a weapon adds both to hit and to damage.
    fn weapon_bonus(self, key: &'static str, label: &'static str, item: &Item) -> Explained {
        let proficiency = item.weapon().filter(|_| self.has_for(PROFICIENCY, item));
        let number = Explained::new(key, label)
            .plus("proficiency", proficiency.map_or(0, |weapon| weapon.proficiency.into()))
            .plus("weapon focus", self.has_for(WEAPON_FOCUS, item).into())
            .plus(if self.is_stat_block() { "stat block" } else { "magic" }, item.bonus);
        self.with(self.with(number, Strength), Dexterity)
    }

    pub fn to_hit(self, item: &Item, ranged: bool) -> Explained {
        let higher = self.modifier(Strength).max(self.modifier(Dexterity));
        let number = self
            .weapon_bonus(TO_HIT, "To hit", item)
            .plus("higher modifier", if self.rules().higher_mod_again { higher } else { 0 })
            .plus("luck", self.luck_bonus());
        self.on_d20(self.held().in_case(self.adjusted(number), &item.tags(ranged)))
    }

    pub fn damage_bonus(self, item: &Item, ranged: bool) -> Explained {
        let number = self.adjusted(self.weapon_bonus(DAMAGE_DEALT, "Damage", item));
        self.held().in_case(number, &item.tags(ranged))
    }

    /// In tenths of a pound.
    pub fn weight(self, item: &Item) -> i32 {
        let tenths = item.book().map_or(item.weight * 10, |model| i32::from(model.half_pounds) * 5);
        let for_size = if item.armour().is_some() { ARMOUR_BY_SIZE[self.size()].0 } else { 10 };
        tenths * for_size / 10 * item.count
    }

    /// The pounds that they can still carry.
    pub fn load_left(self) -> Explained {
        let carried: i32 = self.gear.items.iter().map(|item| self.weight(item)).sum();
        let number = Explained::new("Load left", "Load left")
            .term("Strength × 10", self.value(Strength) * 10);
        self.adjusted(number.plus("carried", -((carried + 9) / 10)))
    }
}
