//! A record of a real search at work, on a position or on a typed tree.
//!
//! ```
//! use wuzi_search::trace::{Side, Tracer, Tree};
//!
//! let tree: Tree = "((3 17)(2 12))".parse()?;
//! let trace = Tracer::default().tree(&tree, Side::Max, true)?;
//! assert_eq!((trace.value, trace.leaves, trace.cutoffs), (3, 3, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod tracer;
mod tree;

pub use tracer::{Record, Recording, Subject, TraceError, Tracer};
pub(crate) use tree::letter;
pub use tree::{Side, Tree, TreeError};

pub use crate::mcts::trace::{Choice, MctsNode, MctsTrace, Selection, Simulation, Tally};
pub use crate::textbook::trace::{
    Bounds, Ending, Event, Node, Saving, Savings, Shortcut, SpeedUp, Trace, View,
};
pub use crate::value::Bound;
