//! The edge where the app touches the browser.

pub mod address;
pub mod preferences;
pub mod storage;

use leptos::prelude::{document, window, window_event_listener_untyped};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, CustomEventInit, Element, Event, File, HtmlElement};

/// A fresh seed for one action's dice and ids.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn days_since(moment: u64) -> u64 {
    now().saturating_sub(moment) / 86_400_000
}

/// How long ago a moment was, in words.
pub fn ago(moment: u64) -> String {
    match days_since(moment) {
        0 => "less than a day ago".to_owned(),
        1 => "1 day ago".to_owned(),
        days => format!("{days} days ago"),
    }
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

/// Has `boot.js` save some JSON as a file, indented, under this name and today's date.
pub fn download(name: &str, json: &str) {
    ask("tableside:download", &js_sys::Array::of2(&name.into(), &json.into()));
}

/// Whether the system has a share sheet. Plain http and most desktops have none.
pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn share(title: &str, link: &str) {
    ask("tableside:share", &js_sys::Array::of2(&title.into(), &link.into()));
}

/// A picture's width and its grey pixels, or `None` if the camera cannot be used.
pub type Frame = Option<(usize, Vec<u8>)>;

/// Shows the camera in the page's `.camera`, and gives `look` its frames until that is removed.
pub fn watch_camera(look: Box<dyn Fn(Frame)>) {
    let look: Box<dyn Fn(usize, Vec<u8>)> =
        Box::new(move |width, grey| look((width > 0).then_some((width, grey))));
    ask("tableside:scan", &Closure::wrap(look).into_js_value());
}

/// Sends an event to `boot.js`, with something for it to work on.
fn ask(event: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(event, &init) {
        _ = window().dispatch_event(&event);
    }
}

pub fn read_file(file: &File, done: Box<dyn Fn(Option<String>)>) {
    when_settled(file.text(), Box::new(move |text| done(text.and_then(|text| text.as_string()))));
}

/// Calls `done` with a promise's value, or `None` if it fails.
fn when_settled(promise: js_sys::Promise, done: Box<dyn Fn(Option<JsValue>)>) {
    leptos::task::spawn_local(async move {
        done(wasm_bindgen_futures::JsFuture::from(promise).await.ok())
    });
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
    // Setting it, even to the same value, restyles the page and wakes its observers.
    if let Some(root) = document().document_element().filter(|_| root_attribute(name) != value) {
        _ = root.set_attribute(name, value);
    }
}

pub fn print() {
    _ = window().print();
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Tableside"));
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

/// Copies text, and tells `done` whether that worked. Plain http has no clipboard.
pub fn copy(text: &str, done: Box<dyn Fn(bool)>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(false);
    }
    when_settled(clipboard.write_text(text), Box::new(move |written| done(written.is_some())));
}
