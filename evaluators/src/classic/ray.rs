//! What one side sees from a cell, looking one way along a line.

use std::fmt;

use wuzi_board::{Board, Cell, Color, Direction};

use crate::term::Stretch;

/// Up to five cells, ending before an opposing stone or the edge.
///
/// It is a bit for each own stone, nearest lowest, and then a set bit that marks the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ray(u8);

/// The rays behind a cell and ahead of it, which join into one line.
pub(super) type RayPair = [Ray; 2];

impl Ray {
    /// Every [`index`](Ray::index) is below this.
    pub const LIMIT: usize = 64;

    /// What `color` sees from a cell, behind it and ahead of it.
    pub fn pair(board: &Board, cell: Cell, direction: Direction, color: Color) -> RayPair {
        [-1, 1].map(|way| {
            let (mut len, mut stones) = (0, 0);
            for next in (1..=5).map_while(|steps| board.step(cell, direction, way * steps)) {
                match board.stone(next) {
                    Some(stone) if stone == color => stones |= 1 << len,
                    Some(_) => break,
                    None => {}
                }
                len += 1;
            }
            Ray(stones | 1 << len)
        })
    }

    /// Reads cells written outwards: `X` for own, `_` for empty, and `O` or nothing for the end.
    pub const fn parse(cells: &str) -> Ray {
        let (cells, mut len, mut stones) = (cells.as_bytes(), 0, 0);
        while len < cells.len() && cells[len] != b'O' {
            stones |= ((cells[len] == b'X') as u8) << len;
            len += 1;
        }
        Ray(stones | 1 << len)
    }

    /// Every ray of at most `reach` cells.
    pub fn all(reach: u32) -> impl DoubleEndedIterator<Item = Ray> + Clone {
        (1..2 << reach).map(Ray)
    }

    /// What every ray becomes, by [`index`](Ray::index).
    pub fn tabulate(mut change: impl FnMut(Ray) -> Ray) -> [Ray; Ray::LIMIT] {
        std::array::from_fn(|index| change(Ray(index.max(1) as u8)))
    }

    /// The ray over five cells, given as bits for own stones and for blocks, nearest lowest.
    pub fn new(own: u16, blocks: u16) -> Ray {
        let end = 1 << blocks.trailing_zeros().min(5);
        Ray((own & (end - 1) | end) as u8)
    }

    /// The low five bits backwards.
    pub fn mirror(cells: u16) -> u16 {
        cells.reverse_bits() >> 11
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Ray::LIMIT
    }

    pub fn len(self) -> u32 {
        self.0.ilog2()
    }

    /// Whether the cell so far out, from 0, holds an own stone.
    pub fn has_stone(self, at: u32) -> bool {
        at < self.len() && self.0 >> at & 1 == 1
    }

    /// How many cells lie before the first own stone, if there is one.
    pub fn first_stone(self) -> Option<u32> {
        Some(self.0.trailing_zeros()).filter(|&at| at < self.len())
    }

    /// The own stones that touch the cell.
    pub fn adjacent_stones(self) -> u32 {
        self.0.trailing_ones().min(self.len())
    }

    /// The ray's first `reach` cells.
    pub fn cut(self, reach: u32) -> Ray {
        let end = 1 << reach.min(self.len());
        Ray(self.0 & (end - 1) | end)
    }

    /// The ray after a stone on each of its empty cells in turn.
    pub fn grown(self) -> impl Iterator<Item = Ray> {
        (0..self.len()).filter(move |&at| !self.has_stone(at)).map(move |at| Ray(self.0 | 1 << at))
    }

    /// The run counters: adjacent own stones, the gap after them, own stones after that, and the next gap.
    pub fn counters(self) -> [u32; 4] {
        let mut counted = 0;
        [true, false, true, false].map(|stones| {
            let run = (counted..self.len()).take_while(|&at| self.has_stone(at) == stones).count() as u32;
            counted += run;
            run
        })
    }
}

/// The cells outwards, and `O` if a block comes within four.
impl fmt::Display for Ray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = (0..self.len()).map(|at| if self.has_stone(at) { 'X' } else { '_' });
        f.pad(&cells.chain((self.len() < 4).then_some('O')).collect::<String>())
    }
}

/// The cells that the rays cover, with `cell` among them.
pub(super) fn stretch(cell: Cell, direction: Direction, color: Color, rays: [Option<Ray>; 2]) -> Stretch {
    Stretch { cell, direction, color, lengths: rays.map(|ray| Some(ray?.len() as i32)) }
}

#[cfg(test)]
mod tests {
    use wuzi_board::Rule;

    use super::*;

    #[test]
    fn four_cells_give_31_rays() {
        assert_eq!(Ray::all(4).count(), 31);
        assert!(Ray::all(4).all(|ray| Ray::parse(&ray.to_string()) == ray));
    }

    #[test]
    fn counters_read_outwards_and_stop_at_the_edge() {
        // ____X_*X__|
        let board = Board::from_text(15, Rule::Freestyle, "j8a1m8").unwrap();
        let rays = Ray::pair(&board, "l8".parse().unwrap(), Direction::Row, Color::Black);
        assert_eq!(rays.map(|ray| ray.cut(4).counters()), [[0, 1, 1, 2], [1, 2, 0, 0]]);
    }
}
