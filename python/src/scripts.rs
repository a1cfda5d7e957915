use pyo3::prelude::*;
use wuzi::search::Stop;

use crate::board::Board;

/// A `_scripts.Scripts`, and the signal that its first failure raises.
pub struct Scripts {
    pub object: Py<PyAny>,
    pub stop: Stop,
}

impl Scripts {
    /// Hands an exception over, and gives it in one line.
    pub fn failed(&self, py: Python, error: PyErr, board: Option<Board>) -> String {
        self.stop.raise();
        let summary = self.object.bind(py).call_method1("failed", (error.into_value(py), board));
        summary.map_or_else(|error| error.to_string(), |summary| summary.to_string())
    }
}
