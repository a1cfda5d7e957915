//! A list of positions, one a line, as `snapshot`, `check` and `bench` read it.

use std::fmt::Display;

use wuzi_board::notation::{parse_moves, write_moves};
use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Board, Cell, DEFAULT_SIZE, Rule};

use crate::{Error, Result};

/// Lines of the form `name: moves rule 20x20 = answers`, of which only the moves are needed. `#` starts a comment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PositionList {
    /// The lines.
    pub text: String,
    /// What messages call them.
    pub source: String,
    /// Wins over each line's rule.
    pub rule: Option<Rule>,
    /// For the lines that name none.
    pub size: usize,
}

pub(crate) struct Listed {
    pub line: usize,
    pub name: Option<String>,
    pub board: Board,
    pub answers: Vec<Cell>,
}

impl PositionList {
    /// Freestyle on 15x15, where a line does not say otherwise.
    pub fn new(source: &str, text: impl Into<String>) -> PositionList {
        PositionList { text: text.into(), source: printable(source), rule: None, size: DEFAULT_SIZE }
    }

    /// A board is large, so they are made one at a time. All lines are checked before the first is given.
    pub(crate) fn positions(&self) -> Result<impl Iterator<Item = Listed>> {
        Board::new(self.size, Rule::default())?;
        let read = || {
            let lines = self.text.lines().map(|line| line.split('#').next().unwrap_or_default()).zip(1..);
            let lines = lines.filter(|(line, _)| line.contains(|c: char| !is_separator(c)));
            lines.map(|(text, line)| self.read(text, line).map_err(|cause| self.refuse(line, cause)))
        };
        if read().try_fold(0, |count, listed| listed.map(|_| count + 1))? == 0 {
            return Err(Error::refused(format_args!(
                "{} holds no position: write a move list on each line",
                self.source
            )));
        }
        Ok(read().flatten())
    }

    pub(crate) fn refuse(&self, line: usize, cause: impl Display) -> Error {
        Error::refused(format_args!("{}, line {line}: {cause}", self.source))
    }

    fn read(&self, text: &str, line: usize) -> Result<Listed> {
        let (name, text) = match text.rsplit_once([':', '：']) {
            Some((name, rest)) => (Some(printable(name.trim_matches(is_separator))), rest),
            None => (None, text),
        };
        let (text, answers) = text.split_once(['=', '＝']).unwrap_or((text, ""));
        let (mut rule, mut size, mut moves) = (None, self.size, Vec::new());
        // After a tab, a word that is no rule or size is the user's own column.
        for (column, text) in text.trim().split('\t').enumerate() {
            for word in text.split(is_separator).filter(|word| !word.is_empty()) {
                let square = word.split_once(['x', 'X', '×']).filter(|(across, up)| across == up);
                match (word.parse::<Rule>(), square.and_then(|(across, _)| across.parse().ok())) {
                    (Ok(named), _) if !word.starts_with(char::is_numeric) => rule = rule.or(Some(named)),
                    (_, Some(named)) => size = named,
                    _ if column == 0 => moves.push(word),
                    _ => {}
                }
            }
        }
        let board = Board::from_text(size, self.rule.or(rule).unwrap_or_default(), &moves.join(" "))?;
        let cells = parse_moves(answers)?;
        if let Some(cell) = cells.iter().find(|&&cell| !board.is_legal(cell)) {
            return Err(Error::refused(format_args!(
                "the answer {cell} in '{}' is no legal move",
                excerpt(answers.trim())
            )));
        }
        Ok(Listed { line, name: name.filter(|name| !name.is_empty()), board, answers: cells })
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"，".contains(c)
}

/// A position as a line of such a list.
pub(crate) fn written(board: &Board) -> String {
    let rule = (board.rule() != Rule::default() || board.ply() == 0).then(|| board.rule().to_string());
    let size = (board.size() != DEFAULT_SIZE).then(|| format!("{0}x{0}", board.size()));
    let words = [write_moves(&board.moves())].into_iter().chain(rule).chain(size);
    Vec::from_iter(words).join(" ").trim_start().into()
}
