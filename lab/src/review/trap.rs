//! White's way to win under Renju: the cell that Black needs is a foul.

use std::fmt;

use wuzi_board::{Board, Cell, Color, Foul, Rule, Threat, say};
use wuzi_search::solver::{Finish, ProofError, Solution};

use super::analyst::Analyst;

#[derive(Clone, Copy, Debug)]
pub(super) struct Trap(Foul, Cell);

impl Trap {
    /// The trap that a win rests on, at the end of its line or behind another defence.
    pub(super) fn of(win: &Solution) -> Option<Trap> {
        if let Some(Finish::Foul(foul, cell)) = win.finish() {
            return Some(Trap(foul, cell));
        }
        let proof = win.proof()?;
        let mut board = proof.board().ok().filter(|it| it.rule().has_fouls(!it.to_move()))?;
        // Without fouls, the proof fails in a line where Black makes one.
        let Err(ProofError::Fails { line, .. }) = proof.under(Rule::Freestyle).verify() else { return None };
        for cell in line {
            if let Some(foul) = board.foul(cell).filter(|_| board.to_move() == Color::Black) {
                return Some(Trap(foul, cell));
            }
            board.play(cell).ok()?;
        }
        None
    }

    /// The one that ends a game, or that would if it went on as expected.
    pub(super) fn ending(analyst: &Analyst, game: &Board, expected: &[Cell]) -> Option<Trap> {
        if !game.rule().has_fouls(Color::Black) {
            return None;
        }
        let reply = expected.first().copied().filter(|_| game.to_move() == Color::Black);
        Trap::closed(game).or_else(|| Trap::of(&analyst.prove(&game.clone().after(reply).ok()?, 4)?))
    }

    /// One that has closed, whether or not Black went on to make the foul.
    fn closed(game: &Board) -> Option<Trap> {
        let board = game.at_ply(game.ply().checked_sub((game.to_move() == Color::White).into())?);
        let mut fives = board.threat_cells(Color::White, Threat::Five);
        let block = fives.next().filter(|_| fives.next().is_none() && board.outcome().is_none())?;
        Some(Trap(board.foul(block)?, block))
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Trap(foul, cell) = self;
        f.write_str(&say!("Black needs {cell}, which is a foul ({foul})", cell, foul))
    }
}
