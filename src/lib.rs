//! The Tableside web app. It shows what the rules crate describes, and sends commands back.
//!
//! Each module imports only those after it: `app`, `pages`, `components`, `widgets`, `store`,
//! `vault`, `route`, `formats`, `browser`.

mod app;
mod browser;
mod components;
pub mod formats;
mod pages;
mod route;
mod store;
mod vault;
mod widgets;

/// Draws the app into the page, unless this is a worker.
pub fn start() {
    if store::work_if_hired() {
        return;
    }
    browser::report_panics();
    store::when_storage_is_whole(|| {
        leptos::mount::mount_to_body(app::app);
        browser::remove_splash();
    });
}
