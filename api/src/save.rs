//! A game that was opened and played on, as a file again.

use std::iter::successors;

use serde::Deserialize;
use wuzi_board::opening::Opening;
use wuzi_board::record::{self, Format, NodeId, Record, Written};
use wuzi_board::text::Encoding;
use wuzi_board::{Color, Move};

use crate::open::{SIGNS, parts};
use crate::review::remark;
use crate::{Error, Game, Open, Result};

/// Asks for a file. SGF and RenLib get all that was opened and added, and the other formats the line on the board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Save<'a> {
    /// The line on the board.
    pub game: Game,
    /// The file that the game came from, as it was opened.
    pub source: Option<Open<'a>>,
    /// What was done to it since, oldest first.
    pub edits: Vec<Edit>,
    /// The part that the board is in, from 0, if not the last. See [`GameTree::earlier`](crate::GameTree::earlier).
    pub part: Option<usize>,
    /// The opening rule and its steps, if the game began with them.
    pub opening: Option<String>,
    /// Black's and White's, in place of the file's. An empty one is none.
    pub names: [Option<String>; 2],
    /// A file name's ending.
    pub format: String,
    /// For a library's text, in place of that of its file.
    pub code_page: Option<Encoding>,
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
    /// Its last move gets a review's verdict in place of any, beside what people have written.
    Remark {
        /// The verdict in words.
        text: String,
        /// As in [`GameNode::sign`](crate::GameNode::sign).
        sign: String,
    },
}

impl Save<'_> {
    /// A game that came from no file.
    pub fn new(game: Game, format: &str) -> Self {
        Save {
            game,
            source: None,
            edits: Vec::new(),
            part: None,
            opening: None,
            names: [None, None],
            format: format.into(),
            code_page: None,
        }
    }

    /// Takes time in line with the record.
    pub fn ask(self) -> Result<Written> {
        let format = Format::from_extension(&self.format);
        let format = format.ok_or_else(|| Error::refused("the formats are sgf, lib, psq and txt"))?;
        let (board, opened) = (self.game.end()?, self.source.as_ref().map(Open::read).transpose()?);
        let opened = opened.map_or_else(|| Record::from_board(&board.start()), |(record, _)| record);
        let names = Color::ALL.map(|color| opened.name(color).map(String::from));
        let mut record = match format {
            Format::Sgf | Format::RenLib => self.edited(opened, board.turns())?,
            _ => Record::from_board(&board),
        };
        for ((color, given), own) in Color::ALL.into_iter().zip(self.names).zip(names) {
            given.or(own).into_iter().for_each(|name| record.set_name(color, &name));
        }
        let opening = self.opening.and_then(|steps| Opening::from_text(&steps, &board).ok());
        if let Some(opening) = opening.filter(|it| it.leads_to(record.main_line().board())) {
            record.set_opening(&opening);
        }
        Ok(record::write_in(&[record], format, self.code_page)?)
    }

    fn edited(&self, mut record: Record, line: Vec<Move>) -> Result<Record> {
        let starts = Vec::from_iter(parts(&record).iter().map(|line| line.nodes()[0]));
        for edit in self.edits.iter().chain([&Edit { part: self.part, line, kind: EditKind::Add }]) {
            let start = edit.part.map_or(starts.last(), |part| starts.get(part));
            edit.apply(
                &mut record,
                *start.ok_or_else(|| Error::refused("the game has no such part"))?,
                &starts,
            );
        }
        Ok(record)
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
            EditKind::Remark { text, sign } => {
                remark(record, end, std::slice::from_ref(text));
                if let Some((_, (name, value))) = SIGNS.into_iter().find(|it| it.0 == sign) {
                    // SGF allows a move only one of them.
                    SIGNS.into_iter().for_each(|(_, (name, _))| record.remove_property(end, name));
                    record.set_property(end, name, value);
                }
            }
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
