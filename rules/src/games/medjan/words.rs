//! Small pieces of wording that the sheet, the steps and the log share.

use super::tables::{Coin, Table};

/// Joins the parts that aren't empty with a middle dot.
pub(super) fn dotted(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// "1 point", "3 points".
pub(super) fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "6,000".
pub(super) fn thousands(number: i32) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1_000),
    }
}

/// A sum of bronze coins as people say it: "1 GC 8 SC".
pub(super) fn money(mut bronze: i32) -> String {
    let mut parts = Vec::new();
    for coin in &Coin::ALL[1..] {
        if bronze >= coin.worth {
            parts.push(format!("{} {}", thousands(bronze / coin.worth), coin.short));
        }
        bronze %= coin.worth;
    }
    if parts.is_empty() { "0 GC".to_owned() } else { parts.join(" ") }
}

/// `text` if `shown`, or nothing.
pub(super) fn when(shown: bool, text: &str) -> &str {
    if shown { text } else { "" }
}
