use wuzi_board::{Color, Rule};
use wuzi_evaluators::pattern::Weights;
use wuzi_evaluators::{Score, score};

/// The expected points, from 0 to 1, of the side whose search gave `score`. A draw counts a half.
///
/// `scale` is the [engine's](wuzi_search::Engine::scale). The curve was fitted for each rule and colour.
pub fn win_rate(score: Score, scale: Score, rule: Rule, color: Color) -> f64 {
    if score::is_decided(score) {
        return f64::from(score > 0);
    }
    Weights::built_in().calibration(rule, color).win_rate(f64::from(score) / f64::from(scale.max(1)))
}
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn win_rates_rise_with_the_score_from_loss_to_win() {
        let rates = [-score::win_at(4), -900, 0, 900, score::win_at(3)]
            .map(|it| win_rate(it, 1000, Rule::Renju, Color::White));
        assert!(rates.is_sorted_by(|a, b| a < b));
        assert_eq!((rates[0], rates[4]), (0.0, 1.0));
    }
}
