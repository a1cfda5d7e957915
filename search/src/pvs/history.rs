//! What the search remembers of moves: which made cutoffs, and after which the static score was off.

use wuzi_board::{Board, ByCell, ByColor, Cell, Color, Threat};

use super::selectivity::{Depth, Odds, PLY};

/// No record grows beyond this.
pub(super) const LIMIT: i32 = 4096;

/// A cell that refuted one move is likely to refute its siblings too.
#[derive(Clone, Default)]
pub(super) struct History {
    /// For quiet moves and for those that threaten, which succeed in different places.
    records: ByColor<ByCell<[i16; 2]>>,
    /// The move that last refuted each.
    counters: ByColor<ByCell<Option<Cell>>>,
    /// A running mean of the search's score less the static one, after each move.
    errors: ByColor<ByCell<i16>>,
}

impl History {
    /// The mover's record on this cell, from `-LIMIT` to `LIMIT`.
    #[inline]
    pub(super) fn of(&self, board: &Board, cell: Cell) -> i32 {
        self.records[board.to_move()][cell][kind(board, cell)].into()
    }

    #[inline]
    pub(super) fn counter(&self, board: &Board) -> Option<Cell> {
        self.counters[board.to_move()][board.last_move()?]
    }

    #[inline]
    pub(super) fn error_after(&self, mover: Color, last: Cell) -> Odds {
        self.errors[mover][last].into()
    }

    /// A deeper search counts for more.
    #[inline]
    pub(super) fn note_error(&mut self, mover: Color, last: Cell, error: Odds, depth: Depth) {
        let mean = &mut self.errors[mover][last];
        *mean += ((error - Odds::from(*mean)) * (depth + PLY).clamp(0, 8 * PLY) / (32 * PLY)) as i16;
    }

    /// Rewards the move that made a cutoff, at the cost of those tried before it.
    pub(super) fn reward(&mut self, board: &Board, best: Cell, failed: &[Cell], (reward, blame): (i32, i32)) {
        self.nudge(board, best, reward);
        board.last_move().into_iter().for_each(|last| self.counters[board.to_move()][last] = Some(best));
        failed.iter().for_each(|&cell| self.nudge(board, cell, -blame));
    }

    fn nudge(&mut self, board: &Board, cell: Cell, bonus: i32) {
        let record = &mut self.records[board.to_move()][cell][kind(board, cell)];
        *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
    }
}

#[inline]
fn kind(board: &Board, cell: Cell) -> usize {
    usize::from(board.prospect(cell).threat(board.to_move()) >= Threat::OpenThree)
}
