//! A game that was opened and played on, as a file again.

use std::iter::successors;

use serde::Deserialize;
use wuzi_board::notation::parse_turns;
use wuzi_board::opening::Opening;
use wuzi_board::record::{self, Format, NodeId, Overrides, Record};
use wuzi_board::{Color, Move};

use crate::open::{parts, read_one};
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
    /// What else was done to it, oldest first.
    #[serde(default)]
    pub edits: Vec<Edit>,
    /// The part that the board is in, from 0, if not the last. See [`GameTree::earlier`](crate::GameTree::earlier).
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub part: Option<usize>,
    /// The opening rule and its steps, if the game began with them.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub opening: Option<String>,
    /// A file name's ending.
    pub format: String,
}

/// A change at the end of a line, whose moves are added if they are new.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Edit {
    /// As in [`Save`].
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub part: Option<usize>,
    /// From the part's start.
    pub line: Vec<Move>,
    /// What is done there.
    #[serde(flatten)]
    pub kind: EditKind,
}

/// What an edit does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum EditKind {
    /// Nothing more.
    Add,
    /// The line becomes the main one.
    Promote,
    /// Its last move goes, with all that follows.
    Delete,
    /// Its last position gets this comment in place of any.
    Comment {
        /// Empty for none.
        text: String,
    },
}

impl Save {
    /// A game that came from no file.
    pub fn new(game: Game, format: &str) -> Save {
        Save {
            game,
            sgf: None,
            added: Vec::new(),
            edits: Vec::new(),
            part: None,
            opening: None,
            format: format.into(),
        }
    }

    /// Takes time in line with the record.
    pub fn ask(self) -> Result<String> {
        let format = Format::from_extension(&self.format).filter(|&format| format != Format::RenLib);
        let format = format.ok_or_else(|| Error::refused("the formats are sgf, psq and txt"))?;
        let board = self.game.end()?;
        // A rule is written only if it is not the one that the record is read with anyway.
        let read = |sgf: &String| {
            let under =
                |rule| read_one(sgf.as_bytes(), 1, Overrides::new(None, rule)).map(|(record, ..)| record);
            under(None).and_then(|plain| {
                if plain.rule() == board.rule() { Ok(plain) } else { under(Some(board.rule())) }
            })
        };
        let opened = self.sgf.as_ref().map(read).transpose()?;
        let record = if format == Format::Sgf {
            let mut record = opened.unwrap_or_else(|| Record::from_board(&board.start()));
            let starts = Vec::from_iter(parts(&record).iter().map(|line| line.nodes()[0]));
            let add = |part, line| Edit { part, line, kind: EditKind::Add };
            let added = self
                .added
                .iter()
                .map(|line| Ok(add(None, parse_turns(line)?)))
                .collect::<Result<Vec<_>>>()?;
            for edit in added.iter().chain(&self.edits).chain([&add(self.part, board.turns())]) {
                let start = edit.part.map_or(starts.last(), |part| starts.get(part));
                edit.apply(
                    &mut record,
                    *start.ok_or_else(|| Error::refused("the game has no such part"))?,
                    &starts,
                );
            }
            let opening = self.opening.and_then(|steps| Opening::from_text(&steps, &board).ok());
            if let Some(opening) = opening.filter(|it| it.leads_to(record.main_line().board())) {
                record.set_opening(&opening);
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

impl Edit {
    /// `starts` are those of all parts.
    fn apply(&self, record: &mut Record, start: NodeId, starts: &[NodeId]) {
        let end = self.line.iter().fold(start, |node, &turn| follow(record, node, turn, starts));
        match &self.kind {
            EditKind::Add => {}
            EditKind::Promote => {
                let path =
                    successors(Some(end), |&node| record.parent(node)).take_while(|&node| node != start);
                Vec::from_iter(path).into_iter().for_each(|node| record.promote(node));
            }
            EditKind::Delete if end == start => {}
            EditKind::Delete => record.detach(end),
            EditKind::Comment { text } => {
                // The remarks that were shown as one comment.
                let opening = (end == starts[0]).then_some(NodeId::ROOT);
                for node in remarks_from(record, end).into_iter().chain(opening) {
                    record.remove_property(node, "C");
                }
                if !text.trim().is_empty() {
                    record.add_comment(end, text);
                }
            }
        }
    }
}

/// A node, and those after it that hold only remarks.
fn remarks_from(record: &Record, node: NodeId) -> Vec<NodeId> {
    let (mut nodes, mut searched) = (vec![node], 0);
    while let Some(&node) = nodes.get(searched) {
        nodes
            .extend(record.children(node).filter(|&it| !record.disturbs(it) && record.move_at(it).is_none()));
        searched += 1;
    }
    nodes
}

/// The node of a move, which is added only if it is not there already, perhaps behind nodes of remarks.
fn follow(record: &mut Record, from: NodeId, turn: Move, starts: &[NodeId]) -> NodeId {
    let next = remarks_from(record, from).into_iter().flat_map(|node| record.children(node));
    let next = Vec::from_iter(next);
    let plays_it =
        |&&node: &&NodeId| !record.disturbs(node) && record.move_at(node).is_some_and(|it| it.1 == turn);
    if let Some(&known) = next.iter().find(plays_it) {
        return known;
    }
    // Behind a move that cannot be played, the new one could not be reached.
    let goes_on = |&node: &NodeId| {
        starts.contains(&node) || record.move_at(node).is_some() && record.line_to(node).fault().is_none()
    };
    let (is_first, added) = (!next.iter().any(goes_on), record.add_move(from, turn));
    if is_first {
        record.promote(added);
    }
    added
}
