//! The Tableside web app.

use leptos::prelude::*;

/// Draws the app into the page.
pub fn start() {
    mount_to_body(|| view! { <main><h1>"Tableside"</h1></main> });
}
