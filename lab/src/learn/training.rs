//! The training loop, which every model shares.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use wuzi_evaluators::SetupError;
use wuzi_evaluators::nnue::{Network, upgrade};
use wuzi_evaluators::pattern::Weights;

use super::aligned::Aligned;
use super::checkpoint::Checkpoint;
use super::corpus::HELD_OUT_EVERY;
use super::error::claim;
use super::game::Game;
use super::model::{Losses, Model};
use super::network::{Pretrained, Residual, Shape};
use super::tables::Tables;
use super::{Corpus, LearnError, Loss};

/// Larger batches are less noisy, but a small corpus needs its steps.
const GAMES_IN_BATCH: RangeInclusive<usize> = 8..=64;
const BATCHES_IN_EPOCH: usize = 1000;
/// With more positions than this, a network that goes on from another weighs them, and `learn` grows gentler.
pub(super) const FEW_POSITIONS: usize = 300_000;
/// The share of the run over which the learning rate first rises.
const WARM_UP: f32 = 0.02;
/// The tables that the checkpoints of version 0.1 build on.
const FIRST_TABLES: &[u8] = include_bytes!("first-tables.weights");

/// The evaluator whose weights are fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Student {
    /// The tables of `pattern`.
    Pattern,
    /// The network of `nnue`.
    Nnue,
}

/// The settings of a run. The same settings and games give the same weights on one machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// What is fitted.
    pub student: Student,
    /// The layers of a network. By default, those that `nnue` plays.
    pub shape: Shape,
    /// The tables that a network starts from. It refines them, and carries them in its file.
    /// By default, those of `pattern`.
    pub tables: Arc<Weights>,
    /// Passes over the games.
    pub epochs: usize,
    /// The highest learning rate. It falls to nothing by the end.
    pub rate: f32,
    /// The λ of TD(λ), from 0 to 1: how much a position's target leans on how the game went on, and not on its own search.
    pub lambda: f32,
    /// Chooses the first weights and the order of the games.
    pub seed: u64,
    /// Threads that share each batch.
    pub threads: NonZeroUsize,
    /// Scales every parameter's pull towards zero.
    pub(super) decay: f32,
    pub(super) start: Option<Pretrained>,
}

/// The losses after one pass over the games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Epoch {
    /// On the games that are learned from, during the pass.
    pub training: Loss,
    /// On the games that are held out, after it.
    pub validation: Loss,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Batches done.
    pub batches: usize,
    /// Batches in the whole run.
    pub total: usize,
    /// The epochs that are finished and saved.
    pub epochs: &'a [Epoch],
}

type Watcher<'a> = dyn FnMut(Progress, &dyn Fn() -> Vec<u8>) -> ControlFlow<()> + 'a;

/// A finished run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The file that `--weights` loads.
    pub weights: Vec<u8>,
    /// The losses, from the first epoch on.
    pub epochs: Vec<Epoch>,
}

impl Training {
    /// The default settings for a start from nothing, on one thread.
    pub fn new(student: Student) -> Training {
        let (epochs, rate, lambda) = match student {
            Student::Pattern => (6, 0.004, 0.7),
            // A network can learn the luck of single games by heart, so it leans less on their results.
            Student::Nnue => (12, 0.016, 0.4),
        };
        Training {
            student,
            shape: Shape::default(),
            tables: Weights::built_in(),
            epochs,
            rate,
            lambda,
            seed: 1,
            threads: NonZeroUsize::MIN,
            decay: 1.0,
            start: None,
        }
    }

    /// The default settings for going on from the network in this file, in its own shape and over its own tables.
    pub fn continuing(weights: &[u8]) -> Result<Training, SetupError> {
        let start = Network::from_bytes(weights)?;
        Ok(Training {
            shape: Shape::of(&start)?,
            tables: Arc::new(start.tables().clone()),
            start: Some(Pretrained {
                network: Arc::new(start),
                checksum: crc32fast::hash(weights),
                is_frozen: false,
                weighs_samples: true,
            }),
            epochs: 4,
            rate: 0.008,
            ..Training::new(Student::Nnue)
        })
    }

    /// The default settings for adding a shape's branch to the network in this file, which is itself frozen.
    ///
    /// A trained network forgets more in the noise of a small corpus than it learns from it.
    pub fn extending(weights: &[u8], shape: Shape) -> Result<Training, SetupError> {
        let usual = Training::continuing(weights)?;
        let start = usual.start.map(|start| Pretrained { is_frozen: true, ..start });
        // At the usual rate the noise switches the branch's units off for good.
        Ok(Training { shape, start, rate: 0.002, decay: 0.1, ..usual })
    }

    /// Fits the weights, and gives none if `progress` breaks off.
    ///
    /// The state is saved to `checkpoint` after each epoch, and a run that finds it there goes on from it.
    pub fn run(
        &self,
        corpus: &Corpus,
        checkpoint: &Path,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Trained>, LearnError> {
        let begun_earlier =
            self.as_first_released().filter(|it| Checkpoint::is_of(checkpoint, &it.description(corpus)));
        begun_earlier.as_ref().unwrap_or(self).fit(corpus, Some(checkpoint), &mut |it, _| progress(it))
    }

    /// The same with no checkpoint. `progress` may also ask for the file of the weights as they stand.
    pub fn in_memory(&self, corpus: &Corpus, progress: &mut Watcher) -> Result<Option<Trained>, LearnError> {
        self.fit(corpus, None, progress)
    }

    /// What these settings meant in version 0.1: no sample weights, no branch, and other default tables.
    fn as_first_released(&self) -> Option<Training> {
        let mut first = self.clone();
        match &mut first.start {
            Some(start) => start.weighs_samples = false,
            None => first.shape = Shape::named(upgrade::SHAPE)?,
        }
        if Arc::ptr_eq(&self.tables, &Weights::built_in()) {
            first.tables = Arc::new(Weights::from_bytes(FIRST_TABLES).ok()?);
        }
        Some(first)
    }

    /// Not generic, so that it is compiled with this crate's optimisation and not its caller's.
    fn fit(
        &self,
        corpus: &Corpus,
        checkpoint: Option<&Path>,
        progress: &mut Watcher,
    ) -> Result<Option<Trained>, LearnError> {
        if corpus.games() < HELD_OUT_EVERY || corpus.taught.is_empty() {
            return Err(LearnError::TooFewGames { found: corpus.games(), needed: HELD_OUT_EVERY });
        }
        let model: &dyn Model = match self.student {
            Student::Pattern => &Tables::new(),
            Student::Nnue => &Residual::new(self.shape, Arc::clone(&self.tables), self.start_for(corpus)),
        };
        let initial = model.initial(&mut Rng::with_seed(self.seed)).into_iter();
        let (initial, decays): (Vec<f32>, Vec<f32>) =
            initial.map(|(it, decay)| (it, decay * self.decay)).unzip();
        let _claim = checkpoint.map(claim).transpose()?;
        let mut state = match checkpoint {
            Some(path) => Checkpoint::open(path, self.description(corpus), model, initial)?,
            None => Checkpoint::new(self.description(corpus), initial),
        };
        let in_batch =
            (corpus.taught.len() / BATCHES_IN_EPOCH).clamp(*GAMES_IN_BATCH.start(), *GAMES_IN_BATCH.end());
        let batches_in_epoch = corpus.taught.len().div_ceil(in_batch);
        let total = self.epochs * batches_in_epoch;

        for epoch in state.epochs.len()..self.epochs {
            let mut games: Vec<&Game> = corpus.taught.iter().collect();
            Rng::with_seed(self.seed ^ (epoch as u64 + 1) << 32).shuffle(&mut games);
            let mut training = Losses::default();
            for (batches, batch) in (epoch * batches_in_epoch..).zip(games.chunks(in_batch)) {
                let file = || model.file(&state.adam.parameters, corpus);
                if progress(Progress { batches, total, epochs: &state.epochs }, &file).is_break() {
                    return Ok(None);
                }
                let (losses, mut gradients) = self.backprop(model, &state.adam.parameters, batch);
                let share = 1.0 / losses.positions().max(1) as f32;
                gradients.iter_mut().for_each(|derivative| *derivative *= share);
                state.adam.step(
                    &model.by_parameters(&gradients),
                    &decays,
                    self.rate_at((batches as f32 + 0.5) / total as f32),
                );
                model.constrain(&mut state.adam.parameters);
                training += losses;
            }
            let (validation, _) =
                self.backprop(model, &state.adam.parameters, &Vec::from_iter(&corpus.held_out));
            if !validation.total().is_finite() {
                return Err(LearnError::Diverged(epoch + 1));
            }
            state.epochs.push(Epoch { training: training.mean(), validation: validation.mean() });
            checkpoint.into_iter().try_for_each(|path| state.save(path))?;
        }
        Ok(Some(Trained { weights: model.file(&state.adam.parameters, corpus), epochs: state.epochs }))
    }

    /// Sample weights leave few positions that count, so a small corpus goes without.
    fn start_for(&self, corpus: &Corpus) -> Option<Pretrained> {
        let is_large = corpus.positions() > FEW_POSITIONS;
        self.start.clone().map(|it| Pretrained { weighs_samples: it.weighs_samples && is_large, ..it })
    }

    fn description(&self, corpus: &Corpus) -> String {
        let Training { student, shape, epochs, rate, lambda, seed, tables, start: _, decay: _, threads: _ } =
            self;
        let (games, checksum) = (corpus.games(), corpus.checksum());
        let student = match student {
            Student::Pattern => "pattern".into(),
            Student::Nnue => format!("nnue over tables {:08x}", crc32fast::hash(&tables.to_bytes())),
        };
        let start = self.start_for(corpus).map_or_else(String::new, |it| {
            let frozen = if it.is_frozen { "frozen " } else { "" };
            let weighted = if it.weighs_samples { " with sample weights" } else { "" };
            format!(" from {frozen}weights {:08x}{weighted}", it.checksum)
        });
        let is_named = self.student == Student::Nnue && shape.name() != upgrade::SHAPE;
        let shape = if is_named { format!(" in the shape {}", shape.name()) } else { String::new() };
        format!(
            "{student}{start}{shape}, {epochs} epochs, rate {rate}, hindsight {lambda}, seed {seed}, {games} games with checksum {checksum:08x}"
        )
    }

    fn rate_at(&self, share_done: f32) -> f32 {
        self.rate * (share_done / WARM_UP).min(1.0 - share_done)
    }

    /// The forward and backward pass: the summed losses of these games, and their gradient by the weights.
    fn backprop(&self, model: &dyn Model, parameters: &[f32], games: &[&Game]) -> (Losses, Aligned) {
        let weights = Aligned::copy_of(&model.weights(parameters));
        let backprop_share = |share: &[&Game]| {
            let (mut losses, mut gradients) = (Losses::default(), Aligned::zeros(weights.len()));
            share
                .iter()
                .for_each(|game| losses += model.backprop(&weights, game, self.lambda, &mut gradients));
            (losses, gradients)
        };
        let shares = Vec::from_iter(games.chunks(games.len().div_ceil(self.threads.get()).max(1)));
        let mut results =
            crate::parallel::map(&shares, self.threads, |share| backprop_share(share)).into_iter();
        let (mut losses, mut gradients) = results.next().unwrap_or_else(|| backprop_share(&[]));
        for (more_losses, more_gradients) in results {
            losses += more_losses;
            gradients.iter_mut().zip(&*more_gradients).for_each(|(sum, more)| *sum += more);
        }
        (losses, gradients)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::tests::CORPUS;

    #[test]
    fn a_new_run_has_todays_tables_and_an_old_one_is_known_by_its_own() {
        let new = Training::new(Student::Nnue);
        assert_eq!(new.tables, Weights::built_in());
        let run = new.as_first_released().unwrap().description(&Corpus::default());
        assert!(run.starts_with("nnue over tables 1d6f91e2,"), "{run}");
    }

    #[test]
    fn only_a_new_run_on_a_large_corpus_has_sample_weights() {
        let new = Training::continuing(&Network::built_in().to_bytes()).unwrap();
        let (old, mut large) = (new.as_first_released().unwrap(), Corpus::default());
        large.taught.extend(CORPUS.all().cycle().take(FEW_POSITIONS / 10).cloned());
        let weighs = |run: &Training, corpus| run.description(corpus).contains("with sample weights");
        assert_eq!([weighs(&new, &large), weighs(&new, &CORPUS), weighs(&old, &large)], [true, false, false]);
    }
}
