//! The transposition table: what is known of positions that were searched before.

use wuzi_evaluators::{Score, SetupError};

use crate::value::{Bound, Value, Window};

/// The outcome of searching one position.
///
/// Every move adds a stone, so within one search a position always lies at the same ply, and the
/// distance of a win needs no correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub value: Value,
    pub bound: Bound,
    pub depth: u32,
    /// The best move's place in the position's list of moves.
    pub best: usize,
}

impl Entry {
    /// Whether the entry shows that the node lies outside the window. Only a search of the very same
    /// depth counts, so the table never changes a score. A node inside the window is searched again,
    /// because its line is wanted too.
    pub fn settles(&self, depth: u32, window: Window) -> bool {
        let needed = window.bound(self.value.score);
        self.depth == depth && needed != Bound::Exact && (self.bound == needed || self.bound == Bound::Exact)
    }

    fn pack(self) -> u64 {
        let flags = (self.bound as u64) << 1 | u64::from(self.value.proven);
        u64::from(self.value.score as u32)
            | (self.best as u64) << 32
            | u64::from(self.depth) << 48
            | flags << 56
    }

    fn unpack(bits: u64) -> Entry {
        Entry {
            value: Value { score: bits as Score, proven: bits >> 56 & 1 == 1 },
            bound: [Bound::Exact, Bound::Lower, Bound::Upper][(bits >> 57) as usize],
            depth: u32::from((bits >> 48) as u8),
            best: usize::from((bits >> 32) as u16),
        }
    }
}

/// A key and a packed entry. Plain integers let the system hand out zeroed pages only as they are used.
type Slot = [u64; 2];

/// Entries by Zobrist key. A new entry replaces whatever shares its slot. The default holds nothing.
#[derive(Default)]
pub(super) struct Table {
    slots: Vec<Slot>,
    /// Mixed into the stored keys, so that changing it empties the table at no cost.
    salt: u64,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Table, SetupError> {
        let count = megabytes * ((1 << 20) / size_of::<Slot>());
        // `vec!` would abort where this only fails.
        Vec::<Slot>::new().try_reserve_exact(count).map_err(|_| SetupError::BadValue {
            key: "hash".into(),
            value: megabytes.to_string(),
            allowed: "at most the megabytes that are free".into(),
        })?;
        Ok(Table { slots: vec![[0; 2]; count], salt: 0 })
    }

    pub fn clear(&mut self) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.salt = self.salt.wrapping_add(GOLDEN_RATIO);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored_key, bits] = *self.slots.get(self.index(key))?;
        (stored_key == key ^ self.salt).then(|| Entry::unpack(bits))
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = [key ^ self.salt, entry.pack()];
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use wuzi_evaluators::score::win_at;

    use super::*;

    #[test]
    fn an_entry_comes_back_whole_until_the_table_is_cleared() {
        let mut table = Table::new(1).unwrap();
        let value = Value { score: -win_at(7), proven: true };
        let entry = Entry { value, bound: Bound::Upper, depth: 100, best: 483 };
        table.put(u64::MAX, entry);
        assert_eq!((table.get(u64::MAX), table.get(u64::MAX - 1)), (Some(entry), None));
        table.clear();
        assert_eq!(table.get(u64::MAX), None);
    }
}
