//! From bytes to text, in a build without the `encodings` feature.

use std::fmt;
use std::str::FromStr;

use super::{excerpt, tidied};

/// UTF-8, the one encoding of this build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(());

/// The name is not UTF-8's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' needs the encodings feature of wuzi-board")]
pub struct ParseEncodingError(String);

impl Encoding {
    /// That of all files that wuzi writes.
    pub const UTF_8: Encoding = Encoding(());

    /// Decodes a file. Every line end becomes `\n`.
    pub fn decode(self, bytes: &[u8]) -> String {
        tidied(&String::from_utf8_lossy(bytes))
    }

    pub(crate) fn encode(self, text: &str) -> (Vec<u8>, bool) {
        (text.into(), true)
    }

    pub(crate) fn is_unicode(self) -> bool {
        true
    }

    pub(crate) fn evident(_: &[u8]) -> Option<Encoding> {
        Some(Encoding::UTF_8)
    }

    pub(crate) fn likeliest(_: &[u8]) -> Encoding {
        Encoding::UTF_8
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(name: &str) -> Result<Encoding, ParseEncodingError> {
        name.eq_ignore_ascii_case("utf-8")
            .then_some(Encoding::UTF_8)
            .ok_or_else(|| ParseEncodingError(excerpt(name)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("UTF-8")
    }
}
