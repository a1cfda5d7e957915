//! The games that a training run reads.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use wuzi_board::{Board, Cell, Rule};

use super::LearnError;
use super::chunk::{Chunk, EXTENSION, Recipe};
use super::game::Game;
use crate::Shard;

/// One game in so many is held out. Positions of one game are alike, so they are never split.
pub(super) const HELD_OUT_EVERY: usize = 20;

/// Self-play games, split into those to learn from and those to check on.
#[derive(Debug, Default)]
pub struct Corpus {
    pub(super) taught: Vec<Game>,
    pub(super) held_out: Vec<Game>,
    /// How many games of each chunk are among them.
    games_of_chunks: HashMap<(Recipe, usize), usize>,
}

impl Corpus {
    /// Reads files from `wuzi selfplay`, and folders that hold them at any depth. A repeated chunk counts once.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Corpus, LearnError> {
        let mut corpus = Corpus::default();
        paths.iter().try_for_each(|path| corpus.add(path.as_ref()))?;
        Ok(corpus)
    }

    pub(super) fn add(&mut self, path: &Path) -> Result<(), LearnError> {
        let files = if path.is_dir() { chunks_in(path)? } else { vec![path.into()] };
        if files.is_empty() {
            return Err(LearnError::unusable(path, "it holds no games from `wuzi selfplay`"));
        }
        files.iter().try_for_each(|file| Chunk::read(file).map(|chunk| self.add_chunk(chunk)))
    }

    /// Adds the contents of one file of games. Its name is only for messages.
    pub fn add_file(&mut self, name: &str, contents: &[u8]) -> Result<(), LearnError> {
        Chunk::from_bytes(Path::new(name), contents).map(|chunk| self.add_chunk(chunk))
    }

    fn add_chunk(&mut self, Chunk { recipe, index, games }: Chunk) {
        let known = self.games_of_chunks.entry((recipe, index)).or_default();
        for (number, game) in games.into_iter().enumerate().skip(*known) {
            *known = number + 1;
            if number % HELD_OUT_EVERY == 0 { &mut self.held_out } else { &mut self.taught }.push(game);
        }
    }

    /// Keeps one share of the games to learn from, and all that are held out.
    pub fn shard(self, shard: Shard) -> Corpus {
        Corpus { taught: shard.of(self.taught).collect(), ..self }
    }

    /// How many games there are.
    pub fn games(&self) -> usize {
        self.taught.len() + self.held_out.len()
    }

    /// How many searched positions they hold.
    pub fn positions(&self) -> usize {
        self.all().map(|game| game.steps.len()).sum()
    }

    /// Each searched position of one rule and size: its game's number, the board, the search's move, the points it expected and those scored.
    pub fn visit(&self, rule: Rule, size: usize, visit: &mut dyn FnMut(usize, &Board, Cell, f32, f32)) {
        for (number, game) in self.all().filter(|game| (game.rule, game.size) == (rule, size)).enumerate() {
            let mut board = game.start();
            for step in &game.steps {
                visit(number, &board, step.best(), step.expected_points(), game.points_of(board.to_move()));
                board.make(step.played());
            }
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Game> + Clone {
        self.taught.iter().chain(&self.held_out)
    }

    /// Tells one corpus from another, for checkpoints.
    pub(super) fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        self.all()
            .flat_map(|game| &game.steps)
            .for_each(|step| hasher.update(&(step.played().index() as u16).to_le_bytes()));
        hasher.finalize()
    }
}

/// A folder's chunks at any depth, in the order of their names.
pub(super) fn chunks_in(folder: &Path) -> Result<Vec<PathBuf>, LearnError> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry.map_err(|error| LearnError::unusable(folder, error))?;
        if entry.file_type().is_file()
            && entry.path().extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
