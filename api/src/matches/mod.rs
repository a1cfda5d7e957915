//! Rated games, and the ratings of saved ones.

mod anchor;
mod sheet;
mod text;

pub use anchor::Anchor;
use serde::Serialize;
use wuzi_lab::arena::{self, Entrant, Merged, Progress, Sprt, Standings, Verdict};
use wuzi_search::{Registry, Stop};

use crate::{Error, Result};

/// Asks who is stronger. Any files and outside engines in it are the caller's choice.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The players and the conditions.
    pub plan: arena::Match,
}

/// Asks for the ratings that follow from saved games.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rate {
    /// The games.
    pub games: Merged,
    /// A test of the first of two players against the second.
    pub sprt: Option<Sprt>,
}

/// Scores and ratings.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Ratings {
    /// Of each player and each pairing.
    #[serde(flatten)]
    pub standings: Standings,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Test>,
    /// The files that could not play. The face that read them fills this in.
    pub skipped: Vec<Skipped>,
    /// Reasons to doubt them.
    #[serde(skip)]
    pub warnings: Vec<String>,
    #[serde(skip)]
    conditions: String,
}

/// A file, or a game of one, that was left out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Skipped {
    /// Its path.
    pub file: String,
    /// What is wrong with it.
    pub reason: String,
}

impl Skipped {
    /// "Skipped a.sgf: …".
    pub fn sentence(&self) -> String {
        wuzi_board::say!("Skipped {file}: {reason}", file = self.file, reason = self.reason)
    }
}

/// Where an SPRT stands.
#[derive(Clone, Copy, Debug, Serialize)]
struct Test {
    #[serde(flatten)]
    sprt: Sprt,
    llr: f64,
    result: TestResult,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum TestResult {
    Undecided,
    #[serde(untagged)]
    Decided(Verdict),
}

impl Match {
    /// A round robin of freestyle on 15x15.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>) -> Match {
        Match { plan: arena::Match::new(entrants) }
    }

    /// Reasons to doubt its result that are known before it is played.
    pub fn warnings(&self) -> Vec<String> {
        let short_list = self.plan.openings.count().filter(|&listed| self.plan.rounds() > listed as u64);
        let repeats = short_list.map(|listed| {
            format!(
                "the openings last for {} games and then come again, turned or mirrored: \
                 the intervals may be too narrow",
                2 * listed
            )
        });
        let of_file = self.plan.openings.warnings().iter().map(|warning| format!("openings: {warning}"));
        of_file.chain(repeats).collect()
    }

    /// Reports after each game. Once stopped, it answers with the finished ones.
    pub fn ask(
        self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Ratings> {
        let standings = self.plan.run(registry, stop, progress)?;
        let ratings = Ratings::new(standings, self.plan.conditions.to_string(), self.plan.sprt);
        Ok(Ratings { warnings: self.warnings(), ..ratings })
    }

    /// The first player's score so far, in one line.
    pub fn progress_line(standings: &Standings, sprt: Option<Sprt>) -> String {
        let score = standings.total(0);
        let elo = score.elo().map(|elo| format!("  Elo {elo}")).unwrap_or_default();
        let llr = sprt.map(|sprt| format!("  LLR {:.2}", sprt.llr(&score))).unwrap_or_default();
        format!("{score}{elo}{llr}  {}", standings.names()[0])
    }
}

impl Rate {
    /// Rates these games, with no test.
    pub fn new(games: Merged) -> Rate {
        Rate { games, sprt: None }
    }

    /// Answers at once.
    pub fn ask(self) -> Result<Ratings> {
        let Merged { standings, conditions, .. } = self.games;
        let players = standings.names().len();
        if standings.games() == 0 {
            return Err(Error::refused(
                "there is no game to rate: each needs a result and two different names",
            ));
        }
        if self.sprt.is_some() && players != 2 {
            return Err(Error::refused(format_args!("an SPRT compares two players, not {players}")));
        }
        let warnings = [
            (
                conditions.len() > 1,
                "the games were played under different conditions, and players go by their names alone",
            ),
            (
                !standings.is_connected(),
                "some groups of players never met, and ratings compare only within a group",
            ),
        ];
        let warnings =
            warnings.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.into()).collect();
        Ok(Ratings { warnings, ..Ratings::new(standings, Vec::from_iter(conditions).join("; "), self.sprt) })
    }
}

impl Ratings {
    /// Whether an SPRT has found that the first player does not lead as was hoped.
    pub fn has_failed(&self) -> bool {
        self.sprt.is_some_and(|test| matches!(test.result, TestResult::Decided(Verdict::Failed)))
    }

    fn new(standings: Standings, conditions: String, sprt: Option<Sprt>) -> Ratings {
        let score = standings.score(0, 1);
        let test = |sprt: Sprt| {
            let result = sprt.verdict(&score).map_or(TestResult::Undecided, TestResult::Decided);
            Test { sprt, llr: sprt.llr(&score), result }
        };
        Ratings { sprt: sprt.map(test), standings, skipped: Vec::new(), warnings: Vec::new(), conditions }
    }
}
