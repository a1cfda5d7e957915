//! Puzzles: making them, judging a try, and choosing the next.

mod coach;
mod composing;
mod file;
mod guess;
mod making;
mod practice;

pub use guess::{Feedback, Guess, GuessResult};
pub use making::{Made, Puzzles};
pub use practice::{Practice, Try};
use serde::{Deserialize, Serialize};
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, Cell, Color, Rule, Symmetry, say};
pub use wuzi_lab::Theme;

use crate::{Game, positions};

/// A position in which the side to move wins by force, or can stop the opponent from doing so.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Puzzle {
    /// The same for the same stones, however they came there, and however they are turned.
    pub id: String,
    /// As a move list.
    pub position: String,
    /// The rule.
    pub rule: Rule,
    /// The board's width.
    pub size: usize,
    /// The right first moves, the quickest first. Only [`Puzzles::lists_solutions`] makes it more than one.
    pub solutions: Vec<Cell>,
    /// That of the first solution.
    pub theme: Theme,
    /// On the scale of a solver's [rating](Practice::rating).
    pub difficulty: u32,
    /// The position, with any stones that were set up.
    pub game: Game,
    /// The game that it comes from, and the move.
    pub source: Option<String>,
}

impl Puzzle {
    fn new(board: &Board, solutions: Vec<Cell>, theme: Theme, difficulty: u32) -> Puzzle {
        let (rule, size, game) = (board.rule(), board.size(), Game::of(board));
        let turned = |symmetry| {
            let board = board.transformed(symmetry);
            Color::ALL.map(|color| write_moves(&Vec::from_iter(board.stones(color))))
        };
        let stones = Symmetry::all().map(turned).min().unwrap_or_default();
        let id = crc32fast::hash(format!("{rule} {size} {stones:?} {}", board.to_move()).as_bytes());
        let (id, position) = (format!("{id:08x}"), positions::as_moves(board));
        Puzzle { id, position, rule, size, solutions, theme, difficulty, game, source: None }
    }

    /// What is asked, in a sentence.
    pub fn task(&self) -> crate::Result<String> {
        let side = self.game.board()?.to_move();
        Ok(match self.theme {
            Theme::OnlyDefence => say!("{side} to play, and stop {opponent}'s win.", side, opponent = !side),
            _ => say!("{side} to play and win.", side),
        })
    }
}
