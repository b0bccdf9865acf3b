//! The part of the page's address after `#`.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to `hash`, so that Back returns here.
pub fn push(hash: &str) {
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

/// Goes to `hash` in place of this address.
pub fn replace(hash: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

/// The whole address of `hash` on this site.
pub fn absolute(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{hash}", here.split(['#', '?']).next().unwrap_or_default())
}
