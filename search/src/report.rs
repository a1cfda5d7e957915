//! What a search found.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;
use wuzi_board::Cell;
use wuzi_evaluators::{Score, score};

/// A root move, its score, and the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "VariationFields"))]
#[serde(into = "VariationFields")]
pub struct Variation {
    pv: Vec<Cell>,
    score: Score,
    proven: bool,
}

impl Variation {
    /// `pv` starts with the root move. A win or loss is `proven` if no defence was left out.
    ///
    /// # Panics
    /// If `pv` is empty.
    pub fn new(pv: Vec<Cell>, score: Score, proven: bool) -> Variation {
        assert!(!pv.is_empty(), "a variation starts with its move");
        Variation { pv, score, proven: proven && score::is_decided(score) }
    }

    /// The root move.
    pub fn first_move(&self) -> Cell {
        self.pv[0]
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
        score::win_in(self.score)
    }

    /// Whether it is a win or loss in which no defence was left out by width, pruning or a rule of thumb.
    pub fn proven(&self) -> bool {
        self.proven
    }
}

/// A search's answer, or its progress so far. It serialises as the JSON of `wuzi best`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "ReportFields"))]
#[serde(into = "ReportFields")]
pub struct Report {
    variations: Vec<Variation>,
    depth: u32,
    nodes: u64,
    time: Duration,
}

impl Report {
    /// Of equal `variations`, the first stays first.
    pub(crate) fn new(mut variations: Vec<Variation>, depth: u32, nodes: u64, time: Duration) -> Report {
        assert!(!variations.is_empty(), "a searcher always answers");
        variations.sort_by_key(|it| Reverse(it.score));
        Report { variations, depth, nodes, time }
    }

    /// The best variation.
    pub fn best(&self) -> &Variation {
        &self.variations[0]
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

    /// Positions visited, leaves included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it took.
    pub fn time(&self) -> Duration {
        self.time
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct VariationFields {
    #[serde(rename = "move")]
    cell: Cell,
    score: Score,
    win_in: Option<i32>,
    proven: bool,
    pv: Vec<Cell>,
}

impl From<Variation> for VariationFields {
    fn from(it: Variation) -> VariationFields {
        VariationFields {
            cell: it.first_move(),
            score: it.score,
            win_in: it.win_in(),
            proven: it.proven,
            pv: it.pv,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReportFields {
    #[serde(flatten)]
    best: VariationFields,
    depth: u32,
    nodes: u64,
    time_ms: u64,
    variations: Vec<Variation>,
}

impl From<Report> for ReportFields {
    fn from(it: Report) -> ReportFields {
        let (best, time_ms) = (it.best().clone().into(), it.time.as_millis() as u64);
        ReportFields { best, depth: it.depth, nodes: it.nodes, time_ms, variations: it.variations }
    }
}
