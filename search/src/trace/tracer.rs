//! Asking a searcher for a record of itself.

use serde::Serialize;
use wuzi_board::{Board, say};
use wuzi_evaluators::SetupError;

use super::{MctsTrace, Side, Trace, Tree, View};
use crate::generic::{Contrast, Textbook};
use crate::{Limits, Player, ReadyPlayer, Registry, Request, SearchError, SearcherKind, Stop};

/// What is searched.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A game that is not over.
    Position(&'a Board),
    /// A typed tree, and who moves at its root.
    Tree(&'a Tree, Side),
}

/// A recorded search of any kind. It serialises as the JSON of `wuzi trace`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
#[allow(missing_docs, reason = "their types say it")]
pub enum Recording {
    Negamax(Trace),
    Mcts(MctsTrace),
    #[cfg_attr(feature = "typescript", ts(skip))]
    Own(Contrast),
}

/// Searches as the player would, and takes notes.
pub type Record = fn(&Tracer, &ReadyPlayer, Subject) -> Result<Recording, TraceError>;

/// Why there is no trace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TraceError {
    /// The player cannot be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There is nothing to search.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The player's searcher keeps no record.
    #[error("{}", say!("{searcher} cannot be traced: choose minimax, alphabeta, uct or mcts", searcher = .0))]
    OtherSearcher(SearcherKind),
    /// The player's searcher is not the textbook negamax.
    #[error("{}", say!("{searcher} has no cutoffs to count: choose minimax or alphabeta", searcher = .0))]
    NotNegamax(SearcherKind),
    /// A typed tree has no evaluator, and its own depth and width.
    #[error("{}", say!("'{key}' does not apply to a typed tree", key = .0))]
    NotForATree(String),
    /// A typed tree is a single leaf.
    #[error("{}", say!("the tree is one leaf, so there is no move to choose"))]
    NoChoice,
    /// A limit or the stop signal came before the end.
    #[error("{}", say!("the search was stopped after {nodes} nodes: ask for less depth or width", nodes = .0))]
    Stopped(u64),
}

/// Makes traces. Start from the default.
#[derive(Clone, Debug)]
pub struct Tracer {
    pub(crate) view: View,
    pub(crate) max_nodes: usize,
    pub(crate) textbook: Option<Textbook>,
    pub(crate) request: Request,
}

impl Default for Tracer {
    fn default() -> Tracer {
        Tracer { view: View::default(), max_nodes: 200, textbook: None, request: Request::default() }
    }
}

impl Tracer {
    /// Chooses whose numbers to show.
    pub fn with_view(self, view: View) -> Tracer {
        Tracer { view, ..self }
    }

    /// Keeps as many whole plies as fit in so many visited nodes. The search itself is not shortened.
    pub fn with_max_nodes(self, max_nodes: usize) -> Tracer {
        Tracer { max_nodes, ..self }
    }

    /// Says what a search of the user's is held against. With none, the one that it is more like.
    pub fn with_textbook(self, textbook: Option<Textbook>) -> Tracer {
        Tracer { textbook, ..self }
    }

    /// Gives up when this is raised.
    pub fn with_stop(mut self, stop: Stop) -> Tracer {
        self.request.stop = stop;
        self
    }

    /// Gives up at these limits on nodes and time, and goes no deeper than their depth.
    pub fn with_limits(mut self, limits: Limits) -> Tracer {
        self.request.limits = limits;
        self
    }

    /// The player as it is traced: with `alphabeta`, unless it names its searcher.
    pub fn traced(registry: &Registry, player: &Player) -> Result<ReadyPlayer, TraceError> {
        // A level brings its own searcher, and the default evaluator depends on the searcher.
        let spec =
            if player.names_evaluator() { registry.resolve(player)?.spec().clone() } else { player.clone() };
        Ok(registry.resolve(&spec.or(&Player::default().with_searcher(SearcherKind::AlphaBeta)))?)
    }

    /// Records the player's search, in the way that its searcher has declared.
    pub fn record(&self, player: &ReadyPlayer, subject: Subject) -> Result<Recording, TraceError> {
        let record =
            player.capabilities().trace.ok_or_else(|| TraceError::OtherSearcher(player.searcher()))?;
        record(self, player, subject)
    }
}
