//! The time, which the rules never read for themselves.

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Calls `then` once the browser has had its turn to draw and to hear taps.
pub fn soon(then: Box<dyn FnOnce()>) {
    leptos::prelude::set_timeout(then, std::time::Duration::ZERO);
}

fn days_since(moment: u64) -> u64 {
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

/// A moment in this device's time zone: "Wed Dec 30, 19:05".
pub fn date_and_time(moment: u64) -> String {
    let date = js_sys::Date::new(&(moment as f64).into());
    let day = String::from(date.to_date_string());
    let day = day.rsplit_once(' ').map_or(day.as_str(), |(day, _year)| day);
    format!("{day}, {:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// The day in this device's time zone: "2026-11-28".
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// "19:05".
pub fn time_of_day(moment: u64) -> String {
    date_and_time(moment).rsplit(' ').next().unwrap_or_default().to_owned()
}
