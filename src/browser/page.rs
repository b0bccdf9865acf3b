//! The document outside the app's own views: its root, title, focus and scrolling.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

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
    // Setting it, even to the same value, restyles the page and wakes its observers.
    if let Some(root) = document().document_element().filter(|_| root_attribute(name) != value) {
        _ = root.set_attribute(name, value);
    }
}

/// A short vibration, where there is such a thing. A page that nobody has touched may not ask.
pub fn buzz() {
    let navigator = window().navigator();
    let part =
        |of: &JsValue, name: &str| js_sys::Reflect::get(of, &name.into()).unwrap_or_default();
    let is_touched = part(&part(&navigator, "userActivation"), "hasBeenActive").is_truthy();
    if is_touched && part(&navigator, "vibrate").is_function() {
        navigator.vibrate_with_duration(200);
    }
}

pub fn print() {
    _ = window().print();
}

pub fn set_title(title: &str) {
    let title = format!("{title} · Tableside");
    if document().title() != title {
        document().set_title(&title);
    }
}

/// Moves the keyboard to the first match.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).and_then(|element| element.dyn_into::<HtmlElement>().ok())
    {
        _ = element.focus();
    }
}

/// The same, once what has just changed is drawn.
pub fn focus_soon(selector: &'static str) {
    leptos::prelude::request_animation_frame(move || focus(selector));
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

pub fn empty_field(selector: &str) {
    if let Some(field) = find(selector) {
        field.unchecked_into::<web_sys::HtmlInputElement>().set_value("");
    }
}

pub fn exists(selector: &str) -> bool {
    find(selector).is_some()
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}
