//! A record of the real negamax at work, on a position or on a typed tree.
//!
//! ```
//! use wuzi_search::trace::{Side, Tracer, Tree};
//!
//! let tree: Tree = "((3 17)(2 12))".parse()?;
//! let trace = Tracer::default().tree(&tree, Side::Max, true)?;
//! assert_eq!((trace.value, trace.leaves, trace.cutoffs), (3, 3, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;
mod record;
mod recorder;
mod savings;
mod tracer;
mod tree;

pub use record::{Bounds, Ending, Event, Node, Shortcut, Side, Trace, View};
pub use savings::{Saving, Savings, SpeedUp};
pub use tracer::{TraceError, Tracer};
pub use tree::{Tree, TreeError};

pub use crate::value::Bound;
