//! `pattern` as a model: logistic regression for the values, and softmax regression for the moves.

use std::array::from_fn;
use std::collections::HashMap;

use wuzi_board::{Combination, Shape};
use wuzi_evaluators::pattern::{Feature, Weights};

use super::game::{Choice, Game};
use super::lookups::{Lookups, PERSPECTIVES, place};
use super::model::{Losses, Model};
use super::{Corpus, calibration};

/// Shapes without another stone are on most cells, so their parameters must move in smaller steps.
const ROOM_STEP: f32 = 0.1;
/// A position has hundreds of features and a move only three, whose weights lie further apart.
const MOVE_STEP: f32 = 4.0;
/// A perspective's own parameters count so much beside those that all share.
const OWN_SHARE: f32 = 0.4;
/// And are pulled so many times as hard towards zero.
const OWN_DECAY: f32 = 5.0;
/// The shapes of a combination: each alone, each pair, and all four.
const MOST_PARTS: usize = 11;

/// Each weight is a sum of parameters: for its single shapes, its pairs and its whole combination,
/// once for all perspectives and once for its own.
pub(super) struct Tables {
    /// For each feature, its parts and their factors, filled up with factors of zero.
    sums: Vec<[(u32, f32); MOST_PARTS]>,
    /// For each part.
    places: Vec<Places>,
    decays: Vec<f32>,
}

/// Where a part's parameters lie.
struct Places {
    shared: usize,
    own: [usize; PERSPECTIVES],
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    /// Some of the shapes of a combination, in the table of this feature.
    Shapes(Feature, Vec<Shape>),
    Whole(Feature),
}

impl Tables {
    pub(super) fn new() -> Tables {
        let (mut numbers, mut parts) = (HashMap::new(), Vec::new());
        let mut numbered = |(part, factor): (Part, f32)| {
            let number = numbers.entry(part).or_insert_with_key(|part| {
                parts.push(part.clone());
                parts.len() - 1
            });
            (*number as u32, factor)
        };
        let sum = |feature| {
            let mut terms = parts_of(feature).into_iter().map(&mut numbered);
            from_fn(|_| terms.next().unwrap_or_default())
        };
        let sums = Feature::all().map(sum).collect();
        // Checkpoints hold them in this order: the shared and the first perspective's by turns, and then each other's.
        let count = parts.len();
        let own = |part, perspective| {
            if perspective == 0 { 2 * part + 1 } else { (perspective + 1) * count + part }
        };
        let places = (0..count).map(|part| Places { shared: 2 * part, own: from_fn(|it| own(part, it)) });
        let (places, mut decays) = (Vec::from_iter(places), vec![0.0; (PERSPECTIVES + 1) * count]);
        for (part, Places { shared, own }) in parts.iter().zip(&places) {
            decays[*shared] = decay(part);
            own.iter().for_each(|&place| decays[place] = OWN_DECAY * decay(part));
        }
        Tables { sums, places, decays }
    }
}

fn parts_of(feature: Feature) -> Vec<(Part, f32)> {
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
    let subsets: [&[Shape]; MOST_PARTS] =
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

fn decay(part: &Part) -> f32 {
    let is_narrow = matches!(part, Part::Shapes(_, shapes) if shapes.len() == 4);
    if is_narrow { 0.1 } else { 0.01 }
}

/// For all perspectives at once.
#[inline]
fn add_multiple(sums: &mut [f32; PERSPECTIVES], factor: f32, terms: [f32; PERSPECTIVES]) {
    sums.iter_mut().zip(&terms).for_each(|(sum, term)| *sum += factor * term);
}

impl Model for Tables {
    fn initial(&self, _: &mut fastrand::Rng) -> Vec<(f32, f32)> {
        self.decays.iter().map(|&decay| (0.0, decay)).collect()
    }

    fn weights(&self, parameters: &[f32]) -> Vec<f32> {
        let mut parts = vec![[0.0; PERSPECTIVES]; self.places.len()];
        for (part, Places { shared, own }) in parts.iter_mut().zip(&self.places) {
            for (worth, &place) in part.iter_mut().zip(own) {
                *worth = parameters[*shared] + OWN_SHARE * parameters[place];
            }
        }
        let mut weights = vec![[0.0; PERSPECTIVES]; Feature::COUNT];
        for (sums, terms) in weights.iter_mut().zip(&self.sums) {
            terms.iter().for_each(|&(part, factor)| add_multiple(sums, factor, parts[part as usize]));
        }
        weights.into_flattened()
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

    fn by_parameters(&self, by_weights: &[f32]) -> Vec<f32> {
        let mut by_parts = vec![[0.0; PERSPECTIVES]; self.places.len()];
        for (&derivatives, terms) in by_weights.as_chunks().0.iter().zip(&self.sums) {
            if derivatives != [0.0; PERSPECTIVES] {
                for &(part, factor) in terms {
                    add_multiple(&mut by_parts[part as usize], factor, derivatives);
                }
            }
        }
        let mut gradient = vec![0.0; self.decays.len()];
        for (Places { shared, own }, by_part) in self.places.iter().zip(by_parts) {
            gradient[*shared] = by_part.iter().sum();
            own.iter()
                .zip(&by_part)
                .for_each(|(&place, derivative)| gradient[place] = OWN_SHARE * derivative);
        }
        gradient
    }

    fn file(&self, parameters: &[f32], corpus: &Corpus) -> Vec<u8> {
        let weights = self.weights(parameters);
        let weight = |perspective, feature| weights[place(perspective, feature)];
        Weights::from_fn(weight, |rule, color| calibration::fit(corpus, rule, color)).to_bytes()
    }
}
