//! One line of the board as text, such as `· X X * · O`.

use wuzi_board::{Board, Cell, Color, Direction};

/// A stone further away than this shares no five with the cell.
const REACH: i32 = 4;

/// The part of a line that one side sees from an empty cell.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub cell: Cell,
    pub direction: Direction,
    pub color: Color,
    /// How many cells lie behind the cell, and how many ahead. None if that side is not looked at.
    pub lengths: [Option<i32>; 2],
}

impl Stretch {
    /// As far as a five could reach.
    pub fn whole(board: &Board, cell: Cell, direction: Direction, color: Color) -> Stretch {
        let unseen = Stretch { cell, direction, color, lengths: [None; 2] };
        let length = |way| (1..=REACH).take_while(|steps| !unseen.is_blocked(board, way * steps)).count();
        Stretch { lengths: [-1, 1].map(|way| Some(length(way) as i32)), ..unseen }
    }

    pub fn cells(self, board: &Board) -> Vec<Cell> {
        let [behind, ahead] = self.lengths.map(|length| length.unwrap_or(0));
        (-behind..=ahead).filter_map(|steps| board.step(self.cell, self.direction, steps)).collect()
    }

    /// With what blocks it, where that is near enough to matter.
    pub fn drawing(self, board: &Board) -> String {
        let end = |length: Option<i32>, way: i32| match length {
            Some(length) if length < REACH && self.is_blocked(board, way * (length + 1)) => {
                way * (length + 1)
            }
            _ => way * length.unwrap_or(0),
        };
        let steps = end(self.lengths[0], -1)..=end(self.lengths[1], 1);
        draw(board, steps.map(|steps| board.step(self.cell, self.direction, steps)), Some(self.cell))
    }

    fn is_blocked(self, board: &Board, steps: i32) -> bool {
        board.step(self.cell, self.direction, steps).is_none_or(|it| board.stone(it) == Some(!self.color))
    }
}

/// A cell that is missing lies beyond the edge.
pub(crate) fn draw(board: &Board, cells: impl Iterator<Item = Option<Cell>>, marked: Option<Cell>) -> String {
    let symbol = |cell: Option<Cell>| match cell {
        None => '|',
        _ if cell == marked => '*',
        Some(cell) => board.stone(cell).map_or('·', Color::symbol),
    };
    cells.map(|cell| symbol(cell).to_string()).collect::<Vec<_>>().join(" ")
}
