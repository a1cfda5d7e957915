//! Experiments with wuzi's players: matches and ratings, game review, self-play and training.

pub mod arena;
pub mod files;
pub mod learn;
mod level;
pub mod review;
mod shard;

pub use level::Level;
pub use shard::{ParseShardError, Shard};
