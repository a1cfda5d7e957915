//! What the board's threats settle without a search.

use wuzi_board::{Board, Cell, Color, Direction, Shape, Threat, Window};

use crate::forced::Reply;

/// What the threats on the board mean for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    /// Playing a cell of this threat wins against any defence, in so many plies.
    Won(Threat, usize),
    /// The opponent makes five next, whatever is played.
    Lost,
    /// This cell must be taken to stop a five.
    Forced(Cell),
    Open,
}

#[inline]
pub(crate) fn situation(board: &Board) -> Situation {
    let (mover, opponent) = (board.to_move(), !board.to_move());
    let strongest = board.strongest_threat(mover);
    if strongest == Threat::Five {
        return Situation::Won(strongest, 1);
    }
    match Reply::of(board) {
        Reply::Free => {}
        Reply::Block(cell) => return Situation::Forced(cell),
        Reply::Unstoppable => return Situation::Lost,
    }
    if strongest >= Threat::DoubleFour {
        Situation::Won(strongest, 3)
    } else if strongest == Threat::FourThree && winning_four_three(board).is_some() {
        Situation::Won(strongest, 5)
    } else if board.threat_count(mover, Threat::DoubleThree) > 0
        && board.strongest_threat(opponent) < Threat::Suspect
    {
        // With no four to answer by, one stone cannot stop two open threes.
        Situation::Won(Threat::DoubleThree, 5)
    } else {
        Situation::Open
    }
}

/// The cell that [`Situation::Won`] speaks of.
pub(crate) fn winning_cell(board: &Board, threat: Threat) -> Option<Cell> {
    match threat {
        Threat::FourThree => winning_four_three(board),
        _ => board.threat_cells(board.to_move(), threat).next(),
    }
}

/// A four-three wins unless the block is itself a four. Black's three may be false, so it is left to the search.
fn winning_four_three(board: &Board) -> Option<Cell> {
    let mover = board.to_move();
    if board.rule().has_fouls(mover) {
        return None;
    }
    board.threat_cells(mover, Threat::FourThree).find(|&cell| {
        block_of_four(board, cell, mover).is_some_and(|block| !may_make_four(board, block, !mover))
    })
}

/// Where the four that `attacker` would make on `cell` must be blocked.
pub(crate) fn block_of_four(board: &Board, cell: Cell, attacker: Color) -> Option<Cell> {
    let prospect = board.prospect(cell);
    let direction =
        Direction::ALL.into_iter().find(|&direction| prospect.shape(attacker, direction).is_four())?;
    let window = board.window(cell, direction);
    let completes =
        |&steps: &i32| board.shape_in(window.with_stone(steps, attacker), attacker) == Shape::Five;
    board.step(cell, direction, Window::steps(window.empty_near_centre()).find(completes)?)
}

/// Whether any line of the cell makes a four, be it a foul or not.
#[inline]
pub(crate) fn may_make_four(board: &Board, cell: Cell, color: Color) -> bool {
    let prospect = board.prospect(cell);
    match prospect.threat(color) {
        Threat::Suspect => prospect.shapes(color).into_iter().any(Shape::is_four),
        threat => threat >= Threat::Four,
    }
}
