//! The languages that answers can be worded in.

use std::str::FromStr;
use std::sync::LazyLock;

use wuzi_board::language::{self, Catalogue, Speaking};
use wuzi_board::text::excerpt;

use crate::Error;

static CHINESE: LazyLock<Catalogue> =
    LazyLock::new(|| serde_json::from_str(include_str!("zh.json")).expect("the catalogue is JSON"));

/// The language of sentences. Names of fields and of kinds stay English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `zh`: simplified Chinese, translated by a language model.
    Chinese,
}

impl Language {
    /// Questions that this thread asks are answered in this language, until the result is dropped.
    pub fn speak(self) -> Speaking {
        language::speak((self == Language::Chinese).then(|| &*CHINESE))
    }
}

/// Reads a tag such as `zh` or `en-GB`.
impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Language, Error> {
        match &*tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase() {
            "en" => Ok(Language::English),
            "zh" => Ok(Language::Chinese),
            _ => Err(Error::refused(format_args!("the language is en or zh, not '{}'", excerpt(tag)))),
        }
    }
}
