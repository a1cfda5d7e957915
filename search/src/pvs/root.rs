//! Iterative deepening at the root, with aspiration windows and several best moves.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use wuzi_board::{Board, Cell, CellSet, Threat};
use wuzi_evaluators::score::{self, INFINITY, MAX_HEURISTIC};
use wuzi_evaluators::{AnyEvaluator, Evaluator};

use super::defence::defences;
use super::frame::Node;
use super::history::History;
use super::moves::MoveList;
use super::selectivity::{Depth, Odds, PLY, Selectivity};
use super::switches::Switches;
use super::table::Table;
use super::tactics::{Situation, situation, winning_cell};
use super::worker::Worker;
use super::{second_opinion, vcf};
use crate::clock::Clock;
use crate::limits::MAX_DEPTH;
use crate::value::Value;
use crate::{Request, Variation, forced};

/// A decided game is searched this many plies deeper, for a shorter win or a longer loss.
const DEPTHS_AFTER_DECISION: u32 = 4;
const FIRST_ASPIRATION_DEPTH: u32 = 4;
const MAX_LINE: usize = 60;

/// One thread's share of a search.
pub(super) struct Job<'a> {
    /// Thread 0 keeps the time; the others help.
    pub thread: usize,
    pub board: &'a Board,
    pub request: &'a Request,
    pub table: Table<'a>,
    pub switches: &'a Switches,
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
    /// A quicker win is better, and otherwise a deeper search that found no less.
    pub(super) fn outranks(&self, other: &Conclusion) -> bool {
        let (score, others) = (self.variations[0].score(), other.variations[0].score());
        let is_whole = self.variations.len() >= other.variations.len();
        is_whole && if score.max(others) > MAX_HEURISTIC { score > others } else { self.depth > other.depth }
    }
}

struct RootMove {
    cell: Cell,
    gap: Odds,
    /// From the last search in which it was among the best.
    value: Value,
    line: Vec<Cell>,
}

struct Root<'a, E> {
    worker: Worker<'a, E>,
    /// The best first.
    moves: Vec<RootMove>,
    /// Whether every move that is not among `moves` is known to lose at once.
    is_exhaustive: bool,
    wanted: usize,
}

impl Job<'_> {
    pub(super) fn run(
        self,
        evaluator: &mut AnyEvaluator,
        progress: &mut dyn FnMut(&Conclusion),
    ) -> Conclusion {
        let job = self;
        let worker = Worker {
            board: job.board.clone(),
            clock: Clock::start(job.request),
            table: job.table,
            history: job.history,
            switches: *job.switches,
            selectivity: Selectivity::new(evaluator, job.switches),
            evaluator,
            ply: 0,
            extension_limit: 0,
        };
        let mut root = Root::new(worker, job.request, job.seed);
        let (mut completed, mut counted, mut steady_for, mut decided_for) = (0, 0, 0, 0);
        let mut last: Option<Conclusion> = None;
        let last_depth = job.request.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        // The solver gives one line, and knows nothing of bans.
        let mut may_ask_solver =
            job.switches.solver && job.thread == 0 && root.wanted == 1 && job.request.banned.is_empty();
        for depth in 1..=last_depth {
            // Half the helpers run a ply ahead, so that the threads do not move in step.
            let depth = (depth + job.thread as u32 % 2).min(last_depth);
            let favourite = root.moves[0].cell;
            (0..root.wanted).for_each(|rank| root.search_rank(rank, depth));
            let asks_solver = may_ask_solver && root.is_stalled();
            may_ask_solver &= !asks_solver;
            let is_cut_short = root.worker.clock.expired();
            let is_solved = asks_solver && root.adopt_forced_win();
            let nodes = root.worker.clock.nodes();
            job.nodes.fetch_add(nodes - std::mem::replace(&mut counted, nodes), Ordering::Relaxed);
            if is_cut_short {
                // Several lines, some from this depth and some from the last, cannot be compared.
                let so_far = root.conclusion(completed);
                return last.filter(|last| root.wanted > 1 && !so_far.outranks(last)).unwrap_or(so_far);
            }
            completed = depth;
            progress(last.insert(root.conclusion(completed)));
            steady_for = if root.moves[0].cell == favourite { steady_for + 1 } else { 0 };
            decided_for = if root.is_decided() { decided_for + 1 } else { 0 };
            if is_solved
                || decided_for > DEPTHS_AFTER_DECISION
                || root.worker.clock.has_used(root.shares_deserved(steady_for))
            {
                break;
            }
        }
        root.conclusion(completed)
    }
}

impl<'a, E: Evaluator> Root<'a, E> {
    fn new(mut worker: Worker<'a, E>, request: &Request, seed: Option<u64>) -> Root<'a, E> {
        let (cells, is_exhaustive) = root_cells(&mut worker.board, request);
        let mut list = MoveList::new();
        list.fill(cells, &mut worker);
        let value =
            Value::estimate(worker.evaluator.evaluate(&worker.board).clamp(-MAX_HEURISTIC, MAX_HEURISTIC));
        let mut moves: Vec<RootMove> = std::iter::from_fn(|| list.next(Odds::MAX, &worker))
            .map(|it| RootMove { cell: it.cell, gap: it.gap, value, line: vec![it.cell] })
            .collect();
        if let Some(seed) = seed {
            fastrand::Rng::with_seed(seed ^ worker.board.key()).shuffle(&mut moves);
        }
        let board = &worker.board;
        let hash_move = worker.table.probe(board.key()).and_then(|entry| entry.best);
        let urgency =
            |cell| [board.to_move(), !board.to_move()].map(|side| board.threat(cell, side) == Threat::Five);
        moves.sort_by_key(|it| (Reverse(urgency(it.cell)), Some(it.cell) != hash_move, it.gap));
        Root { wanted: request.multipv.min(moves.len()), worker, moves, is_exhaustive }
    }

    /// Finds the best of the moves from `rank` on, widening the window until its score lies inside.
    fn search_rank(&mut self, rank: usize, depth: u32) {
        self.worker.extension_limit = 2 * depth as usize;
        let expected = self.moves[rank].value.score;
        let aspires = self.worker.switches.aspiration
            && depth >= FIRST_ASPIRATION_DEPTH
            && !score::is_decided(expected);
        let mut margin = self.worker.selectivity.aspiration_margin();
        let (mut alpha, mut beta) =
            if aspires { (expected - margin, expected + margin) } else { (-INFINITY, INFINITY) };
        while !self.worker.clock.expired() {
            let score = self
                .search_window(rank, Node { alpha, beta, depth: depth as Depth * PLY, expects_cut: false });
            margin = margin.saturating_mul(2);
            let widened =
                |edge: i32| if score::is_decided(score) || score::is_decided(edge) { INFINITY } else { edge };
            if score <= alpha {
                alpha = -widened((-score).saturating_add(margin));
            } else if score >= beta {
                beta = widened(score.saturating_add(margin));
            } else {
                self.moves[..=rank].sort_by_key(|it| Reverse(it.value.score));
                return;
            }
        }
    }

    /// One pass over the moves. A move that beats alpha goes to the front at once, so a cut pass still counts.
    fn search_window(&mut self, rank: usize, mut node: Node) -> i32 {
        self.worker.clock.tick();
        let (mut best, mut all_proven) = (-INFINITY, self.is_exhaustive);
        for index in rank..self.moves.len() {
            let RootMove { cell, gap, .. } = self.moves[index];
            let reduction = (index > rank).then(|| self.worker.reduction(node, index - rank, gap));
            let value = self.search_move(node, cell, reduction);
            if self.worker.clock.expired() {
                return best;
            }
            best = best.max(value.score);
            all_proven &= value.proven;
            if value.score > node.alpha {
                node.alpha = value.score;
                // A loss is proven only once every move has been seen.
                self.moves[index].value = Value { proven: value.proven && value.score > 0, ..value };
                self.moves[index].line = self.expected_line(cell);
                self.moves[rank..=index].rotate_right(1);
            }
            if value.score >= node.beta {
                return best;
            }
        }
        self.moves[rank].value.proven |= all_proven && best == self.moves[rank].value.score;
        best
    }

    fn search_move(&mut self, node: Node, cell: Cell, reduction: Option<Depth>) -> Value {
        let board = &self.worker.board;
        if board.threat(cell, board.to_move()) == Threat::Five {
            Value { score: score::win_at(1), proven: true }
        } else if board.is_forbidden(cell) {
            Value { score: -score::win_at(1), proven: true }
        } else {
            self.worker.search_move(node, cell, 0, reduction)
        }
    }

    /// The move and its expected sequel, read from the threats and the hash table.
    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let Worker { board, table, .. } = &mut self.worker;
        let mut clock = Clock::start(&Request::default());
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next.filter(|&cell| line.len() < MAX_LINE && board.play(cell).is_ok()) {
            line.push(cell);
            next = match situation(board) {
                Situation::Won(threat, _) => winning_cell(board, threat),
                Situation::Forced(block) => Some(block),
                Situation::Lost => forced::five_cell(board, !board.to_move()),
                Situation::Open => (table.probe(board.key()).and_then(|entry| entry.best))
                    .or_else(|| vcf::find(board, &mut clock).map(|(four, _)| four)),
            }
            .filter(|&cell| board.is_legal(cell));
        }
        line.iter().for_each(|_| _ = board.unmake());
        line
    }

    /// Whether a long search is far ahead, and yet has found no win.
    fn is_stalled(&self) -> bool {
        let Worker { clock, selectivity, .. } = &self.worker;
        let is_ahead = (selectivity.commanding_lead()..=MAX_HEURISTIC).contains(&self.moves[0].value.score);
        is_ahead && clock.nodes() >= second_opinion::AFTER_NODES && !clock.expired()
    }

    /// Puts the solver's win first, if it finds one.
    fn adopt_forced_win(&mut self) -> bool {
        let Some(win) = second_opinion::forced_win(&self.worker.board, &mut self.worker.clock) else {
            return false;
        };
        let value = Value::certain(win.score());
        self.moves[0] = RootMove { cell: win.first_move(), gap: 0, value, line: win.pv().to_vec() };
        true
    }

    fn is_decided(&self) -> bool {
        self.moves[..self.wanted].iter().all(|it| score::is_decided(it.value.score))
    }

    /// How many shares of the game clock may be gone before a deeper search is begun.
    fn shares_deserved(&self, steady_for: u32) -> f64 {
        match (self.moves.len(), steady_for) {
            (1, _) => 0.0,
            (_, 0) => 1.3,
            (_, 1..=3) => 0.9,
            _ => 0.6,
        }
    }

    fn conclusion(&self, depth: u32) -> Conclusion {
        let variation = |it: &RootMove| Variation::new(it.line.clone(), it.value.score, it.value.proven);
        Conclusion { variations: self.moves[..self.wanted].iter().map(variation).collect(), depth }
    }
}

/// The narrowest choice of cells that leaves enough moves, and whether all other cells are known to lose.
fn root_cells(board: &mut Board, request: &Request) -> (CellSet, bool) {
    let urgent = forced::fives(board).next().map(|cells| (cells, true));
    let urgent = urgent.or_else(|| defences(board).map(|it| (it.cells, it.complete)));
    let allowed: CellSet =
        (board.empty_cells() - request.banned).iter().filter(|&cell| board.is_legal(cell)).collect();
    let choices =
        urgent.into_iter().chain([(board.near_cells(), false)]).map(|(cells, all)| (cells & allowed, all));
    let mut choices = choices.chain([(allowed, true)]);
    let enough = request.multipv.min(allowed.len()).max(1);
    let (cells, is_exhaustive) = choices
        .find(|(cells, _)| cells.len() >= enough)
        .unwrap_or((board.empty_cells() - request.banned, true));
    (cells, is_exhaustive && request.banned.is_empty())
}
