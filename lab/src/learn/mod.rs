//! Learning from wuzi's own games: [`SelfPlay`] makes them, [`Training`] fits weights to them, and
//! [`Learning`] does both in turn.

mod adam;
mod aligned;
mod calibration;
mod checkpoint;
mod chunk;
mod corpus;
mod error;
mod game;
mod learning;
mod lookups;
mod model;
mod network;
mod round;
mod run_state;
mod selfplay;
mod stages;
mod tables;
#[cfg(test)]
mod tests;
mod training;

pub use corpus::Corpus;
pub use error::LearnError;
pub use learning::{Learned, Learning, News, Start};
pub use model::Loss;
pub use network::{Shape, Trial};
pub use round::{Plan, Round, Seconds, Stage};
pub use selfplay::{Played, SelfPlay};
pub use training::{Epoch, Progress, Student, Trained, Training};
