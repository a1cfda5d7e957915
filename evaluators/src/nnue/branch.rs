//! The branch: each threat's cell sees the other threats on its rays, and has units of its own.
//!
//! A move changes most of those units, so they are worked out afresh whenever the network is asked.

use std::array::from_fn;

use fearless_simd::i16x32;
use fearless_simd::prelude::*;
use wuzi_board::{Board, ByColor, CellSet, Color};

use super::Network;
use super::accumulator::Accumulator;
use super::bytes::ByteLayer;
use super::layout::{self, BLOCK, BYTE_BITS, CONTEXTS, KERNEL_BITS, RAY_KINDS, WIDTH};
use super::line::{HalfLine, REACH};
use super::threats::{Kernel, Threats};
use super::vector::{CELL_BITS, FRACTION_BITS, Vector, clipped, coarse};

/// The layer's inputs have so many bits after the point, which leaves its sums a range of ±16.
const INPUT_BITS: u32 = 5;
const SUM_BITS: u32 = INPUT_BITS + BYTE_BITS;
const ONE: i16 = 1 << INPUT_BITS;
const HALF_BLOCK: usize = BLOCK / 2;

pub(super) struct Branch {
    kernel: Box<Kernel>,
    /// By the mover, whose view comes first in the tensor.
    layer: ByColor<ByteLayer>,
    biases: [Vector; CONTEXTS],
    /// What a threat sees lies from -1 to 1, and the layer reads no negative input. So 1 is added, and this undoes that.
    offset: Vector,
}

impl Branch {
    /// None for a network from before the branch, which then takes no time for it.
    pub(super) fn new(network: &Network) -> Option<Branch> {
        network.tensors.get("hidden.branch")?;
        let [rays, weights, biases] = ["rays", "cell.weights", "cell.biases"].map(|it| network.tensor(it));
        let mut kernel: Box<Kernel> = Box::new([[Vector::default(); _]; _]);
        for half in HalfLine::all() {
            kernel[half.index()] = Vector::row(|lane| {
                let (step, lane) = (lane / WIDTH, lane % WIDTH);
                let kind = half.seen_by(Color::ALL[lane % BLOCK / HALF_BLOCK]).index() * REACH + step;
                coarse(rays[(lane / BLOCK * RAY_KINDS + kind) * HALF_BLOCK + lane % HALF_BLOCK])
            });
        }
        let weight = |input: usize, unit: usize| {
            i8::try_from(weights[input * WIDTH + unit] >> (FRACTION_BITS - BYTE_BITS)).unwrap_or(i8::MAX)
        };
        let of_seen = |unit| (WIDTH..2 * WIDTH).map(|input| i16::from(weight(input, unit))).sum::<i16>();
        Some(Branch {
            kernel,
            layer: ByColor::from_fn(|mover| {
                ByteLayer::new(|input, unit| weight(input ^ (mover as usize * HALF_BLOCK), unit))
            }),
            biases: Vector::row(|lane| biases[lane] << (SUM_BITS - FRACTION_BITS)),
            offset: Vector(from_fn(|unit| of_seen(unit).wrapping_mul(-ONE))),
        })
    }

    /// Leaves the units of these cells as the states of `threats`, and gives their sum.
    #[inline(always)]
    pub(super) fn pool<S: Simd>(
        &self,
        simd: S,
        accumulator: &Accumulator,
        board: &Board,
        cells: CellSet,
        threats: &mut Threats,
    ) -> Vector {
        threats.mix(simd, accumulator, cells, &self.kernel);
        let (inputs, states) = (&mut threats.channels[..threats.count], &mut threats.states[..threats.count]);
        // In a pass of its own, so that the layer reads its inputs from memory and needs no shuffle.
        for (input, seen) in inputs.iter_mut().zip(&*states) {
            let own = rounded(input.load(simd), CELL_BITS - INPUT_BITS);
            let seen = rounded(seen.load(simd), CELL_BITS + KERNEL_BITS - INPUT_BITS).max(-ONE).min(ONE);
            *input = own.saturating_narrow(seen + ONE).bitcast::<i16x32<S>>().into();
        }
        let (mut biases, mut pool) = (self.offset.load(simd), i16x32::splat(simd, 0));
        for context in layout::contexts(board) {
            biases += self.biases[context].load(simd);
        }
        let layer = &self.layer[board.to_move()];
        for (input, state) in inputs.iter().zip(states) {
            let units = clipped(rounded(layer.apply(simd, input) + biases, SUM_BITS - CELL_BITS));
            (pool, *state) = (pool.saturating_add(units), units.into());
        }
        pool.into()
    }
}

/// With so many bits fewer after the point.
#[inline(always)]
fn rounded<S: Simd>(lanes: i16x32<S>, dropped: u32) -> i16x32<S> {
    (lanes + (1 << dropped) / 2) >> dropped
}
