use crate::{ByColor, Cell, CellSet, Color, Prospect, Threat};

/// Where each side's major threats are, and how many there are of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    cells: ByColor<CellSet>,
    /// Slots of lesser threats take part in updates, which spares a branch, but mean nothing.
    counts: ByColor<[u16; 16]>,
}

impl Tally {
    #[inline]
    pub(super) fn cells(&self, color: Color) -> &CellSet {
        &self.cells[color]
    }

    #[inline]
    pub(super) fn count(&self, color: Color, threat: Threat) -> usize {
        if threat.is_major() { self.counts[color][threat as usize].into() } else { 0 }
    }

    #[inline]
    pub(super) fn strongest(&self, color: Color) -> Threat {
        let majors = Threat::DoubleThree as u16..=Threat::Five as u16;
        let if_present = |threat: u16| threat * u16::from(self.counts[color][usize::from(threat)] != 0);
        Threat::from_nibble(majors.map(if_present).fold(0, u16::max))
    }

    #[inline]
    pub(super) fn revise(&mut self, cell: Cell, before: Prospect, after: Prospect) {
        for color in Color::ALL {
            let (old, new) = (before.threat(color), after.threat(color));
            let counts = &mut self.counts[color];
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            self.cells[color].set(cell, new.is_major());
        }
    }
}
