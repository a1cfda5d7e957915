//! `rays`, kept up to date. A stone changes only the cells on its four lines, so only those are read again.

use wuzi_board::{Board, Cell, Color};

use super::PlainRays;
use crate::classic::cell_table::{CellScorer, CellTable};
use crate::classic::form::Form;
use crate::classic::pair_table::PairTable;
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

struct Matrix {
    plain: PlainRays,
    /// A line's reading is its two forms, in one byte.
    by_reading: Box<[Score; 256]>,
}

impl CellScorer for Matrix {
    #[inline]
    fn worth(&self, _: &Board, _: Cell, _: Color, lines: [u8; 4]) -> Score {
        let weight = |line: usize| self.by_reading[usize::from(lines[line])];
        (weight(0) + weight(1) + weight(2) + weight(3)).min(self.plain.by_form[Form::Five as usize])
    }
}

/// Reads eight rays from every empty cell, and weighs each opposite pair in a matrix.
///
/// Its options are `classes=20|31` and `pairing=on|off`.
pub struct Rays {
    table: CellTable<Matrix>,
}

impl Rays {
    /// Makes the evaluator, with the setup's options, and its weights if it has any.
    pub fn new(setup: &mut Setup) -> Result<Rays, SetupError> {
        let plain = PlainRays::new(setup)?;
        let readings = PairTable::new(|color, rays| {
            let [first, second] = plain.forms(rays, setup.rule().needs_exact_five(color));
            first as u8 | (second as u8) << 4
        });
        let weight = |reading: usize| plain.by_form[reading % Form::LIMIT] + plain.by_form[reading >> 4];
        let matrix = Matrix { by_reading: Box::new(std::array::from_fn(weight)), plain };
        Ok(Rays { table: CellTable::new(readings, matrix, setup.size()) })
    }
}

impl Evaluator for Rays {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.table.lead(board.to_move())
    }

    #[inline]
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let mover = board.to_move();
        for it in moves {
            it.score = self.table.worth(it.cell, mover)
                + self.table.scorer.plain.defence(self.table.worth(it.cell, !mover));
        }
    }

    fn reset(&mut self, board: &Board) {
        self.table.reset(board);
    }

    fn make(&mut self, board: &Board, cell: Cell) {
        self.table.make(board, cell);
    }

    fn unmake(&mut self, board: &Board, _: Cell) {
        self.table.unmake(board);
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.table.scorer.plain.explain(board, subject)
    }

    fn scale(&self) -> Score {
        self.table.scorer.plain.scale()
    }

    fn weights(&self) -> Option<String> {
        self.table.scorer.plain.weights()
    }
}
