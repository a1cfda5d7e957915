//! Fully connected layers, which treat each row alike, and their biases.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use wuzi_evaluators::nnue::layout::{BLOCK, CONTEXTS};

use crate::learn::network::column::{Channels, Column, Rows, add, clear, load};
use crate::learn::network::graph::{Gradients, Graph, Inputs, Layer};
use crate::learn::network::tensor::Prior;

impl Graph {
    /// So many units, a multiple of two blocks, each a weighted sum of all channels. The tensor has a row for each channel.
    pub(in crate::learn::network) fn dense(
        &mut self,
        name: &str,
        input: &Channels,
        units: usize,
        prior: Prior,
    ) -> Channels {
        assert!(units.is_multiple_of(2 * BLOCK));
        let count = input.columns.len() * BLOCK * units;
        self.push(Dense(input.clone()), &[(name, count, prior)], input.rows, units / BLOCK)
    }

    /// So many weights as they are.
    pub(in crate::learn::network) fn constants(
        &mut self,
        name: &str,
        units: usize,
        prior: Prior,
    ) -> Channels {
        self.push(Constants { by_context: false }, &[(name, units, prior)], Rows::Board, units / BLOCK)
    }

    /// The input, plus a row of biases for each of the position's contexts.
    pub(in crate::learn::network) fn biased(
        &mut self,
        name: &str,
        input: &Channels,
        prior: Prior,
    ) -> Channels {
        let blocks = input.columns.len();
        let tensor = (name, CONTEXTS * blocks * BLOCK, prior);
        let biases = self.push(Constants { by_context: true }, &[tensor], Rows::Board, blocks);
        self.sum(input, &biases)
    }
}

struct Dense(Channels);

impl Layer for Dense {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, Inputs { weights, columns, .. }: Inputs, outputs: &mut [Column]) {
        let width = outputs.len();
        clear(outputs);
        for (&input, weights) in self.0.columns.iter().zip(weights.as_chunks().0.chunks_exact(BLOCK * width))
        {
            for (block, output) in outputs.iter_mut().enumerate() {
                let tile = tile(simd, &weights[block..], width);
                for (output, input) in output.iter_mut().zip(&columns[input]) {
                    // Four sums, so that no addition waits for the one before.
                    let mut sums = [f32x16::splat(simd, 0.0); 4];
                    for lane in 0..BLOCK {
                        sums[lane % 4] = tile[lane].mul_add(input.0[lane], sums[lane % 4]);
                    }
                    output.add((sums[0] + sums[1]) + (sums[2] + sums[3]));
                }
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        let width = by_outputs.len();
        let weights = inputs.weights.as_chunks().0.chunks_exact(BLOCK * width);
        let by_weights = by.weights.as_chunks_mut().0.chunks_exact_mut(BLOCK * width);
        for ((&input, weights), by_weights) in self.0.columns.iter().zip(weights).zip(by_weights) {
            let (weights, by_weights) = (weights.as_chunks::<2>().0, by_weights.as_chunks_mut::<2>().0);
            // Two blocks of units at a time, whose gradients then stay in registers.
            for (pair, [first, second]) in by_outputs.as_chunks().0.iter().enumerate() {
                let rows = by.columns[input].iter_mut().zip(&inputs.columns[input]);
                for ((by_input, input), (first, second)) in rows.zip(first.iter().zip(second)) {
                    let (first, second) = (first.load(simd), second.load(simd));
                    let mut terms = [first; BLOCK];
                    for (lane, term) in terms.iter_mut().enumerate() {
                        let at = lane * (width / 2) + pair;
                        *term =
                            load(simd, &weights[at][0]).mul_add(first, load(simd, &weights[at][1]) * second);
                        add(&mut by_weights[at][0], first * input.0[lane]);
                        add(&mut by_weights[at][1], second * input.0[lane]);
                    }
                    by_input.add(sums_of_each(terms));
                }
            }
        }
    }
}

/// The weights from one block of channels to one block of units.
#[inline(always)]
fn tile<S: Simd>(simd: S, weights: &[[f32; BLOCK]], width: usize) -> [f32x16<S>; BLOCK] {
    let mut tile = [f32x16::splat(simd, 0.0); BLOCK];
    for (lane, row) in tile.iter_mut().enumerate() {
        *row = load(simd, &weights[lane * width]);
    }
    tile
}

/// Each vector's sum across its lanes. Together they take a fifth of the shuffles that each would alone.
#[inline(always)]
fn sums_of_each<S: Simd>(mut vectors: [f32x16<S>; BLOCK]) -> f32x16<S> {
    for count in [8, 4, 2, 1] {
        for index in 0..count {
            let (even, odd) = vectors[2 * index].deinterleave(vectors[2 * index + 1]);
            vectors[index] = even + odd;
        }
    }
    vectors[0]
}

struct Constants {
    by_context: bool,
}

impl Constants {
    #[inline(always)]
    fn rows<'a>(&self, inputs: &Inputs<'a>) -> &'a [usize] {
        if self.by_context { &inputs.position.contexts } else { &[0] }
    }
}

impl Layer for Constants {
    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: Inputs, outputs: &mut [Column]) {
        clear(outputs);
        for row in self.rows(&inputs) {
            let weights = &inputs.weights.as_chunks().0[row * outputs.len()..];
            for (output, weights) in outputs.iter_mut().zip(weights) {
                output[0].add(load(simd, weights));
            }
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(&self, simd: S, inputs: Inputs, by_outputs: &[Column], by: Gradients) {
        for row in self.rows(&inputs) {
            let by_weights = &mut by.weights.as_chunks_mut().0[row * by_outputs.len()..];
            for (by_output, by_weights) in by_outputs.iter().zip(by_weights) {
                add(by_weights, by_output[0].load(simd));
            }
        }
    }
}
