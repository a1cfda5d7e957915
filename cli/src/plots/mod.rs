//! The pictures of training and learning.

mod chart;
pub mod elo;
pub mod loss;
