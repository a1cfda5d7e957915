//! `strings`: the user's own table of strings, such as `"_XXX_" = 700`, counted along every line.
//!
//! This is the plain definition, which spells out every line each time. `fast.rs` keeps the totals up to date.

mod alphabet;
mod explain;
mod fast;
mod table;

pub use fast::Strings;
use table::Table;
use wuzi_board::{Board, Cell, Color, Direction};

use crate::score::MAX_HEURISTIC;
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

/// A whole row, column or diagonal, with no cell for the edge at each end.
type Line = Vec<Option<Cell>>;

fn line_through(board: &Board, cell: Cell, direction: Direction) -> Line {
    let first = -((1..).take_while(|&steps| board.step(cell, direction, -steps).is_some()).count() as i32);
    let cells = (first..).map_while(|steps| board.step(cell, direction, steps)).map(Some);
    [None].into_iter().chain(cells).chain([None]).collect()
}

fn all_lines(board: &Board) -> impl Iterator<Item = (Direction, Line)> {
    let starts =
        Direction::ALL.into_iter().flat_map(|direction| board.cells().iter().map(move |it| (direction, it)));
    starts
        .filter(|&(direction, cell)| board.step(cell, direction, -1).is_none())
        .map(|(direction, cell)| (direction, line_through(board, cell, direction)))
}

/// A line as one side reads it, perhaps with one more stone of its own.
fn spell(board: &Board, line: &Line, side: Color, added: Option<Cell>) -> Vec<u8> {
    let letter = |&cell: &Option<Cell>| match cell.map(|cell| board.stone(cell)) {
        Some(stone) if stone == Some(side) || cell == added => b'X',
        Some(None) => b'_',
        _ => b'O',
    };
    line.iter().map(letter).collect()
}

/// Where the stretches start that spell a string, forwards or backwards.
fn find(string: &str, letters: &[u8]) -> impl Iterator<Item = usize> {
    let spells = move |stretch: &[u8]| {
        stretch == string.as_bytes() || stretch.iter().rev().copied().eq(string.bytes())
    };
    letters
        .windows(string.len())
        .enumerate()
        .filter(move |(_, stretch)| spells(stretch))
        .map(|(start, _)| start)
}

pub(crate) struct PlainStrings {
    table: Table,
}

impl PlainStrings {
    pub(crate) fn new(setup: &mut Setup) -> Result<PlainStrings, SetupError> {
        let table = Table::parse(setup.take_weights().unwrap_or(Table::BUILT_IN));
        Ok(PlainStrings { table: table.map_err(SetupError::Weights)? })
    }

    fn worth(&self, letters: &[u8]) -> i64 {
        self.table
            .strings
            .iter()
            .map(|(string, value)| find(string, letters).count() as i64 * i64::from(*value))
            .sum()
    }

    fn total(&self, board: &Board, side: Color) -> i64 {
        all_lines(board).map(|(_, line)| self.worth(&spell(board, &line, side, None))).sum()
    }

    /// What a stone on the cell would add to its side's total.
    fn gain(&self, board: &Board, cell: Cell, side: Color) -> i64 {
        let along = |line: Line| {
            self.worth(&spell(board, &line, side, Some(cell))) - self.worth(&spell(board, &line, side, None))
        };
        Direction::ALL.into_iter().map(|direction| along(line_through(board, cell, direction))).sum()
    }

    /// The mover's amount, plus `defence_percent` of the opponent's.
    #[inline]
    fn combined(&self, own: i64, opposing: i64) -> Score {
        in_band(own + opposing * i64::from(self.table.defence_percent) / 100)
    }
}

#[inline]
fn in_band(score: i64) -> Score {
    score.clamp((-MAX_HEURISTIC).into(), MAX_HEURISTIC.into()) as Score
}

impl Evaluator for PlainStrings {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.combined(self.total(board, board.to_move()), -self.total(board, !board.to_move()))
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let mover = board.to_move();
        for it in moves {
            it.score = self.combined(self.gain(board, it.cell, mover), self.gain(board, it.cell, !mover));
        }
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.terms(board, subject)
    }

    fn scale(&self) -> Score {
        self.table.scale
    }

    fn weights(&self) -> Option<String> {
        Some(self.table.to_toml())
    }
}
