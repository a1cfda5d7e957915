//! From a game file's bytes to its text.

use super::limits::check_length;
use super::{RecordError, c5, sgf};
use crate::say;
use crate::text::{self, Encoding};

/// A file's text.
pub(super) struct Decoded {
    pub(super) text: String,
    pub(super) encoding: Encoding,
    /// A warning, if it may be garbled.
    pub(super) doubt: Option<String>,
}

pub(super) fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<Decoded, RecordError> {
    check_length(bytes)?;
    let of_format = || sgf::declared_encoding(bytes).or(c5::is_c5(bytes).then_some(Encoding::GBK));
    let known = named.or_else(|| Encoding::evident(bytes)).or_else(of_format);
    let encoding = known.unwrap_or_else(|| Encoding::likeliest(bytes));
    let text = encoding.decode(bytes);
    if text::is_binary(&text) && !text.trim_start().starts_with("(;") {
        return Err(RecordError::Binary);
    }
    let doubt = match known {
        None => Some(say!(
            "the text is taken to be {encoding}: if names are garbled, give its encoding",
            encoding
        )),
        Some(_) if text.contains(char::REPLACEMENT_CHARACTER) => {
            Some(say!("some characters cannot be read as {encoding}", encoding))
        }
        Some(_) => None,
    };
    Ok(Decoded { text, encoding, doubt })
}
