//! The three evaluators with hand-set weights.
//!
//! [`Lines`] looks at rows of five cells. [`Rays`] and [`Points`] look outwards from each empty cell.
//!
//! Each has a folder. Its `mod.rs` is the plain definition, which `incremental=off` runs, and its `fast.rs`
//! gives the same scores by updating tables.

mod cell_table;
mod explain;
mod form;
mod lines;
mod pair_table;
mod points;
mod ray;
mod rays;
#[cfg(test)]
mod tests;

pub use lines::Lines;
pub(crate) use lines::PlainLines;
pub(crate) use points::PlainPoints;
pub use points::Points;
pub(crate) use rays::PlainRays;
pub use rays::Rays;
