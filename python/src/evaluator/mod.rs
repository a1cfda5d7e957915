//! A Python object as an `Evaluator`.
//!
//! The trait's methods cannot fail, so an exception is reported to `Scripts.failed` and the search unwinds.

mod batch;
mod moves;
mod unit;

use std::cell::OnceCell;
use std::panic::resume_unwind;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use unit::Unit;
use wuzi::board::{self, Cell, Rule};
use wuzi::evaluators::{Evaluator, Prediction, Score, ScoredMove, Setup, Subject, Term};

use crate::board::{Board, Step};
use crate::scripts::Scripts;
use crate::values::{Shared, cells};

/// Floats that are added in another order differ by less than one part in so many of the scale.
const FLOAT_PRECISION: Score = 10_000;

/// A `_scripts.Hooks`: the object's bound methods, and none for those that it does not write.
#[derive(FromPyObject)]
pub struct Hooks {
    evaluate: Py<PyAny>,
    evaluate_batch: Option<Py<PyAny>>,
    /// A `Network`'s scores for a stack of planes.
    predict: Option<Py<PyAny>>,
    batch_size: usize,
    score_moves: Option<Py<PyAny>>,
    explain: Option<Py<PyAny>>,
    explain_move: Option<Py<PyAny>>,
    reset: Option<Py<PyAny>>,
    make: Option<Py<PyAny>>,
    unmake: Option<Py<PyAny>>,
    /// Holds the `Hooks` in Python, whose life says that the object is in use.
    units: Py<PyAny>,
}

/// A `_units.Units`.
#[derive(Clone, Copy, FromPyObject)]
struct Units {
    position: Unit,
    moves: Unit,
}

/// The board that the methods are given.
struct Lent {
    board: Py<Board>,
    /// The board alone in a tuple, made once since most calls take just that.
    arguments: Py<PyTuple>,
}

impl Lent {
    fn new(py: Python, board: &board::Board) -> PyResult<Lent> {
        let board = Py::new(py, Board::lent(board.clone()))?;
        Ok(Lent { arguments: PyTuple::new(py, [&board])?.unbind(), board })
    }

    /// A board that Python has kept is left to it as it stands.
    #[inline]
    fn unshared(&mut self, py: Python, board: &board::Board) -> PyResult<&Py<Board>> {
        #[expect(deprecated, reason = "what replaces it is unsafe")]
        if self.board.get_refcnt(py) > 2 {
            *self = Lent::new(py, board)?;
        }
        Ok(&self.board)
    }

    #[inline]
    fn show(&mut self, py: Python, board: &board::Board, step: Step) -> PyResult<&Py<Board>> {
        self.unshared(py, board).inspect(|lent| lent.get().lazy().step(board, step))
    }
}

pub struct PythonEvaluator {
    hooks: Hooks,
    game: (Rule, usize),
    /// Finding them runs the user's code, so that waits until there is a position.
    units: OnceCell<Units>,
    lent: Lent,
    weights: Option<String>,
    scripts: Arc<Scripts>,
}

impl PythonEvaluator {
    pub fn new(
        hooks: Bound<PyAny>,
        setup: &Setup,
        weights: Option<String>,
        scripts: Arc<Scripts>,
    ) -> PyResult<Self> {
        let (game, lent) = ((setup.rule(), setup.size()), Lent::new(hooks.py(), &board::Board::default())?);
        Ok(PythonEvaluator { hooks: hooks.extract()?, game, units: OnceCell::new(), lent, weights, scripts })
    }

    #[inline]
    fn units(&self) -> Units {
        *self.units.get_or_init(|| {
            let found = Python::attach(|py| {
                let units = self.hooks.units.call1(py, (self.game.0.name(), self.game.1));
                units.and_then(|it| it.extract(py)).map_err(|error| self.scripts.failed(py, error, None))
            });
            found.unwrap_or_else(|summary| resume_unwind(Box::new(summary)))
        })
    }

    #[inline]
    fn attached<T>(
        &mut self,
        board: &board::Board,
        work: impl FnOnce(&mut Self, Python) -> PyResult<T>,
    ) -> T {
        let done = Python::attach(|py| {
            let lent = self.lent.unshared(py, board).map(|lent| lent.get().lazy().follow(board));
            lent.and_then(|()| work(self, py)).map_err(|error| self.report(py, error))
        });
        done.unwrap_or_else(|summary| resume_unwind(Box::new(summary)))
    }

    #[cold]
    fn report(&self, py: Python, error: PyErr) -> String {
        self.scripts.failed(py, error, Some(self.lent.board.get().get().into()))
    }

    #[inline]
    fn evaluate_at(&mut self, py: Python, board: &board::Board, step: Step) -> PyResult<Score> {
        self.lent.show(py, board, step)?;
        let score = self.hooks.evaluate.bind(py).call1(self.lent.arguments.bind(py))?;
        self.units().position.score(&score, "evaluate")
    }

    /// Runs `work` on the position after a step, with the incremental hooks around it.
    #[inline]
    fn after<T>(
        &mut self,
        py: Python,
        board: &board::Board,
        step: Step,
        work: impl FnOnce(&mut Self) -> PyResult<T>,
    ) -> PyResult<T> {
        let cell = step.stone(board.to_move()).map(|(cell, _)| Shared(cell));
        if let (Some(make), Some(cell)) = (&self.hooks.make, cell) {
            make.call1(py, (self.lent.show(py, board, step)?, cell))?;
        }
        let result = work(self)?;
        if let (Some(unmake), Some(cell)) = (&self.hooks.unmake, cell) {
            unmake.call1(py, (self.lent.show(py, board, step)?, cell))?;
        }
        Ok(result)
    }

    fn tell(&mut self, hook: fn(&Hooks) -> &Option<Py<PyAny>>, board: &board::Board, cell: Cell) {
        if hook(&self.hooks).is_some() {
            self.attached(board, |this, py| {
                let arguments = (this.lent.show(py, board, Step::Stay)?, Shared(cell));
                hook(&this.hooks).iter().try_for_each(|hook| hook.call1(py, arguments).map(drop))
            })
        }
    }

    fn explain_at(&mut self, py: Python, board: &board::Board, step: Step) -> PyResult<Vec<Term>> {
        let Some(explain) = &self.hooks.explain else {
            return Ok(vec![Term::new("position", self.evaluate_at(py, board, step)?)]);
        };
        let answer = explain.bind(py).call1((self.lent.show(py, board, step)?,))?;
        self.units().position.terms(&answer, "explain", board.size())
    }

    fn explain_move(&mut self, py: Python, board: &board::Board, cell: Cell) -> PyResult<Vec<Term>> {
        match (&self.hooks.explain_move, &self.hooks.score_moves) {
            (Some(explain), _) => {
                let answer =
                    explain.bind(py).call1((self.lent.show(py, board, Step::Stay)?, Shared(cell)))?;
                self.units().moves.terms(&answer, "explain_move", board.size())
            }
            (None, Some(_)) => Ok(vec![Term::new("move", self.score_move(board, cell)).with_cells([cell])]),
            (None, None) => self.explain_attack_and_defence(py, board, cell),
        }
    }
}

impl Evaluator for PythonEvaluator {
    fn evaluate(&mut self, board: &board::Board) -> Score {
        self.attached(board, |this, py| this.evaluate_at(py, board, Step::Stay))
    }

    fn score_moves(&mut self, board: &board::Board, moves: &mut [ScoredMove]) {
        self.attached(board, |this, py| {
            let Some(hook) = this.hooks.score_moves.as_ref().filter(|_| !moves.is_empty()) else {
                return this.attack_and_defence(py, board, moves);
            };
            let arguments = (this.lent.show(py, board, Step::Stay)?, cells(moves.iter().map(|it| it.cell)));
            let answer = hook.bind(py).call1(arguments)?;
            let scores = this.units().moves.scores(&answer, "score_moves", moves.len(), "move")?;
            moves.iter_mut().zip(scores).for_each(|(it, score)| it.score = score);
            Ok(())
        })
    }

    fn reset(&mut self, board: &board::Board) {
        // First, since it leaves the object on another board.
        self.units();
        self.attached(board, |this, py| {
            this.lent = Lent::new(py, board)?;
            this.hooks.reset.iter().try_for_each(|reset| reset.call1(py, (&this.lent.board,)).map(drop))
        })
    }

    fn make(&mut self, board: &board::Board, cell: Cell) {
        self.tell(|hooks| &hooks.make, board, cell);
    }

    fn unmake(&mut self, board: &board::Board, cell: Cell) {
        self.tell(|hooks| &hooks.unmake, board, cell);
    }

    fn explain(&mut self, board: &board::Board, subject: Subject) -> Vec<Term> {
        let (mut terms, unit) = self.attached(board, |this, py| match subject {
            Subject::Position => Ok((this.explain_at(py, board, Step::Stay)?, this.units().position)),
            Subject::Move(cell) => Ok((this.explain_move(py, board, cell)?, this.units().moves)),
        });
        // Millionths show the error of adding floats, which goes to the largest term.
        if !unit.is_whole() {
            let score = match subject {
                Subject::Position => self.evaluate(board),
                Subject::Move(cell) => self.score_move(board, cell),
            };
            let error = i64::from(score) - terms.iter().map(|it| i64::from(it.value)).sum::<i64>();
            let is_small = error.abs() <= (unit.scale / FLOAT_PRECISION).max(1).into();
            if let Some(largest) = terms.iter_mut().max_by_key(|it| it.value.abs()).filter(|_| is_small) {
                largest.value += error as Score;
            }
        }
        terms
    }

    fn scale(&self) -> Score {
        self.units().position.scale
    }

    fn move_scale(&self) -> Score {
        self.units().moves.scale
    }

    fn batch_size(&self) -> usize {
        self.hooks.batch_size
    }

    fn predict(&mut self, batch: &mut [Prediction]) {
        let Some(first) = batch.first() else { return };
        self.attached(&first.board.clone(), |this, py| this.ask_network(py, batch))
    }

    fn weights(&self) -> Option<String> {
        self.weights.clone()
    }
}
