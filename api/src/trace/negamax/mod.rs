//! Minimax and alpha-beta, with their windows and cutoffs.

pub mod labels;
mod picture;
mod text;

pub use picture::svg;
pub use text::text;

use super::Subject;
