//! `nnue` as a model: the same network in floats, with its gradient written out.

mod cells;
mod head;
mod lanes;
mod mixing;
mod replay;
mod volatility;

use std::ops::Range;
use std::sync::Arc;

use cells::PartsOfLines;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use replay::Replay;
use wuzi_board::Rule;
use wuzi_evaluators::nnue::Network;
use wuzi_evaluators::nnue::layout::{
    self, DEEP, HIDDEN, KERNEL, KERNEL_BITS, LIMIT, PARAMETERS, POLICY, VALUE,
};
use wuzi_evaluators::pattern::{Calibration, Feature, Perspective, Weights};

use super::Corpus;
use super::game::Game;
use super::lookups::place;
use super::model::{Losses, Model};
use super::tables::Tables;

/// For each group of parameters: the middle and the spread of its random start, and its decay.
const GROUPS: [(Range<usize>, f32, f32, f32); 15] = [
    (layout::LINE_VIEWS, 0.0, 0.0, 0.6),
    (layout::HALF_VIEWS, 0.0, 0.02, 0.05),
    (layout::SHAPE_VIEWS, 0.04, 0.2, 0.02),
    (layout::PERSPECTIVE_VIEWS, 0.0, 0.0, 0.3),
    (layout::CELL_BIAS, -0.05, 0.0, 0.0),
    (KERNEL, 0.05, 0.25, 0.0),
    (HIDDEN.weights, 0.0, 0.15, 0.02),
    (HIDDEN.biases, 0.1, 0.05, 0.02),
    (DEEP.weights, 0.0, 0.2, 0.02),
    (DEEP.biases, 0.05, 0.05, 0.02),
    (POLICY.weights, 0.0, 0.05, 0.02),
    (POLICY.biases, 0.0, 0.05, 0.02),
    (VALUE, 0.0, 0.05, 0.02),
    (layout::RISK, 0.0, 0.0, 0.02),
    (layout::PROMISE, 0.0, 0.0, 0.02),
];

/// The network learns what the tables leave over, so it starts level with them.
///
/// The tables learn beside it, and their parameters and weights follow its own.
pub(super) struct Residual {
    tables: Arc<Weights>,
    /// Those of `tables`, in logarithms of odds.
    first_weights: Vec<f32>,
    /// What is learned is the difference, so that decay pulls towards the first weights.
    changes: Tables,
    /// The network to go on from, if not a random one.
    start: Option<Arc<Network>>,
    /// By rule.
    parts: Vec<PartsOfLines>,
}

impl Residual {
    pub(super) fn new(tables: Arc<Weights>, start: Option<Arc<Network>>) -> Residual {
        Residual {
            first_weights: table_weights(&tables),
            tables,
            changes: Tables::new(),
            start,
            parts: Rule::ALL.iter().map(|&rule| layout::parts_of_lines(rule)).collect(),
        }
    }
}

fn table_weights(tables: &Weights) -> Vec<f32> {
    let of =
        |perspective| Feature::all().map(move |feature| tables.get(perspective, feature) as f32 / 1000.0);
    Perspective::ALL.iter().copied().flat_map(of).collect()
}

/// The file of a network that knows nothing: its parameters are random, and its tables empty.
pub(super) fn untaught() -> Vec<u8> {
    let tables = Weights::from_fn(|_, _| 0.0, |_, _| Calibration::new(1.0, 0.0));
    Network::quantised(tables, &random_parameters(&mut Rng::with_seed(1))).to_bytes()
}

fn random_parameters(rng: &mut Rng) -> Vec<f32> {
    let each = GROUPS.into_iter().flat_map(|(range, middle, spread, _)| range.map(move |_| (middle, spread)));
    each.map(|(middle, spread)| middle + spread * (2.0 * rng.f32() - 1.0)).collect()
}

impl Model for Residual {
    fn initial(&self, rng: &mut Rng) -> Vec<(f32, f32)> {
        let mut parameters = random_parameters(rng);
        self.start.iter().for_each(|start| start.copy_into(&mut parameters));
        let decays = GROUPS.into_iter().flat_map(|(range, .., decay)| range.map(move |_| decay));
        parameters.into_iter().zip(decays).chain(self.changes.initial(rng)).collect()
    }

    /// The kernel is rounded as the evaluator rounds it, so that the rest learns to live with that.
    fn weights(&self, parameters: &[f32]) -> Vec<f32> {
        let mut weights = parameters[..PARAMETERS].to_vec();
        weights[KERNEL]
            .iter_mut()
            .for_each(|it| *it = f32::from(layout::kernel_weight(*it)) / (1 << KERNEL_BITS) as f32);
        let changes = self.changes.weights(&parameters[PARAMETERS..]);
        weights.extend(self.first_weights.iter().zip(changes).map(|(first, change)| first + change));
        weights
    }

    fn backprop(&self, weights: &[f32], game: &Game, lambda: f32, gradients: &mut [f32]) -> Losses {
        let parts = &self.parts[game.rule as usize];
        dispatch!(Level::new(), simd => Replay::new(simd, game, parts, weights, gradients).backprop(game, lambda))
    }

    fn by_parameters(&self, mut by_weights: Vec<f32>) -> Vec<f32> {
        let by_tables = by_weights.split_off(PARAMETERS);
        by_weights.extend(self.changes.by_parameters(by_tables));
        by_weights
    }

    fn constrain(&self, parameters: &mut [f32]) {
        parameters.iter_mut().for_each(|it| *it = it.clamp(-LIMIT, LIMIT));
        parameters[KERNEL].iter_mut().for_each(|it| *it = it.clamp(-1.0, 1.0));
        parameters[layout::CELL_BIAS].iter_mut().for_each(|it| *it = it.min(0.0));
    }

    fn file(&self, parameters: &[f32], _: &Corpus) -> Vec<u8> {
        let weights = self.weights(parameters);
        let (network, tables) = weights.split_at(PARAMETERS);
        let tables = Weights::from_fn(
            |perspective, feature| tables[place(perspective, feature)],
            |rule, color| self.tables.calibration(rule, color),
        );
        Network::quantised(tables, network).to_bytes()
    }
}
