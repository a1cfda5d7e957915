//! Monte Carlo tree search, a simulation at a time.

mod labels;
mod picture;
mod text;

pub use picture::svg;
pub use text::text;

use super::Subject;
