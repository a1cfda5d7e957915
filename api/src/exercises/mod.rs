//! Exercises that a number stands for, their marking, and the sheet of answers that a student hands in.
//!
//! ```
//! use wuzi_api::exercises::{Attempt, Exercise, Kind};
//! use wuzi_search::Registry;
//!
//! let problem = Exercise { kind: Kind::Score, number: 1 }.problem(&Registry::default())?;
//! let attempt = Attempt { part: "rays".into(), answers: [("score".into(), "120".into())].into() };
//! assert!(problem.mark(&Registry::default(), &attempt)?.right);
//! # Ok::<(), wuzi_api::Error>(())
//! ```

mod dice;
mod missed;
mod score;
mod sheet;
mod tree;
mod ucb;

use std::collections::BTreeMap;
use std::str::FromStr;

pub use missed::MissedMove;
pub use score::CellScore;
use serde::{Deserialize, Serialize};
pub use sheet::{Answered, Graded, Points, Sheet};
pub use tree::TreeValues;
pub use ucb::Bandit;
use wuzi_board::say;
use wuzi_board::text::excerpt;
use wuzi_search::Registry;

use crate::{Error, Explanation, Result};

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A tree's minimax values, and the leaves that alpha-beta skips.
    Tree,
    /// One move's score under each classic.
    Score,
    /// A better move than a classic's.
    Missed,
    /// The child that UCB1 visits next.
    Ucb,
}

/// Everyone who names the same kind and number gets the same problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Exercise {
    /// What it asks for.
    pub kind: Kind,
    /// Its seed.
    pub number: u32,
}

/// What a student is shown. Its JSON holds no answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "one for each Kind")]
pub enum Problem {
    Tree(TreeValues),
    Score(CellScore),
    Missed(MissedMove),
    Ucb(Bandit),
}

/// One try at a part of a problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Attempt {
    /// One of the problem's [`parts`](Problem::parts).
    pub part: String,
    /// What was written in each field.
    pub answers: BTreeMap<String, String>,
}

/// The verdict on an attempt.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Marked {
    /// Whether all of it is right.
    pub right: bool,
    /// The fields that are not.
    pub wrong: Vec<String>,
    /// Why.
    pub reasons: Vec<String>,
    /// The terms of a score that was missed.
    pub explanation: Option<Explanation>,
}

impl Exercise {
    /// A missed move takes a search to find, and the others are made at once.
    pub fn problem(self, registry: &Registry) -> Result<Problem> {
        Ok(match self.kind {
            Kind::Tree => Problem::Tree(TreeValues::new(self.number)?),
            Kind::Score => Problem::Score(CellScore::new(self.number)?),
            Kind::Missed => Problem::Missed(MissedMove::new(registry, self.number)?),
            Kind::Ucb => Problem::Ucb(Bandit::new(self.number)),
        })
    }
}

impl Problem {
    /// The parts that are marked apart. A problem in one piece has one, with no name.
    pub fn parts(&self) -> &'static [&'static str] {
        if let Problem::Score(_) = self { &crate::Compare::CLASSICS } else { &[""] }
    }

    /// An attempt that leaves a field open is refused, since its marks would give the answer away.
    pub fn mark(&self, registry: &Registry, attempt: &Attempt) -> Result<Marked> {
        if !self.parts().contains(&&*attempt.part) {
            return Err(Error::refused(say!(
                "the exercise has no part '{part}'",
                part = excerpt(&attempt.part)
            )));
        }
        match self {
            Problem::Tree(problem) => problem.mark(attempt),
            Problem::Score(problem) => problem.mark(registry, attempt),
            Problem::Missed(problem) => problem.mark(registry, attempt),
            Problem::Ucb(problem) => problem.mark(attempt),
        }
    }
}

impl Attempt {
    fn field<T: FromStr>(&self, name: &str) -> Result<T> {
        let text = self.answers.get(name).map(|text| text.trim().replace('−', "-"));
        let open = || Error::refused(say!("answer every part before you check: {name} is still open", name));
        text.and_then(|text| text.parse().ok()).ok_or_else(open)
    }
}

impl Marked {
    /// From each wrong field and its reason.
    fn of(faults: Vec<(String, String)>) -> Marked {
        let (wrong, reasons): (Vec<_>, _) = faults.into_iter().unzip();
        Marked { right: wrong.is_empty(), wrong, reasons, explanation: None }
    }
}
