//! Each cell's surroundings in one position, and the way back from them to its neighbours.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use wuzi_board::{Cell, CellSet};
use wuzi_evaluators::nnue::layout::{BLOCK, KERNEL, RINGS};
use wuzi_evaluators::nnue::plane::{Plane, slot};

use super::cells::Cells;
use super::lanes::{Block, add, part, part_mut, product, sum};

/// One side's half of a block. The kernel is the same for both.
type Half = [f32; BLOCK / 2];

pub(super) struct Mixing {
    kernel: [Half; RINGS],
    shown: Plane<Block>,
    surroundings: Plane<Block>,
    /// The cells that show anything. No derivative passes through the clip of the others.
    lit: CellSet,
    /// For each ring, the sum of each cell's channels times that ring's.
    pairs: [Block; RINGS],
    by_shown: Plane<Block>,
    by_kernel: [Block; RINGS],
}

impl Mixing {
    #[inline(always)]
    pub(super) fn new(weights: &[f32]) -> Mixing {
        let (blank, rings) = (|| Plane::new([0.0; BLOCK]), [[0.0; BLOCK]; RINGS]);
        Mixing {
            kernel: std::array::from_fn(|ring| *part(weights, KERNEL.start + ring * BLOCK / 2)),
            shown: blank(),
            surroundings: blank(),
            lit: CellSet::EMPTY,
            pairs: rings,
            by_shown: blank(),
            by_kernel: rings,
        }
    }

    /// Takes up a position and its `moves`, and gives the sum of each cell's channels times its surroundings.
    #[inline(always)]
    pub(super) fn forward(&mut self, simd: impl Simd, cells: &mut Cells, moves: CellSet) -> Block {
        for cell in cells.take_changed() {
            self.shown[slot(cell)] = *part(&cells.at(cell).channels, 0);
            if sum(simd, &self.shown[slot(cell)]) > 0.0 {
                self.lit.insert(cell)
            } else {
                self.lit.remove(cell)
            };
        }
        let mut pairs = [0.0; BLOCK];
        // One half at a time, so that all the sums stay in registers.
        for half in [0, BLOCK / 2] {
            let load = |block: &Block| f32x8::load_array_ref(simd, part(block, half));
            let mut of_rings = [f32x8::splat(simd, 0.0); RINGS];
            for slot in (self.lit | moves).iter().map(slot) {
                let (shown, mut sum) = (load(&self.shown[slot]), f32x8::splat(simd, 0.0));
                for (ring, pairs) in of_rings.iter_mut().enumerate() {
                    let [a, b, c, d] = self.shown.ring(slot, ring);
                    let around = (load(a) + load(b)) + (load(c) + load(d));
                    sum = around.mul_add(f32x8::load_array_ref(simd, &self.kernel[ring]), sum);
                    *pairs = around.mul_add(shown, *pairs);
                }
                *part_mut(&mut self.surroundings[slot], half) = sum.to_array();
            }
            for (ring, sum) in of_rings.into_iter().enumerate() {
                *part_mut(&mut self.pairs[ring], half) = sum.to_array();
                add(part_mut(&mut pairs, half), 1.0, &product(sum.to_array(), &self.kernel[ring]));
            }
        }
        for cell in self.lit {
            self.by_shown[slot(cell)] = [0.0; BLOCK];
        }
        pairs
    }

    #[inline(always)]
    pub(super) fn surroundings(&self, cell: Cell) -> &Block {
        &self.surroundings[slot(cell)]
    }

    /// Passes the gradients by one cell's surroundings on to its neighbours.
    #[inline(always)]
    pub(super) fn scatter(&mut self, cell: Cell, by_surroundings: &Block) {
        for (ring, weights) in self.kernel.iter().enumerate() {
            let (mut owed, mut around) = (*by_surroundings, [0.0; BLOCK]);
            for half in owed.as_chunks_mut().0 {
                *half = product(*half, weights);
            }
            for neighbour in self.shown.ring(slot(cell), ring) {
                add(&mut around, 1.0, neighbour);
            }
            add(&mut self.by_kernel[ring], 1.0, &product(around, by_surroundings));
            self.by_shown.for_ring(slot(cell), ring, |gradients| add(gradients, 1.0, &owed));
        }
    }

    /// Ends a position: its cells get what was scattered, and their part in the pairs.
    #[inline(always)]
    pub(super) fn backward(&mut self, cells: &mut Cells, by_pairs: &Block) {
        for cell in self.lit {
            let mut gradients = self.by_shown[slot(cell)];
            // Each pair is counted from both of its ends.
            add(&mut gradients, 2.0, &product(self.surroundings[slot(cell)], by_pairs));
            add(part_mut(&mut cells.at(cell).gradients, 0), 1.0, &gradients);
        }
        for (gradients, &pairs) in self.by_kernel.iter_mut().zip(&self.pairs) {
            add(gradients, 1.0, &product(pairs, by_pairs));
        }
    }

    /// Ends a game.
    #[inline(always)]
    pub(super) fn finish(&self, gradients: &mut [f32]) {
        for (index, half) in self.by_kernel.as_flattened().as_chunks::<{ BLOCK / 2 }>().0.iter().enumerate() {
            add(part_mut(gradients, KERNEL.start + index / 2 * (BLOCK / 2)), 1.0, half);
        }
    }
}
