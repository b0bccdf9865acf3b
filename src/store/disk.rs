//! The browser's storage, as the vault's disk.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use leptos::prelude::set_timeout;
use wasm_bindgen::JsValue;

use crate::browser::{
    self,
    storage::{Area, copied},
};
use crate::vault::{Disk, Write, finish_journals, leftover_journals};

pub(super) struct BrowserDisk {
    device: Area,
    tab: Area,
    expected: RefCell<HashMap<String, JsValue>>,
}

impl BrowserDisk {
    pub fn new() -> Self {
        Self { device: Area::of_device(), tab: Area::of_tab(), expected: RefCell::default() }
    }
}

impl Disk for BrowserDisk {
    fn is_blocked(&self) -> bool {
        self.device.is_blocked()
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.device.keys(prefix)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.device.get(key)
    }

    fn put(&self, key: &str, text: Option<&str>) -> bool {
        self.device.put(key, text)
    }

    fn changes(&self, watched: fn(&str) -> bool) -> Vec<Write> {
        let (mut gone, mut changes) = (self.expected.take(), Vec::new());
        let mut expected = self.expected.borrow_mut();
        for key in self.keys("").into_iter().filter(|key| watched(key)) {
            let Some(text) = self.device.peek(&key) else { continue };
            if gone.remove(&key).as_ref() != Some(&text) {
                changes.push((key.clone(), copied(&text)));
            }
            expected.insert(key, text);
        }
        changes.extend(gone.into_keys().map(|key| (key, None)));
        changes
    }

    fn expect(&self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => self.expected.borrow_mut().insert(key.to_owned(), text.into()),
            None => self.expected.borrow_mut().remove(key),
        };
    }

    fn held(&self, prefix: &str) -> Vec<String> {
        self.tab.keys(prefix).iter().filter_map(|key| self.tab.get(key)).collect()
    }

    fn hold(&self, key: &str, text: Option<&str>) -> bool {
        self.tab.put(key, text)
    }

    fn now(&self) -> u64 {
        browser::now()
    }

    fn seed(&self) -> u64 {
        browser::seed()
    }
}

/// Settles what a killed page left half written, and then calls `then`. Says whether there was any.
///
/// A journal may belong to a tab that is still writing, so it is given this long to go by itself.
pub(super) fn settle_journals(patience: Duration, then: impl FnOnce() + 'static) -> bool {
    let journals = leftover_journals(&BrowserDisk::new());
    if journals.is_empty() {
        return false;
    }
    let finish = move || {
        finish_journals(&BrowserDisk::new(), &journals);
        then();
    };
    // In two waits, so that a tab that was busy through the first hears of other tabs in between.
    set_timeout(move || set_timeout(finish, patience / 2), patience / 2);
    true
}
