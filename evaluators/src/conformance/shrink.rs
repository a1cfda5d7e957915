//! From a board that shows a fault to one with no stone to spare.

use wuzi_board::{Board, Cell, Color};

use super::Violation;

/// In the order in which they were placed.
pub(super) type Stones = Vec<(Cell, Color)>;

pub(super) fn stones_of(board: &Board) -> Stones {
    let played = board.moves().into_iter().filter_map(|cell| Some((cell, board.stone(cell)?)));
    board.start().all_stones().chain(played).collect()
}

/// Takes stones away, one at a time, for as long as `test` still finds a fault.
pub(super) fn shrink(
    mut stones: Stones,
    mut test: impl FnMut(&[(Cell, Color)]) -> Option<Violation>,
) -> Option<Violation> {
    let mut smallest = test(&stones)?;
    loop {
        let count = stones.len();
        for index in (0..count).rev() {
            let stone = stones.remove(index);
            match test(&stones) {
                Some(violation) => smallest = violation,
                None => stones.insert(index, stone),
            }
        }
        if stones.len() == count {
            return Some(smallest);
        }
    }
}
