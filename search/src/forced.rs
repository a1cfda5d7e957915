//! What a five in the offing leaves the side to move: make its own, or else block the opponent's.

use wuzi_board::{Board, Cell, CellSet, Color, Threat};

/// A cell on which `color` would make five.
#[inline(always)]
pub(crate) fn five_cell(board: &Board, color: Color) -> Option<Cell> {
    has_five(board, color).then(|| board.threat_cells(color, Threat::Five).next())?
}

#[inline]
pub(crate) fn has_five(board: &Board, color: Color) -> bool {
    board.threat_count(color, Threat::Five) > 0
}

/// The mover's fives if it has any, and then the opponent's, which are the cells to block.
#[inline]
pub(crate) fn fives(board: &Board) -> impl Iterator<Item = CellSet> {
    let sides = [board.to_move(), !board.to_move()].into_iter().filter(|&side| has_five(board, side));
    sides.map(|side| board.threat_cells(side, Threat::Five).collect())
}

/// What the side to move, which has no five of its own, can do about the move just played.
pub(crate) enum Reply {
    /// There is no four to answer.
    Free,
    Block(Cell),
    /// Two cells make five, or the only one is a foul.
    Unstoppable,
}

impl Reply {
    #[inline]
    pub fn of(board: &Board) -> Reply {
        let attacker = !board.to_move();
        match board.threat_count(attacker, Threat::Five) {
            0 => Reply::Free,
            1 => {
                let block = five_cell(board, attacker).filter(|&cell| !board.is_forbidden(cell));
                block.map_or(Reply::Unstoppable, Reply::Block)
            }
            _ => Reply::Unstoppable,
        }
    }
}
