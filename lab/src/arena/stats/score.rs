use std::fmt;

use super::elo::{Elo, Z, elo_of};

/// One player's results against another, or against several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Every game, by its half points.
    games: [u64; 3],
    /// The games whose twin is missing, by their half points.
    singles: [u64; 3],
    /// Whole pairs, by their half points.
    pairs: [u64; 5],
    /// The pairs in which each player won a game.
    pub(super) splits: u64,
}

/// The mean share of the points, and how far it can be trusted.
pub(super) struct Sample {
    pub(super) mean: f64,
    /// How many tosses of a coin would tell as much.
    pub(super) tosses: f64,
}

impl Score {
    /// Counts a game by its half points. `twin` is those of the other game of its pair, if that is counted.
    pub(in crate::arena) fn add(&mut self, halves: usize, twin: Option<usize>) {
        self.games[halves] += 1;
        match twin {
            Some(twin) => {
                self.singles[twin] -= 1;
                self.pairs[twin + halves] += 1;
                self.splits += u64::from(twin.abs_diff(halves) == 2);
            }
            None => self.singles[halves] += 1,
        }
    }

    pub(crate) fn plus(self, other: Score) -> Score {
        Score {
            games: std::array::from_fn(|at| self.games[at] + other.games[at]),
            singles: std::array::from_fn(|at| self.singles[at] + other.singles[at]),
            pairs: std::array::from_fn(|at| self.pairs[at] + other.pairs[at]),
            splits: self.splits + other.splits,
        }
    }

    /// The same games as the opponent sees them.
    pub(in crate::arena) fn reversed(mut self) -> Score {
        self.games.reverse();
        self.singles.reverse();
        self.pairs.reverse();
        self
    }

    /// Games won.
    pub fn wins(&self) -> u64 {
        self.games[2]
    }

    /// Games drawn.
    pub fn draws(&self) -> u64 {
        self.games[1]
    }

    /// Games lost.
    pub fn losses(&self) -> u64 {
        self.games[0]
    }

    /// Games played.
    pub fn games(&self) -> u64 {
        self.games.iter().sum()
    }

    /// One for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.wins() as f64 + self.draws() as f64 / 2.0
    }

    /// The share of the points, from 0 to 1; a half before any game.
    pub fn share(&self) -> f64 {
        if self.games() == 0 { 0.5 } else { self.points() / self.games() as f64 }
    }

    /// How many pairs of games brought 0, ½, 1, 1½ and 2 points.
    pub fn pairs(&self) -> [u64; 5] {
        self.pairs
    }

    /// The lead over the opponent, once there is a game.
    ///
    /// The interval is Wilson's, which holds near a sweep too, narrowed by what the pairs have in common.
    pub fn elo(&self) -> Option<Elo> {
        let Sample { mean, tosses } = self.sample()?;
        let pull = Z * Z / tosses;
        let middle = (mean + pull / 2.0) / (1.0 + pull);
        let reach = (pull * mean * (1.0 - mean) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let share = if mean == 0.0 || mean == 1.0 { self.share_with_a_draw() } else { mean };
        Some(Elo::new(elo_of(share), elo_of(middle - reach), elo_of(middle + reach), mean))
    }

    fn share_with_a_draw(&self) -> f64 {
        (self.points() + 0.5) / (self.games() + 1) as f64
    }

    pub(super) fn sample(&self) -> Option<Sample> {
        let count = self.singles.iter().chain(&self.pairs).sum::<u64>() as f64;
        if count == 0.0 {
            return None;
        }
        let (mean, games_each) = (self.share(), self.games() as f64 / count);
        let squares = |counts: &[u64], games: f64| -> f64 {
            let surprise = |halves: usize| (halves as f64 / 2.0 - games * mean) / games_each;
            counts.iter().enumerate().map(|(halves, &count)| count as f64 * surprise(halves).powi(2)).sum()
        };
        // One more observation, as likely won as lost, keeps a short run of equal results from looking certain.
        let eased = (count * mean + 0.5) / (count + 1.0);
        let easing = count * (mean - eased).powi(2) + (eased.powi(2) + (1.0 - eased).powi(2)) / 2.0;
        let variance = (squares(&self.singles, 1.0) + squares(&self.pairs, 2.0) + easing) / (count + 1.0);
        Some(Sample { mean, tosses: count * eased * (1.0 - eased) / variance })
    }
}

/// Wins, draws and losses: `+12 =3 -5`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("+{} ={} -{}", self.wins(), self.draws(), self.losses()))
    }
}
