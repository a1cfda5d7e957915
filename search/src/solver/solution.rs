//! What the solver found.

use std::time::Duration;

use serde::{Serialize, Serializer};
use wuzi_board::Cell;

use super::{Finish, Miss, Mode, Proof};

/// Whether the side to move has a forced win. In JSON it is `win`, `no-win` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It wins against every legal defence.
    Win,
    /// The mode's whole space holds no win. A quieter one may still exist.
    NoWin,
    /// A limit came first.
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Win {
    pub(super) proof: Proof,
    pub(super) line: Vec<Cell>,
    pub(super) finish: Option<Finish>,
}

/// A solver's answer. It serialises as the JSON of `wuzi solve`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "SolutionFields"))]
pub struct Solution {
    mode: Mode,
    win: Result<Win, Miss>,
    nodes: u64,
    time: Duration,
}

impl Solution {
    pub(super) fn new(mode: Mode, win: Result<Win, Miss>, nodes: u64, time: Duration) -> Self {
        Solution { mode, win, nodes, time }
    }

    /// The answer in a word.
    pub fn verdict(&self) -> Verdict {
        match self.win {
            Ok(_) => Verdict::Win,
            Err(Miss::Exhausted) => Verdict::NoWin,
            Err(Miss::Stopped | Miss::OutOfMemory) => Verdict::Unknown,
        }
    }

    /// The mode that the answer holds for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Both sides' moves against a stubborn defence, up to the five or the unstoppable four. Empty with no win.
    pub fn line(&self) -> &[Cell] {
        self.win.as_ref().map_or(&[], |win| &win.line)
    }

    /// The blow that decides the [line](Solution::line), if there is a win.
    pub fn finish(&self) -> Option<Finish> {
        self.win.as_ref().ok()?.finish
    }

    /// The answer to every defence, if there is a win.
    pub fn proof(&self) -> Option<&Proof> {
        self.win.as_ref().ok().map(|win| &win.proof)
    }

    /// Whether the limit that came first was the one on memory.
    pub fn ran_out_of_memory(&self) -> bool {
        matches!(self.win, Err(Miss::OutOfMemory))
    }

    /// Positions visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it took.
    pub fn time(&self) -> Duration {
        self.time
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SolutionFields {
    result: Verdict,
    mode: Mode,
    line: Vec<Cell>,
    nodes: u64,
    time_ms: u64,
    time_us: u64,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (time_ms, time_us) = (self.time.as_millis() as u64, self.time.as_micros() as u64);
        let (result, line) = (self.verdict(), self.line().to_vec());
        SolutionFields { result, mode: self.mode, line, nodes: self.nodes, time_ms, time_us }
            .serialize(serializer)
    }
}
