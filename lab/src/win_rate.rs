use wuzi_board::{Board, Color, Rule};
use wuzi_evaluators::pattern::Weights;
use wuzi_evaluators::{Score, score};
use wuzi_search::{Engine, Report, Variation};

/// The expected points, from 0 to 1, of the side whose search gave `score`. A draw counts a half.
///
/// `scale` is the [engine's](wuzi_search::Engine::scale). The curve was fitted for each rule and colour.
pub fn win_rate(score: Score, scale: Score, rule: Rule, color: Color) -> f64 {
    if score::is_decided(score) {
        return f64::from(score > 0);
    }
    Weights::built_in().calibration(rule, color).win_rate(f64::from(score) / f64::from(scale.max(1)))
}

/// The mover's win rate with each of a search's moves. A searcher that only scores moves has none.
pub fn win_rates(engine: &Engine, board: &Board) -> impl Fn(&Report) -> Vec<f64> + use<> {
    let scale = engine.player().capabilities().looks_ahead.then(|| engine.scale());
    let (rule, mover) = (board.rule(), board.to_move());
    let rate = move |it: &Variation| Some(rounded(win_rate(it.score(), scale?, rule, mover)));
    move |report| report.variations().iter().filter_map(rate).collect()
}

/// More digits would only be noise.
pub(crate) fn rounded(rate: f64) -> f64 {
    (rate * 1000.0).round() / 1000.0
}

/// "63%". An estimate never shows as a certainty.
pub fn percent(rate: f64, proved: bool) -> String {
    let percent = (rate * 100.0).round();
    format!("{}%", if proved { percent } else { percent.clamp(1.0, 99.0) })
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
