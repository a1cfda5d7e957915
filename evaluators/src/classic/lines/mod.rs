//! `lines`: count the rows of five cells that each side can still fill.
//!
//! This is the plain definition, which looks at every line each time. `fast.rs` keeps the counts up to date.

mod explain;
mod fast;
mod index;

pub use fast::Lines;
use wuzi_board::{Board, Cell, Color, Direction};

use crate::weights::{Schema, Weight, Weights};
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

static SCHEMA: Schema = Schema::new(
    "lines",
    "A win line is five cells in a row. It is live for a side if it holds only that side's stones.\n\
                   Live lines with the same number of stones are taken in pairs, with at most one left over.",
    &[
        Weight::new("five", 100_000, "each full line: the game is won"),
        Weight::new("double four", 10_000, "each pair of 4-stone lines"),
        Weight::new("single four", 5_000, "a 4-stone line left over"),
        Weight::new("double three", 2_000, "each pair of 3-stone lines"),
        Weight::new("single three", 1_000, "a 3-stone line left over"),
        Weight::new("double two", 500, "each pair of 2-stone lines"),
        Weight::new("single two", 200, "a 2-stone line left over"),
        Weight::new("one", 10, "each 1-stone line"),
        Weight::scale(2700),
    ],
);

/// Five cells in a row, and the cells just beyond its ends.
struct WinLine {
    cells: [Cell; 5],
    beyond: [Option<Cell>; 2],
}

/// All the win lines of a board: 572 on 15x15.
fn win_lines(board: &Board) -> Vec<WinLine> {
    let mut lines = Vec::new();
    for direction in Direction::ALL {
        for first in board.cells() {
            let at = |steps| board.step(first, direction, steps);
            if let [Some(second), Some(third), Some(fourth), Some(fifth)] = [1, 2, 3, 4].map(at) {
                lines.push(WinLine { cells: [first, second, third, fourth, fifth], beyond: [at(-1), at(5)] });
            }
        }
    }
    lines
}

/// How many stones `color` has in a line, or 0 if it can never win there.
fn live_stones(board: &Board, line: &WinLine, color: Color) -> usize {
    let count = |color| line.cells.iter().filter(|&&cell| board.stone(cell) == Some(color)).count();
    let would_be_six = line.beyond.iter().flatten().any(|&cell| board.stone(cell) == Some(color));
    let is_dead = count(!color) > 0 || (would_be_six && board.rule().needs_exact_five(color));
    if is_dead { 0 } else { count(color) }
}

pub(crate) struct PlainLines {
    weights: Weights,
    /// What a single line and a pair of them are worth, by the number of stones.
    worth: [(Score, Score); 6],
}

impl PlainLines {
    pub fn new(setup: &mut Setup) -> Result<PlainLines, SetupError> {
        let weights = SCHEMA.load(setup)?;
        let each = |name| (weights.get(name), 2 * weights.get(name));
        let paired = |name| (weights.get(&format!("single {name}")), weights.get(&format!("double {name}")));
        let worth = [(0, 0), each("one"), paired("two"), paired("three"), paired("four"), each("five")];
        Ok(PlainLines { weights, worth })
    }

    /// What `count` lines with so many stones are worth together.
    #[inline]
    fn worth_of(&self, stones: usize, count: i32) -> Score {
        let (single, pair) = self.worth[stones];
        count / 2 * pair + count % 2 * single
    }

    /// One side's total, G(s) = Σ aᵢ·fᵢ(s): each weight times how often it occurs.
    fn total(&self, board: &Board, color: Color) -> Score {
        let mut counts = [0; 6];
        for line in win_lines(board) {
            counts[live_stones(board, &line, color)] += 1;
        }
        (1..=5).map(|stones| self.worth_of(stones, counts[stones])).sum()
    }

    fn lead(&self, board: &Board, color: Color) -> Score {
        self.total(board, color) - self.total(board, !color)
    }
}

impl Evaluator for PlainLines {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.lead(board, board.to_move())
    }

    /// A move scores what it adds to the mover's lead.
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let (mover, before, mut board) = (board.to_move(), self.evaluate(board), board.clone());
        for it in moves {
            board.make(it.cell);
            it.score = self.lead(&board, mover) - before;
            board.unmake();
        }
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.terms(board, subject)
    }

    fn scale(&self) -> Score {
        self.weights.get("scale")
    }

    fn weights(&self) -> Option<String> {
        Some(self.weights.to_toml())
    }
}
