//! How a winning line ends, in the game's words.

use std::fmt;

use wuzi_board::{Board, Cell, Foul, Threat, say};

use crate::forced::five_cell;

/// The blow that decides a winning line. It prints as in "a four-three at j9".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// The winner makes this threat on this cell.
    Threat(Threat, Cell),
    /// Black's only block is on this cell, and is a foul.
    Foul(Foul, Cell),
}

impl Finish {
    /// Reads the end of the line that was just played on the board, and takes some of it back.
    pub(super) fn of(board: &mut Board, line: &[Cell]) -> Option<Finish> {
        let winner = !board.to_move();
        if board.outcome().is_none()
            && board.threat_count(winner, Threat::Five) == 1
            && let Some(block) = five_cell(board, winner)
            && let Some(foul) = board.foul(block)
        {
            return Some(Finish::Foul(foul, block));
        }
        // Each of the winner's moves, last first, with what it made.
        let mut blows = line.iter().rev().enumerate().filter_map(|(back, &cell)| {
            board.unmake();
            (back % 2 == 0).then(|| (board.named_threat(cell, winner), cell))
        });
        let last = blows.next()?;
        // An open four only collects what a double threat has won.
        let double =
            |&(threat, _): &(Threat, Cell)| matches!(threat, Threat::FourThree | Threat::DoubleThree);
        let (threat, cell) =
            blows.next().filter(|_| last.0 == Threat::OpenFour).filter(double).unwrap_or(last);
        Some(Finish::Threat(threat, cell))
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Finish::Threat(threat, cell) if threat.to_string().starts_with("open") => {
                f.write_str(&say!("an {threat} at {cell}", threat, cell))
            }
            Finish::Threat(threat, cell) => f.write_str(&say!("a {threat} at {cell}", threat, cell)),
            Finish::Foul(foul, cell) => {
                f.write_str(&say!("a four whose block at {cell} is a foul ({foul})", cell, foul))
            }
        }
    }
}
