//! Each empty cell's channels and their sums, brought up to date only when the network is asked.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i16x32, i32x8};
use wuzi_board::{Board, Cell, Color, Direction};

use super::codebook::Codebook;
use super::head::Pool;
use super::layout::RINGS;
use super::line::{Grid, slant};
use super::plane::{Plane, SLOTS, slot};
use super::vector::{Block, Vector, clipped};

/// A stone changes its own cell, and the four that see it on each of its eight rays.
const MOST_CHANGES: usize = 33;

pub(super) struct Accumulator {
    /// None once a move from before the last reset has been taken back.
    grid: Option<Grid>,
    cells: Cells,
    pool: Pool,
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
    pool: Pool,
    count: usize,
    slots: [u16; MOST_CHANGES],
    sums: [Vector; MOST_CHANGES],
}

impl Accumulator {
    pub(super) fn new() -> Accumulator {
        let cells = Cells { sums: [Vector::default(); SLOTS], shown: Plane::new(Block::default()) };
        let (path, undos) = (Vec::new(), Vec::new());
        Accumulator { grid: None, cells, pool: Pool::default(), path, undos, applied: 0, shared: 0 }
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

    #[inline(always)]
    pub(super) fn pool(&self) -> &Pool {
        &self.pool
    }

    #[inline(always)]
    pub(super) fn grid(&self) -> &Grid {
        self.grid.as_ref().expect("it has caught up")
    }

    /// An empty cell's four lines added up.
    #[inline(always)]
    pub(super) fn sums(&self, cell: Cell) -> &Vector {
        &self.cells.sums[slot(cell)]
    }

    /// The pool, if neither the network nor the neighbours could see this cell.
    #[inline(always)]
    pub(super) fn pool_without<S: Simd>(&self, simd: S, codebook: &Codebook, cell: Cell) -> Pool {
        let mut totals = Totals::load(simd, &self.pool);
        totals.revise(-clipped(self.sums(cell).load(simd)), self.surroundings(simd, codebook, cell));
        totals.into()
    }

    #[inline(always)]
    pub(super) fn surroundings<S: Simd>(&self, simd: S, codebook: &Codebook, cell: Cell) -> i16x16<S> {
        self.cells.surroundings(simd, codebook, slot(cell))
    }

    /// Follows the board. The pool and the cells mean nothing before this.
    #[inline(always)]
    pub(super) fn catch_up<S: Simd>(&mut self, simd: S, codebook: &Codebook, board: &Board) {
        let Some(grid) = &mut self.grid else { return self.rebuild(simd, codebook, board) };
        for undo in self.undos[self.shared..self.applied].iter().rev() {
            for (&slot, sums) in undo.slots.iter().zip(&undo.sums).take(undo.count) {
                self.cells.set(slot.into(), sums.load(simd));
            }
            self.pool = undo.pool;
            grid.toggle(undo.stone.0, undo.stone.1);
        }
        if self.undos.len() < self.path.len() {
            self.undos.resize(self.path.len(), Undo::blank());
        }
        for (&(cell, color), undo) in self.path[self.shared..].iter().zip(&mut self.undos[self.shared..]) {
            (undo.stone, undo.pool) = ((cell, color), self.pool);
            (undo.slots[0], undo.sums[0]) = (slot(cell) as u16, self.cells.sums[slot(cell)]);
            let (mut totals, mut count) = (Totals::load(simd, &self.pool), 1);
            self.cells.revise(codebook, &mut totals, slot(cell), i16x32::splat(simd, 0));
            // All the lines are looked up first, so that their cache misses overlap.
            for direction in Direction::ALL {
                let lines = &codebook.lines[slant(direction)][..];
                for (slot, before, after) in grid.sightings(cell, color, direction) {
                    let change = lines[after.index()].load(simd) - lines[before.index()].load(simd);
                    (undo.slots[count], undo.sums[count]) = (slot as u16, change.into());
                    count += 1;
                }
            }
            for (&slot, sums) in undo.slots[1..count].iter().zip(&mut undo.sums[1..]) {
                let slot = usize::from(slot) % SLOTS;
                let (before, change) = (self.cells.sums[slot].load(simd), sums.load(simd));
                *sums = before.into();
                self.cells.revise(codebook, &mut totals, slot, before + change);
            }
            (undo.count, self.pool) = (count, totals.into());
            grid.toggle(cell, color);
        }
        (self.applied, self.shared) = (self.path.len(), self.path.len());
    }

    /// Out of line, since it needs a stack frame of several pages.
    #[cold]
    #[inline(never)]
    fn rebuild<S: Simd>(&mut self, simd: S, codebook: &Codebook, board: &Board) {
        simd.vectorize(
            #[inline(always)]
            || self.rebuild_with(simd, codebook, board),
        );
    }

    #[inline(always)]
    fn rebuild_with<S: Simd>(&mut self, simd: S, codebook: &Codebook, board: &Board) {
        let (grid, mut totals) = (Grid::of(board), Totals::load(simd, &Pool::default()));
        self.cells.sums.fill(Vector::default());
        self.cells.shown = Plane::new(Block::default());
        for cell in board.empty_cells() {
            let mut sums = codebook.cell_bias.load(simd);
            for direction in Direction::ALL {
                sums +=
                    codebook.lines[slant(direction)][grid.sight(cell, direction).line().index()].load(simd);
            }
            self.cells.revise(codebook, &mut totals, slot(cell), sums);
        }
        self.path.clear();
        (self.grid, self.pool, self.applied, self.shared) = (Some(grid), totals.into(), 0, 0);
    }
}

impl Undo {
    fn blank() -> Undo {
        let (stone, pool) = ((Cell::A1, Color::Black), Pool::default());
        Undo { stone, pool, count: 0, slots: [0; _], sums: [Vector::default(); _] }
    }
}

/// A taken cell is all zeros.
struct Cells {
    /// Each cell's four lines added up, not yet clipped.
    sums: [Vector; SLOTS],
    /// What each shows to its neighbours: its first block of channels.
    shown: Plane<Block>,
}

impl Cells {
    #[inline(always)]
    fn surroundings<S: Simd>(&self, simd: S, codebook: &Codebook, slot: usize) -> i16x16<S> {
        let mut sum = i16x16::splat(simd, 0);
        for ring in 0..RINGS {
            let [a, b, c, d] = self.shown.ring(slot, ring);
            sum += (a.load(simd) + b.load(simd) + c.load(simd) + d.load(simd))
                * codebook.kernel[ring].load(simd);
        }
        sum
    }

    #[inline(always)]
    fn set<S: Simd>(&mut self, slot: usize, sums: i16x32<S>) {
        (self.sums[slot % SLOTS], self.shown[slot]) = (sums.into(), clipped(sums).split().0.into());
    }

    /// Cells change one at a time, so each pair's product is revised against the neighbour as it then stands.
    #[inline(always)]
    fn revise<S: Simd>(&mut self, codebook: &Codebook, totals: &mut Totals<S>, slot: usize, sums: i16x32<S>) {
        let change = clipped(sums) - clipped(self.sums[slot].load(sums.simd));
        totals.revise(change, self.surroundings(sums.simd, codebook, slot));
        self.set(slot, sums);
    }
}

/// A [`Pool`] in registers.
struct Totals<S: Simd> {
    channels: i16x32<S>,
    pairs: [i32x8<S>; 2],
}

impl<S: Simd> Totals<S> {
    #[inline(always)]
    fn load(simd: S, Pool { channels, pairs: [even, odd] }: &Pool) -> Totals<S> {
        let pairs = [i32x8::load_array_ref(simd, even), i32x8::load_array_ref(simd, odd)];
        Totals { channels: channels.load(simd), pairs }
    }

    /// Adds the change in one cell's channels.
    #[inline(always)]
    fn revise(&mut self, change: i16x32<S>, surroundings: i16x16<S>) {
        self.channels += change;
        // With every other lane masked, a dot product is a widening product that needs no shuffle.
        let shown = change.split().0.bitcast::<i32x8<S>>();
        self.pairs[0] += (shown & 0xffff).bitcast::<i16x16<S>>().pairwise_dot_product(surroundings);
        self.pairs[1] += (shown & !0xffff).bitcast::<i16x16<S>>().pairwise_dot_product(surroundings);
    }
}

impl<S: Simd> From<Totals<S>> for Pool {
    #[inline(always)]
    fn from(Totals { channels, pairs: [even, odd] }: Totals<S>) -> Pool {
        Pool { channels: channels.into(), pairs: [even.to_array(), odd.to_array()] }
    }
}
