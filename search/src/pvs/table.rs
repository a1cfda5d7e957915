//! The transposition table that all threads share, without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use zerocopy::{FromBytes, IntoBytes};

use super::entry::Entry;
use super::pages::{self, Pages};
use super::units::{Depth, PLY};
use crate::value::Bound;

/// A checksum of the key and the data, and then the data. So a slot that two threads tore between them
/// matches no key.
type Slot = [AtomicU64; 2];
/// It fills a cache line.
type Bucket = [Slot; 4];

/// The bytes of the system's usual page, and of a huge one.
const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;
const GENERATIONS: u64 = 1 << 4;
/// The entry's notes lie above so many bits of checksum. The key's highest bits have chosen the bucket.
const CHECK_BITS: u32 = 36;
/// The generation lies above so many bits of data.
const DATA_BITS: u32 = 60;

/// The table's memory, which lasts from one search to the next.
pub(super) struct Memory {
    pages: Pages,
    /// The buckets in use, from the first. The others are empty.
    size: AtomicUsize,
    generation: u64,
    used: bool,
}

impl Memory {
    pub(super) fn new(megabytes: usize) -> Option<Memory> {
        let bytes = megabytes.checked_mul(1 << 20)?.max(size_of::<Bucket>());
        let size = AtomicUsize::new(bytes / size_of::<Bucket>());
        Some(Memory { pages: pages::zeroed(bytes)?, size, generation: 0, used: false })
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.used) {
            self.pages.as_mut_bytes()[..*self.size.get_mut() * size_of::<Bucket>()].fill(0);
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
        Table { buckets, size: &self.size, generation: self.generation }
    }
}

/// One search's view of the table. With a single bucket, it is switched off.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    buckets: &'a [Bucket],
    size: &'a AtomicUsize,
    generation: u64,
}

impl Table<'_> {
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.size() as u128) >> 64) as usize]
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.size.load(Relaxed)
    }

    pub(super) fn capacity(&self) -> usize {
        self.buckets.len()
    }

    /// Under another size, no entry is found again.
    pub(super) fn resize(&self, buckets: usize) {
        self.size.store(buckets, Relaxed);
    }

    /// Whether so many nodes may have taken half of the slots.
    pub(super) fn is_crowded_by(&self, nodes: u64) -> bool {
        nodes > 2 * self.size() as u64
    }

    /// Has the system provide a huge page's worth of empty buckets, and gives the first bucket after them.
    pub(super) fn touch_from(&self, start: usize) -> usize {
        let end = self.capacity().min(start + HUGE_PAGE / size_of::<Bucket>());
        self.buckets[start..end]
            .iter()
            .step_by(PAGE / size_of::<Bucket>())
            .for_each(|it| it[0][0].store(0, Relaxed));
        end
    }

    /// Starts to fetch a position's bucket from memory, for a probe that is coming.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.bucket(key), 0);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| entry_in(slot, key))
    }

    /// Takes the position's own slot, or else the shallowest and oldest.
    pub(super) fn store(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let worth = |[_, data]: &&Slot| {
            let data = data.load(Relaxed);
            let age = (self.generation + GENERATIONS - (data >> DATA_BITS)) % GENERATIONS;
            if data == 0 { Depth::MIN } else { Entry::unpack(data, 0).depth - 3 * PLY * age as Depth }
        };
        let [check, data] = match bucket.iter().find_map(|slot| Some((slot, entry_in(slot, key)?))) {
            Some((slot, old)) => {
                let is_news = entry.bound == Bound::Exact || wuzi_evaluators::score::is_decided(entry.score);
                if !is_news && entry.depth + 3 * PLY < old.depth {
                    return;
                }
                if entry.best.is_none() {
                    (entry.best, entry.extension) = (old.best, old.extension);
                }
                slot
            }
            None if self.buckets.len() == 1 => return,
            None => bucket.iter().min_by_key(worth).expect("a bucket has slots"),
        };
        let (packed, notes) = entry.pack();
        let packed = packed | self.generation << DATA_BITS;
        data.store(packed, Relaxed);
        check.store(checksum(key, packed) | u64::from(notes) << CHECK_BITS, Relaxed);
    }
}

#[inline]
fn entry_in([check, data]: &Slot, key: u64) -> Option<Entry> {
    let (check, data) = (check.load(Relaxed), data.load(Relaxed));
    (check % (1 << CHECK_BITS) == checksum(key, data) && data != 0)
        .then(|| Entry::unpack(data, (check >> CHECK_BITS) as u32))
}

#[inline]
fn checksum(key: u64, data: u64) -> u64 {
    (key ^ data ^ data >> CHECK_BITS) % (1 << CHECK_BITS)
}
