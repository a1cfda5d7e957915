//! From a search's score to the points that such positions brought in self-play.

use wuzi_board::{Color, Rule};
use wuzi_evaluators::pattern::Calibration;

use super::Corpus;

/// Pulls a fit with few games towards the plain logistic curve.
const PRIOR_STRENGTH: f64 = 20.0;
const NEWTON_STEPS: usize = 12;

/// Logistic regression of results on scores, over positions after which nobody explored.
pub(super) fn fit(corpus: &Corpus, rule: Rule, color: Color) -> Calibration {
    let mut samples = Vec::new();
    for game in corpus.all().filter(|game| game.rule == rule) {
        let in_earnest = game.steps.iter().enumerate().rev().take_while(|(_, step)| !step.explores());
        let leads =
            in_earnest.filter(|&(index, _)| game.mover(index) == color).filter_map(|(_, step)| step.lead());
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
    fn no_games_give_the_plain_curve() {
        assert_eq!(regress(&[]), Calibration::new(1.0, 0.0));
    }
}
