//! The facts of Gomoku and Renju: cells, rules, shapes, threats, fouls and game records.
//!
//! The [`Board`] alone decides what is legal and who has won. It holds no weights.
//!
//! Set up a position, and ask what a stone would threaten:
//!
//! ```
//! use wuzi_board::{Board, Color, Rule, Threat};
//!
//! let board = Board::from_text(7, Rule::Freestyle, "c4 c5 d4 d5 e4")?;
//! assert_eq!(board.to_string(), "\
//! 7 . . . . . . .
//! 6 . . . . . . .
//! 5 . . O O . . .
//! 4 . . X X X . .
//! 3 . . . . . . .
//! 2 . . . . . . .
//! 1 . . . . . . .
//!   a b c d e f g
//! ");
//! assert_eq!(board.threat("f4".parse()?, Color::Black), Threat::OpenFour);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Open a game file of any format, play on, and save it:
//!
//! ```
//! use wuzi_board::record::{self, Overrides, Record};
//!
//! let file = record::read(b"(;GM[4]SZ[15];B[hh];W[ig])", Overrides::default())?;
//! let mut board = file.games()[0].main_line().into_board();
//! board.play("i7".parse()?)?;
//! assert!(Record::from_board(&board).to_sgf().contains(";B[ii]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod cell_set;
mod color;
mod direction;
mod error;
mod foul;
pub mod language;
mod line;
pub mod notation;
pub mod opening;
mod prospect;
pub mod record;
mod rule;
mod shape;
mod shape_table;
mod symmetry;
pub mod text;
mod threat;
mod turn;

pub use board::{Board, Change};
pub use cell::{ByCell, Cell};
pub use cell_set::{CellSet, Cells};
pub use color::{ByColor, Color};
pub use direction::Direction;
pub use error::BoardError;
pub use foul::Foul;
pub use line::Window;
pub use prospect::{Combination, Prospect};
pub use rule::{Outcome, Rule};
pub use shape::Shape;
pub use symmetry::Symmetry;
pub use threat::Threat;
pub use turn::Move;

/// The narrowest board.
pub const MIN_SIZE: usize = 5;
/// The widest board.
pub const MAX_SIZE: usize = 22;
/// The usual board.
pub const DEFAULT_SIZE: usize = 15;
