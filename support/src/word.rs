//! The one reader of `NAME[:SEARCH][,key=value…]`.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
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
    /// The stem of a weights file that stands in place of a name. Its contents say which evaluator it is for.
    pub stem: Option<String>,
    /// The searcher, if one is named.
    pub searcher: Option<SearcherKind>,
    /// The evaluator's and the searcher's.
    pub options: Options,
    /// The contents of the weights file, once supplied or loaded.
    pub weights: Option<Arc<[u8]>>,
}

impl Word {
    /// A weights file by itself.
    pub fn of_file(path: &str) -> Word {
        let stem = Path::new(path).file_stem().map(|stem| printable(&stem.to_string_lossy()));
        let mut word = Word { stem, ..Word::default() };
        word.options.set("weights", path);
        word
    }

    /// Whether a path ends as a weights file does.
    pub fn is_weights_file(path: &str) -> bool {
        let path = path.trim().to_ascii_lowercase();
        path.ends_with(".toml") || path.ends_with(".weights")
    }

    /// Reads the file that `weights=FILE` names, if any.
    pub fn read_weights(self) -> Result<Word, SetupError> {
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
            stem: self.stem.or(usual.stem),
            searcher: self.searcher.or(usual.searcher),
            weights: self.weights.or(usual.weights),
            options,
        }
    }
}

impl FromStr for Word {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Word, SetupError> {
        if let Some((file, rest)) = leading_file(text) {
            let rest = Word { name: None, ..rest.parse()? };
            return Ok(rest.or(Word::of_file(file)));
        }
        let (names, options) = text.split_once(',').unwrap_or((text, ""));
        let (names, options) = if names.contains('=') { ("", text) } else { (names, options) };
        let (name, searcher) = match names.split_once(':') {
            Some((name, searcher)) => (name, Some(searcher.parse()?)),
            None => (names, None),
        };
        let name = Some(name.trim().to_ascii_lowercase()).filter(|name| !name.is_empty());
        Ok(Word { name, searcher, options: options.parse()?, ..Word::default() })
    }
}

/// The file that a word starts with, and the rest. A path may hold colons, and in double quotes also commas.
fn leading_file(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let quoted = text.strip_prefix('"').and_then(|inside| inside.split_once('"'));
    let head =
        text.split(',').next().filter(|head| !head.starts_with("weights=") && !head.starts_with("cmd="));
    let ends = head.into_iter().flat_map(|head| [Some(head.len()), head.rfind(':')]).flatten();
    quoted.into_iter().chain(ends.map(|end| text.split_at(end))).find(|(file, _)| Word::is_weights_file(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_stands_for_an_evaluator_whatever_its_path_holds() {
        for (text, stem, path, is_greedy) in [
            ("Mine.TOML", "Mine", "Mine.TOML", false),
            ("a:b/=1+1.toml:greedy,noise=3", "=1+1", "a:b/=1+1.toml", true),
            (r#""Doe, J.weights":greedy"#, "Doe, J", "Doe, J.weights", true),
        ] {
            let word: Word = text.parse().unwrap();
            assert_eq!((word.stem.as_deref(), word.options.peek("weights")), (Some(stem), Some(path)));
            assert_eq!(word.searcher == Some(SearcherKind::Greedy), is_greedy);
        }
        assert!("points,weights=mine.toml".parse::<Word>().unwrap().stem.is_none());
    }
}
