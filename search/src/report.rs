//! What a search found.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;
use wuzi_board::Cell;
use wuzi_evaluators::{Score, score};

/// A root move, its score, and the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Variation {
    #[serde(rename = "move")]
    cell: Cell,
    score: Score,
    win_in: Option<i32>,
    proven: bool,
    pv: Vec<Cell>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    visits: Option<Visits>,
}

/// What a Monte Carlo tree search knows of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Visits {
    /// The simulations that began with it.
    pub visits: u32,
    /// Their mean value for the side to move, from 0 to 1.
    pub mean: Option<f32>,
    /// Its share of the policy, if the search has one.
    pub prior: Option<f32>,
}

impl Variation {
    /// `pv` starts with the root move. A win or loss is `proven` if no defence was left out.
    ///
    /// # Panics
    /// If `pv` is empty.
    pub fn new(pv: Vec<Cell>, score: Score, proven: bool) -> Variation {
        let (cell, win_in) = (*pv.first().expect("a variation starts with its move"), score::win_in(score));
        Variation { cell, score, win_in, proven: proven && win_in.is_some(), pv, visits: None }
    }

    /// Adds its visits, which then rank it among the lines that are not decided.
    pub fn with_visits(self, visits: Visits) -> Variation {
        Variation { visits: Some(visits), ..self }
    }

    /// Its visits, if it comes from a Monte Carlo tree search.
    pub fn visits(&self) -> Option<Visits> {
        self.visits
    }

    /// The same line, turned or mirrored.
    pub(crate) fn with_pv(&self, pv: Vec<Cell>) -> Variation {
        Variation { cell: pv[0], pv, ..*self }
    }

    /// The best line has the least.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        Reverse((self.win_in.map_or(0, |_| self.score), self.visits.map(|it| it.visits), self.score))
    }

    /// The root move.
    pub fn first_move(&self) -> Cell {
        self.cell
    }

    /// The root move and the expected replies.
    pub fn pv(&self) -> &[Cell] {
        &self.pv
    }

    /// The score for the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Plies to the winning stone: positive if the mover wins, negative if it loses.
    pub fn win_in(&self) -> Option<i32> {
        self.win_in
    }

    /// Whether it is a win or loss in which no defence was left out by width, pruning or a rule of thumb.
    pub fn proven(&self) -> bool {
        self.proven
    }
}

/// A search's answer, or its progress so far. It serialises as the JSON of `wuzi best`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Report {
    #[serde(flatten)]
    best: Variation,
    depth: u32,
    nodes: u64,
    time_ms: u64,
    variations: Vec<Variation>,
    #[serde(skip)]
    time: Duration,
}

impl Report {
    /// Of equal `variations`, the first stays first.
    pub(crate) fn new(mut variations: Vec<Variation>, depth: u32, nodes: u64, time: Duration) -> Report {
        variations.sort_by_key(Variation::rank);
        let best = variations.first().expect("a searcher always answers").clone();
        Report { best, depth, nodes, time_ms: time.as_millis() as u64, variations, time }
    }

    /// The best variation.
    pub fn best(&self) -> &Variation {
        &self.best
    }

    /// The move to play.
    pub fn best_move(&self) -> Cell {
        self.best().first_move()
    }

    /// The best variation's score.
    pub fn score(&self) -> Score {
        self.best().score()
    }

    /// The best variation's [`win_in`](Variation::win_in).
    pub fn win_in(&self) -> Option<i32> {
        self.best().win_in()
    }

    /// Up to as many variations as were asked for, best first.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// The deepest search that was completed, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Positions visited, leaves included; or simulations.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it took.
    pub fn time(&self) -> Duration {
        self.time
    }
}
