//! The Magic tab, which shows only the schools that a hero has.

use crate::games::arda::actions::lists::counter;
use crate::games::arda::actions::magic::spell::School;
use crate::games::arda::actions::magic::{kept, practice, spell_in};
use crate::games::arda::hero::{AWARDED, Hero};
use crate::games::arda::saved::{Favourite, Learned, MAX_RANKS};
use crate::games::arda::tables::magic::{FORMS, METHODS, PRESETS};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::combat::line;
use crate::kit::words::{counted, dotted};
use crate::sheet::{Block, Button, Command, Field, Icon, Row, Section};

/// A spell's numbers in a line, or why it can no longer be cast.
pub fn spell_line(hero: Hero, command: &Command) -> Result<String, String> {
    let spell = spell_in(hero, command).map_err(|refusal| refusal.message)?;
    Ok(dotted(&[&spell.formula(), &spell.timing, &spell.risk(hero)]))
}

/// One tap casts it, unless there is a choice of whom to cast it on.
fn favourite(hero: Hero, one: &Favourite) -> Row {
    let mut cast = kept::casting(hero, one);
    let spell = match spell_in(hero, &cast) {
        Ok(spell) => spell,
        Err(refusal) => return Row { warning: refusal.message, ..Row::new(&one.name, "") },
    };
    let (mut line, mut asks) = (spell_line(hero, &cast).unwrap_or_default(), false);
    match hero.scene.cast.iter().find(|friend| friend.id == one.target) {
        Some(friend) => {
            cast = cast.with(arg::TARGET, &friend.id);
            line = dotted(&[&["On ", &friend.name].concat(), &line]);
        }
        None => {
            asks = spell.needs_a_friend() && (hero.scene.cast.len() > 1 || !one.target.is_empty())
        }
    }
    let change = Button::opens("Change", cast.clone().with(arg::CHANGE, true));
    let cast = if asks { Button::opens("Cast", cast) } else { Button::does("Cast", cast) };
    Row::new(spell.title, line).button(cast.primary()).button(change)
}

pub fn favourites(hero: Hero, editable: bool) -> Option<Section> {
    let row = |kept: &Favourite| {
        let (mut row, edit) =
            (favourite(hero, kept), Verb::EditFavourite.with(arg::FAVOURITE, &kept.id));
        if editable {
            let forget =
                Block::Buttons(vec![Button::does("Forget", edit.clone().with(arg::REMOVE, true))]);
            row.drawer =
                vec![Block::Fields(edit, vec![Field::line(arg::NAME, "Name", &kept.name)]), forget];
        }
        row.icon(Icon::Spark)
    };
    let rows: Vec<Row> = hero.gear.favourites.iter().map(row).collect();
    (!rows.is_empty()).then(|| Section::new("Favourite spells", vec![Block::Rows(rows)]))
}

pub fn ranks(hero: Hero) -> Section {
    let command = Verb::Ranks.command();
    let counters = |names: &[&str]| {
        let one = |name: &&str| {
            counter(name, String::new(), &command, name, hero.ranks(name), [0, MAX_RANKS])
        };
        Block::Counters(names.iter().map(one).collect())
    };
    let (about, awarded) = ("The GM may give more for use".to_owned(), hero.extra(AWARDED));
    let awarded = counter("Awarded ranks", about, &command, AWARDED, awarded, [0, MAX_RANKS]);
    let blocks = vec![counters(&METHODS), counters(&FORMS), Block::Counters(vec![awarded])];
    Section::new("Methods and forms", blocks).note(hero.magic_points().told())
}

fn learned(hero: Hero) -> Section {
    let row = |known: &Learned| {
        let rank =
            if known.rank == 0 { "Invented".to_owned() } else { format!("Rank {}", known.rank) };
        let cast = School::Learned.command().with(arg::SPELL, &known.id);
        let forget = Button::does("Forget", Verb::Forget.with(arg::SPELL, &known.id));
        Row::new(&known.name, spell_line(hero, &cast).unwrap_or_default())
            .badge(rank)
            .button(Button::opens("Cast", cast))
            .drawer(vec![Block::Buttons(vec![forget])])
    };
    let rows = Block::Rows(hero.build.spells.iter().map(row).collect());
    let learn = Block::Buttons(vec![Button::opens("Learn a spell", Verb::Learn).icon(Icon::Plus)]);
    Section::new("Learned spells", vec![rows, learn]).note(hero.spell_slots().told())
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let schools = School::of(hero);
    let mut sections = Vec::new();
    if !schools.is_empty() {
        let mut tiles: Vec<Button> =
            schools.iter().map(|school| Button::opens(school.name(), school.command())).collect();
        tiles.extend(
            practice::attunes(hero)
                .then(|| Button::opens("Attune", Verb::Attune).caption("15 minutes a point")),
        );
        tiles.push(
            Button::opens("Recharge", Verb::Energy.with(arg::WAY, "Crystal"))
                .caption(counted(hero.crystals(), "crystal")),
        );
        sections.push(Section::new("Cast", vec![Block::Tiles(tiles)]).screen_only());
    }
    sections.extend(favourites(hero, true));
    if hero.has("Faith") {
        let worship = Verb::Worship.command();
        let mut rows = Vec::new();
        for aspect in &hero.state.aspects {
            let row = Row::new(&aspect.name, counted(aspect.ranks, "faith rank"));
            let row = row
                .button(Button::opens("Worship", worship.clone().with(arg::ASPECT, &aspect.name)));
            let forsake = Button::does("Forsake", Verb::Forsake.with(arg::ASPECT, &aspect.id));
            rows.push(row.drawer(vec![Block::Buttons(vec![forsake])]));
        }
        let add = Button::opens("Worship a new aspect", worship).icon(Icon::Plus);
        sections.push(Section::new("Aspects", vec![Block::Rows(rows), Block::Buttons(vec![add])]));
    }
    if hero.has("Myy") {
        let preset = |(name, spell): (&str, &str)| {
            Button::opens(name, line(&["cast school=Verbal ", spell].concat()))
        };
        let presets = Block::Tiles(PRESETS.map(preset).to_vec());
        sections.push(Section::new("Common verbal spells", vec![presets]));
    }
    sections.push(learned(hero));
    if hero.has("Myy") || hero.has("Elemental form") {
        sections.push(ranks(hero).folded(true));
    }
    sections
}
