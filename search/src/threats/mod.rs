//! What the threats on a board settle without an evaluator: wins by force, and the only defences.

pub(crate) mod defence;
pub(crate) mod tactics;
pub(crate) mod vcf;

use defence::{Defences, defences};
use tactics::{Situation, situation};
use wuzi_board::{Board, CellSet};

use crate::Clock;
use crate::candidates::without_fouls;

/// What a quick look at the threats says of a game that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threats {
    /// So many plies to the five, against any defence: positive if the mover wins, negative if it loses.
    Decided(i32),
    /// Every other move loses.
    Defences(CellSet),
    /// Nothing is sure.
    Unsettled,
}

impl Threats {
    /// Looks for a double threat, a victory by continuous fours (VCF), and a threat to meet. The board is left as it was.
    pub fn of(board: &mut Board) -> Threats {
        match situation(board) {
            Situation::Won(_, plies) => return Threats::Decided(plies as i32),
            Situation::Lost => return Threats::Decided(-2),
            Situation::Forced(block) => return Threats::Defences(CellSet::from_iter([block])),
            Situation::Open => {}
        }
        if let Some((_, plies)) = vcf::find(board, &mut Clock::unlimited()) {
            return Threats::Decided(plies as i32);
        }
        let Some(Defences { cells, plies_to_loss, complete: true }) = defences(board) else {
            return Threats::Unsettled;
        };
        let cells = without_fouls(board, cells);
        if cells.is_empty() { Threats::Decided(-(plies_to_loss as i32)) } else { Threats::Defences(cells) }
    }
}
