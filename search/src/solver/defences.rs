//! The moves that stop a threatened win by fours. The soundness of every VCT rests on this file.

use wuzi_board::{Board, Cell, CellSet, Color, Outcome, Threat};

use crate::candidates::without_fouls;
use crate::forced::{Reply, five_cell};

/// Every legal move of the side to move after which these fours of its opponent no longer win, and its own fours.
pub(super) fn defences(board: &mut Board, fours: &[Cell]) -> Vec<Cell> {
    let suspects = cells_that_matter(board, fours);
    let suspects = without_fouls(board, suspects & board.empty_cells());
    let stops = |&cell: &Cell| {
        fours.contains(&cell) || board.threat(cell, board.to_move()).is_four() || {
            board.make(cell);
            let stopped = !still_win(board, fours);
            board.unmake();
            stopped
        }
    };
    suspects.iter().filter(stops).collect()
}

/// One more defending stone can spoil the fours in three ways only: it takes a cell that they need, it
/// makes a four (now, or with the blocks to come), or it changes whether one of their cells is a foul.
fn cells_that_matter(board: &mut Board, fours: &[Cell]) -> CellSet {
    let (defender, ply) = (board.to_move(), board.ply());
    let mut cells = CellSet::EMPTY;
    board.pass();
    for &four in fours {
        let may_make_four = |&cell: &Cell| board.prospect(cell).threat(defender) >= Threat::Suspect;
        cells.extend(board.major_threats(defender).iter().filter(may_make_four));
        cells.insert(four);
        if board.prospect(four).threat(!defender) == Threat::Suspect {
            board.pass();
            cells = cells | cells_that_turn_a_foul(board, four);
            board.unmake();
        }
        board.make(four);
        cells.extend(board.threat_cells(!defender, Threat::Five));
        match (Reply::of(board), five_cell(board, !defender)) {
            (Reply::Block(block), _) => board.make(block),
            (_, Some(foul)) if board.threat_count(Color::White, Threat::Five) == 1 => {
                cells = cells | cells_that_turn_a_foul(board, foul);
            }
            _ => {}
        }
    }
    rewind(board, ply);
    cells
}

/// Where a stone of the side to move makes `cell` a foul, or ends its being one. Far stones can.
fn cells_that_turn_a_foul(board: &mut Board, cell: Cell) -> CellSet {
    let (was_foul, others) = (board.foul(cell).is_some(), board.empty_cells());
    let turns = |&other: &Cell| {
        board.make(other);
        let is_foul = board.foul(cell).is_some();
        board.unmake();
        is_foul != was_foul
    };
    others.iter().filter(turns).collect()
}

fn still_win(board: &mut Board, fours: &[Cell]) -> bool {
    let ply = board.ply();
    let wins = play_fours(board, fours);
    rewind(board, ply);
    wins
}

/// Plays the fours and their blocks for as long as they work, and says whether they won.
pub(super) fn play_fours(board: &mut Board, fours: &[Cell]) -> bool {
    let attacker = board.to_move();
    for &four in fours {
        if !board.is_legal(four) {
            return false;
        }
        board.make(four);
        if board.outcome().is_some() || five_cell(board, !attacker).is_some() {
            return board.outcome() == Some(Outcome::Win(attacker));
        }
        match Reply::of(board) {
            Reply::Free => return false,
            Reply::Unstoppable => return true,
            Reply::Block(block) => board.make(block),
        }
    }
    false
}

pub(super) fn rewind(board: &mut Board, ply: usize) {
    while board.ply() > ply {
        board.unmake();
    }
}
