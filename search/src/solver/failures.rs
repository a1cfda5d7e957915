//! A memory of positions that hold no win by fours.

const FIRST_SLOTS: usize = 256;
/// The low bits of a slot hold the number of fours that was tried, and the rest the position's key.
const DEPTH_BITS: u64 = 0xff;

/// It starts tiny and grows with use, since most searches end within microseconds.
pub(super) struct Failures {
    slots: Vec<u64>,
    most_slots: usize,
    added: usize,
}

impl Failures {
    pub(super) fn new(bytes: usize) -> Failures {
        // While it grows, the old slots live beside the new.
        Failures { slots: vec![0; FIRST_SLOTS], most_slots: bytes / size_of::<u64>() * 2 / 3, added: 0 }
    }

    fn place(&self, key: u64) -> usize {
        (key >> DEPTH_BITS.count_ones()) as usize & (self.slots.len() - 1)
    }

    /// Whether the position is known to hold no win within so many fours.
    pub(super) fn contains(&self, key: u64, depth: u8) -> bool {
        let slot = self.slots[self.place(key)];
        (slot ^ key) & !DEPTH_BITS == 0 && slot as u8 >= depth
    }

    pub(super) fn insert(&mut self, key: u64, depth: u8) {
        self.added += 1;
        if self.added * 2 > self.slots.len() && self.slots.len() * 2 <= self.most_slots {
            let larger = vec![0; self.slots.len() * 2];
            let old = std::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|&slot| slot != 0).for_each(|slot| self.put(slot));
        }
        self.put(key & !DEPTH_BITS | u64::from(depth));
    }

    fn put(&mut self, slot: u64) {
        let place = self.place(slot);
        self.slots[place] = slot;
    }
}
