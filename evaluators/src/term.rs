use serde::Serialize;
use wuzi_board::Cell;

use crate::Score;

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The score of the position.
    Position,
    /// The score of a move on this empty cell.
    Move(Cell),
}

/// One reason for a score. A score's terms add up to it exactly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Term {
    /// What is counted, in the game's words.
    pub name: String,
    /// Its share of the score.
    pub value: Score,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    /// How often it occurs, where the value is a count times a weight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<i32>,
    /// What each occurrence is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<Score>,
    /// The win lines or rays behind it, each as its cells from one end to the other.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Vec<Cell>>,
}

impl Term {
    /// A term about no cell in particular.
    pub fn new(name: impl Into<String>, value: Score) -> Term {
        Term { name: name.into(), value, cells: Vec::new(), count: None, weight: None, lines: Vec::new() }
    }

    /// A term worth `count` times `weight`.
    pub fn counted(name: impl Into<String>, count: i32, weight: Score) -> Term {
        Term { count: Some(count), weight: Some(weight), ..Term::new(name, count * weight) }
    }

    /// Names the cells that the term is about.
    pub fn with_cells(self, cells: impl IntoIterator<Item = Cell>) -> Term {
        Term { cells: cells.into_iter().collect(), ..self }
    }

    /// Names the lines that the term is about.
    pub fn with_lines(self, lines: impl IntoIterator<Item = Vec<Cell>>) -> Term {
        Term { lines: lines.into_iter().collect(), ..self }
    }
}
