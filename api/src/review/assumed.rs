//! Most recorded games are Renju's, and many files do not say so.

use wuzi_board::{Board, Color, Outcome, Rule};
use wuzi_lab::review::{MarkKind, MoveReview, Review};
use wuzi_search::Stop;
use wuzi_search::solver::Mode;

use crate::{Replay, Solve};

/// For each position that is solved again.
const NODES: u64 = 50_000;

/// The same game under Renju, unless Black plays on after a foul.
pub(super) fn under_renju(game: &Replay) -> Option<Replay> {
    let mut record = game.record.clone();
    record.set_rule(Rule::Renju);
    let is_whole = record.main_line().end() == game.record.main_line().end();
    Replay::new(record, Some(game.board.ply())).ok().filter(|_| is_whole)
}

/// The moves on which Renju would change a freestyle review's verdict. The last move stands for the ending too.
pub(super) fn changed_by_renju(game: &Board, renju: &Board, review: &Review, stop: &Stop) -> Vec<usize> {
    let solves_otherwise = |ply| {
        let mut game = Replay::from(game.at_ply(ply));
        game.record.forget_rule();
        let solve = Solve { mode: Some(Mode::Vct), nodes: Some(NODES), ..Solve::new(game) };
        solve.ask(stop).is_ok_and(|solved| solved.renju_differs)
    };
    let changes = |MoveReview { number, best, mark, .. }: &&MoveReview| {
        let ends_otherwise = || game.outcome() != renju.outcome() || solves_otherwise(*number);
        let advises_a_foul = || best.cell().is_some_and(|best| renju.at_ply(number - 1).is_forbidden(best));
        let fails =
            |kind| advises_a_foul() || solves_otherwise(number - usize::from(kind == MarkKind::MissedWin));
        *number == game.ply() && ends_otherwise() || mark.as_ref().is_some_and(|mark| fails(mark.kind))
    };
    review.moves.iter().filter(changes).map(|reviewed| reviewed.number).collect()
}

/// Whether the file says that White won, and only Renju can explain it.
pub(super) fn result_needs_renju(game: &Replay, review: &Review, changed: &[usize]) -> bool {
    let is_unexplained =
        game.result == Some(Outcome::Win(Color::White)) && review.winner != Some(Color::White);
    is_unexplained && changed.last() == Some(&game.board.ply())
}
