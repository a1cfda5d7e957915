//! The reasons for a score.

mod drawing;
mod sentence;
mod topic;

pub(crate) use drawing::{Stretch, draw};
use serde::Serialize;
pub use topic::{Percentage, RayReading, Role, Topic};
use wuzi_board::{Board, Cell};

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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Term {
    /// What is counted, in the game's words.
    pub name: String,
    /// Its share of the score.
    pub value: Score,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    /// How often it occurs, where the value is a count times a weight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<i32>,
    /// What each occurrence is worth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<Score>,
    /// The win lines or rays behind it, each as its cells from one end to the other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Vec<Cell>>,
    /// Its line as in `· X X * · O`: see [`Term::LEGEND`]. A double threat has two, and a count shows its first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawings: Vec<String>,
    /// How the value came about, where the name does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub working: Option<String>,
    /// The facts that `name` and `working` are made from.
    #[serde(flatten)]
    pub topic: Topic,
}

impl Term {
    /// How to read [`drawings`](Term::drawings).
    pub const LEGEND: &str =
        "X Black, O White, * the move, · empty, | the edge; from the left, or from below";

    /// A term about no cell in particular.
    pub fn new(name: impl Into<String>, value: Score) -> Term {
        Term { name: name.into(), ..Term::about(Topic::Other, value) }
    }

    pub(crate) fn about(topic: Topic, value: Score) -> Term {
        let (name, working) = (topic.name(), topic.working());
        let (cells, lines, drawings) = (Vec::new(), Vec::new(), Vec::new());
        Term { name, value, cells, count: None, weight: None, lines, drawings, working, topic }
    }

    /// So many of what this term is one of.
    pub(crate) fn times(self, count: i32) -> Term {
        Term { count: Some(count), weight: Some(self.value), value: count * self.value, ..self }
    }

    /// A term worth `count` times `weight`.
    pub fn counted(name: impl Into<String>, count: i32, weight: Score) -> Term {
        Term::new(name, weight).times(count)
    }

    /// Names the cells that the term is about.
    pub fn with_cells(self, cells: impl IntoIterator<Item = Cell>) -> Term {
        Term { cells: cells.into_iter().collect(), ..self }
    }

    /// Names the lines that the term is about.
    pub fn with_lines(self, lines: impl IntoIterator<Item = Vec<Cell>>) -> Term {
        Term { lines: lines.into_iter().collect(), ..self }
    }

    /// Draws its first line, unless it has a drawing already.
    pub fn drawn(mut self, board: &Board, subject: Subject) -> Term {
        if let ([], [line, ..]) = (&self.drawings[..], &self.lines[..]) {
            let marked = if let Subject::Move(cell) = subject { Some(cell) } else { None };
            let cells = line.iter().map(|&cell| board.contains(cell).then_some(cell));
            self.drawings.push(draw(board, cells, marked));
        }
        self
    }

    /// Adds these lines, and draws them if they are its first.
    pub(crate) fn add_lines(&mut self, board: &Board, stretches: &[Stretch]) {
        if self.drawings.is_empty() {
            self.drawings.extend(stretches.iter().map(|it| it.drawing(board)));
        }
        self.lines.extend(stretches.iter().map(|it| it.cells(board)));
    }
}
