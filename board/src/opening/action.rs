use std::fmt;
use std::str::FromStr;

use super::OpeningError;
use crate::{Cell, say, text};

/// One step of an opening. As a word it is a cell, `stay`, `swap`, `more` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Places a stone, offers a fifth move, or keeps one.
    Stone(Cell),
    /// Keeps the colours.
    Stay,
    /// Exchanges the colours. The stones stay.
    Swap,
    /// The third way: two more stones under Swap2, and ten fifth moves under Taraguchi-10.
    More,
    /// Says how many fifth moves are to be offered.
    Declare(usize),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Stone(cell) => cell.fmt(f),
            Action::Stay => f.pad("stay"),
            Action::Swap => f.pad("swap"),
            Action::More => f.pad("more"),
            Action::Declare(count) => count.fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = OpeningError;

    fn from_str(word: &str) -> Result<Action, OpeningError> {
        let word = text::folded(word.trim());
        let named = [Action::Stay, Action::Swap, Action::More].into_iter().find(|it| it.to_string() == word);
        named.or(word.parse().ok().map(Action::Declare)).or(word.parse().ok().map(Action::Stone)).ok_or_else(
            || {
                OpeningError(say!(
                    "'{word}' is no cell or number, nor stay, swap or more",
                    word = text::excerpt(&word)
                ))
            },
        )
    }
}
