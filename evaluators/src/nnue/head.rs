//! From the sums over the board to the value, and to the weights that score the moves.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i16x32, i32x8, i32x16};
use wuzi_board::Color;

use super::Network;
use super::layout::{
    BLOCK, BRANCH_UNITS, CONTEXTS, DEEP_UNITS, HIDDEN_LIMIT, HIDDEN_UNITS, INPUTS, KERNEL_BITS,
    MOVE_FEATURES, POOL, PRODUCT_LIMIT, UNITS, WIDTH,
};
use super::vector::{CELL_BITS, FRACTION_BITS, Vector, clipped, quantise};

/// What the whole board adds up to, in wrapping arithmetic.
#[derive(Clone, Copy, Default)]
pub(super) struct Pool {
    /// Of all empty cells' channels.
    pub channels: Vector,
    /// Of each two neighbours' product, weighted by the kernel: the even channels, and the odd ones.
    pub pairs: [[i32; BLOCK / 2]; 2],
}

/// The hidden units, and then the deep ones.
pub(super) type Units = [Vector; UNITS / WIDTH];

/// The dense layers. They have the mover's view first in each block, and the cells have Black's.
pub(super) struct Head {
    hidden: Layer<{ (BRANCH_UNITS + INPUTS) / 2 }, { HIDDEN_UNITS / WIDTH }>,
    deep: Layer<{ HIDDEN_UNITS / 2 }, { DEEP_UNITS / WIDTH }>,
    policy: Layer<{ UNITS / 2 }, { MOVE_FEATURES / WIDTH }>,
    policy_branch: Layer<{ UNITS / 2 }, { BRANCH_UNITS / WIDTH }>,
    outputs: [Units; 3],
}

impl Head {
    pub(super) fn new(network: &Network) -> Head {
        let tensor = |name| network.tensor(name);
        Head {
            hidden: Layer::new(
                &[tensor("hidden.branch"), tensor("hidden.weights")].concat(),
                &tensor("hidden.biases"),
            ),
            deep: Layer::new(&tensor("deep.weights"), &tensor("deep.biases")),
            policy: Layer::new(&tensor("policy.weights"), &tensor("policy.biases")),
            policy_branch: Layer::new(&tensor("policy.branch"), &tensor("policy.branch-biases")),
            outputs: ["value", "risk", "promise"]
                .map(tensor)
                .map(|weights| Vector::row(|unit| weights[unit])),
        }
    }

    #[inline(always)]
    pub(super) fn units<S: Simd>(
        &self,
        simd: S,
        pool: &Pool,
        threats: Vector,
        mover: Color,
        contexts: [usize; 3],
    ) -> Units {
        // The sum of the threats' units is divided by 4, and so has the layer's scale as it is.
        // The sum of the channels is unsigned. Halved, it fits a signed lane and has the layer's scale.
        const _: () = assert!(2 << FRACTION_BITS == (POOL as u32) << CELL_BITS);
        const PAIR_SHIFT: u32 = 2 * CELL_BITS + KERNEL_BITS + (POOL as u32).ilog2() - 1 - FRACTION_BITS;
        let channels = (pool.channels.load(simd).cast_unsigned() >> 1).cast_signed();
        let [even, odd] = &pool.pairs;
        let (low, high) = i32x8::load_array_ref(simd, even).interleave(i32x8::load_array_ref(simd, odd));
        let pairs = (low >> PAIR_SHIFT).saturating_narrow(high >> PAIR_SHIFT);
        let inputs = [threats, turned(channels, mover).into(), turned(pairs.combine(pairs), mover).into()];

        let [first, second] = activated(simd, self.hidden.apply(simd, &inputs, contexts));
        let [deep] = activated(simd, self.deep.apply(simd, &[first, second], contexts));
        [first, second, deep]
    }

    /// The value, its risk and its promise, with twice [`FRACTION_BITS`] after the point.
    #[inline(always)]
    pub(super) fn outputs<S: Simd>(&self, simd: S, units: &Units) -> [i32; 3] {
        let mut outputs = [0; 3];
        for (output, weights) in outputs.iter_mut().zip(&self.outputs) {
            let mut sums = i32x16::splat(simd, 0);
            for (unit, weight) in units.iter().zip(weights) {
                sums += unit.load(simd).pairwise_dot_product(weight.load(simd));
            }
            *output = sums.reduce_sum();
        }
        outputs
    }

    #[inline(always)]
    pub(super) fn policy<S: Simd>(
        &self,
        simd: S,
        units: &Units,
        mover: Color,
        contexts: [usize; 3],
    ) -> Policy<S> {
        let ([channels, rest], most) = (self.policy.apply(simd, units, contexts), quantise(PRODUCT_LIMIT));
        let (surroundings, products) = turned(rest.load(simd), mover).split();
        Policy {
            channels: turned(channels.load(simd), mover),
            surroundings,
            branch: self.policy_branch.apply(simd, units, contexts)[0].load(simd),
            // These are multiplied by channels in 16 bits, so they give up as many bits as the channels did.
            products: products.max(-most).min(most) >> (FRACTION_BITS - CELL_BITS),
        }
    }
}

/// From Black's view first in each block to the mover's first, or back.
#[inline(always)]
fn turned<S: Simd>(lanes: i16x32<S>, mover: Color) -> i16x32<S> {
    let ((a, b), (c, d)) = (lanes.split().0.split(), lanes.split().1.split());
    if mover == Color::Black { lanes } else { b.combine(a).combine(d.combine(c)) }
}

/// The weights of a move's features in one position.
pub(super) struct Policy<S: Simd> {
    channels: i16x32<S>,
    surroundings: i16x16<S>,
    products: i16x16<S>,
    branch: i16x32<S>,
}

impl<S: Simd> Policy<S> {
    /// A move's score, with [`CELL_BITS`] and [`FRACTION_BITS`] after the point.
    #[inline(always)]
    pub(super) fn score(&self, cell: &Vector, surroundings: i16x16<S>, units: &Vector) -> i32 {
        let channels = clipped(cell.load(surroundings.simd));
        let by_products = (channels.split().0 * self.products) >> (2 * CELL_BITS - FRACTION_BITS);
        let around = surroundings.pairwise_dot_product(self.surroundings.saturating_add(by_products));
        let by_units = units.load(surroundings.simd).pairwise_dot_product(self.branch);
        let (low, high) = (channels.pairwise_dot_product(self.channels) + by_units).split();
        (low + high + (around >> KERNEL_BITS)).reduce_sum()
    }
}

#[inline(always)]
fn activated<S: Simd, const N: usize>(simd: S, mut sums: [Vector; N]) -> [Vector; N] {
    for sum in &mut sums {
        *sum = sum.load(simd).max(0).min(quantise(HIDDEN_LIMIT)).into();
    }
    sums
}

/// From so many pairs of inputs to `OUT` vectors.
struct Layer<const PAIRS: usize, const OUT: usize> {
    /// For each pair of inputs and each block of outputs: the pair's two weights, output by output.
    weights: [[[Vector; 2]; OUT]; PAIRS],
    biases: [[Vector; OUT]; CONTEXTS],
}

impl<const PAIRS: usize, const OUT: usize> Layer<PAIRS, OUT> {
    fn new(weights: &[i16], biases: &[i16]) -> Self {
        use std::array::from_fn;
        let interleaved = |pair: usize, vector: usize| {
            Vector::row(|lane| weights[((2 * pair + lane % 2) * OUT + vector) * WIDTH + lane / 2])
        };
        Layer {
            weights: from_fn(|pair| from_fn(|vector| interleaved(pair, vector))),
            biases: from_fn(|row| Vector::row(|lane| biases[row * OUT * WIDTH + lane])),
        }
    }

    #[inline(always)]
    fn apply<S: Simd, const IN: usize>(
        &self,
        simd: S,
        inputs: &[Vector; IN],
        contexts: [usize; 3],
    ) -> [Vector; OUT] {
        let (mut sums, mut pairs) = ([[i32x16::splat(simd, 0); 2]; OUT], [[0; WIDTH / 2]; IN]);
        for (pairs, input) in pairs.iter_mut().zip(inputs) {
            *pairs = input.load(simd).bitcast::<i32x16<S>>().to_array();
        }
        for (&pair, weights) in pairs.as_flattened().iter().zip(&self.weights) {
            let pair = i32x16::splat(simd, pair).bitcast::<i16x32<S>>();
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += pair.pairwise_dot_product(weights.load(simd));
            }
        }
        let mut outputs = [Vector::default(); OUT];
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
