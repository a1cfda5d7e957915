//! `points`, kept up to date. A stone changes only the cells on its four lines, so only those are read again.

use wuzi_board::{Board, ByColor, Cell, Color, Rule};

use super::{PlainPoints, counted, looks_foul};
use crate::classic::cell_table::{CellScorer, CellTable};
use crate::classic::form::{Form, form_between};
use crate::classic::pair_table::PairTable;
use crate::classic::ray::Ray;
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

/// The form that the counters of two rays describe, for each side.
fn tabulate_forms(rule: Rule) -> PairTable {
    let exact_five = ByColor::from_fn(|color| rule.needs_exact_five(color));
    let seen = ByColor::from_fn(|color| Ray::tabulate(|ray| counted(ray, exact_five[color])));
    PairTable::new(|color, rays| {
        form_between(rays.map(|ray| seen[color][ray.index()]), exact_five[color]) as u8
    })
}

impl CellScorer for PlainPoints {
    #[inline(always)]
    fn worth(&self, board: &Board, cell: Cell, color: Color, lines: [u8; 4]) -> Score {
        // Added to each byte, this sets the top bit of those that are a four or better.
        const TO_TOP_BIT: u32 = u32::from_le_bytes([0x80 - Form::JumpRushFour as u8; 4]);
        let points = |line: usize| self.by_form[usize::from(lines[line]) % Form::LIMIT];
        if looks_foul(board, cell, color) {
            0
        } else if (u32::from_le_bytes(lines) + TO_TOP_BIT) & 0x8080_8080 == 0 {
            points(0) + points(1) + points(2) + points(3)
        } else {
            points_with_a_four(self, lines)
        }
    }
}

#[cold]
fn points_with_a_four(plain: &PlainPoints, lines: [u8; 4]) -> Score {
    plain.points_for(lines.map(Form::from_nibble))
}

/// Keeps, for every empty cell, the points that each side would earn by playing there.
///
/// A move changes only the cells on its four lines, so a position's score is always at hand.
pub struct Points {
    table: CellTable<PlainPoints>,
}

impl Points {
    /// Makes the evaluator, with the setup's weights if it has any.
    pub fn new(setup: &mut Setup) -> Result<Points, SetupError> {
        Ok(Points {
            table: CellTable::new(tabulate_forms(setup.rule()), PlainPoints::new(setup)?, setup.size()),
        })
    }
}

impl Evaluator for Points {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.table.lead(board.to_move())
    }

    #[inline]
    fn score_moves(&mut self, _: &Board, moves: &mut [ScoredMove]) {
        for it in moves {
            it.score = self.table.worth(it.cell, Color::Black) + self.table.worth(it.cell, Color::White);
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
        self.table.scorer.explain(board, subject)
    }

    fn scale(&self) -> Score {
        self.table.scorer.scale()
    }

    fn weights(&self) -> Option<String> {
        self.table.scorer.weights()
    }
}
