//! The attacker's moves, each with a guess at how hard it will be to prove.

use wuzi_board::{Board, Cell, Shape, Threat};

use super::Breadth;

/// The difficulty of a stone that builds nothing.
const HARDEST: u8 = 120;

/// Legal moves that may be threats, with their first proof numbers.
pub(super) fn attacks(board: &Board, breadth: Breadth) -> impl Iterator<Item = (Cell, u8)> {
    let attacker = board.to_move();
    let weakest = if breadth == Breadth::Promising { Threat::SleepingThree } else { Threat::None };
    board
        .empty_cells()
        .iter()
        .filter(move |&cell| board.prospect(cell).threat(attacker) >= weakest && !board.is_forbidden(cell))
        .map(move |cell| (cell, difficulty(board.prospect(cell).shapes(attacker))))
}

/// The more that a stone builds on its four lines, the sooner it is tried.
fn difficulty(shapes: [Shape; 4]) -> u8 {
    let promise = |shape: Shape| match shape {
        _ if shape.is_open_three() => 8,
        _ if shape.is_sleeping_three() => 5,
        _ if shape.is_open_two() => 4,
        // A four is spent as it is played: what counts is what else the stone makes.
        _ if shape.is_four() => 1,
        Shape::SleepingTwo => 1,
        _ => 0,
    };
    1 + HARDEST / (1 + shapes.into_iter().map(promise).sum::<u8>())
}
