use std::f64::consts::LN_10;
use std::fmt;

/// The standard errors on each side of a 95% interval.
pub(super) const Z: f64 = 1.959_964;
/// The Elo that multiplies the odds by e.
pub(super) const ELO_PER_LOGIT: f64 = 400.0 / LN_10;

/// The Elo lead that is expected to take this share of the points.
pub(super) fn elo_of(share: f64) -> f64 {
    ELO_PER_LOGIT * (share / (1.0 - share)).ln()
}

/// The inverse of [`elo_of`].
pub(super) fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + (-elo / ELO_PER_LOGIT).exp())
}

/// An Elo difference or rating, with its 95% interval. Every number in it is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    value: f64,
    low: Option<f64>,
    high: Option<f64>,
}

impl Elo {
    pub(in crate::arena) fn shifted(self, by: f64) -> Elo {
        Elo { value: self.value + by, low: self.low.map(|it| it + by), high: self.high.map(|it| it + by) }
    }

    /// One who has won every game has no upper end, and one who has lost them all no lower.
    pub(super) fn new(value: f64, low: f64, high: f64, share: f64) -> Elo {
        Elo { value, low: (share > 0.0).then_some(low), high: (share < 1.0).then_some(high) }
    }

    /// The estimate. That of a clean sweep counts one more game, drawn.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The interval's lower end, unless every game was lost.
    pub fn low(&self) -> Option<f64> {
        self.low
    }

    /// The interval's upper end, unless every game was won.
    pub fn high(&self) -> Option<f64> {
        self.high
    }

    /// Half the interval's width; after a sweep, the distance to its one end.
    pub fn error(&self) -> f64 {
        let width = self.high.unwrap_or(self.value) - self.low.unwrap_or(self.value);
        if self.low.is_some() && self.high.is_some() { width / 2.0 } else { width }
    }
}

/// `+35 ± 20`, or after a sweep `> +380` or `< -380`.
impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = |elo: f64| elo.round() as i64;
        f.pad(&match (self.low, self.high) {
            (Some(low), None) => format!("> {:+}", whole(low)),
            (None, Some(high)) => format!("< {:+}", whole(high)),
            _ => format!("{:+} ± {}", whole(self.value), whole(self.error())),
        })
    }
}
