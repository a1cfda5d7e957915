//! A named run of a network's parameters, and how they start and are kept in bounds.

use std::ops::Range;

use fastrand::Rng;
use wuzi_evaluators::nnue::layout::LIMIT;

pub(super) struct Tensor {
    /// Its name in a file. A network that goes on from one of another shape takes over the tensors that both have.
    pub name: String,
    pub range: Range<usize>,
    pub prior: Prior,
}

#[derive(Clone, Copy)]
pub(super) struct Prior {
    mean: f32,
    spread: f32,
    /// The pull towards zero.
    pub decay: f32,
    least: f32,
    most: f32,
    /// The evaluator keeps so many bits after the point, where those are few enough to matter.
    bits: Option<u32>,
}

impl Prior {
    /// For a layer that joins a branch to a trained network, and so must at first change nothing.
    pub(super) const ZERO: Prior = Prior::uniform(0.0, 0.0);

    pub(super) const fn uniform(mean: f32, spread: f32) -> Prior {
        Prior { mean, spread, decay: 0.02, least: -LIMIT, most: LIMIT, bits: None }
    }

    pub(super) const fn decay(self, decay: f32) -> Prior {
        Prior { decay, ..self }
    }

    pub(super) const fn at_most(self, most: f32) -> Prior {
        Prior { most, ..self }
    }

    /// For whole numbers within `±most`, which have so many bits after the point.
    pub(super) const fn fixed_point(self, most: i16, bits: u32) -> Prior {
        let most = most as f32 / (1 << bits) as f32;
        Prior { least: -most, most, bits: Some(bits), ..self }
    }

    pub(super) fn draw(self, rng: &mut Rng) -> f32 {
        self.mean + self.spread * (2.0 * rng.f32() - 1.0)
    }

    pub(super) fn constrain(self, parameters: &mut [f32]) {
        parameters.iter_mut().for_each(|it| *it = it.clamp(self.least, self.most));
    }

    /// Rounds as the evaluator does, so that the rest learns to live with that. The gradient passes straight through.
    pub(super) fn round(self, weights: &mut [f32]) {
        if let Some(one) = self.bits.map(|bits| (1 << bits) as f32) {
            weights.iter_mut().for_each(|it| *it = (*it * one).round() / one);
            self.constrain(weights);
        }
    }
}
