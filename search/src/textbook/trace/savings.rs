//! What each speed-up saves, measured by searching again with it.

use std::fmt;

use serde::Serialize;
use wuzi_board::{Board, Cell, CellSet};
use wuzi_evaluators::Score;

use crate::clock::Clock;
use crate::textbook::MINIMAX_DEPTH;
use crate::textbook::negamax::Negamax;
use crate::textbook::position::Position;
use crate::textbook::settings::{FULL_WIDTH, Settings};
use crate::textbook::table::Table;
use crate::trace::{TraceError, Tracer};
use crate::{Limits, Player, Registry};

/// Plain minimax could take days, so each search is given up here unless the player sets `nodes`.
const DEFAULT_NODE_LIMIT: u64 = 20_000_000;

/// What a search has that the one before it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SpeedUp {
    /// Nothing yet: every candidate, row by row, without pruning.
    Minimax,
    /// Alpha-beta cutoffs.
    Pruning,
    /// The best-scored moves go first.
    Ordering,
    /// The evaluator of `moves=` scores the moves.
    Moves,
    /// Only the best-scored moves are tried.
    Width,
    /// The kill shortcuts.
    Kills,
    /// The transposition table.
    Hash,
}

impl fmt::Display for SpeedUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            SpeedUp::Minimax => "minimax",
            SpeedUp::Pruning => "pruning",
            SpeedUp::Ordering => "ordering",
            SpeedUp::Moves => "moves",
            SpeedUp::Width => "width",
            SpeedUp::Kills => "kills",
            SpeedUp::Hash => "transposition table",
        })
    }
}

/// One search of [`Savings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Saving {
    /// What was switched on for it.
    pub step: SpeedUp,
    /// The nodes that it visited.
    pub nodes: u64,
    /// The root's value; none if it reached the limit on nodes first.
    pub value: Option<Score>,
    /// The move that it chose, likewise.
    #[serde(rename = "move")]
    pub cell: Option<Cell>,
}

/// One position searched to one depth, again and again, with one more speed-up each time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Savings {
    /// The depth of every search, in plies.
    pub depth: u32,
    /// The width, from the step that switches it on.
    pub width: usize,
    /// The searches. A speed-up that the player has switched off has none.
    pub savings: Vec<Saving>,
}

impl Tracer {
    /// Goes from plain minimax to the player's own search. The depth is 4 unless the player sets it.
    pub fn savings(
        &self,
        registry: &Registry,
        player: &Player,
        board: &Board,
    ) -> Result<Savings, TraceError> {
        let mut node_limit = DEFAULT_NODE_LIMIT;
        let player = Tracer::traced(registry, player)?;
        let mut prepare = |player| {
            self.prepare(player, board, |options| {
                options.number("nodes", 1..=u64::MAX).map(|nodes| node_limit = nodes.unwrap_or(node_limit))
            })
        };
        let alone = registry.resolve(&player.spec().clone().without_option("moves"))?;
        let ((mut evaluator, ..), (guided, goal, depth)) = (prepare(&alone)?, prepare(&player)?);
        let mut guided = player.spec().options().peek("moves").map(|_| guided);
        let depth = depth.unwrap_or(MINIMAX_DEPTH);
        let mut request = self.request.clone();
        request.limits = request.limits.tightened(Limits::default().with_nodes(node_limit));

        let mut savings = Vec::new();
        for (step, settings) in steps(goal, guided.is_some()) {
            evaluator = guided.take_if(|_| step == SpeedUp::Moves).unwrap_or(evaluator);
            let position = Position::new(board, &mut evaluator, settings, CellSet::EMPTY, 1);
            let mut table = Table::new(settings.hash_mb)?;
            let mut search = Negamax::new(position, (), Clock::start(&request), settings.pruning, &mut table);
            let (value, line) = search.search(depth);
            let (nodes, finished) = (search.clock.nodes(), !search.clock.expired());
            if request.stop.is_raised() {
                return Err(TraceError::Stopped(nodes));
            }
            savings.push(Saving {
                step,
                nodes,
                value: finished.then_some(value.score),
                cell: finished.then(|| line[0]),
            });
        }
        Ok(Savings { depth, width: goal.width, savings })
    }
}

fn steps(goal: Settings, has_other_moves: bool) -> Vec<(SpeedUp, Settings)> {
    let kills = Settings { hash_mb: 0, ..goal };
    let width = Settings { kill: false, ..kills };
    let ordering = Settings { width: FULL_WIDTH, ..width };
    let pruning = Settings { order: false, ..ordering };
    let minimax = Settings { pruning: false, ..pruning };
    let mut steps = vec![
        (SpeedUp::Minimax, minimax),
        (SpeedUp::Pruning, pruning),
        (SpeedUp::Ordering, ordering),
        (SpeedUp::Moves, ordering),
        (SpeedUp::Width, width),
        (SpeedUp::Kills, kills),
        (SpeedUp::Hash, goal),
    ];
    steps.dedup_by(|(step, now), (_, before)| now == before && !(has_other_moves && *step == SpeedUp::Moves));
    steps
}
