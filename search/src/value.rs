//! What a search says of a position, and how sure that is. Both searchers speak in these terms.

use std::ops::Neg;

use serde::Serialize;
use wuzi_board::{Board, Outcome};
use wuzi_evaluators::Score;
use wuzi_evaluators::score::{INFINITY, win_at};

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub score: Score,
    /// The score is a win or a loss, and no defence was left out on the way to it.
    pub proven: bool,
}

impl Value {
    #[inline]
    pub fn estimate(score: Score) -> Value {
        Value { score, proven: false }
    }

    #[inline]
    pub fn certain(score: Score) -> Value {
        Value { score, proven: true }
    }

    /// Of a finished game. An earlier win scores higher, so a search takes the shortest win and the longest loss.
    #[inline]
    pub fn of_result(board: &Board, ply: usize) -> Option<Value> {
        Some(match board.outcome()? {
            Outcome::Draw => Value::estimate(0),
            Outcome::Win(winner) if winner == board.to_move() => Value::certain(win_at(ply)),
            Outcome::Win(_) => Value::certain(-win_at(ply)),
        })
    }
}

/// The same position, as the opponent sees it.
impl Neg for Value {
    type Output = Value;

    #[inline]
    fn neg(self) -> Value {
        Value { score: -self.score, ..self }
    }
}

/// How a score relates to the true value of its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    /// It is the value.
    Exact,
    /// The value is at least this.
    Lower,
    /// The value is at most this.
    Upper,
}

/// The scores that can still matter to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// What it can already get by another line.
    pub alpha: Score,
    /// What the opponent can already hold it to.
    pub beta: Score,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITY, beta: INFINITY };

    /// The same window, as the opponent sees it.
    #[inline]
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// What a score that was found with this window says about the true one.
    #[inline]
    pub fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}
