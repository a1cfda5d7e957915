//! `pattern`'s weights, and their binary file.

use std::sync::Arc;

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};
use wuzi_board::{Color, Combination, Rule};

use super::{Feature, Perspective, SCALE, editable};
use crate::envelope::{EnvelopeError, Format};
use crate::{Score, SetupError};

const FORMAT: Format = Format::new(*b"WUZIPATT", "pattern weights", 1);

/// Turns a search's score into the share of points that such positions brought in self-play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    slope: f32,
    bias: f32,
}

impl Calibration {
    /// The curve `1 / (1 + exp(-(slope * lead + bias)))`.
    pub fn new(slope: f32, bias: f32) -> Calibration {
        Calibration { slope, bias }
    }

    /// The mover's expected points, from 0 to 1. `lead` is a score divided by its evaluator's scale.
    pub fn win_rate(self, lead: f64) -> f64 {
        1.0 / (1.0 + (-(f64::from(self.slope) * lead + f64::from(self.bias))).exp())
    }
}

/// A weight for every [`Feature`] of every [`Perspective`], and a [`Calibration`] for every rule and colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    perspectives: Vec<Vec<i16>>,
    calibrations: Vec<[Calibration; 2]>,
}

impl Weights {
    /// The weights that `pattern` plays with.
    pub fn built_in() -> Arc<Weights> {
        static BUILT_IN: Lazy<Arc<Weights>> = Lazy::new(|| {
            Arc::new(
                Weights::from_bytes(include_bytes!("pattern.weights"))
                    .expect("the built-in weights are whole"),
            )
        });
        Arc::clone(&BUILT_IN)
    }

    /// Rounds fitted weights, which are in natural logarithms of odds. A move far from everything then scores 0.
    pub fn from_fn(
        weight: impl Fn(Perspective, Feature) -> f32,
        calibration: impl Fn(Rule, Color) -> Calibration,
    ) -> Weights {
        let rounded = |perspective, feature: Feature| {
            let base = feature.baseline().map_or(0.0, |baseline| weight(perspective, baseline));
            ((weight(perspective, feature) - base) * SCALE as f32).round() as i16
        };
        let perspectives = Perspective::ALL
            .iter()
            .map(|&perspective| Feature::all().map(|feature| rounded(perspective, feature)).collect());
        let calibrations = Rule::ALL.iter().map(|&rule| Color::ALL.map(|color| calibration(rule, color)));
        Weights { perspectives: perspectives.collect(), calibrations: calibrations.collect() }
            .with_dead_cells_worthless()
    }

    /// The mean of several fits, or none of none.
    pub fn mean(fits: &[Weights]) -> Option<Weights> {
        let mean = |value: &dyn Fn(&Weights) -> f32| fits.iter().map(value).sum::<f32>() / fits.len() as f32;
        let weight = |perspective, feature| mean(&|fit| fit.get(perspective, feature) as f32 / SCALE as f32);
        let calibration = |rule, color| Calibration {
            slope: mean(&|fit| fit.calibration(rule, color).slope),
            bias: mean(&|fit| fit.calibration(rule, color).bias),
        };
        (!fits.is_empty()).then(|| Weights::from_fn(weight, calibration))
    }

    /// Reads a file from `wuzi train`, or an edited copy of what `wuzi weights pattern` prints.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, SetupError> {
        let weights = match FORMAT.open::<Weights>(bytes) {
            Ok(weights) => weights.for_every_rule().ok_or(EnvelopeError::Damaged.to_string()),
            Err(EnvelopeError::Foreign(_)) if !bytes.starts_with(b"WUZI") => editable::read(bytes),
            Err(error) => Err(error.to_string()),
        };
        weights.map(Weights::with_dead_cells_worthless).map_err(SetupError::Weights)
    }

    /// The binary file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(self)
    }

    /// One weight, in the units of `pattern`'s scores.
    #[inline]
    pub fn get(&self, perspective: Perspective, feature: Feature) -> Score {
        self.perspectives[perspective as usize][feature.index()].into()
    }

    /// The win rates of this side under this rule.
    pub fn calibration(&self, rule: Rule, color: Color) -> Calibration {
        self.calibrations[rule as usize][color as usize]
    }

    pub(super) fn set(&mut self, perspective: Perspective, feature: Feature, weight: i16) {
        self.perspectives[perspective as usize][feature.index()] = weight;
    }

    pub(super) fn of_perspective(&self, perspective: Perspective) -> &[i16] {
        &self.perspectives[perspective as usize]
    }

    /// Stored weights, if they are sound. A rule that is newer than their file gets those of freestyle.
    pub(crate) fn for_every_rule(mut self) -> Option<Weights> {
        self.perspectives.resize(Perspective::ALL.len(), self.perspectives.first()?.clone());
        self.calibrations.resize(Rule::ALL.len(), *self.calibrations.first()?);
        self.perspectives
            .iter()
            .all(|it| it.len() == Feature::COUNT)
            .then(|| self.with_dead_cells_worthless())
    }

    /// A taken cell reads as four dead lines, so the running sums are right only if that is worth nothing.
    fn with_dead_cells_worthless(mut self) -> Weights {
        for &perspective in Perspective::ALL {
            self.set(perspective, Feature::Own(Combination::default()), 0);
            self.set(perspective, Feature::Opposing(Combination::default()), 0);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_from_before_a_rule_was_added_still_loads() {
        let mut stored = Weights::clone(&Weights::built_in());
        stored.perspectives.pop();
        stored.calibrations.pop();
        let loaded = Weights::from_bytes(&stored.to_bytes()).unwrap();
        assert_eq!(loaded.perspectives, [&stored.perspectives[..], &stored.perspectives[..1]].concat());
        assert_eq!(
            loaded.calibration(Rule::Renju, Color::White),
            stored.calibration(Rule::Freestyle, Color::White)
        );
    }
}
