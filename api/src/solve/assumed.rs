//! Most published puzzles are Renju's, and a move list does not say so.

use std::time::Duration;

use wuzi_board::{Board, Color, Outcome, Rule, say};
use wuzi_search::solver::{Solution, Solver, Verdict};

use crate::draw::words;

/// Renju gets at least this much of the time that is left, and otherwise a few times what freestyle took.
const LEAST_TIME: Duration = Duration::from_secs(2);

pub(super) const NOTICE: &str = "No rule is named, so freestyle is assumed (see --rule).";

/// A warning, if Renju would change the freestyle answer. `time` is the limit on both searches together.
pub(super) fn renju_warning(
    board: &Board,
    answer: &Solution,
    solver: Solver,
    time: Option<Duration>,
) -> Option<String> {
    let renju = Board::from_stones(board.size(), Rule::Renju, board.all_stones(), board.to_move()).ok()?;
    let share = time.map(|time| time.saturating_sub(answer.time()).min(LEAST_TIME.max(4 * answer.time())));
    let other = share.into_iter().fold(solver, Solver::with_time).solve(&renju).ok()?;

    let mut replay = renju.clone();
    let foul = answer.line().iter().find(|&&cell| {
        let is_foul = replay.is_forbidden(cell);
        replay.play(cell).is_ok() && is_foul && replay.outcome() == Some(Outcome::Win(Color::White))
    });
    let still_holds = || answer.proof().is_some_and(|proof| proof.under(Rule::Renju).verify().is_ok());
    let mover = board.to_move();
    let change = match (answer.verdict(), other.verdict(), foul) {
        (Verdict::Win, Verdict::NoWin, _) => say!("{mover} has no such win", mover),
        (Verdict::Win, Verdict::Unknown, Some(foul)) => say!("{foul} is a foul", foul),
        (_, Verdict::Win, _)
            if foul.is_some() || answer.line().first() != other.line().first() && !still_holds() =>
        {
            say!("{mover} wins by {line}", mover, line = words::spaced(other.line()))
        }
        _ => return None,
    };
    Some(say!("Renju would change the answer: {change}. If the puzzle is Renju's, add --rule renju", change))
}
