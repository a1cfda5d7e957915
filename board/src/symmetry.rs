use crate::{Board, Cell, CellSet};

/// One of the eight ways to turn or mirror a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    mirror_columns: bool,
    mirror_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|n| Symmetry {
            mirror_columns: n & 1 != 0,
            mirror_rows: n & 2 != 0,
            transpose: n & 4 != 0,
        })
    }

    /// Left and right exchanged if `mirrored`, and then so many quarter turns clockwise.
    pub fn new(mirrored: bool, turns: u8) -> Symmetry {
        let turns = turns % 4;
        Symmetry {
            mirror_columns: mirrored != matches!(turns, 1 | 2),
            mirror_rows: turns >= 2,
            transpose: turns % 2 == 1,
        }
    }

    /// Where a cell of a board of `size` lands.
    ///
    /// # Panics
    /// If that board does not hold the cell.
    pub fn apply(self, cell: Cell, size: usize) -> Cell {
        let place = |at: usize, mirrored: bool| if mirrored { size - 1 - at } else { at };
        let (x, y) = (place(cell.x(), self.mirror_columns), place(cell.y(), self.mirror_rows));
        if self.transpose { Cell::new(y, x) } else { Cell::new(x, y) }.expect("the cell is on the board")
    }
}

impl Board {
    /// The symmetries that leave every stone on one of its own colour, starting with the one that changes nothing.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(|it| {
            self.all_stones().all(|(cell, color)| self.stone(it.apply(cell, self.size())) == Some(color))
        })
    }

    /// A cell of the board, and those that are the same move in a mirror.
    pub fn twins(&self, cell: Cell) -> CellSet {
        self.symmetries().map(|it| it.apply(cell, self.size())).collect()
    }
}
