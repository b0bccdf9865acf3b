//! localStorage and sessionStorage, which may be blocked, full, or shared with other sites.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// `as_string` copies letter by letter, which is slow for a whole record.
pub fn copied(text: &JsValue) -> Option<String> {
    text.is_string().then(|| String::from_utf8(TextEncoder::new().encode(text)).ok())?
}

/// `None` where the browser blocks storage. gloo-storage would throw there, so ask this first.
pub fn available() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// One of the two, which holds nothing and takes nothing where it is blocked.
pub struct Area(Option<Storage>);

impl Area {
    pub fn of_device() -> Self {
        Self(available())
    }

    pub fn of_tab() -> Self {
        Self(window().session_storage().ok().flatten())
    }

    pub fn is_blocked(&self) -> bool {
        self.0.is_none()
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let keys = Object::keys(storage);
        keys.iter()
            .filter_map(|key| key.as_string())
            .filter(|key| key.starts_with(prefix))
            .collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        copied(&self.peek(key)?)
    }

    /// The text left in JavaScript: comparing it there is far cheaper than copying it.
    pub fn peek(&self, key: &str) -> Option<JsValue> {
        Reflect::get(self.0.as_ref()?, &key.into()).ok()
    }

    /// Sets a key, or removes it for `None`. Says whether that worked.
    pub fn put(&self, key: &str, text: Option<&str>) -> bool {
        self.0.as_ref().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }
}
