//! The trait, and the enum of its implementations. enum_dispatch needs the two in one scope.

use auto_impl::auto_impl;
use enum_dispatch::enum_dispatch;
use wuzi_board::{Board, Cell};

use crate::classic::{Lines, Points, Rays};
use crate::combined::Mix;
use crate::nnue::Nnue;
use crate::pattern::Pattern;
use crate::strings::Strings;
use crate::{Score, Subject, Term};

/// An opinion about positions and moves. Two methods are enough to play with every searcher.
///
/// An incremental evaluator also follows the board through [`reset`](Evaluator::reset),
/// [`make`](Evaluator::make) and [`unmake`](Evaluator::unmake). It is not told of passes, so it must
/// read the side to move from the board.
#[auto_impl(Box, &mut)]
#[enum_dispatch]
pub trait Evaluator: Send {
    /// The position's score for the side to move, within [`MAX_HEURISTIC`](crate::score::MAX_HEURISTIC).
    fn evaluate(&mut self, board: &Board) -> Score;

    /// The policy: fills in each move's score. Greedy play takes the best, and searches try the best first.
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]);

    // For an incremental evaluator.

    /// Forgets all else and takes up this position.
    fn reset(&mut self, _board: &Board) {}

    /// Called just after a stone is placed. [`Board::changes`] lists the cells whose shapes it changed.
    fn make(&mut self, _board: &Board, _cell: Cell) {}

    /// Called just before that stone is lifted.
    fn unmake(&mut self, _board: &Board, _cell: Cell) {}

    // For `eval`, `weights` and `tune`.

    /// The reasons for a score, which add up to it exactly. By default there is just one.
    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        vec![match subject {
            Subject::Position => Term::new("position", self.evaluate(board)),
            Subject::Move(cell) => Term::new("move", self.score_move(board, cell)).with_cells([cell]),
        }]
    }

    /// The weights in use as commented TOML, if the evaluator can load an edited copy.
    fn weights(&self) -> Option<String> {
        None
    }

    // The rest is for speed, and for the pruning of `pvs`.

    /// The score of one move.
    fn score_move(&mut self, board: &Board, cell: Cell) -> Score {
        let mut moves = [ScoredMove::from(cell)];
        self.score_moves(board, &mut moves);
        moves[0].score
    }

    /// Like [`evaluate`](Evaluator::evaluate), but far outside `alpha..beta` a rough answer will do: lazy evaluation.
    fn evaluate_within(&mut self, board: &Board, _alpha: Score, _beta: Score) -> Score {
        self.evaluate(board)
    }

    /// Like [`evaluate_within`](Evaluator::evaluate_within), and says how sure that is. `pvs` looks deeper where it is not.
    fn appraise(&mut self, board: &Board, alpha: Score, beta: Score) -> Appraisal {
        self.evaluate_within(board, alpha, beta).into()
    }

    /// The lead that multiplies the odds of winning by e. Pruning margins and win rates are in this unit.
    fn scale(&self) -> Score {
        1000
    }

    /// The gap in move score that makes a move e times as likely to be best. Reductions are in this unit.
    fn move_scale(&self) -> Score {
        self.scale() / 4
    }

    // For `mcts`.

    /// Divides the move scores before the softmax that gives the priors. Above 1, unlikely moves are tried more.
    fn policy_temperature(&self) -> f32 {
        1.0
    }

    /// For a model that is much faster on many positions at once.
    ///
    /// With more than 1, `mcts` calls only [`predict`](Evaluator::predict), on up to so many leaves at a time.
    fn batch_size(&self) -> usize {
        1
    }

    /// Fills in each position's score, and those of its moves. It may leave the evaluator on any position.
    fn predict(&mut self, batch: &mut [Prediction]) {
        for Prediction { board, score, moves } in batch {
            self.reset(board);
            *score = self.evaluate(board);
            self.score_moves(board, moves);
        }
    }
}

/// A position of a batch, with the value and the policy to fill in.
#[derive(Clone, Debug)]
pub struct Prediction {
    /// A game that is not over.
    pub board: Board,
    /// For the side to move.
    pub score: Score,
    /// The moves that are asked about.
    pub moves: Vec<ScoredMove>,
}

/// An empty cell, and what an evaluator thinks of playing there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    /// The cell.
    pub cell: Cell,
    /// Higher is better for the side to move.
    pub score: Score,
}

impl From<Cell> for ScoredMove {
    #[inline]
    fn from(cell: Cell) -> ScoredMove {
        ScoredMove { cell, score: 0 }
    }
}

/// A position's score, and how far a search is likely to move it.
///
/// Risk and promise are logarithms: 0 is usual, and each 4 more multiply the distance by e.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// For the side to move.
    pub score: Score,
    /// How far it may fall.
    pub risk: i8,
    /// How far it may rise.
    pub promise: i8,
}

impl From<Score> for Appraisal {
    #[inline]
    fn from(score: Score) -> Appraisal {
        Appraisal { score, risk: 0, promise: 0 }
    }
}

/// An evaluator that was chosen at run time.
#[enum_dispatch(Evaluator)]
#[non_exhaustive]
pub enum AnyEvaluator {
    /// Counts win lines.
    Lines(Lines),
    /// Reads eight rays from each cell.
    Rays(Rays),
    /// Keeps a table of points.
    Points(Points),
    /// Looks up learned weights.
    Pattern(Pattern),
    /// Asks a network.
    Nnue(Nnue),
    /// One from outside this crate.
    Custom(Box<dyn Evaluator>),
    /// Counts a table of strings.
    Strings(Strings),
    /// Adds up others.
    Mix(Mix),
}
