//! What the training loop asks of a model, and the two losses that every model minimises.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::Corpus;
use super::game::{Game, sigmoid};

/// A function from parameters to an evaluator's scores, with its gradient.
///
/// Parameters are shared between weights, so that what is rare inherits from what is common.
pub(super) trait Model: Sync {
    /// Each parameter's start, and its pull towards zero.
    fn initial(&self, rng: &mut fastrand::Rng) -> Vec<(f32, f32)>;

    /// The weights that these parameters stand for.
    fn weights(&self, parameters: &[f32]) -> Vec<f32>;

    /// Adds the gradient of one game's summed loss, by the weights, to `gradients`.
    fn backprop(&self, weights: &[f32], game: &Game, lambda: f32, gradients: &mut [f32]) -> Losses;

    /// Turns a gradient by the weights into one by the parameters.
    fn by_parameters(&self, by_weights: &[f32]) -> Vec<f32>;

    /// Brings parameters back to what the evaluator can hold.
    fn constrain(&self, _parameters: &mut [f32]) {}

    /// Puts the numbers of a checkpoint of an earlier version, one for each parameter, in today's places.
    fn migrate(&self, _version: u32, stored: &[f32], today: &mut [f32]) -> Option<()> {
        (stored.len() == today.len()).then(|| today.copy_from_slice(stored))
    }

    /// The file that `--weights` loads.
    fn file(&self, parameters: &[f32], corpus: &Corpus) -> Vec<u8>;
}

/// How well a model predicts some games. The losses are mean cross-entropies, in nats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    /// Of the positions' values.
    pub value: f64,
    /// Of the search's moves.
    pub moves: f64,
    /// The share of positions in which the best-scored move is the search's.
    pub agreement: f64,
}

/// Sums over positions.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Losses {
    value: f64,
    moves: f64,
    valued: usize,
    chosen: usize,
    agreed: usize,
}

impl Losses {
    /// How much the move loss counts beside the value loss.
    const MOVE_SHARE: f32 = 0.15;

    /// Counts one position's value, and gives the loss's derivative by `lead`.
    pub(super) fn add_value(&mut self, lead: f32, points: f32) -> f32 {
        self.value += f64::from(lead.max(0.0) - lead * points + (-lead.abs()).exp().ln_1p());
        self.valued += 1;
        sigmoid(lead) - points
    }

    /// Counts one choice among moves, and replaces each score by the loss's derivative by it.
    #[inline(always)]
    pub(super) fn add_choice(&mut self, scores: &mut [f32], best: usize) {
        let highest = scores.iter().copied().fold(f32::MIN, |most, it| if it > most { it } else { most });
        let shortfall = highest - scores[best];
        scores.iter_mut().for_each(|score| *score = (*score - highest).max(-30.0).exp());
        let sum: f32 = scores.iter().sum();
        scores.iter_mut().for_each(|score| *score *= Losses::MOVE_SHARE / sum);
        scores[best] -= Losses::MOVE_SHARE;
        self.moves += f64::from(shortfall + sum.ln());
        self.chosen += 1;
        self.agreed += usize::from(shortfall == 0.0);
    }

    pub(super) fn positions(&self) -> usize {
        self.valued
    }

    /// What is minimised.
    pub(super) fn total(&self) -> f64 {
        self.value + f64::from(Losses::MOVE_SHARE) * self.moves
    }

    pub(super) fn mean(&self) -> Loss {
        let (valued, chosen) = (self.valued.max(1) as f64, self.chosen.max(1) as f64);
        Loss {
            value: self.value / valued,
            moves: self.moves / chosen,
            agreement: self.agreed as f64 / chosen,
        }
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Losses) {
        self.value += other.value;
        self.moves += other.moves;
        self.valued += other.valued;
        self.chosen += other.chosen;
        self.agreed += other.agreed;
    }
}
