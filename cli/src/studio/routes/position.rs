//! A game as the page's URL holds it, and the referee's view of it.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wuzi_board::notation::{parse_moves, write_moves};
use wuzi_board::{Board, Cell, Color, DEFAULT_SIZE, Rule};

use crate::draw::words;
use crate::studio::jobs::{Answer, at_once};
use crate::studio::players::within;
use crate::studio::refusal::Asked;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    rule: Option<String>,
    size: Option<usize>,
    /// Stones that were set up before the first move.
    black: String,
    white: String,
    /// Who makes the first move.
    first: Option<String>,
    moves: String,
    /// How many of the moves are on the board, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
}

impl Game {
    /// The game that led to a board, in the form that the page writes in its URL.
    pub fn of(board: &Board) -> Game {
        let start = board.start();
        let loose = |color| write_moves(&start.stones(color).iter().collect::<Vec<_>>());
        Game {
            rule: Some(board.rule().to_string()),
            size: Some(board.size()),
            black: loose(Color::Black),
            white: loose(Color::White),
            first: Some(start.to_move().to_string().to_lowercase()),
            moves: write_moves(&board.moves()),
            ply: None,
        }
    }

    /// The board after all the moves, whatever the ply.
    pub fn end(&self) -> anyhow::Result<Board> {
        let rule = self.rule.as_deref().map(str::parse::<Rule>).transpose()?.unwrap_or_default();
        let first = match self.first.as_deref() {
            None | Some("black") => Color::Black,
            Some("white") => Color::White,
            Some(_) => anyhow::bail!("first is black or white"),
        };
        let loose = |list: &str, color| {
            let cells = parse_moves(list).with_context(|| format!("{color}'s loose stones"))?;
            anyhow::Ok(cells.into_iter().map(move |cell| (cell, color)))
        };
        let stones = loose(&self.black, Color::Black)?.chain(loose(&self.white, Color::White)?);
        let mut board = Board::from_stones(self.size.unwrap_or(DEFAULT_SIZE), rule, stones, first)?;
        for (index, cell) in parse_moves(&self.moves)?.into_iter().enumerate() {
            board.play(cell).with_context(|| format!("move {}", index + 1))?;
        }
        Ok(board)
    }

    /// The board that the page shows.
    pub fn board(&self) -> anyhow::Result<Board> {
        let mut board = self.end()?;
        let ply = within("ply", self.ply.unwrap_or(board.ply()), 0..=board.ply())?;
        while board.ply() > ply {
            board.unmake();
        }
        Ok(board)
    }
}

pub async fn position(Asked(game): Asked<Game>) -> Answer {
    at_once(move || {
        let (end, board) = (game.end()?, game.board()?);
        let played = board.moves();
        let number = |cell: Cell| played.iter().position(|&it| it == cell).map(|index| index + 1);
        let stone = |(cell, color)| json!({ "cell": cell, "color": color, "number": number(cell) });
        let foul = |(cell, _)| json!({ "cell": cell, "reason": words::foul_reason(&board, cell) });
        Ok(json!({
            "game": Game { ply: Some(board.ply()).filter(|&ply| ply < end.ply()), ..Game::of(&end) },
            "line": end.moves(),
            "ply": board.ply(),
            "stones": board.all_stones().map(stone).collect::<Value>(),
            "to_move": board.to_move(),
            "result": board.outcome(),
            "status": words::status(&board),
            "winning_row": board.winning_row(),
            "fouls": board.fouls().filter(|_| board.outcome().is_none()).map(foul).collect::<Value>(),
        }))
    })
    .await
}
