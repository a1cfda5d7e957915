//! The stones, kept as one bit string for each line of the board.

use crate::{Cell, Color, Direction};

/// A line is two planes of 32 bits, Black's low and White's high. A wall is set in both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lines([[u64; 64]; 4]);

impl Lines {
    pub(crate) fn new(cells: impl Iterator<Item = Cell>) -> Lines {
        let mut lines = Lines([[u64::MAX; 64]; 4]);
        for cell in cells {
            Color::ALL.into_iter().for_each(|color| lines.toggle(cell, color));
        }
        lines
    }

    /// Places or lifts a stone.
    #[inline]
    pub(crate) fn toggle(&mut self, cell: Cell, color: Color) {
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            self.0[direction as usize][line] ^= Window::bit(0, color) << place;
        }
    }

    #[inline]
    pub(crate) fn window(&self, cell: Cell, direction: Direction) -> Window {
        let (line, place) = locate(cell, direction);
        Window(self.0[direction as usize][line] >> place & Window::BOTH_PLANES)
    }

    /// The windows of the cells along one line, by their signed distance from `cell`.
    #[inline]
    pub(crate) fn windows_along(&self, cell: Cell, direction: Direction) -> impl Fn(i32) -> Window + use<> {
        let (line, place) = locate(cell, direction);
        // Rotated, so that a step back needs no shift the other way.
        let bits = self.0[direction as usize][line].rotate_right(place as u32);
        move |steps| Window(bits.rotate_right(steps.cast_unsigned()) & Window::BOTH_PLANES)
    }
}

/// Which line of that direction holds the cell, and how far along it.
#[inline]
fn locate(cell: Cell, direction: Direction) -> (usize, usize) {
    let (x, y) = (cell.x(), cell.y());
    match direction {
        Direction::Row => (y, x),
        Direction::Column => (x, y),
        Direction::Rising => (x + 31 - y, y),
        Direction::Falling => (x + y, y),
    }
}

/// Eleven cells of one line: a centre and five on each side.
///
/// In every mask, bit `5 + n` is the cell `n` steps forwards of the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window(u64);

impl Window {
    /// How many cells lie on each side of the centre, and so the centre's bit.
    pub const REACH: i32 = 5;
    const PLANE: u64 = (1 << 11) - 1;
    const BOTH_PLANES: u64 = Window::PLANE | Window::PLANE << 32;

    #[inline]
    const fn bit(steps: i32, color: Color) -> u64 {
        1 << (Window::REACH + steps + 32 * color as i32)
    }

    /// The cells that hold `color`'s stones.
    #[inline]
    pub fn stones(self, color: Color) -> u16 {
        self.blocked(!color) & !self.blocked(color)
    }

    /// The cells that `color` can never have: opposing stones, and those beyond the edge.
    #[inline]
    pub fn blocked(self, color: Color) -> u16 {
        (self.0 >> (32 * !color as u32)) as u16
    }

    /// The empty cells.
    #[inline]
    pub fn empty(self) -> u16 {
        !(self.0 | self.0 >> 32) as u16 & Window::PLANE as u16
    }

    /// The empty cells that can share a five with the centre, apart from the centre.
    #[inline]
    pub fn empty_near_centre(self) -> u16 {
        self.empty() & 0b011_1101_1110
    }

    /// The window with one more stone, `steps` from the centre. A stone out of reach changes nothing.
    #[inline]
    pub fn with_stone(self, steps: i32, color: Color) -> Window {
        if steps.abs() <= Window::REACH { Window(self.0 | Window::bit(steps, color)) } else { self }
    }

    /// The five cells behind the centre and the five before it, each as Black's plane and then White's.
    #[inline]
    pub(crate) fn halves(self) -> (usize, usize) {
        let half = |bits: u64| (bits & 31 | bits >> 27 & 31 << 5) as usize;
        (half(self.0), half(self.0 >> 6))
    }

    /// The signed distances from the centre of the cells in a mask, backmost first.
    #[inline]
    pub fn steps(mut mask: u16) -> impl Iterator<Item = i32> {
        std::iter::from_fn(move || {
            let steps = (mask != 0).then(|| mask.trailing_zeros() as i32 - Window::REACH);
            mask &= mask.wrapping_sub(1);
            steps
        })
    }
}
