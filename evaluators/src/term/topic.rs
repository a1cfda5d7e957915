//! What a term is about, as data.

use serde::Serialize;
use wuzi_board::{Cell, Color, Direction};

use crate::Score;

/// What a term counts. In JSON, `kind` names the variant. Shapes and threats go by their names in the glossary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Topic {
    /// Whatever its name says.
    Other,
    /// A side's live win lines with so many stones, one by one.
    #[non_exhaustive]
    WinLines { side: Color, stones: usize },
    /// The same, two by two.
    #[non_exhaustive]
    WinLinePairs { side: Color, stones: usize },
    /// The one that is left over.
    #[non_exhaustive]
    SingleWinLine { side: Color, stones: usize },
    /// A move changes their number. Each is worth `single`, unless it is one of a `pair`.
    #[non_exhaustive]
    WinLinesChange { side: Color, stones: usize, from: i32, to: i32, single: Score, pair: Option<Score> },
    /// The empty cells on which a side can make a shape.
    #[non_exhaustive]
    CanMake { side: Color, shape: String, kill_level: Option<u8> },
    /// The shape that a side would make on the move's cell. A double threat has no one `direction`.
    #[non_exhaustive]
    Shape {
        role: Role,
        side: Color,
        shape: String,
        kill_level: Option<u8>,
        direction: Option<Direction>,
        rays: Vec<RayReading>,
        percentage: Option<Percentage>,
    },
    /// What a cell's sum loses by being capped at one five.
    #[non_exhaustive]
    Cap { role: Role },
    /// What taking a percentage of each line, and not of their sum, leaves over.
    #[non_exhaustive]
    Rounding { role: Role },
    /// The stretches that spell a string for a side. A move, which has a `role`, makes them or else breaks them.
    #[non_exhaustive]
    Spelt { side: Color, string: String, role: Option<Role>, is_made: bool },
    /// What it changes that only so much of a side's strings count.
    #[non_exhaustive]
    Discount { side: Color, percent: Score },
    /// A sum that is too large for a score, and is held at the largest.
    OutOfRange,
    /// A side's empty cells with these shapes.
    #[non_exhaustive]
    Cells { side: Color, shapes: Vec<String> },
    /// A side's cells that have room and no shape, less its opponent's.
    #[non_exhaustive]
    Room { side: Color },
    /// The mover's strongest threat against the opponent's.
    #[non_exhaustive]
    Initiative { own: String, opposing: String },
    /// The shapes that a move makes.
    #[non_exhaustive]
    Makes { shapes: Vec<String> },
    /// The shapes that it takes from the other side.
    #[non_exhaustive]
    Takes { side: Color, shapes: Vec<String> },
    /// The threats that it makes and stops, when the mover is `calm`, `pressed` or `forced`.
    #[non_exhaustive]
    Timing { pressure: String, makes: String, stops: String },
    /// One cell's share of a network's value, with the stronger side's threat on it.
    #[non_exhaustive]
    Cell { cell: Cell, side: Option<Color>, threat: String },
    /// What a network adds to a move's score.
    Correction,
    /// What no single cell explains.
    Remainder,
}

/// Why a shape counts towards a move's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The mover makes it.
    Attack,
    /// The opponent no longer can.
    Defence,
}

/// What an evaluator read, looking one way from the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RayReading {
    /// Rightwards along a row, or upwards along any other line.
    pub forwards: bool,
    /// The run counters of `points`: own stones, empty cells, own stones and empty cells.
    pub counters: Option<[u32; 4]>,
    /// The ray's class in `rays`.
    pub class: Option<String>,
}

/// The part of a weight that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Percentage {
    /// From 0 to 100.
    pub percent: Score,
    /// The whole weight.
    pub of: Score,
}
