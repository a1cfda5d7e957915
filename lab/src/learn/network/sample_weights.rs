//! How much a position counts in each loss. The network is too small to learn all, so it learns what a search asks.

use wuzi_board::Board;
use wuzi_search::Threats;

use crate::learn::game::{must_block, sigmoid};

/// The share of risk's and promise's gradients that reaches the rest of the network.
pub(super) const VOLATILITY_SHARE: f32 = 0.1;
/// A position that a search settles without the network still counts so much, since `eval` and `greedy` ask about it.
const SETTLED: f32 = 0.05;
/// Every move counts so much, and by the square of its surprise more.
const UNSURPRISING: f32 = 0.08;
/// In expected points: the surprise that counts as 1, and the greatest that counts.
const USUAL_SURPRISE: f32 = 0.08;
const MOST_SURPRISE: f32 = 0.35;

/// Factors of the derivatives. Each is about 1 on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SampleWeights {
    pub value: f32,
    pub moves: f32,
    pub risk: f32,
    pub promise: f32,
}

impl SampleWeights {
    pub(super) const EVEN: SampleWeights = SampleWeights { value: 1.0, moves: 1.0, risk: 1.0, promise: 1.0 };

    /// For a position that the network gives this `lead`, and in which the search expected so many `points`.
    pub(super) fn of(stones: usize, is_settled: bool, lead: f32, points: f32) -> SampleWeights {
        // Self-play games are short, and those of long searches are decided late.
        let phase = ((stones as f32 - 5.0) / 30.0).clamp(0.2, 1.8);
        if is_settled {
            let least = SETTLED * phase;
            return SampleWeights { value: 2.0 * least, moves: least, risk: least, promise: least };
        }
        // An optimistic policy, as in KataGo: the moves that a search must not prune are those that beat the value.
        let surprise = (points - sigmoid(lead)).clamp(0.0, MOST_SURPRISE) / USUAL_SURPRISE;
        // A search's window is seldom far from level. It asks for the risk above that, and the promise below.
        let near = |centre: f32| phase * (0.05 + 1.3 * (-((lead - centre) / 3.0).powi(2)).exp());
        let moves = phase * (UNSURPRISING + surprise * surprise);
        SampleWeights { value: phase, moves, risk: near(1.0), promise: near(-1.0) }
    }
}

/// Whether a search has its move from the threats: a win, or the block of a five.
pub(super) fn is_settled(board: &mut Board) -> bool {
    must_block(board) || matches!(Threats::of(board), Threats::Decided(1..))
}

#[cfg(test)]
mod tests {
    use wuzi_board::Rule;

    use super::*;

    const QUIET: &str = "h8i9i7g9";

    fn weights(moves: &str, lead: f32, points: f32) -> SampleWeights {
        let mut board = Board::from_text(15, Rule::Freestyle, moves).unwrap();
        SampleWeights::of(board.stone_count(), is_settled(&mut board), lead, points)
    }

    #[test]
    fn a_move_counts_for_more_only_if_it_beats_the_value() {
        let [worse, expected, better] = [0.2, 0.5, 0.8].map(|points| weights(QUIET, 0.0, points));
        assert_eq!(worse, expected);
        assert!(better.moves > 100.0 * expected.moves && better.value == expected.value);
    }

    #[test]
    fn a_win_by_threats_and_a_forced_block_hardly_count() {
        for settled in ["h8a1i8a3j8a5", "h8g8i8a3j8a5k8"] {
            let (found, usual) = (weights(settled, 0.0, 1.0), weights(QUIET, 0.0, 0.6));
            assert!(found.value < usual.value / 5.0 && found.moves < usual.moves / 5.0, "{settled}");
        }
    }

    #[test]
    fn risk_counts_most_when_ahead_and_promise_when_behind() {
        let [behind, ahead, won] = [-2.0, 2.0, 9.0].map(|lead| weights(QUIET, lead, 0.5));
        assert!(ahead.risk > behind.risk && behind.promise > ahead.promise && won.risk < ahead.risk / 10.0);
    }
}
