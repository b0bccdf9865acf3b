//! The fields of a foe's entry.

use super::card::{attacks, loot_told, picture};
use crate::content::craft::{Desk, editing};
use crate::fights::{Lair, only_the_block};
use crate::kit::Stage;
use crate::kit::combat::ATTACK_ROWS;
use crate::kit::words::{capitalised, dotted, gone};
use crate::play::Play;
use crate::records::{Article, Creature, Feature, Loot};
use crate::sheet::{
    Block, Button, Category, Choice, Command, Field, Icon, Input, Refusal, Row, Section,
};

/// Which part of a foe a command changes. Without it, it is the stat block.
const OF: &str = "of";
const ATTACK: &str = "attack";
const LOOKS: &str = "looks";
const LOOT: &str = "loot";
const TACTICS: &str = "tactics";
const TRAIT: &str = "trait";

const COIN: &str = "coin";
const COINS: &str = "coins";
const DROP: &str = "drop";
const NAME: &str = "name";
const NOTE: &str = "note";
const PICTURE: &str = "picture";
/// A new trait starts with a power.
const POWER: &str = "power";
const USES: &str = "uses";
const XP: &str = "xp";

/// A foe that is open to be changed.
struct Editor<'a> {
    desk: &'a Desk<'a>,
    article: &'a Article,
    creature: &'a Creature,
}

pub(super) fn sections(
    desk: &Desk,
    article: &Article,
    creature: &Creature,
) -> Result<Vec<Section>, Refusal> {
    let (lair, editor) = (Lair::open(desk.shelf, &desk.id)?, Editor { desk, article, creature });
    let mut sections = match creature.character {
        Some(_) => vec![Section::bare(vec![Block::note(
            "This foe is a whole character. To change its sheet, add it to a fight, change it \
             there and keep it again.",
        )])],
        None => editor.block(lair.block_fields(&creature.block)),
    };
    let openers = openers(&lair, creature)?;
    let tactics = Block::Fields(editor.part(TACTICS), creature.tactics.fields(&openers));
    sections.extend([
        editor.features(),
        Section::new("Tactics", vec![tactics]).note("Shown to you on its turn").folded(true),
        editor.loot(lair.has_xp()),
        editor.looks(),
    ]);
    Ok(sections)
}

/// The names of its moves.
fn openers(lair: &Lair, creature: &Creature) -> Result<Vec<String>, Refusal> {
    let combat = lair.stage(&lair.embody("", creature)?.character)?;
    let powers = <dyn Stage>::power_moves(&*combat, 0);
    Ok(attacks(&*combat).into_iter().chain(powers).map(|one| one.name).collect())
}

fn dice_key(row: &str) -> String {
    format!("dice{row}")
}

impl Editor<'_> {
    fn part(&self, part: &str) -> Command {
        editing(self.article).with(OF, part)
    }

    /// Its numbers, and then its attacks, whose keys end in their rows' numbers.
    fn block(&self, fields: Vec<Field>) -> Vec<Section> {
        let is_numbered = |field: &Field| field.key.ends_with(|last: char| last.is_ascii_digit());
        let (numbered, plain): (Vec<_>, Vec<_>) = fields.into_iter().partition(is_numbered);
        let (lists, numbers): (Vec<_>, Vec<_>) =
            plain.into_iter().partition(|field| matches!(field.input, Input::Many(_)));
        let edit = editing(self.article);
        let mut sections = vec![Section::bare(vec![Block::Fields(edit.clone(), numbers)])];
        let (mut rows, mut add) = (Vec::new(), None);
        for row in ATTACK_ROWS.into_iter().filter(|_| !numbered.is_empty()) {
            let own = numbered.iter().filter(|field| field.key.ends_with(row));
            let (own, key) = (own.cloned().collect::<Vec<_>>(), dice_key(row));
            let edit = edit.clone().with(ATTACK, row);
            let [name, dice, ..] = &own[..] else { continue };
            if dice.value.is_empty() {
                add = add.or(Some(Button::does("Add an attack", edit.with(&key, "1d6"))));
                continue;
            }
            let title = if name.value.is_empty() { &name.label } else { &name.value };
            let remove = Button::does("Remove this attack", edit.clone().with(DROP, true));
            let row = Row { open: name.value.is_empty(), ..Row::new(title, &dice.value) };
            let drawer = vec![Block::Fields(edit, own), Block::Buttons(vec![remove])];
            rows.push(row.icon(Icon::Claw).drawer(drawer));
        }
        if !numbered.is_empty() {
            let add = add.into_iter().map(|add| add.icon(Icon::Plus)).collect();
            sections.push(Section::new("Attacks", vec![Block::Rows(rows), Block::Buttons(add)]));
        }
        if !lists.is_empty() {
            sections
                .push(Section::new("Resistances", vec![Block::Fields(edit, lists)]).folded(true));
        }
        sections
    }

    fn features(&self) -> Section {
        let words = self.desk.words_to_write_in();
        let row = |feature: &Feature| {
            let edit = self.part(TRAIT).with(TRAIT, &feature.id);
            let fields = vec![
                Field::line(NAME, "Called", &feature.name),
                Field::line(NOTE, "In words", &feature.note),
            ];
            let mut drawer = vec![Block::Fields(edit.clone(), fields)];
            drawer.extend(words.editor(&feature.does, &edit));
            let remove = Button::does(format!("Remove {}", feature.title()), edit.with(DROP, true));
            drawer.push(Block::Buttons(vec![remove]));
            let detail = dotted(&[&capitalised(&words.tell(&feature.does)), &feature.note]);
            let icon = if feature.does.powers.is_empty() { Icon::Leaf } else { Icon::Spark };
            let row = Row::new(feature.title(), detail).icon(icon).drawer(drawer);
            Row { open: feature.name.is_empty(), ..row }
        };
        let add = vec![
            Button::does("Add a trait", self.part(TRAIT)).icon(Icon::Plus),
            Button::does("Add a spell or power", self.part(TRAIT).with(POWER, true))
                .icon(Icon::Plus),
        ];
        let rows = Block::Rows(self.creature.features.iter().map(row).collect());
        Section::new("Traits and powers", vec![rows, Block::Buttons(add)])
    }

    fn loot(&self, has_xp: bool) -> Section {
        let (loot, coins) = (&self.creature.loot, self.desk.stage.money().coins);
        let dice = loot.coins.as_ref().map(ToString::to_string).unwrap_or_default();
        let mut fields = vec![Field::line(COINS, "Coins", &dice).hint("A number or dice")];
        if coins.len() > 1 {
            let choices =
                coins.iter().enumerate().map(|(at, one)| Choice::new(at.to_string(), one.0));
            fields.push(Field::new(
                COIN,
                "Kind of coin",
                Input::One(choices.collect()),
                &loot.coin,
            ));
        }
        fields
            .extend(has_xp.then(|| Field::new(XP, "XP", Input::Number(0, Loot::MAX_XP), &loot.xp)));
        let mut blocks = vec![Block::Fields(self.part(LOOT), fields)];
        let place = Command::default().with(OF, LOOT);
        blocks.extend(self.desk.lots_editor(self.article, &place, &loot.lots));
        let is_empty = loot_told(self.desk, loot).is_empty();
        let note = if is_empty { "None yet" } else { "Offered when the fight ends" };
        Section::new("Loot", blocks).note(note).folded(true)
    }

    fn looks(&self) -> Section {
        let now = picture(&self.creature.icon);
        let mut icons = Icon::EMBLEMS.to_vec();
        icons.extend(Some(now).filter(|now| !Icon::EMBLEMS.contains(now)));
        let names = icons.into_iter().map(<&str>::from);
        let choices = names.map(|name| Choice::new(name, capitalised(name))).collect();
        let field = Field::new(PICTURE, "Picture", Input::One(choices), &<&str>::from(now));
        Section::bare(vec![Block::Fields(self.part(LOOKS), vec![field])])
    }
}

pub(super) fn edit(
    desk: &Desk,
    creature: &mut Creature,
    command: &Command,
    play: &mut Play,
) -> Result<(), Refusal> {
    let lair = Lair::open(desk.shelf, &desk.id)?;
    let before = openers(&lair, creature).unwrap_or_default();
    match command.get(OF) {
        Some(TRAIT) => edit_feature(desk, &mut creature.features, command, play)?,
        Some(TACTICS) => return creature.tactics.edit(command),
        Some(LOOT) => edit_loot(desk, &mut creature.loot, command, play)?,
        Some(LOOKS) => {
            let icon: Icon = command.need(PICTURE, command.choice(PICTURE)?)?;
            <&str>::from(icon).clone_into(&mut creature.icon);
        }
        _ => {
            let mut block = creature.block.under(command);
            if let Some(key) = command.get(ATTACK).map(dice_key) {
                if command.flag(DROP) {
                    block = block.with(&key, "");
                } else if command.get(&key).is_some() {
                    // Its row would vanish under the hand that is typing over its dice.
                    command.need("damage", command.given(&key))?;
                }
            }
            creature.block = only_the_block(&lair.block_fields(&block));
        }
    }
    // The opening move follows its renaming, and goes with it.
    let (after, opener) = (openers(&lair, creature)?, &mut creature.tactics.opens_with);
    if !after.contains(opener) {
        let place = before.iter().position(|name| name == opener);
        let renamed = place.filter(|_| before.len() == after.len());
        *opener = renamed.map(|place| after[place].clone()).unwrap_or_default();
    }
    Ok(())
}

fn edit_feature(
    desk: &Desk,
    features: &mut Vec<Feature>,
    command: &Command,
    play: &mut Play,
) -> Result<(), Refusal> {
    let Some(id) = command.given(TRAIT) else {
        let mut feature = Feature { id: play.id(), ..Feature::default() };
        if command.flag(POWER) {
            desk.words().add_sentence(&mut feature.does, &Command::new(POWER).with(USES, 1))?;
        }
        features.push(feature);
        return Ok(());
    };
    let place = features.iter().position(|one| one.id == id).ok_or_else(|| gone("trait"))?;
    if command.flag(DROP) {
        features.remove(place);
    } else if !desk.words_to_write_in().edit(&mut features[place].does, command)? {
        let Feature { name, note, .. } = &mut features[place];
        for (text, key) in [(name, NAME), (note, NOTE)] {
            if let Some(typed) = command.text(key)? {
                *text = typed;
            }
        }
    }
    Ok(())
}

fn edit_loot(
    desk: &Desk,
    loot: &mut Loot,
    command: &Command,
    play: &mut Play,
) -> Result<(), Refusal> {
    if command.get(COINS).is_some() {
        loot.coins = command.dice(COINS)?;
    }
    if command.get(XP).is_some() {
        loot.xp = command.number(XP, 0..=Loot::MAX_XP)?.unwrap_or(0);
    }
    if let Some(coin) = command.number(COIN, 0..=desk.stage.money().coins.len() as i32 - 1)? {
        loot.coin = coin as usize;
    }
    desk.edit_lots(Category::Foe, &mut loot.lots, command, play)
}
