//! A node's last step: which moves it tries, and how deeply.

use wuzi_board::{Cell, CellSet, Threat};
use wuzi_evaluators::Evaluator;
use wuzi_evaluators::score::{self, MAX_HEURISTIC};

use super::defence::{Defences, defences};
use super::frame::Node;
use super::moves::{Candidate, MoveList};
use super::selectivity::{
    DEFENCE_EXTENSION, Depth, Odds, PLY, PV_GRACE, SINGULAR_DEPTH, SINGULAR_SLACK, UNGUIDED_DEPTH,
};
use super::table::Entry;
use super::tally::Tally;
use super::worker::Worker;
use crate::value::{Bound, Value};

impl<E: Evaluator> Worker<'_, E> {
    /// Tries the hash move and then the others, best first, until one refutes or the rest are not worth it.
    pub(super) fn search_moves(
        &mut self,
        mut node: Node,
        known: Option<Entry>,
        excluded: Option<Cell>,
    ) -> (Value, Option<Cell>) {
        let hash_move = known.and_then(|entry| entry.best).filter(|&cell| self.board.is_legal(cell));
        let is_unguided = hash_move.is_none() && excluded.is_none() && (node.on_pv() || node.expects_cut);
        if self.switches.reductions && is_unguided && node.depth >= UNGUIDED_DEPTH {
            node.depth -= PLY;
        }
        let mut tally = Tally::new(node);
        if let Some((cell, entry)) = hash_move.zip(known) {
            let extension = match self.singularity(node, cell, entry) {
                Ok(extension) => extension,
                Err(value) => return (value, None),
            };
            let value = self.search_move(node, cell, extension, None);
            if self.count(&mut tally, cell, value) {
                return tally.result();
            }
        }
        let cells = self.cells_to_try(&mut tally);
        let mut moves = MoveList::new();
        moves.fill(cells, self);
        while let Some(Candidate { cell, gap }) = self.next_move(&mut moves, &tally) {
            if Some(cell) == hash_move || Some(cell) == excluded || self.board.is_forbidden(cell) {
                continue;
            }
            let reduction = (tally.tried > 0).then(|| self.reduction(node, tally.tried, gap));
            let value = self.search_move(tally.node, cell, 0, reduction);
            if self.count(&mut tally, cell, value) {
                break;
            }
        }
        tally.result()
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

    /// While every move so far loses, none is skipped: pruning must never make a false win.
    #[inline]
    fn next_move(&self, moves: &mut MoveList, tally: &Tally) -> Option<Candidate> {
        if !self.switches.movecount || tally.best.score < -MAX_HEURISTIC {
            return moves.next(Odds::MAX, self);
        }
        let depth = tally.node.depth + if tally.node.on_pv() { PV_GRACE } else { 0 };
        (tally.tried < self.selectivity.move_count(depth))
            .then(|| moves.next(self.selectivity.widest_gap(depth), self))?
    }

    #[inline]
    pub(super) fn reduction(&self, node: Node, tried: usize, gap: Odds) -> Depth {
        let reduction = self.selectivity.reduction(node.depth, tried, gap, node.on_pv(), node.expects_cut);
        if self.switches.reductions { reduction } else { 0 }
    }

    /// One move's value. The first gets the whole window; a later one, given its reduction, must earn it.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        node: Node,
        cell: Cell,
        extension: Depth,
        reduction: Option<Depth>,
    ) -> Value {
        let depth = node.depth - PLY + extension + self.defence_extension(cell);
        self.after(cell, |worker| {
            let Some(reduction) = reduction else { return -worker.search(node.child(depth)) };
            let reduced = (depth - reduction).max(depth.min(1));
            let mut value = -worker.search(node.scout(reduced, reduced < depth || !node.expects_cut));
            if value.score > node.alpha && reduced < depth && value.score <= MAX_HEURISTIC {
                value = -worker.search(node.scout(depth, !node.expects_cut));
            }
            if value.score > node.alpha && node.on_pv() {
                value = -worker.search(node.child(depth));
            }
            value
        })
    }

    #[inline]
    fn defence_extension(&self, cell: Cell) -> Depth {
        let (board, mover) = (&self.board, self.board.to_move());
        let defends =
            board.strongest_threat(!mover) >= Threat::DoubleFour && !board.threat(cell, mover).is_four();
        if self.switches.forced && defends { DEFENCE_EXTENSION } else { 0 }
    }

    /// Extends the hash move if no other comes close to it. If others beat beta too, gives the cutoff instead.
    #[inline]
    fn singularity(&mut self, node: Node, cell: Cell, entry: Entry) -> Result<Depth, Value> {
        let is_trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - SINGULAR_SLACK
            && !score::is_decided(entry.score);
        if !(self.switches.singular
            && is_trusted
            && node.depth >= SINGULAR_DEPTH
            && self.ply < self.extension_limit)
        {
            return Ok(0);
        }
        let beta = (entry.score - self.selectivity.singular_margin(node.depth)).max(-MAX_HEURISTIC);
        let (others, _) = self.search_moves(
            Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node },
            None,
            Some(cell),
        );
        match others.score < beta {
            true => Ok(PLY),
            false if beta >= node.beta => Err(Value::estimate(beta)),
            false => Ok(0),
        }
    }

    /// Adds a move's value to the tally, and says whether the node is finished.
    #[inline]
    fn count(&mut self, tally: &mut Tally, cell: Cell, value: Value) -> bool {
        if self.clock.expired() {
            return true;
        }
        let refutes = value.score >= tally.node.beta;
        if refutes {
            self.history.reward(&self.board, cell, &tally.failed, tally.node.depth);
        }
        tally.add(cell, value);
        refutes
    }
}
