//! Text as people save and paste it.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a file: by its byte order mark, else as UTF-16, UTF-8, Windows-1252 or GB18030.
///
/// Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    // Joined files keep their byte order marks, and old ones end in Ctrl-Z.
    let text = text.trim_end_matches(['\x1a', '\0']).replace('\u{feff}', "");
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Every file of ours is largely ASCII, which unmarked UTF-16 pads with zeros.
    let pairs = bytes[..bytes.len().min(1024)].as_chunks::<2>().0;
    let is_padded = |pad: usize| {
        4 * pairs.iter().filter(|pair| pair[pad] == 0 && pair[1 - pad] != 0).count() > pairs.len()
    };
    match str::from_utf8(bytes) {
        _ if is_padded(1) => UTF_16LE,
        _ if is_padded(0) => UTF_16BE,
        Ok(_) => UTF_8,
        // A file that was cut in the middle of a character.
        Err(error) if error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii() => UTF_8,
        _ if has_only_accents(bytes) => WINDOWS_1252,
        _ => GB18030,
    }
}

/// An accent stands alone in a word of ASCII letters. GB18030 would swallow the byte after it, even a `]`.
fn has_only_accents(bytes: &[u8]) -> bool {
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let is_accent = |at: usize| {
        let is_alone = bytes.get(at + 1).is_none_or(u8::is_ascii);
        bytes[at] >= 0xc0
            && is_alone
            && (is_letter(at.wrapping_sub(1)) || is_letter(at + 1) && is_letter(at + 2))
    };
    (0..bytes.len()).all(|at| bytes[at].is_ascii() || is_accent(at))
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
