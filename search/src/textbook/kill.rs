//! Kill levels: how near a cell comes to winning outright. They rest on the board's threats alone.

use wuzi_board::{Board, Cell, Color, Threat};
use wuzi_evaluators::score::win_at;

use super::game::Kill;
use crate::value::Value;

/// The level of a cell that makes five.
pub(super) const FIVE: u8 = 3;

fn level_of(threat: Threat) -> u8 {
    match threat {
        Threat::Five => FIVE,
        Threat::OpenFour | Threat::DoubleFour | Threat::FourThree => 2,
        Threat::DoubleThree => 1,
        _ => 0,
    }
}

/// The cells of one level, from 1 to 3. A foul has no level.
pub(super) fn cells(board: &Board, color: Color, level: u8) -> impl Iterator<Item = Cell> {
    board.major_threats(color).iter().filter(move |&cell| level_of(board.threat(cell, color)) == level)
}

/// The highest level among a side's cells.
#[inline]
fn best_level(board: &Board, color: Color) -> u8 {
    let has = |threat| board.threat_count(color, threat) > 0;
    if has(Threat::Suspect) {
        let threats = board.major_threats(color).iter().map(|cell| board.threat(cell, color));
        return threats.map(level_of).max().unwrap_or(0);
    }
    let killers =
        [Threat::Five, Threat::OpenFour, Threat::DoubleFour, Threat::FourThree, Threat::DoubleThree];
    killers.into_iter().find(|&threat| has(threat)).map_or(0, level_of)
}

/// The mover is taken to win if the opponent has no higher level. Below a five that is a rule of thumb,
/// because a forced block can itself be a four.
#[inline]
pub(super) fn shortcut(board: &Board, ply: usize) -> Option<Kill<Cell>> {
    let mover = board.to_move();
    let level = best_level(board, mover);
    if level == 0 || best_level(board, !mover) > level {
        return None;
    }
    let plies_to_five = 1 + 2 * usize::from(FIVE - level);
    let value = Value { score: win_at(ply + plies_to_five), proven: level == FIVE };
    Some(Kill { level, first_move: cells(board, mover, level).next()?, value })
}
