//! One position's way through the tables, kept for the way back.

use wuzi_board::{Board, CellSet};
use wuzi_evaluators::pattern::{Feature, Perspective};

pub(super) const PERSPECTIVES: usize = Perspective::ALL.len();

/// Where a weight lies. Those of one feature are side by side, so that they are summed together.
#[inline]
pub(super) fn place(perspective: Perspective, feature: Feature) -> usize {
    feature.index() * PERSPECTIVES + perspective as usize
}

/// The places of the weights that were last added up.
#[derive(Default)]
pub(super) struct Lookups {
    of_value: Vec<usize>,
    of_moves: Vec<[usize; 3]>,
}

impl Lookups {
    pub(super) fn value(&mut self, board: &Board, weights: &[f32]) -> f32 {
        let perspective = Perspective::of(board.rule(), board.to_move());
        self.of_value.clear();
        Feature::of_position(board).fold(0.0, |sum, (feature, _)| {
            self.of_value.push(place(perspective, feature));
            sum + weights[place(perspective, feature)]
        })
    }

    pub(super) fn pass_back_value(&self, derivative: f32, gradients: &mut [f32]) {
        self.of_value.iter().for_each(|&place| gradients[place] += derivative);
    }

    pub(super) fn move_scores(&mut self, board: &Board, cells: CellSet, weights: &[f32]) -> Vec<f32> {
        let perspective = Perspective::of(board.rule(), board.to_move());
        let at = |feature| place(perspective, feature);
        let places = |[a, b, c]: [Feature; 3]| [at(a), at(b), at(c)];
        self.of_moves.clear();
        Feature::of_moves(board, cells).for_each(|features| self.of_moves.push(places(features)));
        self.of_moves.iter().map(|places| places.iter().map(|&place| weights[place]).sum()).collect()
    }

    pub(super) fn pass_back_moves(&self, derivatives: &[f32], gradients: &mut [f32]) {
        for (places, derivative) in self.of_moves.iter().zip(derivatives) {
            places.iter().for_each(|&place| gradients[place] += derivative);
        }
    }
}
