//! Locks that one tab of this site holds at a time, until it closes or another takes over.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

/// Waits for a lock, or takes it over at once, and tells `held` when it is gained or lost.
/// Plain http has no locks, so there it counts as gained only by taking it over.
pub fn claim(name: &str, takes_over: bool, held: std::rc::Rc<dyn Fn(bool)>) {
    let locks = Reflect::get(&window().navigator(), &"locks".into()).unwrap_or_default();
    let (options, gained, lost) = (Object::new(), held.clone(), held.clone());
    _ = Reflect::set(&options, &"steal".into(), &takes_over.into());
    let keep: Box<dyn Fn() -> Promise> = Box::new(move || {
        gained(true);
        Promise::new(&mut |_, _| ())
    });
    let arguments = Array::of3(&name.into(), &options, &Closure::wrap(keep).into_js_value());
    let request = Reflect::get(&locks, &"request".into());
    match request.and_then(|request| request.dyn_into::<Function>()?.apply(&locks, &arguments)) {
        Ok(promise) => {
            let lost: Box<dyn FnMut(JsValue)> = Box::new(move |_| lost(false));
            let lost = Closure::wrap(lost);
            _ = promise.unchecked_into::<Promise>().catch(&lost);
            lost.forget();
        }
        Err(_) if takes_over => held(true),
        Err(_) => {}
    }
}
