//! A node's move loop: which moves it tries, and how deeply.

use wuzi_board::{Cell, CellSet, Threat};
use wuzi_evaluators::Evaluator;
use wuzi_evaluators::score::{self, MAX_HEURISTIC};

use super::entry::Entry;
use super::frame::{CorrectedEval, Node};
use super::moves::{Candidate, MoveList};
use super::tally::Tally;
use super::units::{Depth, Odds, PLY};
use super::worker::Worker;
use crate::threats::defence::{Defences, defences};
use crate::value::Value;

/// Stones further apart cannot share a five.
const REACH: usize = 4;

impl<E: Evaluator> Worker<'_, E> {
    /// Tries the hash move and then the others, best first, until one refutes or the rest are not worth it.
    ///
    /// Gives the value, the best move, and what that was extended by for being clear.
    pub(super) fn search_moves(
        &mut self,
        node: Node,
        eval: CorrectedEval,
        known: Entry,
    ) -> (Value, Option<Cell>, Depth) {
        let hash_move = known.best.filter(|&cell| self.board.is_legal(cell));
        let (mut tally, mut clear) = (Tally::new(node, eval), (hash_move, known.extension));
        let finish = |tally: &Tally, (cell, extension)| {
            let (value, best) = tally.result();
            (value, best, if best == cell { extension } else { 0 })
        };
        if let Some(cell) = hash_move {
            self.table.prefetch(self.board.key_after(cell));
            let value = self.search_move(&tally, Candidate { cell, gap: 0 }, known.extension);
            if self.count(&mut tally, cell, value) {
                return finish(&tally, clear);
            }
        }
        let cells = self.cells_to_try(&mut tally);
        let mut moves = MoveList::new();
        moves.fill(cells, self);
        while let Some(candidate @ Candidate { cell, gap }) = self.next_move(&mut moves, &mut tally) {
            if Some(cell) == hash_move || self.board.is_forbidden(cell) {
                continue;
            }
            let extension = if gap == 0 { self.selectivity.clear_extension(moves.next_gap()) } else { 0 };
            if extension > 0 {
                clear = (Some(cell), extension);
            }
            let value = self.search_move(&tally, candidate, extension);
            if self.count(&mut tally, cell, value) {
                break;
            }
        }
        finish(&tally, clear)
    }

    /// The defences against a threat, or else the cells near the stones. Tells the tally what is left out.
    fn cells_to_try(&mut self, tally: &mut Tally) -> CellSet {
        let defences = if self.switches.threats { defences(&mut self.board) } else { None };
        let Some(Defences { cells, plies_to_loss, complete }) = defences else {
            tally.all_proven = false;
            return self.board.near_cells();
        };
        tally.all_proven &= complete;
        tally.best.score = tally.best.score.max(-score::win_at(self.ply + plies_to_loss));
        cells
    }

    /// Late move pruning (LMP). While every move so far loses, none is skipped: pruning must never make a false win.
    #[inline]
    fn next_move(&self, moves: &mut MoveList, tally: &mut Tally) -> Option<Candidate> {
        if !self.switches.movecount || tally.best.score < -MAX_HEURISTIC {
            return moves.next(Odds::MAX, self);
        }
        moves.next(self.selectivity.late_move_pruning_gap(tally)?, self)
    }

    /// One move's value. The first gets the whole window; a later one is reduced, and must earn it.
    #[inline]
    pub(super) fn search_move(&mut self, tally: &Tally, candidate: Candidate, extension: Depth) -> Value {
        let (node, Candidate { cell, gap }) = (tally.node, candidate);
        let (may_extend, threat) =
            (self.ply < self.extension_limit, self.board.threat(cell, self.board.to_move()));
        let extension = if may_extend { extension } else { 0 } + self.defence_extension(threat);
        let mut depth = node.depth - PLY + extension;
        if tally.tried == 0 {
            return self.search_after(cell, node.child(depth));
        }
        // Late move reductions (LMR), with a null window.
        let is_aloof =
            (0..2).all(|ago| self.board.recent_move(ago).is_some_and(|it| it.distance(cell) > REACH));
        let reduction = if self.switches.reductions {
            self.selectivity.late_move_reduction(tally, gap, threat, is_aloof)
        } else {
            0
        };
        let reduced = (depth - reduction).max(depth.min(1));
        let mut value = self.search_after(cell, node.scout(reduced, reduced < depth || !node.expects_cut));
        // A reduced move that beats alpha is searched again at full depth...
        if value.score > node.alpha && reduced < depth && value.score <= MAX_HEURISTIC {
            let extension = self.selectivity.second_search_extension(value.score, tally);
            depth = reduced.max(depth + if may_extend { extension } else { extension.min(0) });
            value = self.search_after(cell, node.scout(depth, !node.expects_cut));
        }
        // ...and on the principal variation with the full window.
        if value.score > node.alpha && node.on_pv() {
            value = self.search_after(cell, node.child(depth));
        }
        value
    }

    #[inline]
    fn defence_extension(&self, threat: Threat) -> Depth {
        let defends =
            self.board.strongest_threat(!self.board.to_move()) >= Threat::DoubleFour && !threat.is_four();
        if self.switches.forced && defends { self.selectivity.defence_extension() } else { 0 }
    }

    /// Adds a move's value to the tally, and says whether the node is finished.
    #[inline]
    fn count(&mut self, tally: &mut Tally, cell: Cell, value: Value) -> bool {
        if self.clock.expired() {
            return true;
        }
        let refutes = value.score >= tally.node.beta;
        if refutes && self.switches.history {
            let changes = self.selectivity.bonus_and_malus(tally.node.depth);
            self.history.update(&self.board, cell, &tally.failed, changes);
        }
        tally.add(cell, value);
        refutes
    }
}
