use wuzi_board::{Board, Cell, CellSet};

use super::Heat;

/// A board with things laid over it. The last move, a winning row and Renju's fouls are always shown.
#[derive(Clone)]
pub struct Diagram<'a> {
    pub(super) board: &'a Board,
    pub(super) marks: CellSet,
    pub(super) choice: Option<Cell>,
    pub(super) line: &'a [Cell],
    pub(super) heat: Option<&'a Heat>,
}

impl<'a> Diagram<'a> {
    pub fn new(board: &'a Board) -> Diagram<'a> {
        Diagram { board, marks: CellSet::EMPTY, choice: None, line: &[], heat: None }
    }

    /// Points out some cells, empty or not.
    pub fn with_marks(self, cells: impl IntoIterator<Item = Cell>) -> Diagram<'a> {
        Diagram { marks: cells.into_iter().collect(), ..self }
    }

    /// Singles out one empty cell: the move under discussion.
    pub fn with_choice(self, cell: impl Into<Option<Cell>>) -> Diagram<'a> {
        Diagram { choice: cell.into(), ..self }
    }

    /// Numbers moves that are still to come, from 1. The side to move plays the odd ones.
    pub fn with_line(self, line: &'a [Cell]) -> Diagram<'a> {
        Diagram { line, ..self }
    }

    /// Shades the empty cells.
    pub fn with_heat(self, heat: &'a Heat) -> Diagram<'a> {
        Diagram { heat: Some(heat), ..self }
    }

    pub(super) fn number_in_line(&self, cell: Cell) -> Option<usize> {
        self.line.iter().position(|&played| played == cell).map(|index| index + 1)
    }

    /// Whether the cell is drawn as forbidden to Black.
    pub fn is_foul(&self, cell: Cell) -> bool {
        self.board.outcome().is_none() && self.board.is_empty(cell) && self.board.foul(cell).is_some()
    }
}
