//! The search of the root to one depth, with aspiration windows and several best moves.

use std::cmp::Reverse;

use wuzi_board::{Board, Cell, CellSet, Threat};
use wuzi_evaluators::score::{self, INFINITY, MAX_HEURISTIC};
use wuzi_evaluators::{Evaluator, Score};

use super::frame::{CorrectedEval, Node};
use super::moves::{Candidate, MoveList};
use super::second_opinion;
use super::selectivity::Selectivity;
use super::tally::Tally;
use super::units::{Depth, E_FOLD, Odds, PLY};
use super::worker::{MAX_PLY, Worker};
use crate::clock::Clock;
use crate::threats::defence::defences;
use crate::threats::tactics::{Situation, situation, winning_cell};
use crate::threats::vcf;
use crate::value::Value;
use crate::{Request, Variation, forced};

const FIRST_ASPIRATION_DEPTH: u32 = 4;
const MAX_LINE: usize = 60;
/// A move whose score falls by so much has been refuted. After less, it is still the best guess.
const REFUTATION: Odds = 2 * E_FOLD;

struct RootMove {
    cell: Cell,
    gap: Odds,
    /// From the last search in which it was among the best.
    value: Value,
    line: Vec<Cell>,
    /// What it is known to be worth at most, from its latest search.
    ceiling: Score,
}

pub(super) struct Root<'a, E> {
    worker: Worker<'a, E>,
    /// The best first.
    moves: Vec<RootMove>,
    /// Whether every move that is not among `moves` is known to lose at once.
    is_exhaustive: bool,
    wanted: usize,
    may_ask_solver: bool,
}

impl<'a, E: Evaluator> Root<'a, E> {
    pub(super) fn new(
        mut worker: Worker<'a, E>,
        request: &Request,
        seed: Option<u64>,
        leads: bool,
    ) -> Root<'a, E> {
        let (cells, is_exhaustive) = root_cells(&mut worker.board, request);
        let mut list = MoveList::new();
        list.fill(cells, &mut worker);
        let value =
            Value::estimate(worker.evaluator.evaluate(&worker.board).clamp(-MAX_HEURISTIC, MAX_HEURISTIC));
        worker.static_evals[0] = value.score;
        let mut moves: Vec<RootMove> = std::iter::from_fn(|| list.next(Odds::MAX, &worker))
            .map(|it| RootMove { cell: it.cell, gap: it.gap, value, line: vec![it.cell], ceiling: INFINITY })
            .collect();
        if let Some(seed) = seed {
            fastrand::Rng::with_seed(seed ^ worker.board.key()).shuffle(&mut moves);
        }
        let board = &worker.board;
        let hash_move = worker.table.probe(board.key()).and_then(|entry| entry.best);
        let urgency =
            |cell| [board.to_move(), !board.to_move()].map(|side| board.threat(cell, side) == Threat::Five);
        moves.sort_by_key(|it| (Reverse(urgency(it.cell)), Some(it.cell) != hash_move, it.gap));
        let wanted = request.multipv.min(moves.len());
        // The solver gives one line, and knows nothing of bans.
        let may_ask_solver = worker.switches.solver && leads && wanted == 1 && request.banned.is_empty();
        Root { worker, moves, is_exhaustive, wanted, may_ask_solver }
    }

    pub(super) fn clock(&self) -> &Clock {
        &self.worker.clock
    }

    pub(super) fn selectivity(&self) -> &Selectivity {
        &self.worker.selectivity
    }

    pub(super) fn has_choice(&self) -> bool {
        self.moves.len() > 1
    }

    pub(super) fn variations(&self) -> Vec<Variation> {
        let variation = |it: &RootMove| Variation::new(it.line.clone(), it.value.score, it.value.proven);
        self.moves[..self.wanted].iter().map(variation).collect()
    }

    /// Says whether the depth was completed.
    pub(super) fn search(&mut self, depth: u32) -> bool {
        let expected = self.moves[0].value.score;
        (0..self.wanted).for_each(|rank| self.search_rank(rank, depth));
        let is_whole = !self.worker.clock.expired();
        if !is_whole {
            self.replace_refuted_favourite(expected);
        }
        is_whole
    }

    /// Time may run out while the best move is failing low. The next that is not known to be as bad is then played.
    fn replace_refuted_favourite(&mut self, expected: Score) {
        let ceiling = self.moves[0].ceiling;
        if self.worker.selectivity.deficit(ceiling, expected) >= REFUTATION
            && let Some(index) = self.moves.iter().position(|it| it.ceiling > ceiling)
        {
            let heir = &mut self.moves[index];
            heir.value = Value::estimate(heir.ceiling.min(expected).min(MAX_HEURISTIC));
            self.moves[..=index].rotate_right(1);
        }
    }

    /// Finds the best of the moves from `rank` on, widening the window until its score lies inside.
    fn search_rank(&mut self, rank: usize, depth: u32) {
        self.worker.extension_limit = (2 * depth as usize).min(MAX_PLY);
        let expected = self.moves[rank].value.score;
        let aspires = self.worker.switches.aspiration
            && depth >= FIRST_ASPIRATION_DEPTH
            && !score::is_decided(expected);
        let mut margin = self.worker.selectivity.aspiration_margin();
        let (mut alpha, mut beta) =
            if aspires { (expected - margin, expected + margin) } else { (-INFINITY, INFINITY) };
        let mut fail_highs = 0;
        while !self.worker.clock.expired() {
            let depth =
                PLY.max(depth as Depth * PLY - self.worker.selectivity.fail_high_reduction(fail_highs));
            let score = self.search_window(rank, Node { alpha, beta, depth, expects_cut: false });
            fail_highs = if score >= beta && self.worker.switches.reductions { fail_highs + 1 } else { 0 };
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
    fn search_window(&mut self, rank: usize, node: Node) -> i32 {
        self.worker.clock.tick();
        let score = self.moves[rank].value.score.clamp(-MAX_HEURISTIC, MAX_HEURISTIC);
        let mut tally = Tally::new(
            node,
            CorrectedEval { score, is_improving: true, was_pv: true, ..CorrectedEval::default() },
        );
        tally.all_proven = self.is_exhaustive;
        for index in rank..self.moves.len() {
            let RootMove { cell, gap, .. } = self.moves[index];
            let value = self.search_move(&tally, Candidate { cell, gap });
            if self.worker.clock.expired() {
                return tally.best.score;
            }
            self.moves[index].ceiling = if value.score < node.beta { value.score } else { INFINITY };
            if value.score > tally.node.alpha {
                // A loss is proven only once every move has been seen.
                self.moves[index].value = Value { proven: value.proven && value.score > 0, ..value };
                self.moves[index].line = self.expected_line(cell);
                self.moves[rank..=index].rotate_right(1);
            }
            tally.add(cell, value);
            if value.score >= node.beta {
                return value.score;
            }
        }
        self.moves[rank].value.proven |= tally.all_proven && tally.best.score == self.moves[rank].value.score;
        tally.best.score
    }

    fn search_move(&mut self, tally: &Tally, candidate: Candidate) -> Value {
        let cell = candidate.cell;
        let board = &self.worker.board;
        if board.threat(cell, board.to_move()) == Threat::Five {
            Value { score: score::win_at(1), proven: true }
        } else if board.is_forbidden(cell) {
            Value { score: -score::win_at(1), proven: true }
        } else {
            self.worker.search_move(tally, candidate, 0)
        }
    }

    /// The move and its expected sequel, read from the threats and the transposition table.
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

    /// Once in a long search that is far ahead and yet sees no win. Puts the solver's win first, if it finds one.
    pub(super) fn ask_solver(&mut self) -> bool {
        let Worker { board, clock, selectivity, .. } = &mut self.worker;
        let is_ahead = (selectivity.commanding_lead()..=MAX_HEURISTIC).contains(&self.moves[0].value.score);
        if !(self.may_ask_solver && is_ahead && clock.nodes() >= second_opinion::AFTER_NODES) {
            return false;
        }
        self.may_ask_solver = false;
        let Some(win) = second_opinion::forced_win(board, clock) else { return false };
        let (value, line) = (Value::certain(win.score()), win.pv().to_vec());
        self.moves[0] = RootMove { cell: win.first_move(), gap: 0, value, line, ceiling: INFINITY };
        true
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
