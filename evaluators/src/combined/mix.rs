//! A weighted mean of evaluators, each on a common scale.

use wuzi_board::text::grouped;
use wuzi_board::{Board, Cell, say};

use super::shares::{self, Share};
use crate::score::MAX_HEURISTIC;
use crate::{AnyEvaluator, Evaluator, Options, Score, ScoredMove, Setup, SetupError, Subject, Term, Topic};

/// Each part's `scale`, and its `move_scale`, is brought to this.
const SCALE: Score = 1000;

/// A blend such as `mix,points=70,rays=30`.
pub struct Mix {
    shares: Vec<Share>,
    /// Those whose share is not 0.
    parts: Vec<Part>,
    /// One part's move scores.
    scored: Vec<ScoredMove>,
}

struct Part {
    name: String,
    evaluator: AnyEvaluator,
    /// From 0 to 1.
    share: f64,
    /// What its scores are multiplied by, and its move scores.
    factor: f64,
    move_factor: f64,
}

impl Mix {
    pub(crate) fn new(setup: &mut Setup) -> Result<Mix, SetupError> {
        let shares = shares::read(setup)?;
        let total: f64 = shares.iter().map(|it| f64::from(it.value)).sum();
        let part = |Share { factory, value }: &Share| {
            let evaluator =
                factory.make(&mut Setup::new(setup.rule(), setup.size(), &mut Options::default()))?;
            let (name, share) = (factory.name.clone(), f64::from(*value) / total);
            Ok(Part { name, evaluator, share, factor: 0.0, move_factor: 0.0 })
        };
        let parts = shares.iter().filter(|it| it.value > 0).map(part).collect::<Result<_, SetupError>>()?;
        Ok(Mix { shares, parts, scored: Vec::new() })
    }
}

/// To the nearest whole number.
#[inline]
fn times(score: impl Into<f64>, factor: f64) -> Score {
    let product = score.into() * factor;
    (product + 0.5_f64.copysign(product)) as Score
}

#[inline]
fn plus(sum: Score, score: Score) -> Score {
    sum.saturating_add(score).clamp(-MAX_HEURISTIC, MAX_HEURISTIC)
}

impl Evaluator for Mix {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.parts
            .iter_mut()
            .fold(0, |sum, part| plus(sum, times(part.evaluator.evaluate(board), part.factor)))
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        moves.iter_mut().for_each(|it| it.score = 0);
        for part in &mut self.parts {
            self.scored.clear();
            self.scored.extend(moves.iter().map(|it| ScoredMove::from(it.cell)));
            part.evaluator.score_moves(board, &mut self.scored);
            for (sum, it) in moves.iter_mut().zip(&self.scored) {
                sum.score = plus(sum.score, times(it.score, part.move_factor));
            }
        }
    }

    /// A Python evaluator knows its scales only once it has been reset.
    fn reset(&mut self, board: &Board) {
        for Part { evaluator, share, factor, move_factor, .. } in &mut self.parts {
            evaluator.reset(board);
            let from = |scale: Score| *share * f64::from(SCALE) / f64::from(scale.max(1));
            (*factor, *move_factor) = (from(evaluator.scale()), from(evaluator.move_scale()));
        }
    }

    fn make(&mut self, board: &Board, cell: Cell) {
        self.parts.iter_mut().for_each(|part| part.evaluator.make(board, cell));
    }

    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.parts.iter_mut().for_each(|part| part.evaluator.unmake(board, cell));
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        let (mut terms, mut sum) = (Vec::new(), 0);
        for part in &mut self.parts {
            let factor = if subject == Subject::Position { part.factor } else { part.move_factor };
            // The running total is what is rounded, so that the terms still add up.
            let mut total = 0.0;
            for term in part.evaluator.explain(board, subject) {
                let before = times(total, factor);
                total += f64::from(term.value);
                let (own, percent) = (grouped(term.value), (100.0 * part.share).round());
                let unit = grouped(times(SCALE, part.share / factor));
                terms.push(Term {
                    name: format!("{}: {}", part.name, term.name),
                    value: times(total, factor).saturating_sub(before),
                    working: Some(say!("{percent}% of {own}, from a scale of {unit}", percent, own, unit)),
                    count: None,
                    weight: None,
                    ..term
                });
            }
            let (score, whole) = (times(total, factor), sum);
            sum = plus(sum, score);
            let lost = i64::from(sum) - i64::from(whole) - i64::from(score);
            terms.extend((lost != 0).then(|| Term::about(Topic::OutOfRange, lost as Score)));
        }
        terms
    }

    fn weights(&self) -> Option<String> {
        Some(shares::to_toml(&self.shares))
    }

    fn scale(&self) -> Score {
        SCALE
    }

    fn move_scale(&self) -> Score {
        SCALE
    }
}
