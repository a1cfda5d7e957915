//! What a review found. It serialises as the JSON of `wuzi review`.

use std::fmt;

use serde::Serialize;
use wuzi_board::{Cell, Color, Move, Rule};

use crate::Theme;

/// A reviewed game. Moves count from 1, and a win rate is expected points, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// The rule that the game was judged by.
    pub rule: Rule,
    /// The board's width.
    pub size: usize,
    /// Who searched.
    pub player: String,
    /// The first move that was to be reviewed.
    pub from: usize,
    /// False if it was stopped. The earlier moves are then missing.
    pub complete: bool,
    /// Who won on the board, or is winning where the game breaks off.
    pub winner: Option<Color>,
    /// The move after which the loser never had a real chance again. None if that was so from the start.
    pub lost_at: Option<usize>,
    /// The loser's move from which on each one left a proved win, and the winner kept it.
    pub proved_at: Option<usize>,
    /// The foul trap that ends the game, if one does: "Black needs k3, which is a foul (double three)".
    pub trap: Option<String>,
    /// The moves, in the order of play.
    pub moves: Vec<MoveReview>,
    /// How each evaluator did, if that was asked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comparison: Vec<Agreement>,
}

/// One move, judged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveReview {
    /// Its place in the game.
    pub number: usize,
    /// Who played it.
    pub color: Color,
    /// A cell, or a pass.
    #[serde(rename = "move")]
    pub played: Move,
    /// The best move found, which may be the one played.
    pub best: Move,
    /// The mover's win rate with the best move.
    pub best_win_rate: f64,
    /// The mover's win rate with the move played. It is never the higher of the two.
    pub played_win_rate: f64,
    /// Black's win rate after the move: the graph.
    pub black_win_rate: f64,
    /// Whether the result after the move is proved, and no estimate.
    pub proved: bool,
    /// What was wrong with it, if anything.
    pub mark: Option<Mark>,
}

/// A fault in a move. The better move is [`MoveReview::best`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mark {
    /// How grave it is.
    pub kind: MarkKind,
    /// Whether this is the move after which the game was lost.
    pub loses_game: bool,
    /// Whether the reason is proved. That the better move holds is an estimate, unless it wins.
    pub proved: bool,
    /// What the move does, in the game's words: "allows a four-three at j9". Empty if there is nothing to tell.
    pub reason: String,
    /// The play that shows it: in place of the move for a missed win, and otherwise after it.
    pub line: Vec<Cell>,
    /// The better move, and the play that is expected after it.
    pub better_line: Vec<Cell>,
    /// The kind of win that was missed, or else allowed, if that is proved.
    pub theme: Option<Theme>,
}

/// The kinds of fault, lightest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MarkKind {
    /// It costs little, and is marked only as the last step of a slow loss.
    Inaccuracy,
    /// It costs 15 points of win rate or more.
    Mistake,
    /// It costs 30 points or more, or turns a game that was open into a proved loss.
    Blunder,
    /// The mover had a proved win, and no win was found after the move.
    MissedWin,
}

impl fmt::Display for MarkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            MarkKind::Inaccuracy => "inaccuracy",
            MarkKind::Mistake => "mistake",
            MarkKind::Blunder => "blunder",
            MarkKind::MissedWin => "missed win",
        })
    }
}

/// How one evaluator's first choices, with no search, compare with the best moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Agreement {
    /// Its name.
    pub evaluator: String,
    /// The positions that it was asked about.
    pub positions: usize,
    /// In how many it chose the best move.
    pub matches: usize,
    /// Its costliest choices, worst first.
    pub worst: Vec<Misjudgement>,
}

/// A position in which an evaluator went wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Misjudgement {
    /// The move that was about to be played.
    pub number: usize,
    /// The evaluator's first choice.
    pub choice: Cell,
    /// The best move found.
    pub best: Move,
    /// The win rate that the choice gives away, as estimated.
    pub cost: f64,
}
