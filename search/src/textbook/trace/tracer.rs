//! Running negamax with the recorder attached.

use wuzi_board::{Board, Cell, CellSet, say};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Options, SetupError};

use super::assemble::{Assembly, Scenery};
use super::recorder::Recorder;
use super::tree::Walk;
use super::{Side, Trace, Tree, View};
use crate::clock::Clock;
use crate::limits::MAX_DEPTH;
use crate::textbook::game::Game;
use crate::textbook::negamax::Negamax;
use crate::textbook::position::Position;
use crate::textbook::settings::Settings;
use crate::textbook::table::Table;
use crate::{Limits, Player, ReadyPlayer, Registry, Request, SearchError, SearcherKind, Stop};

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
    /// The player's searcher is not the textbook negamax.
    #[error("{}", say!("{searcher} cannot be traced: choose minimax or alphabeta", searcher = .0))]
    OtherSearcher(SearcherKind),
    /// A limit or the stop signal came before the end.
    #[error("{}", say!("the search was stopped after {nodes} nodes: ask for less depth or width", nodes = .0))]
    Stopped(u64),
}

/// Makes traces. Start from the default.
#[derive(Clone, Debug)]
pub struct Tracer {
    view: View,
    max_nodes: usize,
    pub(super) request: Request,
}

impl Default for Tracer {
    fn default() -> Tracer {
        Tracer { view: View::default(), max_nodes: 200, request: Request::default() }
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

    /// Whether this searcher is negamax with pruning or without, if it is either.
    pub fn prunes(searcher: Option<&SearcherKind>) -> Result<bool, TraceError> {
        match searcher {
            Some(kind) if *kind == SearcherKind::Minimax => Ok(false),
            Some(kind) if *kind != SearcherKind::AlphaBeta => Err(TraceError::OtherSearcher(kind.clone())),
            _ => Ok(true),
        }
    }

    /// Traces the search that the player makes of this position, at one depth.
    pub fn position(&self, registry: &Registry, player: &Player, board: &Board) -> Result<Trace, TraceError> {
        let player = Tracer::traced(registry, player)?;
        let (mut evaluator, settings, depth) = self.prepare(&player, board, |_| Ok(()))?;
        let depth = depth.or(player.default_limits().depth).unwrap_or(1);
        let position = Position::new(board, &mut evaluator, settings, CellSet::EMPTY, 1);
        let plan = Plan { root: Side::Max, pruning: settings.pruning, depth };
        self.record(position, &Cells, plan, Table::new(settings.hash_mb)?)
    }

    /// Traces the same function on a typed tree: alpha-beta with `pruning`, and minimax without.
    pub fn tree(&self, tree: &Tree, root: Side, pruning: bool) -> Result<Trace, TraceError> {
        let plan = Plan { root, pruning, depth: tree.height() as u32 };
        self.record(Walk::new(tree, root), tree, plan, Table::default())
    }

    /// The player's evaluator, switches and depth. `read_more` asks for any further options.
    pub(super) fn prepare(
        &self,
        player: &ReadyPlayer,
        board: &Board,
        read_more: impl FnOnce(&mut Options) -> Result<(), SetupError>,
    ) -> Result<(AnyEvaluator, Settings, Option<u32>), TraceError> {
        let (kind, mut options) = (player.searcher(), player.spec().options().clone());
        let pruning = Tracer::prunes(Some(&kind))?;
        let mut evaluator = player.make_evaluator(board.rule(), board.size(), &mut options)?;
        let settings = Settings::read(&mut options, pruning)?;
        options.number("threads", 1..=1)?;
        let depth =
            options.number("depth", 1..=MAX_DEPTH)?.into_iter().chain(self.request.limits.depth).min();
        read_more(&mut options)?;
        options.finish(&format!("a trace of {}:{kind}", player.evaluator()))?;
        if let Some(outcome) = board.outcome() {
            return Err(SearchError::GameOver(outcome).into());
        }
        evaluator.reset(board);
        Ok((evaluator, settings, depth.map(|depth| depth.clamp(1, MAX_DEPTH))))
    }

    fn record<G: Game<Move: PartialEq>>(
        &self,
        game: G,
        scenery: &impl Scenery<G::Move>,
        Plan { root, pruning, depth }: Plan,
        mut table: Table,
    ) -> Result<Trace, TraceError> {
        let (recorder, clock) = (Recorder::new(self.max_nodes), Clock::start(&self.request));
        let mut search = Negamax::new(game, recorder, clock, pruning, &mut table);
        let (_, pv) = search.search(depth);
        if search.clock.expired() {
            return Err(TraceError::Stopped(search.clock.nodes()));
        }
        let Recorder { notes, counts, last_ply, .. } = search.observer;
        let plies_shown = notes.iter().map(|&(ply, _)| ply).max().unwrap_or(0);
        let assembly =
            Assembly { scenery, view: self.view, root, pv: &pv, last_ply: last_ply.unwrap_or(usize::MAX) };
        let (tree, events) = assembly.build(notes);
        Ok(Trace {
            value: tree.value.expect("the root is always visited"),
            leaves: counts.leaves,
            nodes: counts.nodes,
            cutoffs: counts.cutoffs,
            hash_hits: counts.hash_hits,
            kills: counts.kills,
            view: self.view,
            pruning,
            depth,
            plies_shown,
            truncated: last_ply.is_some(),
            pv: pv.iter().filter_map(|&chosen| scenery.cell(chosen)).collect(),
            tree,
            events,
        })
    }
}

struct Plan {
    root: Side,
    pruning: bool,
    depth: u32,
}

/// On a board, a move is a cell, and nothing is known of a move that was skipped.
struct Cells;

impl Scenery<Cell> for Cells {
    fn cell(&self, cell: Cell) -> Option<Cell> {
        Some(cell)
    }
}
