//! The trait of every searcher, what it is given, and what it declares.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, CellSet};
use wuzi_evaluators::score::MAX_HEURISTIC;
use wuzi_evaluators::{AnyEvaluator, Evaluator, Score};

use crate::candidates::{Candidates, Ranking};
use crate::limits::MAX_DEPTH;
use crate::trace::Record;
use crate::value::Value;
use crate::{Clock, Limits, Registry, Report, Request, Variation};

/// A way to choose a move. One method is enough to play with every evaluator, in every command.
pub trait Searcher: Send {
    /// Answers with [`Search::report`], within the search's limits. There is at least one move.
    fn search(&mut self, search: &mut Search) -> Report;

    /// Forgets what earlier searches left behind, as before a new game.
    fn clear(&mut self) {}

    /// The move that earlier searches found to win here. The solver tries it first.
    fn winning_move(&mut self, _board: &Board) -> Option<Cell> {
        None
    }
}

/// One search in progress. Its methods are all that a simple searcher needs; a fast one may use its parts.
#[non_exhaustive]
pub struct Search<'a> {
    /// The position: the root, and whatever [`make`](Search::make) has added.
    pub board: Cow<'a, Board>,
    /// One for each thread, reset to the root.
    pub evaluators: &'a mut [AnyEvaluator],
    /// The limits, of which there is at least one, and what else was asked.
    pub request: &'a Request,
    /// Counts the nodes, and keeps every limit but the depth.
    pub clock: Clock,
    /// Hears of each answer so far.
    pub progress: &'a mut dyn FnMut(&Report),
    pub(crate) ply: usize,
}

impl Search<'_> {
    /// The most plies to look ahead.
    pub fn max_depth(&self) -> u32 {
        self.request.limits.depth.unwrap_or(MAX_DEPTH).min(self.board.empty_cells().len() as u32).max(1)
    }

    /// The moves worth a look, best-scored first: a five, the block of one, or else the legal cells near the stones.
    ///
    /// A finished game has none, and the root has none that is banned.
    pub fn moves(&mut self) -> Vec<Cell> {
        if self.board.outcome().is_some() {
            return Vec::new();
        }
        let banned = if self.ply == 0 { self.request.banned } else { CellSet::EMPTY };
        let mut ranking = Ranking::new(&self.board, None);
        ranking.score(&self.board, &mut self.evaluators[0], Candidates::of(&self.board, true, banned).cells);
        ranking.best(usize::MAX).collect()
    }

    /// Plays a move, tells the evaluator, and counts a node.
    ///
    /// # Panics
    /// If the cell is taken, or the game is over.
    pub fn make(&mut self, cell: Cell) {
        self.board.to_mut().play(cell).unwrap_or_else(|error| panic!("the searcher plays {cell}: {error}"));
        self.evaluators[0].make(&self.board, cell);
        self.ply += 1;
        self.clock.tick();
    }

    /// Takes back the last move that was made.
    ///
    /// # Panics
    /// At the root.
    pub fn unmake(&mut self) {
        let cell = self.board.last_move().filter(|_| self.ply > 0).expect("a move was made");
        self.evaluators[0].unmake(&self.board, cell);
        self.board.to_mut().unmake();
        self.ply -= 1;
    }

    /// The score for the side to move: that of a finished game, or else the static evaluation.
    pub fn evaluate(&mut self) -> Score {
        let static_eval = || self.evaluators[0].evaluate(&self.board).clamp(-MAX_HEURISTIC, MAX_HEURISTIC);
        Value::of_result(&self.board, self.ply).map(|value| value.score).unwrap_or_else(static_eval)
    }

    /// Shows the lines of a completed depth as progress, and gives them as an answer. There must be at least one.
    pub fn report(&mut self, depth: u32, mut variations: Vec<Variation>) -> Report {
        variations.sort_by_key(Variation::rank);
        variations.truncate(self.request.multipv);
        let report = Report::new(variations, depth, self.clock.nodes(), self.clock.elapsed());
        (self.progress)(&report);
        report
    }
}

/// What a searcher declares when it is registered. Set what differs from `..Capabilities::default()`.
#[derive(Clone, Debug)]
pub struct Capabilities {
    /// For a search that is given no limit: by default, one second. A match or a bench replaces a time with its own.
    pub default_limits: Limits,
    /// Whether it takes limits, and its score is the position's. If not, it only scores moves, and cannot review.
    pub looks_ahead: bool,
    /// Whether it takes the option `threads`, and uses an evaluator for each.
    pub is_parallel: bool,
    /// Whether it asks for the option `hash`, and what for.
    pub table: TableUse,
    /// Whether its play depends on the evaluator. If not, a survey rates it only once.
    pub asks_evaluator: bool,
    /// Whether several lines are searched once for each set of mirror images, which would otherwise score differently.
    pub searches_twins_once: bool,
    /// How `wuzi trace` records it.
    pub trace: Option<Record>,
    /// Its options in the many short games of `wuzi tune`.
    pub tuning_options: &'static str,
    /// The options that `wuzi tune --margins` fits, with their defaults.
    pub margins: Vec<(String, i32)>,
}

/// How long a searcher keeps its transposition table, or its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableUse {
    /// It has none.
    None,
    /// For one search.
    OneSearch,
    /// From move to move, so it can ponder.
    Game,
}

impl Default for Capabilities {
    fn default() -> Capabilities {
        Capabilities {
            default_limits: Limits::default().with_time(Duration::from_secs(1)),
            looks_ahead: true,
            is_parallel: false,
            table: TableUse::None,
            asks_evaluator: true,
            searches_twins_once: false,
            trace: None,
            tuning_options: "nodes=500",
            margins: Vec::new(),
        }
    }
}

/// A searcher's name: one of these, any that is registered, or the path of a Python file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SearcherKind(Cow<'static, str>);

#[expect(non_upper_case_globals, reason = "they are the variants of an open enum")]
impl SearcherKind {
    /// The best-scored move, one ply deep.
    pub const Greedy: SearcherKind = SearcherKind(Cow::Borrowed("greedy"));
    /// Negamax without pruning.
    pub const Minimax: SearcherKind = SearcherKind(Cow::Borrowed("minimax"));
    /// Negamax with alpha-beta pruning.
    pub const AlphaBeta: SearcherKind = SearcherKind(Cow::Borrowed("alphabeta"));
    /// Principal variation search.
    pub const Pvs: SearcherKind = SearcherKind(Cow::Borrowed("pvs"));

    /// The name in commands.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Whether wuzi comes with a searcher of this name.
    pub fn is_built_in(&self) -> bool {
        Registry::built_in().searchers().any(|(name, _)| name == self.name())
    }

    /// Its path, if it is a Python file.
    pub fn file(&self) -> Option<&str> {
        self.0.to_ascii_lowercase().ends_with(".py").then_some(&self.0)
    }

    /// What it goes by: its name, or its file's stem.
    pub fn label(&self) -> String {
        let stem = self.file().and_then(|path| Path::new(path).file_stem());
        printable(&stem.map_or(self.0.clone(), |stem| stem.to_string_lossy().into_owned().into()))
    }
}

impl From<&str> for SearcherKind {
    fn from(name: &str) -> SearcherKind {
        let given = SearcherKind(name.trim().to_owned().into());
        if given.file().is_some() { given } else { SearcherKind(given.0.to_ascii_lowercase().into()) }
    }
}

impl fmt::Display for SearcherKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
