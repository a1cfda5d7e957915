//! Running negamax with the recorder attached.

use wuzi_board::{Board, Cell, CellSet};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Options, Score, SetupError};

use super::Trace;
use super::assemble::{Assembly, Scenery};
use super::recorder::Recorder;
use crate::clock::Clock;
use crate::limits::MAX_DEPTH;
use crate::textbook::game::Game;
use crate::textbook::negamax::Negamax;
use crate::textbook::position::Position;
use crate::textbook::settings::Settings;
use crate::textbook::table::Table;
use crate::textbook::walk::Walk;
use crate::trace::{Recording, Side, Subject, TraceError, Tracer, Tree};
use crate::{Player, ReadyPlayer, Registry, SearchError, SearcherKind};

/// Options that ask for what negamax does on a typed tree anyway.
const DONE_ANYWAY: [(&str, &str); 4] = [("kill", "off"), ("hash", "0"), ("extend", "off"), ("threads", "1")];

pub fn record(tracer: &Tracer, player: &ReadyPlayer, subject: Subject) -> Result<Recording, TraceError> {
    let trace = match (subject, player.spec().options().iter().find(|it| !DONE_ANYWAY.contains(it))) {
        (Subject::Position(board), _) => tracer.negamax(player, board),
        (Subject::Tree(..), Some((key, _))) => Err(TraceError::NotForATree(key.into())),
        (Subject::Tree(tree, root), None) => tracer.tree(tree, root, prunes(player)?),
    };
    trace.map(Recording::Negamax)
}

fn prunes(player: &ReadyPlayer) -> Result<bool, TraceError> {
    match player.searcher() {
        kind if kind == SearcherKind::Minimax => Ok(false),
        kind if kind == SearcherKind::AlphaBeta => Ok(true),
        kind => Err(TraceError::NotNegamax(kind)),
    }
}

impl Tracer {
    /// Traces the negamax search that the player makes of this position, at one depth.
    pub fn position(&self, registry: &Registry, player: &Player, board: &Board) -> Result<Trace, TraceError> {
        self.negamax(&Tracer::traced(registry, player)?, board)
    }

    fn negamax(&self, player: &ReadyPlayer, board: &Board) -> Result<Trace, TraceError> {
        let (mut evaluator, settings, depth) = self.prepare(player, board, |_| Ok(()))?;
        let depth = depth.or(player.default_limits().depth).unwrap_or(1);
        let position = Position::new(board, &mut evaluator, settings, CellSet::EMPTY, 1);
        let plan = Plan { root: Side::Max, pruning: settings.pruning, depth };
        self.watch(position, &Cells, plan, Table::new(settings.hash_mb)?)
    }

    /// Traces the same function on a typed tree: alpha-beta with `pruning`, and minimax without.
    pub fn tree(&self, tree: &Tree, root: Side, pruning: bool) -> Result<Trace, TraceError> {
        let plan = Plan { root, pruning, depth: tree.height() as u32 };
        self.watch(Walk::new(tree.clone(), root), tree, plan, Table::default())
    }

    /// The player's evaluator, switches and depth. `read_more` asks for any further options.
    pub(super) fn prepare(
        &self,
        player: &ReadyPlayer,
        board: &Board,
        read_more: impl FnOnce(&mut Options) -> Result<(), SetupError>,
    ) -> Result<(AnyEvaluator, Settings, Option<u32>), TraceError> {
        let (kind, mut options) = (player.searcher(), player.spec().options().clone());
        let pruning = prunes(player)?;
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

    fn watch<G: Game<Move: PartialEq>>(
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

impl Scenery<usize> for Tree {
    fn leaf(&self, node: usize) -> Option<Score> {
        self.leaf(node)
    }

    fn replies(&self, node: usize) -> &[usize] {
        self.children(node)
    }
}
