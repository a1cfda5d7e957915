//! Gathers what is found on many cells into a few terms.

use std::collections::BTreeMap;

use wuzi_board::{Board, Cell, CellSet, Color};

use crate::{Score, Term};

/// One side's findings, by weight and name.
#[derive(Default)]
pub(super) struct Ledger(BTreeMap<(Score, String), Findings>);

#[derive(Default)]
struct Findings {
    count: i32,
    cells: CellSet,
    lines: Vec<Vec<Cell>>,
}

impl Ledger {
    /// Explains a position that is the mover's worth less the opponent's, over all empty cells.
    pub fn explain(board: &Board, mut enter: impl FnMut(&mut Ledger, Cell, Color)) -> Vec<Term> {
        let mut terms = Vec::new();
        for (color, sign) in [(board.to_move(), 1), (!board.to_move(), -1)] {
            let mut ledger = Ledger::default();
            board.empty_cells().iter().for_each(|cell| enter(&mut ledger, cell, color));
            terms.extend(ledger.0.into_iter().rev().map(|((weight, name), found)| {
                let term = Term::counted(format!("{color} can make: {name}"), found.count, sign * weight);
                term.with_cells(found.cells).with_lines(found.lines)
            }));
        }
        terms
    }

    /// Notes one occurrence, unless it weighs nothing.
    pub fn add(&mut self, name: impl ToString, weight: Score, cell: Cell, lines: Vec<Vec<Cell>>) {
        if weight != 0 {
            let found = self.0.entry((weight, name.to_string())).or_default();
            found.count += 1;
            found.cells.insert(cell);
            found.lines.extend(lines);
        }
    }
}

/// A term about a move along some lines. Its cells are the move and `color`'s stones in them.
pub(super) fn move_term(term: Term, board: &Board, cell: Cell, color: Color, lines: Vec<Vec<Cell>>) -> Term {
    let stones = lines.iter().flatten().copied().filter(|&stone| board.stone(stone) == Some(color));
    term.with_cells(std::iter::once(cell).chain(stones)).with_lines(lines)
}
