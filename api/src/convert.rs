use serde::Serialize;
use wuzi_board::record::{self, Format, Loss, Record};
use wuzi_board::text::Encoding;

use crate::Result;

/// Asks for games in another format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Convert {
    /// At least one.
    pub games: Vec<Record>,
    /// One that can be written.
    pub format: Format,
    /// For the comments and labels of a RenLib library. By default it is that of the games' file.
    pub code_page: Option<Encoding>,
}

/// The games as a file's text.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Converted {
    /// How many it holds.
    pub games: usize,
    /// What the format cannot hold, in words.
    pub lost: Vec<String>,
    /// Whether a library's text is UTF-8 for want of a code page, and so garbled in RenLib.
    #[serde(skip)]
    pub lacks_code_page: bool,
    /// The file, if it is text. A face that has saved it takes it out.
    pub text: Option<String>,
    /// The same as bytes, which is all there is of a library.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

impl Convert {
    /// Writes these games in this format.
    pub fn new(games: Vec<Record>, format: Format) -> Convert {
        Convert { games, format, code_page: None }
    }

    /// Answers at once.
    pub fn ask(&self) -> Result<Converted> {
        let written = record::write_in(&self.games, self.format, self.code_page)?;
        let games = if written.losses.contains(&Loss::LaterGames) { 1 } else { self.games.len() };
        Ok(Converted {
            games,
            lacks_code_page: written.losses.contains(&Loss::CodePage),
            lost: written.losses.iter().map(Loss::to_string).collect(),
            text: (self.format != Format::RenLib).then(|| written.text.clone()),
            bytes: written.into_bytes(),
        })
    }
}
