//! Learning from wuzi's own games: [`SelfPlay`] makes them, and [`Training`] fits weights to them.

mod adam;
mod calibration;
mod checkpoint;
mod corpus;
mod error;
mod game;
mod model;
mod network;
mod piece;
mod selfplay;
mod tables;
#[cfg(test)]
mod tests;
mod training;

pub use calibration::win_rate;
pub use corpus::Corpus;
pub use error::LearnError;
pub use model::Loss;
pub use selfplay::{Harvest, SelfPlay};
pub use training::{Epoch, Progress, Student, Trained, Training};
