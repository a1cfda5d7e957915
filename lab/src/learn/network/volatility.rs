//! Risk and promise: how far the search's score tends to fall short of the network's value, and to exceed it.

/// The mean shortfall, or excess, that an output of zero stands for. All are in logarithms of odds.
const USUAL_ERROR: f32 = 0.28;
/// A win or a loss that the value missed counts as so much.
const MOST_ERROR: f32 = 3.0;
/// One bolt from the blue must not drown a batch.
const MOST_SURPRISE: f32 = 30.0;

/// The derivative of `output + error / expected`, which is least where the expected error is the mean one.
pub(super) fn derivative(output: f32, error: f32) -> f32 {
    1.0 - (error.clamp(0.0, MOST_ERROR) / (USUAL_ERROR * output.exp())).min(MOST_SURPRISE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_settles_at_the_mean_error_of_its_own_side() {
        let mut output = 0.0;
        for _ in 0..200 {
            output -=
                0.05 * [30.0, 1.0, 0.0, -0.4].map(|error| derivative(output, error)).iter().sum::<f32>();
        }
        assert!((USUAL_ERROR * output.exp() - (MOST_ERROR + 1.0) / 4.0).abs() < 1e-3);
    }
}
