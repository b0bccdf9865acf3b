//! What the app asks of `boot.js`, and hears from it, through events on the window.

use leptos::prelude::{window, window_event_listener_untyped};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use web_sys::{CustomEvent, CustomEventInit, Event};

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

/// The same for any text, with this after its name.
pub fn download_text(name: &str, text: &str, extension: &str) {
    ask("tableside:download", &js_sys::Array::of3(&name.into(), &text.into(), &extension.into()));
}

/// Whether the system has a share sheet. Plain http and most desktops have none.
pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the share sheet. Calls `refused` if the system will not, but not if the user closes it.
pub fn share(title: &str, link: &str, refused: Box<dyn Fn()>) {
    let refused = Closure::wrap(refused).into_js_value();
    ask("tableside:share", &js_sys::Array::of3(&title.into(), &link.into(), &refused));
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
pub(super) fn ask(event: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(event, &init) {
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
