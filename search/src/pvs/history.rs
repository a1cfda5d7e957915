//! What the search remembers of moves that made cutoffs.

use wuzi_board::{Board, ByCell, ByColor, Cell, Threat};

use super::selectivity::{Depth, PLY};

/// No record grows beyond this.
const LIMIT: i32 = 4096;

/// A cell that refuted one move is likely to refute its siblings too.
#[derive(Clone, Default)]
pub(super) struct History {
    /// For quiet moves and for those that threaten, which succeed in different places.
    records: ByColor<ByCell<[i16; 2]>>,
}

impl History {
    /// The mover's record on this cell, from `-LIMIT` to `LIMIT`.
    #[inline]
    pub(super) fn of(&self, board: &Board, cell: Cell) -> i32 {
        self.records[board.to_move()][cell][kind(board, cell)].into()
    }

    /// Rewards the move that made a cutoff, at the cost of those tried before it.
    pub(super) fn reward(&mut self, board: &Board, best: Cell, failed: &[Cell], depth: Depth) {
        let bonus = (64 + 128 * depth / PLY).min(LIMIT / 3);
        self.nudge(board, best, bonus);
        failed.iter().for_each(|&cell| self.nudge(board, cell, -bonus));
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
