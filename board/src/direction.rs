use std::fmt;

use serde::Serialize;

/// One of the four lines through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// `-`, forwards to the right.
    Row,
    /// `|`, forwards upwards.
    Column,
    /// `/`, forwards up and to the right.
    Rising,
    /// `\`, forwards up and to the left.
    Falling,
}

impl Direction {
    /// All four, in the order of `direction as usize`.
    pub const ALL: [Direction; 4] =
        [Direction::Row, Direction::Column, Direction::Rising, Direction::Falling];

    /// One step forwards, as columns and rows.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Direction::Row => (1, 0),
            Direction::Column => (0, 1),
            Direction::Rising => (1, 1),
            Direction::Falling => (-1, 1),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Direction::Row => "row",
            Direction::Column => "column",
            Direction::Rising => "rising diagonal",
            Direction::Falling => "falling diagonal",
        })
    }
}
