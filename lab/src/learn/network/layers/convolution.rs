//! Depthwise convolutions: each channel of a cell is mixed with the same channel of other cells.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16};
use wuzi_board::Direction;
use wuzi_evaluators::nnue::layout::{BLOCK, KERNEL_BITS, RINGS};
use wuzi_evaluators::nnue::line::{HALF_LINES, REACH};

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
        let prior = Prior::uniform(0.05, 0.25).decay(0.0).fixed_point(MOST, KERNEL_BITS);
        let (layer, blocks) = (Convolution(input.clone(), Rings), input.columns.len());
        self.push(layer, &[(name, blocks * RINGS * HALF, prior)], Rows::Cells, blocks)
    }

    /// Along the eight rays of each threat's cell, with weights for each way that a ray may be filled.
    pub(in crate::learn::network) fn mix_rays(&mut self, name: &str, input: &Channels) -> Channels {
        let prior = Prior::uniform(0.12, 0.0).fixed_point(MOST, KERNEL_BITS);
        let (layer, blocks) = (Convolution(input.clone(), Rays), input.columns.len());
        self.push(layer, &[(name, blocks * HALF_LINES * REACH * HALF, prior)], Rows::Threats, blocks)
    }
}

/// Which cells a convolution reads, and with which rows of its kernel.
trait Stencil: Send + Sync + 'static {
    /// Visits those of one row of the output.
    fn for_each(position: &Position, row: usize, visit: impl FnMut(Tap));
}

/// Rows of the input that share their weights.
struct Tap<'a> {
    inputs: &'a [usize],
    /// The kernel's row for the mover's view, and for the opponent's.
    kinds: [usize; 2],
}

struct Rings;

impl Stencil for Rings {
    #[inline(always)]
    fn for_each(position: &Position, row: usize, mut visit: impl FnMut(Tap)) {
        for ring in 0..RINGS {
            let (x, at) = (ring as isize / 2 + 1, |dx, dy| position.neighbour(row, dx, dy));
            let y = x * (ring as isize % 2);
            visit(Tap { inputs: &[at(x, y), at(-y, x), at(-x, -y), at(y, -x)], kinds: [ring; 2] });
        }
    }
}

struct Rays;

impl Stencil for Rays {
    #[inline(always)]
    fn for_each(position: &Position, row: usize, mut visit: impl FnMut(Tap)) {
        let mover = position.board.to_move();
        for direction in Direction::ALL {
            let ((dx, dy), [before, after]) = (direction.delta(), position.halves(row, direction));
            for (half, sign) in [(before, -1), (after, 1)] {
                let (own, opposing) = (half.seen_by(mover).index(), half.seen_by(!mover).index());
                for step in 0..REACH {
                    let steps = sign * (step as isize + 1);
                    let input = position.neighbour(row, steps * dx as isize, steps * dy as isize);
                    visit(Tap { inputs: &[input], kinds: [own * REACH + step, opposing * REACH + step] });
                }
            }
        }
    }
}

/// Each block of the input has a kernel of its own.
struct Convolution<T>(Channels, T);

impl Tap<'_> {
    #[inline(always)]
    fn weights<S: Simd>(&self, simd: S, kernel: &[[f32; HALF]]) -> f32x16<S> {
        let own = f32x8::load_array_ref(simd, &kernel[self.kinds[0]]);
        own.combine(f32x8::load_array_ref(simd, &kernel[self.kinds[1]]))
    }

    /// A cell without a row counts as zeros.
    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, input: &[Block]) -> f32x16<S> {
        let mut sum = f32x16::splat(simd, 0.0);
        for &row in self.inputs {
            sum += input.get(row).unwrap_or(&Block::ZERO).load(simd);
        }
        sum
    }
}

impl<T: Stencil> Layer for Convolution<T> {
    #[inline(always)]
    fn forward<S: Simd>(
        &self,
        simd: S,
        Inputs { position, weights, columns }: Inputs,
        outputs: &mut [Column],
    ) {
        let (kernels, rows) = (weights.chunks(weights.len() / outputs.len()), position.count(self.0.rows));
        for ((&input, output), kernel) in self.0.columns.iter().zip(outputs).zip(kernels) {
            let (input, kernel) = (&columns[input][..rows], kernel.as_chunks().0);
            for (row, output) in output.iter_mut().enumerate() {
                let mut sum = output.load(simd);
                T::for_each(
                    position,
                    row,
                    #[inline(always)]
                    |tap| sum += tap.sum(simd, input) * tap.weights(simd, kernel),
                );
                output.0 = sum.to_array();
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        let Inputs { position, weights, columns } = inputs;
        let (size, rows) = (weights.len() / by_outputs.len(), position.count(self.0.rows));
        let kernels = weights.chunks(size).zip(by.weights.chunks_mut(size));
        for ((&input, by_output), (kernel, by_kernel)) in self.0.columns.iter().zip(by_outputs).zip(kernels) {
            let (input, by_input) = (&columns[input][..rows], &mut by.columns[input][..rows]);
            let (kernel, by_kernel) = (kernel.as_chunks().0, by_kernel.as_chunks_mut::<HALF>().0);
            let mut nowhere = Block::ZERO;
            for (row, gradient) in by_output.iter().enumerate() {
                let gradient = gradient.load(simd);
                T::for_each(
                    position,
                    row,
                    #[inline(always)]
                    |tap| {
                        let (own, opposing) = (gradient * tap.sum(simd, input)).split();
                        for (kind, term) in [(tap.kinds[0], own), (tap.kinds[1], opposing)] {
                            by_kernel[kind] =
                                (f32x8::load_array_ref(simd, &by_kernel[kind]) + term).to_array();
                        }
                        let owed = gradient * tap.weights(simd, kernel);
                        for &row in tap.inputs {
                            by_input.get_mut(row).unwrap_or(&mut nowhere).add(owed);
                        }
                    },
                );
            }
        }
    }
}
