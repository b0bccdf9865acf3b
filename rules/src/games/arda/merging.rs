//! How two copies of a hero are merged.

use super::hero::{Arda, Hero, Turn};
use super::saved::{Gear, Item, MAX_AMOUNT, MAX_COUNT, MAX_RANKS, Track};
use super::tables::gear::Bulk;
use super::verbs::{Verb, arg};
use crate::kit::merging::Rule::{Amount, Choice, List, Slots, Toll};
use crate::kit::merging::{Merging, Shape, hero_shape, once_each};

impl Merging for Arda {
    const SHAPE: Shape = hero_shape(
        &[
            ("build.xp", Amount(0, MAX_COUNT)),
            ("gear.gold", Amount(-MAX_COUNT, MAX_COUNT)),
            ("gear.items.*.count", Amount(0, MAX_RANKS)),
            ("gear.items.*.used_today gear.items.*.wear", Toll(0, MAX_RANKS)),
            ("state.tracks.fallen state.tracks.forced", Choice),
            ("state.tracks.damage state.tracks.energy-spent", Toll(-MAX_AMOUNT, MAX_COUNT)),
            ("state.tracks.stamina-spent", Toll(-MAX_AMOUNT, 100)),
            ("state.tracks.*", Toll(0, MAX_COUNT)),
            ("state.aspects.*.ranks effects.*.amount", Amount(0, MAX_AMOUNT)),
            (
                "build.skills build.feats build.spells gear.items gear.favourites state.aspects",
                List,
            ),
            ("build.scores.*", Slots),
            ("build.words.* build.scores.*.* build.ranks.* build.extras.*", Choice),
            (
                "build.skills.*.ranks build.spells.*.rank gear.items.*.bonus gear.items.*.weight",
                Choice,
            ),
            ("build.xp_before", Choice),
        ],
        // One wait moves all of these clocks, and one hit both of those counts.
        &[
            ("state.tracks", "unfed awake day calm rested slept rested-fed rested-sapped"),
            ("state.tracks", "damage shock"),
        ],
    );
    const UNSHOWN: &[(&str, &str)] = &[
        ("XP", "/xp"),
        ("Minutes awake", "/tracks/awake"),
        ("Minutes since eating", "/tracks/unfed"),
    ];

    fn worn(gear: &Gear) -> Vec<(&'static str, String)> {
        let slot = |item: &Item| {
            let is_shield = item.armour().filter(|_| item.equipped)?.bulk == Bulk::Shield;
            Some((if is_shield { "shield" } else { "armour" }, item.id.clone()))
        };
        gear.items.iter().filter_map(slot).collect()
    }

    fn take_off(gear: &mut Gear, id: &str) {
        gear.items.iter_mut().filter(|item| item.id == id).for_each(|item| item.equipped = false);
    }

    fn reconcile(turn: &mut Turn, sides: [Hero; 2]) {
        once_each(&mut turn.state().aspects, |one, other| one.name == other.name);
        let (health, energy) =
            (turn.view().full_health().total(), turn.view().max_energy().total());
        for (track, most) in
            [(Track::Damage, health), (Track::EnergySpent, energy), (Track::StaminaSpent, 100)]
        {
            // Two heals go no further past full than one of them did.
            let least = sides.iter().map(|side| side.state.get(track)).fold(0, i32::min);
            let lost = turn.state().get(track).min(most).max(least);
            turn.state().set(track, lost);
        }
        if turn.view().is_insane() && !sides.iter().any(|side| side.is_insane()) {
            turn.play.prompt(turn.who, Verb::Sanity.with(arg::NEWS, true));
        }
    }
}
