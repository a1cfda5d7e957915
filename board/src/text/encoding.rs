//! From bytes to text.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{excerpt, tidied};

/// Names that Windows and people use, and the web does not.
const ALIASES: [(&str, &str); 5] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5"), ("latin-1", "latin1")];

/// A character encoding, by any of its usual names: `gbk`, `big5`, `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The name is no encoding's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no encoding '{0}': some are utf-8, utf-16le, gbk, big5, shift_jis, euc-kr, windows-1251 and latin1"
)]
pub struct ParseEncodingError(String);

impl Encoding {
    /// That of every text file that wuzi writes.
    pub const UTF_8: Encoding = Encoding(&encoding_rs::UTF_8_INIT);

    pub(crate) const GBK: Encoding = Encoding(&encoding_rs::GBK_INIT);

    /// Decodes a file, unless its byte order mark names another encoding. Every line end becomes `\n`.
    pub fn decode(self, bytes: &[u8]) -> String {
        tidied(&self.0.decode(bytes).0)
    }

    /// The bytes, and whether every character has some.
    pub(crate) fn encode(self, text: &str) -> (Vec<u8>, bool) {
        let (bytes, _, lacks_some) = self.0.encode(text);
        (bytes.into(), !lacks_some)
    }

    pub(crate) fn is_unicode(self) -> bool {
        self.0.output_encoding() == encoding_rs::UTF_8
    }

    pub(crate) fn code_page(self) -> Option<Encoding> {
        (!self.is_unicode()).then_some(self)
    }

    /// The one that the bytes themselves show: by a byte order mark, or by being UTF-8.
    pub(crate) fn evident(bytes: &[u8]) -> Option<Encoding> {
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding(encoding));
        marked.or_else(|| str::from_utf8(bytes).is_ok().then_some(Encoding::UTF_8))
    }

    pub(crate) fn likeliest(bytes: &[u8]) -> Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // Not the last of its stream, since a file may be cut in the middle of a character.
        detector.feed(bytes, false);
        Encoding(detector.guess(None, Utf8Detection::Allow))
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(name: &str) -> Result<Encoding, ParseEncodingError> {
        let alias = ALIASES.into_iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name.trim()));
        let found = encoding_rs::Encoding::for_label_no_replacement(alias.map_or(name, |it| it.1).as_bytes());
        found.map(Encoding).ok_or_else(|| ParseEncodingError(excerpt(name)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
