//! Text as people save and paste it.

mod encoding;
mod number;

pub use encoding::{Encoding, ParseEncodingError};
pub use number::{grouped, signed};

/// Decodes a file in the encoding that its bytes show, or else in the likeliest. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    Encoding::evident(bytes).unwrap_or_else(|| Encoding::likeliest(bytes)).decode(bytes)
}

fn tidied(text: &str) -> String {
    // Joined files keep their byte order marks, and old ones end in Ctrl-Z.
    let text = text.trim_end_matches(['\x1a', '\0']).replace('\u{feff}', "");
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Whether this was no text before it was decoded: a picture, an archive, a program.
pub fn is_binary(text: &str) -> bool {
    // One byte in nine is such a character in random data, and next to none in text.
    let is_alien = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\x1b';
    25 * text.chars().filter(is_alien).count() > text.chars().count()
}

/// Replaces what could steer a terminal (control characters and changes of writing direction) with spaces.
pub fn printable(text: &str) -> String {
    text.replace(steers, " ")
}

pub(crate) fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
