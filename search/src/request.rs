//! What a search is asked to do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wuzi_board::CellSet;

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

    /// Adds a game clock.
    pub fn with_time_left(self, time_left: Duration) -> Limits {
        Limits { time_left: Some(time_left), ..self }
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

/// A signal that ends a search from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks the search to answer now.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// One search's orders. Start from the default, or from [`Limits`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// Applied on top of the player's own.
    pub limits: Limits,
    /// Ends the search early. It still answers.
    pub stop: Stop,
    /// How many best moves to find, each with its own line.
    pub multipv: usize,
    /// Moves that the root must not choose.
    pub banned: CellSet,
}

impl Request {
    /// Listens to this signal.
    pub fn with_stop(self, stop: Stop) -> Request {
        Request { stop, ..self }
    }

    /// Asks for so many best moves.
    pub fn with_multipv(self, multipv: usize) -> Request {
        Request { multipv, ..self }
    }

    /// Bans these root moves.
    pub fn with_banned(self, banned: CellSet) -> Request {
        Request { banned, ..self }
    }
}

impl From<Limits> for Request {
    fn from(limits: Limits) -> Request {
        Request { limits, stop: Stop::default(), multipv: 1, banned: CellSet::EMPTY }
    }
}

impl Default for Request {
    fn default() -> Request {
        Limits::default().into()
    }
}
