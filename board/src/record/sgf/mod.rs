//! The Smart Game Format, read as real programs write it and written as FF\[4\] asks.

mod read;
mod tokens;
mod write;

pub(super) use read::{declared_encoding, read};
pub(super) use tokens::find_game;
