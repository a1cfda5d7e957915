//! When a search must end, and the most that it may be asked for.

use std::time::Duration;

use wuzi_evaluators::{Options, SetupError};

/// The most plies that `depth` may ask for.
pub(crate) const MAX_DEPTH: u32 = 100;
/// The largest `hash`, in megabytes.
pub(crate) const MAX_HASH_MB: usize = 16 << 10;

/// When a search must end: at whichever limit comes first. Start from the default, which sets none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Plies to look ahead.
    pub depth: Option<u32>,
    /// Positions to visit.
    pub nodes: Option<u64>,
    /// Time for this move.
    pub time: Option<Duration>,
    /// Time for the rest of the game, of which the search takes a share.
    pub time_left: Option<Duration>,
}

impl Limits {
    /// Reads `depth`, `nodes` and `time`, as far as they apply.
    pub(crate) fn read(options: &mut Options, looks_ahead: bool) -> Result<Limits, SetupError> {
        if !looks_ahead {
            return Ok(Limits { depth: options.number("depth", 1..=1)?, ..Limits::default() });
        }
        Ok(Limits {
            depth: options.number("depth", 1..=MAX_DEPTH)?,
            nodes: options.number("nodes", 1..=u64::MAX)?,
            time: options.duration("time")?,
            time_left: None,
        })
    }

    /// Adds a depth limit.
    pub fn with_depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Adds a node limit.
    pub fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Adds a limit on this move's time.
    pub fn with_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// These limits, or `default` if they set none at all.
    pub fn unless_none(self, default: Limits) -> Limits {
        if self == Limits::default() { default } else { self }
    }

    /// The tighter of each pair of limits.
    pub fn tightened(self, other: Limits) -> Limits {
        fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Limits {
            depth: least(self.depth, other.depth),
            nodes: least(self.nodes, other.nodes),
            time: least(self.time, other.time),
            time_left: least(self.time_left, other.time_left),
        }
    }
}
