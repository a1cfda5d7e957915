use std::str::FromStr;

use serde::Serialize;
use wuzi_board::text::excerpt;

use super::Score;
use super::elo::share_of;
use crate::arena::error::{ArenaError, invalid};

const USUAL_RISK: f64 = 0.05;
const MOST_ELO: f64 = 1000.0;

/// A sequential probability ratio test: is the first player's lead `elo0`, or `elo1`?
///
/// It is written `ELO0,ELO1[,ALPHA,BETA]`. Alpha is the risk of passing a player whose lead is `elo0`,
/// and beta of failing one whose lead is `elo1`; both are 0.05 unless given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    alpha: f64,
    beta: f64,
}

/// What an [`Sprt`] decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The games speak for the higher lead.
    Passed,
    /// The games speak for the lower lead.
    Failed,
}

impl Sprt {
    /// The two leads that it chooses between.
    pub fn leads(&self) -> (f64, f64) {
        (self.elo0, self.elo1)
    }

    /// The generalised log-likelihood ratio of the whole pairs: each lead is given its likeliest results.
    pub fn llr(&self, score: &Score) -> f64 {
        misfit(score.pairs(), share_of(self.elo0)) - misfit(score.pairs(), share_of(self.elo1))
    }

    /// The ratios at which it fails and passes.
    pub fn bounds(&self) -> (f64, f64) {
        ((self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln())
    }

    /// The decision, once there is one.
    pub fn verdict(&self, score: &Score) -> Option<Verdict> {
        let (llr, (fail, pass)) = (self.llr(score), self.bounds());
        (llr <= fail || llr >= pass).then_some(if llr >= pass { Verdict::Passed } else { Verdict::Failed })
    }
}

/// How much log-likelihood the pairs lose if their mean share of the points must be `mean`.
///
/// The likeliest chances are then `frequency / (1 + λ·(share − mean))`, with the Lagrange multiplier λ that
/// makes this loss largest. At either end of λ's range, the rest goes to a result that was never seen.
fn misfit(pairs: [u64; 5], mean: f64) -> f64 {
    let seen = (0..5)
        .filter(|&halves| pairs[halves] > 0)
        .map(|halves| (pairs[halves] as f64, halves as f64 / 4.0 - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        let slope: f64 = seen.clone().map(|(count, excess)| count * excess / (1.0 + middle * excess)).sum();
        *if slope > 0.0 { &mut low } else { &mut high } = middle;
    }
    seen.map(|(count, excess)| count * ((low + high) / 2.0 * excess).ln_1p()).sum::<f64>() + 0.0
}

impl FromStr for Sprt {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Sprt, ArenaError> {
        let numbers: Result<Vec<f64>, _> = text.split(',').map(|number| number.trim().parse()).collect();
        let sprt = match numbers.as_deref() {
            Ok(&[elo0, elo1]) => Sprt { elo0, elo1, alpha: USUAL_RISK, beta: USUAL_RISK },
            Ok(&[elo0, elo1, alpha, beta]) => Sprt { elo0, elo1, alpha, beta },
            _ => {
                return invalid(format!(
                    "an SPRT is ELO0,ELO1[,ALPHA,BETA], as in 0,10, not '{}'",
                    excerpt(text)
                ));
            }
        };
        if !(-MOST_ELO <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= MOST_ELO) {
            invalid(format!("ELO0 must be below ELO1, and both within {MOST_ELO} of zero"))
        } else if ![sprt.alpha, sprt.beta].iter().all(|&risk| 0.0 < risk && risk < 0.5) {
            invalid("ALPHA and BETA lie between 0 and 0.5")
        } else {
            Ok(sprt)
        }
    }
}
