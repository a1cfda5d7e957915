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
pub use points::Points;
pub use rays::Rays;

use crate::{AnyEvaluator, Evaluator, Registry, Setup, SetupError};

pub(crate) fn register(registry: &mut Registry) {
    let lines = either(Lines::new, lines::PlainLines::new);
    registry.add("lines", "counts the win lines that each side can still fill", lines);
    registry.add("rays", "weighs eight rays from each empty cell", either(Rays::new, rays::PlainRays::new));
    let points = either(Points::new, points::PlainPoints::new);
    registry.add("points", "keeps a table of the shapes on each empty cell", points);
}

type Constructor<E> = fn(&mut Setup) -> Result<E, SetupError>;

pub(crate) fn either<Fast: Into<AnyEvaluator>, Plain: Evaluator + 'static>(
    fast: Constructor<Fast>,
    plain: Constructor<Plain>,
) -> impl Fn(&mut Setup) -> Result<AnyEvaluator, SetupError> + Send + Sync {
    move |setup| match setup.options().switch("incremental")? {
        Some(false) => Ok(AnyEvaluator::Custom(Box::new(plain(setup)?))),
        _ => fast(setup).map(Fast::into),
    }
}
