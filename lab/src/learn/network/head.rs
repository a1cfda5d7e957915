//! The dense layers, forwards and backwards.

use fearless_simd::Simd;
use wuzi_evaluators::nnue::layout::{DEEP, HIDDEN, HIDDEN_LIMIT, HIDDEN_UNITS, INPUTS, Layer, UNITS};

use super::lanes::{add, clipped, dot, part, part_mut, through_clip};

/// The hidden units, and then the deep ones.
#[inline(always)]
pub(super) fn units(weights: &[f32], inputs: &[f32; INPUTS], contexts: [usize; 3]) -> [f32; UNITS] {
    let mut units = [0.0; UNITS];
    *part_mut(&mut units, 0) = clipped(forward(weights, HIDDEN, inputs, contexts), 0.0, HIDDEN_LIMIT);
    *part_mut(&mut units, HIDDEN_UNITS) =
        clipped(forward(weights, DEEP, part(&units, 0), contexts), 0.0, HIDDEN_LIMIT);
    units
}

/// Passes the gradients by the units back through both layers, and gives those by the inputs.
#[inline(always)]
pub(super) fn pass_back(
    simd: impl Simd,
    weights: &[f32],
    (inputs, units): (&[f32; INPUTS], &[f32; UNITS]),
    contexts: [usize; 3],
    by_units: [f32; UNITS],
    gradients: &mut [f32],
) -> [f32; INPUTS] {
    let (by_sums, hidden) = (through_clip(by_units, units, 0.0, HIDDEN_LIMIT), part(units, 0));
    let mut by_hidden =
        backward(simd, weights, DEEP, hidden, contexts, part(&by_sums, HIDDEN_UNITS), gradients);
    add(&mut by_hidden, 1.0, part(&by_sums, 0));
    backward(
        simd,
        weights,
        HIDDEN,
        inputs,
        contexts,
        &through_clip(by_hidden, hidden, 0.0, HIDDEN_LIMIT),
        gradients,
    )
}

#[inline(always)]
pub(super) fn forward<const IN: usize, const OUT: usize>(
    weights: &[f32],
    layer: Layer<IN, OUT>,
    inputs: &[f32; IN],
    contexts: [usize; 3],
) -> [f32; OUT] {
    let mut outputs = [0.0; OUT];
    for context in contexts {
        add(&mut outputs, 1.0, part(weights, layer.biases.start + context * OUT));
    }
    for (&input, row) in inputs.iter().zip(weights[layer.weights].as_chunks().0) {
        add(&mut outputs, input, row);
    }
    outputs
}

/// Adds the gradients by a layer's parameters, and gives those by its inputs.
#[inline(always)]
pub(super) fn backward<const IN: usize, const OUT: usize>(
    simd: impl Simd,
    weights: &[f32],
    layer: Layer<IN, OUT>,
    inputs: &[f32; IN],
    contexts: [usize; 3],
    by_outputs: &[f32; OUT],
    gradients: &mut [f32],
) -> [f32; IN] {
    for context in contexts {
        add(part_mut(gradients, layer.biases.start + context * OUT), 1.0, by_outputs);
    }
    let mut by_inputs = [0.0; IN];
    let rows =
        weights[layer.weights.clone()].as_chunks().0.iter().zip(gradients[layer.weights].as_chunks_mut().0);
    for ((row, by_row), (&input, by_input)) in rows.zip(inputs.iter().zip(&mut by_inputs)) {
        // An input of zero comes from a clip, which passes nothing back.
        if input != 0.0 {
            add(by_row, input, by_outputs);
            *by_input = dot(simd, row, by_outputs);
        }
    }
    by_inputs
}
