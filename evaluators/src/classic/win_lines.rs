//! The rows of five cells on a board, and the table from a cell to those that it touches.

use once_cell::sync::OnceCell;
use wuzi_board::{Board, ByCell, Cell, Direction, MAX_SIZE, Rule};

pub(super) struct WinLines {
    cells: Vec<[Cell; 5]>,
    through: Box<ByCell<Vec<u16>>>,
    beside: Box<ByCell<Vec<u16>>>,
}

impl WinLines {
    pub fn of(size: usize) -> &'static WinLines {
        static TABLES: [OnceCell<WinLines>; MAX_SIZE + 1] = [const { OnceCell::new() }; MAX_SIZE + 1];
        TABLES[size].get_or_init(|| WinLines::new(size))
    }

    fn new(size: usize) -> WinLines {
        let mut lines = WinLines { cells: Vec::new(), through: Box::default(), beside: Box::default() };
        let Ok(board) = Board::new(size, Rule::Freestyle) else { return lines };
        for direction in Direction::ALL {
            for start in board.cells().iter().filter(|&start| board.step(start, direction, 4).is_some()) {
                let (line, at) = (lines.cells.len() as u16, |steps| board.step(start, direction, steps));
                let cells = [0, 1, 2, 3, 4].map(|steps| at(steps).expect("both ends are on the board"));
                cells.into_iter().for_each(|cell| lines.through[cell].push(line));
                [-1, 5].into_iter().filter_map(at).for_each(|cell| lines.beside[cell].push(line));
                lines.cells.push(cells);
            }
        }
        lines
    }

    /// The cells of every line. A line's number is its place here.
    pub fn cells(&self) -> &[[Cell; 5]] {
        &self.cells
    }

    /// The lines that hold the cell: at most 20.
    #[inline]
    pub fn through(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.through[cell].iter().map(|&line| line.into())
    }

    /// The lines that end next to the cell, and that a stone there would lengthen to six.
    #[inline]
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.beside[cell].iter().map(|&line| line.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_lines_is_the_known_one() {
        assert_eq!([5, 15, 20].map(|size| WinLines::of(size).cells().len()), [12, 572, 1152]);
    }
}
