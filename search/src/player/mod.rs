//! Who plays: a [`Player`] is the spec as written, and a [`ReadyPlayer`] is what a registry makes of it.

mod helpers;
mod level;
mod ready;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

pub use level::Level;
pub use ready::ReadyPlayer;
use wuzi_board::Board;
use wuzi_board::text::printable;
use wuzi_evaluators::weights::{self, PYTHON};
use wuzi_evaluators::{AnyEvaluator, Options, SetupError, conformance};

use crate::registry::{STRONGEST, TEXTBOOK};
use crate::{Registry, SearcherKind};

/// The option that names the evaluator of the moves.
const MOVES: &str = "moves";
/// The key of a Python searcher's source among the contents.
const SEARCH: &str = "search";

/// A player spec, `EVAL[:SEARCH][,key=value…]`, as in `rays:greedy` or `points:alphabeta,depth=6`.
/// A [`Level`], a weights file or a Python file may stand for EVAL, and a Python file for SEARCH.
///
/// The default is the strongest player. Parsing reads no file and looks up no name: [`Registry::resolve`] does.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Player {
    /// An evaluator or a level, in lower case.
    name: Option<String>,
    /// Of a file that stands in place of a name.
    stem: Option<String>,
    searcher: Option<SearcherKind>,
    options: Options,
    /// Of the files that have been supplied or read, by their options' keys.
    contents: BTreeMap<String, Arc<[u8]>>,
    /// Those of its [`parts`](Player::parts) that have been supplied or read, likewise.
    parts: BTreeMap<String, Player>,
}

impl Player {
    /// A weights file by itself, or a Python file: `mine.py` is short for `python,script=mine.py`.
    pub fn of_file(path: &str) -> Player {
        let stem = printable(&Path::new(path).file_stem().unwrap_or_default().to_string_lossy());
        match ends_in(path, ".py") {
            true => Player::of_script(path, &stem),
            false => Player { stem: Some(stem), ..Player::default() }.with_option("weights", path),
        }
    }

    /// A Python evaluator that goes by `stem`.
    pub fn of_script(path: &str, stem: &str) -> Player {
        Player { stem: Some(stem.into()), ..Player::default() }
            .with_evaluator(PYTHON)
            .with_option("script", path)
    }

    /// Whether a path ends as an evaluator's file does.
    pub fn is_evaluator_file(path: &str) -> bool {
        weights::is_evaluator_file(path)
    }

    /// The evaluator or level that it names. By default that is the strongest, or for another searcher a classic.
    pub fn evaluator(&self) -> &str {
        let is_strongest = self.searcher.as_ref().is_none_or(|searcher| *searcher == STRONGEST.1);
        self.name.as_deref().unwrap_or(if is_strongest { STRONGEST.0 } else { TEXTBOOK.0 })
    }

    /// Whether it names an evaluator, a level or a file.
    pub fn names_evaluator(&self) -> bool {
        self.name.is_some() || self.stem.is_some()
    }

    /// The searcher, if it names one.
    pub fn searcher(&self) -> Option<&SearcherKind> {
        self.searcher.as_ref()
    }

    /// Whether it names a searcher or a limit, and so is more than an evaluator.
    pub fn is_a_search(&self) -> bool {
        self.searcher.is_some()
            || ["depth", "nodes", "time"].iter().any(|key| self.options.peek(key).is_some())
    }

    /// The options given.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The stem and the path of the file that stands in place of a name.
    pub fn file(&self) -> Option<(&str, &str)> {
        self.stem.as_deref().zip(self.script().or(self.options.peek("weights")))
    }

    /// The path of its Python file, if it is a Python evaluator.
    pub fn script(&self) -> Option<&str> {
        self.options.peek("script").filter(|_| self.evaluator() == PYTHON)
    }

    /// The path of its searcher, if that is a Python file.
    pub fn search_script(&self) -> Option<&str> {
        self.searcher.as_ref()?.file()
    }

    /// The evaluators that its options name, by their keys: that of `moves=`, and any files in a mix.
    pub fn parts(&self) -> impl Iterator<Item = (&str, Result<Player, SetupError>)> {
        self.options.iter().filter_map(|(key, value)| match self.parts.get(key) {
            Some(part) => Some((key, Ok(part.clone()))),
            None if key == MOVES => Some((key, value.parse())),
            None => Player::is_evaluator_file(key).then(|| (key, Ok(Player::of_file(key)))),
        })
    }

    /// Every file that it names.
    pub fn files(&self) -> Vec<String> {
        let own =
            [self.script(), self.search_script(), self.options.peek("weights"), self.options.peek("book")]
                .into_iter()
                .flatten();
        own.map(String::from).chain(self.parts().flat_map(|it| it.1).flat_map(|part| part.files())).collect()
    }

    /// Whether any of it is Python, which is slow, and which a match keeps in a process of its own.
    pub fn runs_python(&self) -> bool {
        self.search_script().is_some() || self.evaluates_in_python()
    }

    /// The same of its evaluator alone.
    pub fn evaluates_in_python(&self) -> bool {
        self.script().is_some() || self.parts().flat_map(|it| it.1).any(|part| part.runs_python())
    }

    /// The contents of its `weights`, `script`, `search` or `book`, once supplied or read.
    pub fn contents(&self, key: &str) -> Option<&[u8]> {
        self.contents.get(key).map(|it| &**it)
    }

    /// The checksums of the modules that its Python files import from beside them, and of the data that they name there.
    ///
    /// This reads them all.
    pub fn helpers(&self) -> Option<String> {
        let of =
            |(path, key): (Option<&str>, &str)| helpers::checksums(Path::new(path?), self.contents(key)?);
        [(self.script(), "script"), (self.search_script(), SEARCH)]
            .into_iter()
            .filter_map(of)
            .reduce(|a, b| a + &b)
    }

    /// What it goes by: its evaluator or its file's stem, with any options, as in `rays,classes=31`.
    pub fn label(&self) -> String {
        let searcher = self.searcher().map(SearcherKind::label);
        let Some(stem) = &self.stem else {
            return printable(&self.written(self.evaluator(), searcher.as_deref()));
        };
        let key = if self.script().is_some() { "script" } else { "weights" };
        printable(&self.clone().without_option(key).written(stem, searcher.as_deref()))
    }

    fn written(&self, name: &str, searcher: Option<&str>) -> String {
        let quoted =
            |name: &str| if name.contains(',') { format!(":\"{name}\"") } else { format!(":{name}") };
        let searcher = searcher.map(quoted).unwrap_or_default();
        let comma = if self.options.iter().next().is_some() { "," } else { "" };
        format!("{name}{searcher}{comma}{}", self.options)
    }

    /// This player, with whatever it leaves open taken from `other`.
    pub fn or(self, other: &Player) -> Player {
        let mut base =
            self.options.iter().fold(other.clone(), |base, (key, value)| base.with_option(key, value));
        if self.searcher.is_some() {
            base.contents.remove(SEARCH);
        }
        base.contents.extend(self.contents);
        base.parts.extend(self.parts);
        let (name, stem) = (self.name.or(base.name), self.stem.or(base.stem));
        Player { name, stem, searcher: self.searcher.or(base.searcher), ..base }
    }

    /// Chooses the evaluator.
    pub fn with_evaluator(self, name: &str) -> Player {
        Player { name: Some(name.trim().to_ascii_lowercase()), ..self }
    }

    /// Chooses the searcher.
    pub fn with_searcher(mut self, searcher: SearcherKind) -> Player {
        if self.searcher.as_ref() != Some(&searcher) {
            self.contents.remove(SEARCH);
        }
        Player { searcher: Some(searcher), ..self }
    }

    /// Sets one option. [`Engine::new`](crate::Engine::new) checks it.
    pub fn with_option(mut self, key: &str, value: impl ToString) -> Player {
        self.contents.remove(key);
        self.parts.remove(key);
        self.options.set(key, value);
        self
    }

    /// Takes one option out, with the contents of its file.
    pub fn without_option(mut self, key: &str) -> Player {
        self.contents.remove(key);
        self.parts.remove(key);
        self.options.remove(key);
        self
    }

    /// Supplies the contents of its `weights`, `script`, `search` or `book`, so that no file is read for it.
    pub fn with_contents(mut self, key: &str, contents: impl Into<Arc<[u8]>>) -> Player {
        self.contents.insert(key.into(), contents.into());
        self
    }

    /// Lets another evaluator score its moves, as `moves=` does.
    pub fn with_moves(self, policy: Player) -> Player {
        let mut player = self.with_option(MOVES, policy.label());
        player.parts.insert(MOVES.into(), policy);
        player
    }

    /// Supplies the contents of a weights file.
    pub fn with_weights(self, weights: impl Into<Arc<[u8]>>) -> Player {
        self.with_contents("weights", weights)
    }

    /// The evaluator alone, ready for this board. Options of a searcher are refused.
    pub fn evaluator_for(&self, registry: &Registry, board: &Board) -> Result<AnyEvaluator, SetupError> {
        registry.resolve(self)?.evaluator_for(board)
    }

    /// Its evaluator's score, best moves and terms, as the text that `wuzi snapshot` records.
    ///
    /// It suits `insta::assert_snapshot!`.
    pub fn snapshot(&self, registry: &Registry, board: &Board) -> Result<String, SetupError> {
        Ok(conformance::Digest::of(&mut self.evaluator_for(registry, board)?, board).to_string())
    }
}

fn ends_in(path: &str, ending: &str) -> bool {
    path.trim().to_ascii_lowercase().ends_with(ending)
}

impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Player, SetupError> {
        if let Some((before, file, after)) = searcher_file(text) {
            return Ok(format!("{before}{after}").parse::<Player>()?.with_searcher(file.into()));
        } else if let Some((file, rest)) = leading_file(text) {
            return Ok(Player { name: None, ..rest.parse()? }.or(&Player::of_file(file)));
        }
        let (names, options) = text.split_once(',').unwrap_or((text, ""));
        let (names, options) = if names.contains('=') { ("", text) } else { (names, options) };
        let (name, searcher) =
            names.split_once(':').map_or((names, None), |(name, kind)| (name, Some(kind.into())));
        let name = Some(name.trim().to_ascii_lowercase()).filter(|name| !name.is_empty());
        Ok(Player { name, searcher, options: options.parse()?, ..Player::default() })
    }
}

/// A Python searcher's path, with what stands before its colon and after it. A drive's letter is no evaluator.
fn searcher_file(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim();
    let is_name = |it: &str| it.len() != 1 && it.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let is_evaluator = |it: &str| is_name(it) || leading_file(it).is_some_and(|(_, rest)| rest.is_empty());
    let mut splits = text.match_indices(':').map(|(at, _)| (&text[..at], &text[at + 1..]));
    let (before, rest) = splits.find(|(before, _)| is_evaluator(before))?;
    let quoted = rest.strip_prefix('"').and_then(|inside| inside.split_once('"'));
    let (file, after) = quoted.unwrap_or_else(|| rest.split_at(rest.find(',').unwrap_or(rest.len())));
    ends_in(file, ".py").then_some((before, file, after))
}

/// The file that a spec starts with, and the rest. A path may hold colons, and in double quotes also commas.
fn leading_file(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let quoted = text.strip_prefix('"').and_then(|inside| inside.split_once('"'));
    let is_an_option =
        |head: &str| ["weights=", "script=", "book=", "cmd="].iter().any(|key| head.starts_with(key));
    let head = text.split(',').next().filter(|head| !is_an_option(head));
    let ends = head.into_iter().flat_map(|head| [Some(head.len()), head.rfind(':')]).flatten();
    let mut splits = quoted.into_iter().chain(ends.map(|end| text.split_at(end)));
    splits.find(|(file, _)| Player::is_evaluator_file(file))
}

/// The spec, with the strongest player spelt out.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strongest = (!self.names_evaluator()).then_some(STRONGEST.1);
        f.pad(&self.written(self.evaluator(), self.searcher().or(strongest.as_ref()).map(SearcherKind::name)))
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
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
            let player: Player = text.parse().unwrap();
            assert_eq!(player.file(), Some((stem, path)));
            assert_eq!(player.searcher() == Some(&SearcherKind::Greedy), is_greedy);
        }
        for (text, evaluator, searcher) in [
            ("rays:My.py,depth=2", None, Some("My.py")),
            (r"C:\a.py:C:\b.py", Some(r"C:\a.py"), Some(r"C:\b.py")),
            (r#":"a,b.py",width=3"#, None, Some("a,b.py")),
            (r"C:\a.py", Some(r"C:\a.py"), None),
        ] {
            let player: Player = text.parse().unwrap();
            assert_eq!((player.script(), player.search_script()), (evaluator, searcher));
            assert_eq!(player.to_string().parse::<Player>().unwrap().search_script(), searcher);
        }
        assert!("points,weights=mine.toml".parse::<Player>().unwrap().file().is_none());
    }
}
