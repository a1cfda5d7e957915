//! Arguments that several commands share.

mod picture;
mod player;
mod position;
mod threads;

pub use picture::PictureArgs;
pub use player::{PlayerArgs, weights_file};
pub use position::{GameArgs, Position, PositionArgs};
pub use threads::{every_core, thread_count};
