//! What effects do to a hero of Arda.

mod former;

use super::actions::{check, harm, time, trauma, vitals};
use super::hero::{Arda, Hero, Turn};
use super::house::House;
use super::saved::Track;
use super::tables::lasting::{self, ATTUNEMENT, GASEOUS, PROTECTION, SIGIL, SUMMONED};
use super::tables::{CONTROLLED, SLOWED, TIRED};
use super::words;
use crate::kit::Done;
use crate::kit::effects::{Effects, Source, Vocabulary};
use crate::play::Stop;
use crate::records::{Character, Check, Effect, Ends};
use crate::sheet::{Block, Button, Chip, Icon, Offer, Section};

/// A save is a check against the GM's DC, so the whole score is added.
fn save_bonus(hero: Hero, save: &Check) -> i32 {
    check::bonus(hero, &save.roll, true).total()
}

impl Effects for Arda {
    fn vocabulary(_: &House) -> Vocabulary {
        words::vocabulary()
    }

    fn source<'a>(hero: Hero<'a>, id: &str) -> Option<Source<'a>> {
        let item = hero.item(id).map(|item| Source {
            name: &item.name,
            in_use: !item.broken && (item.equipped || item.weapon().is_some()),
            is_weapon: item.weapon().is_some(),
            can_be_drawn: false,
        });
        let feat = || hero.build.feats.iter().find(|feat| feat.id == id);
        let spell = || hero.build.spells.iter().find(|spell| spell.id == id).map(|one| &one.name);
        let casting = || hero.gear.favourites.iter().find(|one| one.id == id).map(|one| &one.name);
        item.or_else(|| {
            let name = feat().map(|feat| &feat.name).or_else(spell).or_else(casting)?;
            Some(Source { name, in_use: true, is_weapon: false, can_be_drawn: false })
        })
    }

    fn is_up(hero: Hero) -> bool {
        !hero.has_fallen()
    }

    fn harm(turn: &mut Turn, amount: i32, kind: &str) -> Done {
        harm::deal(turn, amount, &kind.into()).map(drop)
    }

    fn heal(turn: &mut Turn, amount: i32) -> Done {
        harm::heal(turn, "Healed", amount, false)
    }

    fn pool(hero: Hero, pool: &str) -> i32 {
        match pool {
            "Health" => hero.health(),
            "Stamina" => 100 - hero.state.get(Track::StaminaSpent),
            "Trauma" => i32::MAX,
            _ => hero.energy(),
        }
    }

    fn move_pool(turn: &mut Turn, pool: &str, by: i32) -> Done {
        let told = match pool {
            "Health" if by < 0 => {
                let hero = turn.view();
                let after = hero.rules().hurt(hero.health(), -by, false);
                turn.set_health(after)
            }
            "Health" => harm::restore(turn, by, false),
            "Stamina" => vitals::add_stamina(turn, by),
            "Trauma" => trauma::set(turn, "An effect", turn.view().trauma() + by, false),
            _ => vitals::add_energy_within_limit(turn, by),
        };
        turn.tell(pool, &told)
    }

    fn pay(turn: &mut Turn, pool: &str, amount: i32) -> Done {
        Self::move_pool(turn, pool, if pool == "Trauma" { amount } else { -amount })
    }

    fn save(turn: &mut Turn, save: &Check) -> Result<bool, Stop> {
        let (title, bonus) = ([&save.roll, " check"].concat(), save_bonus(turn.view(), save));
        Ok(check::roll(turn, &title, bonus, save.against)? >= save.against)
    }

    fn save_chance(hero: Hero, save: &Check) -> f64 {
        check::chance_of(hero.rules(), save_bonus(hero, save), save.against)
    }

    fn gaining(turn: &mut Turn, effect: &mut Effect) -> Done {
        match &*effect.key {
            SLOWED if effect.amount == 0 => effect.amount = turn.dice().die("Seconds slower", 6)?,
            TIRED if effect.ends == Ends::Removed => effect.ends = Ends::Rest,
            _ => {}
        }
        Ok(())
    }

    fn ended(turn: &mut Turn, effect: &Effect) -> Done {
        if effect.key == SUMMONED {
            turn.state().set(Track::Departed, 1);
        }
        let was_form = lasting::element_of(effect).is_some();
        turn.end(&|held| was_form && held.key == GASEOUS)
    }

    fn time_passed(turn: &mut Turn, seconds: i32) -> Done {
        time::passed_awake(turn, seconds)
    }

    fn dress_chip(hero: Hero, effect: &Effect, chip: &mut Chip) {
        match &*effect.key {
            PROTECTION => chip.label = format!("Protection {}/{}", effect.amount, effect.note),
            ATTUNEMENT => chip.label += &format!(" +{}", effect.amount),
            _ => {}
        }
        // What the rules leave says all in its name, and keeps its workings in its note.
        let known = hero.stage().vocabulary().condition(&effect.key);
        if known.is_some_and(|known| known.unlisted) {
            chip.detail = hero.stage().lasts(effect);
        }
    }

    fn dress_offer(_: Hero, effect: &Effect, offer: &mut Offer) {
        let roll = match &*effect.key {
            CONTROLLED => Button::opens("Will check", check::of("Will")),
            SIGIL => return offer.note += &format!(" Arcana {} dispels it.", effect.amount),
            _ => return,
        };
        offer.sections.insert(0, Section::bare(vec![Block::Buttons(vec![roll.icon(Icon::Dice)])]));
    }

    fn upgrade(character: &mut Character) {
        former::upgrade(character);
    }
}
