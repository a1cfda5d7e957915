//! A real search at work: its tree, and what each speed-up saves.

pub(crate) mod contrast;
mod mcts;
mod negamax;
mod savings;

pub use savings::{Savings, SavingsTable};
use serde::Serialize;
use wuzi_board::Board;
use wuzi_search::generic::Textbook;
use wuzi_search::trace::{self, Recording, Side, TraceError, Tracer, Tree, View};
use wuzi_search::{Limits, Player, Registry, Stop};

use crate::Result;

/// Asks for the tree that a searcher builds: with its cutoffs, or a simulation at a time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    subject: Subject,
    player: Player,
    /// Whose numbers to show.
    pub view: View,
    /// As many whole plies are kept as fit in so many nodes.
    pub max_nodes: usize,
    /// What a search of the user's is held against. With none, the one that it is more like.
    pub textbook: Option<Textbook>,
    /// When to give up.
    pub limits: Limits,
}

/// What is searched.
#[derive(Clone, Debug)]
enum Subject {
    Tree(Tree, Side),
    Position(Box<Board>),
}

/// A recorded search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Traced {
    /// Its tree, its events and its counts.
    #[serde(flatten)]
    pub trace: Recording,
    #[serde(skip)]
    subject: Subject,
    #[serde(skip)]
    player: Player,
}

impl Trace {
    /// More nodes than this make a picture too wide to read.
    pub const NODES_IN_A_PICTURE: usize = 60;

    /// The player's search of a position: with `alphabeta`, unless it names its searcher.
    pub fn position(board: Board, player: Player) -> Trace {
        Trace::of(Subject::Position(Box::new(board)), player)
    }

    /// The search of a typed tree. That has no evaluator, depth or width.
    pub fn tree(tree: Tree, root: Side, player: &Player) -> Result<Trace> {
        if player.names_evaluator() && player.evaluator() != "points" {
            return Err(TraceError::NotForATree("eval".into()).into());
        }
        Ok(Trace::of(Subject::Tree(tree, root), player.clone()))
    }

    fn of(subject: Subject, player: Player) -> Trace {
        Trace {
            subject,
            player,
            view: View::default(),
            max_nodes: 200,
            textbook: None,
            limits: Limits::default(),
        }
    }

    /// Fails if it is stopped.
    pub fn ask(self, registry: &Registry, stop: &Stop) -> Result<Traced> {
        let Trace { subject, player, view, max_nodes, textbook, limits } = self;
        let tracer = Tracer::default()
            .with_view(view)
            .with_max_nodes(max_nodes)
            .with_textbook(textbook)
            .with_limits(limits)
            .with_stop(stop.clone());
        let player = Tracer::traced(registry, &player)?;
        let searched = match &subject {
            Subject::Tree(tree, root) => trace::Subject::Tree(tree, *root),
            Subject::Position(board) => trace::Subject::Position(board),
        };
        Ok(Traced { trace: tracer.record(&player, searched)?, player: player.spec().clone(), subject })
    }
}

impl Traced {
    /// An indented tree, which is as wide as it needs to be.
    pub fn text(&self, _columns: usize) -> String {
        match &self.trace {
            Recording::Negamax(trace) => negamax::text(trace, &self.subject, &self.player),
            Recording::Mcts(trace) => mcts::text(trace, &self.subject, &self.player),
            Recording::Own(contrast) => contrast::text(contrast),
        }
    }

    /// The tree, with its root at the top.
    pub fn svg(&self) -> String {
        match &self.trace {
            Recording::Negamax(trace) => negamax::svg(trace, &self.subject, &self.player),
            Recording::Mcts(trace) => mcts::svg(trace, &self.subject, &self.player),
            Recording::Own(contrast) => contrast::svg(contrast),
        }
    }
}
