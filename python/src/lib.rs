//! `wuzi._native`: the board, and `wuzi_api` with evaluators and searchers that are written in Python.
//!
//! The package around it has the docstrings, the types and the defaults.

mod board;
mod call;
mod evaluator;
mod interpreter;
mod questions;
mod records;
mod scripts;
mod searcher;
mod values;

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::prelude::*;

/// Runs the `wuzi` command, and gives its exit status. `scripts` is a `_scripts.Scripts`.
#[pyfunction]
fn command(py: Python, arguments: Vec<OsString>, scripts: Py<PyAny>) -> u8 {
    let registry = interpreter::registry(scripts, Default::default());
    // What unwinds has been reported already.
    py.detach(|| catch_unwind(AssertUnwindSafe(|| wuzi::run_with(&registry, arguments))).unwrap_or(1))
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use super::{
        board::Board,
        command,
        questions::{
            Answer, best, check, compare, explain, play_shard, rate, review, snapshot, solve, trace,
        },
        records::{Record, read_games, read_selfplay},
        searcher::Game,
    };
}
