//! A position's threats as a graph: a node for each forcing cell, and an edge where two lie on each other's rays.

use fearless_simd::i8x32;
use fearless_simd::prelude::*;
use wuzi_board::{Cell, CellSet, Direction, MAX_SIZE};

use super::accumulator::Accumulator;
use super::line::{HALF_LINES, REACH, Sight};
use super::plane::{SLOTS, STRIDE, slot};
use super::vector::{Vector, clipped};

/// A power of two, so that a mask takes the place of a bounds check.
const MOST_NODES: usize = (MAX_SIZE * MAX_SIZE).next_power_of_two();
const LANES: usize = 32;
/// A node's edges are written so many at a time, wanted or not. A loop of the exact length would be mispredicted.
const USUAL_EDGES: usize = 4;

/// By the difference of two slots: the direction from the lower to the higher, and how many cells lie between.
const RAYS: [[u8; 2]; 256] = {
    let (mut rays, mut index) = ([[0; 2]; 256], 0);
    while index < 4 * REACH {
        let ((dx, dy), between) = (Direction::ALL[index % 4].delta(), index / 4);
        rays[(dy * STRIDE as i32 + dx) as usize * (between + 1)] = [(index % 4) as u8, between as u8];
        index += 1;
    }
    rays
};

/// For each way that a ray may be filled, and each step along it, the weight of each channel.
pub(super) type Kernel = [[Vector; REACH]; HALF_LINES.next_power_of_two()];

pub(super) struct Threats {
    cells: CellSet,
    pub count: usize,
    /// The node of each of those cells, by its slot.
    nodes: [u16; SLOTS],
    pub channels: [Vector; MOST_NODES],
    /// The weighted sum of the channels that each node sees, until the branch puts the node's units there.
    pub states: [Vector; MOST_NODES],
    /// Modulo 256, which is enough to tell the rays apart.
    slots: [u8; MOST_NODES],
    xs: [i8; MOST_NODES],
    ys: [i8; MOST_NODES],
    sights: [[Sight; 4]; MOST_NODES],
    /// Each with its lower node first.
    edges: Vec<[u16; 2]>,
}

impl Threats {
    pub(super) fn new() -> Threats {
        Threats {
            cells: CellSet::EMPTY,
            count: 0,
            nodes: [0; _],
            channels: [Vector::default(); _],
            states: [Vector::default(); _],
            slots: [0; _],
            xs: [0; _],
            ys: [0; _],
            sights: [Default::default(); _],
            edges: vec![[0; 2]; 4 * REACH * MOST_NODES],
        }
    }

    /// Zeros for a cell that is no node.
    #[inline(always)]
    pub(super) fn state(&self, cell: Cell) -> &Vector {
        let state = &self.states[usize::from(self.nodes[slot(cell)]) % MOST_NODES];
        std::hint::select_unpredictable(self.cells.contains(cell), state, &Vector([0; _]))
    }

    /// Makes the graph of these cells, and sends each node's channels along its edges.
    #[inline(always)]
    pub(super) fn mix<S: Simd>(
        &mut self,
        simd: S,
        accumulator: &Accumulator,
        cells: CellSet,
        kernel: &Kernel,
    ) {
        self.gather_nodes(simd, accumulator, cells);
        let edges = self.find_edges(simd);
        for &[lower, higher] in &self.edges[..edges] {
            let (lower, higher) = (usize::from(lower) % MOST_NODES, usize::from(higher) % MOST_NODES);
            let [direction, between] = RAYS[usize::from(self.slots[higher].wrapping_sub(self.slots[lower]))];
            for (node, other, side) in [(higher, lower, 0), (lower, higher, 1)] {
                let ray = self.sights[node][usize::from(direction) % 4].halves()[side];
                let weights = &kernel[ray.index() % kernel.len()][usize::from(between) % REACH];
                let term = self.channels[other].load(simd) * weights.load(simd);
                self.states[node] = (self.states[node].load(simd) + term).into();
            }
        }
    }

    #[inline(always)]
    fn gather_nodes<S: Simd>(&mut self, simd: S, accumulator: &Accumulator, cells: CellSet) {
        let (grid, mut count) = (accumulator.grid(), 0);
        for cell in cells {
            let node = count % MOST_NODES;
            (self.nodes[slot(cell)], self.slots[node]) = (node as u16, slot(cell) as u8);
            (self.xs[node], self.ys[node]) = (cell.x() as i8, cell.y() as i8);
            for direction in Direction::ALL {
                self.sights[node][direction as usize] = grid.sight(cell, direction);
            }
            self.channels[node] = clipped(accumulator.sums(cell).load(simd)).into();
            self.states[node] = Vector::default();
            count += 1;
        }
        (self.cells, self.count) = (cells, count);
    }

    /// Gives their number. Each node is compared with a vector of lower ones at once.
    #[inline(always)]
    fn find_edges<S: Simd>(&mut self, simd: S) -> usize {
        let mut count = 0;
        for first in (0..self.count).step_by(LANES) {
            let xs = i8x32::from_slice(simd, &self.xs[first..][..LANES]);
            let ys = i8x32::from_slice(simd, &self.ys[first..][..LANES]);
            for node in first + 1..self.count {
                let (dx, dy) = (xs - self.xs[node % MOST_NODES], ys - self.ys[node % MOST_NODES]);
                let (near, far) = (dx.abs().min(dy.abs()), dx.abs().max(dy.abs()));
                let is_on_a_ray = (near.simd_eq(0) | near.simd_eq(far)) & far.simd_le(REACH as i8);
                let mut lower = is_on_a_ray.to_bitmask() & ((1 << (node - first).min(LANES)) - 1);
                let mut next = count;
                count += lower.count_ones() as usize;
                loop {
                    for edge in &mut self.edges[next..][..USUAL_EDGES] {
                        *edge = [first as u16 + lower.trailing_zeros() as u16, node as u16];
                        lower &= lower.wrapping_sub(1);
                    }
                    next += USUAL_EDGES;
                    if lower == 0 {
                        break;
                    }
                }
            }
        }
        count
    }
}
