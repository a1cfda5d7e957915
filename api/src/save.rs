//! A game that was opened and played on, as a file again.

use serde::Deserialize;
use wuzi_board::notation::parse_moves;
use wuzi_board::record::{self, Format, NodeId, Overrides, Record};
use wuzi_board::{Cell, Color};

use crate::open::{disturbs, read_one};
use crate::{Error, Game, Result};

/// Asks for a file's text. SGF gets all that was opened and added, and the other formats the line on the board.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Save {
    /// The line on the board.
    pub game: Game,
    /// The record that was opened, if the game came from a file.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub sgf: Option<String>,
    /// Whole lines that were played since.
    pub added: Vec<String>,
    /// A file name's ending.
    pub format: String,
}

impl Save {
    /// A game that came from no file.
    pub fn new(game: Game, format: &str) -> Save {
        Save { game, sgf: None, added: Vec::new(), format: format.into() }
    }

    /// Takes time in line with the record.
    pub fn ask(self) -> Result<String> {
        let format = Format::from_extension(&self.format);
        let format = format.ok_or_else(|| Error::refused("the formats are sgf, psq and txt"))?;
        let board = self.game.end()?;
        let read = |sgf: &String| read_one(sgf.as_bytes(), 1, Overrides::new(None, Some(board.rule())));
        let opened = self.sgf.as_ref().map(read).transpose()?.map(|(record, ..)| record);
        let record = if format == Format::Sgf {
            let mut record = opened.unwrap_or_else(|| Record::from_board(&board.start()));
            let start = record.main_line().nodes()[0];
            for line in self.added.iter().map(|line| parse_moves(line)).chain([Ok(board.moves())]) {
                line?.into_iter().fold(start, |node, cell| follow(&mut record, node, cell));
            }
            record
        } else {
            let mut record = Record::from_board(&board);
            for color in Color::ALL {
                if let Some(name) = opened.as_ref().and_then(|opened| opened.name(color)) {
                    record.set_name(color, name);
                }
            }
            record
        };
        Ok(record::write(&[record], format)?.text)
    }
}

/// The node of a move, which is added only if it is not there already, perhaps behind nodes of remarks.
fn follow(record: &mut Record, from: NodeId, cell: Cell) -> NodeId {
    let mut unsearched = vec![from];
    while let Some(node) = unsearched.pop() {
        for child in record.children(node).filter(|&child| !disturbs(record, child)) {
            match record.move_at(child) {
                Some((_, played)) if played == cell => return child,
                Some(_) => {}
                None => unsearched.push(child),
            }
        }
    }
    record.add_move(from, cell)
}
