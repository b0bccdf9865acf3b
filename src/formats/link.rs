//! The data in a share link: a format version, deflated JSON in base64url, and a checksum.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use serde_json::{Value, json};

use super::record::{FORMAT, upgrade};

/// Room for a character and a campaign of the largest size that a record may have.
const MAX_UNPACKED: usize = 2_100_000;
/// The same in base64, were it not to compress at all.
const MAX_LENGTH: usize = 3_000_000;
const CHECKSUM_DIGITS: usize = 8;
/// iMessage and Signal are reported to cut a link at a run of over 301 letters and digits.
const LONGEST_RUN: usize = 240;
/// A hyphen is known to end such a run. The dot tells this one from the hyphens of base64url.
const BREAK: &str = ".-";
/// What most links would otherwise spell out. Every link that was ever sent needs it unchanged.
const DICTIONARY: &str = include_str!("link-dictionary.txt");

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error(
        "This link is damaged: part of it is missing or was changed. Ask for it again, and copy all of it."
    )]
    Damaged,
    #[error(
        "This link was made by a newer version of Tableside. Go online and update, then open it again."
    )]
    TooNew,
    #[error("This link holds far more than any character does, so it was not opened.")]
    TooLarge,
}

/// Whether a link that held this could be opened.
pub fn can_hold(shared: &Value) -> bool {
    shared.to_string().len() <= MAX_UNPACKED
}

pub fn pack(shared: &Value) -> String {
    // miniz_oxide takes no preset dictionary, so it compresses ours first and that part is dropped.
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(9, 0, 0));
    let mut packed = Vec::new();
    for (text, flush) in [(DICTIONARY, TDEFLFlush::Sync), (&shared.to_string(), TDEFLFlush::Finish)]
    {
        packed.clear();
        compress_to_output(&mut compressor, text.as_bytes(), flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
    }
    with_breaks(&sealed(FORMAT, &packed))
}

fn with_breaks(data: &str) -> String {
    let runs: Vec<_> = data.as_bytes().chunks(LONGEST_RUN).map(String::from_utf8_lossy).collect();
    runs.join(BREAK)
}

fn inflate(packed: &[u8]) -> Result<Vec<u8>, TINFLStatus> {
    // The dictionary goes in front as a stored block: its type, its length, and that inverted.
    let [low, high] = (DICTIONARY.len() as u16).to_le_bytes();
    let whole = [&[0, low, high, !low, !high], DICTIONARY.as_bytes(), packed].concat();
    match decompress_to_vec_with_limit(&whole, DICTIONARY.len() + MAX_UNPACKED) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(fault) => Err(fault.status),
    }
}

fn sealed(format: u64, packed: &[u8]) -> String {
    let body = format!("{format}-{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
    // Last and in hexadecimal, because chat apps drop a final `_` or `-`.
    format!("{body}{}", checksum(&body))
}

/// The data of the first whole link in a pasted message, or else of a damaged one.
/// Mail may have broken it over lines, quoted it, or wrapped it in another address.
pub fn data_in(text: &str) -> Option<String> {
    data_after("#/share/", text)
}

/// The same, for links whose data follows `start`.
pub fn data_after(start: &str, text: &str) -> Option<String> {
    let mut text = text.replace("%23", "#").replace("%2F", "/").replace("%2f", "/");
    text.retain(|letter| !letter.is_whitespace() && !matches!(letter, '>' | '\u{ad}' | '\u{200b}'));
    let is_data = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let mut damaged = None;
    for rest in text.split(start).skip(1) {
        let rest = rest.replace(BREAK, "");
        let run = rest.split(|letter| !is_data(letter)).next().unwrap_or_default();
        match whole_link(run) {
            Some(data) => return Some(with_breaks(data)),
            None => damaged = damaged.or_else(|| Some(run.to_owned())),
        }
    }
    damaged
}

/// The start of `run` that ends in its own checksum, since words may have run on after it.
fn whole_link(run: &str) -> Option<&str> {
    let mut sum = MZ_ADLER32_INIT;
    for (place, byte) in run.bytes().enumerate() {
        sum = mz_adler32_oxide(sum, &[byte]);
        let end = place + 1 + CHECKSUM_DIGITS;
        if u32::from_str_radix(run.get(place + 1..end)?, 16) == Ok(sum) {
            return run.get(..end);
        }
    }
    None
}

/// A link as the JSON of a file.
pub fn file(link: &str) -> String {
    json!({ "link": link }).to_string()
}

/// The data of the link in such a file. `None` for any other file.
pub fn data_in_file(text: &str) -> Option<String> {
    let file: Value = serde_json::from_str(text).ok()?;
    data_in(file["link"].as_str()?)
}

fn unsealed(data: &str) -> Option<&str> {
    let (body, sum) = data.split_at_checked(data.len().saturating_sub(CHECKSUM_DIGITS))?;
    (sum == checksum(body)).then_some(body)
}

pub fn unpack(data: &str) -> Result<Value, BadLink> {
    if data.len() > MAX_LENGTH {
        return Err(BadLink::TooLarge);
    }
    let data = data.replace(BREAK, "");
    let body = unsealed(&data).ok_or(BadLink::Damaged)?;
    let (format, encoded) = body.split_once('-').ok_or(BadLink::Damaged)?;
    match format.parse() {
        Ok(format @ 1..=FORMAT) => {
            let mut shared = json_in(encoded)?;
            let records = shared.as_object_mut().into_iter().flat_map(|all| all.values_mut());
            records.for_each(|record| upgrade(format, record));
            Ok(shared)
        }
        Ok(format) if format > FORMAT => Err(BadLink::TooNew),
        _ => Err(BadLink::Damaged),
    }
}

fn json_in(encoded: &str) -> Result<Value, BadLink> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(encoded).map_err(|_| BadLink::Damaged)?;
    let bytes = inflate(&packed).map_err(|status| {
        if status == TINFLStatus::HasMoreOutput { BadLink::TooLarge } else { BadLink::Damaged }
    })?;
    let text = str::from_utf8(&bytes).map_err(|_| BadLink::Damaged)?;
    serde_json::from_str(text).map_err(|_| BadLink::Damaged)
}

fn checksum(body: &str) -> String {
    format!("{:08x}", mz_adler32_oxide(MZ_ADLER32_INIT, body.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hero() -> Value {
        json!({ "name": "Žofia \"Ёж\" O'Neil & <Co> 🐉", "level": 6 })
    }

    #[test]
    fn a_link_reads_back_and_ends_in_a_letter_or_digit() {
        let data = pack(&hero());
        assert_eq!(unpack(&data), Ok(hero()));
        assert!(data.ends_with(|last: char| last.is_ascii_alphanumeric()));
    }

    #[test]
    fn a_link_cut_short_or_changed_in_one_place_is_damaged() {
        let data = pack(&hero());
        for place in 0..data.len() {
            assert_eq!(unpack(&data[..place]), Err(BadLink::Damaged), "cut at {place}");
            for other in
                ["2", "A", "é"].into_iter().filter(|other| !data[place..].starts_with(other))
            {
                let changed = format!("{}{other}{}", &data[..place], &data[place + 1..]);
                assert_eq!(unpack(&changed), Err(BadLink::Damaged), "{changed}");
            }
        }
    }

    #[test]
    fn a_link_is_found_in_a_message() {
        let data = pack(&hero());
        let (start, end) = data.split_at(20);
        for text in [
            format!("https://example.org/#/share/{data}"),
            format!("Here she is (https://example.org/#/share/{data}). Enjoy"),
            format!("https://example.org/#/share/{start}\r\n{end} see you soon"),
            format!("https://example.org/#/share/{data}see you soon"),
            format!("> https://example.org/#/sh\n> are/{start}\n> {end}"),
            format!(
                "https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23%2Fshare%2F{data}&a=1"
            ),
            format!("Not #/share/{start}, sorry. This: http://10.0.0.2:8080/app/#/share/{data}"),
        ] {
            assert_eq!(data_in(&text), Some(data.clone()), "{text}");
        }
        assert_eq!(data_in("https://example.org/"), None);
    }

    /// Notes that hardly compress, so that each word makes the link a little longer.
    fn with_notes(words: u64) -> Value {
        json!({ "notes": Vec::from_iter((0..words).map(|word| word.pow(3) * 7_919 % 1_009)) })
    }

    #[test]
    fn a_link_of_any_length_is_broken_every_250_characters_and_reads_back() {
        for shared in (0..400).map(with_notes) {
            let data = pack(&shared);
            assert!(format!("share/{data}").split('.').all(|run| run.len() <= 250), "{data}");
            assert!(data.ends_with(|last: char| last.is_ascii_alphanumeric()), "{data}");
            assert_eq!(unpack(&data), Ok(shared));
        }
    }

    #[test]
    fn a_long_link_opens_with_or_without_its_breaks_wherever_a_line_ends() {
        let data = pack(&with_notes(400));
        assert!(data.matches(BREAK).count() >= 3);
        for sent in [data.clone(), data.replace(BREAK, "")] {
            assert_eq!(unpack(&sent), Ok(with_notes(400)));
            for place in 0..=sent.len() {
                let (start, end) = sent.split_at(place);
                let message = format!("> https://example.org/#/share/{start}\n> {end}.\n- Ada");
                assert_eq!(data_in(&message).as_ref(), Some(&data), "{message}");
            }
        }
    }

    #[test]
    fn a_link_that_lost_one_of_its_runs_is_damaged() {
        let data = pack(&with_notes(400));
        for lost in data.split(BREAK) {
            assert_eq!(unpack(&data.replace(lost, "")), Err(BadLink::Damaged));
        }
    }

    #[test]
    fn the_dictionary_is_the_one_that_links_were_made_with() {
        assert_eq!(checksum(DICTIONARY), "e2c269e2");
    }

    #[test]
    fn a_link_need_not_use_the_dictionary() {
        let plain = miniz_oxide::deflate::compress_to_vec(hero().to_string().as_bytes(), 9);
        assert_eq!(unpack(&sealed(FORMAT, &plain)), Ok(hero()));
    }

    #[test]
    fn a_newer_link_says_so() {
        assert_eq!(unpack(&sealed(FORMAT + 1, b"anything")), Err(BadLink::TooNew));
    }

    #[test]
    fn a_link_that_unpacks_too_large_is_refused() {
        assert_eq!(unpack(&pack(&json!("a".repeat(MAX_UNPACKED)))), Err(BadLink::TooLarge));
    }
}
