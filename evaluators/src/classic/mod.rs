//! The three evaluators with hand-set weights.
//!
//! [`Lines`] looks at rows of five cells. [`Rays`] and [`Points`] look outwards from each empty cell.

mod cell_table;
mod form;
mod ledger;
mod lines;
mod pair_table;
mod points;
mod ray;
mod ray_matrix;
mod rays;
mod weights;
mod win_lines;

pub use lines::Lines;
pub use points::Points;
pub use rays::Rays;

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add("lines", "counts the win lines that each side can still fill", Lines::new);
    registry.add("rays", "weighs eight rays from each empty cell", Rays::new);
    registry.add("points", "keeps a table of the shapes on each empty cell", Points::new);
}
