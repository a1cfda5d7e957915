//! Text as people save and paste it.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes a file: by its byte order mark, else as UTF-16, UTF-8 or GB18030. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Every file of ours starts in ASCII, which unmarked UTF-16 pads with a zero.
    match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => GB18030,
    }
}

/// Replaces what could steer a terminal (control characters and changes of writing direction) with spaces.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, " ")
}

/// The start of some input, safe and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Turns a full-width or upper-case character into its plain lower-case form.
pub(crate) fn fold(c: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_SHIFT) as u8).to_ascii_lowercase(),
        _ => c.to_ascii_lowercase(),
    }
}

/// [`fold`] for a whole text.
pub(crate) fn folded(text: &str) -> String {
    text.chars().map(fold).collect()
}
