//! Skills, feats, scores and identity, as both the sheet and creation show them.

use crate::games::arda::actions::growth::{ACTS, WORDS, skill_scores};
use crate::games::arda::actions::lists::{self, adder, counter};
use crate::games::arda::actions::magic::dispel;
use crate::games::arda::actions::{check, time, vitals};
use crate::games::arda::hero::{Hero, Score};
use crate::games::arda::saved::{MAX_RANKS, POINT_BUY, Skill, Track};
use crate::games::arda::tables::{ALIGNMENTS, PROFICIENCY, SIZES, SKILLS, xp_for};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::words::{one_of, thousands};
use crate::sheet::{Block, Button, Counter, Field, Icon, Input, Pick, Row, Section, Stat, signed};

/// Ranks and training, laid out to be spent.
pub fn skill_points(hero: Hero) -> Vec<Section> {
    let (mut counters, mut picks, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    let cap = if hero.is_budgeted() { hero.rank_cap() } else { MAX_RANKS };
    for (place, skill) in hero.build.skills.iter().enumerate() {
        let command = Verb::Skill.with(arg::SKILL, &skill.id);
        let total = ["Total ", &signed(hero.skill_total(&skill.id).total())].concat();
        counters.push(counter(&skill.name, total, &command, arg::RANKS, skill.ranks, [0, cap]));
        let toggle = command.clone().with(arg::TRAINED, !skill.trained);
        picks.push(Pick::new(&skill.name, skill.trained, toggle));
        let scores = skill_scores();
        let score = scores.iter().position(|score| *score == skill.score).unwrap_or(5);
        let mut row = Row::new(&skill.name, scores[score]);
        row.buttons.extend(
            (place >= SKILLS.len())
                .then(|| Button::does("Remove", command.clone().with(arg::REMOVE, true))),
        );
        let adds = one_of(arg::SCORE, "Adds the modifier of", &scores, score);
        rows.push(row.drawer(vec![Block::Fields(command, vec![adds])]));
    }
    vec![
        Section::new("Trained", vec![Block::Picks(picks)])
            .note(hero.trained().told() + ", +5 each"),
        Section::new("Ranks", vec![Block::Counters(counters)]).note(format!(
            "{}, at most {} each",
            hero.skill_points().told(),
            hero.rank_cap()
        )),
        Section::new(
            "Skill list",
            vec![Block::Rows(rows), adder(Verb::Skill, arg::NEW, "A skill of your own")],
        )
        .note("The scores are house defaults")
        .folded(true)
        .screen_only(),
    ]
}

pub fn skills(hero: Hero) -> Vec<Section> {
    let tile = |name: &str, what: &str| {
        Button::opens(name, check::of(what))
            .caption(signed(check::bonus(hero, what, false).total()))
    };
    let mut tiles: Vec<Button> =
        hero.build.skills.iter().map(|skill: &Skill| tile(&skill.name, &skill.id)).collect();
    tiles.extend(["Wisdom", "Tiring"].map(|what| tile(what, what)));
    tiles.extend(dispel::is_possible(hero).then(|| Button::opens(dispel::TITLE, Verb::Dispel)));
    for (name, _) in check::FATES.into_iter().zip(check::fates(hero.rules())).filter(|fate| fate.1)
    {
        tiles.push(Button::opens(name, Verb::Fate.with(arg::ROLL, name)));
    }
    let mut sections = vec![Section::new("Checks", vec![Block::Tiles(tiles)])];
    sections.extend(skill_points(hero).into_iter().map(|section| section.folded(true)));
    sections
}

pub fn listed(hero: Hero) -> String {
    let chosen = hero.build.feats.iter().filter(|feat| feat.name != PROFICIENCY);
    chosen.map(|feat| feat.name.as_str()).collect::<Vec<_>>().join(", ")
}

pub fn identity(hero: Hero) -> Block {
    let mut fields = WORDS.map(|(key, label)| Field::line(key, label, hero.word(key))).to_vec();
    fields.insert(1, one_of(arg::SIZE, "Size", &SIZES, hero.size()));
    fields.insert(2, one_of(arg::ALIGNMENT, "Alignment", &ALIGNMENTS, hero.alignment()));
    Block::Fields(Verb::About.command(), fields)
}

fn counts(hero: Hero) -> Block {
    let count = |label: &str, value: i32, detail: &str| Counter {
        label: label.to_owned(),
        value: value.to_string(),
        detail: detail.to_owned(),
        decrease: (value > 0).then(|| vitals::stepping(label, -1)),
        increase: Some(vitals::stepping(label, 1)),
    };
    let mut counts = vec![
        count(
            "Inspiration",
            hero.state.get(Track::Inspiration),
            "One for each finished activity; one buys a reroll",
        ),
        count("Stamina", 100 - hero.state.get(Track::StaminaSpent), "As the GM says"),
        count("Nonlethal", hero.state.get(Track::Nonlethal), "From negative energy"),
    ];
    counts.extend(hero.rules().morale.then(|| {
        count("Mishaps", hero.state.get(Track::Mishaps), &format!("Morale {}", hero.morale()))
    }));
    Block::Counters(counts)
}

/// The Self tab.
pub fn sections(hero: Hero) -> Vec<Section> {
    let level = hero.level();
    let [xp, next] = [hero.build.xp, xp_for(level + 1)].map(thousands);
    let xp = format!("{xp} XP; level {} at {next}", level + 1);
    let growth = vec![
        Button::opens("Award experience", Verb::Xp).icon(Icon::Star),
        Button::opens("Feats and raises", Verb::Grow),
        Button::opens("Train for gold", Verb::Train),
    ];
    let mut numbers =
        [Score::Fortitude, Score::Reflex, Score::Will].map(|save| hero.save(save)).to_vec();
    numbers.extend([hero.initiative(), hero.fatigue(), hero.recovery(), hero.trauma_limit()]);
    let numbers =
        Block::Derived(numbers.into_iter().map(|number| Stat::plain(number, "")).collect());
    let by = Field::new(arg::BY, "Change stamina by", Input::Entry("Change"), &"");
    let stamina = Block::Fields(vitals::stepping("Stamina", 0), vec![by]);
    let body = vec![
        Button::opens("Sleep", time::passing("Asleep", 8, 0)).icon(Icon::Moon),
        Button::opens("Eat or drink", Verb::Eat).icon(Icon::Drop),
        Button::opens("Life and death", Verb::Fallen).icon(Icon::Skull),
    ];
    let act = |(label, good, track): (&str, bool, Track)| {
        Button::does(label, Verb::Act.with(arg::GOOD, good))
            .caption(format!("{} of 5", hero.state.get(track)))
    };
    let acts = ACTS.map(act).to_vec();
    let mut sections = vec![
        Section::new(format!("Level {level}"), vec![Block::Buttons(growth)]).note(xp),
        Section::new("Feats and abilities", vec![lists::held(hero)]).note(hero.feat_slots().told()),
        Section::new("Body and mind", vec![numbers, counts(hero), stamina, Block::Buttons(body)]),
        Section::new("Alignment", vec![Block::Buttons(acts)])
            .note(ALIGNMENTS[hero.alignment()])
            .screen_only(),
        Section::new("Identity", vec![identity(hero)]).folded(true),
    ];
    if hero.is_stat_block() {
        // It has no level to gain and no feats to choose.
        sections.drain(..2);
    } else if hero.rules().freestyle {
        sections.push(
            Section::new("Freestyle scores", vec![lists::points(hero, POINT_BUY, [1, 99])])
                .note(hero.point_buy().told()),
        );
    }
    sections
}
