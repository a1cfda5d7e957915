//! The leaves' search for a victory by continuous fours. It is quick, and so not complete.

use wuzi_board::{Board, Cell, Threat};

use super::tactics::{Situation, situation};
use crate::clock::Clock;

/// The most fours in one attack.
const MAX_FOURS: usize = 12;
/// The most nodes for one leaf, since a crowded board has too many orders of fours.
const MAX_NODES: u64 = 400;

/// The first four of a win and the plies to its five, for a mover whose situation is open.
#[inline]
pub(crate) fn find(board: &mut Board, clock: &mut Clock) -> Option<(Cell, usize)> {
    let node_limit = clock.nodes() + MAX_NODES;
    Attack { board, clock, node_limit }.best_four(None, MAX_FOURS)
}

/// No evaluator follows these moves: all are taken back before it is asked again.
struct Attack<'a> {
    board: &'a mut Board,
    clock: &'a mut Clock,
    node_limit: u64,
}

impl Attack<'_> {
    /// After the first four, only those in line with the one before are tried.
    #[inline]
    fn best_four(&mut self, previous: Option<Cell>, fours_left: usize) -> Option<(Cell, usize)> {
        let attacker = self.board.to_move();
        let least = if self.can_trap() { Threat::Four } else { Threat::FourPlus };
        if self.board.strongest_threat(attacker) < least
            && self.board.threat_count(attacker, Threat::Suspect) == 0
        {
            return None;
        }
        self.board.major_threats(attacker).iter().find_map(|cell| {
            let promising =
                self.board.threat(cell, attacker) >= least && previous.is_none_or(|it| in_line(it, cell));
            Some((cell, promising.then(|| self.after_four(cell, fours_left))??))
        })
    }

    /// The plies to the five, if this four wins.
    fn after_four(&mut self, four: Cell, fours_left: usize) -> Option<usize> {
        if fours_left == 0
            || self.clock.nodes() >= self.node_limit
            || self.clock.tick()
            || !self.may_lead_on(four)
        {
            return None;
        }
        self.board.make(four);
        let plies = match situation(self.board) {
            Situation::Lost => Some(3),
            Situation::Forced(block) => self.after_block(four, block, fours_left - 1).map(|plies| plies + 2),
            Situation::Won(..) | Situation::Open => None,
        };
        self.board.unmake();
        plies
    }

    /// Most fours leave no threat to go on with, and need not be made.
    #[inline]
    fn may_lead_on(&self, four: Cell) -> bool {
        if self.board.threat(four, self.board.to_move()) >= Threat::FourThree || self.can_trap() {
            return true;
        }
        let mut leads_on = false;
        self.board.dependent_threats(four, |_, threat| {
            leads_on |= threat.is_major() && !matches!(threat, Threat::Four | Threat::Five);
        });
        leads_on
    }

    /// A four that builds nothing can still win by forcing Black onto a foul.
    #[inline]
    fn can_trap(&self) -> bool {
        self.board.threat_count(!self.board.to_move(), Threat::Suspect) > 0
    }

    fn after_block(&mut self, four: Cell, block: Cell, fours_left: usize) -> Option<usize> {
        if self.clock.tick() {
            return None;
        }
        self.board.make(block);
        let plies = match situation(self.board) {
            Situation::Won(_, plies) => Some(plies),
            Situation::Open => self.best_four(Some(four), fours_left).map(|(_, plies)| plies),
            // The block was a four too, so the attack goes on only if its answer is another.
            Situation::Forced(cell) if self.board.threat(cell, self.board.to_move()).is_four() => {
                self.after_four(cell, fours_left)
            }
            Situation::Forced(_) | Situation::Lost => None,
        };
        self.board.unmake();
        plies
    }
}

/// Whether two cells can share a five.
#[inline]
pub(crate) fn in_line(from: Cell, to: Cell) -> bool {
    let (across, up) = (from.x().abs_diff(to.x()), from.y().abs_diff(to.y()));
    (across.max(up) <= 4) & ((across.min(up) == 0) | (across == up))
}
