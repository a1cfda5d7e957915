//! The attempts at one position: a first look, rounds of searching and proving, and then a shorter win.

use wuzi_board::{Board, CellSet};
use wuzi_evaluators::Evaluator;

use super::fours::{ANY_DEPTH, Fours};
use super::graph::Graph;
use super::guide::{self, Guide};
use super::proof::Step;
use super::solution::Win;
use super::threats::Threats;
use super::{Breadth, Finish, Miss, Mode, Plan, Proof, Solution, line};
use crate::clock::Clock;

/// Most wins are found within so many nodes, before the network is worth waking.
const FIRST_LOOK_NODES: u64 = 10_000;
/// For the guide and for the proof, in the first round. Each round has twice the last's.
const ROUND_NODES: u64 = 50_000;
/// What the search has not seen in a few rounds, it seldom sees later.
const MOST_GUIDE_NODES: u64 = 400_000;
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

/// An attempt as far as it has come.
struct Attempt {
    plan: Plan,
    breadth: Breadth,
    graph: Graph,
}

impl Attempt {
    fn of(plan: Plan) -> Attempt {
        Attempt { plan, breadth: Breadth::Promising, graph: Graph::default() }
    }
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
        let (mut with_threats, mut with_any) =
            (Attempt::of(Mode::Vct.into()), Attempt::of(Mode::Quiet.into()));
        let (mut nodes, mut sees_a_win) = (ROUND_NODES, false);
        loop {
            let is_open = matches!(by_threats, Err(Miss::Stopped));
            if by_threats.is_ok() || !is_open && mode == Mode::Vct {
                return (mode, by_threats);
            } else if self.clock.expired() {
                return (mode, Err(Miss::Stopped));
            }
            // The search's line comes first, so the numbers that were guessed without it are dropped.
            if !sees_a_win && self.look_ahead(nodes.min(MOST_GUIDE_NODES)) {
                (sees_a_win, with_threats.graph, with_any.graph) = (true, Graph::default(), Graph::default());
            }
            // A win that the search has seen is soon proved by threats, unless it needs a quiet move.
            let may_need_quiet = sees_a_win && (falls_back || mode == Mode::Quiet);
            if is_open {
                let share = if may_need_quiet { nodes / 4 } else { nodes };
                by_threats = self.go_on(&mut with_threats, share, with_any.graph.bytes());
            }
            match by_threats {
                Err(miss) if mode == Mode::Quiet || may_need_quiet && miss == Miss::Stopped => {
                    let by_any_move = self.go_on(&mut with_any, nodes, with_threats.graph.bytes());
                    if by_any_move.is_ok()
                        || mode == Mode::Quiet && !matches!(by_any_move, Err(Miss::Stopped))
                    {
                        return (Mode::Quiet, by_any_move);
                    }
                }
                _ => {}
            }
            nodes = nodes.saturating_mul(2);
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
        self.go_on(&mut Attempt::of(plan), nodes, 0)
    }

    /// Works for so many nodes more, while another attempt holds so many bytes.
    fn go_on(&mut self, attempt: &mut Attempt, nodes: u64, held: usize) -> Result<Win, Miss> {
        let (mut board, mut clock) = (self.board.clone(), self.clock.portion(u64::MAX));
        let steps = loop {
            match self.pass(&mut board, &mut clock, attempt, nodes, held) {
                Err(Miss::Exhausted)
                    if attempt.breadth == Breadth::Promising && attempt.plan.most_moves == ANY_DEPTH =>
                {
                    (attempt.breadth, attempt.graph) = (Breadth::Whole, Graph::default());
                }
                settled => break settled,
            }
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
        Attempt { plan, breadth, graph }: &mut Attempt,
        nodes: u64,
        held: usize,
    ) -> Result<Vec<Step>, Miss> {
        if plan.mode != Mode::Vcf {
            // The search may have left its evaluator anywhere.
            self.guide.iter_mut().for_each(|guide| guide.evaluator().reset(board));
            let threats = Threats::new(
                clock,
                self.guide.as_mut(),
                *plan,
                *breadth,
                graph,
                self.bytes.saturating_sub(held),
            );
            return threats.prove(board, self.banned, nodes);
        }
        match Fours::new(clock, *breadth, self.bytes).find_within(board, ANY_DEPTH, self.banned) {
            Some(fours) => Ok(vec![Step::Fours { fours }]),
            None if clock.expired() => Err(Miss::Stopped),
            None => Err(Miss::Exhausted),
        }
    }
}
