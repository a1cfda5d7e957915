//! Who plays: an evaluator, a searcher and their options, in one word.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Board, Rule};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Options, Registry, Setup, SetupError};

/// The evaluator of the strongest player.
const STRONGEST_EVALUATOR: &str = "nnue";
/// The evaluators that search with `pvs` unless told otherwise.
const LEARNED_EVALUATORS: &[&str] = &["pattern", "nnue"];
/// The evaluator of the textbook searchers unless told otherwise.
const TEXTBOOK_EVALUATOR: &str = "points";
const MAX_WEIGHTS_BYTES: u64 = 64 << 20;

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SearcherKind {
    /// The best-scored move, one ply deep.
    Greedy,
    /// Negamax without pruning.
    Minimax,
    /// Negamax with alpha-beta pruning.
    AlphaBeta,
    /// The tournament searcher.
    Pvs,
}

impl SearcherKind {
    /// Every searcher, simplest first.
    pub const ALL: &[SearcherKind] =
        &[SearcherKind::Greedy, SearcherKind::Minimax, SearcherKind::AlphaBeta, SearcherKind::Pvs];

    /// The name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            SearcherKind::Greedy => "greedy",
            SearcherKind::Minimax => "minimax",
            SearcherKind::AlphaBeta => "alphabeta",
            SearcherKind::Pvs => "pvs",
        }
    }
}

impl fmt::Display for SearcherKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SearcherKind {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<SearcherKind, SetupError> {
        let all = SearcherKind::ALL.iter().copied();
        all.clone().find(|kind| kind.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let known = all.map(|kind| kind.to_string()).collect();
            SetupError::UnknownName { kind: "searcher", name: excerpt(name), known }
        })
    }
}

/// `EVAL[:SEARCH][,key=value…]`, as in `rays:greedy` or `points:alphabeta,depth=6`.
///
/// The default is the strongest player. Parsing touches no file: see [`load_weights`](Player::load_weights).
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Player {
    evaluator: Option<String>,
    searcher: Option<SearcherKind>,
    options: Options,
    weights: Option<Arc<[u8]>>,
}

impl Player {
    /// The evaluator named, or the searcher's usual one.
    pub fn evaluator(&self) -> &str {
        match (&self.evaluator, self.searcher) {
            (Some(name), _) => name,
            (None, None | Some(SearcherKind::Pvs)) => STRONGEST_EVALUATOR,
            (None, Some(_)) => TEXTBOOK_EVALUATOR,
        }
    }

    /// The searcher named, or the evaluator's usual one.
    pub fn searcher(&self) -> SearcherKind {
        let usual = || match LEARNED_EVALUATORS.contains(&self.evaluator()) {
            true => SearcherKind::Pvs,
            false => SearcherKind::AlphaBeta,
        };
        self.searcher.unwrap_or_else(usual)
    }

    /// The options given.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Chooses the evaluator.
    pub fn with_evaluator(self, name: &str) -> Player {
        Player { evaluator: Some(name.trim().to_ascii_lowercase()), ..self }
    }

    /// Chooses the searcher.
    pub fn with_searcher(self, searcher: SearcherKind) -> Player {
        Player { searcher: Some(searcher), ..self }
    }

    /// Sets one option. [`Engine::new`](crate::Engine::new) checks it.
    pub fn with_option(mut self, key: &str, value: impl ToString) -> Player {
        self.options.set(key, value);
        self
    }

    /// Supplies the contents of a weights file.
    pub fn with_weights(self, weights: impl Into<Arc<[u8]>>) -> Player {
        Player { weights: Some(weights.into()), ..self }
    }

    /// The contents of the weights file, once supplied or loaded.
    pub fn weights(&self) -> Option<&[u8]> {
        self.weights.as_deref()
    }

    /// Reads the file that `weights=FILE` names, if any. Leave this out for a player from a stranger.
    pub fn load_weights(self) -> Result<Player, SetupError> {
        let Some(path) = self.options.peek("weights") else { return Ok(self) };
        let refuse = |cause: &dyn fmt::Display| SetupError::Weights(format!("{}: {cause}", printable(path)));
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_WEIGHTS_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| refuse(&error))? as u64 > MAX_WEIGHTS_BYTES {
            return Err(refuse(&format_args!("larger than {} MB", MAX_WEIGHTS_BYTES >> 20)));
        }
        Ok(self.with_weights(bytes))
    }

    /// The evaluator alone, ready for this board. Options of a searcher are refused.
    pub fn evaluator_for(&self, registry: &Registry, board: &Board) -> Result<AnyEvaluator, SetupError> {
        let mut options = self.options.clone();
        let mut evaluator = self.make_evaluator(registry, board.rule(), board.size(), &mut options)?;
        options.finish(self.evaluator())?;
        evaluator.reset(board);
        Ok(evaluator)
    }

    pub(crate) fn make_evaluator(
        &self,
        registry: &Registry,
        rule: Rule,
        size: usize,
        options: &mut Options,
    ) -> Result<AnyEvaluator, SetupError> {
        let file = options.remove("weights");
        if file.is_some() && self.weights.is_none() {
            return Err(SetupError::Weights("a file cannot be named here".into()));
        }
        let made =
            registry.make(self.evaluator(), Setup::new(rule, size, options).with_weights(self.weights()));
        made.map_err(|error| match (error, file) {
            (SetupError::Weights(cause), Some(file)) => {
                SetupError::Weights(format!("{}: {cause}", printable(&file)))
            }
            (error, _) => error,
        })
    }
}

impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Player, SetupError> {
        let (names, options) = text.split_once(',').unwrap_or((text, ""));
        let (evaluator, searcher) = match names.split_once(':') {
            Some((evaluator, searcher)) => (evaluator, Some(searcher.parse()?)),
            None => (names, None),
        };
        let player = Player { searcher, options: options.parse()?, ..Player::default() };
        Ok(if evaluator.trim().is_empty() { player } else { player.with_evaluator(evaluator) })
    }
}

/// The whole word, with the defaults for evaluator and searcher filled in.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.options.to_string();
        let comma = if options.is_empty() { "" } else { "," };
        f.pad(&format!("{}:{}{comma}{options}", self.evaluator(), self.searcher()))
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
