//! A board from what people have at hand: a move list, any iterable of moves, or an array of the position.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use wuzi::board::{self, Board, DEFAULT_SIZE, Rule};

use crate::values::{Color, cells_on, refuse, turn_on};

pub fn board_of(moves: Option<&Bound<PyAny>>, rule: Rule, size: Option<usize>) -> PyResult<Board> {
    let board = Board::new(size.unwrap_or(DEFAULT_SIZE), rule).map_err(refuse)?;
    let Some(moves) = moves else { return Ok(board) };
    if let Ok(text) = moves.cast::<PyString>() {
        return Board::from_text(board.size(), rule, text.to_str()?).map_err(refuse);
    }
    let position = moves.py().import("wuzi._grids")?.call_method1("position_in", (moves,))?;
    if let Some((black, white, to_move, width)) = position.extract::<Option<(_, _, _, usize)>>()? {
        if let Some(size) = size.filter(|&size| size != width) {
            return Err(refuse(format_args!("the array is {width}x{width}, but size is {size}")));
        }
        return of_stones([&black, &white], to_move, rule, width);
    }
    let pair = moves.cast::<PyTuple>().ok().and_then(|pair| pair.extract::<(usize, usize)>().ok());
    if let Some((x, y)) = pair.filter(|&(x, y)| x.max(y) < board.size()) {
        return Err(refuse(format_args!("write [({x}, {y})] for one move, or [{x}, {y}] for two actions")));
    }
    let turns = moves.try_iter()?.map(|turn| turn_on(board.size(), &turn?));
    let turns = turns.collect::<PyResult<Vec<_>>>()?;
    board.after(turns).map_err(refuse)
}

pub fn of_stones(sides: [&Bound<PyAny>; 2], to_move: Color, rule: Rule, size: usize) -> PyResult<Board> {
    Board::new(size, rule).map_err(refuse)?;
    let mut stones = Vec::new();
    for (color, cells) in board::Color::ALL.into_iter().zip(sides) {
        stones.extend(cells_on(size, cells)?.into_iter().map(|cell| (cell, color)));
    }
    Board::from_stones(size, rule, stones, to_move.0).map_err(refuse)
}
