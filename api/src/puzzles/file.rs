//! Puzzles as SGF: set-up stones, and a `WP` property with what is known of them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use wuzi_board::record::{self, NodeId, Overrides, Record};
use wuzi_board::{Board, Cell, say};

use super::{Puzzle, Theme};
use crate::{Error, Result};

const PROPERTY: &str = "WP";
const VERSION: u64 = 1;

/// The manual has the commands that made them.
static BUILT_IN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let files = [&include_bytes!("freestyle.sgf")[..], include_bytes!("renju.sgf")];
    let games = files
        .into_iter()
        .flat_map(|file| record::read(file, Overrides::default()))
        .flat_map(|it| it.into_games());
    games.filter_map(|game| Puzzle::stored_in(&game).ok()?).collect()
});

#[derive(Serialize, Deserialize)]
struct Facts {
    version: u64,
    theme: Theme,
    difficulty: u32,
    solutions: Vec<Cell>,
}

impl Puzzle {
    /// wuzi's own, under freestyle and Renju on 15x15.
    pub fn built_in() -> &'static [Puzzle] {
        &BUILT_IN
    }

    /// As a game of a file. No move follows the stones, so nothing gives the answer away.
    pub fn sgf(&self) -> Result<String> {
        let board = self.game.board()?;
        let mut record = Record::from_board(&Board::from_stones(
            self.size,
            self.rule,
            board.all_stones(),
            board.to_move(),
        )?);
        let facts = Facts {
            version: VERSION,
            theme: self.theme,
            difficulty: self.difficulty,
            solutions: self.solutions.clone(),
        };
        record.set_property(
            NodeId::ROOT,
            PROPERTY,
            &serde_json::to_string(&facts).expect("plain data serialises"),
        );
        self.source.iter().for_each(|source| record.set_property(NodeId::ROOT, "SO", source));
        Ok(record.to_sgf())
    }

    /// None if [`sgf`](Puzzle::sgf) did not write this game.
    pub(super) fn stored_in(record: &Record) -> Result<Option<Puzzle>> {
        let Some(text) = record.property(NodeId::ROOT, PROPERTY) else { return Ok(None) };
        let facts: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        if let Some(version) = facts["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(Error::refused(say!(
                "it is a puzzle of version {version}, and needs a newer wuzi",
                version
            )));
        }
        let (facts, board) =
            (serde_json::from_value::<Facts>(facts).ok(), record.main_line().board().start());
        let source = record.property(NodeId::ROOT, "SO").map(String::from);
        Ok(facts.map(|it| Puzzle { source, ..Puzzle::new(&board, it.solutions, it.theme, it.difficulty) }))
    }
}
