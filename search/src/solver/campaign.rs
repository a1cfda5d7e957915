//! The attempts at one position: a first look, rounds of searching and proving, and then a shorter win.

use wuzi_board::{Board, CellSet};

use super::fours::{ANY_DEPTH, Fours};
use super::guide::{self, Guide};
use super::proof::Step;
use super::solution::Win;
use super::threats::Threats;
use super::{Breadth, Finish, Miss, Mode, Plan, Proof, Solution, line};
use crate::clock::Clock;

/// Most wins are found within so many nodes, before the network is worth waking.
const FIRST_LOOK_NODES: u64 = 10_000;
/// Each round, the guide searches so many more. It is also what the first round's attempts get.
const ROUND_NODES: u64 = 100_000;
/// An attempt starts afresh, so each round's must dwarf the last's.
const GROWTH: u64 = 8;
/// The nodes for each try at a shorter win.
const SHORTENING_NODES: u64 = 150_000;

pub(super) struct Campaign<'a> {
    board: &'a Board,
    /// Of the first moves.
    banned: CellSet,
    clock: Clock,
    /// For the solver's own tables.
    bytes: usize,
    guide: Option<Guide>,
}

impl Campaign<'_> {
    pub(super) fn new(board: &Board, clock: Clock, bytes: usize, banned: CellSet) -> Campaign<'_> {
        Campaign { board, banned, clock, bytes, guide: None }
    }

    pub(super) fn solution(&self, mode: Mode, win: Result<Win, Miss>) -> Solution {
        Solution::new(mode, win, self.clock.nodes(), self.clock.elapsed())
    }

    /// The answer, and the mode that it holds for. Threats come first in every round, since they are cheap.
    pub(super) fn settle(&mut self, mode: Mode, falls_back: bool) -> (Mode, Result<Win, Miss>) {
        if mode == Mode::Vcf {
            return (mode, self.attempt(mode.into(), u64::MAX));
        }
        let mut by_threats = self.attempt(Mode::Vct.into(), FIRST_LOOK_NODES);
        let mut nodes = ROUND_NODES;
        loop {
            let is_open = matches!(by_threats, Err(Miss::Stopped));
            if by_threats.is_ok() || !is_open && mode == Mode::Vct {
                return (mode, by_threats);
            } else if self.clock.expired() {
                return (mode, Err(Miss::Stopped));
            }
            // A win that the search has seen is soon proved by threats, unless it needs a quiet move.
            let may_need_quiet = self.look_ahead(ROUND_NODES) && (falls_back || mode == Mode::Quiet);
            if is_open {
                by_threats = self.attempt(Mode::Vct.into(), if may_need_quiet { nodes / 4 } else { nodes });
            }
            match by_threats {
                Err(miss) if mode == Mode::Quiet || may_need_quiet && miss == Miss::Stopped => {
                    let by_any_move = self.attempt(Mode::Quiet.into(), nodes);
                    if by_any_move.is_ok()
                        || mode == Mode::Quiet && !matches!(by_any_move, Err(Miss::Stopped))
                    {
                        return (Mode::Quiet, by_any_move);
                    }
                }
                _ => {}
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
    }

    /// Allows the attacker ever fewer moves, until no win is found. Fours alone are shortened as they are found.
    pub(super) fn shortened(&mut self, mut win: Win) -> Win {
        let moves = |win: &Win| win.line.len().div_ceil(2).min(ANY_DEPTH.into()) as u8;
        let mut most_moves = moves(&win);
        while most_moves > 2 && win.proof.mode() != Mode::Vcf && !self.clock.expired() {
            if self.guide.is_none() {
                self.look_ahead(FIRST_LOOK_NODES);
            }
            most_moves = most_moves.min(moves(&win)) - 1;
            let Ok(other) = self.attempt(Plan { mode: Mode::Vct, most_moves }, SHORTENING_NODES) else {
                break;
            };
            win = std::cmp::min_by_key(win, other, |it| it.line.len());
        }
        win
    }

    /// Lets the guide search, and says whether it sees a win. It guides every attempt from then on.
    fn look_ahead(&mut self, nodes: u64) -> bool {
        let guide = self.guide.get_or_insert_with(|| {
            let share = guide::MOST_BYTES.min(self.bytes / 4);
            self.bytes -= share;
            Guide::new(self.board, share)
        });
        guide.look_ahead(self.board, self.banned, &mut self.clock, nodes);
        guide.sees_a_win()
    }

    pub(super) fn attempt(&mut self, plan: Plan, nodes: u64) -> Result<Win, Miss> {
        let (mut board, mut clock) = (self.board.clone(), self.clock.portion(nodes));
        let steps = match self.pass(&mut board, &mut clock, plan, Breadth::Promising) {
            Err(Miss::Exhausted) if plan.most_moves == ANY_DEPTH => {
                self.pass(&mut board, &mut clock, plan, Breadth::Whole)
            }
            settled => settled,
        };
        let win = steps.map(|mut steps| {
            if let Step::Fours { fours } = &mut steps[0] {
                let mut search = Fours::new(&mut clock, Breadth::Whole, self.bytes);
                *fours = search.shorten(&mut board, fours.clone(), self.banned);
            }
            let proof = Proof::new(&board, steps);
            let line = line::main_line(&proof.steps, &mut board);
            Win { finish: Finish::of(&mut board, &line), proof, line }
        });
        self.clock.count(clock.nodes());
        win
    }

    fn pass(
        &mut self,
        board: &mut Board,
        clock: &mut Clock,
        plan: Plan,
        breadth: Breadth,
    ) -> Result<Vec<Step>, Miss> {
        if plan.mode != Mode::Vcf {
            let threats = Threats::new(clock, self.guide.as_mut(), plan, breadth, self.bytes);
            return threats.prove(board, self.banned);
        }
        match Fours::new(clock, breadth, self.bytes).find_within(board, ANY_DEPTH, self.banned) {
            Some(fours) => Ok(vec![Step::Fours { fours }]),
            None if clock.expired() => Err(Miss::Stopped),
            None => Err(Miss::Exhausted),
        }
    }
}
