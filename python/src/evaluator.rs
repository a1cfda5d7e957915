//! A Python object as an `Evaluator`.
//!
//! The trait's methods cannot fail, so an exception is reported to `Scripts.failed` and the search unwinds.

use std::panic::resume_unwind;
use std::sync::Arc;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};
use wuzi::board::{self, Cell};
use wuzi::evaluators::score::MAX_HEURISTIC;
use wuzi::evaluators::{Evaluator, Score, ScoredMove, Subject, Term};

use crate::board::Board;
use crate::interpreter::Scripts;
use crate::values::{Cells, Shared, cells};

/// A `_scripts.Hooks`: the object's bound methods, and none for those that it does not write.
#[derive(FromPyObject)]
pub struct Hooks {
    evaluate: Py<PyAny>,
    score_moves: Option<Py<PyAny>>,
    explain: Option<Py<PyAny>>,
    explain_move: Option<Py<PyAny>>,
    reset: Option<Py<PyAny>>,
    make: Option<Py<PyAny>>,
    unmake: Option<Py<PyAny>>,
    scale: Score,
}

/// The board that the methods are given.
struct Lent {
    board: Py<Board>,
    /// The board alone in a tuple, made once since most calls take just that.
    arguments: Py<PyTuple>,
}

impl Lent {
    fn new(py: Python, board: &board::Board) -> PyResult<Lent> {
        let board = Py::new(py, Board::from(board.clone()))?;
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
    fn show(&mut self, py: Python, board: &board::Board, next: Option<Cell>) -> PyResult<&Py<Board>> {
        self.unshared(py, board).inspect(|lent| lent.get().lazy().step(board, next))
    }
}

pub struct PythonEvaluator {
    hooks: Hooks,
    lent: Lent,
    weights: Option<String>,
    scripts: Arc<Scripts>,
    /// The `Hooks` in Python, whose life says that the object is in use.
    _lease: Py<PyAny>,
}

impl PythonEvaluator {
    pub fn new(hooks: Bound<PyAny>, weights: Option<String>, scripts: Arc<Scripts>) -> PyResult<Self> {
        let lent = Lent::new(hooks.py(), &board::Board::default())?;
        Ok(PythonEvaluator { hooks: hooks.extract()?, lent, weights, scripts, _lease: hooks.unbind() })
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
    fn evaluate_at(&mut self, py: Python, board: &board::Board, next: Option<Cell>) -> PyResult<Score> {
        self.lent.show(py, board, next)?;
        let score = self.hooks.evaluate.bind(py).call1(self.lent.arguments.bind(py))?;
        Ok(rounded(number(&score, "evaluate")?))
    }

    /// Runs `work` on the position after a move, with the incremental hooks around it.
    #[inline]
    fn after<T>(
        &mut self,
        py: Python,
        board: &board::Board,
        cell: Cell,
        work: impl FnOnce(&mut Self) -> PyResult<T>,
    ) -> PyResult<T> {
        if let Some(make) = &self.hooks.make {
            make.call1(py, (self.lent.show(py, board, Some(cell))?, Shared(cell)))?;
        }
        let result = work(self)?;
        if let Some(unmake) = &self.hooks.unmake {
            unmake.call1(py, (self.lent.show(py, board, Some(cell))?, Shared(cell)))?;
        }
        Ok(result)
    }

    fn tell(&mut self, hook: fn(&Hooks) -> &Option<Py<PyAny>>, board: &board::Board, cell: Cell) {
        if hook(&self.hooks).is_some() {
            self.attached(board, |this, py| {
                let arguments = (this.lent.show(py, board, None)?, Shared(cell));
                hook(&this.hooks).iter().try_for_each(|hook| hook.call1(py, arguments).map(drop))
            })
        }
    }

    fn explain_at(&mut self, py: Python, board: &board::Board, next: Option<Cell>) -> PyResult<Vec<Term>> {
        match &self.hooks.explain {
            Some(explain) => terms(explain.bind(py).call1((self.lent.show(py, board, next)?,))?, "explain"),
            None => Ok(vec![Term::new("position", self.evaluate_at(py, board, next)?)]),
        }
    }
}

impl Evaluator for PythonEvaluator {
    fn evaluate(&mut self, board: &board::Board) -> Score {
        self.attached(board, |this, py| this.evaluate_at(py, board, None))
    }

    fn score_moves(&mut self, board: &board::Board, moves: &mut [ScoredMove]) {
        self.attached(board, |this, py| {
            let Some(hook) = this.hooks.score_moves.as_ref().filter(|_| !moves.is_empty()) else {
                return moves.iter_mut().try_for_each(|it| {
                    let evaluate = |this: &mut Self| this.evaluate_at(py, board, Some(it.cell));
                    it.score = -this.after(py, board, it.cell, evaluate)?;
                    Ok(())
                });
            };
            let arguments = (this.lent.show(py, board, None)?, cells(moves.iter().map(|it| it.cell)));
            let answer = hook.bind(py).call1(arguments)?;
            let list =
                answer.try_iter().map_err(|_| wrong(&answer, "score_moves", "a score for each move"))?;
            let scores = list.take(moves.len() + 1).map(|score| number(&score?, "score_moves"));
            let scores = scores.collect::<PyResult<Vec<f64>>>()?;
            if scores.len() != moves.len() {
                let (many, count) = (if scores.len() < moves.len() { "few" } else { "many" }, moves.len());
                return Err(PyValueError::new_err(format!(
                    "score_moves gave too {many} scores for {count} moves"
                )));
            }
            moves.iter_mut().zip(scores).for_each(|(it, score)| it.score = rounded(score));
            Ok(())
        })
    }

    fn reset(&mut self, board: &board::Board) {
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
        let Subject::Move(cell) = subject else {
            return self.attached(board, |this, py| this.explain_at(py, board, None));
        };
        self.attached(board, |this, py| match (&this.hooks.explain_move, &this.hooks.score_moves) {
            (Some(explain), _) => {
                let arguments = (this.lent.show(py, board, None)?, Shared(cell));
                terms(explain.bind(py).call1(arguments)?, "explain_move")
            }
            (None, Some(_)) => Ok(vec![Term::new("move", this.score_move(board, cell)).with_cells([cell])]),
            (None, None) => {
                let theirs = this.after(py, board, cell, |this| this.explain_at(py, board, Some(cell)))?;
                let ours = |it: Term| Term::new(format!("then: {}", it.name), -it.value).with_cells(it.cells);
                Ok(theirs.into_iter().map(ours).collect())
            }
        })
    }

    fn scale(&self) -> Score {
        self.hooks.scale
    }

    fn weights(&self) -> Option<String> {
        self.weights.clone()
    }
}

#[inline]
fn number(value: &Bound<PyAny>, method: &str) -> PyResult<f64> {
    // Asking an int for a float would make one.
    let whole = value.cast_exact::<PyInt>().ok().and_then(|whole| whole.extract::<i32>().ok());
    whole
        .map(f64::from)
        .or_else(|| value.extract().ok())
        .filter(|it: &f64| !it.is_nan())
        .ok_or_else(|| wrong(value, method, "a number"))
}

/// As Python rounds. Infinity, which many write for a win, is the highest score that an evaluator may give.
#[inline]
fn rounded(number: f64) -> Score {
    let whole = number as Score;
    let rounded = if f64::from(whole) == number { whole } else { number.round_ties_even() as Score };
    rounded.clamp(-MAX_HEURISTIC, MAX_HEURISTIC)
}

#[cold]
fn wrong(value: &Bound<PyAny>, method: &str, wanted: &str) -> PyErr {
    let shown = wuzi::board::text::excerpt(&format!("{value:?}"));
    PyTypeError::new_err(format!("{method} returned {shown}, and must return {wanted}"))
}

/// The running total is what is rounded, so that the terms still add up to the score.
fn terms(answer: Bound<PyAny>, method: &str) -> PyResult<Vec<Term>> {
    let refuse = |_| wrong(&answer, method, "a list of wuzi.Term");
    let mut total = 0.0;
    let term = |term: PyResult<Bound<PyAny>>| {
        let term = term?;
        let [name, value, cells] = ["name", "value", "cells"].map(|key| term.getattr(key).map_err(refuse));
        let before = rounded(total);
        total += number(&value?, method)?;
        Ok(Term::new(name?.to_string(), rounded(total) - before).with_cells(cells?.extract::<Cells>()?.0))
    };
    answer.try_iter().map_err(refuse)?.map(term).collect()
}
