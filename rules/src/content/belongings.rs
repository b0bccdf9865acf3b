//! Items, spells and abilities. Their fields are those that their game lays out on a sheet.

use serde_json::Value;

use super::craft::{Craft, Desk, add_to_book, editing};
use super::things::{self, Thing};
use super::verbs::arg;
use crate::kit::Stage;
use crate::kit::affecting::EffectVerb;
use crate::kit::stocking::Sort;
use crate::kit::words::{dotted, gone, when};
use crate::play::{Play, Stop, Transcript};
use crate::records::{Article, Character, Effect, MAX_COINS};
use crate::sheet::{
    Block, Category, Choice, Command, EntryCard, Field, Icon, Input, Refusal, Section, no_such,
    read_number,
};
use crate::shelf::open;

/// The id of the one thing that a blank hero is given.
const ON_SHOW: &str = "own-on-show";
const NOT_AN_ENTRYS: [&str; 3] = ["name", "note", "count"];
const MOST_FIGURES: usize = 3;
const LONGEST_FIGURE: usize = 7;

pub(super) struct Belongings(pub Category);

/// A blank hero who has nothing but one entry.
struct Model<'a> {
    hero: Character,
    stage: Box<dyn Stage>,
    sort: &'a Sort,
}

impl<'a> Model<'a> {
    fn with(desk: &'a Desk, article: &Article) -> Result<Option<Self>, Refusal> {
        let Some((sort, mut thing)) = desk.thing(article, ON_SHOW)? else { return Ok(None) };
        desk.stage.unbind(&mut thing);
        things::set(&mut thing, "/id", ON_SHOW.into());
        let mut hero = desk.game.rules().blank();
        things::place(&mut hero, sort, thing);
        let stage = open(&desk.campaign.house, &hero)
            .map_err(|why| Refusal::new(format!("“{}” won’t do: {why}", article.title())))?;
        Ok(Some(Self { hero, stage, sort }))
    }

    /// The fields in the thing's drawer, and the command that they send.
    fn fields(&self) -> (Command, Vec<Field>) {
        let sections = self.stage.tabs(0).into_iter().flat_map(|tab| tab.sections);
        let rows = sections.flat_map(|section| section.blocks).flat_map(|block| match block {
            Block::Rows(rows) => rows,
            _ => Vec::new(),
        });
        let own = rows.flat_map(|row| row.drawer).find_map(|block| match block {
            Block::Fields(command, fields)
                if !EffectVerb::EditEffect.is(&command)
                    && command.values().any(|value| value == ON_SHOW) =>
            {
                Some((command, fields))
            }
            _ => None,
        });
        let (command, mut fields) = own.unwrap_or_default();
        let left_out = [&NOT_AN_ENTRYS, self.stage.owners_fields()].concat();
        fields.retain(|field| !left_out.contains(&&*field.key));
        (command, fields)
    }
}

/// A thing as an entry keeps it: with nothing that is its owner's, or that the entry says itself.
pub(super) fn body_from(desk: &Desk, sort: &Sort, thing: &Value) -> Value {
    let is_item = sort.category == Category::Item;
    let stowed = is_item.then(|| desk.stage.good(thing)).flatten();
    let mut saved = stowed.map_or_else(|| thing.clone(), |good| good.item);
    desk.stage.unbind(&mut saved);
    for pointer in ["/id", sort.name, sort.note] {
        things::set(&mut saved, pointer, "".into());
    }
    Thing::body(sort.label, saved)
}

impl Belongings {
    fn sorts<'a>(&self, desk: &'a Desk) -> Vec<&'a Sort> {
        desk.sorts()
            .iter()
            .filter(|sort| sort.category == self.0 && !sort.blank.is_null())
            .collect()
    }

    fn icon(&self) -> Icon {
        match self.0 {
            Category::Item => Icon::Bag,
            Category::Spell => Icon::Wand,
            _ => Icon::Spark,
        }
    }

    /// What it is made from, and what it is worth.
    fn first_fields(&self, desk: &Desk, article: &Article) -> Vec<Field> {
        let (mut fields, sorts) = (Vec::new(), self.sorts(desk));
        let bases = desk.book(self.0).iter().map(|one| Choice::new(&one.id, &one.name));
        let bases: Vec<Choice> = bases.collect();
        if !bases.is_empty() {
            let base = article.body[arg::BASE].as_str().unwrap_or_default();
            fields.push(Field::new(arg::BASE, "Based on", Input::One(bases), &base));
        }
        if sorts.len() > 1 {
            let choices = sorts.iter().map(|sort| Choice::new(sort.label, sort.label)).collect();
            let sort = article.body["sort"].as_str().unwrap_or_default();
            fields.push(Field::new(arg::SORT, "Kind", Input::One(choices), &sort));
        }
        if self.0 == Category::Item {
            let worth = article.worth.map(|worth| desk.stage.money().told(worth));
            let coin = desk.stage.money().coins[0].0;
            let field = Field::line(arg::WORTH, "Worth", &worth.unwrap_or_default());
            fields.push(field.hint(format!("Its price in the shop, such as 12 {coin}")));
        }
        fields
    }
}

/// Reads "120", in the most precious coin, or "1 GC 8 SC".
fn read_worth(desk: &Desk, text: &str) -> Result<Option<i32>, Refusal> {
    let coins = desk.stage.money().coins;
    let wont_do = || {
        let (coin, most) = (coins[0].0, desk.stage.money().told(MAX_COINS));
        Refusal::new(format!(
            "“{text}” won’t do as a worth. Write it like 12 {coin}, up to {most}."
        ))
    };
    let (mut rest, mut sum) = (text.trim(), 0_i64);
    while !rest.is_empty() {
        let (count, after) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let end = after.find(|letter: char| !letter.is_alphabetic()).unwrap_or(after.len());
        let (name, after) = after.split_at(end);
        // A coin's name may be half typed.
        let is_it = |coin: &&(&str, i32)| {
            coin.0.to_ascii_lowercase().starts_with(&name.to_ascii_lowercase())
        };
        let count = read_number(count, 0..=MAX_COINS).map_err(|_| wont_do())?;
        sum += i64::from(count) * i64::from(coins.iter().find(is_it).ok_or_else(wont_do)?.1);
        if sum > MAX_COINS.into() {
            return Err(wont_do());
        }
        rest = after.trim_start();
    }
    Ok((!text.trim().is_empty()).then_some(sum as i32))
}

/// What a field holds, in words, unless that is nothing.
fn shown(field: &Field) -> Option<String> {
    let shown = match &field.input {
        Input::Toggle => when(field.value == "true", "Yes").to_owned(),
        Input::One(choices) | Input::Many(choices) => {
            let chosen = choices.iter().filter(|one| field.value.split(',').any(|id| id == one.id));
            chosen.map(|one| one.label.as_str()).collect::<Vec<_>>().join(", ")
        }
        _ => field.value.replace('-', "−"),
    };
    (!["", "0", "None", "Nothing", "No", "No roll", "Other"].contains(&&*shown)).then_some(shown)
}

impl Craft for Belongings {
    fn blank(&self, desk: &Desk) -> Result<Article, Refusal> {
        let sort = self.sorts(desk).into_iter().next();
        let body = sort.map(|sort| Thing::body(sort.label, sort.blank.clone()));
        Ok(Article { body: body.unwrap_or_default(), ..Article::new(self.0, "") })
    }

    fn book(&self, desk: &Desk) -> Vec<Article> {
        let mut book = Vec::new();
        for good in if self.0 == Category::Item { desk.stage.wares() } else { Vec::new() } {
            let is_its = |sort: &&Sort| sort.kind.is_empty() || good.item["kind"] == sort.kind;
            let Some(sort) = self.sorts(desk).into_iter().find(is_its) else { continue };
            let article = Article {
                description: things::text_at(&good.item, sort.note),
                worth: Some(good.worth).filter(|&worth| worth > 0),
                body: Thing::body(sort.label, good.item),
                ..Article::new(self.0, &good.name)
            };
            add_to_book(&mut book, article);
        }
        for one in desk.stage.stock().into_iter().filter(|one| one.category == self.0) {
            let body = (!one.sort.is_empty()).then(|| Thing::body(one.sort, one.thing));
            let article = Article {
                description: one.about,
                does: one.does,
                body: body.unwrap_or_default(),
                ..Article::new(self.0, &one.name)
            };
            add_to_book(&mut book, article);
        }
        book
    }

    fn glance(&self, desk: &Desk, article: &Article) -> (Icon, String) {
        let good = (self.0 == Category::Item).then(|| desk.stage.good(&article.body["saved"]));
        let (icon, about) = match good.flatten() {
            Some(good) => (good.picture(), good.detail),
            None => (self.icon(), String::new()),
        };
        let does = desk.words().tell(&article.does);
        let line = dotted(&[&about, &does]);
        (icon, if line.is_empty() { article.description.chars().take(80).collect() } else { line })
    }

    fn card(&self, desk: &Desk, article: &Article) -> Result<EntryCard, Refusal> {
        let mut card = EntryCard { icon: self.glance(desk, article).0, ..EntryCard::default() };
        let Some(model) = Model::with(desk, article)? else { return Ok(card) };
        let mut kind = model.sort.label.to_owned();
        for field in model.fields().1 {
            let Some(value) = shown(&field) else { continue };
            let is_figure = value.len() <= LONGEST_FIGURE && value.contains(char::is_numeric);
            if field.label == "Kind" {
                kind = value;
            } else if is_figure && card.figures.len() < MOST_FIGURES {
                card.figures.push((value, field.label));
            } else {
                card.rules.push((field.label, value));
            }
        }
        let worth = article.worth.map(|worth| desk.stage.money().told(worth));
        let inherited = desk.stage.inherited(&article.body["saved"]);
        Ok(EntryCard { line: dotted(&[&kind, &inherited, &worth.unwrap_or_default()]), ..card })
    }

    fn effects_note(&self) -> Option<&'static str> {
        Some(if self.0 == Category::Item {
            "For whoever has it in use"
        } else {
            "For whoever has it"
        })
    }

    fn editor(&self, desk: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let form = |fields| vec![Block::Fields(editing(article), fields)];
        let mut sections = vec![Section::bare(form(self.first_fields(desk, article)))];
        let details = Model::with(desk, article)?.map(|model| model.fields().1).unwrap_or_default();
        if !details.is_empty() {
            // An item that is based on another mostly differs by its effects.
            let is_filled_in = self.0 == Category::Item && article.body[arg::BASE].is_string();
            sections.push(Section::new("Details", form(details)).folded(is_filled_in));
        }
        Ok(sections)
    }

    fn edit(
        &self,
        desk: &Desk,
        article: &mut Article,
        command: &Command,
        _: &mut Play,
    ) -> Result<(), Stop> {
        if let Some(id) = command.given(arg::BASE) {
            let is_it = |one: &&Article| one.id == id || one.name.eq_ignore_ascii_case(id);
            let base =
                desk.book(self.0).iter().find(is_it).ok_or_else(|| no_such(self.0.noun(), id))?;
            let former = desk.find(article.body[arg::BASE].as_str().unwrap_or_default());
            if article.name.is_empty() || former.is_some_and(|former| former.name == article.name) {
                article.name.clone_from(&base.name);
            }
            if article.does.is_empty() {
                article.does.clone_from(&base.does);
            }
            (article.body, article.worth) = (base.body.clone(), base.worth);
            things::set(&mut article.body, "/base", base.id.clone().into());
        }
        if let Some(label) = command.given(arg::SORT).filter(|&label| article.body["sort"] != label)
        {
            let sort =
                self.sorts(desk).into_iter().find(|one| one.label.eq_ignore_ascii_case(label));
            let sort = sort.ok_or_else(|| no_such("kind", label))?;
            article.body = Thing::body(sort.label, sort.blank.clone());
        }
        if let Some(text) = command.text(arg::WORTH)?.filter(|_| self.0 == Category::Item) {
            article.worth = read_worth(desk, &text)?;
        }
        let Some(mut model) = Model::with(desk, article)? else { return Ok(()) };
        let (blank, fields) = model.fields();
        let typed = fields.iter().filter_map(|field| Some((&field.key, command.get(&field.key)?)));
        let edit = typed.fold(blank.clone(), |edit, (key, text)| edit.with(key, text));
        if edit != blank {
            model.stage.act(0, &edit, &mut Play::new(&Transcript::app_dice(0), true))?;
            model.stage.store(0, &mut model.hero)?;
        }
        let thing = things::find(&model.hero, model.sort, ON_SHOW).ok_or_else(|| gone("entry"))?;
        let base = article.body[arg::BASE].clone();
        article.body = body_from(desk, model.sort, thing);
        things::set(&mut article.body, "/base", base);
        Ok(())
    }

    fn check(&self, desk: &Desk, article: &Article) -> Result<(), Refusal> {
        Effect::check_all(&[things::trait_of(article, String::new(), "")])?;
        match Model::with(desk, article)? {
            Some(_) if self.0 != Category::Item || desk.good(article).is_some() => Ok(()),
            None if self.0 != Category::Item => Ok(()),
            _ => {
                Err(Refusal::new(format!("“{}” is not one of this game’s items.", article.title())))
            }
        }
    }

    /// Its name and description are now the entry's to say.
    fn adopt(&self, desk: &Desk, article: &mut Article) {
        if let Ok(Some((sort, thing))) = desk.thing(article, "") {
            let base = if article.is_the_games() {
                article.id.clone().into()
            } else {
                article.body[arg::BASE].clone()
            };
            article.body = body_from(desk, sort, &thing);
            things::set(&mut article.body, "/base", base);
        }
    }
}
