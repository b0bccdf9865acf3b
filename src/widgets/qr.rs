//! Text as a QR code.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank modules that a reader needs on each side.
const MARGIN: i32 = 4;

/// A square SVG as wide as its parent, black on white in either theme.
/// `None` if the text is over 2,953 bytes, which no code holds.
pub fn qr(name: &str, text: &str) -> Option<AnyView> {
    let svg = svg(text)?;
    let code =
        view! { <div role="img" class="qr" aria-label=name.to_owned() inner_html=svg></div> };
    Some(code.into_any())
}

fn svg(text: &str) -> Option<String> {
    // The least error correction gives the largest modules, and a screen has no smudges.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    Some(format!(
        "<svg viewBox='0 0 {side} {side}' shape-rendering='crispEdges' aria-hidden='true'>\
         <path fill='#fff' d='M0 0h{side}v{side}H0z'/><path fill='#000' d='{path}'/></svg>"
    ))
}

#[cfg(test)]
mod tests {
    use super::svg;

    #[test]
    fn the_largest_code_has_177_modules_and_a_margin() {
        assert!(svg(&"a".repeat(2_953)).unwrap().contains("viewBox='0 0 185 185'"));
        assert_eq!(svg(&"a".repeat(2_954)), None);
    }
}
