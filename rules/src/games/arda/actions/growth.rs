//! Experience, and the choices that a hero makes at creation and goes on making.

use super::basics::{place_in, update};
use super::lists;
use crate::games::arda::hero::{
    AWARDED, BOUGHT, BOUGHT_FEATS, BOUGHT_SKILLS, ENERGY_DIE, Form, Hero, Planned, RACIAL, RAISES,
    Score, Turn,
};
use crate::games::arda::saved::{Feat, MAX_COUNT, MAX_RANKS, POINT_BUY, Skill, Track, set_count};
use crate::games::arda::tables::magic::{FORMS, METHODS};
use crate::games::arda::tables::{
    ALIGNMENTS, DRIFTING, FEATS, SCORES, SIZES, SKILLS, TRAINING_PRICE, level_at, xp_for,
};
use crate::games::arda::verbs::arg;
use crate::kit::words::{change, dotted, gone, option_in, when};
use crate::kit::{Done, refuse};
use crate::sheet::{Command, Entry, Refusal, Tone};

pub const MAX_LEVEL: i32 = 100;
/// The keys and labels of what is written freely about a hero.
#[rustfmt::skip]
pub const WORDS: [(&str, &str); 6] = [
    (arg::RACE, "Race"), (arg::TERRITORY, "Territory"), (arg::AFFILIATION, "Affiliation"), (arg::DEITY, "Deity"),
    (arg::LANGUAGES, "Languages"), (arg::LOOKS, "Looks"),
];

pub fn skill_scores() -> Vec<&'static str> {
    [&SCORES[..5], &["None"]].concat()
}

/// Makes a change, which needs the GM's leave if it breaks a rule of a finished hero's build.
pub fn lawfully(turn: &mut Turn, change: &mut dyn FnMut(&mut Turn) -> Done) -> Done {
    let before = turn.view().problems().len();
    change(turn)?;
    let problems = turn.view().problems();
    if problems.len() > before && !turn.view().is_draft() {
        turn.allow(&problems)?;
    }
    Ok(())
}

pub fn xp(hero: Hero, mut form: Form) -> Planned {
    let amount = form.maybe(arg::AMOUNT, "Experience", -MAX_COUNT, MAX_COUNT)?;
    form.titled("Award experience", when(hero.rules().morale, "A morale of 10 doubles it."));
    let doubled = hero.rules().morale && hero.morale() >= 10 && amount > Some(0);
    let amount = form.command.need("amount", amount);
    form.plan("Award", move |turn| {
        let (from, level) = (turn.build().xp, turn.view().level());
        let to = (from + amount? * (1 + i32::from(doubled))).clamp(0, MAX_COUNT);
        turn.build().xp = to;
        let entry = Entry::new("Experience")
            .detail(dotted(&[&change("XP", from, to), when(doubled, "doubled by morale")]));
        let reached = turn.view().level();
        turn.log(entry.verdict(when(reached != level, &format!("Level {reached}")), Tone::Good))
    })
}

pub fn level_up(hero: Hero, mut form: Form) -> Planned {
    let note = "Skill and magic points are spent on their own tabs.";
    form.titled(&format!("Level {}", hero.level()), note);
    form.sections(|| lists::raises(hero).into_iter().chain(lists::feats(hero)).collect());
    form.plan("", |_| refuse("Choose a raise or a feat."))
}

pub fn add_points(turn: &mut Turn, source: &str, score: usize, amount: i32) {
    let points = turn.build().scores.entry(source.to_owned()).or_default();
    points[score] = (points[score] + amount).clamp(-MAX_RANKS, MAX_RANKS);
}

pub fn train(hero: Hero, mut form: Form) -> Planned {
    let wares = [&SCORES[..5], &["A feat", "A skill point"]].concat();
    let ware = form.one(arg::BUY, "Buy", &wares, 0)?;
    let budget = if ware < 5 { hero.bought_scores() } else { hero.bought_slots() };
    let note = format!("1,000 gold buys one. {}; a feat fills two slots.", budget.told());
    form.titled("Train for gold", &note);
    form.forbid(hero.gear.gold < TRAINING_PRICE, "There is not enough gold.");
    form.forbid(budget.left() < 1 + i32::from(ware == 5), "No more can be bought at this level.");
    form.plan("Pay 1,000 gold", move |turn| {
        turn.gear().gold -= TRAINING_PRICE;
        if ware < 5 {
            add_points(turn, BOUGHT, ware, 1);
        } else {
            let key = if ware == 5 { BOUGHT_FEATS } else { BOUGHT_SKILLS };
            let bought = turn.view().extra(key) + 1;
            set_count(&mut turn.build().extras, key, bought);
        }
        turn.tell("Trains for gold", wares[ware])
    })
}

/// Sets what one source gives to the scores that are named.
pub fn points(turn: &mut Turn, command: &Command) -> Done {
    let sources = [POINT_BUY, RACIAL, RAISES];
    let source = sources[option_in(command, arg::SOURCE, &sources)?.unwrap_or(0)];
    if source != RAISES && !turn.view().rules().freestyle {
        turn.only_as_draft()?;
    }
    let least = if source == RACIAL { -99 } else { 0 };
    lawfully(turn, &mut |turn| {
        for (score, name) in SCORES[..5].iter().enumerate() {
            if let Some(points) = command.number(name, least..=99)? {
                add_points(turn, source, score, points - turn.view().points_from(source)[score]);
                turn.done(format!("{name} {}", turn.view().value(Score::ALL[score])))?;
            }
        }
        Ok(())
    })
}

/// Sets ranks in the methods and forms that are named, or the points that the GM has awarded.
pub fn ranks(turn: &mut Turn, command: &Command) -> Done {
    lawfully(turn, &mut |turn| {
        for &name in METHODS.iter().chain(&FORMS).chain(&[AWARDED]) {
            if let Some(ranks) = command.number(name, 0..=MAX_RANKS)? {
                let (counts, label) = match name {
                    AWARDED => (&mut turn.build().extras, "Awarded ranks"),
                    _ => (&mut turn.build().ranks, name),
                };
                set_count(counts, name, ranks);
                turn.done(format!("{label} {ranks}"))?;
            }
        }
        Ok(())
    })
}

fn name_in(command: &Command, key: &str) -> Result<String, Refusal> {
    command.need("name", command.text(key)?.filter(|name| !name.is_empty()))
}

pub fn skill(turn: &mut Turn, command: &Command) -> Done {
    if command.get(arg::NEW).is_some() {
        let (id, name) = (turn.play.id(), name_in(command, arg::NEW)?);
        turn.done(["New skill: ", &name].concat())?;
        let score = SCORES[1].to_owned();
        turn.build().skills.push(Skill { id, name, score, ..Skill::default() });
        return Ok(());
    }
    lawfully(turn, &mut |turn| {
        let skills = &mut turn.build().skills;
        let place = place_in(skills, |skill| &skill.id, command, arg::SKILL)?;
        let skill = &mut skills[place];
        skill.ranks = command.number(arg::RANKS, 0..=MAX_RANKS)?.unwrap_or(skill.ranks);
        update(&mut skill.trained, command, arg::TRAINED);
        if let Some(score) = option_in(command, arg::SCORE, &skill_scores())? {
            skill_scores()[score].clone_into(&mut skill.score);
        }
        let name = skill.name.clone();
        let told = dotted(&[&format!("{} ranks", skill.ranks), when(skill.trained, "trained")]);
        if command.flag(arg::REMOVE) && place >= SKILLS.len() {
            skills.remove(place);
        }
        turn.tell(&name, if command.flag(arg::REMOVE) { "removed" } else { &told })
    })
}

/// Gives a feat, unless they have it already.
pub fn grant(turn: &mut Turn, name: &str, note: &str, free: bool) {
    let name =
        FEATS.iter().find(|feat| feat.0.eq_ignore_ascii_case(name)).map_or(name, |feat| feat.0);
    if !turn.build().feats.iter().any(|feat| feat.name == name && feat.note == note) {
        let id = turn.play.id();
        turn.build().feats.push(Feat { id, name: name.to_owned(), note: note.to_owned(), free });
    }
}

/// Takes a feat, changes one, or with `remove` gives it up.
pub fn feat(turn: &mut Turn, command: &Command) -> Done {
    lawfully(turn, &mut |turn| {
        let note = command.text(arg::NOTE)?;
        let Some(id) = command.given(arg::FEAT) else {
            let name = name_in(command, arg::NAME)?;
            let unpicked = &mut turn.build().unpicked;
            let place = unpicked.iter().position(|feat| feat.name == name);
            let earlier = place.map(|place| unpicked.remove(place)).unwrap_or_default();
            let free = earlier.free || command.flag(arg::FREE);
            grant(turn, &name, &note.unwrap_or(earlier.note), free);
            return turn.done(["Takes ", &name].concat());
        };
        let feats = &mut turn.build().feats;
        let place = feats.iter().position(|feat| feat.id == id).ok_or_else(|| gone("feat"))?;
        let feat = &mut feats[place];
        feat.note = note.unwrap_or_else(|| feat.note.clone());
        update(&mut feat.free, command, arg::FREE);
        if !command.flag(arg::REMOVE) {
            let label = ["Change ", &feat.name].concat();
            return turn.quietly(label);
        }
        let feat = feats.remove(place);
        let title = ["Gives up ", &feat.name].concat();
        if turn.view().is_draft() && (feat.free || !feat.note.is_empty()) {
            turn.build().unpicked.retain(|earlier| earlier.name != feat.name);
            turn.build().unpicked.push(feat);
        }
        turn.done(title)
    })
}

pub fn set_word(turn: &mut Turn, key: &str, word: &str) {
    turn.build().words.insert(key.to_owned(), word.to_owned());
}

/// Moves the experience to the start of a level. A draft that comes back has its own again.
fn take_level(turn: &mut Turn, level: i32) {
    let is_draft = turn.view().is_draft();
    let build = turn.build();
    let is_own = build.xp_before == 0 && build.xp != xp_for(level_at(build.xp));
    let own = if is_own { build.xp } else { build.xp_before };
    (build.xp, build.xp_before) = match own {
        1.. if level_at(own) == level => (own, 0),
        _ => (xp_for(level), if is_draft { own } else { 0 }),
    };
}

pub fn about(turn: &mut Turn, command: &Command) -> Done {
    for (key, _) in WORDS {
        if let Some(word) = command.text(key)? {
            set_word(turn, key, &word);
        }
    }
    for (key, options) in [(arg::SIZE, &SIZES[..]), (arg::ALIGNMENT, &ALIGNMENTS)] {
        if let Some(place) = option_in(command, key, options)? {
            set_word(turn, key, options[place]);
        }
    }
    if let Some(level) = command.amount(arg::LEVEL, 1..=MAX_LEVEL, turn.view().level())? {
        take_level(turn, level);
    }
    if let Some(xp) = command.amount(arg::XP, 0..=MAX_COUNT, turn.build().xp)? {
        (turn.build().xp, turn.build().xp_before) = (xp, 0);
    }
    // Typing is not news for the table's log.
    Ok(())
}

pub const ACTS: [(&str, bool, Track); 2] =
    [("A good act", true, Track::GoodActs), ("A bad act", false, Track::BadActs)];

/// Counts a good or a bad act toward a change of alignment.
pub fn act(turn: &mut Turn, command: &Command) -> Done {
    let (title, good, track) = ACTS[usize::from(!command.flag(arg::GOOD))];
    let (from, count) = (turn.view().alignment(), turn.view().state.get(track) + 1);
    turn.state().set(track, count % 5);
    let to = if good { from.saturating_sub(1) } else { (from + 1).min(DRIFTING - 1) };
    if count < 5 || from >= DRIFTING || to == from {
        return turn.tell(title, &format!("{count} of 5"));
    }
    set_word(turn, arg::ALIGNMENT, ALIGNMENTS[to]);
    let entry = Entry::new(title).detail("The fifth moves their alignment");
    turn.log(entry.verdict(ALIGNMENTS[to], Tone::Accent))
}

pub fn energy_die(turn: &mut Turn, _: &Command) -> Done {
    if turn.view().extra(ENERGY_DIE) > 0 && !turn.view().is_draft() {
        turn.play.unless_anyway("The energy die is rolled only once.")?;
    }
    let rolled = turn.dice().bare("Energy", 100)?;
    set_count(&mut turn.build().extras, ENERGY_DIE, rolled);
    turn.log(Entry::new("Maximum energy").total(rolled.into(), 100))
}
