//! Arguments that several commands share.

mod player;
mod position;
mod threads;

pub use player::PlayerArgs;
pub use position::{GameArgs, Position, PositionArgs};
pub use threads::{every_core, thread_count};
