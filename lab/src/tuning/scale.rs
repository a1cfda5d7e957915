//! The lead that multiplies an evaluator's odds of winning by e, from its own games.

use wuzi_board::{Board, Color, Outcome, Threat};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Score};

use crate::arena::Game;

/// The scale that predicts the results best. None if the scores say nothing of them.
pub(super) fn fit(evaluator: &mut AnyEvaluator, empty: &Board, games: &[Game]) -> Option<Score> {
    let mut samples = Vec::new();
    for game in games {
        let mut board = empty.clone();
        for &cell in game.moves() {
            // A search never asks for the score where a five is at stake.
            if Color::ALL.iter().all(|&side| board.strongest_threat(side) < Threat::Five) {
                evaluator.reset(&board);
                let points = if let Outcome::Win(winner) = game.outcome() {
                    f64::from(winner == board.to_move())
                } else {
                    0.5
                };
                samples.push((f64::from(evaluator.evaluate(&board)), points));
            }
            board.make(cell);
        }
    }
    // Squared errors, since a hand-set evaluator has outliers that would decide a likelihood.
    let error = |scale: f64| {
        samples
            .iter()
            .map(|(score, points)| (points - 1.0 / (1.0 + (-score / scale).exp())).powi(2))
            .sum::<f64>()
    };
    let scales = (0..=190).map(|step| 1.1_f64.powi(step)).map(|scale| (error(scale), scale));
    let (least, best) = scales.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (least < 0.999 * error(f64::INFINITY)).then(|| best.round() as Score)
}
