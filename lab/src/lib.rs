//! Experiments with wuzi's players: matches and ratings, game review, self-play and training.

pub mod arena;
pub mod files;
pub mod learn;
mod level;
pub mod review;

pub use level::Level;
