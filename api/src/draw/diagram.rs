use wuzi_board::{Board, Cell, CellSet};

use super::{Heat, words};

/// A board with things laid over it. The last move, a winning row and Renju's fouls are always shown.
#[derive(Clone)]
pub struct Diagram<'a> {
    pub(super) board: &'a Board,
    pub(super) marks: CellSet,
    pub(super) choice: Option<Cell>,
    pub(super) line: &'a [Cell],
    pub(super) heat: Option<&'a Heat>,
    foreign_rule: Option<&'a str>,
}

impl<'a> Diagram<'a> {
    pub fn new(board: &'a Board) -> Diagram<'a> {
        Diagram { board, marks: CellSet::EMPTY, choice: None, line: &[], heat: None, foreign_rule: None }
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

    /// Names a rule that the board does not know, if the game is under one.
    pub fn under(self, foreign_rule: Option<&'a str>) -> Diagram<'a> {
        Diagram { foreign_rule, ..self }
    }

    pub(super) fn caption(&self) -> String {
        let unjudged = |rule| format!("{rule} {0}x{0}, not judged", self.board.size());
        self.foreign_rule.map_or_else(|| words::caption(self.board), unjudged)
    }

    pub(super) fn winning_row(&self) -> Vec<Cell> {
        if self.foreign_rule.is_some() { Vec::new() } else { self.board.winning_row() }
    }

    pub(super) fn number_in_line(&self, cell: Cell) -> Option<usize> {
        self.line.iter().position(|&played| played == cell).map(|index| index + 1)
    }

    /// Whether the cell is drawn as forbidden to Black.
    pub fn is_foul(&self, cell: Cell) -> bool {
        self.board.outcome().is_none() && self.board.is_empty(cell) && self.board.foul(cell).is_some()
    }
}
