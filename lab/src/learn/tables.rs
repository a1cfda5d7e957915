//! `pattern` as a model: logistic regression for the values, and softmax regression for the moves.

use std::collections::HashMap;

use wuzi_board::{Combination, Shape};
use wuzi_evaluators::pattern::{Feature, Perspective, Weights};

use super::game::{Choice, Game};
use super::lookups::{Lookups, place};
use super::model::{Losses, Model};
use super::{Corpus, calibration};

/// Shapes without another stone are on most cells, so their parameters must move in smaller steps.
const ROOM_STEP: f32 = 0.1;
/// A position has hundreds of features and a move only three, whose weights lie further apart.
const MOVE_STEP: f32 = 4.0;

/// Each weight is a sum of parameters: for its single shapes, its pairs and its whole combination,
/// once for all perspectives and once for its own.
pub(super) struct Tables {
    /// For each weight, its parameters and their factors.
    sums: Vec<Vec<(u32, f32)>>,
    decays: Vec<f32>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    /// Some of the shapes of a combination, in the table of this feature.
    Shapes(Feature, Vec<Shape>),
    Whole(Feature),
}

impl Tables {
    pub(super) fn new() -> Tables {
        let (mut numbers, mut decays) = (HashMap::new(), Vec::new());
        let mut sum_of = |perspective: Perspective, feature: Feature| {
            let mut sum = Vec::new();
            for (part, factor) in parts(feature) {
                for (owner, share) in [(None, 1.0), (Some(perspective), 0.4)] {
                    let number = *numbers.entry((owner, part.clone())).or_insert_with(|| {
                        decays.push(decay(owner, &part));
                        decays.len() as u32 - 1
                    });
                    sum.push((number, factor * share));
                }
            }
            sum
        };
        let weights = Perspective::ALL
            .iter()
            .flat_map(|&perspective| Feature::all().map(move |feature| (perspective, feature)));
        Tables { sums: weights.map(|(perspective, feature)| sum_of(perspective, feature)).collect(), decays }
    }
}

fn parts(feature: Feature) -> Vec<(Part, f32)> {
    let (table, combination, step): (fn(Combination) -> Feature, _, _) = match feature {
        Feature::Own(combination) => (Feature::Own, combination, 1.0),
        Feature::Opposing(combination) => (Feature::Opposing, combination, 1.0),
        Feature::Attack(combination) => (Feature::Attack, combination, MOVE_STEP),
        Feature::Defence(combination) => (Feature::Defence, combination, MOVE_STEP),
        _ => return vec![(Part::Whole(feature), 3.0 * MOVE_STEP)],
    };
    let is_value = matches!(feature, Feature::Own(_) | Feature::Opposing(_));
    if is_value && combination == Combination::default() {
        return Vec::new();
    }
    let [a, b, c, d] = combination.shapes();
    let subsets: [&[Shape]; _] =
        [&[a], &[b], &[c], &[d], &[a, b], &[a, c], &[a, d], &[b, c], &[b, d], &[c, d], &[a, b, c, d]];
    let part = |shapes: &[Shape]| {
        let size_step = [1.0, 0.5, 0.0, 1.0][shapes.len() - 1];
        if is_value && shapes[0] < Shape::SleepingTwo {
            // Bare room is worth as much to either side, so that the board's size cancels out.
            let sign = if matches!(feature, Feature::Own(_)) { 1.0 } else { -1.0 };
            (Part::Shapes(Feature::Own(Combination::default()), shapes.into()), sign * ROOM_STEP * size_step)
        } else {
            (
                Part::Shapes(table(Combination::default()), shapes.into()),
                step * size_step * if is_value { 0.3 } else { 1.0 },
            )
        }
    };
    subsets.map(part).into()
}

fn decay(owner: Option<Perspective>, part: &Part) -> f32 {
    let is_narrow = matches!(part, Part::Shapes(_, shapes) if shapes.len() == 4);
    0.01 * if is_narrow { 10.0 } else { 1.0 } * if owner.is_some() { 5.0 } else { 1.0 }
}

impl Model for Tables {
    fn initial(&self, _: &mut fastrand::Rng) -> Vec<(f32, f32)> {
        self.decays.iter().map(|&decay| (0.0, decay)).collect()
    }

    fn weights(&self, parameters: &[f32]) -> Vec<f32> {
        self.sums
            .iter()
            .map(|sum| sum.iter().map(|&(number, factor)| factor * parameters[number as usize]).sum())
            .collect()
    }

    fn backprop(&self, weights: &[f32], game: &Game, lambda: f32, gradients: &mut [f32]) -> Losses {
        let (mut losses, mut lookups, mut board) = (Losses::default(), Lookups::default(), game.start());
        for (step, points) in game.steps.iter().zip(game.targets(lambda)) {
            let target = step.target(&board, points);
            if let Some(points) = target.points {
                let derivative = losses.add_value(lookups.value(&board, weights), points);
                lookups.pass_back_value(derivative, gradients);
            }
            if let Some(Choice { cells, best }) = target.choice {
                let mut scores = lookups.move_scores(&board, cells, weights);
                losses.add_choice(&mut scores, best);
                lookups.pass_back_moves(&scores, gradients);
            }
            board.make(step.played());
        }
        losses
    }

    fn by_parameters(&self, by_weights: Vec<f32>) -> Vec<f32> {
        let mut gradient = vec![0.0; self.decays.len()];
        for (sum, derivative) in self.sums.iter().zip(by_weights).filter(|&(_, derivative)| derivative != 0.0)
        {
            sum.iter().for_each(|&(number, factor)| gradient[number as usize] += factor * derivative);
        }
        gradient
    }

    fn file(&self, parameters: &[f32], corpus: &Corpus) -> Vec<u8> {
        let weights = self.weights(parameters);
        let weight = |perspective, feature| weights[place(perspective, feature)];
        Weights::from_fn(weight, |rule, color| calibration::fit(corpus, rule, color)).to_bytes()
    }
}
