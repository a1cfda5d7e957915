//! From the sums over the board to the value, and to the weights that score the moves.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};
use wuzi_board::Color;

use super::Network;
use super::layout::{self, BLOCK, CONTEXTS, HIDDEN_LIMIT, KERNEL_BITS, POOL, PRODUCT_LIMIT, seen_by};
use super::vector::{BLOCKS, Block, CELL_BITS, FRACTION_BITS, Vector, clipped, quantise};

const INPUTS: usize = layout::INPUTS / BLOCK;
const HIDDEN: usize = layout::HIDDEN_UNITS / BLOCK;
const DEEP: usize = layout::DEEP_UNITS / BLOCK;
const UNITS: usize = layout::UNITS / BLOCK;
const MOVE_FEATURES: usize = layout::MOVE_FEATURES / BLOCK;

/// What the whole board adds up to, in wrapping arithmetic.
#[derive(Clone, Copy, Default)]
pub(super) struct Pool {
    /// Of all empty cells' channels.
    pub channels: Vector,
    /// Of each two neighbours' product, weighted by the kernel.
    pub pairs: [[i32; BLOCK / 2]; 2],
}

/// The dense layers, for one side as the mover.
pub(super) struct Head {
    hidden: Layer<INPUTS, HIDDEN>,
    deep: Layer<HIDDEN, DEEP>,
    policy: Layer<UNITS, MOVE_FEATURES>,
    outputs: [[Block; UNITS]; 3],
}

impl Head {
    pub(super) fn new(network: &Network, mover: Color) -> Head {
        let (same, turned, tensor) = (|lane| lane, |lane| seen_by(mover, lane), |name| network.tensor(name));
        Head {
            hidden: Layer::new(&tensor("hidden.weights"), &tensor("hidden.biases"), turned, same),
            deep: Layer::new(&tensor("deep.weights"), &tensor("deep.biases"), same, same),
            policy: Layer::new(&tensor("policy.weights"), &tensor("policy.biases"), same, turned),
            outputs: ["value", "risk", "promise"].map(tensor).map(|weights| Block::row(|unit| weights[unit])),
        }
    }

    /// The hidden units, and then the deep ones.
    #[inline(always)]
    pub(super) fn units<S: Simd>(&self, simd: S, pool: &Pool, contexts: [usize; 3]) -> [Block; UNITS] {
        // The sum of the channels is unsigned. Halved, it fits a signed lane and has the layer's scale.
        const _: () = assert!(2 << FRACTION_BITS == (POOL as u32) << CELL_BITS);
        const PAIR_SHIFT: u32 = 2 * CELL_BITS + KERNEL_BITS + (POOL as u32).ilog2() - 1 - FRACTION_BITS;
        let mut inputs = [Block::default(); INPUTS];
        for (input, sum) in inputs.iter_mut().zip(&pool.channels.0) {
            *input = (sum.load(simd).cast_unsigned() >> 1).cast_signed().into();
        }
        let [low, high] = &pool.pairs;
        let (low, high) = (i32x8::load_array_ref(simd, low), i32x8::load_array_ref(simd, high));
        inputs[BLOCKS] = (low >> PAIR_SHIFT).saturating_narrow(high >> PAIR_SHIFT).into();

        let hidden = activated(simd, self.hidden.apply(simd, &inputs, contexts));
        let deep = activated(simd, self.deep.apply(simd, &hidden, contexts));
        let mut units = [Block::default(); UNITS];
        units[..HIDDEN].copy_from_slice(&hidden);
        units[HIDDEN..].copy_from_slice(&deep);
        units
    }

    /// The value, its risk and its promise, with twice [`FRACTION_BITS`] after the point.
    #[inline(always)]
    pub(super) fn outputs<S: Simd>(&self, simd: S, units: &[Block; UNITS]) -> [i32; 3] {
        let mut outputs = [0; 3];
        for (output, weights) in outputs.iter_mut().zip(&self.outputs) {
            let mut sums = i32x8::splat(simd, 0);
            for (unit, weight) in units.iter().zip(weights) {
                sums += unit.load(simd).pairwise_dot_product(weight.load(simd));
            }
            *output = sums.reduce_sum();
        }
        outputs
    }

    #[inline(always)]
    pub(super) fn policy<S: Simd>(&self, simd: S, units: &[Block; UNITS], contexts: [usize; 3]) -> Policy {
        let (mut weights, most) = (self.policy.apply(simd, units, contexts), quantise(PRODUCT_LIMIT));
        // These are multiplied by channels in 16 bits, so they give up as many bits as the channels did.
        let of_products = weights[BLOCKS + 1].load(simd).max(-most).min(most);
        weights[BLOCKS + 1] = (of_products >> (FRACTION_BITS - CELL_BITS)).into();
        Policy(weights)
    }
}

/// The weights of a move's features in one position.
pub(super) struct Policy([Block; MOVE_FEATURES]);

impl Policy {
    /// A move's score, with [`CELL_BITS`] and [`FRACTION_BITS`] after the point.
    #[inline(always)]
    pub(super) fn score<S: Simd>(&self, simd: S, cell: &Vector, surroundings: i16x16<S>) -> i32 {
        let by_products = clipped(cell.0[0].load(simd)) * self.0[BLOCKS + 1].load(simd);
        let weights =
            self.0[BLOCKS].load(simd).saturating_add(by_products >> (2 * CELL_BITS - FRACTION_BITS));
        let mut sums = surroundings.pairwise_dot_product(weights) >> KERNEL_BITS;
        for (sum, weight) in cell.0.iter().zip(&self.0) {
            sums += clipped(sum.load(simd)).pairwise_dot_product(weight.load(simd));
        }
        sums.reduce_sum()
    }
}

#[inline(always)]
fn activated<S: Simd, const N: usize>(simd: S, mut sums: [Block; N]) -> [Block; N] {
    for sum in &mut sums {
        *sum = sum.load(simd).max(0).min(quantise(HIDDEN_LIMIT)).into();
    }
    sums
}

/// From `IN` blocks to `OUT`.
struct Layer<const IN: usize, const OUT: usize> {
    /// For each pair of inputs and each half block of outputs: the pair's two weights, output by output.
    weights: [[[[Block; 2]; OUT]; BLOCK / 2]; IN],
    biases: [[Block; OUT]; CONTEXTS],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// `input` and `output` say which of the stored rows and columns each lane stands for.
    fn new(
        weights: &[i16],
        biases: &[i16],
        input: impl Fn(usize) -> usize,
        output: impl Fn(usize) -> usize,
    ) -> Self {
        use std::array::from_fn;
        let interleaved = |first_input: usize, block: usize| {
            Block::row(|lane| {
                weights[input(first_input + lane % 2) * OUT * BLOCK + output(block * BLOCK + lane / 2)]
            })
        };
        Layer {
            weights: from_fn(|from| from_fn(|pair| from_fn(|to| interleaved(from * BLOCK + 2 * pair, to)))),
            biases: from_fn(|row| Block::row(|lane| biases[row * OUT * BLOCK + output(lane)])),
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[Block; IN], contexts: [usize; 3]) -> [Block; OUT] {
        let mut sums = [[i32x8::splat(simd, 0); 2]; OUT];
        let mut pairs = [[0; BLOCK / 2]; IN];
        for (pairs, input) in pairs.iter_mut().zip(inputs) {
            *pairs = input.load(simd).bitcast::<i32x8<S>>().to_array();
        }
        for (&pair, weights) in pairs.as_flattened().iter().zip(self.weights.as_flattened()) {
            let pair = i32x8::splat(simd, pair).bitcast::<i16x16<S>>();
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += pair.pairwise_dot_product(weights.load(simd));
            }
        }
        let mut outputs = [Block::default(); OUT];
        for (index, [low, high]) in sums.into_iter().enumerate() {
            let mut output = (low >> FRACTION_BITS).saturating_narrow(high >> FRACTION_BITS);
            for context in contexts {
                output = output.saturating_add(self.biases[context][index].load(simd));
            }
            outputs[index] = output.into();
        }
        outputs
    }
}
