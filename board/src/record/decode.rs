//! From a game file's bytes to its text.

use super::limits::check_length;
use super::{RecordError, sgf};
use crate::say;
use crate::text::{self, Encoding};

/// The text, and a warning if it may be garbled.
pub(super) fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<(String, Option<String>), RecordError> {
    check_length(bytes)?;
    let known = named.or_else(|| Encoding::evident(bytes)).or_else(|| sgf::declared_encoding(bytes));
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
    Ok((text, doubt))
}
