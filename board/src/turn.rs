use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{BoardError, Cell};

/// What a side does with its turn. It prints as `h8` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Move {
    /// A stone on this cell.
    Stone(Cell),
    /// No stone. Renju allows it, and libraries use it to show a threat.
    Pass,
}

impl Move {
    /// Where the stone goes.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Move::Stone(cell) => Some(cell),
            Move::Pass => None,
        }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Move {
        Move::Stone(cell)
    }
}

impl From<Option<Cell>> for Move {
    fn from(cell: Option<Cell>) -> Move {
        cell.map_or(Move::Pass, Move::Stone)
    }
}

impl PartialEq<Cell> for Move {
    fn eq(&self, cell: &Cell) -> bool {
        self.cell() == Some(*cell)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Stone(cell) => cell.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Move, BoardError> {
        let is_pass = ["pass", "--"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
        if is_pass { Ok(Move::Pass) } else { text.parse().map(Move::Stone) }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
