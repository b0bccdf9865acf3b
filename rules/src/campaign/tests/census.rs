//! Holds what the views offer against what the rules take: verb by verb, and key by key.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::{Move, Moves};
use super::{hero_ids, rolled_hero};
use crate::campaign::testing::{Table, command, lines};
use crate::campaign::{Command, Game, Library, Refusal, Stop, Transcript};
use crate::kit::{Common, arg};
use crate::sheet::{Input, Mode, Offer, keys_read_by};

/// How many commands that differ only in their values are tried from one view.
const ALIKE: usize = 4;
/// How far offers and follow-ups are followed.
const DEPTH: usize = 4;

#[derive(Default)]
pub(super) struct Census {
    pub offered: BTreeSet<String>,
    /// Verbs that were offered, and then refused as unknown.
    untaken: BTreeSet<String>,
    /// Each verb and key that a view has set, and whether anything has read it.
    keys: BTreeMap<(String, String), bool>,
    tried: BTreeMap<String, BTreeSet<String>>,
}

impl Census {
    /// Looks at a game's sample, at drafts of each kind, and at each of its situations.
    pub fn of(game: Game) -> Self {
        let mut census = Self::default();
        let mut table = Table::sample(game);
        let id = table.campaign.clone();
        table.run(&id, "add-region name=The_Fens");
        census.campaign(&table.library, game, &id);
        for hero in table.library.party(&id) {
            census.character(&table.library, &hero.id);
        }
        census.fights(&mut table);
        census.adjusted_and_felled(Table::sample(game));
        for start in ["new-character", "new-character paper"] {
            let draft = table.run(&id, start).opened.unwrap().id;
            census.character(&table.library, &draft);
            table.run(&draft, "roll-everything");
            census.character(&table.library, &draft);
        }
        for script in game.rules().situations() {
            census.situation(Table::new(game), script);
        }
        let combat = game.rules().combat(&Default::default(), &[]).unwrap();
        // The rooms send these to a draft themselves: a region comes from the campaign's settings.
        let by_rooms = [Common::RollEverything, Common::Region].map(Common::command);
        let sent = combat.npc(combat.rules().levels).into_iter().chain(by_rooms);
        census.offered.extend(sent.map(|command| command.verb().to_owned()));
        census
    }

    pub fn faults(&self) -> Vec<String> {
        let untaken = self.untaken.iter().map(|verb| format!("nothing takes the offered “{verb}”"));
        let unread = self.keys.iter().filter(|(_, read)| !**read);
        untaken
            .chain(unread.map(|((verb, key), _)| format!("nothing reads “{key}” of “{verb}”")))
            .collect()
    }

    /// Plays a script on a rolled hero, or on a blank draft if it starts with `draft`.
    fn situation(&mut self, mut table: Table, script: &str) {
        let (campaign, is_draft) = (table.campaign.clone(), script.starts_with("draft;"));
        let hero = if is_draft { table.draft() } else { rolled_hero(&mut table) };
        for line in lines(script).skip(is_draft.into()) {
            table.run(if line.starts_with("switch ") { &campaign } else { &hero }, line);
        }
        self.character(&table.library, &hero);
        if !is_draft {
            // What the script has added comes last on the sheet, after enough of its like.
            let mut moves = Moves::default();
            moves.sheet(&table.library.sheet(&hero).unwrap());
            moves.0.retain(|one| matches!(one, Move::Opens(_)));
            moves.0.reverse();
            self.view(&table.library, &hero, moves);
            let mut together = Moves::default();
            together.buttons(&table.library.party_actions(&campaign).unwrap());
            self.view(&table.library, &campaign, together);
        }
    }

    fn character(&mut self, library: &Library, id: &str) {
        let mut moves = Moves::default();
        match library.card(id).unwrap().mode {
            Mode::Ready => moves.sheet(&library.sheet(id).unwrap()),
            _ => moves.creation(&library.creation(id).unwrap()),
        }
        self.view(library, id, moves);
    }

    fn campaign(&mut self, library: &Library, game: Game, id: &str) {
        let mut moves = Moves::default();
        moves.sections(&library.settings(id).unwrap());
        moves.buttons(&library.party_actions(id).unwrap());
        moves.block(&library.starting(id).unwrap());
        for region in library.regions(game, id) {
            let crowd = library.crowd(game, id, &region.name, 1, &Transcript::app_dice(1));
            moves.does([&crowd.unwrap()[0].make]);
        }
        let card = library.tables(id).remove(0);
        moves.does([&library.review_table(id, &card.spec.id, &card.lines).unwrap().save]);
        self.view(library, id, moves);
    }

    /// The sample's fight with someone fled, an own condition and a kept foe, and a prepared one.
    fn fights(&mut self, table: &mut Table) {
        let campaign = table.campaign.clone();
        let fight = table.library.fights(&campaign).remove(0).id;
        let foe = &table.library.tracker(&fight).unwrap().combatants;
        let foe = &foe.iter().find(|one| one.side == crate::sheet::Side::Foes).unwrap().id;
        for line in ["condition condition= name=Marked", "keep", "flee"] {
            table.run(foe, &format!("{line} fight={fight}"));
        }
        let prepared = table.run(&campaign, "new-fight").opened.unwrap().id;
        table.run(&prepared, "add-npcs");
        let library = &table.library;
        for fight in [&fight, &prepared] {
            let (tracker, mut moves) = (library.tracker(fight).unwrap(), Moves::default());
            for buttons in [&tracker.add, &tracker.start, &tracker.tools] {
                moves.buttons(buttons);
            }
            moves.0.extend(tracker.next.iter().chain([&tracker.end]).map(Move::of));
            self.view(library, fight, moves);
            self.prompts(library, fight);
            for one in &tracker.combatants {
                let mut moves = Moves::default();
                moves.buttons(&one.menu);
                moves.does(one.left.iter().map(|left| &left.spend));
                moves.0.extend(one.summary.chips.iter().map(|chip| Move::Opens(chip.open.clone())));
                moves.0.push(Move::of(&one.summary.add_condition));
                let stance = one.stance.iter().cloned();
                moves.0.extend(stance.map(|field| Move::Types(one.set_stance.clone(), field)));
                for own in library.moves(fight, &one.id).unwrap() {
                    let targets =
                        own.aimed.then(|| library.targets(&one.id, &own.command).unwrap());
                    moves
                        .0
                        .push(Move::Opens(targets.map_or(own.command, |all| all[0].only.clone())));
                }
                moves
                    .0
                    .iter()
                    .for_each(|one_move| self.visit(library, &one.id, one_move, None, DEPTH));
            }
        }
    }

    /// A hero with an adjustment to remove, and then so hurt that the fight may ask for a roll.
    fn adjusted_and_felled(&mut self, mut table: Table) {
        let hero = &hero_ids(&table)[0];
        let adjust = "adjust number=any";
        table.run(hero, adjust);
        self.view(&table.library, hero, Moves(vec![Move::Opens(command(adjust))]));
        let pool = table.sheet(hero).summary.pools.remove(0);
        let blow = pool.decrease.with(arg::AMOUNT, pool.current).anyway();
        table.attempt(hero, &blow, &Transcript::app_dice(1)).unwrap();
        self.prompts(&table.library, &table.library.fights(&table.campaign)[0].id);
    }

    fn prompts(&mut self, library: &Library, fight: &str) {
        for prompt in library.tracker(fight).unwrap().prompts {
            let moves = vec![Move::of(&prompt.open), Move::Does(prompt.dismiss)];
            self.view(library, &prompt.who, Moves(moves));
        }
    }

    fn view(&mut self, library: &Library, subject: &str, Moves(moves): Moves) {
        self.tried.clear();
        moves.iter().for_each(|one| self.visit(library, subject, one, None, DEPTH));
    }

    /// `opener` is the offer that it is in, whose arguments it may carry along unread.
    fn visit(
        &mut self,
        library: &Library,
        subject: &str,
        one: &Move,
        opener: Option<&Command>,
        depth: usize,
    ) {
        let command = match one {
            Move::Does(command) | Move::Opens(command) => command.clone(),
            Move::Types(command, field) => command.clone().with(&field.key, &field.value),
        };
        let keys: Vec<&str> = command.keys().collect();
        let alike = self.tried.entry(format!("{} {keys:?}", one.kind())).or_default();
        if depth == 0 || alike.len() == ALIKE || !alike.insert(format!("{command:?}")) {
            return;
        }
        let inner = ["action", "then"].map(|key| command.get(key)).into_iter().flatten();
        self.offered.extend(inner.chain([command.verb()]).map(str::to_owned));
        for key in keys.iter().filter(|key| opener.is_none_or(|opener| opener.get(key).is_none())) {
            self.keys.entry((command.verb().to_owned(), (*key).to_owned())).or_default();
        }
        match one {
            Move::Opens(_) => self.open(library, subject, &command, depth),
            _ => self.take(library, subject, &command, depth),
        }
    }

    fn open(&mut self, library: &Library, subject: &str, command: &Command, depth: usize) {
        let Some(offer) = self.offer(library, subject, command) else { return };
        let mut variants = vec![command.clone()];
        for field in &offer.fields {
            self.keys.entry((command.verb().to_owned(), field.key.clone())).or_default();
            let values = match &field.input {
                Input::Toggle => vec!["true".to_owned()],
                Input::One(choices) => {
                    choices.iter().skip(1).take(ALIKE).map(|one| one.id.clone()).collect()
                }
                Input::Number(least, most) => vec![1.clamp(*least, *most).to_string()],
                _ => vec![field.value.clone()],
            };
            variants.extend(values.iter().map(|value| command.clone().with(&field.key, value)));
        }
        let is_first =
            self.tried.entry("variants".to_owned()).or_default().insert(command.verb().to_owned());
        for variant in variants.iter().take(if is_first { usize::MAX } else { 1 }) {
            let Some(offer) = self.offer(library, subject, variant) else { continue };
            let mut inside = Moves::default();
            inside.offer(&offer);
            inside.buttons(&offer.confirm);
            inside
                .0
                .iter()
                .for_each(|one| self.visit(library, subject, one, Some(variant), depth - 1));
        }
    }

    fn offer(&mut self, library: &Library, subject: &str, command: &Command) -> Option<Offer> {
        let (offer, read) = keys_read_by(|| library.offer(subject, command));
        self.note(command, read, offer.as_ref().err());
        offer.ok()
    }

    fn take(&mut self, library: &Library, subject: &str, command: &Command, depth: usize) {
        let (insisted, dice) = (command.clone().anyway(), Transcript::app_dice(depth as u64));
        let (outcome, read) = keys_read_by(|| library.apply(subject, &insisted, &dice));
        let refusal = if let Err(Stop::Refused(refusal)) = &outcome { Some(refusal) } else { None };
        self.note(command, read, refusal);
        let Some(applied) =
            outcome.ok().filter(|applied| applied.next.len() + applied.prompts.len() > 0)
        else {
            return;
        };
        let mut after = library.clone();
        after.commit(applied.changes);
        let next = applied.next.iter().map(|(subject, button)| (subject.clone(), Move::of(button)));
        let prompts =
            applied.prompts.into_iter().map(|(subject, prompt)| (subject, Move::Opens(prompt)));
        for (subject, follow_up) in next.chain(prompts) {
            self.visit(&after, &subject, &follow_up, Some(command), depth - 1);
        }
    }

    fn note(&mut self, command: &Command, read: BTreeSet<String>, refusal: Option<&Refusal>) {
        self.keys.extend(read.into_iter().map(|key| ((command.verb().to_owned(), key), true)));
        if refusal.is_some_and(|refusal| refusal.message.starts_with("There is no action called")) {
            self.untaken.insert(command.verb().to_owned());
        }
    }
}
