//! What the network sees of a cell: the four cells on each side of it, along each of its lines.

use wuzi_board::{Board, Cell, Color, Direction};

use super::plane::{SLOTS, STRIDE, slot};

/// How many cells a half has.
pub const REACH: usize = 4;
/// Rays of `n` cells and then the edge, for `n` up to 3, and those of four cells.
pub const HALF_LINES: usize = 1 + 3 + 9 + 27 + 81;
const WALL: u64 = 3;

/// Four cells outwards, numbered in bijective base 3 with the nearest cell lowest. The edge ends the number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfLine(u8);

impl HalfLine {
    /// From two bits a cell, with the nearest cell lowest and then highest.
    const FROM_BITS: [[HalfLine; 256]; 2] = {
        let mut halves = [[HalfLine(0); 256]; 2];
        let mut bits = 0;
        while bits < 256 {
            let cells = [bits & 3, bits >> 2 & 3, bits >> 4 & 3, bits >> 6];
            halves[0][bits] = HalfLine::of(&cells);
            halves[1][bits] = HalfLine::of(&[cells[3], cells[2], cells[1], cells[0]]);
            bits += 1;
        }
        halves
    };

    const fn of(cells: &[usize]) -> HalfLine {
        match cells {
            [near, rest @ ..] if *near as u64 != WALL => HalfLine(1 + *near as u8 + 3 * HalfLine::of(rest).0),
            _ => HalfLine(0),
        }
    }

    /// Every half, in the order of [`index`](HalfLine::index).
    pub fn all() -> impl Iterator<Item = HalfLine> {
        (0..HALF_LINES as u8).map(HalfLine)
    }

    /// A number below [`HALF_LINES`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cells up to the edge, nearest first.
    pub fn cells(self) -> impl Iterator<Item = Option<Color>> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest.saturating_sub(1) / 3));
        rests
            .take_while(|&rest| rest > 0)
            .map(|rest| [None, Some(Color::Black), Some(Color::White)][usize::from((rest - 1) % 3)])
    }

    /// The half with the viewer's stones as Black's.
    #[inline(always)]
    pub fn seen_by(self, viewer: Color) -> HalfLine {
        const SWAPPED: [u8; HALF_LINES] = {
            let (mut swapped, mut half) = ([0; HALF_LINES], 1);
            while half < HALF_LINES {
                swapped[half] = [1, 3, 2][(half - 1) % 3] + 3 * swapped[(half - 1) / 3];
                half += 1;
            }
            swapped
        };
        if viewer == Color::Black { self } else { HalfLine(SWAPPED[self.index()]) }
    }
}

/// A cell's two halves along one line, in either order. So the network is blind to turns and mirrors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line(u16);

impl Line {
    /// How many there are.
    pub const COUNT: usize = HALF_LINES * (HALF_LINES + 1) / 2;

    /// The line of these halves.
    #[inline(always)]
    pub fn of(one: HalfLine, other: HalfLine) -> Line {
        let (high, low) = (u16::from(one.0.max(other.0)), u16::from(one.0.min(other.0)));
        Line(high * (high + 1) / 2 + low)
    }

    /// Every line's halves, in the order of [`index`](Line::index).
    pub fn all() -> impl Iterator<Item = [HalfLine; 2]> {
        (0..HALF_LINES as u8).flat_map(|high| (0..=high).map(move |low| [HalfLine(high), HalfLine(low)]))
    }

    /// A number below [`COUNT`](Line::COUNT).
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Nine cells of a line at two bits each, with the one that looks in the middle. Higher bits are ignored.
#[derive(Clone, Copy, Default)]
pub struct Sight(u32);

impl Sight {
    /// The ray against the line's direction, and the one along it.
    #[inline(always)]
    pub fn halves(self) -> [HalfLine; 2] {
        let (before, after) = (self.0 as u8, (self.0 >> 10) as u8);
        [HalfLine::FROM_BITS[1][usize::from(before)], HalfLine::FROM_BITS[0][usize::from(after)]]
    }

    /// Those two, in either order.
    #[inline(always)]
    pub fn line(self) -> Line {
        let [before, after] = self.halves();
        Line::of(before, after)
    }
}

/// The stones, at two bits a cell along each line, with walls around the board.
#[derive(Clone)]
pub struct Grid([[u64; 64]; 4]);

impl Grid {
    /// The board's stones.
    pub fn of(board: &Board) -> Grid {
        let mut grid = Grid([[u64::MAX; 64]; 4]);
        board.cells().iter().for_each(|cell| grid.flip(cell, WALL));
        board.all_stones().for_each(|(cell, color)| grid.toggle(cell, color));
        grid
    }

    /// Places or lifts a stone.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, 1 + color as u64);
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in Direction::ALL {
            let (row, shift) = locate(cell, direction);
            self.0[direction as usize][row] ^= bits << (shift + 2 * REACH);
        }
    }

    /// What the cell sees in one direction.
    #[inline(always)]
    pub fn sight(&self, cell: Cell, direction: Direction) -> Sight {
        let (row, shift) = locate(cell, direction);
        Sight((self.0[direction as usize][row] >> shift) as u32)
    }

    /// For each empty cell that would see a stone on `cell` in this direction: its slot, and its line
    /// without and with that stone.
    #[inline(always)]
    pub fn sightings(
        &self,
        cell: Cell,
        color: Color,
        direction: Direction,
    ) -> impl Iterator<Item = (usize, Line, Line)> + use<> {
        // The low bit of each of nine cells but the middle one.
        const NEIGHBOURS: u64 = 0b01_01_01_01_00_01_01_01_01;
        let (row, shift) = locate(cell, direction);
        let without = self.0[direction as usize][row];
        let with = without | (1 + color as u64) << (shift + 2 * REACH);
        let (dx, dy) = direction.delta();
        let stride = dy as isize * STRIDE as isize + dx as isize;
        let mut empty = !((with | with >> 1) >> shift) & NEIGHBOURS;
        std::iter::from_fn(move || {
            let steps = (empty != 0).then_some(empty.trailing_zeros() as isize / 2 - REACH as isize)?;
            empty &= empty - 1;
            let shift = shift.wrapping_add_signed(2 * steps);
            Some((
                slot(cell).wrapping_add_signed(steps * stride) % SLOTS,
                Sight((without >> shift) as u32).line(),
                Sight((with >> shift) as u32).line(),
            ))
        })
    }
}

/// Which row of the grid holds the cell, and at which bit its nine cells begin.
#[inline(always)]
fn locate(cell: Cell, direction: Direction) -> (usize, usize) {
    let (x, y) = (cell.x(), cell.y());
    match direction {
        Direction::Row => (y, 2 * x),
        Direction::Column => (x, 2 * y),
        Direction::Rising => (x + 31 - y, 2 * y),
        Direction::Falling => (x + y, 2 * y),
    }
}

/// 0 for a row or a column, and 1 for a diagonal. Diagonals can pass each other without meeting.
#[inline(always)]
pub fn slant(direction: Direction) -> usize {
    usize::from(matches!(direction, Direction::Rising | Direction::Falling))
}
