//! Cells, colours and errors as they cross between Rust and Python. `_values.py` has the classes.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;
use wuzi::board::text::excerpt;
use wuzi::board::{self, MAX_SIZE, Shape, Threat, notation};

pub fn refuse(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A value that Python holds ready-made, so that handing it over costs nothing.
#[derive(Clone, Copy)]
pub struct Shared<T>(pub T);

pub type Cell = Shared<board::Cell>;
pub type Color = Shared<board::Color>;

macro_rules! shared {
    ($kind:ty, $table:literal, $index:expr) => {
        impl<'py> IntoPyObject<'py> for Shared<$kind> {
            type Target = PyAny;
            type Output = Bound<'py, PyAny>;
            type Error = PyErr;

            fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
                static TABLE: PyOnceLock<Py<PyList>> = PyOnceLock::new();
                let index: fn($kind) -> usize = $index;
                TABLE.import(py, "wuzi._values", $table)?.get_item(index(self.0))
            }
        }
    };
}

shared!(board::Cell, "CELLS", |cell| cell.y() * MAX_SIZE + cell.x());
shared!(board::Color, "COLORS", |color| color as usize);
shared!(Shape, "SHAPES", |shape| shape as usize);
shared!(Threat, "THREATS", |threat| threat as usize);

pub fn cells(cells: impl IntoIterator<Item = board::Cell>) -> Vec<Cell> {
    cells.into_iter().map(Shared).collect()
}

impl FromPyObject<'_, '_> for Cell {
    type Error = PyErr;

    fn extract(name: Borrowed<PyAny>) -> PyResult<Cell> {
        name.extract::<&str>()?.parse().map(Shared).map_err(refuse)
    }
}

impl FromPyObject<'_, '_> for Color {
    type Error = PyErr;

    fn extract(name: Borrowed<PyAny>) -> PyResult<Color> {
        match name.extract()? {
            "black" => Ok(Shared(board::Color::Black)),
            "white" => Ok(Shared(board::Color::White)),
            other => Err(refuse(format_args!("a colour is black or white, not '{}'", excerpt(other)))),
        }
    }
}

/// Cells as a move list such as `h8i9`, or as any iterable of them.
#[derive(Default)]
pub struct Cells(pub Vec<board::Cell>);

impl FromPyObject<'_, '_> for Cells {
    type Error = PyErr;

    fn extract(cells: Borrowed<PyAny>) -> PyResult<Cells> {
        let list = match cells.extract::<&str>() {
            Ok(text) => notation::parse_moves(text).map_err(refuse),
            Err(_) => cells.try_iter()?.map(|cell| Ok(cell?.extract::<Cell>()?.0)).collect(),
        };
        list.map(Cells)
    }
}
