//! One weight as a number to move. Weights differ a thousandfold, so it is roughly the weight's logarithm.

use wuzi_evaluators::Score;
use wuzi_evaluators::weights::NamedWeights;

/// No weight grows more than so many times.
const MOST_GROWTH: Score = 64;
/// The pull back to the start, in wins a trial. Without it, a weight that decides no game would wander far.
const PULL: f64 = 0.05;

pub(super) struct Axis {
    /// Among the file's weights.
    pub place: usize,
    /// Below this size a weight moves evenly, which lets it pass through zero.
    unit: f64,
    start: f64,
    at: f64,
    least: Score,
    most: Score,
}

impl Axis {
    /// One for each weight but the scale. Their ranges are found by asking which values the evaluator `accepts`.
    pub fn all(start: &NamedWeights, accepts: impl Fn(&NamedWeights) -> bool) -> Vec<Axis> {
        let places = Vec::from_iter((0..start.names.len()).filter(|&place| start.names[place] != "scale"));
        let sizes = places.iter().map(|&place| start.values[place].saturating_abs());
        let unit = sizes.filter(|&size| size > 0).min().unwrap_or(1).max(4);
        let axis = |place: usize| {
            let value = start.values[place];
            let far = value.saturating_abs().max(unit).saturating_mul(MOST_GROWTH);
            let [least, most] = [-far, far].map(|far| start.furthest(place, far, &accepts));
            let start = (f64::from(value) / f64::from(unit)).asinh();
            Axis { place, unit: unit.into(), start, at: start, least, most }
        };
        places.iter().copied().map(axis).collect()
    }

    pub fn value(&self, offset: f64) -> Score {
        (((self.at + offset).sinh() * self.unit).round() as Score).clamp(self.least, self.most)
    }

    pub fn step(&mut self, rate: f64, surplus: f64) {
        let [least, most] = [self.least, self.most].map(|end| (f64::from(end) / self.unit).asinh());
        self.at = (self.at + rate * (surplus - PULL * (self.at - self.start))).clamp(least, most);
    }
}
