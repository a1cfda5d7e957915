//! The search of one position, as a list of named steps.

use std::ops::Neg;

use arrayvec::ArrayVec;
use wuzi_board::{Cell, CellSet, Threat};
use wuzi_evaluators::score::{self, INFINITY, MAX_HEURISTIC};
use wuzi_evaluators::{Evaluator, Score};

use super::defence::{Defences, defences};
use super::moves::{Candidate, MoveList};
use super::selectivity::{Depth, Odds, PLY};
use super::table::{Bound, Entry};
use super::tactics::{Situation, situation};
use super::vcf;
use super::worker::Worker;

/// No line is longer, which bounds the stack.
const MAX_PLY: usize = 120;
const SINGULAR_DEPTH: Depth = 6 * PLY;

/// A score for the side to move. A win or loss is proven if it left out no defence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub score: Score,
    pub proven: bool,
}

impl Value {
    pub(super) fn estimate(score: Score) -> Value {
        Value { score, proven: false }
    }

    fn certain(score: Score) -> Value {
        Value { score, proven: true }
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { score: -self.score, ..self }
    }
}

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    /// Whether the parent expects this node to refute its move.
    pub expects_cut: bool,
}

impl Node {
    /// Only the principal variation has an open window.
    fn on_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the opponent after a move.
    fn child(self, depth: Depth) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, depth, expects_cut: !self.on_pv() && !self.expects_cut }
    }

    /// Asks only whether a move beats alpha.
    fn scout(self, depth: Depth, expects_cut: bool) -> Node {
        Node { alpha: -self.alpha - 1, beta: -self.alpha, depth, expects_cut }
    }
}

impl<E: Evaluator> Worker<'_, E> {
    /// The position's value, or a bound on it outside the window. It means nothing once the clock has expired.
    pub(super) fn search(&mut self, node: Node) -> Value {
        if self.clock.tick() {
            return Value::estimate(0);
        }
        if let Some(value) = self.settle_by_threats(node) {
            return value;
        }
        if node.depth <= 0 || self.ply >= MAX_PLY {
            return self.leaf(node);
        }
        let known = self.probe();
        if let Some(value) = self.cut_by_distance(node).or_else(|| cut_by_table(node, known)) {
            return value;
        }
        if let Some(value) = self.cut_by_static_score(node, known) {
            return value;
        }
        let (value, best) = self.search_moves(node, known, None);
        self.store(node, value, best);
        value
    }

    /// A finished game, a win that cannot be stopped, or the one reply to a four.
    #[inline]
    fn settle_by_threats(&mut self, node: Node) -> Option<Value> {
        match situation(&self.board) {
            Situation::Won(_, plies) => Some(Value::certain(score::win_at(self.ply + plies))),
            Situation::Lost => Some(Value::certain(-score::win_at(self.ply + 2))),
            Situation::Forced(block) => {
                let depth =
                    if self.switches.forced { node.depth + self.switches.t[19] } else { node.depth - PLY };
                Some(-self.after(block, |worker| worker.search(node.child(depth))))
            }
            Situation::Open => self.board.outcome().map(|_| Value::estimate(0)),
        }
    }

    /// The static score, unless the mover needs more and has a win by fours.
    #[inline]
    fn leaf(&mut self, node: Node) -> Value {
        let score = self.evaluate(node);
        if score < node.beta { self.win_by_fours() } else { None }.unwrap_or(Value::estimate(score))
    }

    #[inline]
    fn evaluate(&mut self, node: Node) -> Score {
        self.evaluator
            .evaluate_within(&self.board, node.alpha, node.beta)
            .clamp(-MAX_HEURISTIC, MAX_HEURISTIC)
    }

    #[inline]
    fn win_by_fours(&mut self) -> Option<Value> {
        let (_, plies) = self.switches.vcf.then(|| vcf::find(&mut self.board, &mut self.clock))??;
        Some(Value::certain(score::win_at(self.ply + plies)))
    }

    /// With no threat settled, nothing here ends sooner than a win or loss that is already in hand.
    #[inline]
    fn cut_by_distance(&self, node: Node) -> Option<Value> {
        let (best, worst) = (score::win_at(self.ply + 3), -score::win_at(self.ply + 2));
        (best <= node.alpha || worst >= node.beta)
            .then(|| Value::certain(if best <= node.alpha { best } else { worst }))
    }

    /// Futility pruning far above the window, and razoring far below it.
    #[inline]
    fn cut_by_static_score(&mut self, node: Node, known: Option<Entry>) -> Option<Value> {
        if node.on_pv() || score::is_decided(node.beta) {
            return None;
        }
        let mut score = self.evaluate(node);
        if let Some(entry) =
            known.filter(|it| !score::is_decided(it.score) && (it.is_at_least(score) || it.is_at_most(score)))
        {
            score = entry.score;
        }
        let threatened = self.board.strongest_threat(!self.board.to_move()) >= Threat::FourThree;
        if self.switches.futility
            && score - self.selectivity.futility_margin(node.depth, threatened) >= node.beta
        {
            return Some(Value::estimate(if self.switches.t[20] == 0 {
                score
            } else {
                node.beta + (score - node.beta) / 2
            }));
        }
        if self.switches.razoring && score + self.selectivity.razor_margin(node.depth) <= node.alpha {
            return Some(self.win_by_fours().unwrap_or(Value::estimate(score)));
        }
        if self.switches.null
            && !threatened
            && score >= node.beta
            && node.depth >= 4 * PLY
            && self.board.last_move().is_some()
        {
            self.board.pass();
            self.ply += 1;
            let value = -self.search(node.child(node.depth * 2 / 3 - 3 * PLY));
            self.ply -= 1;
            self.board.unmake();
            if value.score >= node.beta {
                return Some(Value::estimate(node.beta));
            }
        }
        if self.switches.t[21] == 0 && known.is_none() { self.win_by_fours() } else { None }
    }

    /// Tries the hash move and then the others, best first, until one refutes or the rest are not worth it.
    fn search_moves(
        &mut self,
        mut node: Node,
        known: Option<Entry>,
        excluded: Option<Cell>,
    ) -> (Value, Option<Cell>) {
        let hash_move = known.and_then(|entry| entry.best).filter(|&cell| self.board.is_legal(cell));
        if hash_move.is_none()
            && node.depth >= 4 * PLY
            && (node.on_pv() || node.expects_cut)
            && excluded.is_none()
        {
            node.depth -= self.switches.t[22];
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
            return moves.next(Odds::MAX);
        }
        let depth = tally.node.depth + if tally.node.on_pv() { 2 * PLY + self.switches.t[23] } else { 0 };
        (tally.tried < self.selectivity.move_count(depth))
            .then(|| moves.next(self.selectivity.widest_gap(depth)))?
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
        let mut depth = node.depth - PLY + extension;
        if self.board.strongest_threat(!self.board.to_move()) >= Threat::DoubleFour
            && !self.board.threat(cell, self.board.to_move()).is_four()
        {
            depth += PLY / 2 + self.switches.t[24];
        }
        self.after(cell, |worker| {
            let Some(reduction) = reduction else { return -worker.search(node.child(depth)) };
            let reduced = (depth - reduction).max(depth.min(1 + worker.switches.t[25]));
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

    /// Extends the hash move if no other comes close to it. If others beat beta too, gives the cutoff instead.
    #[inline]
    fn singularity(&mut self, node: Node, cell: Cell, entry: Entry) -> Result<Depth, Value> {
        let is_trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && !score::is_decided(entry.score);
        if !(self.switches.singular
            && is_trusted
            && node.depth >= SINGULAR_DEPTH + self.switches.t[26]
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
            true => Ok(PLY + self.switches.t[27]),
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

    #[inline]
    fn probe(&self) -> Option<Entry> {
        let entry = self.table.probe(self.board.key())?;
        Some(Entry { score: score::seen_from_root(entry.score, self.ply), ..entry })
    }

    #[inline]
    fn store(&self, node: Node, value: Value, best: Option<Cell>) {
        let bound = match value.score {
            score if score >= node.beta => Bound::Lower,
            score if score > node.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        if !self.clock.expired() {
            let score = score::seen_from_node(value.score, self.ply);
            self.table.store(
                self.board.key(),
                Entry { score, bound, depth: node.depth, best, proven: value.proven },
            );
        }
    }
}

/// An earlier search answers the question if it was deep enough, or found a win or loss.
#[inline]
fn cut_by_table(node: Node, known: Option<Entry>) -> Option<Value> {
    let entry = known.filter(|entry| entry.is_at_least(node.beta) || entry.is_at_most(node.alpha))?;
    let is_final = entry.is_at_least(MAX_HEURISTIC + 1) || entry.is_at_most(-MAX_HEURISTIC - 1);
    (is_final || (entry.depth >= node.depth && !node.on_pv()))
        .then_some(Value { score: entry.score, proven: entry.proven })
}

/// What the moves of one node have given so far.
struct Tally {
    /// With alpha raised by each better move.
    node: Node,
    best: Value,
    best_move: Option<Cell>,
    tried: usize,
    failed: ArrayVec<Cell, 16>,
    /// A loss is proven only if that of every move is, and none was left out.
    all_proven: bool,
}

impl Tally {
    fn new(node: Node) -> Tally {
        let best = Value::estimate(-INFINITY);
        Tally { node, best, best_move: None, tried: 0, failed: ArrayVec::new(), all_proven: true }
    }

    #[inline]
    fn add(&mut self, cell: Cell, value: Value) {
        self.tried += 1;
        self.all_proven &= value.proven;
        if value.score > self.best.score {
            self.best = value;
        }
        if value.score > self.node.alpha {
            (self.node.alpha, self.best_move) = (value.score, Some(cell));
        } else if !self.failed.is_full() {
            self.failed.push(cell);
        }
    }

    fn result(&self) -> (Value, Option<Cell>) {
        let value = match self.best.score {
            // Only fouls were near: whether far cells save Black is not known.
            score if score == -INFINITY => Value::estimate(-MAX_HEURISTIC),
            score if score < 0 => Value { score, proven: self.all_proven },
            _ => self.best,
        };
        (value, self.best_move)
    }
}
