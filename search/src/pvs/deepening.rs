//! One thread's iterative deepening, until the game is decided or the move has had its time.

use std::sync::atomic::{AtomicU64, Ordering};

use wuzi_board::Board;
use wuzi_evaluators::AnyEvaluator;
use wuzi_evaluators::score::MAX_HEURISTIC;

use super::history::History;
use super::margins::Margins;
use super::root::Root;
use super::selectivity::Selectivity;
use super::switches::Switches;
use super::table::Table;
use super::time_manager::TimeManager;
use super::worker::Worker;
use crate::clock::Clock;
use crate::limits::MAX_DEPTH;
use crate::{Request, Variation};

/// One thread's share of a search.
pub(super) struct Job<'a> {
    /// Thread 0 keeps the time; the others help.
    pub thread: usize,
    pub board: &'a Board,
    pub request: &'a Request,
    pub table: Table<'a>,
    pub switches: Switches,
    pub margins: Margins,
    pub seed: Option<u64>,
    pub history: &'a mut History,
    /// Summed over all threads.
    pub nodes: &'a AtomicU64,
}

/// What a thread has found so far.
pub(super) struct Conclusion {
    pub variations: Vec<Variation>,
    pub depth: u32,
}

impl Conclusion {
    /// A quicker win is better. Otherwise a deeper search is, if it has the same move or found no less.
    pub(super) fn outranks(&self, other: &Conclusion) -> bool {
        let (best, others) = (&self.variations[0], &other.variations[0]);
        let is_better = if best.score().max(others.score()) > MAX_HEURISTIC {
            best.score() > others.score()
        } else {
            self.depth > other.depth
                && (best.first_move() == others.first_move() || best.score() >= others.score())
        };
        is_better && self.variations.len() >= other.variations.len()
    }
}

impl Job<'_> {
    pub(super) fn run(
        self,
        evaluator: &mut AnyEvaluator,
        progress: &mut dyn FnMut(&Conclusion),
    ) -> Conclusion {
        let Job { thread, board, request, table, switches, margins, seed, history, nodes } = self;
        let worker = Worker {
            board: board.clone(),
            clock: Clock::start(request),
            table,
            history,
            switches,
            selectivity: Selectivity::new(evaluator, margins),
            evaluator,
            ply: 0,
            root_mover: board.to_move(),
            static_evals: [0; _],
            extension_limit: 0,
        };
        let mut root = Root::new(worker, request, seed, thread == 0);
        let (mut time_manager, mut counted) = (TimeManager::default(), 0);
        let mut last: Option<Conclusion> = None;
        let last_depth = request.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        for depth in 1..=last_depth {
            // Half the helpers run a ply ahead, so that the threads do not move in step.
            let depth = (depth + thread as u32 % 2).min(last_depth);
            let is_whole = root.search(depth);
            let is_solved = is_whole && root.ask_solver();
            let so_far = root.clock().nodes();
            nodes.fetch_add(so_far - std::mem::replace(&mut counted, so_far), Ordering::Relaxed);
            if !is_whole {
                // Several lines, some from this depth and some from the last, cannot be compared.
                let found = Conclusion {
                    variations: root.variations(),
                    depth: last.as_ref().map_or(0, |it| it.depth),
                };
                return last
                    .filter(|last| last.variations.len() > 1 && !found.outranks(last))
                    .unwrap_or(found);
            }
            let found = last.insert(Conclusion { variations: root.variations(), depth });
            progress(found);
            time_manager.note(&found.variations, root.selectivity());
            if is_solved || time_manager.is_done(root.clock(), root.has_choice()) {
                break;
            }
        }
        last.expect("a depth was completed")
    }
}
