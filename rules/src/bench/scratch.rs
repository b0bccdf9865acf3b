//! A copy of a campaign, on which commands can be tried.

use crate::fights::verbs::arg;
use crate::fights::{FightVerb, NewFightVerb};
use crate::play::{Stop, Transcript};
use crate::records::{Article, Campaign};
use crate::registry::Game;
use crate::sheet::{Category, Choice, Command, Refusal};
use crate::shelf::{Applied, Key, Kind, Record, Shelf};

pub(crate) type Apply = fn(&Shelf, &str, &Command, &Transcript) -> Result<Applied, Stop>;

/// An entry of the library that one contender is given.
#[derive(Clone)]
pub(super) struct Gift {
    pub entry: Article,
    /// The contender's key.
    pub to: String,
}

#[derive(Clone)]
pub(super) struct Scratch {
    pub shelf: Shelf,
    pub game: Game,
    pub campaign: String,
    pub gift: Option<Gift>,
    apply: Apply,
    commands: u64,
}

impl Scratch {
    /// A campaign that is unknown, or of another game, gives the game's default rules.
    pub fn new(shelf: &Shelf, game: Game, campaign: &str, apply: Apply) -> Self {
        let id = game.cover().id;
        let mut copy = Shelf::default();
        let record = shelf.campaign_record(campaign).ok().filter(|record| record.game == id);
        for hero in shelf.heroes(campaign).into_iter().filter(|_| record.is_some()) {
            let key = Key::new(Kind::Character, &hero.id);
            copy.put(key, Some(Record::Character(Box::new(hero.clone()))));
        }
        for (id, volume) in shelf.library_volumes(campaign).into_iter().filter(|_| record.is_some())
        {
            copy.put(Key::new(Kind::Library, id), Some(Record::Journal(Box::new(volume.clone()))));
        }
        let campaign = if record.is_some() { campaign } else { "bench" }.to_owned();
        let record = record.cloned().unwrap_or_else(|| Campaign {
            game: id.to_owned(),
            name: "Bench".to_owned(),
            ..Campaign::default()
        });
        copy.put(Key::new(Kind::Campaign, &campaign), Some(Record::Campaign(record)));
        Self { shelf: copy, game, campaign, gift: None, apply, commands: 0 }
    }

    /// Gives the id of what the command opens.
    pub fn run(&mut self, subject: &str, command: &Command) -> Result<String, Refusal> {
        self.commands += 1;
        let dice = Transcript::in_order(self.commands);
        let applied = (self.apply)(&self.shelf, subject, command, &dice).map_err(Stop::refusal)?;
        self.shelf.commit(applied.changes);
        Ok(applied.opened.map(|key| key.id).unwrap_or_default())
    }

    pub fn tell_campaign(&mut self, command: &Command) -> Result<String, Refusal> {
        self.run(&self.campaign.clone(), command)
    }

    /// Everyone of whom a fight can take copies: the campaign's heroes, its foes, then the game's.
    pub fn models(&self) -> Result<Vec<Choice>, Refusal> {
        let Self { shelf, game, campaign, .. } = self;
        let heroes =
            shelf.heroes(campaign).into_iter().map(|hero| Choice::new(&hero.id, &hero.name));
        let combat = game.rules().combat(shelf.house(campaign), &[])?;
        let stock = combat.rules().bestiary.foes.iter().map(|foe| Choice::new(foe.id, foe.name));
        Ok(heroes.chain(self.entries(&[Category::Foe])).chain(stock).collect())
    }

    /// The campaign's own entries of these categories.
    pub fn entries(&self, categories: &[Category]) -> Vec<Choice> {
        let all = categories.iter().flat_map(|&one| self.shelf.articles_of(&self.campaign, one));
        all.map(|entry| Choice::new(&entry.id, entry.title())).collect()
    }

    /// A copy with a fight prepared in it, and that fight's id.
    pub fn with_fight(&self, [new, add]: &[Command; 2]) -> Result<(Self, String), Refusal> {
        let mut copy = self.clone();
        let fight = copy.tell_campaign(new)?;
        copy.run(&fight, add)?;
        Ok((copy, fight))
    }
}

/// The commands that prepare a fight: one for the campaign, and one for the fight that it opens.
pub(super) fn preparing(party: bool, foe: &str, count: u32) -> [Command; 2] {
    let add = FightVerb::AddFoe.with(arg::FOE, foe).with(arg::COUNT, count);
    [NewFightVerb::NewFight.with(arg::PARTY, party), add.with(arg::TOGETHER, true)]
}
