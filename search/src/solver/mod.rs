//! Proofs of forced wins: by continuous fours (VCF) and by continuous threats (VCT).
//!
//! A win comes with a [`Proof`], which can be checked without the solver, and rests on no evaluator.
//!
//! ```
//! use wuzi_board::{Board, Rule};
//! use wuzi_search::solver::{Mode, Solver, Verdict};
//!
//! // Black can make two open threes at once, but has no four.
//! let board = Board::from_text(15, Rule::Freestyle, "h8a1i8a15j9o1j10o15")?;
//! assert_eq!(Solver::new(Mode::Vcf).solve(&board)?.verdict(), Verdict::NoWin);
//!
//! let solution = Solver::new(Mode::Vct).with_nodes(100_000).solve(&board)?;
//! solution.proof().expect("a win").verify()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attacks;
mod defences;
mod failures;
mod finish;
mod fours;
mod graph;
mod guide;
mod line;
mod proof;
mod solution;
#[cfg(test)]
mod tests;
mod threats;
mod verify;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_board::Board;
use wuzi_board::text::excerpt;
use wuzi_evaluators::SetupError;

use crate::clock::Clock;
use crate::{Request, SearchError, Stop};
pub use finish::Finish;
use fours::{ANY_DEPTH, Fours};
use proof::Step;
pub use proof::{Proof, ProofError};
use solution::Win;
pub use solution::{Solution, Verdict};
use threats::Threats;
pub use verify::Flaw;

/// Most wins are found within so many nodes, before the network is worth waking.
const FIRST_LOOK_NODES: u64 = 10_000;
/// Threats alone get so many, before quiet moves are allowed.
const THREATS_FIRST_NODES: u64 = 150_000;
/// The nodes for each try at a shorter win.
const SHORTENING_NODES: u64 = 150_000;

/// Which moves the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Every move makes a four.
    Vcf,
    /// Every move makes a four, or would win by fours if the defender passed.
    Vct,
    /// Any move, even one that threatens nothing.
    Quiet,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mode::Vcf => "vcf",
            Mode::Vct => "vct",
            Mode::Quiet => "quiet",
        })
    }
}

impl FromStr for Mode {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Mode, SetupError> {
        let all = [Mode::Vcf, Mode::Vct, Mode::Quiet];
        all.into_iter().find(|mode| mode.to_string().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let known = all.map(|mode| mode.to_string()).into();
            SetupError::UnknownName { kind: "mode", name: excerpt(name), known }
        })
    }
}

/// How much of a mode's space one pass looks at. Only the attacker's choice is ever narrowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Breadth {
    /// The moves that nearly every win is made of.
    Promising,
    /// Every move, as `no-win` demands.
    Whole,
}

/// One attempt at a position.
#[derive(Clone, Copy)]
struct Plan {
    mode: Mode,
    is_guided: bool,
    most_moves: u8,
}

/// Why a pass ended without a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Miss {
    Exhausted,
    Stopped,
    OutOfMemory,
}

/// Looks for a forced win for the side to move. With a node limit alone, its answer never varies.
#[derive(Clone, Debug)]
pub struct Solver {
    mode: Mode,
    request: Request,
    memory: usize,
    shortens: bool,
}

impl Solver {
    /// The bytes that a solver's tables may grow to unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// A solver with no limit on time or nodes.
    pub fn new(mode: Mode) -> Solver {
        Solver { mode, request: Request::default(), memory: Solver::DEFAULT_MEMORY, shortens: false }
    }

    /// Gives up after this long.
    pub fn with_time(mut self, time: Duration) -> Solver {
        self.request.limits.time = Some(time);
        self
    }

    /// Gives up after so many positions.
    pub fn with_nodes(mut self, nodes: u64) -> Solver {
        self.request.limits.nodes = Some(nodes);
        self
    }

    /// Keeps its tables within so many bytes. They start small.
    pub fn with_memory(self, bytes: usize) -> Solver {
        Solver { memory: bytes, ..self }
    }

    /// Gives up on this signal.
    pub fn with_stop(self, stop: Stop) -> Solver {
        Solver { request: self.request.with_stop(stop), ..self }
    }

    /// Spends a little more on finding a shorter win, once it has one.
    pub fn with_shortening(self) -> Solver {
        Solver { shortens: true, ..self }
    }

    /// Solves a position whose game is not over.
    pub fn solve(&self, board: &Board) -> Result<Solution, SearchError> {
        if let Some(outcome) = board.outcome() {
            return Err(SearchError::GameOver(outcome));
        }
        let (mut clock, plain) = (Clock::start(&self.request), self.plain());
        let (threats, guided) = (Plan { mode: Mode::Vct, ..plain }, |plan| Plan { is_guided: true, ..plan });
        let stages = match self.mode {
            Mode::Vcf => vec![(plain, u64::MAX)],
            Mode::Vct => vec![(plain, FIRST_LOOK_NODES), (guided(plain), u64::MAX)],
            Mode::Quiet => vec![(guided(threats), THREATS_FIRST_NODES), (guided(plain), u64::MAX)],
        };
        let mut win = Err(Miss::Stopped);
        for (plan, nodes) in stages {
            win = self.attempt(board, &mut clock, plan, nodes);
            if win.is_ok() || plan.mode == self.mode && matches!(win, Err(Miss::Exhausted)) {
                break;
            } else if clock.expired() {
                win = Err(Miss::Stopped);
                break;
            }
        }
        let win = win.map(|win| if self.shortens { self.shortened(board, &mut clock, win) } else { win });
        Ok(Solution::new(self.mode, win, clock.nodes(), clock.elapsed()))
    }

    /// Solves an unfinished position by its shapes alone, within this clock's limits in place of its own.
    pub(crate) fn solve_on(&self, board: &Board, mut clock: Clock) -> Solution {
        let win = self.attempt(board, &mut clock, self.plain(), u64::MAX);
        Solution::new(self.mode, win, clock.nodes(), clock.elapsed())
    }

    fn plain(&self) -> Plan {
        Plan { mode: self.mode, is_guided: false, most_moves: ANY_DEPTH }
    }

    /// Allows the attacker ever fewer moves, until no win is found. Fours alone are shortened as they are found.
    fn shortened(&self, board: &Board, clock: &mut Clock, mut win: Win) -> Win {
        let moves = |win: &Win| win.line.len().div_ceil(2).min(ANY_DEPTH.into()) as u8;
        let mut most_moves = moves(&win);
        while most_moves > 2 && win.proof.mode() != Mode::Vcf && !clock.expired() {
            most_moves = most_moves.min(moves(&win)) - 1;
            let plan = Plan { mode: Mode::Vct, is_guided: true, most_moves };
            let Ok(other) = self.attempt(board, clock, plan, SHORTENING_NODES) else { break };
            win = std::cmp::min_by_key(win, other, |it| it.line.len());
        }
        win
    }

    fn attempt(&self, board: &Board, whole: &mut Clock, plan: Plan, nodes: u64) -> Result<Win, Miss> {
        let (mut board, mut clock) = (board.clone(), whole.portion(nodes));
        let steps = match self.pass(&mut board, &mut clock, plan, Breadth::Promising) {
            Err(Miss::Exhausted) if plan.most_moves == ANY_DEPTH => {
                self.pass(&mut board, &mut clock, plan, Breadth::Whole)
            }
            settled => settled,
        };
        let win = steps.map(|mut steps| {
            if let Step::Fours { fours } = &mut steps[0] {
                *fours =
                    Fours::new(&mut clock, Breadth::Whole, self.memory).shorten(&mut board, fours.clone());
            }
            let proof = Proof::new(&board, steps);
            let line = line::main_line(&proof.steps, &mut board);
            Win { finish: Finish::of(&mut board, &line), proof, line }
        });
        whole.count(clock.nodes());
        win
    }

    fn pass(
        &self,
        board: &mut Board,
        clock: &mut Clock,
        plan: Plan,
        breadth: Breadth,
    ) -> Result<Vec<Step>, Miss> {
        if plan.mode != Mode::Vcf {
            return Threats::new(board, clock, plan, breadth, self.memory).prove(board);
        }
        match Fours::new(clock, breadth, self.memory).find(board) {
            Some(fours) => Ok(vec![Step::Fours { fours }]),
            None if clock.expired() => Err(Miss::Stopped),
            None => Err(Miss::Exhausted),
        }
    }
}
