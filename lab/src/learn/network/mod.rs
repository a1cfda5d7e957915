//! `nnue` as a model: the same network in floats, with its gradient written out.

mod cells;
mod lanes;

use std::ops::Range;
use std::sync::Arc;

use cells::{Cells, PartsOfLines};
use fearless_simd::{Level, dispatch};
use lanes::{Lanes, ZERO, add, clipped, dot, rows, rows_mut, through_clip, turned};
use wuzi_board::{Board, Color, Rule};
use wuzi_evaluators::nnue::Network;
use wuzi_evaluators::nnue::layout::{self, HIDDEN, HIDDEN_LIMIT, LIMIT, Layer, POOL, TASTE, VALUE};
use wuzi_evaluators::pattern::{Feature, Seat, Weights};

use super::Corpus;
use super::game::{Game, Lesson};
use super::model::{Losses, Model};

/// For each group of parameters: the middle and the spread of its random start, and its decay.
const GROUPS: [(Range<usize>, f32, f32, f32); 10] = [
    (layout::LINE_VIEWS, 0.0, 0.0, 0.6),
    (layout::RAY_VIEWS, 0.0, 0.02, 0.05),
    (layout::SHAPE_VIEWS, 0.04, 0.2, 0.02),
    (layout::SEAT_VIEWS, 0.0, 0.0, 0.3),
    (layout::CELL_BIAS, -0.05, 0.0, 0.0),
    (HIDDEN.weights, 0.0, 0.15, 0.02),
    (HIDDEN.biases, 0.1, 0.05, 0.02),
    (TASTE.weights, 0.0, 0.05, 0.02),
    (TASTE.biases, 0.0, 0.05, 0.02),
    (VALUE, 0.0, 0.05, 0.02),
];

/// The network learns what fixed tables leave over, so it starts level with them.
pub(super) struct Residual {
    tables: Arc<Weights>,
    /// By rule.
    parts: Vec<PartsOfLines>,
}

impl Residual {
    pub(super) fn new(tables: Arc<Weights>) -> Residual {
        Residual { tables, parts: Rule::ALL.iter().map(|&rule| layout::parts_of_lines(rule)).collect() }
    }

    #[inline(always)]
    fn study_game(&self, weights: &[f32], game: &Game, hindsight: f32, slopes: &mut [f32]) -> Losses {
        let (mut board, mut losses) = (game.start(), Losses::default());
        let mut cells = Cells::new(&board, &self.parts[game.rule as usize], weights);
        for (step, points) in game.steps.iter().zip(game.targets(hindsight)) {
            self.study_position(
                weights,
                &board,
                step.lesson(&board, points),
                &mut cells,
                &mut losses,
                slopes,
            );
            cells.place(step.played(), board.to_move(), slopes);
            board.make(step.played());
        }
        for cell in board.empty_cells() {
            cells.retire(cell, slopes);
        }
        losses
    }

    #[inline(always)]
    fn study_position(
        &self,
        weights: &[f32],
        board: &Board,
        lesson: Lesson,
        cells: &mut Cells,
        losses: &mut Losses,
        slopes: &mut [f32],
    ) {
        let (contexts, is_white) = (layout::contexts(board), board.to_move() == Color::White);
        let mut inputs = ZERO;
        add(&mut inputs, 1.0 / POOL, &turned(cells.pooled, is_white));
        let hidden = clipped(forward(weights, HIDDEN, &inputs, contexts), HIDDEN_LIMIT);

        let to_value = &rows(weights, VALUE)[0];
        let from_tables = self.sum(board, Feature::of_position(board).map(|(feature, _)| feature));
        let lead = from_tables + dot(&hidden, to_value);
        let slope = lesson.points.map_or(0.0, |points| losses.add_value(lead, points));
        let mut by_hidden = ZERO;
        add(&mut by_hidden, slope, to_value);
        add(&mut rows_mut(slopes, VALUE)[0], slope, &hidden);

        let near = board.near_cells();
        if let Some(best) = lesson.best.and_then(|best| near.iter().position(|cell| cell == best)) {
            let (taste, mut by_taste) = (turned(forward(weights, TASTE, &hidden, contexts), is_white), ZERO);
            let mut scores = Vec::with_capacity(near.len());
            for (cell, features) in near.iter().zip(Feature::of_moves(board, near)) {
                scores.push(self.sum(board, features) + dot(&cells.at(cell).channels, &taste));
            }
            losses.add_choice(&mut scores, best);
            for (cell, slope) in near.iter().zip(scores) {
                add(&mut by_taste, slope, &cells.at(cell).channels);
                add(&mut cells.at(cell).slopes, slope, &taste);
            }
            add(
                &mut by_hidden,
                1.0,
                &backward(weights, TASTE, &hidden, contexts, &turned(by_taste, is_white), slopes),
            );
        }
        let by_inputs = backward(
            weights,
            HIDDEN,
            &inputs,
            contexts,
            &through_clip(by_hidden, &hidden, HIDDEN_LIMIT),
            slopes,
        );
        add(&mut cells.pooled_slopes, 1.0 / POOL, &turned(by_inputs, is_white));
    }

    #[inline(always)]
    fn sum(&self, board: &Board, features: impl IntoIterator<Item = Feature>) -> f32 {
        let seat = Seat::of(board.rule(), board.to_move());
        features.into_iter().map(|feature| self.tables.get(seat, feature)).sum::<i32>() as f32 / 1000.0
    }
}

#[inline(always)]
fn forward(weights: &[f32], layer: Layer, inputs: &Lanes, contexts: [usize; 3]) -> Lanes {
    let (mut outputs, biases) = (ZERO, rows(weights, layer.biases));
    for context in contexts {
        add(&mut outputs, 1.0, &biases[context]);
    }
    for (&input, row) in inputs.iter().zip(rows(weights, layer.weights)) {
        add(&mut outputs, input, row);
    }
    outputs
}

/// Adds the slopes by a layer's parameters, and gives those by its inputs.
#[inline(always)]
fn backward(
    weights: &[f32],
    layer: Layer,
    inputs: &Lanes,
    contexts: [usize; 3],
    by_outputs: &Lanes,
    slopes: &mut [f32],
) -> Lanes {
    for context in contexts {
        add(&mut rows_mut(slopes, layer.biases.clone())[context], 1.0, by_outputs);
    }
    let (mut by_inputs, by_rows) = (ZERO, rows_mut(slopes, layer.weights.clone()));
    for (index, row) in rows(weights, layer.weights).iter().enumerate() {
        add(&mut by_rows[index], inputs[index], by_outputs);
        by_inputs[index] = dot(row, by_outputs);
    }
    by_inputs
}

impl Model for Residual {
    fn initial(&self, rng: &mut fastrand::Rng) -> Vec<(f32, f32)> {
        let each = GROUPS
            .into_iter()
            .flat_map(|(range, middle, spread, decay)| range.map(move |_| (middle, spread, decay)));
        each.map(|(middle, spread, decay)| (middle + spread * (2.0 * rng.f32() - 1.0), decay)).collect()
    }

    fn weights(&self, parameters: &[f32]) -> Vec<f32> {
        parameters.to_vec()
    }

    fn study(&self, weights: &[f32], game: &Game, hindsight: f32, slopes: &mut [f32]) -> Losses {
        dispatch!(Level::new(), _simd => self.study_game(weights, game, hindsight, slopes))
    }

    fn gradient(&self, slopes: Vec<f32>) -> Vec<f32> {
        slopes
    }

    fn constrain(&self, parameters: &mut [f32]) {
        parameters.iter_mut().for_each(|it| *it = it.clamp(-LIMIT, LIMIT));
        parameters[layout::CELL_BIAS].iter_mut().for_each(|it| *it = it.min(0.0));
    }

    fn file(&self, parameters: &[f32], _: &Corpus) -> Vec<u8> {
        Network::quantised(Weights::clone(&self.tables), parameters).to_bytes()
    }
}
