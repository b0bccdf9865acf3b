//! What a hero can learn and cast, and what it costs.

use super::numbers::value;
use super::parts::Hero;
use crate::games::medjan::saved::{Known, Owned};
use crate::games::medjan::tables::{Attribute::*, *};
use crate::games::medjan::words::{Reach, WITH_SPELLS};
use crate::kit::effects::{DAMAGE_DEALT, TO_HIT};
use crate::sheet::{Explained, Refusal};

/// A kind of magic that a hero has, and how much of it they may know.
pub struct Art {
    pub magic: &'static [Magic],
    /// How many of any school or element. Its label names the art: "Spells".
    pub known: Explained,
    /// How many more of one school or element.
    pub speciality: Option<(Discipline, i32)>,
    /// The starter spells that it can learn.
    pub starters: Vec<Starter>,
}

impl Art {
    pub fn covers(&self, spell: &Spell) -> bool {
        self.magic.contains(&spell.magic)
    }

    pub fn most(&self) -> i32 {
        value(&self.known) + self.speciality.map_or(0, |(_, more)| more)
    }

    pub fn count(&self, spells: &[Known]) -> i32 {
        spells.iter().filter(|known| self.covers(known.spell())).count() as i32
    }

    /// The places of any school that are left, and those of the speciality. The first is
    /// negative when too many are known.
    pub fn room(&self, spells: &[Known]) -> (i32, i32) {
        let (own, extra) = self.speciality.map_or((None, 0), |(own, extra)| (Some(own), extra));
        let special = spells
            .iter()
            .map(Known::spell)
            .filter(|spell| self.covers(spell) && spell.discipline == own);
        let special = extra.min(special.count() as i32);
        (value(&self.known) - (self.count(spells) - special), extra - special)
    }

    pub fn is_speciality(&self, spell: &Spell) -> bool {
        self.speciality.is_some_and(|(own, _)| spell.discipline == Some(own))
    }

    pub fn has_room_for(&self, spell: &Spell, spells: &[Known]) -> bool {
        let (any, special) = self.room(spells);
        any > 0 || (special > 0 && self.is_speciality(spell))
    }

    /// The starters that could be learnt now.
    pub fn learnable(&self, spells: &[Known]) -> Vec<Starter> {
        let open = |starter: &Starter| {
            self.has_room_for(starter, spells)
                && spells.iter().all(|known| known.id != starter.id())
        };
        self.starters.iter().copied().filter(open).collect()
    }
}

impl Spell {
    /// Whether it is cast through a focus, rather than being a feat of the body.
    pub fn is_channelled(&self) -> bool {
        !matches!(self.magic, Magic::Martial | Magic::Inborn)
    }
}

impl<'a> Hero<'a> {
    pub fn school(self) -> Option<Discipline> {
        let school = self.build.class.and_then(Class::school).or(self.build.school);
        school.filter(|_| self.has(Skill::ArcanistMage))
    }

    pub fn element(self) -> Option<Discipline> {
        self.build.element.filter(|_| self.has(Skill::ElementalMage))
    }

    fn inborn_power(self) -> Option<Starter> {
        match self.build.sub_race.filter(|_| self.innate(Intellect) >= 1)? {
            SubRace::Draggenfolk => Some(Starter::ElementalBreath),
            SubRace::Gorgon => Some(Starter::PetrifyingLook),
            _ => None,
        }
    }

    pub fn arts(self) -> Vec<Art> {
        let class = self.build.class;
        let monk = class == Some(Class::MartialArtist);
        let art = |magic: &'static [Magic], known: Explained, speciality: Option<Discipline>| {
            let offered = |starter: &Starter| match starter.magic {
                kind if !magic.contains(&kind) => false,
                Magic::Elemental => monk == (starter.delivery == Delivery::Strike),
                Magic::Inborn => self.inborn_power() == Some(*starter),
                _ => true,
            };
            Art {
                magic,
                known: self.adjusted(known).at_least(0),
                speciality: speciality.map(|own| (own, self.degree())),
                starters: Starter::ALL.iter().copied().filter(offered).collect(),
            }
        };
        let known =
            |key: &'static str, label: &'static str, attribute: Attribute, by_degree: bool| {
                let number =
                    Explained::new(key, label).term(attribute.name, self.innate(attribute));
                number.plus("degree", if by_degree { self.degree() } else { 0 })
            };
        let mut arts = Vec::new();
        if self.has(Skill::ArcaneMagic) {
            arts.push(art(
                &[Magic::Arcane],
                known("known-arcane", "Spells", Intellect, true),
                self.school(),
            ));
        }
        if self.has(Skill::PatronalMagic) {
            let magic = class.unwrap_or(Class::Warrior).patronal();
            let label = match magic {
                [Magic::Prayer] => "Prayers",
                [Magic::Swear] => "Swears",
                _ => "Prayers and swears",
            };
            arts.push(art(magic, known("known-patronal", label, Intellect, true), None));
        }
        if self.has(Skill::PrimalMagic) {
            let label = if monk { "Elemental strikes" } else { "Elemental techniques" };
            let known = known("known-primal", label, Intellect, class == Some(Class::Ranger));
            arts.push(art(&[Magic::Elemental], known, self.element()));
        }
        if self.has(Skill::MartialTechnique) {
            arts.push(art(
                &[Magic::Martial],
                known("known-martial", "Martial techniques", Dexterity, true),
                None,
            ));
        }
        if self.inborn_power().is_some() {
            arts.push(art(
                &[Magic::Inborn],
                Explained::new("known-inborn", "Inborn powers").term("sub-race", 1),
                None,
            ));
        }
        arts
    }

    /// Whether the hero has any magic that goes through a focus.
    pub fn is_caster(self) -> bool {
        MAGIC_SKILLS.iter().any(|&skill| self.has(skill))
    }

    pub fn known(self, id: &str) -> Result<&'a Known, Refusal> {
        let known = self.build.spells.iter().find(|known| known.id == id);
        known.ok_or_else(|| Refusal::new("That spell or technique isn’t known."))
    }

    /// The best focus in use that the hero can cast through, and what it multiplies costs by.
    pub fn focus(self) -> (Option<&'a Owned>, i32) {
        let waste = |item: &Item| if item.gem || item.kind == ItemKind::Instrument { 1 } else { 2 };
        let usable = self.in_use().filter(|owned| self.can_cast_through(owned.item()));
        let best = usable.min_by_key(|owned| waste(owned.item()));
        (best, best.map_or(3, |owned| waste(owned.item())))
    }

    fn with_focus(self, number: Explained) -> Explained {
        self.adjusted(self.with_expertise(number, self.focus().0.map(|_| Expertise::MagicFocus)))
    }

    /// What their effects are asked about a spell with. It is a spell of their focus, too.
    pub fn spell_tags(self, id: &'a str) -> Vec<&'a str> {
        vec![Reach::Ranged.tag(), WITH_SPELLS, id, self.focus().0.map_or("", |focus| &focus.id)]
    }

    /// With the spell of this id, or with any if it is empty.
    pub fn spell_attack(self, id: &'a str) -> Explained {
        let attribute = self.swapped(self.aims_with(), Skill::CoordinatedMagicAttack, Intellect);
        let mut number =
            self.with_focus(self.with(Explained::new("spell-attack", "Spell attack"), attribute));
        number.terms.extend(self.held().terms(&[TO_HIT], &self.spell_tags(id)));
        number
    }

    pub fn spell_difficulty(self) -> Explained {
        self.with_focus(
            self.with(Explained::new("spell-difficulty", "Magic difficulty"), Intellect),
        )
    }

    pub fn highest_casting(self, spell: &Spell) -> i32 {
        match spell.is_channelled() {
            true if self.has(Skill::UlteriorMagic) => MAX_DEGREE,
            true if self.has(Skill::SuperiorMagic) => (self.degree() + 1).min(MAX_DEGREE),
            _ => self.degree(),
        }
    }

    pub fn cost(self, known: &Known, degree: i32) -> Explained {
        let base = i32::from(known.spell().cost) * degree;
        let mut number = Explained::new(format!("cost:{}", known.id), "MP cost")
            .term(format!("{} degree", of_degree(&ORDINALS, degree)), base);
        if known.spell().is_channelled() {
            let (focus, waste) = self.focus();
            let cause = focus.map_or("no focus", Owned::name).to_ascii_lowercase();
            number = number.plus(format!("{cause}, ×{waste}"), base * (waste - 1));
        }
        self.adjusted(number).at_least(0)
    }

    /// The total of [`Hero::cost`].
    pub fn price(self, known: &Known, degree: i32) -> i32 {
        self.remembered(("price", &known.id, degree), &|| value(&self.cost(known, degree)))
    }

    /// What is added to the dice of a spell that isn't a strike.
    pub fn spell_damage(self, known: &'a Known, degree: i32) -> Explained {
        let spell = known.spell();
        let label = if spell.heals { "Healing" } else { "Damage points" };
        let number = Explained::new(format!("damage:{}", known.id), label)
            .plus("spell", spell.dice.flat() * degree);
        let mut number = self.adjusted(if spell.magic == Magic::Martial {
            number
        } else {
            self.with(number, Intellect)
        });
        if !spell.heals {
            number.terms.extend(self.held().terms(&[DAMAGE_DEALT], &self.spell_tags(&known.id)));
        }
        number
    }

    /// Why the hero's gear stops all casting, if it does.
    pub fn casting_bar(self) -> Option<String> {
        if self.armour_shortfall() > 0 {
            return Some("Armour that is too heavy stops all casting.".to_owned());
        }
        let focus = self.in_use().find(|owned| owned.item().kind == ItemKind::Focus)?;
        self.focus()
            .0
            .is_none()
            .then(|| format!("{} needs more Intellect to cast with. Stow it first.", focus.name()))
    }
}
