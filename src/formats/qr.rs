//! The text of a QR code in a picture.

/// `grey` holds a byte for each pixel, row by row. `None` if no code in it can be read.
pub fn text_in(width: usize, grey: &[u8]) -> Option<String> {
    let height = grey.len().checked_div(width)?;
    let mut reader = quircs::Quirc::default();
    let mut codes = reader.identify(width, height, &grey[..width * height]);
    codes.find_map(|code| String::from_utf8(code.ok()?.decode().ok()?.payload).ok())
}
