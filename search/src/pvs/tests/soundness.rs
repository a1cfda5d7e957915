//! What the search claims, against the rules alone and against the solver.

use super::*;
use crate::solver::{Mode, Solver};
use crate::threats::defence::defences;
use crate::threats::tactics::{Situation, situation};

/// Whether the mover wins within so many plies against every legal defence, by the rules alone.
fn wins_within(board: &mut Board, plies: usize) -> bool {
    let fives = |board: &Board, side| board.threat_cells(side, wuzi_board::Threat::Five).collect::<CellSet>();
    let mover = board.to_move();
    if !fives(board, mover).is_empty() {
        return true;
    }
    let blocks = fives(board, !mover);
    let tries = if blocks.is_empty() { board.empty_cells() } else { blocks };
    plies >= 3
        && tries
            .iter()
            .any(|cell| board.is_legal(cell) && after(board, cell, |it| loses_within(it, plies - 1)))
}

fn loses_within(board: &mut Board, plies: usize) -> bool {
    board.outcome().is_none()
        && !wins_within(board, 1)
        && (board.empty_cells().iter())
            .all(|cell| !board.is_legal(cell) || after(board, cell, |it| wins_within(it, plies - 1)))
}

fn after(board: &mut Board, cell: Cell, test: impl FnOnce(&mut Board) -> bool) -> bool {
    board.make(cell);
    let holds = test(board);
    board.unmake();
    holds
}

#[test]
fn what_the_threats_settle_holds_against_every_defence() {
    let mut long_wins = 0;
    for mut board in skirmishes(60) {
        match situation(&board) {
            Situation::Won(_, plies) => {
                assert!(wins_within(&mut board, plies), "{board:?}");
                long_wins += usize::from(plies == 5);
            }
            Situation::Lost => assert!(loses_within(&mut board, 2), "{board:?}"),
            Situation::Forced(_) | Situation::Open => {}
        }
    }
    assert!(long_wins > 20, "only {long_wins}");
}

#[test]
fn every_cell_outside_the_defences_loses() {
    let mut checked = 0;
    for mut board in skirmishes(60).filter(|board| situation(board) == Situation::Open) {
        let Some(defences) = defences(&mut board).filter(|it| it.complete) else { continue };
        for cell in board.empty_cells() - defences.cells {
            let loses = |board: &mut Board| wins_within(board, defences.plies_to_loss - 1);
            assert!(!board.is_legal(cell) || after(&mut board, cell, loses), "{cell} holds: {board:?}");
        }
        checked += 1;
    }
    assert!(checked > 50, "only {checked}");
}

#[test]
fn short_proven_results_are_true() {
    let mut checked = 0;
    for mut board in skirmishes(18) {
        let report = search("pattern,nodes=3000,hash=1", &board, Request::default());
        assert!(board.is_legal(report.best_move()), "{board:?}");
        match report.win_in().filter(|_| report.best().proven()) {
            Some(plies @ 3..=5) => {
                assert!(after(&mut board, report.best_move(), |it| loses_within(it, plies as usize - 1)))
            }
            Some(plies @ -4..0) => assert!(loses_within(&mut board, -plies as usize), "{board:?}"),
            _ => continue,
        }
        checked += 1;
    }
    assert!(checked > 50, "only {checked}");
}

#[test]
fn a_long_proven_win_has_a_proof_that_verifies_against_every_reply() {
    let mut checked = 0;
    for mut board in skirmishes(45) {
        let report = search("nnue,nodes=10000,hash=1", &board, Request::default());
        if !report.best().proven() || report.win_in() < Some(7) {
            continue;
        }
        let is_lost = |board: &mut Board| {
            let solution = Solver::new(Mode::Vct).with_nodes(1_000_000).solve(board);
            solution.is_ok_and(|it| it.proof().is_some_and(|proof| proof.verify().is_ok()))
        };
        board.make(report.best_move());
        for reply in board.empty_cells() {
            assert!(!board.is_legal(reply) || after(&mut board, reply, is_lost), "{reply} holds: {board:?}");
        }
        checked += 1;
    }
    assert!(checked > 30, "only {checked}");
}
