//! Move scores for an evaluator that writes none: attack plus defence.
//!
//! Attack is what the mover's stone on a cell gains, and defence what the opponent's there would cost. No finished game is
//! asked about, since a fitted model has never seen one.

use pyo3::prelude::*;
use wuzi::board::{Board, Cell, Threat};
use wuzi::evaluators::score::MAX_HEURISTIC;
use wuzi::evaluators::{Score, ScoredMove, Term};

use super::PythonEvaluator;
use crate::board::{Step, planes};

const FIVE: Score = MAX_HEURISTIC;
const BLOCK: Score = FIVE - 1;
/// No other move scores more.
const MOST: Score = BLOCK - 1;

/// What the rules say of a move, where it or the opponent's stone in its place would end the game.
fn ruling(board: &Board, cell: Cell) -> Option<(&'static str, Score)> {
    if board.threat(cell, board.to_move()) == Threat::Five {
        Some(("makes five", FIVE))
    } else if board.is_forbidden(cell) {
        Some(("a foul", -FIVE))
    } else if board.threat(cell, !board.to_move()) == Threat::Five {
        Some(("blocks a five", BLOCK))
    } else {
        (board.stone_count() + 1 == board.size().pow(2)).then_some(("fills the board", 0))
    }
}

/// The move, and what happens without it: the opponent takes the cell, unless that is a foul.
fn steps(board: &Board, cell: Cell) -> [Step; 2] {
    let is_foul = board.rule().has_fouls(!board.to_move()) && board.foul(cell).is_some();
    [Step::Own(cell), if is_foul { Step::Stay } else { Step::Opposing(cell) }]
}

/// The first score is the opponent's, and the second the mover's.
fn worth(then: Score, otherwise: Score) -> Score {
    (-then - otherwise).clamp(-MOST, MOST)
}

impl PythonEvaluator {
    pub(super) fn attack_and_defence(
        &mut self,
        py: Python,
        board: &Board,
        moves: &mut [ScoredMove],
    ) -> PyResult<()> {
        let mut open = Vec::with_capacity(moves.len());
        for it in moves {
            match ruling(board, it.cell) {
                Some((_, score)) => it.score = score,
                None => open.push(it),
            }
        }
        let steps = Vec::from_iter(open.iter().flat_map(|it| steps(board, it.cell)));
        let scores = self.evaluate_all(py, board, &steps)?;
        open.into_iter().zip(scores.chunks(2)).for_each(|(it, pair)| it.score = worth(pair[0], pair[1]));
        Ok(())
    }

    pub(super) fn explain_attack_and_defence(
        &mut self,
        py: Python,
        board: &Board,
        cell: Cell,
    ) -> PyResult<Vec<Term>> {
        let term = |name, value| Term::new(name, value).with_cells([cell]);
        if let Some((name, score)) = ruling(board, cell) {
            return Ok(vec![term(name, score)]);
        }
        let [own, opposing] = steps(board, cell);
        let scores = self.evaluate_all(py, board, &[own, opposing, Step::Stay])?;
        let (then, otherwise, now) = (scores[0], scores[1], scores[2]);
        if worth(then, otherwise) != -then - otherwise {
            return Ok(vec![term("move", worth(then, otherwise))]);
        } else if self.hooks.explain.is_none() {
            return Ok(vec![term("attack", -then - now), term("defence", now - otherwise)]);
        }
        let mut terms = Vec::new();
        for (when, step) in [("then", own), ("otherwise", opposing)] {
            let found = self.after(py, board, step, |this| this.explain_at(py, board, step))?;
            let reversed =
                |it: Term| Term::new(format!("{when}: {}", it.name), -it.value).with_cells(it.cells);
            terms.extend(found.into_iter().map(reversed));
        }
        Ok(terms)
    }

    fn evaluate_all(&mut self, py: Python, board: &Board, steps: &[Step]) -> PyResult<Vec<Score>> {
        if let Some(batch) = self.hooks.evaluate_batch.as_ref().filter(|_| !steps.is_empty()) {
            let answer =
                batch
                    .bind(py)
                    .call1((planes(py, board.size(), steps.iter().map(|&step| (board, step)))?,))?;
            return self.units().position.scores(&answer, "evaluate_batch", steps.len(), "position");
        }
        steps
            .iter()
            .map(|&step| self.after(py, board, step, |this| this.evaluate_at(py, board, step)))
            .collect()
    }
}
