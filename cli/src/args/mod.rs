//! Arguments that several commands share.

mod player;
mod position;

pub use player::PlayerArgs;
pub use position::PositionArgs;
