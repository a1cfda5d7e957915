//! Tables with a slot for each cell, in which a cell's neighbours are a fixed step away.

use std::ops::{Index, IndexMut};

use wuzi_board::{Cell, MAX_SIZE};

/// How far along its lines a cell looks at its neighbours' first block.
pub const MIXING_REACH: usize = 2;

/// Rows end in spare slots, so that a neighbour is never in the wrong row. Odd, so that a column's cells
/// fall into different sets of the processor's cache.
pub(super) const STRIDE: usize = (MAX_SIZE + MIXING_REACH) | 1;
/// Every [`slot`] is below this.
pub const SLOTS: usize = (MAX_SIZE * STRIDE).next_power_of_two();
/// No neighbour's slot is further from a cell's.
const MARGIN: usize = MIXING_REACH * (STRIDE + 1);

/// A cell's place in a table.
#[inline(always)]
pub fn slot(cell: Cell) -> usize {
    (cell.y() * STRIDE + cell.x()) % SLOTS
}

/// A value for each [`slot`], with blanks around the board.
#[derive(Clone)]
#[repr(align(64))]
pub struct Plane<T>([T; SLOTS + 2 * MARGIN]);

impl<T: Copy> Plane<T> {
    /// All blank.
    pub fn new(blank: T) -> Plane<T> {
        Plane([blank; _])
    }

    /// One ring of a slot's neighbours.
    #[inline(always)]
    pub fn ring(&self, slot: usize, ring: usize) -> [&T; 4] {
        let (around, [a, b, c, d]) = (&self.0[slot % SLOTS..][..=2 * MARGIN], places(ring));
        [&around[a], &around[b], &around[c], &around[d]]
    }
}

/// Where a ring lies in the window around a slot. These are constants, so no address needs a check.
#[inline(always)]
fn places(ring: usize) -> [usize; 4] {
    let [one, other] = [[1, STRIDE], [STRIDE - 1, STRIDE + 1]][ring % 2];
    let (one, other) = ((ring / 2 + 1) * one, (ring / 2 + 1) * other);
    [MARGIN - one, MARGIN + one, MARGIN - other, MARGIN + other]
}

impl<T> Index<usize> for Plane<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, slot: usize) -> &T {
        &self.0[slot % SLOTS + MARGIN]
    }
}

impl<T> IndexMut<usize> for Plane<T> {
    #[inline(always)]
    fn index_mut(&mut self, slot: usize) -> &mut T {
        &mut self.0[slot % SLOTS + MARGIN]
    }
}
