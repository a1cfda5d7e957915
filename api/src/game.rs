//! A game in a few short texts, as a link holds it.

use serde::{Deserialize, Serialize};
use wuzi_board::notation::{parse_moves, parse_turns, write_moves};
use wuzi_board::{Board, Color, DEFAULT_SIZE, say};

use crate::{Error, Result};

/// A game and a place in it. Its fields are checked when a board is made of it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    rule: Option<String>,
    #[cfg_attr(feature = "typescript", ts(as = "usize"))]
    size: Option<usize>,
    /// Stones that were set up before the first move.
    black: String,
    white: String,
    /// Who makes the first move.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    first: Option<String>,
    moves: String,
    /// How many of the moves are on the board, if not all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
}

impl Game {
    /// The game that led to a board.
    pub fn of(board: &Board) -> Game {
        let start = board.start();
        let loose = |color| write_moves(&start.stones(color).iter().collect::<Vec<_>>());
        Game {
            rule: Some(board.rule().to_string()),
            size: Some(board.size()),
            black: loose(Color::Black),
            white: loose(Color::White),
            first: Some(start.to_move().to_string().to_lowercase()),
            moves: write_moves(&board.turns()),
            ply: None,
        }
    }

    /// The same game with nothing left out, and spelt in one way.
    pub fn normalised(&self) -> Result<Game> {
        let end = self.end()?;
        Ok(Game { ply: self.ply.filter(|&ply| ply != end.ply()), ..Game::of(&end) })
    }

    /// The board after all the moves, whatever the ply.
    pub fn end(&self) -> Result<Board> {
        let rule = self.rule.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let first = match self.first.as_deref() {
            None | Some("black") => Color::Black,
            Some("white") => Color::White,
            Some(_) => return Err(Error::refused(say!("first is black or white"))),
        };
        let loose = |list: &str, color| match parse_moves(list) {
            Ok(cells) => Ok(cells.into_iter().map(move |cell| (cell, color))),
            Err(error) => Err(Error::refused(say!("{color}'s loose stones: {error}", color, error))),
        };
        let stones = loose(&self.black, Color::Black)?.chain(loose(&self.white, Color::White)?);
        let start = Board::from_stones(self.size.unwrap_or(DEFAULT_SIZE), rule, stones, first)?;
        Ok(start.after(parse_turns(&self.moves)?)?)
    }

    /// The board at its ply.
    pub fn board(&self) -> Result<Board> {
        let board = self.end()?;
        let ply = self.ply.unwrap_or(board.ply());
        if ply > board.ply() {
            return Err(Error::refused(say!("ply is 0 to {last}, not {ply}", ply, last = board.ply())));
        }
        Ok(board.at_ply(ply))
    }
}
