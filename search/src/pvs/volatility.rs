//! How far a search is likely to move a static eval in one direction: its risk, or its promise.

use super::units::Odds;

/// So many steps multiply the likely distance by e.
const STEPS_IN_E_FOLD: i32 = 4;
/// 256 times e to the power of each volatility that four bits can hold, from -8 steps to 7.
const FACTORS: [i32; 16] = [35, 44, 57, 73, 94, 121, 155, 199, 256, 329, 422, 542, 696, 894, 1147, 1473];

/// In the steps of an [`Appraisal`](wuzi_evaluators::Appraisal). The default is the usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Volatility(i8);

impl Volatility {
    #[inline]
    pub(super) fn new(steps: i8) -> Volatility {
        Volatility(steps.clamp(-8, 7))
    }

    #[inline]
    pub(super) fn bits(self) -> u32 {
        (self.0 + 8) as u32 & 15
    }

    /// From the lowest four.
    #[inline]
    pub(super) fn from_bits(bits: u32) -> Volatility {
        Volatility((bits & 15) as i8 - 8)
    }

    /// So much for each factor of e above the usual.
    #[inline]
    pub(super) fn times(self, per_e_fold: i32) -> i32 {
        per_e_fold * i32::from(self.0) / STEPS_IN_E_FOLD
    }

    /// The distance that is as hard to cover here as `usual` is elsewhere.
    #[inline]
    pub(super) fn stretched(self, usual: Odds) -> Odds {
        (i64::from(usual) * i64::from(FACTORS[self.bits() as usize]) / 256) as Odds
    }

    /// The distance that is as hard to cover elsewhere as `distance` is here.
    #[inline]
    pub(super) fn as_usual(self, distance: Odds) -> Odds {
        Volatility::new(-self.0).stretched(distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_steps_stretch_a_distance_by_e() {
        for steps in -8..=7 {
            let volatility = Volatility::new(steps);
            assert_eq!(volatility.stretched(256), (256.0 * (f64::from(steps) / 4.0).exp()).round() as Odds);
            assert_eq!(Volatility::from_bits(volatility.bits() | 0xf0), volatility);
        }
        assert_eq!(Volatility::new(4).as_usual(696), 255);
        assert_eq!([i8::MIN, i8::MAX].map(|steps| Volatility::new(steps).times(4)), [-8, 7]);
    }
}
