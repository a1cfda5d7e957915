//! Wins by continuous fours. A line is kept as the attacker's moves alone, since every block is forced.

use std::cmp::Reverse;

use wuzi_board::{Board, Cell, CellSet, Threat};

use super::Breadth;
use super::failures::Failures;
use crate::clock::Clock;
use crate::forced::{Reply, five_cell};
use crate::threats::vcf::in_line;

/// More fours than any board has room for.
pub(super) const ANY_DEPTH: u8 = u8::MAX;
/// The nodes that may go into shortening a win that is already found.
const SHORTENING_NODES: u64 = 20_000;

/// A depth-first search of fours, for whoever is to move. Once the clock expires it finds nothing.
pub(super) struct Fours<'a> {
    pub(super) clock: &'a mut Clock,
    breadth: Breadth,
    failures: Failures,
    /// The untried fours of every position on the path.
    untried: Vec<(Threat, Cell)>,
    last_node: u64,
}

impl<'a> Fours<'a> {
    pub(super) fn new(clock: &'a mut Clock, breadth: Breadth, bytes: usize) -> Fours<'a> {
        Fours { clock, breadth, failures: Failures::new(bytes), untried: Vec::new(), last_node: u64::MAX }
    }

    /// Any win.
    pub(super) fn find(&mut self, board: &mut Board) -> Option<Vec<Cell>> {
        self.find_within(board, ANY_DEPTH, CellSet::EMPTY)
    }

    /// A win without needless fours, as far as a little more work can tell.
    pub(super) fn shorten(&mut self, board: &mut Board, found: Vec<Cell>, banned: CellSet) -> Vec<Cell> {
        // Only a foul lets a lesser four win at once: any other such four is tried first.
        let fewest = if board.rule().has_fouls(!board.to_move()) { 1 } else { 2 };
        self.last_node = self.clock.nodes() + SHORTENING_NODES;
        let shorter = (fewest..found.len() as u8).find_map(|depth| self.find_within(board, depth, banned));
        self.last_node = u64::MAX;
        shorter.unwrap_or(found)
    }

    /// A win of at most so many fours, of which the first is not banned.
    pub(super) fn find_within(&mut self, board: &mut Board, depth: u8, banned: CellSet) -> Option<Vec<Cell>> {
        if let Some(five) = five_cell(board, board.to_move()) {
            return Some(vec![five]);
        }
        let mut line = self.search(board, depth, &banned)?;
        line.reverse();
        Some(line)
    }

    /// The winning fours, last first.
    fn search(&mut self, board: &mut Board, depth: u8, banned: &CellSet) -> Option<Vec<Cell>> {
        let first = self.untried.len();
        self.list_fours(board, banned, board.recent_move(1).filter(|_| first > 0));
        if self.untried.len() == first || self.failures.contains(board.key(), depth) {
            self.untried.truncate(first);
            return None;
        }
        self.untried[first..].sort_unstable_by_key(|&(threat, cell)| (Reverse(threat), cell));
        let line = (first..self.untried.len()).find_map(|at| self.try_four(board, self.untried[at].1, depth));
        self.untried.truncate(first);
        if line.is_none() && !self.must_stop() {
            self.failures.insert(board.key(), depth);
        }
        line
    }

    fn try_four(&mut self, board: &mut Board, four: Cell, depth: u8) -> Option<Vec<Cell>> {
        if self.must_stop() {
            return None;
        }
        self.clock.tick();
        board.make(four);
        let line = match Reply::of(board) {
            Reply::Unstoppable => Some(Vec::new()),
            Reply::Block(block) if depth > 1 => {
                board.make(block);
                let line =
                    self.search(board, if depth == ANY_DEPTH { depth } else { depth - 1 }, &CellSet::EMPTY);
                board.unmake();
                line
            }
            _ => None,
        };
        board.unmake();
        line.map(|mut line| {
            line.push(four);
            line
        })
    }

    fn must_stop(&self) -> bool {
        self.clock.expired() || self.clock.nodes() >= self.last_node
    }

    /// `last` is the four before these, if there was one.
    fn list_fours(&mut self, board: &Board, banned: &CellSet, last: Option<Cell>) {
        let attacker = board.to_move();
        let with_threat = |cell| (board.threat(cell, attacker), cell);
        match Reply::of(board) {
            Reply::Unstoppable => {}
            Reply::Block(block) => self
                .untried
                .extend(Some(with_threat(block)).filter(|it| it.0.is_four() && !banned.contains(block))),
            Reply::Free => {
                // A four seldom helps if it has nothing to do with the last, or builds nothing and cannot force a foul.
                let is_narrow = self.breadth == Breadth::Promising;
                let skips_bare = is_narrow && board.threat_count(!attacker, Threat::Suspect) == 0;
                let weakest = if skips_bare { Threat::FourPlus } else { Threat::Four };
                let follows = |cell: &Cell| last.is_none_or(|last| !is_narrow || in_line(last, *cell));
                let cells = board.major_threats(attacker).iter().filter(|&cell| !banned.contains(cell));
                self.untried.extend(cells.filter(follows).map(with_threat).filter(|it| it.0 >= weakest));
            }
        }
    }
}
