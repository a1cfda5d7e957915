//! What a beginner sees of the board.

use wuzi_board::{Board, Cell, CellSet, Threat};

use crate::candidates::dice;

/// A stone so many steps from the last move, along rows and columns, is as easily overlooked as any.
const FARTHEST: usize = 6;

/// The board without those of the opponent's stones that escape notice, each with a chance of up to `percent`.
///
/// The eye is on the last move. So a split three is missed sooner than a solid one, a diagonal sooner than a row,
/// and an old threat sooner than a new one.
pub(super) fn noticed(board: &Board, percent: usize, seed: u64) -> Option<Board> {
    let (mover, last) = (board.to_move(), board.last_move()?);
    let escapes = |cell: &Cell| {
        let steps = (cell.x().abs_diff(last.x()) + cell.y().abs_diff(last.y())).min(FARTHEST);
        (dice(!seed ^ board.key(), *cell).u32(..100 * FARTHEST as u32) as usize) < percent * steps
    };
    let without = |unseen: CellSet| {
        let stones = board.all_stones().filter(|&(cell, _)| !unseen.contains(cell));
        Board::from_stones(board.size(), board.rule(), stones, mover).ok().filter(|it| it.outcome().is_none())
    };
    let unseen = CellSet::from_iter(board.stones(!mover).iter().filter(escapes));
    // Nobody forgets the stone that blocks their own row.
    let hoped = without(unseen)?;
    without(unseen.iter().filter(|&cell| hoped.threat(cell, mover) < Threat::Four).collect())
}

#[cfg(test)]
mod tests {
    use wuzi_board::{Color, Rule};

    use super::*;

    fn seen(moves: &str) -> usize {
        let board = Board::from_text(15, Rule::Freestyle, moves).unwrap();
        let sees_three = |it: &Board| it.strongest_threat(Color::Black) == Threat::OpenFour;
        (0..1000).filter_map(|seed| noticed(&board, 60, seed)).filter(sees_three).count()
    }

    #[test]
    fn split_and_diagonal_threes_are_overlooked_sooner() {
        let [row, split, diagonal] = ["g8a1h8o1i8", "f8a1g8o1i8", "g7a1h8o1i9"].map(seen);
        assert!(row < 900 && split + 80 < row && diagonal + 80 < row, "{row} {split} {diagonal}");
    }

    #[test]
    fn the_block_of_ones_own_four_is_remembered() {
        let board = Board::from_text(15, Rule::Freestyle, "a1e1b1o15c1o13d1m15").unwrap();
        let seen = noticed(&board, 100, 1).unwrap();
        assert_eq!(seen.stone("e1".parse().unwrap()), Some(Color::White));
    }
}
