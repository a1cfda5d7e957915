//! How much a game file may hold. Below these limits, time and memory grow in line with the file.

use super::RecordError;

/// The most bytes in a file.
pub const MAX_BYTES: usize = 64 << 20;
/// The most bytes in a file that is read as a stream.
pub(super) const MAX_STREAMED_BYTES: u64 = 1 << 30;
/// The most games in a file.
pub const MAX_GAMES: usize = 1_000_000;
/// The most nodes and property values in a file, counted together.
pub const MAX_ITEMS: usize = 10_000_000;
/// The deepest that variations nest.
pub const MAX_DEPTH: usize = 1_000_000;

pub(super) fn check_length(file: &[u8]) -> Result<(), RecordError> {
    if file.len() > MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(()) }
}

pub(super) fn check(count: usize, limit: usize, what: &'static str) -> Result<(), RecordError> {
    if count > limit { Err(RecordError::TooMany { limit, what }) } else { Ok(()) }
}

/// Counts what a reader stores, so that it stops at a limit and not after it.
#[derive(Default)]
pub(super) struct Budget {
    games: usize,
    items: usize,
}

impl Budget {
    pub(super) fn spend_game(&mut self) -> Result<(), RecordError> {
        self.games += 1;
        check(self.games, MAX_GAMES, "games")
    }

    pub(super) fn spend_items(&mut self, count: usize) -> Result<(), RecordError> {
        self.items += count;
        check(self.items, MAX_ITEMS, "nodes and values")
    }
}
