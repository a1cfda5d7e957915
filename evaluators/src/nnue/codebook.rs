//! A network laid out for one rule and for speed.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};
use wuzi_board::{ByColor, Color, Rule};

use super::Network;
use super::layout::{self, Parts, VIEW, WIDTH};
use super::network::{FRACTION_BITS, quantise};

/// A cell's channels have fewer bits after the point than other numbers, so that a board's sum fits 16 bits.
pub(super) const CELL_BITS: u32 = 7;

/// Black's view and then White's, in one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Vector(pub [i16; WIDTH]);

impl Vector {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// As a cell's channels: each clipped to lie from 0 to 1.
    #[inline(always)]
    pub(super) fn clipped<S: Simd>(lanes: i16x32<S>) -> i16x32<S> {
        lanes.max(0).min(1 << CELL_BITS)
    }
}

impl<S: Simd> From<i16x32<S>> for Vector {
    #[inline(always)]
    fn from(lanes: i16x32<S>) -> Vector {
        Vector(lanes.to_array())
    }
}

pub(super) struct Codebook {
    /// By slant, and then by line.
    pub lines: [Vec<Vector>; 2],
    pub cell_bias: Vector,
    /// By the mover, whose view the weights expect first.
    hidden: ByColor<Layer>,
    taste: ByColor<Layer>,
    value: Vector,
}

impl Codebook {
    pub(super) fn new(network: &Network, rule: Rule) -> Codebook {
        let parameters = &network.parameters[..];
        let both_views = |starts: ByColor<&[u32]>| {
            let (mut vector, dropped) = (Vector::default(), FRACTION_BITS - CELL_BITS);
            for (view, viewer) in vector.0.as_chunks_mut::<VIEW>().0.iter_mut().zip(Color::ALL) {
                for &start in starts[viewer] {
                    view.iter_mut().zip(&parameters[start as usize..]).for_each(|(sum, part)| *sum += part);
                }
            }
            Vector(vector.0.map(|sum| (sum + (1 << dropped >> 1)) >> dropped))
        };
        let of_line = |parts: &Option<ByColor<Parts>>| {
            parts.map_or(Vector::default(), |it| both_views(ByColor::from_fn(|viewer| &it[viewer][..])))
        };
        let seen_by = |mover: Color| move |channel: usize| (channel + VIEW * mover as usize) % WIDTH;
        Codebook {
            lines: layout::parts_of_lines(rule).map(|lines| lines.iter().map(of_line).collect()),
            cell_bias: both_views(ByColor::from_fn(|_| &[layout::CELL_BIAS.start as u32][..])),
            hidden: ByColor::from_fn(|mover| {
                Layer::new(parameters, layout::HIDDEN, seen_by(mover), |unit| unit)
            }),
            taste: ByColor::from_fn(|mover| {
                Layer::new(parameters, layout::TASTE, |unit| unit, seen_by(mover))
            }),
            value: Vector(std::array::from_fn(|unit| parameters[layout::VALUE][unit])),
        }
    }

    /// The hidden units, from the sum of all cells' channels.
    #[inline(always)]
    pub(super) fn hidden<S: Simd>(&self, pooled: i16x32<S>, mover: Color, contexts: [usize; 3]) -> i16x32<S> {
        // The sum is unsigned. Halved, it fits a signed lane and has the hidden layer's scale.
        const _: () = assert!(2 << FRACTION_BITS == (layout::POOL as u32) << CELL_BITS);
        let inputs = (pooled.cast_unsigned() >> 1).cast_signed();
        self.hidden[mover].apply(inputs, contexts).max(0).min(quantise(layout::HIDDEN_LIMIT))
    }

    /// The value, with twice [`FRACTION_BITS`] after the point.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, hidden: i16x32<S>) -> i32 {
        hidden.pairwise_dot_product(self.value.load(hidden.simd)).reduce_sum()
    }

    /// What each channel of a cell adds to its move score in this position.
    #[inline(always)]
    pub(super) fn taste<S: Simd>(&self, hidden: i16x32<S>, mover: Color, contexts: [usize; 3]) -> i16x32<S> {
        self.taste[mover].apply(hidden, contexts)
    }
}

struct Layer {
    /// For each pair of inputs and each half of the outputs: the pair's two weights, output by output.
    weights: [[Vector; 2]; WIDTH / 2],
    biases: Vec<Vector>,
}

impl Layer {
    /// `input` and `output` say which of the stored rows and columns each lane stands for.
    fn new(
        parameters: &[i16],
        layer: layout::Layer,
        input: impl Fn(usize) -> usize,
        output: impl Fn(usize) -> usize,
    ) -> Layer {
        let (weights, biases) = (
            parameters[layer.weights].as_chunks::<WIDTH>().0,
            parameters[layer.biases].as_chunks::<WIDTH>().0,
        );
        let interleaved = |pair: usize, half: usize| {
            Vector(std::array::from_fn(|lane| {
                weights[input(2 * pair + lane % 2)][output(half * WIDTH / 2 + lane / 2)]
            }))
        };
        Layer {
            weights: std::array::from_fn(|pair| [0, 1].map(|half| interleaved(pair, half))),
            biases: biases.iter().map(|row| Vector(std::array::from_fn(|lane| row[output(lane)]))).collect(),
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, inputs: i16x32<S>, contexts: [usize; 3]) -> i16x32<S> {
        let simd = inputs.simd;
        let pairs = inputs.bitcast::<i32x16<S>>().to_array();
        let (mut low, mut high) = (i32x16::splat(simd, 0), i32x16::splat(simd, 0));
        for (&pair, [to_low, to_high]) in pairs.iter().zip(&self.weights) {
            let pair = i32x16::splat(simd, pair).bitcast::<i16x32<S>>();
            low += pair.pairwise_dot_product(to_low.load(simd));
            high += pair.pairwise_dot_product(to_high.load(simd));
        }
        let mut outputs = (low >> FRACTION_BITS).saturating_narrow(high >> FRACTION_BITS);
        for context in contexts {
            outputs = outputs.saturating_add(self.biases[context].load(simd));
        }
        outputs
    }
}
