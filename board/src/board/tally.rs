use crate::{ByColor, Cell, CellSet, Color, Prospect, Threat};

const WEAKEST: u32 = Threat::DoubleThree as u32;

/// What a cell of each threat adds to a side's counts.
const UNITS: [u128; 16] = {
    let (mut units, mut threat) = ([0; 16], WEAKEST);
    while threat <= Threat::Five as u32 {
        units[threat as usize] = 1 << (u16::BITS * (threat - WEAKEST));
        threat += 1;
    }
    units
};

/// Where each side's major threats are, and how many there are of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    cells: ByColor<CellSet>,
    /// Sixteen bits for each major threat, with the strongest highest. So they are updated in registers.
    counts: ByColor<u128>,
}

impl Tally {
    #[inline]
    pub(super) fn cells(&self, color: Color) -> &CellSet {
        &self.cells[color]
    }

    #[inline]
    pub(super) fn count(&self, color: Color, threat: Threat) -> usize {
        let place = (threat as u32).checked_sub(WEAKEST);
        place.map_or(0, |place| usize::from((self.counts[color] >> (u16::BITS * place)) as u16))
    }

    #[inline]
    pub(super) fn strongest(&self, color: Color) -> Threat {
        let highest_bit = self.counts[color].checked_ilog2();
        Threat::from_nibble(highest_bit.map_or(0, |bit| WEAKEST + bit / u16::BITS) as u16)
    }

    #[inline]
    pub(super) fn revise(&mut self, cell: Cell, before: Prospect, after: Prospect) {
        for color in Color::ALL {
            let [old, new] = [before, after].map(|it| it.threat_nibble(color));
            self.counts[color] = self.counts[color] - UNITS[old] + UNITS[new];
            self.cells[color].set(cell, new >= WEAKEST as usize);
        }
    }
}
