//! A browser's storage as its tabs see it: each reads a copy, and hears of the others' writes late.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;
use tableside_rules::campaign::{Command, Game, Key, Kind, Transcript};

use crate::formats::backup::Backup;
use crate::formats::record;
use crate::vault::{Act, Direction, Disk, Vault, Write, finish_journals, leftover_journals, rerun};

pub const DAY: u64 = 86_400_000;

type Texts = BTreeMap<String, String>;

fn set(texts: &mut Texts, key: &str, text: Option<&str>) {
    match text {
        Some(text) => texts.insert(key.to_owned(), text.to_owned()),
        None => texts.remove(key),
    };
}

fn size(texts: &Texts) -> usize {
    texts.iter().map(|(key, text)| key.len() + text.len()).sum()
}

#[derive(Default)]
pub struct Device {
    pub stored: RefCell<Texts>,
    pub now: Cell<u64>,
    pub quota: Cell<usize>,
    /// After this many more writes, the page is dead.
    pub writes_left: Cell<usize>,
    /// A game whose code is not loaded.
    pub lacks: Cell<Option<Game>>,
    /// Every write in order, with the id of its page.
    sent: RefCell<Vec<(u64, Rc<Write>)>>,
    seed: Cell<u64>,
}

#[derive(Default)]
struct Page {
    device: Rc<Device>,
    id: u64,
    copy: RefCell<Texts>,
    heard: Cell<usize>,
    expected: RefCell<Texts>,
    session: RefCell<Texts>,
}

impl Device {
    pub fn new() -> Rc<Self> {
        let (now, endless) = (1_798_228_800_000.into(), || usize::MAX.into());
        Rc::new(Self { now, quota: endless(), writes_left: endless(), ..Self::default() })
    }

    /// Another device with the same storage.
    pub fn twin(&self) -> Rc<Self> {
        let twin = Self::new();
        twin.stored.replace(self.stored.borrow().clone());
        twin.now.set(self.now.get());
        twin.seed.set(self.seed());
        twin
    }

    pub fn seed(&self) -> u64 {
        self.seed.set(self.seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        self.seed.get()
    }

    /// Runs something, and then rolls on as if it had not.
    pub fn rewinding<T>(&self, run: impl FnOnce() -> T) -> T {
        let (seed, outcome) = (self.seed.get(), run());
        self.seed.set(seed);
        outcome
    }

    pub fn wait(&self, milliseconds: u64) {
        self.now.set(self.now.get() + milliseconds);
    }

    /// Leaves room for just this many more characters.
    pub fn fill(&self, spare: usize) {
        self.quota.set(size(&self.stored.borrow()) + spare);
    }

    /// What each stored record holds, without its account of changes.
    pub fn records(&self) -> BTreeMap<String, Value> {
        let stored = self.stored.borrow();
        let records = stored.iter().filter(|(key, _)| record::record_key(key).is_some());
        let read = |(key, text): (&String, &String)| {
            let mut record = record::read(text).unwrap().record;
            record.as_object_mut().unwrap().remove("ledger");
            (key.clone(), record)
        };
        records.map(read).collect()
    }

    pub fn open(self: &Rc<Self>) -> Tab {
        self.open_with(Texts::new())
    }

    fn open_with(self: &Rc<Self>, session: Texts) -> Tab {
        let page = Rc::new(Page {
            device: self.clone(),
            id: self.seed(),
            copy: self.stored.clone(),
            heard: self.sent.borrow().len().into(),
            session: session.into(),
            ..Page::default()
        });
        finish_journals(&page, &leftover_journals(&page));
        Tab { vault: Vault::open(Box::new(page.clone())), page }
    }
}

impl Disk for Rc<Page> {
    fn is_blocked(&self) -> bool {
        false
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.copy.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.copy.borrow().get(key).cloned()
    }

    fn put(&self, key: &str, text: Option<&str>) -> bool {
        let (device, mut copy) = (&self.device, self.copy.borrow_mut());
        let length = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let growth = length(text).saturating_sub(length(copy.get(key).map(String::as_str)));
        if device.writes_left.get() == 0 || growth > 0 && size(&copy) + growth > device.quota.get()
        {
            return false;
        }
        device.writes_left.set(device.writes_left.get() - 1);
        set(&mut copy, key, text);
        set(&mut device.stored.borrow_mut(), key, text);
        device.sent.borrow_mut().push((self.id, Rc::new((key.into(), text.map(str::to_owned)))));
        true
    }

    fn changes(&self, watched: fn(&str) -> bool) -> Vec<Write> {
        let (copy, before) =
            (self.copy.borrow(), self.expected.replace(self.copy.borrow().clone()));
        let keys = copy.keys().chain(before.keys().filter(|key| !copy.contains_key(*key)));
        let changed = keys.filter(|key| watched(key) && copy.get(*key) != before.get(*key));
        changed.map(|key| (key.clone(), copy.get(key).cloned())).collect()
    }

    fn expect(&self, key: &str, text: Option<&str>) {
        set(&mut self.expected.borrow_mut(), key, text);
    }

    fn held(&self, prefix: &str) -> Vec<String> {
        let session = self.session.borrow();
        session
            .iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .map(|(_, text)| text.clone())
            .collect()
    }

    fn hold(&self, key: &str, text: Option<&str>) -> bool {
        set(&mut self.session.borrow_mut(), key, text);
        true
    }

    fn now(&self) -> u64 {
        self.device.now.get()
    }

    fn seed(&self) -> u64 {
        self.device.seed()
    }

    fn has_game(&self, game: Game) -> bool {
        self.device.lacks.get() != Some(game)
    }
}

pub struct Tab {
    pub vault: Vault,
    page: Rc<Page>,
}

/// A command from one line: `"add-region name=The_Fens"`. A `_` in a value is a space.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let verb = Command::new(words.next().unwrap());
    words.fold(verb, |command, word| {
        let (key, value) = word.split_once('=').unwrap_or((word, "true"));
        command.with(key, value.replace('_', " "))
    })
}

impl Tab {
    pub fn reloaded(self) -> Self {
        self.page.device.open_with(self.page.session.take())
    }

    /// Hears of up to this many writes, and says whether there were any.
    /// As in a browser, a key that it has since written itself stays as it wrote it.
    pub fn hear(&mut self, most: usize) -> bool {
        let Page { device, id, copy, heard, .. } = &*self.page;
        let sent = device.sent.borrow()[heard.get()..].to_vec();
        for (place, (_, write)) in sent.iter().enumerate().take(most) {
            if sent[place..].iter().all(|(by, later)| by != id || later.0 != write.0) {
                set(&mut copy.borrow_mut(), &write.0, write.1.as_deref());
            }
            heard.set(heard.get() + 1);
        }
        self.vault.refresh();
        !sent.is_empty()
    }

    /// Gives the id of whatever it opens.
    #[track_caller]
    pub fn send(&mut self, subject: &str, command: &Command) -> String {
        let dice = Transcript::app_dice(self.page.seed()).rest_by_app();
        let applied = self.vault.library.apply(subject, command, &dice).unwrap();
        let opened = applied.opened.clone().map(|key| key.id);
        self.vault.commit(Act::of(applied, Some(rerun(subject, command, &dice))));
        opened.unwrap_or_default()
    }

    #[track_caller]
    pub fn run(&mut self, subject: &str, line: &str) -> String {
        self.send(subject, &command(line))
    }

    /// Makes a game's sample, and gives the ids of the campaign, its first hero and its fight.
    pub fn sample(&mut self, game: &str) -> [String; 3] {
        let campaign = self.run(game, "sample");
        let library = &self.vault.library;
        let hero = library.party(&campaign).remove(0).id;
        let fight = library.fights(&campaign).remove(0).id;
        [campaign, hero, fight]
    }

    pub fn health(&self, hero: &str) -> i32 {
        self.vault.library.card(hero).unwrap().summary.pools[0].current
    }

    pub fn wound(&mut self, hero: &str) {
        let decrease = self.vault.library.card(hero).unwrap().summary.pools[0].decrease.clone();
        self.send(hero, &decrease);
    }

    pub fn write_notes(&mut self, hero: &str, notes: &str) {
        self.send(hero, &Command::new("notes").with("notes", notes));
    }

    pub fn record(&self, kind: Kind, id: &str) -> Value {
        self.vault.library.json(&Key::new(kind, id)).unwrap_or_default()
    }

    pub fn notes(&self, hero: &str) -> String {
        self.record(Kind::Character, hero)["notes"].as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn step(&mut self, direction: Direction) {
        assert!(!self.vault.step(direction).unwrap().is_empty(), "nothing to {direction:?}");
    }

    /// The names in Deleted lately.
    pub fn bin(&self) -> Vec<String> {
        self.vault.bin().into_iter().map(|binned| binned.deletion.name).collect()
    }

    #[track_caller]
    pub fn key_in_bin(&self, name: &str) -> String {
        self.vault.bin().into_iter().find(|binned| binned.deletion.name == name).expect(name).key
    }

    #[track_caller]
    pub fn restore(&mut self, name: &str) {
        self.page.device.wait(1);
        self.vault.restore(&self.key_in_bin(name), &Command::default()).unwrap();
    }

    pub fn export(&self) -> String {
        self.vault.backup("").write(Vec::new())
    }

    pub fn import(&mut self, file: &str) -> Result<(), String> {
        let (backup, choices) = (Backup::read(file).unwrap(), Command::default());
        let plan = self.vault.library.import(&backup.records, backup.of_heroes, &choices, 7);
        self.vault.import(&backup, plan, "Import")
    }
}

/// Lets the tabs hear each other until neither has more to say.
pub fn settle(tabs: &mut [Tab]) {
    for _ in 0..20 {
        if !tabs.iter_mut().fold(false, |heard, tab| tab.hear(usize::MAX) | heard) {
            return;
        }
    }
    panic!("the tabs never stop writing");
}
