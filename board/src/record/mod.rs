//! Game records and the files that hold them.
//!
//! A [`Record`] is a tree of moves. It keeps all that its file said, legal or not, and the board
//! judges a line when it is replayed. [`read`] opens any [`Format`], and [`write()`] saves one.
//!
//! ```
//! use wuzi_board::record::{self, Overrides, Record};
//! use wuzi_board::{Board, Color, Rule};
//!
//! let mut game = Record::from_board(&Board::from_text(15, Rule::Renju, "h8 i9")?);
//! game.set_name(Color::Black, "rays");
//! let first_move = game.main_line().nodes()[1];
//! let variation = game.add_move(first_move, "h9".parse()?);
//! game.add_comment(variation, "closer");
//! assert_eq!(
//!     game.to_sgf(),
//!     "(;FF[4]CA[UTF-8]GM[4]SZ[15]RU[Renju]PB[rays]\n;B[hh]\n(;W[ig])\n(;W[hg]C[closer]))\n"
//! );
//!
//! let file = record::read(game.to_sgf().as_bytes(), Overrides::default())?;
//! assert_eq!(file.games()[0].main_line().board().moves().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod c5;
mod cells;
mod data_set;
mod decode;
mod diagram;
mod error;
mod format;
mod info;
pub mod limits;
mod lines;
mod list;
mod matrix;
mod overrides;
mod playok;
mod point;
mod pos;
mod positions;
mod properties;
mod psq;
mod read;
mod renlib;
mod replay;
mod rif;
mod sav;
mod sgf;
mod tree;
mod walk;
mod write;

pub use error::{Fault, RecordError};
pub use format::Format;
pub use overrides::Overrides;
pub use positions::{Entry, Place, Positions, read_openings, read_positions};
pub use read::{GameFile, read, read_each};
pub use replay::Line;
pub use tree::{NodeId, Record};
pub use write::{Loss, Written, write, write_in};
