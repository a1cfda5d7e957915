//! From a search's score to the points that such positions brought in self-play.

use wuzi_board::{Color, Rule};
use wuzi_evaluators::pattern::Calibration;

use super::Corpus;

/// Pulls a fit with few games towards the plain logistic curve.
const PRIOR_STRENGTH: f64 = 20.0;
const NEWTON_STEPS: usize = 12;

/// Logistic regression of results on scores, over games in which nobody explored.
///
/// In the others, a lead is seldom played out unless it wins at once, so it would look surer than it is.
pub(super) fn fit(corpus: &Corpus, rule: Rule, color: Color) -> Calibration {
    let mut samples = Vec::new();
    for game in corpus.all().filter(|game| game.rule == rule && !game.steps.iter().any(|it| it.explores())) {
        let own = game.steps.iter().enumerate().filter(|&(index, _)| game.mover(index) == color);
        let leads = own.filter_map(|(_, step)| step.lead());
        samples.extend(leads.map(|lead| (f64::from(lead), f64::from(game.points_of(color)))));
    }
    regress(&samples)
}

fn regress(samples: &[(f64, f64)]) -> Calibration {
    // Newton's method overshoots from a steep start, so it starts flat.
    let (mut slope, mut bias) = (0.0, 0.0);
    for _ in 0..NEWTON_STEPS {
        let (mut by_slope, mut by_bias) = (PRIOR_STRENGTH * (slope - 1.0), PRIOR_STRENGTH * bias);
        let (mut xx, mut x, mut one) = (PRIOR_STRENGTH, 0.0, PRIOR_STRENGTH);
        for &(lead, points) in samples {
            let expected = 1.0 / (1.0 + f64::exp(-slope * lead - bias));
            let (error, variance) = (expected - points, expected * (1.0 - expected));
            (by_slope, by_bias) = (by_slope + error * lead, by_bias + error);
            (xx, x, one) = (xx + variance * lead * lead, x + variance * lead, one + variance);
        }
        let determinant = xx * one - x * x;
        slope -= (one * by_slope - x * by_bias) / determinant;
        bias -= (xx * by_bias - x * by_slope) / determinant;
    }
    Calibration::new(slope as f32, bias as f32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::tests::CORPUS;

    #[test]
    fn regression_finds_a_known_curve() {
        let truth = Calibration::new(1.6, -0.3);
        let leads = (-20_000..20_000).map(|n| f64::from(n) / 5000.0);
        let fitted = regress(&leads.map(|lead| (lead, truth.win_rate(lead))).collect::<Vec<_>>());
        for lead in [-2.0, 0.0, 0.5, 3.0] {
            assert!((fitted.win_rate(lead) - truth.win_rate(lead)).abs() < 0.005);
        }
    }

    #[test]
    fn only_games_without_an_exploration_move_count() {
        let fitted = |explored: bool| {
            let mut corpus = Corpus::default();
            let games = CORPUS.all().filter(|game| game.steps.iter().any(|it| it.explores()) == explored);
            corpus.taught.extend(games.cloned());
            assert!(corpus.games() > 5);
            fit(&corpus, Rule::Freestyle, Color::Black)
        };
        assert_eq!([true, false].map(|explored| fitted(explored) == regress(&[])), [true, false]);
    }

    #[test]
    fn no_games_give_the_plain_curve() {
        assert_eq!(regress(&[]), Calibration::new(1.0, 0.0));
    }
}
