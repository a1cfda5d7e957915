//! Arguments that several commands share.

mod picture;
mod player;
mod position;
mod threads;

pub use picture::PictureArgs;
pub use player::{PlayerArgs, SettingArgs, weights_file, with_weights};
pub use position::{GameArgs, PositionArgs};
pub use threads::{every_core, thread_count};
