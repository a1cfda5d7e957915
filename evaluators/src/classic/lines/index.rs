//! The table from a cell to the win lines that it touches.

use once_cell::sync::OnceCell;
use wuzi_board::{Board, ByCell, Cell, MAX_SIZE, Rule};

use super::win_lines;

pub(super) struct LineIndex {
    line_count: usize,
    through: Box<ByCell<Vec<u16>>>,
    beside: Box<ByCell<Vec<u16>>>,
}

impl LineIndex {
    pub fn of(size: usize) -> &'static LineIndex {
        static INDEXES: [OnceCell<LineIndex>; MAX_SIZE + 1] = [const { OnceCell::new() }; MAX_SIZE + 1];
        INDEXES[size].get_or_init(|| LineIndex::new(size))
    }

    fn new(size: usize) -> LineIndex {
        let lines = Board::new(size, Rule::Freestyle).map_or(Vec::new(), |board| win_lines(&board));
        let mut index =
            LineIndex { line_count: lines.len(), through: Box::default(), beside: Box::default() };
        for (number, line) in (0..).zip(lines) {
            line.cells.into_iter().for_each(|cell| index.through[cell].push(number));
            line.beyond.into_iter().flatten().for_each(|cell| index.beside[cell].push(number));
        }
        index
    }

    pub fn line_count(&self) -> usize {
        self.line_count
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
        assert_eq!([5, 15, 20].map(|size| LineIndex::of(size).line_count()), [12, 572, 1152]);
    }
}
