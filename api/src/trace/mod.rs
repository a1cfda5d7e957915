//! The real negamax at work: its tree, and what each speed-up saves.

mod labels;
mod picture;
mod savings;
mod text;

pub use savings::{Savings, SavingsTable};
use serde::Serialize;
use wuzi_board::Board;
use wuzi_search::trace::{self, Side, Tracer, Tree, View};
use wuzi_search::{Limits, Player, Registry, Stop};

use crate::{Error, Result};

/// Asks for the tree that minimax or alpha-beta searches, with its cutoffs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    subject: Subject,
    /// Whose numbers to show.
    pub view: View,
    /// As many whole plies are kept as fit in so many nodes.
    pub max_nodes: usize,
    /// When to give up.
    pub limits: Limits,
}

/// What is searched.
#[derive(Clone, Debug)]
enum Subject {
    Tree { tree: Tree, root: Side, pruning: bool },
    Position(Box<Board>, Player),
}

/// A recorded search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Traced {
    /// Its tree, its events and its counts.
    #[serde(flatten)]
    pub trace: trace::Trace,
    #[serde(skip)]
    subject: Subject,
}

impl Trace {
    /// More nodes than this make a picture too wide to read.
    pub const NODES_IN_A_PICTURE: usize = 60;

    /// The player's search of a position: with `alphabeta`, unless it names its searcher.
    pub fn position(board: Board, player: Player) -> Trace {
        Trace::of(Subject::Position(Box::new(board), player))
    }

    /// The search of a typed tree. That has no evaluator, depth or width, so the player may name only its searcher.
    pub fn tree(tree: Tree, root: Side, player: &Player) -> Result<Trace> {
        const DONE_ANYWAY: [(&str, &str); 4] =
            [("kill", "off"), ("hash", "0"), ("extend", "off"), ("threads", "1")];
        let pruning = Tracer::prunes(player.searcher())?;
        let evaluator = (player.names_evaluator() && player.evaluator() != "points").then_some(("eval", ""));
        match player.options().iter().find(|option| !DONE_ANYWAY.contains(option)).or(evaluator) {
            Some((key, _)) => Err(Error::refused(format!(
                "'{key}' does not apply to a typed tree, which takes only --search"
            ))),
            None => Ok(Trace::of(Subject::Tree { tree, root, pruning })),
        }
    }

    fn of(subject: Subject) -> Trace {
        Trace { subject, view: View::default(), max_nodes: 200, limits: Limits::default() }
    }

    /// Fails if it is stopped.
    pub fn ask(self, registry: &Registry, stop: &Stop) -> Result<Traced> {
        let Trace { mut subject, view, max_nodes, limits } = self;
        let tracer = Tracer::default()
            .with_view(view)
            .with_max_nodes(max_nodes)
            .with_limits(limits)
            .with_stop(stop.clone());
        let trace = match &mut subject {
            Subject::Tree { tree, root, pruning } => tracer.tree(tree, *root, *pruning)?,
            Subject::Position(board, player) => {
                *player = Tracer::traced(registry, player)?.spec().clone();
                tracer.position(registry, player, board)?
            }
        };
        Ok(Traced { trace, subject })
    }
}

impl Traced {
    /// An indented tree, which is as wide as it needs to be.
    pub fn text(&self, _columns: usize) -> String {
        text::text(&self.trace, &self.subject)
    }

    /// The tree, with its root at the top.
    pub fn svg(&self) -> String {
        picture::svg(&self.trace, &self.subject)
    }
}
