//! A record of the real negamax at work, on a position or on a typed tree.

mod assemble;
mod record;
mod recorder;
mod savings;
mod watch;

pub use record::{Bounds, Ending, Event, Node, Shortcut, Trace, View};
pub use savings::{Saving, Savings, SpeedUp};
pub(super) use watch::record;

use crate::trace::Side;
use crate::value::Bound;
