//! From Python's numbers to scores, which are whole.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use wuzi::evaluators::score::MAX_HEURISTIC;
use wuzi::evaluators::{Score, Term};

use crate::values::cells_on;

/// Beyond this, multiplied scores grow by their logarithm. So a 10**9 for a five keeps its place beside a 10**6.
const KNEE: f64 = 8e8;
/// Leaves room for the largest float.
const SLOPE: f64 = 1e5;

/// A `_units.Unit`.
#[derive(Clone, Copy, FromPyObject)]
pub struct Unit {
    factor: f64,
    pub scale: Score,
}

impl Unit {
    pub fn is_whole(self) -> bool {
        self.factor == 1.0
    }

    /// What a method returned, as a score.
    #[inline]
    pub fn score(self, value: &Bound<PyAny>, method: &str) -> PyResult<Score> {
        number(value, method).map(|number| self.rounded(number))
    }

    /// What a method returned for so many moves or positions.
    pub fn scores(
        self,
        answer: &Bound<PyAny>,
        method: &str,
        count: usize,
        kind: &str,
    ) -> PyResult<Vec<Score>> {
        let list =
            answer.try_iter().map_err(|_| wrong(answer, method, &format!("a score for each {kind}")))?;
        let scores: Vec<Score> =
            list.take(count + 1).map(|it| self.score(&it?, method)).collect::<PyResult<_>>()?;
        if scores.len() != count {
            let many = if scores.len() < count { "few" } else { "many" };
            return Err(PyValueError::new_err(format!(
                "{method} gave too {many} scores for {count} {kind}s"
            )));
        }
        Ok(scores)
    }

    /// The running total is what is rounded, so that the terms still add up to the score.
    pub fn terms(self, answer: &Bound<PyAny>, method: &str, size: usize) -> PyResult<Vec<Term>> {
        let refuse = |_| wrong(answer, method, "a list of wuzi.Term");
        let mut total = 0.0;
        let term = |term: PyResult<Bound<PyAny>>| {
            let term = term?;
            let [name, value, cells] =
                ["name", "value", "cells"].map(|key| term.getattr(key).map_err(refuse));
            let before = self.rounded(total);
            total += number(&value?, method)?;
            Ok(Term::new(name?.to_string(), self.rounded(total) - before)
                .with_cells(cells_on(size, &cells?)?))
        };
        answer.try_iter().map_err(refuse)?.map(term).collect()
    }

    /// As Python rounds. Infinity, which many write for a win, is the highest score that an evaluator may give.
    #[inline]
    fn rounded(self, number: f64) -> Score {
        let number = match number * self.factor {
            large if large.abs() > KNEE && !self.is_whole() => {
                (KNEE + SLOPE * (large.abs() / KNEE).ln()).copysign(large)
            }
            usual => usual,
        };
        let whole = number as Score;
        let rounded = if f64::from(whole) == number { whole } else { number.round_ties_even() as Score };
        rounded.clamp(-MAX_HEURISTIC, MAX_HEURISTIC)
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

#[cold]
fn wrong(value: &Bound<PyAny>, method: &str, wanted: &str) -> PyErr {
    let shown = wuzi::board::text::excerpt(&format!("{value:?}"));
    PyTypeError::new_err(format!("{method} returned {shown}, and must return {wanted}"))
}
