//! Game review: each move's cost, the mistakes, and the move after which the game was lost.
//!
//! Whatever is called *proved* comes from the [solver](wuzi_search::solver). The rest is a search's estimate.
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::Registry;
//! use wuzi_lab::review::Reviewer;
//!
//! // White's last move ignores an open three.
//! let game = Board::from_text(15, Rule::Freestyle, "h8 h9 i8 i9 j8 a1")?;
//! let reviewer = Reviewer::new("points,depth=4".parse()?).starting_at(6);
//! let review = reviewer.review(&Registry::default(), &game, |_| {})?;
//! assert!(review.moves[0].proved);
//! assert_eq!(review.moves[0].black_win_rate, 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod compare;
mod judge;
mod reason;
mod result;
#[cfg(test)]
mod tests;
mod trap;

use wuzi_board::{Board, Color, Outcome, Rule};
use wuzi_evaluators::SetupError;
use wuzi_search::{Player, ReadyPlayer, Registry, Stop};

use analyst::Analyst;
use compare::Panel;
use judge::{LOST, Outlook};
pub use result::{Agreement, Mark, MarkKind, Misjudgement, MoveReview, Review};
use trap::Trap;

/// Renju's opening rules choose the first five moves, not their strength alone.
const RENJU_OPENING_MOVES: usize = 5;

/// Why a game cannot be reviewed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The player cannot be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The player scores moves, and not positions.
    #[error("a review needs a searcher that looks ahead, and greedy does not")]
    Greedy,
    /// The game is a bare position.
    #[error("the game has no moves to review")]
    NoMoves,
    /// The game ends before the review would start.
    #[error("the review starts at move {from}, and the game ends at move {last}")]
    StartsTooLate {
        /// The first move to review.
        from: usize,
        /// The game's last move.
        last: usize,
    },
}

/// One more move has been reviewed. The last comes first, so that each is judged with hindsight.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Moves reviewed so far.
    pub done: usize,
    /// Moves to review in all.
    pub total: usize,
    /// The move just reviewed, as it will be in the result.
    pub latest: &'a MoveReview,
}

/// Reviews games. With a player limited by depth or nodes, on one thread, the result never varies.
#[derive(Clone, Debug, Default)]
pub struct Reviewer {
    player: Player,
    from: Option<usize>,
    compares: bool,
    stop: Stop,
}

impl Reviewer {
    /// The player's limits apply to each position. With none, it takes a moment on each.
    pub fn new(player: Player) -> Reviewer {
        Reviewer { player, ..Reviewer::default() }
    }

    /// Skips the moves before this one. The default is 1, or 6 for a Renju game from the empty board.
    pub fn starting_at(self, number: usize) -> Reviewer {
        Reviewer { from: Some(number), ..self }
    }

    /// Also holds every evaluator's first choices against the search.
    pub fn with_comparison(self, compares: bool) -> Reviewer {
        Reviewer { compares, ..self }
    }

    /// Ends early on this signal, with a review that is not [`complete`](Review::complete).
    pub fn with_stop(self, stop: Stop) -> Reviewer {
        Reviewer { stop, ..self }
    }

    /// Reviews the moves that led to the board.
    pub fn review(
        &self,
        registry: &Registry,
        game: &Board,
        mut progress: impl FnMut(Progress),
    ) -> Result<Review, ReviewError> {
        let player = self.player(registry)?;
        let from = self.first_move(game)?;
        let total = game.ply() + 1 - from;
        let mut analyst = Analyst::new(&player, game, self.stop.clone())?;
        let mut panel = if self.compares { Panel::new(registry, game)? } else { Panel::default() };

        let mut board = game.clone();
        let mut after = Outlook::of(analyst.examine(&board));
        let winner = winner(game, after.rate);
        let trap = Trap::ending(&analyst, game, &after.look.pv).filter(|_| winner == Some(Color::White));
        let (mut moves, mut lost_at) = (Vec::new(), None);
        while board.ply() >= from {
            let played = board.unmake().into();
            let look = analyst.examine(&board);
            let is_losing = lost_at.is_none() && winner == Some(!board.to_move());
            let (review, before) = judge::judge(&mut analyst, &mut board, played, look, &after, is_losing);
            let opinions = panel.opinions(&mut analyst, &mut board, &review);
            // A search that was cut short knows too little to be quoted.
            if self.stop.is_raised() {
                break;
            }
            panel.record(&review, opinions);
            if is_losing && before.rate > LOST {
                lost_at = Some(review.number);
            }
            progress(Progress { done: moves.len() + 1, total, latest: &review });
            moves.push(review);
            after = before;
        }
        moves.reverse();
        Ok(Review {
            rule: game.rule(),
            size: game.size(),
            player: player.to_string(),
            from,
            complete: moves.len() == total,
            winner,
            lost_at,
            proved_at: winner.and_then(|winner| proved_at(&moves, winner)),
            trap: trap.map(|trap| trap.to_string()),
            moves,
            comparison: panel.agreements(),
        })
    }

    /// Its player, if that can review.
    pub fn player(&self, registry: &Registry) -> Result<ReadyPlayer, ReviewError> {
        let player = registry.resolve(&self.player)?;
        if player.capabilities().looks_ahead { Ok(player) } else { Err(ReviewError::Greedy) }
    }

    fn first_move(&self, game: &Board) -> Result<usize, ReviewError> {
        let has_opening = game.rule() == Rule::Renju && game.stone_count() == game.moves().len();
        let from = self.from.unwrap_or(if has_opening { RENJU_OPENING_MOVES + 1 } else { 1 }).max(1);
        match game.ply() {
            0 => Err(ReviewError::NoMoves),
            last if last < from => Err(ReviewError::StartsTooLate { from, last }),
            _ => Ok(from),
        }
    }
}

/// Who won, or is winning where the game breaks off. `rate` is that of the side to move.
fn winner(game: &Board, rate: f64) -> Option<Color> {
    match game.outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
        None if rate <= LOST => Some(!game.to_move()),
        None => (1.0 - rate <= LOST).then_some(game.to_move()),
    }
}

/// The first of the loser's moves from which on each one left a proved win, and the winner kept it.
fn proved_at(moves: &[MoveReview], winner: Color) -> Option<usize> {
    let keeps_the_win = |review: &&MoveReview| match review.color == winner {
        true => review.mark.as_ref().is_none_or(|mark| mark.kind != MarkKind::MissedWin),
        false => review.proved && review.played_win_rate == 0.0,
    };
    let run = moves.iter().rev().take_while(keeps_the_win);
    run.filter(|review| review.color != winner).last().map(|review| review.number)
}
