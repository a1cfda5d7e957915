//! Cells, colours and errors as they cross between Rust and Python. `_values.py` has the classes.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyList, PyString};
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

/// A cell by its name, as `(x, y)`, or as the action `y * size + x`. One with a name may lie off the board.
pub fn cell_on(size: usize, cell: &Bound<PyAny>) -> PyResult<board::Cell> {
    if let Ok(name) = cell.cast::<PyString>() {
        return name.to_str()?.parse().map_err(refuse);
    }
    let whole = |it: &Bound<PyAny>| {
        let number = it.extract::<f64>().ok().filter(|_| !it.is_instance_of::<PyBool>());
        number.filter(|number| number.fract() == 0.0).map(|number| number as isize)
    };
    let numbers: Option<Vec<isize>> = match cell.try_iter() {
        Ok(items) => items.take(3).map(|it| whole(&it.ok()?)).collect(),
        Err(_) => whole(cell).map(|action| vec![action]),
    };
    let (width, shown) = (size as isize, || excerpt(&format!("{cell:?}")));
    let (x, y) = match numbers.as_deref() {
        Some(&[action]) => (action.rem_euclid(width), action.div_euclid(width)),
        Some(&[x, y]) => (x, y),
        _ => {
            let cause = format!("a cell is a name such as 'h8', (x, y) or an action number, not {}", shown());
            return Err(PyTypeError::new_err(cause));
        }
    };
    let is_inside = [x, y].iter().all(|it| (0..width).contains(it));
    board::Cell::new(x as usize, y as usize).filter(|_| is_inside).ok_or_else(|| {
        let (last, last_action) = (size - 1, size * size - 1);
        refuse(format_args!(
            "{} is off this {size}x{size} board: x and y are 0 to {last}, and an action 0 to {last_action}",
            shown()
        ))
    })
}

/// A move list such as `h8i9`, or any iterable of cells.
pub fn cells_on(size: usize, cells: &Bound<PyAny>) -> PyResult<Vec<board::Cell>> {
    match cells.cast::<PyString>() {
        Ok(text) => notation::parse_moves(text.to_str()?).map_err(refuse),
        Err(_) => cells.try_iter()?.map(|cell| cell_on(size, &cell?)).collect(),
    }
}

/// The same for a move, which may be a pass.
pub fn turn_on(size: usize, turn: &Bound<PyAny>) -> PyResult<board::Move> {
    let is_pass =
        || turn.extract().is_ok_and(|word| notation::parse_turns(word) == Ok(vec![board::Move::Pass]));
    cell_on(size, turn)
        .map(board::Move::from)
        .or_else(|error| is_pass().then_some(board::Move::Pass).ok_or(error))
}

/// A cell, or "pass".
#[derive(IntoPyObject)]
pub enum Move {
    Stone(Cell),
    Pass(&'static str),
}

impl From<Option<board::Cell>> for Move {
    fn from(turn: Option<board::Cell>) -> Move {
        turn.map_or(Move::Pass("pass"), |cell| Move::Stone(Shared(cell)))
    }
}
