//! The history heuristic, countermoves, and correction history.

use wuzi_board::{Board, ByCell, ByColor, Cell, Color, Threat};

use super::units::{Depth, Odds, PLY};

/// No record grows beyond this.
pub(super) const LIMIT: i32 = 4096;

/// A cell that refuted one move is likely to refute its siblings too.
#[derive(Clone, Default)]
pub(super) struct History {
    /// For quiet moves and for those that threaten, which succeed in different places.
    records: ByColor<ByCell<[i16; 2]>>,
    /// The move that last refuted each.
    countermoves: ByColor<ByCell<Option<Cell>>>,
    /// Correction history: a running mean of the search's score less the static one, after each move.
    corrections: ByColor<ByCell<i16>>,
}

impl History {
    /// The mover's record on this cell, from `-LIMIT` to `LIMIT`.
    #[inline]
    pub(super) fn of(&self, board: &Board, cell: Cell) -> i32 {
        self.records[board.to_move()][cell][kind(board, cell)].into()
    }

    #[inline]
    pub(super) fn countermove(&self, board: &Board) -> Option<Cell> {
        self.countermoves[board.to_move()][board.last_move()?]
    }

    #[inline]
    pub(super) fn correction_after(&self, mover: Color, last: Cell) -> Odds {
        self.corrections[mover][last].into()
    }

    /// A deeper search counts for more.
    #[inline]
    pub(super) fn update_correction(&mut self, mover: Color, last: Cell, error: Odds, depth: Depth) {
        let mean = &mut self.corrections[mover][last];
        *mean += ((error - Odds::from(*mean)) * (depth + PLY).clamp(0, 8 * PLY) / (32 * PLY)) as i16;
    }

    /// A bonus for the move that made a cutoff, and a malus for those tried before it.
    pub(super) fn update(&mut self, board: &Board, best: Cell, failed: &[Cell], (bonus, malus): (i32, i32)) {
        self.add_with_gravity(board, best, bonus);
        board.last_move().into_iter().for_each(|last| self.countermoves[board.to_move()][last] = Some(best));
        failed.iter().for_each(|&cell| self.add_with_gravity(board, cell, -malus));
    }

    fn add_with_gravity(&mut self, board: &Board, cell: Cell, bonus: i32) {
        let record = &mut self.records[board.to_move()][cell][kind(board, cell)];
        *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
    }
}

#[inline]
fn kind(board: &Board, cell: Cell) -> usize {
    usize::from(board.prospect(cell).threat(board.to_move()) >= Threat::OpenThree)
}
