use serde::Serialize;
use wuzi_board::record::{self, Format, Loss, Record};

use crate::Result;

/// Asks for games in another format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Convert {
    /// At least one.
    pub games: Vec<Record>,
    /// One that can be written.
    pub format: Format,
}

/// The games as a file's text.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Converted {
    /// How many it holds.
    pub games: usize,
    /// What the format cannot hold, in words.
    pub lost: Vec<String>,
    /// The file. A face that has saved it takes it out.
    pub text: Option<String>,
}

impl Convert {
    /// Writes these games in this format.
    pub fn new(games: Vec<Record>, format: Format) -> Convert {
        Convert { games, format }
    }

    /// Answers at once.
    pub fn ask(&self) -> Result<Converted> {
        let written = record::write(&self.games, self.format)?;
        let games = if written.losses.contains(&Loss::LaterGames) { 1 } else { self.games.len() };
        Ok(Converted {
            games,
            lost: written.losses.iter().map(Loss::to_string).collect(),
            text: Some(written.text),
        })
    }
}
