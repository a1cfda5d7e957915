//! Many leaves in one call, for a `wuzi.Network`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use wuzi::evaluators::{Prediction, Score};

use super::PythonEvaluator;
use crate::board::{Step, planes};

impl PythonEvaluator {
    /// The answer is a row of 32-bit scores for each position: its own, and then one for each cell.
    pub(super) fn ask_network(&self, py: Python, batch: &mut [Prediction]) -> PyResult<()> {
        let predict =
            self.hooks.predict.as_ref().ok_or_else(|| PyTypeError::new_err("it is no wuzi.Network"))?;
        let size = self.game.1;
        let stack = planes(py, size, batch.iter().map(|it| (&it.board, Step::Stay)))?;
        let answer = predict.bind(py).call1((stack,))?.call_method0("tobytes")?;
        let (scores, _) = answer.extract::<&[u8]>()?.as_chunks();
        for (it, row) in batch.iter_mut().zip(scores.chunks_exact(1 + size * size)) {
            it.score = Score::from_ne_bytes(row[0]);
            for scored in &mut it.moves {
                scored.score = Score::from_ne_bytes(row[1 + scored.cell.y() * size + scored.cell.x()]);
            }
        }
        Ok(())
    }
}
