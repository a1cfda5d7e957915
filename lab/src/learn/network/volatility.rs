//! Risk and promise: how far the search's score tends to fall short of the network's value, and to exceed it.
//!
//! They read the units and pass nothing back to them, so they cost the value and the moves nothing.

use fearless_simd::Simd;
use wuzi_evaluators::nnue::layout::{PROMISE, RISK, UNITS};

use super::lanes::{add, dot, part, part_mut};

/// The mean shortfall, or excess, that an output of zero stands for. All are in logarithms of odds.
const USUAL_ERROR: f32 = 0.28;
/// A win or a loss that the value missed counts as so much.
const MOST_ERROR: f32 = 3.0;
/// One bolt from the blue must not drown a batch.
const MOST_SURPRISE: f32 = 30.0;

/// Adds the gradient of `output + error / expected`, which is least where the expected error is the mean one.
#[inline(always)]
pub(super) fn backprop(
    simd: impl Simd,
    weights: &[f32],
    units: &[f32; UNITS],
    excess: f32,
    gradients: &mut [f32],
) {
    for (row, error) in [(RISK, -excess), (PROMISE, excess)] {
        let expected = USUAL_ERROR * dot(simd, units, part(weights, row.start)).exp();
        let surprise = (error.clamp(0.0, MOST_ERROR) / expected).min(MOST_SURPRISE);
        add(part_mut(gradients, row.start), 1.0 - surprise, units);
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn each_output_settles_at_the_mean_error_of_its_own_side() {
        let (mut weights, units) = (vec![0.0; PROMISE.end], std::array::from_fn(|unit| f32::from(unit == 5)));
        for _ in 0..200 {
            let mut gradients = vec![0.0; weights.len()];
            for excess in [-30.0, -1.0, 0.0, 0.4] {
                dispatch!(Level::new(), simd => backprop(simd, &weights, &units, excess, &mut gradients));
            }
            (RISK.start..PROMISE.end).for_each(|index| weights[index] -= 0.05 * gradients[index]);
        }
        for (row, mean) in [(RISK, (MOST_ERROR + 1.0) / 4.0), (PROMISE, 0.4 / 4.0)] {
            assert!((USUAL_ERROR * weights[row.start + 5].exp() - mean).abs() < 1e-3);
        }
    }
}
