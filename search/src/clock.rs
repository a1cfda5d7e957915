use std::time::Duration;
#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;

#[cfg(target_family = "wasm")]
pub use web_time::Instant;

use once_cell::sync::Lazy;

use crate::{Limits, Request, Stop};

/// A game clock is spread as if this many moves were still to come.
const MOVES_TO_GO: u32 = 20;
/// A hard move may take this many times its share of the game clock.
const MOST_SHARES: u32 = 4;
/// Reading the time costs about as much as a node, so it is read once in so many.
const NODES_BETWEEN_LOOKS: u64 = 128;
/// With a slow evaluator it is read more often, so that about this much time passes in between.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// Counts a search's nodes, and says when it is out of nodes, out of time or told to stop.
#[derive(Clone, Debug)]
pub struct Clock {
    started: Instant,
    deadline: Option<Duration>,
    share: Option<Duration>,
    stop: Stop,
    node_limit: u64,
    nodes: u64,
    next_look: u64,
    last_look: Duration,
    stride: u64,
    expired: bool,
}

impl Clock {
    pub(crate) fn start(request: &Request) -> Clock {
        let limits = request.limits;
        let share = limits.time_left.map(|left| left / MOVES_TO_GO);
        Clock {
            started: Instant::now(),
            deadline: limits.time.into_iter().chain(share.map(|share| share * MOST_SHARES)).min(),
            share,
            stop: request.stop.clone(),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            nodes: 0,
            next_look: 0,
            last_look: Duration::ZERO,
            stride: 1,
            expired: false,
        }
    }

    /// One that only counts, and so never reads the time.
    pub(crate) fn unlimited() -> Clock {
        static START: Lazy<Clock> = Lazy::new(|| Clock::start(&Request::default()));
        Clock { next_look: u64::MAX, ..START.clone() }
    }

    /// Counts one node, and says whether the search must end. Once true, it stays true.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look();
        }
        self.expired
    }

    #[cold]
    fn look(&mut self) {
        let now = self.elapsed();
        let late = self.deadline.is_some_and(|deadline| now >= deadline);
        self.expired |= late || self.nodes >= self.node_limit || self.stop.is_raised();
        let is_slow = now - std::mem::replace(&mut self.last_look, now) > TIME_BETWEEN_LOOKS;
        self.stride =
            if is_slow { self.stride.div_ceil(4) } else { NODES_BETWEEN_LOOKS.min(2 * self.stride) };
        self.next_look = (self.nodes + self.stride).min(self.node_limit);
    }

    /// A clock for a side search, which ends when this one would, or after so many nodes.
    pub(crate) fn portion(&self, nodes: u64) -> Clock {
        let node_limit = nodes.min(self.node_limit.saturating_sub(self.nodes));
        Clock { node_limit, nodes: 0, next_look: 0, ..self.clone() }
    }

    /// The same for a side search that keeps its own clock.
    pub(crate) fn request(&self, nodes: u64) -> Request {
        let time = self.deadline.map(|deadline| deadline.saturating_sub(self.elapsed()));
        let limits = Limits { nodes: Some(self.portion(nodes).node_limit), time, ..Limits::default() };
        Request::from(limits).with_stop(self.stop.clone())
    }

    /// Adds the nodes of a side search.
    pub(crate) fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
        self.look();
    }

    /// What the last [`tick`](Clock::tick) said.
    #[inline]
    pub fn expired(&self) -> bool {
        self.expired
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    /// Whether this move has used so many shares of the game clock: a reason to begin no deeper search.
    pub fn has_used(&self, shares: f64) -> bool {
        self.share.is_some_and(|share| self.elapsed().as_secs_f64() >= share.as_secs_f64() * shares)
    }

    /// The nodes so far.
    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time so far.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
