//! A file of self-play games. A run writes many, so that it can be stopped, resumed and shared out.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_board::Rule;
use wuzi_board::text::printable;
use wuzi_evaluators::envelope::{EnvelopeError, Format};

use super::LearnError;
use super::game::Game;
use crate::files::{Existing, write_atomically};

const FORMAT: Format = Format::new(*b"WUZIGAME", "self-play games", 2);
/// The same payload. Its version says that its run has shallow openings, and that both sides explore alike.
const FIRST_FORMAT: Format = Format::new(*b"WUZIGAME", "self-play games", 1);
pub(super) const EXTENSION: &str = "games";

/// All that decides a run's games.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Recipe {
    pub rule: Rule,
    pub size: usize,
    pub seed: u64,
    pub player: String,
    /// The checksum of the weights file, if one was given.
    pub weights: Option<u32>,
    /// Whether the run was begun in version 1 of the format.
    #[serde(skip)]
    pub is_version_1: bool,
}

impl Recipe {
    pub(super) fn path_in(&self, folder: &Path, index: usize) -> PathBuf {
        let Recipe { rule, size, seed, .. } = self;
        folder.join(format!("{}{size}-seed{seed}-{index:05}.{EXTENSION}", rule.name()))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Chunk {
    pub recipe: Recipe,
    pub index: usize,
    pub games: Vec<Game>,
}

impl Chunk {
    /// The games that the folder has of this chunk, if any. Those of another recipe are refused,
    /// except that a chunk keeps its own version.
    pub(super) fn begun(folder: &Path, recipe: &Recipe, index: usize) -> Result<Chunk, LearnError> {
        let empty = Chunk { recipe: recipe.clone(), index, games: Vec::new() };
        let path = recipe.path_in(folder, index);
        let chunk = if path.exists() { Chunk::read(&path)? } else { empty };
        let expected = Recipe { is_version_1: chunk.recipe.is_version_1, ..recipe.clone() };
        if chunk.recipe == expected && chunk.index == index {
            return Ok(chunk);
        }
        let player = printable(&chunk.recipe.player);
        let cause = format!(
            "{player} played these games, with other settings or weights: choose another seed or folder"
        );
        Err(LearnError::unusable(&path, cause))
    }

    pub(super) fn read(path: &Path) -> Result<Chunk, LearnError> {
        Chunk::from_bytes(path, &std::fs::read(path).map_err(|error| LearnError::unusable(path, error))?)
    }

    /// The path is only for messages.
    pub(super) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Chunk, LearnError> {
        let sound = |chunk: Chunk| {
            if chunk.games.iter().all(Game::is_sound) { Ok(chunk) } else { Err(EnvelopeError::Damaged) }
        };
        let chunk = FORMAT.version_of(bytes).and_then(|version| {
            let mut chunk: Chunk = FORMAT.open(bytes)?;
            chunk.recipe.is_version_1 = version == 1;
            Ok(chunk)
        });
        chunk.and_then(sound).map_err(|error| LearnError::unusable(path, error))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        if self.recipe.is_version_1 { FIRST_FORMAT } else { FORMAT }.seal(self)
    }

    pub(super) fn write(&self, folder: &Path) -> Result<(), LearnError> {
        let path = &self.recipe.path_in(folder, self.index);
        write_atomically(path, &self.to_bytes(), Existing::Replace)
            .map_err(|error| LearnError::write(path, error))
    }
}
