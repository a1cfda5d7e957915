//! Seeded positions, crowded into a patch so that stones meet each other and the edges.

use fastrand::Rng;
use wuzi_board::{Board, Cell, Color, MAX_SIZE, MIN_SIZE, Rule, Threat};

/// An empty board of every size under every rule, so many times over, each with its own generator.
pub fn every_board(rounds: usize) -> impl Iterator<Item = (Board, Rng)> {
    let kinds = Rule::ALL.iter().flat_map(|&rule| (MIN_SIZE..=MAX_SIZE).map(move |size| (size, rule)));
    let boards =
        std::iter::repeat_n(kinds, rounds).flatten().map(|(size, rule)| Board::new(size, rule).unwrap());
    boards.zip((0..).map(Rng::with_seed))
}

/// The cells of a square in a corner, on an edge or inside, shuffled.
pub fn patch(board: &Board, rng: &mut Rng) -> Vec<Cell> {
    let width = rng.usize(6..=10).min(board.size());
    let room = board.size() - width;
    let [left, bottom] = [(); 2].map(|()| [0, room, rng.usize(0..=room)][rng.usize(0..3)]);
    let mut cells: Vec<Cell> =
        (0..width * width).filter_map(|n| Cell::new(left + n % width, bottom + n / width)).collect();
    rng.shuffle(&mut cells);
    cells
}

/// Fills part of a patch, mostly with one colour, and leaves the game open.
pub fn crowded(mut board: Board, rng: &mut Rng, most: Color) -> Board {
    let cells = patch(&board, rng);
    let (count, purity) = (cells.len() * rng.usize(15..55) / 100, rng.u8(55..=100));
    for &cell in &cells[..count] {
        let color = if rng.u8(0..100) < purity { most } else { !most };
        if board.threat(cell, color) != Threat::Five {
            if board.to_move() != color {
                board.pass();
            }
            board.make(cell);
        }
    }
    board
}
