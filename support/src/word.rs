//! The one reader of `NAME[:SEARCH][,key=value…]`.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

use wuzi_board::text::printable;

use crate::{Options, SearcherKind, SetupError};

const MAX_WEIGHTS_BYTES: u64 = 64 << 20;

/// A player as it is written, with no default filled in.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Word {
    /// An evaluator or a level, in lower case.
    pub name: Option<String>,
    /// The searcher, if one is named.
    pub searcher: Option<SearcherKind>,
    /// The evaluator's and the searcher's.
    pub options: Options,
    /// The contents of the weights file, once supplied or loaded.
    pub weights: Option<Arc<[u8]>>,
}

impl Word {
    /// Reads the file that `weights=FILE` names, if any.
    pub fn load_weights(self) -> Result<Word, SetupError> {
        let Some(path) = self.options.peek("weights") else { return Ok(self) };
        let refuse = |cause: &dyn fmt::Display| SetupError::Weights(format!("{}: {cause}", printable(path)));
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_WEIGHTS_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| refuse(&error))? as u64 > MAX_WEIGHTS_BYTES {
            return Err(refuse(&format_args!("larger than {} MB", MAX_WEIGHTS_BYTES >> 20)));
        }
        Ok(Word { weights: Some(bytes.into()), ..self })
    }

    /// This word, with whatever it leaves open taken from `usual`.
    pub fn or(self, usual: Word) -> Word {
        let mut options = usual.options;
        self.options.iter().for_each(|(key, value)| options.set(key, value));
        Word {
            name: self.name.or(usual.name),
            searcher: self.searcher.or(usual.searcher),
            weights: self.weights.or(usual.weights),
            options,
        }
    }
}

impl FromStr for Word {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Word, SetupError> {
        let (names, options) = text.split_once(',').unwrap_or((text, ""));
        let (names, options) = if names.contains('=') { ("", text) } else { (names, options) };
        let (name, searcher) = match names.split_once(':') {
            Some((name, searcher)) => (name, Some(searcher.parse()?)),
            None => (names, None),
        };
        let name = Some(name.trim().to_ascii_lowercase()).filter(|name| !name.is_empty());
        Ok(Word { name, searcher, options: options.parse()?, weights: None })
    }
}
