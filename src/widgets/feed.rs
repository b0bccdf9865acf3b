//! A list that gains items at its head and loses them at its foot.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;

/// Gives the items to its argument, newest first.
pub type Source<T> = Box<dyn Fn(&mut dyn FnMut(&mut dyn DoubleEndedIterator<Item = &T>))>;

/// Leptos's keyed list moves every item in the page when two come at once. This moves none.
pub fn feed<T: Clone + PartialEq + 'static>(
    class: &'static str,
    source: Source<T>,
    draw: fn(&T) -> AnyView,
) -> AnyView {
    let list = NodeRef::<leptos::html::Ul>::new();
    Effect::new(move |drawn: Option<Vec<(T, AnyViewState)>>| {
        let (mut old, mut new) = (drawn.unwrap_or_default(), Vec::<(T, AnyViewState)>::new());
        let Some(list) = list.get() else { return old };
        source(&mut |items| {
            for item in items.rev() {
                let place = old.iter().rposition(|(drawn, _)| drawn == item);
                let mut since = old.drain(place.unwrap_or(old.len())..);
                let kept = since.next();
                since.for_each(|(_, mut gone)| gone.unmount());
                new.push(kept.unwrap_or_else(|| {
                    let below = new.last().and_then(|(_, below)| below.elements().pop());
                    let mut state = draw(item).build();
                    state.mount(&list, below.as_deref());
                    (item.clone(), state)
                }));
            }
        });
        old.into_iter().for_each(|(_, mut gone)| gone.unmount());
        new.reverse();
        new
    });
    view! { <ul class=class node_ref=list></ul> }.into_any()
}
