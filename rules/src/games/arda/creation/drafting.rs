//! What a draft has set aside, and what it is still owed.

use crate::games::arda::hero::{Arda, Hero, Turn};
use crate::games::arda::saved::Build;
use crate::games::arda::verbs::arg;
use crate::kit::words::thousands;
use crate::kit::{Drafting, those_that_hold};

impl Drafting for Arda {
    #[rustfmt::skip]
    const RESTS_ON: &[(&str, &str)] = &[
        ("feats", "scores"), ("feats", "aspects"), ("feats", "favourites"), ("feats", "items"),
        ("skills", "feats"), ("skills", "words"), ("ranks", "feats"),
        ("items", "gold"), ("items", "feats"), ("gold", "items"),
    ];

    fn going(hero: Hero) -> Vec<String> {
        let (before, now) = (hero.build.xp_before, hero.build.xp);
        let told = format!("{} XP, which becomes {}", thousands(before), thousands(now));
        those_that_hold(&[(before > 0, &told)])
    }

    fn prune(build: &mut Build) {
        (build.xp_before, build.unpicked) = (0, Vec::new());
    }

    fn owed(hero: Hero) -> Vec<String> {
        let mut owed =
            those_that_hold(&[(hero.word(arg::RACE).is_empty(), "Roll or write a race.")]);
        if !hero.is_budgeted() {
            return owed;
        }
        let mut budgets = vec![hero.raises(), hero.feat_slots()];
        let (skills, cap) = (&hero.build.skills, hero.rank_cap());
        budgets.extend(skills.iter().any(|skill| !skill.trained).then(|| hero.trained()));
        budgets.extend(skills.iter().any(|skill| skill.ranks < cap).then(|| hero.skill_points()));
        budgets.extend(hero.has_words().then(|| hero.magic_points()));
        let open = budgets.into_iter().filter(|budget| budget.left() > 0);
        owed.extend(open.map(|budget| budget.told() + "."));
        owed
    }

    fn is_copied(hero: Hero) -> bool {
        !hero.is_budgeted()
    }

    fn set_copied(turn: &mut Turn, copied: bool) {
        turn.build().copied = copied;
    }
}
