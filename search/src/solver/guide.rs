//! First proof numbers from the tournament search and its network.
//!
//! A move that the search has seen win comes first. Of the others, the likelier a move and the clearer
//! the lead, the less seems left to prove. None of this decides whether a win holds.

use wuzi_board::{Board, Cell, CellSet};
use wuzi_evaluators::{AnyEvaluator, Evaluator, ScoredMove};

use super::graph::Edge;
use crate::clock::Clock;
use crate::{Engine, Registry};

/// Logarithms of odds are counted in so many parts of one.
const UNIT: i64 = 16;
/// From this lead on, a step is as cheap as it gets.
const CLEAR_LEAD: i64 = 5 * UNIT;
/// Beside a move that the search has seen win, any other seems so many times the work.
const DETOUR: i64 = 64;
/// Enough for the search of a few seconds.
pub(super) const MOST_BYTES: usize = 16 << 20;

pub(super) struct Guide {
    engine: Engine,
    /// The position that was searched, and its winning move. The search's table holds only those below it.
    win: Option<(u64, Cell)>,
}

impl Guide {
    pub(super) fn new(board: &Board, bytes: usize) -> Guide {
        let player = format!("nnue,solver=off,hash={}", bytes >> 20).parse().expect("the word is sound");
        let engine = Engine::new(Registry::built_in(), &player, board.rule(), board.size());
        Guide { engine: engine.expect("nnue plays every game"), win: None }
    }

    pub(super) fn evaluator(&mut self) -> &mut AnyEvaluator {
        &mut self.engine.evaluators[0]
    }

    /// Searches for so many nodes more, unless it has seen a win already.
    pub(super) fn look_ahead(&mut self, board: &Board, banned: CellSet, clock: &mut Clock, nodes: u64) {
        if self.win.is_none()
            && let Ok(report) = self.engine.search(board, &clock.request(nodes).with_banned(banned))
        {
            clock.count(report.nodes());
            self.win = (report.win_in() > Some(0)).then(|| (board.key(), report.best_move()));
        }
    }

    pub(super) fn sees_a_win(&self) -> bool {
        self.win.is_some()
    }

    pub(super) fn attacks(&mut self, board: &Board, attacks: &[Cell]) -> Vec<Edge> {
        let at_root = self.win.filter(|&(key, _)| key == board.key()).map(|(_, cell)| cell);
        let winner = at_root.or_else(|| self.engine.searcher.winning_move(board));
        let work = self.work(board, 1) * if winner.is_some() { DETOUR } else { 1 };
        let edge = |(&cell, gap): (&Cell, i64)| {
            Edge::new(cell, if Some(cell) == winner { 1 } else { number(work * grown(gap) / UNIT) }, 1)
        };
        attacks.iter().zip(self.gaps(board, attacks)).map(edge).collect()
    }

    pub(super) fn defences(&mut self, board: &Board, defences: &[Cell]) -> Vec<Edge> {
        let work = self.work(board, -1);
        let edge = |(&cell, gap): (&Cell, i64)| {
            Edge::new(cell, number(UNIT + gap), number(work * UNIT / (UNIT + gap / 2)))
        };
        defences.iter().zip(self.gaps(board, defences)).map(edge).collect()
    }

    /// The work of one step, from the attacker's lead. `sign` is -1 on the defender's turn.
    fn work(&mut self, board: &Board, sign: i64) -> i64 {
        let lead =
            sign * UNIT * i64::from(self.evaluator().evaluate(board)) / i64::from(self.evaluator().scale());
        4 * grown(2 * (CLEAR_LEAD - lead).max(0))
    }

    /// How far each move's odds lie below the best one's.
    fn gaps(&mut self, board: &Board, cells: &[Cell]) -> Vec<i64> {
        let mut moves = Vec::from_iter(cells.iter().copied().map(ScoredMove::from));
        self.evaluator().score_moves(board, &mut moves);
        let (best, scale) =
            (moves.iter().map(|it| it.score).max().unwrap_or(0), self.evaluator().move_scale());
        moves.iter().map(|it| UNIT * i64::from(best - it.score) / i64::from(scale)).collect()
    }
}

/// A stand-in for the exponential that is the same on every machine.
fn grown(logarithm: i64) -> i64 {
    (UNIT + logarithm).pow(2) / UNIT
}

fn number(units: i64) -> u16 {
    (units / UNIT).clamp(1, u16::MAX.into()) as u16
}
