//! Arguments that several commands share.

mod answer;
mod board;
mod entrants;
mod games;
mod list;
mod picture;
mod player;
mod position;
mod ratings;
mod source;
mod threads;

pub use answer::AnswerArgs;
pub use board::{BoardArgs, Side};
pub use entrants::entrants;
pub use games::{Games, GamesArgs};
pub use list::{read_file, read_list};
pub use picture::PictureArgs;
pub use player::{PlayerArgs, SettingArgs, evaluator, with_options, with_weights};
pub use position::{GameArgs, PositionArgs};
pub use ratings::RatingArgs;
pub use threads::{every_core, thread_count};
