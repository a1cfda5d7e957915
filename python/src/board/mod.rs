//! `wuzi.Board`.

mod lazy;
mod setup;
mod step;
mod views;

use std::sync::{Mutex, MutexGuard, PoisonError};

use lazy::LazyBoard;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
pub use step::Step;
pub use views::{add_planes, planes};
use wuzi::api::Show;
use wuzi::board::notation::write_moves;
use wuzi::board::{self, DEFAULT_SIZE, Direction, Outcome, Shape, Threat};

use crate::values::{Cell, Color, Move, Shared, cell_on, cells, cells_on, refuse, turn_on};

/// A position, with the moves that led to it: `Board("h8i9", rule="freestyle", size=15)`.
///
/// A cell is a string such as "h8", or (x, y), or the action y * size + x. In place of moves it takes a square
/// array [y, x] of 0, 1 for Black and 2 or -1 for White, or `planes`. Where a colour is left out, it is the side to move.
#[pyclass(frozen, mapping, module = "wuzi")]
pub struct Board {
    lazy: Mutex<LazyBoard>,
    /// An evaluator's board lists only stones as its moves, since a search passes where no player would.
    lists_passes: bool,
}

impl From<board::Board> for Board {
    fn from(board: board::Board) -> Board {
        Board { lazy: Mutex::new(LazyBoard::new(board)), lists_passes: true }
    }
}

impl Board {
    pub fn lent(board: board::Board) -> Board {
        Board { lists_passes: false, ..board.into() }
    }

    #[inline]
    pub fn lazy(&self) -> MutexGuard<'_, LazyBoard> {
        self.lazy.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self) -> board::Board {
        self.look(Clone::clone)
    }

    fn look<T>(&self, look: impl FnOnce(&board::Board) -> T) -> T {
        look(self.lazy().get())
    }

    fn look_as<T>(&self, color: Option<Color>, look: impl FnOnce(&board::Board, board::Color) -> T) -> T {
        self.look(|board| look(board, color.map_or(board.to_move(), |color| color.0)))
    }

    fn look_at<T>(
        &self,
        cell: &Bound<PyAny>,
        color: Option<Color>,
        look: impl FnOnce(&board::Board, board::Cell, board::Color) -> T,
    ) -> PyResult<T> {
        let cell = cell_on(self.size(), cell)?;
        self.look_as(color, |board, color| match board.contains(cell) {
            true => Ok(look(board, cell, color)),
            false => Err(refuse(format_args!("{cell} is off this {0}x{0} board", board.size()))),
        })
    }
}

/// What pickling keeps: the two sides' set-up stones, the first mover, the rule and the size; and the turns.
type Pickled<'py> = (Bound<'py, PyAny>, (String, String, Color, &'static str, usize), Vec<Move>);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (moves = None, rule = "freestyle", size = None))]
    fn new(moves: Option<&Bound<PyAny>>, rule: &str, size: Option<usize>) -> PyResult<Board> {
        setup::board_of(moves, rule.parse().map_err(refuse)?, size).map(Board::from)
    }

    /// A position that is set up and not played, as a puzzle is.
    #[staticmethod]
    #[pyo3(signature = (black, white, to_move = Shared(board::Color::Black), rule = "freestyle", size = DEFAULT_SIZE))]
    fn from_stones(
        black: &Bound<PyAny>,
        white: &Bound<PyAny>,
        to_move: Color,
        rule: &str,
        size: usize,
    ) -> PyResult<Board> {
        setup::of_stones([black, white], to_move, rule.parse().map_err(refuse)?, size).map(Board::from)
    }

    /// The width and the height.
    #[getter]
    pub fn size(&self) -> usize {
        self.lazy().size()
    }

    /// "freestyle", "standard" or "renju".
    #[getter]
    fn rule(&self) -> &'static str {
        self.look(|board| board.rule().name())
    }

    /// Whose turn it is.
    #[getter]
    fn to_move(&self) -> Color {
        self.look(|board| Shared(board.to_move()))
    }

    /// Whose turn it is not.
    #[getter]
    fn opponent(&self) -> Color {
        self.look(|board| Shared(!board.to_move()))
    }

    /// The moves that led here.
    #[getter]
    fn moves(&self) -> Vec<Move> {
        self.lazy()
            .turns()
            .iter()
            .filter(|turn| turn.is_some() || self.lists_passes)
            .map(|&turn| turn.into())
            .collect()
    }

    /// "black", "white" or "draw", or None while the game goes on.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.look(board::Board::outcome).map(result_name)
    }

    /// A 64-bit hash of the stones and the side to move, the same on every machine.
    #[getter]
    fn key(&self) -> u64 {
        self.look(board::Board::key)
    }

    /// Plays a move, or "pass". A Renju foul may be played, and White has then won.
    fn push(&self, cell: &Bound<PyAny>) -> PyResult<()> {
        let turn = turn_on(self.size(), cell)?;
        self.lazy().change(|board| board.play_turn(turn)).map_err(refuse)
    }

    /// Takes the last move back, and returns it.
    fn pop(&self) -> PyResult<Move> {
        let unmake = |board: &mut board::Board| loop {
            let turn = (board.ply() > 0).then(|| board.unmake())?;
            if turn.is_some() || self.lists_passes {
                return Some(turn);
            }
        };
        self.lazy()
            .change(unmake)
            .map(Move::from)
            .ok_or_else(|| PyIndexError::new_err("no move to take back"))
    }

    /// Another board with the same moves.
    fn copy(&self) -> Board {
        Board { lists_passes: self.lists_passes, ..self.get().into() }
    }

    /// One side's stones.
    #[pyo3(signature = (color = None))]
    fn stones(&self, color: Option<Color>) -> Vec<Cell> {
        self.look_as(color, |board, color| cells(board.stones(color)))
    }

    /// The cells without a stone.
    fn empty_cells(&self) -> Vec<Cell> {
        self.look(|board| cells(board.empty_cells()))
    }

    /// The empty cells but for the mover's fouls. With `near`, only those within two of a stone.
    #[pyo3(signature = (*, near = false))]
    fn legal_moves(&self, near: bool) -> Vec<Cell> {
        self.look(|board| {
            let empty = if near { board.near_cells() } else { board.empty_cells() };
            cells(empty.iter().filter(|&cell| board.outcome().is_none() && board.is_legal(cell)))
        })
    }

    /// Whether six in a row would not win for this side.
    #[pyo3(signature = (color = None))]
    fn needs_exact_five(&self, color: Option<Color>) -> bool {
        self.look_as(color, |board, color| board.rule().needs_exact_five(color))
    }

    /// Every row, column and diagonal with room for five, as "__XXO___": X is this side's, and O the other's.
    #[pyo3(signature = (color = None))]
    fn lines(&self, color: Option<Color>) -> Vec<String> {
        self.look_as(color, views::lines)
    }

    /// The cells of every five in a row, 572 on 15x15. They depend on the size alone, so ask once.
    fn win_lines(&self) -> Vec<(Cell, Cell, Cell, Cell, Cell)> {
        self.look(views::win_lines).into_iter().map(|line| line.map(Shared).into()).collect()
    }

    /// For each of a cell's four lines, what lies behind it and ahead: nearest first, spelt as in `lines`.
    /// The edge is one O.
    #[pyo3(signature = (cell, color = None, reach = 4))]
    fn rays(
        &self,
        cell: &Bound<PyAny>,
        color: Option<Color>,
        reach: usize,
    ) -> PyResult<[(String, String); 4]> {
        self.look_at(cell, color, |board, cell, color| {
            Direction::ALL.map(|direction| views::rays(board, cell, direction, color, reach))
        })
    }

    /// What a stone on an empty cell would make along its row, its column, and its rising and falling diagonals.
    #[pyo3(signature = (cell, color = None))]
    fn shapes(&self, cell: &Bound<PyAny>, color: Option<Color>) -> PyResult<[Shared<Shape>; 4]> {
        self.look_at(cell, color, |board, cell, color| board.prospect(cell).shapes(color).map(Shared))
    }

    /// What a stone on an empty cell would make on its four lines together. A foul makes nothing.
    #[pyo3(signature = (cell, color = None))]
    fn threat(&self, cell: &Bound<PyAny>, color: Option<Color>) -> PyResult<Shared<Threat>> {
        self.look_at(cell, color, |board, cell, color| Shared(board.threat(cell, color)))
    }

    /// The threat of every cell that has one.
    #[pyo3(signature = (color = None))]
    fn threats<'py>(&self, py: Python<'py>, color: Option<Color>) -> PyResult<Bound<'py, PyDict>> {
        let threats = self.look_as(color, |board, color| {
            let all =
                board.empty_cells().iter().map(|cell| (Shared(cell), Shared(board.threat(cell, color))));
            Vec::from_iter(all.filter(|(_, threat)| threat.0 != Threat::None))
        });
        threats.into_py_dict(py)
    }

    /// Black's Renju fouls, whoever is to move: each cell with "double three", "double four" or "overline".
    fn fouls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let named = |(cell, foul): (_, board::Foul)| (Shared(cell), foul.to_string());
        self.look(|board| Vec::from_iter(board.fouls().map(named))).into_py_dict(py)
    }

    /// Whether a cell's own four lines look like a foul for this side. Rarely, it is none after all.
    #[pyo3(signature = (cell, color = None))]
    fn looks_foul(&self, cell: &Bound<PyAny>, color: Option<Color>) -> PyResult<bool> {
        self.look_at(cell, color, |board, cell, color| board.prospect(cell).threat(color) == Threat::Suspect)
    }

    /// A float32 array [plane, y, x]: the mover's stones, the opponent's, and all ones if Black is to move.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        planes(py, self.size(), [(&self.get(), Step::Stay)])?.get_item(0)
    }

    /// The `planes` after each of these moves, as one array [move, plane, y, x].
    fn planes_after<'py>(&self, py: Python<'py>, moves: &Bound<PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (board, moves) = (self.get(), cells_on(self.size(), moves)?);
        if let Some(cell) = moves.iter().find(|&&cell| !board.is_empty(cell)) {
            return Err(refuse(format_args!("{cell} is not an empty cell")));
        }
        planes(py, board.size(), moves.into_iter().map(|cell| (&board, Step::Own(cell))))
    }

    /// The board as a picture, with its moves numbered.
    fn svg(&self) -> String {
        Show::new(self.get()).ask().svg()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __getitem__(&self, cell: &Bound<PyAny>) -> PyResult<Option<Color>> {
        self.look_at(cell, None, |board, cell, _| board.stone(cell).map(Shared))
    }

    fn __eq__(&self, other: &Board) -> bool {
        let identity = |board: &board::Board| (board.key(), board.rule(), board.size());
        self.look(identity) == other.look(identity)
    }

    fn __str__(&self) -> String {
        self.look(ToString::to_string).trim_end().into()
    }

    fn __repr__(&self) -> String {
        let game = format!("rule='{}', size={}", self.rule(), self.size());
        self.look(|board| {
            let (moves, [black, white]) = (board.turns(), stone_lists(board));
            if board.start().key() == 0 {
                return format!("Board('{}', {game})", write_moves(&moves));
            }
            let mover = result_name(Outcome::Win(board.to_move()));
            format!("Board.from_stones('{black}', '{white}', '{mover}', {game})")
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Pickled<'py>> {
        let start = self.look(board::Board::start);
        let [black, white] = stone_lists(&start);
        let set_up = (black, white, Shared(start.to_move()), start.rule().name(), start.size());
        let turns = self.lazy().turns().iter().map(|&turn| turn.into()).collect();
        Ok((py.get_type::<Board>().getattr("from_stones")?, set_up, turns))
    }

    fn __setstate__(&self, turns: Vec<Bound<PyAny>>) -> PyResult<()> {
        turns.iter().try_for_each(|turn| self.push(turn))
    }
}

fn stone_lists(board: &board::Board) -> [String; 2] {
    board::Color::ALL.map(|color| write_moves(&Vec::from_iter(board.stones(color))))
}

pub fn result_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(board::Color::Black) => "black",
        Outcome::Win(board::Color::White) => "white",
        Outcome::Draw => "draw",
    }
}
