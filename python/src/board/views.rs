//! The board as strings and as numbers.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use wuzi::board::{Board, Cell, Color, Direction};

use super::Step;

/// The mover's stones, the opponent's, and whether Black is to move.
const PLANES: usize = 3;

fn letter(board: &Board, cell: Cell, color: Color) -> char {
    board.stone(cell).map_or('_', |stone| if stone == color { 'X' } else { 'O' })
}

/// From a cell to the edge, forwards with a `way` of 1 and backwards with -1.
fn onwards(board: &Board, cell: Cell, direction: Direction, way: i32) -> impl Iterator<Item = Cell> {
    (0..).map_while(move |steps| board.step(cell, direction, way * steps))
}

/// Every whole line that has room for five.
fn whole_lines(board: &Board) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let starts_one = move |&cell: &Cell| {
            board.step(cell, direction, -1).is_none() && board.step(cell, direction, 4).is_some()
        };
        board.cells().iter().filter(starts_one).map(move |first| onwards(board, first, direction, 1))
    })
}

pub fn lines(board: &Board, color: Color) -> Vec<String> {
    let spelt = |line| {
        let mut text = String::with_capacity(board.size());
        text.extend(Iterator::map(line, |cell| letter(board, cell, color)));
        text
    };
    whole_lines(board).map(spelt).collect()
}

pub fn win_lines(board: &Board) -> Vec<[Cell; 5]> {
    whole_lines(board)
        .flat_map(|line| Vec::from_iter(Vec::from_iter(line).array_windows().copied()))
        .collect()
}

/// What lies behind a cell and ahead of it, nearest first. The edge is one `O`.
pub fn rays(board: &Board, cell: Cell, direction: Direction, color: Color, reach: usize) -> (String, String) {
    let ray = |way| {
        let seen = onwards(board, cell, direction, way).skip(1).map(|cell| letter(board, cell, color));
        seen.chain(['O']).take(reach).collect()
    };
    (ray(-1), ray(1))
}

/// Appends the planes after a step, a byte for each cell.
pub fn add_planes(bytes: &mut Vec<u8>, board: &Board, step: Step) {
    let (area, start, added) = (board.size().pow(2), bytes.len(), step.stone(board.to_move()));
    let mover = added.map_or(board.to_move(), |(_, color)| !color);
    bytes.resize(start + 2 * area, 0);
    bytes.resize(start + PLANES * area, u8::from(mover == Color::Black));
    for (cell, color) in board.all_stones().chain(added) {
        bytes[start + usize::from(color != mover) * area + cell.y() * board.size() + cell.x()] = 1;
    }
}

/// The planes of each board after its step, as one NumPy array.
pub fn planes<'py, 'a>(
    py: Python<'py>,
    size: usize,
    steps: impl IntoIterator<Item = (&'a Board, Step)>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut bytes = Vec::new();
    steps.into_iter().for_each(|(board, step)| add_planes(&mut bytes, board, step));
    let flat = py.import("numpy")?.call_method1("frombuffer", (PyBytes::new(py, &bytes), "uint8"))?;
    let shape = (bytes.len() / (PLANES * size * size), PLANES, size, size);
    flat.call_method1("astype", ("float32",))?.call_method1("reshape", shape)
}
