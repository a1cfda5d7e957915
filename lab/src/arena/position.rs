//! A board in little room, since a match holds thousands.

use std::fmt;

use wuzi_board::notation::write_moves;
use wuzi_board::{Board, BoardError, Cell, Color, Rule};

/// Set-up stones, and the moves that follow them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    stones: Vec<(Cell, Color)>,
    first_to_move: Color,
    pub(super) moves: Vec<Cell>,
}

impl Position {
    /// A board with a pass is kept as set-up stones, since a player can be told of no pass.
    pub(super) fn of(board: &Board) -> Position {
        let moves = board.moves();
        let (start, moves) =
            if moves.len() == board.ply() { (board.start(), moves) } else { (board.clone(), Vec::new()) };
        Position { stones: start.all_stones().collect(), first_to_move: start.to_move(), moves }
    }

    pub(super) fn board(&self, size: usize, rule: Rule) -> Result<Board, BoardError> {
        let mut board = Board::from_stones(size, rule, self.stones.iter().copied(), self.first_to_move)?;
        self.moves.iter().try_for_each(|&cell| board.play(cell))?;
        Ok(board)
    }

    /// Whether the mover's colour follows from the counts of stones, as it does in a game from the empty board.
    pub(super) fn is_in_turn(&self) -> bool {
        let black = self.stones.iter().filter(|stone| stone.1 == Color::Black).count();
        2 * black == self.stones.len() + usize::from(self.first_to_move == Color::White)
    }
}

/// A list's fingerprint is taken of these words, so they are fixed.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color| if color == Color::Black { 'B' } else { 'W' };
        self.stones.iter().try_for_each(|&(cell, color)| write!(f, "{}{cell} ", letter(color)))?;
        let turn = if self.first_to_move == Color::White { "W: " } else { "" };
        write!(f, "{turn}{}", write_moves(&self.moves))
    }
}
