//! A list of positions, as `snapshot`, `check` and `bench` take it.

use std::fmt::Display;

use wuzi_board::notation::write_moves;
use wuzi_board::record::{self, Entry, Place, Positions, RecordError};
use wuzi_board::text::printable;
use wuzi_board::{Board, Cell, Color, DEFAULT_SIZE, Move, Rule};

use crate::{Error, Result};

/// A file that [`read_positions`](record::read_positions) reads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PositionList {
    /// Its contents.
    pub file: Vec<u8>,
    /// What messages call it.
    pub source: String,
    /// Wins over each line's rule.
    pub rule: Option<Rule>,
    /// For the lines that name none.
    pub size: usize,
}

pub(crate) struct Listed {
    pub line: Place,
    pub name: Option<String>,
    pub board: Board,
    pub answers: Vec<Cell>,
}

impl PositionList {
    /// Freestyle on 15x15, where a line does not say otherwise.
    pub fn new(source: &str, file: impl Into<Vec<u8>>) -> PositionList {
        PositionList { file: file.into(), source: printable(source), rule: None, size: DEFAULT_SIZE }
    }

    /// What the reader has to guess or skip.
    pub fn warnings(&self) -> Result<Vec<String>> {
        Ok(self.read()?.warnings.iter().map(|warning| format!("{}: {warning}", self.source)).collect())
    }

    /// A board is large, so they are made one at a time.
    pub(crate) fn positions(&self) -> Result<impl Iterator<Item = Listed>> {
        let listed = |Entry { place, name, game, answers, .. }| Listed {
            line: place,
            name,
            board: game.main_line().into_board(),
            answers,
        };
        Ok(self.read()?.entries.into_iter().map(listed))
    }

    pub(crate) fn refuse(&self, place: Place, cause: impl Display) -> Error {
        Error::refused(format_args!("{}, {place}: {cause}", self.source))
    }

    fn read(&self) -> Result<Positions> {
        let source = &self.source;
        match record::read_positions(&self.file, self.size, self.rule) {
            Ok(list) if !list.entries.is_empty() => Ok(list),
            Ok(_) => Err(Error::refused(format_args!(
                "{source} holds no position: write a move list on each line"
            ))),
            Err(RecordError::At { place, cause }) => Err(self.refuse(place, cause)),
            Err(RecordError::Board(error)) => Err(error.into()),
            Err(error) => Err(Error::refused(format_args!("{source}: {error}"))),
        }
    }
}

/// A position as a line of such a list.
pub(crate) fn written(board: &Board) -> String {
    let rule = (board.rule() != Rule::default() || board.key() == 0).then(|| board.rule().to_string());
    let size = (board.size() != DEFAULT_SIZE).then(|| format!("{0}x{0}", board.size()));
    Vec::from_iter([as_moves(board)].into_iter().chain(rule).chain(size)).join(" ").trim_start().into()
}

/// A move list that leads to the position.
pub(crate) fn as_moves(board: &Board) -> String {
    write_moves(&[set_up(&board.start()), board.turns()].concat())
}

/// Set-up stones as moves. A side that has none left passes, and Black waits with those that would be fouls.
fn set_up(start: &Board) -> Vec<Move> {
    let (mut stones, mut moves) = (Color::ALL.map(|color| Vec::from_iter(start.stones(color))), Vec::new());
    let mut board = Board::new(start.size(), start.rule()).expect("it is a board's size");
    while stones.iter().any(|left| !left.is_empty()) || Color::ALL[moves.len() % 2] != start.to_move() {
        let left = &mut stones[moves.len() % 2];
        let next = left.iter().rposition(|&cell| !board.is_forbidden(cell)).or(left.len().checked_sub(1));
        moves.push(next.map(|place| left.remove(place)).into());
        _ = board.play_turn(moves[moves.len() - 1]);
    }
    moves
}
