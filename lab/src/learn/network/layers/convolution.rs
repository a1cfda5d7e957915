//! Depthwise convolutions: each channel of a cell is mixed with the same channel of other cells.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16};
use wuzi_board::Direction;
use wuzi_evaluators::nnue::layout::{BLOCK, KERNEL_BITS, RAY_KINDS, RINGS};
use wuzi_evaluators::nnue::line::REACH;

use crate::learn::network::column::{Block, Channels, Column, Rows};
use crate::learn::network::graph::{Gradients, Graph, Inputs, Layer};
use crate::learn::network::position::Position;
use crate::learn::network::tensor::Prior;

/// Both views share a kernel, so a row of it is half a block.
const HALF: usize = BLOCK / 2;
const MOST: i16 = (1 << KERNEL_BITS) - 1;

impl Graph {
    /// Over the rings of neighbours, whatever lies between.
    pub(in crate::learn::network) fn mix_rings(&mut self, name: &str, input: &Channels) -> Channels {
        assert_eq!(input.rows, Rows::Cells);
        let (prior, blocks) =
            (Prior::uniform(0.05, 0.25).decay(0.0).fixed_point(MOST, KERNEL_BITS), input.columns.len());
        self.push(Rings(input.clone()), &[(name, blocks * RINGS * HALF, prior)], Rows::Cells, blocks)
    }

    /// Along the eight rays of each threat's cell, with weights for each way that a ray may be filled.
    pub(in crate::learn::network) fn mix_rays(&mut self, name: &str, input: &Channels) -> Channels {
        let (prior, blocks) = (Prior::uniform(0.12, 0.0).fixed_point(MOST, KERNEL_BITS), input.columns.len());
        self.push(Rays(input.clone()), &[(name, blocks * RAY_KINDS * HALF, prior)], Rows::Threats, blocks)
    }
}

/// A kernel's row for the mover's view, and its row for the opponent's.
#[inline(always)]
fn weights<S: Simd>(simd: S, kernel: &[[f32; HALF]], [own, opposing]: [usize; 2]) -> f32x16<S> {
    f32x8::load_array_ref(simd, &kernel[own]).combine(f32x8::load_array_ref(simd, &kernel[opposing]))
}

#[inline(always)]
fn add_to_kernel<S: Simd>(kernel: &mut [[f32; HALF]], [own, opposing]: [usize; 2], term: f32x16<S>) {
    for (kind, half) in [(own, term.split().0), (opposing, term.split().1)] {
        kernel[kind] = (f32x8::load_array_ref(term.simd, &kernel[kind]) + half).to_array();
    }
}

struct Rings(Channels);

/// A cell without a row counts as zeros.
#[inline(always)]
fn ring_sum<S: Simd>(
    simd: S,
    neighbour: &impl Fn(isize, isize) -> usize,
    column: &[Block],
    ring: usize,
) -> f32x16<S> {
    let x = ring as isize / 2 + 1;
    let y = x * (ring as isize % 2);
    let at = |dx, dy| column.get(neighbour(dx, dy)).unwrap_or(&Block::ZERO);
    (at(x, y).load(simd) + at(-x, -y).load(simd)) + (at(-y, x).load(simd) + at(y, -x).load(simd))
}

impl Layer for Rings {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]) {
        let kernels = inputs.weights.as_chunks().0.as_chunks::<RINGS>().0;
        for ((&input, output), kernel) in self.0.columns.iter().zip(outputs).zip(kernels) {
            let input = &inputs.columns[input][..];
            for (row, output) in output.iter_mut().enumerate() {
                let (mut sum, neighbour) = (f32x16::splat(simd, 0.0), inputs.position.neighbours(row));
                for ring in 0..RINGS {
                    let around = ring_sum(simd, &neighbour, input, ring);
                    sum = around.mul_add(weights(simd, kernel, [ring; 2]), sum);
                }
                output.0 = sum.to_array();
            }
        }
    }

    /// Two cells lie in the same ring of each other, so the gradients are gathered as the channels were.
    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        let by_kernels = by.weights.as_chunks_mut().0.as_chunks_mut::<RINGS>().0;
        let kernels = inputs.weights.as_chunks().0.as_chunks::<RINGS>().0.iter().zip(by_kernels);
        for ((&input, by_output), (kernel, by_kernel)) in self.0.columns.iter().zip(by_outputs).zip(kernels) {
            let mut by_rings = [f32x16::splat(simd, 0.0); RINGS];
            for (row, (by_input, input)) in
                by.columns[input].iter_mut().zip(&inputs.columns[input]).enumerate()
            {
                let (mut sum, neighbour) = (by_input.load(simd), inputs.position.neighbours(row));
                for (ring, by_ring) in by_rings.iter_mut().enumerate() {
                    let around = ring_sum(simd, &neighbour, by_output, ring);
                    sum = around.mul_add(weights(simd, kernel, [ring; 2]), sum);
                    *by_ring = around.mul_add(input.load(simd), *by_ring);
                }
                by_input.0 = sum.to_array();
            }
            for (ring, by_ring) in by_rings.into_iter().enumerate() {
                add_to_kernel(by_kernel, [ring; 2], by_ring);
            }
        }
    }
}

struct Rays(Channels);

impl Rays {
    /// Visits each row of the input on a cell's rays, with the kernel's rows for its step and for what fills its ray.
    #[inline(always)]
    fn for_each(&self, position: &Position, row: usize, mut visit: impl FnMut(usize, [usize; 2])) {
        let (mover, rows) = (position.board.to_move(), position.count(self.0.rows));
        let neighbour = position.neighbours(row);
        for direction in Direction::ALL {
            let ((dx, dy), [before, after]) = (direction.delta(), position.halves(row, direction));
            for (half, sign) in [(before, -1), (after, 1)] {
                let (own, opposing) = (half.seen_by(mover).index(), half.seen_by(!mover).index());
                for step in 0..REACH {
                    let steps = sign * (step as isize + 1);
                    let seen = neighbour(steps * dx as isize, steps * dy as isize);
                    if seen < rows {
                        visit(seen, [own * REACH + step, opposing * REACH + step]);
                    }
                }
            }
        }
    }
}

impl Layer for Rays {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]) {
        let kernels = inputs.weights.as_chunks().0.as_chunks::<RAY_KINDS>().0;
        for row in 0..outputs[0].len() {
            outputs.iter_mut().for_each(|output| output[row] = Block::ZERO);
            self.for_each(
                inputs.position,
                row,
                #[inline(always)]
                |seen, kinds| {
                    for ((&input, output), kernel) in self.0.columns.iter().zip(&mut *outputs).zip(kernels) {
                        output[row]
                            .add(inputs.columns[input][seen].load(simd) * weights(simd, kernel, kinds));
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        let kernels = inputs.weights.as_chunks().0.as_chunks::<RAY_KINDS>().0;
        let by_kernels = by.weights.as_chunks_mut().0.as_chunks_mut::<RAY_KINDS>().0;
        for row in 0..by_outputs[0].len() {
            self.for_each(
                inputs.position,
                row,
                #[inline(always)]
                |seen, kinds| {
                    for (block, (&input, by_output)) in self.0.columns.iter().zip(by_outputs).enumerate() {
                        let gradient = by_output[row].load(simd);
                        by.columns[input][seen].add(gradient * weights(simd, &kernels[block], kinds));
                        add_to_kernel(
                            &mut by_kernels[block],
                            kinds,
                            gradient * inputs.columns[input][seen].load(simd),
                        );
                    }
                },
            );
        }
    }
}
