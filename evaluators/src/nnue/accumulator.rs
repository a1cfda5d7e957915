//! Each empty cell's channels and their sum, brought up to date only when the network is asked.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;
use wuzi_board::{Board, Cell, Color, Direction};

use super::codebook::{Codebook, Vector};
use super::line::{Grid, SLOTS, slant, slot};

/// A stone is seen by four cells on each of its eight rays.
const MOST_SIGHTINGS: usize = 32;

pub(super) struct Accumulator {
    /// None once a move from before the last reset has been taken back.
    grid: Option<Grid>,
    /// Each empty cell's four lines added up, not yet clipped.
    cells: [Vector; SLOTS],
    /// The sum of the clipped cells, in wrapping arithmetic.
    pooled: Vector,
    /// The moves on the board since the last reset.
    path: Vec<(Cell, Color)>,
    /// The first `applied` are the moves that the cells show, and the first `shared` are on the path too.
    undos: Vec<Undo>,
    applied: usize,
    shared: usize,
}

/// What one move overwrote.
#[derive(Clone)]
struct Undo {
    stone: (Cell, Color),
    pooled: Vector,
    count: usize,
    slots: [u16; MOST_SIGHTINGS],
    cells: [Vector; MOST_SIGHTINGS],
}

impl Accumulator {
    pub(super) fn new() -> Accumulator {
        let (cells, pooled) = ([Vector::default(); SLOTS], Vector::default());
        Accumulator { grid: None, cells, pooled, path: Vec::new(), undos: Vec::new(), applied: 0, shared: 0 }
    }

    pub(super) fn forget(&mut self) {
        self.grid = None;
    }

    #[inline]
    pub(super) fn push(&mut self, cell: Cell, color: Color) {
        self.path.push((cell, color));
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if self.path.pop().is_none() {
            self.forget();
        }
        self.shared = self.shared.min(self.path.len());
    }

    /// An empty cell's channels, after [`catch_up`](Accumulator::catch_up).
    #[inline(always)]
    pub(super) fn channels<S: Simd>(&self, simd: S, cell: Cell) -> i16x32<S> {
        Vector::clipped(self.cells[slot(cell)].load(simd))
    }

    /// Follows the board, and gives the sum of all empty cells' channels.
    #[inline(always)]
    pub(super) fn catch_up<S: Simd>(&mut self, simd: S, codebook: &Codebook, board: &Board) -> i16x32<S> {
        let Some(grid) = &mut self.grid else { return self.rebuild(simd, codebook, board) };
        for undo in self.undos[self.shared..self.applied].iter().rev() {
            for (&slot, &cell) in undo.slots.iter().zip(&undo.cells).take(undo.count) {
                self.cells[usize::from(slot) % SLOTS] = cell;
            }
            self.pooled = undo.pooled;
            grid.toggle(undo.stone.0, undo.stone.1);
        }
        if self.undos.len() < self.path.len() {
            self.undos.resize(self.path.len(), Undo::BLANK);
        }
        let mut pooled = self.pooled.load(simd);
        for (&(cell, color), undo) in self.path[self.shared..].iter().zip(&mut self.undos[self.shared..]) {
            (undo.stone, undo.pooled) = ((cell, color), pooled.into());
            pooled -= Vector::clipped(self.cells[slot(cell)].load(simd));
            let mut count = 0;
            for direction in Direction::ALL {
                let lines = &codebook.lines[slant(direction)][..];
                for (slot, before, after) in grid.sightings(cell, color, direction) {
                    let old = self.cells[slot].load(simd);
                    let new = old - lines[before.index()].load(simd) + lines[after.index()].load(simd);
                    pooled += Vector::clipped(new) - Vector::clipped(old);
                    self.cells[slot] = new.into();
                    (undo.slots[count % MOST_SIGHTINGS], undo.cells[count % MOST_SIGHTINGS]) =
                        (slot as u16, old.into());
                    count += 1;
                }
            }
            undo.count = count;
            grid.toggle(cell, color);
        }
        (self.pooled, self.applied, self.shared) = (pooled.into(), self.path.len(), self.path.len());
        pooled
    }

    #[inline(always)]
    fn rebuild<S: Simd>(&mut self, simd: S, codebook: &Codebook, board: &Board) -> i16x32<S> {
        let (grid, mut pooled) = (Grid::of(board), i16x32::splat(simd, 0));
        for cell in board.empty_cells() {
            let mut sum = codebook.cell_bias.load(simd);
            for direction in Direction::ALL {
                sum += codebook.lines[slant(direction)][grid.line(cell, direction).index()].load(simd);
            }
            self.cells[slot(cell)] = sum.into();
            pooled += Vector::clipped(sum);
        }
        self.path.clear();
        (self.grid, self.pooled, self.applied, self.shared) = (Some(grid), pooled.into(), 0, 0);
        pooled
    }
}

impl Undo {
    const BLANK: Undo = Undo {
        stone: (Cell::A1, Color::Black),
        pooled: Vector([0; _]),
        count: 0,
        slots: [0; _],
        cells: [Vector([0; _]); _],
    };
}
