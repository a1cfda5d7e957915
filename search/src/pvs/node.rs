//! The search of one position, as a list of named steps.

use wuzi_board::{Cell, Threat};
use wuzi_evaluators::score::{self, MAX_HEURISTIC};
use wuzi_evaluators::{Evaluator, Score};

use super::frame::Node;
use super::selectivity::PLY;
use super::table::Entry;
use super::tactics::{Situation, situation};
use super::vcf;
use super::worker::Worker;
use crate::value::Value;

/// No line is longer, which bounds the stack.
const MAX_PLY: usize = 120;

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
                let depth = if self.switches.forced { node.depth } else { node.depth - PLY };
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
            return Some(Value::estimate(score));
        }
        if self.switches.razoring && score + self.selectivity.razor_margin(node.depth) <= node.alpha {
            return Some(self.win_by_fours().unwrap_or(Value::estimate(score)));
        }
        // A position in the table has been through this before.
        if known.is_none() { self.win_by_fours() } else { None }
    }

    #[inline]
    fn probe(&self) -> Option<Entry> {
        let entry = self.table.probe(self.board.key())?;
        Some(Entry { score: score::seen_from_root(entry.score, self.ply), ..entry })
    }

    #[inline]
    fn store(&self, node: Node, value: Value, best: Option<Cell>) {
        if !self.clock.expired() {
            let (score, bound) = (score::seen_from_node(value.score, self.ply), node.bound(value.score));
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
