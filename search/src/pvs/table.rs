//! The hash table that all threads share, without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use wuzi_board::Cell;
use wuzi_evaluators::Score;
use zerocopy::{FromBytes, IntoBytes};

use super::pages::{self, Pages};
use super::selectivity::{Depth, PLY};
use crate::value::Bound;

/// Four slots, which fill a cache line. A slot holds `key ^ data` and its data, so one that two threads
/// tore between them matches no key.
type Bucket = [[AtomicU64; 2]; 4];

const GENERATIONS: u64 = 1 << 7;
const MAX_DEPTH: Depth = (1 << 12) - 1;
const NO_CELL: u64 = Cell::INDEX_LIMIT as u64 - 1;

/// What a search of one position found. Wins count their distance from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    pub best: Option<Cell>,
    pub proven: bool,
}

impl Entry {
    /// From the lowest bit: 32 of score, 10 of cell, 12 of depth, 2 of bound, 1 of proof, 7 of generation.
    /// Bounds count from 1, so that no entry looks like an empty slot.
    fn pack(self, generation: u64) -> u64 {
        u64::from(self.score as u32)
            | self.best.map_or(NO_CELL, |cell| cell.index() as u64) << 32
            | (self.depth.clamp(0, MAX_DEPTH) as u64) << 42
            | (self.bound as u64 + 1) << 54
            | u64::from(self.proven) << 56
            | generation << 57
    }

    #[inline]
    fn unpack(data: u64) -> Entry {
        Entry {
            score: data as Score,
            best: Cell::from_index((data >> 32 & NO_CELL) as usize),
            depth: (data >> 42) as Depth & MAX_DEPTH,
            bound: [Bound::Upper, Bound::Exact, Bound::Lower, Bound::Upper][(data >> 54 & 3) as usize],
            proven: data >> 56 & 1 == 1,
        }
    }

    /// Whether the true score is known to be at least `score`.
    #[inline]
    pub(super) fn is_at_least(self, score: Score) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    /// Whether the true score is known to be at most `score`.
    #[inline]
    pub(super) fn is_at_most(self, score: Score) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }
}

/// The table's memory, which lasts from one search to the next.
pub(super) struct Memory {
    pages: Pages,
    generation: u64,
    used: bool,
}

impl Memory {
    pub(super) fn new(megabytes: usize) -> Option<Memory> {
        let pages = pages::zeroed(megabytes.checked_mul(1 << 20)?.max(size_of::<Bucket>()))?;
        Some(Memory { pages, generation: 0, used: false })
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.used) {
            self.pages.fill(0);
            self.generation = 0;
        }
    }

    /// The table for one search, in which what earlier searches stored is the first to go.
    pub(super) fn next_search(&mut self) -> Table<'_> {
        self.generation = (self.generation + 1) % GENERATIONS;
        self.used = true;
        self.table()
    }

    /// The table as the last search left it.
    pub(super) fn table(&mut self) -> Table<'_> {
        let buckets =
            <[Bucket]>::mut_from_bytes(self.pages.as_mut_bytes()).expect("pages are whole, aligned buckets");
        Table { buckets, generation: self.generation }
    }
}

/// One search's view of the table. With a single bucket, it is switched off.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    buckets: &'a [Bucket],
    generation: u64,
}

impl Table<'_> {
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch a position's bucket from memory, for a probe that is coming.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.bucket(key), 0);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key && data != 0).then(|| Entry::unpack(data))
        })
    }

    /// Takes the position's own slot, or else the shallowest and oldest.
    pub(super) fn store(&self, key: u64, mut entry: Entry) {
        let worth = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let age = (self.generation + GENERATIONS - (data >> 57)) % GENERATIONS;
            if check.load(Relaxed) ^ data == key {
                Depth::MIN
            } else {
                Entry::unpack(data).depth - 3 * PLY * age as Depth
            }
        };
        let Some([check, data]) =
            self.bucket(key).iter().min_by_key(worth).filter(|_| self.buckets.len() > 1)
        else {
            return;
        };
        let old_data = data.load(Relaxed);
        if check.load(Relaxed) ^ old_data == key {
            let old = Entry::unpack(old_data);
            let is_news = entry.bound == Bound::Exact || wuzi_evaluators::score::is_decided(entry.score);
            if !is_news && entry.depth + 3 * PLY < old.depth {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        let packed = entry.pack(self.generation);
        data.store(packed, Relaxed);
        check.store(key ^ packed, Relaxed);
    }
}
