//! Gradient descent by Adam, with decoupled weight decay.

use serde::{Deserialize, Serialize};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
/// Large, so that a parameter which is seldom seen moves in proportion to its evidence.
const FLOOR: f32 = 2e-5;
/// Smaller running means are dropped: a subnormal float is many times slower.
const NEGLIGIBLE: f32 = 1e-24;

/// The parameters, with running means of their gradients and squared gradients.
#[derive(Serialize, Deserialize)]
pub(super) struct Adam {
    pub parameters: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub(super) fn new(parameters: Vec<f32>) -> Adam {
        Adam {
            means: vec![0.0; parameters.len()],
            squares: vec![0.0; parameters.len()],
            parameters,
            steps: 0,
        }
    }

    /// The same state for these parameters, if `carry` can put each list of numbers in its new places.
    pub(super) fn carried_over(
        self,
        initial: Vec<f32>,
        carry: impl Fn(&[f32], &mut [f32]) -> Option<()>,
    ) -> Option<Adam> {
        let mut adam = Adam { steps: self.steps, ..Adam::new(initial) };
        carry(&self.parameters, &mut adam.parameters)?;
        carry(&self.means, &mut adam.means)?;
        carry(&self.squares, &mut adam.squares)?;
        Some(adam)
    }

    /// `decays` holds each parameter's pull towards zero.
    pub(super) fn step(&mut self, gradient: &[f32], decays: &[f32], rate: f32) {
        self.steps += 1;
        let [mean_scale, square_scale] = [MOMENTUM, MEMORY].map(|kept| 1.0 / (1.0 - kept.powi(self.steps)));
        let flushed = |value: f32| if value.abs() < NEGLIGIBLE { 0.0 } else { value };
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((parameter, (mean, square)), (derivative, decay)) in
            self.parameters.iter_mut().zip(moments).zip(gradient.iter().zip(decays))
        {
            *mean = flushed(MOMENTUM * *mean + (1.0 - MOMENTUM) * derivative);
            *square = flushed(MEMORY * *square + (1.0 - MEMORY) * derivative * derivative);
            let descent = *mean * mean_scale / ((*square * square_scale).sqrt() + FLOOR);
            *parameter = flushed(*parameter - rate * (descent + decay * *parameter));
        }
    }
}
