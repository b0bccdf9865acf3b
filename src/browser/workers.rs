//! Workers that run copies of the app, and trade text with the page. `public/player.js` starts each.

use js_sys::{Array, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WorkerOptions, WorkerType};

/// It stops when it is dropped.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Worker {
    /// `hear` is given each answer, and `None` if the worker fails.
    pub fn start(brief: &str, hear: Box<dyn Fn(Option<String>)>) -> Option<Self> {
        let address = |link| {
            Reflect::get(&document().query_selector(link).ok()??.into(), &"href".into()).ok()
        };
        let (script, module) =
            (address("link[rel=modulepreload]")?, address("link[href$='.wasm']")?);
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options("player.js", &options).ok()?;
        let listener: Box<dyn Fn(MessageEvent)> =
            Box::new(move |event| hear(event.data().as_string()));
        let listener = Closure::wrap(listener);
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        // An error has no data.
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        _ = worker.post_message(&Array::of3(&script, &module, &brief.into()));
        Some(Self { worker, _listener: listener })
    }

    pub fn send(&self, text: &str) {
        _ = self.worker.post_message(&text.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// How many threads the device can run at once.
pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

/// What this copy of the app was started to do, if it is a worker's.
pub fn brief() -> Option<String> {
    Reflect::get(&js_sys::global(), &"brief".into()).ok()?.as_string()
}

type Answer = Box<dyn FnMut(&str) -> Option<String>>;

/// In a worker: tells the page that it is ready, with empty text, and then answers all that it is sent.
pub fn serve(mut answer: Answer) {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let listener: Box<dyn FnMut(MessageEvent)> = Box::new(move |event| {
        let answer = event.data().as_string().and_then(|text| answer(&text));
        _ = scope().post_message(&JsValue::from(answer));
    });
    scope().set_onmessage(Some(Closure::wrap(listener).into_js_value().unchecked_ref()));
    _ = scope().post_message(&"".into());
}
