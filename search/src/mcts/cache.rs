//! Leaves by their position's key. A third of a long search's leaves are transpositions of earlier ones.

use std::collections::HashMap;

use wuzi_board::Cell;

use super::game::Leaf;
use super::node::EDGE_BYTES;

/// With the map's spare room and the allocator's share. It is fixed, so that every machine forgets alike.
const ENTRY_BYTES: usize = 192;

#[derive(Default)]
pub(super) struct Cache {
    leaves: HashMap<u64, Leaf<Cell>>,
    bytes: usize,
}

impl Cache {
    pub fn get(&self, key: u64) -> Option<Leaf<Cell>> {
        self.leaves.get(&key).cloned()
    }

    /// Replaces a leaf that is kept by one with no moves.
    pub fn revise(&mut self, key: u64, terminal: Leaf<Cell>) {
        self.leaves.entry(key).and_modify(|leaf| *leaf = terminal);
    }

    /// A full cache starts again.
    pub fn keep(&mut self, key: u64, leaf: &Leaf<Cell>, max_bytes: usize) {
        if self.bytes >= max_bytes {
            self.leaves.clear();
            self.bytes = 0;
        }
        self.leaves.entry(key).or_insert_with(|| {
            self.bytes += ENTRY_BYTES + EDGE_BYTES * leaf.moves.len();
            leaf.clone()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_forgets_the_old_leaves() {
        let mut cache = Cache::default();
        (0..25).for_each(|key| cache.keep(key, &Leaf::terminal(0.5, None), 10 * ENTRY_BYTES));
        assert_eq!(Vec::from_iter((0..25).filter(|&key| cache.get(key).is_some())), [20, 21, 22, 23, 24]);
    }
}
