use super::Tally;
use crate::{Cell, Outcome, Prospect};

/// Room for a stone's own cell and five on each of its eight rays, rounded up to spare bounds checks.
pub(super) const MAX_CHANGES: usize = 64;

/// A cell whose shapes a move changed. [`Board::prospect`](crate::Board::prospect) has the new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub(super) cell: Cell,
    pub(super) before: Prospect,
}

impl Change {
    /// The cell.
    #[inline]
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What it offered before the move.
    #[inline]
    pub fn before(&self) -> Prospect {
        self.before
    }
}

/// One move or pass, with all that it overwrote.
#[derive(Clone)]
pub(super) struct Turn {
    pub(super) cell: Option<Cell>,
    pub(super) outcome: Option<Outcome>,
    pub(super) tally: Tally,
    pub(super) change_count: usize,
    pub(super) changes: [Change; MAX_CHANGES],
}

/// A stack of turns whose slots are reused, so that a move writes only what it changes.
pub(super) struct History {
    slots: Vec<Turn>,
    len: usize,
}

impl History {
    pub(super) fn with_capacity(turns: usize) -> History {
        History { slots: Vec::with_capacity(turns), len: 0 }
    }

    #[inline]
    pub(super) fn turns(&self) -> &[Turn] {
        &self.slots[..self.len]
    }

    /// The next slot, still holding whatever it held.
    #[inline]
    pub(super) fn push(&mut self) -> &mut Turn {
        if self.len == self.slots.len() {
            self.add_slot();
        }
        self.len += 1;
        &mut self.slots[self.len - 1]
    }

    #[cold]
    fn add_slot(&mut self) {
        let changes = [Change { cell: Cell::A1, before: Prospect::default() }; MAX_CHANGES];
        self.slots.push(Turn {
            cell: None,
            outcome: None,
            tally: Tally::default(),
            change_count: 0,
            changes,
        });
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<&Turn> {
        self.len = self.len.checked_sub(1)?;
        Some(&self.slots[self.len])
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}

/// Keeps the capacity, so that a copy too plays on without allocating.
impl Clone for History {
    fn clone(&self) -> History {
        let mut slots = Vec::with_capacity(self.slots.capacity());
        slots.extend_from_slice(self.turns());
        History { slots, len: self.len }
    }
}
