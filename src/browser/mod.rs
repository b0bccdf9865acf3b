//! The edge where the app touches the browser.

pub mod address;
pub mod preferences;
pub mod storage;

use leptos::prelude::{document, window, window_event_listener_untyped};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

/// A fresh seed for one action's dice and ids.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Calls `handler` at each such event on the window, for as long as the page is open.
pub fn listen(event: &str, handler: Box<dyn Fn()>) {
    window_event_listener_untyped(event, move |_| handler());
}

/// Sends an event to `boot.js`.
pub fn announce(event: &str) {
    if let Ok(event) = Event::new(event) {
        _ = window().dispatch_event(&event);
    }
}

/// A panic leaves the app's memory unusable, so plain JavaScript takes the page over.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        announce("tableside:crash");
    }));
}

pub fn remove_splash() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}

/// An attribute of the `html` element, where the theme, the game and the offline state are kept.
pub fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Tableside"));
}

/// Moves the keyboard to the first match, once what has just changed is drawn.
pub fn focus_soon(selector: &'static str) {
    leptos::prelude::request_animation_frame(move || {
        if let Some(element) =
            find(selector).and_then(|element| element.dyn_into::<HtmlElement>().ok())
        {
            _ = element.focus();
        }
    });
}

/// Scrolls the first match into view, once what has just changed is drawn.
pub fn reveal_soon(selector: &'static str) {
    leptos::prelude::request_animation_frame(move || {
        if let Some(element) = find(selector) {
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// Copies text, and tells `done` whether that worked. Plain http has no clipboard.
pub fn copy(text: &str, done: Box<dyn Fn(bool)>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(false);
    }
    let writing = clipboard.write_text(text);
    leptos::task::spawn_local(async move {
        done(wasm_bindgen_futures::JsFuture::from(writing).await.is_ok())
    });
}
