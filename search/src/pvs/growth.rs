//! How much of the transposition table a timed search uses.
//!
//! The system provides a page when it is first touched, which on a cold machine takes seconds for a large table.
//! Probes land everywhere, so a search would wait for every page within its first nodes. It therefore touches pages
//! itself, in a small share of its time, and keeps to those until they fill up.

use std::time::Duration;

use super::table::Table;
use crate::clock::Clock;
use crate::{Instant, Stop};

/// A turn of touching takes at most one part in so many of the time that is left.
const PARTS: u32 = 20;
/// And at most this, or a quarter of the search so far. On a warm machine it is enough for hundreds of megabytes.
const DEFAULT_TURN: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Growth {
    /// Buckets whose pages are at hand.
    touched: usize,
    /// Those of earlier searches, since the table was cleared.
    pub(super) nodes: u64,
}

impl Growth {
    /// A search without a time limit takes the whole table, so that it gives the same answer on every machine.
    pub(super) fn begin(&mut self, table: Table, clock: &Clock, stop: &Stop) {
        if !clock.is_timed() {
            self.touched = table.capacity();
        }
        self.touch(table, clock, stop);
        if self.nodes == 0 || !clock.is_timed() {
            table.resize(self.touched);
        }
    }

    /// After each depth. The entries are lost to a new size, so it must be needed and be worth that.
    pub(super) fn go_on(&mut self, table: Table, nodes: u64, clock: &Clock, stop: &Stop) {
        if table.is_crowded_by(self.nodes + nodes) {
            self.touch(table, clock, stop);
            if self.touched >= table.capacity().min(2 * table.size()) {
                table.resize(self.touched);
            }
        }
    }

    fn touch(&mut self, table: Table, clock: &Clock, stop: &Stop) {
        let turn = DEFAULT_TURN.max(clock.elapsed() / 4).min(time_left(clock).unwrap_or_default() / PARTS);
        let started = Instant::now();
        while self.touched < table.capacity()
            && (self.touched == 0 || started.elapsed() < turn && !stop.is_raised())
        {
            self.touched = table.touch_from(self.touched);
        }
    }
}

fn time_left(clock: &Clock) -> Option<Duration> {
    clock.request(0).limits.time
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;
    use crate::pvs::table::Memory;

    #[test]
    fn a_hurried_search_begins_small_and_the_table_grows_once_it_is_crowded() {
        let clock = |seconds| Clock::start(&Limits::default().with_time(Duration::from_secs(seconds)).into());
        let (mut memory, mut growth, stop) = (Memory::new(4).unwrap(), Growth::default(), Stop::default());
        let table = memory.next_search();
        growth.begin(table, &clock(0), &stop);
        assert_eq!(2 * table.size(), table.capacity());
        growth.go_on(table, 1000, &clock(3600), &stop);
        assert_eq!(2 * table.size(), table.capacity());
        growth.go_on(table, 1_000_000, &clock(3600), &stop);
        assert_eq!(table.size(), table.capacity());
    }

    #[test]
    fn a_search_without_a_time_limit_has_the_whole_table() {
        let (mut memory, mut growth, stop) = (Memory::new(8).unwrap(), Growth::default(), Stop::default());
        for limits in [Limits::default().with_time(Duration::ZERO), Limits::default().with_nodes(1)] {
            let table = memory.next_search();
            growth.begin(table, &Clock::start(&limits.into()), &stop);
            growth.nodes += 1;
            assert_eq!(table.size() == table.capacity(), limits.time.is_none());
        }
    }
}
