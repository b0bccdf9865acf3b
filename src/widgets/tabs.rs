//! A row of tabs.

use std::rc::Rc;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::browser;

pub fn tabs(labels: &[&'static str], open: usize, choose: Rc<dyn Fn(usize)>) -> AnyView {
    let count = labels.len();
    let draw = |(place, &label): (usize, &&'static str)| {
        let (selected, stop) = if place == open { ("true", "0") } else { ("false", "-1") };
        let choose = choose.clone();
        view! { <button role="tab" aria-selected=selected tabindex=stop on:click=move |_| choose(place)>{label}</button> }
    };
    let buttons: Vec<_> = labels.iter().enumerate().map(draw).collect();
    let arrows = move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowRight" => open + 1,
            "ArrowLeft" => open + count - 1,
            _ => return,
        };
        choose(next % count);
        browser::focus_soon("[role=tab][aria-selected=true]");
    };
    view! { <div role="tablist" class="tabs" on:keydown=arrows>{buttons}</div> }.into_any()
}
