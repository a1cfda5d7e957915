//! Arguments that several commands share.

mod player;
mod position;
mod share;

pub use player::PlayerArgs;
pub use position::{GameArgs, Position, PositionArgs};
pub use share::{Part, every_core, thread_count};
