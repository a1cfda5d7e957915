use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::cell::STRIDE;
use crate::{Cell, MAX_SIZE};

const WORDS: usize = MAX_SIZE * STRIDE / 64;

/// A set of cells, one bit each. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// No cells.
    pub const EMPTY: CellSet = CellSet([0; WORDS]);

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// Puts a cell in or out, without a branch.
    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, present: bool) {
        let (word, bit) = (&mut self.0[cell.index() / 64], cell.index() % 64);
        *word = *word & !(1 << bit) | u64::from(present) << bit;
    }

    /// Adds the cells of a row, from a bit for each.
    #[inline]
    pub(crate) fn insert_row(&mut self, y: usize, bits: u32) {
        self.0[y * STRIDE / 64] |= u64::from(bits) << (y * STRIDE % 64);
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// How many cells there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == CellSet::EMPTY
    }

    /// The cells in their order, row by row from `a1`.
    #[inline]
    pub fn iter(&self) -> Cells {
        let used = (0..WORDS).fold(0, |used, word| used | u32::from(self.0[word] != 0) << word);
        Cells { words: self.0, used }
    }

    /// The cell that has so many before it in that order.
    #[inline]
    pub fn nth(&self, mut before: usize) -> Option<Cell> {
        for (index, &word) in self.0.iter().enumerate() {
            let count = word.count_ones() as usize;
            if before < count {
                let rest = (0..before).fold(word, |word, _| word & (word - 1));
                return Some(Cell::at(index * 64 + rest.trailing_zeros() as usize));
            }
            before -= count;
        }
        None
    }

    /// Every index within two rows and columns of a member. The caller cuts it to the board.
    #[inline]
    pub(crate) fn spread_by_two(&self) -> CellSet {
        // Rows end in spare bits, so a shift never carries a cell into the next row's cells.
        let wide = self.0.map(|word| word | word << 1 | word << 2 | word >> 1 | word >> 2);
        CellSet(std::array::from_fn(|i| {
            let below = if i > 0 { wide[i - 1] } else { 0 };
            let above = if i + 1 < WORDS { wide[i + 1] } else { 0 };
            // A word is two rows, so its neighbours are two rows away.
            below | above | wide[i] | wide[i].rotate_left(32) | below >> 32 | above << 32
        }))
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident, $combine:expr) => {
        impl $operator for CellSet {
            type Output = CellSet;

            #[inline]
            fn $method(self, other: CellSet) -> CellSet {
                CellSet(std::array::from_fn(|i| $combine(self.0[i], other.0[i])))
            }
        }
    };
}

word_by_word!(BitOr, bitor, u64::bitor);
word_by_word!(BitAnd, bitand, u64::bitand);
word_by_word!(Sub, sub, |kept: u64, dropped: u64| kept & !dropped);

impl Extend<Cell> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::EMPTY;
        set.extend(cells);
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The cells of a [`CellSet`]. It owns a copy, so the board may change meanwhile.
#[derive(Clone, Debug)]
pub struct Cells {
    words: [u64; WORDS],
    /// One bit for each word that still holds cells: skipping by bits spares a branch a word.
    used: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let index = self.used.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let cell = Cell::at(index * 64 + word.trailing_zeros() as usize);
        *word &= word.wrapping_sub(1);
        self.used &= self.used - u32::from(*word == 0);
        Some(cell)
    }

    /// For many cells it is faster to keep each word in a register.
    #[inline]
    fn fold<T, F: FnMut(T, Cell) -> T>(mut self, mut folded: T, mut step: F) -> T {
        while let index = self.used.trailing_zeros() as usize
            && let Some(mut word) = self.words.get(index).copied()
        {
            while word != 0 {
                folded = step(folded, Cell::at(index * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
            self.used &= self.used - 1;
        }
        folded
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fold_goes_on_from_the_cells_that_were_taken() {
        let cells = ["a1", "b1", "h8", "a9", "v22"].map(|name| name.parse::<Cell>().unwrap());
        for taken in 0..=cells.len() {
            let (mut rest, mut folded) = (CellSet::from_iter(cells).iter(), Vec::new());
            (0..taken).for_each(|_| _ = rest.next());
            rest.for_each(|cell| folded.push(cell));
            assert_eq!(folded, cells[taken..]);
        }
    }
}
