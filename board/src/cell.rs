use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{BoardError, Direction, MAX_SIZE};

/// Cells are numbered in rows of this width, whatever the board's size.
pub(crate) const STRIDE: usize = 32;

/// A point of the board, such as `h8`. Columns count from the left and rows from the bottom.
///
/// Cells are ordered row by row from `a1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell(u16);

impl Cell {
    /// The bottom left corner, which every board has.
    pub const A1: Cell = Cell(0);
    /// Every [`index`](Cell::index) is below this.
    pub const INDEX_LIMIT: usize = STRIDE * STRIDE;

    /// The cell in column `x` and row `y`, both from 0, if the widest board has it.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Option<Cell> {
        if x < MAX_SIZE && y < MAX_SIZE { Some(Cell((y * STRIDE + x) as u16)) } else { None }
    }

    /// The cell of a board of `size` whose row counts from the top, as protocols and files have it.
    pub const fn from_top(x: usize, y: usize, size: usize) -> Option<Cell> {
        if x < size && y < size { Cell::new(x, size - 1 - y) } else { None }
    }

    /// The inverse of [`index`](Cell::index).
    #[inline]
    pub const fn from_index(index: usize) -> Option<Cell> {
        Cell::new(index % STRIDE, index / STRIDE)
    }

    /// For indexes that are known to name a cell.
    #[inline]
    pub(crate) const fn at(index: usize) -> Cell {
        Cell(index as u16)
    }

    /// A small number that is unique to the cell, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % Cell::INDEX_LIMIT
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn x(self) -> usize {
        self.index() % STRIDE
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn y(self) -> usize {
        self.index() / STRIDE
    }

    /// The row, from 0 at the top of a board of `size` that holds the cell.
    pub const fn y_from_top(self, size: usize) -> usize {
        size - 1 - self.y()
    }

    /// The letter of the column.
    pub const fn column_letter(self) -> char {
        (b'a' + self.x() as u8) as char
    }

    /// How many king's moves away `other` is.
    #[inline]
    pub fn distance(self, other: Cell) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }

    /// How many steps forwards along `direction` lead to `other`, if it lies on that line.
    #[inline]
    pub fn steps_to(self, other: Cell, direction: Direction) -> Option<i32> {
        let (across, up) = (other.x() as i32 - self.x() as i32, other.y() as i32 - self.y() as i32);
        let (dx, dy) = direction.delta();
        let steps = if dy == 0 { across } else { up };
        ((across, up) == (steps * dx, steps * dy)).then_some(steps)
    }

    /// For steps that are known to stay on the board.
    #[inline]
    pub(crate) const fn along(self, direction: Direction, steps: i32) -> Cell {
        let (dx, dy) = direction.delta();
        Cell((self.0 as i32 + steps * (dy * STRIDE as i32 + dx)) as u16)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_letter(), self.y() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Cell, BoardError> {
        let name: String = text.trim().chars().map(crate::text::fold).collect();
        let parse = || {
            let (column, row) = name.split_at_checked(1)?;
            let x = column.as_bytes()[0].checked_sub(b'a')?;
            let row: usize = row.parse().ok().filter(|_| !row.starts_with('+'))?;
            Cell::new(x.into(), row.checked_sub(1)?)
        };
        parse().ok_or_else(|| BoardError::NotACell(crate::text::excerpt(&name)))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// One value for each cell of any board, indexed by [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByCell<T>([T; Cell::INDEX_LIMIT]);

impl<T: Copy> ByCell<T> {
    /// Gives every cell the same value.
    pub const fn filled(value: T) -> Self {
        ByCell([value; Cell::INDEX_LIMIT])
    }

    /// The values of each row, and of the spare places after it.
    #[inline]
    pub(crate) fn rows(&self) -> &[[T; STRIDE]] {
        self.0.as_chunks().0
    }
}

impl<T: Default> Default for ByCell<T> {
    fn default() -> Self {
        ByCell(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for ByCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
