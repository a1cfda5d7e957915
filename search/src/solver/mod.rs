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
mod campaign;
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
use wuzi_board::text::excerpt;
use wuzi_board::{Board, CellSet};
use wuzi_evaluators::SetupError;

use crate::clock::Clock;
use crate::{Request, SearchError, Stop};
use campaign::Campaign;
pub use finish::Finish;
use fours::ANY_DEPTH;
pub use proof::{Proof, ProofError};
pub use solution::{Solution, Verdict};
pub use verify::Flaw;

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
    /// The attacker's moves, forced blocks aside.
    most_moves: u8,
}

impl From<Mode> for Plan {
    fn from(mode: Mode) -> Plan {
        Plan { mode, most_moves: ANY_DEPTH }
    }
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
    falls_back: bool,
}

impl Solver {
    /// The bytes that a solver's tables may grow to unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// A solver with no limit on time or nodes.
    pub fn new(mode: Mode) -> Solver {
        Solver {
            mode,
            request: Request::default(),
            memory: Solver::DEFAULT_MEMORY,
            shortens: false,
            falls_back: false,
        }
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

    /// Takes only a win that starts with none of these moves. It says nothing of a five that is there to be made.
    pub fn with_banned(self, banned: CellSet) -> Solver {
        Solver { request: self.request.with_banned(banned), ..self }
    }

    /// Spends a little more on finding a shorter win, once it has one.
    pub fn with_shortening(self) -> Solver {
        Solver { shortens: true, ..self }
    }

    /// Where [`Mode::Vct`] stays unsettled, also takes a win with quiet moves. [`Solution::mode`] then says so.
    pub fn with_quiet_fallback(self) -> Solver {
        Solver { falls_back: true, ..self }
    }

    /// Solves a position whose game is not over.
    pub fn solve(&self, board: &Board) -> Result<Solution, SearchError> {
        if let Some(outcome) = board.outcome() {
            return Err(SearchError::GameOver(outcome));
        }
        let mut campaign =
            Campaign::new(board, Clock::start(&self.request), self.memory, self.request.banned);
        let (mode, win) = campaign.settle(self.mode, self.falls_back);
        let win = win.map(|win| if self.shortens { campaign.shortened(win) } else { win });
        Ok(campaign.solution(mode, win))
    }

    /// Solves an unfinished position by its shapes alone, within this clock's limits in place of its own.
    pub(crate) fn solve_on(&self, board: &Board, clock: Clock) -> Solution {
        let mut campaign = Campaign::new(board, clock, self.memory, CellSet::EMPTY);
        let win = campaign.attempt(self.mode.into(), u64::MAX);
        campaign.solution(self.mode, win)
    }
}
