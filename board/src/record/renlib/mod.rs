//! RenLib's libraries: a header, and then a tree's nodes in pre-order, all in words of two bytes.

mod read;
mod write;

pub(super) use read::{is_library, read};
pub(super) use write::write;

use super::{NodeId, Record};
use crate::{Color, Move};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const VERSION: [u8; 2] = [3, 4];
const HEADER_BYTES: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// RenLib opens the library here.
const START: u8 = 0x04;
/// The node only carries a label.
const NO_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// The one extension: a label follows.
const LABEL: [u8; 2] = [0, 1];
/// Parts a comment's first line from the rest.
const TITLE_END: u8 = 0x08;

/// The SGF properties that stand for two flags: a good move, and a hot spot.
const FLAGS: [(u8, &str); 2] = [(MARKED, "TE"), (START, "HO")];

/// The child in which a cell is played or the turn is passed, added if it is new.
fn child(library: &mut Record, parent: NodeId, color: Color, turn: Move) -> NodeId {
    let known = library.children(parent).find(|&child| library.move_at(child).map(|it| it.1) == Some(turn));
    known.unwrap_or_else(|| library.push_move(parent, color, turn))
}
