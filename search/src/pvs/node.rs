//! The search of one position, as a list of named steps.

use wuzi_board::{Cell, Threat};
use wuzi_evaluators::score::{self, MAX_HEURISTIC};
use wuzi_evaluators::{Appraisal, Evaluator, Score};

use super::entry::{Entry, RawEval};
use super::frame::{CorrectedEval, Node};
use super::units::{Depth, PLY};
use super::volatility::Volatility;
use super::worker::{MAX_PLY, Worker};
use crate::threats::tactics::{Situation, situation};
use crate::threats::vcf;
use crate::value::{Bound, Value};

impl<E: Evaluator> Worker<'_, E> {
    /// A move's value, or a bound on it outside the window. It means nothing once the clock has expired.
    ///
    /// `node` is the opponent's. The move is made only if the table cannot answer.
    pub(super) fn search_after(&mut self, cell: Cell, mut node: Node) -> Value {
        if self.clock.tick() {
            return Value::estimate(0);
        }
        self.ply += 1;
        // 1. Transposition table probe, and internal iterative reduction if it has no move.
        let known = self.probe(self.board.key_after(cell));
        if self.ply >= MAX_PLY {
            node.depth = 0;
        } else if self.switches.reductions && known.best.is_none() {
            node.depth -= self.selectivity.internal_iterative_reduction(node);
        }
        // 2. Transposition table cutoff, or a cutoff by the static eval that it holds.
        let value = table_cutoff(node, known).unwrap_or_else(|| {
            let eval = known.raw.map(|raw| self.corrected_eval(node, known, raw, cell));
            let cut = eval.and_then(|eval| self.static_eval_cutoff(node, known, eval));
            cut.unwrap_or_else(|| self.after(cell, |worker| worker.search(node, known, eval, cell)))
        });
        self.ply -= 1;
        -value
    }

    /// `eval` is there if the table held the static eval, which has then made no cutoff.
    fn search(&mut self, node: Node, mut known: Entry, eval: Option<CorrectedEval>, last: Cell) -> Value {
        // 3. Terminal positions, and the forced reply to a four (an extension).
        if let Some(value) = self.settle_by_threats(node) {
            return self.store(node, value, known);
        }
        // 4. Mate distance pruning.
        if let Some(value) = self.mate_distance_pruning(node) {
            return value;
        }
        // 5. Static eval: stand pat at the horizon, and reverse futility pruning before it.
        let mut raw = known.raw.unwrap_or_else(|| self.raw_eval(node));
        known.raw = Some(raw);
        let (eval, mut cut) = eval.map(|eval| (eval, None)).unwrap_or_else(|| {
            let eval = self.corrected_eval(node, known, raw, last);
            (eval, self.static_eval_cutoff(node, known, eval))
        });
        // 6. Quiescence search, which in Gomoku is the search for a victory by continuous fours.
        if cut.is_none() && !raw.fours_fail && (node.depth <= 0 || !node.on_pv()) {
            if let Some(value) = self.win_by_fours() {
                return self.store(node, value, Entry::BLANK);
            }
            raw.fours_fail = true;
            known.raw = Some(raw);
            cut = self.static_eval_cutoff(node, known, eval);
        }
        if let Some(value) = cut {
            self.keep(known);
            return value;
        }

        // 7. The move loop, in `choice`.
        self.static_evals[self.ply] = eval.score;
        let depth = node.depth + self.selectivity.interest_extension(eval.interest);
        let (value, best, extension) = self.search_moves(Node { depth, ..node }, eval, known);
        // 8. Correction history, and the transposition table store.
        self.update_correction_history(node, value, raw, last);
        let value = Value { score: self.blended(value.score, node.beta, Some(node.depth)), ..value };
        self.store(node, value, Entry { best, extension, was_pv: eval.was_pv, ..known })
    }

    /// A finished game, a win that cannot be stopped, or the one reply to a four.
    #[inline]
    fn settle_by_threats(&mut self, node: Node) -> Option<Value> {
        match situation(&self.board) {
            Situation::Won(_, plies) => Some(Value::certain(score::win_at(self.ply + plies))),
            Situation::Lost => Some(Value::certain(-score::win_at(self.ply + 2))),
            Situation::Forced(_) if self.ply >= MAX_PLY => Some(Value::estimate(0)),
            Situation::Forced(block) => {
                let depth = if self.switches.forced { node.depth } else { node.depth - PLY };
                self.static_evals[self.ply] = -self.static_evals[self.ply - 1];
                Some(self.search_after(block, node.child(depth)))
            }
            Situation::Open => self.board.outcome().map(|_| Value::estimate(0)),
        }
    }

    #[inline]
    fn raw_eval(&mut self, node: Node) -> RawEval {
        let Appraisal { score, risk, promise } = self.evaluator.appraise(&self.board, node.alpha, node.beta);
        let heeded = |steps| Volatility::new(if self.switches.volatility { steps } else { 0 });
        RawEval {
            score: score.clamp(-MAX_HEURISTIC, MAX_HEURISTIC),
            risk: heeded(risk),
            promise: heeded(promise),
            is_threatened: self.board.strongest_threat(!self.board.to_move()) >= Threat::FourThree,
            fours_fail: !self.switches.vcf,
        }
    }

    #[inline]
    fn corrected_eval(&self, node: Node, known: Entry, raw: RawEval, last: Cell) -> CorrectedEval {
        let correction = self.selectivity.correction(self.history.correction_after(self.ply_mover(), last));
        let score = (raw.score + correction).clamp(-MAX_HEURISTIC, MAX_HEURISTIC);
        let eval = CorrectedEval {
            score,
            risk: raw.risk,
            promise: raw.promise,
            is_improving: self.ply < 2 || score > self.static_evals[self.ply - 2],
            is_threatened: raw.is_threatened,
            was_pv: known.was_pv || node.on_pv(),
            interest: 0,
        };
        let may_extend = self.switches.reductions && self.ply < self.extension_limit;
        if may_extend {
            CorrectedEval { interest: self.selectivity.interest(node, eval), ..eval }
        } else {
            eval
        }
    }

    /// Notes how far off the static eval was, as far as the search's bound shows it.
    #[inline]
    fn update_correction_history(&mut self, node: Node, value: Value, raw: RawEval, last: Cell) {
        let hides_error = if value.score > raw.score { Bound::Upper } else { Bound::Lower };
        if node.bound(value.score) != hides_error && !score::is_decided(value.score) && !self.clock.expired()
        {
            let error = self.selectivity.deficit(raw.score, value.score);
            self.history.update_correction(self.board.to_move(), last, error, node.depth);
        }
    }

    #[inline]
    fn win_by_fours(&mut self) -> Option<Value> {
        let (_, plies) = vcf::find(&mut self.board, &mut self.clock)?;
        Some(Value::certain(score::win_at(self.ply + plies)))
    }

    /// With no threat settled, nothing here ends sooner than a win or loss that is already in hand.
    #[inline]
    fn mate_distance_pruning(&self, node: Node) -> Option<Value> {
        let (best, worst) = (score::win_at(self.ply + 3), -score::win_at(self.ply + 2));
        (best <= node.alpha || worst >= node.beta)
            .then(|| Value::certain(if best <= node.alpha { best } else { worst }))
    }

    /// Stand pat, or reverse futility pruning far above the window. Below beta, fours come first.
    #[inline]
    fn static_eval_cutoff(&self, node: Node, known: Entry, eval: CorrectedEval) -> Option<Value> {
        let is_sharper = known.is_at_least(eval.score) || known.is_at_most(eval.score);
        let score = if is_sharper && !score::is_decided(known.score) { known.score } else { eval.score };
        let depth = node.depth + self.selectivity.horizon_extension(eval.interest);
        let value = if depth <= 0 {
            (score >= node.beta || known.raw?.fours_fail).then_some(score)
        } else {
            let may_cut = self.switches.futility && !node.on_pv() && !score::is_decided(node.beta);
            let confirmed =
                if known.is_at_least(score) && !score::is_decided(known.score) { known.depth } else { 0 };
            let is_futile =
                || score - self.selectivity.reverse_futility_margin(depth, confirmed, eval) >= node.beta;
            (may_cut && score >= node.beta && is_futile()).then_some(score)
        };
        value.map(|score| Value::estimate(self.blended(score, node.beta, None)))
    }

    #[inline]
    fn blended(&self, score: Score, beta: Score, searched: Option<Depth>) -> Score {
        if self.switches.futility { self.selectivity.blended(score, beta, searched) } else { score }
    }

    #[inline]
    fn probe(&self, key: u64) -> Entry {
        let seen_from_root =
            |entry: Entry| Entry { score: score::seen_from_root(entry.score, self.ply), ..entry };
        self.table.probe(key).map_or(Entry::BLANK, seen_from_root)
    }

    /// Keeps the value with the rest of this entry, and hands it on.
    #[inline]
    fn store(&self, node: Node, value: Value, rest: Entry) -> Value {
        let Value { score, proven } = value;
        self.keep(Entry { score, proven, bound: node.bound(score), depth: node.depth, ..rest });
        value
    }

    #[inline]
    fn keep(&self, entry: Entry) {
        if !self.clock.expired() {
            self.table.store(
                self.board.key(),
                Entry { score: score::seen_from_node(entry.score, self.ply), ..entry },
            );
        }
    }
}

/// An earlier search answers the question if it was deep enough, or found a win or loss.
#[inline]
fn table_cutoff(node: Node, known: Entry) -> Option<Value> {
    let is_final = known.is_at_least(MAX_HEURISTIC + 1) || known.is_at_most(-MAX_HEURISTIC - 1);
    let is_trusted = is_final || known.depth >= node.depth && !node.on_pv();
    (is_trusted && (known.is_at_least(node.beta) || known.is_at_most(node.alpha)))
        .then_some(Value { score: known.score, proven: known.proven })
}
