//! The one reader of `NAME[:SEARCH][,key=value…]`.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use wuzi_board::text::printable;

use crate::{Options, SearcherKind, SetupError, helpers};

const MAX_FILE_BYTES: u64 = 64 << 20;

/// A player as it is written, with no default filled in.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Word {
    /// An evaluator or a level, in lower case.
    pub name: Option<String>,
    /// The stem of a file that stands in place of a name. A weights file says which evaluator it is for.
    pub stem: Option<String>,
    /// The searcher, if one is named.
    pub searcher: Option<SearcherKind>,
    /// The evaluator's and the searcher's.
    pub options: Options,
    /// The contents of the weights file, once supplied or loaded.
    pub weights: Option<Arc<[u8]>>,
    /// The contents of the Python file, once loaded.
    pub script: Option<Arc<[u8]>>,
    /// The contents of the opening book, once loaded.
    pub book: Option<Arc<[u8]>>,
}

impl Word {
    /// `mine.py` is short for `python,script=mine.py`.
    pub const PYTHON: &str = "python";

    /// A weights file or a Python file by itself.
    pub fn of_file(path: &str) -> Word {
        let stem = printable(&Path::new(path).file_stem().unwrap_or_default().to_string_lossy());
        if ends_in(path, ".py") {
            return Word::of_script(path, &stem);
        }
        let mut word = Word { stem: Some(stem), ..Word::default() };
        word.options.set("weights", path);
        word
    }

    /// A Python evaluator that goes by `stem`.
    pub fn of_script(path: &str, stem: &str) -> Word {
        let mut word = Word { name: Some(Word::PYTHON.into()), stem: Some(stem.into()), ..Word::default() };
        word.options.set("script", path);
        word
    }

    /// Whether a path ends as an evaluator's file does.
    pub fn is_evaluator_file(path: &str) -> bool {
        [".toml", ".weights", ".py"].iter().any(|ending| ends_in(path, ending))
    }

    /// The Python file, if this is a Python evaluator.
    pub fn script_file(&self) -> Option<&str> {
        self.options.peek("script").filter(|_| self.name.as_deref() == Some(Word::PYTHON))
    }

    /// Every file that it names.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.script_file().into_iter().chain(self.options.peek("weights")).chain(self.options.peek("book"))
    }

    /// The checksums of the modules that its Python file imports from beside it, and of the data that it names there.
    ///
    /// This reads them all.
    pub fn helpers(&self) -> Option<String> {
        helpers::checksums(Path::new(self.script_file()?), self.script.as_deref()?)
    }

    /// The option that names the file which the stem stands for.
    pub fn stem_key(&self) -> &'static str {
        if self.script_file().is_some() { "script" } else { "weights" }
    }

    /// Reads the files that it names.
    pub fn read_files(mut self) -> Result<Word, SetupError> {
        if let Some(path) = self.options.peek("weights") {
            self.weights = Some(read(path).map_err(SetupError::Weights)?);
        }
        if let (Some(path), None) = (self.script_file(), &self.script) {
            self.script = Some(read(path).map_err(SetupError::Script)?);
        }
        if let Some(path) = self.options.peek("book") {
            self.book = Some(read(path).map_err(SetupError::Book)?);
        }
        Ok(self)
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
            script: self.script.or(usual.script),
            book: self.book.or(usual.book),
            options,
        }
    }
}

fn ends_in(path: &str, ending: &str) -> bool {
    path.trim().to_ascii_lowercase().ends_with(ending)
}

fn read(path: &str) -> Result<Arc<[u8]>, String> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= MAX_FILE_BYTES => Ok(bytes.into()),
        Ok(_) => Err(format!("{}: larger than {} MB", printable(path), MAX_FILE_BYTES >> 20)),
        Err(error) => Err(format!("{}: {error}", printable(path))),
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
    let is_an_option =
        |head: &str| ["weights=", "script=", "book=", "cmd="].iter().any(|key| head.starts_with(key));
    let head = text.split(',').next().filter(|head| !is_an_option(head));
    let ends = head.into_iter().flat_map(|head| [Some(head.len()), head.rfind(':')]).flatten();
    quoted
        .into_iter()
        .chain(ends.map(|end| text.split_at(end)))
        .find(|(file, _)| Word::is_evaluator_file(file))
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
