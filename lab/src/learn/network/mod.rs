//! `nnue` as a model: a [`Shape`]'s layers in floats, on top of the tables.

mod column;
mod embedding;
mod graph;
mod layers;
mod position;
mod sample_weights;
mod shape;
mod tensor;
#[cfg(test)]
mod tests;
mod trial;
mod volatility;

use std::sync::Arc;

use column::Block;
use embedding::Embedding;
use fastrand::Rng;
use graph::{Graph, Pass};
use sample_weights::{SampleWeights, VOLATILITY_SHARE, is_settled};
use shape::Outputs;
pub use shape::Shape;
pub use trial::Trial;
use wuzi_board::CellSet;
use wuzi_evaluators::nnue::layout::LIMIT;
use wuzi_evaluators::nnue::{Network, upgrade};
use wuzi_evaluators::pattern::{Calibration, Feature, Perspective, Weights};

use super::Corpus;
use super::game::Game;
use super::lookups::{Lookups, place};
use super::model::{Losses, Model};
use super::tables::Tables;

/// A network to go on from.
#[derive(Clone, Debug)]
pub(super) struct Pretrained {
    pub network: Arc<Network>,
    /// Of its file.
    pub checksum: u32,
    /// Whether its tensors and tables stay as they are, so that only those of another shape learn.
    pub is_frozen: bool,
    /// Whether positions count by their [`SampleWeights`], which need a value that is already good.
    pub weighs_samples: bool,
}

/// The network learns what the tables leave over, so it starts level with them.
///
/// The tables learn beside it, and their parameters and weights follow its own.
pub(super) struct Residual {
    shape: Shape,
    graph: Graph,
    outputs: Outputs,
    tables: Arc<Weights>,
    /// Those of `tables`, in logarithms of odds.
    first_weights: Vec<f32>,
    /// What is learned is the difference, so that decay pulls towards the first weights.
    changes: Tables,
    /// Without one, the parameters start at random.
    start: Option<Pretrained>,
}

impl Residual {
    pub(super) fn new(shape: Shape, tables: Arc<Weights>, start: Option<Pretrained>) -> Residual {
        let weighs_samples = start.as_ref().is_some_and(|it| it.weighs_samples);
        let (graph, outputs) = shape.build(if weighs_samples { VOLATILITY_SHARE } else { 0.0 });
        let (first_weights, changes) = (table_weights(&tables), Tables::new());
        Residual { shape, graph, outputs, tables, first_weights, changes, start }
    }

    /// Writes each tensor that `stored` has, at its right length, over the parameters.
    fn take_over(&self, parameters: &mut [f32], stored: impl Fn(&str) -> Option<Vec<f32>>) {
        for tensor in &self.graph.tensors {
            if let Some(stored) = stored(&tensor.name).filter(|it| it.len() == tensor.range.len()) {
                parameters[tensor.range.clone()].copy_from_slice(&stored);
            }
        }
    }

    /// Of a number for each parameter.
    fn zero_frozen(&self, numbers: &mut [f32]) {
        let Some(Pretrained { network, is_frozen: true, .. }) = &self.start else { return };
        let frozen = self.graph.tensors.iter().filter(|it| network.has(&it.name, it.range.len()));
        frozen.for_each(|it| numbers[it.range.clone()].fill(0.0));
        numbers[self.graph.weights()..].fill(0.0);
    }
}

fn table_weights(tables: &Weights) -> Vec<f32> {
    let of = |feature| Perspective::ALL.iter().map(move |&it| tables.get(it, feature) as f32 / 1000.0);
    Feature::all().flat_map(of).collect()
}

/// One row of one of the [`Outputs`].
fn output(pass: &Pass, column: usize, row: usize) -> f32 {
    let lanes = &pass.columns[column][row].0;
    (0..4).map(|lane| (lanes[lane] + lanes[lane + 4]) + (lanes[lane + 8] + lanes[lane + 12])).sum()
}

/// The file of a network that knows nothing: its parameters are random, and its tables empty.
pub(super) fn untaught() -> Vec<u8> {
    let tables = Weights::from_fn(|_, _| 0.0, |_, _| Calibration::new(1.0, 0.0));
    let model = Residual::new(Shape::default(), Arc::new(tables), None);
    let parameters = Vec::from_iter(model.initial(&mut Rng::with_seed(1)).into_iter().map(|it| it.0));
    model.file(&parameters, &Corpus::default())
}

impl Model for Residual {
    fn initial(&self, rng: &mut Rng) -> Vec<(f32, f32)> {
        let priors = self.graph.tensors.iter().flat_map(|it| it.range.clone().map(|_| it.prior));
        let own = priors.map(|prior| (prior.draw(rng), prior.decay)).collect::<Vec<_>>();
        let (mut parameters, mut decays): (Vec<_>, Vec<_>) =
            own.into_iter().chain(self.changes.initial(rng)).unzip();
        self.take_over(&mut parameters, |name| self.start.as_ref()?.network.unrounded(name));
        self.zero_frozen(&mut decays);
        parameters.into_iter().zip(decays).collect()
    }

    fn weights(&self, parameters: &[f32]) -> Vec<f32> {
        let (network, tables) = parameters.split_at(self.graph.weights());
        let mut weights = network.to_vec();
        self.graph.tensors.iter().for_each(|it| it.prior.round(&mut weights[it.range.clone()]));
        let changes = self.changes.weights(tables);
        weights.extend(self.first_weights.iter().zip(changes).map(|(first, change)| first + change));
        weights
    }

    fn backprop(&self, weights: &[f32], game: &Game, lambda: f32, gradients: &mut [f32]) -> Losses {
        let (weights, tables) = weights.split_at(self.graph.weights());
        let (by_weights, by_tables) = gradients.split_at_mut(self.graph.weights());
        let (mut losses, mut lookups, mut pass) = (Losses::default(), Lookups::default(), Pass::default());
        let (mut board, mut derivatives, mut rows, mut scores) =
            (game.start(), Vec::new(), Vec::new(), Vec::new());
        let mut embedding = Embedding::new(&board, weights);
        let Outputs { value, risk, promise, moves } = self.outputs;
        let weighs_samples = self.start.as_ref().is_some_and(|it| it.weighs_samples);
        for (step, points) in game.steps.iter().zip(game.targets(lambda)) {
            let target = step.target(&board, points);
            let is_settled = weighs_samples && is_settled(&mut board);
            let position =
                embedding.position(&board, target.choice.map_or(CellSet::EMPTY, |choice| choice.cells));
            self.graph.forward(&position, weights, &mut pass, |inputs| embedding.forward(&position, inputs));
            let lead = lookups.value(&board, tables) + output(&pass, value, 0);
            let counts = match weighs_samples {
                true => SampleWeights::of(board.stone_count(), is_settled, lead, step.expected_points()),
                false => SampleWeights::EVEN,
            };
            if let Some(points) = target.points {
                let derivative = counts.value * losses.add_value(lead, points);
                lookups.pass_back_value(derivative, by_tables);
                derivatives.push((value, derivative));
                if let Some(searched) = target.lead {
                    let errors =
                        [(risk, lead - searched, counts.risk), (promise, searched - lead, counts.promise)];
                    for (column, error, weight) in errors {
                        let derivative = weight * volatility::derivative(output(&pass, column, 0), error);
                        derivatives.push((column, derivative));
                    }
                }
            }
            if let Some(choice) = target.choice {
                choice.cells.iter().for_each(|cell| rows.push(position.row(cell)));
                scores = lookups.move_scores(&board, choice.cells, tables);
                for (score, &row) in scores.iter_mut().zip(&rows) {
                    *score += output(&pass, moves, row);
                }
                losses.add_choice(&mut scores, choice.best);
                scores.iter_mut().for_each(|derivative| *derivative *= counts.moves);
                lookups.pass_back_moves(&scores, by_tables);
            }
            self.graph.backward(&position, weights, &mut pass, by_weights, |columns| {
                derivatives.drain(..).for_each(|(column, it)| columns[column][0] = Block([it; _]));
                let by_moves = &mut columns[moves][..];
                rows.drain(..).zip(&scores).for_each(|(row, &it)| by_moves[row] = Block([it; _]));
            });
            embedding.backward(&position, &pass.gradients);
            embedding.place(step.played(), board.to_move(), by_weights);
            board.make(step.played());
        }
        embedding.finish(board.empty_cells(), by_weights);
        losses
    }

    fn by_parameters(&self, by_weights: &[f32]) -> Vec<f32> {
        let (own, by_tables) = by_weights.split_at(self.graph.weights());
        let mut gradient = [own, &self.changes.by_parameters(by_tables)].concat();
        self.zero_frozen(&mut gradient);
        gradient
    }

    fn constrain(&self, parameters: &mut [f32]) {
        self.graph.tensors.iter().for_each(|it| it.prior.constrain(&mut parameters[it.range.clone()]));
        parameters[self.graph.weights()..].iter_mut().for_each(|it| *it = it.clamp(-LIMIT, LIMIT));
    }

    /// A checkpoint has a network of its day's version, and from version 3 on the tables' parameters after it.
    fn migrate(&self, version: u32, stored: &[f32], today: &mut [f32]) -> Option<()> {
        let (tensors, stored_tables) = upgrade::tensors([1, 2, 2, 3][version as usize - 1], stored)?;
        self.take_over(today, |name| tensors.get(name).cloned());
        if stored_tables.is_empty() {
            return Some(());
        }
        self.changes.migrate(version, stored_tables, &mut today[self.graph.weights()..])
    }

    fn file(&self, parameters: &[f32], _: &Corpus) -> Vec<u8> {
        let weights = self.weights(parameters);
        let tables = Weights::from_fn(
            |perspective, feature| weights[self.graph.weights() + place(perspective, feature)],
            |rule, color| self.tables.calibration(rule, color),
        );
        let tensors = self.graph.tensors.iter().map(|it| (&it.name[..], &weights[it.range.clone()]));
        Network::quantised(self.shape.name(), tables, tensors).to_bytes()
    }
}
